"""Making an edit in a file that another program has changed since, where that is safe.

The two changes are merged as text. The result counts only if it also reads as both of them.
"""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from difflib import SequenceMatcher
from pathlib import PurePosixPath
from typing import Any

from printpnp.editor.sources.documents import Document
from printpnp.editor.sources.stored_text import StoredText
from printpnp.editor.sources.tables import TableText
from printpnp.findings import Problem
from printpnp.patterns import lazy_pattern
from printpnp.tuples import NamedTuple

_DOCUMENTS = (".yaml", ".yml", ".json")
_TABLES = (".csv", ".tsv", ".tab", ".psv", ".txt")
_WORD = lazy_pattern(r"\w+|.", re.DOTALL)
_MOST_WORDS = 5000  # comparing takes their square

_Parts = Sequence[str]  # a text's lines, or its words
_Facts = Counter[tuple[Any, ...]]  # each value of a file, with what it belongs to


class Overlap(Exception):
    """The two changes cannot both be kept."""


class _Hunk(NamedTuple):
    """What one side has in place of the base's parts from `start` to `end`."""

    start: int
    end: int
    parts: _Parts
    is_ours: bool


def merged(name: str, base: bytes, ours: bytes, theirs: bytes) -> bytes:
    """`theirs`, with what changed from `base` to `ours`. Raises Overlap."""
    try:
        old, one, other = (StoredText(data, name) for data in (base, ours, theirs))
        lines = _lines(old), _lines(one), _lines(other)
        try:
            text = "".join(_merge(*lines, closer=_merge_words))
        except Overlap:
            if PurePosixPath(name).suffix.lower() not in _TABLES:
                raise
            text = "".join(_with_moved_rows(*lines))
        result = other.with_text(text.removesuffix("\n"))
    except Problem:  # it is no text, or its encoding has changed
        raise Overlap from None
    _require_both_changes(old, one, other, result)
    return result.data


def _lines(stored: StoredText) -> _Parts:
    return (stored.text + "\n").splitlines(keepends=True)  # so that the last is like any other


def _hunks(base: _Parts, changed: _Parts, is_ours: bool) -> Iterator[_Hunk]:
    for kind, start, end, first, last in SequenceMatcher(None, base, changed).get_opcodes():
        if kind != "equal":
            yield _Hunk(start, end, changed[first:last], is_ours)


def _merge(
    base: _Parts,
    ours: _Parts,
    theirs: _Parts,
    closer: Callable[[_Parts, _Parts, _Parts], _Parts] | None = None,
) -> list[str]:
    """Both sides' changes. A stretch that both have changed goes to `closer`."""
    hunks = sorted([*_hunks(base, ours, True), *_hunks(base, theirs, False)], key=lambda h: h[:2])
    parts: list[str] = []
    done = 0
    while hunks:
        meeting = [hunks.pop(0)]
        start, end = meeting[0][:2]
        while hunks and (hunks[0].start < end or hunks[0][:2] == (start, end)):
            meeting.append(hunks.pop(0))
            end = max(end, meeting[-1].end)
        old = base[start:end]
        one = _applied(base, start, end, [hunk for hunk in meeting if hunk.is_ours])
        other = _applied(base, start, end, [hunk for hunk in meeting if not hunk.is_ours])
        parts += base[done:start]
        if other in (old, one):
            parts += one
        elif one == old:
            parts += other
        elif closer:
            parts += closer(old, one, other)
        else:
            raise Overlap
        done = end
    return [*parts, *base[done:]]


def _applied(base: _Parts, start: int, end: int, hunks: list[_Hunk]) -> list[str]:
    parts: list[str] = []
    for hunk in hunks:
        parts += [*base[start : hunk.start], *hunk.parts]
        start = hunk.end
    return [*parts, *base[start:end]]


def _merge_words(base: _Parts, ours: _Parts, theirs: _Parts) -> _Parts:
    """Lines that both sides have changed, perhaps in different places."""
    if not base:  # both have added lines here
        return [*ours, *theirs]
    if len(base) == len(ours) == len(theirs) > 1:
        lines = zip(base, ours, theirs, strict=True)
        return [text for each in lines for text in _merge_words(*([line] for line in each))]
    words = [_WORD.findall("".join(lines)) for lines in (base, ours, theirs)]
    if max(map(len, words)) > _MOST_WORDS:
        raise Overlap
    return _merge(words[0], words[1], words[2])


def _with_moved_rows(base: _Parts, ours: _Parts, theirs: _Parts) -> _Parts:
    """A table that they have sorted, with our changes to the rows that it still has."""
    rows = list(theirs)
    for start, end, new, _ in _hunks(base, ours, True):
        old = base[start:end]
        if len(new) not in (0, len(old)) or any(theirs.count(row) != 1 for row in old):
            raise Overlap
        for index, row in enumerate(old):
            rows[theirs.index(row)] = new[index] if new else ""
    return rows


def _require_both_changes(
    base: StoredText, ours: StoredText, theirs: StoredText, result: StoredText
) -> None:
    """Raise Overlap if a value has landed in another column, key or card than its own."""
    try:
        old, one, other = _facts(base), _facts(ours), _facts(theirs)
    except Problem:  # a file that is broken has only its text
        return
    try:
        found = _facts(result)
    except Problem:
        raise Overlap from None
    gone, come = old - one, one - old
    if gone - other or found != other - gone + come:
        raise Overlap


def _facts(stored: StoredText) -> _Facts:
    suffix = PurePosixPath(stored.file).suffix.lower()
    if suffix in _DOCUMENTS:
        return Counter(_values(Document(stored).root))
    if suffix in _TABLES:
        table = TableText(stored)
        return _cells([table.row(line) for line in table.records])
    # Prose has none, but Markdown may hold a table.
    rows = [line.strip(" |") for line in stored.text.splitlines() if line.startswith("|")]
    return _cells([[cell.strip() for cell in row.split("|")] for row in rows])


def _values(node: Any, path: tuple[Any, ...] = ()) -> Iterator[tuple[Any, ...]]:
    """A document's values. An item of a list goes by its first value, since its index may shift."""
    if isinstance(node, dict):
        for key, inner in node.items():
            yield from _values(inner, (*path, key))
    elif isinstance(node, list):
        for item in node:
            first = next(_values(item), None)
            yield from _values(item, (*path, first))
    else:
        yield *path, node


def _cells(rows: list[list[str]]) -> _Facts:
    """A table's filled cells, each with its row's name and its column's."""
    header = dict(enumerate(rows[0] if rows else []))
    naming = next((index for index, name in header.items() if name.lower() == "name"), 0)
    cells: _Facts = Counter()
    for row in rows:
        name = row[naming] if naming < len(row) else ""
        cells.update((name, header.get(index), text) for index, text in enumerate(row) if text)
    return cells
