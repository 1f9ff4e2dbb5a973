"""An SVG prints as a browser draws it, or its user is told."""

import io
import random

import coloraide
import numpy as np
import pytest
from fontTools.svgLib.path import parse_path
from PIL import Image

from printpnp.files.finding import Files
from printpnp.geometry.path_data import read_path
from printpnp.geometry.paths import Pen
from printpnp.pictures.svg.colors import color_of, plain_paint
from printpnp.pictures.svg.picture import read_svg
from tests.layout.pieces import BLACK, BLUE, RED, WHITE, drawn, only_fault, svg, write_game

BOX = '<rect width="10" height="10" {}/>'
FILLED = BOX.format('fill="url(#g)"')
RING = '<path d="M0 0H10V10H0ZM3 3H7V7H3Z"/>'
BLUR = '<filter id="f" {}><feGaussianBlur stdDeviation=".3"/></filter>'
AS_PIXELS = '<filter id="m"/><path filter="url(#m)"/>'
PLACED = "a: {image: a.svg, box: [0, 0, 40, 40]}"

# Each has a red middle.
RED_MIDDLES = {
    "comment": BOX.format('style="/* leaf */fill:red"'),
    "important": "<style>.a{fill:red!important}</style>"
    + BOX.format('class="a" style="fill:blue"'),
    "capitals": BOX.format('style="FILL:RED"'),
    "display-p3": BOX.format('style="fill:blue;fill:color(display-p3 .9175 .2003 .1386)"'),
    "oklch": BOX.format('fill="oklch(62.8% 0.2577 29.23)"'),
    "spaces": BOX.format('fill="rgb(255 0 0 / 100%)"'),
    "not a colour": BOX.format('style="fill:red;fill:nonsense"'),
    "icc colour": BOX.format('style="fill:#f00 icc-color(Press, 0, 1, 1, 0)"'),
    "variable": '<g style="--ink:red">' + BOX.format('fill="var(--ink, blue)"') + "</g>",
    "selector": "<style>rect:not(.b):nth-of-type(1){fill:red}</style>" + BOX.format(""),
    "dark screens": "<style>rect{fill:red}@media (prefers-color-scheme:dark){rect{fill:blue}}"
    "</style>" + BOX.format(""),
    "geometry": '<circle cx="5" cy="5" fill="red" style="r:3px"/>',
    "css transform": '<rect width="2" height="2" fill="red" style="transform:translate(4px,4px)"/>',
    "first id": '<linearGradient id="g"><stop stop-color="red"/></linearGradient>'
    f'<linearGradient id="g"><stop stop-color="blue"/></linearGradient>{FILLED}',
    "inherited stop": '<linearGradient id="g" stop-color="red"><stop stop-color="inherit"/>'
    f"</linearGradient>{FILLED}",
    "current stop": '<linearGradient id="g" color="red"><stop stop-color="currentColor"/>'
    f"</linearGradient>{FILLED}",
    "inherited clip rule": BOX.format('fill="red"')
    + f'<g style="clip-rule:evenodd"><clipPath id="c">{RING}</clipPath></g>'
    + BOX.format('clip-path="url(#c)"'),
    "before two stops at the start": '<linearGradient id="g" x1=".8"><stop stop-color="red"/>'
    f'<stop stop-color="blue"/><stop offset="1"/></linearGradient>{FILLED}',
    "dot": '<path d="M5 5Z" stroke="red" stroke-width="2" stroke-linecap="square"/>',
    "english": BOX.format('fill="red" systemLanguage="ru, en-GB"'),
    "tiny units": '<path transform="scale(10000)" d="M.0004.0004h.0002v.0002h-.0002z" fill="red"/>',
}


@pytest.mark.slow
@pytest.mark.parametrize("extra", ["", AS_PIXELS], ids=["as it is", "pixels"])
@pytest.mark.parametrize("name", RED_MIDDLES)
def test_styles_are_read_as_a_browser_reads_them(project, name, extra):
    project.write("a.svg", svg(RED_MIDDLES[name] + extra))
    assert drawn(project, PLACED).at(20, 20) == pytest.approx(RED, abs=3)


def opened(project, source):
    return read_svg(project.write("a.svg", source), Files())


def test_a_clip_rule_that_changes_nothing_keeps_a_drawing_vector(project):
    body = '<g style="clip-rule:evenodd"><clipPath id="c">{}</clipPath></g>'
    body += BOX.format('clip-path="url(#c)"')
    assert opened(project, svg(body.format(BOX.format("")))).is_vector
    assert not opened(project, svg(body.format(RING))).is_vector


@pytest.mark.parametrize(
    ("attributes", "is_vector"),
    [
        ('style="font-size:3px;-inkscape-stroke:none;isolation:auto" data-x="1"', True),
        ('style="some-day:1"', False),
        ('stroke-linecap="wavy"', False),
        ('transform="scale(2) wobble"', False),
        ('opacity="1mm"', False),
        ('systemLanguage="xx"', False),
    ],
)
def test_only_what_is_understood_stays_vector(project, attributes, is_vector):
    assert opened(project, svg(BOX.format(attributes))).is_vector == is_vector


@pytest.mark.slow
@pytest.mark.parametrize(
    "dashes", ['stroke-dasharray="6.28 99"', 'stroke-dasharray="1 3" pathLength="4"']
)
def test_dashes_start_at_a_circles_right(project, dashes):
    project.write("a.svg", svg(f'<circle cx="5" cy="5" r="4" fill="none" stroke="red" {dashes}/>'))
    paper = drawn(project, PLACED)
    assert [paper.at(31.3, 31.3), paper.at(8.7, 8.7), paper.at(8.7, 31.3)] == [RED, WHITE, WHITE]


@pytest.mark.parametrize(
    ("body", "words"),
    [
        ("<foreignObject><div/></foreignObject>", "foreignObject"),
        (f'<meshgradient id="g"/>{FILLED}', "mesh gradient"),
        (BOX.format('style="clip-path:circle(3px)"'), "clip-path: circle"),
        (BOX.format('stroke="red" vector-effect="non-scaling-stroke"'), "vector-effect"),
        (BOX.format('fill="color-mix(in srgb, red, blue)"'), "color-mix"),
        (BOX.format('style="rotate:45deg"'), "rotate"),
        ("<style>@supports (fill:red){rect{fill:red}}</style>", "@supports"),
    ],
    ids=range(7),
)
def test_what_cannot_be_drawn_is_named(project, body, words):
    [remark] = opened(project, svg(body)).remarks
    assert remark.code == "svg-unsupported"
    assert words in remark.message


def test_what_is_hidden_or_has_a_stand_in_is_not_named(project):
    choice = f'<foreignObject requiredExtensions="x"><a/></foreignObject>{BOX.format("")}'
    body = f'<switch>{choice}</switch><defs><meshgradient id="g"/></defs>'
    assert not opened(project, svg(body)).remarks


def test_illustrators_entities_are_read(project):
    source = '<!DOCTYPE svg [<!ENTITY st "fill:red;">]>' + svg(BOX.format('style="&st;"'))
    assert [str(color) for color in opened(project, source).drawing().colors] == ["#ff0000"]


@pytest.mark.slow
def test_flowed_text_is_broken_into_lines_within_its_frame(project):
    frame = '<flowRegion><rect x="10" y="10" width="80" height="80"/></flowRegion>'
    words = 'Draw two <flowSpan style="fill:blue">cards</flowSpan>'
    flow = (
        f'<flowRoot style="font-size:20px;fill:red">{frame}<flowPara>{words}</flowPara></flowRoot>'
    )
    project.write("a.svg", svg(flow, "0 0 100 100"))
    assert only_fault(project, PLACED).code == "svg-text"
    paper = project.face(dpi=200, faulty=True)
    left, top, right, bottom = paper.extent(RED)
    assert 4 <= left < 6 and 4 <= top < 9 and 25 < right <= 36
    assert paper.extent(BLUE)[0] < 6 and paper.extent(BLUE)[1] > bottom


@pytest.mark.slow
@pytest.mark.parametrize(
    "region",
    [
        'filterUnits="userSpaceOnUse" x="-9999" y="-9999" width="99999" height="99999"',
        'x="-5000%" y="-5000%" width="10000%" height="10000%"',
    ],
)
def test_a_huge_filter_region_is_cut_down_and_looks_the_same(project, region):
    def pixels(region):
        dot = '<circle cx="1" cy="5" r="3" filter="url(#f)"/>'
        drawing = opened(project, svg(BLUR.format(region) + dot))
        assert not drawing.remarks
        return np.asarray(drawing.pixels((100, 100), (0, 0, 100, 100)).alpha, int)

    assert np.abs(pixels(region) - pixels('x="-.3" y="-.3" width="1.6" height="1.6"')).max() < 4

    tiled = f'<filter id="f" {region}><feTile/></filter>' + BOX.format('filter="url(#f)"')
    assert [remark.code for remark in opened(project, svg(tiled)).remarks] == ["svg-slow"]


def test_paths_have_the_floats_that_font_tools_gives():
    chance = random.Random(1)
    counts = {"m": 2, "l": 2, "h": 1, "v": 1, "c": 6, "s": 4, "q": 4, "t": 2, "z": 0}
    for _ in range(150):
        data = "M1.5.25"
        for command in chance.choices([*counts, "a"], k=8):
            data += chance.choice([command, command.upper()])
            if command == "a":
                data += f"{chance.randint(0, 9)} 4 {chance.choice([0, 30, 90])}"
                data += f" {chance.choice(['00', '01', '1 0', '1,1 '])}3.5-2"
                continue
            for _ in range(counts[command] * chance.randint(1, 2)):
                data += f"{chance.uniform(-9, 9): .2f}"
        parse_path(data, pen := Pen())
        assert tuple(read_path(data)) == tuple(pen.steps), data


def test_numbers_in_a_path_need_no_spaces_between_them():
    steps = read_path("M1e1.5+2E-1-3.25.5.5")
    assert [points for _, points in steps] == [((10, 0.5),), ((0.2, -3.25),), ((0.5, 0.5),)]


@pytest.mark.parametrize(
    "mistake", ["L1", "L1 Z", "Z1 1", "L1 -", "L1 nan", "L1e9 0 1 1", "h10000000", "a1 1 0 2 0 1 1"]
)
def test_a_mistake_in_a_path_is_noticed(mistake):
    with pytest.raises(ValueError):
        read_path("M0 0" + mistake)


@pytest.mark.slow
@pytest.mark.parametrize("below", ["", BOX.format("")], ids=["lowest", "on a shape"])
def test_a_linked_photo_is_sharp_at_any_size_that_it_is_drawn(project, below):
    photo = Image.new("RGB", (2000, 2000), RED)
    photo.paste(BLACK, (0, 0, 1000, 2000))
    buffer = io.BytesIO()
    photo.save(buffer, "PNG")
    project.write("photo.png", buffer.getvalue())
    enlarged = '<image href="photo.png" width="1" height="1" transform="translate(-15) scale(40)"/>'
    project.write("a.svg", svg(below + enlarged + '<circle cx="5" r="2" fill="blue"/>'))
    paper = write_game(project, PLACED).face(dpi=300)
    assert [paper.at(19.8, 20), paper.at(20.2, 20), paper.at(20, 3)] == [BLACK, RED, BLUE]


def test_figmas_colours_are_those_that_coloraide_gives():
    chance = random.Random(3)
    shares = ["0", "1", "0.0000", "1.0000", ".0404", "0.0405", "1.2"]
    shares += [f"{chance.random():.4f}" for _ in range(60)]
    for _ in range(500):
        text = f"color(display-p3 {' '.join(chance.choices(shares, k=3))})"
        expected = coloraide.Color(text).convert("srgb").clip().coords()
        assert color_of(plain_paint(text)).channels == pytest.approx(expected, abs=0.5001 / 255)
