"""Which words differ between two texts."""

from __future__ import annotations

import re
from collections.abc import Iterator
from difflib import SequenceMatcher

from printpnp.patterns import lazy_pattern

# Chinese and Japanese put no spaces between words, so each of their characters is one.
_UNSPACED = "\u3040-\u30ff\u3400-\u9fff"
_WORD = lazy_pattern(rf"\s+|[^\s{_UNSPACED}]+|.", re.DOTALL)
_MOST_WORDS = 3000  # with more, finding every difference could take minutes
_CONTEXT = 24  # characters on either side of a difference


def marked(before: str, after: str) -> tuple[list[str], list[str]]:
    """Each text as runs, of which the second, the fourth and so on are what differs.

    The two lists are equally long, and begin and end with a shared run, which may be empty.
    """
    old_words = _WORD.findall(before)
    new_words = _WORD.findall(after)
    is_long = max(len(old_words), len(new_words)) > _MOST_WORDS
    matcher = SequenceMatcher(None, old_words, new_words, autojunk=is_long)

    old_runs = [""]
    new_runs = [""]
    for kind, old_start, old_end, new_start, new_end in matcher.get_opcodes():
        for runs, words in (
            (old_runs, old_words[old_start:old_end]),
            (new_runs, new_words[new_start:new_end]),
        ):
            text = "".join(words)
            if kind == "equal":
                runs[-1] += text
            elif len(runs) > 1 and runs[-1] == " ":  # two changed words in a row are one change
                runs[-2:] = [f"{runs[-2]} {text}", ""]
            else:
                runs += [text, ""]
    return old_runs, new_runs


def excerpts(before: str, after: str) -> tuple[str, str]:
    """The two texts on one line each, with long stretches that they share cut short."""
    old_runs, new_runs = marked(before, after)
    return "".join(_abridged(old_runs)) or "blank", "".join(_abridged(new_runs)) or "blank"


def _abridged(runs: list[str]) -> Iterator[str]:
    for index, run in enumerate(runs):
        run = run.replace("\n", "¶")
        if index % 2 == 0 and len(run) > 2 * _CONTEXT:
            start = run[:_CONTEXT].rsplit(" ", 1)[0] if index > 0 else ""
            end = run[-_CONTEXT:].split(" ", 1)[-1] if index < len(runs) - 1 else ""
            run = f"{start} … {end}" if start and end else f"{start}…{end}"
        yield run
