"""Finding a quote that is never closed.

YAML lets quoted text run over several lines, so the parser takes the next quote, however far on,
for its end. It stops there, or not at all.
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

import yaml

from printpnp.patterns import lazy_pattern
from printpnp.readers.yaml_parser import loader_class

NEVER_CLOSED = "this quote is never closed"
_ENTRY = lazy_pattern(r" *(?:- |[^\s:\"'#][^:\"'\n]{0,40}:(?:\s|$)|\"[^\"]*\": )")
_AFTER_A_VALUE = " \n,:]}"
_BEFORE_KEY = lazy_pattern(r" *(?:- +)*")
_ENDS_WHERE_A_VALUE_STARTS = lazy_pattern(r"(?:: +|- +|[\[{,] *)[\"']\Z")


def closing_hint(quote: str) -> str:
    """How to mend an unclosed quote of either kind."""
    hint = f"end the text with {quote}"
    if quote == "'":
        hint += "; if it starts with an apostrophe, put all of it in double quotes"
    return hint


def swallows_entries(text: str, start: int, end: int) -> bool:
    """Whether the quoted text between two offsets holds lines that look like YAML's own.

    Those are keys or items that are indented no deeper than the key of the text itself.
    """
    line_start = text.rfind("\n", 0, start) + 1
    before_key = _BEFORE_KEY.match(text, line_start)
    key_column = before_key.end() - line_start if before_key else 0
    for line in text[start:end].split("\n")[1:]:
        indent = len(line) - len(line.lstrip(" "))
        if indent <= key_column and _ENTRY.match(line):
            return True
    return False


def unclosed_quote(text: str, error: yaml.MarkedYAMLError) -> Any:
    """The mark of the quote whose missing partner led to this error, if there is one."""
    stopped = error.problem_mark
    if stopped is None:
        return None
    for token in _quoted_texts(text):
        start = token.start_mark
        end = token.end_mark
        if start.index > stopped.index:
            break
        if swallows_entries(text, start.index, end.index):
            return start
        took_an_opening = _ENDS_WHERE_A_VALUE_STARTS.search(text, start.index + 1, end.index)
        runs_on = text[end.index : end.index + 1] not in _AFTER_A_VALUE
        if took_an_opening and end.line == stopped.line and (runs_on or end.line > start.line):
            return start

    opening = error.context_mark
    if opening and "quoted" in (error.context or ""):
        ran_out = re.search("end of stream|document", error.problem or "")
        if ran_out or swallows_entries(text, opening.index, stopped.index):
            return opening
    return None


def _quoted_texts(text: str) -> Iterator[Any]:
    """The tokens of quoted text, as far as the file can be scanned."""
    with suppress(yaml.YAMLError):
        for token in yaml.scan(text, loader_class()):
            if getattr(token, "style", None) in ('"', "'"):
                yield token
