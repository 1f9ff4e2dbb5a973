"""A digest of a job apart from what its cards show, which most edits leave as it is.

The sheets, the instructions and the savings are kept under it. Whatever more they come to read of
a card or a deck must be added here.
"""

from __future__ import annotations

from collections.abc import Sequence

from printpnp.files.finding import fingerprint
from printpnp.game.model import Game
from printpnp.game.pieces import side_of
from printpnp.printing.deck_pieces import is_two_sided
from printpnp.printing.job import PrintedCard

_KEYS_OF_CONTENT = ("cards", "front", "back")  # of a deck


def job_digest(game: Game, printables: Sequence[PrintedCard], copies: Sequence[int]) -> str:
    """Equal for jobs whose sheets hold the same decks' pieces in the same places."""
    facts: list[object] = []
    deck = None
    for printable, count in zip(printables, copies, strict=True):
        design = printable.design
        if design.deck is not deck:
            deck = design.deck
            facts.append(_deck_facts(game, printable))
        facts += count, design.back is None
        if deck.kind == "dice":
            facts.append(side_of(design.card))
        if printable.pieces and printable.pieces[0].tile:  # its key map shows it, by name
            facts += design.card.name, design.front.exact_key
    return fingerprint(repr(facts).encode())


def _deck_facts(game: Game, first: PrintedCard) -> tuple[object, ...]:
    """What holds for all the cards of a deck."""
    deck = first.design.deck
    options = {key: value for key, value in deck.options.items() if key not in _KEYS_OF_CONTENT}
    options["ignore"] = sorted(deck.ignore)
    sizes = deck.cut, first.design.front.cut, first.pieces, len(deck.cards)
    printing = deck.printing, first.settings, first.settings.space.key, is_two_sided(game, deck)
    return deck.name, deck.kind, options, sizes, printing
