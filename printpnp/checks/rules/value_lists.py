"""The lists of values that `per` and `refers` are given."""

from __future__ import annotations

from typing import Any

from printpnp.checks.rules.scope import RuleScope
from printpnp.checks.spread import items_of
from printpnp.expressions.formulas import compile_expression, formulas_in
from printpnp.expressions.operators import item_of
from printpnp.expressions.values import as_list, as_text, identity
from printpnp.findings import Problem, listing, quoted
from printpnp.findings.similar import SimilarNames
from printpnp.patterns import lazy_pattern
from printpnp.tuples import NamedTuple

_MOST_LISTED = 12  # values in a message
_COLUMN = lazy_pattern(r"(?:(decks|facts)\.)?+([^.|({\[]+)\.([^.|({\[]+)")


class Column(NamedTuple):
    """A column of a deck or of a table of facts, written as `table.field`."""

    prefix: str | None  # "decks" or "facts", if it says which
    table: str
    field: str


def column_named(written: Any) -> Column | None:
    """The column that a list of values is written as, if it is one."""
    match = _COLUMN.fullmatch(written.strip()) if isinstance(written, str) else None
    return Column(*match.groups()) if match else None


def listed_values(written: Any, scope: RuleScope) -> list[Any]:
    """The values of a list in place, of a fact that is a list or a map, or of a column."""
    found = _looked_up(written, scope) if isinstance(written, str) else scope.filled(written)
    if not isinstance(found, list | tuple | range | dict):
        message = f"{quoted(as_text(written))} is not a list of values"
        hint = "give a list such as [a, b], a fact that is a list, or deck.field"
        raise Problem(message, hint, "bad-rule")

    values: list[Any] = []
    for item in items_of(found):
        values += as_list(item)
    if any(isinstance(value, dict) for value in values):
        message = f"{quoted(as_text(written))} is a table, not a list of values"
        hint = f"name one of its fields, such as {as_text(written)}.name"
        raise Problem(message, hint, "bad-rule")
    return values


class ValueList:
    """A list of values in which many are looked up."""

    def __init__(self, values: list[Any]) -> None:
        self.texts = {identity(value): as_text(value) for value in values}
        self.listing = listing(self.texts.values(), _MOST_LISTED)
        self.similar = SimilarNames(self.texts.values())


class _Reading(NamedTuple):
    """A list as it was written and as it came out, with what each name in it stood for."""

    written: Any
    meanings: dict[str, Any]
    values: ValueList


class ValueLists:
    """The lists of one rules file. The groups of a `per` share one, unless it differs for them."""

    def __init__(self) -> None:
        self._last: dict[int, _Reading] = {}  # by the id of what was written

    def of(self, written: Any, scope: RuleScope) -> ValueList:
        """The `listed_values` of what was written."""
        last = self._last.get(id(written))
        if last and all(_meaning(name, scope) is was for name, was in last.meanings.items()):
            return last.values
        values = ValueList(listed_values(written, scope))
        meanings = {name: _meaning(name, scope) for name in _names_in(written, scope)}
        self._last[id(written)] = _Reading(written, meanings, values)
        return values


def _names_in(written: Any, scope: RuleScope) -> list[str]:
    """The names that `listed_values` reads."""
    names = ["decks"]
    if not isinstance(written, str):
        for formula in formulas_in(written):
            for expression in formula.expressions:
                names += expression.names
    elif (column := column_named(written)) and isinstance(_rows(column, scope), list):
        names.append(column.prefix or column.table)
    else:
        names += compile_expression(written).names
    return names


def _meaning(name: str, scope: RuleScope) -> Any:
    """What a name stands for, if anything. A deck's name is not in the scope itself."""
    try:
        return scope.find(name)
    except Problem:
        return None


def _rows(column: Column, scope: RuleScope) -> Any:
    """The deck or the fact that a column is said to be of."""
    if column.prefix:
        return RuleScope(scope.find(column.prefix)).find(column.table)
    return scope.extended(scope.find("decks")).find(column.table)


def _looked_up(text: str, scope: RuleScope) -> Any:
    """What the text names. A list has no fields in an expression, so a column is read here."""
    decks = scope.find("decks")
    if column := column_named(text):
        rows = _rows(column, scope)
        if isinstance(rows, list):
            return [item_of(row, column.field) for row in rows]
    return RuleScope(*scope.layers, decks).value(compile_expression(text))
