"""A workbook's sheets, and a copy of one that can be typed in."""

from pathlib import Path

import openpyxl
import pytest
from playwright.sync_api import expect

from tests.editor.layouts import contents
from tests.editor.using import becomes

pytestmark = pytest.mark.slow

GAME = """\
decks:
  beasts:
    cards: zoo.xlsx  # from the vet
  cheap:
    cards: {file: zoo.xlsx, sheet: Beasts, where: cost < 2}
  plants:
    cards: {file: zoo.xlsx, sheet: Plants}
"""
COPY = '\ufeffname,cost,text\nMoth,1,"Flies, é\nand glows"\nToad,3,\n'


def write_zoo(cost=3):
    book = openpyxl.Workbook()
    book.active.title = "Beasts"
    for row in (["name", "cost", "text"], ["Moth", 1, "Flies, é\nand glows"], ["Toad", cost]):
        book.active.append(row)
    plants = book.create_sheet("Plants")
    for row in (["name", "cost"], ["Fern", 2]):
        plants.append(row)
    book.save("zoo.xlsx")


def names(served, deck):
    return [card.name for card in served.session.reading().deck(deck).cards]


def test_each_deck_that_reads_the_sheet_takes_the_copy(serve):
    write_zoo()
    Path("game.yaml").write_text(GAME)
    before = contents()
    served = serve()
    assert served.edit("cards/copy-workbook", deck="beasts", file="zoo.xlsx") == "zoo.csv"
    game = GAME.replace("zoo.xlsx  #", "zoo.csv  #").replace("zoo.xlsx, sheet: Beasts", "zoo.csv")
    assert Path("game.yaml").read_text() == game
    assert Path("zoo.csv").read_bytes() == COPY.encode()
    assert [names(served, deck) for deck in ("cheap", "plants")] == [["Moth"], ["Fern"]]
    served.step("undo")
    assert contents() == before


def test_a_formula_with_no_value_is_not_copied(serve):
    write_zoo("=1+2")
    Path("game.yaml").write_text(GAME)
    before = contents()
    answer = serve().post("cards/copy-workbook", {"deck": "beasts", "file": "zoo.xlsx"})
    assert "no saved value" in answer.text
    assert contents() == before


def test_another_sheet_is_read_or_becomes_a_deck(serve):
    write_zoo()
    Path("game.yaml").write_text("decks:\n  d:\n    cards: zoo.xlsx\n")
    served = serve()
    which = {"deck": "d", "file": "zoo.xlsx"}
    assert served.ask("cards/sheets", **which) == {"read": "Beasts", "others": ["Plants"]}
    assert served.edit("cards/add-sheet", sheet="Plants", **which) == "Plants"
    assert (names(served, "d"), names(served, "Plants")) == (["Moth", "Toad"], ["Fern"])
    assert "sheet" not in [finding.code for finding in served.session.reading().game.findings]
    served.edit("cards/choose-sheet", sheet="Plants", **which)
    assert names(served, "d") == ["Fern"]


def test_a_workbooks_cards_can_be_typed_in_once_they_are_copied(project, open_editor):
    write_zoo()
    Path("game.yaml").write_text(GAME)
    tab = open_editor()
    tab.press("Edit a copy here…")
    tab.press("Make the copy")
    expect(tab.page.get_by_role("button", name="Add card")).to_be_enabled()
    tab.page.get_by_role("gridcell", name="Toad", exact=True).click()
    tab.page.keyboard.type("Frog\n")
    becomes(tab, "zoo.csv", COPY.replace("Toad", "Frog").encode())
