"""Bleed along a free outline, for a picture that is clear outside its figure."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise

from printpnp.geometry import paths
from printpnp.geometry.paths import Cut, FreeOutline
from printpnp.geometry.units import Box, Matrix, Point
from printpnp.graphics.color import Color
from printpnp.graphics.display_list import Group, Item, Picture, Shape, Stroke
from printpnp.layout.backdrop import Layer, layers_of
from printpnp.layout.purposes import MadeBleed, SoftShadow
from printpnp.pictures.swatches import swatch_of
from printpnp.tuples import NamedTuple

_PIXELS = 256  # on each side of the copy in which a picture's colours are looked up
_OPAQUE = 0.9
_LEVELS = 51  # a photograph's edge then has runs of one colour

# In millimetres
_STEP = 1.0
_DEPTH = 0.6  # from the cut, on either side, at which paint is looked for
_SEAM = 0.2
_REACHES = (5.0, 2.5, 1.0)  # the narrowest comes last, so that in a notch the nearer edge wins


class _Step(NamedTuple):
    """A short stretch of the cut, and the colour that it needs outside."""

    start: Point
    end: Point
    color: Color | None


def bleed_under(items: Sequence[Item], cut: Cut) -> Group | None:
    """Paint outside the cut, wherever a picture stops at it. It goes under all the items."""
    silhouette = cut.silhouette
    layers = [layer for layer in layers_of(items) if not isinstance(layer.item, SoftShadow)]
    if not (silhouette and any(isinstance(layer.item, Picture) for layer in layers)):
        return None

    runs = []
    for polygon in silhouette.polygons:
        for color, run in groupby(_steps(polygon, silhouette, layers), lambda step: step.color):
            steps = list(run)
            if color:
                line = paths.polyline(steps[0].start, *(step.end for step in steps))
                runs.append((MadeBleed(line), color))
    if not runs:
        return None

    shapes = []
    for reach in _REACHES:
        for line, color in runs:
            shapes.append(Shape(line, None, Stroke(color, 2 * reach, cap="round", join="round")))
    from printpnp.geometry import regions

    around = paths.rectangle(cut.box.grown(max(_REACHES)))
    return Group(tuple(shapes), clip=regions.difference(around, silhouette.grown(-_SEAM)))


def _steps(polygon: list[Point], silhouette: FreeOutline, layers: list[Layer]) -> Iterator[_Step]:
    for start, end in pairwise(_evenly(polygon)):
        along = complex(*end) - complex(*start)
        middle = complex(*start) + along / 2
        aside = along / abs(along) * 1j * _DEPTH
        sides = [(point.real, point.imag) for point in (middle + aside, middle - aside)]
        outside, inside = sorted(sides, key=silhouette.clearance)
        is_painted = any(_paint(layer, outside) for layer in layers)
        yield _Step(start, end, None if is_painted else _pictured(layers, inside))


def _evenly(polygon: list[Point]) -> list[Point]:
    """A polygon as a closed line, in steps of a quarter of `_STEP` to a whole one."""
    points = polygon[:1]
    for (x0, y0), (x1, y1) in pairwise([*polygon, polygon[0]]):
        count = math.ceil(math.hypot(x1 - x0, y1 - y0) / _STEP)
        for step in range(1, count + 1):
            point = x0 + (x1 - x0) * step / count, y0 + (y1 - y0) * step / count
            if math.dist(point, points[-1]) > _STEP / 4:
                points.append(point)
    return points


def _pictured(layers: list[Layer], point: Point) -> Color | None:
    """The colour of the uppermost picture that has paint at a point."""
    for layer in reversed(layers):
        if isinstance(layer.item, Picture) and (color := _paint(layer, point)):
            return Color(tuple(round(level * _LEVELS) / _LEVELS for level in color.channels))
    return None


def _paint(layer: Layer, point: Point) -> Color | None:
    """A layer's colour at a point. A picture has none where it is see-through."""
    item = layer.item
    if not isinstance(item, Picture):
        return layer.color_at(point)
    if any(item.bleeds) and not layer.bounds.holds(Box(*point, 0, 0)):  # its edge runs on
        box = layer.bounds.grown(-0.01)
        point = min(max(point[0], box.x), box.right), min(max(point[1], box.y), box.bottom)
    if layer.opacity < _OPAQUE or layer.color_at(point) is None:
        return None
    onto_unit = layer.matrix.inverse().then(Matrix.onto(item.frame, Box(0, 0, 1, 1)))
    color = swatch_of(item.art, item.tint, _PIXELS).at(*onto_unit.apply(point))
    return color if color.alpha >= _OPAQUE else None
