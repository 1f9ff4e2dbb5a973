"""The page keeps the reader's place, in a real browser."""

import pytest
from playwright.sync_api import expect

import printpnp
from tests.proofs.games import CARDS, meadow

pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("rough_page")]

HERD = "name,color,text\n" + "".join(f"Elk {n},#3c6ebe,Grazes {n}.\n" for n in range(48))


@pytest.fixture
def index(project):
    meadow(project, cards=HERD)
    return printpnp.proof(".").files[1]


def scroll_to(tab, name):
    """Puts a card just under the toolbar, and gives its height on the screen."""
    tab.tile(name).evaluate("tile => scrollBy(0, tile.getBoundingClientRect().top - 160)")
    return pytest.approx(top_of(tab, name), abs=2)


def top_of(tab, name):
    return tab.tile(name).bounding_box()["y"]


def test_the_toolbar_leaves_the_gallery_where_it_is(index, visit):
    tab = visit(index)
    top = scroll_to(tab, "Elk 24")
    keys = tab.page.keyboard
    for key in ("p", "p", "+", "+", "+", "-", "-", "-", "-", "g", "b", "/", "Tab", "Tab", "Tab"):
        keys.press(key)
        assert top_of(tab, "Elk 24") == top, key


def test_back_forward_and_reload_keep_the_card_the_search_and_the_scrolling(index, visit):
    tab = visit(index)
    name = tab.page.locator("#detail-name")
    tab.page.get_by_role("searchbox").fill("elk")
    tab.press("Guides")
    top = scroll_to(tab, "Elk 24")
    tab.face("Elk 24").click()
    tab.page.reload()
    expect(name).to_be_visible()
    tab.page.goto("about:blank")
    tab.page.go_back()
    expect(name).to_have_text("Elk 24")
    tab.page.go_back()
    expect(name).to_be_hidden()
    expect(tab.page.get_by_role("searchbox")).to_have_value("elk")
    expect(tab.names).to_have_count(48)
    expect(tab.page.locator(".guide-legend")).to_be_visible()
    assert top_of(tab, "Elk 24") == top
    tab.page.go_forward()
    expect(name).to_be_visible()

    tab.page.keyboard.press("Escape")
    tab.page.wait_for_url(lambda url: "card=" not in url)  # a dialog tells of its closing later
    tab.go_to("Light table")
    tab.page.keyboard.press("ArrowRight")
    tab.page.reload()
    expect(tab.page.locator("#sheet-title")).to_contain_text("Sheet 2 of")


def test_the_next_card_starts_at_its_top(index, visit):
    tab = visit(index, 360, 500)
    tab.face("Elk 0").click()
    detail = tab.page.locator("#detail")
    assert detail.evaluate("detail => (detail.scrollTop = 150, detail.scrollTop)") == 150
    tab.press("Next card")
    expect(tab.page.locator("#detail-name")).to_have_text("Elk 1")
    assert detail.evaluate("detail => detail.scrollTop") == 0


def test_a_renamed_card_stays_open_and_a_deleted_one_closes(project, serve, visit):
    meadow(project)
    served = serve()
    tab = visit(served.address)
    tab.face("Frog").click()
    served.save("beasts.csv", CARDS.replace("Frog", "Newt,#3c9650,Swims.,1\n    Toad"))
    expect(tab.page.locator("#detail-name")).to_have_text("Toad")
    expect(tab.page.locator("#detail")).to_be_visible()
    served.save("beasts.csv", CARDS.replace("    Frog,#3c9650,Jumps over a pond.,1\n", ""))
    expect(tab.page.locator("#detail")).to_be_hidden()
