"""The Biohazard kit is whole, keeps its rules, and prints in both its languages."""

import re
import shutil

import pytest

import printpnp
from tests.support import ROOT, page_texts, run

pytestmark = pytest.mark.slow

GAME = ROOT / "cards" / "biohazard"
TEMPLATES = ROOT / "templates" / "biohazard"


def test_the_readme_counts_every_piece():
    pieces = sum(card.count for deck in printpnp.load(GAME).decks for card in deck.cards)
    listed = re.findall(r"^\| (\d+) \|", (GAME / "README.md").read_text("utf-8"), re.MULTILINE)
    assert pieces == sum(map(int, listed)) == 548


@pytest.mark.parametrize("language", ["en", "pl"])
def test_the_strict_check_passes(language):
    outcome = run("check", GAME, "--strict", "--lang", language, "--format", "json")
    assert (outcome.status, outcome.json["findings"]) == (0, [])


def test_no_check_is_turned_off():
    files = [*GAME.glob("*.yaml"), *TEMPLATES.glob("*.yaml")]
    assert files
    assert [file.name for file in files if "ignore:" in file.read_text("utf-8")] == []


def test_a_damage_token_whose_back_tells_breaks_a_rule(tmp_path):
    game = shutil.copytree(GAME, tmp_path / "cards" / "biohazard")
    back = shutil.copytree(TEMPLATES, tmp_path / "templates" / "biohazard") / "damage-back.yaml"
    back.write_text("extends: token\n", "utf-8")
    outcome = run("check", game, "--deck", "damage")
    assert outcome.status == 1
    assert "cannot be told from behind" in outcome.out + outcome.err


def test_polish_can_be_read_in_the_built_sheets(tmp_path):
    outcome = run(
        "build", GAME, "--lang", "pl", "--deck", "infected", "--one-each", "--out", tmp_path
    )
    assert outcome.status == 0
    assert "warning" not in outcome.err
    fronts, backs = (
        " ".join(page_texts((tmp_path / name).read_bytes())) for name in ("fronts.pdf", "backs.pdf")
    )
    for words in ("POWŁÓCZĄCY", "Wytrzymałość", "Przywództwo"):
        assert words in fronts
    assert "Endurance" not in fronts
    assert "ZARAŻENI" in backs


@pytest.mark.parametrize(
    ("language", "example", "reference"),
    [("en", "They must beat 5.", "QUICK REFERENCE"), ("pl", "Trzeba przebić 5.", "SKRÓT ZASAD")],
)
def test_the_rulebook_fills_a_booklet_and_has_the_reference_on_its_back(
    tmp_path, language, example, reference
):
    assert run("build", GAME, "--lang", language, "--one-each", "--out", tmp_path).status == 0
    pages = [" ".join(page.split()) for page in page_texts((tmp_path / "rules.pdf").read_bytes())]
    assert len(pages) == 12
    assert reference in pages[-1]
    assert example in " ".join(pages)
    assert not re.search(r"[{}]|\[\[|:\w+:", " ".join(pages))


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [("name: Riot Officer", "name: Riot Guard", "RULES.md"), ("terror: 5", "terror: 7", "example")],
)
def test_a_card_that_leaves_the_rulebook_behind_fails_the_check(tmp_path, old, new, said):
    game = shutil.copytree(GAME, tmp_path / "cards" / "biohazard")
    shutil.copytree(TEMPLATES, tmp_path / "templates" / "biohazard")
    cards = game / "infected.yaml"
    cards.write_text(cards.read_text("utf-8").replace(old, new, 1), "utf-8")
    outcome = run("check", game)
    assert outcome.status == 1
    assert said in outcome.out + outcome.err
