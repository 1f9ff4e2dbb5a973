"""A picture in a few pixels, which tell its colour at any place."""

from __future__ import annotations

import math

from PIL import Image

from printpnp.files.cache import memoized, note_makeshift
from printpnp.findings import Problem
from printpnp.graphics.color import Color, grey
from printpnp.graphics.display_list import Art
from printpnp.graphics.profiles import color_space
from printpnp.pictures.raster import Bitmap
from printpnp.pictures.raster_tint import tinted
from printpnp.pictures.svg.picture import Svg
from printpnp.tuples import NamedTuple

_SIDE = 48  # pixels
_UNKNOWN = grey(0.3)  # dark enough that nobody counts on reading against it


class Swatch(NamedTuple):
    """A small square picture, as the bytes of its red, green, blue and alpha."""

    levels: bytes

    def at(self, across: float, down: float) -> Color:
        """The colour at these shares of its width and height."""
        side = math.isqrt(len(self.levels) // 4)
        column, row = (min(side - 1, max(0, int(share * side))) for share in (across, down))
        start = 4 * (row * side + column)
        *channels, alpha = (level / 255 for level in self.levels[start : start + 4])
        return Color(tuple(channels), alpha)


@memoized(256)
def swatch_of(art: Art, tint: Color | None, side: int = _SIDE) -> Swatch:
    """A picture under a tint. A PDF's page, or a damaged picture, is taken for one flat colour."""
    space = color_space(cmyk=False)
    if not isinstance(art, Bitmap | Svg):
        return _flat(tint or _UNKNOWN)
    try:
        colour, alpha, _ = art.pixels((side, side), (0, 0, side, side))
    except Problem:  # it is reported when the picture is drawn
        note_makeshift()
        return _flat(_UNKNOWN)

    opaque = Image.new("L", colour.size, 255)
    if tint:
        if alpha is None and isinstance(art, Svg):  # its shapes take the tint, however light
            alpha = opaque
        colour, coverage = tinted(colour, alpha, tint, space)
        alpha = coverage.point(lambda level: round(level * tint.alpha))
    bands = colour.convert("RGB").split()
    return Swatch(Image.merge("RGBA", (*bands, alpha or opaque)).tobytes())


def _flat(color: Color) -> Swatch:
    channels = *color_space(cmyk=False).screen(color), color.alpha
    return Swatch(bytes(round(255 * channel) for channel in channels) * _SIDE**2)
