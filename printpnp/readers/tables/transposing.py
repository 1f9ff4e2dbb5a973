"""Tables with one card a column: telling one, and turning it."""

from __future__ import annotations

from printpnp.expressions.values import slug
from printpnp.findings import Report, listing, quoted
from printpnp.readers.tables.header import heading_words, sure_words
from printpnp.readers.tables.table import MOST_TITLE_ROWS, Row, Table, filled

_STATS = frozenset({"attack", "defense", "defence", "health", "hp", "power", "strength", "points"})
_MOST_FIELDS = 60  # a longer first column is a list of cards


def _title_count(rows: list[Row]) -> int:
    """How many rows of one cell stand above the first that is wider."""
    for index, row in enumerate(rows[: MOST_TITLE_ROWS + 1]):
        if len(row.cells) > 1:
            return index
    return 0


def transposed(table: Table, report: Report) -> Table:
    """The table with its columns as rows. Each cell keeps its place."""
    titles = _title_count(table.rows)
    rows = table.rows[titles:]
    if titles:
        names = listing((quoted(row.first, 30) for row in table.rows[:titles]), 3)
        message = f"passed over as a title above the table: {names}"
        report.note("title-rows", message, table.where(table.rows[0]))

    columns: dict[int, dict[int, str]] = {}
    for index, row in enumerate(rows):
        for column, cell in row.cells.items():
            columns.setdefault(column, {})[index] = cell
    turned = filled(Row(column + 1, columns[column]) for column in sorted(columns))

    lines = tuple(row.number for row in rows)
    index_of = {line: index for index, line in enumerate(lines)}
    pictures = []
    for picture in table.pictures:
        if picture.row in index_of:
            pictures.append(picture._replace(row=picture.column + 1, column=index_of[picture.row]))
    return table._replace(rows=turned, pictures=tuple(pictures), turned_lines=lines)


def warn_if_transposed(table: Table, report: Report) -> None:
    """Warn if the headings run down the first column, and the first row has none."""
    rows = table.rows[_title_count(table.rows) :]
    if not 1 < len(rows) <= _MOST_FIELDS or len(rows[0].cells) < 2:
        return
    left = min(min(row.cells) for row in rows)
    side = Row(0, {row.number: row.cells[left] for row in rows if left in row.cells})
    top = Row(0, {column: cell for column, cell in rows[0].cells.items() if column != left})
    if heading_words(top) or len(set(side.cells.values())) < len(side.cells):
        return

    known = heading_words(side) + sum(slug(cell) in _STATS for cell in side.cells.values())
    # "name" over Power and Health may be two cards, so the corner alone is not enough.
    below = Row(0, {line: cell for line, cell in side.cells.items() if line != rows[0].number})
    is_sure = sure_words(below) > 0 or (sure_words(side) > 0 and heading_words(below) > 0)
    if is_sure and known > 1 and known * 3 >= len(side.cells):
        headings = listing((quoted(cell, 20) for cell in below.cells.values()), 4)
        message = f"this table seems to have one card a column, but {headings} are read as cards"
        hint = "write transpose: true under cards: (--transpose for a bare list), or else false"
        report.warn("transposed", message, table.where(rows[0]), hint)
