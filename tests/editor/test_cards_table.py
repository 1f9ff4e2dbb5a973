"""The Cards view's edits, on every form of card list. The game's own loader judges them."""

import random
import shutil
from itertools import takewhile
from pathlib import Path

import pytest

import printpnp
from printpnp.editor.draft import Draft
from printpnp.editor.session import Session
from printpnp.editor.views.cards import routes
from printpnp.findings import Problem

EXAMPLES = Path(__file__).parents[2] / "cards"
TEXTS = ["Owl", "a, b; c", 'say "hi"', "x: #1", "010", "No", "Żółć | é", "*bold*", "one\ntwo"]
# What `cards:` holds, and the files. Each gives 2 Moths and a Toad.
FORMS = {
    "csv": ("a.csv", {"a.csv": 'Title\r\nname;qty;text\r\nMoth;2;"Flies"\r\nToad;1;Hops'}),
    "headless": ("{file: a.csv, columns: [name, qty, text]}", {"a.csv": "Moth,2,a\nToad,1,b\n"}),
    "turned": ("{file: a.csv, transpose: true}", {"a.csv": "name,Moth,Toad\nqty,2,1\ntext,a,b\n"}),
    "markdown": (
        "a.md",
        {"a.md": "Hi\n\n|name|qty|text|\n|-|-:|-|\n| Moth | 2 | a |\n| Toad | 1 | b |\n"},
    ),
    "list": (
        "a.yaml",
        {"a.yaml": "# a\n- name: Moth\n  qty: 2\n  text: |\n    a\n\n- name: Toad\n  text: b\n"},
    ),
    "in place": ("[{name: Moth, qty: 2, text: a}, Toad]", {}),
    "keyed": ("a.yaml", {"a.yaml": "_b: &b {text: a}\nMoth: {<<: *b, qty: 2}\nToad:\n"}),
    "keyed items": ("a.yaml", {"a.yaml": "- Moth: {qty: 2, text: a}\n- Toad: {text: b}\n"}),
    "columns": ("a.yaml", {"a.yaml": "name: [Moth, Toad]\nqty: [2, 1]\ntext: [a, b]\n"}),
    "json": (
        "a.json",
        {"a.json": '{"cards": [\n {"name": "Moth", "qty": 2, "text": "a"},\n {"name": "Toad"}\n]}'},
    ),
    "several": ("[a.csv, {name: Toad, count: 1}]", {"a.csv": "name,qty,text\nMoth,2,a\n"}),
    "files": ("e/", {"e/1.md": "---\nqty: 2\n---\n# Moth\nFlies\n", "e/2.yaml": "name: Toad\n"}),
}


class Editing:
    """The view's routes, with no server."""

    def __init__(self, folder=".", deck="d"):
        self.session, self.deck = Session(Path(folder)), deck
        self.session.refresh()

    def get(self, path="table", **asked):
        return routes.by_path[path].function(self.session, {"deck": self.deck, **asked})

    def edit(self, path, **asked):
        draft = Draft(self.session)
        result = routes.by_path[path].function(draft, {"deck": self.deck, **asked})
        self.session.change(lambda history: history.save(draft.edit) or draft.edit)
        return result

    def rows(self):
        table = self.get()
        names = [column["name"] for column in table["columns"]]
        rows = (zip(names, row["cells"], strict=True) for row in table["rows"])
        return [{name: text for name, text in row if text} for row in rows]


def game(cards, files, more=""):
    for name, text in {"game.yaml": f"decks:\n  d:\n    cards: {cards}\n{more}", **files}.items():
        Path(name).parent.mkdir(exist_ok=True)
        Path(name).write_bytes(text.encode())
    return Editing()


def contents(folder="."):
    paths = (path for path in Path(folder).rglob("*") if path.suffix and path.is_file())
    return {path: path.read_bytes() for path in paths if not path.name.startswith(".")}


def same_start(one, other):
    return list(takewhile(lambda pair: pair[0] == pair[1], zip(one, other, strict=False)))


def loaded():
    return [(card.name, card.count) for card in printpnp.load(".").decks[0].cards]


@pytest.mark.slow
@pytest.mark.parametrize("form", FORMS)
def test_each_form_takes_each_edit(project, form):
    editing = game(*FORMS[form])
    before = contents()
    texts = TEXTS[:-1] if form == "markdown" else TEXTS
    for text in texts:
        editing.edit("set", cells=[[1, "text", text]])
        assert printpnp.load(".").decks[0].cards[1].fields["text"] == text
    editing.edit(
        "set", cells=[[1, "name", "Frog"], [1, "qty", "3"]], at=1, rows=[{"name": "Eel"}, {}]
    )
    assert loaded() == [("Moth", 2), ("Eel", 1), ("New card", 1), ("Frog", 3)]
    editing.edit("delete", rows=[2])
    editing.edit("duplicate", rows=[1])
    assert loaded() == [("Moth", 2), ("Eel", 1), ("Eel 2", 1), ("Frog", 3)]
    if form == "files":
        with pytest.raises(Problem, match="order of the files' names"):
            editing.edit("order", rows=[2, 0, 1])
    else:
        editing.edit("order", rows=[2, 0, 1])
        assert [name for name, _ in loaded()] == ["Eel 2", "Moth", "Eel", "Frog"]
    if form == "headless":
        with pytest.raises(Problem, match="the game file names"):
            editing.edit("add-column", name="cost")
    else:
        plain = editing.rows()
        editing.edit("add-column", name="cost")
        editing.edit("set", cells=[[0, "cost", "1"], [3, "cost", "4"]])
        editing.edit("rename-column", column="cost", name="price")
        assert printpnp.load(".").decks[0].cards[3].fields["price"] == "4"
        editing.edit("delete-column", column="price")
        assert editing.rows() == plain
    if form != "several":
        editing.edit("delete", rows=[0, 1, 2, 3])
        assert loaded() == [("New card", 1)]
    while editing.session.history.undo():
        pass
    assert contents() == before


def test_a_new_row_is_in_the_deck_and_a_default_is_changed_for_all(project):
    cards = "{file: a.csv, where: kind == 'b', defaults: {cost: 1}, split: {tags: ';'}}"
    editing = game(
        cards, {"a.csv": "name,kind,tags\nFog,w,\nMoth,b,x;y\n"}, "    for_each: {p: [r, g]}\n"
    )
    editing.edit("set", at=2, rows=[{"name": "Toad"}])
    assert Path("a.csv").read_text().endswith("x;y\nToad,b,\n")
    assert [row["cards"] for row in editing.get()["rows"]] == [[], [0, 2], [1, 3]]
    editing.edit("set-shared", row=1, column="cost", text="2")
    editing.edit("rename-column", column="tags", name="traits")
    assert "defaults: {cost: 2}, split: {traits: ';'}" in Path("game.yaml").read_text()


def test_a_renamed_column_is_followed_by_the_decks_own_template(project):
    template = (
        "elements:\n  a: {if: cost, text: \"cost {{ cost ~ 'cost' }}\", box: [5, 5, 50, 9]}\n"
    )
    files = {"a.csv": "name,cost,cost.pl\nMoth,1,2\n", "templates/t.yaml": template}
    editing = game("{file: a.csv, where: cost > 0}", files, "    front: t\n")
    editing.edit("rename-column", column="cost", name="Gold price")
    assert Path("a.csv").read_text() == "name,Gold price,Gold price.pl\nMoth,1,2\n"
    wanted = template.replace("if: cost", "if: gold_price").replace("{{ cost", "{{ gold_price")
    assert Path("templates/t.yaml").read_text() == wanted
    assert loaded() == [("Moth", 1)]


def test_an_edit_follows_a_card_that_another_program_moved(project):
    editing = game("a.csv", {"a.csv": "name,cost\nEel,3\nMoth,1\n"})
    editing.edit("set", cells=[[0, "cost", "9"]], known=[[0, {"name": "Moth"}]])
    assert Path("a.csv").read_text() == "name,cost\nEel,3\nMoth,9\n"
    with pytest.raises(Problem, match="no longer in that row"):
        editing.edit("delete", rows=[0], known=[[0, {"name": "Toad"}]])


def test_namesakes_are_told_apart_by_their_other_cells(project):
    editing = game("a.csv", {"a.csv": "name,cost\nEel,3\nMoth,1\nMoth,2\n"})
    editing.edit("set", cells=[[1, "cost", "9"]], known=[[1, {"name": "Moth", "cost": "2"}]])
    assert Path("a.csv").read_text() == "name,cost\nEel,3\nMoth,1\nMoth,9\n"


def test_a_finding_leads_to_its_cell(project):
    editing = game("a.csv", {"a.csv": 'name,text,qty\nMoth,"a\nb",1\nToad,c,two\n'})
    [finding] = editing.session.news.latest["refusal"]
    mark = editing.get("locate", finding=finding)
    assert (mark["deck"], mark["row"], mark["column"]) == ("d", 1, "qty")


def test_an_edit_that_would_lose_a_card_is_refused(project):
    editing = game("a.csv", {"a.csv": "name,cost\nMoth,1\nToad,2\nEel,3\n"})
    with pytest.raises(Problem, match="totals"):
        editing.edit("set", cells=[[2, "name", "Total"]])


def test_a_pulled_list_is_read_only(project):
    editing = game("{file: a.csv, url: 'https://example.org/a.csv'}", {"a.csv": "name\nMoth\n"})
    assert editing.get()["parts"][0]["lock"]["kind"] == "pulled"
    with pytest.raises(Problem, match="copy of a linked list"):
        editing.edit("set", cells=[[0, "name", "Toad"]])


def test_the_counts_of_finished_art(project):
    square = '<svg xmlns="http://www.w3.org/2000/svg" width="63mm" height="88mm"/>'
    editing = game("{art: art}", {"art/a.svg": square, "art/b x2.svg": square})
    before = contents()
    editing.edit("set", cells=[[0, "count", "4"]])
    assert loaded() == [("a", 4), ("b", 2)]
    editing.edit("set", cells=[[0, "count", ""]])
    assert contents() == before


def test_a_shared_setting_is_changed_where_the_user_says(project):
    text = "decks:\n  d: &d {size: poker}\n  e: {<<: *d}\n  b: {kind: box, holds: [d, e]}\n"
    editing = game("", {"game.yaml": text})
    assert editing.edit("set-deck", key="size", text="tarot") == ["e"]
    assert Path("game.yaml").read_text() == text
    editing.edit("set-deck", key="size", text="tarot", scope="here")
    editing.edit("rename-deck", name="big")
    assert Path("game.yaml").read_text() == (
        "decks:\n  big: &d {size: tarot}\n  e: {<<: *d, size: poker}\n"
        "  b: {kind: box, holds: [big, e]}\n"
    )


@pytest.mark.slow
@pytest.mark.parametrize("sort", ["copy", "cards", "tokens", "board", "dice", "standees", "box"])
def test_each_new_deck_can_be_printed(project, sort):
    game(*FORMS["csv"]).edit("add-deck", name="New one", sort=sort)
    assert [each for each in printpnp.check(".") if each.severity == "error"] == []
    assert printpnp.load(".").decks[1].name == "New one"


@pytest.mark.slow
@pytest.mark.parametrize("example", ["biohazard", "blackout"])
def test_an_edit_changes_only_its_value_in_the_examples(project, example):
    shutil.copytree(EXAMPLES / example, "cards/game", ignore=shutil.ignore_patterns("output"))
    shutil.copytree(EXAMPLES.parent / "templates", "templates")
    editing, chance = Editing("cards/game"), random.Random(example)
    for editing.deck in editing.get()["decks"]:  # noqa: B020
        table, rows = editing.get(), editing.rows()
        if not rows:
            continue
        index = chance.randrange(len(rows))
        plain = [each["name"] for each in table["columns"] if each["form"] == "text"]
        column = chance.choice([name for name in plain if name in rows[index]])
        old, text = rows[index][column], chance.choice(TEXTS)
        draft = Draft(editing.session)
        routes.by_path["set"].function(
            draft, {"deck": editing.deck, "cells": [[index, column, text]]}
        )
        [(before, after)] = draft.edit.changes.values()
        kept = len(same_start(before, after))
        kept += len(same_start(before[kept:][::-1], after[kept:][::-1]))
        layout = 10 + len(old) // 4  # its quotes, or the indents of its lines
        assert len(before) - kept <= len(old.encode()) + layout, (editing.deck, column)


def test_a_name_in_braces_that_means_nothing_is_marked(project):
    project.write("icons/coin.svg", '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 1"/>')
    deck = {"cards": "a.csv", "front": {"extends": "trading", "let": {"cost": "{{ mana }}"}}}
    project.write("game.yaml", {"icons": "icons", "keywords": {"burn": {}}, "decks": {"d": deck}})
    rows = (
        "name,mana,text,notes\nA,2{watr},{coyn} {burnn} {nmae},{odd}\nB,{W}{fire}{coin},[a]{tag},\n"
    )
    project.write("a.csv", rows)
    marks = [(mark["row"], mark["column"], mark["hint"]) for mark in Editing().get()["marks"]]
    assert marks == [
        (0, "mana", "did you mean {water}?"),
        (0, "text", "did you mean the icon :coin:?"),
        (0, "text", "for the keyword, type burn with no braces"),
        (0, "text", 'to print the column "name", add it in Look or in Layout'),
    ]
