"""A deck that is made of a list, and the form that says how its list is read, in Chromium."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

import printpnp
from tests.editor.test_cards_page import cell, choose
from tests.editor.test_start import png
from tests.editor.test_workbooks import write_zoo
from tests.editor.using import becomes

pytestmark = pytest.mark.slow

GAME = """\
decks:
  beasts:
    cards: zoo.xlsx
    front: {elements: {words: {text: "{{ name }} {{ text }}"}}}
    back: {elements: {words: {text: "{{ text }}"}}}
"""


def errors(tab):
    with tab.served.session.working:  # the editor shares this process's fonts
        findings = printpnp.check(".")
    return [finding for finding in findings if finding.severity == "error"]


def add_a_sheet(tab):
    tab.press("Sheets…")
    tab.page.get_by_role("combobox", name="Sheet", exact=True).select_option("Plants")
    tab.page.get_by_label("Use it as").select_option("A new deck")
    tab.press("Use")


def add_a_list(tab, content=b"Herb,Smell\nFern,Damp\n"):
    choose(tab, "Deck", "Add a deck")
    tab.page.get_by_role("textbox", name="Name", exact=True).fill("Plants")
    file = {"name": "herbs.csv", "mimeType": "text/csv", "buffer": content}
    tab.page.get_by_label("A card list").set_input_files(file)
    tab.press("Add")


def cancel_the_look(tab):
    look = tab.page.get_by_role("dialog", name="The look of “Plants”")
    with tab.page.expect_response("**/make-printable"):
        look.get_by_role("button", name="Cancel").click()


@pytest.mark.parametrize("add", [add_a_sheet, add_a_list])
def test_a_new_deck_prints_even_if_no_look_is_chosen(project, open_editor, add):
    write_zoo()
    Path("game.yaml").write_text(GAME)
    tab = open_editor()
    expect(cell(tab, "Moth")).to_be_visible()
    add(tab)
    cancel_the_look(tab)
    assert "front: plain" in Path("game.yaml").read_text()
    assert errors(tab) == []
    tab.press("Undo")
    becomes(tab, "game.yaml", GAME.encode())


def test_a_look_that_suits_the_new_list_stays(project, open_editor):
    write_zoo()
    Path("game.yaml").write_text(GAME)
    tab = open_editor()
    expect(cell(tab, "Moth")).to_be_visible()
    add_a_list(tab, b"name,text\nFern,Damp\n")
    cancel_the_look(tab)
    assert Path("game.yaml").read_text().count("{{ text }}") == 4


def game(cards):
    return f"decks:\n  d:\n    cards: {cards}  # mine\n".encode()


def give(tab, label, value):
    control = tab.page.get_by_role("dialog").get_by_label(label)
    if control.evaluate("control => control.tagName") == "SELECT":
        control.select_option(value)
    else:
        control.fill(value)
        control.press("Tab")


def test_the_decks_form_says_how_its_list_is_read(project, open_editor):
    Path("a.csv").write_text("name,Moth,Toad\ntext,Flies,Hops\n")
    Path("game.yaml").write_bytes(game("a.csv"))
    tab = open_editor()
    expect(tab.page.get_by_role("gridcell").first).to_be_visible()
    choose(tab, "Deck", "Size, shape and back")
    tab.page.get_by_text("How a.csv is read").click()
    give(tab, "One card a column", "Yes")
    becomes(tab, "game.yaml", game("{file: a.csv, transpose: true}"))
    expect(tab.page.get_by_role("dialog")).to_contain_text("begins with: Moth, Toad")


def test_the_decks_form_has_the_bleed_of_finished_art(project, open_editor):
    project.write("art/moth.png", png("red"))
    Path("game.yaml").write_bytes(game("{art: art}"))
    tab = open_editor()
    expect(tab.page.get_by_role("gridcell").first).to_be_visible()
    choose(tab, "Deck", "Size, shape and back")
    give(tab, "Bleed that the art has", "3")
    becomes(tab, "game.yaml", game("{art: art, bleed: 3}"))


@pytest.mark.parametrize(
    ("cards", "label", "value", "mended"),
    [
        ("{file: a.csv, header: 9}", "Header row", "", "{file: a.csv}"),
        ("{file: a.csv, encoding: utf-8}", "Encoding", "cp1252", "{file: a.csv, encoding: cp1252}"),
        ("{file: a.csv, separator: x}", "Separator", "tab", "{file: a.csv, separator: tab}"),
        ("{file: zoo.xlsx, sheet: Gone}", "Sheet", "Beasts", "{file: zoo.xlsx, sheet: Beasts}"),
        ("b.csv", "Header row", "1", "{file: b.csv, header: 1}"),
    ],
)
def test_a_game_that_cannot_be_read_is_mended_in_the_form(
    project, open_editor, cards, label, value, mended
):
    write_zoo()
    Path("a.csv").write_bytes("name\ttext\nMoth\tCafé\n".encode("cp1252"))
    Path("b.csv").write_text("Moth,1,3\nToad,2,4\n")
    Path("game.yaml").write_bytes(game(cards))
    tab = open_editor()
    tab.press("Change how it is read…")
    give(tab, label, value)
    becomes(tab, "game.yaml", game(mended))
    expect(tab.page.get_by_role("dialog")).to_contain_text("The deck now begins with")
    assert len(printpnp.load(".").decks) == 1


def test_a_reload_asks_for_the_new_decks_look_again(project, open_editor):
    write_zoo()
    Path("game.yaml").write_text(GAME)
    tab = open_editor()
    expect(cell(tab, "Moth")).to_be_visible()
    add_a_list(tab)
    expect(tab.page.get_by_role("dialog", name="The look of “Plants”")).to_be_visible()
    tab.page.wait_for_url("**choosing=Plants*")
    tab.page.reload()
    cancel_the_look(tab)
    assert "front: plain" in Path("game.yaml").read_text()
    assert errors(tab) == []


def test_the_red_bar_names_its_own_button_and_not_the_deck_menu(project, open_editor):
    Path("a.csv").write_bytes("name\nCafé\n".encode("cp1252"))
    Path("game.yaml").write_bytes(game("{file: a.csv, encoding: utf-8}"))
    bar = open_editor().page.locator(".banner")
    expect(bar).to_contain_text("with “Encoding” under “Change how it is read…”.")
    expect(bar.get_by_role("button", name="Change how it is read…")).to_be_visible()


def test_download_fetches_a_linked_list_that_has_no_copy_yet(project, open_editor, site):
    Path("game.yaml").write_bytes(game(f'{{file: a.csv, url: "{site.link}"}}'))
    cards = site.tabs.pop("0")
    tab = open_editor()
    download = tab.page.locator(".banner").get_by_role("button", name="Download")
    download.click()
    expect(tab.page.get_by_text("was not found")).to_be_visible()
    assert not Path("a.csv").exists()

    site.tabs["0"] = cards
    download.click()
    expect(tab.page.locator(".banner")).to_have_count(0)
    assert Path("a.csv").read_bytes() == cards
    tab.go_to("Cards")
    expect(cell(tab, "Toad")).to_be_visible()
