"""The look of a fill or a line. As in `looks`, a change to what is written here reprints cards."""

from __future__ import annotations

import math

from printpnp.files.cache import memoized
from printpnp.geometry.rounding import rounded
from printpnp.geometry.units import Matrix
from printpnp.graphics.color import Color
from printpnp.graphics.display_list import Gradient, Shape, Stroke

FINE = 10_000  # steps in an em, or in an ink's full strength


def paint_look(shape: Shape, path: str, matrix: Matrix) -> str:
    """A shape's fill, then its stroke, as they are painted. `path` is a digest of its outline."""
    fill = shape.fill
    stroke = shape.stroke
    rule = "even-odd" if shape.even_odd else "nonzero"

    look = ""
    if isinstance(fill, Gradient):
        look = f"fill {path} {rule} {_gradient(fill, matrix)}\n"
    elif fill and fill.alpha:
        ink = " black-ink" if shape.fine and fill.is_screen_grey else ""
        look = f"fill {path} {rule} {color_look(fill)}{ink}\n"
    if stroke and stroke.color.alpha:
        look += f"stroke {path} {_stroke(stroke, matrix)}\n"
    return look


def _gradient(gradient: Gradient, outer: Matrix) -> str:
    """Its points on the face, with one more to tell how it is skewed, and its stops."""
    matrix = gradient.matrix.then(outer)
    if len(gradient.geometry) == 4:
        x, y, end_x, end_y = gradient.geometry
        points = [(x, y), (end_x, end_y), (x - (end_y - y), y + (end_x - x))]
    else:
        points = []
        for x, y, radius in (gradient.geometry[:3], gradient.geometry[3:]):
            points += (x, y), (x + radius, y), (x, y + radius)
    places = [rounded(matrix.apply(point)) for point in points]
    stops = [f"{rounded([place], FINE)}:{color_look(color)}" for place, color in gradient.stops]
    return " ".join(places + stops)


@memoized(1024)
def _stroke(stroke: Stroke, matrix: Matrix) -> str:
    """A line's colour, its nib as the matrix stretches it, its dashes, ends and corners."""
    a, b, c, d, _, _ = matrix
    across = math.hypot(a, c)
    down = math.hypot(b, d)
    skew = (a * b + c * d) / (across * down or 1)
    nib = rounded([stroke.width * across, stroke.width * down, skew])
    dash = rounded(length * matrix.scale for length in stroke.dash)
    join = rounded([stroke.miter_limit]) if stroke.join == "miter" else stroke.join
    return f"{color_look(stroke.color)} {nib} [{dash}] {stroke.cap} {join}"


@memoized(1024)
def color_look(color: Color) -> str:
    """A colour's channels, and its opacity."""
    steps = FINE if color.is_cmyk else 255
    return f"{rounded(color.channels, steps)}/{rounded([color.alpha])}"
