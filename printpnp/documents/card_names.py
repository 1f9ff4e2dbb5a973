"""The card that `[[Runner]]` or `[[infected/Runner#back]]` means."""

from __future__ import annotations

import re
from functools import cached_property

from printpnp.expressions.values import as_text, slug
from printpnp.findings import Problem, listing, nearest, quoted
from printpnp.game.model import Card, Deck, Game
from printpnp.patterns import lazy_pattern
from printpnp.tuples import NamedTuple

_SIDE_OR_NUMBER = lazy_pattern(r"(?P<name>.+?)(?:#(?P<number>\d{1,5}))?(?:#(?P<side>front|back))?")


class NamedCard(NamedTuple):
    """A card, its deck, and its name in the game's own language and in the one being printed.

    Neither has what `for_each` adds to a card's name, as in "Rest (bear)".
    """

    deck: Deck
    card: Card
    name: str
    printed_name: str


class Reference(NamedTuple):
    """What a reference means: all the cards that it could, in the game's order, and which side."""

    cards: list[NamedCard]
    side: str = "front"

    def one_name(self) -> NamedCard:
        """The card whose name prints. Raises Problem if they have several."""
        if len({named.printed_name for named in self.cards}) > 1:
            raise self.ambiguity("are translated differently")
        return self.cards[0]

    def ambiguity(self, how: str) -> Problem:
        """The error for cards of one name that differ."""
        first = self.cards[0]
        name = first.name
        decks = list(dict.fromkeys(named.deck.name for named in self.cards))
        message = f"the cards called {quoted(name)} in {listing(decks)} {how}"
        hint = f"name the deck too, as in [[{first.deck.name}/{name}]]"
        if len(decks) == 1:
            hint = f"say which of them, as in [[{name}#1]]"
        return Problem(message, hint, "unknown-card")


class CardNames:
    """Finds a game's cards by their own names, or else by their translated ones."""

    def __init__(self, game: Game) -> None:
        self._game = game

    @cached_property
    def _all(self) -> list[NamedCard]:
        return [_named(deck, card) for deck in self._game.decks for card in deck.cards]

    @cached_property
    def _by_name(self) -> dict[str, list[NamedCard]]:
        own: dict[str, list[NamedCard]] = {}
        translated: dict[str, list[NamedCard]] = {}
        for named in self._all:
            for name in {named.name, named.card.name}:
                own.setdefault(_spelling(name), []).append(named)
            translated.setdefault(_spelling(named.printed_name), []).append(named)
        return translated | own

    def find(self, reference: str) -> Reference:
        """What stands between the brackets. Raises Problem if no card has that name."""
        reference = " ".join(reference.split())
        if cards := self._called(reference):  # a name may hold a # of its own
            return Reference(cards)
        name, _, side = reference.rpartition("#")
        if side in ("front", "back") and (cards := self._called(name)):
            return Reference(cards, side)

        parts = _SIDE_OR_NUMBER.fullmatch(reference)
        cards = self._called(parts["name"]) if parts else []
        if not (parts and cards):
            raise self._unknown(parts["name"] if parts else reference)
        number = int(parts["number"] or 1)
        if not 1 <= number <= len(cards):
            message = f"there is no card number {number} called {quoted(parts['name'])}"
            raise Problem(message, f"give a number from 1 to {len(cards)}", "unknown-card")
        return Reference([cards[number - 1]], parts["side"] or "front")

    def _called(self, name: str) -> list[NamedCard]:
        """The cards of a name, which may start with a deck's. Those that print come alone."""
        cards = self._by_name.get(_spelling(name), [])
        if not cards:
            deck, name = self._split(name)
            cards = [
                named for named in self._by_name.get(_spelling(name), []) if named.deck is deck
            ]
        cards = [named for named in cards if named.name == name] or cards
        return [named for named in cards if named.card.count] or cards

    def _split(self, name: str) -> tuple[Deck | None, str]:
        """The deck that a name starts with, if any, and the rest of it."""
        first, slash, rest = name.partition("/")
        for deck in self._game.decks:
            if slash and (deck.name == first or slug(deck.name) == slug(first) != ""):
                return deck, rest.strip()
        return None, name

    def _unknown(self, reference: str) -> Problem:
        deck, name = self._split(reference)
        message = f"there is no card {quoted(name)}"
        if deck:
            message += f" in the deck {quoted(deck.name)}"

        choices: dict[str, str] = {}  # for each spelling, the reference to offer
        for named in self._all:
            offer = f"{named.deck.name}/{named.name}" if "/" in reference else named.name
            for spelling in (named.name, named.printed_name):
                if spelling not in choices or named.deck is deck:
                    choices[spelling] = offer
        holding = [other for other in choices if _spelling(name) in _spelling(other)]
        close = (
            nearest(name, choices, 0.8)
            or nearest(name, holding, 0)
            or nearest(name.rpartition("/")[2], choices, 0.5)
        )
        if close:
            return Problem(message, f"did you mean [[{choices[close]}]]?", "unknown-card")
        names = [named.name for named in self._all if deck in (None, named.deck)]
        hint = f"choose from {listing(dict.fromkeys(names), 12)}. To print the brackets, write \\[["
        return Problem(message, hint, "unknown-card")


def _spelling(name: str) -> str:
    return " ".join(name.casefold().replace("’", "'").split())


def _named(deck: Deck, card: Card) -> NamedCard:
    """A card with its names. A card does not know which fields name it, so they are looked for."""
    translations = {}  # of the values that its name holds
    for key in sorted(card.original, key=lambda key: slug(key) == "name"):
        own = _on_one_line(card.original[key])
        if own and own in card.name:
            translations[own] = _on_one_line(card.values.get(key, "")) or own

    name = card.name
    if deck.options.for_each:
        starts = [own for own in translations if name.startswith(f"{own} (")]
        name = max(starts, key=len, default=name)
    if name in translations or not translations:
        return NamedCard(deck, card, name, translations.get(name, name))

    longest_first = sorted(translations, key=len, reverse=True)
    parts = re.compile(rf"(?<!\w)(?:{'|'.join(map(re.escape, longest_first))})(?!\w)")
    return NamedCard(deck, card, name, parts.sub(lambda part: translations[part[0]], name))


def _on_one_line(value: object) -> str:
    return " ".join(as_text(value).split())
