"""Edits to a YAML or JSON file, by the path of keys and indexes that leads to a value.

    document = Document(StoredText(data, "game.yaml"))
    document = document.with_value(("decks", "goods", "size"), "poker")
    document.stored.data

A value is text as typed, None, a list or a map. Each edit is read back before it is accepted, so
it gives the file that was asked for or raises Problem.
"""

from __future__ import annotations

import json
import unicodedata
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from typing import Any

from printpnp.editor.sources import spelling
from printpnp.editor.sources.layout import Collection, Key
from printpnp.editor.sources.stored_text import EncodingTooSmall, Splice, StoredText
from printpnp.findings import Problem, Report, quoted
from printpnp.patterns import lazy_pattern
from printpnp.places import LINE_END, Where
from printpnp.readers.data_files import JSON_SUFFIXES
from printpnp.readers.json_file import read_json
from printpnp.readers.nodes import Map, Seq
from printpnp.readers.yaml_file import read_yaml
from printpnp.tuples import NamedTuple

Path = Sequence[Key]

_ANCHOR = lazy_pattern(r"[\s,\[{]\&\S")


def as_typed(value: Any) -> Any:
    """A value as a reader would give it back: plain lists and maps, and text for all else."""
    if isinstance(value, dict):
        return {as_typed(key): as_typed(inner) for key, inner in value.items()}
    if isinstance(value, list | tuple):
        return [as_typed(item) for item in value]
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, float):
        return f"{value:z.6f}".rstrip("0").rstrip(".")
    if value is None:
        return None
    return unicodedata.normalize("NFC", LINE_END.sub("\n", str(value)))


def _has(node: Any, key: Key) -> bool:
    if isinstance(node, dict):
        return key in node
    return isinstance(node, list) and isinstance(key, int) and 0 <= key < len(node)


def _with(node: Any, path: Path, change: Callable[[Any], Any]) -> Any:
    """A copy of a plain value, in which what is at `path` has been changed. Maps are made."""
    if not path:
        return change(node)
    key, *rest = path
    inner = _with(node[key] if _has(node, key) else None, rest, change)
    if isinstance(key, int):
        return [*node[:key], inner, *node[key + 1 :]]
    return {**(node if isinstance(node, dict) else {}), key: inner}


class _Reshaping(NamedTuple):
    """The splices that make `result` of the map or the list at a path."""

    path: Path
    result: Any
    splices: Callable[[Collection], list[Splice]]


def _removing(text: str, keys: Sequence[Key], written: Collection) -> list[Splice]:
    """The splices that take entries out. Those of neighbours, which meet, are made one."""
    splices: list[Splice] = []
    for splice in sorted(written.removing(key) for key in keys):
        if splices and splice.start <= splices[-1].end:
            splice = splices.pop()._replace(end=splice.end)
        splices.append(splice)

    # The first entry takes the separator after it, and so must a run of first entries.
    entries = list(written.entries.values())
    gone = set(keys)
    kept = next((entry for entry in entries if entry.key not in gone), None)
    if kept and len(entries) > 2 and {entries[0].key, entries[1].key} <= gone:
        takes_separator = written.removing(entries[0].key).end == entries[1].start
        if takes_separator and "#" not in text[splices[0].end : kept.start]:
            splices[0] = splices[0]._replace(end=kept.start)
    return splices


def _renaming(new_keys: dict[str, str], written: Collection) -> list[Splice]:
    return [written.renaming(key, new_key) for key, new_key in new_keys.items()]


class Document:
    """A YAML or JSON file. Each edit gives a new one. Raises Problem if it cannot be read.

    `root` is what the file holds. If that is several documents, it is the list of them.
    """

    def __init__(self, stored: StoredText) -> None:
        self.stored = stored
        self._is_json = stored.file.lower().endswith(JSON_SUFFIXES)
        report = Report()
        documents = (read_json if self._is_json else read_yaml)(stored.text, stored.file, report)
        for finding in report:
            if finding.severity == "error":
                raise Problem(finding.message, finding.hint, finding.code, finding.where)
        self.root: Any = documents if len(documents) > 1 else next(iter(documents), None)
        self._collections: dict[int, Collection] = {}  # by the id of a part of `root`

    def value(self, path: Path, missing: Any = None) -> Any:
        """What is at a path."""
        node = self.root
        for key in path:
            if not _has(node, key):
                return missing
            node = node[key]
        return node

    def path_of(self, where: Where) -> tuple[Key, ...] | None:
        """The path of the value whose place this is, in any reading of the same text."""
        span = where.value_span
        if span is None or span.source.text != self.stored.text:
            return None
        path: list[Key] = []
        node = self.root
        while isinstance(node, dict | list):
            if isinstance(node, Map | Seq) and node.where.value_span == span:
                break
            for key in node if isinstance(node, dict) else range(len(node)):
                place = node.place(key) if isinstance(node, Map | Seq) else node[key].where  # type: ignore[arg-type]
                inner = place.value_span
                if inner and inner.start <= span.start and span.end <= inner.end:
                    path.append(key)
                    if inner == span:
                        return tuple(path)
                    node = node[key]
                    break
            else:
                return None
        return tuple(path)

    def with_value(self, path: Path, value: Any) -> Document:
        """The file with a value set. Missing maps are made, and what is the same is not touched."""
        return self.with_values([(path, value)])

    def with_values(self, changes: Iterable[tuple[Path, Any]]) -> Document:
        """The same for several values, which is much quicker than one by one."""
        typed = [(tuple(path), as_typed(value)) for path, value in changes]
        wanted = as_typed(self.root)
        for path, value in typed:
            wanted = _with(wanted, path, lambda _, value=value: value)  # type: ignore[misc]

        def splices() -> Iterator[Splice]:
            for path, value in typed:
                yield from self._setting(path, value)

        try:
            return self._checked(splices, wanted, [path for path, _ in typed])
        except Problem as problem:
            if len(typed) == 1 or isinstance(problem, EncodingTooSmall):
                raise
        document = self  # some of them meet, as two new keys in one {} do
        for path, value in typed:
            document = document.with_value(path, value)
        return document

    def without(self, path: Path) -> Document:
        """The file without an entry of a map, or an item of a list."""
        *outer, key = path
        return self.without_keys([outer], [key])

    def without_keys(self, paths: Iterable[Path], keys: Iterable[Key]) -> Document:
        """The file without these keys, or indexes, in each of several maps or lists."""
        keys = list(keys)
        reshapings = []
        for path in paths:
            others = as_typed(self.value(path))
            gone = sorted({key for key in keys if _has(others, key)}, reverse=True)
            for key in gone:
                del others[key]
            if gone:
                splices = partial(_removing, self.stored.text, gone)
                reshapings.append(_Reshaping(path, others, splices))
        return self._all_reshaped(reshapings)

    def with_item(self, path: Path, index: int, value: Any) -> Document:
        """The file with one more item in a list, at that index. A missing list is made."""
        return self.with_items(path, index, [value])

    def with_items(self, path: Path, index: int, values: Sequence[Any]) -> Document:
        """The same for several items."""
        values = as_typed(values)
        items = self.value(path)
        if not items:
            return self.with_value(path, values)
        if not isinstance(items, list):
            raise self._refusal(path)

        def splices(written: Collection) -> list[Splice]:
            return [written.adding(index, value, index) for value in values]

        return self._reshaped(path, as_typed([*items[:index], *values, *items[index:]]), splices)

    def with_entries(self, path: Path, position: int, entries: dict[str, Any]) -> Document:
        """The file with new entries in a map that has some, at that position among them."""
        entries = as_typed(entries)
        old = list(as_typed(self.value(path)).items())
        self._refuse_taken(entries, dict(old))

        def splices(written: Collection) -> list[Splice]:
            return [written.adding(key, value, position) for key, value in entries.items()]

        result = dict([*old[:position], *entries.items(), *old[position:]])
        return self._reshaped(path, result, splices)

    def with_order(self, path: Path, keys: Sequence[Key]) -> Document:
        """The file with a map's keys, or a list's indexes, in this order."""
        node = as_typed(self.value(path))
        if len(set(keys)) != len(node or ()) or not all(_has(node, key) for key in keys):
            raise self._refusal(path)
        values = [node[key] for key in keys]
        ordered = dict(zip(keys, values, strict=True)) if isinstance(node, dict) else values

        def splices(written: Collection) -> list[Splice]:
            return written.reordering([key for key in keys if key in written.entries])

        return self._reshaped(path, ordered, splices)

    def with_key(self, path: Path, new_key: str) -> Document:
        """The file with another key for an entry of a map, which keeps its place."""
        *outer, key = path
        if not isinstance(key, str) or not _has(self.value(outer), key):
            raise self._refusal(path)
        return self.with_keys([outer], {key: new_key})

    def with_keys(self, paths: Iterable[Path], new_keys: dict[str, str]) -> Document:
        """The same for several keys, in each of several maps that has them."""
        new_keys = as_typed(new_keys)
        reshapings = []
        for path in paths:
            entries = as_typed(self.value(path)) or {}
            renames = {key: new for key, new in new_keys.items() if key in entries and key != new}
            self._refuse_taken(renames.values(), entries.keys() - renames.keys())
            if renames:
                renamed = {renames.get(key, key): value for key, value in entries.items()}
                reshapings.append(_Reshaping(path, renamed, partial(_renaming, renames)))
        return self._all_reshaped(reshapings)

    def _refuse_taken(self, new_keys: Iterable[str], old_keys: Iterable[str]) -> None:
        taken = set(old_keys)
        for key in new_keys:
            if key in taken:
                raise Problem(f"there is a {quoted(key)} here already", "choose another name")
            taken.add(key)

    def _reshaped(
        self, path: Path, result: Any, splices: Callable[[Collection], list[Splice]]
    ) -> Document:
        return self._all_reshaped([_Reshaping(path, result, splices)])

    def _all_reshaped(self, reshapings: Sequence[_Reshaping]) -> Document:
        if not reshapings:
            return self
        wanted = as_typed(self.root)
        for path, result, _ in reshapings:
            wanted = _with(wanted, path, lambda _, result=result: result)  # type: ignore[misc]

        def all_splices() -> Iterator[Splice]:
            for path, result, splices in reshapings:
                if self._own_steps(path) < len(path) or self._is_alias(path):
                    yield from self._setting(path, result)
                else:
                    yield from splices(self._written(self.value(path)))

        return self._checked(all_splices, wanted, [each.path for each in reshapings])

    def _written(self, node: Any) -> Collection:
        if not isinstance(node, Map | Seq):
            raise ValueError("documents are not added or moved")
        if id(node) not in self._collections:
            self._collections[id(node)] = Collection(node, self.stored.text, self._is_json)
        return self._collections[id(node)]

    def _is_alias(self, path: Path) -> bool:
        outer = self.value(path[:-1]) if path else None
        return isinstance(outer, Map | Seq) and bool(outer.place(path[-1]).anchor_span)  # type: ignore[arg-type]

    def _own_steps(self, path: Path) -> int:
        """How many steps of a path are written where they seem to be, and not behind an alias."""
        node = self.root
        for step, key in enumerate(path):
            is_written = isinstance(node, Map | Seq)
            if not _has(node, key) or (is_written and key not in self._written(node).entries):
                return step
            if self._is_alias(path[: step + 1]):
                return step + 1
            node = node[key]
        return len(path)

    def _setting(self, path: Path, value: Any) -> Iterator[Splice]:
        """The splices that set a value. An alias on the way gives way to a changed copy."""
        steps = self._own_steps(path)
        path, rest = tuple(path[:steps]), path[steps:]
        old = self.value(path)
        new = _with(as_typed(old), rest, lambda _: value)
        if _spelt(old) == _spelt(new):
            return

        is_own = isinstance(old, Map | Seq) and not self._is_alias(path)
        if is_own and old and _has_the_same_shape(old, new):
            written = self._written(old)
            for key in new if isinstance(new, dict) else range(len(new)):
                if key in written.entries:
                    yield from self._setting((*path, key), new[key])
                elif not _has(old, key) or _spelt(old[key]) != _spelt(new[key]):
                    yield written.adding(key, new[key])
        elif path:
            yield self._written(self.value(path[:-1])).replacing(path[-1], new)
        else:
            yield self._replacing_root(new)

    def _replacing_root(self, new: Any) -> Splice:
        text = self.stored.text
        whole = spelling.as_json(new) + "\n" if self._is_json else spelling.as_document(new)
        span = self.root.where.value_span if isinstance(self.root, Map | Seq) else None
        if span:
            return Splice(span.start, span.end, whole.rstrip("\n"))
        if self.root is not None:
            raise ValueError("documents are not added or moved")
        return Splice(len(text), len(text), whole if text[-1:] in ("", "\n") else f"\n{whole}")

    def _checked(
        self, splices: Callable[[], Iterable[Splice]], wanted: Any, paths: Sequence[Path]
    ) -> Document:
        """The file with these splices, if it then holds what is `wanted`."""
        try:
            changed = Document(self.stored.with_splices(splices()))
        except EncodingTooSmall:
            raise
        except (Problem, ValueError, LookupError):
            raise self._refusal(paths[0]) from None
        if _spelt(changed.root) == _spelt(wanted):
            return changed

        # What has an anchor changes for its aliases too, and merged keys have their own order.
        for path in paths:
            part = wanted
            for key in path:
                part = part[key]
            if not _ANCHOR.search(self.stored.text) or changed.value(path, ...) != part:
                raise self._refusal(path)
        return changed

    def _refusal(self, path: Path) -> Problem:
        what = quoted(".".join(map(str, path)) or "its content")
        message = f"the way in which {self.stored.file} is written keeps {what} from being changed"
        return Problem(message, "edit the file as text", where=Where(self.stored.file))


def _spelt(value: Any) -> str:
    """A value in a form that tells any two apart, also by their keys' order."""
    return json.dumps(value)


def _has_the_same_shape(old: Map | Seq, new: Any) -> bool:
    """Whether `new` has all the entries of `old` in their order, and perhaps more after them."""
    if isinstance(old, Map):
        return isinstance(new, dict) and list(new)[: len(old)] == list(old)
    return isinstance(new, list) and len(new) >= len(old)
