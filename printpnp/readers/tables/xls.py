"""Excel's old xls."""

from __future__ import annotations

import io
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import pairwise

import xlrd

from printpnp.expressions.formatted import PLAIN, Format
from printpnp.readers.tables.cell_formats import formatted_text, formatted_value, own_color
from printpnp.readers.tables.number_format import (
    BUILT_IN_FORMATS,
    LOCAL_FORMATS,
    shown_number,
    shown_text,
    shown_truth,
)
from printpnp.readers.tables.table import BadCell, Row
from printpnp.readers.tables.worksheet import Merge, Worksheet, cell_text, has_value

_BOLD_FROM = 600
_RAISED = 1
_LOWERED = 2


def xls_sheets(data: bytes) -> list[Worksheet]:
    """The sheets of an xls file."""
    book = xlrd.open_workbook(
        file_contents=data, formatting_info=True, ragged_rows=True, logfile=io.StringIO()
    )
    sheets = []
    for sheet in book.sheets():
        merges = [Merge(left, top + 1, bottom) for top, bottom, left, _ in sheet.merged_cells]
        hidden = bool(sheet.visibility)
        sheets.append(Worksheet(sheet.name, hidden, partial(_rows, book, sheet), merges))
    return sheets


def _rows(book: xlrd.Book, sheet: xlrd.sheet.Sheet) -> Iterator[Row]:
    looks = [_look_of(book, font) for font in book.font_list]
    for index, cells in enumerate(sheet.get_rows()):
        values = {}
        for column, cell in enumerate(cells):
            changes = sheet.rich_text_runlist_map.get((index, column), ())
            text = _shown(book, cell, looks, changes) if cell.value != "" else ""
            if has_value(text):
                values[column] = text
        yield Row(index + 1, values)


def _shown(
    book: xlrd.Book, cell: xlrd.sheet.Cell, looks: list[Format], changes: Sequence[tuple[int, int]]
) -> str:
    """A cell as Excel shows it. `changes` are the places in its text where another font starts."""
    if cell.ctype == xlrd.XL_CELL_ERROR:
        return BadCell(xlrd.error_text_from_code.get(cell.value, "#N/A"))

    def look(font: int) -> Format:
        return looks[font] if font < len(looks) else PLAIN

    font = book.xf_list[cell.xf_index].font_index
    if changes:
        runs = []
        stored = cell.value.encode("utf-16-le", "surrogatepass")  # the places count its units
        for (start, run_font), (end, _) in pairwise([(0, font), *changes, (len(stored), 0)]):
            runs.append(
                (stored[2 * start : 2 * end].decode("utf-16-le", "replace"), look(run_font))
            )
        return formatted_text(runs, look(font))

    if cell.ctype == xlrd.XL_CELL_BOOLEAN:
        text = shown_truth(bool(cell.value))
    elif isinstance(cell.value, str):
        text = shown_text(cell_text(cell.value), _format_code(book, cell))
    else:
        text = shown_number(cell.value, _format_code(book, cell), from_1904=bool(book.datemode))
    return formatted_value(text, look(font))


def _look_of(book: xlrd.Book, font: xlrd.formatting.Font) -> Format:
    channels = book.colour_map.get(font.colour_index)
    return Format(
        bold=font.weight >= _BOLD_FROM,
        italic=bool(font.italic),
        underline=bool(font.underline_type),
        strike=bool(font.struck_out),
        sup=font.escapement == _RAISED,
        sub=font.escapement == _LOWERED,
        color=own_color(bytes(channels).hex()) if channels else None,
    )


def _format_code(book: xlrd.Book, cell: xlrd.sheet.Cell) -> str:
    key = book.xf_list[cell.xf_index].format_key
    stated = None
    if key in book.format_map and key not in LOCAL_FORMATS:
        stated = book.format_map[key].format_str
    return stated or BUILT_IN_FORMATS.get(key, "General")
