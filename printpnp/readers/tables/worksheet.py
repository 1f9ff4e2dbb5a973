"""What the workbook formats share."""

from __future__ import annotations

import unicodedata
from collections.abc import Callable, Iterable, Iterator
from typing import IO
from xml.etree.ElementTree import Element, iterparse
from zipfile import ZipFile

from printpnp.expressions.values import CellNumber
from printpnp.findings import Problem
from printpnp.readers.tables.table import FloatingPicture, Row
from printpnp.tuples import NamedTuple


class Merge(NamedTuple):
    """Cells merged downwards."""

    column: int
    first_row: int
    last_row: int


class Worksheet(NamedTuple):
    """One sheet of a workbook. `merges` and `pictures` may be asked for once `rows` is read."""

    name: str
    hidden: bool
    rows: Callable[[], Iterable[Row]]
    merges: list[Merge]
    pictures: Callable[[], Iterable[FloatingPicture]] = tuple


def cell_text(text: str) -> str:
    """A cell's text, stripped, with composed accents and \\n for every line end."""
    return unicodedata.normalize("NFC", text.replace("\r\n", "\n").replace("\r", "\n")).strip()


def has_value(cell: str) -> bool:
    """Whether a cell is to be kept.

    A number that its format hides is: a count of 0 must not become a blank, which means 1.
    """
    return bool(cell) or isinstance(cell, CellNumber)


def open_xml(archive: ZipFile, name: str) -> IO[bytes]:
    """Open a part of a zipped workbook, unless it declares entities."""
    with archive.open(name) as source:
        if b"<!ENTITY" in source.read(65_536):
            message = "this workbook declares XML entities, which are never loaded"
            raise Problem(message, "save it again", "bad-file")
    return archive.open(name)


def elements(archive: ZipFile, name: str, *tags: str) -> Iterator[tuple[str, Element]]:
    """A part's elements with these tags, in any namespace. Each is emptied after its use."""
    with open_xml(archive, name) as source:
        for _, element in iterparse(source):
            tag = local_name(element.tag)
            if tag in tags:
                yield tag, element
                element.clear()


def local_name(name: str) -> str:
    """A tag or an attribute's name, without its namespace."""
    return name.rpartition("}")[2]
