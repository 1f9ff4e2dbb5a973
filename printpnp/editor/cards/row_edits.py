"""Adding, copying, deleting and moving the rows of a deck's table."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import PurePosixPath

from printpnp.editor.cards.card_files import CardFilePart
from printpnp.editor.cards.cell_edits import TableEdit, Texts
from printpnp.editor.cards.deck_table import Row
from printpnp.editor.cards.parts import Fields, Part
from printpnp.editor.cards.structures import free_name
from printpnp.editor.sources.documents import as_typed
from printpnp.expressions.values import slug
from printpnp.findings import Problem, Report
from printpnp.patterns import lazy_pattern
from printpnp.readers.nodes import Map

_NOT_IN_FILE_NAMES = lazy_pattern(r"[^\w -]+")


class RowEdit(TableEdit):
    """Changes to one deck's cells and rows in a draft."""

    def add_rows(self, index: int, rows: Sequence[Texts], like: int | None = None) -> int:
        """Add rows before that one, and return where the first of them is.

        They go into the list of the row `like`, by default the one above. From it they take the
        values that `where` looks at, so that they are in the deck.
        """
        table = self.table
        if like is None and table.rows:
            like = max(0, min(index, len(table.rows)) - 1)
        number = 0 if like is None else table.row(like).part
        part = table.parts[number]
        blank = Row(number, 0, Map(part.where))
        typing = {column: self._typing(column) for column in {key for row in rows for key in row}}
        given = self._given_fields(like)
        cards = []
        for texts in rows:
            fields = {}
            for column in [*table.columns, *(key for key in texts if key not in table.columns)]:
                key = table.key(number, column)
                if texts.get(column, "").strip():
                    fields[key] = typing[column](texts[column], blank)
                elif key in given:
                    fields[key] = given[key]
            if not fields.keys() - given.keys():  # a blank row would be passed over
                fields = {table.key(number, table.name_column): "New card"} | fields
            cards.append(fields)
        return self._add_cards(number, index, cards)

    def duplicate_rows(self, indexes: Sequence[int]) -> None:
        """Put a copy of some rows under the last of them in each list."""
        table = self.table
        taken = set(table.texts(table.name_column))
        for number, rows in sorted(self._by_part(indexes).items(), reverse=True):
            cards = [as_typed(row.card) for row in rows]
            key = table.key(number, table.name_column)
            for fields in cards:
                if isinstance(fields.get(key), str) and slug(key) in ("name", "title"):
                    fields[key] = free_name(fields[key], taken)
                    taken.add(fields[key])
            self._add_cards(number, self._first_row(number) + rows[-1].position + 1, cards)

    def delete_rows(self, indexes: Sequence[int]) -> None:
        """Delete rows. A deck needs a card, so a blank one takes the place of the last."""
        if set(indexes) >= set(self.table.kept_rows(Report()) or range(len(self.table.rows))):
            self.add_rows(max(indexes) + 1, [{}])
        for number, rows in sorted(self._by_part(indexes).items(), reverse=True):
            part = self._part(number)
            gone = {row.position for row in rows}
            wanted = [card for index, card in enumerate(part.cards) if index not in gone]
            changes = part.without_cards(sorted(gone))
            if not wanted and not part.is_one_card and part.name != self.table.game.name:
                hint = "to leave a card out, set its count to 0"
                raise Problem(f"{part.name} needs at least one card", hint)
            self._apply(number, changes, wanted)
        self._verify()

    def order_rows(self, indexes: Sequence[int]) -> None:
        """Put some rows into this order, in the places that they have between them."""
        table = self.table
        orders: dict[int, list[int]] = {}
        for place, index in zip(sorted(set(indexes)), indexes, strict=True):
            old, new = table.row(place), table.row(index)
            if old.part != new.part:
                raise _crossing(table.parts[old.part], table.parts[new.part])
            if place != index:
                cards = table.parts[old.part].cards
                orders.setdefault(old.part, list(range(len(cards))))[old.position] = new.position
        for number, order in orders.items():
            part = self._part(number)
            self._apply(number, part.with_order(order), [part.cards[index] for index in order])
        self._verify()

    def _given_fields(self, like: int | None) -> Fields:
        """What a new card has though it was not typed."""
        if like is None:
            return {}
        table = self.table
        row = table.row(like)
        condition = table.options[row.part].condition
        names = {*map(slug, condition.names if condition else ())} - {slug(table.name_column)}
        given = {key: as_typed(value) for key, value in row.card.items() if slug(key) in names}
        count = table.key(row.part, table.count_column)
        is_filled = not table.default_key(row.part, table.count_column)
        if table.parts[row.part].is_table and count in row.card and is_filled:
            given.setdefault(count, "1")
        if table.game.deck(table.deck).get("kind") == "dice":
            given |= {key: as_typed(row.card[key]) for key in row.card if slug(key) == "faces"}
        return given

    def _add_cards(self, number: int, index: int, cards: list[Fields]) -> int:
        part = self._part(number)
        if isinstance(part, CardFilePart) and part.is_one_card:
            self._add_files(part, cards)
            return index

        self._need_columns(number, (key for fields in cards for key in fields))
        part = self._part(number)
        first = self._first_row(number)
        position = max(0, min(index - first, len(part.cards)))
        added = part.as_added(cards)
        wanted = [*part.cards[:position], *added, *part.cards[position:]]
        self._apply(number, part.with_cards(position, added), wanted)
        self._verify()
        return first + position

    def _add_files(self, neighbour: CardFilePart, cards: list[Fields]) -> None:
        """A file for each card. Its name starts like its neighbour's, so that it comes next."""
        path = PurePosixPath(neighbour.name or "")
        key = self.table.key(self.table.parts.index(neighbour), self.table.name_column)
        taken = {name.casefold() for name in [*self.draft.session.folder.versions, *self._written]}
        for number, fields in enumerate(cards, 1):
            title = _NOT_IN_FILE_NAMES.sub("", str(fields.get(key, "")))[:40].strip()
            order = f"{number} " if len(cards) > 1 else ""
            stem = f"{path.stem[:80]}_{order}{title}".rstrip()
            while str(path.with_stem(stem)).casefold() in taken:
                stem += "_"
            self.draft.put(str(path.with_stem(stem)), neighbour.new_file(fields))
            taken.add(str(path.with_stem(stem)).casefold())

    def _by_part(self, indexes: Sequence[int]) -> dict[int, list[Row]]:
        rows: dict[int, list[Row]] = {}
        for row in map(self.table.row, sorted(set(indexes))):
            rows.setdefault(row.part, []).append(row)
        return rows

    def _first_row(self, number: int) -> int:
        return sum(len(part.cards) for part in self.table.parts[:number])


def _crossing(one: Part, other: Part) -> Problem:
    if one.is_one_card or other.is_one_card:
        message = "each of these cards is a file, and they are in the order of the files' names"
        return Problem(message, "rename the files to put them in another order")
    hint = "copy it into a new row of the other list, then delete it here"
    return Problem("a card cannot be moved out of its list", hint)
