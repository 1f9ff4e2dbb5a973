"""Card lists of other shapes: transposed, Markdown, one file a card, and lists inside JSON."""

import pytest

from printpnp.game.cards import list_shelf
from tests.game.reading import WORKBOOKS, load, read, read_deck

SIDEWAYS = [["name", "Moth", "Toad"], ["cost", 1, 2], ["text", "Flies.", "Hops."], ["qty", 3, 2]]
SIDEWAYS_CSV = "".join(",".join(map(str, row)) + "\n" for row in SIDEWAYS)


@pytest.mark.parametrize("kind", ["csv", *WORKBOOKS])
def test_one_card_a_column_is_warned_of_and_read_with_true_places(project, kind):
    content = SIDEWAYS_CSV if kind == "csv" else WORKBOOKS[kind]({"S": SIDEWAYS})
    assert read(project, f"a.{kind}", content).codes == ["transposed"]
    assert load(f"a.{kind}", transpose=False).codes == []

    turned = load(f"a.{kind}", transpose=True)
    assert (turned.names, turned.counts, turned.codes) == (["Moth", "Toad"], [3, 2], [])
    place = turned.cards[1].place("text")
    assert (place.line, place.cell) == (3, "C3" if kind == "csv" else "S!C3")


@pytest.mark.parametrize(
    "text", ["name,atk\nPower,1\nHealth,2\n", "name,text\nCost,Pay it.\nTitle,Read it.\n"]
)
def test_cards_that_are_named_like_headings_are_not_taken_for_them(project, text):
    assert "transposed" not in read(project, "a.csv", text).codes


def test_a_transposed_table_may_have_a_title_and_a_bad_cell(project):
    result = read(project, "a.csv", "Pond\n\nname,Moth,Toad\nqty,3,two\n", transpose=True)
    assert (result.codes, result.error_places) == (["title-rows", "bad-value"], ["a.csv:C4"])


def test_a_markdown_table_keeps_its_cells_as_typed(project):
    text = "# Pond\n\nSome | prose.\n\nCard | Copies | text\n:-|-:|-\nMoth | 3 | a \\| **b**\n"
    result = read(project, "a.md", text)
    assert result.fields == [{"Card": "Moth", "text": "a | **b**"}]
    assert (result.names, result.counts, result.cards[0].where.line) == (["Moth"], [3], 7)


def test_markdown_tables_are_joined_or_chosen_by_heading(project):
    def table(heading, column, name):
        return f"## {heading}\n| name | {column} |\n|--|--|\n| {name} | 1 |\n\n"

    text = table("Air", "cost", "Moth") + table("Mud", "cost", "Toad") + table("Gear", "kg", "Net")
    result = read(project, "a.md", text + "```\n| name |\n|-|\n| Code |\n```\n")
    assert (result.names, result.codes) == (["Moth", "Toad"], ["sheet"])
    assert load("a.md", sheet="gear").names == ["Net"]


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("| name |\n|-|\n| a | b |\n", "a.md:3: error: this row has more cells"),
        ("Only prose.\n", "no table and no front matter"),
        ("---\nname: Moth\n", "a.md:1: error: this front matter is never closed"),
        ("+++\nname = 'Moth'\n+++\n", "TOML"),
        ('---\ncost: 1\nname: "Moth\n---\nFlies.\n', "a.md:3: error: this quote is never closed"),
        ("---\ntext: Hops.\n---\nFlies.\n", 'a.md:2: error: "text" is given twice'),
    ],
)
def test_faulty_markdown_is_named(project, text, said):
    result = read(project, "a.md", text)
    assert result.status == 2
    assert said in result.said


def test_front_matter_and_body_know_their_characters(project):
    text = "---\nname: Moth\ncost: 2\n---\n\nFlies.\n\n---\nRests.\n"
    [card] = read(project, "a.md", text.replace("\n", "\r\n").encode()).cards
    assert card.fields["text"] == card.place("text").value_span.text == "Flies.\n\n---\nRests."
    assert (card.place("text").line, card.place("cost").line) == (6, 3)
    assert card.place("cost").value_span.text == "2"


@pytest.fixture
def events(project):
    project.write("events/e10.md", "# Flood\nAll discard.\n")
    project.write("events/e2.yaml", "title: Frost\ncount: 2\nsteps: [{do: wait}]\n")
    project.write("events/e1.json", '{"cost": 1}')
    project.write("events/README.md", "About.")
    project.write("events/.hidden.md", "No card.")
    return project


@pytest.mark.parametrize("cards", ["events", "[events/]", "{file: EVENTS/e*}", "events/**/*"])
def test_a_folder_or_a_pattern_gives_one_card_a_file_in_natural_order(events, cards):
    result = read_deck(events, cards)
    assert (result.names, result.counts) == (["e1", "Frost", "Flood"], [1, 2, 1])
    assert result.fields[2] == {"name": "Flood", "text": "All discard."}
    assert set(result.codes) <= {"unread-file"}


def test_a_folder_is_a_bare_list_and_may_hold_whole_lists(events):
    assert load("events").names == ["e1", "Frost", "Flood"]
    events.write("events/more/x.csv", "name\nA\nB\n")
    assert "not read: more" in read_deck(events, "events").said
    assert read_deck(events, "events/**/*.csv").names == ["A", "B"]


def test_a_pattern_beside_the_game_leaves_the_games_own_files_out(project):
    project.write("moth.yaml", "name: Moth")
    project.write("rules.yaml", "rules: []")
    assert read_deck(project, '"*.yaml"').names == ["Moth"]


def test_a_pattern_that_matches_nothing_says_what_is_there(events):
    result = read_deck(events, "events/*.csv")
    assert result.error_places == ["game.yaml:3"]
    assert "e1.json" in result.said


def test_json_may_be_one_card_or_hold_lists_of_words(project):
    assert read(project, "a.json", '{"id": "moth", "title": "Moth"}').names == ["Moth"]
    text = '{"white": ["A", "B"], "black": [{"text": "C"}], "packs": [{"name": "D"}]}'
    assert "white, black, packs" in read(project, "b.json", text).said
    assert load("b.json", sheet="white").names == ["A", "B"]
    nested = '{"data": {"cards": [{"name": "E"}]}}'
    assert read(project, "c.json", nested, sheet="data.cards").names == ["E"]


def test_several_fields_name_a_card_together(project):
    project.write("a.csv", "title,name\nSir,Toad\n,Moth\n")
    assert read_deck(project, "{file: a.csv, id: [title, name]}").names == ["Sir Toad", "Moth"]
    assert read_deck(project, "{file: a.csv, id: [titel, name]}").codes == ["unknown-name"]


def test_a_file_that_decks_share_is_read_once_and_changed_by_none(project, monkeypatch):
    calls = []
    reader = list_shelf.read_card_list
    monkeypatch.setattr(list_shelf, "read_card_list", lambda *a: calls.append(a) or reader(*a))
    project.write("a.csv", "name,Kind\nMoth,air;night\nToad,mud\n")
    game = """
        decks:
          a: {cards: {file: a.csv, split: {kind: ";"}, where: "'air' in kind"}}
          b: {cards: {file: a.csv, where: "kind == 'air;night'"}}
          c: {cards: {file: a.csv, where: "kind == 'mud'"}}
    """
    kinds = [fields["Kind"] for fields in read(project, "game.yaml", game).fields]
    assert (kinds, len(calls)) == ([["air", "night"], "air;night", "mud"], 1)


def test_one_card_that_seems_to_hold_a_deck_gets_a_note(project):
    assert read(project, "a.json", '{"name": "Pond", "csv": "name\\nMoth"}').codes == ["one-card"]
    project.write("sets/pond.yaml", {"title": "Pond", "all": [{"cost": n} for n in range(12)]})
    assert read_deck(project, "sets").codes == ["one-card"]
