"""Whole jobs in the Cards view, in Chromium."""

import io
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread

import pytest
from PIL import Image
from playwright.sync_api import expect
from pypdf import PdfReader

import printpnp

pytestmark = pytest.mark.slow

GAME = """\
decks:
  beasts:   # the first
    cards: beasts.csv
    front:
      elements:
        title: {text: "{{ name }}", box: [5, 5, 53, 10]}
        words: {text: "{{ text }}", box: [5, 60, 53, 20]}
        picture: {if: art, image: "{{ art }}", box: [5, 18, 53, 40]}
"""
BEASTS = b"name;qty;text;art\r\nMoth;2;Flies.;\r\nToad;1;Hops.;\r\n"


@pytest.fixture
def tab(project, open_editor):
    Path("game.yaml").write_text(GAME)
    Path("beasts.csv").write_bytes(BEASTS)
    tab = open_editor()
    expect(cell(tab, "Moth")).to_be_visible()
    return tab


def cell(tab, text):
    return tab.page.get_by_role("gridcell", name=text, exact=True)


def keys(tab, *names):
    """Press keys. A name in a list is typed."""
    for name in names:
        tab.page.keyboard.type(*name) if isinstance(name, list) else tab.page.keyboard.press(name)


def choose(tab, opener, item):
    tab.press(opener)
    tab.page.get_by_role("menuitem", name=item).click()


def beasts(tab):
    tab.saved()
    return Path("beasts.csv").read_bytes()


def test_typing_pasting_and_a_picture_reach_the_pdf(tab):
    keys(
        tab, ["Owl"], "Tab", ["3"], "Tab", ["Hoots;"], "Alt+Enter", ["twice."], "Enter", "ArrowDown"
    )
    pasted = 'Newt\t1\t"Swims\r\n""fast"""\r\nEel\t2\t"Slips" away\r\n'
    tab.page.evaluate("text => navigator.clipboard.writeText(text)", pasted)
    keys(tab, "Control+v")
    expect(cell(tab, "Eel")).to_be_visible()
    picture = io.BytesIO()
    Image.new("RGB", (900, 700), "red").save(picture, "PNG")
    cell(tab, "Toad").click()
    tab.drop(
        tab.page.get_by_role("complementary", name="The card"), {"toad.png": picture.getvalue()}
    )
    expect(cell(tab, "art/toad.png")).to_be_visible()
    assert beasts(tab) == (
        b'name;qty;text;art\r\nOwl;3;"Hoots;\r\ntwice.";\r\nToad;1;Hops.;art/toad.png\r\n'
        b'Newt;1;"Swims\r\n""fast""";\r\nEel;2;"""Slips"" away";\r\n'
    )

    cell(tab, "Owl").click()
    keys(tab, "Shift+ArrowDown", "Shift+ArrowRight", "Shift+ArrowRight", "Control+c")
    copied = tab.page.evaluate("navigator.clipboard.readText()")
    assert copied == 'Owl\t3\t"Hoots;\ntwice."\nToad\t1\tHops.'

    printpnp.build(".", out="built")
    pages = [page for path in Path("built").glob("*.pdf") for page in PdfReader(path).pages]
    text = "".join(page.extract_text() for page in pages)
    assert (text.count("twice."), text.count("away"), text.count("Flies")) == (3, 2, 0)


def test_a_bad_count_is_marked_and_locks_nobody_out(tab):
    keys(tab, "ArrowRight", ["2x"], "Enter")
    expect(tab.page.locator("[role=gridcell].error")).to_have_text("2x")
    keys(tab, ["5"], "ArrowUp", ["4"], "Enter")
    expect(tab.page.locator("[role=gridcell].error")).to_have_count(0)
    assert beasts(tab) == BEASTS.replace(b";2;", b";4;").replace(b";1;", b";5;")
    keys(tab, *["Control+z"] * 3)
    expect(cell(tab, "2")).to_be_visible()
    assert beasts(tab) == BEASTS


def test_rows_columns_languages_and_decks(tab):
    choose(tab, "Row", "Duplicate")
    expect(cell(tab, "Moth 2")).to_be_visible()
    choose(tab, "Column", "Sort Z to A")
    tab.press("Keep this order")
    keys(tab, "Alt+ArrowDown")
    tab.page.get_by_label("Search the cards").fill("moth 2 flies")
    expect(cell(tab, "Toad")).to_have_count(0)
    choose(tab, "Row", "Delete card")
    choose(tab, "Column", "Add a language")
    tab.page.get_by_role("dialog").get_by_label("Language", exact=True).select_option("pl")
    tab.press("Add")
    expect(tab.page.get_by_role("columnheader", name="name Polish")).to_be_visible()
    assert beasts(tab) == b"name;name.pl;qty;text;art\r\nToad;;1;Hops.;\r\nMoth;;2;Flies.;\r\n"

    choose(tab, "Deck", "Add a deck")
    tab.page.get_by_role("dialog").get_by_label("Name", exact=True).fill("Coins")
    tab.page.get_by_label("What is it?").select_option("tokens")
    tab.press("Add")
    expect(cell(tab, "Coin")).to_be_visible()
    choose(tab, "Deck", "Size, shape")
    tab.page.get_by_label("Size", exact=True).fill("30mm")
    keys(tab, "Tab")
    tab.saved()
    assert Path("game.yaml").read_text().startswith(GAME)
    assert printpnp.load(".").decks[1].cut.width == 30


def test_a_finding_leads_to_its_cell_among_a_thousand_rows(project, open_editor):
    rows = [f"Card {number},{'many' if number == 900 else 1}" for number in range(1000)]
    Path("game.yaml").write_text("decks: {d: {cards: a.csv}}")
    Path("a.csv").write_text("name,qty\nMoth,1\n")
    tab = open_editor()
    Path("a.csv").write_text("\n".join(["name,qty", *rows]))
    tab.page.get_by_role("alert").get_by_role("button", name="Show").click()
    expect(tab.page.get_by_label("qty, row 901")).to_be_focused()
    assert tab.page.get_by_role("row").count() < 60
    keys(tab, ["7"], "Enter")
    tab.saved()
    assert printpnp.load(".").decks[0].cards[900].count == 7


def test_a_linked_list_is_pulled_and_not_typed_in(project, open_editor):
    Path("remote").mkdir()
    Path("remote/a.csv").write_text("name\nNewt\n")
    handler = partial(SimpleHTTPRequestHandler, directory="remote")
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        Thread(target=server.serve_forever, daemon=True).start()
        link = f"http://127.0.0.1:{server.server_port}/a.csv"
        Path("game.yaml").write_text(f"decks: {{d: {{cards: {{file: a.csv, url: '{link}'}}}}}}")
        Path("a.csv").write_text("name\nMoth\n")
        tab = open_editor()
        cell(tab, "Moth").click()
        keys(tab, ["x"], "Enter")
        expect(tab.page.locator(".toast")).to_contain_text("copy of a linked list")
        assert Path("a.csv").read_text() == "name\nMoth\n"
        tab.press("Pull")
        expect(cell(tab, "Newt")).to_be_visible()
        server.shutdown()
