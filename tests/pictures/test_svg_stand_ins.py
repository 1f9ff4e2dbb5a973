"""Effects that plain shapes can draw print as those shapes, and look as their pixels did."""

from xml.etree.ElementTree import fromstring, tostring

import numpy as np
import pytest
import resvg_py

from printpnp.files.finding import Files
from printpnp.pictures.svg.idle_steps import drop_idle_steps
from printpnp.pictures.svg.picture import read_svg
from tests.layout.pieces import RED, drawn, svg, write_game
from tests.pictures.stored import pictures

PLACED = "a: {image: a.svg, box: [0, 0, 40, 40]}"
AS_PIXELS = '<filter id="z"/><path filter="url(#z)"/>'
BOX = '<rect width="10" height="10" fill="red" {}/>'
DISC = '<circle cx="5" cy="5" r="3" {}/>'
MASKED = BOX.format('mask="url(#m)"')
WHITE_DISC = DISC.format('fill="#fff"')
FADE = '<linearGradient id="g"><stop stop-color="red"/><stop offset="1" {}/></linearGradient>'
TO_BLUE = FADE.format('stop-color="blue"')
BEND = '<path d="M2 8L5 2C9 2 9 6 7 8" stroke-width="1.5" {}/>'
HATCHING = "".join(f'<rect y="{row / 15}" width="9" height=".03"/>' for row in range(25))
TO_WHITE = (
    '<filter id="f" x="0%" y="0%" width="100%" height="100%">'
    '<feColorMatrix values="0 0 0 0 1 0 0 0 0 1 0 0 0 0 1 0 0 0 1 0"/></filter>'
)


def mask(content, attributes=""):
    return f'<mask id="m" {attributes}>{content}</mask>'


EQUIVALENTS = {
    "white mask": mask(WHITE_DISC) + MASKED,
    "alpha mask": mask(DISC.format(""), 'style="mask-type:alpha"') + MASKED,
    "faint mask": mask(DISC.format('fill-opacity=".4"'), 'fill="#fff"') + MASKED,
    "mask's region": mask(WHITE_DISC, 'maskUnits="userSpaceOnUse" x="4" width="3"') + MASKED,
    "moved masks": mask(f'<g transform="scale(.5 1)">{WHITE_DISC}</g>')
    + BOX.format('mask="url(#m)" transform="translate(3)"'),
    "cairo's opacity": TO_WHITE
    + mask('<g filter="url(#f)"><rect width="10" height="10" fill-opacity=".3"/></g>')
    + MASKED,
    "named clip": "<defs>" + DISC.format('id="d"') + '</defs><clipPath id="c"><use href="#d"/>'
    "</clipPath>" + BOX.format('clip-path="url(#c)"'),
    "clip named twice": "<defs>" + DISC.format('id="d"') + '<use id="u" href="#d"/></defs>'
    '<clipPath id="c"><use href="#u"/></clipPath>' + BOX.format('clip-path="url(#c)"'),
    "lost clip": BOX.format('clip-path="url(#c)"'),
    "clip that is a mask": mask(WHITE_DISC) + BOX.format('clip-path="url(#m)"'),
    "illustrator": '<switch><foreignObject requiredExtensions="http://ns.adobe.com/x/"/>'
    + DISC.format("") + BOX.format("") + "</switch>",
    "no offset": BEND.format('stroke="red" stroke-dasharray="2" stroke-dashoffset="0.000"'),
    "offset of no dashes": BEND.format('stroke="red" stroke-dashoffset="1"'),
    "gradient line": TO_BLUE + BEND.format('stroke="url(#g)" stroke-linecap="round"'),
    "line below": TO_BLUE + BEND.format('stroke="url(#g)" paint-order="stroke"'),
    "selector": "<style>circle{fill:red}</style>" + DISC.format(""),
}  # fmt: skip
NO_EQUIVALENTS = {
    "grey mask": mask(DISC.format('fill="grey"')) + MASKED,
    "two shapes": mask(WHITE_DISC * 2) + MASKED,
    "stroked mask": mask(DISC.format('fill="#fff" stroke="#fff"')) + MASKED,
    "fading mask": FADE.format('stop-opacity="0"')
    + mask(DISC.format('fill="url(#g)"'), 'mask-type="alpha"')
    + MASKED,
    "mask in shares": mask(WHITE_DISC, 'maskContentUnits="objectBoundingBox"') + MASKED,
    "region in shares": mask(WHITE_DISC, 'x=".5"') + MASKED,
    "line past the region": mask(WHITE_DISC)
    + DISC.format('stroke="red" stroke-width="3" mask="url(#m)"'),
    "mask of itself": mask(DISC.format('fill="#fff" mask="url(#m)"')) + MASKED,
    "inherited offset": '<g stroke-dashoffset="1">'
    + BEND.format('stroke="red" stroke-dasharray="2"')
    + "</g>",
    "dashed gradient": TO_BLUE + BEND.format('stroke="url(#g)" stroke-dasharray="2"'),
    "language": "<switch>" + DISC.format('systemLanguage="de"') + BOX.format("") + "</switch>",
}


def is_pixels(paper):
    return bool(pictures(paper.pdf))


def differing_share(first, second):
    return (np.abs(first.pixels - second.pixels).max(axis=2) > 40).mean()


@pytest.mark.slow
@pytest.mark.parametrize("name", EQUIVALENTS)
def test_a_stand_in_draws_what_the_renderer_draws(project, name):
    project.write("a.svg", svg(EQUIVALENTS[name]))
    shapes = drawn(project, PLACED)
    project.write("a.svg", svg(EQUIVALENTS[name] + AS_PIXELS))
    pixels = drawn(project, PLACED)
    assert shapes.pixels.min() < 200
    assert is_pixels(pixels) and not is_pixels(shapes)
    assert differing_share(shapes, pixels) < 0.012  # along edges


@pytest.mark.parametrize("name", NO_EQUIVALENTS)
def test_other_effects_stay_pixels(project, name):
    picture = read_svg(project.write("a.svg", svg(NO_EQUIVALENTS[name])), Files())
    assert not (picture.is_vector or picture.has_stand_in)


def test_a_stand_in_changes_nothing_that_layout_or_a_look_reads(project):
    picture = read_svg(project.write("a.svg", svg(EQUIVALENTS["white mask"])), Files())
    assert picture.has_stand_in
    assert not (picture.is_vector or picture.one_colour or picture.drawing().items)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("extra", "keys"),
    [
        ("", ", tint: blue"),
        ("", ', recolor: {red: "cmyk(0, 0, 0, 50)"}'),
    ],
)
def test_tints_and_inks_keep_the_pixels(project, extra, keys):
    project.write("a.svg", svg(EQUIVALENTS["white mask"] + extra))
    assert is_pixels(drawn(project, PLACED.replace("}", keys + "}")))


@pytest.mark.slow
@pytest.mark.parametrize(
    ("body", "is_line_art"),
    [
        (DISC.format('fill="#231f20"'), True),
        (DISC.format("") + '<rect width=".3" height=".3" fill="grey"/>', True),
        (DISC.format("") + '<rect width="3" height="3" fill="grey"/>', False),
        (DISC.format("") + '<rect width="1" height="1" fill="red"/>', False),
        ('<rect width="10" height="9"/>', False),
        (DISC.format("") + HATCHING, True),
    ],
)
def test_a_stand_in_takes_black_ink_alone_if_its_pixels_would(project, body, is_line_art):
    middles = []
    for extra in ("", AS_PIXELS):
        project.write("a.svg", svg(f'<g stroke-dashoffset="0.0">{body}</g>{extra}'))
        middles.append(write_game(project, PLACED).face(dpi=50, cmyk=True).at(20, 20))
    assert middles[0] == pytest.approx(middles[1], abs=6)
    assert (min(middles[0]) > 25) == is_line_art  # black ink alone is a dark grey on screen


@pytest.mark.slow
def test_a_fading_gradient_shows_when_it_is_skewed(project):
    shape = FADE.format('stop-opacity=".9"') + '<circle r="3" fill="url(#g)"/>'
    project.write("a.svg", svg(f'<g transform="matrix(1 .4 .8 -.3 5 5)">{shape}</g>'))
    assert drawn(project, PLACED).at(20, 20)[1] < 60


def test_a_narrow_strip_of_layers_within_layers_is_drawn(project):
    body = '<g opacity=".99">' * 3 + BOX.format("") + DISC.format("") + "</g>" * 3 + AS_PIXELS
    picture = read_svg(project.write("a.svg", svg(body)), Files())
    for strip in [(0, 85, 100, 90), (85, 0, 90, 100)]:
        colour, alpha, _ = picture.pixels((100, 100), strip)
        assert colour.getpixel((2, 2)) == RED and alpha.getextrema()[0] > 240


CLEAR_FLOOD = '<feFlood flood-opacity="0" result="clear"/>'
SOFTEN = '<feGaussianBlur stdDeviation=".5" {}/>'


@pytest.mark.parametrize(
    ("steps", "dropped"),
    [
        ('<feBlend in="SourceGraphic" in2="clear"/>' + SOFTEN.format(""), 2),
        (
            '<feOffset in="SourceAlpha" dx="1"/><feBlend in2="clear" result="shadow"/>'
            '<feBlend in="SourceGraphic" in2="shadow"/>',
            2,
        ),
        ('<feBlend in="SourceGraphic" in2="clear" width="4"/>' + SOFTEN.format(""), 0),
        ('<feComposite in="SourceGraphic" in2="clear" operator="in"/>' + SOFTEN.format(""), 0),
        (SOFTEN.format('in="SourceGraphic"') + '<feBlend in2="clear"/>', 0),
    ],
)
def test_dropping_a_filters_idle_steps_changes_no_pixel(steps, dropped):
    effect = f'<filter id="f" color-interpolation-filters="sRGB">{CLEAR_FLOOD}{steps}</filter>'
    root = fromstring(svg(effect + DISC.format('fill="red" filter="url(#f)"')))
    count = len(root[0])
    before = resvg_py.svg_to_bytes(tostring(root, "unicode"), width=50, skip_system_fonts=True)
    drop_idle_steps(root[0])
    after = resvg_py.svg_to_bytes(tostring(root, "unicode"), width=50, skip_system_fonts=True)
    assert len(root[0]) == count - dropped
    assert after == before


@pytest.mark.slow
def test_a_stand_ins_hairlines_are_as_faint_as_its_pixels_at_each_size(project):
    lines = "".join(f"M0 {row / 4}H10" for row in range(40))
    hatching = f'<path d="{lines}" stroke="red" stroke-width=".008" stroke-dashoffset="0.0"/>'
    placed = "a: {image: a.svg, box: [0, 0, 10, 10]}\nb: {image: a.svg, box: [20, 0, 40, 40]}"
    inks = []
    for extra in ("", AS_PIXELS):
        project.write("a.svg", svg(hatching + extra))
        paper = write_game(project, placed).face(dpi=600)
        assert is_pixels(paper) == bool(extra)
        small, large = paper.pixels[:236, :236, 1], paper.pixels[:940, 480:1400, 1]
        inks.append([255 - small.mean(), 255 - large.mean()])
    assert inks[0] == pytest.approx(inks[1], rel=0.25)
