"""Where the cards lie on one page, as plain data in millimetres from its top left."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from printpnp.geometry.units import CARD_SIZES, INCH, Box, Size
from printpnp.tuples import NamedTuple

SAME = 0.6  # mm by which two sizes or places may differ and still be meant as one
SMALLEST = 10.0  # mm: the shortest side of a piece that is looked for

Span = tuple[float, float]  # where a column or a row starts and ends

_KNOWN_SIZES = (*CARD_SIZES.values(), (56, 87), (59, 86), (2.75 * INCH, 4.75 * INCH))


class Grid(NamedTuple):
    """Places of one size, in reading order. Some may be empty, or lie on their side.

    `evidence` says what shows them. `doubt` says why it may mislead, and is empty if it is strong.
    `share` is how much of the page's ink lies in the places.
    """

    cells: tuple[Box, ...]
    evidence: str
    doubt: str = ""
    share: float = 1.0

    @property
    def size(self) -> Size:
        """The size of most of its places, as they lie on the page."""
        by_width = sorted(self.cells, key=lambda cell: cell.width)
        middle = by_width[len(by_width) // 2]
        return middle.width, middle.height

    @property
    def hull(self) -> Box:
        """The box around all of its places."""
        return Box.around(corner for cell in self.cells for corner in cell.corners)

    @property
    def area(self) -> float:
        return sum(cell.width * cell.height for cell in self.cells)

    @property
    def shape(self) -> tuple[int, int]:
        """How many columns and rows it has."""
        rows = in_rows(self.cells)
        return max(map(len, rows)), len(rows)

    @property
    def gap(self) -> Size:
        """From one cut to the next, across and down."""
        rows = in_rows(self.cells)
        row = max(rows, key=len)
        across = down = 0.0
        if len(row) > 1:
            across = (row[-1].x - row[0].x) / (len(row) - 1) - row[0].width
        if len(rows) > 1:
            down = (rows[-1][0].y - rows[0][0].y) / (len(rows) - 1) - rows[0][0].height
        return max(0.0, across), max(0.0, down)


class PageGrids(NamedTuple):
    """Every way to read a page as a sheet of cards, the best first.

    `text_turn` is the clockwise turn that stands up any text that lies on its side.
    """

    grids: tuple[Grid, ...]
    text_turn: int | None = None


def in_rows(cells: Iterable[Box]) -> list[list[Box]]:
    """The cells by row from the top, each row from the left."""
    rows: list[list[Box]] = []
    for cell in sorted(cells, key=lambda cell: cell.y):
        if rows and cell.y - rows[-1][0].y < min(cell.height, rows[-1][0].height) / 2:
            rows[-1].append(cell)
        else:
            rows.append([cell])
    return [sorted(row) for row in rows]


def in_reading_order(cells: Iterable[Box]) -> tuple[Box, ...]:
    return tuple(cell for row in in_rows(cells) for cell in row)


def crossed(columns: Sequence[Span], rows: Sequence[Span]) -> tuple[Box, ...]:
    """The cells where columns and rows cross."""
    cells = []
    for top, bottom in rows:
        cells += [Box(left, top, right - left, bottom - top) for left, right in columns]
    return tuple(cells)


def even_spans(start: float, length: float, gap: float, count: int) -> list[Span]:
    starts = [start + index * (length + gap) for index in range(count)]
    return [(each, each + length) for each in starts]


def same_size(one: Size, other: Size, slack: float = SAME) -> bool:
    """Whether two sizes are one, whichever way they lie."""
    return abs(min(one) - min(other)) <= slack and abs(max(one) - max(other)) <= slack


def known_size(size: Size, slack: float = 0.4) -> Size | None:
    """The usual card size that this is, lying as it does."""
    for known in sorted(_KNOWN_SIZES, key=lambda known: abs(max(known) - max(size))):
        if same_size(size, known, slack):
            return known if size[0] <= size[1] else (known[1], known[0])
    return None


def size_within_bleed(size: Size) -> tuple[Size, float] | None:
    """The usual card size and the bleed that make up this size, if it is not a usual one itself."""
    if known_size(size) or abs(size[0] - size[1]) < 1:  # a square may be a tile of any size
        return None
    fits = []
    for bleed in (3.0, INCH / 8, 2.0, 5.0):
        inner = size[0] - 2 * bleed, size[1] - 2 * bleed
        if known := known_size(inner, 0.3):
            fits.append((abs(sum(known) - sum(inner)), known, bleed))
    return min(fits)[1:] if fits else None
