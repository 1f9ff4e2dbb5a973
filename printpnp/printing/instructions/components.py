"""How to make what is not a card: tokens, tiles, dice, standees and boxes."""

from __future__ import annotations

from printpnp.documents.catalogue import Catalogue
from printpnp.documents.diagrams import BACK, FRONT, PENCIL, RED, Diagram, Step
from printpnp.documents.flow import Document
from printpnp.geometry import paths
from printpnp.geometry.units import Box, Point
from printpnp.graphics.color import BLACK
from printpnp.printing.job import PrintJob


def add_component_steps(
    booklet: Document, job: PrintJob, tr: Catalogue, by_machine: bool = False
) -> None:
    """Adds "Other pieces", with a step for each such shape or kind that is printed.

    Of pieces that are cut `by_machine`, it only says how to put them together.
    """
    printed: set[str] = set()
    for sheet in job.sheets:
        for piece in sheet.pieces:
            design = job.design_of(piece)
            kind = "box in parts" if piece.part else design.deck.kind
            printed.add(kind)
            if not by_machine:
                printed.add(design.front.cut.shape)

    steps = [step for name, step in _steps(tr, by_machine).items() if name in printed]
    if steps:
        booklet.heading(tr("Other pieces"), keep_with=32)
    for step in steps:
        booklet.step(step)


def _draw_hexagons(diagram: Diagram) -> None:
    for x, y in ((10, 3), (21.6, 3), (33.2, 3), (15.8, 13), (27.4, 13)):
        diagram.shape(paths.polygon(paths.hexagon(Box(x, y, 11.55, 10))), FRONT)
    diagram.line((6, 13), (49, 13), width=0.35)
    diagram.line((16.9, 0), (32.5, 27), width=0.35)
    diagram.line((37.8, 0), (22.2, 27), width=0.35)


def _draw_circles(diagram: Diagram) -> None:
    for x, y in ((9, 3), (21, 3), (33, 3), (15, 13.5), (27, 13.5)):
        token = Box(x, y, 11, 11)
        is_being_punched = x == 33
        diagram.shape(paths.ellipse(token), FRONT, None)
        diagram.shape(paths.ellipse(token.grown(-1.2)), None, RED if is_being_punched else BLACK)


def _draw_die(diagram: Diagram) -> None:
    diagram.shape(paths.polygon([(28, 10), (34, 4), (48, 4), (48, 18), (42, 24), (42, 10)]))
    diagram.line((42, 10), (48, 4), color=PENCIL, width=0.2)
    diagram.box(Box(28, 10, 14, 14))
    diagram.box(Box(6, 11.5, 11, 11), FRONT, None)
    diagram.arrow((19, 17), (25, 17))


def _draw_outline(diagram: Diagram) -> None:
    shield = [(18, 3), (27, 6), (36, 3), (36, 17), (27, 27), (18, 17)]
    diagram.shape(paths.polygon(shield), FRONT, RED)
    diagram.knife((36, 12))


def _draw_fold_line(diagram: Diagram, start: Point, end: Point) -> None:
    """Draws a fold from left to right or downwards, and its dashed marks outside the piece."""
    (x, y), (end_x, end_y) = start, end
    dx, dy = (1, 0) if y == end_y else (0, 1)
    diagram.line(start, end, width=0.2)
    for near, far in ((0.5, 1.2), (1.8, 2.5)):
        before = (x - dx * near, y - dy * near), (x - dx * far, y - dy * far)
        after = (end_x + dx * near, end_y + dy * near), (end_x + dx * far, end_y + dy * far)
        diagram.line(*before, color=BLACK, width=0.25)
        diagram.line(*after, color=BLACK, width=0.25)


def _draw_standee(diagram: Diagram) -> None:
    diagram.box(Box(10, 1, 9, 27), FRONT)
    diagram.box(Box(10, 4.5, 9, 10), BACK, None)
    for y in (4.5, 14.5, 24.5):
        _draw_fold_line(diagram, (10, y), (19, y))
    diagram.arrow((25, 14.5), (30, 14.5))
    diagram.line((34, 26), (40.5, 26), (41, 5), color=FRONT, width=1)
    diagram.line((48, 26), (41.5, 26), (41, 5), color=BACK, width=1)


def _draw_box(diagram: Diagram) -> None:
    diagram.shape(paths.polygon([(10, 9), (13, 8), (13, 21), (10, 20)]), BACK, BLACK)
    upper_rim = [(13, 8), (13, 5), (18, 5), (18, 8), (30, 8), (30, 5), (35, 5), (35, 1), (47, 1)]
    lower_rim = [(x, 29 - y) for x, y in reversed(upper_rim)]
    diagram.shape(paths.polygon(upper_rim + lower_rim), FRONT, BLACK)
    for x, top in ((13, 5), (18, 5), (30, 5)):
        _draw_fold_line(diagram, (x, top), (x, 29 - top))
    diagram.line((35, 8), (35, 21), width=0.2)
    for y, left in ((4, 35), (8, 13), (21, 13), (25, 35)):
        _draw_fold_line(diagram, (left, y), (47, y))
    diagram.words(diagram.tr("glue"), (4.7, 14.5), color=RED, room=9)


def _draw_box_parts(diagram: Diagram) -> None:
    # Each has a glue flap, a side and a large panel. Part 1 has the floor, and part 2 the lid.
    for x, number, lid in ((3, "1", Box(11, 21, 12, 7)), (31, "2", Box(39, 1, 12, 7))):
        diagram.shape(paths.polygon([(x, 9), (x + 3, 8), (x + 3, 21), (x, 20)]), BACK, BLACK)
        diagram.box(Box(x + 3, 5, 5, 19), FRONT, BLACK)
        diagram.box(lid, FRONT, BLACK)
        diagram.box(Box(x + 3, 8, 17, 13), FRONT, BLACK)
        diagram.line((x + 8, 8), (x + 8, 21), color=BLACK, width=0.2)
        diagram.words(number, (x + 14, 14.5), 9, bold=True)
    diagram.arrow((30, 14.5), (25, 14.5))


def _steps(tr: Catalogue, by_machine: bool) -> dict[str, Step]:
    """The steps, by a piece's shape or its deck's kind."""
    hexagons = tr(
        "Each marker has a number. Cut straight from it to the marker with the same number, in "
        "the order of the numbers, and stop at the last tile. No cut touches another tile. Leave "
        "loose pieces lying in place. Where a tile has a ring, the cut lies just inside it."
    )
    circles = tr(
        "Set the punch just inside each printed ring, or cut there with scissors. A lever punch "
        "reaches only a little way in: work row by row, and trim the waste off as you go."
    )
    outlines = tr(
        "Cut the pieces roughly apart. Then cut just inside each printed line, with small "
        "scissors or the knife. Cut any hole first, and cut an inside corner from both sides."
    )
    stickers = tr("Cut the stickers out from marker to marker.")
    dice = tr(
        "Each die's faces follow one another in reading order: stick them on one blank die "
        "before you start the next."
    )
    score = tr(
        "Score before you cut: lay the ruler from each dashed mark to its mate across the piece. "
        "Then cut just inside the solid line."
    )
    standee = tr(
        "Fold at the figure's head, with the print outside. Glue the two halves together, but "
        "not the feet: fold any feet outwards."
    )
    one_flap = tr(
        "Fold every crease with the print outside. Glue the flap on the left inside the right edge."
    )
    two_flaps = tr(
        "Fold every crease with the print outside. Glue each part's left flap inside the right "
        "edge of the other part, with their tops level."
    )
    close = tr("At each end, fold the two small flaps in, then tuck in the lid.")
    if by_machine:
        stickers = score = ""
    return {
        "hex": Step(tr("Hexagons"), hexagons, _draw_hexagons),
        "circle": Step(tr("Round tokens"), circles, _draw_circles),
        "outline": Step(tr("Shaped pieces"), outlines, _draw_outline),
        "dice": Step(tr("Dice"), tr.sentences(stickers, dice), _draw_die),
        "standee": Step(tr("Standees"), tr.sentences(score, standee), _draw_standee),
        "box": Step(tr("Tuck box"), tr.sentences(score, one_flap, close), _draw_box),
        "box in parts": Step(
            tr("Tuck box in two parts"), tr.sentences(score, two_flaps, close), _draw_box_parts
        ),
    }
