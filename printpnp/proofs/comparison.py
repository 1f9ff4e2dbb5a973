"""Which cards two versions of a game have in common, and how those differ."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Hashable, Iterator, Sequence
from dataclasses import dataclass
from itertools import product
from typing import Literal

from printpnp.layout.face import Face
from printpnp.layout.game_layout import Design
from printpnp.proofs.fields import CardTexts, field_changes
from printpnp.schema.languages import Translator
from printpnp.tuples import NamedTuple

_ALIKE = 0.5  # the share of its fields that a renamed card must keep
_MOST_GUESSES = 250_000  # pairs of cards, past which no renamed card is looked for


class Change(NamedTuple):
    """How one card differs between two versions of a game.

    `fields` holds the (name, before, after) of all that differs.
    `sides` names the faces that look different. `front.pl` is one that does so only in Polish.
    """

    kind: Literal["added", "removed", "changed"]
    deck: str
    card: str
    fields: tuple[tuple[str, str, str], ...] = ()
    sides: tuple[str, ...] = ()

    @property
    def summary(self) -> str:
        """What differs, in a few words."""
        if self.fields or not self.sides:
            return ", ".join(name for name, _, _ in self.fields)
        sides = [side.replace(".", " in ") for side in self.sides]
        return f"the look of the {' and the '.join(sides)}"


class Difference(NamedTuple):
    """A change, and the card's design in each version that has it."""

    change: Change
    before: Design | None
    after: Design | None


@dataclass(eq=False)
class _CardVersion:
    """One card in one version of the game."""

    design: Design
    texts: CardTexts

    @property
    def fields(self) -> dict[str, str]:
        """Those that a card is known by: in the game's own language, which both versions have."""
        return self.texts.original

    @property
    def translations(self) -> Hashable:
        """What tells apart two cards that are alike in the game's own language."""
        return frozenset(self.texts.translations.items())

    @property
    def name(self) -> str | None:
        """None for a card that is called after its row, which shifts when a line is added above."""
        card = self.design.card
        row_name = f"row {card.where.line or card.row + 1}"
        return None if card.name.startswith(row_name) else card.name


def compare(
    before: Sequence[Design],
    after: Sequence[Design],
    old_translator: Translator,
    new_translator: Translator,
) -> list[Difference]:
    """The cards that differ, in the order of the newer version's decks and cards.

    A deck's removed cards come last in it. The translators are into the languages that print.
    """
    old_decks = _by_deck(before, old_translator)
    new_decks = _by_deck(after, new_translator)
    differences: list[Difference] = []
    for deck in new_decks | old_decks:
        differences += _deck_differences(deck, old_decks.get(deck, []), new_decks.get(deck, []))
    return differences


def _by_deck(designs: Sequence[Design], translator: Translator) -> dict[str, list[_CardVersion]]:
    decks: dict[str, list[_CardVersion]] = {}
    for design in designs:
        version = _CardVersion(design, CardTexts(design.card, translator))
        decks.setdefault(design.deck.name, []).append(version)
    return decks


def _deck_differences(
    deck: str, old_cards: list[_CardVersion], new_cards: list[_CardVersion]
) -> Iterator[Difference]:
    partners = _partners(old_cards, new_cards)
    for new in new_cards:
        if new not in partners:
            yield Difference(Change("added", deck, new.design.card.name), None, new.design)
        elif change := _change(partners[new], new):
            yield Difference(change, partners[new].design, new.design)

    kept = set(partners.values())
    for old in old_cards:
        if old not in kept:
            yield Difference(Change("removed", deck, old.design.card.name), old.design, None)


def _partners(
    old_cards: list[_CardVersion], new_cards: list[_CardVersion]
) -> dict[_CardVersion, _CardVersion]:
    """Each new card's older self, by the surest evidence first."""
    partners: dict[_CardVersion, _CardVersion] = {}

    def unpaired_old() -> list[_CardVersion]:
        taken = set(partners.values())
        return [card for card in old_cards if card not in taken]

    def unpaired_new() -> list[_CardVersion]:
        return [card for card in new_cards if card not in partners]

    def pair_by(key: Callable[[_CardVersion], Hashable]) -> None:
        """Pair the cards whose keys are equal and not None, in their order."""
        waiting: dict[Hashable, deque[_CardVersion]] = {}
        for card in unpaired_old():
            waiting.setdefault(key(card), deque()).append(card)
        waiting.pop(None, None)
        for card in unpaired_new():
            if queue := waiting.get(key(card)):
                partners[card] = queue.popleft()

    pair_by(lambda card: (card.name, frozenset(card.fields.items()), card.translations))
    pair_by(lambda card: (card.name, frozenset(card.fields.items())))
    pair_by(lambda card: card.name)
    partners |= _most_alike(unpaired_old(), unpaired_new())
    pair_by(lambda card: card.design.card.name)
    return partners


class _Guess(NamedTuple):
    likeness: float
    old: _CardVersion
    new: _CardVersion


def _most_alike(
    old_cards: list[_CardVersion], new_cards: list[_CardVersion]
) -> dict[_CardVersion, _CardVersion]:
    """The older selves of cards that were renamed, or that have no name."""
    if len(old_cards) * len(new_cards) > _MOST_GUESSES:
        return {}
    guesses = []
    for old, new in product(old_cards, new_cards):
        likeness = _likeness(old, new)
        if likeness >= _ALIKE:
            guesses.append(_Guess(likeness, old, new))

    partners: dict[_CardVersion, _CardVersion] = {}
    taken: set[_CardVersion] = set()
    for guess in sorted(guesses, key=lambda guess: -guess.likeness):
        if guess.old not in taken and guess.new not in partners:
            partners[guess.new] = guess.old
            taken.add(guess.old)
    return partners


def _likeness(old: _CardVersion, new: _CardVersion) -> float:
    """The share of their fields that two cards have in common.

    It counts characters, so that the same rules text weighs more than the same cost.
    """
    size = max(sum(map(len, card.fields.values())) for card in (old, new))
    shared = sum(len(text) for name, text in old.fields.items() if new.fields.get(name) == text)
    return shared / (size or 1)


def _change(old: _CardVersion, new: _CardVersion) -> Change | None:
    before = old.design
    after = new.design
    facts = field_changes(old.texts, new.texts)
    facts.append(("copies", str(before.card.count), str(after.card.count)))
    facts.append(("size", str(before.front.cut), str(after.front.cut)))
    fields = tuple((name, was, now) for name, was, now in facts if was != now)

    sides = []
    if _look(before.front) != _look(after.front):
        sides.append("front")
    if _look(before.back) != _look(after.back):
        sides.append("back")

    if not fields and not sides:
        return None
    return Change("changed", after.deck.name, after.card.name, fields, tuple(sides))


def _look(face: Face | None) -> str | None:
    return face.lasting_look if face else None
