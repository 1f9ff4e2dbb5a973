import re
import shutil

import pytest

import printpnp
from tests.support import ROOT, page_texts, run

pytestmark = pytest.mark.slow

GAME = ROOT / "cards" / "blackout"


def test_the_readme_counts_the_pieces_of_every_deck():
    readme = (GAME / "README.md").read_text("utf-8")
    listed = {
        name: int(count)
        for name, count in re.findall(r"^\| `(\w+)` \| (\d+) \|", readme, re.MULTILINE)
    }
    made = {deck.name: sum(card.count for card in deck.cards) for deck in printpnp.load(GAME).decks}
    assert listed == made
    assert sum(made.values()) == 418
    assert "418 pieces" in readme


@pytest.mark.parametrize("language", ["en", "zh-Hant"])
def test_the_strict_check_passes(language):
    outcome = run("check", "--strict", GAME, "--lang", language, "--format", "json")
    assert [finding for finding in outcome.json["findings"] if finding["severity"] != "note"] == []
    assert outcome.status == 0


def test_no_check_is_turned_off():
    files = [*GAME.glob("*.yaml"), *(ROOT / "templates" / "blackout").rglob("*.yaml")]
    assert len(files) > 30
    assert [file.name for file in files if "ignore:" in file.read_text("utf-8")] == []


def test_the_chinese_kit_builds_on_a4_with_no_warning_and_no_english_left(tmp_path):
    outcome = run("build", GAME, "--lang", "zh-Hant", "--out", tmp_path)
    assert outcome.status == 0
    assert "warning" not in outcome.err
    cards, boards, boxes = (
        page_texts((tmp_path / name).read_bytes())
        for name in ("fronts.pdf", "fronts-board.pdf", "fronts-card.pdf")
    )
    assert all(name in cards[0] for name in ("隊長", "醫生", "機械師", "偵察員"))
    assert all(word in "".join(boards) for word in ("深水埗", "醫院", "醫藥箱"))
    assert len(boxes) == 2
    assert not re.search("Gain|Spend|[A-Z]{4}", "".join(cards + boards + boxes))

    rules = page_texts((tmp_path / "rules.pdf").read_bytes())
    assert len(rules) == 12
    assert "救援小隊" in rules[3] and "落閘藥房" in rules[9] and "快速參考" in rules[11]
    assert not re.search("Gain|Spend| the ", "".join(rules))


def test_the_rulebook_fills_three_sheets_and_ends_with_the_quick_reference(tmp_path):
    assert run("build", GAME, "--out", tmp_path).status == 0
    pages = [" ".join(page.split()) for page in page_texts((tmp_path / "rules.pdf").read_bytes())]
    assert len(pages) == 12
    assert len(page_texts((tmp_path / "rules-booklet.pdf").read_bytes())) == 6
    assert "Set aside 36, 21 or 15" in pages[3] and "empty point of the map" in pages[3]
    assert "search Tsuen Wan with 5" in pages[9] and "Tiger holds 4 cards" in pages[9]
    assert "QUICK REFERENCE" in pages[11]
    assert not re.search(r"\{\{|\[\[|\*\*|:\w+(\(\d+\))?:", " ".join(pages))


def copied(tmp_path):
    for folder in ("cards", "templates"):
        shutil.copytree(ROOT / folder / "blackout", tmp_path / folder / "blackout")
    return tmp_path / "cards" / "blackout"


def test_cards_that_no_longer_suit_the_rulebook_fail_the_check(tmp_path):
    game = copied(tmp_path)
    text = (game / "starting.yaml").read_text("utf-8")
    text = text.replace("name: Doctor", "name: Medic").replace("Gain :coin(2):", "Gain :coin(1):")
    (game / "starting.yaml").write_text(text, "utf-8")
    outcome = run("check", game)
    assert outcome.status == 1
    assert re.search(r'RULES.md:\d+: error: there is no card "Doctor"', outcome.err)
    assert "The example's Mechanic earns what the card says" in outcome.err


def test_a_scout_tile_lost_from_the_csv_breaks_its_district_s_rule(tmp_path):
    table = copied(tmp_path) / "scout.csv"
    table.write_text(re.sub(r"mong-kok-2,.*\n", "", table.read_text("utf-8")), "utf-8")
    outcome = run("check", table.parent, "--deck", "scout_tiles", "--format", "json")
    assert outcome.status == 1
    assert any("Mong Kok" in finding["message"] for finding in outcome.json["findings"])
