"""Making a crop's pixels: resampled, in the PDF's colours, mirrored for bleed, and compressed."""

from __future__ import annotations

import io
import math
from contextlib import AbstractContextManager

from PIL import Image
from zlib_ng import zlib_ng

from printpnp.graphics.profiles import ColorSpace, color_space
from printpnp.pictures.encoding import ImageCrop
from printpnp.pictures.line_art import is_line_art
from printpnp.pictures.memory import bands, room_for
from printpnp.pictures.pixels import PixelBox, mirror_out
from printpnp.pictures.raster import Bitmap
from printpnp.pictures.raster_tint import tinted
from printpnp.pictures.svg.picture import Svg
from printpnp.tuples import NamedTuple

_FEW_COLOURS = 4096  # flat artwork, which JPEG would smudge and Flate packs well
_JPEG_SIDE = 65_000  # pixels, about the most that the format holds
_FLATE_LEVEL = 3


class EncodedImage(NamedTuple):
    """A PDF's image. `data` is a JPEG or deflated samples; `alpha` is deflated, or empty."""

    data: bytes
    jpeg: bool
    alpha: bytes


def converted(crop: ImageCrop, space: ColorSpace, lossless: bool, quality: int) -> EncodedImage:
    """The crop as a PDF stores it. `quality` is a JPEG's."""
    with _room_for(crop):
        return _encode(crop, space, lossless, quality)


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
    elif space.cmyk and is_line_art(art, colour, alpha, crop.size):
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
    buffer.name = "crop.jpg"  # with `format=`, Pillow would load four other formats too
    picture.save(buffer, quality=quality, subsampling=0)
    return buffer.getvalue()


def _deflated(picture: Image.Image) -> bytes:
    packer = zlib_ng.compressobj(_FLATE_LEVEL)
    packed = []
    for top, bottom in bands(picture.width, 0, picture.height):
        packed.append(packer.compress(picture.crop((0, top, picture.width, bottom)).tobytes()))
    return b"".join([*packed, packer.flush()])
