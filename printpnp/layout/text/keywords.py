"""Keywords: words that take a style, or become an icon, wherever they occur."""

from __future__ import annotations

import re
from collections.abc import Sequence
from itertools import pairwise

from printpnp.files.cache import memoized
from printpnp.layout.text.span_styles import PLAIN, Changes
from printpnp.layout.text.spans import Paragraph, Span

Keyword = tuple[str, Changes]  # a word, and the properties that it changes

# A letter or digit of a word that spaces set apart.
# It leaves out Korean too, which joins its particles to the word.
_WORD_CHAR = r"[^\W\u2e80-\U0010ffff]"
# It holds both cases already. Folding so large a class would take milliseconds for each keyword.
_IN_ANY_CASE = f"(?-i:{_WORD_CHAR})"
_NUMBER = rf"[ \xa0]?[-+−]?(?:\d+(?:[.,]\d+|d\d+)?%?|X)(?!{_WORD_CHAR})"


class Keywords:
    """A template's keywords, as they are on one card."""

    def __init__(self, keywords: Sequence[Keyword]) -> None:
        self._changes = [changes for _, changes in keywords]
        self._owners: dict[str, int] = {}  # the index of the keyword that each spelling is of
        for index, (word, _) in enumerate(keywords):
            self._owners.setdefault(word, index)
        for index, changes in enumerate(self._changes):
            for form in changes.get("forms") or ():
                self._owners.setdefault(form, index)
        self._spellings = tuple(spelling for spelling in self._owners if spelling.strip())
        self._pattern = _pattern(self._spellings) if self._spellings else None
        self._takes_numbers = any(changes.get("number") for changes in self._changes)

    def changes(self, span: Span) -> Changes:
        """The properties that a span's keyword changes, if it is one."""
        return {} if span.keyword is None else self._changes[span.keyword]

    def marked(self, paragraph: Paragraph) -> Paragraph:
        """A paragraph with a span of its own for each keyword."""
        if not self._pattern:
            return paragraph
        spans = []
        for span in paragraph.spans:
            if span.icon or span.literal or PLAIN in span.styles:
                spans.append(span)
            else:
                spans += self._split(span, self._pattern)
        if self._takes_numbers:
            spans = self._with_numbers(spans)
        return paragraph._replace(spans=spans)

    def _split(self, span: Span, pattern: re.Pattern[str]) -> list[Span]:
        """A span's keywords, and the stretches between them."""
        pieces = []
        done = 0
        for match in pattern.finditer(span.text):
            if match.start() > done:
                pieces.append(span._replace(text=span.text[done : match.start()], opens=()))
            group = match.lastgroup or "k0"
            index = self._owners[self._spellings[int(group.removeprefix("k"))]]
            icon = self._changes[index].get("icon")
            text = icon or match[0]
            pieces.append(span._replace(text=text, icon=bool(icon), keyword=index, opens=(index,)))
            done = match.end()
        if not pieces:
            return [span]
        if done < len(span.text):
            pieces.append(span._replace(text=span.text[done:], opens=()))
        if span.opens:
            pieces[0] = pieces[0]._replace(opens=span.opens + pieces[0].opens)
        return pieces

    def _with_numbers(self, spans: list[Span]) -> list[Span]:
        """The spans, with the number after each keyword that takes one made a part of it."""
        marked = spans[:1]
        for before, span in pairwise(spans):
            is_free = span.keyword is None and not (span.icon or span.literal)
            takes_number = is_free and self.changes(before).get("number")
            number = re.match(_NUMBER, span.text) if takes_number else None
            if not number:
                marked.append(span)
                continue
            marked.append(span._replace(text=number[0], keyword=before.keyword))
            if rest := span.text[number.end() :]:
                marked.append(span._replace(text=rest, opens=()))
        return marked


@memoized(64)
def _pattern(words: tuple[str, ...]) -> re.Pattern[str]:
    """The pattern that finds these: whole words in any case, the longest first.

    The group that matches is named "k" and the word's index.
    """
    in_words = []  # those that start with a letter, and so never in the middle of a word
    anywhere = []
    for index in sorted(range(len(words)), key=lambda index: -len(words[index])):
        word = words[index]
        end = f"(?!{_IN_ANY_CASE})" if re.match(_WORD_CHAR, word[-1]) else ""
        # The group is empty and comes last, as entering one costs time for each group before it.
        choice = f"{re.escape(word)}{end}(?P<k{index}>)"
        if re.match(_WORD_CHAR, word[0]):
            in_words.append(choice)
        else:
            anywhere.append(choice)
    choices = [f"(?<!{_IN_ANY_CASE})(?:{'|'.join(in_words)})"] if in_words else []
    return re.compile("|".join(choices + anywhere), re.IGNORECASE)
