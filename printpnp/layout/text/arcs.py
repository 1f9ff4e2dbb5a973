"""Text on an arc: a line is drawn straight, and then bent letter by letter."""

from __future__ import annotations

import math
from collections.abc import Iterator
from itertools import pairwise

from printpnp.fonts.shaping import Shaped
from printpnp.geometry import paths
from printpnp.geometry.units import IDENTITY, Box, Matrix, Point, Size
from printpnp.graphics.display_list import Group, Item, Picture, Run, Shape
from printpnp.layout.text.finishing import Mark, reshaped
from printpnp.layout.text.fitted import Fitted
from printpnp.tuples import NamedTuple

ENDLESS = 1e6  # mm: the width in which a line is set before it is bent
_FULLEST_TURN = math.radians(350)
_STEP = math.radians(3)  # between the points of a bent outline


class Bend(NamedTuple):
    """Takes a straight line, whose middle is at the origin, onto a circle.

    The origin goes to `apex`. With a positive `radius` the line arches, and with a negative one it
    sags. It is first narrowed by `squeeze`.
    """

    radius: float
    apex: Point = (0.0, 0.0)
    squeeze: float = 1.0

    def at(self, x: float) -> Matrix:
        """The matrix for something that is not itself bent, and whose middle is at `x`."""
        degrees = math.degrees(x * self.squeeze / self.radius)
        upright = Matrix(self.squeeze, 0, 0, 1, -x * self.squeeze, 0)
        return upright.then(Matrix.turn(degrees, (0.0, self.radius))).then(Matrix.move(*self.apex))

    def path(self, points: list[Point]) -> list[Point]:
        """A line through some points, bent."""
        bent = [self._point(points[0])]
        for (x, y), (next_x, next_y) in pairwise(points):
            steps = min(200, math.ceil(abs((next_x - x) / self.radius) / _STEP)) or 1
            for step in range(1, steps + 1):
                share = step / steps
                bent.append(self._point((x + (next_x - x) * share, y + (next_y - y) * share)))
        return bent

    def bounds(self, box: Box) -> Box:
        """The box around a box that is bent."""
        return Box.around(self.path([*box.corners, box.corners[0]]))

    def _point(self, point: Point) -> Point:
        x, _ = point
        return self.at(x).apply(point)


def on_arc(straight: Fitted, arc: float | str, room: Size) -> Fitted:
    """One line, with the room that it needs when it is bent.

    `arc` is in degrees, or is the side of the largest circle in the `room` that it follows.
    """
    length = straight.lines[0].width * straight.size
    narrowed = length * straight.squeeze
    height = straight.height
    if isinstance(arc, str):
        radius = max(height / 2, (min(*room, ENDLESS) - height) / 2)
        least_diameter = 2 * max(height / 2, narrowed / _FULLEST_TURN) + height
        diameter = max(least_diameter, 2 * radius + height)
        radius = radius if arc == "top" else -radius
        return straight._replace(width=diameter, height=diameter, radius=radius)

    # No radius is so small that the feet of the letters would cross.
    radius = math.copysign(max(height / 2, narrowed / math.radians(abs(arc))), arc)
    above = straight.middles[0] * straight.size
    reach = Bend(radius, squeeze=straight.squeeze).bounds(Box(-length / 2, -above, length, height))
    return straight._replace(width=reach.width, height=reach.height, radius=radius, reach=reach)


def bent(marks: list[Mark], bend: Bend) -> tuple[list[Mark], list[Box]]:
    """The marks of a straight line on an arc, and the box around each letter and icon."""
    bent_marks = []
    boxes = []
    matrix = IDENTITY
    for role, item in marks:
        if role == "label":  # it turns with its icon, which is the mark before
            bent_marks.append(Mark(role, Group((item,), matrix)))
        elif isinstance(item, Shape):
            bent_marks.append(Mark(role, _bent_shape(item, bend)))
        else:
            for piece, box in _rigid_pieces(item):
                x, _ = box.centre
                matrix = bend.at(x)
                bent_marks.append(Mark(role, Group((piece,), matrix)))
                if box.height > 0:
                    boxes.append(matrix.bounds(box))
    return bent_marks, boxes


def _bent_shape(shape: Shape, bend: Bend) -> Shape:
    [points] = paths.flattened(shape.outline)
    x, _ = Box.around(points).centre
    return reshaped(shape, paths.polygon(bend.path([*points, points[0]])), bend.at(x))


def _rigid_pieces(item: Item) -> Iterator[tuple[Item, Box]]:
    """An icon, or each cluster of a run, with its box."""
    if isinstance(item, Picture):
        yield item, item.window
    if not isinstance(item, Run):
        return
    x = item.x
    for piece in item.pieces:
        if not isinstance(piece, Shaped):
            x += piece * item.size
            continue
        for cluster in piece.clusters:
            letter = Shaped((cluster,), piece.rtl, piece.tracking)
            width = (cluster.width - piece.tracking) * item.size
            height = (cluster.ascent + cluster.descent) * item.size
            box = Box(x, item.y - cluster.ascent * item.size, width, height)
            yield item._replace(x=x, pieces=(letter,)), box
            x += letter.width * item.size
