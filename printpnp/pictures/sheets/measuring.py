"""What lies at a grid's places: which are empty, and how much bleed each card has."""

from __future__ import annotations

import json
import math
from collections.abc import Sequence
from typing import TYPE_CHECKING, cast

from PIL import Image, ImageChops

from printpnp.files.cache import cached
from printpnp.geometry.units import Box
from printpnp.graphics.display_list import Art
from printpnp.pictures.sheets.grid import SAME, Grid
from printpnp.pictures.sheets.view import Sheet, View, share_of, unlike
from printpnp.tuples import NamedTuple

if TYPE_CHECKING:
    from printpnp.pictures.pdf.art import PdfPage

# How far a card's print is taken past its left, top, right and bottom cut. Where it has no bleed
# this is below zero, which keeps a neighbour or a cutting line out of what is mirrored.
Reach = tuple[float, ...]

_MOST_BLEED = 6.0  # mm
_LEAST_BLEED = 0.9  # mm; less is a cutting line
_CLEARANCE = 0.2  # mm from a cut, a mark or the end of a bleed
_SCANNED_CLEARANCE = 0.4
_INSIDE = 1.0  # mm of the card that a strip shows
_MARK_STEP = 40  # levels by which a mark differs from what is beside it
_TO_BOTTOM = (Image.Transpose.ROTATE_90, Image.Transpose.ROTATE_180, Image.Transpose.ROTATE_270)


class Measures(NamedTuple):
    """What a page shows at some places. The lists have an entry for each."""

    blank: list[bool]
    reaches: list[Reach]
    is_clean: bool  # no print runs across the cuts
    crosses_text: bool  # more than a few cuts run through fine print
    is_covered: bool  # by colour, from cut to cut
    are_alike: bool  # the places that are not blank look the same
    share: float  # of the page's ink, in the places
    has_more: bool  # something else on the page may be a piece


def measure(sheet: Sheet, cells: Sequence[Box]) -> Measures:
    """Look at a page's places. It depends on nothing but the page and the places."""

    def make() -> bytes:
        return json.dumps(_measure(sheet.view(), cells)).encode()

    blank, reaches, *rest = json.loads(cached(("sheet measures", sheet.key, tuple(cells)), make))
    return Measures(blank, [tuple(reach) for reach in reaches], *rest)


def reach_in_slug(page: Art, trim: Box) -> Reach | None:
    """How far a page's print reaches past its trim box, if paper or marks would be its bleed."""
    sheet = Sheet(page)

    def make() -> bytes:
        from printpnp.pictures.sheets.pdf_page import states_its_bleed

        is_stated = states_its_bleed(cast("PdfPage", page))
        return json.dumps(None if is_stated else _reach_in_slug(sheet.view(), trim)).encode()

    reach = json.loads(cached(("reach in slug", sheet.key, trim), make))
    return tuple(reach) if reach else None


def _measure(view: View, cells: Sequence[Box]) -> Measures:
    blank = [view.is_blank(cell) for cell in cells]
    filled = [cell for cell, is_blank in zip(cells, blank, strict=True) if not is_blank]
    reaches = [_reach(_sides(view, cell, _room(cell, filled, view.box))) for cell in cells]
    inside = view.ink_in(cell.grown(_MOST_BLEED) for cell in cells)
    return Measures(
        blank,
        reaches,
        is_clean=all(side.is_clean() for side in _all_sides(view, cells)),
        crosses_text=cuts_cross_text(view, cells),
        is_covered=view.is_flooded or all(view.inked(cell) > 0.9 for cell in cells),
        are_alike=_are_alike(view, filled),
        share=inside / view.all_ink if view.all_ink else 1.0,
        has_more=view.all_ink - inside > 800 or _has_neighbour(view, cells),
    )


def shown_share(view: View, cells: Sequence[Box]) -> float:
    """The share of the cuts that run along an edge. Empty places do not count."""
    sides = _all_sides(view, cells)
    return sum(side.is_an_edge() for side in sides) / len(sides) if sides else 0.0


def cuts_cross_text(view: View, cells: Sequence[Box]) -> bool:
    """Whether more than a few of the cuts run through fine print."""
    sides = _all_sides(view, cells)
    return sum(side.is_busy() for side in sides) > 0.1 * len(sides)


def _all_sides(view: View, cells: Sequence[Box]) -> list[_Side]:
    filled = [cell for cell in cells if not view.is_blank(cell)]
    return [side for cell in filled for side in _sides(view, cell, _room(cell, filled, view.box))]


def _reach_in_slug(view: View, trim: Box) -> Reach | None:
    if view.is_flooded:
        return None
    room = _room(trim, [], view.box)
    sides = _sides(view, trim, room)
    for side, length in zip(sides, room, strict=True):
        usual = min(length, 3.0) - 2 * _CLEARANCE
        ends_early = side.inked(-0.3) > 0.15 and side.bleed() < usual
        if length > _LEAST_BLEED and (ends_early or side.first_mark() < usual):
            return _reach(sides)
    return None


def _room(cell: Box, others: Sequence[Box], page: Box) -> list[float]:
    """On each side, the way to the page's edge or half the way to the next card."""
    room = [cell.x, cell.y, page.right - cell.right, page.bottom - cell.bottom]
    for other in others:
        apart = (
            cell.x - other.right,
            cell.y - other.bottom,
            other.x - cell.right,
            other.y - cell.bottom,
        )
        side = max(range(4), key=apart.__getitem__)
        is_beside = sorted(apart)[-2] < -SAME
        if is_beside and apart[side] > -SAME:
            room[side] = min(room[side], apart[side] / 2)
    return [max(0.0, min(length, _MOST_BLEED)) for length in room]


class _Side:
    """A strip along one cut, turned so that the card is above. Depths count outwards, in mm."""

    def __init__(self, view: View, strip: Box, index: int, room: float) -> None:
        self._view = view
        self._room = room
        self._picture = view.picture.crop(view.pixel_box(strip))
        self._ink = view.ink.crop(view.pixel_box(strip))
        if index < 3:
            self._picture = self._picture.transpose(_TO_BOTTOM[index])
            self._ink = self._ink.transpose(_TO_BOTTOM[index])
        self._overhang = round(_INSIDE * view.scale)
        self._clearance = _SCANNED_CLEARANCE if view.is_scan else _CLEARANCE

    def _y(self, depth: float) -> int:
        return min(self._picture.height - 1, math.floor((_INSIDE + depth) * self._view.scale))

    def _row(self, picture: Image.Image, depth: float) -> Image.Image:
        """The pixels at one depth, without the card's corners."""
        end = picture.width // 10 + self._overhang
        y = self._y(depth)
        return picture.crop((end, y, max(end + 1, picture.width - end), y + 1))

    def _depths(self) -> list[float]:
        step = 1 / self._view.scale
        return [(row + 0.5) * step for row in range(1, int(self._room / step))]

    def inked(self, depth: float) -> float:
        return share_of(self._row(self._ink, depth))

    def _changed(self, depth: float, other: float) -> float:
        rows = self._row(self._picture, depth), self._row(self._picture, other)
        return share_of(unlike(*rows, self._view.least_step))

    def bleed(self) -> float:
        """How far the print runs on past the cut."""
        at_edge = self.inked(-0.6)
        least = min(0.5, 0.8 * at_edge) if at_edge > 0.15 else 0.9
        return next((depth for depth in self._depths() if self.inked(depth) < least), self._room)

    def first_mark(self) -> float:
        """The depth at which a crop mark begins, in line with the cut at either end."""
        ends = self._overhang, self._picture.width - self._overhang
        run = 0
        for depth in self._depths():
            run = run + 1 if any(self._is_line(x, self._y(depth)) for x in ends) else 0
            if run == 3:
                return depth - 3 / self._view.scale
        return self._room

    def _is_line(self, x: int, y: int) -> bool:
        beside = max(1, self._overhang - 2)
        if x - beside < 0 or x + beside >= self._picture.width:
            return False
        row = [self._colour(at, y) for at in range(x - beside, x + beside + 1)]
        for colour in row[1:-1]:
            levels = zip(row[0], colour, row[-1], strict=True)
            if any(max(min(a, c) - b, b - max(a, c)) > _MARK_STEP for a, b, c in levels):
                return True
        return False

    def _colour(self, x: int, y: int) -> tuple[int, ...]:
        return cast("tuple[int, ...]", self._picture.getpixel((x, y)))

    def inset(self) -> float:
        """How far inside the cut the card is free of its neighbour and of any cutting line."""
        has_line = self._changed(-0.25, -0.45) > 0.35 and self._changed(-0.45, -0.8) < 0.35
        return self._clearance + (0.2 if has_line else 0.0)

    def own_bleed(self) -> float:
        """The bleed that can be used, if there is any."""
        bleed = min(self.bleed(), self.first_mark())
        return bleed - self._clearance if bleed >= _LEAST_BLEED else 0.0

    def is_an_edge(self) -> bool:
        """Whether the colour changes at the cut, along most of it."""
        return max(self._changed(-0.6, depth) for depth in (-0.2, 0.0, 0.2, 0.6)) > 0.7

    def is_busy(self) -> bool:
        """Whether the colour changes sharply and often along the cut."""
        row = self._row(self._picture, 0.0)
        return share_of(unlike(row, ImageChops.offset(row, 2, 0), 60)) > 0.05

    def is_clean(self) -> bool:
        """Whether the cut runs along an edge, or through one colour."""
        if self._room < _INSIDE / 2 and self.inked(0.6) == 0 == self.inked(-0.1):
            return True
        if max(self._changed(-0.6, depth) for depth in (-0.2, 0.0, 0.2, 0.6)) > 0.45:
            return True
        row = self._row(self._picture, 0.0)
        plain = Image.new("RGB", row.size, row.getpixel((0, 0)))
        return share_of(unlike(row, plain, self._view.least_step)) < 0.01


def _sides(view: View, cell: Box, room: Sequence[float]) -> list[_Side]:
    depth = _INSIDE + _MOST_BLEED
    along = cell.grown(_INSIDE)
    strips = (
        Box(cell.x - _MOST_BLEED, along.y, depth, along.height),
        Box(along.x, cell.y - _MOST_BLEED, along.width, depth),
        Box(cell.right - _INSIDE, along.y, depth, along.height),
        Box(along.x, cell.bottom - _INSIDE, along.width, depth),
    )
    return [_Side(view, strip, index, room[index]) for index, strip in enumerate(strips)]


def _reach(sides: list[_Side]) -> Reach:
    return tuple(round(side.own_bleed() or -side.inset(), 2) for side in sides)


def _are_alike(view: View, cells: Sequence[Box]) -> bool:
    small = []
    for cell in cells:
        card = view.picture.crop(view.pixel_box(cell.grown(-2)))
        small.append(card.resize((56, 56), Image.Resampling.BOX))
    # Strict, as a flash card's back may differ from the next by one small letter.
    return not any(unlike(small[0], other, 40).getbbox() for other in small[1:])


def _has_neighbour(view: View, cells: Sequence[Box]) -> bool:
    """Whether there is print at a place where the grid could go on."""
    across, down = Grid(tuple(cells), "").gap
    for cell in cells:
        for x, y in ((-1, 0), (1, 0), (0, -1), (0, 1)):
            place = cell.moved(x * (cell.width + across), y * (cell.height + down))
            inside = place.grown(-min(_MOST_BLEED + 6, min(cell[2:]) / 4))
            is_free = view.box.holds(place, 1) and not any(map(inside.overlap, cells))
            if is_free and view.inked(inside) > 0.003:
                return True
    return False
