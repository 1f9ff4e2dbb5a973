"""The tests that look at each card: `each`, `unique` and `refers`."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from printpnp.checks.rules.failures import Failure, ListedCard, shown_value
from printpnp.checks.rules.groups import Group
from printpnp.checks.rules.value_lists import ValueLists
from printpnp.checks.spread import items_of
from printpnp.expressions.formulas import Expression
from printpnp.expressions.values import as_text, identity, truth
from printpnp.findings import listing, plural
from printpnp.readers.nodes import Map


def check_each(test: Expression, group: Group) -> Iterator[Failure]:
    """A failure that lists the cards of which the test is false."""
    fields = group.fields_in(test)
    listed = []
    for member, value in group.values(test):
        if not truth(value):
            values = map(group.card_scope(member).find, fields)
            listed.append(group.listed_card(member, test, _described(fields, values)))

    if listed:
        cards = plural(_count_lines(listed), "card")
        summary = f"expected {test.source} of each card, found it false of {cards}"
        yield Failure(summary, "mend the cards, or change the rule", listed)


def check_unique(fields: tuple[str, ...], group: Group) -> Iterator[Failure]:
    """A failure that lists the cards which share all these fields. Blanks are passed over."""
    expressions = [group.field(field) for field in fields]
    cards_by_values: dict[object, list[ListedCard]] = {}
    for member, values in group.rows(expressions):
        if any(map(items_of, values)):
            card = group.listed_card(member, expressions[0], _described(fields, values))
            cards_by_values.setdefault(tuple(map(identity, values)), []).append(card)

    listed = []
    for cards in cards_by_values.values():
        if _count_lines(cards) > 1:
            listed += cards
    if listed:
        what = " and ".join(fields)
        count = _count_lines(listed)
        summary = f"expected each card to have its own {what}, found {count:,} that share theirs"
        yield Failure(summary, f"change one's {what}, or make them one card with a count", listed)


def check_refers(targets: Map, group: Group, lists: ValueLists) -> Iterator[Failure]:
    """A failure for each field that holds a value which is not in its list."""
    for field, target in targets.items():
        expression = group.field(field)
        allowed = lists.of(target, group.scope)
        unknown = []
        listed = []
        for member, value in group.values(expression):
            for item in items_of(value):
                if identity(item) not in allowed.texts:
                    unknown.append(item)
                    detail = f"{field} has {shown_value(item)}"
                    listed.append(group.listed_card(member, expression, detail))
        if not unknown:
            continue

        found = listing(dict.fromkeys(map(shown_value, unknown)))
        choices = allowed.listing or "nothing"
        among = f"{target} ({choices})" if isinstance(target, str) else choices
        likely = allowed.similar.nearest(as_text(unknown[0]))
        hint = f'did you mean "{likely}"?' if likely else "mend the cards, or add it to the list"
        yield Failure(f"expected {field} to be one of {among}, found {found}", hint, listed)


def _described(fields: Sequence[str], values: Iterable[Any]) -> str:
    """What a card holds, such as: cost is 3, kind is "beast"."""
    pairs = zip(fields, values, strict=True)
    return ", ".join(f"{field} is {shown_value(value)}" for field, value in pairs)


def _count_lines(listed: Sequence[ListedCard]) -> int:
    """How many lines of card lists they are. Copies and for_each repeats count once."""
    return len({(member.deck, member.card.row) for member, _, _ in listed})
