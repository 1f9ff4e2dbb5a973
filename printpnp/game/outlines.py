"""The cut of a deck whose `shape` is an SVG file."""

from __future__ import annotations

from pathlib import Path
from typing import cast

from printpnp import limits
from printpnp.findings import Problem, Report
from printpnp.game.options import DeckOptions
from printpnp.geometry import paths
from printpnp.geometry.paths import Cut
from printpnp.geometry.silhouettes import Silhouette
from printpnp.geometry.units import Box, Matrix, Size, show_size
from printpnp.pictures.loader import PictureLoader
from printpnp.pictures.svg.picture import Svg
from printpnp.pictures.traced_outlines import traced

_SAME_PROPORTIONS = 0.02
_SHORTEST_SIDE = 5.0  # mm, as for any size
_DECIMALS = 3


def outline_cut(
    path: Path,
    part: str | None,
    deck: DeckOptions,
    has_size: bool,
    pictures: PictureLoader,
    report: Report,
) -> Cut:
    """The cut along an SVG's outline. It is as large as drawn, unless the deck `has_size`."""
    if deck.kind in ("standee", "box") or deck.tile:
        hint = "remove shape; standees, boxes and tiled boards are rectangles"
        raise Problem("this kind of deck cannot take an outline", hint)
    svg = cast(Svg, pictures.pages(path)[0])
    outline, has_real_size = traced(svg, part)
    drawn = Box.around(point for line in paths.flattened(outline, 32) for point in line)

    width, height = _size(drawn, deck.size) if has_size else (drawn.width, drawn.height)
    size = show_size(width, height)
    if min(width, height) < _SHORTEST_SIDE or max(width, height) > limits.LENGTH_MM:
        hint = "give the deck a size, such as size: 30mm, for a piece from 5 mm to 10 m a side"
        raise Problem(f"the outline in {svg.name} comes to {size}", hint)

    stretch = (width / drawn.width) / (height / drawn.height)
    if abs(stretch - 1) > _SAME_PROPORTIONS:
        message = f"the outline in {svg.name} has other proportions, and is stretched to {size}"
        hint = "to keep its proportions, give only its longer side, such as size: 30mm"
        report.note("outline-size", message, deck.place("size"), hint)
    elif not (has_size or has_real_size):
        message = f"{svg.name} is measured in pixels; at 96 to the inch, the piece is {size}"
        report.note("outline-size", message, deck.place("shape"), "give the deck a size")

    box = Box(0, 0, round(width, _DECIMALS), round(height, _DECIMALS))
    steps = []
    for operator, points in paths.transformed(outline, Matrix.onto(drawn, box)):
        rounded = tuple((round(x, _DECIMALS), round(y, _DECIMALS)) for x, y in points)
        steps.append((operator, rounded))
    return Cut("outline", box.width, box.height, silhouette=Silhouette(tuple(steps)))


def _size(drawn: Box, asked: Size) -> Size:
    """Two lengths are the piece's sides. One length is its longer side."""
    width, height = asked
    if width != height:
        return asked
    scale = width / max(drawn.width, drawn.height)
    return drawn.width * scale, drawn.height * scale
