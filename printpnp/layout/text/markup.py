"""`**bold**`, `*italic*`, `:icon:`, `[spans]{red}`, line breaks and lists. All else is text."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Collection
from itertools import groupby
from operator import itemgetter

from printpnp.files.cache import remembered
from printpnp.findings import quoted
from printpnp.findings.similar import SimilarNames
from printpnp.layout.face import Fault
from printpnp.layout.text.scripts import is_unspaced
from printpnp.layout.text.span_styles import SpanStyles, may_have_spans, with_styles
from printpnp.layout.text.spans import Paragraph, Span, split_lines
from printpnp.patterns import lazy_pattern

# An escaped asterisk, a run of asterisks, or a colon (escaped or not) that may start an icon.
_TOKEN = lazy_pattern(r"\\\*|\*+|\\?:(?=(?P<name>[^:\n]{1,80}):)")
_LIKE_AN_ICON = lazy_pattern(
    r"[\w-]+"
)  # a declared icon's name may hold anything, as a file's does
_LABELLED = lazy_pattern(r"(?P<name>.+)\((?P<label>[^()]{0,12})\)")
_BULLET = lazy_pattern(r" *(?P<mark>[-–•]|\d{1,2}[.)]) +")
_ESCAPED_DASH = lazy_pattern(r"^( *)\\(?=- )")
_MOST_SUGGESTIONS = 20  # in one text

# How many asterisks switch each style.
_ITALIC = 1
_BOLD = 2
_BOTH = 3

_NO_STYLES = SpanStyles()
_look_of = itemgetter(slice(1, None))  # all of a span but its text


def parse_markup(
    text: str | list[Span],
    icons: Collection[str],
    faults: list[Fault],
    styles: SpanStyles | None = None,
) -> list[Paragraph]:
    """A text's paragraphs. What looks like a mistake is added to `faults`.

    Each text is read on its own, so no mistake in it can reach another. It may come as spans that
    another kind of markup gave, whose styles are then kept.
    """
    if not isinstance(text, str):
        spans = read_inline(text, icons, faults, styles)
    elif "*" in text or ":" in text or may_have_spans(text):
        spans = read_inline([Span(text)], icons, faults, styles)
    elif text.isprintable() and text[:1].isalnum():  # one line and no list, as most texts are
        return [Paragraph([Span(text)])]
    else:
        spans = [Span(text)]
    return _with_bullets(split_lines(spans))


def read_inline(
    spans: list[Span],
    icons: Collection[str],
    faults: list[Fault],
    styles: SpanStyles | None = None,
    emphasis: bool = True,
) -> list[Span]:
    """The spans, with their icons and styles read, and with `emphasis` their asterisks too."""
    tokens: list[_Token] = []
    for index, span in enumerate(spans):
        if span.icon or span.literal:
            tokens.append(span)
            continue
        before = spans[index - 1].text[-1:] if index else ""
        after = spans[index + 1].text[:1] if index + 1 < len(spans) else ""
        tokens += _tokens(span, (before or " ", after or " "), icons, faults, emphasis)
    return with_styles(_emphasised(tokens, faults), styles or _NO_STYLES, faults)


def _with_bullets(paragraphs: list[Paragraph]) -> list[Paragraph]:
    """The paragraphs, with the mark that starts each item of a list made into its bullet.

    It takes two lines to make a list: a lone "- 1" is a sum, and a lone "- Sun Tzu" names a
    speaker.
    """
    matches = [_list_mark(paragraph) for paragraph in paragraphs]
    counts = Counter(_kind_of_mark(match["mark"]) for match in matches if match)

    listed = []
    for (spans, _, _), match in zip(paragraphs, matches, strict=True):
        bullet = ""
        if match and _is_in_list(match["mark"], counts):
            bullet = match["mark"].replace("-", "•") + " "
            spans = _with_first_text(spans, spans[0].text[match.end() :])
        elif spans and not (spans[0].icon or spans[0].literal):
            spans = _with_first_text(spans, _ESCAPED_DASH.sub(r"\1", spans[0].text))
        listed.append(Paragraph(spans, bullet))
    return listed


def _list_mark(paragraph: Paragraph) -> re.Match[str] | None:
    """The dash, bullet or number that starts a paragraph, if anything follows it."""
    spans = paragraph.spans
    if not spans or spans[0].icon or spans[0].literal:
        return None
    match = _BULLET.match(spans[0].text)
    if match and (len(spans) > 1 or match.end() < len(spans[0].text)):
        return match
    return None


def _kind_of_mark(mark: str) -> str:
    return "number" if mark[0].isdigit() else "dash"


def _is_in_list(mark: str, counts: Counter[str]) -> bool:
    """Whether a mark is a true bullet, or its text has a second mark of its kind."""
    return mark == "•" or counts[_kind_of_mark(mark)] > 1


def _with_first_text(spans: list[Span], text: str) -> list[Span]:
    """The spans with another text in the first, which is left out if that is empty."""
    first, *rest = spans
    return [first._replace(text=text), *rest] if text else rest


def _is_wordy(char: str) -> bool:
    """Whether it is part of a word in a script that puts spaces between its words."""
    return char.isalnum() and not is_unspaced(char)


class _Stars:
    """A run of asterisks. `count` of them have found no partner, and print as they are."""

    def __init__(self, count: int, before: str, after: str, within: Span) -> None:
        self.within = within
        self.count = count
        self.switches: list[int] = []  # _ITALIC or _BOLD, for each style that it starts or ends
        self.opens = not after.isspace()
        self.closes = not before.isspace()

        if count > _BOTH or (before.isdigit() and after.isdigit()):  # a rule, 2*3 or 2**3
            self.opens = self.closes = False
        elif count == _ITALIC:
            times = (before.isalnum() or before in "):") and after.isdigit()  # (a+b)*2, :coin:*2
            if times or _is_wordy(before) or before == ")" or after in ")]/,;":  # a*b, (*), */*
                self.opens = False
            if times or _is_wordy(after) or before in "([/":
                self.closes = False

    def ends(self, opener: _Stars) -> bool:
        """Whether it closes what `opener` began. A run that could also open ends only its like."""
        alike = self.count == opener.count or _BOTH in (self.count, opener.count)
        return self.closes and self.count > 0 and (alike or not self.opens)


_Token = Span | _Stars


def _tokens(
    span: Span,
    neighbours: tuple[str, str],
    icons: Collection[str],
    faults: list[Fault],
    emphasis: bool,
) -> list[_Token]:
    """A span as plain stretches, icons and runs of asterisks.

    `neighbours` are the characters before and after it.
    """
    text = span.text
    look = span[1:]
    tokens: list[_Token] = []
    unknown_icons: list[str] = []
    done = 0  # the text before this is in `tokens`
    position = 0
    while match := _TOKEN.search(text, position):
        start, position = match.span()
        found = match[0]
        name = match["name"]
        label = None
        before = text[start - 1] if start else neighbours[0]
        after = text[position : position + 1] or neighbours[1]
        if not (name or emphasis):
            continue
        if name and name not in icons:
            if labelled := _LABELLED.fullmatch(name):
                name, label = labelled.groups()
            is_escaped_miss = labelled and found != ":"  # its backslash prints
            if name not in icons and (is_escaped_miss or not _LIKE_AN_ICON.fullmatch(name)):
                continue

        token: _Token
        if found == ":":
            if name.isdigit() and (before.isdigit() or name not in icons):  # 10:30:00
                continue
            if name not in icons:
                unknown_icons.append(name)
                continue
            token = span._replace(text=name, icon=True, label=label and label.strip())
            position += len(match["name"]) + 1  # past the closing colon
        elif found.startswith("*"):
            token = _Stars(len(found), before, after, span)
        else:
            token = Span(found.removeprefix("\\"), *look)
        tokens += [Span(text[done:start], *look), token]
        done = position
    tokens.append(Span(text[done:], *look))

    if unknown_icons and icons:
        faults += _misspelt_icons(unknown_icons, icons)
    return tokens


def _misspelt_icons(names: list[str], icons: Collection[str]) -> list[Fault]:
    """A warning for each of the names that is close to an icon's."""
    faults = []
    distinct = list(dict.fromkeys(names))
    # Reading every icon's name for a key would cost each text what the index is there to spare.
    _, similar = remembered(
        "icon names", lambda: (icons, SimilarNames(icons)), is_current=lambda kept: kept[0] is icons
    )
    for name in distinct[:_MOST_SUGGESTIONS]:
        if close := similar.nearest(name, 0.75):
            message = f"has :{name}:, which is no icon"
            hint = f"did you mean :{close}:? To print it as it is, write \\:{name}:"
            faults.append(Fault("warning", "unknown-icon", message, hint))
    return faults


def _pair_stars(tokens: list[_Token]) -> _Stars | None:
    """Match the runs that open emphasis with those that close it.

    Returns the first run that opens emphasis and is never closed.
    """
    waiting: list[_Stars] = []
    for stars in tokens:
        if not isinstance(stars, _Stars):
            continue
        while waiting and stars.ends(waiting[-1]):
            opener = waiting[-1]
            used = min(_BOLD, stars.count, opener.count)
            for end in (stars, opener):
                end.count -= used
                end.switches.append(used)
            if not opener.count:
                waiting.pop()
        if stars.opens and stars.count:
            waiting.append(stars)
    return waiting[0] if waiting else None


def _emphasised(tokens: list[_Token], faults: list[Fault]) -> list[Span]:
    """The tokens as spans, in bold and italic as the asterisks say."""
    if unclosed := _pair_stars(tokens):
        faults.append(_never_closed(unclosed, tokens))

    spans: list[Span] = []
    bold = italic = False
    for token in tokens:
        if isinstance(token, _Stars):
            for switch in token.switches:
                if switch == _BOLD:
                    bold = not bold
                else:
                    italic = not italic
            if not token.count:
                continue
            token = token.within._replace(text="*" * token.count)
        if token.text and (bold or italic):
            spans.append(Span(token.text, token.bold or bold, token.italic or italic, *token[3:]))
        elif token.text:
            spans.append(token)
    return _joined(spans)


def _never_closed(stars: _Stars, tokens: list[_Token]) -> Fault:
    """The warning for asterisks that print, with enough of what follows them to find the place."""
    start = tokens.index(stars)
    following = ""
    for token in tokens[start : start + 6]:
        if isinstance(token, Span):
            following += f":{token.text}:" if token.icon else token.text

    asterisks = "*" * stars.count
    message = f"has a {asterisks} before {quoted(following, 20)} that is never closed, so it prints"
    hint = "close it, or write \\* for an asterisk"
    return Fault("warning", "unclosed-markup", message, hint)


def _joined(spans: list[Span]) -> list[Span]:
    """The spans, with neighbours that look alike made into one."""
    joined: list[Span] = []
    for _, group in groupby(spans, _look_of):
        first, *others = group
        if first.icon or not others:
            joined += first, *others
        else:
            text = first.text + "".join([span.text for span in others])
            joined.append(first._replace(text=text))
    return joined
