"""A number as a fraction, under a format code such as # ?/8."""

from __future__ import annotations

import re
from fractions import Fraction

from printpnp.patterns import lazy_pattern
from printpnp.readers.tables.date_format import LITERAL, literal_text

_FILLER = rf"(?:{LITERAL}|[^#0?/\"\\\[_*])"
_FRACTION = lazy_pattern(
    rf"(?P<before>{_FILLER}*+)"
    rf"(?:(?P<whole>[#0?][#0?,]*+)(?P<between>{_FILLER}++))?"
    r"(?P<numerator>[#0?]++)/(?P<denominator>[#?\d]++)"
    rf"(?P<after>{_FILLER}*+)"
)
_MOST_DIGITS = 9  # of a denominator


def shown_fraction(size: float, section: str) -> str | None:
    """A number with no sign as a fraction, or None if the section is not that of one."""
    parts = _FRACTION.fullmatch(section)
    if not parts:
        return None
    whole = int(size) if parts["whole"] else 0
    mask = parts["denominator"][:_MOST_DIGITS]
    if mask.isdecimal() and int(mask):
        denominator = int(mask)
        numerator = int((size - whole) * denominator + 0.5)
    else:
        nearest = Fraction(size - whole).limit_denominator(10 ** len(mask) - 1)
        numerator, denominator = nearest.as_integer_ratio()

    text = _padded(numerator, parts["numerator"]) + "/" + _padded(denominator, mask)
    if parts["whole"]:
        if numerator in (0, denominator):
            text = _whole_text(whole + numerator // denominator, parts["whole"])
        elif whole or "0" in parts["whole"]:
            text = _whole_text(whole, parts["whole"]) + (_text_of(parts["between"]) or " ") + text
    return _text_of(parts["before"]) + text + _text_of(parts["after"])


def _whole_text(whole: int, mask: str) -> str:
    return f"{whole:,}" if "," in mask else _padded(whole, mask)


def _padded(number: int, mask: str) -> str:
    return str(number).zfill(0 if mask.strip("#0?") else len(mask.lstrip("#?")))


def _text_of(filler: str) -> str:
    return "".join(map(literal_text, re.findall(rf"{LITERAL}|.", filler)))
