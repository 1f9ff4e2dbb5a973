"""Settling the grid of each page of a file, from what its pages show and what the user gave."""

from __future__ import annotations

from collections.abc import Sequence

from printpnp.activity import counted
from printpnp.findings import Problem, plural
from printpnp.game.cards.art_pages import Page, named_pages, page_list, size_text, spelt
from printpnp.game.options import ArtOptions
from printpnp.geometry.units import Box, Size, show, show_size
from printpnp.pictures.sheets.edges import EDGES
from printpnp.pictures.sheets.finding import INCLUDES_BLEED, find_grids
from printpnp.pictures.sheets.grid import SAME, Grid, crossed, even_spans, known_size, same_size
from printpnp.pictures.sheets.marks import MARKS
from printpnp.pictures.sheets.measuring import measure
from printpnp.pictures.sheets.spacing import SPACING
from printpnp.pictures.sheets.view import Sheet, sheet_of
from printpnp.schema.sheet_keys import MOST_ACROSS
from printpnp.tuples import NamedTuple

BY_HAND = "the grid that was given"
CENTRED = "centring the grid"

_SAME_PROPORTIONS = 0.01
_MOST_BLEED = 6.5  # mm
_MOST_BORROWED = 4  # other pages' grids that are tried on a page that shows none


class Plan(NamedTuple):
    """The grids of the pages that have cards, by page number. `size` is a card's, as most lie."""

    size: Size
    grids: dict[int, Grid]
    found_size: Size | None = None  # of the boxes that pages show, which may include bleed


class GridChooser(NamedTuple):
    """Chooses the grids of one file. `size` is a card's on the page, if it is given."""

    pages: Sequence[Page]
    keys: ArtOptions
    size: Size | None

    def plan(self) -> Plan | None:
        """The grids, or None if no page has cards. Raises Problem where the evidence is weak."""
        keys = self.keys
        if keys.origin is not None:
            return self._by_hand(self._model())
        model = self._model()
        if model:
            return self._like(model)
        if isinstance(keys.grid, tuple) or keys.gap is not None:
            return self._by_hand(None)
        self._refuse_a_guess(self.pages)
        return None

    def own_grid(self, page: Page, plan: Plan) -> Grid | None:
        """The grid of the plan's cards that a page shows by itself."""
        for grid in _grids(page):
            if grid.share > 0.5 and same_size(grid.size, plan.found_size or plan.size):
                return grid._replace(cells=tuple(_resized(cell, plan.size) for cell in grid.cells))
        return None

    def _model(self) -> Grid | None:
        """The grid that tells the size of the cards."""
        pages = counted("Finding the cards on each page", self.pages)
        fitting = [grid for page in pages for grid in self._candidates(page)]
        if self.size:
            sized = [grid for grid in fitting if same_size(grid.size, self.size, 0.35)]
            sized = [grid for grid in sized if len(grid.cells) > 1 or not grid.doubt]
            if sized:
                return max(sized, key=lambda grid: (not grid.doubt, len(grid.cells)))

        if isinstance(self.keys.grid, tuple):
            full = [grid for grid in fitting if grid.shape == self.keys.grid]
            full = [grid for grid in full if self._card_size(grid)]
            return min(full, key=lambda grid: bool(grid.doubt), default=None)

        leaders = [grids[0] for page in self.pages if (grids := self._candidates(page))]
        strong = [grid for grid in leaders if not grid.doubt]
        if not strong:
            return None
        model = max(strong, key=lambda grid: (_area_like(grid, strong), len(grid.cells)))
        if self.keys.origin is None and self.keys.gap is None:
            self._refuse_an_outvoted(model, strong)
        return model

    def _candidates(self, page: Page) -> list[Grid]:
        """A page's grids that agree with the keys."""
        grids = [grid for grid in _grids(page) if grid.share > 0.5]
        if self.size or self.keys.origin is not None:  # those say more than a guess does
            grids = [grid for grid in grids if grid.evidence != SPACING]
        if self.keys.bleed and grids and grids[0].doubt == INCLUDES_BLEED:
            grids[0] = grids[0]._replace(doubt="")
        if isinstance(self.keys.grid, tuple):
            box = sheet_of(page.art).box
            grids = [grid for grid in grids if _is_part_of(grid, self.keys.grid, box)]
        if self.keys.gap is not None:
            grids = [grid for grid in grids if _has_gap(grid, self.keys.gap)]
        return grids

    def _card_size(self, model: Grid) -> Size | None:
        """The size to cut from a grid's places. It is None if the size given does not suit them."""
        width, height = model.size
        is_trimmed = model.evidence == MARKS or known_size(model.size)
        if self.keys.bleed and not (is_trimmed or (self.size and same_size(model.size, self.size))):
            width -= 2 * self.keys.bleed
            height -= 2 * self.keys.bleed
        slack = 0.4 if model.evidence == EDGES else 0.2
        measured = known_size((width, height), slack) or (round(width, 2), round(height, 2))
        if not self.size:
            return measured

        given = _lying_as(self.size, measured)
        if same_size(given, measured, 0.35):
            return given
        across, down = width - given[0], height - given[1]
        if (
            2 < across <= 2 * _MOST_BLEED
            and abs(across - down) <= SAME
            and not known_size(measured)
        ):
            return given  # the rest is bleed
        ratio = given[0] / given[1] / (width / height)
        return measured if abs(ratio - 1) <= _SAME_PROPORTIONS else None

    def _like(self, model: Grid) -> Plan:
        """The grid of every page that has cards like the model's."""
        plan = Plan(self._card_size(model) or model.size, {}, model.size)
        for page in self.pages:
            if grid := self.own_grid(page, plan):
                plan.grids[page.number] = grid

        fullest = sorted(plan.grids.values(), key=lambda grid: -len(grid.cells))
        usual = list({grid.cells: grid for grid in fullest}.values())[:_MOST_BORROWED]
        for page in self.pages:
            if page.number in plan.grids or other_cards(page, usual[0]):
                continue
            if grid := next((grid for grid in usual if _suits(page, grid)), None):
                plan.grids[page.number] = grid
        return plan

    def _by_hand(self, model: Grid | None) -> Plan:
        """The grid that the keys give, on every page. What they leave out is found, or centred."""
        sheet = sheet_of(self.pages[0].art)
        gap = self.keys.gap or (model.gap if model else (0.0, 0.0))
        shape = self.keys.grid if isinstance(self.keys.grid, tuple) else None
        size = model and self.keys.origin is not None and self._card_size(model)
        if self.size and (not size or sheet.art.is_pdf_page):
            size = self._fitting_size(sheet, shape, gap)
        if not size:
            if not shape:
                key = "gap" if self.keys.origin is None else "origin"
                hint = f"also give {spelt(self.keys, grid='3x3')}, or the cards' size"
                raise Problem("the cards cannot be measured", hint, where=self.keys.place(key))
            size = self._divided(sheet, shape, gap)

        grids = {}
        for page in self.pages:
            grid = self._laid_out(sheet_of(page.art), shape, size, gap)
            grids[page.number] = grid
        return Plan(size, grids)

    def _fitting_size(self, sheet: Sheet, shape: tuple[int, int] | None, gap: Size) -> Size:
        """The size that was given, on the page: it may lie on its side, or a picture be scaled."""
        assert self.size
        if not shape:
            return self.size
        page = sheet.box
        x, y = self.keys.origin or (0, 0)
        ways = [self.size] if isinstance(self.keys.turn, int) else [self.size, self.size[::-1]]
        for size in ways:
            width, height = _extent(shape, size, gap)
            fits = x + width <= page.width + SAME and y + height <= page.height + SAME
            fills = abs(width / height / (page.width / page.height) - 1) <= _SAME_PROPORTIONS / 2
            may_scale = self.keys.origin is None and not any(gap)
            if fills and may_scale and not (fits and sheet.art.is_pdf_page):
                return page.width / shape[0], page.height / shape[1]
            if fits:
                return size
        return self.size

    def _divided(self, sheet: Sheet, shape: tuple[int, int], gap: Size) -> Size:
        """A card's size if the grid fills what is printed, or else the page within even margins."""
        area = sheet.view().block or sheet.box
        if self.keys.origin is not None:
            x, y = self.keys.origin
            area = sheet.box.extended(-x, -y, -x, -y)
        width = (area.width - (shape[0] - 1) * gap[0]) / shape[0]
        height = (area.height - (shape[1] - 1) * gap[1]) / shape[1]
        if min(width, height) < 5:
            hint = "check grid, origin and gap, or give the cards' size"
            raise Problem("this grid leaves no room for its cards", hint)
        return known_size((width, height), 0.2) or (round(width, 2), round(height, 2))

    def _laid_out(self, sheet: Sheet, shape: tuple[int, int] | None, size: Size, gap: Size) -> Grid:
        page = sheet.box
        origin = self.keys.origin
        if not shape:
            x, y = origin or (0, 0)
            columns = int((page.width - x + gap[0] + SAME) / (size[0] + gap[0]))
            rows = int((page.height - y + gap[1] + SAME) / (size[1] + gap[1]))
            shape = max(1, min(columns, MOST_ACROSS)), max(1, min(rows, MOST_ACROSS))
        extent = _extent(shape, size, gap)
        if origin is not None:
            area = Box(*origin, *extent)
        else:
            block = sheet.view().block
            is_the_block = block and same_size(block[2:], extent, 2)
            area = (block if block and is_the_block else page).centred(*extent)
        if not page.holds(area, 1):
            message = (
                f"{shape[0]} × {shape[1]} cards of {show_size(*size)} run off "
                f"{sheet.art.name}, which is {show_size(page.width, page.height)}"
            )
            raise Problem(message, "check grid, origin, gap and size; a grid is columns × rows")
        columns_at = even_spans(area.x, size[0], gap[0], shape[0])
        rows_at = even_spans(area.y, size[1], gap[1], shape[1])
        return Grid(crossed(columns_at, rows_at), CENTRED if origin is None else BY_HAND)

    def _refuse_an_outvoted(self, model: Grid, strong: list[Grid]) -> None:
        """Stop if as many pages have a grid that is in doubt as have the model's."""
        sure = sum(same_size(grid.size, model.size) for grid in strong)
        unsure = []
        for page in self.pages:
            grids = self._candidates(page)
            has_the_size = any(same_size(grid.size, model.size) for grid in grids)
            if not has_the_size and may_have_cards(page):
                unsure.append(page)
        if len(unsure) >= sure:
            self._refuse_a_guess(unsure)

    def _refuse_a_guess(self, pages: Sequence[Page]) -> None:
        """Stop with the best guess, if any page seems to have cards."""
        guessed = [(page, guess) for page in pages if (guess := _guess(page))]
        guesses = [guess for _, guess in guessed]
        if not guesses:
            return
        guess = max(guesses, key=lambda grid: (_area_like(grid, guesses), len(grid.cells)))
        columns, rows = guess.shape
        size = known_size(guess.size) or guess.size
        values = {"grid": f"{columns}x{rows}", "size": size_text(size)}
        unsuited = []
        if guess.evidence in (EDGES, SPACING) or guess.doubt == INCLUDES_BLEED:
            values |= placing(guess)
            having = [page.number for page in self.pages if _may_share(page, guess)]
            if 0 < len(having) < len(self.pages):
                values["pages"] = page_list(having)
                unsuited = [page for page in self.pages if page.number not in having]
        first = next(page for page, own in guessed if own is guess)
        message = (
            f"it is not clear where the cards are: on {named_pages([first])}, {guess.doubt}. "
            f"The best guess is {plural(columns, 'column')} and {plural(rows, 'row')} "
            f"of {show_size(*size)}"
        )
        if unsuited:
            message += f", which leaves out {named_pages(unsuited)}"
        hint = (
            f"try printpnp proof with {spelt(self.keys, **values)}, and look at the cuts; "
            f"if each page is one piece, give {spelt(self.keys, grid='off')}"
        )
        raise Problem(message, hint, "unsure-grid")


def placing(grid: Grid) -> dict[str, str]:
    """The keys that put a grid where it is."""
    hull = grid.hull
    across, down = map(show, grid.gap)
    gap = across if across == down else f"{across},{down}"
    return {"origin": f"{show(hull.x)},{show(hull.y)}", "gap": gap}


def other_cards(page: Page, usual: Grid) -> Grid | None:
    """A page's own strong grid, unless that is just a frame inside each of the usual places."""
    grids = _grids(page)
    if not grids or grids[0].doubt or grids[0].share <= 0.5:
        return None
    own = grids[0]
    width, height = usual.size
    holders = set()
    for cell in own.cells:
        holders.add(next((place for place in usual.cells if place.holds(cell, 3.5)), None))
    is_framed = None not in holders and len(holders) == len(own.cells)
    return None if is_framed and own.area > 0.6 * width * height * len(own.cells) else own


def may_have_cards(page: Page) -> bool:
    """Whether a page's best grid is in doubt, but holds nearly all of its print."""
    guess = _guess(page)
    return bool(guess and guess.doubt and guess.share > 0.85)


def _grids(page: Page) -> tuple[Grid, ...]:
    return find_grids(sheet_of(page.art)).grids


def _guess(page: Page) -> Grid | None:
    """A page's best grid, if it may well be one of cards."""
    grids = _grids(page)
    if not grids or len(grids[0].cells) < 2 or grids[0].share <= 0.5:
        return None
    box = sheet_of(page.art).box
    return grids[0] if grids[0].area > 0.2 * box.width * box.height else None


def _suits(page: Page, grid: Grid) -> bool:
    """Whether a page that shows no grid has its print in another page's places."""
    sheet = sheet_of(page.art)
    if not sheet.box.holds(grid.hull, 1):
        return False
    measures = measure(sheet, grid.cells)
    filled = measures.blank.count(False)
    return measures.is_clean and measures.share > 0.9 and (filled > 1 or not measures.blank[0])


def _may_share(page: Page, grid: Grid) -> bool:
    """Whether nothing on a page speaks against a grid that is guessed from another."""
    sheet = sheet_of(page.art)
    if not sheet.box.holds(grid.hull, 1):
        return False
    guess = _guess(page)
    is_alike = guess is not None and same_size(guess.size, grid.size)
    return is_alike or not measure(sheet, grid.cells).crosses_text


def _area_like(model: Grid, grids: Sequence[Grid]) -> int:
    return round(sum(grid.area for grid in grids if same_size(grid.size, model.size)))


def _is_part_of(grid: Grid, shape: tuple[int, int], page: Box) -> bool:
    """Whether a grid has a shape, or could be a partly filled one of that shape."""
    width, height = _extent(shape, grid.size, grid.gap)
    fits = width <= page.width + 1 and height <= page.height + 1
    return fits and grid.shape[0] <= shape[0] and grid.shape[1] <= shape[1]


def _has_gap(grid: Grid, gap: Size) -> bool:
    measured = zip(grid.shape, grid.gap, gap, strict=True)
    return all(count == 1 or abs(found - given) <= 0.35 for count, found, given in measured)


def _lying_as(size: Size, other: Size) -> Size:
    return size if (size[0] <= size[1]) == (other[0] <= other[1]) else (size[1], size[0])


def _resized(cell: Box, size: Size) -> Box:
    return cell.centred(*_lying_as(size, (cell.width, cell.height)))


def _extent(shape: tuple[int, int], size: Size, gap: Size) -> Size:
    columns, rows = shape
    return columns * (size[0] + gap[0]) - gap[0], rows * (size[1] + gap[1]) - gap[1]
