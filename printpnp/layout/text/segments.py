"""Spans become segments: each gets its shaper, and icons, emoji, tabs and badges get their room."""

from __future__ import annotations

import re
from collections.abc import Callable

from printpnp.graphics.color import Color
from printpnp.graphics.display_list import Art
from printpnp.layout.text import scripts
from printpnp.layout.text.atoms import Badge, Finish, Gap, Icon, MissingOrFaked
from printpnp.layout.text.spans import Span
from printpnp.layout.text.style import SpanLook, TextStyle
from printpnp.layout.text.words import Segment

# From an icon's name, the icon_color and the text's colour, to its picture and its tint.
IconSource = Callable[[str, Color | str | None, Color], tuple[Art, Color | None]]

_SMALLEST_ICON = 0.01  # ems
_BARE = Span("")[1:]  # all of a span but its text, if it has no markup
_MAY_BE_EMOJI = "[\u203c-\u2b55\u3030\u303d\u3297\u3299\U0001f000-\U0001faff]"


class Segmenter:
    """Makes the segments of one text's paragraphs, and notes what they hold."""

    def __init__(self, style: TextStyle, icon: IconSource | None) -> None:
        self._style = style
        self._icon = icon
        self._badge_count = 0
        self.has_icons = False
        self.is_rich = False  # it has more than coloured letters and bare icons
        self.lacking: list[MissingOrFaked] = []  # in what is written on icons

    def segments(self, spans: list[Span]) -> tuple[list[Segment], list[range]]:
        """A paragraph's segments, and the ranges of places at which it should not break."""
        style = self._style
        if len(spans) == 1 and style.sets_bare_words:  # as most paragraphs are
            [span] = spans
            if span[1:] == _BARE and span.text.isascii() and "\t" not in span.text:
                return [Segment(span.text, style.base)], []
        return self._styled_segments(spans)

    def _styled_segments(self, spans: list[Span]) -> tuple[list[Segment], list[range]]:
        segments: list[Segment] = []
        together = []
        start = 0  # of the next span, in the segments' text
        badge: Badge | None = None
        badge_start = 0
        previous: Span | None = None
        previous_badge_of = None
        for span in spans:
            look = self._style.look(span)
            if badge and (look.badge_of != previous_badge_of or look.badge_of in span.opens):
                segments.append(_padding(segments[-1], scripts.BADGE_END, badge))
                start += 1
                together.append(range(badge_start + 1, start))
                badge = None

            finish = look.finish
            if finish and finish.badge:
                if not badge:
                    self._badge_count += 1
                    badge = finish.badge._replace(number=self._badge_count)
                    beside = Segment("", look.shaper)
                    segments.append(_padding(beside, scripts.BADGE_START, badge))
                    badge_start = start
                    start += 1
                finish = finish._replace(badge=badge)
            if span.link is not None:
                finish = (finish or Finish())._replace(link=span.link)
            if finish:
                self.is_rich = True

            end = start
            for segment in self._segments_of(span, look, finish):
                segments.append(segment)
                end += len(segment.text)
            if span.keyword is not None and _is_keywords_number(span, previous):
                together.append(range(start, end))
            start = end
            previous = span
            previous_badge_of = look.badge_of

        if badge:
            segments.append(_padding(segments[-1], scripts.BADGE_END, badge))
            together.append(range(badge_start + 1, start + 1))
        return segments, together

    def _segments_of(self, span: Span, look: SpanLook, finish: Finish | None) -> list[Segment]:
        if span.icon and self._icon:
            icon = self._named_icon(span, look, self._icon)
            return [Segment(scripts.ICON, look.shaper, icon, 0, finish)]

        text = span.text
        if look.props.case != "none":
            text = scripts.change_case(text, look.props.case, self._style.language)
        segments = [Segment(text, look.shaper, None, 0, finish)]
        if not text.isascii() and re.search(_MAY_BE_EMOJI, text):
            segments = self._with_emoji(segments[0], look)
        if "\t" in text:
            segments = self._with_tabs(segments)
        return segments

    def _icon_height(self, look: SpanLook) -> float:
        """In ems of the whole text."""
        self.has_icons = True
        height = look.props.icon_size.of(look.props.size) / look.props.size
        if look.finish:
            height *= look.finish.scale
        return max(_SMALLEST_ICON, height)

    def _named_icon(self, span: Span, look: SpanLook, source: IconSource) -> Icon:
        art, tint = source(span.text, look.props.icon_color, look.props.color)
        icon = Icon(art, tint, self._icon_height(look))
        if not span.label:
            return icon
        from printpnp.layout.text.icon_labels import label_for

        self.is_rich = True
        return icon._replace(label=label_for(span.label, icon, look, self._style, self.lacking))

    def _with_emoji(self, segment: Segment, look: SpanLook) -> list[Segment]:
        """A segment's parts, with a picture for each emoji that no font in use can print."""
        text = segment.text
        if look.shaper.has_all(text):
            return [segment]
        from printpnp.pictures.emoji import emoji_picture, find_emoji

        parts = []
        done = 0
        for emoji in find_emoji(text):
            if not look.shaper.has_all(text[emoji.start : emoji.end]):
                icon = Icon(emoji_picture(emoji.sequence), None, self._icon_height(look))
                parts.append(segment._replace(text=text[done : emoji.start]))
                parts.append(segment._replace(text=scripts.ICON, inset=icon))
                done = emoji.end
        parts.append(segment._replace(text=text[done:]))
        return [part for part in parts if part.text]

    def _with_tabs(self, segments: list[Segment]) -> list[Segment]:
        """The segments, with each tab as a gap. It gets its width when its line is known."""
        if not self._style.props.tabs:
            return [part._replace(text=part.text.replace("\t", " ")) for part in segments]
        parts = []
        for segment in segments:
            for index, cell in enumerate(segment.text.split("\t")):
                if index:
                    parts.append(segment._replace(text="\t", inset=Gap(0.0)))
                if cell:
                    parts.append(segment._replace(text=cell))
        return parts


def _padding(beside: Segment, end: str, badge: Badge) -> Segment:
    """The room at one end of a badge. `end` is the character that stands for it."""
    width = badge.left if end == scripts.BADGE_START else badge.right
    return Segment(end, beside.shaper, Gap(width), 0, Finish(badge=badge))


def _is_keywords_number(span: Span, previous: Span | None) -> bool:
    if previous is None:
        return False
    return span.keyword == previous.keyword and span.keyword not in span.opens
