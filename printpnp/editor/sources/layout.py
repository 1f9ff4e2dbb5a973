"""Where the entries of a map or a list lie in YAML or JSON, and the splices to change them."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cached_property
from typing import Any

from printpnp.editor.sources import spelling
from printpnp.editor.sources.stored_text import Splice
from printpnp.patterns import lazy_pattern
from printpnp.places import Extent, Span, Where
from printpnp.readers.nodes import Map, Seq
from printpnp.tuples import NamedTuple

Key = str | int  # of a map, or an index in a list

_ANCHOR_OR_TAG = lazy_pattern(r"(?:[&!][^\s,\]}]*+(?:\s|#.*)*+)*")
_UP_TO_SIGN = lazy_pattern(r"(?:\s|#.*)*+([-:])")


class Entry(NamedTuple):
    """An entry of a map or an item of a list. It starts at its key, its dash or else its value."""

    key: Key
    start: int
    key_end: int
    value: Extent  # without its anchor, and without any line break at its end


def _extent(span: Span | None) -> Extent:
    if span is None:
        raise ValueError("the value was not read from a text")
    return span.start, span.end


class Collection:
    """A map or a list as it is written. Entries that `<<` merges in are not among its `entries`."""

    def __init__(self, node: Map | Seq, text: str, is_json: bool) -> None:
        self.node = node
        self._text = text
        self._is_json = is_json
        self._start, self._end = self._bare(_extent(node.where.value_span))
        # A map with no brackets may start with a key that does.
        self._in_brackets = text[self._start] in "[{" or self._has_no_lines()

    def _has_no_lines(self) -> bool:
        """Whether this is the map that `a: b` makes inside a list's brackets."""
        return isinstance(self.node, Map) and self._text[: self._start].rstrip(" ")[-1:] in (
            "[",
            ",",
        )

    def _bare(self, extent: Extent) -> Extent:
        start, end = extent
        properties = _ANCHOR_OR_TAG.match(self._text, start, end)
        start = properties.end() if properties else start
        return start, start + len(self._text[start:end].rstrip(" \n"))

    @cached_property
    def entries(self) -> dict[Key, Entry]:
        """Its entries by key or index, in their order."""
        entries: dict[Key, Entry] = {}
        if isinstance(self.node, Map):
            for key, place in sorted(
                self._own_places().items(), key=lambda pair: pair[1].line or 0
            ):
                start, key_end = _extent(place.key_span)
                entries[key] = Entry(key, start, key_end, self._bare(_extent(place.value_span)))
            return dict(sorted(entries.items(), key=lambda pair: pair[1].start))

        position = self._start
        for index in range(len(self.node)):
            whole = _extent(self.node.place(index).value_span)
            start = whole[0] if self._in_brackets else self._sign_after(position)
            entries[index] = Entry(index, start, start, self._bare(whole))
            position = whole[1]
        return entries

    def _own_places(self) -> dict[str, Where]:
        assert isinstance(self.node, Map)
        places = {key: self.node.place(key) for key in self.node}
        start, end = _extent(self.node.where.value_span)
        return {
            key: place for key, place in places.items() if start <= _extent(place.key_span)[0] < end
        }

    def _sign_after(self, position: int) -> int:
        """The offset of the next dash or colon."""
        sign = _UP_TO_SIGN.match(self._text, position)
        if sign is None:
            raise ValueError("an entry is written in a rare way")
        return sign.start(1)

    def _line_start(self, offset: int) -> int:
        return self._text.rfind("\n", 0, offset) + 1

    def _line_end(self, offset: int) -> int:
        end = self._text.find("\n", offset)
        return len(self._text) if end < 0 else end

    @property
    def _indent(self) -> int:
        return self._start - self._line_start(self._start)

    def _starts_its_line(self, offset: int) -> bool:
        return not self._text[self._line_start(offset) : offset].strip()

    def _whole(self, entry: Entry) -> Extent:
        """An entry with the comment after it."""
        _, end = entry.value
        return entry.start, end if self._in_brackets else self._line_end(end)

    def _with_comment_above(self, entry: Entry, floor: int) -> Extent:
        """The same with the comment just above, if that lies past `floor` and heads no file."""
        start, end = self._whole(entry)
        while not self._in_brackets and self._starts_its_line(start) and self._line_start(start):
            above = self._line_start(self._line_start(start) - 1)
            if above == 0:
                return self._whole(entry)
            if above < floor or not self._text.startswith(" " * self._indent + "#", above):
                break
            start = above + self._indent
        return start, end

    # Changing

    def replacing(self, key: Key, value: Any) -> Splice:
        """The splice that gives an entry another value."""
        entry = self.entries[key]
        start, end = entry.value
        was = self._text[start:end]
        if self._is_json:
            return Splice(start, end, spelling.as_json(value, was))

        stays_a_block = was[:1] in ("|", ">") and isinstance(value, str)
        if stays_a_block and (block := spelling.as_text_block(value, was, self._indent + 2)):
            return Splice(start, end, block)
        old = self.node[key]  # type: ignore[index]
        had_lines = isinstance(old, Map | Seq) and was[:1] not in "[{*"
        is_simple = not isinstance(value, dict | list) and value is not None and not had_lines
        if self._in_brackets or is_simple:
            gap = "" if was or self._text[start - 1] == " " else " "
            return Splice(start, end, gap + spelling.on_one_line(value, was, self._in_brackets))

        if isinstance(self.node, Seq):
            return Splice(entry.start + 1, end, spelling.after_dash(value, self._indent, had_lines))
        if was[:1] in ("[", "{") and value is not None and len(old) > 0:
            return Splice(start, end, spelling.on_one_line(value))
        after_colon = self._sign_after(entry.key_end) + 1
        return Splice(after_colon, end, spelling.after_key(value, self._indent, had_lines))

    def renaming(self, key: str, new_key: str) -> Splice:
        """The splice that gives an entry of a map another key."""
        entry = self.entries[key]
        return Splice(entry.start, entry.key_end, self._key(new_key, self._text[entry.start]))

    def _key(self, key: str, was: str = "") -> str:
        if self._is_json:
            return spelling.as_json(key, '"')
        return spelling.on_one_line(key, was, self._in_brackets)

    def adding(self, key: Key, value: Any, position: int | None = None) -> Splice:
        """The splice that adds an entry at a position among the others, or else at the end."""
        entries = list(self.entries.values())
        position = len(entries) if position is None else min(position, len(entries))
        if not entries:
            if self._in_brackets:
                is_empty = not self._text[self._start + 1 : self._end - 1].strip()
                new = ("" if is_empty else ", ") + self._written(key, value)
                return Splice(self._end - 1, self._end - 1, new)
            end = self._line_end(self._end)  # it holds only a `<<`
            return Splice(end, end, "\n" + " " * self._indent + self._written(key, value))

        neighbour = entries[max(0, position - 1)]
        new = self._written(key, value, neighbour)
        if position == 0:
            start, _ = self._with_comment_above(neighbour, 0)
            return Splice(start, start, new + self._separator(entries[:2]))
        _, end = self._whole(neighbour)
        return Splice(end, end, self._separator(entries[: position + 1]) + new)

    def _written(self, key: Key, value: Any, neighbour: Entry | None = None) -> str:
        """A new entry. An item of a list takes lines if its neighbour does."""
        head = "" if isinstance(key, int) else f"{self._key(key)}:"
        if self._in_brackets:
            text = (
                spelling.as_json(value) if self._is_json else spelling.on_one_line(value, "", True)
            )
            return f"{head} {text}".lstrip()
        if head:
            return head + spelling.after_key(value, self._indent)

        assert neighbour is not None
        if self._text.startswith(("{", "["), neighbour.value[0]):
            return "- " + spelling.on_one_line(value)
        takes_lines = isinstance(self.node[neighbour.key], Map)  # type: ignore[index]
        return "-" + spelling.after_dash(value, self._indent, takes_lines)

    def _separator(self, entries: Sequence[Entry]) -> str:
        """What lies between two entries: as between the last two, unless that has a comment."""
        if len(entries) > 1:
            between = self._text[self._whole(entries[-2])[1] : entries[-1].start]
            if not between.strip(" \n,") and (self._in_brackets or isinstance(self.node, Seq)):
                return between
        start = entries[-1].start
        line_break = "\n" + " " * (start - self._line_start(start))
        if not self._in_brackets:
            return line_break
        return "," + (line_break if self._starts_its_line(start) else " ")

    def removing(self, key: Key) -> Splice:
        """The splice that takes an entry out. The comment above it stays."""
        entries = list(self.entries.values())
        position = list(self.entries).index(key)
        start, end = self._whole(entries[position])
        if len(self.node) == 1:
            empty = "{}" if isinstance(self.node, Map) else "[]"
            if self._in_brackets:
                return Splice(self._start, self._end, empty)
            # A list may be no further indented than its key, and brackets must be.
            return Splice(start, end, ("  " if isinstance(self.node, Seq) else "") + empty)

        if not self._in_brackets and self._starts_its_line(start):
            start = self._line_start(start)
            if start == 0:
                return Splice(0, min(end + 1, len(self._text)), "")
            follows_a_gap = self._text.endswith("\n\n", 0, start)
            is_one_of_spaced = follows_a_gap and self._text[end : end + 2] in ("\n\n", "\n", "")
            return Splice(start - 1 - is_one_of_spaced, end, "")
        after_previous = self._whole(entries[position - 1])[1] if position else None
        is_last = position + 1 == len(entries)
        if after_previous and (is_last or "#" not in self._text[after_previous:start]):
            return Splice(after_previous, end, "")
        if not is_last:
            return Splice(start, self._with_comment_above(entries[position + 1], end)[0], "")
        return Splice(self._text.rindex(",", 0, start), end, "")  # it follows a `<<`

    def reordering(self, keys: Sequence[Key]) -> list[Splice]:
        """The splices that put its entries in this order, each with its comments."""
        extents = {}
        floor = 0
        for key, entry in self.entries.items():
            extents[key] = self._with_comment_above(entry, floor)
            floor = extents[key][1]
        splices = []
        for (key, (start, end)), new_key in zip(extents.items(), keys, strict=True):
            if key != new_key:
                splices.append(Splice(start, end, self._text[slice(*extents[new_key])]))
        return splices
