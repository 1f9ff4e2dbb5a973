"""A fitted text in its box: each line is aligned and drawn."""

from __future__ import annotations

from typing import TYPE_CHECKING

from printpnp.geometry.units import Box
from printpnp.graphics.display_list import Item
from printpnp.layout.text.fitted import SHARE_BEFORE, Fitted
from printpnp.layout.text.lines import Line, draw_line
from printpnp.layout.text.style import TextStyle
from printpnp.tuples import NamedTuple

if TYPE_CHECKING:
    from printpnp.layout.text.finishing import Mark


class Drawing(NamedTuple):
    """A text's items, and the box around the ink of each line, or of each letter on an arc.

    `marks` tells what each item is, unless they are all letters and icons. `effects` are the
    outline and the shadow, which are among the `items` too.
    """

    items: list[Item]
    lines: list[Box]
    effects: list[Item]
    marks: list[Mark]
    links: list[tuple[str, Box]]


def draw_plain(fitted: Fitted, box: Box, style: TextStyle) -> Drawing:
    """A text that has only letters and icons, all at one size."""
    props = style.props
    size = fitted.size
    middle = style.middle
    top, extra_leading = top_and_extra_leading(fitted, box, style)

    items: list[Item] = []
    ink_boxes = []
    for index, line in enumerate(fitted.lines):
        if not line.words:
            continue
        baseline = top + extra_leading * index + (fitted.middles[index] + middle) * size
        x, width, stretch = aligned(line, box, size, style)
        items += draw_line(line, x, baseline, size, stretch, middle)
        ascent, descent = ink_extent(line, middle)
        ink_boxes.append(Box(x, baseline - ascent * size, width, (ascent + descent) * size))

    under: list[Item] = []
    if props.outline or props.shadow:
        from printpnp.layout.text.effects import effects

        under = effects(items, props.outline, props.shadow)
        items = [*under, *items]
    return Drawing(items, ink_boxes, under, [], [])


def top_and_extra_leading(fitted: Fitted, box: Box, style: TextStyle) -> tuple[float, float]:
    """Where the text starts, and the room that `valign: justify` adds between its lines."""
    if fitted.top is not None:
        return box.y + fitted.top, 0.0
    valign = style.props.valign
    spare = max(0.0, box.height - fitted.height)
    top = box.y + spare * SHARE_BEFORE.get(valign or "top", 0.0)
    if valign == "justify":
        return top, spare / max(1, len(fitted.lines) - 1)
    return top, 0.0


def aligned(line: Line, box: Box, size: float, style: TextStyle) -> tuple[float, float, float]:
    """A line's left edge and its width, and the ems by which each of its gaps stretches."""
    align = style.props.align or "start"
    width = line.width * size
    spare = box.width - width
    if style.props.tabs and line.has_tabs:  # its words lie where the stops say
        return box.x + spare * line.paragraph.rtl, width, 0.0
    if align == "justify" and not line.last and spare > 0:
        gaps = line.gaps
        if gaps:
            return box.x, box.width, spare / size / gaps

    share = SHARE_BEFORE.get(align)
    if share is None:  # it depends on the direction of writing
        starts_right = line.paragraph.rtl or style.starts_right
        lies_right = not starts_right if align == "end" else starts_right
        share = 1.0 if lies_right else 0.0
    return box.x + spare * share, width, 0.0


def ink_extent(line: Line, middle: float) -> tuple[float, float]:
    """How far a line's ink goes above and below the baseline, in ems."""
    ascent = descent = 0.0
    for word in line.words:
        # This runs for every word, and a comparison is faster than `max`.
        if word.ascent > ascent:
            ascent = word.ascent
        if word.descent > descent:
            descent = word.descent
        if word.icon_height:
            ascent = max(ascent, word.icon_height / 2 + middle)
            descent = max(descent, word.icon_height / 2 - middle)
    return ascent, descent
