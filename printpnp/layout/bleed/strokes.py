"""Running a stroke on past the piece's edge: where it follows the edge, and where it ends on it.

A band is a filled shape that widens a stroke outwards, where the stroke follows the edge.
"""

from __future__ import annotations

import math
from collections.abc import Iterator
from itertools import cycle, islice, pairwise

from printpnp.geometry import paths
from printpnp.geometry.paths import Outline, Step
from printpnp.geometry.units import Box, Matrix, Point
from printpnp.graphics.display_list import FINE_LINE, Shape, Stroke
from printpnp.layout.bleed.edges import (
    REACH,
    TOUCHING,
    Arc,
    ConvexEdge,
    Edge,
    control_points,
    convex_edges,
    points_along,
    reaches,
    rim_among,
)
from printpnp.layout.bleed.fills import end_of, run_on

_MOST_DASHES = 5000
_CLEARLY_OUTSIDE = 1  # mm past an edge: a line that would get this far is leaving the piece


def stroke_run_on(outline: Outline, edges: tuple[Edge, ...], stroke: Stroke) -> tuple[Shape, ...]:
    """The shapes that carry a stroke on outside the cut."""
    shapes = _past_convex_edges(outline, convex_edges(edges), stroke)
    rim = rim_among(edges)
    if rim and not stroke.dash:
        from printpnp.layout.bleed.rims import paint_outside  # it loads Skia

        if outside := paint_outside(outline, rim, stroke.width / 2):
            shapes += (Shape(outside, stroke.color, fine=stroke.width <= FINE_LINE),)
    return shapes


def _past_convex_edges(
    outline: Outline, edges: tuple[ConvexEdge, ...], stroke: Stroke
) -> tuple[Shape, ...]:
    bounds = Box.around(control_points(outline)).grown(stroke.width / 2)
    if not reaches(bounds, edges):
        return ()

    bands: list[Step] = []
    lines: list[Step] = []
    for contour in paths.contours(outline):
        last_operator, _ = contour[-1]
        if last_operator == "h":
            closing_line = ("l", (end_of(contour[0]),))
            bands += _bands((*contour[:-1], closing_line), edges, stroke)
        else:
            bands += _bands(contour, edges, stroke)
            if len(contour) > 1:
                lines += _lengthened(contour, edges, stroke.dash)

    shapes = []
    if bands:
        shapes.append(Shape(tuple(bands), stroke.color, fine=stroke.width <= FINE_LINE))
    if lines:
        shapes.append(Shape(tuple(lines), None, stroke))
    return tuple(shapes)


def _bands(steps: Outline, edges: tuple[ConvexEdge, ...], stroke: Stroke) -> list[Step]:
    """The bands of all the steps, or all the dashes, that follow an edge."""
    bands: list[Step] = []
    if stroke.dash:
        points = paths.flattened(steps, 32)[0]
        for start, end in islice(_dashes(points, stroke), _MOST_DASHES):
            bands += _straight_band(start, end, edges, stroke.width)
        return bands

    for previous, step in pairwise(steps):
        operator, _ = step
        if operator == "l":
            bands += _straight_band(end_of(previous), end_of(step), edges, stroke.width)
        else:
            bands += _curved_band(end_of(previous), step, edges, stroke.width)
    return bands


def _dashes(points: list[Point], stroke: Stroke) -> Iterator[tuple[Point, Point]]:
    """The inked stretches of a polyline, each straight."""
    pattern = cycle(stroke.dash)
    inked = True
    remaining = next(pattern)  # of the present dash or gap
    for start, end in pairwise(points):
        length = math.dist(start, end)
        done = 0.0
        while done < length:
            stretch = min(remaining, length - done)
            if inked:
                yield _towards(start, end, done), _towards(start, end, done + stretch)
            done += stretch
            remaining -= stretch
            if remaining > 0:
                break
            remaining = next(pattern)
            inked = not inked


def _towards(start: Point, end: Point, distance: float) -> Point:
    """The point at a distance from `start`, in the direction of `end`."""
    x0, y0 = start
    x1, y1 = end
    share = distance / (math.dist(start, end) or 1)
    return x0 + (x1 - x0) * share, y0 + (y1 - y0) * share


def _bar(start: Point, end: Point, width: float, past_start: float, past_end: float) -> Outline:
    """A straight stroke as an outline, which always winds clockwise."""
    x0, y0 = start
    x1, y1 = end
    length = math.dist(start, end)
    angle = math.degrees(math.atan2(y1 - y0, x1 - x0))
    body = Box(-past_start, -width / 2, past_start + length + past_end, width)
    return paths.transformed(paths.rectangle(body), Matrix.turn(angle).then(Matrix.move(x0, y0)))


def _straight_band(
    start: Point, end: Point, edges: tuple[ConvexEdge, ...], width: float
) -> Outline:
    """The band of a straight line, or nothing if its ink follows no edge."""
    inset_edges = [edge.inset(width / 2) for edge in edges]
    follows_edge = any(edge.is_followed(start, ("l", (end,))) for edge in inset_edges)
    if not follows_edge or math.dist(start, end) < TOUCHING:
        return ()

    def overshoot(point: Point) -> float:
        """Where the line turns a corner of the piece, it must fill that corner too."""
        edges_touched = sum(edge.touches(point) for edge in inset_edges)
        return width / 2 if edges_touched > 1 else 0.0

    return run_on(_bar(start, end, width, overshoot(start), overshoot(end)), edges)


def _curved_band(start: Point, step: Step, edges: tuple[ConvexEdge, ...], width: float) -> Outline:
    """The band of a curve, or nothing if its ink follows no arc."""
    for edge in edges:
        if isinstance(edge, Arc) and edge.inset(width / 2).is_followed(start, step):
            inner = points_along(start, step)
            if _is_clockwise(inner[0], inner[1], edge.centre):
                inner.reverse()  # bands overlap, so all must wind one way
            outer = map(edge.beyond, reversed(inner))
            return paths.polygon([*inner, *outer])
    return ()


def _is_clockwise(start: Point, end: Point, centre: Point) -> bool:
    """Whether the way from `start` to `end` goes clockwise about a centre."""
    x0, y0 = start
    x1, y1 = end
    x, y = centre
    return (x0 - x) * (y1 - y) > (y0 - y) * (x1 - x)


def _lengthened(
    contour: Outline, edges: tuple[ConvexEdge, ...], dash: tuple[float, ...]
) -> Outline:
    """An open contour that goes straight on wherever it ends on an edge, or else nothing.

    It goes on by whole dash patterns, so that its dashes keep their places.
    """
    period = 2 * sum(dash) or REACH
    extra_length = math.ceil(REACH / period) * period

    def onward(previous: Point, end: Point) -> list[Point]:
        """The point to go on to, if the line leaves the piece at this end."""
        probe = _towards(end, previous, -REACH)
        for edge in edges:
            if edge.touches(end) and edge.inset(-_CLEARLY_OUTSIDE).touches(probe):
                return [_towards(end, previous, -extra_length)]
        return []

    points = paths.flattened(contour, 64)[0]
    head = onward(points[1], points[0])
    tail = onward(points[-2], points[-1])
    if not (head or tail):
        return ()
    first_steps = paths.polyline(*head, points[0])
    last_steps = [("l", (point,)) for point in tail]
    return (*first_steps, *contour[1:], *last_steps)
