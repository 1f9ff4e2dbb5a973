"""Values of which only one object exists, so that Python compares and hashes them by identity."""

from __future__ import annotations

import threading
from collections.abc import Hashable
from typing import Any
from weakref import WeakValueDictionary

_objects: WeakValueDictionary[Hashable, Any] = WeakValueDictionary()
_one_at_a_time = threading.RLock()


class _UniqueType(type):
    """Calling such a class gives the object that equal arguments have given before, if it lives."""

    def __call__(cls, *arguments: Hashable) -> Any:
        value = super().__call__(*arguments)
        value.arguments = arguments
        with _one_at_a_time:
            return _objects.setdefault((cls, arguments), value)


class Unique(metaclass=_UniqueType):
    """A value that is a key far more often than it is made, as a shaped word is.

    It is never changed. Its constructor takes hashable `arguments`, by position.
    """

    __slots__ = ("__weakref__", "arguments")

    arguments: tuple[Hashable, ...]

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), self.arguments
