"""The frame around the views, and the Files view, in a real browser."""

import pytest
from PIL import Image
from playwright.sync_api import expect

from printpnp.editor.folder import version_of
from tests.editor.using import becomes, save_elsewhere, text_of

pytestmark = pytest.mark.slow

GAME = "name: Beasts\ndecks:\n  beasts:\n    cards: beasts.csv\n"
LIST = b"name;text\r\nFox;Sly\r\nOwl;Wise\r\n"
AT_LIST = "view=files&file=beasts.csv"


@pytest.fixture
def beasts(project):
    project.write("game.yaml", GAME)
    return project.write("beasts.csv", LIST)


def type_at_end(tab, words, name="beasts.csv"):
    text_of(tab, name).press("Control+End")
    tab.page.keyboard.insert_text(words)


def test_typing_is_saved_shown_in_another_tab_and_undone_to_the_same_bytes(open_editor, beasts):
    tab = open_editor(place=AT_LIST)
    other = open_editor(tab.served, f"{AT_LIST}&card=2")
    type_at_end(tab, "Bat;Blind\n")
    becomes(tab, beasts, LIST + b"Bat;Blind\r\n")
    expect(text_of(other, "beasts.csv")).to_have_value("name;text\nFox;Sly\nOwl;Wise\nBat;Blind\n")
    expect(other.page.get_by_alt_text("Bat, front")).to_be_visible()

    tab.press("Undo")
    expect(text_of(tab, "beasts.csv")).to_have_value("name;text\nFox;Sly\nOwl;Wise\n")
    assert beasts.read_bytes() == LIST
    tab.page.get_by_title("game.yaml", exact=True).press("Control+y")
    expect(text_of(tab, "beasts.csv")).to_have_value("name;text\nFox;Sly\nOwl;Wise\nBat;Blind\n")


def test_undo_keeps_another_programs_change_or_says_why_it_cannot(open_editor, beasts):
    tab = open_editor(place=AT_LIST)
    type_at_end(tab, "Bat;Blind\n")
    becomes(tab, beasts, LIST + b"Bat;Blind\r\n")
    tab.press("Rename the game")
    tab.page.keyboard.type("Night\n")
    expect(tab.page.get_by_role("heading", level=1)).to_have_text("Night")
    save_elsewhere(beasts, beasts.read_bytes().decode().replace("Sly", "Red"))
    save_elsewhere("game.yaml", GAME.replace("Beasts", "Day"))

    tab.press("Undo")
    expect(tab.page.get_by_role("dialog")).to_contain_text("the same part of game.yaml")
    tab.press("Skip this step")
    expect(tab.page.get_by_text("Next to undo")).to_be_visible()
    tab.press("Undo")
    becomes(tab, beasts, LIST.replace(b"Sly", b"Red"))
    tab.press("Redo")
    becomes(tab, beasts, LIST.replace(b"Sly", b"Red") + b"Bat;Blind\r\n")
    assert "Day" in beasts.with_name("game.yaml").read_text()


def test_typing_goes_on_after_a_question_is_dismissed_with_the_mouse(open_editor, beasts):
    tab = open_editor()
    tab.page.get_by_role("gridcell", name="Sly").click()
    tab.page.keyboard.type("Red\n")
    becomes(tab, beasts, LIST.replace(b"Sly", b"Red"))
    save_elsewhere(beasts, LIST.decode().replace("Sly", "Quick"))
    expect(tab.page.get_by_role("gridcell", name="Quick")).to_be_visible()
    tab.page.keyboard.press("Control+z")
    tab.press("Cancel")
    expect(tab.page.locator("dialog")).to_have_count(0)
    tab.page.keyboard.type("Old\n")
    becomes(tab, beasts, LIST.replace(b"Sly", b"Quick").replace(b"Wise", b"Old"))


def test_an_edit_that_breaks_the_game_is_undone_from_the_red_bar(open_editor, beasts):
    tab = open_editor(place="view=files&file=game.yaml")
    type_at_end(tab, "oops: [", "game.yaml")
    tab.go_to("Print")
    tab.press("Undo my last edit")
    expect(tab.page.get_by_role("heading", name="2 pieces on")).to_be_visible()
    assert beasts.with_name("game.yaml").read_text() == GAME


def test_a_broken_file_is_shown_at_its_line_over_the_last_good_cards(open_editor, beasts):
    tab = open_editor(place=f"{AT_LIST}&card=1")
    save_elsewhere(beasts, "name,text\nFox,Sly\nBat,Blind\n")
    expect(tab.page.get_by_alt_text("Bat, front")).to_be_visible()
    save_elsewhere("game.yaml", GAME + "    siez: poker\n")
    expect(tab.page.get_by_role("alert")).to_contain_text("game.yaml, line 5")
    expect(tab.page.get_by_role("button", name="Undo my last edit")).to_have_count(0)

    tab.press("Show the line")
    area = text_of(tab, "game.yaml")
    expect(area).to_be_focused()
    assert area.evaluate("area => area.selectionStart") == len(GAME)
    expect(tab.page.locator(".file-findings")).to_contain_text('Did you mean "size"?')
    expect(tab.page.get_by_alt_text("Bat, front")).to_be_visible()


def test_a_game_that_opens_broken_is_mended_as_text(open_editor, beasts):
    beasts.with_name("game.yaml").write_text("decks: [\n")
    tab = open_editor()
    text_of(tab, "game.yaml").fill(GAME)
    expect(tab.drawn()).to_have_attribute("alt", "Fox, front")
    expect(text_of(tab, "game.yaml")).to_be_focused()


def clash_in_files(open_editor, beasts):
    tab = open_editor(place=AT_LIST)
    area = text_of(tab, "beasts.csv")
    tab.page.clock.install()
    tab.page.clock.pause_at(4e9)  # so that the typing is not saved before the other program is
    area.fill("name\nYak\n")
    save_elsewhere(beasts, "name\nElk\n")
    tab.served.news(lambda news: news["game"]["decks"][0]["cards"][0]["name"] == "Elk")
    tab.page.clock.resume()

    expect(tab.page.get_by_role("dialog")).to_contain_text("beasts.csv has changed")
    return tab, area


def lines_of(tab, part):
    return tab.page.get_by_role("group", name=part, exact=True).locator(".line")


def test_escape_in_a_clash_keeps_both_texts(open_editor, beasts):
    tab, area = clash_in_files(open_editor, beasts)
    expect(lines_of(tab, "The other change").last).to_have_text("Line 2 isElk")
    expect(lines_of(tab, "Yours").last).to_have_text("Line 2 isYak")
    tab.page.keyboard.press("Escape")
    expect(tab.page.locator(".banner .quote")).to_have_text("name\nYak\n")
    expect(area).to_have_value("name\nElk\n")
    assert beasts.read_text() == "name\nElk\n"


@pytest.mark.parametrize(
    ("answer", "kept"),
    [("Keep the other change", "name\nElk\n"), ("Save mine over it", "name\nYak\n")],
)
def test_a_clash_is_put_to_the_user(open_editor, beasts, answer, kept):
    tab, area = clash_in_files(open_editor, beasts)
    tab.page.keyboard.type("and on \n")  # by someone who has not looked up yet
    assert beasts.read_text() == "name\nElk\n"
    tab.press(answer)
    tab.saved()
    expect(area).to_have_value(kept)
    assert beasts.read_text() == kept
    expect(tab.page.locator(".banner .quote")).to_have_count(0)


def clash_in_a_cell(open_editor, beasts):
    tab = open_editor()
    tab.page.get_by_role("gridcell", name="Sly").click()
    tab.page.keyboard.type("Red")
    save_elsewhere(beasts, LIST.decode().replace("Sly", "Quick").replace("Wise", "Old"))
    tab.served.news(lambda news: news["files"]["beasts.csv"] == version_of(beasts.read_bytes()))
    tab.page.keyboard.press("Enter")
    expect(tab.page.get_by_role("dialog")).to_contain_text("Red")
    return tab


def test_a_clash_shows_both_values_and_escape_keeps_the_typed_one(open_editor, beasts):
    tab = clash_in_a_cell(open_editor, beasts)
    lines = ["2 wasFox;Sly", "3 wasOwl;Wise", "2 isFox;Quick", "3 isOwl;Old"]
    expect(lines_of(tab, "The other change")).to_have_text([f"Line {line}" for line in lines])
    expect(tab.page.get_by_role("group", name="Yours")).to_have_text("Red")
    tab.page.keyboard.press("Escape")
    expect(tab.page.locator(".banner .quote")).to_have_text("Red")
    assert beasts.read_bytes() == LIST.replace(b"Sly", b"Quick").replace(b"Wise", b"Old")


def test_a_clash_in_a_cell_is_put_to_the_user(open_editor, beasts):
    tab = clash_in_a_cell(open_editor, beasts)
    tab.press("Save mine over it")
    becomes(tab, beasts, LIST.replace(b"Sly", b"Red").replace(b"Wise", b"Old"))


def test_utf8_is_offered_for_letters_that_the_file_cannot_hold(open_editor, beasts):
    beasts.write_bytes("name\r\nCafé crème\r\n".encode("cp1252"))
    tab = open_editor(place=AT_LIST)
    type_at_end(tab, "狐\n")
    tab.press("Save as UTF-8")
    becomes(tab, beasts, "name\r\nCafé crème\r\n狐\r\n".encode("utf-8-sig"))


def test_what_is_typed_after_the_server_stops_is_kept(open_editor, beasts):
    tab = open_editor(place=AT_LIST)
    text_of(tab, "beasts.csv")
    tab.served.stop()
    expect(tab.page.get_by_text("printpnp has stopped.")).to_be_visible()
    type_at_end(tab, "Bat;Blind")
    expect(tab.page.locator(".banner .quote")).to_contain_text("Bat;Blind")
    expect(tab.page.locator(".saved")).to_have_text("Not saved")
    assert text_of(tab, "beasts.csv").input_value().endswith("Bat;Blind")
    assert beasts.read_bytes() == LIST

    again = open_editor(tab.served.again(), AT_LIST)
    expect(again.page.locator(".banner .quote")).to_contain_text("Bat;Blind")
    again.press("Dismiss")
    again.saved()


def test_the_game_is_renamed(open_editor, beasts):
    tab = open_editor(place=AT_LIST)
    tab.press("Rename the game")
    tab.page.keyboard.type("Night beasts\n")
    expect(tab.page.get_by_role("heading", level=1)).to_have_text("Night beasts")
    assert beasts.with_name("game.yaml").read_text() == GAME.replace("Beasts", "Night beasts")


def test_back_and_reload_keep_the_place(open_editor, beasts):
    tab = open_editor(place=AT_LIST)
    tab.press("Next card")
    tab.page.get_by_title("game.yaml", exact=True).click()
    text_of(tab, "game.yaml")
    tab.page.reload()
    text_of(tab, "game.yaml")
    expect(tab.drawn()).to_have_attribute("alt", "Owl, front")
    tab.page.go_back()
    text_of(tab, "beasts.csv")


def test_long_lines_wrap_under_their_numbers_and_the_card_follows_the_caret(open_editor, beasts):
    beasts.write_text(f"name,text\nFox,{'Very sly. ' * 40}\nOwl,Wise\n")
    tab = open_editor(place=AT_LIST)
    expect(text_of(tab, "beasts.csv")).not_to_be_empty()
    third = tab.page.locator(".lines > *").nth(2).bounding_box()
    tab.page.mouse.click(third["x"] + 300, third["y"] + 10)
    expect(tab.page.get_by_alt_text("Owl, front")).to_be_visible()
    tab.page.keyboard.type("r")
    tab.saved()
    assert beasts.read_text().endswith("Owl,Wiser\n")


def test_files_are_added_renamed_and_deleted(open_editor, beasts, project):
    tab = open_editor(place="view=files")
    tab.press("Add a file")
    tab.page.get_by_role("menuitem", name="New text file").click()
    tab.page.get_by_label("Name", exact=True).fill("beasts.csv")
    tab.press("Create")
    expect(tab.page.get_by_role("dialog")).to_contain_text('There is a file "beasts.csv" already')
    tab.page.get_by_label("Name", exact=True).fill("notes/ideas.md")
    tab.press("Create")
    text_of(tab, "notes/ideas.md").fill("More owls")

    tab.press("Rename or delete")
    tab.page.get_by_role("menuitem", name="Rename").click()
    tab.page.keyboard.type("plans\n")
    expect(text_of(tab, "notes/plans.md")).to_have_value("More owls")
    tab.press("Rename or delete")
    tab.page.get_by_role("menuitem", name="Delete").click()
    text_of(tab, "game.yaml")
    assert not (project.folder / "notes").exists()

    picture = project.write(".fox.png", Image.new("RGB", (40, 30), "red")).read_bytes()
    tab.drop(tab.page.locator(".file-list"), {"fox.png": picture})
    expect(tab.page.get_by_alt_text("art/fox.png")).to_be_visible()
    assert (project.folder / "art/fox.png").read_bytes() == picture


def test_a_users_words_and_drawings_never_run(open_editor, project):
    words = "<img src=x onerror=document.title=1>"
    project.game({"name": words, "decks": {words: {"cards": [{"name": words}]}}})
    drawing = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9" onload="top.ran=1"/>'
    project.write("a&b.svg", drawing)
    tab = open_editor(place="view=files&file=a%26b.svg")
    expect(tab.page.get_by_role("heading", level=1)).to_have_text(words)
    expect(tab.drawn()).to_have_attribute("alt", f"{words}, front")
    tab.press("Edit as text")
    expect(text_of(tab, "a&b.svg")).to_have_value(drawing)
    assert tab.page.evaluate("[window.ran, document.querySelector('[src=x]')]") == [None, None]
