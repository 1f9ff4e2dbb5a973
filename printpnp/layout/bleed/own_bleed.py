"""Noticing a picture that has bleed of its own, which nobody has declared."""

from __future__ import annotations

import math

from printpnp.geometry.units import INCH, Box, show
from printpnp.graphics.display_list import Art
from printpnp.layout.face import Fault

SAME_PROPORTIONS = 0.01  # the share by which two shapes may differ and still pass for one

_EXACT_PROPORTIONS = 0.0015  # about a pixel of a card at 300 DPI
_USUAL_BLEEDS = (INCH / 8, 3.0)
_USUAL_DPIS = (300, 600, 1200)
_LEAST_BLEED = 1.5
_MOST_BLEED = 5.1
_EVEN = 0.1  # mm by which the bleed at the sides may differ from that above and below
# Those of cameras, screens and paper. A bridge card with its bleed is 2:3 by chance.
_COMMON_PROPORTIONS = (2 / 3, 3 / 4, 4 / 5, 3 / 5, 9 / 16, math.sqrt(0.5))


def difference(art: Art, box: Box) -> float:
    """The share by which a picture's proportions differ from those of a box."""
    return abs(art.width / art.height / (box.width / box.height) - 1)


def undeclared_bleed(art: Art, piece: Box) -> list[Fault]:
    """The warning for a picture that fills the piece, if its proportions show that it has bleed."""
    if difference(art, piece) <= SAME_PROPORTIONS:
        return []
    bleed = _bleed_by_size(art, piece) or _bleed_by_proportions(art, piece)
    if not bleed:
        return []
    typed = "0.125in" if abs(bleed - INCH / 8) < 0.01 else f"{show(bleed)}mm"
    message = (
        f"shows {art.name}, which has the proportions of the piece with {typed} of bleed, "
        "so that its bleed would print inside the cut"
    )
    hint = f"write bleed: {typed} beside its image:, or bleed: 0 if it has none"
    return [Fault("warning", "picture-bleed", message, hint)]


def _bleed_by_size(art: Art, piece: Box) -> float | None:
    """The bleed, if at a usual resolution the picture is evenly larger than the piece."""
    units = [1.0] if art.is_pdf_page else [INCH / dpi for dpi in _USUAL_DPIS]
    for unit in units:
        across = (art.width * unit - piece.width) / 2
        down = (art.height * unit - piece.height) / 2
        if abs(across - down) <= _EVEN and _LEAST_BLEED <= across <= _MOST_BLEED:
            return (across + down) / 2
    return None


def _bleed_by_proportions(art: Art, piece: Box) -> float | None:
    """The usual bleed that gives the piece the picture's proportions, if one does."""
    upright = min(art.width, art.height) / max(art.width, art.height)
    if any(abs(upright / common - 1) <= _EXACT_PROPORTIONS for common in _COMMON_PROPORTIONS):
        return None
    bleed = min(_USUAL_BLEEDS, key=lambda usual: difference(art, piece.grown(usual)))
    return bleed if difference(art, piece.grown(bleed)) <= _EXACT_PROPORTIONS else None
