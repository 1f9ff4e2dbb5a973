"""Cards in YAML or JSON, in each of the shapes that game/cards/structures.py reads."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cached_property
from typing import Any

from printpnp.editor.cards.parts import Cells, Changes, Fields, Part
from printpnp.editor.sources.documents import Document
from printpnp.editor.sources.layout import Key
from printpnp.editor.sources.stored_text import Splice
from printpnp.game.cards.counts import is_count_field
from printpnp.game.cards.structures import has_name
from printpnp.patterns import lazy_pattern
from printpnp.places import Span, Where
from printpnp.readers.nodes import Map, Seq

Path = tuple[Key, ...]

_ANCHOR = lazy_pattern(r"\&\S")


def document_part(name: str, document: Document, cards: list[Map], empty_at: Path = ()) -> Part:
    """The part for some cards of a document. If there are none, a list belongs at `empty_at`."""
    if not cards:
        return EmptyPart(name, document, empty_at)
    first = cards[0]
    path = document.path_of(first.where) or ()
    column = next(iter(first.places), None)
    span = first.place(column).value_span if column else None
    if span and span == first.where.key_span:
        return KeyedPart(name, document, cards, path)
    if span and span == first.where.value_span and len(path) > 1 and path[-2] == column:
        return ColumnsPart(name, document, cards, path)
    return ListPart(name, document, cards, path)


class EmptyPart(Part):
    """A place where cards could be listed."""

    def __init__(self, name: str, document: Document, path: Path) -> None:
        super().__init__(name, Where(document.stored.file), [], ["name"])
        self._document = document
        self._path = path

    def with_cards(self, index: int, cards: Sequence[Fields]) -> Changes:
        return self._changed(self._document.with_value(self._path, list(cards)))

    def with_column(self, column: str, after: str | None) -> Changes:
        raise self.refusal("a column cannot be added", "until there is a card")


class ListPart(Part):
    """A list of maps or of plain names, a lone map, or one map a document.

    `first` is the path of the first card.
    """

    def __init__(self, name: str, document: Document, cards: list[Map], first: Path) -> None:
        super().__init__(name, cards[0].where, cards)
        self._document = document
        self._first = first
        self.may_share = bool(_ANCHOR.search(document.stored.text))

    def shared_place(self, index: int, column: str) -> Where | None:
        card = self.cards[index]
        if not self.may_share or column not in card:
            return None
        place = card.place(column)
        own, span = card.where.value_span, place.value_span
        is_inside = own and span and own.start <= span.start and span.end <= own.end
        is_name = span == card.where.key_span
        return place if place.anchor_span or not (is_inside or is_name) else None

    def with_cells(self, cells: Cells) -> Changes:
        return self._changed(self._with_values(cells))

    def with_cards(self, index: int, cards: Sequence[Fields]) -> Changes:
        document = self._document
        neighbour = self._path(max(0, index - 1))
        items = [self._like(neighbour, fields) for fields in cards]
        if not neighbour or not isinstance(neighbour[-1], int):
            document, neighbour = self._as_list(), (*neighbour, 0)
        path, position = self._in_list(neighbour, document, "a card cannot be added")
        return self._changed(document.with_items(path, position + bool(index), items))

    def without_cards(self, indexes: Sequence[int]) -> Changes:
        path, positions = self._positions(indexes, "a card cannot be deleted")
        return self._changed(self._document.without_keys([path], positions))

    def with_order(self, indexes: Sequence[int]) -> Changes:
        path, keys = self._positions(indexes, "the cards cannot be moved")
        return self._changed(self._document.with_order(path, self._among_others(path, keys)))

    def with_column(self, column: str, after: str | None) -> Changes:
        """Only one card gets the field, as it is then blank on the others."""
        return self.with_cells({0: {column: ""}})

    def with_column_names(self, new_names: dict[str, str]) -> Changes:
        holders = self._holders(list(new_names), "a column cannot be renamed")
        return self._changed(self._document.with_keys(holders, new_names))

    def without_column(self, column: str) -> Changes:
        holders = self._holders([column], "a column cannot be deleted")
        return self._changed(self._document.without_keys(holders, [column]))

    def _with_values(self, cells: Cells) -> Document:
        values: list[tuple[Path, Any]] = []
        for index, fields in cells.items():
            path = self._fields_path(index)
            node = self._document.value(path)
            if isinstance(node, str):
                values.append((path, self._like(path, {"name": node, **fields})))
            elif node:
                values += [((*path, column), value) for column, value in fields.items()]
            elif fields:
                values.append((path, fields))
        return self._document.with_values(values) if values else self._document

    def _path(self, index: int) -> Path:
        """The path of a card's item."""
        card = self.cards[index]
        if self._first and isinstance(self._first[-1], int):
            path = (*self._first[:-1], self._first[-1] + index)
            outer = self._document.value(path[:-1])
            position = self._first[-1] + index
            is_there = isinstance(outer, Seq) and position < len(outer)
            if is_there and outer.place(position).value_span == card.where.value_span:
                return path
        found = self._paths.get(_start(card.where.value_span))
        return found or self._document.path_of(card.where) or ()

    @cached_property
    def _paths(self) -> dict[int, Path]:
        """The paths of the first card's siblings, by where they start."""
        outer = self._document.value(self._first[:-1])
        if not isinstance(outer, Map) or not self._first:
            return {}
        return {_start(outer.place(key).value_span): (*self._first[:-1], key) for key in outer}

    def _fields_path(self, index: int) -> Path:
        path = self._path(index)
        wrapper = _wrapper(self._document.value(path))
        return (*path, wrapper) if wrapper and wrapper not in self.cards[index] else path

    def _like(self, neighbour: Path, fields: Fields) -> Any:
        """A card as an item that is written like its neighbour."""
        node = self._document.value(neighbour)
        if isinstance(node, str) and list(fields) == ["name"] and fields["name"]:
            return fields["name"]
        return {_wrapper(node): fields} if _wrapper(node) else fields

    def _as_list(self) -> Document:
        """The document with brackets around the lone card."""
        span = self.cards[0].where.value_span
        if span is None or not span.text.startswith("{"):
            raise self.refusal("a card cannot be added", "as this is one card and not a list")
        brackets = [Splice(span.start, span.start, "["), Splice(span.end, span.end, "]")]
        return Document(self._document.stored.with_splices(brackets))

    def _in_list(self, item: Path, document: Document, what: str) -> tuple[Path, int]:
        position = item[-1] if item else None
        if not isinstance(position, int) or not isinstance(document.value(item[:-1]), Seq):
            raise self.refusal(what, "as the cards are not in one list")
        return item[:-1], position

    def _entry(self, index: int, what: str) -> tuple[Path, Key]:
        """The list or the map that a card is in, and its key there."""
        return self._in_list(self._path(index), self._document, what)

    def _positions(self, indexes: Sequence[int], what: str) -> tuple[Path, list[Key]]:
        entries = [self._entry(index, what) for index in indexes]
        if len({path for path, _ in entries}) > 1:
            raise self.refusal(what, "as the cards are not in one list")
        return entries[0][0], [key for _, key in entries]

    def _among_others(self, path: Path, keys: Sequence[Key]) -> list[Key]:
        """All the keys at a path, with these in their new order and the others where they are."""
        outer = self._document.value(path)
        moved, in_order = set(keys), iter(keys)
        present: Sequence[Key] = list(outer) if isinstance(outer, dict) else range(len(outer))
        return [next(in_order) if key in moved else key for key in present]

    def _holders(self, columns: list[str], what: str) -> list[Path]:
        """The maps in which these fields are written."""
        holders: dict[Path, None] = {}
        for index, card in enumerate(self.cards):
            for column in filter(card.__contains__, columns):
                place = card.place(column)
                if place.key_span is None or column not in card.places:
                    raise self.refusal(what, "as the list goes by these names")
                if self.shared_place(index, column) and not place.anchor_span:
                    holders[(self._document.path_of(place) or ())[:-1]] = None
                else:
                    holders[self._fields_path(index)] = None
        return list(holders)


class KeyedPart(ListPart):
    """Cards under their names: in one map, or each in an item of a list."""

    @cached_property
    def _are_items(self) -> bool:
        outer = self._document.value(self._first[:-2])
        return len(self._first) > 1 and isinstance(outer, Seq)

    def with_cells(self, cells: Cells) -> Changes:
        others = {}
        new_names: dict[Path, dict[str, str]] = {}  # by the map that they are in
        for index, fields in cells.items():
            others[index] = dict(fields)
            column = next(iter(self.cards[index]))
            if column in fields:
                path = self._path(index)
                name = self._checked_name(others[index].pop(column))
                new_names.setdefault(path[:-1], {})[str(path[-1])] = name
        document = self._with_values(others)
        for path, names in new_names.items():
            document = document.with_keys([path], names)
        return self._changed(document)

    def as_added(self, cards: Sequence[Fields]) -> Sequence[Fields]:
        """Each needs a name, and in one map a name of its own."""
        column = next(iter(self.cards[0]))
        taken = set(self._document.value(self._first[:-1]))
        named = []
        for fields in cards:
            name = fields.get(column) or "New card"
            named.append({**fields, column: name if self._are_items else free_name(name, taken)})
            taken.add(named[-1][column])
            if self._are_items and len(named[-1]) == 1:  # alone, it would pass for a field
                named[-1][next(filter(is_count_field, self.columns), "count")] = "1"
        return named

    def with_cards(self, index: int, cards: Sequence[Fields]) -> Changes:
        column = next(iter(self.cards[0]))
        path, key = self._entry(max(0, index - 1), "")
        outer = self._document.value(path)
        entries = []
        for fields in cards:
            others = dict(fields)
            entries.append((others.pop(column), others))
        if isinstance(key, int):
            items = [dict([entry]) for entry in entries]
            return self._changed(self._document.with_items(path, key + bool(index), items))
        position = list(outer).index(key) + bool(index)
        return self._changed(self._document.with_entries(path, position, dict(entries)))

    def _entry(self, index: int, what: str) -> tuple[Path, Key]:
        path = self._path(index)
        return (path[:-2], path[-2]) if self._are_items else (path[:-1], path[-1])

    def _checked_name(self, name: Any) -> str:
        if not name or not isinstance(name, str):
            raise self.refusal("a card needs a name", "as the list goes by its cards' names")
        return name


class ColumnsPart(ListPart):
    """A map of columns, each with a value for every card."""

    is_table = True

    def shared_place(self, index: int, column: str) -> Where | None:
        return None

    def with_cells(self, cells: Cells) -> Changes:
        values = []
        for index, fields in cells.items():
            key = index if isinstance(self._first[-1], int) else str(index)
            values += [((*self._first[:-2], name, key), value) for name, value in fields.items()]
        return self._changed(self._document.with_values(values))

    def with_cards(self, index: int, cards: Sequence[Fields]) -> Changes:
        document = self._document
        for column, path in self._lists("a card cannot be added").items():
            document = document.with_items(path, index, [card.get(column, "") for card in cards])
        return self._changed(document)

    def without_cards(self, indexes: Sequence[int]) -> Changes:
        paths = self._lists("a card cannot be deleted").values()
        return self._changed(self._document.without_keys(paths, indexes))

    def with_order(self, indexes: Sequence[int]) -> Changes:
        document = self._document
        for path in self._lists("the cards cannot be moved").values():
            document = document.with_order(path, indexes)
        return self._changed(document)

    def with_column(self, column: str, after: str | None) -> Changes:
        blanks: Any = [""] * len(self.cards)
        if not isinstance(self._first[-1], int):
            blanks = dict.fromkeys(map(str, range(len(self.cards))), "")
        return self._changed(self._document.with_value((*self._first[:-2], column), blanks))

    def _holders(self, columns: list[str], what: str) -> list[Path]:
        return [self._first[:-2]]

    def _lists(self, what: str) -> dict[str, Path]:
        if not isinstance(self._first[-1], int):
            raise self.refusal(what, "as each column numbers its cards")
        return {column: (*self._first[:-2], column) for column in self.columns}


def free_name(name: str, taken: set[str]) -> str:
    """The name, or else the first of "name 2", "name 3" and so on that is not taken."""
    free = name
    number = 1
    while free in taken:
        number += 1
        free = f"{name} {number}"
    return free


def _wrapper(node: Any) -> str | None:
    """The key of an item such as `card: {name: Moth}`."""
    if isinstance(node, Map) and len(node) == 1:
        [(key, inner)] = node.items()
        if isinstance(inner, Map) and has_name(inner):
            return key
    return None


def _start(span: Span | None) -> int:
    return span.start if span else -1
