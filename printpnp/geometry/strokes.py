"""The area that a line covers, as an outline to fill. Skia does the work."""

from __future__ import annotations

import pathops

from printpnp.geometry.flat_outlines import flat
from printpnp.geometry.paths import Outline
from printpnp.geometry.regions import from_skia

_SIDE = 8000  # Skia's tolerances suit pixels, so the outline is given to it at this size
_CAPS = {
    "butt": pathops.LineCap.BUTT_CAP,
    "round": pathops.LineCap.ROUND_CAP,
    "square": pathops.LineCap.SQUARE_CAP,
}
_JOINS = {
    "miter": pathops.LineJoin.MITER_JOIN,
    "round": pathops.LineJoin.ROUND_JOIN,
    "bevel": pathops.LineJoin.BEVEL_JOIN,
}


def stroked(outline: Outline, width: float, cap: str, join: str, miter_limit: float) -> Outline:
    """What a solid line along an outline covers. It crosses itself: fill it by the nonzero rule."""
    values = flat(outline).values
    scale = _SIDE / (max(map(abs, values)) + width)
    path = pathops.Path()
    draw = {"m": path.moveTo, "l": path.lineTo, "c": path.cubicTo, "h": path.close}
    for operator, points in outline:
        draw[operator](*(value * scale for point in points for value in point))
    path.stroke(width * scale, _CAPS[cap], _JOINS[join], miter_limit)
    return from_skia(path, scale)
