"""Text in low ink, measured on rendered pixels against what lies behind it."""

from dataclasses import replace

import numpy as np
import pytest
from PIL import Image

import printpnp
from printpnp.geometry.units import Box
from printpnp.graphics.color import BLACK
from printpnp.graphics.display_list import Group, Run
from printpnp.graphics.profiles import color_space
from printpnp.layout.backdrop import layers_of
from printpnp.layout.game_layout import GameLayout
from printpnp.layout.low_ink import with_low_ink
from printpnp.pdf.document import face_page, pdf_bytes
from tests.support import ROOT, Paper

SHIELD = (
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 10 10">'
    '<path d="M0 0H10V5Q10 9 5 10 0 9 0 5Z" fill="{}"/></svg>'
)
BOX = [5, 5, 9, 9]
SEVEN = {"text": "7", "box": BOX, "size": 15, "bold": True, "align": "center", "valign": "middle"}


def kept(items, change):
    """The items, with each leaf replaced by the list that `change` gives."""
    result = []
    for item in items:
        if isinstance(item, Group):
            result.append(item._replace(items=kept(item.items, change)))
        else:
            result += change(item)
    return tuple(result)


def rendered(face, items, dpi):
    return Paper(pdf_bytes([face_page(replace(face, items=items), 0)], color_space()), dpi=dpi)


def luminance(pixels):
    levels = pixels / 255
    linear = np.where(levels <= 0.04045, levels / 12.92, ((levels + 0.055) / 1.055) ** 2.4)
    return linear @ (0.2126, 0.7152, 0.0722) + 0.05


def contrasts(face, dpi=300):
    """The median contrast between each letter's pixels and the same pixels without the text."""

    def letters_alone(item):
        return [item._replace(color=BLACK)] if isinstance(item, Run) else []

    whole = rendered(face, face.items, dpi)
    ground = rendered(face, kept(face.items, lambda i: [] if isinstance(i, Run) else [i]), dpi)
    mask = rendered(face, kept(face.items, letters_alone), dpi)
    found = []
    for layer in layers_of(face.items):
        for polygon in layer.polygons if isinstance(layer.item, Run) else ():
            box = layer.matrix.bounds(Box.around(polygon))
            inked = mask.area(*box).max(axis=2) < 45
            if inked.sum() >= 8:
                ratio = luminance(whole.area(*box)[inked]) / luminance(ground.area(*box)[inked])
                found.append(float(np.median(np.maximum(ratio, 1 / ratio))))
    return found


def pale(project, elements, background="white"):
    project.write("icons/dark.svg", SHIELD.format("#161616"))
    project.write("icons/white.svg", SHIELD.format("#fff"))
    project.write("icons/gold.svg", SHIELD.format("#fc3"))
    project.write("dark.png", Image.new("RGB", (120, 120), "navy"))
    front = {"background": background, "elements": elements}
    project.game({"icons": "icons", "decks": {"a": {"size": "40x30mm", "front": front}}})
    [design] = GameLayout(printpnp.load("game.yaml")).designs()
    assert not design.front.faults
    return with_low_ink(design.front)


def test_a_light_number_on_a_dark_symbol_stays_legible(project):
    elements = {"symbol": {"image": "dark", "box": BOX}, "number": {**SEVEN, "color": "white"}}
    assert min(contrasts(pale(project, elements))) > 4.5


@pytest.mark.slow
@pytest.mark.parametrize(
    ("symbol", "color", "background"),
    [
        ({"image": "dark.png"}, "white", "white"),
        ({"image": "dark", "rotate": 20, "clip": "circle"}, "gold", "white"),
        ({"image": "gold", "tint": "maroon"}, "white", "white"),
        ({"image": "dark", "tint": "white"}, "black", "navy"),
        ({"image": "white"}, "black", "navy"),
        ({"shape": "circle", "fill": "black"}, "#999", "white"),
        ({"shape": "circle", "fill": "black"}, "cmyk(0, 10, 100, 0)", "white"),
        ({"shape": "line", "stroke": "black", "stroke_width": 8}, "gold", "white"),
    ],
)
def test_a_number_stays_legible_on_any_ground(project, symbol, color, background):
    elements = {"symbol": {**symbol, "box": BOX}, "number": {**SEVEN, "color": color}}
    assert min(contrasts(pale(project, elements, background))) >= 3


@pytest.mark.slow
@pytest.mark.parametrize(
    "text",
    [
        {"text": ":dark(4):"},
        {"text": ":white(4):"},
        {"text": ":gold(4):", "icon_color": "text"},
        {"text": "[ARC]{gold}", "arc": 60},
        {"text": "Glow", "color": "gold", "outline": "black", "shadow": {"blur": 1}},
    ],
)
def test_text_of_any_kind_stays_legible(project, text):
    keys = {"box": [4, 4, 32, 22], "size": 17, "color": "white", **text}
    assert min(contrasts(pale(project, {"text": keys}, "#203050"))) >= 3


@pytest.mark.slow
def test_large_gold_text_is_not_darkened_further(project):
    keys = {"text": "Gold", "box": [4, 4, 32, 22], "size": 18, "color": "gold"}
    assert 2 <= min(contrasts(pale(project, {"text": keys}, "#203050"))) < 3


@pytest.mark.slow
def test_an_underline_stays_dark(project):
    keys = {"text": "[aaaaaaaa]{underline}", "box": [4, 4, 32, 22], "size": 20, "color": "white"}
    face = pale(project, {"text": keys}, "#203050")
    lines = kept(face.items, lambda item: [] if isinstance(item, Run) else [item])
    left, _, right, _ = rendered(face, lines, 300).extent((35, 31, 32))
    assert right - left > 20


@pytest.mark.slow
def test_a_watermark_does_not_swallow_the_text_on_it(project):
    mark = {"text": "H", "box": [4, 0, 32, 30], "size": 70, "bold": True, "color": "white 15%"}
    word = {"text": "l", "box": [6.5, 10, 10, 10], "size": 14, "color": "white"}
    face = pale(project, {"mark": mark, "word": word}, "navy")
    paper = rendered(face, face.items, 300)
    assert paper.at(8, 7) > (150, 150, 150) and paper.at(8, 7) < (200, 200, 200)


@pytest.mark.slow
def test_a_white_icon_does_not_vanish_with_its_ground(project):
    face = pale(project, {"icon": {"image": "white", "box": BOX}}, "navy")
    assert max(rendered(face, face.items, 100).at(9.5, 9)) < 60


@pytest.mark.slow
def test_a_symbol_whose_number_reads_well_keeps_its_colour(project):
    face = pale(project, {"symbol": {"image": "gold", "box": BOX}, "number": SEVEN})
    assert rendered(face, face.items, 100).at(6, 6)[2] < 100


@pytest.mark.slow
@pytest.mark.parametrize("name", ["biohazard", "blackout"])
def test_the_example_games_are_legible(name):
    """Rendering every face takes a minute, so the first of each deck stands for its deck."""
    designs = GameLayout(printpnp.load(ROOT / "cards" / name)).designs()
    firsts = {design.deck.name: design for design in reversed(designs)}.values()
    faces = {face: design.card.name for design in firsts for face in design.faces}
    faint = {}
    for face, card in faces.items():
        lowest = min(contrasts(with_low_ink(face), 200), default=21)
        if lowest < 2.7:  # the press's profile takes a little from the 3 that is aimed at
            faint[card] = lowest
    assert not faint
