"""All that a face is laid out from, apart from what it looks up in the World.

Layout sees no Game, Deck or Card, only these records. Every field of them is part of a face's key,
so what is added here is taken into account when faces are reused between readings of a game.
Within one deck, `GameLayout._face` shares a face that no card can change by a key of its own.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass, fields
from functools import cached_property
from itertools import chain
from pathlib import Path
from typing import Any

from printpnp.expressions.values import Record, slug
from printpnp.files.cache import memoized
from printpnp.files.finding import fingerprint
from printpnp.game.model import Card, Deck, Game
from printpnp.geometry.paths import Cut
from printpnp.geometry.units import Box
from printpnp.layout.drawing_state import DrawingState
from printpnp.pictures.icons import IconColors, IconFile
from printpnp.places import Where
from printpnp.readers.nodes import Map
from printpnp.schema.keys import Palette
from printpnp.schema.template_keys import CommonProps
from printpnp.templates.model import ElementId, Template
from printpnp.tuples import NamedTuple

# Gives an element another box before it is drawn. The number is its flow's turn, in degrees.
Refit = Callable[[Box, CommonProps, float, DrawingState], Box]

_PLAIN_TYPES = frozenset({str, type(None), bool, int, float})  # their reprs say all


@dataclass(frozen=True, eq=False)
class GameInputs:
    """What is the same for all the faces of a game."""

    language: str
    is_translated: bool
    palette: Palette
    icons: Mapping[str, IconFile]
    icon_colors: Mapping[str, IconColors]
    data: Record
    markup: tuple[str, ...]  # other tools' kinds that its texts are read with
    folder: Path
    start: Path  # where relative paths start

    @staticmethod
    def of(game: Game) -> GameInputs:
        """The inputs that a game gives."""
        return GameInputs(
            language=game.language,
            is_translated=bool(game.translation),
            palette=game.palette,
            icons=game.icons,
            icon_colors=game.icon_colors,
            data=game.data,
            markup=tuple(game.options.markup),
            folder=game.folder,
            start=game.start,
        )

    @cached_property
    def digest(self) -> str:
        """A hash of them all, as the data may be too large to compare for each face."""
        values = [getattr(self, field.name) for field in fields(self)]
        return fingerprint(repr(_frozen(values)).encode())


class DeckInputs(NamedTuple):
    """The settings of a deck that layout follows."""

    safe: float
    ignore: frozenset[str]

    @staticmethod
    def of(deck: Deck) -> DeckInputs:
        """The inputs that a deck gives."""
        return DeckInputs(deck.options.safe, deck.ignore)


class CardInputs(NamedTuple):
    """What a face can know of its card. Its line is not among that, so it may move in its list."""

    values: Record
    fields: Map  # as typed
    about: Mapping[str, Any]  # the other names that expressions see, such as the deck's
    untranslated: frozenset[str]
    file: str

    @staticmethod
    def of(game: Game, deck: Deck, card: Card) -> CardInputs:
        """The inputs that a card gives."""
        about = game.about(deck, card)
        return CardInputs(card.values, card.fields, about, card.untranslated, card.where.file)

    def spelt(self) -> str:
        """A text that is equal only for cards that layout cannot tell apart."""
        values, fields, about, untranslated, file = self
        # Most often, two of the names are the card's own values and fields once more.
        others = dict(about)
        if others.get("original") is values:
            others["original"] = "its values"
        if others.get("fields") is fields:
            others["fields"] = "its fields"

        # Most cards hold only texts, and joining those is far quicker than their repr.
        spellings = chain.from_iterable(values.spellings.values())
        cells = [*values.values(), *fields.values(), *others.values()]
        if {*map(type, cells)} == {str}:
            names = [*values, *fields, *others, *fields.entry_files(), file, *sorted(untranslated)]
            texts = [*cells, *names, *spellings]
            joined = "\0".join(texts)
            if joined.count("\0") < len(texts):
                return f"{len(values)} {len(fields)} {len(others)} {len(untranslated)} {joined}"
        return repr([_frozen(values), _frozen(fields), _frozen(others), sorted(untranslated), file])

    def place_of(self, field: str) -> Where:
        """Where the field that an expression calls `field` is written, or else the card's file.

        Layout may go by its file alone: a face is reused when its card moves to another line.
        """
        wanted = slug(field)
        for name in self.fields:
            if slug(name) == wanted:
                return self.fields.place(name)
        return Where(self.file)


class FaceInputs(NamedTuple):
    """The arguments of `lay_out_face`."""

    template: Template
    cut: Cut
    card: CardInputs
    deck: DeckInputs
    game: GameInputs
    size_caps: Mapping[ElementId, float]  # the deck's size for each same_size text
    refit: Refit | None
    adds_as_other_python: bool  # see `sums`

    def digest(self) -> str:
        """A hash that is equal for equal inputs, also between two runs."""
        template, cut, card, deck, game, size_caps, refit, adds_as_other_python = self
        of_deck = f"{template.digest} {_deck_digest(cut, deck)} {game.digest}"
        spelt = f"{of_deck} {adds_as_other_python} {size_caps!r} {refit!r} {card.spelt()}"
        return fingerprint(spelt.encode("utf-8", "surrogatepass"))


@memoized(256)
def _deck_digest(cut: Cut, deck: DeckInputs) -> str:
    return fingerprint(repr(_frozen((cut, deck))).encode())


def _frozen(value: Any) -> Any:
    """A copy whose repr is equal only for values that layout cannot tell apart."""
    kind = type(value)
    if kind in _PLAIN_TYPES:
        return value
    if isinstance(value, dict):
        items = value
        if not _PLAIN_TYPES.issuperset(map(type, value.values())):
            items = {name: _frozen(inner) for name, inner in value.items()}
        if isinstance(value, Record):  # a key that only its siblings have is blank, not unknown
            return "record", dict(items), value.spellings
        if isinstance(value, Map):  # a path starts at the file that holds it
            return "map", dict(items), value.entry_files()
        return dict(items)
    if isinstance(value, list | tuple):
        return [*map(_frozen, value)]
    if isinstance(value, GameInputs | Template):
        return value.digest
    if kind is frozenset:
        return "set", sorted(value)  # its own order differs from run to run
    return kind.__name__, repr(value)  # a workbook's cell has its exact number and its formatting
