"""A table becomes strips, one for each row."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import accumulate, zip_longest

from printpnp.documents.blocks import Cell, Table, Words
from printpnp.documents.figures import FigureSetter
from printpnp.documents.strips import (
    Frame,
    Keep,
    Strip,
    height_of,
    keep_together,
    moved,
    moved_links,
    rule,
    stacked,
    strand_none,
)
from printpnp.geometry import paths
from printpnp.geometry.units import TOLERANCE, Box, show
from printpnp.graphics.color import Color
from printpnp.graphics.display_list import Shape

_TALLEST_ROW = 0.3  # of a column; a taller one may be parted between its lines
_SMALL_TABLE = 0.3  # of a column; such a table would rather stay whole

# In ems of the table's text
_SIDE_PADDING = 0.55
_PADDING = 0.3
_LONGEST_CODE = 12  # of a word that may break anywhere, as much as a column must hold

# In millimetres
_THIN_RULE = 0.12
_HEAD_RULE = 0.25


class TableSetter:
    """Sets one table."""

    def __init__(self, table: Table, figures: FigureSetter) -> None:
        self._table = table
        self._figures = figures
        self._typefaces = figures.typefaces
        self._em = self._typefaces.props("table").size
        self._least: list[float] = []  # each column's width with its widest word alone on a line
        self._most: list[float] = []  # and with no line broken
        if not table.shares:
            self._measure()

    @property
    def least_width(self) -> float:
        """The narrowest that the table can be."""
        return sum(self._least)

    def _measure(self) -> None:
        padding = 2 * _SIDE_PADDING * self._em
        for index, head in enumerate(self._table.header):
            widths = [self._widths(head, "table_head")]
            widths += [self._widths(row[index], "table") for row in self._table.rows]
            self._least.append(max(least for least, _ in widths) + padding)
            self._most.append(max(most for _, most in widths) + padding)

    def _widths(self, cell: Cell, style: str) -> tuple[float, float]:
        least = most = self._em
        for part in cell:
            if isinstance(part, Words):
                word, line = self._typefaces.widths(part, style)
                if any(piece.literal or "://" in piece.text for piece in part.pieces):
                    prose = [p for p in part.pieces if not (p.literal or "://" in p.text)]
                    prose_word, _ = self._typefaces.widths(part._replace(pieces=prose), style)
                    word = min(word, max(prose_word + 2 * self._em, _LONGEST_CODE * self._em))
            else:
                sizes = [self._figures.size_of(figure, 8 * self._em) for figure in part.figures]
                line = max(width for width, _ in sizes)
                is_fixed = any(figure.width for figure in part.figures)
                word = line if is_fixed else min(line, 6 * self._em)
            least = max(least, word)
            most = max(most, line)
        return least, most

    def _column_widths(self, width: float) -> list[float]:
        """Short columns keep their lines whole, and the long ones share what is left."""
        if shares := self._table.shares:
            return [width * share / sum(shares) for share in shares]
        if sum(self._most) <= width:
            return [most * width / sum(self._most) for most in self._most]
        if self.least_width > width + TOLERANCE:
            self._report_too_wide(width)
            return self._least

        widths = list(self._least)
        fair_share = width / len(widths)
        for index in sorted(range(len(widths)), key=self._most.__getitem__):
            wanted = self._most[index] - widths[index]
            if self._most[index] <= fair_share and sum(widths) + 2 * wanted <= width:
                widths[index] += wanted
        wants = [most - given for most, given in zip(self._most, widths, strict=True)]
        spare = width - sum(widths)
        return [
            given + spare * want / sum(wants) for given, want in zip(widths, wants, strict=True)
        ]

    def _report_too_wide(self, width: float) -> None:
        needs = f"needs {show(round(self.least_width + 0.05, 1))} mm for its longest words"
        message = f"this table {needs}, but has {show(round(width - 0.05, 1))} mm"
        hint = "give it fewer columns or shorter words, or add styles: {table: {size: 7}}"
        self._typefaces.report.error("does-not-fit", message, self._table.where, hint)

    def strips(self, frame: Frame) -> list[Strip]:
        """The header, and then each row."""
        widths = self._column_widths(frame.width)
        padding = _SIDE_PADDING * self._em
        frames = []
        for start, width in zip(accumulate(widths, initial=0.0), widths, strict=False):
            frames.append(frame.part(start + padding, width - 2 * padding))

        body = self._typefaces.props("table")
        header = []
        if any(self._table.header):
            header = self._row(self._table.header, frames, frame, "table_head")
        rows = [self._row(cells, frames, frame, "table") for cells in self._table.rows]
        if rows and not header and body.stroke:
            rows[0][0].layers.append(rule(frame, 0, _THIN_RULE, body.stroke))
        if not (header or rows):
            return []

        # A header that is taller than a row may be would leave too little room under it.
        repeated = header if len(header) == 1 else []
        strips = [strip for row in rows for strip in row]
        for strip in strips:
            strip.header = repeated
        if header and strips:
            header[-1].keep = Keep.ALWAYS
        self._keep_rows([row[-1] for row in rows])
        strips = [*header, *strips]
        if height_of(strips) <= _SMALL_TABLE * self._figures.height:
            keep_together(strips, Keep.RATHER)
        return strips

    def _keep_rows(self, row_ends: list[Strip]) -> None:
        """No row is left alone in a column, unless it has several lines."""
        least = self._table.least_rows
        for rows in (row_ends[:least], row_ends[-least:]):
            is_slim = height_of(rows) <= _SMALL_TABLE * self._figures.height
            keep_together(rows, Keep.ALWAYS if is_slim else Keep.RATHER)

    def _row(
        self, cells: Sequence[Cell], frames: list[Frame], whole: Frame, style: str
    ) -> list[Strip]:
        """One strip, or one for each line of a very tall row."""
        aligns = self._table.aligns or [None] * len(cells)
        columns = []
        for cell, frame, align in zip(cells, frames, aligns, strict=True):
            columns.append(self._cell(cell, frame._replace(style=style), align))

        padding = _PADDING * self._em
        if max(map(height_of, columns)) <= _TALLEST_ROW * self._figures.height:
            slices = [_side_by_side([stacked(column) for column in columns], padding, padding)]
        else:
            lines = list(zip_longest(*columns, fillvalue=Strip(0.0)))
            slices = []
            for index, line in enumerate(lines):
                below = padding if index == len(lines) - 1 else 0.0
                slices.append(_side_by_side(line, 0.0 if index else padding, below))
            strand_none(slices)

        props = self._typefaces.props(style)
        for strip in slices:
            strip.where = next((part.where for cell in cells for part in _words(cell)), None)
            if isinstance(props.fill, Color):
                band = Box(whole.x, 0, whole.width, strip.height)
                strip.layers.insert(0, Shape(paths.rectangle(band), props.fill))
            if len(slices) == 1:
                strip.layers += [layer for cell in strip.cells for layer in cell]
                strip.cells = ()
        if props.stroke:
            thickness = _HEAD_RULE if style == "table_head" else _THIN_RULE
            last = slices[-1]
            last.layers.append(rule(whole, last.height - thickness, thickness, props.stroke))
        return slices

    def _cell(self, cell: Cell, frame: Frame, align: str | None) -> list[Strip]:
        strips = []
        for part in cell:
            if isinstance(part, Words):
                strips += self._typefaces.lines(part, frame, align)
            else:
                strips += self._figures.rows(part.figures, frame)
        for strip in strips:
            strip.before = strip.after = min(strip.before, _PADDING * self._em)
        return strips


def _words(cell: Cell) -> list[Words]:
    return [part for part in cell if isinstance(part, Words)]


def _side_by_side(parts: Sequence[Strip], above: float, below: float) -> Strip:
    """A strip of each cell as one, with some padding."""
    strip = Strip(above + max(part.height for part in parts) + below)
    strip.cells = [moved(part.layers, 0, above) for part in parts]
    for part in parts:
        strip.links += moved_links(part.links, 0, above)
    return strip
