"""What a template can read of a card's place in its game, and of how it is being printed.

These facts are not among a face's inputs, or a new card would have every face laid out again.
A face notes those that it reads, and depends on no other.
"""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from functools import cached_property
from typing import Any

from printpnp.expressions.values import Record, slug
from printpnp.findings import Report
from printpnp.game.model import Card, Deck, Game
from printpnp.graphics.display_list import Run, leaves
from printpnp.layout.face import Face

PIECE_FACTS = ("number", "total", "game_number", "game_total")
PRINT_FACTS = ("stamp", "low_ink", "edition")

Facts = dict[str, Any]  # by name


class GameFacts:
    """The facts of each card of a game. `flags` are keys of `print:`, which beat the game's own.

    Cards are numbered in the whole game, whichever are printed. One whose count is 0 has no number.
    """

    def __init__(self, game: Game, flags: Mapping[str, Any] | None = None) -> None:
        from printpnp.game.print_settings import read_flags  # it loads Pillow

        self._game = game
        self._given = read_flags(flags or {}, Report())  # the settings report a flag's faults

    def of(self, deck: Deck, card: Card) -> Facts:
        """One card's facts."""
        numbers = self._numbers.get((deck.name, card.identity), ("", "", "", ""))
        number, total, game_number, game_total = numbers
        return {
            "number": number,
            "total": total,
            "game_number": game_number,
            "game_total": game_total,
            "stamp": self._given.get("stamp", deck.printing.get("stamp", "")),
            "low_ink": self._given.get("low_ink", deck.printing.get("low_ink", False)),
            "edition": self._game.edition or "",
        }

    @cached_property
    def _numbers(self) -> dict[tuple[str, int], tuple[int, int, int, int]]:
        """The PIECE_FACTS of each card, by its deck's name and its identity."""
        printed = {}
        for deck in self._game.decks:
            printed[deck.name] = [card for card in deck.cards if card.count]
        game_total = sum(map(len, printed.values()))

        numbers = {}
        game_number = 0
        for name, cards in printed.items():
            for number, card in enumerate(cards, 1):
                game_number += 1
                numbers[name, card.identity] = number, len(cards), game_number, game_total
        return numbers


class FactRecord(Record):
    """A map with `entries`, which also gives some facts when they are asked for by name.

    Each one that it gives is put into `read`.
    """

    __slots__ = ("_facts", "_offered", "_read")

    def __init__(
        self, entries: Record, offered: tuple[str, ...], facts: Facts, read: Facts
    ) -> None:
        super().__init__(entries)
        self.spellings = entries.spellings
        self._offered = offered
        self._facts = facts
        self._read = read

    def find(self, name: str) -> Any:
        fact = slug(name)
        if fact not in self._offered:
            return super().find(name)
        self._read[fact] = self._facts[fact]
        return self._facts[fact]

    def names(self) -> Iterator[str]:
        return iter((*super().names(), *self._offered))


def prints_stamp(face: Face, stamp: str) -> bool:
    """Whether a face's template prints the stamp, so that the sheet need not add it."""
    if not face.unstamped:
        return False
    return face.noted(f"prints {stamp}", lambda: _has_words(face, stamp))


def _has_words(face: Face, words: str) -> bool:
    letters = []
    for item in leaves(face.items):
        for piece in item.pieces if isinstance(item, Run) else ():
            if not isinstance(piece, int | float):
                letters += [cluster.text for cluster in piece.clusters]
    return "".join(words.casefold().split()) in "".join("".join(letters).casefold().split())
