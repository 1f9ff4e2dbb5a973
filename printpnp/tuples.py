"""`typing.NamedTuple`, but quicker to declare.

The standard one compiles each field's annotation and a constructor as its class is imported, which
is a sixth of start-up. This one leaves annotations as text, and so needs `from __future__ import
annotations`. Classes with as many fields share a constructor's code. Type checkers see the
standard one.
"""

from collections import namedtuple
from functools import cache
from types import FunctionType
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from typing import NamedTuple as NamedTuple
else:

    class _Named(tuple):
        """The methods that `collections.namedtuple` gives each of its classes."""

        __slots__ = ()

        @classmethod
        def _make(cls, values):
            return cls(*values)

        def _replace(self, /, **changes):
            changed = tuple.__new__(type(self), map(changes.pop, self._fields, self))
            if changes:
                raise ValueError(f"Got unexpected field names: {list(changes)!r}")
            return changed

        __replace__ = _replace

        def _asdict(self):
            return dict(zip(self._fields, self, strict=True))

        def __repr__(self):
            return type(self).__name__ + self._repr_format % self

        def __getnewargs__(self):
            return tuple(self)

    @cache
    def _model(size):
        """A standard named tuple with so many fields."""
        return namedtuple("Model", [f"field{index}" for index in range(size)])

    def _constructor(name, fields, defaults):
        """That of the model, with other names for its arguments."""
        new = _model(len(fields)).__new__
        code = new.__code__.replace(co_varnames=("_cls", *fields), co_qualname=f"{name}.__new__")
        return FunctionType(code, new.__globals__, "__new__", defaults or None)

    class _Declaring(type):
        """Turns a class's body into a named tuple with the same members."""

        def __new__(cls, name, bases, body):
            if not bases:
                return super().__new__(cls, name, bases, body)
            fields = tuple(body.get("__annotations__", ()))
            defaults = {field: body[field] for field in fields if field in body}
            model = _model(len(fields))
            for field, alike in zip(fields, model._fields, strict=True):
                body[field] = getattr(model, alike)
            body.update(
                __slots__=(),
                __new__=_constructor(name, fields, tuple(defaults.values())),
                __match_args__=fields,
                _fields=fields,
                _field_defaults=defaults,
                _repr_format=f"({', '.join([f'{field}=%r' for field in fields])})",
            )
            return type(name, (_Named,), body)

    class NamedTuple(metaclass=_Declaring):
        """The base of a class whose annotated names are the fields of a tuple."""
