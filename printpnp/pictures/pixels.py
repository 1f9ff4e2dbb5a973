"""Decoded pixels: parting their colour from their alpha, and mirroring them outwards."""

from __future__ import annotations

import math
from typing import cast

from PIL import Image, ImageOps

from printpnp.tuples import NamedTuple

PixelBox = tuple[int, int, int, int]  # left, top, right and bottom


class Pixels(NamedTuple):
    """A decoded picture. `colour` is L, RGB or CMYK, and an opaque one has no `alpha`."""

    colour: Image.Image
    alpha: Image.Image | None
    profile: bytes | None


def split(picture: Image.Image, profile: bytes | None = None) -> Pixels:
    """A picture's colour and its alpha, apart."""
    if not picture.mode.endswith("A"):
        return Pixels(picture, None, profile)

    colour = picture.convert(picture.mode.removesuffix("A"))
    alpha = picture.getchannel("A")
    least_alpha, _ = cast("tuple[int, int]", alpha.getextrema())
    if least_alpha == 255:
        return Pixels(colour, None, profile)

    if least_alpha == 0:
        # Viewers smooth colour and alpha apart. Clear pixels take nearby colours, so no rim shows.
        blurred = picture.reduce(4).resize(picture.size, Image.Resampling.BILINEAR)
        blurred = blurred.convert(colour.mode)
        colour.paste(blurred, mask=clear_parts(alpha))
    return Pixels(colour, alpha, profile)


def clear_parts(alpha: Image.Image) -> Image.Image:
    """A mask of the pixels that are wholly clear."""
    return alpha.point(lambda value: 0 if value else 255)


def mirror_out(picture: Image.Image, margins: PixelBox) -> Image.Image:
    """Grow a picture on its left, top, right and bottom with reflections of itself."""
    if not any(margins):
        return picture
    left, top, right, bottom = margins
    width, height = picture.size
    grown = Image.new(picture.mode, (left + width + right, top + height + bottom))

    # The picture itself is in row 0 and column 0.
    rows = range(-math.ceil(top / height), 1 + math.ceil(bottom / height))
    columns = range(-math.ceil(left / width), 1 + math.ceil(right / width))
    for row in rows:
        for column in columns:
            x, y = left + column * width, top + row * height
            _paste_reflected(grown, picture, (x, y), bool(column % 2), bool(row % 2))
    return grown


def _paste_reflected(
    target: Image.Image, picture: Image.Image, at: tuple[int, int], across: bool, down: bool
) -> None:
    """Paste a picture, mirrored across or down. Only the part that shows is copied for that."""
    if not (across or down):
        target.paste(picture, at)
        return
    x, y = at
    left, right = max(0, -x), min(picture.width, target.width - x)
    top, bottom = max(0, -y), min(picture.height, target.height - y)
    place = x + left, y + top
    if across:
        left, right = picture.width - right, picture.width - left
    if down:
        top, bottom = picture.height - bottom, picture.height - top

    tile = picture.crop((left, top, right, bottom))
    if across:
        tile = ImageOps.mirror(tile)
    if down:
        tile = ImageOps.flip(tile)
    target.paste(tile, place)
