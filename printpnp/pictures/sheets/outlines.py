"""The grids that a PDF's repeated pictures, clips and rectangles make."""

from __future__ import annotations

from collections.abc import Iterable
from itertools import combinations

from printpnp.geometry.units import Box
from printpnp.pictures.sheets.grid import SAME, Grid, in_reading_order, same_size

OUTLINES = "outlines"

_MOST_SIZES = 40  # the largest are kept
_MOST_CELLS = 400


def grids_of_outlines(boxes: Iterable[Box], page: Box) -> list[Grid]:
    """A grid for each size of box, if the boxes of that size lie apart."""
    distinct = {Box(*(round(length, 2) for length in box)) for box in boxes}
    by_size: list[list[Box]] = []
    for box in sorted(distinct, key=lambda box: (-box.width * box.height, box)):
        if box.width * box.height > 0.7 * page.width * page.height:
            continue
        alike = next((group for group in by_size if same_size(group[0][2:], box[2:])), None)
        if alike is None:
            if len(by_size) < 10 * _MOST_SIZES:
                by_size.append([box])
        elif len(alike) <= _MOST_CELLS and not any(_same_place(box, old) for old in alike):
            alike.append(box)

    grids = []
    for cells in by_size:
        if len(cells) <= _MOST_CELLS and _lie_apart(cells):
            grids.append(Grid(in_reading_order(cells), OUTLINES))
    return sorted(grids, key=lambda grid: -grid.area)[:_MOST_SIZES]


def _same_place(one: Box, other: Box) -> bool:
    return one.holds(other, SAME) and other.holds(one, SAME)


def _lie_apart(cells: list[Box]) -> bool:
    shrunk = [cell.grown(-SAME / 2) for cell in cells]
    return not any(one.overlap(other) for one, other in combinations(shrunk, 2))
