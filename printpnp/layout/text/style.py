"""An element's text properties, and the shapers that they lead to."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from typing import Any

from printpnp.findings import Problem
from printpnp.fonts.shaping import Shaping
from printpnp.geometry.units import Length
from printpnp.layout.text import scripts
from printpnp.layout.text.markup import Span, keyword_pattern
from printpnp.layout.text.shapers import RunStyle, Shaper, Shapers
from printpnp.places import Where
from printpnp.schema.text_keys import TextProps

Keyword = tuple[str, Mapping[str, Any]]  # a word, and the properties that it changes

_IDEOGRAPH_MIDDLE = 0.38  # ems above the baseline
_REGULAR = 400
_BOLD = 700


class TextStyle:
    """How a text is set. Lengths are in ems, so that they shrink with the text."""

    def __init__(
        self,
        props: TextProps,
        shapers: Shapers,
        font_place: Where,
        language: str,
        keywords: Sequence[Keyword] = (),
        ideographic: bool = False,
    ) -> None:
        """`font_place` is where the font is named. `language` serves if the props name none."""
        self.props = props
        self.language: str = props.language or language
        self._shapers = shapers
        self._font_place = font_place
        self._ideographic = ideographic
        self._span_shapers: dict[tuple[bool, bool, int | None], Shaper] = {}
        self._script_styles: dict[tuple[str, bool], TextStyle] = {}  # see `suited_to`

        self._keywords = [(word, changes) for word, changes in keywords if word.strip()]
        self.keyword_pattern: re.Pattern[str] | None = None
        if self._keywords:
            words = tuple(word for word, _ in self._keywords)
            self.keyword_pattern = keyword_pattern(words)

        self.leading = self._in_ems(props.leading)
        self.paragraph_gap = self._in_ems(props.paragraph_gap)
        self.icon_height = self._in_ems(props.icon_size)
        self._tracking = self._in_ems(props.tracking)

        self.base = self.shaper(Span(""))  # for words with no markup
        # Lines and icons are centred on this height above the baseline.
        self.middle = _IDEOGRAPH_MIDDLE if ideographic else self.base.font.cap_height / 2
        if props.direction == "auto":
            self.starts_right = scripts.runs_right_to_left(self.language)
        else:
            self.starts_right = props.direction == "rtl"

    def _in_ems(self, length: Length) -> float:
        return length.of(self.props.size) / self.props.size

    def suited_to(self, text: str) -> TextStyle:
        """The style as it is for a text that may hold Chinese, Japanese or Korean."""
        if text.isascii():
            return self
        language = scripts.language_of(text, self.language)
        ideographic = scripts.has_ideographs(text)
        if language == self.language and ideographic == self._ideographic:
            return self

        key = language, ideographic
        if key not in self._script_styles:
            props = self.props.changed({"language": language})
            self._script_styles[key] = TextStyle(
                props, self._shapers, self._font_place, language, self._keywords, ideographic
            )
        return self._script_styles[key]

    def _keyword_changes(self, span: Span) -> Mapping[str, Any]:
        """The properties that a span's keyword changes, if it is one."""
        if span.keyword is None:
            return {}
        _, changes = self._keywords[span.keyword]
        return changes

    def cased(self, span: Span) -> str:
        """A span's text, in the case that its keyword or this style asks for."""
        case = self._keyword_changes(span).get("case", self.props.case)
        if case == "none":
            return span.text
        return scripts.change_case(span.text, case, self.language)

    def shaper(self, span: Span) -> Shaper:
        """The shaper for a span's markup and keyword."""
        key = span.bold, span.italic, span.keyword
        if key not in self._span_shapers:
            try:
                self._span_shapers[key] = self._shapers.shaper(self._run_style(span))
            except Problem as problem:
                # A font's fault is the template's, not each card's.
                problem.where = problem.where or self._font_place
                raise
        return self._span_shapers[key]

    def _run_style(self, span: Span) -> RunStyle:
        """A span's fonts, weight, slant and colour."""
        changes = self._keyword_changes(span)
        props = self.props.changed(changes)
        fonts = self._shapers.stack(props.font or (), self._font_place)
        weight = _weight(props, changes)
        if span.bold:
            weight = max(_BOLD, weight)
        is_italic = props.italic != span.italic  # emphasis within italics is upright
        shaping = Shaping(self.language, props.features or (), self._tracking)
        return RunStyle(fonts, weight, is_italic, props.color, shaping, self._ideographic)


def _weight(props: TextProps, changes: Mapping[str, Any]) -> float:
    """The weight that `bold` and `weight` come to. `props` include a keyword's `changes`.

    A keyword that gives only one of the two overrules the text's other.
    """
    from_bold = _BOLD if props.bold else _REGULAR
    if "bold" in changes and "weight" not in changes:
        return from_bold
    if "weight" in changes and "bold" not in changes:
        return props.weight or _REGULAR
    return props.weight or from_bold
