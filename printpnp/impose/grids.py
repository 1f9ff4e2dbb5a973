"""The places for pieces of one shape in a space, and how far each may bleed there."""

from __future__ import annotations

import math
from collections.abc import Iterable
from operator import add, attrgetter

from printpnp.files.cache import memoized
from printpnp.geometry import paths
from printpnp.geometry.paths import HEX_RATIO, Cut, Outline
from printpnp.geometry.units import Box, Matrix, Point, Size
from printpnp.impose.sheet import Block
from printpnp.tuples import NamedTuple

PUNCH_ROOM = 2.0  # mm between circles at least
_LONGEST_ROW = 320  # a square grid of these holds more pieces than a build may have
_NEIGHBOURS = ((-1, 0), (0, -1), (1, 0), (0, 1))  # left, above, right and below


class _Rows(NamedTuple):
    """Rows of pieces. Every other row starts `indent` further in.

    If they `are_columns`, x and y are exchanged: `pitch` is along a column, and then across.
    """

    pitch: Size
    indent: float
    lengths: list[int]
    are_columns: bool = False

    @property
    def places(self) -> int:
        return sum(self.lengths)

    def corners(self) -> list[Point]:
        """The top left corner of each piece, in reading order."""
        along, across = self.pitch
        corners: list[Point] = []
        for row, length in enumerate(self.lengths):
            indent = self.indent if row % 2 else 0.0
            y = row * across
            corners += [(indent + column * along, y) for column in range(length)]
        return [(x, y) for y, x in sorted(corners)] if self.are_columns else corners


@memoized(256)
def cells_in(cut: Cut, gutter: float, space: Size, straight: bool = True) -> tuple[Box, ...]:
    """The boxes of as many upright pieces as fit, in reading order, from (0, 0).

    Hexagons whose cuts need not run `straight`, since a machine makes them, lie in a honeycomb.
    """
    corners = _best_rows(cut, gutter, space, straight).corners()
    return tuple([Box(x, y, cut.width, cut.height) for x, y in corners])


@memoized(1024)  # asked again for each free space
def places_in(cut: Cut, gutter: float, space: Size, straight: bool) -> int:
    """How many of those boxes there are."""
    return _best_rows(cut, gutter, space, straight).places


def _best_rows(cut: Cut, gutter: float, space: Size, straight: bool) -> _Rows:
    piece = cut.width, cut.height
    across = min(piece) + gutter
    close_pitch = across, across / HEX_RATIO
    is_wide = cut.width > cut.height
    if cut.shape == "hex" and not straight:
        return (_staggered_columns if is_wide else _staggered_rows)(piece, close_pitch, space)
    if cut.shape == "hex":
        tip_to_tip = across * HEX_RATIO, across
        return (_staggered_rows if is_wide else _staggered_columns)(piece, tip_to_tip, space)

    square = _rows(piece, (cut.width + gutter, cut.height + gutter), space, indent=0.0)
    if cut.shape != "circle":
        return square
    in_rows = _staggered_rows(piece, close_pitch, space)
    in_columns = _staggered_columns(piece, close_pitch, space)
    return max(square, in_rows, in_columns, key=attrgetter("places"))


def _rows(piece: Size, pitch: Size, space: Size, indent: float) -> _Rows:
    piece_width, piece_height = piece
    pitch_x, pitch_y = pitch
    space_width, space_height = space
    count = _how_many_fit(piece_height, pitch_y, space_height)
    whole = _how_many_fit(piece_width, pitch_x, space_width)
    indented = _how_many_fit(piece_width, pitch_x, space_width - indent)
    return _Rows(pitch, indent, ([whole, indented] * count)[:count])


def _how_many_fit(piece: float, pitch: float, space: float) -> int:
    return max(0, min(_LONGEST_ROW, math.floor((space - piece) / pitch + 1e-9) + 1))


def _staggered_rows(piece: Size, pitch: Size, space: Size) -> _Rows:
    return _rows(piece, pitch, space, indent=pitch[0] / 2)


def _staggered_columns(piece: Size, pitch: Size, space: Size) -> _Rows:
    return _staggered_rows(piece[::-1], pitch, space[::-1])._replace(are_columns=True)


def extent(cells: Iterable[Box]) -> Box:
    """The box around these boxes."""
    xs, ys, widths, heights = zip(*cells, strict=True)
    left, top = min(xs), min(ys)
    return Box(left, top, max(map(add, xs, widths)) - left, max(map(add, ys, heights)) - top)


class StraightEdge(NamedTuple):
    """A line that faces the way of the unit vector (`x`, `y`), at a `distance` from a centre."""

    x: float
    y: float
    distance: float


def straight_edges(cut: Cut) -> list[StraightEdge]:
    """A piece's straight edges, clockwise."""
    if cut.shape in ("circle", "outline"):
        return []
    if cut.shape == "rect":
        return [
            StraightEdge(1, 0, cut.width / 2),
            StraightEdge(0, 1, cut.height / 2),
            StraightEdge(-1, 0, cut.width / 2),
            StraightEdge(0, -1, cut.height / 2),
        ]
    first_angle = 30 if cut.width > cut.height else 0
    angles = [math.radians(60 * side + first_angle) for side in range(6)]
    distance = min(cut.width, cut.height) / 2
    return [StraightEdge(math.cos(angle), math.sin(angle), distance) for angle in angles]


def bleed_clips(block: Block, bleed: float) -> list[Outline]:
    """For each piece, the outline of its bleed. Where a gutter is narrow, neighbours share it."""
    cut = block.cut
    shared_bleed = min(bleed, block.gutter / 2)
    if cut.shape in ("circle", "outline"):
        return [cut.outline(shared_bleed)] * len(block.cells)
    if cut.shape == "hex" and not block.straight:
        return _honeycomb_bleeds(block, bleed, shared_bleed)
    if cut.shape == "hex":
        return [_hexagon_bleed(cut, block.gutter, bleed)] * len(block.cells)

    spots = [_column_and_row(cell, block) for cell in block.cells]
    taken = set(spots)
    clips_by_bleeds: dict[tuple[float, ...], Outline] = {}
    clips = []
    for column, row in spots:
        has_neighbours = [(column + dx, row + dy) in taken for dx, dy in _NEIGHBOURS]
        bleeds = tuple(shared_bleed if is_shared else bleed for is_shared in has_neighbours)
        if bleeds not in clips_by_bleeds:
            clips_by_bleeds[bleeds] = paths.rectangle(cut.box.extended(*bleeds))
        clips.append(clips_by_bleeds[bleeds])
    return clips


def _column_and_row(cell: Box, block: Block) -> tuple[int, int]:
    first = block.cells[0]
    column = round((cell.x - first.x) / (block.cut.width + block.gutter))
    row = round((cell.y - first.y) / (block.cut.height + block.gutter))
    return column, row


def _hexagon_bleed(cut: Cut, gutter: float, bleed: float) -> Outline:
    """The outline of a hexagon's bleed.

    Its neighbours lie off its tips, and it stops halfway to them. Each edge faces a triangle that
    three hexagons share.
    """
    halfway = (min(cut.width, cut.height) + gutter) / 2 * HEX_RATIO
    limits = []
    for edge in straight_edges(cut):
        limits.append(edge._replace(distance=min(edge.distance + bleed, halfway * HEX_RATIO)))
        if gutter < 2 * bleed:
            to_the_tip = Matrix.turn(30).apply((edge.x, edge.y))
            limits.append(StraightEdge(*to_the_tip, halfway))
    return _within(limits, cut)


def _honeycomb_bleeds(block: Block, bleed: float, shared_bleed: float) -> list[Outline]:
    """The outline of each hexagon's bleed. Each edge may face a neighbour."""
    cut = block.cut
    first = block.cells[0]
    across = min(cut.width, cut.height) + block.gutter
    long_step, short_step = across / HEX_RATIO, across / 2
    step_x, step_y = (long_step, short_step) if cut.width > cut.height else (short_step, long_step)

    def spot(x: float, y: float) -> tuple[int, int]:
        return round((x - first.x) / step_x), round((y - first.y) / step_y)

    taken = {spot(cell.x, cell.y) for cell in block.cells}
    edges = straight_edges(cut)
    clips = []
    for cell in block.cells:
        limits = []
        for edge in edges:
            is_shared = spot(cell.x + edge.x * across, cell.y + edge.y * across) in taken
            reach = shared_bleed if is_shared else min(bleed, across / 4)
            limits.append(edge._replace(distance=edge.distance + reach))
        clips.append(_within(limits, cut))
    return clips


def _within(limits: list[StraightEdge], cut: Cut) -> Outline:
    """The polygon that these edges make around a piece."""
    return paths.polygon(
        _crossing(limits[index - 1], limit, cut.box.centre) for index, limit in enumerate(limits)
    )


def _crossing(first: StraightEdge, second: StraightEdge, centre: Point) -> Point:
    """The point where two edges meet."""
    determinant = first.x * second.y - first.y * second.x
    dx = (first.distance * second.y - first.y * second.distance) / determinant
    dy = (first.x * second.distance - first.distance * second.x) / determinant
    x, y = centre
    return x + dx, y + dy
