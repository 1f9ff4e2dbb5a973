"""What the editor keeps from one edit to the next never shows: it agrees with a fresh start."""

import random
import shutil
from pathlib import Path

import pytest

from printpnp.editor.session import Session
from printpnp.editor.views import answerer
from printpnp.files import cache
from tests.editor.using import save_elsewhere

FILES = {
    "game.yaml": """\
data: data.yaml
decks:
  cheap: {cards: {file: cards.csv, where: cost < limit}, front: card, title: Cheap}
  all: {cards: {file: cards.csv, defaults: {text: Plain}}, front: card}
  teams: {cards: beasts.yaml, for_each: {team: [red, blue]}, front: "{{ look }}"}
  loose: {cards: loose, front: card}
  inline:
    cards: [{name: Inky, text: Here}]
    front: {elements: {title: {text: "{{ name }}", box: [5, 5, 50, 10]}}}
""",
    "data.yaml": "limit: 3\nmotto: Onward\n",
    "cards.csv": "name,cost,text,text.pl\r\nMoth,1,Flies,Lata\r\nToad,2,Hops,\r\nNewt,4,,\r\n",
    "beasts.yaml": "- {name: Boar, text: Digs, look: card}\n- {name: Elk, text: Run, look: card}\n",
    "loose/a.yaml": "name: Ant\ntext: Small\n",
    "templates/card.yaml": """\
elements:
  title: {text: "{{ name }}", box: [5, 5, 50, 10]}
  rules: {text: "{{ text }} {{ motto }}", box: [5, 20, 50, 30]}
""",
    "templates/other.yaml": "extends: card\nbackground: silver\n",
}

# Another program swaps one text for the other, whichever the file holds.
SWAPS = [
    ("data.yaml", "limit: 3", "limit: 2"),
    ("data.yaml", "motto: Onward\n", "motto: Onward\nmotto.de: Weiter\n"),
    ("cards.csv", "Toad,2", "Toad,9"),
    ("cards.csv", "text.pl", "text.fr"),
    ("cards.csv", "\r\nNewt", "\r\n,2,#REF!,\r\nNewt"),
    ("cards.csv", "Newt,4", 'Newt,"4'),  # which cannot be read
    ("beasts.yaml", "Digs, look: card", "Digs, look: other"),
    ("beasts.yaml", "- {name: Elk", "# moved down\n- {name: Elk"),
    ("game.yaml", "[red, blue]", "[red, gold]"),
    ("game.yaml", "text: Plain", "text: Fancy"),
    ("game.yaml", "title: Cheap}", "title: Cheap, title.pl: Tanie}"),
    ("game.yaml", "text: Here", "text: There"),
    ("game.yaml", "decks:", "# moved down\ndecks:"),
    ("loose/a.yaml", "Small", "Large"),
    ("templates/other.yaml", "silver", "yellow"),
]


def swap(name, one, other):
    text = Path(name).read_bytes().decode()
    changed = text.replace(other, one) if other in text else text.replace(one, other)
    assert changed != text
    save_elsewhere(name, changed)


def add_or_remove_a_card():
    path = Path("loose/b.yaml")
    if path.exists():
        path.unlink()
    else:
        save_elsewhere(path, "name: Bee\ntext: Busy\n")


def edits_of(served, chance):
    """Each kind of edit. Those in the page leave alone the texts that are swapped."""
    side = {"deck": "all", "card": 0, "side": "front"}

    def in_layout(route, side, asked):
        title = served.ask("layout/scene", **side)["layers"][0]["id"]
        answers = {}
        while question := served.edit(route, **side, **asked(title), answers=answers).get(
            "question"
        ):
            answers[question["name"]] = question["options"][0]["answer"]

    def move(title):
        return {"moves": [{"id": title, "shifts": [0, 1, 0, 1]}]}

    def resize(title):
        return {"id": title, "key": "size", "text": f"{chance.randint(7, 14)}pt"}

    def set_cell(deck, row):
        served.edit("cards/set", deck=deck, cells=[[row, "text", f"Word {chance.random():.3}"]])

    def break_and_mend(each):
        swap(*each)
        served.session.catch_up()
        assert served.session.refusal
        swap(*each)

    edits = [
        lambda: set_cell("all", 0),
        lambda: set_cell("teams", 1),
        lambda: [set_cell("cheap", 0), served.step("undo")],
        lambda: in_layout("layout/move", side, move),
        lambda: in_layout("layout/move", side | {"deck": "inline"}, move),
        lambda: in_layout("layout/set", side, resize),
        add_or_remove_a_card,
    ]
    for each in SWAPS:
        edits.append(lambda each=each: break_and_mend(each) if '"' in each[2] else swap(*each))
    return edits


def all_that_shows(session):
    session.catch_up()
    assert not session.refusal
    shown = [session.news.latest["game"], session.news.latest["files"]]
    with session.looking():
        for lang in (None, *session.news.latest["game"]["languages"]):
            game = session.reading(lang).game
            shown += [game.data, game.translations, game.findings]
            for deck in game.decks:
                shown += [deck.options.title, deck.where, deck.columns]
                for card in deck.cards:
                    shown += [card.name, card.count, card.values, card.written, card.untranslated]
                    shown += [card.where, card.fields.places, card.templates["front"].name]
        for deck in session.reading().game.decks:
            asked = {"deck": deck.name, "card": 0, "pictureSize": "small"}
            scene = answerer("layout/scene").function(session, asked)
            shown += [scene, session.picture("small", scene["face"]["picture"]).body]
    return shown


@pytest.mark.slow
@pytest.mark.parametrize("seed", [1, 2])
def test_after_any_edits_the_editor_shows_what_a_fresh_one_would(project, serve, seed, monkeypatch):
    monkeypatch.setenv("PRINTPNP_CACHE", "off")
    for name, text in FILES.items():
        Path(name).parent.mkdir(exist_ok=True)
        Path(name).write_bytes(text.encode())
    served = serve()
    chance = random.Random(seed)
    edits = edits_of(served, chance)

    stages = []
    for edit in chance.sample(edits, len(edits)) + chance.sample(edits, 8):
        edit()
        files = {path: path.read_bytes() for path in Path().rglob("*") if path.is_file()}
        stages.append((files, all_that_shows(served.session)))
    served.stop()

    for number, (files, shown) in enumerate(stages):
        shutil.rmtree("loose")
        for path, content in files.items():
            path.parent.mkdir(exist_ok=True)
            path.write_bytes(content)
        cache.forget()
        fresh = Session(served.session.folder.path)
        fresh.refresh()
        for anew, kept in zip(all_that_shows(fresh), shown, strict=True):
            assert kept == anew, f"after edit {number}"


def test_only_the_decks_of_a_changed_list_are_made_again(project, serve):
    for name, text in FILES.items():
        project.write(name, text)
    served = serve()

    def first_cards():
        return {deck.name: deck.cards[0].fields for deck in served.session.reading().game.decks}

    before = first_cards()
    served.edit("cards/set", deck="all", cells=[[0, "text", "Flutters"]])
    remade = [deck for deck, fields in first_cards().items() if fields is not before[deck]]
    assert remade == ["cheap", "all"]
