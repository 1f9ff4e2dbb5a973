"""SVG's path data as an outline. It gives the same floats as fontTools, several times as fast."""

from __future__ import annotations

import cmath
import re

from printpnp.geometry.paths import Outline, Pen, Step
from printpnp.pictures.svg_values import LARGEST_NUMBER, NeedsPixels

_NUMBER = r"[-+]?(?:\d+(?:\.\d*)?|\.\d+)(?:[eE][-+]?\d+)?"
_NUMBERS = re.compile(_NUMBER)
_COMMANDS = re.compile("([MmZzLlHhVvCcSsQqTtAa])")
_STRAY = re.compile(r"[^MmZzLlHhVvCcSsQqTtAaEe\d\s,.+-]")
_MAY_BE_HUGE = re.compile(r"\d{8}|[eE][+\d]")
# An arc's two flags need nothing between them and what follows.
_ARC = re.compile(
    r"[\s,]*".join([f"((?>{_NUMBER}))"] * 3 + ["([01])"] * 2 + [f"((?>{_NUMBER}))"] * 2)
)
_ARGUMENTS = {"m": 2, "l": 2, "h": 1, "v": 1, "c": 6, "s": 4, "q": 4, "t": 2, "a": 7}
_CLOSE: Step = ("h", ())


def read_path(data: str) -> Outline:
    """The outline of a `d` attribute. Raises NeedsPixels for a mistake, up to which resvg draws."""
    before, *pieces = _COMMANDS.split(data.replace(",", " "))
    if before.strip() or _STRAY.search(data) or (pieces and pieces[0] not in "Mm"):
        raise NeedsPixels
    if _MAY_BE_HUGE.search(data):
        sizes = [abs(float(number)) for number in _NUMBERS.findall(data)]
        if max(sizes, default=0) >= LARGEST_NUMBER:
            raise NeedsPixels

    steps: list[Step] = []
    x = y = start_x = start_y = handle_x = handle_y = 0.0
    previous = ""
    for letter, text in zip(pieces[::2], pieces[1::2], strict=True):
        command = letter.lower()
        if command == "z":
            if text.strip():
                raise NeedsPixels
            if previous != "z":
                here = complex(x, y)
                if not cmath.isclose(here, complex(start_x, start_y), rel_tol=1e-15, abs_tol=1e-15):
                    steps.append(("l", ((start_x, start_y),)))
                steps.append(_CLOSE)
            x, y, previous = start_x, start_y, "z"
            continue

        if command == "a":
            values = _arcs_arguments(text)
        else:
            values = list(map(float, _NUMBERS.findall(text)))
        count = _ARGUMENTS[command]
        if not values or len(values) % count:
            raise NeedsPixels

        if previous == "z" and command != "m":
            steps.append(("m", ((x, y),)))
        is_relative = letter == command
        for index in range(0, len(values), count):
            dx, dy = (x, y) if is_relative else (0.0, 0.0)
            if command == "c":
                x1, y1, x2, y2, x, y = values[index : index + 6]
                handle_x, handle_y, x, y = x2 + dx, y2 + dy, x + dx, y + dy
                steps.append(("c", ((x1 + dx, y1 + dy), (handle_x, handle_y), (x, y))))
            elif command in "ml":
                x, y = values[index] + dx, values[index + 1] + dy
                steps.append((command, ((x, y),)))
                if command == "m":
                    start_x, start_y, command = x, y, "l"
            elif command == "h":
                x = values[index] + dx
                steps.append(("l", ((x, y),)))
            elif command == "v":
                y = values[index] + dy
                steps.append(("l", ((x, y),)))
            else:
                end = values[index + count - 2] + dx, values[index + count - 1] + dy
                if command == "a":
                    steps += _arc((x, y), values[index : index + 5], end)
                elif command == "s":
                    first = (x + x - handle_x, y + y - handle_y) if previous in "cs" else (x, y)
                    handle_x, handle_y = values[index] + dx, values[index + 1] + dy
                    steps.append(("c", (first, (handle_x, handle_y), end)))
                else:
                    if command == "q":
                        handle_x, handle_y = values[index] + dx, values[index + 1] + dy
                    elif previous in "qt":
                        handle_x, handle_y = x + x - handle_x, y + y - handle_y
                    else:
                        handle_x, handle_y = x, y
                    x, y = steps[-1][1][-1]  # an arc ends a rounding error from where it should
                    first = (x + 2 * handle_x) / 3, (y + 2 * handle_y) / 3
                    second = (end[0] + 2 * handle_x) / 3, (end[1] + 2 * handle_y) / 3
                    steps.append(("c", (first, second, end)))
                x, y = end
            previous = command
    return tuple(steps)


def _arcs_arguments(text: str) -> list[float]:
    if _ARC.sub("", text).strip():
        raise NeedsPixels
    return [float(word) for arc in _ARC.findall(text) for word in arc]


def _arc(start: tuple[float, float], shape: list[float], end: tuple[float, float]) -> list[Step]:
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
