"""Boards, dice, standees and boxes."""

import math
from itertools import pairwise
from pathlib import Path

import numpy as np
import pytest
from PIL import Image
from pypdf import PdfReader

import printpnp
from printpnp.geometry import paths
from printpnp.geometry.units import Box, Matrix
from printpnp.layout.game_layout import GameLayout
from tests.printing import workbench as bench
from tests.printing.test_build import build, deck, files, texts
from tests.support import Paper, page_texts


def board(**keys):
    disc = {
        "shape": "ellipse",
        "box": ["{{ i * 27 }}", "{{ i * 19 }}", 40, 40],
        "fill": "white",
        "for": "i in range(14)",
    }
    front = {"background": {"image": "map.png"}, "elements": {"disc": disc}}
    return {"board": {"size": "400x300", "tile": True, "front": front, **keys}}


@pytest.fixture
def mapped(project):
    colours = np.random.default_rng(1).integers(0, 255, (6, 8, 3), dtype=np.uint8)
    project.write("map.png", Image.fromarray(colours).resize((400, 300), Image.Resampling.BICUBIC))
    return project


@pytest.mark.parametrize("overlap", [0, 8])
def test_a_boards_tiles_put_together_again_equal_the_board(mapped, overlap):
    assert build(mapped, board(overlap=overlap), "--color", "rgb").status == 0
    whole = mapped.face(dpi=bench.DPI).image
    joined = Image.new("RGB", whole.size, "magenta")
    for tile in bench.manifest()["pieces"][0]["tiles"]:
        box, (row, column) = Box(*tile["box"]), (int(part) - 1 for part in tile["tile"].split("-"))
        cut_out = bench.resampled(
            bench.printed("out/fronts.pdf", tile["sheet"] - 1), box[2:], Matrix.move(box.x, box.y)
        )
        corner = column * (box.width - overlap), row * (box.height - overlap)
        joined.paste(cut_out, tuple(round(side * bench.PER_MM) for side in corner))
    difference = np.abs(np.asarray(joined.reduce(4)).astype(int) - np.asarray(whole.reduce(4)))[
        1:-1, 1:-1
    ]
    assert difference.max() < 70 and difference.mean() < 1


def test_a_board_is_stored_once_and_has_a_key_map(mapped):
    build(mapped, board())
    pages = PdfReader("out/fronts.pdf").pages
    assert len(pages) == 4
    assert len({image.indirect_reference.idnum for page in pages for image in page.images}) == 1
    booklet = "\n".join(texts("instructions.pdf"))
    assert all(words in booklet for words in ("Key map of board", "1-1 · sheet 1", "2-2 · sheet 4"))
    assert "tile 2-1" in texts("fronts.pdf")[2]


def test_a_two_sided_boards_tiles_have_the_mirrored_part_behind_them(project):
    def side(left):
        return {
            "background": "black",
            "elements": {"t": {"shape": "rect", "box": [left, 20, 30, 30], "fill": "#00ff00"}},
        }

    build(
        project,
        {"b": {"size": "400x150", "tile": True, "front": side(20), "back": side(350)}},
        "--color",
        "rgb",
    )
    front, back = (
        Paper(Path("out", name), 0, 100).extent((0, 255, 0)) for name in ("fronts.pdf", "backs.pdf")
    )
    assert back == pytest.approx((297 - front[2], front[1], 297 - front[0], front[3]), abs=0.4)


def test_a_board_that_is_not_tiled_is_refused_with_the_sizes(mapped):
    outcome = build(mapped, board(tile=False))
    assert outcome.status == 1
    assert all(words in outcome.err for words in ("400 × 300 mm", "278.7 × 191.7 mm", "tile: true"))


def test_dice_become_a_sticker_for_each_face_on_a_stock_of_their_own(project):
    front = {"elements": {"t": {"text": "{{ face }}", "align": "center", "valign": "middle"}}}
    dice = {
        "kind": "dice",
        "cards": [{"name": "red", "count": 2, "faces": ["Hit", "Hit", "Miss"] * 2}],
        "front": front,
    }
    build(project, {"dice": dice, "cards": deck("Ant")}, "--method", "duplex")
    assert [name for name in files() if "stickers" in name] == ["fronts-stickers.pdf"]
    assert [texts("fronts-stickers.pdf")[0].count(face) for face in ("Hit", "Miss")] == [8, 4]


def test_a_standees_two_halves_meet_at_its_head(project):
    front = {"elements": {"head": {"shape": "rect", "box": [5, 4, 6, 6], "fill": "#00ff00"}}}
    back = {"elements": {"head": {"shape": "rect", "box": [14, 4, 6, 6], "fill": "#ff00ff"}}}
    build(
        project,
        {"s": {"kind": "standee", "size": "25x40", "front": front, "back": back}},
        "--color",
        "rgb",
    )
    x, y, width, height = bench.manifest()["pieces"][0]["box"]
    assert (width, height) == (25, 100)
    sheet = Paper(Path("out/fronts.pdf"), origin=(x, y + 50), dpi=200)
    assert sheet.extent((0, 255, 0)) == pytest.approx((5, 4, 11, 10), abs=0.15)
    assert sheet.extent((255, 0, 255)) == pytest.approx((5, -10, 11, -4), abs=0.15)


def boxed(project, count, **keys):
    project.game(
        {
            "decks": {
                "cards": deck("Ant", count=count),
                "box": {"kind": "box", "holds": "cards", **keys},
            }
        }
    )
    return GameLayout(printpnp.load(".")).designs()[-1].front


@pytest.mark.parametrize(("count", "thickness"), [(20, 0.4), (54, 0.3), (60, 0.5)])
def test_a_boxs_edges_that_meet_are_equally_long_and_it_holds_its_deck(project, count, thickness):
    net = boxed(project, count, thickness=thickness)
    folds = [Box.around(line) for line in paths.flattened(net.folds)]
    upright = sorted(fold for fold in folds if not fold.width)
    walls = [b - a for a, b in pairwise([*(fold.x for fold in upright), net.cut.width])]
    side, front, other_side, back = walls
    assert (side, front) == pytest.approx((other_side, back))
    assert 0.5 <= side - count * thickness <= 2 and 0.5 <= front - 63 <= 2
    assert all(0.5 <= fold.height - 88 <= 2 for fold in upright)
    lids = sorted(
        fold.y
        for fold in folds
        if not fold.height and math.isclose(fold.right, net.cut.width, abs_tol=0.01)
    )
    assert [b - a for a, b in pairwise(lids)] == pytest.approx([side, upright[0].height, side])
    assert (
        8 <= upright[0].x < back
    )  # the glue flap is wide enough to hold, and lies within the wall that it joins
    tongue = Box.around(
        point
        for point in paths.flattened(net.die)[0]
        if point[1] < lids[0] - 0.01 and point[0] > upright[-1].x - 0.1
    )
    assert 1 <= front - tongue.width <= 2


def test_a_boxs_cuts_are_solid_and_its_folds_are_dashed_outside_it(project):
    net = boxed(project, 40, front={"background": "white"})
    assert project.run("build", ".", "--out", "out", "--deck", "box").status == 0
    sheet = Paper(Path("out/fronts.pdf"), origin=bench.manifest()["pieces"][0]["box"][:2])
    fold = Box.around(paths.flattened(net.folds)[1])

    def inked(x, y, length):
        return (sheet.area(x - 0.3, y, 0.6, length).min(axis=(1, 2)) < 150).mean()

    assert inked(net.cut.width, fold.y + 5, 70) == 1
    assert inked(fold.x, fold.y + 5, 70) == 0
    assert 0.5 < inked(fold.x, -3, 12) < 0.8
    assert 0.5 < inked(fold.x, net.cut.height - 9, 12) < 0.8
    assert "Tuck box" in "".join(page_texts(Path("out/instructions.pdf")))


def test_a_hexagons_bleed_follows_its_outline(project):
    build(
        project,
        {"h": {"shape": "hex", "size": 40, "front": {"background": "#00ff00"}}},
        "--color",
        "rgb",
    )
    x, y, width, height = bench.manifest()["pieces"][0]["box"]
    sheet = Paper(Path("out/fronts.pdf"), origin=(x + width / 2, y + height / 2), dpi=200)
    for angle in range(0, 360, 60):
        inside, outside = (
            sheet.at(*Matrix.turn(angle).apply((reach, 3))) for reach in (22.6, 23.3)
        )
        assert inside == (0, 255, 0) and outside != (0, 255, 0)


def test_hexagons_with_no_gutter_still_bleed_past_their_edges(project):
    hexagons = {
        "shape": "hex",
        "size": 40,
        "front": {"background": "{{ name }}"},
        "cards": ["lime", *["red"] * 8],
    }
    build(project, {"h": hexagons}, "--color", "rgb", "--gutter", "0")
    x, y, width, height = bench.manifest()["pieces"][0]["box"]
    sheet = Paper(Path("out/fronts.pdf"), origin=(x + width / 2, y + height / 2), dpi=100)
    assert {sheet.at(*Matrix.turn(angle).apply((22.3, 3))) for angle in range(0, 360, 60)} == {
        (0, 255, 0)
    }


def test_a_boxs_flaps_take_the_colour_of_a_picture(project):
    project.write("green.png", Image.new("RGB", (20, 20), "#00ff00"))
    net = boxed(project, 40, front={"background": {"image": "green.png"}})
    assert project.run("build", ".", "--out", "out", "--deck", "box", "--color", "rgb").status == 0
    sheet = Paper(Path("out/fronts.pdf"), origin=bench.manifest()["pieces"][0]["box"][:2], dpi=50)
    assert sheet.at(net.cut.width - 30, 7) == sheet.at(5, net.cut.height / 2) == (0, 255, 0)
