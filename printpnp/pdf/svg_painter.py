"""An SVG's shapes as a PDF's operators."""

from __future__ import annotations

import math
from collections.abc import Iterator

from printpnp.geometry import paths
from printpnp.geometry.paths import Outline
from printpnp.geometry.units import Box, Point
from printpnp.graphics.color import Color, grey
from printpnp.graphics.display_list import (
    Gradient,
    Group,
    Item,
    Shape,
    Stroke,
    colors_of,
    leaves,
    recolored,
)
from printpnp.graphics.profiles import ColorSpace
from printpnp.pdf.painter import Painter
from printpnp.pdf.shadings import blended_stops
from printpnp.pdf.shared_objects import Content
from printpnp.pictures.svg.picture import Svg

_LARGE_UNIT = 10  # mm: for a unit that prints larger, three decimals are too few


class SvgPainter(Painter):
    """Draws an SVG's shapes, which are many, seldom recur, and come in units of any size."""

    def paint_svg(self, svg: Svg, tint: Color | None) -> Content:
        """The operators for all of an SVG, in its own units."""
        items = _visible(_tinted(svg, tint) if svg.is_vector else self._stand_in(svg))
        self.shared.space.prepare(_colors(items, self.shared.space))
        return self._paint(items).content()

    def _stand_in(self, svg: Svg) -> tuple[Item, ...]:
        """The shapes in place of an SVG's pixels. Line art takes black ink alone, as they would."""
        from printpnp.pictures.line_art import shapes_are_line_art

        items = svg.drawing().stand_in or ()
        if self.shared.space.cmyk and shapes_are_line_art(svg, items):
            return recolored(items, lambda color: _in_black_ink(color, self.shared.space))
        return items

    def _path(self, outline: Outline) -> str:
        steps = " ".join([step for step, _ in outline])
        values = tuple(paths.coordinates(outline))
        whole = tuple(map(math.floor, values))
        if whole == values:  # these are much quicker to write
            return _template(steps, "%d") % whole

        digits = 3
        if self.scale > _LARGE_UNIT:
            digits = min(9, 3 + math.ceil(math.log10(self.scale)))
        return (_template(steps, f"%.{digits}f") % values).replace(".000 ", " ")


def _in_black_ink(color: Color, space: ColorSpace) -> Color:
    red, green, blue = color.channels
    lightness = round(255 * (0.299 * red + 0.587 * green + 0.114 * blue)) / 255
    return Color(space.inks(grey(lightness), fine=True), color.alpha)


def _template(steps: str, number: str) -> str:
    """Steps, each after the format of its points."""
    point = f"{number} {number} "
    return steps.replace("m", f"{point}m").replace("l", f"{point}l").replace("c", f"{point * 3}c")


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
