"""An elliptical arc of SVG as curves, by the formulas in the appendix of its standard.

Half an ellipse's centre hangs on the last bit of a float, and looks hang on that centre. So the
order of this arithmetic must stay as it is.
"""

from __future__ import annotations

import math

from printpnp.geometry.paths import Step
from printpnp.geometry.units import Point

_LONGEST_CURVE = math.pi / 2 + 0.001  # radians: a quarter turn, and room for rounding


def arc_curves(
    start: Point, end: Point, radii: Point, rotation: float, is_large: bool, sweeps: bool
) -> list[Step]:
    """The curves from `start` to `end`. With no radius or no way to go, there are none."""
    rx, ry = abs(radii[0]), abs(radii[1])
    if not (rx and ry) or start == end:
        return []
    cos = _exact(math.cos(math.radians(rotation)))
    sin = _exact(math.sin(math.radians(rotation)))
    (start_x, start_y), (end_x, end_y) = start, end

    # An ellipse that is too small to reach grows until it does.
    half_x, half_y = (start_x - end_x) * 0.5, (start_y - end_y) * 0.5
    along, across = cos * half_x + sin * half_y, cos * half_y - sin * half_x
    excess = along * along / (rx * rx) + across * across / (ry * ry)
    if excess > 1:
        rx *= math.sqrt(excess)
        ry *= math.sqrt(excess)

    # From here on, the ellipse is a circle with a radius of 1.
    a, b, c, d = cos * (1 / rx), -sin * (1 / ry), sin * (1 / rx), cos * (1 / ry)
    first = a * start_x + c * start_y, b * start_x + d * start_y
    last = a * end_x + c * end_y, b * end_x + d * end_y
    (centre_x, centre_y), angle, turn = _on_circle(first, last, is_large, sweeps)

    a, b, c, d = rx * cos, rx * sin, ry * -sin, ry * cos
    count = math.ceil(abs(turn / _LONGEST_CURVE))
    steps: list[Step] = []
    for index in range(count):
        begins, ends = angle + index * turn / count, angle + (index + 1) * turn / count
        reach = 4 / 3 * math.tan(0.25 * (ends - begins))
        u, v = math.cos(begins), math.sin(begins)
        x, y = u - reach * v + centre_x, v + reach * u + centre_y
        first_handle = a * x + c * y, b * x + d * y
        u, v = math.cos(ends), math.sin(ends)
        x, y = u + centre_x, v + centre_y
        curve_end = a * x + c * y, b * x + d * y
        x, y = x + reach * v, y - reach * u
        steps.append(("c", (first_handle, (a * x + c * y, b * x + d * y), curve_end)))
    return steps


def _on_circle(
    start: Point, end: Point, is_large: bool, sweeps: bool
) -> tuple[Point, float, float]:
    """An arc with a radius of 1: its centre, the angle at which it starts, and how far it turns."""
    (start_x, start_y), (end_x, end_y) = start, end
    dx, dy = end_x - start_x, end_y - start_y
    aside = math.sqrt(max(1 / (dx * dx + dy * dy) - 0.25, 0.0))  # in lengths of the chord
    if sweeps == is_large:
        aside = -aside
    x = (start_x + end_x) * 0.5 - dy * aside
    y = (start_y + end_y) * 0.5 + dx * aside

    angle = math.atan2(start_y - y, start_x - x)
    turn = math.atan2(end_y - y, end_x - x) - angle
    if turn < 0 and sweeps:
        turn += math.tau
    elif turn > 0 and not sweeps:
        turn -= math.tau
    return (x, y), angle, turn


def _exact(ratio: float) -> float:
    """A sine or a cosine, without the rounding error that it has at quarter turns."""
    return ratio if 1e-15 <= abs(ratio) <= 1 - 1e-15 else round(ratio)
