"""A drag changes a box in the terms and the units in which it is written."""

import random
from pathlib import Path

import pytest

from printpnp.findings import Problem
from tests.editor.layouts import Layout, contents, copy_examples, every

GAME = """\
decks:
  d: {size: 50x100, front: t, cards: [{name: A, x: 10, wide: 20%}, {name: B, x: 20, wide: 40%}]}
"""


def layout_of(project, keys, card=0):
    Path("game.yaml").write_text(GAME)
    Path("templates").mkdir(exist_ok=True)
    head = "dpi: 254\nelements:\n  top: {shape: rect, box: [10, 0, 20, 10]}\n"
    Path("templates/t.yaml").write_text(f"{head}  it: {{{keys}}}  # mine\n")
    return Layout(card=card)


def written():
    line = Path("templates/t.yaml").read_text().splitlines()[-1]
    assert line.endswith("}  # mine")
    return line.removeprefix("  it: {").removesuffix("}  # mine")


MOVE = [2.54, 5.08, 2.54, 5.08]
WIDEN = [0, 0, 2.54, 0]


@pytest.mark.parametrize(
    ("before", "shifts", "after"),
    [
        ("[1in, 1in, 0.5in, 1/2in]", MOVE, "[1.1in, 1.2in, 0.5in, 1/2in]"),
        ("[10%, 10%, 50%, 5]", WIDEN, "[10%, 10%, 55.08%, 5]"),
        ("[100px, 0, 50px, 50px]", MOVE, "[125.4px, 50.8px, 50px, 50px]"),
        ('["1,5 cm", 2, 3, 4]', MOVE, '["1,754 cm", 7.08, 3, 4]'),
        ("{bottom: 9, height: 9}", [0, 2, 0, 2], "{bottom: 7, height: 9}"),
        ("{right: 5, width: 9}", WIDEN, "{right: 2.46, width: 11.54}"),
        ("{center_x: 50%, width: 10}", WIDEN, "{center_x: 52.54%, width: 12.54}"),
        ("{inset: 4}", WIDEN, "{inset: 4, right: 1.46}"),
    ],
)  # fmt: skip
def test_a_box_keeps_its_keys_and_its_units(project, before, shifts, after):
    layout_of(project, f"shape: rect, box: {before}").edit("move", "it", shifts=shifts)
    assert written() == f"shape: rect, box: {after}"


def test_what_lies_below_another_stays_below_it(project):
    layout = layout_of(project, "shape: rect, below: top, box: {height: 5}")
    layout.move("it", 0, 3)
    assert written() == "shape: rect, below: top, box: {height: 5, top: 3}"
    layout.move("top", 1, 2)
    assert layout.box("it") == [11, 15, 20, 5]


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("{{ x * 2 }}", "{{ x * 2 - 3 }}"),
        ("{{ x + 3 }}", "{{ x }}"),
        ("{{ 9 if x else x + 1 }}", "{{ (9 if x else x + 1) - 3 }}"),
        ("{{ x }}%", "{{ x - 6 }}%"),
    ],
)
def test_a_formula_is_kept_and_shifted(project, before, after):
    layout = layout_of(project, f'shape: rect, box: ["{before}", 0, 5, 5]')
    left, *others = layout.box("it")
    layout.move("it", 2, 0)
    layout.move("it", -5, 0)
    assert written() == f'shape: rect, box: ["{after}", 0, 5, 5]'
    assert layout.box("it") == [left - 3, *others]


def test_a_formula_that_gives_a_share_or_a_whole_box_can_only_be_replaced(project):
    for box in ('["{{ wide }}", 0, 5, 5]', '"{{ [x, 0, 5, 5] }}"'):
        layout = layout_of(project, f"shape: rect, box: {box}")
        assert [each["answer"] for each in layout.move("it", 5, 0)["options"]] == ["replace"]
        layout.move("it", 5, 0, "replace")
        assert layout.box("it") == [15, 0, 5, 5]


def test_turning_asks_before_it_replaces_a_formula(project):
    layout = layout_of(project, 'shape: rect, rotate: "{{ x }}"')
    assert "{{ x }}" in layout.pick("it", "rotate", "45")["text"]


def test_a_flow_says_why_its_child_cannot_move_but_lets_it_grow(project):
    layout = layout_of(
        project, "flow: row, group: {a: {shape: circle, box: {width: 5, height: 5}}}"
    )
    with pytest.raises(Problem, match='"a" is placed by the row "it"'):
        layout.move("it/a", 1, 0)
    layout.edit("move", "it/a", shifts=[0, 0, 2, 2])
    assert layout.box("it/a")[2:] == [7, 7]


def _assert_lands(layout, layer, shifts, note):
    left, top, width, height = layer["frames"][0]["box"]
    question = layout.edit("move", layer["id"], "here", shifts=shifts)
    assert question is None, note
    [moved] = [each for each in every(layout.ask("scene")["layers"]) if each["id"] == layer["id"]]
    wanted = [left + shifts[0], top + shifts[1]]
    wanted += [width + shifts[2] - shifts[0], height + shifts[3] - shifts[1]]
    assert moved["frames"][0]["box"] == pytest.approx(wanted, abs=0.04), note


@pytest.mark.slow
def test_any_box_lands_where_it_is_dropped(project):
    chance = random.Random(22)
    kinds = ["shape: rect", "shape: circle", "text: Hi", "text: Hi, align: center, valign: middle"]
    for _ in range(80):
        box = {}
        for start, end, size, centre in (
            ("left", "right", "width", "center_x"),
            ("top", "bottom", "height", "center_y"),
        ):
            pairs = [[start, end], [start, size], [end, size], [centre, size]]
            keys = chance.choice([[], [start], [end], [size], [centre], *pairs])
            for key in keys:
                sizes = ["12", "0.5in", "25%", "120px"] + ["auto"] * (key == size)
                box[key] = chance.choice(["40%", "22"] if key == centre else sizes)
        if chance.random() < 0.2:
            box["inset"] = "3"
        anchor = chance.choice(["", "", "", ", below: top, gap: 2"])
        if "center_y" in box:
            anchor = ""
        if anchor and not {"left", "right", "center_x"} & set(box):
            box["width"] = "12"
        keys = f"{chance.choice(kinds)}, box: {box}{anchor}"
        layout = layout_of(project, keys)
        shifts = chance.choice([[1, 1, 1, 1], [-1, 0, 0, 0], [0, 0, 1, 1], [0, -1, 0, 0]])
        _assert_lands(layout, layout.layer("it"), shifts, (keys, shifts))


@pytest.mark.slow
@pytest.mark.parametrize("game", ["biohazard", "blackout"])
def test_the_examples_elements_land_where_dropped_and_undo_restores_each_byte(project, game):
    copy_examples()
    before = contents()
    chance = random.Random(game)
    layout = Layout(f"cards/{game}")
    moved = 0
    for deck in chance.sample(layout.session.reading().game.decks, 5):
        layout.which["deck"] = deck.name
        layers = [
            layer
            for layer in layout.ask("scene")["layers"]
            if layer["frames"] and "{{" not in layer["values"].get("box", {}).get("text", "")
        ]
        if layers:
            layer = chance.choice(layers)
            _assert_lands(layout, layer, [0.5, 0.5, 1, 1], (deck.name, layer["id"]))
            moved += 1
    assert moved > 2
    changed = {name for name, content in contents().items() if before.get(name) != content}
    assert all(name.startswith(f"cards/{game}/") for name in changed)
    layout.undo_all()
    assert contents() == before
