"""Setting lines one by one, for a text whose lines differ in their room or their height.

That is one with tabs, indents, dividers, spans of other sizes, or elements to avoid.
"""

from __future__ import annotations

import math
from collections.abc import Sequence

from printpnp.geometry.units import TOLERANCE
from printpnp.layout.text.fitted import Frame
from printpnp.layout.text.justifying import justified
from printpnp.layout.text.lines import Line, balanced, fill_line
from printpnp.layout.text.obstacles import widest_room
from printpnp.layout.text.style import TextStyle
from printpnp.layout.text.tab_stops import Stop, is_tab, set_tabs
from printpnp.layout.text.words import ShapedParagraph, Word

_DIVIDER_ROOM = 0.3  # ems above and below a divider, besides the room between any two lines
_NARROWEST_ROOM = 3.0  # ems; a line with less room beside an obstacle is set further down
_STEP_DOWN = 0.25  # of the leading


class Flow:
    """A text's lines in one frame. `middles` and `height` are in ems from the frame's top."""

    def __init__(
        self,
        paragraphs: Sequence[ShapedParagraph],
        style: TextStyle,
        frame: Frame,
        leaders: Sequence[Word | None],
    ) -> None:
        """`leaders` holds what fills the tab before each of the style's stops."""
        props = style.props
        self._style = style
        self._frame = frame
        self._leaders = leaders
        self._em = frame.size * frame.squeeze  # across
        self._limit = (frame.width + TOLERANCE / 2) / self._em
        self._hyphenate = style.language if props.hyphenate else None
        self._below = 0.0  # of the last line, from its middle

        self.lines: list[Line] = []
        self.middles: list[float] = []
        for paragraph in paragraphs:
            if paragraph.words:
                self._add_paragraph(paragraph)
            else:
                self._add_wordless(paragraph)
        self.height = self.middles[-1] + self._below if self.lines else 0.0

    def _add(self, line: Line, middle: float, below: float) -> None:
        self.lines.append(line)
        self.middles.append(middle)
        self._below = below

    def _next_middle(self, above: float, starts_paragraph: bool) -> float:
        """Where the next line lies, if it needs so much room above its middle."""
        if not self.lines:
            return above
        leading = self._style.leading
        clearance = self._below + above
        step = max(leading, clearance) if clearance > 1 else leading
        if self.lines[-1].paragraph.is_divider:
            step = clearance + max(0.0, leading - 1) / 2
        if starts_paragraph:
            step += self._style.paragraph_gap
        return self.middles[-1] + step + self._frame.spread / self._frame.size

    def _lost(self, middle: float, above: float, below: float) -> tuple[float, float]:
        """The ems that obstacles take from the left and the right of a line."""
        frame = self._frame
        if not frame.obstacles:
            return 0.0, 0.0
        top = frame.top + (middle - above) * frame.size
        bottom = frame.top + (middle + below) * frame.size
        left, right = widest_room(frame.obstacles, frame.width, top, bottom)
        return left / self._em, right / self._em

    def _add_wordless(self, paragraph: ShapedParagraph) -> None:
        """Add a blank line, or a divider."""
        line = Line([], 0.0, paragraph, first=True, last=True)
        divider = self._style.props.divider
        if not (paragraph.is_divider and divider):
            self._add(line, self._next_middle(0.5, not paragraph.continues), 0.5)
            return

        reach = _DIVIDER_ROOM + divider.width / 2 / self._frame.size
        middle = reach
        if self.lines:
            between_lines = max(0.0, self._style.leading - 1) / 2 + self._style.paragraph_gap
            spread = self._frame.spread / self._frame.size
            middle += self.middles[-1] + self._below + between_lines + spread
        left, right = self._lost(middle, reach, reach)
        while self._is_cramped(left + right):
            middle += self._step_down(middle)
            left, right = self._lost(middle, reach, reach)
        self._add(line._replace(left=left, right=right), middle, reach)

    def _step_down(self, so_far: float) -> float:
        """How much lower to try next. The steps grow, so that any obstacle is soon passed."""
        return max(_STEP_DOWN * self._style.leading, so_far / 100)

    def _is_cramped(self, lost: float) -> bool:
        return lost > 0 and self._limit - lost < _NARROWEST_ROOM

    def _add_paragraph(self, paragraph: ShapedParagraph) -> None:
        first = len(self.lines)
        words = list(paragraph.words)
        start = 0
        while start < len(words):
            start = self._add_line(paragraph, words, start, is_first=len(self.lines) == first)

        lines = self.lines[first:]
        if len(lines) > 1 and not paragraph.tab_count:
            self._break_again(paragraph, lines, first)

    def _add_line(
        self, paragraph: ShapedParagraph, words: list[Word], start: int, is_first: bool
    ) -> int:
        """Add the line that starts with this word, and give the index of the next one's first."""
        starts_paragraph = is_first and not paragraph.continues
        above = below = 0.5
        drop = 0.0
        while True:
            middle = self._next_middle(above, starts_paragraph) + drop
            lost = self._lost(middle, above, below)
            trial = words.copy()
            line, end = self._filled(paragraph, trial, start, is_first, lost)

            needs_above, needs_below = _reach(line.words)
            is_too_wide = line.left + line.width + line.right > self._limit
            if needs_above > above or needs_below > below:
                above = max(above, needs_above)
                below = max(below, needs_below)
            elif any(lost) and (is_too_wide or self._is_cramped(sum(lost))):
                drop += self._step_down(drop)
            else:
                words[:] = trial
                self._add(line, middle, below)
                return end

    def _filled(
        self,
        paragraph: ShapedParagraph,
        words: list[Word],
        start: int,
        is_first: bool,
        lost: tuple[float, float],
    ) -> tuple[Line, int]:
        """As `fill_line`, in the room that obstacles and the indent leave."""
        props = self._style.props
        indent = props.indent if is_first and not paragraph.continues else props.hanging
        inset = 0.0 if paragraph.bullet else indent.of(self._frame.size) / self._em
        left, right = lost
        if paragraph.rtl:
            right += inset
        else:
            left += inset

        limit = self._limit - left - right if props.wrap else math.inf
        if props.tabs:
            margin = right if paragraph.rtl else left
            stops = self._stops(margin, paragraph.rtl)
            set_tabs(words, start, paragraph.indent, limit, stops, paragraph.rtl)
        if math.isinf(limit):
            limit = 1e9  # which an endless tab still passes
        line, end = fill_line(paragraph, words, start, limit, self._hyphenate, is_first)
        if end < len(words) and is_tab(line.words[-1]) and not is_tab(words[end]):
            # The word would lose its column on the next line, so here it overflows.
            width = line.width + words[end].end_width
            end += 1
            line = line._replace(words=words[start:end], width=width, last=end == len(words))
        return line._replace(left=left, right=right), end

    def _stops(self, margin: float, rtl: bool) -> list[Stop]:
        """The tab stops, for a line that starts `margin` ems in."""
        props = self._style.props
        _, right_padding, _, left_padding = props.padding
        width = self._frame.width
        outer_width = width + left_padding + right_padding
        stops = []
        for stop, leader in zip(props.tabs or (), self._leaders, strict=True):
            at = stop.at.of(outer_width)
            is_in_box = at <= outer_width + TOLERANCE
            at -= right_padding if rtl else left_padding
            if is_in_box:  # one in the padding serves at the text's edge
                at = min(at, width)
            stops.append(Stop(at / self._em - margin, stop.align, leader))
        return sorted(stops, key=lambda stop: stop.at)

    def _break_again(self, paragraph: ShapedParagraph, lines: list[Line], first: int) -> None:
        """Even out a justified or a balanced paragraph, if that moves no line up or down."""
        props = self._style.props
        limits = [self._limit - line.left - line.right for line in lines]
        if props.align == "justify":
            even = justified(paragraph, lines, limits, self._hyphenate)
        elif props.balance:
            even = balanced(paragraph, lines, limits)
        else:
            return

        if len(even) != len(lines):
            return
        if any(
            _reach(new.words) != _reach(old.words) for new, old in zip(even, lines, strict=True)
        ):
            return
        for index, (new, old) in enumerate(zip(even, lines, strict=True), first):
            self.lines[index] = new._replace(left=old.left, right=old.right)


def _reach(words: Sequence[Word]) -> tuple[float, float]:
    """The room that a line needs above its middle and below it."""
    above = below = 0.5
    for word in words:
        above = max(above, word.above, word.icon_height / 2)
        below = max(below, word.below, word.icon_height / 2)
    return above, below
