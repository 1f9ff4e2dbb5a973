"""A place from YAML or JSON gives the exact characters of its key and value."""

import json
import pickle
import textwrap
import unicodedata
from pathlib import Path

import pytest
import yaml

import printpnp
from printpnp.editor.sources.stored_text import Splice, StoredText
from printpnp.findings import Report
from printpnp.places import Where, flag_place
from printpnp.readers.decoding import decode
from printpnp.readers.json_file import read_json
from printpnp.readers.nodes import Map, Seq, each
from printpnp.readers.yaml_file import read_yaml
from tests.game.reading import read
from tests.support import ROOT

REAL_FILES = sorted([*ROOT.glob("cards/**/*.yaml"), *ROOT.glob("printpnp/data/**/*.yaml")])
Loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)

YAML = """\
name: Żółć 🐉 火  # a comment
"the key": 'it''s'
flow: {é: [1, "二"], b: x}
block: |
  één
  two
list:
- a
- k: v
  l: w

# not in the list
long: one
  two
odd: "a\u2028b"
pairs: [a: b , c]
empty:
last: end"""
YAML_VALUES = {
    "name": "Żółć 🐉 火",
    '"the key"': "'it''s'",
    "flow": '{é: [1, "二"], b: x}',
    "é": '[1, "二"]',
    "b": "x",
    "block": "|\n  één\n  two\n",
    "list": "- a\n- k: v\n  l: w",
    "k": "v",
    "l": "w",
    "long": "one\n  two",
    "odd": '"a\u2028b"',
    "pairs": "[a: b , c]",
    "a": "b",
    "empty": "",
    "last": "end",
}
JSON = '{"é🐉": "a\\"ż", // note\n "n" :\n -1.50, "in": {"list": [\n1, null]}}'
JSON_VALUES = {
    '"é🐉"': '"a\\"ż"',
    '"n"': "-1.50",
    '"in"': '{"list": [\n1, null]}',
    '"list"': "[\n1, null]",
}
SAVED_AS = {
    "plain": lambda text: text,
    "crlf": lambda text: text.replace("\n", "\r\n"),
    "cr": lambda text: text.replace("\n", "\r"),
    "accents apart": lambda text: unicodedata.normalize("NFD", text),
}


def parts(node):
    """Each entry and item at every depth, as its key, its value and its place."""
    if isinstance(node, Map):
        inside = [(key, value, node.place(key)) for key, value in node.items()]
    elif isinstance(node, Seq):
        inside = [(None, item, place) for item, place in each(node, node.where)]
    else:
        return
    for key, value, place in inside:
        yield key, value, place
        yield from parts(value)


def as_stored(span, data):
    """The stored characters of a span: those that an edit of it would replace."""
    bars = [Splice(offset, offset, "¦") for offset in (span.start, span.end)]
    return StoredText(data, span.file).with_splices(bars).data.decode().split("¦")[1]


def on_disk(span):
    return as_stored(span, Path(span.file).read_bytes())


def origin(place):
    return Path(place.file).name, on_disk(place.key_span), on_disk(place.value_span)


def with_blanks(value):
    """What PyYAML and we read, with every way of writing a blank made the same."""
    if isinstance(value, dict):
        return {key: with_blanks(inner) for key, inner in value.items()}
    if isinstance(value, list):
        return [with_blanks(item) for item in value]
    return "" if value in (None, "~", "null") else value


def assert_spans_parse_to_their_values(text, documents):
    found = [part for document in documents for part in parts(document)]
    assert found
    for key, value, place in found:
        if key is not None:
            assert yaml.load(f"{place.key_span.text}: x", Loader) == {key: "x"}
            assert place.key_span.line == place.line
        if any(inner.anchor_span for _, _, inner in parts(value)):
            continue  # it cannot be parsed by itself
        span = place.anchor_span or place.value_span
        typed = text[span.start : span.end]
        if "<<:" not in typed:
            alone = "value:\n" + " " * span.column + typed.replace("\n", "\n ")
            assert with_blanks(yaml.load(alone, Loader)["value"]) == with_blanks(value), place


def test_every_span_of_the_example_games_and_built_in_files_holds_its_value():
    assert {"biohazard", "blackout", "templates"} <= {path.parent.name for path in REAL_FILES}
    for path in REAL_FILES:
        text = path.read_text("utf-8")
        assert_spans_parse_to_their_values(text, read_yaml(text, path.name, Report()))


@pytest.mark.parametrize("indent", [None, 2])
def test_every_span_of_a_real_list_as_json_holds_its_value(indent):
    cards = yaml.load((ROOT / "cards/blackout/plans.yaml").read_text("utf-8"), Loader)
    text = json.dumps(cards, indent=indent, ensure_ascii=False)
    assert_spans_parse_to_their_values(text, read_json(text, "plans.json", Report()))


@pytest.mark.parametrize("bom", ["", "\ufeff"])
@pytest.mark.parametrize("saved", SAVED_AS.values(), ids=SAVED_AS)
@pytest.mark.parametrize("parser", ["yaml", "yaml in Python", "json"])
def test_spans_slice_the_text_as_it_is_stored(parser, saved, bom, monkeypatch):
    if parser == "yaml in Python":
        monkeypatch.delattr(yaml, "CBaseLoader")
    is_json = parser == "json"
    stored = bom + saved(JSON if is_json else YAML)
    text = decode(stored.encode(), Where("a"), Report())
    [document] = (read_json if is_json else read_yaml)(text, "a", Report())

    sliced = {}
    for key, _, place in parts(document):
        if key is not None:
            typed_key = as_stored(place.key_span, stored.encode())
            sliced[typed_key] = as_stored(place.value_span, stored.encode())
    expected = JSON_VALUES if is_json else YAML_VALUES
    assert sliced == {saved(key): saved(value) for key, value in expected.items()}


def test_a_span_has_lines_and_columns():
    [document] = read_yaml(YAML, "a.yaml", Report())
    span = document["flow"]["é"].place(1).value_span
    assert (span.file, span.text) == ("a.yaml", '"二"')
    assert (span.line, span.column, span.end_line, span.end_column) == (3, 15, 3, 18)
    span = document["list"][1].where.value_span
    assert (span.line, span.column, span.end_line, span.end_column) == (9, 3, 10, 7)
    assert document["pairs"].place(0).value_span.text == "a: b"


def test_a_template_property_knows_its_file_through_extends_styles_use_and_merges(project):
    files = {
        "game.yaml": "decks: {main: {front: child}}",
        "templates/base.yaml": """
            styles: {loud: {size: 14}}
            elements:
              title: {text: Hi, style: loud, color: red, align: left}
              badge: {use: badge}
            """,
        "templates/child.yaml": """
            extends: base
            styles: {loud: {color: "#0000ff"}}
            elements: {title: {color: green}}
            """,
        "templates/badge.yaml": """
            elements:
              first: &dot {shape: circle, fill: &ink black}
              second: {<<: *dot, stroke: *ink}
            """,
    }
    for name, text in files.items():
        project.write(name, textwrap.dedent(text))
    title, badge = printpnp.load("game.yaml").decks[0].cards[0].templates["front"].elements

    assert origin(title.settings["align"].where) == ("base.yaml", "align", "left")
    assert origin(title.settings["color"].where) == ("child.yaml", "color", "green")
    assert origin(title.styles["loud"]["size"].where) == ("base.yaml", "size", "14")
    assert origin(title.styles["loud"]["color"].where) == ("child.yaml", "color", '"#0000ff"')
    second = badge.used.elements[1].settings
    assert origin(second["shape"].where) == ("badge.yaml", "shape", "circle")
    assert origin(second["stroke"].where) == ("badge.yaml", "stroke", "*ink")
    assert on_disk(second["stroke"].where.anchor_span) == "&ink black"


def test_a_field_knows_its_characters_through_defaults_repeats_and_translation(project):
    project.write("cards.yaml", "Runner: {text: Run, text.pl: Biegnij}\n")
    deck = "{cards: {file: cards.yaml, defaults: {cost: 2}}, for_each: {team: [10, 20]}}"
    card = read(project, "game.yaml", f"decks: {{main: {deck}}}", lang="pl").cards[1]
    assert origin(card.place("text")) == ("cards.yaml", "text.pl", "Biegnij")
    assert origin(card.place("cost")) == ("game.yaml", "cost", "2")
    assert on_disk(card.place("team").value_span) == "20"
    assert on_disk(card.place("name").value_span) == "Runner"


def test_a_place_with_spans_is_still_a_triple(project):
    card = read(project, "cards.yaml", "- {name: A, cost: 1}\n").cards[0]
    name = card.place("name")
    cost = card.place("cost")
    assert name.value_span != cost.value_span
    assert len({name, cost, card.where, ("cards.yaml", 1, None)}) == 1
    assert [*name] == ["cards.yaml", 1, None]
    assert json.dumps(name) == '["cards.yaml", 1, null]'
    assert repr(name) == "Where(file='cards.yaml', line=1, cell=None)"
    assert name._replace(line=2).value_span is None
    assert pickle.dumps(name) == pickle.dumps(Where("cards.yaml", 1))
    assert pickle.loads(pickle.dumps(card.fields)).place("cost") == cost


def test_a_place_says_whether_it_is_a_flag_a_file_or_a_line():
    flag = flag_place("art_bleed")
    line = Where("game/cards.csv", 3)
    assert (str(flag), flag.folder) == ("--art-bleed", Path())
    assert line.folder == Path("game")
    places = (flag, line, line.whole_file)
    assert [place.is_flag for place in places] == [True, False, False]
    assert [place.is_whole_file for place in places] == [False, False, True]
