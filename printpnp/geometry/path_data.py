"""SVG's path data as an outline. It gives the same floats as fontTools, in less time."""

from __future__ import annotations

import cmath
import re
from collections.abc import Iterator

from printpnp.findings import Problem, quoted
from printpnp.geometry.arcs import arc_curves
from printpnp.geometry.paths import Outline, Pen, Step
from printpnp.geometry.units import Point
from printpnp.patterns import lazy_pattern

_FARTHEST = 1e7  # coordinates must be smaller than this
_COMMANDS = {letter: letter.lower() for letter in "MmZzLlHhVvCcSsQqTtAa"}
_USUAL = b"0123456789.,- \t\r\n\f"
_POINT_BEFORE_A_POINT = lazy_pattern(r"\.(?=[0-9]*\.)")
_AS_ZEROS = bytes.maketrans(b"123456789-", b"000000000 ")
_CLOSE: Step = ("h", ())


def read_path(data: str) -> Outline:
    """The outline of a `d` attribute. Raises ValueError for any mistake in it."""
    words = _words(data)
    if words and words[0] not in ("M", "m"):
        raise ValueError
    try:
        return tuple(_steps(iter(words)))
    except (StopIteration, ArithmeticError):  # a number is missing, or an arc is absurd
        raise ValueError from None


def parse_path(data: str) -> Outline:
    """The outline that a user wrote as path data. Raises Problem if it is none."""
    try:
        return read_path(data)
    except ValueError:
        return _read_leniently(data)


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


def _words(data: str) -> list[str]:
    """The commands and numbers in path data, which needs no spaces where they can be told apart."""
    spaced = data.replace(",", " ").replace("-", " -")
    if "." in spaced:
        # A number's second point starts another, as in 1.5.5. Only backwards is that quick to find.
        spaced = _POINT_BEFORE_A_POINT.sub(". ", spaced[::-1])[::-1]
    others = set(data.encode().translate(None, _USUAL).decode())
    for letter in others.intersection(_COMMANDS):
        spaced = spaced.replace(letter, f" {letter} ")

    others.difference_update(_COMMANDS)
    if not others and b" 00000000" not in spaced.encode().translate(_AS_ZEROS):
        return spaced.split()  # no number is large

    if not others.issubset("eE+"):
        raise ValueError
    spaced = spaced.replace("E", "e").replace("+", " +").replace("e +", "e").replace("e -", "e-")
    words = re.sub(r"(?<=\d)(e-?\d+)\.", r"\1 .", spaced).split()
    if any(abs(float(word)) >= _FARTHEST for word in words if word not in _COMMANDS):
        raise ValueError
    return words


def _steps(words: Iterator[str]) -> list[Step]:
    """One loop reads all the usual commands, as a drawing may have a hundred thousand of them."""
    numbers = map(float, words)
    steps: list[Step] = []
    x = y = 0.0
    start = handle = x, y  # of the contour, and of the last curve
    command = previous = ""
    is_relative = False
    for word in words:
        if word in _COMMANDS:
            command = _COMMANDS[word]
            is_relative = word == command
            if command == "z":
                if previous != "z":
                    _close(steps, (x, y), start)
                x, y = start
                previous = command
                continue
            if previous == "z" and command != "m":
                steps.append(("m", (start,)))
            word = next(words)

        dx, dy = (x, y) if is_relative else (0.0, 0.0)
        if command == "l":
            x, y = dx + float(word), dy + next(numbers)
            steps.append(("l", ((x, y),)))
        elif command == "c":
            first = dx + float(word), dy + next(numbers)
            handle = dx + next(numbers), dy + next(numbers)
            x, y = dx + next(numbers), dy + next(numbers)
            steps.append(("c", (first, handle, (x, y))))
        elif command == "h":
            x = dx + float(word)
            steps.append(("l", ((x, y),)))
        elif command == "v":
            y = dy + float(word)
            steps.append(("l", ((x, y),)))
        elif command == "m":
            _require_near(x, y)
            x, y = start = dx + float(word), dy + next(numbers)
            steps.append(("m", (start,)))
            command = "l"  # for any more numbers
        elif command == "s":
            first = _mirrored(handle, x, y) if previous in ("c", "s") else (x, y)
            handle = dx + float(word), dy + next(numbers)
            x, y = dx + next(numbers), dy + next(numbers)
            steps.append(("c", (first, handle, (x, y))))
        elif command == "q":
            handle = dx + float(word), dy + next(numbers)
            x, y = dx + next(numbers), dy + next(numbers)
            steps.append(_quadratic(steps[-1], handle, (x, y)))
        elif command == "t":
            handle = _mirrored(handle, x, y) if previous in ("q", "t") else (x, y)
            x, y = dx + float(word), dy + next(numbers)
            steps.append(_quadratic(steps[-1], handle, (x, y)))
        elif command == "a":
            here, radii, rotation = (x, y), (float(word), next(numbers)), next(numbers)
            is_large, sweeps, word = _flags(words)
            x, y = dx + float(word), dy + next(numbers)
            steps += arc_curves(here, (x, y), radii, rotation, is_large, sweeps)
        else:
            raise ValueError  # a number after z
        previous = command
    _require_near(x, y)
    return steps


def _require_near(x: float, y: float) -> None:
    if not (-_FARTHEST < x < _FARTHEST and -_FARTHEST < y < _FARTHEST):
        raise ValueError


def _close(steps: list[Step], here: Point, start: Point) -> None:
    _require_near(*here)
    if not cmath.isclose(complex(*here), complex(*start), rel_tol=1e-15, abs_tol=1e-15):
        steps.append(("l", (start,)))
    steps.append(_CLOSE)


def _mirrored(handle: Point, x: float, y: float) -> Point:
    return x + x - handle[0], y + y - handle[1]


def _quadratic(last: Step, handle: Point, end: Point) -> Step:
    """A curve with one handle, as one with two."""
    x, y = last[1][-1]  # an arc ends a rounding error from where it should
    first = (x + 2 * handle[0]) / 3, (y + 2 * handle[1]) / 3
    second = (end[0] + 2 * handle[0]) / 3, (end[1] + 2 * handle[1]) / 3
    return "c", (first, second, end)


def _flags(words: Iterator[str]) -> tuple[bool, bool, str]:
    """An arc's two flags, and the number after them. They need nothing between them."""
    text = next(words)
    if len(text) < 2:
        text += next(words)
    if text[:2] not in ("00", "01", "10", "11"):
        raise ValueError
    return text[0] == "1", text[1] == "1", text[2:] or next(words)
