"""Where an SVG's shapes lie."""

from __future__ import annotations

import math
from itertools import pairwise

from printpnp.geometry import paths
from printpnp.geometry.flat_outlines import flat
from printpnp.geometry.units import IDENTITY, Box, Matrix, Point
from printpnp.graphics.color import Color
from printpnp.graphics.display_list import Gradient, Group, Item, Shape, Stroke

_PIECES = 24  # lines to a curve
_ROUND = [(math.cos(step * math.pi / 16), math.sin(step * math.pi / 16)) for step in range(32)]


def ink_bounds(items: tuple[Item, ...], matrix: Matrix = IDENTITY) -> Box | None:
    """The box around all that shapes and their lines paint. None if they paint nothing."""
    points: list[Point] = []
    for item in items:
        if isinstance(item, Shape):
            for polygon in paths.flattened(item.outline, _PIECES):
                points += map(matrix.apply, polygon)
                if item.stroke:
                    points += map(matrix.apply, _stroke_extremes(polygon, item.stroke))
        elif isinstance(item, Group) and item.opacity:
            inner = item.matrix.then(matrix)
            box = ink_bounds(item.items, inner)
            if box and item.clip:
                box = box.overlap(paths.bounds(paths.transformed(item.clip, inner)))
            points += box.corners if box else ()
    return Box.around(points) if points else None


def _stroke_extremes(polygon: list[Point], stroke: Stroke) -> list[Point]:
    """Points that reach as far as a line along the polygon does. Its ends count as round."""
    half = stroke.width / 2
    reach = half * math.sqrt(2) if stroke.cap == "square" else half
    points = []
    for index, (x, y) in enumerate(polygon):
        radius = reach if index in (0, len(polygon) - 1) else half
        points += [(x + radius * dx, y + radius * dy) for dx, dy in _ROUND]
    if stroke.join != "miter":
        return points

    sides = []
    for start, end in pairwise([*polygon, polygon[0]]):
        if length := math.dist(start, end):
            sides.append((end, (end[0] - start[0]) / length, (end[1] - start[1]) / length))
    for ((x, y), in_x, in_y), (_, out_x, out_y) in pairwise(sides + sides[:1]):
        sine = math.hypot(in_x + out_x, in_y + out_y) / 2  # of half the corner's angle
        outwards = math.hypot(in_x - out_x, in_y - out_y)
        if outwards > 1e-6 and sine * stroke.miter_limit >= 1:
            tip = half / sine / outwards
            points.append((x + (in_x - out_x) * tip, y + (in_y - out_y) * tip))
    return points


def within(items: tuple[Item, ...], box: Box, matrix: Matrix = IDENTITY) -> tuple[Item, ...]:
    """The items without the shapes that lie wholly outside a box, such as on other pages."""
    kept: list[Item] = []
    for item in items:
        if isinstance(item, Group):
            if inner := within(item.items, box, item.matrix.then(matrix)):
                kept.append(item._replace(items=inner))
        elif isinstance(item, Shape) and matrix.bounds(_reach(item)).overlap(box):
            kept.append(item)
    return tuple(kept)


def _reach(shape: Shape) -> Box:
    reach = shape.stroke.width * max(1.5, shape.stroke.miter_limit) / 2 if shape.stroke else 0
    return paths.handle_bounds(shape.outline).grown(reach)


def fill_at(items: tuple[Item, ...], point: Point) -> Color | Gradient | None:
    """The topmost fill at a point, if there is one."""
    for item in reversed(items):
        if isinstance(item, Shape):
            if item.fill and _covers(item, point):
                return item.fill
        elif isinstance(item, Group) and item.opacity and item.matrix.scale:
            inner = item.matrix.inverse().apply(point)
            is_clipped = item.clip and not paths.encloses(paths.flattened(item.clip), inner)
            if not is_clipped and (fill := fill_at(item.items, inner)):
                return fill
    return None


def _covers(shape: Shape, point: Point) -> bool:
    values = flat(shape.outline).values
    for axis, place in enumerate(point):
        if not min(values[axis::2]) <= place <= max(values[axis::2]):  # which is quick to tell
            return False
    return paths.encloses(paths.flattened(shape.outline), point, shape.even_odd)


def background_of(items: tuple[Item, ...], box: Box) -> Color | None:
    """The colour of a first shape that fills the whole box, if others are drawn on it."""
    first, has_more = _first_shape(items)
    inside = box.grown(-0.06 * min(box.width, box.height))  # it may have round corners
    fills = (fill_at(first, point) for point in (*inside.corners, box.centre))
    fill = next(fills) if has_more else None
    return fill if isinstance(fill, Color) and all(other == fill for other in fills) else None


def _first_shape(items: tuple[Item, ...]) -> tuple[tuple[Item, ...], bool]:
    """The first shape in its groups, and whether any other follows it."""
    has_more = len(items) > 1
    if items and isinstance(items[0], Group):
        inner, has_more_inside = _first_shape(items[0].items)
        return (items[0]._replace(items=inner),), has_more or has_more_inside
    return items[:1], has_more
