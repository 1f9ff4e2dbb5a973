"""An SVG's shapes as a PDF's operators."""

from __future__ import annotations

import math
from collections.abc import Iterator

from printpnp.geometry import paths
from printpnp.geometry.flat_outlines import flat
from printpnp.geometry.paths import Outline
from printpnp.geometry.units import INCH, Box, Point
from printpnp.graphics.color import Color, grey
from printpnp.graphics.display_list import (
    Gradient,
    Group,
    Item,
    Shape,
    Stroke,
    recolored,
)
from printpnp.graphics.profiles import ColorSpace
from printpnp.pdf.painter import Painter
from printpnp.pdf.shadings import blended_stops
from printpnp.pdf.shared_objects import Content
from printpnp.pictures.svg.paints import paints_in
from printpnp.pictures.svg.picture import Svg

_LARGE_UNIT = 10  # mm: for a unit that prints larger, three decimals are too few
_HAIRLINE = 0.04  # mm: a thinner line is faint as pixels, but a whole dot wide as a vector
_PIXEL = INCH / 300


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
            items = recolored(items, lambda color: _in_black_ink(color, self.shared.space))
        return _with_faint_hairlines(items, self.scale)

    def _path(self, outline: Outline) -> str:
        outline = flat(outline)
        if outline.is_whole:  # these are much quicker to write
            return _template(outline.verbs, "%d") % outline.values

        digits = 3
        if self.scale > _LARGE_UNIT:
            digits = min(9, 3 + math.ceil(math.log10(self.scale)))
        return (_template(outline.verbs, f"%.{digits}f") % outline.values).replace(".000 ", " ")


def _in_black_ink(color: Color, space: ColorSpace) -> Color:
    red, green, blue = color.channels
    lightness = round(255 * (0.299 * red + 0.587 * green + 0.114 * blue)) / 255
    return Color(space.inks(grey(lightness), fine=True), color.alpha)


def _with_faint_hairlines(items: tuple[Item, ...], scale: float) -> tuple[Item, ...]:
    """The items with each hairline a pixel wide, and so much fainter, as a renderer draws it.

    `scale` is how large one of their units prints.
    """
    mended = []
    for item in items:
        if isinstance(item, Group):
            inner = _with_faint_hairlines(item.items, scale * item.matrix.scale)
            item = item._replace(items=inner)
        elif isinstance(item, Shape) and item.stroke and 0 < item.stroke.width * scale < _HAIRLINE:
            faint = item.stroke.color.faded(item.stroke.width * scale / _PIXEL)
            item = item._replace(stroke=item.stroke._replace(color=faint, width=_PIXEL / scale))
        mended.append(item)
    return tuple(mended)


def _template(verbs: str, number: str) -> str:
    """Steps, each after the format of its points."""
    point = f"{number} {number} "
    steps = verbs.replace("h", "h ").replace("z", "h ").replace("m", f"{point}m ")
    return steps.replace("c", f"{point * 3}c ").replace("l", f"{point}l ")[:-1]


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
            kept.append(Group(_visible(item.items), item.matrix, item.clip, item.opacity))
        elif isinstance(item, Shape):
            is_hairline = item.fill and _is_only_lines(item.outline)  # as a viewer would fill it
            kept.append(Shape(item.outline, None, item.stroke) if is_hairline else item)
            if item.stroke and item.stroke.cap != "butt":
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
    outline = flat(outline)
    if outline.verbs.startswith("mll"):  # as most do
        start = outline.values[:6]
        if len({start[:2], start[2:4], start[4:]}) > 2:
            return False
    letters = outline.point_letters.replace("h", "")
    values = iter(outline.values)
    corners: set[Point] = set()
    for letter, x, y in zip(letters, values, values, strict=True):
        if letter == "m":
            corners.clear()
        corners.add((x, y))
        if len(corners) > 2:
            return False
    return True


def _colors(items: tuple[Item, ...], space: ColorSpace) -> Iterator[Color]:
    """Every colour that painting the items will convert."""
    for paint in paints_in(items):
        if isinstance(paint, Gradient):
            for _, color in blended_stops(paint, space):
                yield color
        else:
            yield paint
