"""Finding a table's header, and saying so whenever there is room for doubt."""

from __future__ import annotations

import re
from collections.abc import Sequence

from printpnp.expressions.values import is_number, slug
from printpnp.findings import Problem, Report, listing, quoted
from printpnp.patterns import lazy_pattern
from printpnp.readers.tables.table import MOST_TITLE_ROWS, Row, Table

# Headings that are hardly ever a card's own value.
_SURE_TEXT = """
    name id title text count qty quantity copies card_name description nazwa tytuł tekst opis ilość
    nom titre texte quantité nombre nome título titulo texto titolo testo cantidad quantidade titel
    anzahl naam aantal namn navn název имя название текст 名稱 名称 名前 數量 数量 이름
"""
# Common headings that could also be values.
_LIKELY_TEXT = """
    card type kind cost effect ability rules flavour flavor image art color colour value level
    rarity notes question answer word prompt front back suit rank typ koszt efekt tipo coste custo
    costo kosten coût 効果 效果
"""
_SURE_WORDS = frozenset(_SURE_TEXT.split())
_LIKELY_WORDS = frozenset(_LIKELY_TEXT.split())
_PICTURE = lazy_pattern(r"\.(png|jpe?g|webp|tiff?|svg)$", re.IGNORECASE)
_SAMPLE_ROWS = 30


def sure_words(row: Row) -> int:
    """How many of its cells are surely headings."""
    return _cells_among(row, _SURE_WORDS)


def heading_words(row: Row) -> int:
    """How many of its cells are sure or likely headings."""
    return sure_words(row) + _cells_among(row, _LIKELY_WORDS)


def _cells_among(row: Row, words: frozenset[str]) -> int:
    return sum(slug(cell) in words for cell in row.cells.values() if len(cell) < 20)


def is_plainly_a_header(row: Row) -> bool:
    """Whether most of its cells are well-known headings, and none is a value."""
    return sure_words(row) > 0 and heading_words(row) * 2 > len(row.cells) and not _values_in(row)


def has_headings(row: Row, below: Sequence[Row]) -> bool:
    """Whether anything speaks for this row as the header of those below."""
    return sure_words(row) > 0 or _heads_numbers(row, below)


def _values_in(row: Row) -> list[str]:
    """The cells that read as a card's values and not as headings."""
    return [cell for cell in row.cells.values() if is_number(cell) or _PICTURE.search(cell)]


def _heads_numbers(row: Row, below: Sequence[Row]) -> bool:
    """Whether one of its words stands over a column of numbers."""
    for column, cell in row.cells.items():
        under = [other.cells[column] for other in below[:_SAMPLE_ROWS] if column in other.cells]
        if under and len(cell) > 1 and not is_number(cell) and all(map(is_number, under)):
            return True
    return False


def header_index(rows: Sequence[Row]) -> int:
    """The index of the first row that is no title."""
    top = rows[: MOST_TITLE_ROWS + _SAMPLE_ROWS]
    for index, row in enumerate(top[: MOST_TITLE_ROWS + 1]):
        if not _is_title(row, top[index + 1 :]):
            return index
    return 0


def _is_title(row: Row, below: Sequence[Row]) -> bool:
    """Whether a row is a title, a note on the export, or names for groups of columns."""
    if below and _is_upper_half(row, below[0]):
        return True
    if len(row.cells) > 1 and is_plainly_a_header(row):
        return False
    if below and row.first.startswith(("# ", "//")) and not heading_words(row):
        return True
    for index, later in enumerate(below[:MOST_TITLE_ROWS]):
        if _is_better_header(later, row, below[index + 1 :]):
            return True

    widths = sorted(len(other.cells) for other in (row, *below))
    usual_width = widths[len(widths) * 3 // 4]
    return not heading_words(row) and len(row.cells) * 2 <= usual_width


def _is_upper_half(row: Row, under: Row) -> bool:
    """Whether both rows are one header: names for groups, and headings merged down beside them."""
    if len(under.cells) <= len(row.cells) or _values_in(under):
        return False
    merged = {column: cell for column, cell in row.cells.items() if under.cells.get(column) == cell}
    return sure_words(Row(0, merged)) > 0


def _is_better_header(later: Row, row: Row, below: Sequence[Row]) -> bool:
    """Whether `later`, with `below` under it, is plainly a better header than `row`."""
    if not below or len(later.cells) < len(row.cells):
        return False
    if len(later.cells) == len(row.cells):
        is_set_apart = len(later.cells) > 1 or later.number > row.number + 1
        has_far_more_headings = heading_words(row) * 2 < heading_words(later)
        return is_set_apart and has_far_more_headings and is_plainly_a_header(later)

    if heading_words(later) > heading_words(row) or (sure_words(later) and _values_in(row)):
        return sure_words(later) > 0 or not _values_in(later)
    if _values_in(later):
        return False
    if sure_words(later) and len(row.cells) * 2 <= len(later.cells):
        return True

    # A header may leave its last columns unnamed. Then the first card fills more cells than it.
    is_next = later.number == row.number + 1
    starts_alike = list(later.cells)[: len(row.cells)] == list(row.cells)
    if sure_words(row) or (is_next and starts_alike):
        return False
    return _heads_numbers(later, below)


def take_header(table: Table, report: Report, number: int | None) -> tuple[Row, list[Row]]:
    """The header and the rows under it. `number` is the header's row, if the user gave it."""
    index = _index_of_row(table, number) if number else header_index(table.rows)
    header = table.rows[index]
    body = table.rows[index + 1 :]
    if number:
        return header, body

    _report_doubts(table, header, body, report, "this row" if index else "the first row")
    if index:
        titles = listing((quoted(row.first, 30) for row in table.rows[:index]), 3)
        message = (
            f"the header is taken to be row {header.number}; "
            f"passed over as a title above it: {titles}"
        )
        hint = "if that is wrong, give header: ROW under cards: (--header ROW for a bare list)"
        report.note("title-rows", message, table.where(header), hint)
    return header, body


def _index_of_row(table: Table, number: int) -> int:
    for index, row in enumerate(table.rows):
        if row.number == number:
            return index
    message = f"row {number} is empty, so it is no header"
    raise Problem(message, "mend header: (or --header)", "bad-file")


def _report_doubts(table: Table, header: Row, body: list[Row], report: Report, which: str) -> None:
    """Say so if the header could be a card, which would be lost. `which` names its row."""
    values = _values_in(header)
    headed = has_headings(header, body)
    if headed and not values:
        return

    where = table.where(header)
    unlike = f"{which} does not look like a header"
    hint = (
        "if it is a card, add a row of names above it, or name the columns with columns: "
        "under cards: (--columns A,B,C for a bare list); "
        f"if it is the header, give header: {header.number} (--header)"
    )
    if values and not headed:
        message = f"{unlike}, and its card would be lost: it holds {listing(values, 3)}"
        raise Problem(message, hint, "bad-file", where)

    repeated = None if headed else _repeated_heading(header, body)
    if repeated:
        message = f"{unlike} but is read as one: {quoted(repeated)} is in other rows too"
        report.warn("no-header", message, where, hint)
    elif values or not heading_words(header):
        names = listing((quoted(cell, 20) for cell in header.cells.values()), 4)
        message = f"{which} ({names}) is read as the header, and is not printed"
        report.note("no-header", message, where, hint)


def _repeated_heading(header: Row, body: list[Row]) -> str | None:
    """A heading that is also a value in its column."""
    others = [row for row in body[:_SAMPLE_ROWS] if row.cells != header.cells]
    for column, heading in header.cells.items():
        if any(row.cells.get(column) == heading for row in others):
            return heading
    return None
