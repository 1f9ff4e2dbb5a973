"""A renamed column or deck is followed into all that names it. The check and the pages judge."""

import random
import shutil
from pathlib import Path

import pytest

import printpnp
from printpnp.editor.cards.mentions import ColumnRename, DeckRename, Surroundings
from printpnp.game.selection import Selection
from printpnp.layout.game_layout import GameLayout
from tests.editor.test_cards_table import EXAMPLES, Editing
from tests.support import page_texts

GAME = """\
documents: {book: RULES.md}
editions: {big: {decks: {beasts: {print: {bleed: 4}}}}}
decks:
  beasts: {cards: beasts.csv, front: creature}   # built in
  tools: {cards: tools.csv, front: shared}
  traps:
    cards: [{name: Pit, cost: 9, prey: Moth}]
    front: shared
  box: {kind: box, holds: [beasts, tools]}
"""
RULES = """\
facts:
  cheap: "{{ decks.beasts | selectattr('cost', '<', 2) }}"
rules:
  - {name: The cost is low, deck: beasts, where: cost > 0, each: "card['Cost'] < 5"}  # cost
  - {name: b, deck: beasts, per: Cost, composition: {cost: ["{{ cost }}"]}, severity: warning}
  - {name: c, deck: beasts, unique: [name, cost], assert: cards | sum('cost') == 3}
  - {name: d, assert: decks.beasts | sum('cost') < decks.traps | sum('cost')}
  - {name: e, deck: traps, each: cost == 9, refers: {prey: beasts.name}}
  - {name: f, deck: beasts, odds: {draw: 1, match: cost == 1, min: 0.4}}
  - {name: g, deck: [beasts, traps], where: deck == 'beasts', count: 2}
"""
BOOK = """\
There are {{ decks.beasts | length }} beasts. The cost of [[beasts/Moth]] is {{ cheap[0].cost }}.

Together they cost {{ decks['beasts'] | map(attribute='cost') | sum }}: `{{ decks.beasts }}`.
"""


@pytest.fixture
def game(project):
    project.write("game.yaml", GAME)
    project.write("rules.yaml", RULES)
    project.write("RULES.md", BOOK)
    project.write("RULES.pl.md", BOOK)
    project.write("beasts.csv", "name,Cost,text\nMoth,1,Flies.\nToad,2,Hops.\n")
    project.write("tools.csv", "name,cost\nNet,7\n")
    words = {"text": "{{ name }} for {{ cost }}", "box": [6, 6, 50, 20]}
    project.write("templates/shared.yaml", {"elements": {"words": words}})
    return project


def files():
    return {path: path.read_bytes() for path in Path().rglob("*") if path.is_file()}


def faults(folder="."):
    return [(each.severity, each.code) for each in printpnp.check(folder)]


def fronts(deck, folder="."):
    game = printpnp.load(folder)
    layout = GameLayout(game)
    [chosen] = [each for each in game.decks if each.name == deck]
    designs = layout.designs(Selection((chosen,)))
    return [[face.items for face in design.faces] for design in designs]


def book():
    printpnp.build(".", out="../built")
    return page_texts(Path("../built/book.pdf"))


@pytest.mark.slow
@pytest.mark.parametrize(
    ("deck", "column", "name"),
    [("beasts", "Cost", "Gold price"), ("beasts", "name", "body"), ("tools", "cost", "2nd")],
)
def test_a_column_is_followed_as_one_step(game, deck, column, name):
    before = files()
    printed = faults(), fronts(deck), fronts("traps"), book()
    editing = Editing(deck=deck)
    assert editing.edit("rename-column", column=column, name=name) == {"left": []}
    assert (faults(), fronts(deck), fronts("traps"), book()) == printed
    assert Path("RULES.pl.md").read_text() == Path("RULES.md").read_text()
    assert "{name: The cost is low, deck" in Path("rules.yaml").read_text()
    editing.session.history.undo()
    assert files() == before


@pytest.mark.slow
def test_a_deck_is_followed_as_one_step(game):
    before, printed = files(), (faults(), book())
    editing = Editing(deck="beasts")
    assert editing.edit("rename-deck", name="Wild things") == {"name": "Wild things", "left": []}
    assert (faults(), book()) == printed
    assert "beasts" not in Path("rules.yaml").read_text()
    assert "[[Wild things/Moth]]" in Path("RULES.pl.md").read_text()
    assert list(printpnp.load(".", edition="big").decks[0].printing) == ["bleed"]
    editing.session.history.undo()
    assert files() == before


def test_what_cannot_follow_is_told(game):
    game.write("rules.yaml", "rules:\n  - {name: a, deck: [beasts, tools], each: cost > 0}\n")
    [left] = Editing(deck="beasts").edit("rename-column", column="Cost", name="gold")["left"]
    assert (left["file"], left["line"]) == ("rules.yaml", 2)
    assert "each: cost > 0" in Path("rules.yaml").read_text()

    stat = "{for: \"key in ['cost']\", text: '{{ card[key] }}'}"
    game.write("templates/shared.yaml", f"elements:\n  stat: {stat}")
    left = Editing(deck="traps").edit("rename-column", column="cost", name="gold")["left"]
    assert [(each["file"], each["line"]) for each in left] == [("templates/shared.yaml", 2)]

    game.write(
        "templates/shared.yaml", '# Each has its own.\nbackground: {image: "art/{{ deck }}.png"}'
    )
    [left] = Editing(deck="tools").edit("rename-deck", name="gear")["left"]
    assert (left["file"], left["line"]) == ("templates/shared.yaml", 2)


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("cost + Cost.gold", "price + price.gold"),
        ("'cost' ~ tints.cost ~ (x | cost) ~ f(cost=1)", None),
        ("original.cost == card['COST']", "original.price == card['price']"),
        ("(decks.a + decks.a) | max('cost.gold')", "(decks.a + decks.a) | max('price.gold')"),
        ("decks.a | selectattr('kind', '==', 'cost')", None),
        ("decks.b | sum('cost') + decks.a[0].cost", "decks.b | sum('cost') + decks.a[0].price"),
    ],
)
def test_only_the_column_is_renamed_in_an_expression(old, new):
    rename = ColumnRename("cost", "price", "price", frozenset("a"))
    assert rename.rewritten(old, Surroundings(frozenset("a"))) == (new or old, False)


def test_only_the_deck_is_renamed_in_an_expression():
    rename = DeckRename("red", "Old guard")
    assert rename.rewritten("decks.red | selectattr('side', '==', 'red')", Surroundings()).text == (
        "decks.old_guard | selectattr('side', '==', 'red')"
    )


@pytest.mark.slow
@pytest.mark.parametrize("example", ["biohazard", "blackout"])
def test_an_example_prints_the_same_after_some_renaming(project, example):
    shutil.copytree(EXAMPLES / example, "game", ignore=shutil.ignore_patterns("output"))
    shutil.copytree(EXAMPLES.parent / "templates" / example, "game/templates")
    path = Path("game/game.yaml")
    path.write_text(
        path.read_text("utf-8").replace(f"../../templates/{example}", "templates"), "utf-8"
    )
    chance = random.Random(3)
    decks = [deck for deck in printpnp.load("game").decks if 1 < len(deck.cards) < 20]
    deck = chance.choice(decks).name
    before = fronts(deck, "game")
    editing = Editing("game", deck)
    columns = [each for each in editing.get()["columns"] if each["isUsed"] and each["isWritten"]]
    for column in chance.sample([each["name"] for each in columns if not each["original"]], 2):
        assert editing.edit("rename-column", column=column, name=f"new {column}")["left"] == []
    assert fronts(deck, "game") == before


POINTING = "name,best,cost,speed,text\nMoth,speed,1,5,\nToad,cost,2,6,Pay {{ cost }}.\n"


def write_pointing(project, words):
    project.write("a.csv", POINTING)
    front = {"elements": {"words": {"text": words, "box": [6, 6, 50, 20]}}}
    project.game({"decks": {"d": {"cards": "a.csv", "front": front}}})


def test_a_column_that_only_cells_name_is_followed(project):
    write_pointing(project, "{{ card[best] }} {{ text | expand }}")
    before = fronts("d")
    assert Editing(deck="d").edit("rename-column", column="cost", name="gold") == {"left": []}
    assert Path("a.csv").read_text() == POINTING.replace("cost", "gold")
    assert fronts("d") == before


def test_a_cell_that_names_a_column_and_also_prints_is_told_of(project):
    write_pointing(project, "{{ best }}: {{ card[best] }}")
    [left] = Editing(deck="d").edit("rename-column", column="cost", name="gold")["left"]
    assert (left["file"], left["line"]) == ("a.csv", 3)
    assert "Toad,cost," in Path("a.csv").read_text()
