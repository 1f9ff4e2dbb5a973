"""OpenDocument spreadsheets, which store each cell's text as it is shown."""

from __future__ import annotations

from collections.abc import Iterator
from xml.etree.ElementTree import Element
from xml.parsers.expat import ParserCreate
from zipfile import ZipFile

from printpnp import limits
from printpnp.expressions.formatted import Format
from printpnp.expressions.values import CellNumber
from printpnp.patterns import lazy_pattern
from printpnp.readers.tables.cell_formats import formatted_text, formatted_value
from printpnp.readers.tables.number_format import shown_number, shown_truth
from printpnp.readers.tables.ods_styles import OdsStyles
from printpnp.readers.tables.table import NO_SAVED_VALUE, BadCell, FloatingPicture, Row
from printpnp.readers.tables.worksheet import (
    Merge,
    Worksheet,
    cell_text,
    elements,
    has_value,
    open_xml,
)

_TABLE = "{urn:oasis:names:tc:opendocument:xmlns:table:1.0}"
_TEXT = "{urn:oasis:names:tc:opendocument:xmlns:text:1.0}"
_OFFICE = "{urn:oasis:names:tc:opendocument:xmlns:office:1.0}"
_STYLE = "{urn:oasis:names:tc:opendocument:xmlns:style:1.0}"
_ABOUT_SHEETS = {
    _STYLE + "style",
    _STYLE + "table-properties",
    _STYLE + "text-properties",
    _TABLE + "table",
}
_DRAW = "{urn:oasis:names:tc:opendocument:xmlns:drawing:1.0}"
_LINK = "{http://www.w3.org/1999/xlink}href"
_FORMULA = _TABLE + "formula"
_WHITESPACE = {_TEXT + "tab": "\t", _TEXT + "line-break": "\n"}
_MOST_SPACES = 1000
_ERROR = lazy_pattern(r"#[A-Z/0]+[!?]|#N/A|Err:\d+")


def ods_sheets(archive: ZipFile) -> list[Worksheet]:
    """The sheets of an ods file.

    All are in one part, so it is skimmed for their names without building anything.
    """
    sheets: list[Worksheet] = []
    styles = OdsStyles()
    styles.read_shared(archive)
    hidden_styles = set()
    style = ""

    def start_element(expat_tag: str, expat_attributes: dict[str, str]) -> None:
        nonlocal style
        tag = "{" + expat_tag  # as ElementTree spells it
        if tag not in _ABOUT_SHEETS:
            if tag.endswith("-style"):  # a number format, whose text properties are not a cell's
                styles.end_style()
            return
        attributes = {"{" + name: value for name, value in expat_attributes.items()}

        styles.add(tag, attributes)
        style = attributes.get(_STYLE + "name", style)
        if attributes.get(_TABLE + "display") == "false":
            hidden_styles.add(style)
        if tag == _TABLE + "table":
            reader = _SheetReader(archive, len(sheets), styles)
            hidden = attributes.get(_TABLE + "style-name") in hidden_styles
            name = attributes.get(_TABLE + "name", "")
            sheets.append(Worksheet(name, hidden, reader.rows, reader.merges, reader.pictures.copy))

    parser = ParserCreate(namespace_separator="}")
    parser.StartElementHandler = start_element
    with open_xml(archive, "content.xml") as source:
        parser.ParseFile(source)
    return sheets


class _SheetReader:
    """Reads the sheet with one index. Its merged cells and pictures are noted along the way."""

    def __init__(self, archive: ZipFile, index: int, styles: OdsStyles) -> None:
        self._archive = archive
        self._index = index
        self._styles = styles
        self._column_styles: list[str | None] = []
        self.merges: list[Merge] = []
        self.pictures: list[FloatingPicture] = []

    def rows(self) -> Iterator[Row]:
        sheet = 0
        number = 1
        tags = ("table", "table-column", "table-row")
        for tag, element in elements(self._archive, "content.xml", *tags):
            if tag == "table":  # an element is given when it ends
                if sheet == self._index:
                    self._add_pictures(element.find(_TABLE + "shapes"), 0, 0)
                    return
                sheet += 1
            elif sheet == self._index and tag == "table-column":
                times = int(element.get(_TABLE + "number-columns-repeated", 1))
                times = min(times, limits.COLUMNS - len(self._column_styles))
                self._column_styles += [element.get(_TABLE + "default-cell-style-name")] * times
            elif sheet == self._index:
                times = int(element.get(_TABLE + "number-rows-repeated", 1))
                cells = self._cells(element, number)
                if any(cells.values()):
                    yield from (Row(number + repeat, dict(cells)) for repeat in range(times))
                number += times

    def _cells(self, row: Element, number: int) -> dict[int, str]:
        cells: dict[int, str] = {}
        column = 0
        for cell in row:
            times = int(cell.get(_TABLE + "number-columns-repeated", 1))
            is_filled = len(cell) or cell.get(_OFFICE + "value-type") or _FORMULA in cell.attrib
            if is_filled and cell.tag == _TABLE + "table-cell":
                self._add_pictures(cell, number, column)
                for repeat in range(column, min(column + times, limits.COLUMNS)):
                    text = _shown(cell, self._look_of(row, cell, repeat), self._styles)
                    if has_value(text):
                        cells[repeat] = text
                height = int(cell.get(_TABLE + "number-rows-spanned", 1))
                if height > 1 and column in cells:
                    self.merges.append(Merge(column, number, number + height - 1))
            column += max(1, times)
        return cells

    def _look_of(self, row: Element, cell: Element, column: int) -> Format:
        name = cell.get(_TABLE + "style-name") or row.get(_TABLE + "default-cell-style-name")
        if not name and column < len(self._column_styles):
            name = self._column_styles[column]
        return self._styles.applied(name)

    def _add_pictures(self, holder: Element | None, row: int, column: int) -> None:
        """Note the pictures that are anchored to a cell, or with `row` 0, to the page."""
        for frame in () if holder is None else holder.iter(_DRAW + "frame"):
            # A drawing comes first, and then pixels that stand in for it. A chart has an object.
            images = frame.findall(_DRAW + "image")
            if images and frame.find(_DRAW + "object") is None:
                part = images[-1].get(_LINK, "").removeprefix("./")
                is_inside = part in self._archive.NameToInfo
                self.pictures.append(FloatingPicture(row, column, part if is_inside else ""))


def _runs(element: Element, look: Format, styles: OdsStyles) -> Iterator[tuple[str, Format]]:
    """All the text in an element. Tabs, line breaks and runs of spaces are elements too."""
    if element.tag == _TEXT + "span":
        look = styles.applied(element.get(_TEXT + "style-name"), look)
    if element.tag == _TEXT + "s":
        yield " " * min(_MOST_SPACES, int(element.get(_TEXT + "c", 1))), look
    elif start := _WHITESPACE.get(element.tag, element.text):
        yield start, look
    for child in element:
        yield from _runs(child, look, styles)
        if child.tail:
            yield child.tail, look


def _shown(cell: Element, look: Format, styles: OdsStyles) -> str:
    """A cell as the spreadsheet shows it."""
    paragraphs = cell.findall(_TEXT + "p")
    runs = []
    for paragraph in paragraphs:
        runs += [*_runs(paragraph, look, styles), ("\n", look)]
    text = formatted_text(runs, look)
    number = cell.get(_OFFICE + "value")
    truth = cell.get(_OFFICE + "boolean-value")
    string = cell.get(_OFFICE + "string-value")
    date = cell.get(_OFFICE + "date-value")

    if _FORMULA in cell.attrib:
        value_types = [value for name, value in cell.items() if name.endswith("}value-type")]
        if _ERROR.fullmatch(text) or "error" in value_types:
            return BadCell(text or "#N/A")
        if not paragraphs and all(value is None for value in (number, truth, string, date)):
            return NO_SAVED_VALUE

    if number is not None and paragraphs:
        return formatted_value(CellNumber.of(text, float(number)), look)
    if number is not None:
        return shown_number(float(number), "General")
    if truth is not None:  # its text is in the language of the program that saved it
        return formatted_value(shown_truth(truth == "true", text), look)
    return text or cell_text(string or date or "")
