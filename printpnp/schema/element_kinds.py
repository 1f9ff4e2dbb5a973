"""The registry of element kinds, and what reading a template needs to know of each.

A kind is a module in `printpnp.layout.elements`, whose `KIND` is a subclass of `Node`. The modules
are named here and imported on first use, as templates are read in a layer below layout. So they
are imported by every command that reads a game, and must import nothing heavy at their top.
"""

from __future__ import annotations

from collections.abc import Mapping
from functools import cache
from importlib import import_module
from typing import Any, ClassVar

from printpnp.findings import Problem
from printpnp.schema.keys import Section
from printpnp.schema.properties import Props

# The key that makes an element one of a kind, and that kind's module.
KIND_OF_KEY = {
    "text": "text",
    "image": "image",
    "shape": "shape",
    "qr": "qr",
    "group": "group",
    "use": "group",
}
_MADE_BY_US = ("art",)  # no template can ask for these


class ElementKind:
    """The part of a kind that the parser, the JSON Schema and the reference use."""

    __slots__ = ()

    props_class: ClassVar[type[Props]]
    has_words: ClassVar[bool] = False  # it takes the style called default, and the keywords

    @staticmethod
    def idle_key(written: Mapping[str, Any]) -> tuple[str, Problem] | None:
        """A key that has no meaning beside the others that were written, and what to say of it."""
        return None


@cache
def element_kind(name: str) -> type[ElementKind]:
    """The kind of that name. One that is not registered is a fault of ours, and raises."""
    if name not in (*KIND_OF_KEY.values(), *_MADE_BY_US):
        raise LookupError(f"no kind of element called {name!r} is registered in {__name__}")
    kind: type[ElementKind] = import_module(f"printpnp.layout.elements.{name}").KIND
    return kind


def keys_by_kind() -> dict[str, Section]:
    """All the keys of each kind that a template can hold."""
    return {name: element_kind(name).props_class.all_keys for name in KIND_OF_KEY.values()}


def kind_keys_in_words() -> str:
    """The keys that say what an element is, as a sentence lists them."""
    *others, last = KIND_OF_KEY
    return f"{', '.join(others)} and {last}"
