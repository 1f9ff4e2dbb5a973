"""Giving a deck a look, with its columns matched. The printed card judges."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

import printpnp
from printpnp.editor.looks import LOOKS
from tests.editor.test_cards_table import Editing
from tests.editor.test_start import png, printed

ROWS = (
    "Titel,Kosten,Wirkung,Bild,Hinweis,Farbe\n"
    "Motte,3,Fliegt bei Nacht,motte.png,selten,\n"
    "Kröte,1,Sitzt still,,,#a8401c\n"
)


def started(project, rows=ROWS, front="plain"):
    project.write("a.csv", rows)
    project.write("art/motte.png", png("red"))
    project.write("game.yaml", f"decks:\n  d:\n    cards: a.csv   # mine\n    front: {front}\n")
    return Editing()


def matched(editing, look, **asked):
    trial = editing.get("try-look", look=look, **asked)
    return {place: column for place, column in trial["columns"].items() if column}


def words(project):
    return " ".join(project.face(dpi=30, faulty=True).text.split())


def test_the_first_guess_is_written_plainly_and_the_list_is_untouched(project):
    editing = started(project)
    assert editing.get("try-look", look="item")["unprinted"] == ["Hinweis"]
    editing.edit("set-look", look="item")
    assert Path("game.yaml").read_text() == (
        "decks:\n  d:\n    cards: {file: a.csv, id: Titel}   # mine\n"
        "    front:\n      extends: item\n      let:\n"
        '        name: "{{ titel }}"\n'
        '        text: "{{ wirkung }}"\n'
        "        art: \"{{ ('art/' ~ bild) if bild }}\"\n"
        '        cost: "{{ kosten }}"\n'
        "        color: \"{{ farbe or '#9a5b23' }}\"\n"
    )
    assert Path("a.csv").read_text("utf-8") == ROWS
    red, green, _ = project.face(dpi=30, faulty=True).at(31, 30)
    assert red > 200 > 60 > green


@pytest.mark.slow
def test_headings_of_several_words(project):
    rows = "cardtitle,Effect Type,Flavor Text,Effect 1,Effect 2\nMoth,Night,Soft.,Flies.,Hides.\n"
    editing = started(project, rows)
    guess = {"name": "cardtitle", "text": "Effect 1", "flavor": "Flavor Text"}
    assert matched(editing, "spell") == guess
    assert matched(editing, "item") == {**guess, "type": "Effect Type"}
    assert editing.get("try-look", look="item")["extras"] == ["Effect 2"]


@pytest.mark.slow
@pytest.mark.parametrize("look", [look.name for look in LOOKS])
def test_every_look_prints_a_list_with_other_headings(project, look):
    editing = started(project)
    editing.edit("set-look", look=look)
    assert [str(each) for each in printpnp.check(".") if each.severity == "error"] == []
    assert "Motte" in words(project)
    assert ("Fliegt bei Nacht" in words(project)) == (look not in ("words", "token"))

    [present] = [each for each in editing.get("looks")["choices"] if each["isPresent"]]
    assert present["name"] == look
    before = Path("game.yaml").read_bytes()
    editing.edit("set-look", look=look)
    assert Path("game.yaml").read_bytes() == before


@pytest.mark.slow
def test_columns_that_are_called_like_a_looks_own_names(project):
    rows = "name,title,body,color,trim,description,it's\nB7,Moth,Flies,dusky,wide,secret,0\n"
    editing = started(project, rows)
    columns = {"name": "title", "type": "name", "text": "body"}
    editing.edit("set-look", look="trading", matching={"columns": columns, "extras": ["it's"]})
    assert [str(each) for each in printpnp.check(".") if each.severity == "error"] == []
    assert "Moth B7 Flies it's: 0" in words(project).replace("’", "'").replace("B 7", "B7")
    assert matched(editing, "trading") == columns
    assert editing.get("try-look", look="trading")["extras"] == ["it's"]
    assert matched(editing, "creature") == columns  # another look keeps what was chosen


@pytest.mark.slow
def test_a_formula_that_was_written_by_hand_outlasts_another_match(project):
    front = '{extends: item, let: {name: "{{ titel | upper }}"}, styles: {figure: {size: 9}}}'
    editing = started(project, front=front)
    matching = {"columns": {"name": "Titel", "text": "Hinweis"}, "extras": []}
    editing.edit("set-look", look="present", matching=matching)
    assert "MOTTE selten" in words(project).replace("M MOTTE", "MOTTE").replace(" M ", " ")
    assert "styles: {figure: {size: 9}}" in Path("game.yaml").read_text()


@pytest.mark.slow
def test_a_deck_that_is_added_like_another_is_matched_anew(project):
    editing = started(project)
    editing.edit("set-look", look="item")
    project.write("b.csv", "Nom,Effet\nHibou,Voit tout\n")
    editing.deck = editing.edit("add-deck", name="e", sort="copy", file="b.csv")
    assert matched(editing, "item") == {"name": "Nom", "text": "Effet"}
    editing.edit("set-look", look="item")
    assert printpnp.check(".") == []
    assert printpnp.load(".").decks[1].cards[0].name == "Hibou"


@pytest.mark.slow
def test_tokens_that_are_chosen_at_the_start_are_round(project):
    started(project).edit("set-look", look="token", takesShape=True)
    cut = printpnp.load(".").decks[0].cut
    assert (cut.shape, cut.width) == ("circle", 25)


@pytest.mark.slow
def test_a_dropped_list_gets_the_chosen_look(open_editor, project):
    tab = open_editor()
    page = tab.page
    page.get_by_text("Creature", exact=True).click()
    tab.drop(page.locator(".drop-zone"), {"tiere.csv": ROWS.encode(), "motte.png": png("red")})
    dialog = page.get_by_role("dialog", name="The look of")
    expect(dialog.get_by_alt_text("Motte, in the look Creature")).to_be_visible()
    expect(dialog.get_by_label("Title", exact=True)).to_have_value("Titel")
    expect(dialog.get_by_text("1 column will not print")).to_be_visible()
    dialog.get_by_label("Cost", exact=True).select_option("")
    expect(dialog.get_by_text("2 columns will not print")).to_be_visible()
    dialog.get_by_label("Attack", exact=True).select_option("Kosten")
    expect(dialog.get_by_text("1 column will not print")).to_be_visible()
    dialog.get_by_role("checkbox", name="Hinweis").check()
    expect(dialog.get_by_text("Under the text", exact=True)).to_be_visible()
    tab.press("Next card")
    expect(dialog.get_by_alt_text("Kröte, in the look Creature")).to_be_visible()
    tab.press("Use this look")
    expect(dialog).to_have_count(0)

    assert Path("tiere.csv").read_bytes() == ROWS.encode()
    assert 'attack: "{{ kosten }}"' in Path("game.yaml").read_text()
    assert "Fliegt bei Nacht Hinweis: selten" in " ".join(printed(project).split())

    # The look reads the pictures' folder, so a dropped one is named without it.
    page.get_by_role("gridcell", name="Kröte").click()
    tab.drop(page.get_by_role("complementary", name="The card"), {"toad.png": png("blue")})
    expect(page.get_by_role("gridcell", name="toad.png", exact=True).locator("img")).to_be_visible()
    assert printpnp.check(".") == []


@pytest.mark.slow
def test_blank_cards_are_told_of_above_the_table_and_mended_there(open_editor, project):
    started(project, front="trading")
    tab = open_editor()
    notice = tab.page.locator(".notice", has_text="will print blank")
    expect(notice).to_be_visible()
    tab.press("Match the columns…")
    expect(tab.page.get_by_label("Text", exact=True)).to_have_value("Wirkung")
    expect(tab.page.locator(".look img")).to_have_count(len(LOOKS) + 1)
    tab.press("Use this look")
    expect(notice).to_have_count(0)
    assert "Motte" in words(project)
