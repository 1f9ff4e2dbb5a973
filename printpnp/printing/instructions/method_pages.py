"""The pages that show how to join and cut the sheets."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Sequence

from printpnp.documents.diagrams import DIAGRAM_HEIGHT, Diagram, Step
from printpnp.documents.flow import Document
from printpnp.geometry.paths import Cut
from printpnp.geometry.units import Box
from printpnp.impose.markers import cut_lines
from printpnp.impose.methods import METHODS
from printpnp.impose.methods.record import Method, StepFacts
from printpnp.impose.sheet import Block, Piece, Plan, Room, Sheet
from printpnp.printing.instructions.audience import Audience
from printpnp.printing.instructions.cutting import (
    corner_step,
    cutting_step,
    draw_numbered_cuts,
    draw_slanting_cuts,
)
from printpnp.printing.instructions.sheet_maps import deck_names
from printpnp.printing.job import PrintJob
from printpnp.printing.output_files import OutputFile
from printpnp.tuples import NamedTuple

_MOST_NUMBERED = 26  # more cuts than this cannot be read in a figure
_MOST_NUMBERED_SLANTING = 70  # hexagons' cuts, whose figure is larger
_FIGURES_IN_A_ROW = 2
_STEP_HEIGHT = DIAGRAM_HEIGHT + 3.5  # mm
_MOST_KEPT_TOGETHER = 150  # mm; a page with more left than this is not given up for a new title


class _Grid(NamedTuple):
    """What sheets have in common when they are cut alike."""

    cut: Cut
    gutter: float
    room: Room


class _CutFigure(NamedTuple):
    """A figure of a sheet with its cuts numbered."""

    plan: Plan
    block: Block
    caption: str


def add_method_pages(
    booklet: Document, job: PrintJob, audience: Audience, by_machine: bool = False
) -> None:
    """Adds a page for each way of printing that the job uses, and then the cuts.

    For sheets that are cut `by_machine`, the steps end once fronts and backs are joined.
    """
    tr = audience.tr
    figures = {} if by_machine else _cut_figures(job, audience)
    has_maps = not by_machine and len(deck_names(job)) > 1
    for name, method in METHODS.items():
        variants: dict[Hashable, list[Sheet]] = {}
        for sheet in job.sheets:
            if sheet.method == name:
                variants.setdefault(method.instructions.variant(sheet.settings), []).append(sheet)

        for sheets in variants.values():
            with_cards = [sheet for sheet in sheets if _has_cards(job, sheet)]
            # With nothing to join and no cards, "Other pieces" says all that there is to do.
            if not (method.prints_backs or (with_cards and not by_machine)):
                continue
            outputs = outputs_with(job, sheets)
            title = tr(method.instructions.title)
            if len(variants) > 1:
                title += f": {tr.list(map(audience.file, outputs))}"
            facts = step_facts(sheets[0], outputs, audience)
            has_figure = any(_grid_of(sheet.plan, 0) in figures for sheet in with_cards)
            steps = list(method.instructions.steps(facts))
            if not by_machine:
                steps += _knife_steps(method, facts, sheets, has_figure)
            opening = [method.instructions.opening(facts)]
            if len(outputs) > 1 and len(sheets[0].sides) > 1:
                opening.append(tr("Make one stock at a time: each numbers its sheets from 1."))
            if has_maps:
                opening.append(tr('As you cut each sheet, sort its pieces: see "Sort the pieces".'))
            add_steps(booklet, title, tr.sentences(*opening), steps)
    _add_cut_figures(booklet, list(figures.values()), audience)


def add_steps(booklet: Document, title: str, opening: str, steps: Sequence[Step]) -> None:
    """Adds numbered steps under a title. They start a page, unless this one has room to spare."""
    booklet.room(0, keep_with=min(_MOST_KEPT_TOGETHER, 20 + len(steps) * _STEP_HEIGHT))
    booklet.heading(title)
    if opening:
        booklet.text(opening, after=4)
    for number, step in enumerate(steps, 1):
        booklet.step(step, number)


def _is_card(job: PrintJob, piece: Piece) -> bool:
    return job.design_of(piece).deck.kind == "card" and not piece.tile


def _has_cards(job: PrintJob, sheet: Sheet) -> bool:
    return any(_is_card(job, piece) for piece in sheet.pieces)


def outputs_with(job: PrintJob, sheets: list[Sheet]) -> list[OutputFile]:
    """The job's outputs that hold any of these sheets."""
    wanted = set(map(id, sheets))
    return [output for output in job.outputs if wanted.intersection(map(id, output.sheets))]


def step_facts(sheet: Sheet, outputs: list[OutputFile], audience: Audience) -> StepFacts:
    """What the steps may say of the sheets that are made like this one."""
    tr = audience.tr
    pages: list[list[str]] = [[] for _ in sheet.sides]
    first_pages: list[list[str]] = [[] for _ in sheet.sides]
    two_sided = []
    for output in outputs:
        for name, pdf in audience.pdfs(output).items():
            for side in range(len(sheet.sides)):
                numbers = [n for n, page in enumerate(pdf.pages, 1) if page.side == side]
                if numbers:
                    pages[side].append(audience.pages(name, numbers))
                    first_pages[side].append(audience.page(name, numbers[0]))
        if output.method.prints_both_sides:
            two_sided.append(audience.file(output))
    return StepFacts(
        tr,
        sheet.settings,
        audience.is_strangers,
        pages=tuple(map(tr.list, pages)),
        first_page=tuple(named[0] for named in first_pages),
        two_sided_pages=tr.list(two_sided),
    )


def _knife_steps(
    method: Method, facts: StepFacts, sheets: list[Sheet], has_figure: bool
) -> list[Step]:
    tr = facts.tr
    instructions = method.instructions
    pieces = [piece for sheet in sheets for piece in sheet.pieces]
    cuts = {piece.cut for piece in pieces}
    radii = sorted({cut.radius for cut in cuts if cut.radius})

    opening = tr(instructions.before_cutting)
    has_rectangles = any(cut.shape == "rect" for cut in cuts)
    has_lines = any(sheet.settings.cut_lines == "full" for sheet in sheets)
    steps = [cutting_step(tr, opening, has_rectangles, has_figure, has_lines)]
    if radii or instructions.mentions_square_corners:
        steps.append(corner_step(tr, radii, any(piece.marked_radius for piece in pieces)))
    return [*steps, *instructions.last_steps(tr, cuts)]


def _grid_of(plan: Plan, index: int) -> _Grid:
    block = plan.blocks[index]
    return _Grid(block.cut, block.gutter, plan.room)


def _cut_figures(job: PrintJob, audience: Audience) -> dict[_Grid, _CutFigure]:
    """A figure for each grid of cards or hexagons whose cuts can be numbered.

    It shows the first sheet that has the grid.
    """
    figures: dict[_Grid, _CutFigure] = {}
    for output in job.outputs:
        for number, sheet in enumerate(output.sheets, 1):
            for index, block in enumerate(sheet.plan.blocks):
                grid = _grid_of(sheet.plan, index)
                is_of_cards = index == 0 and _is_card(job, sheet.pieces[0])
                if grid in figures or not (is_of_cards or block.cut.shape == "hex"):
                    continue
                caption = audience.tr(
                    "{size}, as on sheet {number} ({file})",
                    size=audience.size(grid.cut),
                    number=number,
                    file=audience.file(output),
                )
                figures[grid] = _CutFigure(sheet.plan, block, caption)
    return {grid: figure for grid, figure in figures.items() if _can_be_numbered(figure.block)}


def _can_be_numbered(block: Block) -> bool:
    most = _MOST_NUMBERED_SLANTING if block.cut.shape == "hex" else _MOST_NUMBERED
    return 0 < len(cut_lines(block)) <= most


def _add_cut_figures(booklet: Document, figures: list[_CutFigure], audience: Audience) -> None:
    if not figures:
        return
    tr = audience.tr
    hexagons = [figure for figure in figures if figure.block.cut.shape == "hex"]
    cards = [figure for figure in figures if figure.block.cut.shape != "hex"]
    if cards:
        booklet.heading(tr("The cuts"), keep_with=95)
        booklet.text(
            tr(
                "Cut in this order. Before a black number, turn the sheet half round. "
                "A part sheet needs fewer cuts."
            )
        )
    for start in range(0, len(cards), _FIGURES_IN_A_ROW):
        row = booklet.room(78, after=2)
        width = row.width / _FIGURES_IN_A_ROW
        for column, figure in enumerate(cards[start : start + _FIGURES_IN_A_ROW]):
            box = Box(row.x + column * width, row.y, width, row.height)
            _add_figure(booklet, figure, box, draw_numbered_cuts)

    if hexagons:
        booklet.heading(tr("The cuts of the hexagons"), keep_with=95)
        booklet.text(tr("Each cut joins two markers that have the same number."))
    for figure in hexagons:
        pieces = figure.block.box
        height = min(78, 16 + booklet.width / 3 * pieces.height / pieces.width)
        _add_figure(booklet, figure, booklet.room(height, after=2), draw_slanting_cuts)


def _add_figure(
    booklet: Document,
    figure: _CutFigure,
    box: Box,
    draw: Callable[[Diagram, Plan, Block, Box], None],
) -> None:
    diagram = Diagram(booklet.labeller)
    middle, _ = box.centre
    draw(diagram, figure.plan, figure.block, box.extended(0, 0, 0, -5))
    diagram.words(figure.caption, (middle, box.bottom - 3), 7.5, room=box.width - 2)
    booklet.add(*diagram.items)
