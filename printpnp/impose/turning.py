"""Turning sheets over by hand: a trial that finds how a printer feeds, and how to reload.

The steps go by the tray alone. How a sheet comes out differs from printer to printer, and so does
the end of the page that is printed first, but neither matters to them.
"""

from __future__ import annotations

from functools import partial

from printpnp.documents.catalogue import Catalogue
from printpnp.documents.diagrams import FRONT, PENCIL, RED, STEEL, Diagram, Step
from printpnp.geometry.units import Box, Point
from printpnp.graphics.color import BLACK, WHITE, Color


def trial_steps(tr: Catalogue, flip: str, first_front: str, first_back: str) -> list[Step]:
    """The steps that print both sides of one plain sheet. The last two arguments name its pages."""
    feed = tr(
        "Put one sheet of plain paper in the tray, short edge first. Pencil a cross on the side "
        "that you see, at the end that goes in first. Print one front on it ({page}). If the "
        "print is on the side with the cross, your printer is type A. If not, it is type B.",
        page=first_front,
    )
    if flip == "long":
        turn = tr(
            "Turn it over sideways, as drawn: the cross is now hidden, and is still at the end "
            "that goes in first."
        )
    else:
        turn = tr(
            "Turn it over end to end, as drawn: the cross is now hidden, and is at the end that "
            "goes in last."
        )
    back = tr.sentences(
        tr("Lay the sheet in the tray as it lay before, with the cross in sight."),
        turn,
        tr("Print its back ({page}).", page=first_back),
    )
    return [
        Step(tr("Find how your printer feeds"), feed, _draw_trial),
        Step(tr("Turn the trial sheet over"), back, partial(_draw_turn, flip)),
    ]


def reloading_step(tr: Catalogue, flip: str, printing: str) -> Step:
    """The step that puts a printed stack back. `printing` is its last sentence."""
    if flip == "long":
        end = tr("The end of sheet 1 that has the cross on the trial sheet goes in first.")
    else:
        end = tr("The end of sheet 1 that has the cross on the trial sheet goes in last.")
    words = tr.sentences(
        tr("Type A: load the stack with a blank side in sight. Type B: with the print in sight."),
        end,
        tr(
            "If sheet 1 is now at the bottom, deal the sheets one by one onto a new pile, "
            "without turning any."
        ),
        printing,
    )
    return Step(tr("Reload, and print the backs"), words, partial(_draw_reloading, flip))


def _draw_tray(diagram: Diagram, x: float, paper: Color = WHITE) -> Box:
    """Draws a sheet that is about to go up into a printer, and returns its box."""
    sheet = Box(x + 3, 7, 13, 17)
    diagram.box(Box(x, 0, 19, 6), STEEL, BLACK, 1.2)
    diagram.words(diagram.tr("printer"), (x + 9.5, 3), room=17)
    diagram.box(sheet, paper)
    diagram.arrow((x + 18, 13), (x + 18, 8.5), color=PENCIL)
    return sheet


def _draw_cross(diagram: Diagram, middle: Point, is_hidden: bool = False) -> None:
    x, y = middle
    color, width = (STEEL, 0.3) if is_hidden else (RED, 0.6)
    diagram.line((x - 1.4, y - 1.4), (x + 1.4, y + 1.4), color=color, width=width)
    diagram.line((x + 1.4, y - 1.4), (x - 1.4, y + 1.4), color=color, width=width)


def _draw_trial(diagram: Diagram) -> None:
    sheet = _draw_tray(diagram, 0)
    _draw_cross(diagram, (sheet.centre[0], sheet.y + 3))
    for x, printer_type, paper in ((25, "A", FRONT), (41, "B", WHITE)):
        result = Box(x, 7, 13, 17)
        diagram.box(result, paper)
        _draw_cross(diagram, (x + 6.5, 10))
        diagram.box(Box(x + 2.5, 25.5, 3, 3), WHITE, BLACK)  # to tick
        diagram.words(printer_type, (x + 8.5, 27), 9, bold=True)


def _draw_turn(flip: str, diagram: Diagram) -> None:
    before = _draw_tray(diagram, 0)
    after = _draw_tray(diagram, 35)
    _draw_cross(diagram, (before.x + 3.5, before.y + 3))
    if flip == "long":
        diagram.line((9.5, 6.4), (9.5, 26), color=PENCIL, width=0.2, dashed=True)
        diagram.arrow((21, 19), (24, 12), (30, 12), (33, 18))
        _draw_cross(diagram, (after.right - 3.5, after.y + 3), is_hidden=True)
    else:
        diagram.line((1, 15.5), (18, 15.5), color=PENCIL, width=0.2, dashed=True)
        diagram.arrow((24, 9), (32, 11), (32, 20), (25.5, 22))
        _draw_cross(diagram, (after.x + 3.5, after.bottom - 3), is_hidden=True)
    diagram.words(diagram.tr("cross hidden"), (after.centre[0], 26.8), color=PENCIL, room=19)


def _draw_reloading(flip: str, diagram: Diagram) -> None:
    for x, printer_type, paper in ((3, "A", WHITE), (32, "B", FRONT)):
        for shift in (1.2, 0.6):
            diagram.box(Box(x + 3 - shift, 7 + shift, 13, 17))
        sheet = _draw_tray(diagram, x, paper)
        cross_y = sheet.y + 3 if flip == "long" else sheet.bottom - 3
        _draw_cross(diagram, (sheet.centre[0], cross_y), is_hidden=True)
        diagram.words("1", sheet.centre, 8)
        diagram.words(printer_type, (sheet.centre[0], 27.4), 9, bold=True)
