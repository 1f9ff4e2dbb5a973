"""How many copies of a card to print. No column is ever guessed to say so."""

from __future__ import annotations

from collections.abc import Sequence

from printpnp import limits
from printpnp.expressions.values import (
    CellNumber,
    CellTruth,
    as_text,
    is_blank,
    is_number,
    number,
)
from printpnp.findings import Problem, Report, plural, quoted
from printpnp.game.cards.count_columns import looks_like_a_count
from printpnp.patterns import lazy_pattern
from printpnp.readers.nodes import Map
from printpnp.readers.tables.table import BadCell
from printpnp.schema.keys import COUNT_FIELDS
from printpnp.tuples import NamedTuple

_GROUPED = lazy_pattern(r"[1-9]\d{0,2}([.,]\d{3})+")


class Count(NamedTuple):
    """A card's copies, and the field that gave them."""

    copies: int = 1
    field: str | None = None


_NO_COUNT = Count()


def is_count_field(key: str) -> bool:
    """Whether a field gives the copies without being named under `count:`."""
    return key.strip().lower() in COUNT_FIELDS


def _how_to_name(column: str) -> str:
    return f"count: {column} under cards: (--count {column} for a bare list)"


def read_counts(
    cards: list[Map], count_keys: Sequence[str], from_table: bool, report: Report
) -> list[Count]:
    """Each card's count, from the one of `count_keys` that it has."""
    counts = []
    blanks = []
    for card in cards:
        keys = [key for key in count_keys if key in card]
        if not keys:
            counts.append(_NO_COUNT)
            continue

        key = keys[0]
        if len(keys) > 1:
            message = f"both {quoted(key)} and {quoted(keys[1])} could give the number of copies"
            hint = f"choose one with {_how_to_name('COLUMN')}, or rename the other"
            where = card.where.whole_file if from_table else card.where
            report.error("bad-file", message, where, hint)

        copies = 1
        value = card[key]
        if is_blank(value) and not isinstance(value, CellNumber):
            blanks.append(card.place(key))
        elif not isinstance(value, BadCell):
            try:
                copies = _copies(value, key)
            except Problem as problem:
                report.add(problem.at(card.place(key)))
        counts.append(Count(copies, key))

    if blanks:
        verb = "was" if len(blanks) == 1 else "were"
        message = f"{plural(len(blanks), 'blank count')} {verb} read as 1"
        hint = "write 0 for a card that should not be printed"
        report.note("blank-count", message, blanks[0], hint)
    return counts


def _copies(value: object, key: str) -> int:
    text = as_text(value).strip()
    if not isinstance(value, CellNumber) and _GROUPED.fullmatch(text):
        hint = "write it with no separator between the thousands, and no decimals"
        raise Problem(f"{key}: {quoted(text)} could be thousands of copies, or a decimal", hint)

    is_amount = is_number(value) and not text.endswith("%") and not isinstance(value, CellTruth)
    copies = number(value) if is_amount else None
    if copies is None or copies < 0 or abs(copies - round(copies)) > 1e-9:
        typed = quoted(text)
        if isinstance(value, CellNumber) and as_text(value.number) != text:
            typed += f" ({as_text(value.number)})"
        hint = "write a whole number of copies: 0 for none, or leave it blank for 1"
        raise Problem(f"{key}: {typed} is not a number of copies", hint)

    if copies > limits.PIECES:
        raise limits.too_many_pieces(f"{key}: {copies:,.0f} copies are too many")
    return round(copies)


def note_likely_counts(cards: list[Map], keys: Sequence[str], report: Report) -> None:
    """Say how to name a field that looks like a count, for cards that have none."""
    for key in keys:
        if looks_like_a_count(key, cards):
            message = (
                f"each card is printed once, though {quoted(key)} looks like a number of copies"
            )
            hint = f"if it is one, name it with {_how_to_name(quoted(key))}"
            report.note("count-column", message, cards[0].where.whole_file, hint)
