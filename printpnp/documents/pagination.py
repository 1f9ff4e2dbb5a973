"""The page flow: strips fill columns, and columns fill pages."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import groupby, zip_longest

from printpnp.documents.strips import (
    Keep,
    Layer,
    Panel,
    Strip,
    distance,
    height_of,
    moved,
    moved_links,
)
from printpnp.geometry.units import TOLERANCE, Point, Size
from printpnp.pdf.document import Page
from printpnp.pdf.navigation import Bookmark, Link
from printpnp.tuples import NamedTuple

_MOST_LEFT_EMPTY = 0.25  # of a column, for the sake of strips that would rather stay together
_BALANCED = 0.5  # mm


class TextArea(NamedTuple):
    """The part of a page that its columns fill. With `rtl`, the first column is on the right."""

    width: float
    height: float
    columns: int = 1
    gap: float = 0.0
    rtl: bool = False

    @property
    def column_width(self) -> float:
        return (self.width - self.gap * (self.columns - 1)) / self.columns

    def left_of(self, column: int) -> float:
        """Where a column starts, by its index."""
        place = self.columns - 1 - column if self.rtl else column
        return place * (self.column_width + self.gap)


class Column(NamedTuple):
    """Strips, each with its distance from the column's top. `end` is the index of the next one."""

    placed: list[tuple[Strip, float]]
    end: int
    x: float = 0.0  # in the text area
    y: float = 0.0

    @property
    def height(self) -> float:
        strip, top = self.placed[-1]
        return top + strip.height + distance(strip, None)


def paginate(strips: Sequence[Strip], area: TextArea) -> list[list[Column]]:
    """Each page's columns, in reading order. There is always one page."""
    pages: list[list[Column]] = [[]]
    start = 0
    for _, run in groupby(strips, lambda strip: strip.is_wide):
        end = start + len(list(run))
        _Filler(strips, end, area).add_to(pages, start)
        start = end
    return pages


class _Filler:
    """Fills pages with the strips before `end`, which are all wide or all narrow."""

    def __init__(self, strips: Sequence[Strip], end: int, area: TextArea) -> None:
        self._strips = strips
        self._end = end
        self._area = area
        self._is_wide = strips[end - 1].is_wide
        self._needed_at_end = self._room_for_what_follows()

    def _room_for_what_follows(self) -> float:
        """What a wide heading needs under it, for the first lines of its columns."""
        last = self._end - 1
        while last + 1 < len(self._strips) and self._strips[last].keep == Keep.ALWAYS:
            last += 1
        heading = self._strips[self._end - 1]
        return height_of(self._strips[self._end - 1 : last + 1]) - height_of([heading])

    def add_to(self, pages: list[list[Column]], start: int) -> None:
        """Go on from the last page, with the strips from `start`."""
        strips = self._strips
        while start < self._end:
            top = 0.0
            if pages[-1]:
                top = max(column.y + column.height for column in pages[-1])
                top += max(strips[start - 1].after, strips[start].before)

            columns = []
            if not (top and strips[start].starts == "page"):
                columns = self._columns(start, self._area.height - top, is_page_top=not top)
            for index, column in enumerate(self._balanced(start, columns)):
                x = 0.0 if self._is_wide else self._area.left_of(index)
                pages[-1].append(column._replace(x=x, y=top))
                start = column.end
            if start < self._end:
                pages.append([])

    def _columns(self, start: int, room: float, is_page_top: bool = False) -> list[Column]:
        """As many columns side by side as there are, and as the strips fill."""
        columns: list[Column] = []
        for _ in range(1 if self._is_wide else self._area.columns):
            column = self._column(start, room, is_page_top)
            if column is None:
                break
            columns.append(column)
            start = column.end
            if start == self._end or self._strips[start].starts == "page":
                break
        return columns

    def _balanced(self, start: int, columns: list[Column]) -> list[Column]:
        """The last columns before a break or a wide strip, made about equally high."""
        if not columns or self._is_wide or self._area.columns == 1:
            return columns
        end = columns[-1].end
        is_last = end == self._end or self._strips[end].starts == "page"
        if not is_last or any(strip.starts for strip in self._strips[start + 1 : end]):
            return columns

        too_low = 0.0
        enough = max(column.height for column in columns)
        while enough - too_low > _BALANCED:
            room = (too_low + enough) / 2
            trial = self._columns(start, room)
            parts_nothing = not any(column.placed[-1][0].keep for column in trial[:-1])
            if trial and trial[-1].end == end and parts_nothing:
                columns = trial
                enough = room
            else:
                too_low = room
        return columns

    def _column(self, start: int, room: float, is_page_top: bool) -> Column | None:
        """One column of the strips from `start`. None if they had better start a new page."""
        header = self._strips[start].header
        placed: list[tuple[Strip, float]] = []
        for strip in header:
            placed.append((strip, _top_of(strip, placed)))

        for index in range(start, self._end):
            strip = self._strips[index]
            if strip.starts and index > start:
                return Column(placed, index)
            top = _top_of(strip, placed)
            needs = strip.needs + (self._needed_at_end if index == self._end - 1 else 0)
            fits = top + strip.height + distance(strip, None) + needs <= room + TOLERANCE
            if not fits and not (is_page_top and index == start):
                return self._cut(Column(placed, index), len(header), room, is_page_top)
            placed.append((strip, top))
        return Column(placed, self._end)

    def _cut(self, full: Column, repeated: int, room: float, is_page_top: bool) -> Column | None:
        """A full column, cut back to where it may end. Its first `repeated` strips are a header."""
        reluctant = None
        for count in range(len(full.placed), repeated, -1):
            last, _ = full.placed[count - 1]
            if last.keep == Keep.ALWAYS or (count == 1 and last.continues):
                continue
            column = Column(full.placed[:count], full.end - len(full.placed) + count)
            if last.keep == Keep.RATHER:
                reluctant = reluctant or column
                continue
            is_too_empty = room - column.height > _MOST_LEFT_EMPTY * self._area.height
            return reluctant if reluctant and is_too_empty else column

        if is_page_top:
            return reluctant or full
        start = full.end - len(full.placed) + repeated
        is_under_heading = start > 0 and self._strips[start - 1].keep == Keep.ALWAYS
        is_roomy = room > _MOST_LEFT_EMPTY * self._area.height
        return reluctant if is_under_heading or is_roomy else None


def _top_of(strip: Strip, placed: list[tuple[Strip, float]]) -> float:
    """Where a strip starts, under those that are placed."""
    if not placed:
        return distance(None, strip)
    above, top = placed[-1]
    return top + above.height + distance(above, strip)


def drawn_page(columns: Sequence[Column], size: Size, origin: Point) -> Page:
    """The page that shows these columns. `origin` is its text area's top left corner."""
    layers: list[Layer] = []
    links: list[Link] = []
    bookmarks: list[Bookmark] = []
    for column in columns:
        x = origin[0] + column.x
        y = origin[1] + column.y
        layers += moved(_panels_behind(column), x, y)
        slices: list[list[list[Layer]]] = []  # of a tall row
        for strip, top in column.placed:
            if strip.cells:
                slices.append([moved(cell, x, y + top) for cell in strip.cells])
            else:
                layers += _cell_by_cell(slices)
                slices = []
            layers += moved(strip.layers, x, y + top)
            links += moved_links(strip.links, x, y + top)
            if strip.bookmark:
                bookmarks.append(strip.bookmark._replace(y=y + top))
        layers += _cell_by_cell(slices)
    return Page(size, layers, bookmarks=bookmarks, links=links)


def _cell_by_cell(slices: list[list[list[Layer]]]) -> list[Layer]:
    """The layers of a row's slices, in the order in which they are read."""
    layers: list[Layer] = []
    for cell in zip_longest(*slices, fillvalue=()):
        for line in cell:
            layers += line
    return layers


def _panels_behind(column: Column) -> list[Layer]:
    """The shapes of the panels that a column's strips lie on."""
    extents: dict[Panel, tuple[float, float]] = {}
    for strip, top in column.placed:
        for depth, panel in enumerate(strip.panels):
            padding = sum(inner.padding for inner in strip.panels[depth:])
            panel_top, _ = extents.get(panel, (top - padding, 0))
            extents[panel] = panel_top, top + strip.height + padding

    shapes: list[Layer] = []
    for panel, (top, bottom) in extents.items():
        shapes += panel.shapes(top, bottom)
    return shapes
