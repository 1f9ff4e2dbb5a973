"""What the Layout view asks before it changes a shared value, or takes a formula away."""

from pathlib import Path

import pytest

from tests.editor.layouts import Layout, contents

TWO_DECKS = {"decks": {"a": {"front": "trading"}, "b": {"front": "trading"}}}


def values(layout, deck, layer, key):
    layout.which["deck"] = deck
    return layout.layer(layer)["values"][key]["text"]


def test_a_built_in_style_is_changed_for_the_whole_game_or_only_here(project):
    project.game(TWO_DECKS)
    layout = Layout()
    before = contents()
    question = layout.set("banner/name", "size", "9")
    assert 'the style "title" of the built-in template' in question["text"]
    assert "also in b" in question["options"][1]["detail"]
    layout.set("banner/name", "size", "9", "there")
    assert contents() == before | {
        "templates/trading.yaml": b"extends: trading\nstyles: {title: {size: 9}}\n"
    }
    assert values(layout, "b", "banner/name", "size") == "9"
    layout.undo_all()
    layout.set("banner/name", "size", "9", "here")
    assert [values(layout, deck, "banner/name", "size") for deck in "ab"] == ["13", "9"]


@pytest.mark.slow
def test_a_built_in_element_asks_for_as_long_as_the_answer_makes_a_difference(project):
    project.game(TWO_DECKS)
    layout = Layout()
    assert layout.set("banner/name", "color", "red", "here") is None
    assert layout.edit("remove", "type")["title"] == "Change it here, or everywhere?"
    layout.edit("remove", "type", "there")
    layout.which["deck"] = "b"
    assert "type" not in layout.names()
    assert values(layout, "b", "banner/name", "color") == "white"

    layout.undo_all()
    project.game({"decks": {"a": {"front": "trading"}}})
    layout = Layout()
    assert layout.move("banner/name", 1, 0)
    layout.move("banner/name", 1, 0, "here")
    assert layout.move("type", 1, 0) is None


def test_a_template_outside_the_game_gets_a_namesake_in_it(project):
    project.write("shared/base.yaml", "styles: {loud: {size: 14, size.pl: 12}}\n")
    for name in "ab":
        template = "extends: base\nelements: {title: {text: Hi, style: loud}}\n"
        project.write(f"shared/{name}.yaml", template)
    game = "templates: ../shared  # ours\ndecks: {a: {front: a}, b: {front: b}}\n"
    project.write("game/game.yaml", game)
    shared = contents("shared")
    layout = Layout("game")
    layout.set("title", "size", "9", "there")
    assert values(layout, "b", "title", "size") == "9"
    assert Path("game/game.yaml").read_text() == game.replace("../shared", "[templates, ../shared]")
    assert Path("game/templates/base.yaml").read_text() == (
        "extends: ../../shared/base.yaml\nstyles: {loud: {size: 9, size.pl: 12}}\n"
    )
    assert contents("shared") == shared


def test_every_use_of_a_part_from_elsewhere_is_changed_together(project):
    project.write("pip.yaml", "elements: {dot: {shape: circle, fill: green}}\n")
    project.write("game/templates/t.yaml", "elements: {a: &a {use: ../../pip.yaml}, b: *a}\n")
    project.write("game/game.yaml", "decks: {d: {front: t}}")
    layout = Layout("game")
    layout.set("a/dot", "fill", "red", "there")
    assert values(layout, "d", "b/dot", "fill") == "red"


FORMULAS = """\
background: "{{ hue }}"
elements:
  top: {shape: rect, box: [0, 0, 9, 9]}
  a:
    text: "Hue: {{ hue }}"
    if: hue != 'tan'
    below: top
    box: {bottom: "{{ n }}", height: 9}
    rotate: "{{ n }}"
    bold: "{{ n > 1 }}"
    color: "{{ hue }}"
    shadow: {color: "{{ hue }}", blur: 1}
"""


@pytest.fixture
def worked_out(project):
    project.write("templates/t.yaml", FORMULAS)
    project.game({"decks": {"d": {"front": "t", "cards": [{"hue": "red", "n": 2}]}}})
    return Layout()


def test_nothing_but_typing_takes_a_formula_away_unasked(worked_out):
    questions = [
        worked_out.pick("a", "text", "{{ n }}"),
        worked_out.pick("a", "if", "n"),
        worked_out.pick("a", "if", ""),
        worked_out.pick("a", "rotate", "45"),
        worked_out.pick("a", "bold", "true"),
        worked_out.pick("a", "color", ""),
        worked_out.pick("a", "shadow", "blue", part="color"),
        worked_out.move("a", 0, 3),
        worked_out.edit("background", text="blue"),
        worked_out.edit("background", image="a.png"),
    ]
    assert {question["title"] for question in questions} == {"This value is a formula"}
    assert Path("templates/t.yaml").read_text() == FORMULAS


def test_a_pick_that_keeps_the_formula_asks_nothing(worked_out):
    worked_out.pick("a", "color", "{{ hue }} 50%")
    worked_out.pick("a", "shadow", "2", part="blur")
    expected = FORMULAS.replace('color: "{{ hue }}"\n', 'color: "{{ hue }} 50%"\n')
    assert Path("templates/t.yaml").read_text() == expected.replace("blur: 1", "blur: 2")


def test_the_trading_looks_name_goes_with_its_plate(project):
    project.game({"decks": {"a": {"front": "trading", "cards": [{"name": "Eel"}]}}})
    layout = Layout()
    left, top, width, height = layout.box("banner/name")
    assert layout.move("banner", 2, -5, "here") is None
    assert layout.edit("hide", "banner/plate", "here", isHidden=True) is None
    assert layout.box("banner/name") == pytest.approx([left + 2, top - 5, width, height])
