"""Vector outlines, and the outline along which a piece is cut."""

from __future__ import annotations

import math
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import chain, pairwise
from typing import Literal, Protocol

from printpnp.geometry.flat_outlines import FlatOutline, flat
from printpnp.geometry.flat_outlines import Step as Step
from printpnp.geometry.units import Box, Matrix, Point, show, show_size
from printpnp.tuples import NamedTuple

Outline = tuple[Step, ...] | FlatOutline

HEX_RATIO = 2 / math.sqrt(3)  # across the corners, over across the flats
_ARC = 0.5522847498  # how far a Bézier handle reaches to draw a quarter circle
_CLOSE: Step = ("h", ())

# The way that a pen heads, clockwise round a box, into each corner and then out of the last.
_HEADINGS = ((0, -1), (1, 0), (0, 1), (-1, 0), (0, -1))


def polyline(*points: Point) -> Outline:
    """An open outline of straight lines through the points."""
    return tuple([("l" if index else "m", (point,)) for index, point in enumerate(points)])


def polygon(points: Iterable[Point]) -> Outline:
    """A closed outline of straight lines through the points."""
    return (*polyline(*points), _CLOSE)


def rectangle(box: Box, radii: Sequence[float] = (0, 0, 0, 0)) -> Outline:
    """A box's outline. The `radii` of its corners run clockwise from the top left."""
    if not any(radii):
        return polygon(box.corners)

    steps: list[Step] = []
    for index, (x, y) in enumerate(box.corners):
        radius = max(0.0, min(radii[index], box.width / 2, box.height / 2))
        in_x, in_y = _HEADINGS[index]
        out_x, out_y = _HEADINGS[index + 1]
        arc_start = (x - in_x * radius, y - in_y * radius)
        steps.append(("l" if index else "m", (arc_start,)))
        if radius:
            near = radius * (1 - _ARC)
            first_handle = (x - in_x * near, y - in_y * near)
            second_handle = (x + out_x * near, y + out_y * near)
            arc_end = (x + out_x * radius, y + out_y * radius)
            steps.append(("c", (first_handle, second_handle, arc_end)))
    return (*steps, _CLOSE)


_UNIT = Box(0, 0, 1, 1)
_UNIT_CIRCLE = tuple((op, points) for op, points in rectangle(_UNIT, (0.5,) * 4) if op != "l")


def ellipse(box: Box) -> Outline:
    """The ellipse that fills a box."""
    return transformed(_UNIT_CIRCLE, Matrix.onto(_UNIT, box))


def regular(box: Box, corners: int, start: float = 0, inner: float | None = None) -> list[Point]:
    """The corners of a regular polygon, stretched to fill `box`.

    The first points up, or `start` degrees clockwise of that. With `inner` it is a star, whose
    inner corners reach that share of the way out.
    """
    points, around = _unit_polygon(corners, start, inner)
    return list(map(Matrix.onto(around, box).apply, points))


@lru_cache(maxsize=64)  # a board has hundreds of hexagons
def _unit_polygon(corners: int, start: float, inner: float | None) -> tuple[list[Point], Box]:
    """Its corners at up to 1 from the origin, and the box around them."""
    reaches = [1.0] * corners if inner is None else [1.0, inner] * corners
    points = []
    for index, reach in enumerate(reaches):
        turn = Matrix.turn(start + 360 * index / len(reaches))
        points.append(turn.apply((0, -reach)))
    return points, Box.around(points)


def hexagon(box: Box) -> list[Point]:
    """The corners of a hexagon: pointy in a box that is higher than wide, else flat."""
    return regular(box, 6, 0 if box.height >= box.width else 30)


def transformed(outline: Outline, matrix: Matrix) -> Outline:
    """The outline with the matrix applied to each of its points."""
    a, b, c, d, e, f = matrix  # `Matrix.apply` would cost a call for each point
    steps = []
    for op, points in outline:
        moved = []
        for x, y in points:
            moved.append((a * x + c * y + e, b * x + d * y + f))
        steps.append((op, tuple(moved)))
    return tuple(steps)


def handle_bounds(outline: Outline) -> Box:
    """The box around an outline's points and handles. It holds `bounds`, and is quick to find."""
    values = flat(outline).values
    xs, ys = values[::2], values[1::2]
    return Box.around([(min(xs), min(ys)), (max(xs), max(ys))])


def contours(outline: Outline) -> Iterator[tuple[Step, ...]]:
    """The parts of an outline that the pen draws without lifting."""
    steps = tuple(outline)
    starts = [index for index, (op, _) in enumerate(steps) if op == "m"]
    for start, end in pairwise([*starts, len(steps)]):
        yield steps[start:end]


def reversed_outline(outline: Outline) -> Outline:
    """The same closed contours, each drawn the other way round."""
    steps: list[Step] = []
    for contour in contours(outline):
        drawn = [step for step in contour if step[0] != "h"]
        steps.append(("m", drawn[-1][1][-1:]))
        for (op, points), (_, earlier) in pairwise(reversed(drawn)):
            steps.append((op, (*points[-2::-1], earlier[-1])))
        steps.append(_CLOSE)
    return tuple(steps)


def flattened(outline: Outline, pieces: int = 8) -> list[list[Point]]:
    """Each contour as a polygon, in which a curve becomes `pieces` straight lines."""
    weights = _curve_weights(pieces)
    polygons: list[list[Point]] = []
    for op, points in outline:
        if op == "m":
            polygons.append([points[0]])
        elif op == "l":
            polygons[-1].append(points[0])
        elif op == "c":
            x0, y0 = polygons[-1][-1]
            (x1, y1), (x2, y2), (x3, y3) = points
            for a, b, c, d in weights:
                x = a * x0 + b * x1 + c * x2 + d * x3
                y = a * y0 + b * y1 + c * y2 + d * y3
                polygons[-1].append((x, y))
    return polygons


@lru_cache(maxsize=64)
def _curve_weights(pieces: int) -> list[tuple[float, float, float, float]]:
    """The weights of a cubic Bézier curve's four points, at the end of each of its pieces."""
    shares = [step / pieces for step in range(1, pieces + 1)]
    return [((1 - t) ** 3, 3 * t * (1 - t) ** 2, 3 * t * t * (1 - t), t**3) for t in shares]


def flattened_within(outline: Outline, tolerance: float) -> list[list[Point]]:
    """Each contour as a polygon, with just enough corners to stay that near its curves."""
    polygons: list[list[Point]] = []
    for op, points in outline:
        if op == "m":
            polygons.append([points[0]])
        elif op == "l":
            polygons[-1].append(points[0])
        elif op == "c":
            start = polygons[-1][-1]
            a, b, c, d = (complex(*point) for point in (start, *points))
            bend = max(abs(a - 2 * b + c), abs(b - 2 * c + d))
            pieces = math.ceil(math.sqrt(0.75 * bend / tolerance)) or 1  # Wang's formula
            polygons[-1] += flattened((("m", (start,)), (op, points)), pieces)[0][1:]
    return polygons


def bounds(outline: Outline) -> Box:
    """The smallest box around an outline. An empty outline has an empty box at the origin."""
    points = list(chain.from_iterable(flattened(outline)))
    return Box.around(points or [(0, 0)])


def encloses(polygons: list[list[Point]], point: Point, even_odd: bool = False) -> bool:
    """Whether filling the polygons covers the point, by the nonzero or the even-odd rule."""
    x, y = point
    winding = 0
    for contour in polygons:
        x0, y0 = contour[-1]
        for x1, y1 in contour:
            # Whether the edge crosses a ray that runs right from the point.
            if (y0 <= y) != (y1 <= y) and x < x0 + (y - y0) * (x1 - x0) / (y1 - y0):
                winding += 1 if y1 > y0 else -1
            x0, y0 = x1, y1
    return bool(winding % 2 if even_odd else winding)


class Pen:
    """Records what fontTools and HarfBuzz draw, with every curve made cubic.

    The methods have the names that those libraries call.
    """

    def __init__(self) -> None:
        self.steps: list[Step] = []
        self._at = self._start = (0.0, 0.0)

    def _add(self, op: str, *points: Point) -> None:
        # A contour that begins without a move begins where the last one did.
        if op != "m" and (not self.steps or self.steps[-1] is _CLOSE):
            self.steps.append(("m", (self._start,)))
        self.steps.append((op, points))
        self._at = points[-1]

    def moveTo(self, point: Point) -> None:
        self._start = point
        self._add("m", point)

    def lineTo(self, point: Point) -> None:
        self._add("l", point)

    def curveTo(self, *points: Point) -> None:
        self._add("c", *points)

    def qCurveTo(self, handle: Point, end: Point) -> None:
        handle_x, handle_y = handle
        start_x, start_y = self._at
        end_x, end_y = end
        first = ((start_x + 2 * handle_x) / 3, (start_y + 2 * handle_y) / 3)
        second = ((end_x + 2 * handle_x) / 3, (end_y + 2 * handle_y) / 3)
        self._add("c", first, second, end)

    def closePath(self) -> None:
        self.steps.append(_CLOSE)
        self._at = self._start

    def endPath(self) -> None:
        """An open contour needs no mark of its end."""


class FreeOutline(Protocol):
    """What a cut asks of a `silhouettes.Silhouette`, which is built on this module."""

    outline: Outline

    @property
    def polygons(self) -> list[list[Point]]: ...
    def __hash__(self) -> int: ...
    def grown(self, by: float) -> Outline: ...
    def mirrored(self, width: float) -> FreeOutline: ...
    def distance(self, point: Point, most: float = ...) -> float: ...
    def clearance(self, point: Point) -> float: ...


class Cut(NamedTuple):
    """A piece's shape and its bounding size. Only the shape "outline" has a `silhouette`."""

    shape: Literal["rect", "circle", "hex", "outline"]
    width: float
    height: float
    radius: float = 0.0
    silhouette: FreeOutline | None = None

    @property
    def box(self) -> Box:
        return Box(0, 0, self.width, self.height)

    def outline(self, grow: float = 0.0) -> Outline:
        """The line of the cut, moved outwards by `grow` (or inwards, for a margin)."""
        if self.silhouette:
            return self.silhouette.grown(grow)
        if self.shape == "circle":
            return ellipse(self.box.grown(grow))
        if self.shape == "hex":
            scale = 1 + 2 * grow / min(self.width, self.height)
            return polygon(hexagon(self.box.centred(self.width * scale, self.height * scale)))
        radius = max(0.0, self.radius + grow) if self.radius else 0
        return rectangle(self.box.grown(grow), (radius,) * 4)

    def from_behind(self) -> Cut:
        """The cut as the piece's back has it. Only a free outline may differ."""
        if not self.silhouette:
            return self
        return self._replace(silhouette=self.silhouette.mirrored(self.width))

    def clearance(self, point: Point) -> float:
        """How far inside the cut a point lies; negative outside."""
        if self.silhouette:
            return self.silhouette.clearance(point)

        # Each other shape is the same in all four quarters, so measure from its centre.
        x, y = point
        x = abs(x - self.width / 2)
        y = abs(y - self.height / 2)
        if self.shape == "circle":
            return self.width / 2 - math.hypot(x, y)
        if self.shape == "hex":
            across, along = (x, y) if self.height > self.width else (y, x)
            return min(self.width, self.height) / 2 - max(across, across / 2 + along / HEX_RATIO)

        # From here on, measure from the centre of the corner's arc.
        x = x - self.width / 2 + self.radius
        y = y - self.height / 2 + self.radius
        if x > 0 and y > 0:
            return self.radius - math.hypot(x, y)
        return self.radius - max(x, y)

    def __str__(self) -> str:
        if self.shape in ("rect", "outline"):
            return show_size(self.width, self.height)
        name = "circle" if self.shape == "circle" else "hexagon"
        return f"{show(min(self.width, self.height))} mm {name}"


def bleed_reach(cut: Cut, bleed: float) -> float:
    """How far a piece's bleed can pass its bounding box: a hexagon's goes furthest, at its tips."""
    return bleed * (HEX_RATIO if cut.shape == "hex" else 1)
