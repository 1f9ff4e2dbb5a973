"""The table of contents. Its lines are set with the rest, and get their pages' numbers later."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from printpnp.documents.blocks import LINE_BREAK, Heading, plain_words
from printpnp.documents.lines import Typefaces
from printpnp.documents.strips import Frame, Keep, Strip, keep_together, strand_none
from printpnp.geometry import paths
from printpnp.geometry.units import Box
from printpnp.graphics.display_list import Shape, Stroke
from printpnp.pdf.navigation import Link
from printpnp.tuples import NamedTuple

_LEVELS = 2

# In ems
_NUMBER_ROOM = 2.2
_INDENT = 1.2
_DOT_PITCH = 0.4


class _Entry(NamedTuple):
    """A heading's last line in the table. Its words end `length` mm into its frame."""

    heading: Heading
    strip: Strip
    frame: Frame
    length: float


class ContentsSetter:
    """Sets a document's tables of contents."""

    def __init__(self, typefaces: Typefaces) -> None:
        self._typefaces = typefaces
        self._entries: list[_Entry] = []

    def strips(self, headings: Sequence[Heading], frame: Frame) -> list[Strip]:
        """The lines for the two highest levels of these headings."""
        em = self._typefaces.props("contents").size
        levels = sorted({heading.level for heading in headings})[:_LEVELS]
        strips: list[Strip] = []
        was_main = False
        for heading in headings:
            if heading.level not in levels:
                continue
            is_main = heading.level == levels[0]
            entry_frame = frame._replace(style="contents").inset(0 if is_main else _INDENT * em)
            lines = self._entry(heading, entry_frame, is_bold=is_main and len(levels) > 1)
            lines[0].before = (0.4 if is_main else 0.0) * em
            if was_main and not is_main:
                strips[-1].keep = Keep.ALWAYS
            strips += lines
            was_main = is_main
        strand_none(strips)
        return strips

    def _entry(self, heading: Heading, frame: Frame, is_bold: bool) -> list[Strip]:
        pieces = []
        for piece in heading.words.pieces:
            styles = tuple(style for style in piece.styles if style != "link")
            piece = piece._replace(bold=piece.bold or is_bold, styles=styles, link=None)
            pieces.append(piece._replace(text=piece.text.replace(LINE_BREAK, " ")))
        words = heading.words._replace(pieces=pieces)

        em = self._typefaces.props("contents").size
        words_frame = frame.inset(0, _NUMBER_ROOM * em)
        lines = self._typefaces.lines(words, words_frame)
        keep_together(lines, Keep.ALWAYS)
        for line in lines:
            line.links = [Link(Box(frame.x, 0, frame.width, line.height), heading.anchor or "")]
        last = self._typefaces.block(words, "contents").at_size(em, words_frame.width).lines[-1]
        self._entries.append(_Entry(heading, lines[-1], frame, last.width * em))
        return lines

    def add_numbers(self, pages: Mapping[str | None, int]) -> None:
        """End each entry with dots and the number of its heading's page, by the anchor."""
        for heading, strip, frame, length in self._entries:
            props = self._typefaces.props("contents")
            em = props.size
            number = plain_words(str(pages[heading.anchor]), heading.words.where)
            [line] = self._typefaces.lines(number, frame, "left" if frame.rtl else "right")
            strip.layers += line.layers

            # The dots run from the number to the words, so that those of all lines align.
            dots = frame.inset(length + 0.5 * em, 0.7 * _NUMBER_ROOM * em)
            y = (strip.baseline or 0.0) - 0.05 * em
            ends = [(dots.x + dots.width, y), (dots.x, y)]
            pen = Stroke(props.color, 0.07 * em, (0.0, _DOT_PITCH * em), cap="round")
            if dots.width > 0:
                outline = paths.polyline(*(ends[::-1] if frame.rtl else ends))
                strip.layers.append(Shape(outline, None, pen))
