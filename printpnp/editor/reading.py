"""One reading of the game, in one language. A card is laid out when it is first asked for."""

from __future__ import annotations

from dataclasses import replace
from pathlib import Path

from printpnp.files.finding import Files
from printpnp.findings import Problem, Report
from printpnp.game.loader import load_game
from printpnp.game.model import Card, Deck
from printpnp.game.selection import EVERYTHING, Selection, deck_named, select
from printpnp.printing.prepare import prepare
from printpnp.proofs.contents import SIDES, ProofFace
from printpnp.world import World


class Reading:
    """The `game`, and `prepared`, whose stages have not run. Raises PrintpnpError."""

    def __init__(self, target: Path, lang: str | None, files: Files) -> None:
        self.game = load_game(target, lang, {}, files, remember=True)
        selection = select(self.game, EVERYTHING)
        self.prepared = prepare(self.game, selection, {}, world=World(files), remember=True)
        Report(self.prepared.settings_findings).stop_on_errors()
        self._sides: dict[Card, dict[str, ProofFace]] = {}

    def deck(self, name: str) -> Deck:
        """The deck of this name. Raises Problem if there is none."""
        return deck_named(self.game, name)

    def card(self, deck: Deck, index: int) -> Card:
        """The card at this index of a deck, which is how the page names it."""
        if not 0 <= index < len(deck.cards):
            raise Problem("that card is no longer there", "choose another")
        return deck.cards[index]

    def sides(self, deck: Deck, card: Card) -> dict[str, ProofFace]:
        """A card's "front" and any "back", in full colour, even if it will not be printed."""
        if card not in self._sides:
            alone = replace(deck, cards=(replace(card, count=card.count or 1),))
            prepared = self.prepared.with_selection(Selection((alone,)))
            (design,) = prepared.with_placeholders().designs
            settings = prepared.settings[deck.name]
            safe = deck.options.safe
            self._sides[card] = {
                side: ProofFace(face, settings.bleed, safe, settings.profile, face.faults)
                for side, face in zip(SIDES, design.faces, strict=False)
            }
        return self._sides[card]
