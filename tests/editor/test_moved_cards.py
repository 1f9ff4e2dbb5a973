"""A dialog's edit stays with its card when another program moves that card, in Chromium."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.editor.layout_page import View, two_halves
from tests.editor.test_cards_page import cell
from tests.editor.using import becomes, save_elsewhere

pytestmark = pytest.mark.slow


def test_a_crop_stays_with_its_card(project, open_editor):
    project.write("flag.png", two_halves())
    project.write("a.csv", b"name,art\nMoth,flag.png\n")
    front = {"elements": {"art": {"image": "{{ art }}", "fit": "cover"}}}
    project.game({"decks": {"d": {"cards": "a.csv", "front": front}}})
    view = View(open_editor(place="view=layout"))
    view.layer("art").click()
    view.press("Crop…")
    view.page.get_by_role("slider", name="Zoom").fill("2")
    save_elsewhere("a.csv", "name,art\nNewt,flag.png\nMoth,flag.png\n")
    expect(view.page.locator("option", has_text="Newt").first).to_be_attached()
    view.press("Crop")
    view.press("Save mine over it")
    rows = [line.split(",") for line in view.writes("art_zoom", "a.csv").splitlines()]
    assert [(row[0], row[-1]) for row in rows[1:]] == [("Newt", ""), ("Moth", "2")]


def test_a_shared_value_is_that_of_the_card_it_was_typed_for(project, open_editor):
    cards = "- &a {name: Moth, cost: 1}\n- {<<: *a, name: Gnat}\n"
    Path("a.yaml").write_text(cards)
    project.game({"decks": {"d": {"cards": "a.yaml"}}})
    tab = open_editor()
    cell(tab, "Gnat").click()
    tab.page.keyboard.press("ArrowRight")
    tab.press("Change it for all")
    tab.page.get_by_role("textbox", name="Value").fill("9")
    moved = "- &b {name: Newt, cost: 5}\n- {<<: *b, name: Eel}\n" + cards
    save_elsewhere("a.yaml", moved)
    expect(tab.page.locator("[role=gridcell]", has_text="Eel")).to_be_attached()
    tab.press("Change")
    tab.press("Save mine over it")
    becomes(tab, "a.yaml", moved.replace("cost: 1", "cost: 9").encode())
