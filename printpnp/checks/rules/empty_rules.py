"""Rules that hold only because they cannot fail.

A false alarm fails someone's `check --strict`, so a doubtful case gets no warning. Neither does a
rule that promises that no card has something, unless that something looks misspelt.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import cached_property
from typing import Any

from jinja2 import nodes

from printpnp.checks.rules import missing_values, trees
from printpnp.checks.rules.amounts import amount_of, amounts_by_value
from printpnp.checks.rules.conditions import Assumptions, is_always
from printpnp.checks.rules.groups import Group, has_count_field, with_cards
from printpnp.checks.rules.missing_values import MissingValue
from printpnp.checks.rules.odds import read_odds
from printpnp.checks.rules.totals import bounded_totals, holds_with_one, is_zero, totals_in
from printpnp.checks.rules.value_lists import column_named, listed_values
from printpnp.checks.spread import items_of
from printpnp.expressions.compiler import Node, node_kind
from printpnp.expressions.formulas import Expression, formulas_in
from printpnp.expressions.values import as_text, is_blank, record, slug, truth
from printpnp.findings import Problem, quoted
from printpnp.game.model import Game
from printpnp.readers.nodes import Map
from printpnp.tuples import NamedTuple

_TO_FORBID = "To forbid a word, write each: with !="
_USE_AND = "to rule out both sides, join them with and; to ask for a number, write: is number"


class Reason(NamedTuple):
    """Why a key of a rule tests nothing, and how to mend it."""

    message: str
    hint: str


class PassedRule:
    """A rule that the cards keep, to be searched for keys that could not have failed.

    `whole` is all of its decks, before `per` and `where`.
    """

    def __init__(self, rule: Map, game: Game, whole: Group, groups: Sequence[Group]) -> None:
        self._rule = rule
        self._game = game
        self._whole = whole
        self._groups = groups
        self._fact_formulas = whole.scope.formulas
        self._where = trees.tree_of(rule["where"]) if "where" in rule else None
        self._has_cards = any(group.members for group in groups)
        self._varying_names = self._names_that_vary_by_card()

    def empty_keys(self) -> dict[str, Reason]:
        """The rule's keys that test nothing, each with the first reason why."""
        finders: dict[str, Callable[[Any], Iterator[Reason]]] = {
            "where": self._empty_where,
            "count": self._empty_count,
            "composition": self._empty_composition,
            "each": self._empty_each,
            "unique": self._empty_unique,
            "refers": self._empty_refers,
            "assert": self._empty_assert,
            "odds": self._empty_odds,
        }
        reasons = {}
        for key, written in self._rule.items():
            if key not in finders:
                continue
            if reason := next(finders[key](written), None):
                reasons[key] = reason
        return reasons

    # where

    def _empty_where(self, where: Expression) -> Iterator[Reason]:
        source = quoted(where.source)
        if _is_always_in_all(False, self._where, self._assumptions):
            message = f"no card could ever match {source}, so the rule cannot fail"
            yield Reason(message, "to take either side, join them with or")
        if _has_always_true_or(self._where, self._assumptions):
            yield Reason(f"{source} has a part with or that is true of any value", _USE_AND)

        for missing in missing_values.in_condition(self._where, self._whole):
            if missing.is_mistake and self._has_cards:
                message = f"{missing.statement}, so that part of the filter does nothing"
                yield Reason(message, missing.hint)
            elif missing.is_mistake:
                message = f"the rule holds only because {missing.statement}"
                yield Reason(message, missing.hint_and(_TO_FORBID))

        if not self._has_cards and any(map(self._allows_cards, self._groups)):
            for missing in missing_values.that_leave_no_card(self._where, self._whole):
                hint = missing.hint_and("To promise that there is no such card, write count: 0")
                yield Reason(f"the rule holds only because {missing.statement}", hint)

    def _allows_cards(self, group: Group) -> bool:
        """Whether the group may have a card. A rule may promise that none matches its `where`."""
        allowed = []
        if "count" in self._rule:
            allowed.append(amount_of(self._rule["count"], group).allows_a_card)
        for written in self._rule.get("composition", {}).values():
            amounts = amounts_by_value(written, group).values()
            allowed.append(any(amount.allows_a_card for _, amount in amounts))
        if "assert" in self._rule:
            tree = self._asserted(self._rule["assert"])
            totals = [total for total in totals_in(tree) if "cards" in trees.names_in(total)]
            allowed.append(bool(totals) and holds_with_one(tree, totals, with_cards(group)))
        return all(allowed)

    # count and composition

    def _empty_count(self, written: Any) -> Iterator[Reason]:
        amounts = [amount_of(written, group) for group in self._groups]
        if all(amount.takes_any for amount in amounts):
            hint = "give a min of 1 or more, or a max that the deck could pass"
            yield Reason(f"every count is {amounts[0]}, so it cannot fail", hint)

    def _empty_composition(self, composition: Map) -> Iterator[Reason]:
        for field, written in composition.items():
            if not self._has_cards or not _is_blank_in(field, [self._whole]):
                continue
            for group in self._groups:
                amounts = amounts_by_value(written, group).values()
                if any(amount.allows_a_card for value, amount in amounts if not is_blank(value)):
                    missing = missing_values.blank_field(field)
                    yield Reason(f"{missing.statement}, so it has no value to count", missing.hint)

    # each, unique and refers

    def _empty_each(self, test: Expression) -> Iterator[Reason]:
        yield from self._empty_condition(test)

        tree = trees.tree_of(test)
        blank = missing_values.blank_fields(tree, self._whole)
        if blank and self._holds_because_blank(blank, tree):
            missing = missing_values.blank_field(blank[0])
            advice = f"To promise that it is blank, write each: not {slug(blank[0])}"
            yield Reason(f"it holds only because {missing.statement}", missing.hint_and(advice))

        # In "kind != 'beast' or cost < 5", the first half is a filter.
        for claim in trees.conjuncts(tree):
            if len(missing_values.fields_in(claim, self._whole)) < 2:
                continue
            for missing in missing_values.in_condition(claim, self._whole):
                if missing.is_mistake:
                    yield Reason(f"{missing.statement}, so that part tests nothing", missing.hint)

    def _empty_condition(self, test: Expression) -> Iterator[Reason]:
        """Why a condition is true of any card that `where` has let through."""
        tree = trees.tree_of(test)
        yield from _empty_by_logic(test, tree, self._assumptions)
        if self._where is not None:
            implied = nodes.Or(nodes.Not(self._where), tree)
            if _is_always_in_all(True, implied, self._assumptions):
                message = f"{quoted(test.source)} is true of any card that where lets through"
                hint = "test something that where does not settle"
                yield Reason(f"{message}, so it cannot fail", hint)

    def _holds_because_blank(self, blank: list[str], tree: Node) -> bool:
        """Whether it cannot fail while those fields are blank, though it lets them be filled."""
        while_blank = [assumed._replace(fixed=blank) for assumed in self._assumptions]
        if not _is_always_in_all(True, tree, while_blank):
            return False

        assumed = while_blank[-1]
        for sample in _samples(tree, assumed):
            scope = assumed.scope.extended(dict.fromkeys(blank, sample))
            with suppress(Problem):
                trees.value_of(tree, scope)  # a word is no sample of a number
                if not is_always(False, tree, assumed._replace(scope=scope)):
                    return True
        return False

    def _empty_unique(self, fields: Sequence[str]) -> Iterator[Reason]:
        if all(_is_blank_in(field, self._groups) for field in fields):
            yield self._blanks_passed_over(fields[0])

    def _empty_refers(self, targets: Map) -> Iterator[Reason]:
        are_all_blank = all(_is_blank_in(field, self._groups) for field in targets)
        for field, target in targets.items():
            if self._is_same_column(target, field):
                message = f"{field} is looked up in {target}, which is itself, so it cannot fail"
                hint = "name the list, fact or other deck that holds the allowed values"
                yield Reason(message, hint)
            is_blank_here = are_all_blank or _is_blank_in(field, [self._whole])
            # An empty list promises that the field is blank.
            if is_blank_here and any(listed_values(target, group.scope) for group in self._groups):
                yield self._blanks_passed_over(field)

    def _is_same_column(self, target: Any, field: str) -> bool:
        """Whether a list of values is written as that very field of the rule's only deck."""
        column = column_named(target)
        if column is None or column.prefix == "facts" or slug(column.field) != slug(field):
            return False
        decks = {slug(member.deck.name) for member in self._whole.members}
        return decks == {slug(column.table)}

    def _blanks_passed_over(self, field: str) -> Reason:
        missing = missing_values.blank_field(field)
        which = " that where lets through" if self._where is not None else ""
        message = f"{missing.statement}{which}, and blanks are passed over, so it cannot fail"
        return Reason(message, missing.hint)

    # assert

    def _empty_assert(self, test: Expression) -> Iterator[Reason]:
        tree = self._asserted(test)
        groups = self._groups
        if "deck" in self._rule:
            groups = [with_cards(group) for group in groups]
        varying = {"cards", "decks", *self._computed_names()}
        assumptions = [Assumptions(group.scope, varying) for group in groups]
        yield from _empty_by_logic(test, tree, assumptions)

        for claim in trees.conjuncts(tree):
            for missing in self._missing_in_filters(claim):
                if missing.is_mistake:
                    yield Reason(f"{missing.statement}, so its filter tests nothing", missing.hint)
            for total in bounded_totals(claim):
                yield from self._empty_total(total, claim, groups)

    def _empty_total(self, total: Node, claim: Node, groups: Sequence[Group]) -> Iterator[Reason]:
        """Why a length or a sum in a claim is 0 by accident."""
        causes = list(self._missing_in_filters(total))
        if not causes or not all(is_zero(total, group) for group in groups):
            return
        if any(holds_with_one(claim, [total], group) for group in groups):
            hint = causes[0].hint_and("To promise that there is none, compare with == 0")
            yield Reason(f"it holds only because {causes[0].statement}", hint)

    def _missing_in_filters(self, tree: Node) -> Iterator[MissingValue]:
        for step in trees.nodes_in(tree):
            yield from self._missing_in_step(step)

    def _missing_in_step(self, step: Node) -> list[MissingValue]:
        """What a filter asks for and no card of the decks has: one group may well lack a value."""
        may_differ_by_group = any(name not in ("cards", "decks") for name in trees.names_in(step))
        groups = self._groups if may_differ_by_group else self._groups[:1]
        missing: list[MissingValue] = []
        for group in groups:
            missing = missing_values.in_step(step, group.scope.extended(self._every_card))
            if not missing:
                break
        return missing

    @cached_property
    def _every_card(self) -> dict[str, Any]:
        """`decks` and `cards`, with each card once, even if it has no copies."""
        decks = {}
        for deck in self._game.decks:
            decks[deck.name] = [card.original for card in deck.cards]
        names: dict[str, Any] = {"decks": record(decks)}
        if "deck" in self._rule:
            names["cards"] = [member.card.original for member in self._whole.members]
        return names

    def _asserted(self, test: Expression) -> Node:
        """The claim, with the names of facts and `let` giving way to what they stand for."""
        formulas = self._fact_formulas.items()
        visible = {name: text for name, text in formulas if not self._is_hidden_by_per(name)}
        definitions = trees.with_definitions({}, visible)
        definitions = trees.with_definitions(definitions, self._rule.get("let", {}))
        return trees.tree_of(test, definitions)

    def _is_hidden_by_per(self, fact: str) -> bool:
        return "per" in self._rule and slug(fact) in self._whole.columns.spellings

    # odds

    def _empty_odds(self, written: Map) -> Iterator[Reason]:
        by_group = [read_odds(written, group) for group in self._groups]
        first = by_group[0]
        if all(odds.takes_any_draw for odds in by_group):
            message = f"every draw holds {first.wanted} matching cards, so it cannot fail"
            hint = "give an at_least of 1 or more, or an at_most that is less than draw"
            yield Reason(message, hint)
        if all(odds.takes_any_chance for odds in by_group):
            message = "every chance is from 0 to 100 %, so it cannot fail"
            yield Reason(message, "give a min above 0, or a max below 100%")

        yield from self._empty_condition(first.match)
        for missing in missing_values.in_condition(trees.tree_of(first.match), self._whole):
            if missing.is_mistake:
                message = f"{missing.statement}, so that part of match does nothing"
                yield Reason(message, missing.hint)

    # What the names in the rule's conditions mean

    def _computed_names(self) -> list[str]:
        """The names that may depend on the cards, being written with `{{ }}`."""
        names = list(self._fact_formulas)
        for name, written in self._rule.get("let", {}).items():
            if any(formulas_in(written)):
                names.append(name)
        return names

    def _names_that_vary_by_card(self) -> set[str]:
        """The names in the rule's conditions on a card whose values depend on the cards."""
        conditions = [self._rule[key] for key in ("where", "each") if key in self._rule]
        if "odds" in self._rule:
            conditions.append(read_odds(self._rule["odds"], self._groups[0]).match)
        names = {"card", "count", "deck", "decks", *self._computed_names()}
        for condition in conditions:
            names.update(missing_values.fields_in(trees.tree_of(condition), self._whole))
        return names

    @cached_property
    def _assumptions(self) -> list[Assumptions]:
        """For each group, what the names mean in a condition on one of its cards."""
        assumptions = []
        for group in self._groups:
            count_is_a_field = any(has_count_field(member.card) for member in group.members)
            copies = () if count_is_a_field else ("count",)
            assumptions.append(Assumptions(group.card_scope(), self._varying_names, copies))
        return assumptions


def _is_blank_in(field: str, groups: Sequence[Group]) -> bool:
    """Whether a field, or an expression in its place, is blank on all the groups' cards."""
    expression = groups[0].field(field)
    try:
        for group in groups:
            scopes = map(group.card_scope, group.members)
            if not missing_values.are_blank(map(expression, scopes)):
                return False
    except Problem:  # on a card that the rule leaves out
        return False
    return True


def _is_always_in_all(outcome: bool, tree: Node, assumptions: Sequence[Assumptions]) -> bool:
    """Whether a condition is sure to have this outcome in every group."""
    return all(is_always(outcome, tree, assumed) for assumed in assumptions)


def _empty_by_logic(
    test: Expression, tree: Node, assumptions: Sequence[Assumptions]
) -> Iterator[Reason]:
    """Why a condition, or a part of it, is true whatever the cards hold."""
    source = quoted(test.source)
    if _is_always_in_all(True, tree, assumptions):
        has_or = any(node_kind(node) == "Or" for node in trees.nodes_in(tree))
        hint = _USE_AND if has_or else "compare with a value that a card could fail to meet"
        yield Reason(f"{source} is true of any value, so it cannot fail", hint)
    if _has_always_true_or(tree, assumptions):
        yield Reason(f"{source} has a part with or that is true of any value", _USE_AND)


def _has_always_true_or(tree: Node, assumptions: Sequence[Assumptions]) -> bool:
    """Whether a claim in it is like `kind != 'a' or kind != 'b'`. A needless bound is harmless."""
    choices = [claim for claim in trees.conjuncts(tree) if node_kind(claim) == "Or"]
    return any(_is_always_in_all(True, choice, assumptions) for choice in choices)


def _samples(tree: Node, assumed: Assumptions) -> list[str]:
    """Values that a field might be given: some plain ones, and those that the condition names."""
    samples: list[Any] = ["1", "1000", "x"]
    samples += [value for value in trees.constants_in(tree) if not isinstance(value, bool)]
    for name in trees.names_in(tree):
        if name not in assumed.varying:
            with suppress(Problem):
                samples += items_of(assumed.scope.find(name))[:1]
    return [as_text(sample) for sample in samples if truth(sample)]
