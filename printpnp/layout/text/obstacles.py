"""What a text avoids, and the room that this leaves for each line."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import pairwise

from printpnp.geometry.units import TOLERANCE, Matrix, Point
from printpnp.tuples import NamedTuple


class Obstacle(NamedTuple):
    """A polygon, and how far the text keeps from it across and down. All are in millimetres."""

    corners: tuple[Point, ...]
    gap: tuple[float, float]

    def transformed(self, matrix: Matrix) -> Obstacle:
        """The obstacle in other coordinates."""
        return Obstacle(tuple(map(matrix.apply, self.corners)), self.gap)

    def blocks(self, top: float, bottom: float) -> tuple[float, float] | None:
        """The left and the right of what it takes from a band, if anything."""
        across, down = self.gap
        top += TOLERANCE - down
        bottom -= TOLERANCE - down
        taken = [x for x, y in self.corners if top <= y <= bottom]
        for (x, y), (next_x, next_y) in pairwise((*self.corners, self.corners[0])):
            for edge in (top, bottom):
                if min(y, next_y) < edge < max(y, next_y):
                    taken.append(x + (next_x - x) * (edge - y) / (next_y - y))
        return (min(taken) - across, max(taken) + across) if taken else None


def widest_room(
    obstacles: Sequence[Obstacle], width: float, top: float, bottom: float
) -> tuple[float, float]:
    """What a line loses at its left and at its right. It takes the widest free stretch."""
    blocked = sorted(filter(None, [obstacle.blocks(top, bottom) for obstacle in obstacles]))
    best = width, 0.0
    widest = 0.0
    free_from = 0.0
    for left, right in (*blocked, (width, width)):
        free_to = min(left, width)
        if free_to - free_from > widest + TOLERANCE:
            widest = free_to - free_from
            best = free_from, width - free_to
        free_from = max(free_from, right)
    return best
