"""The cards that a rule is about: its decks, split by `per` and narrowed by `where`."""

from __future__ import annotations

import math
from collections.abc import Iterable, Iterator, Sequence
from itertools import product
from typing import Any

from printpnp import limits
from printpnp.checks.rules.failures import BadValues, DeckCard, ListedCard, shown_value
from printpnp.checks.rules.scope import RuleScope, each_copy
from printpnp.checks.rules.value_lists import listed_values
from printpnp.checks.spread import items_of
from printpnp.expressions.formulas import Expression, compile_expression
from printpnp.expressions.values import (
    MISSING,
    Record,
    as_list,
    identity,
    is_blank,
    record,
    records,
    slug,
    truth,
)
from printpnp.findings import Problem
from printpnp.game.model import Card, Deck
from printpnp.schema.kinds import single
from printpnp.tuples import NamedTuple

_ON_EVERY_CARD = {"deck": "", "count": ""}  # the names that a card has besides its fields


class Group(NamedTuple):
    """Cards that a rule's tests take together, with the names that its expressions can use."""

    label: str  # which group of a `per` it is
    members: list[DeckCard]
    scope: RuleScope
    columns: Record  # every field of the rule's decks, blank
    per_is_blank: bool = False  # its cards leave the `per` field blank

    @property
    def copies(self) -> int:
        return copies_of(self.members)

    def field(self, text: str) -> Expression:
        """What reads a field that a rule names, as its column spells it or by an expression."""
        if not text.isidentifier():
            if self.columns.find(text) is not MISSING:
                return compile_expression(f"card[{text!r}]")
            if all(word.isidentifier() for word in text.split()):
                # Refuse it as a misspelt column, or it would be a puzzling syntax error.
                self.card_scope().find(text)

        expression = compile_expression(text)
        if expression.lone_name:
            # Refuse a fact, which is the same on every card.
            RuleScope(self.columns, _ON_EVERY_CARD).find(text)
        return expression

    def card_scope(self, member: DeckCard | None = None) -> RuleScope:
        """The names that a condition sees on a card. With no card, every field is blank."""
        if member is None:
            return self.scope.extended(self.columns, _ON_EVERY_CARD, card=self.columns)
        deck, card = member
        copies = {} if has_count_field(card) else {"count": card.count}
        layers = (copies, card.original, self.columns, {"deck": deck.name})
        return self.scope.extended(*layers, card=card.original)

    def values(self, expression: Expression) -> list[tuple[DeckCard, Any]]:
        """The expression's value on each card."""
        self.card_scope().verify(expression)
        values = []
        bad_cards = []
        hint = ""
        for member in self.members:
            try:
                values.append((member, expression(self.card_scope(member))))
            except Problem as problem:
                if problem.code != "bad-number":
                    raise
                bad_cards.append(self.listed_card(member, expression, problem.message))
                hint = problem.hint
        if bad_cards:
            raise BadValues(expression, bad_cards, hint)
        return values

    def rows(self, expressions: Iterable[Expression]) -> Iterator[tuple[DeckCard, list[Any]]]:
        """Each card, with the value on it of each of the expressions."""
        columns = [self.values(expression) for expression in expressions]
        for cells in zip(*columns, strict=True):
            member, _ = cells[0]
            yield member, [value for _, value in cells]

    def matching(self, test: Expression) -> list[DeckCard]:
        """The cards of which the test is true."""
        return [member for member, value in self.values(test) if truth(value)]

    def fields_in(self, expression: Expression) -> list[str]:
        """The fields that an expression reads, by name or as in card["Name"]."""
        keys = [key for holder, key in expression.keys if holder == "card"]
        names = dict.fromkeys([*expression.names, *keys])
        return [name for name in names if name == "count" or slug(name) in self.columns.spellings]

    def listed_card(self, member: DeckCard, expression: Expression, detail: str) -> ListedCard:
        """A card for a message. Its place is the field that the expression reads, if only one."""
        fields = self.fields_in(expression)
        where = member.card.place(fields[0]) if len(fields) == 1 else member.card.where
        return ListedCard(member, where, detail)


def copies_of(members: Iterable[DeckCard]) -> int:
    """How many copies there are of these cards together."""
    return sum(member.card.count for member in members)


def has_count_field(card: Card) -> bool:
    """Whether `count` is an ordinary field of the card, and so is not its number of copies."""
    return "count" in map(slug, card.fields)


def whole_decks(decks: Sequence[Deck], scope: RuleScope) -> Group:
    """One group of all the decks' cards, even those of which there are no copies."""
    members: list[DeckCard] = []
    fields: list[str] = []
    for deck in decks:
        members += [DeckCard(deck, card) for card in deck.cards]
        fields += column_names(deck)
    [columns] = records([{}], fields)
    return Group("", members, scope, columns)


def column_names(deck: Deck) -> Iterator[str]:
    """The deck's fields, as they were typed."""
    for names in deck.columns.spellings.values():
        yield from names


def with_cards(group: Group) -> Group:
    """The group, with `cards` among its names."""
    cards = each_copy(member.card for member in group.members)
    return group._replace(scope=group.scope.extended({"cards": cards}))


def split(whole: Group, per: Any) -> list[Group]:
    """The groups that `per` makes. A card whose field is a list is in the group of each item.

    A `per` that is a map promises a group for each value that it lists, even if no card has it.
    """
    if per is None:
        return [whole]
    fields = [single(name) for name in (per if isinstance(per, dict) else as_list(per))]
    promised = []
    if isinstance(per, dict):
        promised = [listed_values(written, whole.scope) for written in per.values()]
    if math.prod(map(len, promised)) > limits.PIECES:
        raise limits.too_many_pieces("it promises more groups than a game can have pieces")

    # Both are keyed by what the values mean, so that 1 and 1.0 make one group.
    shared: dict[tuple[object, ...], tuple[Any, ...]] = {}
    members: dict[tuple[object, ...], list[DeckCard]] = {}
    if promised:
        for values in product(*promised):
            shared[tuple(map(identity, values))] = values
    for member, row in whole.rows(map(whole.field, fields)):
        if promised and not member.card.count:
            continue
        choices = [items_of(value) or [""] for value in row]
        for values in product(*choices):
            key = tuple(map(identity, values))
            shared.setdefault(key, values)
            cards = members.setdefault(key, [])
            if not cards or cards[-1] is not member:  # its list may name a value twice
                cards.append(member)

    groups = []
    for key, values in shared.items():
        by_field = dict(zip(fields, values, strict=True))
        groups.append(_subgroup(whole, by_field, members.get(key, [])))
    return groups


def _subgroup(whole: Group, shared: dict[str, Any], members: list[DeckCard]) -> Group:
    """The group of the cards that share these values of the `per` fields."""
    return Group(
        label=", ".join(f"{name} {shown_value(value)}" for name, value in shared.items()),
        members=members,
        scope=whole.scope.extended(record(shared)),
        columns=whole.columns,
        per_is_blank=any(map(is_blank, shared.values())),
    )
