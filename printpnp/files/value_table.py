"""Plain values as rows of JSON, for the cache on the disk.

A row is a number, a text, a truth value or null. Or it is a list: the name of a type, and then the
numbers of the rows that hold its parts. What many values share is thus written and read once.

Reading runs no code of the writer's choice. It only fills in tuples and records of our own.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import fields, is_dataclass
from functools import partial
from importlib import import_module
from itertools import chain
from operator import attrgetter, itemgetter
from pathlib import Path
from typing import Any

from printpnp.files.unique import Unique

_PACKAGE = "printpnp."
_SCALARS = frozenset({str, float, int, bool, type(None)})

_Join = Callable[[Any], Any]  # makes a value of its parts
_Split = Callable[[Any], Iterable[Any]]  # gives a value's parts


class NotPlainError(Exception):
    """A value holds something that a table cannot."""


class ValueTable:
    """Values by their rows' numbers. Each is made when it is first asked for."""

    def __init__(self, rows: list[Any]) -> None:
        self.rows = rows
        self._values = _Values(rows)
        self._numbers: dict[int, int] = {}  # by the id of a value that `_values` keeps alive
        self._floats: dict[float, int] = {}

    def value(self, number: int) -> Any:
        """The value of a row. Raises an Exception of any kind if the rows make no sense."""
        return self._values[number]

    def add(self, value: Any) -> int:
        """The number of a value's row. Raises NotPlainError."""
        if not self._numbers:
            self._numbers.update(zip(map(id, self._values.values()), self._values, strict=True))
        return self._add(value)

    def _add(self, value: Any) -> int:
        kind = type(value)
        rows = self.rows
        if kind is float and value:  # zero has two signs
            number = self._floats.setdefault(value, len(rows))
            if number == len(rows):
                rows.append(value)
            return number

        if kind in _SCALARS:
            rows.append(value)
        else:
            name, split = _splitters.get(kind) or _splitter(kind)
            known = self._numbers.get
            add = self._add
            rows.append([name, *[known(id(part)) or add(part) for part in split(value)]])
        number = self._numbers[id(value)] = len(rows) - 1
        self._values[number] = value
        return number


class _Values(dict[int, Any]):
    """The values that have been read or written, by row."""

    def __init__(self, rows: list[Any]) -> None:
        super().__init__([entry for entry in enumerate(rows) if type(entry[1]) is not list])
        self._rows = rows

    def __missing__(self, number: int) -> Any:
        name, *parts = self._rows[number]
        join = _joiners.get(name) or _joiner(name)
        values = itemgetter(*parts)(self) if len(parts) > 1 else [self[part] for part in parts]
        value = self[number] = join(values)
        return value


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
    "dict": lambda parts: dict(zip(parts[::2], parts[1::2], strict=True)),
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
