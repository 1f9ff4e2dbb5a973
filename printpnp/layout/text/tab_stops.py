"""Tabs: how wide each is on its line, and what fills it."""

from __future__ import annotations

import math
from collections.abc import Sequence

from printpnp.layout.sums import total
from printpnp.layout.text.atoms import Gap
from printpnp.layout.text.words import Word
from printpnp.patterns import lazy_pattern
from printpnp.tuples import NamedTuple

_LEAST_GAP = 0.2  # ems between two columns
_SPACE = 0.5  # ems: the width of a tab that has no stop
_DECIMAL_SIGN = lazy_pattern(r"(?<=\d)[.,](?=\d+(?![\d.,]))|(?<=\d)(?![\d.,])")


class Stop(NamedTuple):
    """A tab stop. `at` is in ems from the side where the text's lines start."""

    at: float
    align: str
    leader: Word | None


def is_tab(word: Word) -> bool:
    """Whether a word is a tab."""
    return word.text == "\t"


def set_tabs(
    words: list[Word], start: int, used: float, limit: float, stops: Sequence[Stop], rtl: bool
) -> None:
    """Give their widths to the tabs of the line that starts with word `start`, `used` ems in.

    A tab goes to the next stop that has room for what follows it. One that has passed its last stop
    is endless, so that it starts a line, and there it goes to its own.
    """
    number = sum(map(is_tab, words[:start]))  # of the tab, in its paragraph
    for index in range(start, len(words)):
        if used > limit:
            return
        if is_tab(words[index]):
            cell = _cell_after(words, index)
            if number >= len(stops):
                gap = Gap(_SPACE)
            elif index == start:
                gap = _gap(stops[number], used, cell, rtl)
                gap = gap._replace(width=max(0.0, gap.width))
            else:
                gaps = [_gap(stop, used, cell, rtl) for stop in stops[number:]]
                gap = next((gap for gap in gaps if gap.width >= _least(cell)), Gap(math.inf))
            [segment] = words[index].segments
            words[index] = Word([segment._replace(inset=gap)])
            number += 1
        used += words[index].width


def _least(cell: list[Word]) -> float:
    return _LEAST_GAP if cell else 0.0


def _cell_after(words: list[Word], tab: int) -> list[Word]:
    """The words from a tab to the next, or to the paragraph's end."""
    end = tab + 1
    while end < len(words) and not is_tab(words[end]):
        end += 1
    return words[tab + 1 : end]


def _gap(stop: Stop, used: float, cell: list[Word], rtl: bool) -> Gap:
    """The gap that takes a cell to a stop. It is negative if the line has passed it."""
    width = 0.0
    if cell:
        width = total([word.width for word in cell[:-1]]) + cell[-1].end_width

    if stop.align == "decimal":
        before = _width_before_decimals(cell, width)
        if rtl:  # figures run from the left in every script
            before = width - before
    else:
        before = width * {"left": 0.0, "center": 0.5, "right": 1.0}[stop.align]
    leader = tuple(stop.leader.atoms) if stop.leader else ()
    return Gap(stop.at - before - used, leader)


def _width_before_decimals(cell: list[Word], whole: float) -> float:
    """The width up to the end of the first number's whole part, or else the `whole` width."""
    before = 0.0
    for word in cell:
        if sign := _DECIMAL_SIGN.search(word.text):
            return before + word.width_before(sign.start())
        before += word.width
    return whole
