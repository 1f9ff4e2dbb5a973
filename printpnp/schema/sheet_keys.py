"""The keys that say how cards lie on a sheet of finished art, and how many of each to print."""

from __future__ import annotations

import re
from typing import Any

from printpnp import limits
from printpnp.expressions.values import as_list, as_text
from printpnp.findings import Problem, quoted
from printpnp.patterns import lazy_pattern
from printpnp.schema import kinds
from printpnp.schema.keys import Key, Kind, Palette

MOST_ACROSS = 40  # columns or rows of a grid

PageRange = tuple[int, int | None]  # the first and the last; None is the file's last

_GRID = lazy_pattern(r"(\d{1,4}) *[x×*] *(\d{1,4})")
_PAGE_RANGE = lazy_pattern(r"(\d{1,6})(?: *([-–]) *(\d{1,6})?)?")


def _grid(text: str) -> str | tuple[int, int]:
    word = text.lower()
    if word == "auto":
        return "auto"
    if word in ("off", "no", "false"):
        return "off"
    match = _GRID.fullmatch(word)
    if not match or not all(1 <= int(count) <= MOST_ACROSS for count in match.groups()):
        hint = f"write auto, off, or columns × rows such as 3x3, each at most {MOST_ACROSS}"
        raise Problem(f"{quoted(text)} is not a grid", hint)
    return int(match[1]), int(match[2])


def _gap(value: Any, palette: Palette) -> tuple[float, float]:
    lengths = re.split(r"\s*[,;]\s*", value) if isinstance(value, str) else as_list(value)
    if len(lengths) not in (1, 2):
        hint = "write one length, or X,Y such as 4,2.5"
        raise Problem(f"{quoted(as_text(value))} has the wrong number of values", hint)
    return kinds.DISTANCE.parse(lengths[0], palette), kinds.DISTANCE.parse(lengths[-1], palette)


def _pages(value: Any, palette: Palette) -> tuple[PageRange, ...]:
    text = ",".join(kinds.single(item) for item in as_list(value))
    ranges: list[PageRange] = []
    for part in text.split(","):
        match = _PAGE_RANGE.fullmatch(part.strip())
        if not match or int(match[1]) < 1 or int(match[3] or match[1]) < int(match[1]):
            hint = "write pages like 2-7,10; the first is 1, and 3- runs to the end"
            raise Problem(f"{quoted(part)} is not a page or a range of pages", hint)
        runs_to_the_end = match[2] and not match[3]
        ranges.append((int(match[1]), None if runs_to_the_end else int(match[3] or match[1])))
    return tuple(ranges)


def _turn(text: str) -> str | int:
    word = text.lower().removesuffix("deg").removesuffix("°")
    if word == "auto":
        return word
    if word not in ("0", "90", "180", "270", "-90"):
        raise Problem(f"{quoted(text)} is not a turn", "write 90, 180, 270 or auto")
    return int(word) % 360


COPIES = kinds.number_in(0, limits.PIECES, whole=True)
_LENGTHS = kinds.list_of(kinds.DISTANCE).schema

SHEET_KEYS = (
    Key(
        "grid",
        kinds.scalar("auto | off | columns x rows", _grid, kinds.SCALAR),
        "How many cards each page holds, such as 3x3. auto finds them; off prints pages whole.",
        "auto",
    ),
    Key(
        "origin",
        kinds.OFFSET,
        "The first card's top left corner, from the page's. "
        "If you leave it out, the grid is found, or else centred.",
    ),
    Key("gap", Kind("length or [x, y]", _gap, _LENGTHS), "From one card's cut to the next."),
    Key(
        "pages",
        Kind("pages", _pages, _LENGTHS),
        "The pages to use, such as 2-7,10. backs then counts within them.",
    ),
    Key(
        "turn",
        kinds.scalar("90 | 180 | 270 | auto", _turn),
        "Turns the art clockwise. auto stands up what lies on its side.",
    ),
    Key(
        "mirror",
        kinds.choice("left-right", "top-bottom", "none"),
        "How a sheet of backs mirrors its sheet of fronts.",
        "left-right",
    ),
    Key(
        "counts",
        kinds.map_of("map of card: copies", kinds.MEASURE),
        "How many copies to print of the cards that it names. 0 leaves a card out.",
    ),
)
