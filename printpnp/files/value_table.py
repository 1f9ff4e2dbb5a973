"""Plain values as rows of JSON, for the cache on the disk.

A row is a number, a text, bytes, a truth value or null. Or it is a list: the name of a type, and
then the numbers of the rows that hold its parts. What many values share is written and read once.

Reading runs no code of the writer's choice. It only fills in tuples and records of our own.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from dataclasses import fields, is_dataclass
from functools import partial
from importlib import import_module
from itertools import chain, count
from operator import attrgetter
from pathlib import Path
from typing import Any

from printpnp.files.unique import Unique

_PACKAGE = "printpnp."
_SCALARS = frozenset({str, float, int, bytes, bool, type(None)})

_Join = Callable[[Iterator[Any]], Any]  # makes a value of its parts
_Split = Callable[[Any], Iterable[Any]]  # gives a value's parts


class NotPlainError(Exception):
    """A value holds something that a table cannot."""


class ValueTable:
    """Rows, and the value of each in `values`. A row names only rows before it.

    Making one raises an Exception of any kind if the rows make no sense.
    """

    def __init__(self, rows: list[Any]) -> None:
        self.rows = rows
        self.values: list[Any] = []
        self._by_id: dict[int, int] = {}  # each value's row; `values` keeps them alive
        self._by_value: dict[float | str, int] = {}

        append = self.values.append
        value_of = self.values.__getitem__
        for row in rows:
            if type(row) is list:
                join = _joiners.get(row[0]) or _joiner(row[0])
                append(join(map(value_of, row[1:])))
            else:
                append(row)

    def add(self, value: Any) -> int:
        """The number of a value's row. Raises NotPlainError."""
        if not self._by_id:
            self._by_id.update(zip(map(id, self.values), count()))
        return self._add(value)

    def _add(self, value: Any) -> int:
        kind = type(value)
        row = value
        if kind is str or (kind is float and value):  # zero has two signs
            if value in self._by_value:
                return self._by_value[value]
            self._by_value[value] = len(self.rows)
        elif kind not in _SCALARS:
            name, split = _splitters.get(kind) or _splitter(kind)
            known = self._by_id.get
            row = [name]
            for part in split(value):
                row.append(known(id(part)) or self._add(part))

        number = self._by_id[id(value)] = len(self.rows)
        self.rows.append(row)
        self.values.append(value)
        return number


_splitters: dict[type, tuple[str, _Split]] = {
    tuple: ("t", iter),
    list: ("list", iter),
    frozenset: ("set", iter),
    dict: ("dict", lambda value: chain(*value.items())),
    type(Path()): ("path", lambda path: [str(path)]),
}
_joiners: dict[str, _Join] = {
    "t": tuple,
    "list": list,
    "set": frozenset,
    "dict": lambda parts: dict(zip(parts, parts, strict=True)),  # keys and values take turns
    "path": lambda parts: Path(*parts),
}


def _splitter(kind: type) -> tuple[str, _Split]:
    """The name of one of our types, and what takes its values apart."""
    if not kind.__module__.startswith(_PACKAGE) or kind.__qualname__ != kind.__name__:
        raise NotPlainError(kind)
    split: _Split
    if issubclass(kind, tuple):
        split = iter
    elif issubclass(kind, Unique):
        split = attrgetter("arguments")
    elif is_dataclass(kind):
        split = partial(_attributes, [field.name for field in fields(kind)])
    else:
        raise NotPlainError(kind)
    _splitters[kind] = f"{kind.__module__.removeprefix(_PACKAGE)}.{kind.__name__}", split
    return _splitters[kind]


def _joiner(name: str) -> _Join:
    """What makes the values of one of our types."""
    module, _, type_name = f"{_PACKAGE}{name}".rpartition(".")
    kind = getattr(import_module(module), type_name)
    if kind.__module__ != module:  # it is another package's, which our module has imported
        raise NotPlainError(name)
    if issubclass(kind, tuple):
        _joiners[name] = partial(tuple.__new__, kind)
    elif issubclass(kind, Unique):
        _joiners[name] = lambda parts: kind(*parts)
    else:
        _joiners[name] = partial(_record, kind, [field.name for field in fields(kind)])
    return _joiners[name]


def _attributes(names: list[str], record: object) -> list[Any]:
    return [getattr(record, name) for name in names]


def _record(kind: type, names: list[str], parts: Iterable[Any]) -> object:
    """A dataclass with these fields. Its constructor is not called."""
    record: object = object.__new__(kind)
    for name, part in zip(names, parts, strict=True):
        object.__setattr__(record, name, part)
    return record
