"""An edit changes only the characters of its value."""

import random
import re

import pytest

from printpnp.editor.sources.documents import Document, as_typed
from printpnp.editor.sources.history import Blocked, Change, Clash, Edit, History
from printpnp.editor.sources.stored_text import EncodingTooSmall, StoredText
from printpnp.editor.sources.tables import TableText
from printpnp.findings import Problem, Report
from printpnp.readers.tables.delimited import read_delimited
from tests.support import ROOT

TEXTS = [
    *("7", "5mm", "Moth", "a: b", "#fff", "x # y", "{{ name }}", "it's", '"Run!" she said', "a, b"),
    *(
        "two\nlines",
        "ends\n",
        "a\n\nb",
        " padded ",
        "",
        "null",
        "- x",
        "[x]",
        "*",
        "żółw 龍",
        "a\tb",
    ),
    *("back\\slash", "&x", "\x85", "word " * 40 + "end"),
]
VALUES = [*TEXTS, None, [], ["1", "a, b"], {"a": "1", "b c": ["x"]}, {"k": {"text": "word " * 30}}]


def document(text, file="a.yaml"):
    return Document(StoredText(text.encode(), file))


@pytest.mark.parametrize(
    ("before", "edit", "after"),
    [
        ("a: 1  # one\n", ("with_value", ["a"], 2.5), "a: 2.5  # one\n"),
        ("a: 'x'\r\nb: y\r\n", ("with_value", ["a"], "it's"), "a: 'it''s'\r\nb: y\r\n"),
        ("a: [1mm,  2 , 3]", ("with_value", ["a"], ["1mm", 9, 3]), "a: [1mm,  9 , 3]"),
        ("a:\nb: 1\n", ("with_value", ["a"], "#fff"), 'a: "#fff"\nb: 1\n'),
        (
            "a: | # c\n    x\n\nb: 1\n",
            ("with_value", ["a"], "y\nz\n"),
            "a: | # c\n    y\n    z\n\nb: 1\n",
        ),
        ("a: 1 # c\r\n", ("with_value", ["b", "c"], "x"), "a: 1 # c\r\nb: {c: x}\r\n"),
        ("\ufeffa: e\u0301\nb: 1", ("with_value", ["b"], 2), "\ufeffa: e\u0301\nb: 2"),
        ("# only this\n", ("with_value", ["a"], 1), "# only this\na: 1\n"),
        ("a: &x {b: 1}\nc: *x\n", ("with_value", ["c", "b"], 2), "a: &x {b: 1}\nc: {b: 2}\n"),
        ("a: &x 1\nc: *x\n", ("with_value", ["a"], 2), "a: &x 2\nc: *x\n"),
        (
            "a: &x {b: 1}\nc:\n  <<: *x\n",
            ("with_value", ["c", "b"], 2),
            "a: &x {b: 1}\nc:\n  <<: *x\n  b: 2\n",
        ),
        ("a: 1\n---\na: 2\n", ("with_value", [1, "a"], 3), "a: 1\n---\na: 3\n"),
        ("- a: 1\n  b: 2\n", ("without", [0, "a"]), "- b: 2\n"),
        ("- a\n\n- b\n\n- c\n", ("without", [1]), "- a\n\n- c\n"),
        ("k: {a: 1, b: 2}", ("without", ["k", "b"]), "k: {a: 1}"),
        ("- a: 1\n\n- a: 2\n", ("with_item", [], 2, {"a": 3}), "- a: 1\n\n- a: 2\n\n- a: 3\n"),
        ("- {a: 1}\n", ("with_item", [], 0, {"a": "x, y"}), '- {a: "x, y"}\n- {a: 1}\n'),
        (
            "# head\na: 1 # one\n# about b\nb:\n  c: 2\n",
            ("with_order", [], ["b", "a"]),
            "# head\n# about b\nb:\n  c: 2\na: 1 # one\n",
        ),
        ("'a': 1\nb: 2", ("with_key", ["a"], "z"), "'z': 1\nb: 2"),
    ],
)
def test_yaml_keeps_its_manner(before, edit, after):
    method, *arguments = edit
    assert getattr(document(before), method)(*arguments).stored.data == after.encode()


def test_json_keeps_its_manner():
    changed = document('[\n  {"a": 1, "b": "2"}\n]', "a.json")
    changed = changed.with_values([((0, "a"), 3), ((0, "b"), 4)]).with_item([], 1, {"a": "x"})
    assert changed.stored.text == '[\n  {"a": 3, "b": "4"},\n  {"a": "x"}\n]'


def test_two_new_keys_in_one_empty_map():
    changed = document("k: {}").with_values([(("k", "a"), 1), (("k", "b"), 2)])
    assert changed.stored.text == "k: {a: 1, b: 2}"


def test_a_place_leads_to_its_path():
    text = "a:\n  - {b: 1}\n  - b: 2\n    c:\n"
    other_reading = document(text).root
    assert document(text).path_of(other_reading["a"][1].place("b")) == ("a", 1, "b")
    assert document(text).path_of(other_reading["a"][0].where) == ("a", 0)
    assert document(text + "d: 1").path_of(other_reading.place("a")) is None


def test_what_cannot_be_changed_is_refused():
    with pytest.raises(Problem, match="keeps"):
        document("a: &x 1\nb: *x\n").without(["a"])


@pytest.mark.parametrize("encoding", ["utf-16", "utf-16-be", "utf-8-sig", "cp1250"])
def test_an_encoding_survives(encoding):
    stored = StoredText("name;text\r\nŻółw;1\r\n".encode(encoding), "a.csv", encoding)
    changed = TableText(stored).with_cells([(2, 1, "łódź;\nx")])
    assert changed.stored.data == 'name;text\r\nŻółw;"łódź;\r\nx"\r\n'.encode(encoding)


def test_an_encoding_that_lacks_a_letter_offers_utf8():
    stored = StoredText("name\ngarçon\n".encode("cp1252"), "a.csv", "cp1252")
    with pytest.raises(EncodingTooSmall):
        TableText(stored).with_cells([(2, 0, "龍")])
    assert TableText(stored.as_utf8()).with_cells([(1, 0, "龍")]).stored.text == "龍\ngarçon\n"


def test_a_whole_new_text_keeps_the_bytes_of_its_other_lines():
    stored = StoredText("a\r\ne\u0301\nb\r\n".encode(), "a.md")
    assert stored.with_text("x\né\nb\n").data == "x\r\ne\u0301\nb\r\n".encode()


def paths_in(node, path=()):
    if isinstance(node, dict | list):
        for key in node if isinstance(node, dict) else range(len(node)):
            yield (*path, key)
            yield from paths_in(node[key], (*path, key))


def differs_only_within(before, after, start, end):
    old, new = before.stored.text, after.stored.text
    return new.startswith(old[:start]) and new[start:].endswith(old[end:])


def comments(text):
    return sorted(re.findall(r"(?m)^ *(# .*)$", text))


GAME_FILES = sorted([*ROOT.glob("cards/*/*.yaml"), *ROOT.glob("templates/*/*.yaml")])


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(4))
def test_edits_to_the_example_games(seed):
    dice = random.Random(seed)
    for file in GAME_FILES[seed::4]:
        data = file.read_bytes().replace(b"\n", dice.choice([b"\n", b"\r\n"]))
        before = Document(StoredText(data, file.name))
        for path in dice.sample(list(paths_in(before.root)) * 8, 8):
            *outer, key = path
            holder, value = before.value(outer), dice.choice(VALUES)
            place = holder.place(key)
            if before._own_steps(path) < len(path) or "&" in place.value_span.text:
                continue  # anchors have their own cases above
            assert before.path_of(place) == path
            assert before.with_value(path, before.value(path)).stored.data == data

            after = before.with_value(path, value)
            assert after.value(path) == value
            span = place.value_span
            start = span.start
            if not (isinstance(holder[key], str) and isinstance(value, str)):
                # It may move to the line of its key or dash, or off it.
                start = len(before.stored.text[:start].rstrip())
                start = place.key_span.end if place.key_span else start
            assert differs_only_within(before, after, start, span.end)
            assert len(set(re.findall(b"\r?\n", after.stored.data))) == 1

            keys = list(holder) if isinstance(holder, dict) else list(range(len(holder)))
            if isinstance(holder, list):
                added, new_key = before.with_item(outer, key, value), key
            else:
                added, new_key = before.with_value((*outer, "new key"), value), "new key"
            assert added.value((*outer, new_key), "missing") == value
            assert added.without((*outer, new_key)).stored.data.decode() == data.decode()

            if "&" not in holder.where.value_span.text and "<<" not in before.stored.text:
                dice.shuffle(keys)
                moved = before.with_order(outer, keys)
                assert comments(moved.stored.text) == comments(before.stored.text)
                assert sorted(moved.stored.data) == sorted(data)
                assert len(before.without(path).value(outer)) == len(holder) - 1


def cells_of(table):
    rows = read_delimited(table.stored.text, "a.csv", Report(), table.separator).rows
    return [row.cells for row in rows]


@pytest.mark.parametrize("file", sorted(ROOT.glob("cards/*/*.csv")), ids=lambda file: file.name)
def test_edits_to_the_example_games_tables(file):
    dice = random.Random(1)
    data = file.read_bytes()
    table = TableText(StoredText(data, file.name))
    lines = list(table.records)
    for text in TEXTS:
        line, column = dice.choice(lines[1:]), dice.randrange(1, len(table.row(1)))
        changed = table.with_cells([(line, column, text)])
        wanted = cells_of(table)
        wanted[lines.index(line)][column] = as_typed(text).strip()
        assert cells_of(changed) == [{k: v for k, v in row.items() if v} for row in wanted]
        assert differs_only_within(table, changed, *table.records[line].cells[column].span())

        added = table.with_rows(line, [["x", text]])
        new_line = list(added.records)[lines.index(line) + 1]
        assert added.without_rows([new_line]).stored.data == data
        wider = table.with_column(column, dict.fromkeys(lines, text))
        assert wider.without_column(column, wider.records).stored.data == data

    turned = table.with_row_order(lines[:0:-1])
    assert cells_of(turned)[1:] == cells_of(table)[:0:-1]


def test_the_last_rows_go_without_leaving_a_line_break():
    table = TableText(StoredText(b"a,b\n1,2\n3,4", "a.csv"))
    assert table.without_rows([2, 3]).stored.data == b"a,b"


def contents(folder):
    return {
        path.relative_to(folder).as_posix(): path.is_file() and path.read_bytes()
        for path in folder.rglob("*")
    }


def test_edits_are_undone_and_redone_to_the_same_bytes(project):
    project.write("game.yaml", b"a: 1\r\n")
    history, states = History(project.folder), [contents(project.folder)]
    history.save(Edit("Set a", {"game.yaml": Change(b"a: 1\r\n", b"a: 2\r\n")}))
    states.append(contents(project.folder))
    both = {"game.yaml": Change(b"a: 2\r\n", b"a: 3\r\n"), "art/new/x.png": Change(None, b"\0")}
    history.save(Edit("Add a picture", both))
    states.append(contents(project.folder))
    assert states[2] == {
        "game.yaml": b"a: 3\r\n",
        "art": False,
        "art/new": False,
        "art/new/x.png": b"\0",
    }

    for step, state in [
        ("undo", 1),
        ("undo", 0),
        ("undo", 0),
        ("redo", 1),
        ("redo", 2),
        ("redo", 2),
    ]:
        getattr(history, step)()
        assert contents(project.folder) == states[state]
    assert (history.to_undo, history.to_redo) == ("Add a picture", None)


def test_another_programs_change_is_never_written_over(project):
    project.write("a.csv", b"1")
    history = History(project.folder)
    history.save(Edit("Set", {"a.csv": Change(b"1", b"2")}))
    project.write("a.csv", b"theirs")
    with pytest.raises(Blocked):
        history.undo()
    with pytest.raises(Clash):
        history.save(Edit("Set", {"a.csv": Change(b"2", b"3")}))
    assert contents(project.folder) == {"a.csv": b"theirs"}


@pytest.mark.parametrize("name", ["../x.yaml", "/x.yaml", "a/../../x.yaml", "C:/x.yaml"])
def test_nothing_is_written_outside_the_games_folder(tmp_path, name):
    (tmp_path / "game").mkdir()
    with pytest.raises(Problem, match="outside"):
        History(tmp_path / "game").save(Edit("Add", {name: Change(None, b"x")}))
    assert contents(tmp_path) == {"game": False}
