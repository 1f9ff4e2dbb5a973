"""Outlines, and their fills, strokes and shadows: for shapes and for panels."""

from __future__ import annotations

import math

from printpnp.findings import Problem
from printpnp.geometry import paths
from printpnp.geometry.paths import HEX_RATIO, Cut, Outline
from printpnp.geometry.units import Box, Matrix
from printpnp.graphics.color import Color, grey
from printpnp.graphics.display_list import FINE_LINE, Gradient, Group, Item, Shape, Stroke
from printpnp.layout.bleed.edges import REACH
from printpnp.layout.bleed.fills import run_on
from printpnp.layout.bleed.strokes import stroke_run_on
from printpnp.layout.drawing_state import DrawingState
from printpnp.layout.purposes import SoftShadow
from printpnp.schema.template_keys import CommonProps, OutlineProps
from printpnp.schema.template_kinds import Fade

_SEAM = 0.02  # mm by which a stroke's run-on tucks under it, so that no hairline shows between them
_FEWEST_POINTS = {"line": 2, "polygon": 3}  # other shapes take none


def outline_of(
    shape: str, box: Box, props: OutlineProps, radii: tuple[float, float, float, float], cut: Cut
) -> Outline:
    """The outline of a named shape in a box. `radii` round a rectangle's corners."""
    points = [(box.x + x.of(box.width), box.y + y.of(box.height)) for x, y in props.points or ()]
    if points and len(points) < _FEWEST_POINTS.get(shape, math.inf):
        message = "points: a line takes two or more, a polygon three or more, and other shapes none"
        raise Problem(message, "write shape: polygon with points: [[0, 0], [10, 0], [5, 8]]")
    if props.path and shape != "path":
        raise Problem(f"path has no meaning for a {shape}", "write shape: path (or clip: path)")

    if shape == "line":
        return paths.polyline(*(points or _centre_line(box)))
    if shape == "path":
        return _path(box, props)
    if points:
        return paths.polygon(points)
    if min(box.width, box.height) <= 0:
        return ()
    if shape == "rect":
        return paths.rectangle(box, radii)
    if shape in ("polygon", "star"):
        inner = props.inner if shape == "star" else None
        return paths.polygon(paths.regular(box, props.sides, 0, inner))
    if shape == "ellipse":
        return paths.ellipse(box)
    if shape == "piece":
        return _piece(box, cut)
    return _fitted(shape, box, is_pointy=box.height >= box.width)


def _centre_line(box: Box) -> tuple[tuple[float, float], ...]:
    """The ends of the line along the middle of the box, the long way."""
    x, y = box.centre
    if box.width >= box.height:
        return (box.x, y), (box.right, y)
    return (x, box.y), (x, box.bottom)


def _path(box: Box, props: OutlineProps) -> Outline:
    """The `path`, stretched from its `view` onto the box, or else moved to the box's corner."""
    if not props.path:
        raise Problem("shape: path needs a path", 'add path: "M 0 0 L 10 0 L 5 8 Z"')
    if props.view:
        view = Box(0, 0, *props.view)
        return paths.transformed(props.path, Matrix.onto(view, box))
    return paths.transformed(props.path, Matrix.move(box.x, box.y))


def _fitted(shape: str, box: Box, is_pointy: bool) -> Outline:
    """The largest circle or regular hexagon in the box."""
    if shape == "circle":
        width, height = 1.0, 1.0
    elif is_pointy:
        width, height = 1.0, HEX_RATIO
    else:
        width, height = HEX_RATIO, 1.0
    scale = min(box.width / width, box.height / height)
    box = box.centred(width * scale, height * scale)
    return paths.ellipse(box) if shape == "circle" else paths.polygon(paths.hexagon(box))


def _piece(box: Box, cut: Cut) -> Outline:
    """The piece's outline in a box. If that is inset, it keeps one distance from the cut."""
    if cut.silhouette:
        from printpnp.layout.bleed.rims import inset_piece  # it loads Skia

        return inset_piece(cut.silhouette, cut.box, box)
    if cut.shape != "rect":
        return _fitted(cut.shape, box, is_pointy=cut.height > cut.width)
    inset = min(cut.width - box.width, cut.height - box.height) / 2
    radius = max(0.0, cut.radius - inset) if cut.radius else 0.0
    return paths.rectangle(box, (radius, radius, radius, radius))


def gradient_in(fade: Fade, box: Box) -> Gradient:
    """A fade, placed in a box."""
    if fade.radial:
        across, down = fade.centre
        x = box.x + across.of(box.width)
        y = box.y + down.of(box.height)
        unit_circle = Matrix(fade.radius.of(box.width), 0, 0, fade.radius.of(box.height), x, y)
        return Gradient((0, 0, 0, 0, 0, 1), fade.stops, unit_circle)

    # As in CSS, the first and last colours just reach the box's corners.
    x, y = box.centre
    sine = math.sin(math.radians(fade.angle))
    cosine = math.cos(math.radians(fade.angle))
    reach = (abs(box.width * sine) + abs(box.height * cosine)) / 2
    ends = x - sine * reach, y + cosine * reach, x + sine * reach, y - cosine * reach
    return Gradient(tuple(round(end, 6) for end in ends), fade.stops)


def filled(
    outline: Outline, fill: Color | Fade | None, box: Box, state: DrawingState
) -> list[Item]:
    """An outline's fill, run on where it touches the piece's edge."""
    if fill is None or (isinstance(fill, Color) and not fill.alpha) or not outline:
        return []
    thickness = min(box.width, box.height)
    paint: Color | Gradient
    if isinstance(fill, Color):
        paint = fill
    elif thickness > 0:
        paint = gradient_in(fill, box)
    else:
        _, paint = fill.stops[0]
    return [Shape(run_on(outline, state.edges), paint, fine=thickness <= FINE_LINE)]


def shadow_of(outline: Outline, props: CommonProps, state: DrawingState) -> list[Item]:
    """An outline's `box_shadow`."""
    if not props.box_shadow or not outline:
        return []
    color, offset, blur = props.box_shadow
    moved = paths.transformed(run_on(outline, state.edges), Matrix.move(*offset))
    if blur:
        return [SoftShadow.of(moved, color, blur)] if color.alpha else []
    return [Shape(moved, color, fine=True)]


def stroked(
    outline: Outline, color: Color | None, props: CommonProps, state: DrawingState
) -> list[Item]:
    """An outline's stroke, run on where it follows the piece's edge or ends on it."""
    width = props.stroke_width
    if color is None or not color.alpha or not width or not outline:
        return []
    dash = props.dash if props.dash and any(props.dash) else ()
    stroke = Stroke(color, width, dash, props.cap, props.join)
    line = Shape(outline, None, stroke)
    beyond = stroke_run_on(outline, state.edges, stroke)
    if not beyond:
        return [line]

    # Kept outside the cut, so that nothing inside is painted twice.
    far_rim = paths.polygon(state.cut.box.grown(2 * REACH).corners[::-1])
    outside = far_rim + state.cut.outline(-_SEAM)
    clip = paths.transformed(outside, state.matrix.inverse())
    return [Group(beyond, clip=clip), line]


def placeholder(box: Box) -> list[Item]:
    """A crossed grey box, in place of what could not be drawn."""
    top_left, top_right, bottom_right, bottom_left = box.corners
    cross = paths.polyline(top_left, bottom_right) + paths.polyline(top_right, bottom_left)
    line = Stroke(grey(0.45), 0.25)
    return [
        Shape(paths.rectangle(box), grey(0.9), line),
        Shape(cross, None, line),
    ]
