"""Which pieces share which sheets."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from itertools import groupby
from operator import attrgetter

from printpnp.findings import Problem
from printpnp.game.print_settings import PrintSettings
from printpnp.geometry.paths import Cut
from printpnp.geometry.units import Box, show, show_size
from printpnp.impose.grids import PUNCH_ROOM
from printpnp.impose.methods import METHODS
from printpnp.impose.methods.record import Method
from printpnp.impose.packing import Batch, most_places, pack, sheets_filled, space_in
from printpnp.impose.sheet import Piece, Plan, Sheet, Side
from printpnp.impose.tiles import tiles_of
from printpnp.method_names import FRONTS_ONLY
from printpnp.tuples import NamedTuple

_ROOMY_GUTTER = 4.0  # mm; from here on, one piece's corner marks cannot reach its neighbour


class DeckPieces(NamedTuple):
    """One deck's pieces, and how they are to be printed."""

    settings: PrintSettings
    two_sided: bool  # holds for the whole deck, or its cards would differ in thickness
    pieces: list[Piece]
    blank: Piece | None = None  # fills the spare places on its sheets


class _SheetKind(NamedTuple):
    """What decks must have in common to share a sheet."""

    method: str
    settings: PrintSettings


class _GridKind(NamedTuple):
    """What pieces must have in common to share a grid."""

    cut: Cut  # with square corners
    gutter: float
    straight: bool
    marked_radius: float  # 0 where corner marks cannot reach a neighbour


def method_of(settings: PrintSettings, two_sided: bool) -> str:
    """The name of the method that lays out a deck's sheets."""
    return settings.method if two_sided else FRONTS_ONLY


def gutter_of(cut: Cut, settings: PrintSettings) -> float:
    """The gap between two such pieces. Round ones need room for a punch."""
    return max(settings.gutter, PUNCH_ROOM) if cut.shape == "circle" else settings.gutter


def fitted(
    piece: Piece, settings: PrintSettings, two_sided: bool, overlap: float | None
) -> list[Piece]:
    """The piece itself or, given an `overlap`, the tiles that it needs.

    Raises Problem if it fits no sheet.
    """
    cut = piece.cut
    method = METHODS[method_of(settings, two_sided)]
    rooms = method.rooms(settings)
    if most_places(rooms, cut, gutter_of(cut, settings), settings.bleed):
        return [piece]

    spaces = [space_in(room, cut, settings.bleed) for room in rooms]
    tiles = [] if overlap is None else tiles_of((cut.width, cut.height), spaces, overlap)
    if tiles:
        return [
            Piece(piece.design, Cut("rect", tile.window.width, tile.window.height), tile=tile)
            for tile in tiles
        ]

    hint = "choose a larger paper or a smaller size"
    if overlap is None and cut.shape == "rect":
        hint += ", or set tile: true to spread it over several sheets"
    raise Problem(_too_large(cut, spaces, method, settings), hint, "does-not-fit")


def _too_large(cut: Cut, spaces: Sequence[Box], method: Method, settings: PrintSettings) -> str:
    """The message for a piece that fits none of the spaces."""
    best = max(spaces, key=lambda space: min(space.width / cut.width, space.height / cut.height))
    largest = show_size(_down_to_a_tenth(best.width), _down_to_a_tenth(best.height))
    paper = method.paper_words.format(settings.paper_name)
    return (
        f"a piece of {cut} does not fit on {paper}, which holds {largest} at most once the "
        f"printer's margins, {show(settings.bleed)} mm of bleed and the markers have their room"
    )


def _down_to_a_tenth(length: float) -> float:
    return max(0.0, length * 10 // 1 / 10)


def impose(decks: Iterable[DeckPieces]) -> list[Sheet]:
    """Lays the decks' pieces on sheets. Those that need no backs come last.

    Every piece must have come through `fitted`.
    """
    batches_by_sheet = _batches_by_sheet(decks)
    sheets = []
    for kind in sorted(batches_by_sheet, key=lambda kind: not METHODS[kind.method].prints_backs):
        sheets += _sheets_of(kind, list(batches_by_sheet[kind].values()))
    return sheets


def count_sheets(decks: Iterable[DeckPieces]) -> int:
    """How many sheets `impose` would give. No marks are drawn, which is most of its work."""
    count = 0
    for kind, batches in _batches_by_sheet(decks).items():
        rooms = METHODS[kind.method].rooms(kind.settings)
        count += sheets_filled(list(batches.values()), rooms, kind.settings.bleed)
    return count


def _batches_by_sheet(decks: Iterable[DeckPieces]) -> dict[_SheetKind, dict[_GridKind, Batch]]:
    batches_by_sheet: dict[_SheetKind, dict[_GridKind, Batch]] = {}
    for deck in decks:
        batches = batches_by_sheet.setdefault(_sheet_kind(deck), {})
        for _, alike in groupby(deck.pieces, attrgetter("cut", "straight", "corner_marks")):
            pieces = list(alike)
            grid = _grid_kind(pieces[0], deck.settings)
            if grid not in batches:
                batches[grid] = Batch(grid.cut, grid.gutter, pieces=[], blanks=[])
            batches[grid].pieces.extend(pieces)
        if deck.blank and deck.pieces:
            last_grid = _grid_kind(deck.pieces[-1], deck.settings)
            batches[last_grid].blanks.insert(0, deck.blank)
    return batches_by_sheet


def _sheet_kind(deck: DeckPieces) -> _SheetKind:
    # These settings may differ from piece to piece on one sheet.
    settings = deck.settings._replace(
        gutter=0, corner_marks=True, low_ink=False, blanks=False, stamp=None
    )
    method = method_of(deck.settings, deck.two_sided)
    asked_for = METHODS[settings.method]
    if METHODS[method].file_stem == asked_for.file_stem:
        # Its sheets and its file are just like those of a deck that asked for this method.
        settings = settings._replace(method=method)
    return _SheetKind(method, settings)


def _grid_kind(piece: Piece, settings: PrintSettings) -> _GridKind:
    gutter = gutter_of(piece.cut, settings)
    marked_radius = piece.marked_radius if gutter < _ROOMY_GUTTER else 0
    return _GridKind(piece.cut._replace(radius=0), gutter, piece.straight, marked_radius)


def _sheets_of(kind: _SheetKind, batches: list[Batch]) -> list[Sheet]:
    """Sheets with equal plans share their sides, so that a PDF stores their marks once."""
    method = METHODS[kind.method]
    settings = kind.settings
    sides_by_plan: dict[Plan, tuple[Side, ...]] = {}
    sheets = []
    for plan, pieces in pack(batches, method.rooms(settings), settings.bleed):
        if plan not in sides_by_plan:
            sides_by_plan[plan] = method.sides(plan, settings)
        sheets.append(Sheet(kind.method, settings, plan, pieces, sides_by_plan[plan]))
    return sheets
