"""Faults become findings: each names its cards, a template's is told once, and repeats fold."""

from __future__ import annotations

from collections.abc import Hashable, Iterable

from printpnp.findings import Finding, Subject, listing, plural
from printpnp.game.model import Card, Deck
from printpnp.game.subjects import card_key
from printpnp.layout.built_in_hints import hint_for
from printpnp.layout.face import Fault
from printpnp.places import Where
from printpnp.tuples import NamedTuple

_MENDED_CARD_BY_CARD = ("unknown-icon", "unclosed-markup")


class CardFault(NamedTuple):
    """A fault, and one card that has it."""

    deck: Deck
    card: Card
    fault: Fault

    @property
    def blames_the_card(self) -> bool:
        """Whether a field of the card is at fault, and not the template alone."""
        return self.fault.field is not None and bool(self.card.fields)

    @property
    def place_on_card(self) -> Where:
        """Where the faulty field was written, or else the card."""
        return self.card.place(self.fault.field or "")

    @property
    def kind(self) -> Hashable:
        """Equal for the faults that one check finds in one element, on any card."""
        fault = self.fault
        # The place counts too, as the finished art of all a file's decks has one id.
        return fault.code, fault.element, fault.where

    @property
    def finding_key(self) -> Hashable:
        """Equal for the faults that are told as one finding."""
        fault = self.fault
        if not self.blames_the_card:
            # Those that read alike: several elements may share a faulty font, style or colour.
            return fault.code, fault.where, fault.message
        if fault.code == "art-proportions":  # one setting mends all that have the same hint
            return self.kind, self.deck.name, fault.hint
        if fault.severity == "error" or fault.code in _MENDED_CARD_BY_CARD:
            return fault.code, self.place_on_card, self.card.row, fault.message
        return self.kind


def findings_of(card_faults: Iterable[CardFault]) -> list[Finding]:
    """The findings that tell of these faults."""
    groups: dict[Hashable, list[CardFault]] = {}
    for card_fault in _worst_first(card_faults):
        groups.setdefault(card_fault.finding_key, []).append(card_fault)
    return [_finding(group) for group in groups.values()]


def _worst_first(card_faults: Iterable[CardFault]) -> list[CardFault]:
    """The faults in their order, but those of one kind that have a badness together."""
    batches: dict[Hashable, list[CardFault]] = {}
    for index, card_fault in enumerate(card_faults):
        key = index if card_fault.fault.badness is None else card_fault.kind
        batches.setdefault(key, []).append(card_fault)

    ordered = []
    for batch in batches.values():
        ordered += sorted(batch, key=lambda entry: entry.fault.badness or 0.0, reverse=True)
    return ordered


def _finding(group: list[CardFault]) -> Finding:
    """One finding for a group of faults, of which the first speaks for all."""
    first_on_each_card: dict[Card, CardFault] = {}
    for card_fault in group:
        first_on_each_card.setdefault(card_fault.card, card_fault)
    listed = list(first_on_each_card.values())
    first, *others = listed
    fault = first.fault
    cards = tuple(card_key(entry.deck, entry.card) for entry in listed)

    card_name: str | None = first.card.name
    if first.blames_the_card:
        where = first.place_on_card
        message = f"{first.card.name}: {fault.message}"
        if others:
            names = listing([other.card.name for other in others], 3)
            message += f" (and on {plural(len(others), 'more card')}: {names})"
        else:
            listed = []  # the finding itself says it all
    else:
        where = fault.where
        message = fault.message
        if others:
            message += f" (on {plural(len(listed), 'card')})"
        if others or not first.card.fields:
            card_name = None

    return Finding(
        fault.severity,
        fault.code,
        message,
        where,
        hint_for(fault, first.deck, first.card),
        first.deck.name,
        card_name,
        related=tuple((entry.deck.name, entry.card.name, entry.place_on_card) for entry in listed),
        details=tuple(entry.fault.message for entry in listed),
        subject=Subject(cards, element=fault.element, where=fault.where),
    )
