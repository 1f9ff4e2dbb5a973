"""The edges of a piece, and what touches them."""

from __future__ import annotations

import math
from itertools import pairwise
from typing import cast

from printpnp import limits
from printpnp.files.cache import memoized
from printpnp.geometry import paths
from printpnp.geometry.paths import Cut, FreeOutline, Outline, Step
from printpnp.geometry.units import Box, Matrix, Point
from printpnp.tuples import NamedTuple

REACH = limits.BLEED_MM  # how far things run on; the sheet clips it to the bleed that is printed
TOUCHING = 0.02  # mm: what comes this near an edge touches it
_RIM_SAMPLES = 32
_COS_45 = math.sqrt(0.5)  # a rounded corner spans 45 degrees on each side of its middle


class Side(NamedTuple):
    """A straight edge of the piece. (x, y) is its outward normal."""

    x: float
    y: float
    distance: float  # from the origin, along the normal

    def touches(self, point: Point) -> bool:
        """Whether a point is on the edge, or past it."""
        x, y = point
        return self.x * x + self.y * y >= self.distance - TOUCHING

    def is_followed(self, start: Point, step: Step) -> bool:
        """Whether a step from `start` touches the edge all the way."""
        _, points = step
        return self.touches(start) and all(map(self.touches, points))

    def beyond(self, point: Point) -> Point:
        """A point, moved outwards across the bleed."""
        x, y = point
        return x + self.x * REACH, y + self.y * REACH

    def inset(self, by: float) -> Side:
        """The edge, moved into the piece."""
        return self._replace(distance=self.distance - by)


class Arc(NamedTuple):
    """A round piece's rim or, with the `heading` of its middle, a rounded corner."""

    centre: Point
    radius: float
    heading: Point | None = None

    def touches(self, point: Point) -> bool:
        """Whether a point is on the edge, or past it."""
        x, y = point
        centre_x, centre_y = self.centre
        dx, dy = x - centre_x, y - centre_y
        distance = math.hypot(dx, dy)
        if distance < self.radius - TOUCHING:
            return False
        if not self.heading:
            return True
        heading_x, heading_y = self.heading
        return dx * heading_x + dy * heading_y >= distance * _COS_45 - TOUCHING

    def is_followed(self, start: Point, step: Step) -> bool:
        """Whether a step from `start` touches the edge all the way."""
        operator, points = step
        end = points[-1]
        if not (self.touches(start) and self.touches(end)):
            return False
        if operator == "l":
            return self.touches(_nearest_on_line(self.centre, start, end))
        return all(map(self.touches, points_along(start, step)))

    def beyond(self, point: Point) -> Point:
        """A point, moved outwards across the bleed."""
        x, y = point
        centre_x, centre_y = self.centre
        scale = 1 + REACH / max(self.radius, TOUCHING)
        return centre_x + (x - centre_x) * scale, centre_y + (y - centre_y) * scale

    def inset(self, by: float) -> Arc:
        """The edge, moved into the piece."""
        return self._replace(radius=self.radius - by)


class Rim(NamedTuple):
    """The whole edge of a piece with a free outline. `rims` runs paint on past it."""

    silhouette: FreeOutline
    to_face: Matrix

    def touches(self, point: Point) -> bool:
        """Whether a point is on the edge, or past it."""
        return self.silhouette.clearance(self.to_face.apply(point)) <= TOUCHING

    def is_followed(self, start: Point, step: Step) -> bool:
        """Whether a straight step from `start` touches the edge all the way."""
        x0, y0 = start
        x1, y1 = step[1][-1]
        shares = [index / _RIM_SAMPLES for index in range(_RIM_SAMPLES + 1)]
        return all(self.touches((x0 + (x1 - x0) * t, y0 + (y1 - y0) * t)) for t in shares)


ConvexEdge = Side | Arc
Edge = ConvexEdge | Rim


def rim_among(edges: tuple[Edge, ...]) -> Rim | None:
    """The free outline among a piece's edges, if it has one."""
    return edges[0] if edges and isinstance(edges[0], Rim) else None


def convex_edges(edges: tuple[Edge, ...]) -> tuple[ConvexEdge, ...]:
    """The edges past which a point can simply be pushed out."""
    return cast(tuple[ConvexEdge, ...], edges[1:] if rim_among(edges) else edges)


def edges_of(cut: Cut, to_face: Matrix) -> tuple[Edge, ...]:
    """The piece's edges and those of its bounding box, as an element sees them. Sides come last."""
    to_element = to_face.inverse()
    middle = to_element.apply(cut.box.centre)

    edges: list[Edge] = []
    if cut.silhouette:
        edges.append(Rim(cut.silhouette, to_face))
    elif cut.shape == "circle":
        edges.append(Arc(middle, cut.width / 2 * to_element.scale))
    elif cut.radius:
        edges += _rounded_corners(cut, to_element)

    edges += _sides([to_element.apply(corner) for corner in cut.box.corners], middle)
    if cut.shape == "hex":
        edges += _sides([to_element.apply(corner) for corner in paths.hexagon(cut.box)], middle)
    return tuple(edges)


def _rounded_corners(cut: Cut, to_element: Matrix) -> list[Arc]:
    arcs = []
    centres = cut.box.grown(-cut.radius).corners
    for centre, corner in zip(centres, cut.box.corners, strict=True):
        x0, y0 = to_element.apply(centre)
        x1, y1 = to_element.apply(corner)
        length = math.hypot(x1 - x0, y1 - y0)
        heading = (x1 - x0) / length, (y1 - y0) / length
        arcs.append(Arc((x0, y0), cut.radius * to_element.scale, heading))
    return arcs


def _sides(corners: list[Point], middle: Point) -> list[Side]:
    """The sides of a polygon, each facing away from its middle."""
    sides = []
    for (x0, y0), (x1, y1) in pairwise([*corners, corners[0]]):
        length = math.hypot(x1 - x0, y1 - y0)
        x, y = (y1 - y0) / length, (x0 - x1) / length
        side = Side(x, y, x * x0 + y * y0)
        if side.touches(middle):  # a mirrored element sees the corners anticlockwise
            side = Side(-x, -y, -side.distance)
        sides.append(side)
    return sides


def reaches(box: Box, edges: tuple[Edge, ...]) -> bool:
    """Whether a corner of a box touches an edge. If none does, no side of it lies along one."""
    corners = box.corners
    (left, top), _, (right, bottom), _ = corners
    for edge in reversed(edges):  # straight sides are quicker to ask
        if isinstance(edge, Side):
            x, y, distance = edge
            if max(x * left, x * right) + max(y * top, y * bottom) >= distance - TOUCHING:
                return True
        elif any(map(edge.touches, corners)):
            return True
    return False


@memoized(256)  # a deck's pictures lie in few places
def touching_sides(box: Box, edges: tuple[Edge, ...]) -> tuple[bool, ...]:
    """Whether a box's left, top, right and bottom each lie along an edge."""
    if not reaches(box, edges):
        return False, False, False, False

    top_left, top_right, bottom_right, bottom_left = box.corners
    touching = []
    for start, end in pairwise((bottom_left, top_left, top_right, bottom_right, bottom_left)):
        touching.append(any(edge.is_followed(start, ("l", (end,))) for edge in edges))
    return tuple(touching)


def control_points(outline: Outline) -> list[Point]:
    """Every point of an outline, with its curves' handles. The box around them holds it."""
    found: list[Point] = []
    for _, points in outline:
        found += points
    return found


def points_along(start: Point, step: Step) -> list[Point]:
    """One step from `start`, as a polyline."""
    return paths.flattened((("m", (start,)), step))[0]


def _nearest_on_line(point: Point, start: Point, end: Point) -> Point:
    """The place between `start` and `end` that is nearest to a point."""
    x, y = point
    x0, y0 = start
    x1, y1 = end
    dx, dy = x1 - x0, y1 - y0
    share = ((x - x0) * dx + (y - y0) * dy) / (dx * dx + dy * dy or 1)
    share = min(1.0, max(0.0, share))
    return x0 + dx * share, y0 + dy * share
