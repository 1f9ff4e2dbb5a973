"""Telling what was found on a file's sheets, and what was left out."""

from __future__ import annotations

from collections.abc import Sequence

from printpnp.findings import Report, plural
from printpnp.game.cards.art_pages import Page, named_pages, page_list, spelt
from printpnp.game.cards.sheet_grids import BY_HAND, CENTRED, Plan, may_have_cards, other_cards
from printpnp.game.options import ArtOptions
from printpnp.geometry.units import Size, show_size
from printpnp.pictures.sheets.finding import find_grids
from printpnp.pictures.sheets.grid import same_size
from printpnp.pictures.sheets.measuring import Measures, measure
from printpnp.pictures.sheets.view import sheet_of
from printpnp.places import Where
from printpnp.tuples import NamedTuple

_SEE_THE_PROOF = "printpnp proof shows the cuts"


class SheetFindings(NamedTuple):
    """Reports on the sheets of one file."""

    plan: Plan
    keys: ArtOptions
    where: Where
    report: Report

    def found(self, fronts: list[Page], backs: list[Page], count: int, has_size: bool) -> None:
        """Sum up the cards: their pages, grid, size and number."""
        grids = [self.plan.grids[page.number] for page in fronts]
        fullest = max(grids, key=lambda grid: len(grid.cells))
        columns, rows = fullest.shape
        message = (
            f"found {plural(count, 'card')} of {show_size(*self.plan.size)} on "
            f"{named_pages(fronts)}, in a grid of {columns} × {rows}, by {fullest.evidence}"
        )
        if empty := sum(len(grid.cells) for grid in grids) - count:
            message += f"; {plural(empty, 'place is', 'places are')} empty"

        hints = [_SEE_THE_PROOF]
        if backs:
            file, own_file = (page.art.name.partition("#")[0] for page in (backs[0], fronts[0]))
            message += f"; their backs are on {named_pages(backs)}"
            message += "" if file == own_file else f" of {file}"
        elif self.keys.back is None and len(fronts) > 1:
            alternate = spelt(self.keys, backs="alternate")
            hints.append(f"if some pages are backs, give {alternate}, or first or last")
        lies_down = find_grids(sheet_of(fronts[0].art)).text_turn
        if lies_down and self.keys.turn is None and not has_size:
            hints.append(f"if the cards lie on their side, give {spelt(self.keys, turn='auto')}")
        self.report.note("sheet-cards", message, self.where, "; ".join(hints))

    def doubts(self, fronts: list[Page]) -> None:
        """Tell of pages that were cut, but may not be what they were taken for."""
        repeating = []
        crowded = []
        cut_through = []
        for page in fronts:
            measures = self._measures(page)
            if measures.are_alike and measures.blank.count(False) > 3:
                repeating.append(page)
            if measures.has_more:
                crowded.append(page)
            is_given = self.plan.grids[page.number].evidence in (BY_HAND, CENTRED)
            if is_given and measures.crosses_text:
                cut_through.append(page)

        if 0 < len(repeating) <= len(fronts) / 2:
            message = f"the cards on {named_pages(repeating)} are all alike, but count as fronts"
            hint = (
                f"if they are backs, give {spelt(self.keys, backs='last')}, or first or "
                f"alternate; {spelt(self.keys, pages='2-7')} takes one run of pages at a time"
            )
            self.report.note("sheet-cards", message, self.where, hint)
        if cut_through:
            message = f"the cuts on {named_pages(cut_through)} seem to run through text"
            hint = f"{_SEE_THE_PROOF}; check origin, gap and size, and leave rules out with pages"
            self.report.note("sheet-cards", message, self.where, hint)
        if crowded:
            message = f"what is printed beside the cards on {named_pages(crowded)} is left out"
            hint = f"{_SEE_THE_PROOF}; if cards are missed, give grid, origin and gap"
            self.report.warn("left-out", message, self.where, hint)

    def backless(self, pages: list[Page]) -> None:
        """Warn of fronts with nothing behind them. `pages` has the page of each."""
        if pages:
            message = (
                f"there is no back behind {plural(len(pages), 'card')} of {named_pages(pages)}"
            )
            hint = "check backs, mirror and pages, if they should have one"
            self.report.warn("left-out", message, self.where, hint)

    def left_out(self, unused: Sequence[Page]) -> None:
        """Name the pages that gave neither fronts nor backs."""
        usual = max(self.plan.grids.values(), key=lambda grid: len(grid.cells))
        by_size: dict[Size, list[Page]] = {}
        unsure = []
        without = []
        for page in unused:
            if grid := other_cards(page, usual):
                size = next((size for size in by_size if same_size(size, grid.size)), grid.size)
                by_size.setdefault(size, []).append(page)
            elif may_have_cards(page):
                unsure.append(page)
            else:
                without.append(page)

        for size, pages in by_size.items():
            message = f"the pieces of {show_size(*size)} on {named_pages(pages)} are left out"
            hint = f"a deck has one size, so make another of those, with {self._only(pages)}"
            self.report.warn("left-out", message, self.where, hint)
        if unsure:
            message = f"what is on {named_pages(unsure)} may be cards, but is left out"
            hint = f"if it is, make another deck of it, with {self._only(unsure)}"
            self.report.warn("left-out", message, self.where, hint)
        if without:
            verb = "is" if len(without) == 1 else "are"
            message = f"no cards were found on {named_pages(without)}, which {verb} left out"
            hint = "print rules and boards from the file itself"
            self.report.note("no-cards", message, self.where, hint)

    def _measures(self, page: Page) -> Measures:
        return measure(sheet_of(page.art), self.plan.grids[page.number].cells)

    def _only(self, pages: list[Page]) -> str:
        return spelt(self.keys, pages=page_list(page.number for page in pages))
