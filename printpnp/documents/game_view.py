"""What a document takes from its game: values, cards, pictures and the list of components."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cached_property
from typing import Any

from printpnp.documents.blocks import Component, Components, Piece, Words
from printpnp.documents.card_names import CardNames, NamedCard, Reference
from printpnp.expressions.formulas import Expression
from printpnp.findings import Problem, quoted
from printpnp.game.model import Card, Deck
from printpnp.game.selection import Selection
from printpnp.graphics.display_list import Art
from printpnp.layout.face import Face
from printpnp.layout.facts import Facts
from printpnp.layout.game_layout import Design, GameLayout
from printpnp.layout.inputs import GameInputs
from printpnp.layout.resources import Resources
from printpnp.pictures.raster import Raster
from printpnp.places import Where

Evaluate = Callable[[Expression], Any]

_FANNED = 3  # faces in the picture of a component


class GameView:
    """A game, as its documents see it.

    `designs` are its cards, laid out. `evaluate` works an expression out as a rule would.
    `printing` is what a template reads as print.stamp and the like.
    """

    def __init__(
        self, layout: GameLayout, designs: Sequence[Design], evaluate: Evaluate, printing: Facts
    ) -> None:
        self.layout = layout
        self.game = layout.game
        self.designs = designs
        self.evaluate = evaluate
        self.printing = printing
        self.cards = CardNames(self.game)
        self.inputs = GameInputs.of(self.game)
        self.resources = Resources(layout.world, self.inputs, self.game.options.fonts)

    @cached_property
    def _designs_by_card(self) -> dict[tuple[str, int], Design]:
        return {(design.deck.name, design.card.identity): design for design in self.designs}

    def _design(self, deck: Deck, card: Card) -> Design:
        """A card's faces. One that has no copies is laid out now."""
        key = deck.name, card.identity
        if key not in self._designs_by_card:
            alone = replace(deck, cards=(replace(card, count=1),))
            [self._designs_by_card[key]] = self.layout.designs(Selection((alone,)))
        return self._designs_by_card[key]

    def face(self, reference: Reference) -> Face:
        """The face that a reference pictures. Of a deck's cards of one name, it is the first's."""
        firsts = {named.deck.name: named for named in reversed(reference.cards)}
        faces = [self._side(named, reference.side) for named in firsts.values()]
        if len(faces) > 1 and len({face.fingerprint for face in faces}) > 1:
            raise reference.ambiguity("look different")
        return faces[-1]

    def _side(self, named: NamedCard, side: str) -> Face:
        design = self._design(named.deck, named.card)
        if side == "front":
            return design.front
        if design.back is None:
            hint = f"remove #back, or give the deck {quoted(named.deck.name)} a back"
            raise Problem(f"{quoted(named.name)} has no back to show", hint, "unknown-card")
        return design.back

    def picture(self, name: str, where: Where) -> Art:
        """The picture at a path that is written at `where`, or the icon of that name."""
        folders = (where.folder, self.game.folder)
        art = self.resources.pictures.find(name, folders)
        verify(art)
        return art

    def components(self, where: Where) -> Components:
        """Each deck that has pieces: a picture of it, how many there are, and its name."""
        components = []
        for deck in self.game.decks:
            cards = [card for card in deck.cards if card.count]
            if not cards:
                continue
            pieces = [
                Piece(f"{how_many(deck)}\u00a0× ", where.line, bold=True, literal=True),
                Piece(deck_title(deck), where.line, literal=True),
            ]
            components.append(Component(self._samples(deck, cards), Words(pieces, where)))
        return Components(components)

    def _samples(self, deck: Deck, cards: list[Card]) -> list[Face]:
        """A few faces that show what a deck is, the uppermost last."""
        first = self._design(deck, cards[0])
        if deck.pieces == 1:
            return [first.front]
        others = [self._design(deck, card).front for card in cards[1:_FANNED]]
        backs = [first.back] if first.back else []
        return [*backs, *reversed(others[: _FANNED - 1 - len(backs)]), first.front]


def verify(art: Art) -> None:
    """Raise Problem for a picture whose pixels are damaged, which would stop the PDF's writer."""
    if isinstance(art, Raster):
        art.verify_pixels()
        art.verify_profile()


def deck_title(deck: Deck) -> str:
    """What players call a deck: its `title`, or else its name with spaces for hyphens."""
    words = deck.name.replace("_", " ").replace("-", " ")
    return deck.options.title or words[:1].upper() + words[1:]


def how_many(deck: Deck) -> int:
    """How many things a deck makes. Each side of a die is a piece, but the die is one thing."""
    if deck.kind == "dice":
        return sum(card.count for card in deck.cards if card.original.get("side") == "1")
    return deck.pieces
