"""The free outline of a piece, such as a meeple's. It may be concave, and have holes."""

from __future__ import annotations

import math
from functools import cached_property, lru_cache

from printpnp.geometry import paths
from printpnp.geometry.paths import Outline
from printpnp.geometry.polygons import Polygons, distance
from printpnp.geometry.units import Box, Matrix, Point

_FLAT = 0.01  # mm by which a polygon may stray from the curve that it stands for
_RUN = 12  # edges that are passed over together when a point is far from them all


class Silhouette:
    """A region whose bounding box starts at (0, 0). Equal outlines make equal silhouettes."""

    def __init__(self, outline: Outline) -> None:
        self.outline = outline
        self._hash = hash(outline)  # a cut is hashed for each piece, and an outline may be long

    def __eq__(self, other: object) -> bool:
        return self is other or (isinstance(other, Silhouette) and self.outline == other.outline)

    def __hash__(self) -> int:
        return self._hash

    def __repr__(self) -> str:
        return f"Silhouette({self.outline})"

    def __reduce__(self) -> tuple[type[Silhouette], tuple[Outline]]:
        return Silhouette, (self.outline,)

    @cached_property
    def polygons(self) -> Polygons:
        """Its contours in straight lines."""
        return paths.flattened_within(self.outline, _FLAT)

    @cached_property
    def _runs(self) -> list[tuple[Box, list[Point]]]:
        runs = []
        for polygon in self.polygons:
            closed = [*polygon, polygon[0]]
            for start in range(0, len(polygon), _RUN):
                run = closed[start : start + _RUN + 1]
                runs.append((Box.around(run), run))
        return runs

    def grown(self, by: float) -> Outline:
        """The line that keeps this distance outside it, or inside if that is negative."""
        return _grown(self, by) if by else self.outline

    def mirrored(self, width: float) -> Silhouette:
        """The same piece, seen from behind."""
        return _mirrored(self, width)

    def distance(self, point: Point, most: float = math.inf) -> float:
        """How far a point is from the edge, on either side. No more than `most` is measured."""
        x, y = point
        nearest = most
        for (left, top, width, height), run in self._runs:
            if max(left - x, x - left - width, top - y, y - top - height) < nearest:
                nearest = min(nearest, distance(point, run))
        return nearest

    def clearance(self, point: Point) -> float:
        """How far inside a point lies; negative outside."""
        is_inside = paths.encloses(self.polygons, point)
        return self.distance(point) if is_inside else -self.distance(point)


@lru_cache(256)
def _grown(silhouette: Silhouette, by: float) -> Outline:
    from printpnp.geometry.regions import widened

    return widened(silhouette.polygons, by)


@lru_cache(64)
def _mirrored(silhouette: Silhouette, width: float) -> Silhouette:
    flipped = paths.transformed(silhouette.outline, Matrix.left_to_right(width / 2))
    return Silhouette(paths.reversed_outline(flipped))
