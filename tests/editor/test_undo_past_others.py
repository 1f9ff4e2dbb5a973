"""Undo and redo keep what another program has changed since, or say why they cannot."""

import csv
import io
import random

import pytest

from printpnp.editor.sources.history import Blocked, Change, Edit, History

LIST = "name,cost,text\nFox,2,Sly\nOwl,2,Wise\nBat,2,Blind\n"
DEARER = LIST.replace("Owl,2", "Owl,5")
WIDER = "name,kind,cost,text\nFox,,2,Sly\nOwl,,2,Wise\nBat,,2,Blind\n"
NO_OWL = LIST.replace("Owl,2,Wise\n", "")
CARDS = "- name: Fox\n  cost: 2\n- name: Owl\n  cost: 2\n- name: Bat\n  cost: 5\n"
DEARER_CARDS = CARDS.replace("Owl\n  cost: 2", "Owl\n  cost: 5")


def history_with(project, name, before, after, theirs):
    path = project.write(name, before.encode())
    history = History(project.folder)
    history.save(Edit("Set", {name: Change(before.encode(), after.encode())}))
    path.write_bytes(theirs.encode())
    return history, path


def replacing(old, new):
    return lambda text: text.replace(old, new)


def sorted_rows(text):
    header, *rows = text.splitlines(keepends=True)
    return "".join([header, *sorted(rows, reverse=True)])


KEPT = {
    "the next row": ("a.csv", LIST, DEARER, replacing("Blind", "Deaf")),
    "the same row": ("a.csv", LIST, DEARER, replacing("Wise", "Old")),
    "a new row": ("a.csv", LIST, DEARER, replacing("Owl", "Elk,5,Big\nOwl")),
    "a new column": ("a.csv", LIST, DEARER, replacing("\n", ",x\n")),
    "sorted rows": ("a.csv", LIST, DEARER, sorted_rows),
    "saved by Excel": ("a.csv", LIST, DEARER, lambda text: "\ufeff" + text.replace("\n", "\r\n")),
    "a deleted row": ("a.csv", LIST, NO_OWL, replacing("Sly", "Red")),
    "our column": ("a.csv", LIST, WIDER, replacing("Wise", "Old")),
    "another card": ("a.yaml", CARDS, DEARER_CARDS, replacing("Bat", "Elk")),
    "a comment": ("a.yaml", CARDS, DEARER_CARDS, lambda text: "# Mine\n" + text),
    "a broken file": ("a.yaml", CARDS, DEARER_CARDS, lambda text: text + "- [\n"),
    "prose": ("a.md", "Draw one. Then pass.", "Draw two. Then pass.", replacing("pass", "go")),
}


@pytest.mark.parametrize(("name", "before", "after", "change"), KEPT.values(), ids=KEPT)
def test_a_change_in_another_place_is_kept(project, name, before, after, change):
    history, path = history_with(project, name, before, after, change(after))
    history.undo()
    assert path.read_bytes() == change(before).encode()
    history.redo()
    assert path.read_bytes() == change(after).encode()


REFUSED = {
    "the same cell": ("a.csv", LIST, DEARER, DEARER.replace("5", "7")),
    "more words in it": ("a.csv", LIST, DEARER, DEARER.replace("5", "5 or 6")),
    "the row is gone": ("a.csv", LIST, DEARER, NO_OWL),
    "a row with our column": ("a.csv", LIST, WIDER, WIDER + "Elk,deer,3,Big\n"),
    "a row without theirs": ("a.csv", LIST, NO_OWL, WIDER.replace("Owl,,2,Wise\n", "")),
    "a like card stays": (
        "a.yaml",
        CARDS,
        DEARER_CARDS,
        CARDS.replace("- name: Owl\n  cost: 2\n", ""),
    ),
    "a key twice": ("a.yaml", "a: 1\nb: 2\n", "b: 2\n", "b: 2\na: 3\n"),
}


@pytest.mark.parametrize(("name", "before", "after", "theirs"), REFUSED.values(), ids=REFUSED)
def test_a_change_that_is_in_the_way_is_never_spoilt(project, name, before, after, theirs):
    history, path = history_with(project, name, before, after, theirs)
    with pytest.raises(Blocked, match=f"same part of {name}"):
        history.undo()
    assert path.read_bytes() == theirs.encode()
    assert history.to_undo == "Set"


def test_a_step_that_is_blocked_changes_no_file_and_can_be_skipped(project):
    history, path = history_with(project, "a.csv", LIST, DEARER, DEARER)
    both = {"b.md": Change(None, b"Ours"), "c.md": Change(None, b"Ours")}
    history.save(Edit("Add notes", both))
    notes = project.write("c.md", "Theirs")
    with pytest.raises(Blocked, match="would be deleted"):
        history.undo()
    history.skip_undo()
    history.undo()
    assert (path.read_text(), notes.read_text()) == (LIST, "Theirs")
    assert notes.with_name("b.md").exists()


def test_a_cell_is_undone_in_its_own_card_whatever_else_happened(project):
    chance = random.Random(3)

    def text_of(cards):
        return "name,a,b\n" + "".join(f"{card['name']},{card['a']},{card['b']}\n" for card in cards)

    undone = 0
    for _ in range(60):
        cards = [{"name": f"N{index}", "a": "1", "b": "1"} for index in range(5)]
        before = text_of(cards)
        edited = chance.choice(cards)
        edited["a"] = "2"
        after = text_of(cards)
        chance.choice(cards)[chance.choice("ab")] = chance.choice("23")
        cards.insert(chance.randrange(5), cards.pop(chance.randrange(5)))
        history, path = history_with(project, "a.csv", before, after, text_of(cards))
        try:
            history.undo()
        except Blocked:
            continue
        assert edited["a"] == "2"
        edited["a"] = "1"
        assert list(csv.DictReader(io.StringIO(path.read_text()))) == cards
        undone += 1
    assert undone >= 40
