"""The part of a game that a command is asked to work on."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace

from printpnp.expressions.formulas import compile_expression
from printpnp.expressions.scope import Scope
from printpnp.expressions.values import records, slug, truth
from printpnp.findings import Problem, Report, quoted, suggest
from printpnp.game.model import Card, Deck, Game
from printpnp.places import flag_place
from printpnp.tuples import NamedTuple


class Choice(NamedTuple):
    """What --deck, --where and --one-each ask for."""

    decks: Sequence[str] = ()
    where: str | None = None
    one_each: bool = False


EVERYTHING = Choice()


@dataclass(frozen=True, slots=True)
class Selection:
    """Some of a game's decks, each with only its chosen cards, and the choice that led to them."""

    decks: tuple[Deck, ...]
    choice: Choice = EVERYTHING


def deck_named(game: Game, name: str) -> Deck:
    """The deck of this name, whatever its letter case and punctuation."""
    for deck in game.decks:
        if deck.name == name or slug(deck.name) == slug(name) != "":
            return deck
    hint = suggest(name, (deck.name for deck in game.decks))
    raise Problem(f"there is no deck {quoted(name)}", hint, "unknown-name")


def select(game: Game, choice: Choice) -> Selection:
    """The chosen cards, in the game's order. Raises PrintpnpError if the choice is faulty."""
    report = Report()
    decks = _named_decks(game, choice.decks, report)
    report.stop_on_errors()

    if choice.where is not None:
        with report.catching(flag_place("where")):
            decks = _with_matching_cards(game, decks, choice.where, report)
        report.stop_on_errors()

    if choice.one_each:
        decks = [_with_one_of_each(deck) for deck in decks]
    return Selection(tuple(decks), choice)


def _named_decks(game: Game, names: Sequence[str], report: Report) -> list[Deck]:
    """The decks with these names, or all of them if no name is given."""
    if isinstance(names, str):
        names = [names]
    if not names:
        return list(game.decks)
    named = []
    for name in names:
        with report.catching(flag_place("deck")):
            named.append(deck_named(game, name))
    return [deck for deck in game.decks if deck in named]


def _with_one_of_each(deck: Deck) -> Deck:
    cards = tuple(replace(card, count=min(card.count, 1)) for card in deck.cards)
    return replace(deck, cards=cards)


def _with_matching_cards(game: Game, decks: list[Deck], where: str, report: Report) -> list[Deck]:
    """The decks that have a card for which `where` is true, each with only such cards."""
    condition = compile_expression(where)
    # A field that only another deck has is blank in this one.
    field_names = [name for deck in decks for name in deck.columns.names()]
    (blanks,) = records([{}], field_names)

    def matches(deck: Deck, card: Card) -> bool:
        fields = card.original
        scope = Scope(fields, game.original_data, {"deck": deck.name}, blanks, card=fields)
        try:
            return truth(condition(scope))
        except Problem as problem:
            if problem.code != "bad-number":
                raise
            finding = problem.at(card.where, f"{card.name}: --where: ")
            report.add(replace(finding, code="bad-value"))
            return False

    matching = []
    for deck in decks:
        cards = tuple(card for card in deck.cards if matches(deck, card))
        if cards:
            matching.append(replace(deck, cards=cards))
    if not matching and not report.has_errors:
        hint = "printpnp list shows the fields as they were read"
        raise Problem(f"no card matches {quoted(where)}", hint)
    return matching
