"""Where something was written: the place that a message names, and the exact characters there."""

from __future__ import annotations

from dataclasses import dataclass, field
from pathlib import Path
from struct import Struct

from printpnp.patterns import lazy_pattern
from printpnp.tuples import NamedTuple

LINE_END = lazy_pattern(r"\r\r\n|\r\n?|\n")

Extent = tuple[int, int]  # where some characters start and end in a file's text
NOWHERE: Extent = (-1, -1)

_FLAG_SIGN = "--"
_PACKED_MARKS = Struct("7i")  # a line, and three extents
_PACKED_LINE = Struct("i")


class _Triple(NamedTuple):
    file: str
    line: int | None = None
    cell: str | None = None


class Where(_Triple):
    """A place as the user sees it: a file, a text file's line, a workbook's cell, or a flag.

    It is the triple (file, line, cell), and only those are compared, hashed and pickled.
    A place that was read from YAML or JSON also has spans, which give its exact characters.
    """

    _marks: Marks | None = None

    def __str__(self) -> str:
        place = self.cell or self.line
        return f"{self.file}:{place}" if place else self.file

    def __getstate__(self) -> None:
        """Nothing beyond the triple: the spans would bring their file's whole text along."""

    @property
    def is_flag(self) -> bool:
        """Whether this is a flag of the command, and no file."""
        return self.file.startswith(_FLAG_SIGN)

    @property
    def is_whole_file(self) -> bool:
        """Whether this is a file or a folder, and no line in one."""
        return self.line is None and not self.is_flag

    @property
    def whole_file(self) -> Where:
        """The file that this place is in."""
        return Where(self.file)

    @property
    def folder(self) -> Path:
        """The folder that a path written here starts from. For a flag, it is the current one."""
        return Path(self.file).parent

    @property
    def key_span(self) -> Span | None:
        """The key, if this is an entry of a map."""
        return self._marks.span(self._marks.unpacked().key) if self._marks else None

    @property
    def value_span(self) -> Span | None:
        """The value as it is typed here: with its quotes, brackets or anchor, or as an alias.

        A block of text (`|` or `>`) runs from that sign to the end of its last line break.
        """
        return self._marks.span(self._marks.unpacked().value) if self._marks else None

    @property
    def anchor_span(self) -> Span | None:
        """The value that is meant, if the one here is an alias."""
        return self._marks.span(self._marks.unpacked().anchor) if self._marks else None

    def key_as_value(self) -> Where:
        """The same place, for a key that is itself a value, as a card's name can be."""
        if self._marks is None:
            return self
        marks = self._marks.unpacked()
        return Marks(self._marks.source, marks.line, NOWHERE, marks.key).where()

    def anchor_as_value(self) -> Where:
        """The same place, with the spans of the value that is meant if the one here is an alias."""
        if self._marks is None or self.anchor_span is None:
            return self
        marks = self._marks.unpacked()
        return Marks(self._marks.source, marks.line, NOWHERE, marks.anchor).where()


def flag_place(name: str) -> Where:
    """The place of a flag's value. `name` is the API's keyword, such as `art_bleed`."""
    return Where(_FLAG_SIGN + name.replace("_", "-"))


class SourceText(NamedTuple):
    """A file's text as it was parsed: with composed accents, \\n for a line end, and no BOM."""

    file: str
    text: str


@dataclass(frozen=True, slots=True)
class Span:
    """A run of characters in a file. Lines and columns count from 1, and the end is left out."""

    source: SourceText = field(repr=False)
    start: int
    end: int

    @property
    def file(self) -> str:
        return self.source.file

    @property
    def text(self) -> str:
        """The characters, as they were parsed."""
        return self.source.text[self.start : self.end]

    @property
    def line(self) -> int:
        return self._line_at(self.start)

    @property
    def column(self) -> int:
        return self._column_at(self.start)

    @property
    def end_line(self) -> int:
        return self._line_at(self.end)

    @property
    def end_column(self) -> int:
        return self._column_at(self.end)

    def _line_at(self, offset: int) -> int:
        return self.source.text.count("\n", 0, offset) + 1

    def _column_at(self, offset: int) -> int:
        return offset - self.source.text.rfind("\n", 0, offset)


class _Unpacked(NamedTuple):
    line: int
    key: Extent
    value: Extent
    anchor: Extent


class Marks:
    """What a parser notes of one entry or item, packed small: a card list has one for each field.

    A Where with spans takes more memory, so it is made only when it is asked for.
    """

    __slots__ = ("_packed", "source")

    def __init__(
        self, source: SourceText, line: int, key: Extent, value: Extent, anchor: Extent = NOWHERE
    ) -> None:
        self.source = source
        self._packed = _PACKED_MARKS.pack(line, *key, *value, *anchor)

    def __reduce__(self) -> tuple[object, ...]:
        """Pickled as its place, which has no spans then."""
        return Where, tuple(self.where())

    def where(self) -> Where:
        [line] = _PACKED_LINE.unpack_from(self._packed)
        where = Where(self.source.file, line)
        where._marks = self
        return where

    def unpacked(self) -> _Unpacked:
        line, *offsets = _PACKED_MARKS.unpack(self._packed)
        return _Unpacked(line, *zip(offsets[::2], offsets[1::2], strict=True))

    def span(self, extent: Extent) -> Span | None:
        return None if extent == NOWHERE else Span(self.source, *extent)
