"""A game as it was read."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from printpnp.expressions.values import Record, slug
from printpnp.files.finding import Files
from printpnp.findings import Finding
from printpnp.game.documents import GameDocument
from printpnp.game.options import DeckOptions, GameOptions
from printpnp.geometry.paths import Cut
from printpnp.pictures.icons import IconFile
from printpnp.places import Where
from printpnp.readers.nodes import Map
from printpnp.schema.keys import Palette
from printpnp.templates.model import Template
from printpnp.world import World


@dataclass(slots=True, eq=False)
class Card:
    """One line of a card list. `name`, `count`, `fields` and `where` are public."""

    name: str
    count: int
    fields: Map  # as typed, without the count
    where: Where
    values: Record = field(repr=False)  # for templates, in the language being printed
    original: Record = field(repr=False)  # for rules and filters, in the game's own language
    row: int = field(repr=False)  # shared by the repeats that for_each makes of one line
    untranslated: frozenset[str] = field(default=frozenset(), repr=False)
    # By side: front, back, …
    templates: dict[str, Template] = field(default_factory=dict, repr=False)
    written: Mapping[str, Any] = field(default_factory=dict, repr=False)  # in every language

    @property
    def identity(self) -> int:
        """The same in a game and in every selection, which copies a card but not its fields."""
        return id(self.fields)

    def place(self, name: str) -> Where:
        """Where the field that an expression calls `name` was written."""
        for key, place in self.fields.places.items():
            if slug(key) == slug(name):
                return place
        return self.where


@dataclass(frozen=True, slots=True, eq=False)
class Deck:
    """Cards of one size that are printed alike. `name`, `cards` and `where` are public."""

    name: str
    cards: tuple[Card, ...]
    where: Where
    cut: Cut = field(repr=False)
    kind: str = field(repr=False)
    options: DeckOptions = field(repr=False)  # the deck's keys, parsed, with defaults
    printing: Map = field(repr=False)  # the game's print: under the deck's
    ignore: frozenset[str] = field(repr=False)
    columns: Record = field(repr=False)  # a card with every field blank

    @property
    def pieces(self) -> int:
        """How many copies its cards have in all."""
        return sum(card.count for card in self.cards)


@dataclass(frozen=True, slots=True, eq=False)
class Game:
    """A game as it was read. `name`, `language`, `decks` and `findings` are public."""

    name: str
    language: str
    decks: tuple[Deck, ...]
    findings: tuple[Finding, ...]
    path: Path = field(repr=False)  # the game file, the bare list or the bare art
    folder: Path = field(repr=False)
    stem: str = field(repr=False)  # names the output folder
    translation: str | None = field(repr=False)  # the language that was asked for, if one was
    options: GameOptions = field(repr=False)  # the game's keys, parsed
    palette: Palette = field(repr=False)
    icons: Mapping[str, IconFile] = field(repr=False)
    icon_colors: Mapping[str, Any] = field(repr=False)
    data: Record = field(repr=False)
    original_data: Record = field(repr=False)
    start: Path = field(repr=False)  # the current folder when it was read: its paths start there
    sources: frozenset[Path] = field(repr=False)  # the files that it was read from
    documents: tuple[GameDocument, ...] = field(repr=False)
    edition: str | None = field(repr=False)  # the one that was asked for, if one was
    reading: Mapping[str, Any] = field(repr=False)  # the flags for a bare list or bare art
    edition_titles: Mapping[str, str] = field(repr=False)  # of all that it has, by name
    original_language: str = field(repr=False)
    translations: frozenset[str] = field(repr=False)  # the languages that its keys name

    @property
    def is_bare(self) -> bool:
        """Whether it is a card list or finished art, with no game file."""
        return self.options.where.is_whole_file

    def new_world(self) -> World:
        """The files around the game, as they are now."""
        return World(Files(self.start, self.sources))

    def about(self, deck: Deck, card: Card) -> dict[str, Any]:
        """The built-in names, which a field or a data entry hides."""
        names: dict[str, Any] = {
            "deck": deck.name,
            "game": self.name,
            "lang": self.language,
            "original": card.original,
            "fields": card.fields,
        }
        if deck.kind == "box":
            names["holds"] = list(deck.options.holds or ())
        return names
