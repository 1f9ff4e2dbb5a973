"""Telling a black drawing on white from a photograph.

Four inks would blur the drawing, and the photograph needs their depth.
"""

from __future__ import annotations

import math

from PIL import Image, ImageChops, ImageFilter

from printpnp.files.cache import remembered
from printpnp.graphics.color import Color
from printpnp.graphics.display_list import Gradient, Group, Item, Shape
from printpnp.pictures.raster import Bitmap
from printpnp.pictures.svg.paints import colors_in
from printpnp.pictures.svg.picture import Svg

_SIDE = 1200  # pixels at which a picture is judged
_GLANCE = 150  # pixels at which a plain case is judged
_SPOT = _SIDE // _GLANCE
_INK = 48  # of 255: between this and _PAPER, a pixel is a tone
_PAPER = 216
_MOST_MARKED = 0.6  # the share of a drawing that is not paper
_MOST_TONED = 0.02  # the share of its marks that lie inside areas of tone
_PLAINLY_DARK = 0.8
_PLAINLY_TONED = 0.2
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


def shapes_are_line_art(svg: Svg, items: tuple[Item, ...]) -> bool:
    """Whether an SVG that draws these shapes is line art. Their colours spare most of the work."""
    colors = colors_in(items)
    if any(255 * (max(color.channels) - min(color.channels)) > 3 * _TINGE for color in colors):
        return False
    if all(map(_is_ink_or_paper, colors)) and _are_flat(items):
        if all(255 * min(color.channels) >= _PAPER for color in colors):
            return False
        greys = _whole_on_paper(svg, _GLANCE).convert("L")
        marked = sum(greys.histogram()[:_PAPER]) / (greys.width * greys.height)
        if marked <= _MOST_MARKED:  # edges only count for more at a glance
            return True
    return remembered(("is line art", svg.fingerprint), lambda: _is_drawing(svg))


def _is_ink_or_paper(color: Color) -> bool:
    lowest, highest = 255 * min(color.channels), 255 * max(color.channels)
    is_stark = highest <= _INK or lowest >= _PAPER
    return is_stark and highest - lowest < _TINGE and color.alpha == 1


def _are_flat(items: tuple[Item, ...]) -> bool:
    """Whether no gradient or opacity makes tones of their colours."""
    for item in items:
        if isinstance(item, Group) and not (item.opacity == 1 and _are_flat(item.items)):
            return False
        if isinstance(item, Shape) and isinstance(item.fill, Gradient):
            return False
    return True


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
    if isinstance(art, Svg) and _is_plainly_no_drawing(art):
        return False
    picture = _whole_on_paper(art)
    greys = picture.convert("L")
    marked = sum(greys.histogram()[:_PAPER])
    if not 0 < marked <= _MOST_MARKED * picture.width * picture.height:
        return False
    if _tinged_share(picture):
        return False
    return _toned(greys, 2).count(255) <= _MOST_TONED * marked


def _toned(greys: Image.Image, reach: int) -> bytes:
    """A byte for each pixel, which is 255 for a tone that has tones all around it."""
    tones = greys.point(lambda grey: 255 if _INK < grey < _PAPER else 0)
    return tones.filter(ImageFilter.BoxBlur(reach)).tobytes()


def _is_plainly_no_drawing(svg: Svg) -> bool:
    """Whether a glance shows colour, a dark ground or broad tones. A full look takes far longer."""
    picture = _whole_on_paper(svg, _GLANCE)
    greys = picture.convert("L")
    counts = greys.histogram()
    dark = sum(counts[:_INK]) / (greys.width * greys.height)
    if _tinged_share(picture, 2 * _TINGE) or dark > _PLAINLY_DARK:
        return True

    toned = _toned(greys, 1)
    if toned.count(255) <= _PLAINLY_TONED * sum(counts[:_PAPER]):
        return False
    # Fine hatching is a tone too at a glance, so the first spot gets a close look.
    row, column = divmod(toned.index(255), greys.width)
    width, height = _size_of(svg, _SIDE)
    x, y = width * column // greys.width, height * row // greys.height
    colour, alpha, _ = svg.pixels((width, height), (x, y, x + _SPOT, y + _SPOT))
    return min(_toned(_on_paper(colour, alpha).convert("L"), 0)) == 255


def _whole_on_paper(art: Bitmap | Svg, side: int = _SIDE) -> Image.Image:
    """The whole picture on white, with so many pixels along its longer side."""
    width, height = _size_of(art, side)
    colour, alpha, _ = art.pixels((width, height), (0, 0, width, height))
    return _on_paper(colour, alpha)


def _size_of(art: Bitmap | Svg, side: int) -> tuple[int, int]:
    scale = side / max(art.width, art.height)
    if isinstance(art, Bitmap):
        scale = min(1.0, scale)
    return max(1, round(art.width * scale)), max(1, round(art.height * scale))


def _on_paper(colour: Image.Image, alpha: Image.Image | None) -> Image.Image:
    if alpha is None and colour.mode == "RGB":
        return colour
    paper = Image.new("RGB", colour.size, "white")
    paper.paste(colour, mask=alpha)
    return paper
