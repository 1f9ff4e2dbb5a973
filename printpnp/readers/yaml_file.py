"""YAML, read from the parser's events so that values stay as typed and keep their places."""

from __future__ import annotations

import re
import sys
import unicodedata
from typing import Any

import yaml

from printpnp import limits
from printpnp.findings import Problem, Report, quoted
from printpnp.patterns import lazy_pattern
from printpnp.places import NOWHERE, Extent, Marks, SourceText, Where
from printpnp.readers.nodes import Map, Seq
from printpnp.readers.yaml_faults import NO_BREAK_HINT, QUOTE_HINT, Lines, syntax_fault
from printpnp.readers.yaml_parser import loader_class
from printpnp.readers.yaml_quotes import NEVER_CLOSED, closing_hint, swallows_entries
from printpnp.tuples import NamedTuple

_EMPTY = ("", "~", "null")
_QUOTES = ('"', "'")
_NO_COLON = lazy_pattern(r'([\w.-]+) +("[^"]*|\{[^}]*)')  # as in: text "Gain 1 :coin: now"
_MERGE_KEY = "<<"
_PROSE_KEY = lazy_pattern(r"(?i)(.*[ _])?(text|rules|effect|description|flavou?r)(\..+)?")
_FORBIDDEN_CHARACTER = "[\0-\b\v\f\x0e-\x1f\x7f-\x84\x86-\x9f\ufffe\uffff]"
_HARMLESS_TAGS = {
    None,
    *(f"tag:yaml.org,2002:{tag}" for tag in ("str", "int", "float", "bool", "map", "seq")),
}

Event = Any  # each of PyYAML's events has other attributes


def read_yaml(text: str, file: str, report: Report) -> list[Any]:
    """One value for each document that is not empty."""
    reader = _Reader(SourceText(file, text), report)
    try:
        return reader.documents()
    except yaml.MarkedYAMLError as error:
        raise syntax_fault(error, reader.lines, file) from None
    except Problem as problem:
        raise _first_cause(problem, reader, file) from None
    except yaml.reader.ReaderError as error:
        forbidden = re.search(_FORBIDDEN_CHARACTER, text)
        line = text.count("\n", 0, forbidden.start()) + 1 if forbidden else None
        message = f"this is not valid YAML: {error.reason}"
        raise Problem(message, "delete that character", "bad-file", Where(file, line)) from None


def _first_cause(problem: Problem, reader: _Reader, file: str) -> Problem:
    """The problem, unless a quote that is never closed came before it."""
    if problem.code == "bad-file" and reader.open_quotes:
        line, quote = reader.open_quotes[0]
        return Problem(NEVER_CLOSED, closing_hint(quote), "bad-file", Where(file, line))
    return problem


class _Anchored(NamedTuple):
    """An anchor's value, and what each alias of it adds to the file's size."""

    value: Any
    extent: Extent
    nodes: int
    characters: int
    height: int


class _Slip(NamedTuple):
    """Valid YAML that says something else than its writer meant."""

    message: str
    hint: str


class _Reader:
    """Builds the values of one text from the parser's events."""

    def __init__(self, source: SourceText, report: Report) -> None:
        self.source = source
        self.report = report
        self.lines = Lines(source.text)
        self.anchors: dict[str, _Anchored] = {}
        self.unused_anchors: dict[str, Where] = {}
        self.open_quotes: list[tuple[int, str]] = []  # each one's line and sign
        self.end = 0  # of the value that was read last

        # Most files need no look at their comments.
        self.may_lose_text = bool(re.search(r"#[^\s#]", source.text))
        self.may_lose_prose = bool(re.search(r"\S # ", source.text))

        # The file's size, as if every alias were written out.
        self.nodes = 0
        self.characters = 0
        self.deepest = 0
        self.aliased_nodes = 0

    def documents(self) -> list[Any]:
        self.next_event = loader_class()(self.source.text).get_event
        documents = []
        while not isinstance(event := self.next_event(), yaml.StreamEndEvent):
            if isinstance(event, yaml.DocumentStartEvent):
                documents.append(self.value(self.next_event(), 0))
            if len(documents) > limits.PIECES:
                raise limits.too_many_pieces("the file has too many documents", self.where(event))

        for line, quote in self.open_quotes:
            message = "this quote closes only on a later line, so the keys between are read as text"
            hint = f"{closing_hint(quote)}. If those lines are text, indent them further"
            self.report.warn("long-cell", message, Where(self.source.file, line), hint)
        for anchor, where in self.unused_anchors.items():
            message = f"&{anchor} is read as an anchor and is not printed"
            self.report.warn("yaml-anchor", message, where, QUOTE_HINT)
        return [document for document in documents if document is not None]

    def where(self, event: Event) -> Where:
        return Where(self.source.file, event.start_mark.line + 1)

    def marks(self, first: Event, key: Event | None = None) -> Marks:
        """The place of the value that was just read, whose first event was `first`."""
        start = first.start_mark
        extent = start.index, self.end
        is_alias = isinstance(first, yaml.AliasEvent)
        anchor = self.anchors[first.anchor].extent if is_alias else NOWHERE
        if key is None:
            return Marks(self.source, start.line + 1, NOWHERE, extent, anchor)
        key_extent = key.start_mark.index, key.end_mark.index
        return Marks(self.source, key.start_mark.line + 1, key_extent, extent, anchor)

    def value(self, event: Event, depth: int) -> Any:
        """The value that starts with this event."""
        self.end = event.end_mark.index
        if isinstance(event, yaml.AliasEvent):
            return self.alias(event, depth)
        if event.tag not in _HARMLESS_TAGS:
            message = f"{quoted(event.tag)} is read as a YAML tag, and tags are never run"
            self.report.error("bad-file", message, self.where(event), f"remove it, or {QUOTE_HINT}")
        if event.anchor:
            return self.anchored_value(event, depth)
        return self.content(event, depth)

    def content(self, event: Event, depth: int) -> Any:
        """The text, list or map that starts with this event."""
        self.nodes += 1
        if depth > self.deepest:
            self.deepest = depth
        if isinstance(event, yaml.ScalarEvent):
            return self.scalar(event)
        if depth >= limits.DEPTH:
            raise limits.too_deep("the file", self.where(event))
        if isinstance(event, yaml.MappingStartEvent):
            return self.mapping(event, depth + 1)
        return self.sequence(event, depth + 1)

    def anchored_value(self, event: Event, depth: int) -> Any:
        """Read a value that has an anchor, and keep it for its aliases."""
        nodes_before = self.nodes
        characters_before = self.characters
        deepest_before = self.deepest
        self.deepest = depth

        value = self.content(event, depth)
        self.anchors[event.anchor] = _Anchored(
            value,
            extent=(event.start_mark.index, self.end),
            nodes=self.nodes - nodes_before,
            characters=self.characters - characters_before,
            height=self.deepest - depth,
        )
        self.deepest = max(self.deepest, deepest_before)

        if isinstance(value, Map):
            value.anchored = True
        elif not isinstance(value, Seq):
            self.unused_anchors[event.anchor] = self.where(event)
        return value

    def alias(self, event: Event, depth: int) -> Any:
        where = self.where(event)
        if event.anchor not in self.anchors:
            hint = f"define &{event.anchor} above it; if it is text, {QUOTE_HINT}"
            raise Problem(f"*{event.anchor} refers to no anchor", hint, "bad-file", where)
        self.unused_anchors.pop(event.anchor, None)

        anchored = self.anchors[event.anchor]
        self.nodes += anchored.nodes
        self.aliased_nodes += anchored.nodes
        self.characters += anchored.characters
        self.deepest = max(self.deepest, depth + anchored.height)

        too_many_nodes = self.aliased_nodes > limits.ALIAS_NODES
        if too_many_nodes or self.characters > limits.UNPACKED_BYTES:
            limit = f"{limits.ALIAS_NODES:,} nodes" if too_many_nodes else "500 MB unpacked"
            raise limits.exceeded("aliases repeat too much", limit, "use count or for_each", where)
        if depth + anchored.height > limits.DEPTH:
            raise limits.too_deep("the file", where)
        return anchored.value

    def scalar(self, event: Event) -> str | None:
        text: str = event.value
        self.characters += len(text)
        if event.style in _QUOTES and event.end_mark.line > event.start_mark.line:
            start = event.start_mark
            if swallows_entries(self.source.text, start.index, event.end_mark.index):
                self.open_quotes.append((start.line + 1, event.style))
        if event.style or event.tag:
            return unicodedata.normalize("NFC", text)  # escapes can spell an accent apart
        if text and self.may_lose_text and (slip := self.comment_after(event)):
            self.report.warn("yaml-comment", slip.message, self.where(event), slip.hint)
        return None if text in _EMPTY else text

    def sequence(self, start: Event, depth: int) -> Seq:
        items = Seq(self.where(start))
        while not isinstance(event := self.next_event(), yaml.SequenceEndEvent):
            item = self.value(event, depth)
            is_map = isinstance(event, yaml.MappingStartEvent)
            items.put(item, item.where if is_map else self.marks(event))
            if item is None and (slip := self.comment_after(event)):
                self.report.error("bad-file", slip.message, self.where(event), slip.hint)
            if len(items) > limits.PIECES:
                raise limits.too_many_pieces("this list is too long", items.where)

        items.where = self.closed(start, event)
        return items

    def mapping(self, start: Event, depth: int) -> Map:
        entries = Map(self.where(start))
        merged: list[Any] = []
        while not isinstance(event := self.next_event(), yaml.MappingEndEvent):
            key = self.key(event, depth)
            value_event = self.next_event()
            value = self.value(value_event, depth)
            marks = self.marks(value_event, event)
            if self.may_lose_prose and isinstance(value, str) and _PROSE_KEY.fullmatch(key):
                self.note_lost_prose(value_event)

            if value is None and (slip := self.lost_value(event, start.flow_style)):
                self.report.error("bad-file", slip.message, marks.where(), slip.hint)
                if self.comment_after(event, ":"):
                    entries.put(key, None, marks)  # so that its uses are not faults too
            elif key == _MERGE_KEY and not event.style:
                merged += value if isinstance(value, Seq) else [value]
            elif key in entries:
                self.refuse_repeated_key(key, entries.place(key), marks.where())
            else:
                entries.put(key, value, marks)
            if len(entries) > limits.PIECES:
                raise limits.too_many_pieces("this map is too long", entries.where)

        entries.where = self.closed(start, event)
        if not merged:
            return entries
        if not all(isinstance(source, Map) for source in merged):
            raise Problem("<< can only merge maps", "write <<: *anchor", "bad-file", entries.where)
        return Map(entries.where).overlaid(*reversed(merged), entries)

    def closed(self, start: Event, end: Event) -> Where:
        """The place of the list or map that has just ended.

        One with no bracket ends with its last value: the parser's mark is past any comments.
        """
        has_bracket = end.end_mark.index > end.start_mark.index
        if has_bracket:
            self.end = end.end_mark.index
        return self.marks(start).where()

    def key(self, event: Event, depth: int) -> str:
        if not isinstance(event, yaml.ScalarEvent):
            hint = 'a value that starts with {{ needs quotes: "{{ name }}"'
            raise Problem("a key must be plain text", hint, "bad-file", self.where(event))
        if event.tag or event.anchor:
            self.value(event, depth)
        else:
            self.nodes += 1
            self.characters += len(event.value)
        if event.value.startswith("\xa0") and not event.style:
            message = "this line's indent is read as part of its key"
            self.report.error("bad-file", message, self.where(event), NO_BREAK_HINT)
        if " " in event.value and not event.style and (bare := _NO_COLON.fullmatch(event.value)):
            message = f"{quoted(bare[1])} has no colon, so part of its text is read as a key"
            self.report.warn("yaml-key", message, self.where(event), f'write "{bare[1]}:"')
        return sys.intern(event.value)  # the cards of a list share their keys

    def refuse_repeated_key(self, key: str, first: Where, again: Where) -> None:
        message = f"{quoted(key)} is given twice, first on line {first.line}"
        hint = (
            "remove or rename one. "
            "If a new entry starts here or just above, check its indent and its -"
        )
        self.report.error("bad-file", message, again, hint)

    def text_after(self, event: Event) -> str:
        return self.lines.part(event.end_mark.line, event.end_mark.column, 80)

    def comment_after(self, event: Event, sign: str = "") -> _Slip | None:
        """The slip, if what follows the event and `sign` looks like a value that starts with #."""
        rest = self.text_after(event) if self.may_lose_text else ""
        if "#" not in rest:
            return None
        comment = re.match(rf"\s*{sign}\s*(#[^\s#]+)", rest)
        if not comment:
            return None
        message = f"YAML reads {comment[1]} and the rest of this line as a comment"
        hint = (
            f'put the value in quotes, like "{comment[1]}"; '
            "for a real comment, leave a space after the #"
        )
        return _Slip(message, hint)

    def note_lost_prose(self, event: Event) -> None:
        """Note the comment in "Roll # dice". Only in a card's prose is that likely to be a slip."""
        if not isinstance(event, yaml.ScalarEvent) or event.style:
            return
        rest = self.text_after(event)
        if rest.startswith(" # "):
            message = f"YAML reads {quoted(rest, 30)} as a comment"
            hint = (
                f"if it should print, {QUOTE_HINT}; "
                "if it is a comment, leave two spaces before the #"
            )
            self.report.note("yaml-comment", message, self.where(event), hint)

    def lost_value(self, key: Event, in_braces: bool) -> _Slip | None:
        """The slip, if a comma or a # has left this key with no value."""
        if in_braces and not self.text_after(key).lstrip().startswith(":"):
            hint = (
                "inside { }, a comma ends a value and a colon needs a space: "
                'put the text in quotes, "a, b"'
            )
            return _Slip(f"{quoted(key.value)} is read as a key with no value", hint)
        return self.comment_after(key, ":")
