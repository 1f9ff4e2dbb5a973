"""Decks with no backs stay one-sided with --method duplex, and scripts find their files."""

from pathlib import Path

import pytest

import printpnp
from tests.support import Paper, page_texts

FLAT = {"cards": [{"name": "Mat", "count": 9}], "front": {"background": "tan"}}
CARDS = {"cards": ["Ant"], "back": "back"}


@pytest.mark.parametrize("printer", ["inkjet", pytest.param("laser", marks=pytest.mark.slow)])
def test_a_game_with_no_backs_has_the_usual_files_and_prints_on_one_side(project, printer):
    project.game({"decks": {"mats": FLAT}})
    pages = dict(printpnp.build(".", "out", method="duplex", printer=printer).pages)
    del pages["instructions.pdf"]
    by_hand = {"duplex-backs.pdf": 2} if printer == "inkjet" else {}
    assert pages == {"duplex.pdf": 4, "duplex-fronts.pdf": 2, **by_hand}

    is_inked = [bool(Paper(Path("out/duplex.pdf"), page, 20).extent()) for page in range(4)]
    assert is_inked == [True, False, True, False]
    words = " ".join(" ".join(page_texts(Path("out/instructions.pdf"))).split())
    assert "on one side only (duplex-fronts.pdf)" in words


@pytest.mark.slow
@pytest.mark.parametrize("other", [{"color": "rgb"}, {"printer": "laser"}])
@pytest.mark.parametrize(
    ("more", "file"), [({}, "duplex-fronts.pdf"), ({"ants": CARDS}, "duplex-one-sided.pdf")]
)
def test_it_does_not_clash_with_the_decks_of_the_file_of_fronts(project, other, more, file):
    aids = FLAT | {"print": {"method": "fronts", **other}}
    project.game({"print": {"method": "duplex"}, "decks": {"mats": FLAT, "aids": aids, **more}})
    printpnp.build(".", "out")
    assert "mats" in page_texts(Path("out", file))[0]
    assert not any("mats" in text for text in page_texts(Path("out/fronts.pdf")))

    [again, _] = printpnp.reprint(".", "out", spoiled=f"{file}:1").files[:2]
    assert "mats" in page_texts(again)[0]
