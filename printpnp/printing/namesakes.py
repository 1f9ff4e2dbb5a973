"""Telling apart the cards of a deck that share a name, or that have none.

A clue is a field's value, or a few of them together, that only one of those cards has.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence
from itertools import chain

from printpnp.documents.catalogue import ENGLISH, Catalogue
from printpnp.expressions.values import as_text
from printpnp.findings import quoted
from printpnp.game.model import Card, Game
from printpnp.patterns import lazy_pattern

Clue = dict[str, str]
ClueKey = tuple[tuple[tuple[str, str], ...], ...] | None

_ROW_NAME = lazy_pattern(r"row \d+( \(.*\))?")
_MOST_CLUES = 3
_LONGEST_VALUE = 1000
_ENOUGH_WORDS = 100  # characters, past which no further clue is told


def lasting_name(name: str) -> str:
    """A card's name, or "" if it is called after its row, which shifts when a line is added."""
    return "" if _ROW_NAME.fullmatch(name) else name


def clue_key(clues: Sequence[Clue] | None) -> ClueKey:
    """A card's clues in a form that can be a dictionary's key."""
    if clues is None:
        return None
    return tuple(tuple(clue.items()) for clue in clues)


def clue_words(clues: Sequence[Clue], tr: Catalogue = ENGLISH) -> str:
    """Clues for a person who holds the cards, such as: rank "2", text "Draw a card."."""
    told: list[str] = []
    for clue in clues:
        words = tr.list(_field_words(name, value, tr) for name, value in clue.items())
        if not told or sum(map(len, told)) + len(words) <= _ENOUGH_WORDS:
            told.append(words)
    return tr.list(told)


def _field_words(name: str, value: str, tr: Catalogue) -> str:
    return f"{name} {quoted(value, _LONGEST_VALUE)}" if value else tr("no {field}", field=name)


class _Namesakes:
    """The cards of one deck that have one name."""

    def __init__(self, cards: list[Card]) -> None:
        self.cards = cards
        self._fields = {card.identity: _fields(card) for card in cards}
        self._field_names = list(dict.fromkeys(chain.from_iterable(card.fields for card in cards)))
        self._holders: dict[tuple[str, ...], dict[tuple[str, ...], list[Card]]] = {}
        self._combination: tuple[str, ...] | None = None

    def having(self, clue: Clue) -> list[Card]:
        """The cards that have the clue's values."""
        return self._by_values(tuple(clue)).get(tuple(clue.values()), [])

    def clues(self, card: Card) -> list[Clue]:
        """A card's clues, the shortest first. It has none if its fields are all another's."""
        fields = self._fields[card.identity]
        singles = [{name: value} for name, value in fields.items() if value]
        clues = [clue for clue in singles if len(self.having(clue)) == 1]
        if clues:
            clues.sort(key=lambda clue: len(*clue.values()))
            return clues[:_MOST_CLUES]
        combined = {name: fields.get(name, "") for name in self._telling_names()}
        return [combined] if len(self.having(combined)) == 1 else []

    def _telling_names(self) -> tuple[str, ...]:
        """A few fields that together tell apart as many of the cards as all fields do."""
        if self._combination is None:
            names: tuple[str, ...] = ()
            for name in self._field_names:
                if len(self._by_values((*names, name))) > len(self._by_values(names)):
                    names += (name,)
            self._combination = names
        return self._combination

    def _by_values(self, names: tuple[str, ...]) -> dict[tuple[str, ...], list[Card]]:
        """The cards, grouped by their values of these fields."""
        if names not in self._holders:
            holders = defaultdict(list)
            for card in self.cards:
                fields = self._fields[card.identity]
                holders[tuple(fields.get(name, "") for name in names)].append(card)
            self._holders[names] = holders
        return self._holders[names]


def _fields(card: Card) -> dict[str, str]:
    """A card's fields in the game's own language, so that a translation has the same clues."""
    return {name: as_text(card.original.get(name))[:_LONGEST_VALUE] for name in card.fields}


class CardFinder:
    """Gives the clues to a game's cards, and finds its cards by the clues of an earlier build."""

    def __init__(self, game: Game) -> None:
        self._cards: defaultdict[tuple[str, str], list[Card]] = defaultdict(list)
        self._namesakes: dict[tuple[str, str], _Namesakes] = {}
        for deck in game.decks:
            for card in deck.cards:
                self._cards[deck.name, lasting_name(card.name)].append(card)

    def named(self, deck: str, name: str) -> list[Card]:
        """A deck's cards of this name. Those that are called after their rows all share one."""
        return self._cards.get((deck, lasting_name(name)), [])

    def clues(self, deck: str, card: Card) -> list[Clue] | None:
        """What tells a card from others of its name. None if there are no others."""
        if len(self.named(deck, card.name)) == 1:
            return None
        return self._namesakes_of(deck, card.name).clues(card)

    def printed(self, deck: str, card: Card) -> dict[str, str] | None:
        """How a card's name and its clues' values read in print, if they are translated there."""
        if card.values is card.original:
            return None
        telling = {value for clue in self.clues(deck, card) or () for value in clue.values()}
        printed = {}
        for name, original in _fields(card).items():
            translation = as_text(card.values.get(name))[:_LONGEST_VALUE]
            if not original or translation == original:
                continue
            if original in telling:
                printed[original] = translation
            label = " ".join(original.split())
            if card.name == label or card.name.startswith(f"{label} ("):  # as in "Pawn (red)"
                printed.setdefault(card.name, translation + card.name.removeprefix(label))
        return printed or None

    def find(self, deck: str, name: str, clues: Sequence[Clue] | None) -> Card | None:
        """The one card that the name and the clues point to, if there is no doubt."""
        cards = self.named(deck, name)
        if clues is None or not cards:
            return cards[0] if len(cards) == 1 else None
        found = set()
        for clue in clues:
            holders = self._namesakes_of(deck, name).having(clue)
            if len(holders) == 1:
                found.add(holders[0])
        return found.pop() if len(found) == 1 else None

    def all_clues_hold(self, deck: str, name: str, clues: Sequence[Clue]) -> bool:
        """Whether each of the clues still points to just one card of this name."""
        namesakes = self._namesakes_of(deck, name)
        return all(len(namesakes.having(clue)) == 1 for clue in clues)

    def _namesakes_of(self, deck: str, name: str) -> _Namesakes:
        key = deck, lasting_name(name)
        if key not in self._namesakes:
            self._namesakes[key] = _Namesakes(self._cards[key])
        return self._namesakes[key]
