"""Chains of random edits and reprints, held against a model of the user's box of cards."""

import random
import re
from collections import Counter
from dataclasses import dataclass
from itertools import count
from pathlib import Path

import pytest

import printpnp
from tests.printing.test_build import texts
from tests.printing.workbench import manifest

pytestmark = pytest.mark.slow


@dataclass
class Card:
    """`number` is who it is, which printpnp is never told. `version` is new at each edit."""

    number: int
    deck: str
    name: str
    copies: int
    version: int


class Designer:
    def __init__(self, project, seed):
        self.project = project
        self.random = random.Random(seed)
        self.fresh = count(1)
        self.cards = []
        self.has_ranks = self.random.random() < 0.6  # or else only their text tells Scouts apart
        self.color = "#203060"
        self.authors = {}  # the card's number, by version
        self.box = {}  # each copy's version, colour and whether it is a real print, by its place
        for _ in range(5):
            self.add()

    def new_version(self, number):
        version = next(self.fresh)
        self.authors[version] = number
        return version

    def add(self):
        number = next(self.fresh)
        name = self.random.choice(["Scout", "Scout", "", f"Card {number}"])
        copies = self.random.randint(1, 3)
        card = Card(number, self.random.choice("aab"), name, copies, self.new_version(number))
        self.cards.insert(self.random.randint(0, len(self.cards)), card)

    def edit(self):
        card = self.random.choice(self.cards)
        kind = self.random.choice(["text"] * 4 + ["name", "copies", "add", "remove", "colour"])
        if kind in ("text", "name"):
            card.version = self.new_version(card.number)
        if kind == "name":
            card.name = f"Card {card.version}"
        elif kind == "copies":
            card.copies = self.random.randint(1, 4)
        elif kind == "add":
            self.add()
        elif kind == "remove" and len(self.cards) > 2:
            self.cards.remove(card)
        elif kind == "colour":
            self.color = f"#20{next(self.fresh):02x}60"

    def options(self):
        card = self.random.choice(self.cards)
        choice = [{}, {"decks": [card.deck]}, *[{"where": f"text == 'v{card.version}'"}] * 2]
        options = dict(self.random.choice(choice))
        for key, value in ("one_each", True), ("low_ink", True), ("method", "fronts"):
            if self.random.random() < 0.25:
                options[key] = value
        return options

    def write(self):
        text = {"text": "<{{ text }}>", "color": self.color}
        front = {"background": "#ffd080", "elements": {"text": text}}
        decks = {}
        for card in self.cards:
            deck = {"size": "30x30", "front": front, "back": {"background": "navy"}, "cards": []}
            fields = {"name": card.name, "text": f"v{card.version}", "count": card.copies}
            if self.has_ranks:
                fields["rank"] = card.number
            decks.setdefault(card.deck, deck)["cards"].append(fields)
        self.project.game({"decks": decks})

    def build(self, options):
        """Do as printpnp says: throw away what it lists, and print its sheets."""
        self.write()
        since = "out" if Path("out").exists() else None
        built = printpnp.build(".", "out", since=since, **options)
        record = manifest()
        for entry in record["discard"]:
            del self.box[place(entry)]
        assert sum(one.copies for one in built.discards) == len(record["discard"])

        pages = " ".join(texts("fronts.pdf")) if built.sheets else ""
        new = [entry for entry in record["pieces"] if place(entry) not in self.box]
        is_real = not options.keys() & {"low_ink", "method"}
        for entry, version in zip(new, re.findall(r"<v(\d+)>", pages), strict=True):
            self.box[place(entry)] = int(version), self.color, is_real
        assert len(self.box) == len(record["pieces"])

    def held(self):
        return Counter(self.authors[version] for version, _, _ in self.box.values())

    def perfect(self):
        """The copies that could not be better."""
        real = [(version, color) for version, color, is_real in self.box.values() if is_real]
        return Counter(version for version, color in real if color == self.color)


def place(entry):
    return entry["run"], entry["file"], entry["sheet"], entry["place"]


@pytest.mark.parametrize("seed", [*range(10), 140])  # in 140, a new card takes an old name
def test_no_card_of_the_game_is_thrown_away_unless_it_is_replaced(project, seed):
    designer = Designer(project, seed)
    designer.build(designer.options() if seed % 3 == 0 else {})
    for _ in range(6):
        for _ in range(designer.random.randint(1, 4)):
            designer.edit()
        held, perfect = designer.held(), designer.perfect()
        designer.build(designer.options())
        for card in designer.cards:
            assert designer.held()[card.number] >= min(held[card.number], card.copies)
            assert designer.perfect()[card.version] >= min(perfect[card.version], card.copies)

    designer.build({})
    wanted = {card.version: card.copies for card in designer.cards}
    assert designer.perfect() == wanted
    assert len(designer.box) == sum(wanted.values())
