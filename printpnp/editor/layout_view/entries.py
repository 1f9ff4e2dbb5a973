"""An element as a piece of text, which keeps its spelling and its comments wherever it is put."""

from __future__ import annotations

import os
import re
import textwrap
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path as FilePath
from typing import Any

from printpnp.editor.forms import read_value
from printpnp.editor.layout_view.bench import Bench, Home, unused
from printpnp.editor.layout_view.layers import Layer, Path, Side, map_at
from printpnp.editor.layout_view.origins import Sharing, origin_at, origins_at
from printpnp.editor.layout_view.properties import in_own_pixels
from printpnp.editor.sources.documents import Document, as_typed
from printpnp.editor.sources.spelling import as_document
from printpnp.editor.sources.stored_text import Splice, StoredText
from printpnp.findings import Problem
from printpnp.patterns import lazy_pattern
from printpnp.places import Where
from printpnp.readers.nodes import Map
from printpnp.schema.template_keys import ANCHORS

NAMING_KEYS = (*ANCHORS, "avoid")  # these name a sibling, as `behind` does
_COMMENT_LINES = lazy_pattern(r"(?:^[ \t]*#.*\n)*\Z", re.MULTILINE)


class Entry:
    """One element's name and keys, as YAML."""

    def __init__(self, text: str) -> None:
        self._document = Document(StoredText(text.encode(), "the element.yaml"))

    @staticmethod
    def of(side: Side, sharing: Sharing, layer: Layer) -> Entry:
        """All that a layer says, with what it inherits, to be put somewhere else."""
        keys = whole(side, sharing, layer)
        nearest = next(origins_at(layer.template, layer.path))
        elements = map_at(nearest.source, layer.path[:-1])
        assert elements is not None
        if sharing.is_here(layer, nearest):
            entry = Entry(text_of(elements, layer.name, with_heading=True))
            entry.set("behind", None)
            if entry.keys == keys:
                return entry
        return Entry(as_document({layer.name: keys}))

    @property
    def name(self) -> str:
        return str(next(iter(self._document.root)))

    @property
    def keys(self) -> dict[str, Any]:
        return dict(as_typed(self._document.root[self.name]))

    @property
    def text(self) -> str:
        return self._document.stored.text

    def set(self, key: str, value: Any) -> None:
        """Give a key a value, or with None take it away."""
        if value is not None:
            self._document = self._document.with_value((self.name, key), value)
        elif key in self.keys:
            self._document = self._document.without((self.name, key))

    def rename(self, name: str) -> None:
        if name != self.name:
            self._document = self._document.with_key((self.name,), name)

    def put(self, bench: Bench, home: Home, outer: Path) -> None:
        """Add it to the map of elements at `outer`."""
        bench.write(home, (*outer, self.name), self.keys)
        respell(bench, home, (*outer, self.name), self.text)


def under_key(key: str, entries: Sequence[Entry]) -> str:
    """The text of a map of elements."""
    return f"{key}:\n" + "".join(textwrap.indent(entry.text, "  ") for entry in entries)


def give_free_names(entries: Sequence[Entry], taken: set[str]) -> None:
    """Number those whose names are taken, also where they name one another."""
    names: dict[str, str] = {}
    for entry in entries:
        if entry.name in taken:
            used = {*taken, *(other.name for other in entries)}
            names[entry.name] = unused(re.sub(r"_\d+$", "", entry.name), used)
            entry.rename(names[entry.name])
    for entry in entries:
        for key, value in entry.keys.items():
            if key in NAMING_KEYS and isinstance(value, list):
                entry.set(key, [names.get(name, name) for name in value])
            elif key in NAMING_KEYS and isinstance(value, str):
                entry.set(key, names.get(value, value))


def whole(side: Side, sharing: Sharing, layer: Layer) -> dict[str, Any]:
    """All a layer's keys, with those that it inherits."""
    keys: dict[str, Any] = {}
    for key, value in as_typed(map_at(layer.template.merged, layer.path) or {}).items():
        if value is None or key == "behind":
            continue
        origin = origin_at(layer.template, (*layer.path, key))
        if key == "group":
            children = [child for child in layer.children if child.user is layer.user]
            keys[key] = {child.name: whole(side, sharing, child) for child in children}
        else:
            keys[key] = in_own_pixels(layer, value, origin)
        if key == "image" and value and origin and not sharing.is_here(layer, origin):
            beside = origin.source.where.folder / value  # a path starts at the file that has it
            if os.path.isfile(beside):
                keys[key] = FilePath(os.path.relpath(beside, side.game.folder)).as_posix()
    return keys


def text_of(elements: Map, name: str, with_heading: bool = False) -> str:
    """An entry as it is written. Its heading is the comment on the lines above it."""
    place = elements.place(name)
    entry = {name: as_typed(elements[name])}
    extent = _extent(place)
    if extent and place.value_span:
        start, end, indent = extent
        heading = _heading(place) if with_heading else ""
        text = textwrap.dedent(heading + " " * indent + place.value_span.source.text[start:end])
        with suppress(Problem):  # it has an alias, whose anchor is elsewhere
            if as_typed(read_value(f"{text}\n")) == entry:
                return f"{text}\n"
    return as_document(entry)


def respell(bench: Bench, home: Home, path: Path, text: str) -> None:
    """Spell an entry as `text` does, with its comments, if that gives the same file."""
    place = _place_in(bench, home, path)
    if place and (extent := _extent(place)):
        start, end, indent = extent
        lines = textwrap.indent(textwrap.dedent(text).strip(), " " * indent).lstrip()
        _splice(bench, home, Splice(start, end, lines))


def remove_heading(bench: Bench, home: Home, path: Path) -> None:
    """Take away the comment above an entry, which goes elsewhere with it."""
    place = _place_in(bench, home, path)
    if place and place.key_span and (heading := _heading(place)):
        end = place.key_span.start - place.key_span.column + 1
        _splice(bench, home, Splice(end - len(heading), end, ""))


def _place_in(bench: Bench, home: Home, path: Path) -> Where | None:
    elements = map_at(bench.document(home.file).root, (*home.path, *path[:-1]))
    is_yaml = not home.file.lower().endswith(".json")
    return elements.place(path[-1]) if elements and path[-1] in elements and is_yaml else None


def _splice(bench: Bench, home: Home, splice: Splice) -> None:
    """Change a file's spelling, unless that would change what it says."""
    document = bench.document(home.file)
    with suppress(Problem):
        changed = Document(document.stored.with_splices([splice]))
        if as_typed(changed.root) == as_typed(document.root):
            bench.put(home.file, changed)


def _heading(place: Where) -> str:
    key = place.key_span
    if key is None:
        return ""
    before = key.source.text[: key.start - key.column + 1]
    found = _COMMENT_LINES.search(before)
    starts_its_line = not key.source.text[len(before) : key.start].strip()
    return found[0] if found and starts_its_line else ""


def _extent(place: Where) -> tuple[int, int, int] | None:
    """Where an entry starts and ends, with the comment on its last line, and its indent."""
    key, value = place.key_span, place.value_span
    if not (key and value):
        return None
    end = value.start + len(value.text.rstrip())
    rest_of_line = value.source.text[end:].partition("\n")[0]
    if rest_of_line.lstrip().startswith("#"):
        end += len(rest_of_line)
    return key.start, end, key.column - 1
