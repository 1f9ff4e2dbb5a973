"""Where a text is set, and the lines that it comes to there."""

from __future__ import annotations

from printpnp.geometry.units import TOLERANCE, Box
from printpnp.layout.text.lines import Line
from printpnp.layout.text.obstacles import Obstacle
from printpnp.tuples import NamedTuple

# For each alignment, the share of the spare room that lies to the left of the text or above it.
SHARE_BEFORE = {"left": 0.0, "center": 0.5, "right": 1.0, "middle": 0.5, "bottom": 1.0}


class Frame(NamedTuple):
    """Where a text is set, in millimetres: its size, its box's width, and what it avoids.

    Its letters are narrowed to `squeeze` of their width. Its first line starts `top` down the box,
    and each further one lies `spread` lower than it would.
    """

    size: float
    width: float
    obstacles: tuple[Obstacle, ...] = ()
    squeeze: float = 1.0
    top: float = 0.0
    spread: float = 0.0


class Fitted(NamedTuple):
    """A text's lines. Its size, width, height and other lengths are in millimetres."""

    size: float
    lines: list[Line]
    middles: list[float]  # of the lines, in ems from the top
    width: float
    height: float
    squeeze: float = 1.0  # the share of their width that its letters keep
    top: float | None = None  # from its box's, if what it avoids has settled that
    radius: float = 0.0  # of the arc that it is bent to
    reach: Box = Box(0, 0, 0, 0)  # of the bent line, from the middle of the arc
    overrun: str = ""  # words that pass their tab stop, in a text that may not wrap

    def fits(self, width: float, height: float) -> bool:
        """Whether a box of this size holds it."""
        is_inside = self.width <= width + TOLERANCE and self.height <= height + TOLERANCE
        return is_inside and not self.overrun
