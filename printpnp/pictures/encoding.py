"""Which pixels of a picture a PDF is to store. `converting` makes them."""

from __future__ import annotations

import math
from typing import TYPE_CHECKING

from printpnp import limits
from printpnp.findings import Problem
from printpnp.geometry.units import INCH, Box, Matrix
from printpnp.graphics.color import Color
from printpnp.graphics.display_list import Picture
from printpnp.pictures.raster import Bitmap
from printpnp.pictures.raster_header import too_many_pixels
from printpnp.pictures.svg.picture import Svg
from printpnp.places import Where
from printpnp.tuples import NamedTuple

if TYPE_CHECKING:
    from printpnp.pictures.pixels import PixelBox

_TILE = 3600  # pixels a side: an A4 page at 300 DPI is one tile, and a board is several


class ImageCrop(NamedTuple):
    """`part` of `art` scaled to `size` pixels.

    Where `part` passes the picture's edge, the edge is mirrored.
    """

    art: Bitmap | Svg
    size: tuple[int, int]
    part: PixelBox
    tint: Color | None

    @property
    def pixels(self) -> tuple[int, int]:
        """Its width and height."""
        left, top, right, bottom = self.part
        return right - left, bottom - top

    def place(self, frame: Box) -> Box:
        """Where it lies when the whole picture fills `frame`."""
        left, top, _, _ = self.part
        onto_frame = Matrix.onto(Box(0, 0, *self.size), frame)
        return onto_frame.bounds(Box(left, top, *self.pixels))


def with_bleed(picture: Picture, reach: float) -> Box:
    """The picture's window, run on by `reach` at each side that bleeds."""
    if not any(picture.bleeds):
        return picture.window
    margins = [reach if bleeds else 0.0 for bleeds in picture.bleeds]
    return picture.window.extended(*margins)


def crops_of(
    art: Bitmap | Svg, frame: Box, needed: Box, tint: Color | None, dpi: float
) -> list[ImageCrop]:
    """The crops that cover `needed`: one of a bitmap, and as many tiles as an SVG takes.

    The pixel grid belongs to `frame`, so the trimmed piece is the same at every bleed.
    """
    width = _pixels_along(frame.width, dpi)
    height = _pixels_along(frame.height, dpi)
    if isinstance(art, Bitmap):
        width = min(width, int(art.width))
        height = min(height, int(art.height))

    area = Matrix.onto(frame, Box(0, 0, width, height)).bounds(needed)
    if area.width * area.height > limits.PIXELS * 1.2:
        raise _too_large(art)

    part = _whole_pixels(area)
    parts = [part] if isinstance(art, Bitmap) else _tiles(part)
    return [ImageCrop(art, (width, height), part, tint) for part in parts]


def _pixels_along(length: float, dpi: float) -> int:
    return max(1, math.ceil(length / INCH * dpi - 0.05))


def _whole_pixels(area: Box) -> PixelBox:
    """The pixels that an area covers, of which there is at least one."""
    left = math.floor(area.x + 0.01)
    top = math.floor(area.y + 0.01)
    right = max(left + 1, math.ceil(area.right - 0.01))
    bottom = max(top + 1, math.ceil(area.bottom - 0.01))
    return left, top, right, bottom


def _tiles(part: PixelBox) -> list[PixelBox]:
    """Tiles that cover `part`. Neighbours overlap by a pixel."""
    left, top, right, bottom = part
    tiles = []
    for y in range(top, bottom, _TILE):
        for x in range(left, right, _TILE):
            tiles.append((x, y, min(right, x + _TILE + 1), min(bottom, y + _TILE + 1)))
    return tiles


def _too_large(art: Bitmap | Svg) -> Problem:
    problem = too_many_pixels(f"{art.name}, as placed,")
    problem.where = Where(art.name)
    if isinstance(art, Svg):
        problem.hint = (
            "an SVG with effects such as a blur is drawn as pixels: "
            "take them out, make it smaller, or export it as a PNG of fewer pixels"
        )
    return problem
