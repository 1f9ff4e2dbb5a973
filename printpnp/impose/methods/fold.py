"""Fronts on one half of a page and backs on the other.

Folded along the crease and glued, they need no registering.
"""

from __future__ import annotations

from collections.abc import Sequence

from printpnp.documents.catalogue import translatable
from printpnp.documents.diagrams import BACK, FRAME, FRONT, PAPER, RED, Diagram, Step
from printpnp.game.print_settings import PrintSettings
from printpnp.geometry import paths
from printpnp.geometry.units import Box, Matrix
from printpnp.impose import paper_types
from printpnp.impose.methods import fronts
from printpnp.impose.methods.record import (
    GLUE,
    SCORING_TOOL,
    Instructions,
    Mating,
    Method,
    PdfFile,
    StepFacts,
    Wording,
    pages_of_side,
)
from printpnp.impose.sheet import Label, Mark, Placement, Plan, Room, Sheet, Side

_CLEAR_OF_CREASE = 0.5  # mm


def _rooms(settings: PrintSettings) -> list[Room]:
    """The left half or the top half. A crease across the long side is easier, so it is first."""
    across, down = fronts.even_margins(settings)
    upright = fronts.even_room(settings.paper, across, down)
    landscape = fronts.even_room(settings.paper[::-1], down, across)
    return [_left_half(landscape), _top_half(upright), _left_half(upright), _top_half(landscape)]


def _left_half(room: Room) -> Room:
    return Room(room.size, room.area._replace(width=room.area.width / 2 - _CLEAR_OF_CREASE))


def _top_half(room: Room) -> Room:
    return Room(room.size, room.area._replace(height=room.area.height / 2 - _CLEAR_OF_CREASE))


def _is_sideways(plan: Plan) -> bool:
    """Whether the backs lie to the right of the fronts, and not below them."""
    width, _ = plan.room.size
    return plan.room.area.right < width / 2


def _sides(plan: Plan, settings: PrintSettings) -> tuple[Side, ...]:
    side = fronts.front_side(plan, settings)
    backs = tuple(_across_the_crease(front, plan) for front in side.placements)
    crease, label = _crease(plan)
    return (Side(side.size, side.placements + backs, (*side.marks, crease), (*side.labels, label)),)


def _across_the_crease(front: Placement, plan: Plan) -> Placement:
    """The back that the fold brings behind this front."""
    width, height = plan.room.size
    if _is_sideways(plan):
        return front.back_mirrored(width / 2)
    trim = front.trim._replace(y=height - front.trim.bottom)
    return front.behind()._replace(trim=trim, turn=2)


def _crease(plan: Plan) -> tuple[Mark, Label]:
    """The dashed line to fold along, and the room for words beside it."""
    width, height = plan.room.size
    area = plan.room.area
    if _is_sideways(plan):
        line = paths.polyline((width / 2, area.y), (width / 2, area.bottom))
        upwards = Matrix.turn(-90).then(Matrix.move(width / 2 + 0.5, area.bottom - 2))
        label = Label("fold", upwards, area.height - 4)
    else:
        line = paths.polyline((area.x, height / 2), (area.right, height / 2))
        label = Label("fold", Matrix.move(area.x + 2, height / 2 + 0.5), area.width - 4)
    return Mark("dashed", line), label


def _mating(sheet: Sheet) -> Mating:
    page = sheet.page
    x, y = page.centre
    story = "The page is folded along its crease, with the print outside."
    if _is_sideways(sheet.plan):
        right_half = Box(x, 0, x, page.height)
        return Mating(page._replace(width=x), right_half, Matrix.left_to_right(x), story)
    lower_half = Box(0, y, page.width, y)
    return Mating(page._replace(height=y), lower_half, Matrix.top_to_bottom(y), story)


def _files(sheets: Sequence[Sheet]) -> list[PdfFile]:
    return [PdfFile("fold", pages_of_side(sheets, 0))]


def _steps(facts: StepFacts) -> list[Step]:
    tr = facts.tr
    score = tr(
        "Print on one side only ({pages}). Run the scoring tool along a ruler, exactly on the "
        "dashed line.",
        pages=facts.pages[0],
    )
    fold = tr(
        "Fold along the line, with the print outside. Go by the line, not by the paper's edges. "
        "Glue the whole inside, press it shut from the crease outwards, and dry it under a book."
    )
    return [
        Step(tr("Score the crease"), score, _draw_score),
        Step(tr("Fold and glue"), fold, _draw_fold),
    ]


def _draw_score(diagram: Diagram) -> None:
    diagram.box(PAPER)
    crease, _ = PAPER.centre
    half = FRAME._replace(width=FRAME.width / 2 - 1.5)
    diagram.cards(half, 2, 2, FRONT, "ABCD")
    diagram.cards(half.mirrored(crease), 2, 2, BACK, "BADC")
    diagram.line((crease, PAPER.y), (crease, PAPER.bottom), dashed=True)


def _draw_fold(diagram: Diagram) -> None:
    diagram.line((27, 3), (14, 26), color=FRONT, width=1.3)
    diagram.line((27, 3), (40, 26), color=BACK, width=1.3)
    diagram.words(diagram.tr("glue"), (27, 20), color=RED, room=14)
    diagram.arrow((7, 18), (14, 18))
    diagram.arrow((47, 18), (40, 18))


METHOD = Method(
    rooms=_rooms,
    sides=_sides,
    mating=_mating,
    file_stem="fold",
    files=_files,
    instructions=Instructions(
        title=translatable("Fold and glue"),
        papers=(paper_types.FOLDING,),
        steps=_steps,
        before_cutting=translatable("Lay the side with the markers up."),
        tools=(SCORING_TOOL, GLUE, translatable("a heavy book")),
    ),
    margin_words={
        "fold": Wording((translatable("fold here, with the print outside"), translatable("fold")))
    },
    paper_words="folded {} paper",
    cutter_refusal="a folded sheet has no room for a cutter's registration marks",
)
