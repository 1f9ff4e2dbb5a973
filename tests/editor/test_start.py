"""Starting a game in the editor: from a look, a list, pictures, a PDF or a link."""

import io
from pathlib import Path

import pytest
from PIL import Image
from playwright.sync_api import expect

import printpnp
from printpnp.editor.looks import LOOKS, look_named
from printpnp.editor.opening import open_session
from printpnp.geometry.units import CARD_SIZES
from tests.editor.test_art_view import write_game, write_scan
from tests.support import page_texts

pytestmark = pytest.mark.slow

LIST = b"name,cost,text\nMoth,1,Flies by night\nToad,2,Sits still\n"


def png(color, size=(744, 1039)):
    buffer = io.BytesIO()
    Image.new("RGB", size, color).save(buffer, "PNG")
    return buffer.getvalue()


def cards_in(folder="."):
    return [(card.name, card.count) for card in printpnp.load(folder).decks[0].cards]


def printed(project, game="."):
    outcome = project.run("build", game, "--out", "sheets")
    assert outcome.status == 0, outcome.err
    return " ".join(text for pdf in project.folder.glob("sheets/*.pdf") for text in page_texts(pdf))


@pytest.mark.parametrize("look", LOOKS, ids=lambda look: look.name)
def test_a_look_passes_a_strict_check_at_each_size_that_it_says_it_fits(project, look):
    for size in CARD_SIZES:
        for name, content in look.files('Rock: "paper" #1', size).items():
            project.write(f"{size}/{name}", content)
        game = printpnp.load(size)
        faults = [str(each) for each in printpnp.check(game) if each.severity != "note"]
        _, fits = look.at(size)
        assert fits == (faults == []), (size, faults)
        assert fits or size in ("mini-us", "mini-euro", "square")
        assert game.name == 'Rock: "paper" #1'
        cut = game.decks[0].cut
        assert (cut.width, cut.height) == ((25, 25) if look.name == "token" else CARD_SIZES[size])


def test_a_look_and_a_size_make_a_game_that_prints_and_can_be_undone(open_editor, project):
    tab = open_editor("dragon-market")
    expect(tab.page.locator(".look img")).to_have_count(len(LOOKS))
    assert not (project.folder / "dragon-market").exists()
    expect(tab.page.get_by_label("Name", exact=True)).to_have_value("Dragon market")

    tab.page.get_by_label("Own size").fill("wide")
    expect(tab.page.get_by_text('"wide" is not a size')).to_be_visible()
    tab.page.get_by_text("Tarot").click()
    tab.page.get_by_text("Big words").click()
    tab.press("Start the game")
    tab.drawn()
    assert printpnp.load("dragon-market").decks[0].cut.height == 120
    assert "biscuit" in printed(project, "dragon-market")

    tab.press("Undo")
    expect(tab.page.get_by_role("heading", name="Start a new game")).to_be_visible()
    assert list(project.folder.glob("dragon-market/*")) == []


def test_a_dropped_list_finds_the_pictures_that_came_with_it(open_editor, project):
    tab = open_editor()
    rows = b"name,image\nMoth,moth.png\nToad,toad.png\n"
    files = {"bugs.csv": rows, "moth.png": png("red"), "toad.png": png("green")}
    tab.drop(tab.page.locator(".drop-zone"), files)
    tab.press("Keep the plain layout")
    expect(tab.drawn()).to_have_attribute("alt", "Moth, front")
    assert (project.folder / "bugs.csv").read_bytes() == rows
    red, green, _ = project.face(dpi=50).at(31, 40)
    assert red > 200 > 60 > green


@pytest.mark.parametrize("use", ["Finished cards", "Illustrations"])
def test_dropped_pictures_are_cards_or_art_as_the_user_says(open_editor, project, use):
    tab = open_editor()
    tab.drop(tab.page.locator("h2").first, {"Fox x3.png": png("red"), "Owl.png": png("blue")})
    tab.page.get_by_role("dialog").get_by_role("button", name=use).click()
    tab.drawn()
    assert cards_in() == [("Fox", 3), ("Owl", 1)]
    paper = project.face(dpi=50, faulty=True)  # a note tells of its bleed
    assert paper.at(31, 28)[0] > 200 > paper.at(31, 28)[1]
    assert ("Fox" in paper.text) == (use == "Illustrations")


def test_a_dropped_folder_keeps_its_fronts_and_backs_apart(open_editor, project):
    project.write("scans/fronts/Ace.png", png("red"))
    project.write("scans/backs/Ace.png", png("blue"))
    project.write("scans/.DS_Store", b"")
    tab = open_editor("new")
    devtools = tab.page.context.new_cdp_session(tab.page)
    data = {"items": [], "files": [str(project.folder / "scans")], "dragOperationsMask": 1}
    for kind in ("dragEnter", "dragOver", "drop"):
        devtools.send("Input.dispatchDragEvent", {"type": kind, "x": 1100, "y": 200, "data": data})
    tab.page.get_by_role("dialog").get_by_role("button", name="Finished cards").click()
    tab.drawn()
    (card,) = printpnp.load("new").decks[0].cards
    assert card.fields["back"].endswith("backs/Ace.png")
    assert (project.folder / "new/art/fronts/Ace.png").read_bytes() == png("red")


def test_a_dropped_scan_of_several_cards_leads_to_art(open_editor, project):
    write_scan("scans/one.jpg", 40, 0)
    tab = open_editor("new")
    tab.drop(tab.page.locator(".drop-zone"), {"one.jpg": Path("scans/one.jpg").read_bytes()})
    tab.page.get_by_role("dialog").get_by_role("button", name="Finished cards").click()
    expect(tab.page.get_by_role("button", name="Cut it into cards")).to_be_visible()


def test_a_dropped_pdf_is_cut_into_its_cards(open_editor, project):
    for name, content in look_named("item").files("Old", "standard").items():
        project.write(f"old/{name}", content)
    assert project.run("build", "old", "--method", "fronts", "--out", "old").status == 0
    (pdf,) = project.folder.glob("old/*fronts.pdf")
    tab = open_editor("new")
    tab.drop(tab.page.locator(".drop-zone"), {"sheets.pdf": pdf.read_bytes()})
    expect(tab.page.get_by_role("link", name="Art")).to_have_attribute("aria-current", "page")
    assert sum(count for _, count in cards_in("new")) == 6


def test_a_pdf_whose_grid_is_not_sure_is_settled_by_hand(open_editor, project):
    write_game(["cards"], outlines=False)
    tab = open_editor("new")
    tab.drop(tab.page.locator(".drop-zone"), {"a.pdf": (project.folder / "sheet.pdf").read_bytes()})
    tab.press("Use this grid")
    expect(tab.page.get_by_role("button", name="Looks right: go to Print")).to_be_visible()
    assert len(cards_in("new")) > 1


def test_a_sheets_link_is_fetched_and_a_bad_one_writes_nothing(open_editor, project, site):
    tab = open_editor()
    link = tab.page.get_by_label("Or paste a sheet's link")
    link.fill(site.link.replace("gid=0", "gid=7"))
    tab.press("Fetch")
    expect(tab.page.locator(".remark.error")).to_be_visible()
    assert list(project.folder.iterdir()) == []

    link.fill(site.link)
    tab.press("Fetch")
    tab.press("Keep the plain layout")
    assert cards_in() == [("Moth", 1), ("Toad", 1)]
    tab.go_to("Files")
    tab.page.get_by_title("cards.csv", exact=True).click()
    expect(tab.page.get_by_text("the next pull replaces")).to_be_visible()
    expect(tab.page.get_by_role("textbox", name="cards.csv")).not_to_be_editable()


def test_a_list_with_no_header_asks_for_one_and_loses_no_card(open_editor):
    tab = open_editor()
    tab.drop(tab.page.locator(".drop-zone"), {"bugs.csv": b"Moth,1,3\nToad,2,4\n"})
    table = tab.page.get_by_role("table", name="The first rows")
    expect(table.locator("td")).to_have_text(["Moth", "1", "3", "Toad", "2", "4"])
    tab.page.get_by_label("Names for the columns").fill("name, cost, count")
    expect(table.locator("th")).to_have_text(["name", "cost", "count"])
    tab.press("Go on")
    tab.drawn()
    assert cards_in() == [("Moth", 3), ("Toad", 4)]


def test_a_bare_list_is_offered_and_stays_as_it_is(open_editor, project):
    project.write("bugs/a.csv", "name\nAnt\n")
    path = project.write("bugs/night.csv", LIST)
    tab = open_editor("bugs/night.csv")
    expect(tab.page.locator(".source").first).to_contain_text("night.csv")
    tab.page.locator(".source").first.click()
    tab.drawn()
    assert path.read_bytes() == LIST
    assert "Flies by night" in printed(project, "bugs")


def test_a_folder_of_finished_art_becomes_a_game_in_place(serve, project):
    project.write("deck/Ace.png", png("red"))
    project.write("deck/back.png", png("blue"))
    served = serve("deck")
    assert served.ask("start/present")["sources"] == [{"name": ".", "kind": "pictures", "count": 2}]
    served.edit("start/from-source", source=".")
    assert cards_in("deck") == [("Ace", 1)]
    assert {finding.code for finding in printpnp.check("deck")} == {"made-bleed"}


def test_starting_overwrites_nothing(serve, project):
    path = project.write("cards.csv", LIST)
    refusal = serve().post("start/from-look", {"look": "blank", "size": "poker", "name": "A"})
    assert refusal.json()["message"] == "this folder already has cards.csv"
    assert list(project.folder.iterdir()) == [path]
    assert path.read_bytes() == LIST


def test_a_game_file_of_any_name_opens_and_a_missing_list_is_refused(project):
    path = project.write("promo.yaml", {"decks": {"a": {"cards": [{"name": "A"}]}}})
    assert open_session(path).target == path
    assert open_session(project.write("list.yaml", [{"name": "A"}])).target is None
    outcome = project.run("edit", "lost.csv", "--no-browser")
    assert outcome.status == 2
    assert '"lost.csv" is missing' in outcome.err


def test_a_pasted_link_gets_a_look_and_is_read_only(open_editor, project, site):
    tab = open_editor()
    page = tab.page
    page.get_by_text("Item", exact=True).click()
    page.evaluate("link => navigator.clipboard.writeText(link)", site.link)
    page.keyboard.press("Control+v")
    expect(page.get_by_label("Or paste a sheet's link")).to_be_focused()
    page.keyboard.press("Enter")
    expect(page.get_by_alt_text("Moth, in the look Item")).to_be_visible()
    tab.press("Use this look")
    expect(page.get_by_role("dialog")).to_have_count(0)
    assert "item" in (project.folder / "game.yaml").read_text("utf-8")
    expect(page.locator(".notice")).to_contain_text("copy of a linked list")
    expect(page.get_by_role("link", name="Open the link")).to_have_attribute("href", site.link)
    expect(page.get_by_role("button", name="Add card")).to_be_disabled()


def test_a_linked_sheet_with_no_header_shows_its_rows(open_editor, site):
    site.tabs["0"] = b"Moth,1,3\nToad,2,4\n"
    tab = open_editor()
    tab.page.get_by_label("Or paste a sheet's link").fill(site.link)
    tab.press("Fetch")
    table = tab.page.get_by_role("table", name="The first rows")
    expect(table.locator("td")).to_have_text(["Moth", "1", "3", "Toad", "2", "4"])
    tab.page.get_by_label("Names for the columns").fill("name, cost, count")
    tab.press("Go on")
    tab.drawn()
    assert cards_in() == [("Moth", 3), ("Toad", 4)]


def test_a_list_that_is_no_text_gets_no_hint_of_a_menu_that_is_not_there(open_editor):
    tab = open_editor()
    tab.drop(tab.page.locator(".drop-zone"), {"bugs.csv": b"\xef\xbb\xbfname\nCaf\xe9\n"})
    expect(tab.page.locator(".remark.error .hint")).to_have_text("Save the file as UTF-8")
