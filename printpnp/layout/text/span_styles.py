"""`[words]{style}`: finding such spans, and what the names in their braces mean."""

from __future__ import annotations

import re
from bisect import bisect_left, bisect_right
from collections.abc import Mapping
from itertools import accumulate, pairwise
from typing import Any

from printpnp.findings import Problem, nearest, quoted
from printpnp.graphics.color import parse_color
from printpnp.layout.face import Fault
from printpnp.layout.text.spans import STRIKE, SUB, SUP, UNDERLINE, Span
from printpnp.patterns import lazy_pattern
from printpnp.schema.keys import Palette
from printpnp.tuples import NamedTuple

Changes = Mapping[str, Any]  # the properties of a text that a keyword or a span's style sets

PLAIN = "<plain>"  # no keyword is looked for in it
_BUILT_IN: dict[str, Changes] = {
    SUP: {},
    SUB: {},
    UNDERLINE: {"underline": True},
    STRIKE: {"strike": True},
    "<bold>": {"bold": True},
    "<italic>": {"italic": True},
    PLAIN: {},
}

_BRACKET = lazy_pattern(r"\\?\[|\](?:(?P<space> )?\{(?P<names>[^{}\[\]\n\0]{1,80})\})?")
_LIKE_A_NAME = lazy_pattern(r"[^\W\d][\w-]{2,}")
_DEEPEST = 20  # spans within spans; further brackets print
_MOST_HINTS = 5  # in one text; each is a search through all the colours


class SpanStyles:
    """What a span may name: a template's styles, the built-in ones, and colours."""

    def __init__(
        self, declared: Mapping[str, Changes] | None = None, palette: Palette | None = None
    ) -> None:
        self._declared = declared or {}
        self._palette = palette or {}
        self._names: dict[str, tuple[str, ...]] = {}

    def changes(self, name: str) -> Changes:
        """The properties that a style or a colour sets. Raises Problem if it is neither."""
        if name in _BUILT_IN:
            return _BUILT_IN[name]
        if name in self._declared:
            return self._declared[name]
        return {"color": parse_color(name, self._palette)}

    def named_by(self, braces: str) -> tuple[str, ...]:
        """The styles that the text between two braces names; none unless it is all understood."""
        if braces not in self._names:
            names = [self._known(braces.strip())]
            if not all(names):
                names = [self._known(word) for word in _words(braces)]
            self._names[braces] = tuple(names) if all(names) else ()
        return self._names[braces]

    def _known(self, name: str) -> str:
        """A typed name as `Span.styles` holds it, or "" if it means nothing."""
        if name in self._declared:
            return name
        if name not in self._palette and f"<{name}>" in _BUILT_IN:
            return f"<{name}>"
        try:
            color = parse_color(name, self._palette)
        except Problem:
            return ""
        return name if color.alpha else ""  # words never vanish

    def near_miss(self, braces: str) -> Fault | None:
        """The fault of braces that name no style, if they look as though they were meant to."""
        from PIL import ImageColor

        unknown = [word for word in _words(braces) if not self._known(word)]
        if len(unknown) != 1 or not _LIKE_A_NAME.fullmatch(unknown[0]):
            return None
        [word] = unknown
        built_in = [name.strip("<>") for name in _BUILT_IN]
        names = [*self._declared, *self._palette, *built_in, *ImageColor.colormap]
        scrambled = [name for name in names if sorted(name) == sorted(word)]
        close = nearest(word, names, 0.8) or nearest(word, scrambled)

        message = f"has […]{{{braces}}}, which prints as typed, as {quoted(word)} is no style"
        if close:
            return Fault("warning", "unknown-style", message, f"did you mean {{{close}}}?")
        hint = f"for a span, name a colour, or add {word} under the template's styles:"
        return Fault("note", "not-a-span", message, hint)


def _misshapen(typed: str, braces: str) -> Fault:
    """The fault of a span's end that has a space in it, or has no start."""
    hint = f"for a span, write [words]{{{braces}}}, with no space before the brace"
    return Fault("note", "not-a-span", f"has {typed}, which prints as typed", hint)


def _words(braces: str) -> list[str]:
    return braces.replace(",", " ").split()


class _Stretch(NamedTuple):
    """The characters between a pair of brackets, and their styles."""

    start: int
    end: int
    styles: tuple[str, ...]


def may_have_spans(text: str) -> bool:
    """Whether a text may hold a span, or a near miss of one."""
    return "{" in text and ("]{" in text or "] {" in text)


def with_styles(spans: list[Span], styles: SpanStyles, faults: list[Fault]) -> list[Span]:
    """The spans, with each `[words]{style}` read. One may stretch over several of them."""
    masked = ["\0" * len(span.text) if span.icon or span.literal else span.text for span in spans]
    text = "".join(masked)
    if not may_have_spans(text):
        return spans
    stretches, signs = _find_stretches(text, styles, faults)

    starts = [0, *accumulate(map(len, masked))]
    cuts = sorted({*starts, *signs, *signs.values()})
    pieces = []
    piece_starts = []
    skipped_to = 0
    for start, end in pairwise(cuts):
        skipped_to = signs.get(start, skipped_to)
        if start >= skipped_to:
            index = bisect_right(starts, start) - 1
            offset = starts[index]
            span = spans[index]
            pieces.append(span._replace(text=span.text[start - offset : end - offset]))
            piece_starts.append(start)

    for start, end, names in sorted(stretches):
        first = bisect_left(piece_starts, start)
        for index in range(first, bisect_left(piece_starts, end)):
            piece = pieces[index]
            opens = piece.opens + names if index == first else piece.opens
            pieces[index] = piece._replace(styles=piece.styles + names, opens=opens)
    return pieces


def _find_stretches(
    text: str, styles: SpanStyles, faults: list[Fault]
) -> tuple[list[_Stretch], dict[int, int]]:
    """A text's styled stretches, and the start and the end of each sign that does not print."""
    stretches = []
    signs = {}
    unknown = []
    waiting: list[re.Match[str]] = []
    for bracket in _BRACKET.finditer(text):
        if bracket[0].endswith("["):
            waiting.append(bracket)
            continue
        opener = waiting.pop() if waiting else None
        braces = bracket["names"]
        if not braces:
            continue

        names = styles.named_by(braces)
        if bracket["space"] or not opener:
            if names:
                faults.append(_misshapen(bracket[0], braces))
        elif opener[0] != "[":
            if names:  # before anything else, a backslash prints
                signs[opener.start()] = opener.start() + 1
        elif not names:
            unknown.append(braces)
        elif len(waiting) < _DEEPEST:
            stretches.append(_Stretch(opener.end(), bracket.start(), names))
            signs[opener.start()] = opener.end()
            signs[bracket.start()] = bracket.end()

    for braces in list(dict.fromkeys(unknown))[:_MOST_HINTS]:
        if fault := styles.near_miss(braces):
            faults.append(fault)
    return stretches, signs
