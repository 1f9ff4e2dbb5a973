"""A PDF file's objects, each written out as soon as it is whole.

reportlab's canvas keeps the whole document in memory until it is saved, and its forms lose
gradients and opacity. It is loaded only for a string that has to be encoded or escaped.
"""

from __future__ import annotations

import hashlib
from collections.abc import Iterable
from typing import Any, BinaryIO

from zlib_ng import zlib_ng

from printpnp.files.cache import memoized
from printpnp.patterns import lazy_pattern

Entries = dict[str, Any]  # a PDF dictionary; an entry whose value is None is left out

_BINARY_MARK = b"%\xe2\xe3\xcf\xd3\n"  # tells other programs not to take the file for text
_SHORT_STREAM = 8000  # bytes
_SHORT_WINDOW = 13  # bits: it holds such a stream, and is quicker to set up than the usual one
_BATCH = 200_000  # bytes that are gathered for one write
_PLAIN_TEXT = lazy_pattern(r"[ -'*-\[\]-~]*")  # ASCII, with no round bracket or backslash


class Text(str):
    """A PDF string. A plain `str` is written as it is, so it serves for names and other syntax."""


class Ref(int):
    """An object's number."""


@memoized(4096)
def number(value: float) -> str:
    """A number as a PDF writes it: with no exponent, and no needless zeros."""
    return f"{value:z.6f}".rstrip("0").rstrip(".")


def numbers(values: Iterable[float]) -> str:
    """Several numbers, as the operands of one operator."""
    return " ".join(map(number, values))


def spelled(value: Any) -> bytes:
    """A value in PDF syntax. Bytes are that already."""
    if isinstance(value, str):
        return _spelled_text(value) if isinstance(value, Text) else value.encode()
    if isinstance(value, dict):
        return b"<<%b>>" % _pairs(value)
    if isinstance(value, list | tuple):
        return b"[%b]" % b" ".join(map(spelled, value))
    if isinstance(value, bool):
        return b"true" if value else b"false"
    if isinstance(value, int):
        return b"%d 0 R" % value if isinstance(value, Ref) else b"%d" % value
    return value if isinstance(value, bytes) else number(value).encode()


def _pairs(entries: Entries) -> bytes:
    """A dictionary without its brackets."""
    pairs = []
    for key, value in entries.items():
        if value is not None:
            pairs.append(b"/%b %b" % (key.encode(), spelled(value)))
    return b" ".join(pairs)


def _spelled_text(text: Text) -> bytes:
    if _PLAIN_TEXT.fullmatch(text):
        return f"({text})".encode()
    from reportlab.pdfbase import pdfdoc

    encoded: bytes = pdfdoc.PDFString(str(text)).format(pdfdoc.DummyDoc())
    return encoded


def deflated(data: bytes) -> bytes:
    """A stream's data, compressed."""
    # Level 1 has fixed codes. Working out the best ones would take longer than painting a card.
    if len(data) < _SHORT_STREAM:
        return zlib_ng.compress(data, 1, _SHORT_WINDOW)
    return zlib_ng.compress(data, 3)


class PdfFile:
    """A PDF that is being written, one object at a time.

    The same calls give the same bytes: the file's identifier is a hash of its content, and it
    holds no date.
    """

    def __init__(self, target: BinaryIO, version: str) -> None:
        self._target = target
        self._size = 0  # of what has been written, without the batch
        self._batch = bytearray()
        self._hash = hashlib.sha256()
        self._offsets: list[int] = []  # where each object starts, from object 1
        self._added_once: dict[bytes, Ref] = {}

        self._batch += f"%PDF-{version}\n".encode() + _BINARY_MARK

    def reserve(self) -> Ref:
        """A number for an object that will be added later."""
        self._offsets.append(0)
        return Ref(len(self._offsets))

    def add(self, value: Any, ref: Ref | None = None, stream: bytes | None = None) -> Ref:
        """Write an object, under `ref` if one was reserved. `stream` is written as it is."""
        if stream is not None:
            value = {**value, "Length": len(stream)}
        return self.add_spelled(spelled(value), ref, stream)

    def add_spelled(self, head: bytes, ref: Ref | None, stream: bytes | None = None) -> Ref:
        """Write an object whose `head` is in PDF syntax already."""
        ref = ref or self.reserve()
        self._offsets[ref - 1] = self._size + len(self._batch)
        if stream is None:
            self._batch += b"%d 0 obj\n%b\nendobj\n" % (ref, head)
        else:
            self._batch += b"%d 0 obj\n%b\nstream\n" % (ref, head)
            if len(stream) < _BATCH:
                self._batch += stream
            else:  # a picture is not worth copying
                self._write_batch()
                self._write(stream)
            self._batch += b"\nendstream\nendobj\n"
        if len(self._batch) > _BATCH:
            self._write_batch()
        return ref

    def add_deflated(self, entries: Entries, data: bytes) -> Ref:
        """Write a stream, compressed."""
        return self.add_packed(_pairs(entries), deflated(data))

    def add_packed(self, pairs: bytes, stream: bytes) -> Ref:
        """Write a stream that is `deflated` already. `pairs` are its entries, in PDF syntax."""
        head = b"<<%b/Filter/FlateDecode/Length %d>>" % (pairs, len(stream))
        return self.add_spelled(head, None, stream)

    def add_once(self, value: Any) -> Ref:
        """Write an object, unless an equal one was written this way before."""
        head = spelled(value)
        if head not in self._added_once:
            self._added_once[head] = self.add_spelled(head, None)
        return self._added_once[head]

    def close(self, catalog: Entries, info: Entries) -> str:
        """End the file: its catalog, its information, the table of objects and the trailer.

        Returns the whole file's `fingerprint`.
        """
        catalog_ref = self.add(catalog)
        info_ref = self.add(info)
        self._write_batch()
        identifier = f"<{self._hash.hexdigest()[:32]}>"

        table_start = self._size
        count = len(self._offsets) + 1  # with object 0, which is always free
        rows = b"%010d 00000 n \n" * len(self._offsets) % tuple(self._offsets)
        self._write(b"xref\n0 %d\n0000000000 65535 f \n%b" % (count, rows))

        # `files/seals.py` reads this, and so does every earlier printpnp.
        identifiers = f"[ {identifier} {identifier} ]"
        trailer = {"ID": identifiers, "Info": info_ref, "Root": catalog_ref, "Size": count}
        self._write(b"trailer\n%b\nstartxref\n%d\n%%%%EOF\n" % (spelled(trailer), table_start))
        return self._hash.hexdigest()[:32]

    def _write_batch(self) -> None:
        self._write(bytes(self._batch))
        self._batch.clear()

    def _write(self, data: bytes) -> None:
        self._target.write(data)
        self._hash.update(data)
        self._size += len(data)
