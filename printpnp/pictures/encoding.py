"""A picture as a PDF stores it: resampled to its printed size, in the PDF's colours, compressed."""

from __future__ import annotations

import io
import math
import struct
import zlib
from contextlib import AbstractContextManager
from typing import NamedTuple

from PIL import Image

from printpnp import limits
from printpnp.files.cache import cached
from printpnp.findings import Problem
from printpnp.geometry.units import INCH, Box, Matrix
from printpnp.graphics.color import Color
from printpnp.graphics.display_list import Picture
from printpnp.graphics.profiles import ColorSpace, color_space
from printpnp.graphics.quality import JPEG_QUALITY
from printpnp.pictures.line_art import is_line_art
from printpnp.pictures.memory import bands, room_for
from printpnp.pictures.pixels import PixelBox, mirror_out
from printpnp.pictures.raster import Bitmap, too_many_pixels
from printpnp.pictures.raster_tint import tinted
from printpnp.pictures.svg.picture import Svg
from printpnp.places import Where

_FEW_COLOURS = 4096  # flat artwork, which JPEG would smudge and Flate packs well
_JPEG_SIDE = 65_000  # pixels, about the most that the format holds
_FLATE_LEVEL = 3
_CACHE_HEADER = struct.Struct(">?I")  # whether the data is a JPEG, and its length
_TILE = 3600  # pixels a side: an A4 page at 300 DPI is one tile, and a board is several


class EncodedImage(NamedTuple):
    """A PDF's image. `data` is a JPEG or deflated samples; `alpha` is deflated, or empty."""

    data: bytes
    jpeg: bool
    alpha: bytes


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


def encode(
    crop: ImageCrop, space: ColorSpace, lossless: bool, quality: int = JPEG_QUALITY
) -> EncodedImage:
    """The crop as a PDF stores it, from the cache if it is there. `quality` is a JPEG's."""

    def make() -> bytes:
        with _room_for(crop):
            image = _encode(crop, space, lossless, quality)
        return _CACHE_HEADER.pack(image.jpeg, len(image.data)) + image.data + image.alpha

    packed = cached(("encoded image", crop, space, lossless, quality), make)
    jpeg, length = _CACHE_HEADER.unpack_from(packed)
    data_end = _CACHE_HEADER.size + length
    return EncodedImage(packed[_CACHE_HEADER.size : data_end], jpeg, packed[data_end:])


def _room_for(crop: ImageCrop) -> AbstractContextManager[None]:
    if isinstance(crop.art, Bitmap):
        return crop.art.room()
    return room_for(math.prod(crop.pixels), crop.art.name, "make it smaller, or export it as PNG")


def _encode(crop: ImageCrop, space: ColorSpace, lossless: bool, quality: int) -> EncodedImage:
    art = crop.art
    if isinstance(art, Bitmap) and not crop.tint:
        art.verify_profile()
    source = _source_of(crop)
    colour, alpha, profile = art.pixels(crop.size, source)

    jpeg = False
    if crop.tint:
        colour, alpha = tinted(colour, alpha, crop.tint, space)
    elif space.cmyk and is_line_art(art, colour):
        on_screen = color_space(cmyk=False).picture(colour, profile)
        colour = space.in_black_ink(on_screen)
    else:
        jpeg = not lossless and _suits_jpeg(art, colour)
        colour = space.picture(colour, profile)

    colour = _filled_out(colour, source, crop)
    jpeg = jpeg and max(colour.size) < _JPEG_SIDE
    data = _as_jpeg(colour, quality) if jpeg else _deflated(colour)
    if alpha is None:
        return EncodedImage(data, jpeg, b"")
    return EncodedImage(data, jpeg, _deflated(_filled_out(alpha, source, crop)))


def _source_of(crop: ImageCrop) -> PixelBox:
    """The picture's own pixels that a crop needs, counting those to be mirrored."""
    width, height = crop.size
    left, top, right, bottom = crop.part
    left, right = _source_span(left, right, width)
    top, bottom = _source_span(top, bottom, height)
    return left, top, right, bottom


def _source_span(start: int, end: int, size: int) -> tuple[int, int]:
    """The pixels along one side that are needed to fill start…end."""
    mirrored_end = 2 * size - end
    mirrored_start = -start
    first = max(0, min(start, mirrored_end, size - 1))
    last = min(size, max(end, mirrored_start, 1))
    return first, last


def _filled_out(picture: Image.Image, source: PixelBox, crop: ImageCrop) -> Image.Image:
    """The crop's pixels, made by mirroring and trimming `picture`, which shows `source`."""
    left, top, right, bottom = crop.part
    source_left, source_top, source_right, source_bottom = source
    margins = (
        max(0, source_left - left),
        max(0, source_top - top),
        max(0, right - source_right),
        max(0, bottom - source_bottom),
    )
    grown = mirror_out(picture, margins)
    if grown.size == crop.pixels:
        return grown

    x = max(0, left - source_left)
    y = max(0, top - source_top)
    width, height = crop.pixels
    return grown.crop((x, y, x + width, y + height))


def _suits_jpeg(art: Bitmap | Svg, colour: Image.Image) -> bool:
    """Whether a picture is a JPEG already, or has too many colours to be flat artwork."""
    if isinstance(art, Bitmap) and art.photographic:
        return True
    return colour.getcolors(_FEW_COLOURS) is None


def _as_jpeg(picture: Image.Image, quality: int) -> bytes:
    buffer = io.BytesIO()
    picture.save(buffer, "JPEG", quality=quality, subsampling=0)
    return buffer.getvalue()


def _deflated(picture: Image.Image) -> bytes:
    packer = zlib.compressobj(_FLATE_LEVEL)
    packed = []
    for top, bottom in bands(picture.width, 0, picture.height):
        packed.append(packer.compress(picture.crop((0, top, picture.width, bottom)).tobytes()))
    return b"".join([*packed, packer.flush()])
