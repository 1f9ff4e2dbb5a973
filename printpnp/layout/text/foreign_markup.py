"""Reading other tools' markup: HTML, escapes, and icons in braces or brackets.

`translated` goes before our own markup is parsed, and `styled` after.
"""

from __future__ import annotations

import re
from collections.abc import Collection

from printpnp.expressions.formatted import (
    ANY_MARK,
    ENDS,
    NO_CHANGE,
    PLAIN,
    STARTS,
    Format,
    MarkReader,
    unmarked,
)
from printpnp.files.cache import memoized
from printpnp.game.cards import markup_signs as signs
from printpnp.layout.text.markup import Paragraph, Span

_PATTERNS = {
    "html": f"{signs.TAG}|{signs.ENTITY}",
    "escapes": signs.ESCAPE,
    "braces": signs.BRACES,
    "brackets": signs.BRACKETS,
}
_ESCAPES = {"n": "\n", "t": "\t"}
# These stand for the edge of a list or an item, and for a <br>, until the spaces beside them go.
_BLOCK_EDGE = "\ufffe"
_BREAK = "\uffff"
_BLOCK_EDGES = re.compile(rf"(?<![ \t\n])[ \t\n{_BREAK}]*{_BLOCK_EDGE}[ \t\n{_BLOCK_EDGE}]*")
_SPACED_BREAK = re.compile(rf"(?<! ) *{_BREAK} *\n? *")
_MARKS_BEFORE_BULLET = re.compile(rf"^({ANY_MARK}+)( *(?:[-–•]|\d{{1,2}}[.)]) +)", re.MULTILINE)


@memoized(32)
def _pattern(kinds: tuple[str, ...]) -> re.Pattern[str] | None:
    patterns = [_PATTERNS[kind] for kind in _PATTERNS if kind in kinds]
    return re.compile("|".join(patterns)) if patterns else None


@memoized(8)
def _icon_names(icons: tuple[str, ...]) -> signs.IconNames:
    return signs.IconNames(icons)


def translated(text: str, kinds: Collection[str], icons: Collection[str]) -> str:
    """A text in our own markup. Styles become marks, which `styled` reads."""
    pattern = _pattern(tuple(kinds))
    parts = []
    done = 0
    position = 0
    while pattern and (match := pattern.search(text, position)):
        meaning = _meaning(match, icons)
        if meaning is None:
            position = match.start() + 1  # brackets that name no icon may hold other markup
            continue
        parts += [text[done : match.start()], meaning]
        done = position = match.end()
    text = "".join(parts) + text[done:]

    if _BLOCK_EDGE in text:
        text = _BLOCK_EDGES.sub("\n", text)
    if _BREAK in text:
        text = _SPACED_BREAK.sub("\n", text)
    return _MARKS_BEFORE_BULLET.sub(r"\2\1", text)


def _meaning(match: re.Match[str], icons: Collection[str]) -> str | None:
    """What one piece of markup stands for, or None if it is only text."""
    kind = match.lastgroup or ""
    if kind == "tag":
        return _tag_meaning(match["tag"].lower(), bool(match["closes"]))
    if kind == "escape":
        return _ESCAPES.get(match["escape"], match["escape"])
    if kind == "entity":
        text = signs.entity_text(match["entity"])
        return text and text.replace("*", "\\*")
    icon = _icon_names(tuple(icons)).named_by(match, kind)
    return icon and f"{NO_CHANGE}:{icon}:"  # a digit or a colon before it must not claim the colon


def _tag_meaning(tag: str, closes: bool) -> str:
    if tag == "br":
        return _BREAK
    if tag in ("ul", "li"):
        return _BLOCK_EDGE + ("• " if tag == "li" and not closes else "")
    return (ENDS if closes else STARTS)[signs.STYLE_TAGS[tag]]


def styled(paragraphs: list[Paragraph]) -> list[Paragraph]:
    """The paragraphs with their spans split at the marks, and styled as those say."""
    reader = MarkReader()
    result = []
    for paragraph in paragraphs:
        spans = []
        for span in paragraph.spans:
            if span.icon:
                spans.append(_in_format(span._replace(text=unmarked(span.text)), reader.format))
                continue
            for text, look in reader.runs(span.text):
                spans.append(_in_format(span._replace(text=text), look))
        result.append(paragraph._replace(spans=spans))

    # A mark at either end kept the text's blank lines from being stripped.
    while len(result) > 1 and _is_empty(result[-1]):
        result.pop()
    while len(result) > 1 and _is_empty(result[0]):
        result.pop(0)
    return result


def _is_empty(paragraph: Paragraph) -> bool:
    return paragraph == Paragraph([])


def _in_format(span: Span, look: Format) -> Span:
    if look == PLAIN:
        return span
    return span._replace(bold=span.bold or look.bold, italic=span.italic or look.italic)
