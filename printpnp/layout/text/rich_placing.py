"""Drawing a text that has more than letters and icons, or is narrowed or bent."""

from __future__ import annotations

from printpnp.geometry.polygons import union
from printpnp.geometry.units import Box, Matrix
from printpnp.graphics.display_list import Item
from printpnp.layout.text import arcs
from printpnp.layout.text.effects import effects
from printpnp.layout.text.finishing import LinePainter, Mark, narrowed
from printpnp.layout.text.fitted import SHARE_BEFORE, Fitted
from printpnp.layout.text.lines import Line, atoms_of, start_of
from printpnp.layout.text.placing import Drawing, aligned, ink_extent, top_and_extra_leading
from printpnp.layout.text.style import TextStyle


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
    top, extra_leading = top_and_extra_leading(fitted, box, style)

    ink_boxes = []
    for index, line in enumerate(fitted.lines):
        y = top + extra_leading * index + fitted.middles[index] * size
        room = wide.extended(-line.left * size, 0, -line.right * size, 0)
        divider = style.props.divider
        if line.words:
            baseline = y + style.middle * size
            x, width, stretch = aligned(line, room, size, style)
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


def _rich_ink_extent(line: Line, middle: float) -> tuple[float, float]:
    """As `ink_extent`, with the room that large spans and padded badges take."""
    ascent, descent = ink_extent(line, middle)
    for word in line.words:
        if word.above:
            ascent = max(ascent, word.above + middle)
            descent = max(descent, word.below - middle)
    return ascent, descent
