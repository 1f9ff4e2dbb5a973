"""The tutorial's way from an empty folder to sheets, with no file typed."""

import io

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.support import page_texts


@pytest.mark.slow
def test_a_newcomer_prints_a_card_of_their_own(open_editor, project):
    tab = open_editor("first-game")
    page = tab.page
    tab.press("Start the game")

    page.get_by_role("gridcell", name="Lantern Pike").click()
    for words in ("Mudlark", "4"):
        page.keyboard.type(words)
        page.keyboard.press("Tab")
    expect(page.get_by_alt_text("Mudlark, front").first).to_be_visible()
    art = io.BytesIO()
    Image.new("RGB", (1200, 1200), "red").save(art, "PNG")
    tab.drop(page.locator(".card-picture").first, {"mudlark.png": art.getvalue()})
    cards = project.folder / "first-game/cards.csv"
    tab.served.news(lambda _: "art/mudlark.png" in cards.read_text("utf-8"))

    tab.go_to("Print")
    expect(page.get_by_role("heading", name="6 pieces on")).to_be_visible()
    tab.press("Make the PDFs")
    expect(page.get_by_role("link", name="fronts.pdf")).to_be_visible()
    (sheet,) = page_texts(project.folder / "output/first-game/fronts.pdf")
    assert sheet.count("Mudlark") == 4
    assert (project.folder / "first-game/art/mudlark.png").read_bytes() == art.getvalue()
