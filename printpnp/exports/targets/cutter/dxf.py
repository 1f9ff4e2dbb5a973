"""A sheet's lines as a DXF file of release 12, which every cutting program reads."""

from __future__ import annotations

import math
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from printpnp.exports.targets.cutter.layers import Drawing, Layer, number_text
from printpnp.geometry import paths
from printpnp.geometry.paths import Outline
from printpnp.geometry.units import Matrix, Point, Size

# A file is a list of tags: a group code, which says what a value means, and the value.
Tag = tuple[int, str | float]

_TYPE = 0
_TEXT = 1
_NAME = 2
_DESCRIPTION = 3
_LINE_TYPE = 6
_LAYER = 8
_VARIABLE = 9
_X = 10
_Y = 20
_Z = 30
_PATTERN_LENGTH = 40
_BULGE = 42
_COLOR = 62
_VERTICES_FOLLOW = 66
_INTEGER = 70  # flags, a count or a variable's value
_ALIGNMENT = 72
_DASH_COUNT = 73

_MILLIMETRES = 4
_METRIC = 1
_SAME_POINT = 1e-6  # millimetres
_TOLERANCE = 0.01  # millimetres, by which a line may leave its curve
_ARC_ERROR = 0.0003  # the share of its radius by which a Bézier curve misses a quarter circle


@dataclass
class _Vertex:
    """A corner of a polyline. `bulge` bends the line from it to the next."""

    point: Point
    bulge: float = 0.0


def dxf_text(size: Size, drawing: Drawing) -> str:
    """The file, in millimetres and as large as the page. Its y runs up from the bottom left."""
    tags = [
        *_section("HEADER", _header(size)),
        *_section("TABLES", _tables(drawing)),
        *_section("ENTITIES", _entities(size, drawing)),
        (_TYPE, "EOF"),
    ]
    lines = []
    for code, value in tags:
        text = value if isinstance(value, str) else number_text(value)
        lines.append(f"{code:>3}\n{text}\n")
    return "".join(lines)


def _section(name: str, tags: Iterable[Tag]) -> list[Tag]:
    return [(_TYPE, "SECTION"), (_NAME, name), *tags, (_TYPE, "ENDSEC")]


def _point(x: float, y: float) -> list[Tag]:
    return [(_X, x), (_Y, y), (_Z, 0)]


def _header(size: Size) -> list[Tag]:
    tags: list[Tag] = [(_VARIABLE, "$ACADVER"), (_TEXT, "AC1009")]
    tags += [(_VARIABLE, "$INSUNITS"), (_INTEGER, _MILLIMETRES)]
    tags += [(_VARIABLE, "$MEASUREMENT"), (_INTEGER, _METRIC)]
    tags += [(_VARIABLE, "$EXTMIN"), *_point(0, 0)]
    tags += [(_VARIABLE, "$EXTMAX"), *_point(*size)]
    return tags


def _tables(drawing: Drawing) -> list[Tag]:
    """The table of line types, which has only a solid line, and the table of layers."""
    tags: list[Tag] = [(_TYPE, "TABLE"), (_NAME, "LTYPE"), (_INTEGER, 1)]
    tags += [(_TYPE, "LTYPE"), (_NAME, "CONTINUOUS"), (_INTEGER, 0), (_DESCRIPTION, "Solid")]
    tags += [(_ALIGNMENT, ord("A")), (_DASH_COUNT, 0), (_PATTERN_LENGTH, 0)]
    tags += [(_TYPE, "ENDTAB")]

    tags += [(_TYPE, "TABLE"), (_NAME, "LAYER"), (_INTEGER, len(drawing))]
    for layer, _ in drawing:
        tags += [(_TYPE, "LAYER"), (_NAME, layer.name.upper()), (_INTEGER, 0)]
        tags += [(_COLOR, layer.dxf_color), (_LINE_TYPE, "CONTINUOUS")]
    tags += [(_TYPE, "ENDTAB")]
    return tags


def _entities(size: Size, drawing: Drawing) -> Iterator[Tag]:
    _, height = size
    upwards = Matrix.top_to_bottom(height / 2)
    for layer, outlines in drawing:
        for outline in outlines:
            for contour in paths.contours(paths.transformed(outline, upwards)):
                yield from _polyline(contour, layer)


def _polyline(contour: Outline, layer: Layer) -> list[Tag]:
    last_operator, _ = contour[-1]
    is_closed = last_operator == "h"
    vertices = _vertices(contour)
    if is_closed and math.dist(vertices[0].point, vertices[-1].point) < _SAME_POINT:
        vertices.pop()

    on_layer = _LAYER, layer.name.upper()
    tags: list[Tag] = [(_TYPE, "POLYLINE"), on_layer, (_COLOR, layer.dxf_color)]
    tags += [(_VERTICES_FOLLOW, 1), (_INTEGER, is_closed), *_point(0, 0)]
    for vertex in vertices:
        tags += [(_TYPE, "VERTEX"), on_layer, *_point(*vertex.point), (_BULGE, vertex.bulge)]
    tags += [(_TYPE, "SEQEND"), on_layer]
    return tags


def _vertices(contour: Outline) -> list[_Vertex]:
    _, [start] = contour[0]
    vertices = [_Vertex(start)]
    for operator, points in contour[1:]:
        previous = vertices[-1]
        if operator == "c" and not _is_arc(previous.point, *points):
            curve = ("m", (previous.point,)), (operator, points)
            [corners] = paths.flattened_within(curve, _TOLERANCE)
            vertices += map(_Vertex, corners[1:])
        elif points and math.dist(previous.point, points[-1]) > _SAME_POINT:
            if operator == "c":
                previous.bulge = _bulge(previous.point, *points)
            vertices.append(_Vertex(points[-1]))
    return vertices


def _is_arc(start: Point, first: Point, second: Point, end: Point) -> bool:
    """Whether a curve keeps to the circle through its ends and its middle."""
    curve = ("m", (start,)), ("c", (first, second, end))
    [points] = paths.flattened(curve, 8)
    a, b, c = (complex(*point) for point in (start, points[4], end))
    b, c = b - a, c - a
    twice_the_area = (b.conjugate() * c).imag
    if abs(twice_the_area) < _SAME_POINT or abs(abs(b) - abs(c - b)) > _TOLERANCE:
        return False
    centre = (abs(b) ** 2 * c - abs(c) ** 2 * b) / (2j * twice_the_area)
    radius = abs(centre)
    allowed = max(_TOLERANCE, min(radius, abs(c)) * _ARC_ERROR)
    return all(abs(abs(complex(*point) - a - centre) - radius) <= allowed for point in points)


def _bulge(start: Point, first: Point, second: Point, end: Point) -> float:
    """An arc's height over half its chord, positive anticlockwise.

    `first` and `second` are control points.
    """
    xs, ys = zip(start, first, second, end, strict=True)
    chord_x, rise_x = _chord_and_rise(*xs)
    chord_y, rise_y = _chord_and_rise(*ys)
    return 2 * (rise_x * chord_y - rise_y * chord_x) / (chord_x**2 + chord_y**2)


def _chord_and_rise(start: float, first: float, second: float, end: float) -> tuple[float, float]:
    """Along one axis: a curve's chord, and the way from the chord's middle to the curve's."""
    return end - start, 3 / 8 * (first + second - start - end)
