"""Excel's xlsx, streamed from its XML.

Libraries give a cell's saved value or its formula but not both, and load every string before the
first row. We must tell a formula with no saved value from an empty cell, and refuse a huge sheet
without reading it all.
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from datetime import datetime
from functools import partial
from xml.etree.ElementTree import Element
from zipfile import ZipFile

from printpnp.expressions.formatted import Format
from printpnp.files.cache import memoized
from printpnp.patterns import lazy_pattern
from printpnp.readers.tables.cell_formats import Runs, formatted_text, formatted_value
from printpnp.readers.tables.cell_pictures import picture_value
from printpnp.readers.tables.date_format import serial_of
from printpnp.readers.tables.number_format import shown_number, shown_text, shown_truth
from printpnp.readers.tables.table import NO_SAVED_VALUE, BadCell, Row
from printpnp.readers.tables.worksheet import (
    Merge,
    Worksheet,
    cell_text,
    elements,
    has_value,
    local_name,
)
from printpnp.readers.tables.xlsx_parts import attribute, inside, links
from printpnp.readers.tables.xlsx_pictures import PlacedPictures, floating_pictures
from printpnp.readers.tables.xlsx_styles import CellStyle, Styles

_RANGE = lazy_pattern(r"(?P<column>[A-Z]+)(?P<top>\d+):[A-Z]+(?P<bottom>\d+)")
_ESCAPE = lazy_pattern(r"_x((?![Dd][89A-Fa-f])[0-9A-Fa-f]{4})_")
_YES = ("1", "true")


def xlsx_sheets(archive: ZipFile, file: str) -> list[Worksheet]:
    """The sheets of an xlsx file."""
    return _Workbook(archive, file).sheets


class _Workbook:
    """What an xlsx file's sheets share: strings, styles, pictures and settings."""

    def __init__(self, archive: ZipFile, file: str) -> None:
        self.archive = archive
        self.file = file
        main = links(archive, "")["officeDocument"]
        parts = links(archive, main)
        self.styles = Styles(archive, parts)
        self.pictures = PlacedPictures(archive, parts)
        self.strings: list[str | Runs] = []
        self.unread_strings = elements(archive, parts.get("sharedStrings", ""), "si")
        self.from_1904 = False
        self.never_calculated = False
        self.sheets: list[Worksheet] = []

        for tag, element in elements(archive, main, "sheet", "workbookPr", "calcPr"):
            self.from_1904 |= element.get("date1904") in _YES
            self.never_calculated |= element.get("fullCalcOnLoad") in _YES
            if tag == "sheet":
                part = parts.get(attribute(element, "id"), "")
                merges: list[Merge] = []
                hidden = element.get("state", "visible") != "visible"
                rows = partial(self.rows, part, merges)
                pictures = partial(floating_pictures, archive, part)
                name = element.attrib["name"]
                self.sheets.append(Worksheet(name, hidden, rows, merges, pictures))

    def rows(self, part: str, merges: list[Merge]) -> Iterator[Row]:
        """The rows of one sheet. Its merged cells are added to `merges`."""
        number = 0
        column = -1
        cells: dict[int, str] = {}
        for tag, element in elements(self.archive, part, "c", "row", "mergeCell"):
            if tag == "c":
                place = element.get("r")
                column = _column(place.rstrip("0123456789")) if place else column + 1
                text = self.shown(element) if len(element) else ""
                if has_value(text):
                    cells[column] = text
            elif tag == "row":
                number = int(element.get("r", number + 1))
                yield Row(number, cells)
                column = -1
                cells = {}
            elif merged := _RANGE.fullmatch(element.get("ref", "")):
                left = _column(merged["column"])
                merges.append(Merge(left, int(merged["top"]), int(merged["bottom"])))

    def shown(self, cell: Element) -> str:
        """A cell as Excel shows it."""
        children = {local_name(child.tag): child for child in cell}
        style = self.styles.of(cell)
        if "is" in children:  # an inline string
            return _in_style(self.text_of(children["is"]), style)
        if part := self.pictures.part_in(cell, children.get("f")):
            return picture_value(self.file, part)

        kind = cell.get("t")
        saved = (children["v"].text or "") if "v" in children else None
        is_formula = "f" in children
        if is_formula and self.is_unsaved(kind, saved):
            return NO_SAVED_VALUE
        if not saved:
            return ""

        match kind:
            case "s":
                return _in_style(self.string(int(saved)), style)
            case "str" | "inlineStr":
                return _in_style(cell_text(_unescaped(saved)), style)
            case "e":
                return BadCell(saved)
            case "b":
                text = shown_truth(saved in _YES)
            case "d":
                text = shown_number(serial_of(datetime.fromisoformat(saved)), style.code)
            case _:
                text = shown_number(float(saved), style.code, self.from_1904)
        return formatted_value(text, style.look)

    def is_unsaved(self, kind: str | None, saved: str | None) -> bool:
        """Whether a formula has no saved value.

        Programs that do not calculate save nothing, or 0 and a plea to recalculate.
        """
        if saved == "0" and kind != "s":
            return self.never_calculated
        return saved is None or (not saved and kind != "str")

    def string(self, index: int) -> str | Runs:
        """A shared string. They are read only as far as they are needed."""
        while len(self.strings) <= index:
            _, element = next(self.unread_strings)
            self.strings.append(self.text_of(element))
        return self.strings[index]

    def text_of(self, string: Element) -> str | Runs:
        """Plain text, or the runs of rich text, without the phonetic guides of Japanese."""
        runs: list[tuple[str, Format | None]] = []
        for run in string:
            if local_name(run.tag) == "rPh":
                continue
            text = "".join(part.text or "" for part in inside(run, "t"))
            font = next(inside(run, "rPr"), None) if len(run) else None
            runs.append((_unescaped(text), None if font is None else self.styles.look_of(font)))
        if any(look for _, look in runs):
            return runs
        return cell_text("".join(text for text, _ in runs))


def _in_style(text: str | Runs, style: CellStyle) -> str:
    """A text as its cell shows it."""
    if isinstance(text, str):
        return formatted_value(shown_text(text, style.code), style.look)
    return formatted_text(text, style.look)


def _unescaped(text: str) -> str:
    """A text with escapes such as _x000D_ turned into their characters."""
    return _ESCAPE.sub(lambda escape: chr(int(escape[1], 16)), text)


@memoized(1024)
def _column(letters: str) -> int:
    """A column's index: 0 for A, 26 for AA."""
    if not re.fullmatch("[A-Z]{1,3}", letters):
        raise ValueError(letters)
    number = 0
    for letter in letters:
        number = number * 26 + ord(letter) - ord("A") + 1
    return number - 1
