"""The look of an SVG. As in `looks`, a change to what is hashed here reprints users' cards.

A drawing has far more points than a card's own shapes, so they are hashed as bytes, not as text.
"""

from __future__ import annotations

import struct

from printpnp.files.finding import fingerprint
from printpnp.geometry.flat_outlines import flat
from printpnp.geometry.paths import Outline
from printpnp.geometry.rounding import counted_steps, rounded
from printpnp.geometry.units import Box, Matrix
from printpnp.graphics.color import BLACK
from printpnp.graphics.display_list import Group, Item, Shape, recolored
from printpnp.layout.paint_looks import paint_look
from printpnp.pictures.svg.picture import Svg

_DRAWING = Box(0, 0, 100, 100)  # mm: an SVG is described at this size, whatever its own units


def drawing_digest(svg: Svg, tinted: bool) -> str:
    """A digest of an SVG's shapes, or of its document if it has to be rendered."""
    drawing = svg.drawing()
    if drawing.items is None:
        from printpnp.pictures.svg.digests import document_digest

        return document_digest(drawing)
    items = drawing.items
    if tinted:  # the colours that a tint replaces do not print
        items = recolored(items, lambda color: drawing.recolor(color, BLACK))
    return fingerprint(_look(items, Matrix.onto(svg.box, _DRAWING)).encode())


def _look(items: tuple[Item, ...], matrix: Matrix) -> str:
    """One line for each thing that is painted. A group shows only if it fades or clips."""
    lines = []
    for item in items:
        if isinstance(item, Shape):
            lines.append(paint_look(item, _outline_digest(item.outline, matrix), matrix))
        elif isinstance(item, Group) and item.opacity and item.matrix.scale:
            inner = item.matrix.then(matrix)
            look = _look(item.items, inner)
            if look and (item.opacity < 1 or item.clip):
                clip = _outline_digest(item.clip, inner) if item.clip else ""
                look = f"begin {rounded([item.opacity])} {clip}\n{look}end\n"
            lines.append(look)
    return "".join(lines)


def _outline_digest(outline: Outline, matrix: Matrix) -> str:
    """A digest of an outline's steps, and of its points in micrometres."""
    outline = flat(outline)
    xs, ys = counted_steps(outline.values, matrix)
    letters = _drop_closing_lines(outline.point_letters, xs, ys)
    try:
        points = struct.pack(f"<{2 * len(xs)}i", *xs, *ys)
    except struct.error:  # a point lies kilometres away
        points = repr((xs, ys)).encode()
    return fingerprint(b"%b %b" % (letters.encode(), points))


def _drop_closing_lines(letters: str, xs: list[int], ys: list[int]) -> str:
    """Take out the last lines of contours that closing would draw. Returns the letters left."""
    if "lh" not in letters:
        return letters
    contours = letters.split("m")
    end = len(xs)
    for index in range(len(contours) - 1, 0, -1):  # backwards, so that no place shifts
        contour = contours[index]
        is_closed = contour[-1:] == "h"
        last = end - 1
        start = end = last - len(contour) + is_closed
        while xs[last] == xs[start] and ys[last] == ys[start] and contour.endswith("lh"):
            del xs[last], ys[last]
            last -= 1
            contour = contours[index] = contour[:-2] + "h"
    return "m".join(contours)
