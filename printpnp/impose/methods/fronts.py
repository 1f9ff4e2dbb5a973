"""Fronts alone, for sleeves or coloured card. The other methods start from this side."""

from __future__ import annotations

from collections.abc import Collection, Mapping, Sequence

from printpnp.documents.catalogue import Catalogue, translatable
from printpnp.documents.diagrams import BACK, FRONT, PENCIL, Diagram, Step, draw_fronts
from printpnp.game.print_settings import PrintSettings
from printpnp.geometry.paths import Cut
from printpnp.geometry.units import Box, Size
from printpnp.impose import paper_types
from printpnp.impose.grids import bleed_clips
from printpnp.impose.labels import Edge, Margin
from printpnp.impose.marker_numbers import marker_numbers
from printpnp.impose.markers import CLEAR_OF_BLEED, end_markers, marks_on_pieces
from printpnp.impose.methods.record import Instructions, Method, PdfFile, StepFacts, pages_of_side
from printpnp.impose.sheet import Mark, Placement, Plan, Room, Sheet, Side
from printpnp.impose.whole_cuts import whole_cuts

_HALF_A_LINE = 0.15  # mm; keeps the outermost strokes printable
_LARGEST_SLEEVE = 130.0  # mm


def even_margins(settings: PrintSettings) -> Size:
    """The margins across and down an upright page, when either edge may end up on either side."""
    top, right, bottom, left = settings.printer.margins
    return max(left, right), max(top, bottom)


def even_room(size: Size, across: float, down: float) -> Room:
    """A page whose opposite margins are equal."""
    printable = Box(0, 0, *size).extended(-across, -down, -across, -down)
    return Room(size, printable.grown(-_HALF_A_LINE))


def rooms(settings: PrintSettings) -> list[Room]:
    """The page upright, and on its side, where a driver may turn it either way."""
    top, right, bottom, left = settings.printer.margins
    printable = Box(0, 0, *settings.paper).extended(-left, -top, -right, -bottom)
    upright = Room(settings.paper, printable.grown(-_HALF_A_LINE))

    across, down = even_margins(settings)
    landscape = even_room(settings.paper[::-1], down, across)
    return [upright, landscape]


def _placements(plan: Plan) -> tuple[Placement, ...]:
    placements: list[Placement] = []
    for block in plan.blocks:
        for cell, clip in zip(block.cells, bleed_clips(block, plan.bleed), strict=True):
            placements.append(Placement(len(placements), back=False, trim=cell, turn=0, clip=clip))
    return tuple(placements)


def front_side(
    plan: Plan,
    settings: PrintSettings,
    extra_marks: Sequence[Mark] = (),
    extra_labels: Mapping[Edge, str] | None = None,
) -> Side:
    """The page with the fronts, their markers, the sheet's title and a ruler.

    A method may add marks, and the topic of one label for each edge.
    """
    markers = (*end_markers(plan), *extra_marks)
    numbers, room_of_numbers = marker_numbers(plan)
    margin = Margin(plan.frame, (*markers, *room_of_numbers))
    margin.add_title("front")
    margin.add_ruler()
    for edge, topic in (extra_labels or {}).items():
        margin.add_label(topic, edge, least=6, most=45, from_end=edge == "left")
    margin.add_label("decks", "bottom", "top", "right", least=20)

    guides = list(marks_on_pieces(plan))
    if settings.cut_lines == "full":
        for block in plan.blocks:
            guides += whole_cuts(block, plan.bleed + CLEAR_OF_BLEED)
    marks = (*guides, *markers, *margin.marks)
    return Side(plan.room.size, _placements(plan), marks, (*margin.labels, *numbers))


def _sides(plan: Plan, settings: PrintSettings) -> tuple[Side, ...]:
    return (front_side(plan, settings),)


def _files(sheets: Sequence[Sheet]) -> list[PdfFile]:
    return [PdfFile("fronts", pages_of_side(sheets, 0))]


def _steps(facts: StepFacts) -> list[Step]:
    tr = facts.tr
    words = tr(
        "Print them on one side only ({pages}). For cards that go in sleeves, plain paper will do.",
        pages=facts.pages[0],
    )
    return [Step(tr("Print the fronts"), words, draw_fronts)]


def _sleeving(tr: Catalogue, cuts: Collection[Cut]) -> list[Step]:
    """The step for sleeves, if some piece is a card that fits one."""
    if not any(cut.radius and max(cut.width, cut.height) <= _LARGEST_SLEEVE for cut in cuts):
        return []
    words = tr("Slide each into an opaque sleeve, in front of a spare playing card.")
    return [Step(tr("Sleeve them, if you like"), words, _draw_sleeve)]


def _draw_sleeve(diagram: Diagram) -> None:
    diagram.box(Box(22, 3, 14, 19), BACK, None, 1)
    diagram.box(Box(19, 1, 14, 19), FRONT, None, 1)
    diagram.box(Box(18, 9, 19, 19), None, PENCIL)
    diagram.arrow((42, 5), (42, 16))


METHOD = Method(
    rooms=rooms,
    sides=_sides,
    mating=None,
    file_stem="fronts",
    files=_files,
    instructions=Instructions(
        title=translatable("Fronts only"),
        papers=(paper_types.CARD,),
        steps=_steps,
        last_steps=_sleeving,
    ),
)
