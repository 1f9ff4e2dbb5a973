"""Running a fill on past the piece's edge, without changing anything inside."""

from __future__ import annotations

import math
from array import array
from collections.abc import Iterator
from itertools import chain, groupby, pairwise

from printpnp.files.cache import memoized
from printpnp.geometry import paths
from printpnp.geometry.paths import Outline, Step
from printpnp.geometry.units import Box, Point
from printpnp.layout.bleed.edges import (
    TOUCHING,
    Arc,
    ConvexEdge,
    Edge,
    control_points,
    convex_edges,
    reaches,
    rim_among,
)
from printpnp.tuples import NamedTuple


class _Stretch(NamedTuple):
    """Steps of a contour that all follow an edge, or of which none does."""

    follows_edge: bool
    start: Point
    steps: Outline


def run_on(outline: Outline, edges: tuple[Edge, ...]) -> Outline:
    """A filled outline, with each stretch that lies along an edge pushed out past it."""
    if not outline:
        return outline
    if rim := rim_among(edges):
        from printpnp.layout.bleed.rims import fill_run_on  # it loads Skia

        outline = fill_run_on(outline, rim)
        edges = convex_edges(edges)
    points = control_points(outline)
    if not reaches(Box.around(points), edges):
        return outline
    values = [*chain.from_iterable(points)]
    exactly = *map(type, values), array("d", values).tobytes()
    return _past_edges(outline, convex_edges(edges), exactly) or outline


@memoized(256)  # a deck's backgrounds and bands often differ in colour alone
def _past_edges(outline: Outline, edges: tuple[ConvexEdge, ...], exactly: object) -> Outline | None:
    """The outline run on, or None if it needs no change. `exactly` tells 5 from 5.0, 0 from -0."""
    original = outline
    points = control_points(outline)
    for edge in edges:
        touching_points = sum(map(edge.touches, points))
        if touching_points > 1:
            steps: list[Step] = []
            for contour in paths.contours(outline):
                steps += _contour_run_on(contour, edge)
            outline = tuple(steps)
            points = control_points(outline)
    return None if outline is original else outline


def end_of(step: Step) -> Point:
    """Where a step leaves the pen."""
    _, points = step
    return points[-1]


def _contour_run_on(contour: Outline, edge: ConvexEdge) -> Outline:
    """One contour, run on past one edge."""
    stretches = list(_stretches(contour, edge))
    if len(stretches) == 1:  # wholly inside, wholly outside, or all the way round
        if stretches[0].follows_edge and _goes_round(contour, edge):
            return _pushed_out(contour, edge)
        return contour

    steps = [contour[0]]
    for stretch in stretches:
        if stretch.follows_edge:
            way_out: Step = ("l", (stretch.start,))
            way_back: Step = ("l", (end_of(stretch.steps[-1]),))
            steps += _pushed_out((way_out, *stretch.steps), edge)
            steps.append(way_back)
        else:
            steps += stretch.steps
    return (*steps, ("h", ()))


def _goes_round(contour: Outline, edge: ConvexEdge) -> bool:
    return isinstance(edge, Arc) and paths.encloses(paths.flattened(contour), edge.centre)


def _stretches(contour: Outline, edge: ConvexEdge) -> Iterator[_Stretch]:
    """A closed contour, split wherever it joins the edge or leaves it."""
    steps = [(operator, points) for operator, points in contour if operator != "h"]
    steps.append(("l", (end_of(contour[0]),)))
    moves = [(end_of(previous), step) for previous, step in pairwise(steps)]

    for follows_edge, alike in groupby(moves, lambda move: edge.is_followed(*move)):
        starts, stretch = zip(*alike, strict=True)
        start = starts[0]
        yield _Stretch(follows_edge and _has_length(start, stretch), start, stretch)


def _has_length(start: Point, steps: Outline) -> bool:
    return any(math.dist(start, point) > TOUCHING for point in control_points(steps))


def _pushed_out(steps: Outline, edge: ConvexEdge) -> Outline:
    return tuple((operator, tuple(map(edge.beyond, points))) for operator, points in steps)
