"""Tracing a template's formulas, through `let` and `for`, back to the fields that they read."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from printpnp.expressions.formulas import Expression, formulas_in
from printpnp.patterns import lazy_pattern
from printpnp.schema.template_kinds import Loop
from printpnp.tuples import NamedTuple

_CHOSEN_ICON = lazy_pattern(r":[\w-]*(?:\{\{[^{}]*\}\}[\w-]*)+(?:\([^()]*\))?:")
_PRINTED = lazy_pattern(r"(?P<name>\w+)(?: *\|.*)?")  # a bare name, with any filters


class Sources(NamedTuple):
    """The names that a value reads, and those of them whose own words it prints."""

    names: tuple[str, ...]
    printed: tuple[str, ...]


class SourceTracer:
    """Knows what each variable around the element being parsed was made from."""

    def __init__(self) -> None:
        self._variables: dict[str, Sources] = {}

    @contextmanager
    def inside_element(self) -> Iterator[None]:
        """Forget, at the end, the variables that an element declares."""
        outside = self._variables.copy()
        yield
        self._variables = outside

    def declare(self, name: str, sources: Sources) -> None:
        """Note one entry of a `let`."""
        self._variables[name] = sources

    def declare_loop(self, loop: Loop) -> None:
        """Note the variables of a `for`."""
        names: list[str] = []
        for name in loop.over.names:
            names += self._sources_of_name(name).names
        for name in (*loop.names, "loop"):
            self._variables[name] = Sources(tuple(names), ())

    def sources_of(self, value: Any) -> Sources:
        """What a value's formulas are made from."""
        names: list[str] = []
        for expression in expressions_in(value):
            for name in expression.names:
                names += self._sources_of_name(name).names

        printed: list[str] = []
        for expression in expressions_in(without_icons(value)):
            if match := _PRINTED.fullmatch(expression.source):
                printed += self._sources_of_name(match["name"]).printed
        return Sources(tuple(dict.fromkeys(names)), tuple(dict.fromkeys(printed)))

    def _sources_of_name(self, name: str) -> Sources:
        return self._variables.get(name) or Sources((name,), (name,))


def expressions_in(value: Any) -> Iterator[Expression]:
    """Every `{{ }}` in a value, however deep."""
    for formula in formulas_in(value):
        yield from formula.expressions


def without_icons(value: Any) -> Any:
    """A value without any `:{{ kind }}:`, which gives an icon's name and no words to translate."""
    if isinstance(value, str) and "{{" in value:
        return _CHOSEN_ICON.sub("", value)
    return value
