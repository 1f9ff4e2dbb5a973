"""An element's text properties, and the shapers that they lead to."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import Any

from printpnp.findings import Problem
from printpnp.fonts.shaping import Shaping
from printpnp.geometry.units import Length
from printpnp.graphics.color import Color
from printpnp.layout.text import scripts
from printpnp.layout.text.atoms import Finish
from printpnp.layout.text.finishes import finish_of
from printpnp.layout.text.keywords import Keyword, Keywords
from printpnp.layout.text.shapers import RunStyle, Shaper, Shapers
from printpnp.layout.text.span_styles import Changes, SpanStyles
from printpnp.layout.text.spans import Span
from printpnp.places import Where
from printpnp.schema.text_keys import TextProps
from printpnp.tuples import NamedTuple

_IDEOGRAPH_MIDDLE = 0.38  # ems above the baseline
_REGULAR = 400
_BOLD = 700


class SpanLook(NamedTuple):
    """How the spans are set that have the same emphasis, keyword and styles.

    `badge_of` is the style, or the keyword's index, that gives them a badge.
    """

    shaper: Shaper
    props: TextProps
    finish: Finish | None
    badge_of: str | int | None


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
        styles: SpanStyles | None = None,
    ) -> None:
        """`font_place` is where the font is named. `language` serves if the props name none."""
        self.props = props
        self.language: str = props.language or language
        self._shapers = shapers
        self._font_place = font_place
        self._ideographic = ideographic
        self._looks: dict[object, SpanLook] = {}
        self._script_styles: dict[tuple[str, bool], TextStyle] = {}  # see `suited_to`

        self._keywords = keywords
        self.keywords = Keywords(keywords if props.keywords else ())
        self.span_styles = styles or SpanStyles()

        self.leading = self._in_ems(props.leading)
        self.paragraph_gap = self._in_ems(props.paragraph_gap)
        # Whether even bare words need more than level lines of one width.
        self.is_rich = bool(props.tabs or props.divider or props.arc) or any(
            length != Length() for length in (props.indent, props.hanging)
        )

        self.sets_bare_words = props.case == "none" and not (props.underline or props.strike)
        # Whether the words of prose need nothing but shaping.
        self.sets_plain_prose = self.sets_bare_words and not (
            (keywords and props.keywords)
            or props.direction == "rtl"
            or scripts.ties_one_letter_words(self.language)
        )
        self.unbreakable: re.Pattern[str] | None = None  # what stays on one line, if it can

        self.base = self._shaper(Span(""), {})  # for words with no markup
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
                props,
                self._shapers,
                self._font_place,
                language,
                self._keywords,
                ideographic,
                self.span_styles,
            )
            self._script_styles[key].unbreakable = self.unbreakable
        return self._script_styles[key]

    def look(self, span: Span) -> SpanLook:
        """How a span is set."""
        key = span.bold, span.italic, span.keyword, span.styles
        look = self._looks.get(key)
        if look is None:
            look = self._looks[key] = self._look(span)
        return look

    def _look(self, span: Span) -> SpanLook:
        """A span's styles overrule its keyword, and an inner style overrules an outer one."""
        layers: list[tuple[str | int | None, Changes]] = []
        layers.append((span.keyword, self.keywords.changes(span)))
        layers += [(name, self.span_styles.changes(name)) for name in span.styles]

        changes: dict[str, Any] = {}
        badge_of = None
        for source, layer in layers:
            if "bold" in layer:
                changes.pop("weight", None)
            changes |= layer
            if layer.get("fill") or layer.get("stroke"):
                badge_of = source
        if isinstance(changes.get("size"), Length):
            changes["size"] = changes["size"].of(self.props.size)

        props = self.props.changed(changes)
        finish = finish_of(props, changes, span.styles, self.props.size, self.middle)
        return SpanLook(self._shaper(span, changes), props, finish, badge_of)

    def label_shaper(self, look: SpanLook, color: Color) -> Shaper:
        """The shaper for what is written on an icon: bold and upright, with tall figures."""
        around = look.shaper.style
        weight = max(_BOLD, around.weight)
        shaping = Shaping(self.language, (("lnum", 1),))
        style = around._replace(weight=weight, italic=False, color=color, shaping=shaping)
        return self._shapers.shaper(style)

    def _shaper(self, span: Span, changes: Changes) -> Shaper:
        try:
            return self._shapers.shaper(self._run_style(span, changes))
        except Problem as problem:
            # A font's fault is the template's, not each card's.
            problem.where = problem.where or self._font_place
            raise

    def _run_style(self, span: Span, changes: Changes) -> RunStyle:
        """A span's fonts, weight, slant and colour."""
        props = self.props.changed(changes)
        fonts = self._shapers.stack(props.font or (), self._font_place)
        weight = _weight(props, changes)
        if span.bold:
            weight = max(_BOLD, weight)
        is_italic = props.italic != span.italic  # emphasis within italics is upright
        tracking = props.tracking.of(props.size) / props.size
        shaping = Shaping(self.language, props.features or (), tracking)
        return RunStyle(fonts, weight, is_italic, props.color, shaping, self._ideographic)


def _weight(props: TextProps, changes: Changes) -> float:
    """The weight that `bold` and `weight` come to. `props` include a keyword's `changes`.

    A keyword that gives only one of the two overrules the text's other.
    """
    from_bold = _BOLD if props.bold else _REGULAR
    if "bold" in changes and "weight" not in changes:
        return from_bold
    if "weight" in changes and "bold" not in changes:
        return props.weight or _REGULAR
    return props.weight or from_bold
