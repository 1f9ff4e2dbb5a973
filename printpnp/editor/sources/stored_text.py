"""A text file as it is stored, so that an edit leaves all its other bytes alone."""

from __future__ import annotations

import codecs
import unicodedata
from bisect import bisect_right
from collections.abc import Iterable
from functools import cached_property

from printpnp.findings import Problem, Report, quoted
from printpnp.places import LINE_END, Where
from printpnp.readers.decoding import decode, encoding_of
from printpnp.tuples import NamedTuple

# With these codecs, the byte order mark is a character like any other, and so is kept.
_BY_MARK = {
    codecs.BOM_UTF32_LE: "utf-32-le",
    codecs.BOM_UTF32_BE: "utf-32-be",
    codecs.BOM_UTF16_LE: "utf-16-le",
    codecs.BOM_UTF16_BE: "utf-16-be",
}


class Splice(NamedTuple):
    """Text that takes the place of some characters of a parsed text."""

    start: int
    end: int
    text: str


class EncodingTooSmall(Problem):
    """A file's encoding cannot hold what was typed. `StoredText.as_utf8` is the way out."""


def spliced(text: str, splices: Iterable[Splice]) -> str:
    """A text with these splices made. Those at one place keep their order."""
    pieces = []
    position = 0
    for start, end, new in sorted(splices, key=lambda splice: splice[:2]):
        if start < position:
            raise ValueError("splices overlap")
        pieces += [text[position:start], new]
        position = end
    return "".join([*pieces, text[position:]])


class StoredText:
    """A file's bytes, and its `text` as the readers see it: composed, with \\n and no BOM.

    `encoding` and `language` are as for reading it. Raises Problem if it is no text.
    """

    def __init__(
        self, data: bytes, file: str, encoding: str | None = None, language: str = "en"
    ) -> None:
        self.data = data
        self.file = file
        self._encoding = encoding
        self._language = language
        where = Where(file)
        self.text = decode(data, where, Report(), encoding, language, keep_fences=True)

        marked = (codec for mark, codec in _BY_MARK.items() if data.startswith(mark))
        self._codec = next(marked, encoding_of(data, where, Report(), encoding, language).codec)
        self._codec = self._codec.removesuffix("-sig")

    def with_splices(self, splices: Iterable[Splice]) -> StoredText:
        """The file with these changes to `text`, in its own encoding and with its own line ends."""
        splices = list(splices)
        stored_splices = [
            Splice(self.stored_offset(start), self.stored_offset(end), self._with_line_ends(new))
            for start, end, new in splices
        ]
        stored = spliced(self._stored, stored_splices)
        try:
            changed = self.holding(stored.encode(self._codec))
        except UnicodeEncodeError as error:
            raise self._too_small(stored[error.start]) from None

        # An encoding that is only guessed may be guessed otherwise now.
        if changed.text != unicodedata.normalize("NFC", spliced(self.text, splices)):
            raise self._too_small("".join(splice.text for splice in splices))
        return changed

    def with_text(self, text: str) -> StoredText:
        """The file with a whole new text. The lines that are the same keep their bytes."""
        from difflib import SequenceMatcher

        old = self.text.splitlines(keepends=True)
        new = LINE_END.sub("\n", text).splitlines(keepends=True)
        starts = [0]
        for line in old:
            starts.append(starts[-1] + len(line))
        splices = []
        for kind, old_from, old_to, new_from, new_to in SequenceMatcher(
            None, old, new
        ).get_opcodes():
            if kind != "equal":
                lines = "".join(new[new_from:new_to])
                splices.append(Splice(starts[old_from], starts[old_to], lines))
        return self.with_splices(splices)

    def as_utf8(self) -> StoredText:
        """The same text in UTF-8, with the mark by which Excel and printpnp both know it."""
        return self.holding(self._stored.lstrip("\ufeff").encode("utf-8-sig"))

    def holding(self, data: bytes) -> StoredText:
        """Other bytes, read as this file is."""
        return StoredText(data, self.file, self._encoding, self._language)

    def _too_small(self, text: str) -> Problem:
        if self._codec.startswith("utf"):
            return Problem(f"{quoted(text, 30)} cannot be saved as text", "type it again")
        message = f"{self.file} is stored as {self._codec}, which cannot hold {quoted(text, 30)}"
        return EncodingTooSmall(message, "save the file as UTF-8")

    @cached_property
    def _stored(self) -> str:
        return self.data.decode(self._codec)

    @cached_property
    def _stored_lines(self) -> list[tuple[int, int]]:
        """Where each line starts and ends in the stored text."""
        lines = []
        start = len(self._stored) - len(self._stored.lstrip("\ufeff"))
        for line_end in LINE_END.finditer(self._stored):
            lines.append((start, line_end.start()))
            start = line_end.end()
        return [*lines, (start, len(self._stored))]

    @cached_property
    def _line_starts(self) -> list[int]:
        return [0, *(line_end.end() for line_end in LINE_END.finditer(self.text))]

    def stored_offset(self, offset: int) -> int:
        """Where a place in `text` is among the stored characters."""
        line = bisect_right(self._line_starts, offset) - 1
        start, end = self._stored_lines[line]
        column = offset - self._line_starts[line]
        if unicodedata.is_normalized("NFC", self._stored[start:end]):
            return start + column

        def parsed_length(stop: int) -> int:
            return len(unicodedata.normalize("NFC", self._stored[start:stop]))

        return start + bisect_right(range(start, end + 1), column, key=parsed_length) - 1

    def _with_line_ends(self, text: str) -> str:
        first = LINE_END.search(self._stored)
        return text.replace("\n", first[0]) if first else text
