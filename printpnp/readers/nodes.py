"""What a file holds, as typed: text, and lists and maps that know their places.

An empty value is None.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from typing import Any, Self

from printpnp.places import Marks, Where


class Map(dict[str, Any]):
    """Keys and their values, with the place of each entry.

    `where` is the place of the whole map. `anchored` says that YAML gave it an anchor.
    """

    __slots__ = ("_places", "anchored", "where")

    def __init__(self, where: Where, items: Iterable[tuple[str, Any]] = ()) -> None:
        self.update(items)
        self.where = where
        self._places: dict[str, Where | Marks] = {}
        self.anchored = False

    @classmethod
    def copy_of(cls, other: Map) -> Self:
        """A map of this class, with the other's entries and places."""
        copy = cls(other.where)
        copy.update(other)
        copy._places.update(other._places)
        return copy

    @property
    def places(self) -> Mapping[str, Where]:
        """The entries that have a place of their own."""
        return {key: self.place(key) for key in self._places}

    def place(self, key: str) -> Where:
        """Where an entry was written. One with no place of its own has the whole map's."""
        place = self._places.get(key, self.where)
        return place.where() if isinstance(place, Marks) else place

    def entry_files(self) -> list[str]:
        """The file in which each entry was written."""
        if not self._places:  # as in a row of a CSV
            return [self.where.file] * len(self)
        places = [self._places.get(key, self.where) for key in self]
        return [place.source.file if isinstance(place, Marks) else place.file for place in places]

    def put(self, key: str, value: Any, where: Where | Marks) -> None:
        self[key] = value
        self._places[key] = where

    def take(self, key: str, other: Map, other_key: str) -> None:
        """Put an entry of another map under `key`, with its place."""
        self[key] = other[other_key]
        self._places[key] = other._places.get(other_key, other.where)

    def take_item(self, key: str, items: Seq, index: int) -> None:
        """Put an item of a list under `key`, with its place."""
        self.put(key, items[index], items._places[index])

    def as_list(self) -> Seq:
        """The values, with their places."""
        items = Seq(self.where)
        for key, value in self.items():
            items.put(value, self._places.get(key, self.where))
        return items

    def overlaid(self, *others: Map) -> Map:
        """A copy, with the keys of `others` replacing ours."""
        merged = Map.copy_of(self)
        for other in others:
            for key in other:
                merged.take(key, other, key)
        return merged


class Seq(list[Any]):
    """A list, with the place of each item. `where` is the place of the whole list."""

    __slots__ = ("_places", "where")

    def __init__(self, where: Where) -> None:
        self.where = where
        self._places: list[Where | Marks] = []

    def place(self, index: int) -> Where:
        place = self._places[index]
        return place.where() if isinstance(place, Marks) else place

    def put(self, value: Any, where: Where | Marks) -> None:
        self.append(value)
        self._places.append(where)


def each(value: Any, where: Where) -> Iterator[tuple[Any, Where]]:
    """The items of a list with their places, or a single value once."""
    if isinstance(value, Seq):
        for index, item in enumerate(value):
            yield item, value.place(index)
    elif isinstance(value, list | tuple):
        for item in value:
            yield item, where
    elif value is not None:
        yield value, where
