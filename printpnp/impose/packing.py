"""Sharing pieces out over sheets: each size on its best grid, small pieces in what is left."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cached_property
from itertools import cycle, islice

from printpnp.geometry.paths import HEX_RATIO, Cut, bleed_reach
from printpnp.geometry.units import Box, Size
from printpnp.impose.grids import cells_in, extent, places_in
from printpnp.impose.sheet import Block, Piece, Plan, Room
from printpnp.tuples import NamedTuple

# All in mm.
_BAND = 4.0  # outside the bleed, for the rectangle, the markers and the labels
_LEAST_BAND = 3.0
_LABEL_STRIP = 3.0  # more at the top, when markers stand too close for words between them
_SMALL = 60.0  # pieces up to this size may go into left-over space
_USEFUL = 25.0  # left-over space that is narrower is given up


class Batch(NamedTuple):
    """Pieces that can lie on one grid.

    `blanks`, one for each deck that wants them, take turns in its spare places.
    """

    cut: Cut
    gutter: float
    pieces: list[Piece]
    blanks: list[Piece]

    @property
    def is_small(self) -> bool:
        """Whether its pieces may go into the space that others leave."""
        is_box = self.cut.shape == "rect" and not self.straight
        return max(self.cut.width, self.cut.height) <= _SMALL and not is_box

    @property
    def straight(self) -> bool:
        """Whether its pieces are cut apart along a ruler."""
        return self.pieces[0].straight

    def block(self, cells: tuple[Box, ...], box: Box, pieces: Sequence[Piece]) -> Block:
        """Some of its pieces in the first of these cells, whose extent is `box`."""
        return Block(
            self.cut,
            self.gutter,
            box=box,
            cells=cells[: len(pieces)],
            radii=tuple([piece.marked_radius for piece in pieces]),
            straight=pieces[0].straight,
        )


class RoomGrid(NamedTuple):
    """A room, and the cells that it has for pieces of one size, from (0, 0)."""

    room: Room
    cells: tuple[Box, ...]


def space_in(room: Room, cut: Cut, bleed: float) -> Box:
    """The part of a room where the trimmed pieces may lie."""
    return _inside_band(room, cut, bleed).extended(0, -_label_strip(cut), 0, 0)


def best_room(
    rooms: Sequence[Room], cut: Cut, gutter: float, bleed: float, straight: bool = True
) -> RoomGrid:
    """The first of the rooms that hold the most. It has no cells if the piece fits nowhere."""
    room = max(rooms, key=lambda room: _count(cut, gutter, space_in(room, cut, bleed), straight))
    return RoomGrid(room, _cells(cut, gutter, space_in(room, cut, bleed), straight))


def most_places(rooms: Sequence[Room], cut: Cut, gutter: float, bleed: float) -> int:
    """How many cells the `best_room` has."""
    return max(_count(cut, gutter, space_in(room, cut, bleed), straight=True) for room in rooms)


def _inside_band(room: Room, cut: Cut, bleed: float) -> Box:
    return room.area.grown(-bleed_reach(cut, bleed) - _LEAST_BAND)


def _label_strip(cut: Cut) -> float:
    has_close_markers = cut.shape == "hex" or max(cut.width, cut.height) < 50
    return _LABEL_STRIP if has_close_markers else 0.0


def _cells(cut: Cut, gutter: float, space: Box, straight: bool) -> tuple[Box, ...]:
    return cells_in(cut, gutter, _size(space), straight)


def _count(cut: Cut, gutter: float, space: Box, straight: bool) -> int:
    return places_in(cut, gutter, _size(space), straight)


def _size(space: Box) -> Size:
    return round(space.width, 6), round(space.height, 6)


class _OpenSheet:
    """A sheet that is being filled."""

    def __init__(
        self, room: Room, bleed: float, space: Box, block: Block, pieces: list[Piece]
    ) -> None:
        self.room = room
        self.blocks = [block]
        self.pieces = pieces
        self._bleed = bleed
        self._space = space
        # Between two blocks' pieces, so that their markers do not meet.
        self._block_gap = 2 * (bleed * HEX_RATIO + _BAND) + 1

    @cached_property
    def free(self) -> list[Box]:
        """The spaces where more trimmed pieces could lie."""
        block = self.blocks[0]
        used = extent(block.cells)
        free = self._rest(self._space, used)
        last = block.cells[-1]
        if block.cut.shape == "rect" and last.y > used.y:
            # The rest of a last row that is not full.
            x = last.right + self._block_gap
            y = last.y - block.gutter + self._block_gap
            free += _not_empty(Box(x, y, used.right - x, used.bottom - y))
        return free

    def _rest(self, space: Box, used: Box) -> list[Box]:
        """What lies right of `used` and below it. The larger part gets the corner."""
        gap = self._block_gap
        right = Box(used.right + gap, space.y, space.right - used.right - gap, space.height)
        below = Box(space.x, used.bottom + gap, space.width, space.bottom - used.bottom - gap)
        if right.width * right.height > below.width * below.height:
            below = below._replace(width=used.right - space.x)
        else:
            right = right._replace(height=used.bottom - space.y)
        return _not_empty(right, below)

    def _usable(self, space: Box, batch: Batch) -> Box | None:
        return space.overlap(_inside_band(self.room, batch.cut, self._bleed))

    def places_for(self, space: Box, batch: Batch) -> int:
        """How many places a free space has for a batch."""
        usable = self._usable(space, batch)
        return _count(batch.cut, batch.gutter, usable, batch.straight) if usable else 0

    def fill(self, space: Box, batch: Batch, pieces: list[Piece]) -> None:
        """Puts pieces of a batch into a free space that has places for them."""
        usable = self._usable(space, batch)
        assert usable
        grid = _cells(batch.cut, batch.gutter, usable, batch.straight)
        cells = tuple([cell.moved(usable.x, usable.y) for cell in grid[: len(pieces)]])
        block = batch.block(cells, extent(cells), pieces)
        self.blocks.append(block)
        self.pieces += pieces
        self.free.remove(space)
        self.free.extend(self._rest(space, block.box))

    def plan(self) -> Plan:
        """The finished sheet, with as wide a band around its pieces as there is room for."""
        bleeds = [block.box.grown(bleed_reach(block.cut, self._bleed)) for block in self.blocks]
        inner = extent(bleeds).extended(0, _label_strip(self.blocks[0].cut), 0, 0)
        area = self.room.area
        band = min(
            _BAND,
            inner.x - area.x,
            inner.y - area.y,
            area.right - inner.right,
            area.bottom - inner.bottom,
        )
        is_shared = len(self.blocks) > 1
        blocks = tuple(block._replace(snug=is_shared) for block in self.blocks)
        return Plan(self.room, blocks, self._bleed, band, inner.grown(band))


def _not_empty(*spaces: Box) -> list[Box]:
    return [space for space in spaces if min(space.width, space.height) > 0]


class _Leftover(NamedTuple):
    """A free space on a sheet, and how many pieces of some batch it holds."""

    sheet: _OpenSheet
    space: Box
    holds: int


def _put_in_leftovers(sheets: list[_OpenSheet], batch: Batch, pieces: list[Piece]) -> bool:
    """Puts all of `pieces` in the roomiest spaces of these sheets, or none, and says which."""
    leftovers = []
    for sheet in sheets:
        for space in sheet.free:
            leftovers.append(_Leftover(sheet, space, sheet.places_for(space, batch)))
    if sum(leftover.holds for leftover in leftovers) < len(pieces):
        return False

    for sheet, space, holds in sorted(leftovers, key=lambda leftover: -leftover.holds):
        if pieces:
            sheet.fill(space, batch, pieces[:holds])
        pieces = pieces[holds:]
    return True


def _indent(slack: float, has_small_pieces: bool) -> float:
    """How far in a grid starts. It is centred, unless that halves a space for small pieces."""
    if has_small_pieces and slack > _USEFUL:
        return _BAND - _LEAST_BAND
    return slack / 2


def pack(
    batches: Sequence[Batch], rooms: Sequence[Room], bleed: float
) -> list[tuple[Plan, tuple[Piece, ...]]]:
    """Each sheet's plan and pieces. Every batch must fit one of the rooms."""
    plans: dict[tuple[Room, tuple[Block, ...]], Plan] = {}  # most sheets are like the one before
    packed = []
    for sheet in _filled(batches, rooms, bleed):
        key = sheet.room, tuple(sheet.blocks)
        if key not in plans:
            plans[key] = sheet.plan()
        packed.append((plans[key], tuple(sheet.pieces)))
    return packed


def sheets_filled(batches: Sequence[Batch], rooms: Sequence[Room], bleed: float) -> int:
    """How many sheets `pack` would give."""
    return len(_filled(batches, rooms, bleed))


def _filled(batches: Sequence[Batch], rooms: Sequence[Room], bleed: float) -> list[_OpenSheet]:
    large = [batch for batch in batches if not batch.is_small]
    small = [batch for batch in batches if batch.is_small]
    small.sort(key=lambda batch: -batch.cut.width * batch.cut.height)

    sheets: list[_OpenSheet] = []
    for batch in large + small:
        room, cells = best_room(rooms, batch.cut, batch.gutter, bleed, batch.straight)
        space = space_in(room, batch.cut, bleed)
        grid = extent(cells)
        dx = _indent(space.width - grid.width, bool(small))
        dy = _indent(space.height - grid.height, bool(small))
        cells = tuple(cell.moved(space.x + dx, space.y + dy) for cell in cells)
        box = extent(cells)
        usable = space.extended(-dx, -dy, 0, 0)

        for start in range(0, len(batch.pieces), len(cells)):
            pieces = batch.pieces[start : start + len(cells)]
            spare_places = len(cells) - len(pieces)
            if batch.blanks:
                pieces += islice(cycle(batch.blanks), spare_places)
            elif batch.is_small and spare_places and _put_in_leftovers(sheets, batch, pieces):
                continue
            sheets.append(_OpenSheet(room, bleed, usable, batch.block(cells, box, pieces), pieces))
    return sheets
