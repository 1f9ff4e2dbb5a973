"""The shape of what an icon paints, which is close enough for a blurred shadow."""

from __future__ import annotations

from itertools import groupby

from printpnp.files.cache import memoized
from printpnp.geometry import paths
from printpnp.geometry.units import Box
from printpnp.graphics.color import Color
from printpnp.graphics.display_list import Art
from printpnp.pictures.raster import Bitmap
from printpnp.pictures.svg.picture import Svg
from printpnp.pictures.swatches import swatch_of

_ROWS = 48  # and as many columns
_SOLID = 0.5  # the opacity from which a place casts a shadow


@memoized(256)
def silhouette(art: Art, tint: Color | None) -> paths.Outline:
    """Thin strips that cover an icon's paint, in a square of side 1. A PDF's page has none."""
    if not isinstance(art, Bitmap | Svg):
        return ()
    swatch = swatch_of(art, tint)
    step = 1 / _ROWS
    middles = [(index + 0.5) * step for index in range(_ROWS)]

    strips: list[paths.Step] = []
    for row, down in enumerate(middles):
        painted = [swatch.at(across, down).alpha >= _SOLID for across in middles]
        left = 0.0
        for is_painted, cells in groupby(painted):
            width = len(list(cells)) * step
            if is_painted:
                strips += paths.rectangle(Box(left, row * step, width, step))
            left += width
    return tuple(strips)
