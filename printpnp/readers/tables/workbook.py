"""Opening a workbook of any format, and choosing its sheet."""

from __future__ import annotations

import io
import zipfile

from printpnp import limits
from printpnp.findings import Problem, Report, listing, quoted, suggest
from printpnp.patterns import lazy_pattern
from printpnp.places import Where
from printpnp.readers.tables.header import sure_words
from printpnp.readers.tables.number_format import UnknownFormat
from printpnp.readers.tables.ods import ods_sheets
from printpnp.readers.tables.table import MOST_TITLE_ROWS, Row, Table, filled
from printpnp.readers.tables.worksheet import Worksheet, cell_text
from printpnp.readers.tables.xlsx import xlsx_sheets

_XLS_PICTURE = lazy_pattern(rb"[\x52\x62\x72]\0\x07\xf0")  # heads a stored JPEG, PNG or bitmap
_LOCKED = "EncryptedPackage".encode("utf-16-le")  # the stream that such an xlsx is kept in


def read_workbook(data: bytes, file: str, wanted: str | None, report: Report) -> Table:
    """The sheet that is `wanted`, or else the first that holds cards."""
    try:
        sheets = _sheets(data, file)
        sheet, rows = _named(sheets, wanted) if wanted else _first_with_cards(sheets)
        pictures = tuple(sheet.pictures())
    except Problem:
        raise
    except Exception as error:  # a damaged file raises errors of every kind
        message = f"this workbook cannot be read ({type(error).__name__})"
        hint = (
            "open it in your spreadsheet program, remove any password, "
            "and save it again as xlsx or ods"
        )
        raise Problem(message, hint, "bad-file") from None

    if not wanted and len(sheets) > 1:
        others = listing((quoted(other.name) for other in sheets if other is not sheet), 20)
        message = f"the sheet {quoted(sheet.name)} was read; the workbook also has {others}"
        hint = "name the one you want with sheet: under cards: (--sheet for a bare list)"
        report.warn("sheet", message, Where(file), hint)
    table = Table(file, _with_merges_filled(sheet, rows), sheet.name, pictures)
    _warn_of_unknown_formats(table, report)
    if not data.startswith(b"PK") and _XLS_PICTURE.search(data):
        message = "this workbook has pictures, which are not read from xls files"
        report.note("unread-picture", message, Where(file), "save it as xlsx or ods")
    return table


def sheet_names(data: bytes, file: str) -> list[str]:
    """The sheets of a workbook that `read_workbook` can read."""
    return [sheet.name for sheet in _sheets(data, file)]


def _warn_of_unknown_formats(table: Table, report: Report) -> None:
    """Warn once of each number format that we cannot follow, at its first cell."""
    codes = set()
    for row in table.rows:
        for column, cell in row.cells.items():
            if isinstance(cell, UnknownFormat) and cell.code not in codes:
                codes.add(cell.code)
                message = (
                    f"the number format {quoted(cell.code)} is not known, "
                    f"so this cell prints as {quoted(cell)}"
                )
                hint = "give it a plainer format, type it as text, or save the workbook as ods"
                report.warn("number-format", message, table.where(row, column), hint)


def _sheets(data: bytes, file: str) -> list[Worksheet]:
    is_zip = data.startswith(b"PK")
    if not is_zip and _LOCKED in data:
        hint = "open it in your spreadsheet program, and save it again with no password"
        raise Problem("this workbook is locked with a password", hint, "bad-file")
    if not is_zip:
        from printpnp.readers.tables.xls import xls_sheets

        return xls_sheets(data)

    archive = zipfile.ZipFile(io.BytesIO(data))
    size = sum(entry.file_size for entry in archive.infolist())
    if size > limits.UNPACKED_BYTES:
        message = f"the workbook unpacks to {size / 1e6:,.0f} MB"
        raise limits.exceeded(message, "500 MB", "save the card sheet as CSV")
    if "content.xml" in archive.namelist():
        return ods_sheets(archive)
    return xlsx_sheets(archive, file)


def _named(sheets: list[Worksheet], wanted: str) -> tuple[Worksheet, list[Row]]:
    """The sheet of that name, in any letter case, and its rows."""
    exact_name_first = sorted(sheets, key=lambda sheet: sheet.name != wanted)
    for sheet in exact_name_first:
        if cell_text(sheet.name).casefold() == cell_text(wanted).casefold():
            return sheet, filled(sheet.rows())
    hint = suggest(wanted, (sheet.name for sheet in sheets))
    raise Problem(f"there is no sheet {quoted(wanted)}", hint, "unknown-name")


def _first_with_cards(sheets: list[Worksheet]) -> tuple[Worksheet, list[Row]]:
    """The first sheet that holds cards, and its rows.

    Hidden sheets, empty ones, and those with only a column of notes are taken last.
    """
    fallback = None
    for sheet in sorted(sheets, key=lambda sheet: sheet.hidden):
        if sheet.hidden and fallback:
            break
        rows = filled(sheet.rows())
        if len(sheets) > 1 and _is_export_summary(rows):
            continue
        if any(len(row.cells) > 1 or sure_words(row) for row in rows[: MOST_TITLE_ROWS + 1]):
            return sheet, rows
        if rows and not fallback:
            fallback = sheet, rows
    return fallback or (sheets[0], [])


def _is_export_summary(rows: list[Row]) -> bool:
    """Whether this is the contents page that Apple's Numbers puts first, in any language."""
    top = [list(row.cells.values()) for row in rows[:2]]
    if len(top) < 2 or [len(cells) for cells in top] != [1, 3]:
        return False
    [remark], headings = top
    return "Numbers" in remark and "Numbers" in headings[0] and "Excel" in headings[2]


def _with_merges_filled(sheet: Worksheet, rows: list[Row]) -> list[Row]:
    """The rows, with the value of a cell that is merged downwards in each row beside it."""
    if not sheet.merges:
        return rows

    index_of = {row.number: index for index, row in enumerate(rows)}
    for merge in sheet.merges:
        if merge.first_row not in index_of:
            continue
        top = index_of[merge.first_row]
        value = rows[top].cells.get(merge.column)
        height = merge.last_row - merge.first_row + 1
        for row in rows[top + 1 : top + height]:
            if value and row.number <= merge.last_row:
                row.cells[merge.column] = value
    return [row._replace(cells=dict(sorted(row.cells.items()))) for row in rows]
