"""The page of calibration.pdf that says how to print the test sheet, and how to read it."""

from __future__ import annotations

from functools import partial

from printpnp.documents.catalogue import catalogue_for
from printpnp.documents.diagrams import BACK, RED, Diagram, Step
from printpnp.documents.flow import Document
from printpnp.game.print_settings import PrintSettings
from printpnp.geometry import paths
from printpnp.geometry.units import Box, Matrix
from printpnp.graphics.color import BLACK
from printpnp.impose.methods.duplex import draw_turn, print_both_sides
from printpnp.impose.turning import trial_steps


def add_calibration_steps(document: Document, settings: PrintSettings) -> None:
    """Adds the steps. The sheet is turned over just as a build's instructions turn theirs."""
    tr = catalogue_for(document.labeller)
    flip = settings.flip
    if settings.printer.duplex:
        words = print_both_sides(tr, flip, tr("pages {pages}", pages="1–2"))
        steps = [Step(tr("Print both sides"), words, partial(draw_turn, flip))]
    else:
        steps = trial_steps(tr, flip, tr("page {number}", number=1), tr("page {number}", number=2))

    skew = tr(
        "Hold the back towards you, against a light. The scales must lie on one another; if "
        "they do not, the sheet was turned the wrong way. On the scales L and R, find the tick "
        "that runs straight on into the front's tick. If their numbers differ by more than 0.5, "
        "the back is skewed, and no offset can mend that. Set the paper guides snugly, and try "
        "again. If it stays, use --method adhesive or --method fold, which skew does not harm."
    )
    offset = tr(
        "Read the scales X and Y in the same way. Build with --offset X,Y, or write "
        "offset: [X, Y] in your printer file. If no tick lines up, calibrate again with an "
        "--offset that brings the middle ticks closer."
    )
    steps.append(Step(tr("Read the skew"), skew, _draw_skew))
    steps.append(Step(tr("Read the offset"), offset, _draw_ticks))

    document.title(tr("How to calibrate"))
    document.text(
        tr(
            "Pages 1 and 2 go on the two sides of one plain sheet, at actual size. Page 4 compares "
            "colours."
        ),
        after=4,
    )
    for number, step in enumerate(steps, 1):
        document.step(step, number)


def _draw_skew(diagram: Diagram) -> None:
    page = Box(18, 2.5, 18, 24)
    diagram.box(page)
    diagram.path(paths.rectangle(page.grown(-3)), BLACK, 0.2)
    turned = paths.transformed(paths.rectangle(page.grown(-3)), Matrix.turn(7, page.centre))
    diagram.path(turned, BACK, 0.4)
    diagram.words("L", (14, 14.5), 9, bold=True)
    diagram.words("R", (40, 14.5), 9, bold=True)


def _draw_ticks(diagram: Diagram) -> None:
    for tick in range(-2, 3):
        x = 27 + tick * 9
        slip = (tick - 1) * 0.9
        color = RED if not slip else BLACK
        diagram.line((x, 16), (x, 24), color=color, width=0.3)
        diagram.line((x + slip, 8), (x + slip, 16), color=color, width=0.3)
        diagram.words(f"{tick / 4:g}", (x + slip, 5), color=color, bold=not slip)
