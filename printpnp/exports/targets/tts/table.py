"""Where each object lies on the table. Lengths are in the table's units."""

from __future__ import annotations

import math

from printpnp.exports.targets.tts.objects import TableObject
from printpnp.tuples import NamedTuple

_GAP = 0.8
_ROW_SHAPE = 1.5  # a row's length, over the side of a square that holds everything


class Footprint(NamedTuple):
    """An object, and the room that it takes. By default, that of a bag or a figure."""

    table_object: TableObject
    width: float = 3.0
    depth: float = 3.0


def spread(footprints: list[Footprint]) -> None:
    """Move the objects into rows around the middle, so that nothing lands on anything else."""
    rows = _rows(footprints)
    far = sum(_depth(row) for row in rows) / 2
    for row in rows:
        left = -_length(row) / 2
        for table_object, width, _ in row:
            transform = table_object["Transform"]
            transform["posX"] = round(left + (width + _GAP) / 2, 3)
            transform["posZ"] = round(far - _depth(row) / 2, 3)
            left += width + _GAP
        far -= _depth(row)


def _rows(footprints: list[Footprint]) -> list[list[Footprint]]:
    """The rows, starting with the deepest, which lies farthest from the player."""
    area = sum((width + _GAP) * (depth + _GAP) for _, width, depth in footprints)
    widest = max(footprint.width for footprint in footprints)
    longest_row = max(_ROW_SHAPE * math.sqrt(area), widest + _GAP)

    rows: list[list[Footprint]] = [[]]
    for footprint in sorted(footprints, key=lambda footprint: -footprint.depth):
        if rows[-1] and _length([*rows[-1], footprint]) > longest_row:
            rows.append([])
        rows[-1].append(footprint)
    return rows


def _length(row: list[Footprint]) -> float:
    return sum(footprint.width + _GAP for footprint in row)


def _depth(row: list[Footprint]) -> float:
    return max(footprint.depth for footprint in row) + _GAP
