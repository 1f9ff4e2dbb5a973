"""A part of a PDF's page. It stays vector: the page is stored once, and each part clips it."""

from __future__ import annotations

import math
from dataclasses import dataclass, fields
from typing import cast

from printpnp.files.finding import fingerprint
from printpnp.geometry.units import Box, Point
from printpnp.graphics.display_list import Art
from printpnp.pictures.pdf.art import PdfPage

PAST_THE_ARC = 0.1  # mm of a round corner's own edge that are filled with it
_SAMPLED = 0.4  # mm inside the arc, where the filling's colour is taken


@dataclass(frozen=True, repr=False, kw_only=True)
class PagePart(PdfPage):
    """What lies in `source` on the page `whole`. `parsed` gives the whole page.

    What lies outside corners of `corner_radius` is filled with the colour just inside them.
    """

    whole: PdfPage
    source: Box
    corner_radius: float = 0.0

    @staticmethod
    def of(page: Art, source: Box, cut: Box) -> PagePart:
        """A part of a page, to be trimmed at `cut`."""
        values = {field.name: getattr(page, field.name) for field in fields(PdfPage)}
        values["width"] = source.width
        values["height"] = source.height
        values["trim"] = cut.moved(-source.x, -source.y)
        return PagePart(**values, whole=cast("PdfPage", page), source=source)

    @property
    def fingerprint(self) -> str:
        return fingerprint(f"{self.whole.fingerprint} {self.source} {self.corner_radius}".encode())


def corners_of(box: Box) -> list[tuple[Point, Point]]:
    """Each corner of a box, with the signs that lead into the box from it."""
    columns = (box.x, 1), (box.right, -1)
    rows = (box.y, 1), (box.bottom, -1)
    return [((x, y), (across, down)) for x, across in columns for y, down in rows]


def inside_corner(radius: float) -> float:
    """How far across and down from a round corner its filling's colour is taken."""
    return radius - (radius - _SAMPLED) * math.sqrt(0.5)
