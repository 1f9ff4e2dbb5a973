"""What a test reports when the cards break a rule, and how that is put into words."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Any

from printpnp.expressions.formulas import Expression
from printpnp.expressions.values import as_text, identity
from printpnp.findings import Finding, Severity, Subject, listing, plural, quoted
from printpnp.game.model import Card, Deck
from printpnp.game.subjects import card_key
from printpnp.places import Where
from printpnp.tuples import NamedTuple

_MOST_LISTED = 12


class DeckCard(NamedTuple):
    """A card, with the deck that it is in."""

    deck: Deck
    card: Card


class ListedCard(NamedTuple):
    """A card that a message lists, with the line to look at and what is to be seen there."""

    member: DeckCard
    where: Where
    detail: str


class Failure(NamedTuple):
    """One way in which a group breaks a rule. `summary` gives what was expected and found."""

    summary: str
    hint: str
    listed: Sequence[ListedCard] = ()


class BadValues(Exception):
    """Some cards hold what an expression cannot compute with, such as a word for a number."""

    def __init__(self, expression: Expression, listed: list[ListedCard], hint: str) -> None:
        self.failure = Failure(f"{quoted(expression.source)} cannot be worked out", hint, listed)


def shown_value(value: Any) -> str:
    """A value for a message: numbers as they are, words in quotes."""
    text = as_text(value)
    if not text.strip():
        return "blank"
    return quoted(text) if isinstance(identity(value), str) else text


def finding_of(
    failure: Failure,
    severity: Severity,
    code: str,
    where: Where,
    deck: str | None,
    labels: Sequence[str] = (),
) -> Finding:
    """The finding that reports a failure of the groups with these `labels`.

    Its first line says what is wrong. Each further one is a card, and begins with its place.
    """
    lines = [f"for {listing(labels)}: {failure.summary}" if labels else failure.summary]
    listed = _without_repeats(failure.listed)
    for member, place, detail in listed[:_MOST_LISTED]:
        line = f"  {place}: {member.card.name}"
        lines.append(f"{line}: {detail}" if detail else line)
    if len(listed) > _MOST_LISTED:
        lines.append(f"  and {plural(len(listed) - _MOST_LISTED, 'more card')}")

    cards = [(member.deck.name, member.card.name, place) for member, place, _ in listed]
    related = tuple(dict.fromkeys(cards))
    only_card = listed[0].member.card.name if len(related) == 1 else None
    keys = dict.fromkeys(card_key(member.deck, member.card) for member, _, _ in listed)
    message = "\n".join(lines)
    finding = Finding(severity, code, message, where, failure.hint, deck, only_card, related)
    return replace(finding, subject=Subject(tuple(keys)))


def _without_repeats(listed: Iterable[ListedCard]) -> list[ListedCard]:
    """The repeats that for_each makes of one line are listed once, where the last one stood."""
    first: dict[tuple[Where, int, str], ListedCard] = {}
    for entry in listed:
        key = (entry.where, entry.member.card.row, entry.detail)
        first[key] = first.pop(key, entry)
    return list(first.values())
