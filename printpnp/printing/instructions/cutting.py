"""What every method ends with: the cuts, in order, and the corners."""

from __future__ import annotations

from itertools import groupby

from printpnp.documents.catalogue import Catalogue
from printpnp.documents.diagrams import FRONT, PENCIL, RED, STEEL, Diagram, Step, draw_fronts
from printpnp.geometry import paths
from printpnp.geometry.units import Box, Matrix, Point
from printpnp.graphics.color import BLACK, WHITE
from printpnp.impose.marker_numbers import first_number
from printpnp.impose.markers import cut_lines, marker_pairs, pieces_along
from printpnp.impose.sheet import Block, Plan
from printpnp.tuples import NamedTuple


def cutting_step(
    tr: Catalogue, opening: str, has_rectangles: bool, has_figure: bool, has_lines: bool
) -> Step:
    """The step for the knife. `opening` is the method's own first sentence, if it has one."""
    if not has_rectangles:
        words = tr.sentences(opening, tr('Cut them out as "Other pieces" shows.'))
        return Step(tr("Cut the pieces"), words, draw_fronts)

    words = tr.sentences(
        opening,
        tr(
            "Lay the ruler from marker to marker, and cut briskly with a sharp blade: long sides "
            "first, then short. Turn the sheet half round for the last line each way. Stop at "
            "the last card, never at the paper's edge, so that the frame with the markers stays "
            "whole."
        ),
        tr("Where a line runs beside a piece, cut along its inner edge.") if has_lines else "",
        tr('"The cuts" shows the order.') if has_figure else "",
    )
    return Step(tr("Cut the cards"), words, _draw_cuts)


def _draw_cuts(diagram: Diagram) -> None:
    cards = draw_fronts(diagram)
    top_row = cards[:4]
    left_column = cards[::4]
    left, right = top_row[0].x, top_row[-1].right
    top, bottom = left_column[0].y, left_column[-1].bottom

    for card in top_row:
        for x in (card.x, card.right):
            diagram.line((x, top), (x, bottom), width=0.3)
            diagram.line((x, top - 2.4), (x, top - 0.8), color=BLACK, width=0.15)
            diagram.line((x, bottom + 0.8), (x, bottom + 2.4), color=BLACK, width=0.15)
    for card in left_column:
        for y in (card.y, card.bottom):
            diagram.line((left, y), (right, y), width=0.3, dashed=True)
    diagram.knife((right, top + 9))


def corner_step(tr: Catalogue, radii: list[float], has_crosses: bool) -> Step:
    """The step for the corner punch, given the radii of the pieces' rounded corners."""
    if not radii:
        words = tr("These pieces have no rounded corners, so there is nothing to punch.")
        return Step(tr("Corners"), words, _draw_square_card)

    words = tr(
        "Use a corner punch of {radius} mm radius.", radius=" / ".join(map(tr.number, radii))
    )
    if has_crosses:
        more = tr("It takes the small crosses with it.")
    else:
        more = tr("With none, leave them square.")
    return Step(tr("Round the corners"), tr.sentences(words, more), _draw_punching)


def _draw_punching(diagram: Diagram) -> None:
    card = Box(17, 4, 16, 22)
    cross = [(card.right - 1.2, card.y), (card.right, card.y), (card.right, card.y + 1.2)]
    diagram.shape(paths.rectangle(card, (2, 0, 2, 2)), FRONT)
    diagram.shape(paths.ellipse(Box(card.right - 5, card.y - 3.5, 8.5, 8.5)), None, RED)
    diagram.line(*cross, color=BLACK, width=0.4)
    diagram.box(Box(41, 0.5, 10, 8), STEEL, BLACK, 2)
    diagram.words(diagram.tr("punch"), (46, 4.5), room=9.4)
    diagram.arrow((40.5, 4.5), (38.3, 4.5))


def _draw_square_card(diagram: Diagram) -> None:
    diagram.box(Box(19, 4, 16, 22), FRONT)


class _FigureCut(NamedTuple):
    """A cut in a figure: its two ends, and off each end a place for its number."""

    ends: tuple[Point, Point]
    number_places: tuple[Point, Point]


def draw_numbered_cuts(diagram: Diagram, plan: Plan, block: Block, within: Box) -> None:
    """Draws a sheet's grid, with its cuts numbered in the order to make them."""
    page = Box(0, 0, *plan.room.size)
    scale = min((within.width - 10) / page.width, (within.height - 10) / page.height)
    to_figure = Matrix.onto(page, within.centred(page.width * scale, page.height * scale))
    paper = to_figure.bounds(page)

    diagram.box(paper)
    for cell in block.cells:
        diagram.box(to_figure.bounds(cell), FRONT, None)

    down = []
    across = []
    for line in cut_lines(block):
        x, y = to_figure.apply(line.point)
        pieces = to_figure.bounds(pieces_along(block, line, 0))
        if line.runs_down:
            places = (x, paper.y - 2.4), (x, paper.bottom + 2.4)
            down.append(_FigureCut(((x, pieces.y), (x, pieces.bottom)), places))
        else:
            places = (paper.x - 2.6, y), (paper.right + 2.6, y)
            across.append(_FigureCut(((pieces.x, y), (pieces.right, y)), places))

    is_upright = block.cut.height >= block.cut.width
    long_cuts, short_cuts = (down, across) if is_upright else (across, down)
    _draw_parallel_cuts(diagram, long_cuts, first_number=1)
    _draw_parallel_cuts(diagram, short_cuts, first_number=len(long_cuts) + 1)


def _draw_parallel_cuts(diagram: Diagram, cuts: list[_FigureCut], first_number: int) -> None:
    """The last number is on black, as the sheet is turned round for that cut."""
    for index, cut in enumerate(cuts):
        end = index % 2  # numbers alternate between the two ends, as neighbouring cuts lie close
        place = cut.number_places[end]
        is_last = index == len(cuts) - 1
        ground, ink = (BLACK, WHITE) if is_last else (WHITE, BLACK)

        diagram.line(place, cut.ends[end], color=PENCIL, width=0.1)
        diagram.line(*cut.ends, width=0.25)
        diagram.shape(paths.ellipse(Box(*place, 0, 0).grown(1.9)), ground, BLACK)
        diagram.words(str(first_number + index), place, 6.5, ink, bold=True)


def draw_slanting_cuts(diagram: Diagram, plan: Plan, block: Block, within: Box) -> None:
    """Draws a block of hexagons, and its cuts with the numbers that their markers have.

    Each of the three directions has a figure of its own, as their cuts are made in turn.
    """
    pairs = marker_pairs(plan, block)
    numbered = list(enumerate(zip(cut_lines(block), pairs, strict=True), first_number(plan, block)))
    area = Box.around([outer for pair in pairs for outer, _ in pair])
    width = within.width / 3
    scale = min((width - 9) / area.width, (within.height - 9) / area.height)

    for column, (_, cuts) in enumerate(groupby(numbered, lambda cut: cut[1][0].direction)):
        panel = Box(within.x + column * width, within.y, width, within.height)
        to_figure = Matrix.onto(area, panel.centred(area.width * scale, area.height * scale))
        diagram.box(to_figure.bounds(area))
        for cell in block.cells:
            to_place = Matrix.move(cell.x, cell.y).then(to_figure)
            diagram.shape(paths.transformed(block.cut.outline(), to_place), FRONT, None)
        for number, (line, pair) in cuts:
            ends = [to_figure.apply(outer) for outer, _ in pair]
            diagram.line(*ends, width=0.2)
            # Numbers alternate between the two ends, as neighbouring cuts lie close.
            x, y = ends[number % 2]
            dx, dy = line.direction
            beyond = 2.2 if number % 2 else -2.2
            diagram.words(str(number), (x + dx * beyond, y + dy * beyond), 6.5, bold=True)
