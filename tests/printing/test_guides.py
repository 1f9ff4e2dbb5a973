"""Guides show on any colour and leave the pieces clean. Dice lie in reading order."""

from pathlib import Path

import numpy as np
import pytest

from printpnp.geometry.units import Box
from tests.printing import workbench as bench
from tests.printing.test_build import build, texts
from tests.support import Paper


def first_piece(dpi=400):
    box = Box(*bench.manifest()["pieces"][0]["box"])
    return Paper(Path("out/fronts.pdf"), dpi=dpi, origin=box[:2]), box.width, box.height


def test_each_dies_stickers_follow_one_another(project):
    front = {"elements": {"t": {"text": "{{ name }}{{ face }}", "align": "center"}}}
    cards = [
        {"name": "x", "count": 2, "faces": [1, 2, 3, 4, 5, 6]},
        {"name": "y", "count": 3, "faces": [1, 2]},
    ]
    build(project, {"dice": {"kind": "dice", "cards": cards, "front": front}})
    words = [word for word in texts("fronts-stickers.pdf")[0].split() if word[0] in "xy"]
    assert words == ["x1", "x2", "x3", "x4", "x5", "x6"] * 2 + ["y1", "y2"] * 3
    boxes = [entry["box"] for entry in bench.manifest()["pieces"]]
    assert boxes == sorted(boxes, key=lambda box: (box[1], box[0]))


@pytest.mark.slow
@pytest.mark.parametrize("color", ["black", "white", "gray"])
@pytest.mark.parametrize(
    ("keys", "flags"),
    [
        ({"corner_radius": 0, "size": 30}, ["--cut-lines", "full"]),
        ({"kind": "standee"}, []),
        ({"kind": "standee"}, ["--gutter", "0", "--cut-lines", "full"]),
    ],
)
def test_a_line_shows_beside_each_edge_and_none_on_the_piece(project, color, keys, flags):
    deck = {"cards": [{"name": "a", "count": 8}], "front": {"background": color}, **keys}
    assert build(project, {"d": deck}, "--color", "rgb", "--paper", "a5", *flags).status == 0
    sheet, width, height = first_piece()
    ground = np.array(sheet.at(5, 5))
    assert np.abs(sheet.area(0.13, 0.13, width - 0.2, height - 0.2) - ground).max() < 10
    for beside in ((-0.4, 3, 0.4, 1), (width, 3, 0.5, 1), (3, -0.4, 1, 0.4), (3, height, 1, 0.5)):
        assert np.abs(sheet.area(*beside) - ground).max() > 110


@pytest.mark.slow
def test_full_lines_keep_off_hexagons(project):
    deck = {"shape": "hex", "size": 30, "cards": [{"name": "a", "count": 9}]}
    build(project, {"d": deck | {"front": {"background": "black"}}}, "--cut-lines", "full")
    sheet = Paper(Path("out/fronts.pdf"), dpi=300)
    for entry in bench.manifest()["pieces"]:
        x, y = Box(*entry["box"]).centre
        assert sheet.area(x - 14.85, y - 8, 29.75, 16).max() < 60
        assert sheet.area(x - 15.5, y - 1, 0.5, 2).max() > 150


@pytest.mark.slow
@pytest.mark.parametrize("color", ["black", "white"])
def test_a_shared_cut_shows_on_any_colour(project, color):
    deck = {"size": 25, "cards": [{"name": "a", "count": 4}], "front": {"background": color}}
    flags = "--color", "rgb", "--paper", "a5", "--gutter", "0", "--cut-lines", "full"
    build(project, {"d": deck}, *flags)
    sheet, width, _ = first_piece()
    on_the_cut = sheet.area(width - 0.1, 5, 0.25, 10)
    assert on_the_cut.min() < 60 and on_the_cut.max() > 200
