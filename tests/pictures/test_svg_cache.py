"""A warm run parses no SVG, and writes what a cold one would."""

import random

import pytest
from PIL import Image

import printpnp
from printpnp.files import cache
from printpnp.graphics.color import Color
from printpnp.graphics.conversion import convert_row
from printpnp.graphics.icc import DEFAULT_PROFILE, channels_of, levels_of
from printpnp.graphics.profiles import ColorSpace
from printpnp.pictures.svg import source as svg_source
from tests.layout.pieces import svg, write_game
from tests.pictures.stored import inks

FADING = (
    '<linearGradient id="g"><stop stop-color="{}"/><stop offset="1" stop-opacity=".2"/>'
    '</linearGradient><g opacity=".5"><circle id="c" r="6" fill="url(#g)"/><circle r="2"/></g>'
)
LINKING = '<image href="{}" width="10" height="10"/>'


def test_colours_converted_together_take_the_inks_that_each_would_alone():
    chance = random.Random(1)
    colors = [Color((chance.random(), chance.random(), chance.random())) for _ in range(200)]
    profile = DEFAULT_PROFILE.read_bytes()
    space = ColorSpace(profile, cmyk=True)
    space.prepare(colors)
    for color in colors:
        alone = convert_row(levels_of(color.channels), "RGB", "sRGB", profile, "CMYK")
        assert space.inks(color) == channels_of(alone)


def test_a_drawings_grey_line_takes_the_inks_of_each_printed_width(project):
    line = '<path d="M0 50H100" stroke="#333" stroke-width="8"/>'
    project.write("a.svg", svg(line, "0 0 100 100"))
    thin = "thin: {image: a.svg, box: [0, 10, 20, 20]}"  # the line is 1.6 mm wide
    broad = "broad: {image: a.svg, box: [20, 0, 40, 40]}"  # 3.2 mm
    for elements in ([thin, broad], [broad, thin]):
        write_game(project, "\n".join(elements))
        row = inks(project.face(cmyk=True).pdf)[80]
        assert not row[40][:3].any()
        assert row[40][3] > 10
        assert row[160].all()


@pytest.mark.slow
def test_a_warm_build_parses_nothing_and_is_never_stale(project, tmp_path, monkeypatch):
    project.write("fade.svg", svg(FADING.format("red")))
    project.write("outer.svg", svg(LINKING.format("art/inner.svg")))
    project.write("art/inner.svg", svg(LINKING.format("one.png")))
    project.write("art/one.png", Image.new("RGB", (4, 4), "red"))
    project.write("art/two.png", Image.new("RGB", (4, 4), "lime"))
    write_game(
        project,
        """
        a: {image: fade.svg, box: [0, 0, 20, 20]}
        b: {image: "fade.svg#c", box: [20, 0, 20, 20], recolor: {black: gold}}
        c: {image: outer.svg, box: [0, 20, 20, 20]}
        """,
    )
    parsed = []
    parse_xml = svg_source.parse_xml
    monkeypatch.setattr(
        svg_source, "parse_xml", lambda data, name: parsed.append(name) or parse_xml(data, name)
    )
    numbers = iter(range(99))

    def built(cache_folder):
        cache.forget()
        parsed.clear()
        monkeypatch.setenv("PRINTPNP_CACHE", str(cache_folder))
        out = tmp_path / f"out-{next(numbers)}"
        printpnp.build("game.yaml", out=out)
        return (out / "fronts.pdf").read_bytes()

    seen = set()
    edits = [
        ("fade.svg", svg(FADING.format("red"))),
        ("fade.svg", svg(FADING.format("blue"))),
        ("art/one.png", Image.new("RGB", (4, 4), "blue")),
        ("art/inner.svg", svg(LINKING.format("two.png"))),
        ("art/two.png", Image.new("RGB", (4, 4), "gold")),
    ]
    for name, content in edits:
        project.write(name, content)
        cold = built("off")
        assert cold not in seen and parsed
        seen.add(cold)
        assert built(tmp_path / "kept") == cold
        assert built(tmp_path / "kept") == cold
        assert not parsed
