"""Filters that ask for what no card has: a misspelt value, or a field that is always blank.

`whole` is the group of all the cards in a rule's decks, even those with no copies.
"""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from typing import Any

from printpnp.checks.rules.failures import shown_value
from printpnp.checks.rules.groups import Group
from printpnp.checks.rules.scope import RuleScope
from printpnp.checks.rules.spelling import close_word, is_misspelling
from printpnp.checks.rules.trees import (
    before_selections,
    conjuncts,
    is_filter,
    is_length,
    is_operation,
    keyword_values,
    names_in,
    nodes_in,
    rewritten,
    value_of,
)
from printpnp.checks.spread import items_of
from printpnp.expressions.compiler import Node, node_kind
from printpnp.expressions.formulas import Expression
from printpnp.expressions.functions import FILTERS, SELECTING
from printpnp.expressions.operators import contained, equal
from printpnp.expressions.values import as_text, is_blank, is_number, slug, truth
from printpnp.findings import Problem, listing, quoted
from printpnp.tuples import NamedTuple

_SELECTS_BY_VALUE = ("==", "eq", "equalto", "!=", "ne", "in", "containing")


class MissingValue(NamedTuple):
    """Something that a filter asks for and no card has."""

    statement: str  # such as: no card has "beest" as its kind
    hint: str
    is_mistake: bool = False  # the writer surely meant something else

    def hint_and(self, advice: str) -> str:
        """The hint, with one more sentence."""
        if self.hint.endswith("?"):
            return f"{self.hint} {advice}"
        return f"{self.hint}. {advice}"


def blank_field(field: str) -> MissingValue:
    """Says that no card has any value in the field."""
    hint = f"fill in {field}, or name the field that you mean"
    return MissingValue(f"{field} is blank on every card", hint)


def are_blank(values: Iterable[Any]) -> bool:
    """Whether each of the values is blank, or is a list of nothing but blanks."""
    return not any(map(items_of, values))


def fields_in(tree: Node, whole: Group) -> list[str]:
    """The fields that an expression reads. A card's `deck` is as good as one."""
    columns = whole.columns.spellings
    return [name for name in names_in(tree) if name == "deck" or (slug(name) or name) in columns]


def blank_fields(tree: Node, whole: Group) -> list[str]:
    """The fields that an expression reads and that are blank on every card."""
    blank = []
    for field in fields_in(tree, whole):
        column = [whole.card_scope(member).find(field) for member in whole.members]
        if are_blank(column):
            blank.append(field)
    return blank


def in_condition(tree: Node, whole: Group) -> list[MissingValue]:
    """The values that a condition on a card compares a field with, and that no card has."""
    missing: list[MissingValue] = []
    for node in nodes_in(tree):
        if node_kind(node) == "Compare" and len(node.ops) == 1:
            [step] = node.ops
            with suppress(Problem):  # a part that only some cards or groups can work out
                missing += _in_comparison(node.expr, step.op, step.expr, whole)
    return missing


def _in_comparison(left: Node, operator: str, right: Node, whole: Group) -> list[MissingValue]:
    if operator not in ("eq", "ne", "in", "notin"):
        return []
    subject, other = (left, right) if fields_in(left, whole) else (right, left)
    fields = fields_in(subject, whole)
    if len(fields) != 1 or fields_in(other, whole):
        return []
    if is_length(subject) or is_operation(subject):
        return []  # in "tags | length == 3", 3 is no value of tags

    [field] = fields
    read = Expression(field, subject)
    wanted = value_of(other, whole.scope)
    values = [read(whole.card_scope(member)) for member in whole.members]
    is_membership = operator in ("in", "notin")
    if is_membership and subject is left:  # kind in ['a', 'b']
        return _of_choices(field, wanted, values)
    return list(_among(field, [wanted], values, within=is_membership))


def that_leave_no_card(tree: Node, whole: Group) -> Iterator[MissingValue]:
    """What a condition needs of one field, and no card has."""
    for claim in conjuncts(tree):
        if len(fields_in(claim, whole)) != 1:
            continue
        with suppress(Problem):
            test = Expression("a part of the rule", claim)
            if not any(truth(test(whole.card_scope(member))) for member in whole.members):
                yield from map(blank_field, blank_fields(claim, whole))
                yield from in_condition(claim, whole)


def in_step(step: Node, scope: RuleScope) -> list[MissingValue]:
    """What one filter of a chain, such as `selectattr` or `sum`, asks for and no card has.

    A value that looks rightly spelt counts only if the filter leaves nothing for want of it.
    """
    if not is_filter(step, *SELECTING, "sum", "map"):
        return []
    try:
        source = before_selections(step.node)
        missing = _in_source(source, step, scope)
        if not missing:
            return []
        step_alone = rewritten(step, lambda node: source if node is step.node else None)
        result = value_of(step_alone, scope)
    except Problem:  # a part that the rule never reaches
        return []
    leaves_nothing = are_blank(result) if isinstance(result, list) else not result
    return [value for value in missing if value.is_mistake or leaves_nothing]


def _in_source(source: Node, step: Node, scope: RuleScope) -> list[MissingValue]:
    """What a filter asks for and none of the cards in `source` has."""
    arguments = [value_of(argument, scope) for argument in step.args]
    if is_filter(source, "map") and is_filter(step, "select", "reject"):
        field = _attribute(source, scope)
        source = before_selections(source.node)
    else:
        field = _attribute(step, scope)
        arguments = arguments[1:]
    if field is None or {"cards", "decks"}.isdisjoint(names_in(source)):
        return []  # a table of facts is not the cards

    values = FILTERS["map"](value_of(source, scope), attribute=field)
    if values and are_blank(values):
        return [blank_field(field)]
    if step.name not in SELECTING or len(arguments) != 2:
        return []

    test, wanted = arguments
    if test not in _SELECTS_BY_VALUE:
        return []
    if test == "in":
        return _of_choices(field, wanted, values)
    return list(_among(field, [wanted], values, within=test == "containing"))


def _attribute(step: Node, scope: RuleScope) -> str | None:
    """The field that a filter reads."""
    given = keyword_values(step, "attribute")
    if is_filter(step, "selectattr", "rejectattr", "sum"):
        given += step.args[:1]
    return as_text(value_of(given[0], scope)) if given else None


def _of_choices(field: str, choices: Any, values: list[Any]) -> list[MissingValue]:
    """Those of the choices after an `in` that are none of the field's `values`."""
    if not isinstance(choices, list | tuple | dict):
        return []
    return list(_among(field, list(choices), values, within=False))


def _among(
    field: str, wanted: Sequence[Any], values: list[Any], within: bool
) -> Iterator[MissingValue]:
    """Each wanted value that is none of the field's `values`, or with `within` is inside none."""
    has = contained if within else equal
    for sought in wanted:
        if is_blank(sought) or isinstance(sought, bool):
            continue
        if any(has(sought, value) for value in values):
            continue

        word = as_text(sought)
        statement = f"no card has {shown_value(sought)} {'in' if within else 'as'} its {field}"
        held = _texts_in(values)
        candidates = set(held) - set(map(as_text, wanted))
        if within:
            for text in held:
                candidates.update(re.findall(r"[\w-]+", text))

        if not held:
            yield MissingValue(statement, blank_field(field).hint)
        elif word in held and any(isinstance(value, list | dict) for value in values):
            hint = f"{field} is a list: test it with in, or in selectattr with 'containing'"
            yield MissingValue(statement, hint, is_mistake=True)
        elif not is_number(sought) and (meant := close_word(word, candidates)):
            hint = f"did you mean {quoted(meant)}?"
            yield MissingValue(statement, hint, is_misspelling(word, meant))
        else:
            hint = f"choose from {listing(map(quoted, held), 8)}, or remove the rule"
            yield MissingValue(statement, hint)


def _texts_in(values: list[Any]) -> list[str]:
    """The text of each item of the values, once."""
    texts = []
    for value in values:
        texts += [as_text(item).strip() for item in items_of(value)]
    return list(dict.fromkeys(texts))
