"""SVG's path data as an outline. It gives the same floats as fontTools, in less time."""

from __future__ import annotations

import cmath
import re

from printpnp.geometry.paths import Outline, Pen, Step
from printpnp.geometry.units import Point
from printpnp.pictures.svg.values import LARGEST_NUMBER, NeedsPixels

_NUMBER = r"[-+]?(?:\d+(?:\.\d*)?|\.\d+)(?:[eE][-+]?\d+)?"
_NUMBERS = re.compile(_NUMBER)
_COMMANDS = re.compile("([MmZzLlHhVvCcSsQqTtAa])")
_STRAY = re.compile(r"[^MmZzLlHhVvCcSsQqTtAaEe\d\s,.+-]")
_USUAL = b"MmZzLlHhVvCcSsQqTtAa0123456789.,- \t\r\n"
# An arc's two flags need nothing between them and what follows.
_ARC = re.compile(
    r"[\s,]*".join([f"((?>{_NUMBER}))"] * 3 + ["([01])"] * 2 + [f"((?>{_NUMBER}))"] * 2)
)
_ARGUMENTS = {"m": 2, "l": 2, "h": 1, "v": 1, "c": 6, "s": 4, "q": 4, "t": 2, "a": 7}
_CLOSE: Step = ("h", ())


def read_path(data: str) -> Outline:
    """The outline of a `d` attribute. Raises NeedsPixels for a mistake, up to which resvg draws."""
    before, *pieces = _COMMANDS.split(data.replace(",", " "))
    if before.strip() or (pieces and pieces[0] not in "Mm"):
        raise NeedsPixels
    if data.encode().translate(None, _USUAL):
        _check_unusual(data)

    steps: list[Step] = []
    add = steps.append
    x = y = start_x = start_y = 0.0
    handle = 0.0, 0.0  # the last curve's
    previous = ""
    for letter, text in zip(pieces[::2], pieces[1::2], strict=True):
        command = letter.lower()
        if command == "z":
            if text.strip():
                raise NeedsPixels
            if previous != "z":
                steps += _closing((x, y), (start_x, start_y))
            x, y, previous = start_x, start_y, "z"
            continue

        values = _arguments(command, text)
        if previous == "z" and command != "m":
            add(("m", ((x, y),)))
        is_relative = letter == command
        if command in "ml":
            numbers = iter(values)
            first = len(steps)
            for u, v in zip(numbers, numbers, strict=False):
                if is_relative:
                    x += u
                    y += v
                else:
                    x, y = u, v
                add(("l", ((x, y),)))
            if command == "m":
                [(start_x, start_y)] = start = steps[first][1]
                steps[first] = "m", start
        elif command == "h":
            for u in values:
                x = x + u if is_relative else u
                add(("l", ((x, y),)))
        elif command == "v":
            for v in values:
                y = y + v if is_relative else v
                add(("l", ((x, y),)))
        else:
            count = _ARGUMENTS[command]
            for index in range(0, len(values), count):
                origin = (x, y) if is_relative else (0.0, 0.0)
                curve = command, values[index : index + count], origin
                (x, y), handle = _add_curve(steps, *curve, (x, y), handle, previous)
                previous = command
        previous = command
        if not (-LARGEST_NUMBER < x < LARGEST_NUMBER and -LARGEST_NUMBER < y < LARGEST_NUMBER):
            raise NeedsPixels
    return tuple(steps)


def _check_unusual(data: str) -> None:
    """Raise NeedsPixels unless all that is unusual in path data is exponents of modest size."""
    sizes = [abs(float(number)) for number in _NUMBERS.findall(data)]
    if _STRAY.search(data) or max(sizes, default=0) >= LARGEST_NUMBER:
        raise NeedsPixels


def _closing(here: Point, start: Point) -> list[Step]:
    if cmath.isclose(complex(*here), complex(*start), rel_tol=1e-15, abs_tol=1e-15):
        return [_CLOSE]
    return [("l", (start,)), _CLOSE]


def _add_curve(
    steps: list[Step],
    command: str,
    values: list[float],
    origin: Point,
    here: Point,
    handle: Point,
    previous: str,
) -> tuple[Point, Point]:
    """Add one curve or arc, after a `previous` command. Returns its end and its last handle."""
    dx, dy = origin
    end = values[-2] + dx, values[-1] + dy
    if command == "a":
        steps += _arc(here, values[:5], end)
        return end, handle
    given = values[0] + dx, values[1] + dy
    if command == "c":
        second = values[2] + dx, values[3] + dy
        steps.append(("c", (given, second, end)))
        return end, second

    x, y = here
    mirrored = x + x - handle[0], y + y - handle[1]
    if command == "s":
        steps.append(("c", (mirrored if previous in ("c", "s") else here, given, end)))
        return end, given

    if command == "t":
        given = mirrored if previous in ("q", "t") else here
    x, y = steps[-1][1][-1]  # an arc ends a rounding error from where it should
    first = (x + 2 * given[0]) / 3, (y + 2 * given[1]) / 3
    second = (end[0] + 2 * given[0]) / 3, (end[1] + 2 * given[1]) / 3
    steps.append(("c", (first, second, end)))
    return end, given


def _arguments(command: str, text: str) -> list[float]:
    """The numbers after a command, which must serve it a whole number of times."""
    if command == "a":
        if _ARC.sub("", text).strip():
            raise NeedsPixels
        values = [float(word) for arc in _ARC.findall(text) for word in arc]
    else:
        try:
            values = list(map(float, text.replace("-", " -").split()))
        except ValueError:  # some numbers have nothing between them, or have exponents
            values = list(map(float, _NUMBERS.findall(text)))
    if not values or len(values) % _ARGUMENTS[command]:
        raise NeedsPixels
    if len(values) > 2 and max(map(abs, values)) >= LARGEST_NUMBER:
        raise NeedsPixels
    return values


def _arc(start: Point, shape: list[float], end: Point) -> list[Step]:
    """The curves that follow an elliptical arc."""
    from fontTools.svgLib.path.arc import EllipticalArc

    rx, ry, rotation, is_large, sweeps = shape
    pen = Pen()
    pen.moveTo(start)
    arc = complex(*start), abs(rx), abs(ry), rotation, bool(is_large), bool(sweeps), complex(*end)
    try:
        EllipticalArc(*arc).draw(pen)
    except (ArithmeticError, ValueError):
        raise NeedsPixels from None
    return pen.steps[1:]
