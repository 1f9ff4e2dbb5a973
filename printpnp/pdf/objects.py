"""A PDF file's objects. This is the only module that knows reportlab.

Its canvas keeps the whole document in memory until it is saved, and its forms lose gradients and
opacity. So we use its object model directly, and write each object out as soon as it is whole.
"""

from __future__ import annotations

import hashlib
import zlib
from collections.abc import Iterable, Mapping
from typing import Any, BinaryIO

from reportlab.pdfbase import pdfdoc

Entries = dict[str, Any]  # a PDF dictionary; an entry whose value is None is left out

_BINARY_MARK = b"%\xe2\xe3\xcf\xd3\n"  # tells other programs not to take the file for text
_SHORT_STREAM = 8000  # bytes


class Text(str):
    """A PDF string. A plain `str` is written as it is, so it serves for names and other syntax."""


class Ref(int):
    """An object's number."""


def number(value: float) -> str:
    """A number as a PDF writes it: with no exponent, and no needless zeros."""
    return f"{value:z.6f}".rstrip("0").rstrip(".")


def numbers(values: Iterable[float]) -> str:
    """Several numbers, as the operands of one operator."""
    return " ".join(map(number, values))


def _for_reportlab(value: Any) -> Any:
    """A Python value as one of reportlab's objects, or as text that is PDF syntax already."""
    if isinstance(value, Text):
        return pdfdoc.PDFString(str(value))
    if isinstance(value, str):
        return value.encode() if value.isascii() else value  # reportlab's encoder is slow
    if isinstance(value, dict):
        entries = {key: _for_reportlab(inner) for key, inner in value.items() if inner is not None}
        return pdfdoc.PDFDictionary(entries)
    if isinstance(value, list | tuple):
        return pdfdoc.PDFArray(map(_for_reportlab, value))
    if isinstance(value, bool):
        return "true" if value else "false"
    if isinstance(value, int):
        return b"%d 0 R" % value if isinstance(value, Ref) else b"%d" % value
    return value if isinstance(value, bytes) else number(value).encode()


def _dictionary(entries: list[str]) -> str:
    """Entries that are spelt already, in the order and the lines that reportlab would give."""
    entries.sort()
    lines = [" ".join(entries[start : start + 6]) for start in range(0, len(entries), 6)]
    return "<<\n" + " \n  ".join(lines) + "\n>>"


def _deflate(data: bytes) -> bytes:
    if len(data) < _SHORT_STREAM:
        # Setting up full-sized tables would take longer than packing a card's few operators.
        packer = zlib.compressobj(3, wbits=12, memLevel=4)
    else:
        packer = zlib.compressobj(3)
    return packer.compress(data) + packer.flush()


class PdfFile:
    """A PDF that is being written, one object at a time.

    The same calls give the same bytes: the file's identifier is a hash of its content, and it
    holds no date.
    """

    def __init__(self, target: BinaryIO, version: str) -> None:
        self._target = target
        self._size = 0
        self._hash = hashlib.sha256()
        self._offsets: list[int] = []  # where each object starts, from object 1
        self._context = pdfdoc.DummyDoc()
        # These two go by a value's repr, as dictionaries and lists cannot be keys.
        self._added_once: dict[str, Ref] = {}
        self._open_dictionaries: dict[str, bytes] = {}

        self._write(f"%PDF-{version}\n".encode() + _BINARY_MARK)

    def reserve(self) -> Ref:
        """A number for an object that will be added later."""
        self._offsets.append(0)
        return Ref(len(self._offsets))

    def add(self, value: Any, ref: Ref | None = None, stream: bytes | None = None) -> Ref:
        """Write an object, under `ref` if one was reserved. `stream` is written as it is."""
        if stream is not None:
            value = {**value, "Length": len(stream)}
        return self.add_spelled(self._spell(value), ref, stream)

    def add_spelled(self, head: bytes, ref: Ref | None, stream: bytes | None = None) -> Ref:
        """Write an object whose `head` is in PDF syntax already."""
        ref = ref or self.reserve()
        self._offsets[ref - 1] = self._size
        if stream is None:
            self._write(b"%d 0 obj\n%b\nendobj\n" % (ref, head))
        else:
            self._write(b"%d 0 obj\n%b\nstream\n%b\nendstream\nendobj\n" % (ref, head, stream))
        return ref

    def add_page(self, entries: Entries, resources: Ref, contents: Ref) -> Ref:
        """Write a page's dictionary."""
        opening = self._open_dictionary({"Type": "/Page", **entries})
        ending = b"/Resources %d 0 R/Contents %d 0 R>>" % (resources, contents)
        return self.add_spelled(opening + ending, None)

    def add_resources(self, by_kind: Mapping[str, Iterable[Ref]]) -> Ref:
        """Write a dictionary of resources, in which object 7 is called /R7.

        Each card may have its own, and reportlab would take ten times as long to spell it.
        """
        kinds = []
        for kind, refs in by_kind.items():
            kinds.append(f"/{kind} {_dictionary([f'/R{ref:d} {ref:d} 0 R' for ref in refs])}")
        return self.add_spelled(_dictionary(kinds).encode(), None)

    def add_deflated(self, entries: Entries, data: bytes) -> Ref:
        """Write a stream, compressed."""
        stream = _deflate(data)
        ending = b"/Filter/FlateDecode/Length %d>>" % len(stream)
        return self.add_spelled(self._open_dictionary(entries) + ending, None, stream)

    def add_once(self, value: Any) -> Ref:
        """Write an object, unless an equal one was written this way before."""
        key = repr(value)
        if key not in self._added_once:
            self._added_once[key] = self.add(value)
        return self._added_once[key]

    def close(self, catalog: Entries, info: Entries) -> None:
        """End the file: its catalog, its information, the table of objects and the trailer."""
        catalog_ref = self.add(catalog)
        info_ref = self.add(info)
        identifier = f"<{self._hash.hexdigest()[:32]}>"

        table_start = self._size
        count = len(self._offsets) + 1  # with object 0, which is always free
        rows = "".join(f"{offset:010} 00000 n \n" for offset in self._offsets)
        self._write(f"xref\n0 {count}\n0000000000 65535 f \n{rows}".encode())

        trailer = pdfdoc.PDFTrailer(
            table_start,
            count,
            Root=_for_reportlab(catalog_ref),
            Info=_for_reportlab(info_ref),
            ID=_for_reportlab([identifier, identifier]),
        )
        self._write(trailer.format(self._context))

    def _write(self, data: bytes) -> None:
        self._target.write(data)
        self._hash.update(data)
        self._size += len(data)

    def _spell(self, value: Any) -> bytes:
        """A value in PDF syntax."""
        spelled: bytes = pdfdoc.format(_for_reportlab(value), self._context)
        return spelled

    def _open_dictionary(self, entries: Entries) -> bytes:
        """A dictionary without its closing brackets, so that more entries can follow.

        Those of pages, and of cards' forms, are alike, and are formatted once.
        """
        key = repr(entries)
        if key not in self._open_dictionaries:
            self._open_dictionaries[key] = self._spell(entries).removesuffix(b">>")
        return self._open_dictionaries[key]
