"""A fitted text in its box: each line is aligned and drawn."""

from __future__ import annotations

from typing import NamedTuple

from printpnp.geometry.polygons import union
from printpnp.geometry.units import Box, Matrix
from printpnp.graphics.display_list import Item
from printpnp.layout.text import arcs
from printpnp.layout.text.effects import effects
from printpnp.layout.text.finishing import LinePainter, Mark, narrowed
from printpnp.layout.text.fitted import SHARE_BEFORE, Fitted
from printpnp.layout.text.lines import Line, atoms_of, draw_line, start_of
from printpnp.layout.text.style import TextStyle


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
    top, extra_leading = _top_and_extra_leading(fitted, box, style)

    items: list[Item] = []
    ink_boxes = []
    for index, line in enumerate(fitted.lines):
        if not line.words:
            continue
        baseline = top + extra_leading * index + (fitted.middles[index] + middle) * size
        x, width, stretch = _aligned(line, box, size, style)
        items += draw_line(line, x, baseline, size, stretch, middle)
        ascent, descent = _ink_extent(line, middle)
        ink_boxes.append(Box(x, baseline - ascent * size, width, (ascent + descent) * size))

    under: list[Item] = []
    if props.outline or props.shadow:
        under = effects(items, props.outline, props.shadow)
        items = [*under, *items]
    return Drawing(items, ink_boxes, under, [], [])


def draw_rich(fitted: Fitted, box: Box, style: TextStyle) -> Drawing:
    """Any text."""
    props = style.props
    painter = LinePainter(fitted.size, style.middle, fitted.squeeze)
    if fitted.radius:
        marks, lines = _on_arc(fitted, box, style, painter)
    else:
        marks, lines = _straight(fitted, box, style, painter)

    under: list[Item] = []
    if props.outline or props.shadow:
        letters = [item for role, item in marks if role in ("letter", "script", "rule")]
        under = effects(letters, props.outline, props.shadow)
    badges = [item for role, item in marks if role == "badge"]
    others = [item for role, item in marks if role != "badge"]
    return Drawing([*badges, *under, *others], lines, under, marks, painter.links)


def _straight(
    fitted: Fitted, box: Box, style: TextStyle, painter: LinePainter
) -> tuple[list[Mark], list[Box]]:
    """The marks of level lines, and their ink. A narrowed text is drawn in a wider box first."""
    size = fitted.size
    squeeze = fitted.squeeze
    wide = Box(box.x, box.y, box.width / squeeze, box.height)
    top, extra_leading = _top_and_extra_leading(fitted, box, style)

    ink_boxes = []
    for index, line in enumerate(fitted.lines):
        y = top + extra_leading * index + fitted.middles[index] * size
        room = wide.extended(-line.left * size, 0, -line.right * size, 0)
        divider = style.props.divider
        if line.words:
            baseline = y + style.middle * size
            x, width, stretch = _aligned(line, room, size, style)
            painter.add_line(atoms_of(line, stretch), start_of(line, x, size), baseline)
            ascent, descent = _rich_ink_extent(line, style.middle)
            ink_boxes.append(Box(x, baseline - ascent * size, width, (ascent + descent) * size))
        elif divider and line.paragraph.is_divider:
            color = divider.color or style.props.color
            painter.add_rule(room.x, room.right, y, color, divider.width)

    if squeeze == 1:
        return painter.marks, ink_boxes
    narrow = Matrix(squeeze, 0, 0, 1, box.x * (1 - squeeze), 0)
    marks = [narrowed(mark, narrow) for mark in painter.marks]
    painter.links = [(link, narrow.bounds(area)) for link, area in painter.links]
    return marks, [narrow.bounds(ink) for ink in ink_boxes]


def _on_arc(
    fitted: Fitted, box: Box, style: TextStyle, painter: LinePainter
) -> tuple[list[Mark], list[Box]]:
    """The marks of one bent line, and the ink of its letters."""
    props = style.props
    size = fitted.size
    [line] = fitted.lines
    length = line.width * size
    painter.add_line(atoms_of(line, 0.0), start_of(line, -length / 2, size), style.middle * size)

    x, y = box.centre
    apex = x, y - fitted.radius
    if not isinstance(props.arc, str):
        reach = fitted.reach
        spare_across = (box.width - reach.width) * SHARE_BEFORE.get(props.align or "", 0.5)
        spare_down = max(0.0, box.height - reach.height) * SHARE_BEFORE.get(props.valign or "", 0.0)
        apex = box.x + spare_across - reach.x, box.y + spare_down - reach.y
    marks, letters = arcs.bent(painter.marks, arcs.Bend(fitted.radius, apex, fitted.squeeze))
    if letters:
        painter.links = [(link, union(letters)) for link, _ in painter.links]
    return marks, letters


def _top_and_extra_leading(fitted: Fitted, box: Box, style: TextStyle) -> tuple[float, float]:
    """Where the text starts, and the room that `valign: justify` adds between its lines."""
    if fitted.top is not None:
        return box.y + fitted.top, 0.0
    valign = style.props.valign
    spare = max(0.0, box.height - fitted.height)
    top = box.y + spare * SHARE_BEFORE.get(valign or "top", 0.0)
    if valign == "justify":
        return top, spare / max(1, len(fitted.lines) - 1)
    return top, 0.0


def _aligned(line: Line, box: Box, size: float, style: TextStyle) -> tuple[float, float, float]:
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


def _ink_extent(line: Line, middle: float) -> tuple[float, float]:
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


def _rich_ink_extent(line: Line, middle: float) -> tuple[float, float]:
    """As `_ink_extent`, with the room that large spans and padded badges take."""
    ascent, descent = _ink_extent(line, middle)
    for word in line.words:
        if word.above:
            ascent = max(ascent, word.above + middle)
            descent = max(descent, word.below - middle)
    return ascent, descent
