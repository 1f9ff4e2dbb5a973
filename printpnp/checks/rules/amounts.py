"""The tests that count copies: `count` and `composition`."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from typing import Any

from printpnp import limits
from printpnp.checks.rules.declarations import RANGE
from printpnp.checks.rules.failures import DeckCard, Failure, ListedCard, shown_value
from printpnp.checks.rules.groups import Group, copies_of
from printpnp.checks.spread import items_of
from printpnp.expressions.values import as_number, as_text, identity
from printpnp.findings import Problem, listing, plural, quoted
from printpnp.readers.nodes import Map
from printpnp.tuples import NamedTuple

_FEW_CARDS = 12  # a count lists the cards that it counted, if they are no more than this


class Amount(NamedTuple):
    """How many copies a rule allows. `most` is None if there is no upper limit."""

    least: int
    most: int | None

    @property
    def takes_any(self) -> bool:
        """Whether every game is within it."""
        return not self.least and (self.most is None or self.most >= limits.PIECES)

    @property
    def allows_a_card(self) -> bool:
        return self.most != 0

    def off_by(self, found: int) -> int:
        """How far a count is outside it: negative if some are missing, positive if extra."""
        if found < self.least:
            return found - self.least
        if self.most is not None and found > self.most:
            return found - self.most
        return 0

    def __str__(self) -> str:
        if self.most is None:
            return f"at least {self.least:,}"
        if self.least == self.most:
            return f"{self.most:,}"
        return f"{self.least:,} to {self.most:,}" if self.least else f"at most {self.most:,}"


def amount_of(written: Any, group: Group) -> Amount:
    """The amount that a `count` allows in this group."""
    return _amount(group.scope.filled(written))


def _amount(value: Any) -> Amount:
    if isinstance(value, dict):
        return _range(value)
    number = as_number(value)
    if number is None or isinstance(value, bool) or number < 0 or number % 1:
        hint = (
            "give a whole number, {min: 1, max: 3}, "
            'or an expression in braces and quotes: "{{ players * 6 }}"'
        )
        raise Problem(f"{quoted(as_text(value))} is not a number of copies", hint, "bad-rule")
    return Amount(int(number), int(number))


def _range(written: dict[str, Any]) -> Amount:
    ends = RANGE.parse(written, {})
    if not written or any(ends[end] is None for end in written):
        message = "a range needs a number for min, max or both"
        raise Problem(message, "write {min: 1, max: 3}", "bad-rule")
    amount = Amount(ends["min"] or 0, ends["max"])
    if amount.most is not None and amount.least > amount.most:
        raise Problem(f"min is {amount.least}, which is more than max", "swap them", "bad-rule")
    return amount


def check_count(written: Any, group: Group) -> Iterator[Failure]:
    """A failure if the group has too few copies or too many."""
    amount = amount_of(written, group)
    off_by = amount.off_by(group.copies)
    if not off_by:
        return

    noun = "card" if (amount.most or amount.least) == 1 else "cards"
    summary = f"expected {amount} {noun}, found {group.copies:,}"
    verb = "add" if off_by < 0 else "remove"
    hint = f"{verb} {plural(abs(off_by), 'copy', 'copies')}, or change the rule"
    counted = [ListedCard(member, member.card.where, _copies(member)) for member in group.members]
    yield Failure(summary, hint, counted if len(counted) <= _FEW_CARDS else ())


def amounts_by_value(written: Any, group: Group) -> dict[object, tuple[Any, Amount]]:
    """Each value that a `composition` gives a field, with its amount, by the value's `identity`.

    It is written as a map of value: amount, or a list that names each value once for each copy.
    """
    written = group.scope.filled(written)
    if not isinstance(written, dict | list | tuple | range) or not written:
        message = f"{quoted(as_text(written))} does not say how many of each there are"
        hint = (
            "write {role: {leader: 1, scout: 2}}, "
            "or name a fact in braces and quotes: {role: '{{ roles }}'}"
        )
        raise Problem(message, hint, "bad-rule")
    amounts = written if isinstance(written, dict) else Counter(map(as_text, written))
    return {identity(value): (value, _amount(amount)) for value, amount in amounts.items()}


def check_composition(composition: Map, group: Group) -> Iterator[Failure]:
    """A failure for each field whose values are not there in the amounts that are given."""
    for field, written in composition.items():
        yield from _check_field(field, written, group)


def _check_field(field: str, written: Any, group: Group) -> Iterator[Failure]:
    expression = group.field(field)
    expected = amounts_by_value(written, group)
    cards_by_value: dict[object, list[ListedCard]] = {key: [] for key in expected}
    for member, value in group.values(expression):
        for item in items_of(value) or [""]:
            key = identity(item)
            expected.setdefault(key, (item, Amount(0, 0)))
            detail = f"{field} is {shown_value(item)}, {_copies(member)}"
            cards_by_value.setdefault(key, []).append(group.listed_card(member, expression, detail))

    faults: dict[str, list[str]] = {"missing": [], "extra": []}
    listed = []
    for key, (value, amount) in expected.items():
        found = copies_of(card.member for card in cards_by_value[key])
        if off_by := amount.off_by(found):
            fault = f"{abs(off_by):,} × {shown_value(value)} (expected {amount}, found {found:,})"
            faults["missing" if off_by < 0 else "extra"].append(fault)
            listed += cards_by_value[key]

    parts = [f"{kind} {listing(values, 12)}" for kind, values in faults.items() if values]
    if parts:
        hint = f"mend the cards' {field} or count, or change the rule"
        yield Failure(f"by {field}, {'; '.join(parts)}", hint, listed)


def _copies(member: DeckCard) -> str:
    return plural(member.card.count, "copy", "copies")
