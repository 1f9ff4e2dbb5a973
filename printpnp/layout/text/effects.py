"""Text's outlines and shadows.

They are shapes or pictures under the text, so that searching the PDF finds each word once.
"""

from __future__ import annotations

from collections.abc import Iterable

from printpnp.fonts.shaping import Shaped
from printpnp.geometry import paths
from printpnp.geometry.units import Box, Matrix
from printpnp.graphics.color import Color
from printpnp.graphics.display_list import Group, Item, Picture, Run, Shape, Stroke
from printpnp.layout.purposes import Lettering, SoftShadow, TextEffect
from printpnp.schema.template_kinds import Shadow


def run_outline(run: Run) -> paths.Outline:
    """The outlines of a run's glyphs, each in its place."""
    steps: list[paths.Step] = []
    font = run.font.open()
    scale = run.size / font.units
    x = run.x
    for piece in run.pieces:
        if not isinstance(piece, Shaped):
            x += piece * run.size
            continue
        for glyph in piece.glyphs:
            left = x + glyph.dx * run.size
            baseline = run.y - glyph.dy * run.size
            place = Matrix(scale, 0, 0, -scale, left, baseline)
            steps += paths.transformed(font.outline(glyph.id), place)
            x += glyph.advance * run.size
    return tuple(steps)


def _letters(items: Iterable[Item]) -> paths.Outline:
    """The outlines of all the glyphs among some items, which groups may have turned."""
    steps: list[paths.Step] = []
    for item in items:
        if isinstance(item, Run):
            steps += run_outline(item)
        elif isinstance(item, Group):
            steps += paths.transformed(_letters(item.items), item.matrix)
        elif isinstance(item, Shape) and isinstance(item.outline, Lettering):
            steps += item.outline
    return tuple(steps)


def _icons(items: Iterable[Item]) -> paths.Outline:
    """The silhouettes of all the icons and emoji among some items."""
    from printpnp.pictures.silhouettes import silhouette  # it loads Pillow

    steps: list[paths.Step] = []
    for item in items:
        if isinstance(item, Picture):
            place = Matrix.onto(Box(0, 0, 1, 1), item.frame)
            steps += paths.transformed(silhouette(item.art, item.tint), place)
        elif isinstance(item, Group):
            steps += paths.transformed(_icons(item.items), item.matrix)
    return tuple(steps)


def effects(
    items: list[Item], outline: tuple[Color, float] | None, shadow: Shadow | None
) -> list[Item]:
    """What goes under a text's items, from the bottom up. `outline` is a colour and a width."""
    letters = _letters(items)
    # A hard shadow is of the letters alone, as games that were made with one expect.
    casting = letters + _icons(items) if shadow and shadow.blur else letters
    if not casting:
        return []

    edge = None
    if outline:
        color, width = outline
        if width:
            edge = Stroke(color, 2 * width, join="round")  # the letters cover its inner half

    under: list[Item] = []
    if shadow:
        under.append(_shadow(casting, edge, shadow))
    if edge and letters:
        under.append(Shape(TextEffect(letters), None, edge))
    return under


def _shadow(letters: paths.Outline, edge: Stroke | None, shadow: Shadow) -> Item:
    """The shadow of letters, and of any line around them."""
    color, offset, blur = shadow
    moved = paths.transformed(letters, Matrix.move(*offset))
    if blur:
        return SoftShadow.of(moved, color, blur, edge.width / 2 if edge else 0.0)
    shadow_edge = edge._replace(color=color) if edge else None
    return Shape(TextEffect(moved), color, shadow_edge, fine=True)
