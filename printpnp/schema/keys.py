"""Declaring a file's keys once, for their parsing, defaults, reference page and JSON Schema."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from functools import cached_property
from typing import Any

from printpnp.expressions.values import as_text, is_blank
from printpnp.findings import Problem, Report, nearest, quoted, suggest
from printpnp.graphics.color import Color
from printpnp.places import Where
from printpnp.readers.nodes import Map
from printpnp.tuples import NamedTuple

COUNT_FIELDS = ("count", "qty", "quantity", "copies")

Palette = Mapping[str, Color]
Json = dict[str, Any]

# Words that people bring from CSS and other tools, which spelling alone would not lead to ours.
_SYNONYMS = {
    "font_size": "size",
    "font_family": "font",
    "line_height": "leading",
    "letter_spacing": "tracking",
    "background": "fill",
    "color": "fill",
    "fill": "color",
    "border": "stroke",
    "children": "group",
    "src": "image",
    "file": "from",
    "uppercase": "case",
    "x": "left",
    "y": "top",
    **dict.fromkeys(("width", "height", "left", "right", "top", "bottom"), "box"),
}


class Kind(NamedTuple):
    """A kind of value: its name in the manual, how it is parsed, and its JSON Schema."""

    name: str
    parse: Callable[[Any, Palette], Any]
    schema: Json


class Key(NamedTuple):
    """One key of a file. `doc` is for the manual, and `default` is as a user would write it."""

    name: str
    kind: Kind
    doc: str
    default: str | None = None


class Section:
    """The keys that one map may have. `title` names such a map in messages."""

    def __init__(self, title: str, *keys: Key) -> None:
        self.title = title
        self.keys = {key.name: key for key in keys}

    def defaults(self) -> dict[str, Any]:
        """Each key's parsed default, or None."""
        return self._defaults.copy()

    @cached_property
    def _defaults(self) -> dict[str, Any]:
        defaults = dict.fromkeys(self.keys)
        for name, key in self.keys.items():
            if key.default:
                defaults[name] = key.kind.parse(key.default, {})
        return defaults

    def key(self, name: str, where: Where | None = None) -> Key:
        """The key of that name. An unknown one is a Problem."""
        if name not in self.keys:
            raise unknown_key(name, self.keys, self.title, where)
        return self.keys[name]

    def parse(self, value: Any, palette: Palette) -> dict[str, Any]:
        """A small map inside a value, parsed and with its defaults. The first fault is raised."""
        if not isinstance(value, dict):
            raise not_a_map(value, self.title)
        parsed = self.defaults()
        for name, inner in value.items():
            where = value.place(name) if isinstance(value, Map) else None
            key = self.key(name, where)
            if not is_blank(inner):
                parsed[name] = key.kind.parse(inner, palette)
        return parsed

    def read(self, node: Any, where: Where, report: Report, palette: Palette | None = None) -> Map:
        """The keys that are given, parsed, with their places. Every fault goes to the report."""
        if not isinstance(node, Map):
            if node is not None:
                report.add(not_a_map(node, self.title).at(where))
            return Map(where)

        parsed = Map(node.where)
        for name, value in node.items():
            place = node.place(name)
            with report.catching(place):
                key = self.key(name)
                if not is_blank(value):
                    parsed.put(name, parse_key(key, value, palette or {}), place)
        return parsed

    def kind(self, name: str = "") -> Kind:
        """The kind of a value that is such a map. By default, it is named by its keys."""
        name = name or "{" + ", ".join(self.keys) + "}"
        return Kind(name, self.parse, self.schema())

    def schema(self) -> Json:
        """The JSON Schema of such a map."""
        properties = {
            name: {"description": key.doc, **key.kind.schema} for name, key in self.keys.items()
        }
        return {"type": "object", "properties": properties, "additionalProperties": False}


def parse_key(key: Key, value: Any, palette: Palette) -> Any:
    """A key's value, parsed. A Problem's message starts with the key's name."""
    try:
        return key.kind.parse(value, palette)
    except Problem as problem:
        message = f"{key.name}: {problem.message}"
        raise Problem(message, problem.hint, problem.code, problem.where) from None


def unknown_key(name: str, keys: Iterable[str], title: str, where: Where | None = None) -> Problem:
    """The error for a name that is not among `keys`, with the one that may be meant."""
    message = f"{quoted(name)} is not a key of {title}"
    return Problem(message, _key_hint(name, list(keys)), "unknown-key", where)


def _key_hint(name: str, keys: list[str]) -> str:
    if name.lower() in COUNT_FIELDS and "cards" in keys:
        return "copies are counted on each card, as in cards: [{name: Coin, count: 20}]"
    if close := nearest(name, keys, 0.85):
        return suggest(close, keys)
    synonym = _SYNONYMS.get(name.lower().replace("-", "_").replace("colour", "color"))
    return suggest(synonym if synonym in keys else name, keys)


def not_a_map(value: Any, title: str) -> Problem:
    """The error for a value that should be a map. `title` names what it is."""
    message = f"{title} must be a map, not {quoted(as_text(value))}"
    return Problem(message, "write it as key: value, one a line")
