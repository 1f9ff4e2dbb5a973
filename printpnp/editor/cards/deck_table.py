"""A deck's parts as one table. A row goes by its index, and a column by its name."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from contextlib import suppress
from functools import cache, cached_property
from typing import Any

from printpnp.editor.cards.parts import Part
from printpnp.editor.cards.reading import GameFile
from printpnp.editor.cards.values import Form, cell_text, form_of
from printpnp.editor.draft import Draft
from printpnp.expressions.card_fields import title_field
from printpnp.expressions.values import Record, slug
from printpnp.findings import Problem, Report, quoted
from printpnp.game.cards.card_lists import CardList
from printpnp.game.cards.counts import is_count_field
from printpnp.game.cards.headings import likeness
from printpnp.game.cards.rows import listed_cards
from printpnp.game.model import Deck
from printpnp.game.options import ListOptions
from printpnp.game.pieces import side_of
from printpnp.readers.nodes import Map
from printpnp.schema.languages import Translations, Translator
from printpnp.tuples import NamedTuple


class Row(NamedTuple):
    """A card, with the number of its part and its index there."""

    part: int
    position: int
    card: Map


class DeckTable:
    """Every card that a deck's lists hold, even those that `where` leaves out."""

    def __init__(self, draft: Draft, deck: str) -> None:
        self.game = GameFile(draft)
        self.deck = deck
        self.sources = list(self.game.sources(deck))
        self.parts: list[Part] = []
        self.options: list[ListOptions] = []  # of each part
        self.rows: list[Row] = []
        for options, parts in self.sources:
            for part in parts:
                number = len(self.parts)
                self.rows += [Row(number, index, card) for index, card in enumerate(part.cards)]
                self.parts.append(part)
                self.options.append(options)

        self.columns: list[str] = []
        self.count_column = ""
        self._spellings = [self._add_columns(number) for number in range(len(self.parts))]
        if not self.count_column:
            self.count_column = "count"
            self.columns.append("count")

    def _add_columns(self, number: int) -> dict[str, str]:
        """Add a part's columns, and give its own spelling of each."""
        part, options = self.parts[number], self.options[number]
        named_count = slug(options.count_field or "")
        spellings: dict[str, str] = {}
        defaults = [key for key in options.defaults or () if self._is_new(key, part)]
        for key in [*part.columns, *defaults]:
            is_count = slug(key) == named_count if named_count else is_count_field(key)
            column = key
            if is_count and self.count_column not in spellings:
                column = self.count_column = self.count_column or key
            elif key not in self.columns:
                alike = (each for each in self.columns if slug(each) == slug(key) != "")
                column = next((each for each in alike if each not in part.columns), key)
            if column in spellings:
                column = key
            if column not in self.columns:
                self.columns.append(column)
            spellings[column] = key
        return spellings

    def _is_new(self, default: str, part: Part) -> bool:
        return not any(_are_alike(default, key) for key in part.columns)

    def key(self, part: int, column: str) -> str:
        """How a part spells a column, or would if it had it."""
        if column == self.count_column and column not in self._spellings[part]:
            return self.options[part].count_field or "count"
        return self._spellings[part].get(column, column)

    def row(self, index: int) -> Row:
        if not 0 <= index < len(self.rows):
            raise Problem("that row is no longer there", "choose another")
        return self.rows[index]

    def moved_rows(self, known: Iterable[tuple[int, Mapping[str, str]]]) -> dict[int, int]:
        """Where rows are now, given with the cells that the page had. Others may have moved them.

        A row is found by its name, and among namesakes by its other cells.
        """
        names = self.texts(self.name_column)
        texts = cache(self.texts)
        moved = {}
        for index, cells in known:
            name = cells.get(self.name_column, "")
            found = [row for row, each in enumerate(names) if each == name]
            if len(found) > 1:
                columns = [column for column in cells if column in self.columns]
                alike = [sum(texts(key)[row] == cells[key] for key in columns) for row in found]
                most = max(alike)
                found = [row for row, count in zip(found, alike, strict=True) if count == most]
            if index in found:
                continue
            if len(found) != 1:
                message = f"the card {quoted(name)} is no longer in that row"
                raise Problem(message, "find it, and make the change again")
            moved[index] = found[0]
        return moved

    def require(self, column: str) -> None:
        if column not in self.columns:
            raise Problem(f"there is no column {quoted(column)} now", "choose another")

    def value(self, row: Row, column: str) -> Any:
        return row.card.get(self.key(row.part, column))

    def default_key(self, part: int, column: str) -> str | None:
        """The entry of `defaults` that fills a column's blank cells."""
        defaults = self.options[part].defaults or ()
        return next((key for key in defaults if _are_alike(key, self.key(part, column))), None)

    def form(self, column: str) -> Form:
        return form_of(self.values(column))

    def values(self, column: str) -> list[Any]:
        keys = [self.key(number, column) for number in range(len(self.parts))]
        return [row.card.get(keys[row.part]) for row in self.rows]

    def texts(self, column: str) -> list[str]:
        values = self.values(column)
        form = form_of(values)
        return [cell_text(value, form) for value in values]

    @cached_property
    def translations(self) -> Translations:
        return Translator(self.game.language).translations(self.columns)

    @property
    def name_column(self) -> str:
        """The column that names a card, or else the first."""
        ids = [slug(name) for options in self.options for name in options.id_fields[:1]]
        named = (column for column in self.columns if slug(column) in ids)
        titled = title_field(dict.fromkeys(self.columns)) or next(named, None)
        return titled or max(self.columns, key=lambda column: likeness(column, "name"))

    def kept_rows(self, report: Report) -> list[int]:
        """The rows that are in the deck. What is wrong with a count goes to the report."""
        data = Record()
        with suppress(Problem):
            data = self.game.draft.session.reading().game.original_data
        translator = Translator(self.game.language)
        kept = set()
        for options, parts in self.sources:
            cards = [card for part in parts for card in part.cards]
            columns = [key for part in parts if part.is_table for key in part.columns]
            with report.catching(options.where):
                listed, _ = listed_cards(
                    CardList(cards, columns), options, translator, data, report
                )
                # Defaults are put into a copy of a card, which has the very same place.
                kept |= {id(each.fields.where) for each in listed}
        return [index for index, row in enumerate(self.rows) if id(row.card.where) in kept]


def cards_by_row(deck: Deck) -> list[list[int]]:
    """For each listed card that the deck keeps, the indexes of the cards that are made of it."""
    rows: list[list[int]] = []
    row_of: dict[int, int] = {}
    for index, card in enumerate(deck.cards):
        if card.row not in row_of:
            if deck.kind != "dice" or side_of(card) == 1:
                rows.append([])
            row_of[card.row] = len(rows) - 1
        rows[row_of[card.row]].append(index)
    return rows


def _are_alike(one: str, other: str) -> bool:
    both_count = is_count_field(one) and is_count_field(other)
    return both_count or (slug(one) or one) == (slug(other) or other)
