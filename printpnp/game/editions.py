"""Editions: named sets of print settings and data, of which `--edition` chooses one."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from printpnp.expressions.values import slug
from printpnp.files.spellings import composed
from printpnp.findings import Report, listing, nearest, quoted, suggest
from printpnp.game.model import Deck
from printpnp.game.options import GameOptions
from printpnp.places import Where, flag_place
from printpnp.readers.nodes import Map
from printpnp.schema.game_keys import EDITION, EDITION_DECK, PRINT
from printpnp.schema.languages import split_key
from printpnp.tuples import NamedTuple

# The editions of a game that declares none: each one's title, paper and low_ink.
_BUILT_IN = {
    "a4": ("A4, colour", "a4", "off"),
    "letter": ("Letter, colour", "letter", "off"),
    "a4-low-ink": ("A4, low ink", "a4", "on"),
    "letter-low-ink": ("Letter, low ink", "letter", "on"),
}


class Edition(NamedTuple):
    """One edition. Its print settings are parsed, and its `data` is still as it was typed."""

    name: str
    title: str
    printing: Map  # these replace the game's
    deck_printing: Mapping[str, Map]  # these replace a deck's own, by the deck's name
    data: Any
    data_place: Where

    def applied_to(self, deck: Deck) -> Deck:
        """The deck with the settings that this edition gives it by name."""
        if deck.name not in self.deck_printing:
            return deck
        return replace(deck, printing=deck.printing.overlaid(self.deck_printing[deck.name]))


def read_editions(options: GameOptions, report: Report) -> dict[str, Edition]:
    """A game's editions by name, or else the built-in ones. Unchosen ones are checked too."""
    if not options.editions:
        return {name: _built_in(name) for name in _BUILT_IN}

    editions = {}
    first_spellings: dict[str, str] = {}
    for name, entry in options.editions.items():
        where = options.editions.place(name)
        editions[name] = _declared(name, entry, where, options, report)

        # Each has a folder and a file of its name.
        first_spelling = first_spellings.setdefault(slug(name) or name, name)
        if first_spelling != name:
            pair = f"{quoted(first_spelling)} and {quoted(name)}"
            report.error(
                "bad-value", f"the editions {pair} are named too alike", where, "rename one"
            )
    return editions


def chosen_edition(
    name: str | None, editions: Mapping[str, Edition], report: Report
) -> Edition | None:
    """The edition that `--edition` names, in any letter case."""
    if name is None:
        return None
    for edition in editions.values():
        if composed(edition.name).casefold() == composed(name).casefold():
            return edition
    hint = f"choose from {listing(editions)}, or add it under editions: in the game file"
    report.error("unknown-name", f"there is no edition {quoted(name)}", flag_place("edition"), hint)
    return None


def replaced_entries(data: Map, changes: Map, report: Report) -> Map:
    """A game's data with an edition's entries in place of its own, and of their translations."""
    kept = Map(data.where)
    changed = {slug(name) for name in changes}
    for name in data:
        translation = split_key(name)
        is_translated_change = translation and slug(translation.field) in changed
        if slug(name) not in changed and not is_translated_change:
            kept.take(name, data, name)

    # A misspelt entry would leave the game's own in force.
    known = {slug(name) for name in data}
    for name in changes:
        if slug(name) not in known and not split_key(name) and (meant := nearest(name, data, 0.8)):
            message = f"the game's data has no {quoted(name)} for this edition to replace"
            hint = f"did you mean {quoted(meant)}?"
            report.warn("similar-field", message, changes.place(name), hint)
    return kept.overlaid(changes)


def _built_in(name: str) -> Edition:
    title, paper, low_ink = _BUILT_IN[name]
    where = flag_place("edition")
    typed = Map(where, [("paper", paper), ("low_ink", low_ink)])
    return Edition(name, title, PRINT.read(typed, where, Report()), {}, None, where)


def _declared(name: str, entry: Any, where: Where, options: GameOptions, report: Report) -> Edition:
    keys = EDITION.read(entry, where, report)
    return Edition(
        name=name,
        title=keys.get("title", name),
        printing=PRINT.read(keys.get("print"), keys.place("print"), report),
        deck_printing=_deck_printing(keys.get("decks") or Map(where), options, report),
        data=keys.get("data"),
        data_place=keys.place("data"),
    )


def _deck_printing(decks: Map, options: GameOptions, report: Report) -> dict[str, Map]:
    known = options.decks or ()
    printing = {}
    for name, entry in decks.items():
        where = decks.place(name)
        if name not in known:
            message = f"there is no deck {quoted(name)}"
            report.error("unknown-name", message, where, suggest(name, known))
        keys = EDITION_DECK.read(entry, where, report)
        printing[name] = PRINT.read(keys.get("print"), keys.place("print"), report)
    return printing
