"""Both sides of one sheet, which the printer or a hand turns over on its long or its short edge.

The pages are always upright, with the pieces turned on them, as viewers rotate landscape pages
unpredictably.
"""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial

from printpnp.documents.catalogue import Catalogue, translatable
from printpnp.documents.diagrams import BACK, FRONT, RED, Diagram, Step
from printpnp.game.print_settings import PrintSettings
from printpnp.geometry import paths
from printpnp.geometry.units import Box, Matrix, show
from printpnp.graphics.color import BLACK, Color
from printpnp.impose import paper_types
from printpnp.impose.labels import Margin
from printpnp.impose.markers import end_markers
from printpnp.impose.methods import fronts
from printpnp.impose.methods.record import (
    Instructions,
    Mating,
    Method,
    PdfFile,
    SheetSide,
    StepFacts,
    pages_of_side,
)
from printpnp.impose.sheet import Plan, Room, Sheet, Side
from printpnp.impose.turning import reloading_step, trial_steps

_BOTH_SIDES = "duplex"
_FRONTS = "duplex-fronts"
_BACKS = "duplex-backs"


def _rooms(settings: PrintSettings) -> list[Room]:
    """The page upright and on its side, with room for the backs to move by the offset."""
    across, down = fronts.even_margins(settings)
    offset_x, offset_y = settings.offset
    across += abs(offset_x)
    down += abs(offset_y)
    return [
        fronts.even_room(settings.paper, across, down),
        fronts.even_room(settings.paper[::-1], down, across),
    ]


def sides(plan: Plan, settings: PrintSettings) -> tuple[Side, ...]:
    """The front and the back, each on an upright page."""
    width, height = settings.paper
    front = fronts.front_side(plan, settings)
    back = _back_side(plan, front)

    if front.size != settings.paper:
        # A quarter turn of the front is, from behind, a quarter turn the other way.
        front = front.moved(Matrix(0, 1, -1, 0, width, 0), turn=1)
        back = back.moved(Matrix(0, -1, 1, 0, 0, height), turn=3)
    if settings.flip == "short":
        back = back.moved(Matrix.turn(180, (width / 2, height / 2)), turn=2)
    return front, back.moved(Matrix.move(*settings.offset))


def _back_side(plan: Plan, front: Side) -> Side:
    """The back as it is when the sheet is turned like a page.

    Its markers show, against the light, how well the sides meet.
    """
    width, _ = front.size
    middle = width / 2
    mirror = Matrix.left_to_right(middle)
    markers = tuple(mark.moved(mirror) for mark in end_markers(plan))

    margin = Margin(plan.frame.mirrored(middle), markers)
    margin.add_title("back")
    margin.add_ruler()

    backs = tuple(placement.back_mirrored(middle) for placement in front.placements)
    return Side(front.size, backs, (*markers, *margin.marks), tuple(margin.labels))


def _mating(sheet: Sheet) -> Mating:
    flip = sheet.settings.flip
    middle_x, middle_y = sheet.page.centre
    turn = Matrix.top_to_bottom(middle_y) if flip == "short" else Matrix.left_to_right(middle_x)

    right, down = sheet.settings.offset
    story = f"The sheet is turned over on its {flip} edge and printed again."
    if right or down:
        offset = f"{show(right)}, {show(down)} mm"
        story += f" The offset of {offset} is taken to cancel the printer's own drift."
    return Mating(sheet.page, sheet.page, Matrix.move(-right, -down).then(turn), story)


def _files(sheets: Sequence[Sheet]) -> list[PdfFile]:
    """One file with both sides and, if the printer cannot turn a sheet, one for each side."""
    front_pages = pages_of_side(sheets, 0)
    back_pages = pages_of_side(sheets, 1)
    if not back_pages:
        return _files_with_no_backs(front_pages, sheets[0].settings)
    files = [PdfFile(_BOTH_SIDES, sorted(front_pages + back_pages), is_two_sided=True)]
    if not sheets[0].settings.printer.duplex:
        files.append(PdfFile(_FRONTS, front_pages, is_by_hand=True))
        files.append(PdfFile(_BACKS, back_pages, is_by_hand=True))
    return files


def _files_with_no_backs(front_pages: list[SheetSide], settings: PrintSettings) -> list[PdfFile]:
    """The fronts, and the usual files with empty backs: however printed, one side stays white."""
    empty_pages = [page._replace(side=1) for page in front_pages]
    both = sorted(front_pages + empty_pages)
    files = [
        PdfFile(_FRONTS, front_pages),
        PdfFile(_BOTH_SIDES, both, is_two_sided=True, is_stand_in=True),
    ]
    if not settings.printer.duplex:
        files.append(PdfFile(_BACKS, empty_pages, is_stand_in=True))
    return files


def print_both_sides(tr: Catalogue, flip: str, pages: str) -> str:
    """The sentence for a printer that turns the sheet by itself."""
    if flip == "long":
        return tr("Print {pages} on both sides, upright, flipping on the long edge.", pages=pages)
    return tr("Print {pages} on both sides, upright, flipping on the short edge.", pages=pages)


def _is_by_hand(facts: StepFacts) -> bool:
    return facts.for_strangers or not facts.settings.printer.duplex


def _opening(facts: StepFacts) -> str:
    if not _is_by_hand(facts):
        return ""
    tr = facts.tr
    return tr.sentences(
        tr("Does your printer turn sheets over by itself? Then leave out steps 1, 2, 4 and 5."),
        print_both_sides(tr, facts.settings.flip, facts.two_sided_pages),
        tr("Try one plain sheet first, and check it as in step 3."),
    )


def _steps(facts: StepFacts) -> list[Step]:
    tr = facts.tr
    flip = facts.settings.flip
    if _is_by_hand(facts):
        print_fronts = tr(
            "Load the card stock, and print on one side only ({pages}). Turn the driver's "
            "reverse order off. Let the sheets dry, and keep them in one stack, as they came out.",
            pages=facts.pages[0],
        )
        print_backs = tr(
            "Print the backs ({pages}): one alone at first, and the rest if its sheet number "
            "matches its front's.",
            pages=facts.pages[1],
        )
        return [
            *trial_steps(tr, flip, *facts.first_page),
            _check(facts),
            Step(tr("Print the fronts"), print_fronts, _draw_fronts_alone),
            reloading_step(tr, flip, print_backs),
        ]

    trial = tr.sentences(
        tr("Load one sheet of plain paper, and choose only the first two pages."),
        print_both_sides(tr, flip, facts.two_sided_pages),
    )
    rest = tr(
        "Load the card stock, and print all the pages in the same way. If it is too heavy for "
        "the printer to turn, write duplex: false in a printer file and build again, for the "
        "steps by hand."
    )
    return [
        Step(tr("Try one sheet"), trial, partial(draw_turn, flip)),
        _check(facts),
        Step(tr("Print both sides"), rest, partial(draw_turn, flip)),
    ]


def _check(facts: StepFacts) -> Step:
    tr = facts.tr
    look = tr(
        'The arrows marked "top" on its two sides must point to the same edge. If they do not, it '
        "was turned the wrong way. The markers of the two sides should meet."
    )
    if facts.for_strangers:
        mend = tr(
            "If they miss by more than a millimetre, set the paper guides snugly against the "
            "paper, and try again."
        )
    else:
        mend = tr(
            "If they miss by more than half a millimetre, stop here: run printpnp calibrate, and "
            "build again with its reading as --offset."
        )
    return Step(tr("Hold it to the light"), tr.sentences(look, mend), _draw_against_light)


def _draw_fronts_alone(diagram: Diagram) -> None:
    for x in (21, 20, 19):
        _draw_page(diagram, x, FRONT, "ABCD" if x == 19 else "")


def _draw_page(diagram: Diagram, x: float, color: Color, letters: str) -> None:
    page = Box(x, 3, 17, 24)
    diagram.box(page)
    diagram.cards(page.grown(-1.5), 2, 2, color, letters)


def draw_turn(flip: str, diagram: Diagram) -> None:
    """Draws a sheet's front, and its back once it is turned over on that edge."""
    _draw_page(diagram, 3, FRONT, "ABCD")
    _draw_page(diagram, 34, BACK, "BADC" if flip == "long" else "CDAB")
    if flip == "long":
        diagram.arrow((22, 16), (24, 11), (29, 11), (31.5, 15))
    else:
        diagram.arrow((25, 8), (30, 11), (30, 18), (26, 21))
    tr = diagram.tr
    edge = tr("long edge") if flip == "long" else tr("short edge")
    diagram.words(edge, (27, 25), color=RED, room=13)


def _draw_against_light(diagram: Diagram) -> None:
    diagram.shape(paths.ellipse(Box(33, 0.5, 13, 13)), FRONT, None)
    page = Box(18, 3, 17, 24)
    diagram.box(page)
    for x in (page.x + 4, page.right - 4):
        diagram.line((x, 4), (x, 26), color=BLACK, width=0.2)
        diagram.line((x + 0.7, 4), (x + 0.7, 26), color=BACK, width=0.3)


METHOD = Method(
    rooms=_rooms,
    sides=sides,
    mating=_mating,
    file_stem=_BOTH_SIDES,
    files=_files,
    instructions=Instructions(
        title=translatable("Printing on both sides"),
        papers=(paper_types.TWO_SIDED_CARD,),
        steps=_steps,
        before_cutting=translatable("Work from the fronts."),
        opening=_opening,
        tools=(translatable("a pencil"),),
        variant=lambda settings: (settings.flip, settings.printer.duplex),
    ),
    must_agree=("flip",),
    prints_both_sides=True,
)
