"""Changes to a deck's table. Each is read back, and is refused unless it gave what was meant."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any

from printpnp.editor.cards.deck_table import DeckTable, Row
from printpnp.editor.cards.parts import Changes, Fields, Part
from printpnp.editor.cards.reading import parsed
from printpnp.editor.cards.values import form_of, typed_value
from printpnp.editor.draft import Draft
from printpnp.editor.sources.documents import Document, as_typed
from printpnp.findings import Problem
from printpnp.tuples import NamedTuple

Texts = Mapping[str, str]  # a row's cells, by column


class _Wanted(NamedTuple):
    """The cards that a part should give after a change. `only` are those worth comparing."""

    cards: Sequence[Mapping[str, Any]]
    only: Iterable[int] | None = None


class TableEdit:
    """Changes to one deck's cells in a draft. `table` is always as they have left it.

    RowEdit and ColumnEdit add the changes to its rows and to its columns.
    """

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

    # Columns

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
                if filled_fields(cards[index]) != filled_fields(wanted[index]):
                    raise _misread(old.parts[number])


def filled_fields(card: Mapping[str, Any]) -> Fields:
    """A card's fields that are not blank."""
    filled = {}
    for key, value in card.items():
        if value := value.strip() if isinstance(value, str) else value:
            filled[key] = value
    return filled


def _misread(part: Part) -> Problem:
    why = "as the list would then be read as other cards: a row may pass for a header or for totals"
    return part.refusal("that change cannot be made", why)
