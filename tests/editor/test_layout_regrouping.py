"""Moving a layer into a group and out of it, held to the files and to the cards' pixels."""

import random
from pathlib import Path

import pytest
from playwright.sync_api import expect

from printpnp.findings import Problem
from tests.editor.layout_page import View
from tests.editor.layouts import Layout, contents, copy_examples, every
from tests.editor.test_layout_groups import looks_like, pixels

FILE = Path("templates/t.yaml")
TEMPLATE = """\
elements:
  badge:
    box: [10, 20, 30, 30]
    let: {shade: "{{ hue }}"}
    group:
      disc: {shape: ellipse, box: [2, 2, 8, 8], fill: "{{ shade }}"}
      pip: {shape: rect, box: {right: 1, bottom: 1, width: 3, height: 3}, fill: black}
  # The star.
  star: {shape: star, box: {left: "{{ n }}", top: 60, width: 9, height: 9}, fill: gold}
  row:
    box: [5, 75, 50, 8]
    flow: row
    group:
      first: {shape: rect, box: {width: 8}, fill: green}
      second: {shape: rect, box: {width: 8}, fill: gray}
"""
CARDS = [{"name": "Mint", "hue": "red", "n": 3}, {"name": "Sage", "hue": "blue", "n": 9}]


@pytest.fixture
def layout(project):
    project.write(FILE, TEMPLATE)
    project.game({"decks": {"d": {"front": "t", "cards": CARDS}}})
    return Layout()


def regroup(layout, name, into, index=0, *answers):
    into = into and layout.layer(into)["id"]
    return layout.edit("regroup", name, *answers, into=into, index=index)


def test_in_and_out_of_a_group_every_card_looks_the_same(layout):
    before = pixels(layout, card=1)
    assert regroup(layout, "star", "badge", 1) is None
    names = [child["name"] for child in layout.layer("badge")["children"]]
    assert names == ["disc", "star", "pip"]
    assert '      # The star.\n      star: {shape: star, box: {left: "{{ n - 10 }}", top: 40' in (
        FILE.read_text()
    )
    assert looks_like(layout, before, card=1)
    regroup(layout, "badge/star", None, 1)
    assert FILE.read_text() == TEMPLATE


@pytest.mark.slow
def test_a_layer_takes_its_groups_names_along_and_an_empty_group_goes(layout):
    before = pixels(layout, card=1)
    regroup(layout, "badge/disc", None, 3)
    regroup(layout, "badge/pip", None, 1)
    assert layout.names() == ["pip", "star", "row", "disc"]
    assert looks_like(layout, before, card=1)


@pytest.mark.slow
def test_an_empty_group_with_a_look_stays_and_can_be_filled_again(layout):
    layout.set("badge", "fill", "silver")
    before = pixels(layout)
    layout.edit("regroup", ids=layout.ids("badge/disc", "badge/pip"), into=None, index=1)
    assert layout.names() == ["badge", "disc", "pip", "star", "row"]
    regroup(layout, "disc", "badge")
    assert looks_like(layout, before)


@pytest.mark.slow
def test_a_row_places_what_enters_it_and_what_leaves_is_fixed_where_it_was(layout):
    box = layout.box("row/second")
    assert regroup(layout, "row/second", None)["title"] == "Fix it where it is?"
    regroup(layout, "row/second", None, 0, "pin")
    assert layout.box("second") == box
    regroup(layout, "badge/pip", "row", 1)
    left, _, *size = layout.box("row/pip")
    assert (left, size) == (13, [3, 3])
    assert "formula" in str(regroup(layout, "star", "row"))


@pytest.mark.slow
def test_what_cannot_move_is_refused_and_nothing_is_written(layout):
    layout.set("row", "below", "star")
    layout.set("badge", "rotate", "30")
    before = contents()
    for name, into, words in [
        ("star", "badge", '"row" is placed by "star"'),
        ("badge/pip", None, "turned"),
        ("badge", "badge", "cannot be moved there"),
        ("badge", "star", "is no group"),
    ]:
        with pytest.raises(Problem, match=words):
            regroup(layout, name, into)
    assert contents() == before


@pytest.mark.slow
@pytest.mark.parametrize(("game", "deck"), [("biohazard", "ordinary"), ("blackout", "objectives")])
def test_in_real_layouts_a_moved_layer_keeps_its_place(project, game, deck):
    copy_examples()
    layout = Layout(f"cards/{game}", deck)
    before = contents()
    layers = [layer for layer in every(layout.ask("scene")["layers"]) if layer["frames"]]
    layers = [layer for layer in layers if '"use"' not in layer["id"]]  # those of a part stay
    groups = [
        each for each in layers if each["children"] and not {"flow", "use"} & {*each["values"]}
    ]
    moves = [(layer, into) for layer in layers for into in (None, *(each["id"] for each in groups))]
    moved = 0
    for layer, into in random.Random(1).sample(moves, min(40, len(moves))):
        asked = {"into": into, "index": 0}
        answers = []
        try:
            while question := layout.edit("regroup", layer["id"], *answers, **asked):
                answers.append(question["options"][0]["answer"])
        except Problem:
            continue
        scene = layout.ask("scene")["layers"]
        now = (
            next(each["children"] for each in every(scene) if each["id"] == into) if into else scene
        )
        assert now[0]["frames"][0]["box"] == pytest.approx(layer["frames"][0]["box"], abs=0.03)
        layout.undo_all()
        moved += 1
    assert moved >= 2
    assert contents() == before


@pytest.mark.slow
def test_a_layer_is_dragged_into_a_group_and_out_or_moved_by_its_menu(layout, open_editor):
    view = View(open_editor(place="view=layout"))

    def is_at_level(level):
        expect(view.layer("star")).to_have_attribute("aria-level", str(level))
        expect(view.layer("star")).to_have_attribute("aria-selected", "true")
        view.settle()

    view.layer("star").drag_to(view.layer("badge"))
    is_at_level(2)
    assert "\n      star: {" in FILE.read_text()
    view.layer("star").drag_to(view.layer("badge"), target_position={"x": 60, "y": 2})
    is_at_level(1)
    assert FILE.read_text() == TEMPLATE

    view.layer("star").click(button="right")
    view.page.get_by_role("menuitem", name="Move into badge").click()
    is_at_level(2)
    view.layer("star").click(button="right")
    view.page.get_by_role("menuitem", name="Move out of badge").click()
    is_at_level(1)
    assert FILE.read_text() == TEMPLATE

    view.layer("star").drag_to(view.page.get_by_role("tree"), target_position={"x": 60, "y": 400})
    expect(view.page.get_by_role("treeitem").last).to_have_text("star")
