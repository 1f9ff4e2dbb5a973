"""Icons and badges within a line, when they meet shadows, low ink and flows."""

import numpy as np
import pytest

import printpnp
from printpnp.graphics.contrast import contrast_ratio
from printpnp.graphics.profiles import color_space
from printpnp.layout.game_layout import GameLayout
from printpnp.layout.low_ink import with_low_ink
from printpnp.pdf.document import face_page, pdf_bytes
from tests.layout.pieces import DPI, drawn, only_fault, svg, write_game
from tests.support import Paper

ICONS = "icons: {coin: coin.svg}"


def coin(project, fill):
    project.write("coin.svg", svg(f'<circle cx="5" cy="5" r="5" fill="{fill}"/>'))


def contrast_within(paper, left, top, right, bottom):
    """The contrast between the darkest and the lightest pixel of an area."""
    (x0, y0), (x1, y1) = paper.pixel_at(left, top), paper.pixel_at(right, bottom)
    pixels = paper.pixels[y0:y1, x0:x1].reshape(-1, 3) / 255
    order = np.argsort(pixels.sum(axis=1))
    return contrast_ratio(tuple(pixels[order[0]]), tuple(pixels[order[-1]]))


@pytest.mark.parametrize("text", [":coin(4):", "[44]{badge}"])
@pytest.mark.parametrize("fill", ["#9a6b2f", "#777777"])
def test_a_white_number_on_a_middle_tone_is_clear_in_low_ink(project, text, fill):
    coin(project, fill)
    template = f"""
        styles: {{badge: {{fill: "{fill}", color: white, bold: true}}}}
        elements: {{t: {{text: "{text}", size: 28, align: center, valign: middle}}}}
    """
    write_game(project, template, game=ICONS)
    [design] = GameLayout(printpnp.load(project.folder)).designs()
    page = face_page(with_low_ink(design.front), 0)
    paper = Paper(pdf_bytes([page], color_space(cmyk=False)), dpi=DPI)
    assert contrast_within(paper, 28, 18, 32, 22) > 7


@pytest.mark.parametrize("text", [":coin:", ":coin(4):", "🔴"])
def test_an_icon_casts_a_soft_shadow_of_its_own_shape(project, text):
    coin(project, "gold")
    shadow = "{color: black, offset: [15, 0], blur: 0.3}"
    element = f't: {{text: "{text}", size: 28, align: center, valign: middle, shadow: {shadow}}}'
    paper = drawn(project, element, game=ICONS)
    assert max(paper.at(45, 20)) < 60
    assert max(paper.at(48.5, 20)) < 60
    assert min(paper.at(49.5, 24.5)) > 240  # the corner of its box


def test_avoid_in_a_flow_works_once_its_hint_is_followed(project):
    pair = """{
        seal: {shape: rect, box: [0, 0, 20, 10], fill: none, stroke: white},
        words: {text: Beside it, avoid: seal, color: red, size: 14}}"""
    fault = only_fault(project, f"page: {{flow: column, group: {pair}}}")
    assert "a group of their own that has no flow" in fault.hint

    paper = drawn(project, f"page: {{flow: column, group: {{pair: {{grow: 1, group: {pair}}}}}}}")
    assert paper.extent((255, 0, 0))[0] > 21
