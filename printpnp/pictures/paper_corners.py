"""The paper that shows at the round corners of a card on a laid-out sheet.

Mirrored into the bleed, it would make a white star at each corner.
"""

from __future__ import annotations

import json
import math
from dataclasses import dataclass, fields, replace
from typing import cast

from PIL import Image

from printpnp.files.cache import cached, remembered
from printpnp.files.finding import fingerprint
from printpnp.findings import Problem
from printpnp.geometry.units import Box, Point
from printpnp.graphics.display_list import Art
from printpnp.pictures.decoded import Decoded
from printpnp.pictures.pdf.page_parts import PAST_THE_ARC, PagePart, corners_of, inside_corner
from printpnp.pictures.raster_parts import RasterPart
from printpnp.pictures.sheets.view import View, sheet_of

_LARGEST_RADIUS = 0.16  # of the shorter side
_BARE_SHARE = 1 - math.sqrt(0.5)  # of its radius, which a quarter circle leaves on the diagonal

# In millimetres
_STEP = 0.05
_SMALLEST_RADIUS = 0.4
_ALIKE = 1.2  # between the radii of one card's corners, as they are measured
_FROM_THE_EDGE = 0.2


@dataclass(frozen=True, repr=False, init=False)
class SquaredPart(RasterPart):
    """A card from a picture of a sheet, with corners of this radius filled. `unit` is a pixel."""

    radius: float
    unit: float

    @property
    def fingerprint(self) -> str:
        return fingerprint(f"{super().fingerprint} squared {self.radius}".encode())

    def decoded(self, at_least: tuple[int, int]) -> Decoded:
        card = super().decoded(at_least)
        picture = card.whole()
        box = Box(0, 0, picture.width - 1, picture.height - 1)
        side = math.ceil(self.radius / self.unit)
        arc = (self.radius - PAST_THE_ARC) / self.unit
        mask = Image.new("L", (side, side))
        mask.putdata([255 * (math.hypot(side - x, side - y) > arc) for x, y in _cells(side)])

        for (x, y), (across, down) in corners_of(box):
            inside = inside_corner(self.radius) / self.unit
            color = picture.getpixel((round(x + across * inside), round(y + down * inside)))
            turned = mask if across > 0 else mask.transpose(Image.Transpose.FLIP_LEFT_RIGHT)
            turned = turned if down > 0 else turned.transpose(Image.Transpose.FLIP_TOP_BOTTOM)
            left = 0 if across > 0 else picture.width - side
            top = 0 if down > 0 else picture.height - side
            picture.paste(cast("tuple[int, ...]", color), (left, top), turned)
        return Decoded(picture, card.profile)


def _cells(side: int) -> list[tuple[int, int]]:
    return [(x, y) for y in range(side) for x in range(side)]


def without_paper_corners(part: Art, page: Art) -> Art:
    """A card that is cut from a page, with its corners filled if they are round and bare."""
    if not isinstance(part, PagePart | RasterPart):
        return part
    sheet = sheet_of(page)
    if isinstance(part, PagePart):
        source = part.source
    else:
        left, top, right, bottom = (side * sheet.unit for side in part.source)
        source = Box(left, top, right - left, bottom - top)
    key = "paper corners", sheet.key, source

    def make() -> bytes:
        return json.dumps(_radius(sheet.view(), source)).encode()

    try:
        radius = json.loads(remembered(key, lambda: cached(key, make)))
    except Problem:  # printing it is what reports the fault
        return part
    if not radius:
        return part
    if isinstance(part, PagePart):
        return replace(part, corner_radius=radius)

    squared = object.__new__(SquaredPart)
    values = {field.name: getattr(part, field.name) for field in fields(RasterPart)}
    for name, value in {**values, "radius": radius, "unit": sheet.unit}.items():
        object.__setattr__(squared, name, value)
    return squared


def _radius(view: View, card: Box) -> float:
    """The radius of a card's corners. It is 0 unless all four are bare, between inked edges."""
    most = _LARGEST_RADIUS * min(card.width, card.height)
    radii = []
    for (x, y), (across, down) in corners_of(card):
        bare = _STEP
        while bare < most and not _is_ink(view, (x + across * bare, y + down * bare)):
            bare += _STEP
        radius = bare / _BARE_SHARE
        if not _SMALLEST_RADIUS < radius < most:
            return 0
        past = radius + 1
        along_edges = ((past, _FROM_THE_EDGE), (_FROM_THE_EDGE, past))
        if not all(_is_ink(view, (x + across * dx, y + down * dy)) for dx, dy in along_edges):
            return 0
        radii.append(radius)
    return round(max(radii) + 0.5, 2) if max(radii) - min(radii) <= _ALIKE else 0


def _is_ink(view: View, point: Point) -> bool:
    return view.inked(Box(*point, 0, 0).moved(-0.5 / view.scale, -0.5 / view.scale)) > 0
