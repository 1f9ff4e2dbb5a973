"""A table as any of its formats gives it: rows of text that know their places."""

from __future__ import annotations

from collections.abc import Iterable

from printpnp import limits
from printpnp.places import Where
from printpnp.tuples import NamedTuple

MOST_TITLE_ROWS = 20
_MOST_EMPTY_ROWS = 1_048_576  # all that a spreadsheet has


class BadCell(str):
    """A workbook's cell that has no value to print: an error, or NO_SAVED_VALUE."""


NO_SAVED_VALUE = BadCell("=…")


class Row(NamedTuple):
    """A row, with its number from 1. `cells` holds only those with a value, by column from 0.

    In a text file, `width` counts the empty cells too.
    """

    number: int
    cells: dict[int, str]
    width: int = 0

    @property
    def first(self) -> str:
        """The leftmost value."""
        return self.cells[min(self.cells)]


class FloatingPicture(NamedTuple):
    """A picture that lies over a workbook's cell. `part` is its path inside the workbook."""

    row: int
    column: int
    part: str


class Table(NamedTuple):
    """The rows of a text file, or of a workbook's `sheet`.

    In a table that was transposed, a row was a column, and `turned_lines` has each cell's line.
    """

    file: str
    rows: list[Row]
    sheet: str | None = None
    pictures: tuple[FloatingPicture, ...] = ()
    turned_lines: tuple[int, ...] = ()

    @property
    def has_cells(self) -> bool:
        """Whether its places name a cell, as a line would not tell where a card's value is."""
        return self.sheet is not None or bool(self.turned_lines)

    def where(self, row: Row, column: int | None = None) -> Where:
        """A row's place; or, if places have cells, that in `column` or the first with a value."""
        if not self.has_cells:
            return Where(self.file, row.number)
        line = row.number
        column = min(row.cells) if column is None else column
        if self.turned_lines:
            line = self.turned_lines[min(column, len(self.turned_lines) - 1)]
            column = max(0, row.number - 1)
        sheet = "" if self.sheet is None else f"{self.sheet}!"
        return Where(self.file, line, f"{sheet}{column_name(column)}{line}")


def column_name(index: int) -> str:
    """A column's letters: A for 0, AA for 26."""
    leading = column_name(index // 26 - 1) if index >= 26 else ""
    return leading + chr(ord("A") + index % 26)


def filled(rows: Iterable[Row]) -> list[Row]:
    """The rows that show anything. Reading stops as soon as there are too many."""
    kept = []
    cell_count = 0
    for index, row in enumerate(rows):
        if index > _MOST_EMPTY_ROWS:
            raise limits.too_many_cells()
        if not any(row.cells.values()):
            continue

        kept.append(row)
        cell_count += len(row.cells)
        if len(kept) > limits.PIECES + MOST_TITLE_ROWS:
            raise limits.too_many_pieces("the table has too many rows")
        if max(map(len, row.cells.values())) > limits.VALUE_BYTES:
            message = f"a cell of row {row.number} is too long"
            raise limits.exceeded(message, "1 MB", "check its quotes")
        if cell_count > limits.CELLS:
            raise limits.too_many_cells()
    return kept
