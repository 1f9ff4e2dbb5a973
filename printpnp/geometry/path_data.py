"""SVG's path data as an outline. It gives the same floats as fontTools, in less time."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator

from printpnp.findings import Problem, quoted
from printpnp.geometry.arcs import arc_curves
from printpnp.geometry.flat_outlines import FlatOutline, are_apart, flat
from printpnp.geometry.paths import Outline, Pen
from printpnp.geometry.units import Point
from printpnp.patterns import lazy_pattern

_FARTHEST = 1e7  # coordinates must be smaller than this
_COMMANDS = {letter: letter.lower() for letter in "MmZzLlHhVvCcSsQqTtAa"}
_KEEP_NUMBERS_WHOLE = frozenset("MmZzLlHhVvCcSs")
_POINT_BEFORE_A_POINT = lazy_pattern(r"\.(?=[0-9]*\.)")
_AS_ZEROS = bytes.maketrans(b"123456789-", b"000000000 ")


class _WholeNumbers(dict[str, int]):
    """The value of each word. Looking a short one up takes half as long as reading it again."""

    def __missing__(self, word: str) -> int:
        number = int(word)
        if len(word) <= 4:
            self[word] = number
        return number


_whole_number = _WholeNumbers().__getitem__


def read_path(data: str) -> FlatOutline:
    """The outline of a `d` attribute. Raises ValueError for any mistake in it."""
    words, is_whole = _words(data)
    if words and words[0] not in ("M", "m"):
        raise ValueError
    try:
        verbs, values = _steps(iter(words), _whole_number if is_whole else float)
    except (StopIteration, ArithmeticError):  # a number is missing, or an arc is absurd
        raise ValueError from None
    return FlatOutline(verbs, tuple(values), is_whole)


def parse_path(data: str) -> Outline:
    """The outline that a user wrote as path data. Raises Problem if it is none."""
    try:
        outline = read_path(data)
    except ValueError:
        return _read_leniently(data)
    return tuple(FlatOutline(outline.verbs, tuple(map(float, outline.values))))


def _read_leniently(data: str) -> Outline:
    """The outline as fontTools reads it, which passes over stray characters."""
    from fontTools.svgLib.path import parse_path as draw

    pen = Pen()
    try:
        if data.strip()[:1] not in "Mm":
            raise ValueError
        draw(data, pen)
        for _, points in pen.steps:
            for point in points:
                _require_near(*point)
    except (ValueError, IndexError, ArithmeticError, TypeError, AttributeError):
        hint = 'write it like "M 0 0 L 10 0 L 5 8 Z"'
        raise Problem(f"{quoted(data)} is not an SVG path", hint) from None
    return tuple(pen.steps)


def _words(data: str) -> tuple[list[str], bool]:
    """The commands and numbers in path data, and whether all of its points will be whole.

    It needs no spaces where the words can be told apart.
    """
    spaced = data.replace(",", " ").replace("-", " -")
    between_digits = data.encode().translate(None, b"0123456789")
    if b".." in between_digits:
        # A number's second point starts another, as in 1.5.5. Only backwards is that quick to find.
        spaced = _POINT_BEFORE_A_POINT.sub(". ", spaced[::-1])[::-1]
    letters = set(between_digits.translate(None, b".,- \t\r\n\f").decode())
    others = ""
    for letter in letters:
        if letter in _COMMANDS:
            spaced = spaced.replace(letter, f" {letter} ")
        else:
            others += letter

    if not others and b" 00000000" not in spaced.encode().translate(_AS_ZEROS):  # none is large
        return spaced.split(), "." not in data and letters <= _KEEP_NUMBERS_WHOLE

    if others.strip("eE+"):
        raise ValueError
    spaced = spaced.replace("E", "e").replace("+", " +").replace("e +", "e").replace("e -", "e-")
    words = re.sub(r"(?<=\d)(e-?\d+)\.", r"\1 .", spaced).split()
    if any(abs(float(word)) >= _FARTHEST for word in words if word not in _COMMANDS):
        raise ValueError
    return words, False


def _steps(words: Iterator[str], number: Callable[[str], float]) -> tuple[str, list[float]]:
    """A flat outline's verbs and values. One loop reads all, as there may be a hundred thousand."""
    numbers = map(number, words)
    verbs = ""
    values: list[float] = []
    x = y = dx = dy = zero = number("0")  # the pen, and the place from which numbers count
    start = handle = x, y  # of the contour, and of the last curve
    command = previous = ""
    is_relative = False
    for word in words:
        if word in _COMMANDS:
            command = _COMMANDS[word]
            is_relative = word == command
            if command == "z":
                if previous == "a":  # which ends a rounding error from the pen
                    if are_apart((x, y), start):
                        verbs += "l"
                        values += start
                    verbs += "h"
                elif previous != "z":
                    _require_near(x, y)
                    verbs += "z"
                x, y = start
                previous = command
                continue
            if previous == "z" and command != "m":
                verbs += "m"
                values += start
            dx = dy = zero
            word = next(words)

        if is_relative:
            dx, dy = x, y
        if command == "l":
            x, y = dx + number(word), dy + next(numbers)
            verbs += "l"
        elif command == "h":
            x = dx + number(word)
            verbs += "l"
        elif command == "v":
            y = dy + number(word)
            verbs += "l"
        elif command == "c":
            values += dx + number(word), dy + next(numbers)
            handle = dx + next(numbers), dy + next(numbers)
            values += handle
            x, y = dx + next(numbers), dy + next(numbers)
            verbs += "c"
        elif command == "m":
            _require_near(x, y)
            x, y = start = dx + number(word), dy + next(numbers)
            verbs += "m"
            command = "l"  # for any more numbers
        elif command == "s":
            values += _mirrored(handle, x, y) if previous in ("c", "s") else (x, y)
            handle = dx + number(word), dy + next(numbers)
            values += handle
            x, y = dx + next(numbers), dy + next(numbers)
            verbs += "c"
        elif command == "q":
            handle = dx + number(word), dy + next(numbers)
            x, y = dx + next(numbers), dy + next(numbers)
            values += _two_handles(values[-2:], handle, (x, y))
            verbs += "c"
        elif command == "t":
            handle = _mirrored(handle, x, y) if previous in ("q", "t") else (x, y)
            x, y = dx + number(word), dy + next(numbers)
            values += _two_handles(values[-2:], handle, (x, y))
            verbs += "c"
        elif command == "a":
            here, radii, rotation = (x, y), (number(word), next(numbers)), next(numbers)
            is_large, sweeps, word = _flags(words)
            x, y = dx + number(word), dy + next(numbers)
            arc = flat(arc_curves(here, (x, y), radii, rotation, is_large, sweeps))
            verbs += arc.verbs
            values += arc.values
            previous = command
            continue
        else:
            raise ValueError  # a number after z
        values.append(x)
        values.append(y)
        previous = command
    _require_near(x, y)
    return verbs, values


def _require_near(x: float, y: float) -> None:
    if not (-_FARTHEST < x < _FARTHEST and -_FARTHEST < y < _FARTHEST):
        raise ValueError


def _mirrored(handle: Point, x: float, y: float) -> Point:
    return x + x - handle[0], y + y - handle[1]


def _two_handles(last: list[float], handle: Point, end: Point) -> tuple[float, ...]:
    """The handles of the cubic curve that is the same as a curve with one."""
    x, y = last  # an arc ends a rounding error from where it should
    first = (x + 2 * handle[0]) / 3, (y + 2 * handle[1]) / 3
    second = (end[0] + 2 * handle[0]) / 3, (end[1] + 2 * handle[1]) / 3
    return first + second


def _flags(words: Iterator[str]) -> tuple[bool, bool, str]:
    """An arc's two flags, and the number after them. They need nothing between them."""
    text = next(words)
    if len(text) < 2:
        text += next(words)
    if text[:2] not in ("00", "01", "10", "11"):
        raise ValueError
    return text[0] == "1", text[1] == "1", text[2:] or next(words)
