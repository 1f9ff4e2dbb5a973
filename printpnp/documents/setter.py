"""Blocks become strips: this gives a document its rhythm, and says what stays together."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence

from printpnp.documents import blocks
from printpnp.documents.blocks import Block, Heading, Words
from printpnp.documents.contents import ContentsSetter
from printpnp.documents.figures import FigureSetter
from printpnp.documents.pagination import TextArea
from printpnp.documents.strips import (
    Frame,
    Keep,
    Panel,
    Start,
    Strip,
    height_of,
    keep_together,
    moved,
    moved_links,
    rule,
    strand_none,
)
from printpnp.documents.tables import TableSetter
from printpnp.geometry.units import TOLERANCE
from printpnp.graphics.color import Color, grey
from printpnp.patterns import lazy_pattern
from printpnp.pdf.navigation import Bookmark
from printpnp.places import Where

_SMALL_BOX = 0.4  # of a column; such an example would rather stay whole
_NARROWEST = 5  # ems of a line; lists and examples are not indented past that
_KEPT_SPACES = lazy_pattern(r"^ +| {2,}")

# In lines of the text
_PARAGRAPH_GAP = 0.5
_TIGHT_GAP = 0.15
_BLOCK_GAP = 0.8
_AFTER_HEADING = 0.4
_ABOVE_HEADING = (0.0, 2.0, 1.5, 1.05, 0.9, 0.8, 0.8)  # by its level
_BELOW_HEADING = (1.1, 0.7, 0.35, 0.2, 0.1, 0.1, 0.1)


class Setter:
    """Sets the blocks of one document."""

    def __init__(self, figures: FigureSetter, area: TextArea) -> None:
        self._figures = figures
        self._typefaces = figures.typefaces
        self._area = area
        self._line = self._typefaces.pitch("body")
        self._em = self._typefaces.props("body").size
        self._column = Frame(0, area.column_width, rtl=area.rtl)
        self._headings: list[Heading] = []
        self._last_heading: Heading | None = None  # if it is the last block that was set
        self._starts: Start | None = None  # what a break asks of the next block
        self.contents = ContentsSetter(self._typefaces)

    def document(self, all_blocks: Sequence[Block]) -> list[Strip]:
        """A whole document's strips."""
        self._headings = list(headings_in(all_blocks))
        return self.strips(all_blocks, self._column)

    def strips(self, some_blocks: Sequence[Block], frame: Frame) -> list[Strip]:
        """Blocks, one under another."""
        strips: list[Strip] = []
        for block in some_blocks:
            if isinstance(block, blocks.Break):
                self._starts = "page" if self._starts == "page" else block.starts
                continue
            starts, self._starts = self._starts, None
            added = self._block(block, frame)
            if not added:
                self._starts = self._starts or starts
                continue
            if self._last_heading:  # it belongs to what follows, so it stays close
                added[0].before = min(added[0].before, _AFTER_HEADING * self._line)
            self._last_heading = block if isinstance(block, Heading) else None

            if added[0].is_wide:
                self._widen_heading(strips)
            if starts:
                _start_anew(strips, added, starts)
            strips += added
        return strips

    def _block(self, block: Block, frame: Frame) -> list[Strip]:
        if isinstance(block, Words):
            return self._paragraph(block, frame)
        if isinstance(block, Heading):
            return self._heading(block, frame)
        if isinstance(block, blocks.ItemList):
            return self._spaced(self._list(block, frame), _PARAGRAPH_GAP)
        return self._spaced(self._display(block, frame), _BLOCK_GAP)

    def _display(self, block: Block, frame: Frame) -> list[Strip]:
        """A block that is set off from the text."""
        if isinstance(block, blocks.Table):
            table = TableSetter(block, self._figures)
            return _placed(self._widest(table.strips, frame, table.least_width), block.where)
        if isinstance(block, blocks.Figures):
            given = [figure.width.mm for figure in block.figures if figure.width]
            rows = self._widest(
                lambda room: self._figures.rows(block.figures, room), frame, max(given, default=0)
            )
            return _placed(rows, block.figures[0].where)
        if isinstance(block, blocks.Components):
            return self._figures.components(block.components, frame)
        if isinstance(block, blocks.Contents):
            listed = [
                heading
                for heading in self._headings
                if heading.level and heading is not self._last_heading
            ]
            return self.contents.strips(listed, frame)
        if isinstance(block, blocks.Example):
            return self._example(block, frame)
        if isinstance(block, blocks.Code):
            return self._boxed("code_block", frame, lambda inside: self._code(block, inside))
        return [Strip(0.2, [rule(frame, 0, 0.2, grey(0.7))])]

    def _spaced(self, strips: list[Strip], lines: float) -> list[Strip]:
        if strips:
            strips[0].before = strips[-1].after = lines * self._line
        return strips

    def _widest(
        self, set_in: Callable[[Frame], list[Strip]], frame: Frame, needs: float
    ) -> list[Strip]:
        """What is set in a frame or, if it needs more than a whole column, across the page."""
        if self._area.columns == 1 or frame is not self._column or needs <= frame.width + TOLERANCE:
            return set_in(frame)
        strips = set_in(frame._replace(width=self._area.width))
        for strip in strips:
            strip.is_wide = True
        return strips

    def _widen_heading(self, strips: list[Strip]) -> None:
        """Take the heading that ends these strips out of the columns, for a wide block."""
        for strip in reversed(strips):
            if strip.is_wide or strip.keep != Keep.ALWAYS:
                return
            strip.is_wide = True
            strip.layers = moved(strip.layers, self._area.left_of(0), 0)
            strip.links = moved_links(strip.links, self._area.left_of(0), 0)

    def _paragraph(self, words: Words, frame: Frame) -> list[Strip]:
        strips = _placed(self._typefaces.lines(words, frame), words.where)
        if strips:
            props = self._typefaces.props(words.style or frame.style)
            strips[-1].after = props.paragraph_gap.of(props.size) or _PARAGRAPH_GAP * self._line
            is_lead_in = words.text.endswith((":", "："))
            is_like_a_heading = len(strips) == 1 and all(piece.bold for piece in words.pieces)
            if is_lead_in or is_like_a_heading:
                strips[-1].keep = Keep.RATHER
        return strips

    def _heading(self, heading: Heading, frame: Frame) -> list[Strip]:
        level = heading.level
        style = f"h{level}" if level else "title"
        props = self._typefaces.props(style)

        def lines(room: Frame) -> list[Strip]:
            return self._typefaces.lines(heading.words, room._replace(style=style))

        def set_in(room: Frame) -> list[Strip]:
            if props.fill:
                return self._boxed(style, room, lines)
            strips = lines(room)
            if props.stroke and props.stroke.alpha:
                strips[-1].height += 0.35 * self._em + props.stroke_width
                top = strips[-1].height - props.stroke_width
                strips[-1].layers.append(rule(room, top, props.stroke_width, props.stroke))
            return strips

        strips = self._widest(set_in, frame, self._area.width if level <= 1 else 0)
        for strip in strips:
            strip.keep = Keep.ALWAYS
        title = self._typefaces.title_of(heading.words)
        strips[0].bookmark = Bookmark(title, level, anchor=heading.anchor)
        strips[0].before = _ABOVE_HEADING[level] * self._line
        strips[-1].after = _BELOW_HEADING[level] * self._line
        return _placed(strips, heading.words.where)

    def _list(self, item_list: blocks.ItemList, frame: Frame) -> list[Strip]:
        marks = [item.mark for item in item_list.items]
        longest = max(marks, key=lambda mark: len(mark.text))
        _, mark_width = self._typefaces.widths(longest, "bullet")
        mark_width = max(mark_width + 0.1 * self._em, 0.8 * self._em)
        inside = self._indented(frame, mark_width + 0.5 * self._em, 0, longest.where)
        mark_frame = frame.part(0, mark_width)._replace(style="bullet")

        gap = (_TIGHT_GAP if item_list.is_tight else _PARAGRAPH_GAP) * self._line
        strips: list[Strip] = []
        for item in item_list.items:
            [mark] = self._typefaces.lines(item.mark, mark_frame, "end")
            added = self.strips(item.blocks, inside) or [Strip(mark.height)]
            first = added[0]
            drop = first.baseline - (mark.baseline or 0) if first.baseline else 0
            first.layers[:0] = moved(mark.layers, 0, drop)
            first.height = max(first.height, 0 if first.baseline else mark.height)
            for strip in added:
                if strip.baseline and not (strip.panels or strip.bookmark):  # a line of text
                    strip.before = min(strip.before, gap)
                    strip.after = min(strip.after, gap)
            strips += added
        strand_none(strips)
        return strips

    def _indented(self, frame: Frame, start: float, end: float, where: Where) -> Frame:
        inside = frame.inset(start, end)
        if inside.width >= _NARROWEST * self._em:
            return inside
        message = "this is indented so far that its column has no room for words"
        hint = "nest fewer lists and examples, or set fewer columns"
        self._typefaces.report.error("does-not-fit", message, where, hint)
        return frame

    def _example(self, example: blocks.Example, frame: Frame) -> list[Strip]:
        def set_in(inside: Frame) -> list[Strip]:
            return self.strips(example.blocks, inside)

        return self._boxed("example", frame, set_in, example.where)

    def _code(self, code: blocks.Code, frame: Frame) -> list[Strip]:
        strips = []
        for line in code.lines:
            [piece] = line.pieces
            text = _KEPT_SPACES.sub(lambda spaces: "\u00a0" * len(spaces[0]), piece.text)
            words = line._replace(pieces=[piece._replace(text=text)])
            lines = self._typefaces.lines(words, frame) if text else []
            strips += lines or [Strip(self._typefaces.pitch(frame.style))]
        strand_none(strips)
        return strips

    def _boxed(
        self,
        style: str,
        frame: Frame,
        set_in: Callable[[Frame], list[Strip]],
        where: Where | None = None,
    ) -> list[Strip]:
        """What is set on a panel in a style's `fill`, with a bar in its `stroke`."""
        props = self._typefaces.props(style)
        top, end, _, start = props.padding
        if not any(props.padding):
            top, end, start = (share * self._em for share in (0.55, 0.8, 1.0))
        inside = self._indented(frame, start, end, where) if where else frame.inset(start, end)

        fill = props.fill if isinstance(props.fill, Color) else None
        panel = Panel(frame.x, frame.width, top, fill, props.stroke, frame.rtl)
        strips = set_in(inside._replace(style=style))
        for strip in strips:
            strip.panels = (panel, *strip.panels)
        if height_of(strips) <= _SMALL_BOX * self._area.height:
            keep_together(strips, Keep.RATHER)
        return strips


def _start_anew(earlier: list[Strip], added: list[Strip], starts: Start) -> None:
    """Have the added strips start a page or a column."""
    added[0].starts = starts
    if earlier:
        earlier[-1].keep = Keep.NO


def _placed(strips: list[Strip], where: Where) -> list[Strip]:
    for strip in strips:
        strip.where = strip.where or where
    return strips


def headings_in(some_blocks: Sequence[Block]) -> Iterator[Heading]:
    """The headings among some blocks, and within them."""
    for block in some_blocks:
        if isinstance(block, Heading):
            yield block
        elif isinstance(block, blocks.Example):
            yield from headings_in(block.blocks)
        elif isinstance(block, blocks.ItemList):
            for item in block.items:
                yield from headings_in(item.blocks)
