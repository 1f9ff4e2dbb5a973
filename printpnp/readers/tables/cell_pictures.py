"""A picture in or over a workbook's cell becomes that cell's value."""

from __future__ import annotations

from pathlib import Path

from printpnp.expressions.values import CellPicture
from printpnp.findings import Report
from printpnp.places import Where
from printpnp.readers.tables.table import Row, Table

_PIXEL_SUFFIXES = (".png", ".jpg", ".jpeg", ".webp", ".tif", ".tiff", ".gif", ".bmp")


def picture_value(file: str, part: str) -> CellPicture:
    """The path of a picture in a workbook, from the workbook's own folder."""
    return CellPicture(f"{Path(file).name}#{part}")


def with_pictures(table: Table, header: Row, rows: list[Row], report: Report) -> list[Row]:
    """The cards' rows, with each picture in the empty cell that it lies over.

    A picture alone makes a card only in a column with no text: elsewhere it is an ornament.
    """
    by_number = {row.number: row._replace(cells=dict(row.cells)) for row in rows}
    passed_over = {row.number for row in table.rows} - by_number.keys()
    with_text = set().union(*(row.cells for row in rows))

    for number, column, part in table.pictures:
        row = by_number.get(number, Row(number, {}))
        is_in_table = number > header.number and number not in passed_over
        if not number:
            fault = "is anchored to the page"
            hint = "if it is a card's, right-click it and choose Anchor, To Cell"
        elif (
            not is_in_table or column not in header.cells or (not row.cells and column in with_text)
        ):
            fault = "lies outside the table"
            hint = "if it is a card's, move it into that card's row, under a heading"
        elif column in row.cells:
            fault = "lies over a cell that already has a value"
            hint = "if it is a card's, give it a cell of its own"
        elif not part.lower().endswith(_PIXEL_SUFFIXES):
            fault = "is linked to another file, or is a drawing"
            hint = "insert it again as a PNG or JPEG picture"
        else:
            row.cells[column] = picture_value(table.file, part)
            by_number[number] = row
            continue
        where = table.where(row, column) if number else Where(table.file)
        message = f"a picture here {fault}, and is not read"
        report.note("unread-picture", message, where, hint)
    return [by_number[number] for number in sorted(by_number)]
