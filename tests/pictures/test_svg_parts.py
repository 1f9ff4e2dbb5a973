"""Parts and pages of an SVG, swapped colours, and the inks of its greys."""

import pytest

import printpnp
from printpnp.files.finding import Files
from printpnp.pictures.loader import PictureLoader
from tests.layout.pieces import BLACK, BLUE, RED, WHITE, about, drawn, only_fault, svg, write_game
from tests.pictures.stored import inks

INKSCAPE = 'xmlns:inkscape="http://www.inkscape.org/namespaces/inkscape"'
SPRITE = f"""<svg xmlns="http://www.w3.org/2000/svg" {INKSCAPE} viewBox="0 0 100 100">
<linearGradient id="g"><stop stop-color="red"/></linearGradient>
<mask id="m"><rect x="-500" y="-500" width="999" height="999" fill="white"/></mask>
<g transform="translate(30 30) scale(2 1)" fill="red" style="display:none">
  <rect id="wood" width="10" height="10"/>
  <rect id="rect9" inkscape:label="Old oak" x="90" width="10" height="10" fill="url(#g)"/>
  <rect id="masked" x="40" width="10" height="10" mask="url(#m)"/>
</g>
<path id="line" d="M0 0h10" stroke="red" stroke-width="10" stroke-linecap="round"/>
<symbol id="coin" viewBox="5 5 4 2"><rect width="20" height="20" fill="red"/></symbol>
<rect id="metal" width="100" height="100" fill="blue"/>
</svg>"""
PAGES = f"""<svg xmlns="http://www.w3.org/2000/svg" {INKSCAPE} viewBox="0 0 20 10">
<inkscape:page width="20" height="10"/>
<inkscape:page x="30" width="20" height="10" inkscape:label="Night"/>
<rect width="20" height="10" fill="blue"/><rect x="30" width="20" height="10" fill="red"/>
</svg>"""
GLYPH = svg('<path d="M0 0h10v10H0z"/><circle cx="5" cy="5" r="3" fill="#fff"/>')
AS_PIXELS = '<mask id="m" fill="#fff"><path d="M0 0h10v10H0z"/><circle r="1"/></mask>'
AS_PIXELS += '<g mask="url(#m)">'
PLACED = 'a: {image: "%s", box: [10, 10, 20, 20], %s}'


@pytest.mark.slow
@pytest.mark.parametrize("part", ["wood", "Old oak", "masked", "line", "coin"])
def test_a_part_fills_its_box_alone(project, part):
    project.write("all.svg", SPRITE)
    paper = drawn(project, PLACED % (f"all.svg#{part}", ""))
    assert paper.extent(RED) == about(10, 15, 30, 25, within=0.25)
    assert not paper.extent(BLUE)


def test_a_part_that_is_not_there_gets_a_hint(project):
    project.write("all.svg", SPRITE)
    fault = only_fault(project, PLACED % ("all.svg#wod", ""))
    assert (fault.code, fault.hint) == ("missing-picture", 'did you mean "wood"?')


@pytest.mark.slow
def test_an_icon_may_be_a_part(project):
    project.write("all.svg", SPRITE)
    paper = drawn(project, 'a: {text: ":wood:", size: 30}', game='icons: {wood: "all.svg#wood"}')
    assert paper.extent(RED) and not paper.extent(BLUE)


def test_inkscapes_pages_are_listed_and_named(project):
    path = project.write("two.svg", PAGES)
    pictures = PictureLoader(Files())

    def colors(art):
        return [str(color) for color in art.drawing().colors]

    assert [(page.label, colors(page)) for page in pictures.pages(path)] == [
        ("", ["#0000ff"]),
        ("Night", ["#ff0000"]),
    ]
    for name in ("two.svg#2", "two.svg#Night"):
        assert colors(pictures.find(name, [path.parent])) == ["#ff0000"]


@pytest.mark.slow
@pytest.mark.parametrize("kind", ["vector", "pixels"])
@pytest.mark.parametrize(
    ("keys", "corner", "middle"),
    [
        ('recolor: {"#000": none, white: red}', BLUE, RED),
        ('recolor: {"#000": none}, tint: red', BLUE, RED),
        ('recolor: {"#000": white, "#fff": black}', WHITE, BLACK),
    ],
)
def test_recolor_swaps_colours(project, kind, keys, corner, middle):
    source = GLYPH
    if kind == "pixels":
        source = GLYPH.replace("<path", AS_PIXELS + "<path").replace("</svg>", "</g></svg>")
    project.write("a.svg", source)
    paper = drawn(project, "background: blue\nelements:\n  " + PLACED % ("a.svg", keys))
    assert [paper.at(11, 11), paper.at(20, 20)] == [corner, middle]


@pytest.mark.slow
def test_a_swapped_colour_keeps_its_inks(project):
    project.write("a.svg", GLYPH)
    game = write_game(project, PLACED % ("a.svg", 'recolor: {"#fff": "cmyk(0, 100, 0, 0)"}'))
    assert tuple(inks(game.face(dpi=20, cmyk=True).pdf)[80, 80]) == (0, 100, 0, 0)


@pytest.mark.slow
def test_icon_colors_swaps_an_icons_colours(project):
    project.write("icons/dot.svg", GLYPH)
    game = 'icons: icons\nicon_colors: {default: {recolor: {"#000": none}, tint: text}}'
    paper = drawn(project, 'a: {text: ":dot:", size: 40, color: red}', game=game)
    left, top, right, bottom = paper.extent(RED)
    assert paper.at((left + right) / 2, (top + bottom) / 2) == RED
    assert paper.at(left + 0.2, top + 0.2) == WHITE


@pytest.mark.slow
@pytest.mark.parametrize(
    ("element", "notes"),
    [
        (PLACED % ("dot", "tint: red"), ["icon-square"]),
        ('a: {text: ":dot:", box: [10, 10, 30, 20], icon_color: red}', ["icon-square"]),
        (PLACED % ("dot", ""), []),
        (PLACED % ("dot", 'tint: red, recolor: {"#000": none}'), []),
        (PLACED % ("dot", 'recolor: {"#010101": none}'), ["recolor-unused"]),
    ],
)
def test_a_note_offers_recolor_for_a_tinted_square(project, element, notes):
    project.write("icons/dot.svg", GLYPH)
    write_game(project, element, game="icons: icons")
    found = [
        note
        for note in printpnp.check("game.yaml")
        if note.code in ("icon-square", "recolor-unused")
    ]
    assert [(note.severity, note.code) for note in found] == [("note", code) for code in notes]
    assert all("#000000" in note.hint for note in found)


@pytest.mark.slow
@pytest.mark.parametrize("grey", ["#474747", "#000000"])
@pytest.mark.parametrize("ground", ["shape", "drawing"])
def test_an_icons_grey_matches_the_same_grey_around_it(project, grey, ground):
    project.write("a.svg", svg(f'<path d="M0 0h10v10H0z" fill="{grey}"/>'))
    under = f'shape: rect, fill: "{grey}"' if ground == "shape" else "image: a.svg, fit: stretch"
    elements = f"""
        ground: {{{under}, box: [0, 0, 60, 40]}}
        panel: {{shape: rect, fill: white, box: [30, 5, 25, 30]}}
        on_grey: {{image: a.svg, box: [10, 10, 10, 10]}}
        on_white: {{image: a.svg, box: [40, 10, 10, 10]}}
    """
    printed = inks(write_game(project, elements).face(dpi=20, cmyk=True).pdf)
    around, on_grey, on_white = (tuple(printed[60, x]) for x in (20, 60, 180))
    assert on_grey == around
    assert any(around[:3]) and not any(on_white[:3])
