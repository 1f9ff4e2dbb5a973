"""A text once its markup is read: paragraphs of spans. Other code may build these itself."""

from __future__ import annotations

from printpnp.tuples import NamedTuple

# The built-in styles, under names that no template's style can hide.
SUP = "<sup>"
SUB = "<sub>"
UNDERLINE = "<underline>"
STRIKE = "<strike>"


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
