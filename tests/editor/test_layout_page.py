"""Whole jobs in the Layout view, in Chromium, held to the files and to the built PDFs."""

import json
import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect

from printpnp.files.finding import DATA
from tests.editor.layout_page import CARD, View, built, two_halves
from tests.editor.layouts import contents, copy_examples
from tests.editor.using import save_elsewhere
from tests.support import Paper, page_texts

pytestmark = pytest.mark.slow


@pytest.fixture
def starter(project, open_editor):
    shutil.copytree(DATA / "starter", ".", dirs_exist_ok=True)
    return View(open_editor(place="view=layout"))


def test_moving_resizing_and_turning_change_only_those_values(starter):
    before = contents()
    text = CARD.read_text()
    asked = []
    starter.page.on("request", lambda request: "api/layout" in request.url and asked.append(1))
    starter.drag((30, 30), (30.3, 27), drop=False)  # it snaps back to the card's middle
    expect(starter.page.locator(".sheet .guide").first).to_be_attached()
    assert not asked
    starter.page.mouse.up()
    starter.leaves(text.replace("[16.5, 16, 30, 30]", "[16.5, 13, 30, 30]"))

    starter.drag((46.5, 43), (40.5, 37))
    starter.settle()
    # In one step, as the handles are drawn anew whenever there is news.
    handle = starter.page.evaluate(
        "document.querySelector('[data-handle=turn]').getBoundingClientRect().toJSON()"
    )
    starter.page.mouse.move(handle["x"] + 5, handle["y"] + 5)
    starter.page.mouse.down()
    starter.page.mouse.move(*starter.point(55, 25.5), steps=3)
    starter.page.mouse.up()
    starter.writes("    box: [16.5, 13, 24, 24]\n")
    starter.writes("    rotate: 90\n")
    starter.drag((40.5, 25), (44.5, 25))  # its top is now at the right
    starter.writes("    box: [18.5, 11, 24, 28]\n")

    starter.drag((30, 25), (10, 60), drop=False)
    starter.keys("Escape")
    starter.page.mouse.up()
    for _ in range(4):
        starter.keys("Control+z")
    starter.wait_for(contents, lambda files: files == before)


def test_a_card_is_laid_out_by_keyboard(starter):
    starter.page.get_by_role("application").focus()
    starter.keys("PageDown", "PageDown")
    expect(starter.layer("rules")).to_have_attribute("aria-selected", "true")
    starter.keys("ArrowDown", "ArrowDown", "Shift+ArrowLeft", "Alt+ArrowRight")
    starter.writes("box: {left: 1.1, right: 10.9, top: 55, bottom: 12}")
    starter.keys("Control+d")
    starter.keys("F2")
    starter.page.keyboard.type("echo")
    starter.keys("Enter")
    expect(starter.layer("echo")).to_be_focused()
    starter.keys("Control+ArrowUp")
    starter.keys(" ")
    assert starter.writes("if: false").split("\n  echo:\n")[1].endswith("    if: false\n")
    starter.keys("Delete")
    starter.wait_for(CARD.read_text, lambda text: "echo" not in text)
    unnamed = """[...document.querySelectorAll(".layout-view :is(input, select, textarea, button)")]
        .filter((each) => !(each.ariaLabel || each.labels.length || each.textContent)).length"""
    starter.click(20, 8)
    assert starter.page.evaluate(unnamed) == 0
    assert starter.page.evaluate("document.documentElement.scrollWidth") == 1280


def test_new_elements_are_bound_styled_and_printed(starter, project):
    page = starter.page
    starter.choose("Add shape", "Star")
    expect(starter.layer("star")).to_have_attribute("aria-selected", "true")
    starter.type("Fill", "#ff00ff")
    starter.type("Width", "10")
    starter.press("Align left edges")
    starter.writes("[0, 34.5, 10, 19]")
    starter.choose("Add text", "The same words")
    expect(starter.field("Text")).to_be_focused()
    starter.writes("fill: white 90%")  # it lies over a pale picture on a dark band
    page.keyboard.type("Suit: ")
    starter.choose("Insert a column", "The column suit")
    starter.press("Choose Colour")
    starter.press("gold")
    starter.press("Choose Font")
    page.get_by_role("searchbox").fill("serif 4")
    starter.press("Source Serif 4")
    starter.writes("font: Source Serif 4")
    starter.layer("text").drag_to(starter.layer("star"), target_position={"x": 40, "y": 26})
    expect(page.get_by_role("treeitem").first).to_have_text("star")
    starter.settle()
    assert CARD.read_text().splitlines()[-1] == (
        '  star: {shape: star, box: [0, 34.5, 10, 19], fill: "#ff00ff"}'
    )
    added = CARD.read_text().split("\n  text:\n")[1]
    assert "    color: gold\n" in added
    assert "    font: Source Serif 4\n" in added

    page.mouse.dblclick(*starter.point(20, 8))
    expect(starter.field("On this card")).to_be_focused()
    expect(page.locator(".strip .card-picture").first).not_to_have_attribute("aria-busy", "true")
    small = page.locator(".strip img").first.get_attribute("src")
    page.keyboard.type("Tame Mint")
    starter.writes("- name: Tame Mint\n", "cards.yaml")
    expect(page.locator(".strip img").first).not_to_have_attribute("src", small)

    pdf = built(project)
    assert "Tame Mint" in page_texts(pdf)[0]
    assert "Suit: herb" in page_texts(pdf)[0]
    assert project.face().at(5, 44) == (255, 0, 255)


def test_typing_is_not_called_saved_nor_overtaken_by_an_older_scene(starter):
    page = starter.page
    page.mouse.dblclick(*starter.point(20, 8))
    expect(starter.field("On this card")).to_be_focused()
    page.clock.install()
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 600)
    page.keyboard.type("Tame")
    expect(page.locator(".layout-view")).to_have_attribute("aria-busy", "true")
    expect(page.locator(".saved")).not_to_have_text("Saved")

    page.route("**/api/layout/scene", lambda route: None)  # held until it is unrouted
    with page.expect_request("**/api/layout/scene"):
        page.clock.resume()
    page.evaluate("import('./static/editor/layout/model.js').then((model) => model.tell())")
    page.keyboard.type(" Mint")
    page.unroute("**/api/layout/scene")
    starter.writes("- name: Tame Mint\n", "cards.yaml")


def test_a_dropped_picture_is_cropped_for_one_card(starter, project):
    before = contents()
    starter.tab.drop(starter.page.get_by_role("application"), {"flag.png": two_halves()})
    expect(starter.layer("flag")).to_have_attribute("aria-selected", "true")
    assert starter.tab.served.session.history.to_undo == "Add flag"
    expect(starter.field("Width")).to_have_value("44")
    expect(starter.field("Height")).to_have_value("22")  # so that none of it is cropped
    starter.keys("Control+z")
    starter.wait_for(contents, lambda files: files == before)
    starter.keys("Control+y")
    starter.layer("flag").click()
    starter.press("Crop…")
    starter.page.get_by_role("slider", name="Zoom").fill("1.5")
    starter.page.get_by_role("application", name="The picture").focus()
    starter.keys(*["Shift+ArrowRight"] * 8)
    starter.press("Crop")
    expect(starter.page.get_by_role("dialog")).to_have_count(0)
    assert starter.writes("flag_zoom", "cards.yaml").count("flag_zoom: 1.5") == 1
    assert project.face(0).at(38, 44) == (255, 0, 0)
    assert project.face(1).at(38, 44) == (0, 0, 255)


def test_a_picker_asks_before_it_replaces_a_formula(starter):
    text = CARD.read_text()
    starter.layer("band").click()
    for answer, fill in (("Cancel", '"{{ suits[suit] }}"'), ("Replace the formula", '"ink"')):
        starter.press("Choose Fill")
        starter.press("ink")
        starter.answer(answer)
        starter.leaves(text.replace('"{{ suits[suit] }}"', fill))
    starter.type("Fill", "purpel")
    expect(starter.page.get_by_role("alert")).to_contain_text("purple")


def test_a_change_in_another_program_shows_and_clashes_with_typing(starter):
    starter.layer("title").click()
    starter.field("Size (pt)").fill("20")
    theirs = CARD.read_text().replace("[5, 4, 42, 9]", "[6, 4, 41, 9]")
    CARD.write_text(theirs)
    expect(starter.field("Left")).to_have_value("6")
    starter.page.keyboard.press("Enter")
    starter.answer("Save mine over it")
    starter.leaves(theirs.replace("size: 14", "size: 20", 1))


def test_a_drag_in_a_column_changes_its_order_or_moves_it_whole(project, open_editor):
    template = """\
elements:
  list:
    box: [10, 10, 40, 20]
    flow: column
    group:
      a: {shape: rect, fill: red}
      b: {shape: rect, fill: blue}
"""
    project.write("templates/t.yaml", template)
    project.game({"decks": {"d": {"front": "t"}}})
    view = View(open_editor(place="view=layout"))
    view.drag((30, 15), (30, 25))
    view.writes("blue}\n      a:", "templates/t.yaml")
    view.drag((30, 25), (30, 75))
    view.writes("[10, 60, 40, 20]", "templates/t.yaml")
    face = project.face()
    assert (face.at(30, 65), face.at(30, 75)) == ((0, 0, 255), (255, 0, 0))


def test_an_icon_from_iconify_comes_with_its_credit(starter, site, monkeypatch, project):
    about = {"mdi": {"name": "Material", "author": {"name": "P"}, "license": {"title": "MIT"}}}
    site.files = {
        "/search": json.dumps({"icons": ["mdi:box"], "collections": about}).encode(),
        "/collections": json.dumps(about).encode(),
        "/mdi/box.svg": b'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9">'
        b'<path d="M0 0H9V9H0Z"/></svg>',
    }
    monkeypatch.setenv("PRINTPNP_ICONS_URL", site.address)
    before = contents()
    starter.choose("Add icon", "The same icon")
    starter.page.get_by_role("searchbox").fill("box")
    starter.keys("Enter")
    starter.page.get_by_role("button", name="mdi:box").first.click()
    expect(starter.layer("box")).to_be_visible()
    assert "icons: [icons, mdi:box]" in Path("game.yaml").read_text()
    assert "by P, under MIT: box." in Path("CREDITS.md").read_text()
    assert project.face().at(26.5, 39) == (0, 0, 0)
    starter.press("Undo")
    starter.wait_for(contents, lambda now: now == before)


def test_an_icon_needs_no_network_and_is_one_step_to_undo(project, open_editor):
    project.game({"decks": {"d": {"front": {"background": "white"}}}})
    before = contents()
    view = View(open_editor(place="view=layout"))
    view.choose("Add icon", "The same icon")
    view.press("plus")
    expect(view.layer("plus")).to_be_visible()
    assert project.face().at(31.5, 44) == (0, 0, 0)

    view.choose("Add icon", "The same icon")
    with view.page.expect_file_chooser() as chooser:
        view.press("From your computer…")
    chooser.value.set_files({"name": "My Seal.png", "mimeType": "", "buffer": two_halves()})
    view.writes("image: my-seal", "game.yaml")
    assert "my-seal: icons/My Seal.png" in Path("game.yaml").read_text()
    view.press("Undo")
    view.wait_for(contents, lambda now: "icons/My Seal.png" not in now)
    view.press("Undo")
    view.wait_for(contents, lambda now: now == before)


def test_words_typed_on_a_card_stay_with_it_when_another_program_moves_it(project, open_editor):
    project.write("a.csv", "name,text\nMoth,Flies\n")
    front = {"elements": {"words": {"text": "{{ text }}"}}}
    project.game({"decks": {"d": {"cards": "a.csv", "front": front}}})
    view = View(open_editor(place="view=layout"))
    view.layer("words").click()
    view.field("On this card").fill("Glows ")  # a last space keeps it from being saved at a pause
    save_elsewhere("a.csv", "name,text\nNewt,Swims\nMoth,Flies\n")
    expect(view.page.get_by_role("option", name="Newt").first).to_be_attached()
    view.field("On this card").press("Tab")
    view.answer("Save mine over it")
    assert view.writes("Glows", "a.csv") == "name,text\nNewt,Swims\nMoth,Glows\n"


def test_biohazard_gets_a_layout_of_its_own_and_the_shared_one_stays(project, open_editor):
    copy_examples()
    shared = contents("templates")
    view = View(open_editor("cards/biohazard", "view=layout&deck=crises"))
    view.click(20, 7)
    expect(view.page.locator("[data-key=font]")).to_contain_text("From the style heading")
    view.type("Colour", "#00ff00")
    view.answer("Change it only here")
    own = "cards/biohazard/templates/crises-front.yaml"
    view.writes("#00ff00", own)
    view.layer("rules").click()
    view.page.get_by_role("application").focus()
    view.keys("ArrowUp")
    expect(view.page.locator("#toasts")).to_contain_text('"rules" is placed by the column "body"')
    view.press("Select body")
    view.page.get_by_role("application").focus()
    view.page.keyboard.press("ArrowUp")
    view.answer("Change it only here")
    assert view.writes("body", own) == (
        'extends: card\nelements:\n  title:\n    color: "#00ff00"\n'
        "  body: {box: {left: 4.5, right: 4.5, top: 57, bottom: 4}}\n"
    )
    assert contents("templates") == shared
    sheet = Paper(built(project, "cards/biohazard", "--deck", "crises"), dpi=100)
    assert (sheet.pixels[..., 1] - sheet.pixels[..., 0] > 70).sum() > 500


def test_blackout_changes_only_the_cards_that_chose_this_template(project, open_editor):
    copy_examples()
    view = View(open_editor("cards/blackout", "view=layout&deck=objectives"))
    view.choose("Add text", "The same words")
    expect(view.field("Text")).to_be_focused()
    view.type("Text", "DRAFT")
    view.wait_for(
        lambda: b"".join(contents("cards/blackout/templates").values()),
        lambda text: b"DRAFT" in text,
    )
    cards = view.tab.served.session.reading().deck("objectives").cards
    alike = sum(card.count for card in cards if card.values["type"] == cards[0].values["type"])
    assert 0 < alike < sum(card.count for card in cards)
    pdf = built(project, "cards/blackout", "--deck", "objectives")
    assert "".join(page_texts(pdf)).count("DRAFT") == alike


def test_a_style_is_changed_everywhere_and_a_finding_leads_to_its_element(project, open_editor):
    template = (
        "styles:\n  big: {size: 12}\nelements:\n"
        "  a: {text: Wide words, style: big, box: [5, 5, 30, 8], wrap: false}\n"
    )
    project.write("templates/t.yaml", template)
    project.game({"decks": {"d": {"front": "t"}}})
    view = View(open_editor(place="view=layout"))
    view.click(10, 8)
    view.type("Size (pt)", "30")
    view.answer('Change it in the style "big"')
    view.leaves(template.replace("12", "30"), "templates/t.yaml")
    expect(view.page.locator(".faults")).to_contain_text('"a"')

    view.press("Back")
    view.press("Add a back")
    expect(view.layer("title")).to_be_visible()
    view.tab.go_to("Rules")
    view.page.locator(".view:not([hidden]) .finding-row", has_text='"a"').first.click()
    expect(view.layer("a")).to_have_attribute("aria-selected", "true")


@pytest.mark.parametrize(("menu", "column"), [("Add picture", "art"), ("Add icon", "sign")])
def test_a_menu_offers_only_the_columns_that_suit_it(project, open_editor, menu, column):
    project.write("flag.png", two_halves())
    project.write("icons/leaf.png", two_halves())
    project.write("a.csv", "name,text,art,sign,spare\nMoth,,,,\nToad,Hops,flag.png,leaf,\n")
    project.write("templates/card.yaml", 'elements:\n  title: {text: "{{ name }}"}\n')
    project.game({"icons": "icons", "decks": {"d": {"cards": "a.csv", "front": "card"}}})
    view = View(open_editor(place="view=layout"))
    view.press(menu)
    offered = view.page.get_by_role("menuitem", name="The column")
    expect(offered).to_have_text([f"The column {column}", "The column spare"])
    offered.first.click()
    view.writes(f"{{{{ {column} }}}}")


@pytest.mark.parametrize("with_icon", [False, True])
def test_what_is_placed_by_a_badge_moves_with_it(project, open_editor, with_icon):
    project.write("a.csv", "name,attack\nMoth,3\n")
    project.write(
        "templates/card.yaml",
        """\
elements:
  attack: {text: "{{ attack }}", box: {left: 3, bottom: 3, width: 9.5, height: 11}}
  sword:
    shape: star
    below: attack
    after: attack
    box: {left: -6.05, top: -4, width: 2.6, height: 2.6}
""",
    )
    project.game({"decks": {"d": {"cards": "a.csv", "front": "card"}}})
    view = View(open_editor(place="view=layout"))
    view.layer("attack").click()
    if with_icon:
        view.layer("sword").click(modifiers=["Control"])
    view.page.get_by_role("application").focus()
    before = CARD.read_text()
    view.keys("Shift+ArrowRight")
    view.wait_for(CARD.read_text, lambda text: text != before)
    view.layer("attack").click()
    expect(view.field("Left")).to_have_value("8")
    view.layer("sword").click()
    expect(view.field("Left")).to_have_value("11.45")
