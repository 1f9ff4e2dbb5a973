"""A box that fits no sheet: its two parts are folded in space, and must make the whole box."""

import math
import re
from pathlib import Path

import numpy as np
import pytest

import printpnp
from printpnp.geometry import paths
from printpnp.geometry.units import Box
from printpnp.layout.game_layout import GameLayout
from printpnp.printing.deck_pieces import parts_of
from tests.printing import workbench as bench
from tests.printing.test_build import build, deck, texts
from tests.support import Paper

STEP = 1.0  # mm between the points of paper that are followed
COLORS = {"front": "#ff0000", "back": "#00ff00", "side": "#0000ff", "end": "#ffff00"}


def game(count):
    panels = {side: {"background": color} for side, color in COLORS.items()}
    return {"cards": deck("Ant", count=count), "box": {"kind": "box", "holds": "cards", **panels}}


def bent(point, axis, crease, outwards):
    """A point past a crease in the plane z = 0, after a quarter fold away from the print."""
    past, depth = (point[axis] - crease) * outwards, point[2]
    folded = list(point)
    folded[axis], folded[2] = crease - outwards * depth, past
    return folded


def folded(net):
    """Where each point of a part's paper goes, when its large wall stays still.

    The wall's top left corner is the origin, and z runs into the box. Only the die and the folds
    are asked.
    """
    folds = [Box.around(line) for line in paths.flattened(net.folds)]
    upright = sorted((fold for fold in folds if not fold.width), reverse=True)
    wall = upright[0]
    die = paths.flattened(net.die)
    for x in np.arange(STEP / 3, net.cut.width, STEP):
        level = [fold.y for fold in folds if fold.x < x < fold.right]
        for y in np.arange(STEP / 3, net.cut.height, STEP):
            if not paths.encloses(die, (x, y)):
                continue
            point = [x, y, 0.0]
            for crease in sorted(level, key=lambda crease: abs(crease - y)):  # outermost first
                if y < crease <= wall.y or y > crease >= wall.bottom:
                    point = bent(point, 1, crease, math.copysign(1, y - crease))
            for crease in reversed(upright):
                if x < crease.x:
                    point = bent(point, 0, crease.x, -1)
            yield (x, y), (point[0] - wall.x, point[1] - wall.y, point[2])


@pytest.mark.slow
@pytest.mark.parametrize("count", [100, 250])
def test_the_parts_fold_into_a_closed_box_that_holds_the_deck(project, count):
    outcome = build(project, game(count), "--deck", "box", "--color", "rgb")
    assert outcome.status == 0 and "two parts" in outcome.err
    size = width, _, depth = 63 + 1.5, 88 + 1.5, count * 0.4 + 1.5
    nets = parts_of(GameLayout(printpnp.load(".")).designs()[-1])
    [entry] = bench.manifest()["pieces"]

    paper = {}  # by part and wall: the points of paper there, each with its printed colour
    for part, net in zip(entry["parts"], nets, strict=True):
        assert part["box"][2:] == pytest.approx(net.cut[1:3], abs=0.001)
        sheet = Paper(Path("out/fronts.pdf"), part["sheet"] - 1, 150, part["box"][:2])
        for flat, (x, y, z) in folded(net):
            point = (x, y, z) if part["part"] == 1 else (width - x, y, depth - z)
            assert all(-0.01 < at < side + 0.01 for at, side in zip(point, size, strict=True))
            [wall] = [
                (axis, far)
                for axis in range(3)
                for far in (0, 1)
                if abs(point[axis] - far * size[axis]) < 0.01
            ]
            paper.setdefault((part["part"], wall), []).append(sheet.at(*flat))

    def area(part, wall, color=None):
        colors = paper.get((part, wall), [])
        return sum(color in (None, each) for each in colors) * STEP**2

    front, back, left, right, lid, floor = (2, 0), (2, 1), (0, 0), (0, 1), (1, 0), (1, 1)
    for part, wall, color in [
        (1, front, (255, 0, 0)),
        (2, back, (0, 255, 0)),
        (1, left, (0, 0, 255)),
        (2, right, (0, 0, 255)),
        (2, lid, (255, 255, 0)),
        (1, floor, (255, 255, 0)),
    ]:
        whole = math.prod(size) / size[wall[0]]
        assert area(part, wall, color) == pytest.approx(whole, rel=0.05)
    # Each part has its glue flap and its tongue against the other's large wall.
    glue_flap, tongue = 10 * 86.5, 14 * 61
    assert area(1, back) == pytest.approx(glue_flap + tongue, rel=0.08)
    assert area(2, front) == pytest.approx(glue_flap + tongue, rel=0.08)


@pytest.mark.slow
def test_the_parts_have_cut_files_and_steps_and_the_look_of_the_whole_box(project):
    build(project, game(100), "--deck", "box")
    [in_parts] = bench.manifest()["pieces"]
    assert "two parts" in " ".join(" ".join(texts("instructions.pdf")).split())
    build(project, game(100), "--deck", "box", "--paper", "a3")
    [whole] = bench.manifest()["pieces"]
    assert whole["hash"] == in_parts["hash"] and "parts" not in whole

    assert project.run("export", ".", "--to", "cutter", "--deck", "box", "--out", "cut").status == 0
    layers = [path.read_text().rpartition("<g ")[2] for path in Path("cut").glob("*.svg")]
    assert sum(len(re.findall("<path", layer)) for layer in layers) == 2


def test_a_box_whose_parts_fit_no_sheet_is_refused(project):
    outcome = build(project, game(400), "--deck", "box")
    assert outcome.status == 1
    assert "even in two parts" in outcome.err and "two boxes" in outcome.err
