"""The operations of a PDF's content, each with its place, so that single ones can be replaced."""

from __future__ import annotations

import io
import re
from collections.abc import Iterable, Iterator
from typing import Any

from pypdf.generic import read_object

from printpnp.patterns import lazy_pattern
from printpnp.tuples import NamedTuple

_WORD = rb"[^\s\0/\[\]<>(){}%]"
_OPERANDS = (
    rb"[\s\0\d.+\-\[\]]++",
    rb"/" + _WORD + rb"*+",
    rb"\((?:\\.|[^\\()])*+\)",  # a string with no brackets in it
    rb"<<|>>|<[0-9A-Fa-f\s]*+>",
    rb"%[^\r\n]*+",
    rb"true|false|null",
)
_OPERATION = lazy_pattern(rb"(?:%b)*+(%b++|.)" % (b"|".join(_OPERANDS), _WORD), re.DOTALL)
_IN_A_STRING = lazy_pattern(rb"\\.|[()]", re.DOTALL)
_NUMBER_OR_NAME = lazy_pattern(rb"%[^\r\n]*|(/" + _WORD + rb"*)|([-+]?(?:\d+\.?\d*|\.\d+))")
# A picture's data may hold these letters too, but is seldom followed by plain text.
_PICTURE_END = lazy_pattern(rb"[\s\0>]EI(?=\s(?:[\s\x20-\x7e]{12}|[\s\x20-\x7e]*\Z)|\Z)")

INLINE_PICTURE = b"BI"  # stands for all from BI to EI


class Operation(NamedTuple):
    """An operator with its operands, which are still as they were written."""

    operator: bytes
    operands: bytes
    start: int
    end: int

    @property
    def numbers(self) -> list[float]:
        """The operands that are numbers."""
        try:
            return list(map(float, self.operands.split()))
        except ValueError:
            return [float(number) for _, number in _NUMBER_OR_NAME.findall(self.operands) if number]

    @property
    def names(self) -> list[str]:
        """The operands that are names, spelt as the keys of resources are."""
        return [parsed(name) for name, _ in _NUMBER_OR_NAME.findall(self.operands) if name]


class Edit(NamedTuple):
    """Bytes that take the place of a stretch of content."""

    start: int
    end: int
    replacement: bytes


def parsed(syntax: bytes) -> Any:
    """One value in PDF syntax, as pypdf's object."""
    return read_object(io.BytesIO(syntax + b" "), None)  # type: ignore[arg-type, unused-ignore]


def operations(content: bytes) -> Iterator[Operation]:
    """Each operation in turn. pypdf's parser would not tell their places."""
    start = position = 0
    while match := _OPERATION.match(content, position):
        operator = match[1]
        position = match.end()
        if operator == b"(":
            position = _string_end(content, position)
            continue
        if operator == INLINE_PICTURE:
            ending = _PICTURE_END.search(content, position)
            if ending is None:
                raise ValueError("a picture has no end")
            yield Operation(operator, content[position : ending.start() + 1], start, ending.end())
            position = ending.end()
        else:
            yield Operation(operator, content[start : match.start(1)], start, position)
        start = position


def _string_end(content: bytes, position: int) -> int:
    """Where a string with brackets in it ends. `position` is just inside it."""
    depth = 1
    for sign in _IN_A_STRING.finditer(content, position):
        depth += {b"(": 1, b")": -1}.get(sign[0], 0)
        if depth == 0:
            return sign.end()
    return len(content)


def inline_picture_parts(operation: Operation) -> tuple[Any, bytes]:
    """An inline picture's dictionary, and its data."""
    entries = next(operations(operation.operands))
    return parsed(b"<<%b>>" % entries.operands), operation.operands[entries.end + 1 :]


def edited(content: bytes, edits: Iterable[Edit]) -> bytes:
    """The content with these edits, which are in order and do not overlap."""
    pieces = []
    position = 0
    for start, end, replacement in edits:
        pieces += [content[position:start], b"\n%b\n" % replacement]
        position = end
    return b"".join([*pieces, content[position:]])
