"""Rows of cells become cards: each cell gets the name of its column."""

from __future__ import annotations

from collections.abc import Sequence

from printpnp import limits
from printpnp.expressions.values import slug
from printpnp.findings import Problem, Report, listing, plural, quoted
from printpnp.patterns import lazy_pattern
from printpnp.readers.nodes import Map
from printpnp.readers.tables.cell_pictures import with_pictures
from printpnp.readers.tables.header import take_header
from printpnp.readers.tables.stray_rows import card_rows
from printpnp.readers.tables.table import BadCell, Row, Table, column_name
from printpnp.tuples import NamedTuple

_INVISIBLE = lazy_pattern("[\xad\u200b\u200e\u200f\u2060\ufeff]")
_QUOTE_HINT = "put text that holds the separator in double quotes"

Names = dict[int, str]  # each column's name


class NamedTable(NamedTuple):
    """A table's header, the rows that are cards, and the names of its columns."""

    header: Row
    rows: list[Row]
    names: Names


def table_cards(
    table: Table,
    report: Report,
    columns: Sequence[str] | None = None,
    header_row: int | None = None,
) -> tuple[list[Map], list[str]]:
    """One map a row, and the columns' names.

    `columns` stand in for a header, or replace the one in `header_row`.
    """
    if not table.rows:
        return [], list(columns or ())
    _, rows, names = named_table(table, report, columns, header_row)
    return [row_card(table, row, names) for row in rows], list(names.values())


def named_table(
    table: Table, report: Report, columns: Sequence[str] | None, header_row: int | None
) -> NamedTable:
    """The parts of a table that has some rows."""
    if columns and not header_row:
        header = _given_header(table, columns)
        rows = table.rows
    else:
        header, rows = take_header(table, report, header_row)
    rows = card_rows(table, header, rows, report)

    if columns:
        header = header._replace(cells=dict(enumerate(columns)))
    names = _names(table, header, report)
    if table.pictures:
        rows = with_pictures(table, header, rows, report)
    _name_stray_columns(table, header, rows, names, report)
    if len(rows) * len(names) > limits.CELLS:
        raise limits.too_many_cells()

    _warn_of_shifted_cells(table, header, rows, report)
    _note_nameless_rows(table, rows, names, report)
    return NamedTable(header, rows, names)


def row_card(table: Table, row: Row, names: Names) -> Map:
    """A row's fields. In a workbook, each has its cell as its place."""
    card = Map(table.where(row))
    for column, name in names.items():
        value = row.cells.get(column, "")
        if not table.has_cells:
            card[name] = value
        else:
            card.put(name, value, table.where(row, column))
    return card


def _given_header(table: Table, columns: Sequence[str]) -> Row:
    """A header made of the names that the user gave."""
    first = table.rows[0]
    if [slug(cell) for cell in first.cells.values()] == [slug(name) for name in columns]:
        message = "the first row repeats the columns' names"
        hint = "remove columns: (or --columns), since the file has a header"
        raise Problem(message, hint, "bad-file", table.where(first))
    return Row(0, dict(enumerate(columns)), len(columns))


def _names(table: Table, header: Row, report: Report) -> Names:
    names: Names = {}
    first_column: dict[str, int] = {}
    for column, cell in header.cells.items():
        name = " ".join(_INVISIBLE.sub("", cell).split())
        if not name:
            continue
        names[column] = name

        where = table.where(header, column)
        if isinstance(cell, BadCell):
            message = "this heading is an error, or a formula with no saved value"
            report.error("bad-file", message, where, "type the column's name")
        elif name in first_column:
            both = f"{column_name(first_column[name])} and {column_name(column)}"
            message = f"columns {both} are both called {quoted(name)}"
            report.error("bad-file", message, where, "rename one of them")
        else:
            first_column[name] = column
    return names


def _name_stray_columns(
    table: Table, header: Row, rows: list[Row], names: Names, report: Report
) -> None:
    """Name the columns that have values but no heading. Past the header's end it is an error."""
    first_rows: dict[int, Row] = {}
    for row in rows:
        for column in row.cells:
            if column in names:
                continue
            if not header.width or column < header.width:
                first_rows.setdefault(column, row)
            elif column == max(row.cells):
                value = quoted(row.cells[column], 30)
                message = f"this row has more cells than the header: {value} is left over"
                hint = f"{_QUOTE_HINT}, or name the extra column"
                report.error("bad-file", message, table.where(row, column), hint)
    if not first_rows:
        return

    taken = set(names.values())
    labels = {}
    for column in first_rows:
        labels[column] = f"column {column_name(column)}"
        if table.turned_lines:
            labels[column] = f"row {table.turned_lines[column]}"
        names[column] = labels[column]
        while names[column] in taken:
            names[column] += "'"

    first, *others = first_rows
    row = first_rows[first]
    message = (
        f"{labels[first]} holds {quoted(row.cells[first], 30)} but has no name; "
        f'it is read as the field "{names[first]}"'
    )
    if others:
        more = listing((labels[column] for column in others), 3)
        message += f". The same goes for {plural(len(others), 'other')}: {more}"
    hint = "give it a name in the header, or clear it"
    report.warn("unnamed-column", message, table.where(row, first), hint)


def _warn_of_shifted_cells(table: Table, header: Row, rows: list[Row], report: Report) -> None:
    """Warn of rows where a separator in unquoted text may have pushed cells to the right.

    If the last cell was empty, only the row's length tells.
    """
    long_rows = [row for row in rows if row.width > header.width > max(row.cells)]
    if table.sheet is not None or len(long_rows) * 2 > len(rows):
        return
    message = (
        "this row has more separators than the header, so its cells may be in the wrong columns"
    )
    hint = f"{_QUOTE_HINT}, or delete the extra separator"
    for row in long_rows:
        report.warn("long-row", message, table.where(row), hint)


def _note_nameless_rows(table: Table, rows: list[Row], names: Names, report: Report) -> None:
    """Note rows with no name: they are often units, notes, or numbers filled down in advance."""
    name_column = next((column for column, name in names.items() if slug(name) == "name"), None)
    nameless = [row for row in rows if name_column not in row.cells]
    if 0 < len(nameless) < len(rows):
        message = f"a card with no name is read from row {listing(row.number for row in nameless)}"
        hint = "if such rows are no cards, clear them, or leave them out with where: name"
        report.note("nameless-row", message, table.where(nameless[0]), hint)
