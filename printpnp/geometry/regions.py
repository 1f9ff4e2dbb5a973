"""Filled regions: joining them, and widening or narrowing them. Skia does the work.

A region is an outline whose contours never cross. Outer ones run clockwise, and holes the other
way.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable
from contextlib import suppress
from itertools import pairwise

import pathops

from printpnp.findings import Problem
from printpnp.geometry import paths
from printpnp.geometry.paths import Outline, Pen, Step
from printpnp.geometry.polygons import Polygons

# Skia's tolerances suit pixels, so it is given finer units than millimetres. It gives up where its
# rounding makes lines all but coincide, which they no longer do at another scale.
_SCALES = (32.0, 47.3, 21.7, 71.9, 13.1, 101.7)
_CURVE_ERROR = 0.1  # in those units
_NO_AREA = 1e-5  # square millimetres


def region(outline: Outline, even_odd: bool = False) -> Outline:
    """What filling an outline covers."""
    return _combined(outline, (), pathops.PathOp.UNION, even_odd)


def union(regions: Iterable[Outline]) -> Outline:
    """What any of the regions covers."""
    whole: Outline = ()
    for other in regions:
        whole = _combined(whole, other, pathops.PathOp.UNION)
    return whole


def intersection(first: Outline, second: Outline) -> Outline:
    """What both regions cover."""
    return _combined(first, second, pathops.PathOp.INTERSECTION)


def difference(first: Outline, second: Outline) -> Outline:
    """What only the first region covers."""
    return _combined(first, second, pathops.PathOp.DIFFERENCE)


def widened(polygons: Polygons, distance: float) -> Outline:
    """A region and all within a distance of it. If that is negative, all so far inside it."""
    near_the_edge = band([[*polygon, polygon[0]] for polygon in polygons], abs(distance))
    steps: list[Step] = []
    for contour in paths.contours(near_the_edge):  # each lies wholly inside, or wholly outside
        _, (start,) = contour[0]
        if paths.encloses(polygons, start) == (distance < 0):
            steps += contour
    return _wound(tuple(steps))


def band(lines: Polygons, reach: float) -> Outline:
    """The region within `reach` of some lines. It stops square at the ends of an open one."""
    scale = _SCALES[0]
    strokes = pathops.Path()
    for line in lines:
        first, *others = [(x * scale, y * scale) for x, y in line]
        strokes.moveTo(*first)
        for point in others:
            strokes.lineTo(*point)
        if line[0] == line[-1]:
            strokes.close()
    strokes.stroke(2 * reach * scale, pathops.LineCap.BUTT_CAP, pathops.LineJoin.ROUND_JOIN, 4)

    # A stroke crosses itself at every bend, and Skia untangles straight lines far more surely.
    curved = from_skia(strokes, scale)
    return region(_outline_of(paths.flattened_within(curved, _CURVE_ERROR / scale)))


def _outline_of(polygons: Polygons) -> Outline:
    return tuple(step for polygon in polygons for step in paths.polygon(polygon))


def area(contour: Outline) -> float:
    """The area inside one contour. It is negative for a hole."""
    [polygon] = paths.flattened(contour)
    edges = pairwise([*polygon, polygon[0]])
    return sum(x0 * y1 - x1 * y0 for (x0, y0), (x1, y1) in edges) / 2


def _combined(
    first: Outline, second: Outline, operation: pathops.PathOp, even_odd: bool = False
) -> Outline:
    for scale in _SCALES:
        operands = _to_skia(first, scale, even_odd), _to_skia(second, scale, even_odd)
        with suppress(pathops.PathOpsError):
            path = pathops.op(*operands, operation, fix_winding=False, keep_starting_points=False)
            return _wound(from_skia(path, scale))
    hint = "simplify its path in your drawing program"
    raise Problem("the outline is too tangled to follow", hint)


def _wound(outline: Outline) -> Outline:
    """Contours that never cross, each turned to run as a region's must."""
    contours = [contour for contour in paths.contours(outline) if abs(area(contour)) > _NO_AREA]
    polygons = [paths.flattened(contour)[0] for contour in contours]
    steps: list[Step] = []
    for contour, polygon in zip(contours, polygons, strict=True):
        others = [other for other in polygons if other is not polygon]
        # Contours may touch at a point, so several points are asked.
        samples = polygon[:: max(1, len(polygon) // 5)]
        inside = [paths.encloses(others, point, even_odd=True) for point in samples]
        is_hole = 2 * sum(inside) > len(inside)
        steps += contour if (area(contour) < 0) == is_hole else paths.reversed_outline(contour)
    return tuple(steps)


def _to_skia(outline: Outline, scale: float, even_odd: bool) -> pathops.Path:
    fill = pathops.FillType.EVEN_ODD if even_odd else pathops.FillType.WINDING
    path = pathops.Path(fillType=fill)
    draw = {"m": path.moveTo, "l": path.lineTo, "c": path.cubicTo}
    for contour in paths.contours(outline):
        for operator, points in contour:
            if operator != "h":
                draw[operator](*(value * scale for point in points for value in point))
        path.close()
    return path


def from_skia(path: pathops.Path, scale: float) -> Outline:
    path.convertConicsToQuads(_CURVE_ERROR)
    pen = Pen()
    draw: dict[pathops.PathVerb, Callable[..., None]] = {
        pathops.PathVerb.MOVE: pen.moveTo,
        pathops.PathVerb.LINE: pen.lineTo,
        pathops.PathVerb.QUAD: pen.qCurveTo,
        pathops.PathVerb.CUBIC: pen.curveTo,
        pathops.PathVerb.CLOSE: pen.closePath,
    }
    for verb, points in path:
        draw[verb](*((x / scale, y / scale) for x, y in points))
    return tuple(pen.steps)
