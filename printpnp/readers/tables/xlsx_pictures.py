"""The pictures of an xlsx file: those that float over cells, and those placed in them."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cached_property
from xml.etree.ElementTree import Element
from zipfile import ZipFile

from printpnp.patterns import lazy_pattern
from printpnp.readers.tables.table import FloatingPicture
from printpnp.readers.tables.worksheet import elements, local_name
from printpnp.readers.tables.xlsx_parts import attribute, inside, links

# Drawings are measured in these units.
_UNITS_A_POINT = 12_700
_UNITS_A_CHARACTER = 66_675  # columns' widths count characters of 7 pixels
_USUAL_HEIGHT = 15  # points
_USUAL_WIDTH = 9  # characters
_NEARLY_PAST = 0.75  # a picture that starts so far into a cell is meant for the next one
_WPS_PICTURE = lazy_pattern(r'DISPIMG\("([^"]+)"')
_PICTURE_KEY = "_rvRel:LocalImageIdentifier"


def floating_pictures(archive: ZipFile, sheet: str) -> Iterator[FloatingPicture]:
    """The pictures over a sheet, each with the cell in which its top left corner lies."""
    drawing = links(archive, sheet).get("drawing")
    if not drawing:
        return
    targets = links(archive, drawing)
    sizes = _CellSizes(archive, sheet)
    for _, anchor in elements(archive, drawing, "oneCellAnchor", "twoCellAnchor"):
        start = next(inside(anchor, "from"), None)
        picture = next(inside(anchor, "pic"), None)
        if start is None or picture is None:
            continue
        corner = {local_name(child.tag): int(child.text or 0) for child in start}
        row = corner.get("row", 0) + 1
        column = corner.get("col", 0)
        if corner.get("rowOff", 0) > _NEARLY_PAST * sizes.height(row):
            row += 1
        if corner.get("colOff", 0) > _NEARLY_PAST * sizes.width(column):
            column += 1
        yield FloatingPicture(row, column, _embedded(picture, targets))


def _embedded(picture: Element, targets: dict[str, str]) -> str:
    """The part that holds a picture's pixels, or "" if it is only linked."""
    for blip in inside(picture, "blip"):
        return targets.get(attribute(blip, "embed"), "")
    return ""


class _CellSizes:
    """The heights of a sheet's rows and the widths of its columns, in a drawing's units."""

    def __init__(self, archive: ZipFile, sheet: str) -> None:
        self._heights: dict[int, float] = {}
        self._widths: list[tuple[range, float]] = []
        self._usual_height: float = _USUAL_HEIGHT
        self._usual_width: float = _USUAL_WIDTH
        for tag, element in elements(archive, sheet, "sheetFormatPr", "col", "row"):
            if tag == "sheetFormatPr":
                self._usual_height = float(element.get("defaultRowHeight", _USUAL_HEIGHT))
                self._usual_width = float(element.get("defaultColWidth", _USUAL_WIDTH))
            elif tag == "row" and "ht" in element.attrib:
                self._heights[int(element.get("r", 0))] = float(element.attrib["ht"])
            elif tag == "col" and "width" in element.attrib:
                columns = range(int(element.get("min", 1)) - 1, int(element.get("max", 0)))
                self._widths.append((columns, float(element.attrib["width"])))

    def height(self, row: int) -> float:
        return self._heights.get(row, self._usual_height) * _UNITS_A_POINT

    def width(self, column: int) -> float:
        widths = (width for columns, width in self._widths if column in columns)
        return next(widths, self._usual_width) * _UNITS_A_CHARACTER


class PlacedPictures:
    """The pictures that are cells' values: Excel's "Place in Cell", and WPS Office's like."""

    def __init__(self, archive: ZipFile, parts: dict[str, str]) -> None:
        self._archive = archive
        self._parts = parts

    def part_in(self, cell: Element, formula: Element | None) -> str | None:
        """The part that holds this cell's picture, if it has one."""
        if number := cell.get("vm"):
            return self._by_metadata.get(int(number))
        if formula is not None and (named := _WPS_PICTURE.search(formula.text or "")):
            return self._by_name.get(named[1])
        return None

    def _elements(self, link: str, *tags: str) -> Iterator[tuple[str, Element]]:
        return (
            elements(self._archive, self._parts[link], *tags) if link in self._parts else iter(())
        )

    @cached_property
    def _by_name(self) -> dict[str, str]:
        targets = links(self._archive, self._parts.get("cellImage", ""))
        parts = {}
        for _, picture in self._elements("cellImage", "pic"):
            for properties in inside(picture, "cNvPr"):
                parts[properties.get("name", "")] = _embedded(picture, targets)
        return parts

    @cached_property
    def _by_metadata(self) -> dict[int, str]:
        """A cell names a block of metadata, which names another, which names a rich value."""
        value_indexes: list[int] = []
        block_indexes: list[int] = []
        for tag, group in self._elements("sheetMetadata", "futureMetadata", "valueMetadata"):
            if tag == "valueMetadata":
                block_indexes = [int(entry.get("v", 0)) for entry in inside(group, "rc")]
            elif group.get("name") == "XLRICHVALUE":
                value_indexes = [int(entry.get("i", 0)) for entry in inside(group, "rvb")]

        pictures = self._rich_values()
        parts = {}
        for number, block in enumerate(block_indexes, 1):
            if block < len(value_indexes) and value_indexes[block] in pictures:
                parts[number] = pictures[value_indexes[block]]
        return parts

    def _rich_values(self) -> dict[int, str]:
        """The part of each rich value that is a picture, by the value's index."""
        targets = links(self._archive, self._parts.get("richValueRel", ""))
        parts = {}
        for index, (_, link) in enumerate(self._elements("richValueRel", "rel")):
            parts[str(index)] = targets.get(attribute(link, "id"))
        keys = {}
        for index, (_, structure) in enumerate(self._elements("rdRichValueStructure", "s")):
            keys[str(index)] = [key.get("n") for key in structure]

        pictures = {}
        for index, (_, value) in enumerate(self._elements("rdRichValue", "rv")):
            texts = [entry.text or "" for entry in inside(value, "v")]
            fields = dict(zip(keys.get(value.get("s", ""), ()), texts, strict=False))
            if part := parts.get(fields.get(_PICTURE_KEY, "")):
                pictures[index] = part
        return pictures
