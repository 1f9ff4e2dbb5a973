"""An element's text becomes paragraphs: its markup is read, and its tabs and dividers are found."""

from __future__ import annotations

from collections.abc import Collection

from printpnp.expressions.escapes import has_escapes, unescaped
from printpnp.expressions.formatted import has_marks
from printpnp.layout.face import Fault
from printpnp.layout.text.faults import tabs_without_stops
from printpnp.layout.text.markup import parse_markup
from printpnp.layout.text.spans import Paragraph, Span, split_lines
from printpnp.layout.text.style import TextStyle
from printpnp.patterns import lazy_pattern

_DIVIDER = lazy_pattern(r" *-{3,} *")
_TAB_BETWEEN_WORDS = lazy_pattern(r"\S *\t+ *\S")
_END_BUT_TABS = lazy_pattern(r"[^\S\t]+\Z")


def read_text(
    text: str, style: TextStyle, icons: Collection[str], faults: list[Fault]
) -> list[Paragraph]:
    """A text's paragraphs. What looks like a mistake is added to `faults`."""
    props = style.props
    text = text.lstrip("\r\n")
    if props.tabs and text.strip():
        text = _END_BUT_TABS.sub("", text)  # a last tab may draw a line to write on
    else:
        text = text.rstrip()
        if "\t" in text:
            if _TAB_BETWEEN_WORDS.search(text):
                faults.append(tabs_without_stops())
            text = text.replace("\t", " ")
    if not text:
        return []

    spans = None
    if has_marks(text):
        from printpnp.layout.text.foreign_markup import formatted_spans

        spans = formatted_spans(text)
        if not spans:
            return []
    if props.markup:
        paragraphs = parse_markup(spans or text, icons, faults, style.span_styles)
    else:
        paragraphs = split_lines(spans or [Span(text)])
    if props.divider:
        paragraphs = list(map(_as_divider, paragraphs))
    if has_escapes(text):
        paragraphs = list(map(_with_signs_put_back, paragraphs))
    return paragraphs


def _with_signs_put_back(paragraph: Paragraph) -> Paragraph:
    spans = []
    for span in paragraph.spans:
        label = span.label and unescaped(span.label)
        spans.append(span._replace(text=unescaped(span.text), label=label))
    return paragraph._replace(spans=spans)


def _as_divider(paragraph: Paragraph) -> Paragraph:
    """A divider if the paragraph is a row of dashes, and else the paragraph."""
    spans = paragraph.spans
    if len(spans) == 1 and not paragraph.bullet and _DIVIDER.fullmatch(spans[0].text):
        return Paragraph([], is_divider=True)
    return paragraph
