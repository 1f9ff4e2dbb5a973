"""Finding a page's grid: every kind of evidence gives its grids, and the page's ink judges them."""

from __future__ import annotations

import json
from collections import Counter
from typing import TYPE_CHECKING, cast

from printpnp.files.cache import cached, remembered
from printpnp.geometry.units import Box
from printpnp.graphics.display_list import Art
from printpnp.pictures.sheets.edges import grids_of_edges, grids_of_lines
from printpnp.pictures.sheets.grid import (
    SAME,
    Grid,
    PageGrids,
    in_reading_order,
    known_size,
    size_within_bleed,
)
from printpnp.pictures.sheets.marks import grid_of_marks, marks_in_pixels
from printpnp.pictures.sheets.measuring import shown_share
from printpnp.pictures.sheets.outlines import OUTLINES, grids_of_outlines
from printpnp.pictures.sheets.spacing import grid_of_spacing
from printpnp.pictures.sheets.view import Sheet, View
from printpnp.tuples import NamedTuple

if TYPE_CHECKING:
    from printpnp.pictures.pdf.art import PdfPage

INCLUDES_BLEED = "the cards seem to include bleed"

_RIM = 0.7  # mm round a cut that a cutting line may take
_WIDEST_BLEED = 6.5  # mm
_STRAY = 0.03  # of the cards' ink: what may lie between them, such as marks
_SMALLEST_CARD = 35  # mm
_LARGEST_CARD = 155  # mm
_MOST_KEPT = 8  # grids of one kind of evidence


def find_grids(sheet: Sheet) -> PageGrids:
    """The ways to read a page as a sheet of cards. It depends on nothing but the page."""
    key = "page grids", sheet.key

    def load() -> PageGrids:
        stored, turn = json.loads(cached(key, lambda: json.dumps(_find(sheet)).encode()))
        grids = [Grid(tuple(Box(*cell) for cell in cells), *rest) for cells, *rest in stored]
        return PageGrids(tuple(grids), turn)

    return remembered(key, load)


def text_turn(page: Art) -> int | None:
    """The clockwise turn that stands up a PDF page's text, if that lies on its side."""
    from printpnp.pictures.sheets.pdf_page import drawing_of

    def make() -> bytes:
        return b"%d" % (_standing_turn(drawing_of(cast("PdfPage", page)).letters) or 0)

    return int(cached(("text turn", page.fingerprint), make)) or None


def _standing_turn(letters: Counter[int]) -> int | None:
    turn = max((90, 270), key=letters.__getitem__)
    return turn if letters[turn] > letters[0] / 2 else None


def _find(sheet: Sheet) -> PageGrids:
    view = sheet.view()
    boxes: list[Box] = []
    lines: list[Box] = []
    letters: Counter[int] = Counter()
    if sheet.art.is_pdf_page:
        from printpnp.pictures.sheets.pdf_page import drawing_of

        boxes, lines, letters = drawing_of(cast("PdfPage", sheet.art))
    turn = _standing_turn(letters)
    if not view.all_ink:
        return PageGrids((), turn)

    kinds = [_ranked(grids_of_outlines(boxes, view.box), view)]
    marked = _marked(lines, view) or _marked(marks_in_pixels(view), view)
    if marked:
        kinds.insert(1 if _tell_more(kinds[0], marked) else 0, [marked])
    if not _is_settled(kinds):
        kinds.append(_ranked(grids_of_lines(lines, view.box), view))
    if not _is_settled(kinds):
        kinds.append(_verified(_ranked(grids_of_edges(view), view), view))

    leaders = [grids[0] for grids in kinds if grids]
    if all(grid.doubt for grid in leaders) and (spaced := grid_of_spacing(view)):
        is_seen = any(_shows_as_many(grid, spaced, view) for grid in leaders)
        is_finer = any(len(grid.cells) > 1.5 * len(spaced.cells) for grid in leaders)
        leaders.insert(len(leaders) if is_seen or is_finer else 0, spaced)
    leaders.sort(key=lambda grid: (bool(grid.doubt), grid.share < 0.8, len(grid.cells) < 2))
    others = [grid for grids in kinds for grid in grids[1:_MOST_KEPT]]
    return PageGrids((*leaders, *others), turn)


def _shows_as_many(grid: Grid, other: Grid, view: View) -> bool:
    """Whether a grid holds all the ink in as many cards as another, and its cuts can be seen."""
    is_as_full = grid.share > 0.97 and len(grid.cells) >= len(other.cells)
    return is_as_full and shown_share(view, grid.cells) > 0.9


def _verified(grids: list[Grid], view: View) -> list[Grid]:
    """Grids of edges, tried more strictly, as the parts of any picture may line up by chance."""
    if not grids:
        return grids
    best = grids[0]
    if not best.doubt and not known_size(best.size):
        if shown_share(view, best.cells) < 0.9:
            best = best._replace(doubt="no edge shows along some of the cuts")
        elif len(best.cells) < 4:
            best = best._replace(doubt="only a few edges show them")
    others = [grid for grid in grids[1:_MOST_KEPT] if shown_share(view, grid.cells) > 0.6]
    return [best, *others]


def _is_settled(kinds: list[list[Grid]]) -> bool:
    """Whether some evidence so far is strong, and accounts for the page."""
    best = [grids[0] for grids in kinds if grids]
    return any(not grid.doubt and grid.share > 0.95 and len(grid.cells) > 1 for grid in best)


def _marked(lines: list[Box], view: View) -> Grid | None:
    grid = grid_of_marks(lines)
    if grid is None:
        return None
    share = view.ink_in(cell.grown(_WIDEST_BLEED) for cell in grid.cells) / view.all_ink
    doubt = grid.doubt
    if share < 0.75:
        doubt = "much of the page lies outside its crop marks"
    elif max(grid.size) > _LARGEST_CARD and len(grid.cells) == 1:
        doubt = "what the crop marks enclose is too large for a card"
    return grid._replace(share=share, doubt=doubt)


def _tell_more(outlines: list[Grid], marked: Grid) -> bool:
    """Whether outlines show cards that the marks miss, as when only some corners are marked."""
    if not outlines or outlines[0].doubt:
        return False
    if outlines[0].share > marked.share + 0.05:
        return True
    if known_size(marked.size):
        return False
    first = marked.cells[0].grown(SAME)
    return sum(first.holds(cell) for cell in outlines[0].cells) > 1


class _Judged(NamedTuple):
    """A grid, and how it suits the page's ink."""

    grid: Grid
    is_tidy: bool  # next to no ink lies between its cards, or close round them
    shows: bool  # its cards' rims are inked

    @property
    def cards(self) -> int:
        return len(self.grid.cells)


def _judged(grid: Grid, view: View) -> _Judged:
    cells = grid.cells
    inside = view.ink_in(cell.grown(_RIM) for cell in cells)
    near = view.ink_in([grid.hull.grown(_WIDEST_BLEED)])
    rim = inside - view.ink_in(cell.grown(-_RIM) for cell in cells)
    length = sum(2 * (cell.width + cell.height) for cell in cells)
    is_tidy = near - inside <= _STRAY * inside + 4 * len(cells)
    return _Judged(grid._replace(share=inside / view.all_ink), is_tidy, rim > 0.04 * length)


def _ranked(grids: list[Grid], view: View) -> list[Grid]:
    """Grids of one kind of evidence, the best first. Only that one can be free of doubt."""
    judged = [_judged(_completed(grid, view), view) for grid in grids]
    judged = [each for each in judged if each.grid.share > 0.02]
    if not judged:
        return []
    judged.sort(key=lambda each: (-round(each.grid.share, 1), -each.cards, -each.grid.area))
    best = _best(judged)
    doubt = "another grid fits the page better"
    others = [each.grid._replace(doubt=doubt) for each in judged if each.grid.cells != best.cells]
    return [best, *sorted(others, key=lambda grid: not known_size(grid.size))]


def _completed(grid: Grid, view: View) -> Grid:
    """The grid with the places where its columns and rows cross, as a card may lack an outline."""
    width, height = grid.size
    if any(abs(cell.width - width) > SAME for cell in grid.cells):
        return grid
    cells = list(grid.cells)
    for y in sorted({round(cell.y, 1): cell.y for cell in cells}.values()):
        for x in sorted({round(cell.x, 1): cell.x for cell in cells}.values()):
            place = Box(x, y, width, height)
            inner = place.grown(-SAME)
            if not any(map(inner.overlap, cells)) and not view.is_blank(place):
                cells.append(place)
    return grid._replace(cells=in_reading_order(cells))


def _best(judged: list[_Judged]) -> Grid:
    """The grid that a person would cut along."""
    several = [each for each in judged if each.cards > 1 and each.grid.share > 0.5]
    tidy = [each for each in several if each.is_tidy]
    if tidy:
        most = max(each.grid.share for each in tidy)
        tidy = [each for each in tidy if each.grid.share >= most - _STRAY]
        return _without_bleed(_among_tidy(tidy), judged)

    for each in judged:
        hull = each.grid.hull
        is_dense = each.grid.area > 0.65 * hull.width * hull.height
        stands_out = (each in several and is_dense) or (each.is_tidy and each.grid.share > 0.5)
        if stands_out and known_size(each.grid.size):
            return each.grid
    guess = (several or judged)[0].grid
    if len(guess.cells) == 1:
        return guess._replace(doubt="the page shows only one box, of no usual card size")
    return guess._replace(doubt="there is print between the cards, which may belong to them")


def _among_tidy(tidy: list[_Judged]) -> Grid:
    """One of the grids that hold all the cards' ink: they differ in their margins or number."""
    known = [each for each in tidy if known_size(each.grid.size)]
    if known:
        return max(known, key=lambda each: (each.grid.area, each.cards)).grid

    certain = [each for each in tidy if not each.grid.doubt] or tidy
    finest = max(each.cards for each in certain)
    count = min(certain, key=lambda each: (_oddness(each.grid), -each.cards)).cards
    if finest >= 3 * count:  # a card may have two halves, but hardly three equal parts
        count = finest
    alike = [each for each in certain if each.cards == count]
    grid = max(
        alike, key=lambda each: (each.shows, not _is_loose(each, alike), each.grid.area)
    ).grid

    rivals = [each.grid for each in certain if each.cards != count]
    if count != finest or any(_oddness(rival) < 0.45 for rival in rivals):
        return grid._replace(doubt="its lines can be read as cards of more than one size")
    if min(grid.size) < _SMALLEST_CARD and grid.evidence != OUTLINES and max(grid.gap) < _RIM:
        return grid._replace(doubt="the small boxes may be a table, or the squares of a board")
    if max(grid.size) > _LARGEST_CARD:
        return grid._replace(doubt="the boxes are large for cards")
    return grid


def _is_loose(judged: _Judged, others: list[_Judged]) -> bool:
    """Whether a grid takes in margins on some sides that another, which shows, does without."""
    for other in others:
        smaller = sum(judged.grid.size) - sum(other.grid.size)
        if other.shows and smaller > 2 * _RIM and other.grid.share >= judged.grid.share - 0.002:
            return True
    return False


def _oddness(grid: Grid) -> float:
    """How unlike a card's its places are, from 0."""
    shorter, longer = sorted(grid.size)
    return abs(longer / shorter - 1.4) + (longer > 125) + (shorter < _SMALLEST_CARD) / 2


def _without_bleed(outer: Grid, judged: list[_Judged]) -> Grid:
    """The cards of a usual size that are drawn inside a grid's places, if those include bleed."""
    if known_size(outer.size):
        return outer
    for each in judged:
        inner = each.grid
        across = (outer.size[0] - inner.size[0]) / 2
        down = (outer.size[1] - inner.size[1]) / 2
        is_even = _RIM < across < _WIDEST_BLEED and abs(across - down) < SAME
        is_within = is_even and outer.cells[0].holds(inner.cells[0].grown(across), SAME)
        if is_within and each.cards == len(outer.cells) and known_size(inner.size):
            return inner._replace(share=outer.share)
    if within := size_within_bleed(outer.size):
        cells = tuple(cell.grown(-within[1]) for cell in outer.cells)
        return outer._replace(cells=cells, doubt=INCLUDES_BLEED)
    return outer
