"""Telling a black drawing on white from a photograph.

Four inks would blur the drawing, and the photograph needs their depth.
"""

from __future__ import annotations

import math

from PIL import Image, ImageChops, ImageFilter

from printpnp.files.cache import remembered
from printpnp.pictures.raster import Bitmap
from printpnp.pictures.svg.picture import Svg

_SIDE = 1200  # pixels at which a picture is judged
_INK = 48  # of 255: between this and _PAPER, a pixel is a tone
_PAPER = 216
_MOST_MARKED = 0.6  # the share of a drawing that is not paper
_MOST_TONED = 0.02  # the share of its marks that lie inside areas of tone
_TINGE = 12  # of 255: how far a scanned grey's channels may differ
_PATCH = 4  # pixels a side


def is_line_art(
    art: Bitmap | Svg, part: Image.Image, alpha: Image.Image | None, size: tuple[int, int]
) -> bool:
    """Whether a picture is a black drawing on white.

    The whole picture decides, so that every crop and bleed agree. `part` only spares that work
    for coloured ones. It has an `alpha` if any of it is clear, and the whole would have `size`.
    """
    if part.mode == "CMYK" or not _is_mostly_grey(part):
        return False
    if _has_plain_colour(_on_paper(part, alpha), size):
        return False
    return remembered(("is line art", art.fingerprint), lambda: _is_drawing(art))


def _is_mostly_grey(picture: Image.Image) -> bool:
    return _tinged_share(picture.resize((32, 32), Image.Resampling.NEAREST)) < 0.5


def _has_plain_colour(part: Image.Image, size: tuple[int, int]) -> bool:
    """Whether it has a patch of colour that is too large and too strong to miss in the whole."""
    patch = math.ceil(_PATCH * max(1, max(size) / _SIDE))
    across, down = part.width // patch, part.height // patch
    if not (across and down):
        return False
    patches = part.reduce(patch, (0, 0, across * patch, down * patch))
    return _tinged_share(patches, 3 * _TINGE) > 0


def _tinged_share(picture: Image.Image, least: int = _TINGE) -> float:
    """The share of a picture's pixels that are not grey."""
    red, green, blue = picture.convert("RGB").split()
    red_to_green = ImageChops.difference(red, green)
    green_to_blue = ImageChops.difference(green, blue)
    tinge = ImageChops.lighter(red_to_green, green_to_blue)
    return sum(tinge.histogram()[least:]) / (picture.width * picture.height)


def _is_drawing(art: Bitmap | Svg) -> bool:
    """Whether it has no colour, is mostly paper, and has tones only along its lines' edges."""
    picture = _whole_on_paper(art)
    if _tinged_share(picture):
        return False

    greys = picture.convert("L")
    marked = sum(greys.histogram()[:_PAPER])
    if not 0 < marked <= _MOST_MARKED * picture.width * picture.height:
        return False

    tones = greys.point(lambda grey: 255 if _INK < grey < _PAPER else 0)
    # After a blur, only a tone with tones all around it is still at 255.
    toned = tones.filter(ImageFilter.BoxBlur(2)).histogram()[255]
    return toned <= _MOST_TONED * marked


def _whole_on_paper(art: Bitmap | Svg) -> Image.Image:
    """The whole picture on white, at the size at which it is judged."""
    scale = _SIDE / max(art.width, art.height)
    if isinstance(art, Bitmap):
        scale = min(1.0, scale)
    width = max(1, round(art.width * scale))
    height = max(1, round(art.height * scale))

    colour, alpha, _ = art.pixels((width, height), (0, 0, width, height))
    return _on_paper(colour, alpha)


def _on_paper(colour: Image.Image, alpha: Image.Image | None) -> Image.Image:
    paper = Image.new("RGB", colour.size, "white")
    paper.paste(colour, mask=alpha)
    return paper
