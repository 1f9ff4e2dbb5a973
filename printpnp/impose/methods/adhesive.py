"""Fronts on photo paper, backs on self-adhesive paper, joined by one printed rectangle.

The front's rectangle is slit along its top and its left side. The back's is cut out whole and laid
against the slits on the rear of the front sheet, so each pass's feed offset and skew cancel. All
that the back must say lies inside its rectangle, since the rest is thrown away.
"""

from __future__ import annotations

from collections.abc import Sequence

from printpnp.documents.catalogue import translatable
from printpnp.documents.diagrams import (
    BACK,
    FRAME,
    FRONT,
    PAPER,
    PENCIL,
    RED,
    STEEL,
    Diagram,
    Step,
    draw_fronts,
)
from printpnp.game.print_settings import PrintSettings
from printpnp.geometry import paths
from printpnp.geometry.units import Box, Matrix
from printpnp.graphics.color import BLACK, WHITE
from printpnp.impose import paper_types
from printpnp.impose.labels import Margin
from printpnp.impose.methods import fronts
from printpnp.impose.methods.record import (
    Instructions,
    Mating,
    Method,
    PdfFile,
    StepFacts,
    Wording,
    pages_of_side,
)
from printpnp.impose.sheet import Mark, Plan, Sheet, Side

_SLIT_STOP = 5.0  # mm short of each corner, so that the margin does not come loose
_CORNER = 2.7  # mm along each side of the back's black corner


def _sides(plan: Plan, settings: PrintSettings) -> tuple[Side, ...]:
    slit_ends = _slit_ends(plan.frame)
    front = fronts.front_side(plan, settings, slit_ends, {"top": "slit", "left": "slit"})
    rectangle = Mark("line", paths.rectangle(plan.frame))
    return front._replace(marks=(rectangle, *front.marks)), _back_side(plan, front)


def _slit_ends(frame: Box) -> list[Mark]:
    """Triangles whose tips touch the rectangle where a slit begins and ends."""
    left, top = frame.x, frame.y
    triangles = []
    for x in (left + _SLIT_STOP, frame.right - _SLIT_STOP):
        triangles.append([(x, top), (x + 0.7, top + 1.5), (x - 0.7, top + 1.5)])
    for y in (top + _SLIT_STOP, frame.bottom - _SLIT_STOP):
        triangles.append([(left, y), (left + 1.5, y + 0.7), (left + 1.5, y - 0.7)])
    return [Mark("solid", paths.polygon(triangle)) for triangle in triangles]


def _back_side(plan: Plan, front: Side) -> Side:
    middle, _ = plan.room.area.centre
    frame = plan.frame.mirrored(middle)
    corner = Mark("solid", _corner_triangle(frame.right - 0.25, frame.y + 0.25, _CORNER))

    margin = Margin(frame, [corner])
    margin.add_label("corner", "top", least=6, most=min(34, frame.width / 2 - 4), from_end=True)
    margin.add_title("back")
    margin.add_ruler()
    margin.add_label("cut out", "bottom", "left", least=20)

    backs = tuple(placement.back_mirrored(middle) for placement in front.placements)
    marks = (Mark("line", paths.rectangle(frame)), corner, *margin.marks)
    return Side(front.size, backs, marks, tuple(margin.labels))


def _corner_triangle(right: float, top: float, side: float) -> paths.Outline:
    return paths.polygon([(right - side, top), (right, top), (right, top + side)])


def _mating(sheet: Sheet) -> Mating:
    frame = sheet.plan.frame
    middle, _ = sheet.plan.room.area.centre
    cut_out = frame.mirrored(middle)
    return Mating(
        front=sheet.page,
        kept=cut_out.grown(0.1),
        matrix=Matrix.left_to_right((frame.x + cut_out.right) / 2),
        story="The backs' rectangle is cut out and stuck behind the fronts, against the two slits.",
    )


def _files(sheets: Sequence[Sheet]) -> list[PdfFile]:
    return [*fronts.METHOD.files(sheets), PdfFile("backs", pages_of_side(sheets, 1))]


def _steps(facts: StepFacts) -> list[Step]:
    tr = facts.tr
    slit = tr(
        "Slit the top and the left side of the black rectangle, each from its one small arrow "
        "to the other. Leave the corners whole, so that the margin stays on. A sheet with no "
        "rectangle has no backs: it only needs cutting."
    )
    cut_out = tr("Take the back sheet of the same number, and cut its whole rectangle out.")
    lay = tr(
        "Turn the front sheet face down, as you would turn a page. Lay the back on it, face "
        "up, with its top arrow at the top and its black corner where the slits would meet. "
        "Line it up with both slits, and hold it with the clip and the ruler."
    )
    stick_top = tr(
        "Peel back the top of the liner, the paper that covers the glue, and cut that strip off; "
        "folded under, it would leave a ridge. Stick that part down, smoothing from the unglued "
        "side towards the edge."
    )
    stick_rest = tr(
        "Take off the clip and the ruler. Draw the rest of the liner away while the ruler "
        "presses the back down behind it. Take care not to crease the sheet."
    )
    return [
        Step(tr("Print and slit the fronts"), slit, _draw_slit),
        Step(tr("Print and cut out the backs"), cut_out, _draw_cut_out),
        Step(tr("Lay them together, dry"), lay, _draw_laying),
        Step(tr("Stick the top down"), stick_top, _draw_sticking_the_top),
        Step(tr("Stick the rest"), stick_rest, _draw_sticking_the_rest),
    ]


def _draw_slit(diagram: Diagram) -> None:
    draw_fronts(diagram)
    diagram.box(FRAME, None, BLACK)
    diagram.line((FRAME.x + 2, FRAME.y), (FRAME.right - 2, FRAME.y))
    diagram.line((FRAME.x, FRAME.y + 2), (FRAME.x, FRAME.bottom - 2))
    diagram.knife((FRAME.right - 2, FRAME.y), -10)


def _draw_backs(diagram: Diagram, frame: Box) -> None:
    diagram.box(frame, WHITE, BLACK)
    diagram.cards(frame.grown(-1.3), 4, 2, BACK, "DCBAHGFE")
    diagram.shape(_corner_triangle(frame.right, frame.y, 2.2), BLACK, None)


def _draw_cut_out(diagram: Diagram) -> None:
    diagram.box(PAPER)
    _draw_backs(diagram, FRAME)
    diagram.path(paths.rectangle(FRAME))
    diagram.knife((FRAME.right, FRAME.y + 12))


def _draw_laying(diagram: Diagram) -> None:
    diagram.box(PAPER)
    _draw_backs(diagram, FRAME)
    diagram.line((FRAME.x + 2, FRAME.y - 0.3), (FRAME.right - 2, FRAME.y - 0.3))
    diagram.line((FRAME.right + 0.3, FRAME.y + 2), (FRAME.right + 0.3, FRAME.bottom - 2))
    diagram.box(Box(PAPER.x - 3, 12.8, PAPER.width + 6, 3.4), STEEL, BLACK)
    diagram.words(diagram.tr("ruler"), (PAPER.centre[0], 14.5), room=20)
    diagram.box(Box(PAPER.centre[0] - 1, PAPER.bottom - 6, 2, 7), None, BLACK, 1)
    diagram.arrow((52, 0.6), (FRAME.right + 4, FRAME.y - 0.6))


def _draw_side_view(diagram: Diagram) -> None:
    diagram.box(Box(3, 21, 48, 1.6), FRONT)
    diagram.words(diagram.tr("fronts, face down, from the side"), (27, 25.5), color=PENCIL, room=52)


def _draw_sticking_the_top(diagram: Diagram) -> None:
    _draw_side_view(diagram)
    diagram.line((5, 20.4), (16, 20.4), (19, 19.6), (49, 19.6), color=BACK, width=1.1)
    diagram.line((19, 20.6), (49, 20.6), color=PENCIL, width=0.4)
    diagram.box(Box(28, 17.2, 9, 1.8), STEEL, BLACK)
    diagram.arrow((18, 16.5), (7, 16.5))
    diagram.words(diagram.tr("smooth"), (12, 13.5), color=RED, room=22)
    diagram.curve((28, 9), (31, 4), (36, 11), (40, 6), color=PENCIL, width=0.4)
    diagram.words(diagram.tr("the liner's top strip, cut off"), (34, 2.5), color=PENCIL, room=40)


def _draw_sticking_the_rest(diagram: Diagram) -> None:
    _draw_side_view(diagram)
    diagram.line((5, 20.4), (24, 20.4), color=BACK, width=1.1)
    diagram.curve((24, 20.4), (32, 20.4), (38, 14), (44, 5), color=BACK, width=1.1)
    diagram.curve((44.8, 5.5), (39, 14), (30, 19.5), (38, 19.5), color=PENCIL, width=0.4)
    diagram.line((38, 19.5), (46, 19.5), color=PENCIL, width=0.4)
    diagram.arrow((46, 19.5), (51, 19.5))
    diagram.words(diagram.tr("liner"), (47, 16.3), color=RED, room=12)
    ruler = paths.polygon([(24, 19.7), (16, 11.5), (17.3, 10.3), (25.2, 18.6)])
    diagram.shape(ruler, STEEL, BLACK)
    diagram.arrow((21, 10), (29, 10))
    diagram.words(diagram.tr("ruler"), (24, 6.8), color=RED, room=20)


METHOD = Method(
    rooms=fronts.rooms,
    sides=_sides,
    mating=_mating,
    file_stem=fronts.METHOD.file_stem,
    files=_files,
    instructions=Instructions(
        title=translatable("The adhesive method"),
        papers=(paper_types.PHOTO, paper_types.SELF_ADHESIVE),
        steps=_steps,
        before_cutting=translatable("Turn the sheet face up."),
        tools=(translatable("a paper clip"),),
        mentions_square_corners=True,
    ),
    margin_words={
        "slit": Wording(
            (
                translatable("slit this side, from arrow to arrow"),
                translatable("slit this side"),
                translatable("slit"),
            )
        ),
        "corner": Wording(
            (
                translatable("this corner goes to the slit corner"),
                translatable("to the slit corner"),
                translatable("slits"),
            ),
            align="right",
        ),
        "cut out": Wording(
            (translatable("cut this rectangle out all round"), translatable("cut out"))
        ),
    },
)
