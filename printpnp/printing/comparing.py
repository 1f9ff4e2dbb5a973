"""What --since must print, keep and throw away.

An old copy is thrown away only if its card has left the game, has copies enough without it, or
gets a new copy in its place. Where we cannot tell whose copy it is, that must hold for every
card that it may be of.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Container, Iterable

from printpnp.game.model import Game
from printpnp.game.selection import Selection
from printpnp.printing.changes import Changes
from printpnp.printing.manifest import HASH_KIND, Entry, Manifest, marks_of, with_marks
from printpnp.printing.namesakes import CardFinder, ClueKey, clue_key, lasting_name
from printpnp.printing.needs import Need, matches_of, needs_of
from printpnp.printing.prepare import Prepared
from printpnp.tuples import NamedTuple

_ANYWHERE = "anywhere"  # the place in which to look for a card whose deck is gone


class _Label(NamedTuple):
    """What a manifest calls a card."""

    deck: str
    name: str
    clues: ClueKey


def compare(earlier: Manifest, prepared: Prepared, finder: CardFinder) -> Changes:
    """What to print of the prepared cards, for someone who holds the `earlier` copies."""
    entries = earlier.pieces
    needs = needs_of(prepared)
    matches = matches_of(entries, needs, prepared)

    copies = []
    for design in prepared.designs:
        need = needs[design.card.identity]
        need.printed = max(0, design.card.count - need.held)
        copies.append(need.printed)

    old_copies = _OldCopies(entries, needs, finder, _names_in_doubt(entries, matches, finder))
    for index in range(len(entries)):
        old_copies.add(index, matches[index].need if index in matches else None)
    leaving, waiting = old_copies.sort_out(prepared.game, prepared.selection)

    kept = []
    untraced = old_copies.untraced()
    marks = {need: marks_of(finder, need.deck, need.card) for need in needs.values() if need.held}
    for index, entry in enumerate(entries):
        if index in matches:
            need, look = matches[index]
            kept.append(with_marks(_renewed(entry, need, look), marks[need]))
        elif index not in leaving:
            kept.append(entry | {"outdated": True, "traced": index not in untraced})
    return Changes(
        copies,
        kept,
        discarded=[entries[index] for index in sorted(leaving)],
        waiting=[entries[index] for index in sorted(waiting)],
        run=1 + max((entry["run"] for entry in entries), default=0),
        recognised=old_copies.recognised_share(),
    )


def _names_in_doubt(
    entries: list[Entry], matched: Container[int], finder: CardFinder
) -> set[tuple[str, str]]:
    """The decks and names of namesakes of which one cannot be found by its clues.

    Such cards may all have been renumbered, so one clue that still holds proves nothing.
    """
    names = set()
    for index, entry in enumerate(entries):
        clues = entry.get("which")
        if clues and index not in matched and not finder.find(entry["deck"], entry["card"], clues):
            names.add((entry["deck"], lasting_name(entry["card"])))
    return names


def _renewed(entry: Entry, need: Need, look: str) -> Entry:
    """The entry of a copy that still serves, with its card's present names and hash."""
    renewed = entry | {"deck": need.deck, "card": need.card.name}
    renewed |= {"hash": look, "hash_kind": HASH_KIND}
    renewed.pop("outdated", None)
    renewed.pop("traced", None)
    return renewed


def _label(entry: Entry) -> _Label:
    return _Label(entry["deck"], entry["card"], clue_key(entry.get("which")))


class _OldCopies:
    """The entries that serve no card as it is now, each known by its index."""

    def __init__(
        self,
        entries: list[Entry],
        needs: dict[int, Need],
        finder: CardFinder,
        names_in_doubt: set[tuple[str, str]],
    ) -> None:
        self._entries = entries
        self._needs = needs
        self._finder = finder
        self._names_in_doubt = names_in_doubt
        self._of_card: defaultdict[Need, list[int]] = defaultdict(list)
        self._unknown: defaultdict[_Label, list[int]] = defaultdict(list)
        # What the earlier build called each card. A copy that it called otherwise is another's.
        self._labels: defaultdict[Need, set[_Label]] = defaultdict(set)

    def add(self, index: int, served: Need | None) -> None:
        """Take note of an entry, and of the card that it serves for, if there is one."""
        entry = self._entries[index]
        need = served or self._named_card(entry)
        if need is None:
            self._unknown[_label(entry)].append(index)
            return
        if not served:
            self._of_card[need].append(index)
        if not entry.get("outdated"):
            self._labels[need].add(_label(entry))

    def _named_card(self, entry: Entry) -> Need | None:
        """The card that an entry's name and clues point to."""
        if not entry.get("traced", True):
            return None  # a card that has taken its name since is another card
        deck = entry["deck"]
        name = entry["card"]
        clues = entry.get("which")
        card = self._finder.find(deck, name, clues)
        if card is None:
            return None
        is_in_doubt = (deck, lasting_name(name)) in self._names_in_doubt
        if is_in_doubt and not self._finder.all_clues_hold(deck, name, clues or ()):
            return None
        return self._needs[card.identity]

    def untraced(self) -> set[int]:
        """The copies whose card has left the game, or cannot be told."""
        return {index for copies in self._unknown.values() for index in copies}

    def recognised_share(self) -> float:
        """The share of the cards in common, of the manifest or the game, whichever has fewer."""
        recognised = len(self._labels.keys() | self._of_card.keys())
        for label in self._unknown:
            if lasting_name(label.name) and self._finder.named(label.deck, label.name):
                recognised += 1
        listed = len(set(map(_label, self._entries)))
        return recognised / min(listed, len(self._needs)) if listed else 1.0

    def sort_out(self, game: Game, selection: Selection) -> tuple[set[int], set[int]]:
        """The entries to throw away, and those that were chosen but must wait."""
        leaving: set[int] = set()
        waiting: set[int] = set()
        spare: dict[Need, int] = {}  # for a card that is short: how many copies it can still lose
        for need in self._needs.values():
            copies = self._of_card.get(need, [])
            if need.is_chosen:
                surplus = max(0, len(copies) - need.lacking)
                leaving.update(copies[:surplus])  # the oldest go first
                waiting.update(copies[surplus:])
            if len(copies) < need.lacking:
                spare[need] = need.printed

        suspects = _Suspects(spare, self._labels, game)
        chosen = _ChosenPart(game, selection)
        for label, copies in self._unknown.items():
            if chosen.includes(label.deck, label.name):
                is_outdated = any(self._entries[index].get("outdated") for index in copies)
                most = suspects.most_to_lose(label, is_outdated, len(copies))
                leaving.update(copies[:most])
                waiting.update(copies[most:])
        return leaving, waiting


class _Suspects:
    """The cards that are short of copies, and so may be the owners of an unknown one.

    A card may have been renamed within its deck, or moved to another under its name. If the deck
    is gone, it may be any card.
    """

    def __init__(self, spare: dict[Need, int], labels: dict[Need, set[_Label]], game: Game) -> None:
        self._decks = {deck.name for deck in game.decks}
        self._places: set[object] = set()
        self._least: dict[object, int] = {}  # the least that any suspect there can lose
        for need, copies in spare.items():
            places = self._places_of(need.deck, need.card.name)
            self._places.update((*places, _ANYWHERE))
            keys: Iterable[object] = labels.get(need) or (*places, _ANYWHERE)
            for key in keys:
                self._least[key] = min(copies, self._least.get(key, copies))

    @staticmethod
    def _places_of(deck: str, name: str) -> list[object]:
        """Where to look for what a card has become: in its deck, and under its name."""
        return [("deck", deck), ("name", lasting_name(name))]

    def most_to_lose(self, label: _Label, is_outdated: bool, copies: int) -> int:
        """How many of an unknown card's copies may go, whichever card it has become."""
        places: list[object] = [_ANYWHERE]
        if label.deck in self._decks:
            places = self._places_of(label.deck, label.name)
        if is_outdated:  # its card may have gone by other names since, and have other old copies
            return 0 if self._places.intersection(places) else copies
        return min(self._least.get(key, copies) for key in (label, *places))


class _ChosenPart:
    """The part of the game that was chosen. Old copies outside it are left to a later build."""

    def __init__(self, game: Game, selection: Selection) -> None:
        sizes = {deck.name: len(deck.cards) for deck in game.decks}
        self._decks = {deck.name for deck in selection.decks if len(deck.cards) == sizes[deck.name]}
        self._is_everything = len(self._decks) == len(sizes)
        self._names = {(deck.name, card.name) for deck in selection.decks for card in deck.cards}

    def includes(self, deck: str, name: str) -> bool:
        """Whether a card of this deck and name was chosen, or would be if it were still there."""
        return self._is_everything or deck in self._decks or (deck, name) in self._names
