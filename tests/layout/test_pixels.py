"""Lengths in pixels."""

import pytest

import printpnp
from printpnp.layout.game_layout import GameLayout

RED, BLUE = (255, 0, 0), (0, 0, 255)
SQUARE = "{shape: rect, box: [100px, 100px, 200px, 200px], fill: red}"


def game(project, front):
    return project.game(f"decks:\n  a:\n    size: 50x50mm\n    front: {front}\n")


def square(dpi):
    """The extent of SQUARE."""
    return pytest.approx([25.4 * pixels / dpi for pixels in (100, 100, 300, 300)], abs=0.2)


def look(**options):
    [design] = GameLayout(printpnp.load("game.yaml"), **options).designs()
    assert not design.front.faults
    return design.front.fingerprint


def test_pixels_are_lengths_in_keys_styles_and_formulas(project):
    front = """{dpi: 300, styles: {s: {size: %s, padding: %s}}, elements: {
        a: {text: 12px, style: s, box: [%s, 0, 40, 30], shadow: {offset: [%s, 0]}}}}"""
    game(project, front % ("50px", "30 px", '"{{ 2 * 75 }}px"', "3PX"))
    in_pixels = look()
    assert project.face(dpi=20).text == "12px"
    game(project, front % ("12pt", "0.1in", "0.5in", "0.01in"))
    assert look() == in_pixels


def test_pixels_with_no_dpi_are_an_error_that_says_what_to_add(project):
    [finding] = game(project, f"{{elements: {{a: {SQUARE}}}}}").faults()
    assert finding.code == "bad-value" and "dpi: 300" in finding.hint


@pytest.mark.slow
@pytest.mark.parametrize(
    ("base_dpi", "front", "dpi"),
    [
        ("dpi: 600", "{extends: base}", 600),
        ("dpi: 600", "{extends: base, dpi: 200}", 600),
        ("", "{extends: base, dpi: 200}", 200),
        ("dpi: 600", f"{{extends: base, elements: {{a: {SQUARE}}}}}", 600),
        ("dpi: 600", f"{{extends: base, dpi: 200, elements: {{a: {SQUARE}}}}}", 200),
        ("dpi: 600", "{dpi: 200, elements: {b: {use: base}}}", 600),
        ("", "{dpi: 200, elements: {b: {use: base}}}", 200),
    ],
)
def test_pixels_go_by_the_file_in_which_they_are_written(project, base_dpi, front, dpi):
    project.write("templates/base.yaml", f"{base_dpi}\nelements:\n  a: {SQUARE}\n")
    assert game(project, front).face().extent(RED) == square(dpi)


@pytest.mark.slow
def test_a_new_dpi_alone_lays_a_remembered_face_out_again(project):
    front = '{dpi: %d, elements: {a: {shape: rect, box: [0, 0, "{{ 99 }}px", 5]}}}'
    game(project, front % 300)
    first = look(remember=True)
    game(project, front % 600)
    assert look(remember=True) != first


@pytest.mark.slow
@pytest.mark.parametrize("dpi", ["0", "many", "[300]"])
def test_a_bad_dpi_is_told_once(project, dpi):
    [finding] = game(project, f"{{dpi: {dpi}, elements: {{a: {{text: a}}}}}}").faults()
    assert finding.message.startswith("dpi: ")
