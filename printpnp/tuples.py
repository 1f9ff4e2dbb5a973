"""`typing.NamedTuple`, but quicker to declare.

The standard one compiles each field's annotation as its class is imported, which is a twelfth of
start-up. This one leaves them as text, and so needs `from __future__ import annotations`.
Type checkers see the standard one.
"""

from collections import namedtuple
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from typing import NamedTuple as NamedTuple
else:

    class _Declaring(type):
        """Turns a class's body into a `collections.namedtuple` with the same members."""

        def __new__(cls, name, bases, body):
            if not bases:
                return super().__new__(cls, name, bases, body)
            fields = list(body.get("__annotations__", ()))
            defaults = [body.pop(field) for field in fields if field in body]
            made = namedtuple(name, fields, defaults=defaults, module=body["__module__"])
            for member, value in body.items():
                setattr(made, member, value)
            return made

    class NamedTuple(metaclass=_Declaring):
        """The base of a class whose annotated names are the fields of a tuple."""
