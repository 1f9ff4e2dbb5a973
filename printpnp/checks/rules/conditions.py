"""Whether a condition comes out the same whatever the cards hold.

Each part that depends on the cards is an unknown. An unknown that is compared with fixed values
is tried at, between and beyond them. A part that is too involved for that is tried as both true
and false. So a condition may be wrongly thought able to fail, but not wrongly thought unable.
"""

from __future__ import annotations

import math
from collections.abc import Callable, Collection
from dataclasses import dataclass, field
from enum import IntEnum
from itertools import pairwise, product
from typing import Any

from printpnp.checks.rules.scope import RuleScope
from printpnp.checks.rules.trees import (
    before_selections,
    is_length,
    is_name,
    names_in,
    operands,
    value_of,
)
from printpnp.expressions.compiler import Node, node_kind
from printpnp.expressions.operators import COMPARISONS
from printpnp.expressions.values import as_number, as_text, is_blank, is_number, truth
from printpnp.findings import Problem
from printpnp.tuples import NamedTuple

Trial = dict[str, Any]  # a value for each unknown
Test = Callable[[Trial], bool]

_MOST_TRIALS = 5000
_ORDERINGS = ("lt", "lteq", "gt", "gteq")
_MEMBERSHIPS = ("in", "notin")
_NEGATIONS = {"notin": "in", "ne": "eq"}
_ANOTHER_WORD = "\0"


class Assumptions(NamedTuple):
    """What a condition's names mean. Those that are not listed here are facts."""

    scope: RuleScope
    varying: Collection[str]  # they depend on the cards
    copies: Collection[str] = ()  # they give a card's copies, so they are 1 or more
    fixed: Collection[str] = ()  # fields that are held at their value in `scope`


class _DependsOn(IntEnum):
    """What a side of a comparison depends on. The side with the higher is the unknown."""

    NOTHING = 0
    FACTS = 1
    CARDS = 2


@dataclass
class _Unknown:
    """A part whose value depends on the cards. `least` is given if it is a count."""

    least: int | None = None
    compared_with: list[Any] = field(default_factory=list)
    is_ordered: bool = False
    is_asked_if_blank: bool = False

    def values(self, with_blank: bool) -> list[Any]:
        """The values to try it at."""
        numbers: set[float] = {0}
        numbers.update(as_number(value) or 0 for value in self.compared_with if is_number(value))
        if self.least is not None:
            near: set[int] = set()
            for whole in map(math.floor, numbers):
                near.update((whole - 1, whole, whole + 1))
            return sorted({max(self.least, count) for count in near})

        between = [(low + high) / 2 for low, high in pairwise(sorted(numbers))]
        beyond = [2 * min(numbers) - 1, 2 * max(numbers) + 1]
        words = [str(as_text(value)) for value in self.compared_with]
        values = [*words, *map(as_text, [*numbers, *between, *beyond]), _ANOTHER_WORD]
        # A blank fails every < and >, which does not make "cost > 1 or cost < 6" a test of cost.
        if with_blank or self.is_asked_if_blank or not self.is_ordered:
            values += ["", "no"]
        return list(dict.fromkeys(values))


class _Condition:
    """A condition as a `test` of values for its unknowns."""

    def __init__(self, tree: Node, assumed: Assumptions) -> None:
        self._assumed = assumed
        self._unknowns: dict[str, _Unknown] = {}
        self._outcomes: dict[str, tuple[Any, ...]] = {}  # of comparisons that are tried as a whole
        self.test = self._compile(tree)

    def trials(self, with_blank: bool) -> list[Trial]:
        """Every case that there is to try, or none if there are too many."""
        values = {key: unknown.values(with_blank) for key, unknown in self._unknowns.items()}
        values |= {key: list(outcomes) for key, outcomes in self._outcomes.items()}
        if math.prod(map(len, values.values())) > _MOST_TRIALS:
            return []
        return [dict(zip(values, trial, strict=True)) for trial in product(*values.values())]

    def _compile(self, node: Node) -> Test:
        if self._depends_on(node) is _DependsOn.NOTHING:
            outcome = truth(value_of(node, self._assumed.scope))
            return lambda trial: outcome
        match node_kind(node):
            case "And" | "Or":
                sides = [self._compile(node.left), self._compile(node.right)]
                join = all if node_kind(node) == "And" else any
                return lambda trial: join(side(trial) for side in sides)
            case "Not":
                inner = self._compile(node.node)
                return lambda trial: not inner(trial)
            case "Compare":
                steps = zip(node.ops, pairwise(operands(node)), strict=True)
                tests = [self._comparison(step.op, left, right) for step, (left, right) in steps]
                return lambda trial: all(test(trial) for test in tests)
        self._unknown(node).is_asked_if_blank = True
        key = _key(node)
        return lambda trial: truth(trial[key])

    def _comparison(self, operator: str, left: Node, right: Node) -> Test:
        compare = COMPARISONS[operator]
        scope = self._assumed.scope
        left_rank = self._depends_on(left)
        right_rank = self._depends_on(right)
        if left_rank == right_rank == _DependsOn.NOTHING:
            outcome = compare(value_of(left, scope), value_of(right, scope), True)
            return lambda trial: outcome
        if left_rank == right_rank:
            return self._between_unknowns(operator, left, right)

        unknown_is_left = left_rank > right_rank
        unknown_side, fixed_side = (left, right) if unknown_is_left else (right, left)
        fixed = value_of(fixed_side, scope)
        values = [fixed]
        if operator in _MEMBERSHIPS:
            if not unknown_is_left or not isinstance(fixed, list | tuple | dict):
                return self._either_way(operator, left, right)
            values = list(fixed)
        if not all(_can_be_tried(value, operator) for value in values):
            return self._either_way(operator, left, right)

        unknown = self._unknown(unknown_side)
        unknown.compared_with += values
        if operator in _ORDERINGS:
            unknown.is_ordered = True
        if any(is_blank(value) or isinstance(value, bool) for value in values):
            unknown.is_asked_if_blank = True

        key = _key(unknown_side)
        if unknown_is_left:
            return lambda trial: compare(trial[key], fixed, True)
        return lambda trial: compare(fixed, trial[key], True)

    def _depends_on(self, node: Node) -> _DependsOn:
        names = [name for name in names_in(node) if name not in self._assumed.fixed]
        if any(name in self._assumed.varying for name in names):
            return _DependsOn.CARDS
        return _DependsOn.FACTS if names else _DependsOn.NOTHING

    def _between_unknowns(self, operator: str, left: Node, right: Node) -> Test:
        """A comparison of two unknowns, for which the sign of their difference is tried."""
        if operator in _MEMBERSHIPS:
            return self._either_way(operator, left, right)
        signs: tuple[int, ...] = (-1, 0, 1)
        if left == right:
            signs = (0,)
        elif _counts_a_part_of(left, right):
            signs = (-1, 0)
        elif _counts_a_part_of(right, left):
            signs = (0, 1)
        key = f"{_key(left)} minus {_key(right)}"
        self._outcomes[key] = signs
        return lambda trial: COMPARISONS[operator](trial[key], 0, True)

    def _either_way(self, operator: str, left: Node, right: Node) -> Test:
        """A comparison that is tried as both true and false, in step with its negation."""
        positive = _NEGATIONS.get(operator, operator)
        key = f"{_key(left)} {positive} {_key(right)}"
        self._outcomes[key] = (False, True)
        return lambda trial: trial[key] == (operator == positive)

    def _unknown(self, node: Node) -> _Unknown:
        """The unknown for a part, which it shares with every part that is written alike."""
        least = None
        if is_length(node):
            least = 0
        elif is_name(node, *self._assumed.copies):
            least = 1
        return self._unknowns.setdefault(_key(node), _Unknown(least))


def _key(node: Node) -> str:
    """Text that is equal for parts that are written alike. Jinja's nodes hash by identity."""
    return repr(node)


def _can_be_tried(value: Any, operator: str) -> bool:
    """Whether an unknown can be tried around the value.

    Not so a list or a map, nor a word that is compared by the alphabet.
    """
    if operator in _ORDERINGS:
        return is_number(value)
    return not isinstance(value, list | tuple | range | dict)


def _counts_a_part_of(part: Node, whole: Node) -> bool:
    """Whether one is the length of a selection from the list whose length is the other."""
    return is_length(part) and is_length(whole) and before_selections(part.node) == whole.node


def is_always(outcome: bool, tree: Node, assumed: Assumptions) -> bool:
    """Whether the condition is sure to have this outcome."""
    try:
        condition = _Condition(tree, assumed)
        trials = condition.trials(with_blank=not outcome)
    except Problem:  # in a part that the real cards never reach
        return False

    is_tried = False
    for trial in trials:
        try:
            if condition.test(trial) != outcome:
                return False
        except Problem:  # a word where a number is needed, which is an error of its own
            continue
        is_tried = True
    return is_tried
