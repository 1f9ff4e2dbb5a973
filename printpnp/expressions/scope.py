"""The names that an expression can see."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import Any

from printpnp.expressions.operators import Undefined
from printpnp.expressions.values import MISSING, Record
from printpnp.findings import nearest, quoted, suggest


class UnknownField(Undefined):
    """A name that no card has, which is the fault of whoever wrote the expression."""


class Scope:
    """Layers of names, in which an earlier layer hides a later one.

    `strict` is for rules: see `operators.equal`. `depth` counts the `expand` filters around it.
    `asked` gathers every name that is looked for, here or in a scope above this one.
    """

    __slots__ = ("asked", "card", "depth", "layers", "strict")

    def __init__(
        self,
        *layers: Mapping[str, Any],
        card: Record | None = None,
        strict: bool = False,
        depth: int = 0,
    ) -> None:
        self.layers = layers
        self.card = card
        self.strict = strict
        self.depth = depth
        self.asked: set[str] = set()

    def above(self, names: Mapping[str, Any], deeper: int = 0) -> Scope:
        """This scope with one more layer, which hides the others."""
        depth = self.depth + deeper
        scope = Scope(names, *self.layers, card=self.card, strict=self.strict, depth=depth)
        scope.asked = self.asked
        return scope

    def find(self, name: str) -> Any:
        """The value of a name, from the first layer that has it."""
        self.asked.add(name)
        for layer in self.layers:
            if name in layer:
                return layer[name]
            if isinstance(layer, Record):
                value = layer.find(name)
                if value is not MISSING:
                    return value
        if name == "card" and self.card is not None:
            return self.card
        raise self._unknown(name)

    def _unknown(self, name: str) -> UnknownField:
        choices = [other for other in self._names() if not other.startswith("_")]
        hint = suggest(name, choices)
        if not self.strict and not nearest(name, choices):
            hint += f". For the word itself, put it in quotes: '{name}'."
            hint += f" For a field that may be absent, write {name} | default('')"
        return UnknownField(f"there is no field {quoted(name)}", hint, "unknown-name")

    def _names(self) -> Iterator[str]:
        for layer in self.layers:
            yield from layer.names() if isinstance(layer, Record) else layer
