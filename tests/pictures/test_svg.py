import base64
import io

import numpy as np
import pytest
import resvg_py
from PIL import Image, ImageFilter

from tests.layout.pieces import BLACK, BLUE, RED, WHITE, about, drawn, only_fault, svg, write_game
from tests.pictures.stored import inks, pictures

SQUARE = '<path d="M1 1H9V9H1Z" {}/>'
STOPS = (
    '<stop stop-color="red"/>'
    '<stop offset=".5" stop-color="gold" stop-opacity=".4"/>'
    '<stop offset="1"/>'
)
FILLED = SQUARE.format('fill="url(#g)"')
VECTORS = {
    "shapes": (
        '<rect x="1" y="1" width="4" height="3" rx="1" ry=".5" fill="teal"/>'
        '<circle cx="7" cy="3" r="2"/>'
        '<ellipse cx="3" cy="7" rx="2" ry="1" fill="#f80"/>'
        '<polygon points="6,6 9,6 8,9" fill="rgb(10%,60%,30%)"/>'
    ),
    "arcs": '<path d="M2 5a3 2 30 1 1 5 1q-1 3-3 2t-2-1s-1-1 0-2z" fill="purple"/>',
    "packed arc flags": '<path d="M2 5a3 3 0 106 0z"/>',
    "strokes": (
        '<polyline points="1,9 5,2 9,9" fill="none" stroke="red"'
        ' stroke-linejoin="round" stroke-linecap="round" stroke-dasharray="3 2"/>'
        '<line x1="1" y1="1" x2="9" y2="1" stroke="navy" stroke-width=".5"/>'
    ),
    "even-odd": '<path d="M1 1H9V9H1ZM3 3H7V7H3Z" fill-rule="evenodd"/>',
    "transforms": (
        '<g transform="translate(5 1) rotate(30) scale(.5 .7) skewX(10)">'
        '<path d="M1 1H9V9H1Z" />'
        "</g>"
    ),
    "classes": (
        '<style>.a,.b{fill:red}.b{stroke:blue}</style><path d="M1 1H9V9H1Z" class="b" fill="lime"/>'
    ),
    "current colour": '<g color="teal"><path d="M1 1H9V9H1Z" style="fill:currentColor"/></g>',
    "use": (
        "<defs>"
        '<circle id="c" r="2"/>'
        "</defs>"
        '<use href="#c" x="3" y="3" fill="red"/>'
        '<use href="#c" x="7" y="6"/>'
    ),
    "group opacity": (
        '<g opacity=".5"><circle cx="4" cy="5" r="3"/><circle cx="6" cy="5" r="3" fill="red"/></g>'
    ),
    "stroke opacity": (
        '<path d="M1 1H9V9H1Z" fill="red" stroke="blue" stroke-opacity=".5" opacity=".8"/>'
    ),
    "linear": (
        f'<linearGradient id="g" gradientTransform="rotate(40)">{STOPS}</linearGradient>{FILLED}'
    ),
    "radial": f'<radialGradient id="g" fx=".3">{STOPS}</radialGradient>{FILLED}',
    "linked gradient": (
        f'<linearGradient id="s">{STOPS}</linearGradient>'
        '<linearGradient id="g" href="#s" gradientUnits="userSpaceOnUse" x1="2" x2="6"/>'
        f"{FILLED}"
    ),
    "clip": (
        '<clipPath id="c">'
        '<circle cx="5" cy="5" r="4.5"/>'
        "</clipPath>"
        '<path d="M1 1H9V9H1Z" clip-path="url(#c)"/>'
    ),
    "hidden": (
        '<path d="M1 1H9V9H1Z" display="none"/>'
        '<g visibility="hidden">'
        '<circle r="3" visibility="visible"/>'
        "</g>"
    ),
    "paint order": '<path d="M1 1H9V9H1Z" fill="red" stroke="blue" paint-order="stroke"/>',
    "type selector": '<style>path{fill:red}</style><path d="M1 1H9V9H1Z" />',
    "past the view": '<circle cx="9" cy="5" r="4"/>',
}
PIXELS = {
    "blur": (
        '<filter id="f">'
        '<feGaussianBlur stdDeviation=".5"/>'
        "</filter>"
        '<path d="M1 1H9V9H1Z" filter="url(#f)"/>'
    ),
    "mask": (
        '<mask id="m">'
        '<circle cx="5" cy="5" r="3" fill="#aaa"/>'
        "</mask>"
        '<path d="M1 1H9V9H1Z" mask="url(#m)"/>'
    ),
    "pattern": (
        '<pattern id="g" width="2" height="2" patternUnits="userSpaceOnUse">'
        '<path d="M0 0H1V2H0Z"/>'
        "</pattern>"
        f"{FILLED}"
    ),
    "symbol": (
        '<symbol id="s" viewBox="0 0 2 2">'
        '<circle cx="1" cy="1" r="1"/>'
        "</symbol>"
        '<use href="#s" width="6"/>'
    ),
    "repeating gradient": (
        f'<linearGradient id="g" x2=".3" spreadMethod="reflect">{STOPS}</linearGradient>{FILLED}'
    ),
    "two clips": (
        '<clipPath id="c">'
        '<circle r="5"/>'
        '<circle cx="9" cy="9" r="5"/>'
        "</clipPath>"
        '<path d="M1 1H9V9H1Z" clip-path="url(#c)"/>'
    ),
}
ICON = "a: {image: a.svg, box: [10, 10, 20, 20], %s}"


@pytest.mark.parametrize("name", [*VECTORS, *PIXELS])
def test_a_drawing_looks_as_an_svg_renderer_draws_it_and_stays_vector_if_it_can(project, name):
    source = svg((VECTORS | PIXELS)[name])
    project.write("a.svg", source)
    paper = write_game(
        project, "a: {image: a.svg, box: [0.5in, 0.5in, 1in, 1in]}", size="2x2in"
    ).face(dpi=300)
    wanted = Image.new("RGB", (600, 600), "white")
    wanted.paste(
        Image.open(
            io.BytesIO(resvg_py.svg_to_bytes(source, width=300, height=300, background="white"))
        ),
        (150, 150),
    )
    # The two renderers differ along edges, by up to a pixel.
    clearly = Image.fromarray(
        np.abs(paper.pixels - np.asarray(wanted)).max(axis=2).astype(np.uint8)
    )
    assert clearly.filter(ImageFilter.MinFilter(3)).getextrema()[1] < 30
    assert paper.extent()
    assert [picture.size for picture in pictures(paper.pdf)] == (
        [(300, 300)] if name in PIXELS else []
    )


@pytest.mark.parametrize("head", ['viewBox="5 5 20 10"', 'width="2cm" height="10mm"'])
def test_a_drawings_proportions_come_from_its_view_or_its_size(project, head):
    project.write("a.svg", f'<svg {head}><path d="M0 0H99V99H0Z" fill="red"/></svg>')
    assert drawn(project, ICON % "").extent(RED) == about(10, 15, 30, 25)


@pytest.mark.parametrize("extra", ["", "<style>g{}</style>"], ids=["vector", "pixels"])
@pytest.mark.parametrize(
    ("ink", "detail", "middle"), [("black", "white", WHITE), ("white", "white", RED)]
)
def test_a_tint_leaves_white_details_white_unless_all_is_white(project, extra, ink, detail, middle):
    project.write(
        "a.svg",
        svg(
            extra
            + SQUARE.format(f'fill="{ink}"')
            + f'<circle cx="5" cy="5" r="2" fill="{detail}"/>'
        ),
    )
    paper = drawn(project, "background: blue\nelements:\n  " + ICON % "tint: red")
    assert [paper.at(11, 20), paper.at(14, 20), paper.at(20, 20)] == [BLUE, RED, middle]


@pytest.mark.parametrize(
    ("name", "look", "colors", "color"),
    [
        ("mono", "", "{}", BLACK),
        ("mono", "ink: red", "{}", RED),
        ("duo", "ink: red", "{}", BLACK),
        ("duo", "ink: red", "{duo: text}", RED),
        ("mono", "ink: red", "{mono: blue}", BLUE),
        ("mono", "tint: own", "{default: blue}", BLACK),
        ("mono", "tint: red", "{default: blue}", RED),
    ],
)
def test_an_icon_takes_its_colour_from_tint_then_icon_colors_then_ink(
    project, name, look, colors, color
):
    project.write("icons/mono.svg", svg(SQUARE.format("")))
    project.write("icons/duo.svg", svg(SQUARE.format('stroke="lime"')))
    assert (
        drawn(
            project, f"a: {{image: {name}, {look}}}", game=f"icons: icons\nicon_colors: {colors}"
        ).at(30, 20)
        == color
    )


def test_a_small_black_icon_is_black_ink_alone(project):
    project.write("a.svg", svg(SQUARE.format("")))
    pdf = write_game(project, "a: {image: a.svg, box: [10, 10, 8, 8]}").face(dpi=20, cmyk=True).pdf
    assert tuple(inks(pdf)[56, 56]) == (0, 0, 0, 100)


def test_a_picture_beside_the_drawing_is_drawn(project):
    project.write("art/dot.png", Image.new("RGB", (4, 4), RED))
    project.write("art/a.svg", svg('<image href="dot.png" width="10" height="10"/>'))
    assert drawn(project, "a: {image: art/a.svg}").at(30, 20) == RED


def test_an_embedded_picture_is_drawn_even_if_it_is_mislabelled(project):
    data = base64.b64encode(
        project.write("dot.png", Image.new("RGB", (4, 4), RED)).read_bytes()
    ).decode()
    project.write(
        "a.svg", svg(f'<image href="data:image/jpeg;base64,{data}" width="10" height="10"/>')
    )
    assert drawn(project, "a: {image: a.svg}").at(30, 20) == RED


def test_text_in_a_drawing_is_drawn_with_a_warning(project):
    project.write("a.svg", svg('<text y="9" font-size="12" fill="red">H</text>'))
    assert only_fault(project, ICON % "").code == "svg-text"
    assert project.face(dpi=100, faulty=True).extent(RED)


def multiplying(levels):
    groups = (f'<g id="g{n + 1}">' + f'<use href="#g{n}"/>' * 10 + "</g>" for n in range(levels))
    return svg('<circle id="g0" r="1"/>' + "".join(groups))


@pytest.mark.parametrize(
    ("source", "words"),
    [
        ("<svg", "not valid SVG"),
        ("<html/>", "not an SVG"),
        ("<svg><circle r='1'/></svg>", "has no size"),
        ('<!DOCTYPE svg [<!ENTITY b "c"><!ENTITY a "&b;&b;">]>' + svg("&a;"), "entities"),
        (svg('<image href="https://example.invalid/a.png"/>'), "never loaded"),
        (svg('<image href="/a.png"/>'), "never loaded"),
        (svg('<use href="other.svg#a"/>'), "never loaded"),
        (svg('<g id="a"><use href="#a"/></g>'), "nested too deeply"),
        (svg('<image href="data:image/png;base64,AAAA"/>'), "damaged"),
        (svg('<image href="data:image/svg+xml,%3Csvg/%3E"/>'), "an SVG in a.svg has no size"),
        (multiplying(8), "too many elements"),
    ],
    ids=range(11),
)
def test_a_drawing_that_cannot_or_must_not_be_read_is_an_error(project, source, words):
    project.write("a.svg", source)
    assert words in only_fault(project, ICON % "").message


def holding(link):
    return svg(f'<image href="{link}" width="10" height="10"/>')


def embedding(source):
    return holding("data:image/svg+xml;base64," + base64.b64encode(source.encode()).decode())


RED_SQUARE = svg(SQUARE.format('fill="red"'))


@pytest.mark.parametrize(
    "source", [embedding(RED_SQUARE), holding("red.svg"), holding("photo.svg")], ids=range(3)
)
def test_a_drawing_inside_a_drawing_is_drawn(project, source):
    project.write("dot.png", Image.new("RGB", (4, 4), RED))
    project.write("photo.svg", holding("dot.png"))
    project.write("red.svg", RED_SQUARE)
    project.write("a.svg", source)
    assert drawn(project, ICON % "").at(20, 20) == RED


@pytest.mark.parametrize(
    ("source", "words"),
    [
        (embedding(holding("/a.png")), "never loaded"),
        (embedding(multiplying(8)), "too many elements"),
        (embedding(svg("<text>H</text>")), "not drawn inside another"),
        (holding("a.svg"), "holds yet another"),
    ],
    ids=range(4),
)
def test_a_drawing_inside_a_drawing_passes_the_same_checks(project, source, words):
    project.write("a.svg", source)
    assert words in only_fault(project, ICON % "").message
