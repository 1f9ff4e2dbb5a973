"""The lines of `cut_lines: full`. They show on any colour, and leave the pieces clean."""

from __future__ import annotations

from printpnp.impose.markers import CutLine, cut_lines, pieces_along
from printpnp.impose.sheet import Block, Mark

# All in mm.
_WIDTH = 0.15  # of a printed line
_ROOM = 4 * _WIDTH  # a gutter must hold two black lines and two white ones


def whole_cuts(block: Block, overshoot: float) -> list[Mark]:
    """A line along each of a block's straight cuts, to `overshoot` past its pieces.

    It is black and then white, on the waste side of the cut. Pieces that touch leave no waste, so
    there one line lies on the cut itself, black and white by turns.
    """
    marks = []
    for line in cut_lines(block):
        pieces = pieces_along(block, line, 0) if block.snug else block.box
        start, end = line.span(pieces.grown(overshoot))
        if block.gutter < _ROOM:
            marks.append(line.mark(start, end)._replace(style="chequered"))
            continue
        outwards = _waste_side(block, line)
        black = _shifted(line, outwards * 0.5 * _WIDTH).mark(start, end)
        white = _shifted(line, outwards * 1.5 * _WIDTH).mark(start, end)
        marks += [white._replace(style="white"), black]
    return marks


def _shifted(line: CutLine, distance: float) -> CutLine:
    """The line, moved to its side."""
    x, y = line.point
    dx, dy = line.direction
    return line._replace(point=(x + dy * distance, y - dx * distance))


def _waste_side(block: Block, line: CutLine) -> int:
    """1 or -1: the way to shift a line so that it leaves the pieces whose edge it is."""
    x, y = line.point
    dx, dy = line.direction
    distances = []
    for cell in block.cells:
        centre_x, centre_y = cell.centre
        distances.append((centre_x - x) * dy - (centre_y - y) * dx)
    return -1 if min(distances, key=abs) > 0 else 1
