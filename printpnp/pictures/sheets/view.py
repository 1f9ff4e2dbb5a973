"""A page as it looks: its pixels, and which of them are ink."""

from __future__ import annotations

import math
from collections.abc import Iterable
from functools import cached_property, reduce
from typing import TYPE_CHECKING, cast

from PIL import Image, ImageChops

from printpnp.files.cache import remembered
from printpnp.geometry.units import DPI, INCH, PAPERS, Box
from printpnp.graphics.display_list import Art
from printpnp.pictures.raster import Bitmap, Raster
from printpnp.pictures.raster_files import DAMAGED
from printpnp.tuples import NamedTuple

if TYPE_CHECKING:
    from printpnp.pictures.pdf.art import PdfPage

WHITE = 255, 255, 255

_SCALE = 6.0  # pixels a millimetre
_MOST_PIXELS = 5_000_000
_INK = 12  # levels by which a colour differs from the paper's
_SCANNED_INK = 22  # a scan's paper is not even


class Sheet(NamedTuple):
    """A PDF's page or a picture. `unit` is the millimetres in one of its own units."""

    art: Art
    unit: float = 1.0

    @property
    def box(self) -> Box:
        """The whole page, in millimetres."""
        return Box(0, 0, self.art.width * self.unit, self.art.height * self.unit)

    @property
    def key(self) -> tuple[str, float]:
        """Names its content, for the cache."""
        return self.art.fingerprint, self.unit

    def view(self) -> View:
        return remembered(("sheet view", self.key), lambda: View(self), weigh=lambda _: 20_000_000)


def sheet_of(art: Art) -> Sheet:
    """A page, or a picture at the size that it would print."""
    if not isinstance(art, Raster):
        return Sheet(art)
    return Sheet(art, remembered(("picture's unit", art.fingerprint), lambda: _pixel_size(art)))


def _pixel_size(art: Raster) -> float:
    """The millimetres of a pixel: as the file says, or as a sheet of paper, or at 300 DPI."""
    try:
        with Image.open(art.file.path) as picture:
            dpi = float(picture.info.get("dpi", (0,))[0])
    except DAMAGED:
        dpi = 0
    if 100 <= dpi <= 2400:  # programs write 72 or 96 when they do not know
        return INCH / round(dpi)
    shorter, longer = sorted((art.width, art.height))
    for width, height in (PAPERS["a4"], PAPERS["letter"]):
        if abs(shorter / longer / (width / height) - 1) < 0.004:
            return height / longer
    return INCH / DPI


class View:
    """The pixels of a sheet. Boxes are in millimetres, and a mask is 255 where it holds."""

    def __init__(self, sheet: Sheet) -> None:
        self.box = sheet.box
        self.scale = min(_SCALE, math.sqrt(_MOST_PIXELS / (self.box.width * self.box.height)))
        self.is_scan = isinstance(sheet.art, Bitmap)
        if isinstance(sheet.art, Bitmap):
            self.picture = _on_white(sheet.art, self.pixel_box(self.box))
        else:
            from printpnp.pictures.sheets.pdf_page import rendered

            self.picture = rendered(cast("PdfPage", sheet.art), self.scale)
        self.least_step = _SCANNED_INK if self.is_scan else _INK

    @cached_property
    def paper(self) -> tuple[int, ...]:
        """The colour round the page's rim, which is white unless the page is flooded."""
        small = self.picture.resize((40, 40), Image.Resampling.NEAREST)
        rim = []
        for along in range(40):
            for place in ((along, 0), (along, 39), (0, along), (39, along)):
                rim.append(cast("tuple[int, ...]", small.getpixel(place)))
        middle = tuple(sorted(channel)[len(rim) // 2] for channel in zip(*rim, strict=True))
        alike = sum(math.dist(colour, middle) <= self.least_step for colour in rim)
        return middle if alike >= 0.9 * len(rim) else WHITE

    @property
    def is_flooded(self) -> bool:
        return min(self.paper) < 255 - (2 * _SCANNED_INK if self.is_scan else _INK)

    @cached_property
    def ink(self) -> Image.Image:
        """The mask of all that is not paper."""
        paper = Image.new("RGB", self.picture.size, self.paper)
        return unlike(self.picture, paper, self.least_step)

    @cached_property
    def _coarse_ink(self) -> Image.Image:
        return self.ink.reduce(2)

    @cached_property
    def all_ink(self) -> float:
        return self.ink_in([self.box])

    @cached_property
    def ink_box(self) -> Box | None:
        """The box around all the ink."""
        found = self.ink.getbbox()
        if not found:
            return None
        left, top, right, bottom = (side / self.scale for side in found)
        return Box(left, top, right - left, bottom - top)

    @cached_property
    def block(self) -> Box | None:
        """The box around all the ink, if that is a block of cards: inked along its four sides."""
        box = self.ink_box
        if not box or min(box[2:]) < 10:
            return None
        rim = self.ink_in([box]) - self.ink_in([box.grown(-1)])
        return box if rim > 0.15 * 2 * (box.width + box.height) else None

    def pixel_box(self, box: Box, scale: float | None = None) -> tuple[int, int, int, int]:
        """The pixels that a box covers, of which there is at least one."""
        scale = scale or self.scale
        left = round(box.x * scale)
        top = round(box.y * scale)
        right = max(left + 1, round(box.right * scale))
        bottom = max(top + 1, round(box.bottom * scale))
        return left, top, right, bottom

    def inked(self, box: Box) -> float:
        """How much of a box is ink, from 0 to 1."""
        return share_of(self.ink.crop(self.pixel_box(box)))

    def ink_in(self, boxes: Iterable[Box]) -> float:
        """The square millimetres of ink in some boxes, which may overlap."""
        scale = self.scale / 2
        mask = Image.new("L", self._coarse_ink.size)
        for box in boxes:
            mask.paste(255, self.pixel_box(box, scale))
        counts = self._coarse_ink.histogram(mask)
        return sum(level * count for level, count in enumerate(counts)) / 255 / scale**2

    def is_blank(self, cell: Box) -> bool:
        """Whether a place holds nothing but an outline, or marks at its rim."""
        inside = cell.grown(-min(3.5, min(cell[2:]) / 8))
        ink = self.inked(inside) * inside.width * inside.height
        return ink < (4.0 if self.is_scan else 0.2)


def unlike(one: Image.Image, other: Image.Image, step: int) -> Image.Image:
    """The mask of where two pictures differ by more than `step` in some channel."""
    difference = reduce(ImageChops.lighter, ImageChops.difference(one, other).split())
    return difference.point([0] * (step + 1) + [255] * (255 - step))


def share_of(mask: Image.Image) -> float:
    return mask.histogram()[255] / (mask.width * mask.height)


def column_shares(mask: Image.Image) -> list[float]:
    """How much of each column of a mask is set."""
    means = mask.resize((mask.width, 1), Image.Resampling.BOX)
    return [level / 255 for level in means.tobytes()]


def _on_white(art: Bitmap, whole: tuple[int, int, int, int]) -> Image.Image:
    colour, alpha, _ = art.pixels(whole[2:], whole)
    picture = Image.new("RGB", colour.size, WHITE)
    picture.paste(colour.convert("RGB"), mask=alpha)
    return picture
