"""What a drawing's shapes are painted with. Its many shapes have few paints between them."""

from __future__ import annotations

from printpnp.graphics.color import Color
from printpnp.graphics.display_list import Gradient, Group, Item, Shape


def paints_in(items: tuple[Item, ...]) -> set[Color | Gradient]:
    """The fills, and the colours of the lines."""
    paints: set[Color | Gradient] = set()
    for item in items:
        if isinstance(item, Shape):
            if item.fill:
                paints.add(item.fill)
            if item.stroke:
                paints.add(item.stroke.color)
        elif isinstance(item, Group):
            paints |= paints_in(item.items)
    return paints


def colors_in(items: tuple[Item, ...]) -> set[Color]:
    """The colours of the fills, of their gradients' stops and of the lines."""
    colors = set()
    for paint in paints_in(items):
        if isinstance(paint, Gradient):
            colors.update([color for _, color in paint.stops])
        else:
            colors.add(paint)
    return colors


def grey_line_widths(items: tuple[Item, ...]) -> set[float]:
    """The widths of the grey lines, in the items' own units."""
    widths = set()
    for item in items:
        if isinstance(item, Shape):
            if item.stroke and item.stroke.color.is_screen_grey:
                widths.add(item.stroke.width)
        elif isinstance(item, Group):
            widths.update([width * item.matrix.scale for width in grey_line_widths(item.items)])
    return widths
