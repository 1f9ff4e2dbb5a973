"""Reading other tools' markup: HTML, escapes, and icons in braces or brackets.

A workbook's formatting comes this way too.
"""

from __future__ import annotations

import re
from collections.abc import Collection

from printpnp.expressions.escapes import escaped
from printpnp.expressions.formatted import (
    ENDS,
    MARKS,
    NO_CHANGE,
    STARTS,
    MarkReader,
    has_marks,
)
from printpnp.files.cache import memoized
from printpnp.game.cards import markup_signs as signs
from printpnp.layout.text.spans import STRIKE, SUB, SUP, UNDERLINE, Span
from printpnp.patterns import lazy_pattern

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
_BLOCK_EDGES = lazy_pattern(rf"(?<![ \t\n])[ \t\n{_BREAK}]*{_BLOCK_EDGE}[ \t\n{_BLOCK_EDGE}]*")
_SPACED_BREAK = lazy_pattern(rf"(?<! ) *{_BREAK} *\n? *")
_MARKED_NAME = lazy_pattern(f":([{MARKS}]+)([^:{MARKS}]{{1,80}})([{MARKS}]+):")
_STYLES = {"underline": UNDERLINE, "strike": STRIKE, "sup": SUP, "sub": SUB}


@memoized(32)
def _pattern(kinds: tuple[str, ...]) -> re.Pattern[str] | None:
    patterns = [_PATTERNS[kind] for kind in _PATTERNS if kind in kinds]
    return re.compile("|".join(patterns)) if patterns else None


@memoized(8)
def _icon_names(icons: tuple[str, ...]) -> signs.IconNames:
    return signs.IconNames(icons)


def translated(text: str, kinds: Collection[str], icons: Collection[str]) -> str:
    """A text in our own markup. Styles become marks, which `formatted_spans` reads."""
    if has_marks(text):
        text = _MARKED_NAME.sub(lambda match: _whole_icon(match, icons), text)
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
    return text


def _whole_icon(match: re.Match[str], icons: Collection[str]) -> str:
    """An icon with the marks moved outside its colons, as `:{{ suit }}:` of a bold cell needs."""
    starts, name, ends = match.groups()
    return f"{starts}:{name}:{ends}" if name in icons else match[0]


def _meaning(match: re.Match[str], icons: Collection[str]) -> str | None:
    """What one piece of markup stands for, or None if it is only text."""
    kind = match.lastgroup or ""
    if kind == "tag":
        return _tag_meaning(match["tag"].lower(), bool(match["closes"]))
    if kind == "escape":
        return _ESCAPES.get(match["escape"], match["escape"])
    if kind == "entity":
        text = signs.entity_text(match["entity"])
        return text and escaped(text)
    icon = _icon_names(tuple(icons)).named_by(match, kind)
    return icon and f"{NO_CHANGE}:{icon}:"  # a colon before it must not pair with its first


def _tag_meaning(tag: str, closes: bool) -> str:
    if tag == "br":
        return _BREAK
    if tag == "hr":
        return "" if closes else f"{_BLOCK_EDGE}---{_BLOCK_EDGE}"
    if tag in ("ul", "li"):
        return _BLOCK_EDGE + ("• " if tag == "li" and not closes else "")
    return (ENDS if closes else STARTS)[signs.STYLE_TAGS[tag]]


def formatted_spans(text: str) -> list[Span]:
    """A text that has marks, as spans in the styles that those give."""
    runs = list(MarkReader().runs(text))
    # A mark at either end kept the text's blank lines from being stripped.
    while runs and not runs[-1][0].strip():
        runs.pop()
    spans: list[Span] = []
    for words, look in runs:
        styles = [style for switch, style in _STYLES.items() if getattr(look, switch)]
        if look.color:
            styles.append(look.color)
        words = words if spans else words.lstrip("\n")
        if words:
            spans.append(Span(words, look.bold, look.italic, styles=tuple(styles)))
    if spans:
        spans[-1] = spans[-1]._replace(text=spans[-1].text.rstrip())
    return spans
