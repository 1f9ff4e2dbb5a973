"""Whole jobs in the Cards view, in Chromium."""

import io
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread

import openpyxl
import pytest
from PIL import Image
from playwright.sync_api import expect
from pypdf import PdfReader

import printpnp
from tests.editor.test_art_view import write_game
from tests.editor.test_start import png
from tests.editor.using import becomes, save_elsewhere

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
    assert (
        beasts(tab)
        == b"name;name.pl;qty;text;text.pl;art\r\nToad;;1;Hops.;;\r\nMoth;;2;Flies.;;\r\n"
    )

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


def until(tab, content):
    """Wait for the list to hold this."""
    tab.served.news(lambda news: Path("beasts.csv").read_bytes() == content)


def test_a_dropped_picture_has_a_thumbnail_and_is_one_step(tab):
    cell(tab, "Toad").click()
    tab.drop(tab.page.get_by_role("complementary", name="The card"), {"toad.png": png("red")})
    thumbnail = cell(tab, "art/toad.png").locator("img")
    expect(thumbnail).to_be_visible()
    shot = Image.open(io.BytesIO(thumbnail.screenshot())).convert("RGB")
    red, green, _ = shot.getpixel((shot.width // 2, shot.height // 2))
    assert red > 200 > 60 > green
    tab.press("Undo")
    until(tab, BEASTS)
    tab.served.news(lambda news: news["undo"] is None)
    assert not Path("art").exists()


def test_a_card_that_is_cut_from_a_pdf_is_put_in_words(project, open_editor):
    write_game(["cards"])
    tab = open_editor(place="view=cards")
    expect(cell(tab, "sheet.pdf, card 2").locator("img")).to_be_visible()
    expect(tab.page.get_by_role("grid")).not_to_contain_text("@cut")
    expect(tab.page.get_by_role("button", name="Look", exact=True)).to_be_disabled()


def test_rows_are_dragged_by_their_numbers(tab):
    number = tab.page.get_by_role("rowheader").first
    number.hover()
    tab.page.mouse.down()
    box = cell(tab, "Toad").bounding_box()
    tab.page.mouse.up()
    tab.page.mouse.down()
    tab.page.mouse.move(box["x"] - 20, box["y"] + box["height"] / 2, steps=4)
    expect(tab.page.locator(".drop-line")).to_be_attached()
    tab.page.mouse.up()
    until(tab, b"name;qty;text;art\r\nToad;1;Hops.;\r\nMoth;2;Flies.;\r\n")


def test_a_workbook_says_where_it_is_edited_and_its_names_stay_in_sight(project, open_editor):
    book = openpyxl.Workbook()
    book.active.append(["Card Name", *(f"A long heading {number}" for number in range(12))])
    book.active.append(["Moth", *range(12)])
    book.save("a.xlsx")
    before = Path("a.xlsx").read_bytes()
    Path("game.yaml").write_text("decks: {d: {cards: a.xlsx}}")
    tab = open_editor()
    expect(tab.page.locator(".notice")).to_contain_text(str(Path("a.xlsx").absolute()))
    cell(tab, "Moth").click()
    for key in ("x", "Delete", "Control+Enter", "Control+Delete"):
        keys(tab, key)
        expect(tab.page.locator(".toast")).to_contain_text("is a workbook")
    tab.press("Column")
    expect(tab.page.get_by_role("menuitem", name="Rename")).to_be_disabled()
    keys(tab, "Escape")
    cell(tab, "Moth").click()
    keys(tab, "End")
    expect(tab.page.get_by_role("rowheader").get_by_text("Moth")).to_be_in_viewport()
    assert Path("a.xlsx").read_bytes() == before

    book.active["A2"] = "Toad"
    book.save("a.xlsx")
    expect(cell(tab, "Toad")).to_be_attached()


def tab_to(tab, name, key="Tab"):
    """Press a key until the button of this name has the focus."""
    wanted = tab.page.get_by_role("button", name=name, exact=True)
    for _ in range(40):
        if wanted.evaluate("button => button === document.activeElement"):
            return
        keys(tab, key)
    raise AssertionError(f"{key} never reaches {name}")


def test_the_whole_view_works_by_keyboard(tab):
    page = tab.page
    Path("rules.yaml").write_text("rules: [{name: a, deck: beasts, unique: text}]")
    tab.served.news(lambda news: "rules.yaml" in news["files"])
    expect(page.get_by_label("name, row 1")).to_be_focused()
    keys(tab, "ArrowRight", "ArrowRight", "Escape")
    tab_to(tab, "Column", "Shift+Tab")
    keys(tab, "Enter", *["ArrowDown"] * 4, "Enter")
    expect(page.get_by_role("dialog", name="Rename “text”")).to_be_visible()
    keys(tab, ["effect"], "Enter")
    expect(page.get_by_label("effect, row 1")).to_be_focused()
    assert "unique: effect" in Path("rules.yaml").read_text()

    keys(tab, "Control+Space", "Shift+F10", "ArrowDown", "Enter")  # Z to A
    keys(tab, "Escape")
    tab_to(tab, "Keep this order")
    keys(tab, "Enter")
    expect(page.get_by_label("effect, row 1")).to_be_focused()
    keys(tab, "Shift+F10", "ArrowDown", "ArrowDown", "Enter")  # duplicate
    until(tab, b"name;qty;effect;art\r\nToad;1;Hops.;\r\nToad 2;1;Hops.;\r\nMoth;2;Flies.;\r\n")

    keys(tab, "Control+f", ["moth"], "Enter", "Escape")
    expect(cell(tab, "Toad")).to_have_count(0)
    tab_to(tab, "Look", "Shift+Tab")
    keys(tab, "Enter")
    expect(page.get_by_role("radio", name="Your layout")).to_be_focused()
    keys(tab, "ArrowRight", "ArrowRight")
    expect(page.get_by_label("Text", exact=True)).to_have_value("effect")
    tab_to(tab, "Use this look")
    keys(tab, "Enter")
    expect(page.get_by_role("dialog")).to_have_count(0)
    assert "extends: trading" in Path("game.yaml").read_text()


def test_a_button_under_the_table_keeps_the_focus_when_the_list_changes(tab):
    cell(tab, "Moth").click()
    tab.press("Column")
    tab.page.get_by_role("menuitem", name="Sort Z to A").click()
    keep = tab.page.get_by_role("button", name="Keep this order")
    keep.focus()
    Path("beasts.csv").write_bytes(BEASTS + b"Newt;1;Swims.;\r\n")
    expect(cell(tab, "Newt")).to_be_visible()
    expect(keep).to_be_focused()
    keys(tab, "Enter")
    until(tab, b"name;qty;text;art\r\nToad;1;Hops.;\r\nNewt;1;Swims.;\r\nMoth;2;Flies.;\r\n")
    expect(tab.page.get_by_label("name, row 1")).to_be_focused()


def type_while_the_list_becomes(tab, text):
    """Type in Toad's row, and end once the page has read what another program saved."""
    cell(tab, "Hops.").click()
    keys(tab, ["Leaps."])
    with tab.page.expect_response(lambda got: "cards/table" in got.url and "Newt" in got.text()):
        save_elsewhere("beasts.csv", text)
    keys(tab, "Enter")
    tab.press("Save mine over it")


def test_typing_stays_with_its_card_when_another_program_adds_a_row(tab):
    moved = BEASTS.replace(b"Toad", b"Newt;1;Swims.;\r\nToad")
    type_while_the_list_becomes(tab, moved.decode())
    becomes(tab, "beasts.csv", moved.replace(b"Hops.", b"Leaps."))
    expect(cell(tab, "Newt")).to_be_visible()


def test_typing_is_kept_when_another_program_takes_its_card_away(tab):
    other = "name;qty;text;art\nNewt;1;Swims.;\nMoth;2;Flies.;\n"
    type_while_the_list_becomes(tab, other)
    expect(tab.page.get_by_text("is no longer in that row")).to_be_visible()
    assert "Leaps." in tab.page.evaluate("Object.values(localStorage).join()")
    assert Path("beasts.csv").read_text() == other


def test_a_column_is_made_wider_and_narrower_by_keyboard(tab):
    width = cell(tab, "Moth").bounding_box()["width"]
    cell(tab, "Moth").click()
    keys(tab, "Alt+Shift+ArrowRight", "Alt+Shift+ArrowRight")
    expect(cell(tab, "Moth")).to_have_css("width", f"{width + 80:g}px")
    choose(tab, "Column", "Narrower")
    expect(cell(tab, "Moth")).to_have_css("width", f"{width + 40:g}px")
    tab.page.reload()
    expect(cell(tab, "Moth")).to_have_css("width", f"{width + 40:g}px")
    assert tab.served.news()["undo"] is None  # no file has changed


def test_words_are_replaced_down_a_column_as_one_step(tab):
    cell(tab, "Flies.").click()
    choose(tab, "Column", "Find and replace")
    tab.page.get_by_label("Find", exact=True).fill("s.")
    expect(tab.page.get_by_role("dialog")).to_contain_text("It is in 2 of the 2 cards.")
    tab.page.get_by_label("Replace with").fill("s for $&!")
    tab.press("Replace all")
    becomes(tab, "beasts.csv", BEASTS.replace(b"s.", b"s for $&!"))
    tab.press("Undo")
    becomes(tab, "beasts.csv", BEASTS)
