"""The one colour that stands for a picture."""

from __future__ import annotations

from printpnp.files.cache import note_makeshift
from printpnp.findings import Problem
from printpnp.graphics.color import WHITE, Color
from printpnp.graphics.display_list import Art


def mean_color(art: Art) -> Color:
    """A picture's average colour. A PDF's page counts as white."""
    from printpnp.pictures.raster import Bitmap
    from printpnp.pictures.svg.picture import Svg

    if not isinstance(art, Bitmap | Svg):
        return WHITE
    try:
        colour, alpha, _ = art.pixels((1, 1), (0, 0, 1, 1))
    except Problem:  # it is reported when the picture is drawn
        note_makeshift()
        return WHITE

    mode = "CMYK" if colour.mode == "CMYK" else "RGB"
    channels = tuple(round(level / 255, 2) for level in colour.convert(mode).tobytes())
    if alpha is None:
        return Color(channels)
    [opacity] = alpha.tobytes()
    return Color(channels, round(opacity / 255, 2))
