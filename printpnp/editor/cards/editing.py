"""Changes to a deck's table. Each is read back, and is refused unless it gave what was meant."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from pathlib import PurePosixPath
from typing import Any, NamedTuple

from printpnp.editor.cards.card_files import CardFilePart
from printpnp.editor.cards.deck_table import DeckTable, Row, cards_by_row
from printpnp.editor.cards.parts import Changes, Fields, Part
from printpnp.editor.cards.reading import parsed
from printpnp.editor.cards.structures import free_name
from printpnp.editor.cards.values import form_of, typed_value
from printpnp.editor.draft import Draft
from printpnp.editor.sources.documents import Document, as_typed
from printpnp.expressions.values import slug
from printpnp.findings import Problem, Report, quoted
from printpnp.readers.nodes import Map

Texts = Mapping[str, str]  # a row's cells, by column

_NOT_IN_FILE_NAMES = re.compile(r"[^\w -]+")


class _Wanted(NamedTuple):
    """The cards that a part should give after a change. `only` are those worth comparing."""

    cards: Sequence[Mapping[str, Any]]
    only: Iterable[int] | None = None


class TableEdit:
    """Changes to one deck's table in a draft. `table` is always as they have left it."""

    def __init__(self, draft: Draft, deck: str) -> None:
        self.draft = draft
        self.table = DeckTable(draft, deck)
        self._wanted: dict[int, _Wanted] = {}  # by part, since the table was last read
        self._written: set[str] = set()  # the files that were changed since then

    # Cells

    def set_cells(self, cells: Mapping[int, Texts]) -> None:
        """Give cells new texts, by row. A column that a list lacks is added to it."""
        table = self.table
        columns = {column for texts in cells.values() for column in texts}
        present = {column: table.texts(column) for column in columns}
        typing = {column: self._typing(column) for column in columns}
        by_part: dict[int, dict[int, Fields]] = {}
        for index, texts in cells.items():
            row = table.row(index)
            for column, text in texts.items():
                if as_typed(text).strip() != present[column][index]:
                    fields = by_part.setdefault(row.part, {}).setdefault(row.position, {})
                    fields[table.key(row.part, column)] = typing[column](text, row)

        for number, changed in by_part.items():
            self._need_columns(number, (key for fields in changed.values() for key in fields))
        for number, changed in by_part.items():
            part = self._part(number)
            wanted = [card | changed.get(index, {}) for index, card in enumerate(part.cards)]
            self._apply(number, part.with_cells(changed), wanted, changed)
        self._verify()

    def set_shared(self, index: int, column: str, text: str) -> None:
        """Change the value that a cell takes from elsewhere, for all the cards that take it."""
        table = self.table
        row = table.row(index)
        part = table.parts[row.part]
        key = table.key(row.part, column)
        name, old = part.name, row.card.get(key)
        place = part.shared_place(row.position, key)
        defaults = table.options[row.part].defaults
        if not place and defaults and (default := table.default_key(row.part, column)):
            name, old, place = table.game.name, defaults[default], defaults.place(default)
        if not name or not place:
            raise Problem("this value is no longer shared", "type in its cell")

        document = parsed(self.draft.text(name, None, table.game.language))
        path = document.path_of(place.anchor_as_value())
        if not path:
            raise part.refusal("this value cannot be changed")
        value = typed_value(text, form_of([old, *table.values(column)]), old)
        self.draft.put(name, document.with_value(path, value))

    def _typing(self, column: str) -> Callable[[str, Row], Any]:
        """What makes a value of a text that is typed into this column, in or beside a row."""
        table = self.table
        form = table.form(column)
        usual = next((value for value in table.values(column) if value), None)

        def value(text: str, row: Row) -> Any:
            if table.parts[row.part].holds_only_text:
                return typed_value(text, "text", None)
            return typed_value(text, form, row.card.get(table.key(row.part, column)), usual)

        return value

    # Rows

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

    # Columns

    def add_column(self, column: str, after: str | None = None) -> None:
        column = self._new_name(column)
        table = self.table
        numbers = [number for number, part in enumerate(table.parts) if not part.lock]
        tables = [number for number in numbers if table.parts[number].is_table]
        for number in tables or numbers[:1] or [0]:  # one list is enough for a deck to have it
            self._add_column(number, column, after and table.key(number, after))

    def rename_columns(self, new_names: Mapping[str, str]) -> None:
        table = self.table
        new_names = {old: self._new_name(new, old) for old, new in new_names.items()}
        for number in range(len(table.parts)):
            part = self._part(number)
            own = {table.key(number, old): new for old, new in new_names.items()}
            own = {old: new for old, new in own.items() if old in part.columns}
            if own:
                wanted = [{own.get(key, key): card[key] for key in card} for card in part.cards]
                self._apply(number, part.with_column_names(own), wanted)
        self._verify()

    def delete_column(self, column: str) -> None:
        table = self.table
        table.require(column)
        for number in range(len(table.parts)):
            part, key = self._part(number), table.key(number, column)
            if key in part.columns:
                wanted = [card | {key: ""} for card in part.cards]
                if not all(map(_filled, wanted)):
                    message = f"some cards have nothing but their {quoted(column)}"
                    raise Problem(message, "delete those cards first")
                self._apply(number, part.without_column(key), wanted)
        self._verify()

    def _new_name(self, name: str, old: str | None = None) -> str:
        name = " ".join(as_typed(name).split())
        if not slug(name):
            raise Problem("a column's name needs a letter or a digit", "type another")
        is_written = any(name in part.columns for part in self.table.parts)
        for column in self.table.columns:
            is_only_shown = column == name == "count" and not is_written
            if slug(column) == slug(name) and column != old and not is_only_shown:
                raise Problem(f"there is a column {quoted(column)} already", "choose another name")
        return name

    def _need_columns(self, number: int, keys: Iterable[str]) -> None:
        """Give a table the columns that it lacks. In any other list, a card just gains a field."""
        for key in dict.fromkeys(keys):
            part = self.table.parts[number]
            if not part.is_table or key in part.columns:
                continue
            is_count = key == self.table.key(number, self.table.count_column)
            has_default = self.table.default_key(number, self.table.count_column)
            self._add_column(number, key, None)
            if is_count and not has_default and part.cards:
                part = self._part(number)
                ones = {index: {key: "1"} for index in range(len(part.cards))}
                wanted = [card | {key: "1"} for card in part.cards]
                self._apply(number, part.with_cells(ones), wanted)
                self._verify()

    def _add_column(self, number: int, key: str, after: str | None) -> None:
        part = self._part(number)
        if key not in part.columns:
            self._apply(number, part.with_column(key, after), part.cards)
            self._verify()

    # Saving

    def _by_part(self, indexes: Sequence[int]) -> dict[int, list[Row]]:
        rows: dict[int, list[Row]] = {}
        for row in map(self.table.row, sorted(set(indexes))):
            rows.setdefault(row.part, []).append(row)
        return rows

    def _first_row(self, number: int) -> int:
        return sum(len(part.cards) for part in self.table.parts[:number])

    def _part(self, number: int) -> Part:
        """A part as it is now. One whose file has just been changed is read again."""
        if self.table.parts[number].name in self._written:
            self._verify()
        return self.table.parts[number]

    def _apply(
        self,
        number: int,
        changes: Changes,
        wanted: Sequence[Mapping[str, Any]],
        only: Iterable[int] | None = None,
    ) -> None:
        """Put changes into the draft. `wanted` are the part's cards then."""
        for name, content in changes.items():
            self.draft.put(name, content)
            self._written.add(name)
            if isinstance(content, Document):
                parsed(content.stored, content)
        self._wanted[number] = _Wanted(wanted, only)

    def _verify(self) -> None:
        """Read the table again, and refuse the edit if a list now gives other cards."""
        if not self._wanted:
            return
        old, self.table = self.table, DeckTable(self.draft, self.table.deck)
        checks, self._wanted, self._written = self._wanted, {}, set()
        if not all(wanted.cards for wanted in checks.values()):  # a part may have gone
            change = sum(len(wanted.cards) for wanted in checks.values())
            change -= sum(len(old.parts[number].cards) for number in checks)
            if len(self.table.rows) != len(old.rows) + change:
                raise _misread(old.parts[min(checks)])
            return
        for number, (wanted, only) in checks.items():
            cards = (
                self.table.parts[number].cards if len(self.table.parts) == len(old.parts) else []
            )
            if len(cards) != len(wanted):
                raise _misread(old.parts[number])
            for index in range(len(cards)) if only is None else only:
                if _filled(cards[index]) != _filled(wanted[index]):
                    raise _misread(old.parts[number])


def _filled(card: Mapping[str, Any]) -> Fields:
    """A card's fields that are not blank."""
    filled = {}
    for key, value in card.items():
        if value := value.strip() if isinstance(value, str) else value:
            filled[key] = value
    return filled


def _misread(part: Part) -> Problem:
    why = "as the list would then be read as other cards: a row may pass for a header or for totals"
    return part.refusal("that change cannot be made", why)


def _crossing(one: Part, other: Part) -> Problem:
    if one.is_one_card or other.is_one_card:
        message = "each of these cards is a file, and they are in the order of the files' names"
        return Problem(message, "rename the files to put them in another order")
    hint = "copy it into a new row of the other list, then delete it here"
    return Problem("a card cannot be moved out of its list", hint)


def set_field(draft: Draft, deck: str, card: int, field: str, text: str) -> None:
    """Set a field of the card at an index of a deck. A column that is missing is added.

    It may be called several times with one draft.
    """
    edit = TableEdit(draft, deck)
    table = edit.table
    column = next((each for each in table.columns if slug(each) == slug(field)), field)
    if not table.rows:
        edit.add_rows(0, [{"name": deck, column: text}])
        return
    kept = table.kept_rows(Report())
    for index, cards in zip(kept, cards_by_row(draft.reading.deck(deck)), strict=False):
        if card in cards:
            edit.set_cells({index: {column: text}})
            return
    raise Problem("that card is no longer there", "choose another")
