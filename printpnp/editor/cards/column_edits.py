"""Adding, renaming and deleting the columns of a deck's table."""

from __future__ import annotations

from collections.abc import Mapping

from printpnp.editor.cards.cell_edits import TableEdit, filled_fields
from printpnp.editor.sources.documents import as_typed
from printpnp.expressions.values import slug
from printpnp.findings import Problem, quoted


class ColumnEdit(TableEdit):
    """Changes to one deck's columns in a draft."""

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
                if not all(map(filled_fields, wanted)):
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
