"""The form of an SVG that stays vector."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator

from printpnp.geometry import paths
from printpnp.geometry.paths import Outline
from printpnp.geometry.units import Box, Point
from printpnp.graphics.color import Color
from printpnp.graphics.display_list import (
    Gradient,
    Group,
    Item,
    Picture,
    Shape,
    Stroke,
    colors_of,
    leaves,
    recolored,
)
from printpnp.graphics.profiles import ColorSpace
from printpnp.pdf.kept_forms import kept_form
from printpnp.pdf.seams import NO_GREYS, Greys, is_icon
from printpnp.pdf.shadings import blended_stops
from printpnp.pdf.shared_objects import Content, Form, SharedObjects
from printpnp.pictures.svg.picture import Svg

# Gives the operators for shapes, from their scale, whether their greys take black ink alone, and
# the greys that even so take four.
PaintShapes = Callable[[SharedObjects, Iterable[Item], float, bool, Greys], Content]


def svg_form(
    shared: SharedObjects, picture: Picture, scale: float, joined: Greys, paint: PaintShapes
) -> Form:
    """The form of a picture that is an SVG, which a PDF stores once for each way of inking it.

    `scale` is how large one of its units prints. The `joined` greys match those around it.
    """
    svg = picture.art
    assert isinstance(svg, Svg)
    fine = is_icon(picture, max(svg.width, svg.height) * scale)
    joined = joined if fine else NO_GREYS

    def write(target: SharedObjects) -> Form:
        items = _visible(_tinted(svg, picture.tint))
        target.space.prepare(_colors(items, target.space))
        return target.form(paint(target, items, scale, fine, joined), svg.box)

    key = f"{svg.fingerprint} {sorted(joined)}", picture.tint, fine
    if key not in shared.art_forms:
        shared.art_forms[key] = kept_form(shared, (key, scale), write)
    return shared.art_forms[key]


def _tinted(svg: Svg, tint: Color | None) -> tuple[Item, ...]:
    """An SVG's shapes, in the tint's colour if there is one."""
    drawing = svg.drawing()
    items = drawing.items or ()
    if tint is None:
        return items
    items = recolored(items, lambda color: drawing.recolor(color, tint))
    return (Group(items, opacity=tint.alpha),)


def _visible(items: tuple[Item, ...]) -> tuple[Item, ...]:
    """The items, mended where a PDF viewer would not draw them as a browser does."""
    kept: list[Item] = []
    for item in items:
        if isinstance(item, Group):
            item = item._replace(items=_visible(item.items))
        elif isinstance(item, Shape) and item.fill and _is_only_lines(item.outline):
            item = item._replace(fill=None)  # it would be a hairline
        kept.append(item)
        if isinstance(item, Shape) and item.stroke and item.stroke.cap != "butt":
            kept += _dots(item.outline, item.stroke)
    return tuple(kept)


def _dots(outline: Outline, stroke: Stroke) -> Iterator[Shape]:
    """The ends of lines that have no length, as far as viewers leave them out."""
    for contour in paths.contours(outline):
        is_round = stroke.cap == "round"
        if len(contour) < 2 or (is_round and contour[-1][0] != "h"):
            continue
        _, [start] = contour[0]
        if all(point == start for _, points in contour for point in points):
            box = Box(*start, 0, 0).grown(stroke.width / 2)
            dot = paths.ellipse(box) if is_round else paths.rectangle(box)
            yield Shape(dot, stroke.color, fine=True)


def _is_only_lines(outline: Outline) -> bool:
    """Whether each contour is one straight line."""
    corners: set[Point] = set()
    for step, points in outline:
        if step == "m":
            corners.clear()
        corners.update(points)
        if len(corners) > 2:
            return False
    return True


def _colors(items: tuple[Item, ...], space: ColorSpace) -> Iterator[Color]:
    """Every colour that painting the items will convert."""
    for item in leaves(items):
        yield from colors_of(item)
        if isinstance(item, Shape) and isinstance(item.fill, Gradient):
            for _, color in blended_stops(item.fill, space):
                yield color
