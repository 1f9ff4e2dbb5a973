"""Formatting that travels inside a text, from a workbook's cell or an HTML tag to the card.

It is written as marks: Unicode's noncharacters, which are set aside for such use inside a program.
"""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any, Literal

from printpnp.expressions.values import CellNumber, FormattedText, as_text
from printpnp.patterns import lazy_pattern
from printpnp.tuples import NamedTuple

Switch = Literal["bold", "italic", "underline", "strike", "sup", "sub"]
SWITCHES: tuple[Switch, ...] = ("bold", "italic", "underline", "strike", "sup", "sub")

STARTS = {switch: chr(0xFDD0 + 2 * index) for index, switch in enumerate(SWITCHES)}
ENDS = {switch: chr(0xFDD1 + 2 * index) for index, switch in enumerate(SWITCHES)}
_COLOR_START = "\ufddc"  # six of the digits follow
_COLOR_END = "\ufddd"
NO_CHANGE = "\ufddf"  # it only keeps its neighbours apart
_DIGITS = "".join(map(chr, range(0xFDE0, 0xFDF0)))
_TO_DIGITS = str.maketrans("0123456789abcdef", _DIGITS)
_FROM_DIGITS = str.maketrans(_DIGITS, "0123456789abcdef")
_STEPS = {STARTS[switch]: (switch, 1) for switch in SWITCHES}
_STEPS |= {ENDS[switch]: (switch, -1) for switch in SWITCHES}

MARKS = "\ufdd0-\ufdef"  # all of them, as a range in a pattern
_MARK = lazy_pattern(f"({_COLOR_START}[\ufde0-\ufdef]{{6}}|[{MARKS}])")


class Format(NamedTuple):
    """How a stretch of text looks. `color` is "#rrggbb", or None for the template's own."""

    bold: bool = False
    italic: bool = False
    underline: bool = False
    strike: bool = False
    sup: bool = False
    sub: bool = False
    color: str | None = None

    def around(self, text: str) -> str:
        """The text between the marks that give it this format."""
        for switch in SWITCHES:
            if getattr(self, switch):
                text = STARTS[switch] + text + ENDS[switch]
        if self.color:
            text = _COLOR_START + self.color[1:].lower().translate(_TO_DIGITS) + text + _COLOR_END
        return text


PLAIN = Format()


class MarkReader:
    """Follows the marks through a text, which may be given to it in pieces."""

    def __init__(self) -> None:
        self.format = PLAIN
        self._depths = dict.fromkeys(SWITCHES, 0)  # bold inside bold ends at the outer mark

    def runs(self, text: str) -> Iterator[tuple[str, Format]]:
        """The stretches between the marks, each with its format."""
        for index, piece in enumerate(_MARK.split(text)):
            if index % 2:
                self._follow(piece)
            elif piece:
                yield piece, self.format

    def _follow(self, mark: str) -> None:
        color = self.format.color
        if mark in _STEPS:
            switch, step = _STEPS[mark]
            self._depths[switch] = max(0, self._depths[switch] + step)
        elif mark == _COLOR_END:
            color = None
        elif len(mark) > 1:
            color = "#" + mark[1:].translate(_FROM_DIGITS)
        switches = [depth > 0 for depth in self._depths.values()]
        self.format = Format._make([*switches, color])


def marked(value: Any) -> str:
    """A value as it prints, with the marks of any cell's formatting."""
    text = as_text(value)
    if isinstance(text, FormattedText | CellNumber):
        return text.marked or text
    return text


def has_marks(text: str) -> bool:
    """Whether any of a text is formatted."""
    return not text.isascii() and bool(_MARK.search(text))
