"""How points and boxes lie against polygons."""

from __future__ import annotations

import math
from collections.abc import Sequence
from itertools import pairwise
from operator import add

from printpnp.geometry.units import Box, Point

Polygons = list[list[Point]]


def union(boxes: Sequence[Box]) -> Box:
    """The smallest box around all the boxes."""
    if len(boxes) == 1:
        return boxes[0]
    xs, ys, widths, heights = zip(*boxes, strict=True)
    left = min(xs)
    top = min(ys)
    right = max(map(add, xs, widths))
    bottom = max(map(add, ys, heights))
    return Box(left, top, right - left, bottom - top)


def distance(point: Point, line: Sequence[Point]) -> float:
    """How far a point is from the nearest part of a line that runs through several corners."""
    nearest = math.inf
    here = complex(*point)
    for start, end in pairwise(complex(*corner) for corner in line):
        along = 0.0  # the share of the way from start to end at which the segment is nearest
        if end != start:
            along = min(1.0, max(0.0, ((here - start) / (end - start)).real))
        nearest = min(nearest, abs(here - start - along * (end - start)))
    return nearest


def crosses(polygons: Polygons, box: Box) -> bool:
    """Whether any edge of the polygons enters the box.

    If none does, the box is wholly inside them or wholly outside.
    """
    corners = box.corners
    (left, top), _, (right, bottom), _ = corners
    for polygon in polygons:
        for (x0, y0), (x1, y1) in pairwise([polygon[-1], *polygon]):
            overlaps_across = (x0 > left or x1 > left) and (x0 < right or x1 < right)
            if overlaps_across and (y0 > top or y1 > top) and (y0 < bottom or y1 < bottom):
                # The sign says on which side of the edge each corner lies.
                sides = [(x1 - x0) * (y - y0) - (y1 - y0) * (x - x0) for x, y in corners]
                if min(sides) < 0 < max(sides):
                    return True
    return False
