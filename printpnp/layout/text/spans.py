"""A text once its markup is read: paragraphs of spans. Other code may build these itself."""

from __future__ import annotations

import re
from typing import NamedTuple

# The built-in styles, under names that no template's style can hide.
SUP = "<sup>"
SUB = "<sub>"
UNDERLINE = "<underline>"
STRIKE = "<strike>"

# Each sign of markup has a stand-in among Unicode's noncharacters, which no font prints.
_SIGNS = "*:[]{}\\-–•.)"
_STAND_INS = "".join(chr(0x1FFFF + 0x10000 * plane) for plane in range(len(_SIGNS)))
_HIDE = str.maketrans(_SIGNS, _STAND_INS)
_SHOW = str.maketrans(_STAND_INS, _SIGNS)
_HIDDEN = re.compile(f"[{_STAND_INS}]")


class Span(NamedTuple):
    """A stretch of text in one style, or an icon.

    For an icon, `text` is its name. A line break in `text` starts a line, but no paragraph.
    """

    text: str
    bold: bool = False
    italic: bool = False
    icon: bool = False
    keyword: int | None = None  # an index into the template's keywords
    styles: tuple[str, ...] = ()  # declared or built-in ones, or colours; the outermost is first
    label: str | None = None  # what is written on an icon
    literal: bool = False  # it holds no markup and no keywords
    link: str | None = None  # any name; the drawn text says where it lies
    opens: tuple[str | int, ...] = ()  # the styles and the keyword that begin with it


class Paragraph(NamedTuple):
    """One line as it was typed. An item of a list has a `bullet`, which ends with its space."""

    spans: list[Span]
    bullet: str = ""
    is_divider: bool = False


def escaped(text: str) -> str:
    """A text that prints as it is, wherever it is put among markup."""
    return text.translate(_HIDE)


def has_escapes(text: str) -> bool:
    """Whether `escaped` gave any part of a text."""
    return not text.isascii() and bool(_HIDDEN.search(text))


def unescaped(paragraph: Paragraph) -> Paragraph:
    """A paragraph with its escaped signs put back."""
    spans = []
    for span in paragraph.spans:
        label = span.label and span.label.translate(_SHOW)
        spans.append(span._replace(text=span.text.translate(_SHOW), label=label))
    return paragraph._replace(spans=spans)


def split_lines(spans: list[Span]) -> list[Paragraph]:
    """One paragraph for each line of the spans."""
    paragraphs = [Paragraph([])]
    for span in spans:
        for line in span.text.splitlines(keepends=True):
            words = line.splitlines()[0]
            if words == span.text:
                paragraphs[-1].spans.append(span)
            elif words:
                paragraphs[-1].spans.append(span._replace(text=words))
            if words != line:
                paragraphs.append(Paragraph([]))
    return paragraphs
