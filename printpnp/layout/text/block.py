"""A text in its box: fitted, aligned and drawn.

Most games have only plain texts, so the code for the others is imported when it is needed.
"""

from __future__ import annotations

import math
from collections.abc import Callable, Collection, Sequence

from printpnp.findings import Problem
from printpnp.geometry.units import POINT, TOLERANCE, Box
from printpnp.graphics.display_list import Item
from printpnp.layout.face import Fault
from printpnp.layout.text import faults, scripts
from printpnp.layout.text.atoms import MissingOrFaked
from printpnp.layout.text.fitted import SHARE_BEFORE, Fitted, Frame
from printpnp.layout.text.lines import BULLET_GAP, Line, balanced, break_lines
from printpnp.layout.text.obstacles import Obstacle
from printpnp.layout.text.placing import Drawing, draw_plain
from printpnp.layout.text.reading import read_text
from printpnp.layout.text.segments import IconSource, Segmenter
from printpnp.layout.text.spans import Paragraph, split_lines
from printpnp.layout.text.style import TextStyle
from printpnp.layout.text.words import (
    Segment,
    ShapedParagraph,
    Word,
    shape_bullet,
    shape_paragraph,
    words_spelt,
)
from printpnp.places import Where

__all__ = ["Fitted", "IconSource", "TextBlock"]

_SHRINKING_STEP = 0.1 * POINT
_NARROWING_STEP = 0.005  # of the letters' width
_SETTLING_STEP = 0.05  # mm


class TextBlock:
    """A text, shaped once. It can then be fitted to any box."""

    def __init__(
        self,
        text: str | Sequence[Paragraph],
        style: TextStyle,
        icons: Collection[str] = (),
        icon: IconSource | None = None,
    ) -> None:
        """`icons` are the names that the markup may use, and `icon` gives their pictures.

        In ready-made paragraphs no markup is read, but keywords are found.
        """
        self.faults: list[Fault] = []
        self._fitted: dict[object, Fitted] = {}
        self.paragraphs: list[ShapedParagraph] = []

        if isinstance(text, str):
            self.style = style.suited_to(text)
            segmenter = Segmenter(self.style, icon)
            if spellings := _bare_words(text, self.style):
                self.paragraphs.append(ShapedParagraph(words_spelt(spellings, self.style.base)))
            else:
                for paragraph in read_text(text, self.style, icons, self.faults):
                    self.paragraphs.append(self._shape(paragraph, segmenter))
        else:
            words = [span.text for paragraph in text for span in paragraph.spans if not span.icon]
            self.style = style.suited_to("".join(words))
            segmenter = Segmenter(self.style, icon)
            for paragraph in text:
                self._add_with_line_breaks(paragraph, segmenter)

        # The segmenter is not kept: `icon` may hold our owner, and the cycle would never be freed.
        self._has_icons = segmenter.has_icons
        self._is_rich = segmenter.is_rich or self.style.is_rich
        self._leaders = self._shape_leaders() if self.style.props.tabs else []
        bullets = []
        for shaped in self.paragraphs:
            if shaped.bullet:
                bullets.append(shaped.bullet)
        if bullets:
            self._indent_list_items(bullets)
        self._add_faults(bullets, segmenter.lacking)

    def _add_with_line_breaks(self, paragraph: Paragraph, segmenter: Segmenter) -> None:
        first, *others = split_lines(paragraph.spans)
        self.paragraphs.append(self._shape(paragraph._replace(spans=first.spans), segmenter))
        for other in others:
            self.paragraphs.append(self._shape(other, segmenter)._replace(continues=True))

    def _shape(self, paragraph: Paragraph, segmenter: Segmenter) -> ShapedParagraph:
        """A paragraph's words, icons and bullet, each in its font."""
        if paragraph.is_divider:
            return ShapedParagraph([], is_divider=True)
        style = self.style
        segments, together = segmenter.segments(style.keywords.marked(paragraph).spans)
        if style.unbreakable:
            text = "".join([segment.text for segment in segments])
            for match in style.unbreakable.finditer(text):
                together.append(range(match.start() + 1, match.end()))
        shaped = shape_paragraph(segments, style.language, style.props.direction, together)
        if paragraph.bullet:
            bullet = shape_bullet(paragraph.bullet, style.base, shaped.rtl)
            return shaped._replace(bullet=bullet)
        return shaped

    def _shape_leaders(self) -> list[Word | None]:
        """What fills the tab before each stop."""
        leaders: list[Word | None] = []
        for stop in self.style.props.tabs or ():
            leaders.append(Word([Segment(stop.leader, self.style.base)]) if stop.leader else None)
        return leaders

    def _indent_list_items(self, bullets: list[Word]) -> None:
        """Indent every paragraph that has a bullet alike, to clear the widest of them."""
        indent = max(bullet.width for bullet in bullets) + BULLET_GAP
        for index, shaped in enumerate(self.paragraphs):
            if shaped.bullet or (shaped.continues and self.paragraphs[index - 1].indent):
                self.paragraphs[index] = shaped._replace(indent=indent)

    def _add_faults(self, bullets: list[Word], lacking: list[MissingOrFaked]) -> None:
        """Record what the fonts cannot do for this text, and a language that has no hyphenation."""
        for shaped in self.paragraphs:
            for word in shaped.words:
                if word.missing_or_faked:
                    lacking += word.missing_or_faked
        for extra in (*bullets, *self._leaders):
            if extra:
                lacking += extra.missing_or_faked
        if lacking:
            self.faults += faults.font_faults(lacking)

        language = self.style.language
        if self.style.props.hyphenate and scripts.lacks_hyphenation(language):
            self.faults.append(faults.no_hyphenation(language))
        if self._leaders:
            counts = [shaped.tab_count for shaped in self.paragraphs]
            if max(counts, default=0) > len(self._leaders):
                self.faults.append(faults.too_few_stops(max(counts), len(self._leaders)))

    def at_size(self, size: float, width: float) -> Fitted:
        """The text at this size, broken into lines for this width."""
        if self._is_rich:
            return self._flowed(Frame(size, width))
        fitted = self._fitted.get((size, width))
        if fitted is not None:
            return fitted

        limit = (width + TOLERANCE / 2) / size if self.style.props.wrap else math.inf
        lines: list[Line] = []
        for shaped in self.paragraphs:
            lines += self._lines(shaped, limit)
        middles, height = self._stack(lines)
        widest = max([line.width for line in lines]) if lines else 0.0

        fitted = Fitted(size, lines, middles, widest * size, height * size)
        self._fitted[size, width] = fitted
        return fitted

    def _lines(self, shaped: ShapedParagraph, limit: float) -> list[Line]:
        """A paragraph broken into lines of at most `limit` ems."""
        props = self.style.props
        hyphenation_language = self.style.language if props.hyphenate else None
        lines = break_lines(shaped, limit, hyphenation_language)
        if props.align == "justify":
            from printpnp.layout.text.justifying import justified

            return justified(shaped, lines, [limit], hyphenation_language)
        if props.balance:
            return balanced(shaped, lines, [limit] * len(lines))
        return lines

    def _stack(self, lines: list[Line]) -> tuple[list[float], float]:
        """Each line's middle, and the height of all. A line is an em high, or its tallest icon."""
        leading = self.style.leading
        middles: list[float] = []
        middle = 0.0
        half_height = 0.0
        has_icons = self._has_icons
        for line in lines:
            half_height_above = half_height
            half_height = 0.5
            if has_icons:
                icon_heights = [word.icon_height for word in line.words]
                half_height = max([1.0, *icon_heights]) / 2

            if not middles:
                middle = half_height
            else:
                clearance = half_height_above + half_height  # over 1 only beside a tall icon
                middle += max(leading, clearance) if clearance > 1 else leading
                if line.first and not line.paragraph.continues:
                    middle += self.style.paragraph_gap
            middles.append(middle)
        return middles, middle + half_height

    def _flowed(self, frame: Frame) -> Fitted:
        """The text in a frame, set line by line."""
        from printpnp.layout.text.flowing import Flow

        fitted = self._fitted.get(frame)
        if fitted is None:
            flow = Flow(self.paragraphs, self.style, frame, self._leaders)
            widest = max([line.left + line.width + line.right for line in flow.lines], default=0.0)
            width = widest * frame.size * frame.squeeze
            height = frame.top + flow.height * frame.size
            top = frame.top if frame.obstacles else None
            fitted = Fitted(frame.size, flow.lines, flow.middles, width, height, frame.squeeze, top)
            if not self.style.props.wrap:
                broken = [line for line in flow.lines if not line.last]
                fitted = fitted._replace(overrun=faults.words_of(broken[0]) if broken else "")
            self._fitted[frame] = fitted
        return fitted

    def _in_box(self, frame: Frame, height: float) -> Fitted:
        """The text in a frame of this height, straight or on its arc."""
        arc = self.style.props.arc
        if arc and any(shaped.words for shaped in self.paragraphs):
            from printpnp.layout.text import arcs

            straight = self._flowed(Frame(frame.size, arcs.ENDLESS, (), frame.squeeze))
            if len(straight.lines) > 1:
                message = f"text on an arc is one line, but this has {len(straight.lines)}"
                raise Problem(message, "give each line an element of its own, or remove arc")
            return arcs.on_arc(straight, arc, (frame.width, height))
        if self._is_rich or frame.obstacles or frame.squeeze < 1:
            return self._flowed(frame)
        return self.at_size(frame.size, frame.width)

    def fit(
        self,
        width: float,
        height: float,
        at_most: float = math.inf,
        obstacles: tuple[Obstacle, ...] = (),
    ) -> Fitted:
        """The text at the style's size or, narrowed and shrunk as it allows, so that it fits.

        `obstacles` count from the box's top left.
        """
        props = self.style.props
        size = min(props.size, at_most)
        if not (self._is_rich or obstacles):  # most texts fit as they are
            fitted = self.at_size(size, width)
            if fitted.fits(width, height):
                return fitted

        frame = Frame(size, width, obstacles)
        fitted = self._in_box(frame, height)
        if not fitted.fits(width, height):
            frame = self._frame_to_fit(frame, height)
            fitted = self._in_box(frame, height)
        if obstacles and props.valign not in (None, "top") and fitted.fits(width, height):
            return self._settled(frame, height)
        return fitted

    def _frame_to_fit(self, frame: Frame, height: float) -> Frame:
        """The frame with the largest size that fits, and then with the widest letters.

        If none fits, it is that of the smallest and narrowest ones.
        """
        props = self.style.props

        def fits(trial: Frame) -> bool:
            return self._in_box(trial, height).fits(trial.width, height)

        narrowest = frame._replace(squeeze=props.narrow)
        if props.fit == "shrink" and frame.size > props.min_size and not fits(narrowest):
            size = _largest(
                props.min_size,
                frame.size,
                _SHRINKING_STEP,
                lambda size: fits(frame._replace(size=size, squeeze=props.narrow)),
            )
            narrowest = narrowest._replace(size=size)
        if props.narrow == 1:
            return narrowest
        squeeze = _largest(
            props.narrow,
            1.0,
            _NARROWING_STEP,
            lambda share: fits(narrowest._replace(squeeze=share)),
        )
        return narrowest._replace(squeeze=squeeze)

    def _settled(self, frame: Frame, height: float) -> Fitted:
        """A text that fits, moved down as `valign` says. Its lines meet other obstacles there."""
        valign = self.style.props.valign or "top"
        share = SHARE_BEFORE.get(valign, 1.0)

        def moved(distance: float) -> Fitted:
            if valign == "justify":
                return self._in_box(frame._replace(spread=distance), height)
            return self._in_box(frame._replace(top=distance), height)

        def may_move(distance: float) -> bool:
            fitted = moved(distance)
            spare = height - fitted.height + distance
            return fitted.fits(frame.width, height) and distance <= spare * share + TOLERANCE

        return moved(_largest(0.0, height, _SETTLING_STEP, may_move))

    def overflow(self, fitted: Fitted, box: Box, where: Where) -> Fault:
        """The fault of a text that does not fit its box."""
        return faults.overflow(fitted, box, where, self.style.props)

    def drawing(self, fitted: Fitted, box: Box) -> Drawing:
        """The text in `box`."""
        if self._is_rich or fitted.squeeze < 1 or fitted.top is not None:
            from printpnp.layout.text.rich_placing import draw_rich

            return draw_rich(fitted, box, self.style)
        return draw_plain(fitted, box, self.style)

    def draw(self, fitted: Fitted, box: Box) -> tuple[list[Item], list[Box]]:
        """The items of the text in `box`, and the box around each line's ink."""
        drawing = self.drawing(fitted, box)
        return drawing.items, drawing.lines


def _bare_words(text: str, style: TextStyle) -> list[str] | None:
    """The words of a text that is one paragraph with nothing to read in it, as most are."""
    if not style.sets_plain_prose or (style.unbreakable and style.unbreakable.search(text)):
        return None
    may_hold_icon = text.count(":") > 1
    return None if may_hold_icon else scripts.prose_words(text.rstrip(" "))


def _largest(least: float, too_large: float, step: float, serves: Callable[[float], bool]) -> float:
    """The largest value that serves, in steps up from the `least`. That is given if none does."""
    if not serves(least):
        return least

    # A binary search. These two count steps above the least value.
    serving = 0
    failing = math.ceil((too_large - least) / step - 1e-6)
    while failing - serving > 1:
        steps = (serving + failing) // 2
        if serves(least + steps * step):
            serving = steps
        else:
            failing = steps
    return least + serving * step
