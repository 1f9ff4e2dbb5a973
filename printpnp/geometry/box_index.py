"""Finding the boxes that may meet one, among as many as a board has."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import product

from printpnp.geometry.units import Box

_FEW_BOXES = 40  # above this, boxes are found through a grid
_CELL_SIDE = 20.0  # mm
_GRID_SIDE = 2000.0  # mm: what lies beyond shares the last cells


class BoxIndex:
    """Some boxes on a face, each known by its place in their list."""

    def __init__(self, boxes: Sequence[Box]) -> None:
        self._count = len(boxes)
        self._grid: dict[tuple[int, int], list[int]] = {}
        if len(boxes) > _FEW_BOXES:
            for index, box in enumerate(boxes):
                for cell in _cells(box):
                    self._grid.setdefault(cell, []).append(index)

    def near(self, box: Box) -> Sequence[int]:
        """In order, all those that meet a box, and perhaps others."""
        if not self._grid:
            return range(self._count)
        indexes: set[int] = set()
        for cell in _cells(box):
            indexes.update(self._grid.get(cell, ()))
        return sorted(indexes)


def _cells(box: Box) -> Iterator[tuple[int, int]]:
    """The column and the row of each cell of the grid that a box touches."""
    x, y, width, height = box
    columns = range(_cell_at(x), _cell_at(x + width) + 1)
    rows = range(_cell_at(y), _cell_at(y + height) + 1)
    return product(columns, rows)


def _cell_at(position: float) -> int:
    if position < 0:
        return 0
    return int((position if position < _GRID_SIDE else _GRID_SIDE) // _CELL_SIDE)
