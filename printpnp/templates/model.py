"""A template, parsed: elements whose properties are values or formulas."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property
from typing import Any

from printpnp.expressions.compiler import Evaluate
from printpnp.expressions.formulas import Expression
from printpnp.expressions.values import Record
from printpnp.files.finding import fingerprint
from printpnp.places import Where
from printpnp.readers.nodes import Map
from printpnp.schema.keys import Key
from printpnp.schema.template_kinds import Loop
from printpnp.tuples import NamedTuple


class Setting(NamedTuple):
    """One property. With a `formula`, `value` is as typed and `names` are the fields it reads."""

    key: Key
    where: Where
    value: Any
    formula: Evaluate | None = None
    names: tuple[str, ...] = ()
    printed: tuple[str, ...] = ()  # fields whose own words end up in the result
    lone: bool = False  # the formula is just {{ … }}, so a path in it is from the card's file


class Variable(NamedTuple):
    """One entry of a `let`."""

    name: str
    evaluate: Evaluate
    where: Where
    reads: tuple[str, ...]  # the fields that it is made from
    source: Any  # as typed


Settings = dict[str, Setting]
Let = tuple[Variable, ...]


class ElementId(NamedTuple):
    """An element's identity: the file that last declares it, and the names that lead to it there.

    It is the same in every template that inherits or uses the element, and in every reading of the
    game, wherever its lines have moved. A template in the game file starts `path` with its name.
    """

    file: str
    path: tuple[str, ...]


class Declaration(Map):
    """An element's keys, merged with those that it inherits, and its id."""

    __slots__ = ("id",)

    def __init__(self, keys: Map, element_id: ElementId) -> None:
        super().__init__(keys.where)
        for key in keys:
            self.take(key, keys, key)
        self.id = element_id


class Element:
    """One element of a template. `kind` is a name in the registry, `schema.element_kinds`."""

    def __init__(self, name: str, kind: str, where: Where, settings: Settings) -> None:
        self.id = ElementId(where.file, (name,))
        self.name = name
        self.kind = kind
        self.where = where
        self.settings = settings
        self.condition: Expression | None = None
        self.loop: Loop | None = None
        self.let: Let = ()
        self.children: tuple[Element, ...] | None = None  # None if its kind holds no elements
        self.used: Template | None = None  # what its `use` names
        self.styles: dict[str, Settings] = {}  # the template's, parsed for this kind
        self.keywords: tuple[tuple[str, Settings], ...] = ()
        self.untranslated = False  # its text has words, and none in the language being built


@dataclass(frozen=True, eq=False)
class Template:
    """The elements of a face, in the order in which they are drawn."""

    name: str
    where: Where
    elements: tuple[Element, ...]
    let: Let = ()
    defaults: Record | None = None

    @cached_property
    def digest(self) -> str:
        """A hash of all that it says, and where. It is equal between two readings of a game."""
        return _digest((self.name, self.where, self.elements, self.let, self.defaults), {})


def _as_data(value: Any, shared: dict[int, str]) -> Any:
    """A part of a template, with each compiled formula replaced by its source.

    `shared` has the digests of the styles and keywords so far, which many elements hold.
    """
    if value is None or type(value) is str:  # as most are
        return value
    if isinstance(value, Setting):
        is_fixed = value.formula is None
        place = tuple(value.where)
        return place, value.value, value.names, value.printed, is_fixed, value.key.kind.name
    if isinstance(value, Variable):
        return value.name, value.where, value.reads, value.source
    if isinstance(value, Expression):
        return value.source
    if isinstance(value, Template):
        return value.digest
    if isinstance(value, Element):
        parts = vars(value).copy()
        for name in ("styles", "keywords"):
            part = parts[name]
            if id(part) not in shared:
                shared[id(part)] = _digest(part, shared)
            parts[name] = shared[id(part)]
        return _as_data(parts, shared)
    if isinstance(value, dict):
        return {name: _as_data(inner, shared) for name, inner in value.items()}
    if isinstance(value, frozenset):
        return sorted(value)  # its own order differs from run to run
    if isinstance(value, tuple):
        return [_as_data(inner, shared) for inner in value]
    return value


def _digest(value: Any, shared: dict[int, str]) -> str:
    return fingerprint(repr(_as_data(value, shared)).encode())
