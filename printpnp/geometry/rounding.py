"""Numbers as text that is the same on every Python and system."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from math import floor

from printpnp.geometry.units import Matrix, Point

# Rounding turns at a place where no one writes a number. At exactly half way, where many do,
# the last bit of a float would decide, and that differs between Pythons and systems.
_NEARLY_HALF = 0.5137192653


def rounded(numbers: Iterable[float], steps: int = 1000) -> str:
    """Each number as a whole count of steps, so that 1 is 1.0 and -0.0 is 0."""
    counts = [floor(number * steps + _NEARLY_HALF) for number in numbers]
    return _listed(counts)


def rounded_points(points: Sequence[Point], matrix: Matrix, steps: int = 1000) -> str:
    """As `rounded`, for the x and y of each point where a matrix takes it."""
    a, b, c, d, e, f = [float(part * steps) for part in matrix]
    e += _NEARLY_HALF
    f += _NEARLY_HALF
    counts = [0, 0] * len(points)
    counts[::2] = [floor(a * x + c * y + e) for x, y in points]
    counts[1::2] = [floor(b * x + d * y + f) for x, y in points]
    return _listed(counts)


def counted_steps(values: Sequence[float], matrix: Matrix) -> tuple[list[int], list[int]]:
    """The thousandths across and down to which a matrix takes points. `values` are x, y, x…"""
    a, b, c, d, e, f = matrix
    a, b, c, d = a * 1000.0, b * 1000.0, c * 1000.0, d * 1000.0
    e, f = e * 1000.0 + _NEARLY_HALF, f * 1000.0 + _NEARLY_HALF
    xs, ys = values[::2], values[1::2]
    if not (b or c):  # as is usual, and twice as quick
        return [floor(a * x + e) for x in xs], [floor(d * y + f) for y in ys]
    across = [floor(a * x + c * y + e) for x, y in zip(xs, ys, strict=True)]
    down = [floor(b * x + d * y + f) for x, y in zip(xs, ys, strict=True)]
    return across, down


def _listed(counts: list[int]) -> str:
    return ("%d," * len(counts) % tuple(counts))[:-1]  # quicker than joining them
