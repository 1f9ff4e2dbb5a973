"""Values of which only one object exists, so that Python compares and hashes them by identity."""

from __future__ import annotations

import threading
from collections.abc import Hashable
from typing import Any
from weakref import ref

# A WeakValueDictionary would take three times as long over each new word.
_objects: dict[Hashable, _Reference] = {}
_one_at_a_time = threading.RLock()


class _Reference(ref[Any]):
    """A weak reference that knows its `key` among the objects."""

    __slots__ = ("key",)

    key: Hashable


def _drop(dead: _Reference) -> None:
    with _one_at_a_time:
        if _objects.get(dead.key) is dead:
            del _objects[dead.key]


class _UniqueType(type):
    """Calling such a class gives the object that equal arguments have given before, if it lives."""

    def __call__(cls, *arguments: Hashable) -> Any:
        value = super().__call__(*arguments)
        value.arguments = arguments
        new = _Reference(value, _drop)
        new.key = cls, arguments
        with _one_at_a_time:
            earlier = _objects.setdefault(new.key, new)()
            if earlier is not None:
                return earlier
            _objects[new.key] = new
            return value


class Unique(metaclass=_UniqueType):
    """A value that is a key far more often than it is made, as a shaped word is.

    It is never changed. Its constructor takes hashable `arguments`, by position.
    """

    __slots__ = ("__weakref__", "arguments")

    arguments: tuple[Hashable, ...]

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), self.arguments
