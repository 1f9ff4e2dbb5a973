"""Rows that are not cards: the header again, a Markdown rule, totals and comments."""

from __future__ import annotations

import math
import re
from itertools import pairwise

from printpnp.expressions.values import identity, is_number, number
from printpnp.findings import Report, quoted
from printpnp.patterns import lazy_pattern
from printpnp.readers.tables.header import is_plainly_a_header
from printpnp.readers.tables.table import Row, Table

_TOTAL = lazy_pattern(
    r"(grand |sub-? ?)?"
    r"(totals?|totale|totaal|sum|summe|suma|somme|soma|gesamt|razem|łącznie|celkem|итого|всего"
    r"|[合總总小][計计]|합계)"
    r"( \w+){0,2} ?[:：]?",
    re.IGNORECASE,
)
_MARKDOWN_RULE = lazy_pattern(r":?-{3,}:?")
_DELETE_HINT = "delete it, if it is no card"
_MOST_TOTALS = 100  # each is checked against all the rows above it


def card_rows(table: Table, header: Row, body: list[Row], report: Report) -> list[Row]:
    """The rows under the header that are cards."""
    if body and all(_MARKDOWN_RULE.fullmatch(cell) for cell in body[0].cells.values()):
        body = body[1:]
    if len(header.cells) == 1:
        return body

    rows = _without_headers(table, header, body, report)
    for row in rows:
        if len(row.cells) == 1 and row.first.startswith(("# ", "//")):
            message = f"{quoted(row.first, 30)} is printed as a card, as a table has no comments"
            report.warn("stray-row", message, table.where(row), _DELETE_HINT)
    return _without_totals(table, rows, report)


def _without_headers(table: Table, header: Row, body: list[Row], report: Report) -> list[Row]:
    """The rows that are not the header again, nor that of a second table.

    A second table is an error, as its cells would get the first one's names.
    """
    first_heading = header.first.lower()
    kept = []
    for previous, row in pairwise([header, *body]):
        follows_a_gap = row.number > previous.number + 1
        if not follows_a_gap and row.first.lower() != first_heading:
            kept.append(row)
        elif _lower_case(row) == _lower_case(header):
            message = "this row repeats the header and was passed over"
            report.note("title-rows", message, table.where(row))
        elif len(row.cells) > 1 and is_plainly_a_header(row):
            message = "a second table with another header starts here"
            hint = "give each table a sheet or a file of its own, or give them the same columns"
            report.error("bad-file", message, table.where(row), hint)
        else:
            kept.append(row)
    return kept


def _lower_case(row: Row) -> dict[int, str]:
    return {column: cell.lower() for column, cell in row.cells.items()}


def _without_totals(table: Table, rows: list[Row], report: Report) -> list[Row]:
    """The rows that are not the sums of those above them."""
    kept: list[Row] = []
    group_start = 0  # in `kept`: the first row after the last totals
    tried = 0
    for row in rows:
        labelled = any(len(cell) < 30 and _TOTAL.fullmatch(cell) for cell in row.cells.values())
        may_be_totals = labelled or (row is rows[-1] and _alone_has_no_words(row, kept))
        if may_be_totals and tried < _MOST_TOTALS:
            tried += 1
            if _adds_up(row, kept[group_start:]) or _adds_up(row, kept):
                message = "this row holds the totals of the rows above it, and was passed over"
                hint = "if it is a card, give it another name"
                report.note("totals-row", message, table.where(row), hint)
                group_start = len(kept)
                continue
            if labelled and len(_numbers_in(row)) == len(row.cells) - 1:
                message = "this row looks like totals, but does not add up and is printed as a card"
                report.warn("stray-row", message, table.where(row), _DELETE_HINT)
        kept.append(row)
    return kept


def _numbers_in(row: Row) -> dict[int, float]:
    """A row's numbers, by column.

    1,200 is taken for thousands here, which at worst keeps a row of totals from adding up.
    """
    numbers = {}
    for column, cell in row.cells.items():
        if is_number(cell):
            value = identity(cell)
            if isinstance(value, str):
                value = value.replace(",", "")
            numbers[column] = number(value)
    return numbers


def _has_words(row: Row) -> bool:
    return not all(map(is_number, row.cells.values()))


def _alone_has_no_words(row: Row, above: list[Row]) -> bool:
    """Whether a row has only numbers, where every card has words. Unlabelled totals look so."""
    return len(above) > 1 and not _has_words(row) and all(map(_has_words, above[-100:]))


def _adds_up(row: Row, above: list[Row]) -> bool:
    """Whether it has at most one word, and a number that is the sum of its column."""
    totals = _numbers_in(row)
    if not above or len(row.cells) - len(totals) > 1:
        return False
    addends = [_numbers_in(other) for other in above]
    for column, total in totals.items():
        column_sum = sum(numbers.get(column, 0) for numbers in addends)
        if total and math.isclose(total, column_sum):
            return True
    return False
