"""Laid-out sheets become cards: each place of a page of fronts, with the back behind it."""

from __future__ import annotations

import math
from collections.abc import Sequence

from printpnp.activity import counted
from printpnp.findings import Problem, Report, plural
from printpnp.game.cards.art_pages import (
    Cards,
    Page,
    Pair,
    named_pages,
    page_list,
    size_text,
    spelt,
)
from printpnp.game.cards.sheet_findings import SheetFindings
from printpnp.game.cards.sheet_grids import GridChooser, Plan, other_cards, placing
from printpnp.game.cards.whole_pages import lies_across, turned
from printpnp.game.options import ArtOptions
from printpnp.geometry.units import Box, Size
from printpnp.pictures.cutouts import Cutout
from printpnp.pictures.sheets.finding import find_grids
from printpnp.pictures.sheets.grid import Grid, same_size
from printpnp.pictures.sheets.measuring import Reach, measure
from printpnp.pictures.sheets.view import sheet_of
from printpnp.places import Where
from printpnp.tuples import NamedTuple

_MIRRORS = ("left-right", "none", "top-bottom")


class _Place(NamedTuple):
    """One side of a card on a page. `number` counts the page's places from 1."""

    page: Page
    number: int
    cell: Box
    reach: Reach

    def named(self, turn: int) -> str:
        unit = sheet_of(self.page.art).unit
        cut = Box(*(length / unit for length in self.cell))
        reach = tuple(length / unit for length in self.reach)
        return Cutout(cut, reach, turn).named(self.page.name)

    @property
    def text_turn(self) -> int | None:
        return find_grids(sheet_of(self.page.art)).text_turn


class SheetCutter:
    """Cuts the sheets of one file into cards, and says what it found."""

    def __init__(
        self, pages: list[Page], keys: ArtOptions, size: Size | None, where: Where, report: Report
    ) -> None:
        self._pages = pages
        self._keys = keys
        self._size = size
        self._where = where
        self._report = report
        on_page = (size[1], size[0]) if size and keys.turn in (90, 270) else size
        self._chooser = GridChooser(pages, keys, on_page)
        self._plan = Plan((0, 0), {})

    def cards(self, backs: list[Page]) -> Cards | None:
        """The cards, or None if no page has any. `backs` are the pages of a file of backs."""
        plan = self._chooser.plan()
        if plan is None:
            return None
        self._plan = plan
        sheets = self._with_own_backs() if self._keys.back_pages else self._with_backs_from(backs)
        size = self._size or self._turned_size()

        pairs = []
        backless = []
        for page, back_page in counted("Measuring the cards on each page", sheets):
            fronts = self._places(page, plan.grids[page.number].cells)
            is_shared = sum(other is back_page for _, other in sheets) > 1
            behind = self._behind(fronts, back_page, is_shared) if back_page else {}
            for front in fronts:
                turn = self._turn(front, size)
                back = behind.get(front.number)
                back_name = back and back.named(self._back_turn(front, back, turn))
                pairs.append(Pair(f"{page.number}-{front.number}", front.named(turn), back_name))
                if back_page and not back:
                    backless.append(page)
        if not pairs:
            hint = "check grid, origin and pages"
            raise Problem("every place of the grid is empty", hint, "bad-file")

        if backs and not any(back_page for _, back_page in sheets):
            pairs = self._with_whole_backs(pairs, backs, size)
        used = [page for sheet in sheets for page in sheet if page]
        front_pages = [page for page, _ in sheets]
        back_pages = [page for _, page in sheets if page]
        tell = SheetFindings(plan, self._keys, self._where, self._report)
        tell.found(front_pages, back_pages, len(pairs), has_size=self._size is not None)
        tell.doubts(front_pages)
        tell.backless(backless)
        tell.left_out([page for page in self._pages if page not in used])
        return Cards(pairs, size, self._settled(sheets, size))

    def _places(self, page: Page, cells: Sequence[Box], blanks: bool = False) -> list[_Place]:
        """The places that are not empty, or with `blanks` all of them."""
        measures = measure(sheet_of(page.art), cells)
        places = []
        for index, cell in enumerate(cells):
            if blanks or not measures.blank[index]:
                places.append(_Place(page, index + 1, cell, measures.reaches[index]))
        return places

    # Which page backs which

    def _has_cards(self, page: Page) -> bool:
        grid = self._plan.grids.get(page.number)
        return grid is not None and bool(self._places(page, grid.cells))

    def _with_own_backs(self) -> list[tuple[Page, Page | None]]:
        """The pages of fronts, each with its page of backs, when one file holds both."""
        order = self._keys.back_pages
        if order == "alternate":
            return self._alternating()
        pages = self._pages if order == "first" else self._pages[::-1]
        having = [page for page in pages if self._has_cards(page)]
        for page in pages[: pages.index(having[0]) + 1] if having else ():
            fronts = [other for other in self._pages if other in having and other is not page]
            if fronts and (page in having or self._may_back(page, fronts[0], must_repeat=True)):
                return [(front, page) for front in fronts]
        message = f"backs: {order} needs a page of backs beside {named_pages(having or pages)}"
        raise Problem(message, self._pages_hint(), "unsure-grid")

    def _alternating(self) -> list[tuple[Page, Page | None]]:
        sheets: list[tuple[Page, Page | None]] = []
        front = None
        for page in self._pages:
            if front is None:
                front = page if self._has_cards(page) else None
            elif page.number in self._plan.grids or self._may_back(page, front):
                sheets.append((front, page))
                front = None
        if front:
            message = f"backs: alternate leaves {named_pages([front])} with no page of backs"
            raise Problem(message, self._pages_hint(), "unsure-grid")
        return sheets

    def _pages_hint(self) -> str:
        return f"name the pages of fronts and backs, as in {spelt(self._keys, pages='2-7,10')}"

    def _may_back(self, page: Page, front: Page, must_repeat: bool = False) -> bool:
        """Whether a page that shows no grid can back another, as a flood of colour can."""
        sheet = sheet_of(page.art)
        if not same_size(sheet.box[2:], sheet_of(front.art).box[2:], 2):
            return False
        fronts = self._places(front, self._plan.grids[front.number].cells)
        cells = tuple(_mirrored(place.cell, sheet.box, self._keys.mirror) for place in fronts)
        measures = measure(sheet, cells)
        if must_repeat:
            is_printed = measures.is_covered or not any(measures.blank)
            return is_printed and measures.are_alike
        if other_cards(page, Grid(cells, "")):
            return False
        repeats = measures.are_alike and not any(measures.blank) and len(cells) > 1
        return measures.is_clean or measures.is_covered or repeats

    def _with_backs_from(self, backs: list[Page]) -> list[tuple[Page, Page | None]]:
        """The pages of fronts, each with its page of backs if the other file holds sheets."""
        fronts = [page for page in self._pages if self._has_cards(page)]
        if not backs or not fronts or not self._is_a_sheet(backs[0], fronts[0]):
            return [(page, None) for page in fronts]
        if len(backs) == 1:
            return [(page, backs[0]) for page in fronts]
        if len(backs) == len(fronts):
            return list(zip(fronts, backs, strict=True))
        if len(backs) >= max(page.number for page in fronts) and len(backs) == len(self._pages):
            return [(page, backs[page.number - 1]) for page in fronts]
        message = f"{plural(len(fronts), 'page')} of fronts have {len(backs)} pages of backs"
        hint = "give one for each, or name one for all, as in backs.pdf#2"
        raise Problem(message, hint)

    def _is_a_sheet(self, back: Page, front: Page) -> bool:
        box = sheet_of(back.art).box
        if same_size(box[2:], sheet_of(front.art).box[2:], 2):
            return True
        if box.width * box.height < 1.9 * math.prod(self._plan.size):
            return False
        return self._chooser.own_grid(back, self._plan) is not None

    def _with_whole_backs(self, pairs: list[Pair], backs: list[Page], size: Size) -> list[Pair]:
        if len(backs) not in (1, len(pairs)):
            hint = "give one back for all, one for each, or a sheet of backs"
            raise Problem(f"{plural(len(pairs), 'front')} have {len(backs)} backs", hint)
        keys = ArtOptions.copy_of(self._keys)
        keys.turn = "auto"  # the sheet's turn is not this picture's
        names = [turned(back, keys, size) for back in backs]
        return [pair._replace(back=names[index % len(names)]) for index, pair in enumerate(pairs)]

    # Which place backs which

    def _behind(self, fronts: list[_Place], page: Page, is_shared: bool) -> dict[int, _Place]:
        """The back of each front that has one, by the front's number."""
        mirror = self._keys.mirror
        behind = self._matched(fronts, page, mirror)
        if len(behind) == len(fronts):
            return behind

        own = self._chooser.own_grid(page, self._plan)
        backs = self._places(page, own.cells) if own else []
        is_one_design = own and backs and measure(sheet_of(page.art), own.cells).are_alike
        if is_one_design and (is_shared or len(backs) >= len(fronts) or len(backs) == 1):
            return {front.number: behind.get(front.number, backs[0]) for front in fronts}
        for other in _MIRRORS if "mirror" not in self._keys else ():
            if len(self._matched(fronts, page, other)) == len(fronts):
                message = (
                    f"the backs on {named_pages([page])} do not lie behind the fronts on "
                    f"{named_pages([fronts[0].page])} when they are mirrored from left to right"
                )
                hint = f"they do with {spelt(self._keys, mirror=other)}"
                raise Problem(message, hint, "unsure-grid")
        return behind

    def _matched(self, fronts: list[_Place], page: Page, mirror: str) -> dict[int, _Place]:
        sheet = sheet_of(page.art)
        if not fronts:
            return {}
        front_box = sheet_of(fronts[0].page.art).box
        own = self._chooser.own_grid(page, self._plan)
        cells = [_mirrored(front.cell, front_box, mirror) for front in fronts]
        if own:
            cells = self._snapped(fronts, cells, own, mirror)
        elif not sheet.box.holds(Grid(tuple(cells), "").hull, 1):
            return {}

        others = [cell for cell in own.cells if cell not in cells] if own else []
        measures = measure(sheet, cells + others)
        places = self._places(page, cells + others, blanks=True)
        behind = {}
        for front, back, is_blank in zip(fronts, places, measures.blank, strict=False):
            is_missing = own is not None and back.cell not in own.cells and not measures.is_clean
            if not is_missing and (not is_blank or (measures.is_covered and not own)):
                behind[front.number] = back
        return behind

    def _snapped(self, fronts: list[_Place], cells: list[Box], own: Grid, mirror: str) -> list[Box]:
        """The places of a page of backs that are nearest to where the backs should lie.

        A grid that is off centre is often in the same place on both pages, and not mirrored.
        """
        hull = max(self._plan.grids.values(), key=lambda grid: len(grid.cells)).hull
        within_grid = [_mirrored(front.cell, hull, mirror) for front in fronts]
        ways = []
        for wanted in (cells, within_grid):
            nearest = [min(own.cells, key=lambda at: _apart(at, cell)) for cell in wanted]
            ways.append((sum(map(_apart, nearest, wanted)), nearest, wanted))
        _, nearest, wanted = min(ways, key=lambda way: round(way[0]))
        pairs = zip(nearest, wanted, strict=True)
        return [at if _apart(at, cell) < min(cell[2:]) / 2 else cell for at, cell in pairs]

    # Turning

    def _turned_size(self) -> Size:
        width, height = self._plan.size
        turn = self._keys.turn
        if turn in (90, 270) or (turn == "auto" and width > height):
            return height, width
        return width, height

    def _turn(self, place: _Place, size: Size) -> int:
        turn = self._keys.turn
        if isinstance(turn, int):
            return turn
        if lies_across(place.cell[2:], size):
            return place.text_turn or 90
        is_square = not lies_across(size, (size[1], size[0]))
        return (place.text_turn or 0) if turn == "auto" and is_square else 0

    def _back_turn(self, front: _Place, back: _Place, turn: int) -> int:
        """The turn that keeps a back as it would lie behind its front on the printed sheet."""
        if lies_across(front.cell[2:], back.cell[2:]):
            return 0 if turn % 180 else back.text_turn or 90
        if turn == front.text_turn and back.text_turn:
            return back.text_turn
        if self._keys.mirror == "none":
            return turn
        return (-turn if self._keys.mirror == "left-right" else 180 - turn) % 360

    def _settled(self, sheets: list[tuple[Page, Page | None]], size: Size) -> dict[str, str]:
        """The keys that say what was found. They place the grid only if all pages share it."""
        grids = [self._plan.grids[page.number] for page, _ in sheets]
        fullest = max(grids, key=lambda grid: len(grid.cells))
        columns, rows = fullest.shape
        settled = {"size": size_text(size), "grid": f"{columns}x{rows}", **placing(fullest)}
        used = [page.number for sheet in sheets for page in sheet if page in self._pages and page]
        if len(self._pages) > 1:
            settled["pages"] = page_list(used)
        return settled


def _mirrored(cell: Box, within: Box, mirror: str) -> Box:
    middle_x, middle_y = within.centre
    if mirror == "left-right":
        return cell.mirrored(middle_x)
    if mirror == "top-bottom":
        return cell._replace(y=2 * middle_y - cell.bottom)
    return cell


def _apart(one: Box, other: Box) -> float:
    return math.dist(one.centre, other.centre)
