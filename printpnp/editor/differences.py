"""The lines in which a text differs from an earlier one, for the question about a clash."""

from __future__ import annotations

from collections.abc import Iterator
from difflib import SequenceMatcher
from itertools import islice, takewhile
from operator import eq

from printpnp.editor.routes import Json

_MOST_LINES = 40
_MOST_LETTERS = 2000  # of one line
_MOST_MATCHED = 2000  # lines; matching more would take seconds


def differences(before: str, after: str) -> Json:
    """The first `lines` that are gone or new, each with its number, and how many `more` are."""
    changed = _changed_lines(before.splitlines(), after.splitlines())
    lines = []
    for is_new, index, text in islice(changed, _MOST_LINES):
        shown = text if len(text) <= _MOST_LETTERS else f"{text[:_MOST_LETTERS]}…"
        lines.append({"isNew": is_new, "number": index + 1, "text": shown})
    return {"lines": lines, "more": sum(1 for _ in changed)}


def _count_alike(old: list[str], new: list[str]) -> int:
    """How many lines both begin with."""
    return sum(takewhile(bool, map(eq, old, new)))


def _changed_lines(old: list[str], new: list[str]) -> Iterator[tuple[bool, int, str]]:
    start = _count_alike(old, new)
    end = _count_alike(old[start:][::-1], new[start:][::-1])
    old, new = old[start : len(old) - end], new[start : len(new) - end]
    is_long = max(len(old), len(new)) > _MOST_MATCHED
    matcher = SequenceMatcher(None, old, new, autojunk=is_long)
    for kind, old_start, old_end, new_start, new_end in matcher.get_opcodes():
        if kind != "equal":
            yield from ((False, start + index, old[index]) for index in range(old_start, old_end))
            yield from ((True, start + index, new[index]) for index in range(new_start, new_end))
