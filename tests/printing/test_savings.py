"""Less paper and smaller files."""

from pathlib import Path

import numpy as np
import pytest
from PIL import Image
from pypdf import PdfReader

import printpnp
from tests.printing import workbench as bench
from tests.printing.test_build import build

POKER = {"size": "poker", "cards": [{"name": "a", "count": 72}], "back": {"background": "navy"}}


def test_the_summary_counts_paper_and_names_a_gutter_that_saves_some(project):
    out = build(project, {"d": POKER}, "--paper", "letter").out
    assert "72 pieces on 12 sheets" in out and "Paper: 24 sheets" in out
    assert "--gutter 2mm takes 9 in place of 12 sheets: the knife may slip only 1 mm" in out


@pytest.mark.slow
@pytest.mark.parametrize(
    ("options", "flag"),
    [
        ({"paper": "letter"}, "--gutter 2mm"),
        ({"method": "duplex", "printer": "laser", "offset": "3,0"}, "--offset 2"),
        ({"bleed": "5mm"}, "--bleed 3mm"),
        ({"method": "fold"}, ""),
    ],
)
def test_each_figure_is_what_a_build_with_that_flag_takes(project, options, flag):
    coins = {"shape": "circle", "size": 20, "cards": [{"name": "", "count": 30}]}
    board = {"size": "400x380", "tile": True, "front": {"background": "tan"}}
    project.game({"decks": {"d": POKER, "coins": coins, "board": board}})
    built = printpnp.build(".", "out", **options)
    assert flag in " ".join(saving.flag for saving in built.savings)
    for saving in built.savings:
        key, value = saving.flag.removeprefix("--").split()
        assert printpnp.build(".", "out", **options | {key: value}).sheets == saving.sheets
        assert saving.sheets < built.sheets


@pytest.mark.slow
@pytest.mark.parametrize("method", ["adhesive", "duplex", "fold", "fronts"])
def test_the_paper_is_what_the_files_take(project, method):
    project.game({"decks": {"d": POKER | {"cards": list("abcdefghijk")}, "plain": {"size": 100}}})
    built = printpnp.build(".", "out", method=method)
    pages = dict(built.pages)
    for by_hand_or_not_a_sheet in ("duplex-fronts.pdf", "duplex-backs.pdf", "instructions.pdf"):
        pages.pop(by_hand_or_not_a_sheet, None)
    assert sum(built.paper.values()) == sum(pages.values()) - pages.get("duplex.pdf", 0) / 2


@pytest.mark.slow
def test_a_lower_quality_makes_a_smaller_picture_and_no_new_look(project):
    noise = np.random.default_rng(1).integers(0, 255, (120, 90, 3), dtype=np.uint8)
    project.write("photo.png", Image.fromarray(noise).resize((750, 1040), Image.Resampling.BICUBIC))
    decks = {"d": {"front": {"background": {"image": "photo.png"}}}}
    sizes, looks = [], set()
    for flags in ((), ("--quality", "95"), ("--quality", "50")):
        assert build(project, decks, "--color", "rgb", *flags).status == 0
        assert len(PdfReader("out/fronts.pdf").pages[0].images) == 1
        sizes.append(Path("out/fronts.pdf").stat().st_size)
        looks.add(bench.manifest()["pieces"][0]["hash"])
    assert sizes[0] == sizes[1] > 2 * sizes[2] and len(looks) == 1
    assert "1 to 100" in build(project, decks, "--quality", "0").err
