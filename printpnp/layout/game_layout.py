"""Laying out the cards of a game, each distinct face once."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from typing import Any

from printpnp.files.bundles import bundling
from printpnp.files.cache import Pack
from printpnp.findings import PrintpnpError
from printpnp.game.model import Card, Deck, Game
from printpnp.game.selection import Selection
from printpnp.geometry.paths import Cut
from printpnp.layout.composer import lay_out_face
from printpnp.layout.face import Face
from printpnp.layout.facts import Facts, GameFacts
from printpnp.layout.faults import CardFault
from printpnp.layout.inputs import CardInputs, DeckInputs, FaceInputs, GameInputs, Refit
from printpnp.layout.kept_faces import KeptFaces
from printpnp.layout.resources import Resources
from printpnp.layout.reuse import remembered_face
from printpnp.layout.sums import adds_as_other_python
from printpnp.layout.text.labels import Labeller
from printpnp.templates.model import ElementId
from printpnp.tuples import NamedTuple
from printpnp.world import World

Progress = Callable[[str, int, int], None]  # what is being done, how many are done, and of how many


def no_progress(task: str, done: int, total: int) -> None:
    """For callers that show none."""


class Design(NamedTuple):
    """One card's two faces."""

    deck: Deck
    card: Card
    front: Face
    back: Face | None

    @property
    def faces(self) -> tuple[Face, ...]:
        """Its front, and its back if it has one."""
        return (self.front, self.back) if self.back else (self.front,)


def card_faults(designs: Iterable[Design]) -> Iterator[CardFault]:
    """The faults that layout found on each card's faces."""
    for design in designs:
        for face in design.faces:
            for fault in face.faults:
                yield CardFault(design.deck, design.card, fault)


class GameLayout:
    """Lays out the cards of one game. A face that several cards share is kept once.

    With `remember`, it reuses what earlier layouts in this process left, and leaves its own faces.
    `refit` may change each element's box before it is drawn.
    `flags` are keys of `print:`, as flags give them, for the templates that read those.
    """

    def __init__(
        self,
        game: Game,
        world: World | None = None,
        remember: bool = False,
        refit: Refit | None = None,
        flags: Mapping[str, Any] | None = None,
    ) -> None:
        self.game = game
        self.world = world or game.new_world()
        self._game_inputs = GameInputs.of(game)
        self.resources = Resources(self.world, self._game_inputs, game.options.fonts)
        self._lay_out = remembered_face if remember else lay_out_face
        self._refit = refit
        self._facts = GameFacts(game, flags)
        self._distinct_faces: dict[Face, Face] = {}
        self._faces_for_every_card: dict[Hashable, Face] = {}
        self._size_caps: dict[str, dict[ElementId, float]] = {}  # by deck
        self._kept: KeptFaces | None = None
        self.pack: Pack | None = None  # within `kept_on_disk`
        self.labeller = Labeller(self.resources.shapers, game.language)

    @contextmanager
    def kept_on_disk(self) -> Iterator[None]:
        """Within the block, reuse the faces of earlier runs. At its end, leave ours for later ones.

        A run that stops for a fault of the game leaves them too, as the next run mends that.
        """
        pack = Pack((self.game.path.absolute(), self._game_inputs.digest))
        faces = self._kept = KeptFaces(pack, self._distinct)
        usual, self._lay_out = self._lay_out, faces.lay_out
        self.pack = self.labeller.pack = pack
        try:
            with bundling(self.game.path):
                yield
        except PrintpnpError:
            faces.keep()
            raise
        else:
            faces.keep()
        finally:
            self._lay_out = usual
            self._kept = self.pack = self.labeller.pack = None
            pack.save()

    def _distinct(self, face: Face) -> Face:
        """The one object that stands for all equal faces."""
        return self._distinct_faces.setdefault(face, face)

    def _made_of(
        self,
        how: str,
        sources: Sequence[Face],
        make: Callable[[], Face],
        unstamped: Face | None = None,
    ) -> Face:
        """The face that `make` gives, as `KeptFaces.made_of` explains."""
        if self._kept:
            return self._kept.made_of(how, sources, make, unstamped)
        return self._distinct(make())

    def in_low_ink(self, face: Face) -> Face:
        """One of its faces, as `with_low_ink` gives it."""
        from printpnp.layout.low_ink import with_low_ink

        unstamped = face.unstamped and self.in_low_ink(face.unstamped)
        return self._made_of("low ink", [face], lambda: with_low_ink(face, unstamped), unstamped)

    def designs(
        self, selection: Selection | None = None, progress: Progress = no_progress
    ) -> list[Design]:
        """The faces of each card that has copies, in the selection or else in the whole game."""
        decks = (selection or self.game).decks
        total = sum(len(_printed_cards(deck)) for deck in decks)
        designs: list[Design] = []
        for deck in decks:
            deck_designs = []
            for card in _printed_cards(deck):
                deck_designs.append(self._design(deck, card))
                progress("Laying out cards", len(designs) + len(deck_designs), total)

            # Texts with same_size are laid out again, once their smallest size is known.
            if deck.name not in self._size_caps and _smallest_sizes(deck_designs):
                whole_deck = self._whole_deck(deck, deck_designs)
                self._size_caps[deck.name] = _smallest_sizes(whole_deck)
                deck_designs = [self._design(deck, design.card) for design in deck_designs]
            designs += deck_designs
        return designs

    def _whole_deck(self, deck: Deck, designs: list[Design]) -> list[Design]:
        """The designs of all a deck's cards: same_size heeds those that are not printed too."""
        whole = next(other for other in self.game.decks if other.name == deck.name)
        if len(whole.cards) == len(deck.cards):
            return designs
        return [self._design(whole, card) for card in _printed_cards(whole)]

    def _design(self, deck: Deck, card: Card) -> Design:
        """A card's faces. One that prints the stamp also knows how it is with none."""
        facts = self._facts.of(deck, card)
        read: Facts = {}
        design = self._faces(deck, card, facts, read)
        if not read.get("stamp"):
            return design

        bare = self._faces(deck, card, {**facts, "stamp": ""}, {})
        front = self._stamped(design.front, bare.front)
        back = self._stamped(design.back, bare.back) if design.back and bare.back else None
        return Design(deck, card, front, back)

    def _stamped(self, face: Face, unstamped: Face) -> Face:
        if face == unstamped:
            return face
        make = partial(replace, face, unstamped=unstamped)
        return self._made_of("stamped", [face, unstamped], make, unstamped)

    def _faces(self, deck: Deck, card: Card, facts: Facts, read: Facts) -> Design:
        """A card's faces. A standee or a box is one face, made of its panels.

        Those of the `facts` that they read are put into `read`.
        """
        cut = deck.cut
        face_of = partial(self._face, deck, card, facts, read)
        if deck.kind == "standee":
            from printpnp.layout.nets import standee

            return Design(deck, card, standee(face_of, cut, deck.options.base, self._made_of), None)
        if deck.kind == "box":
            from printpnp.layout.tuck_boxes import tuck_box

            box = tuck_box(face_of, cut, deck.options.depth or 0.0, self._made_of)
            return Design(deck, card, box, None)
        front = face_of("front", cut) or Face(cut, ())
        return Design(deck, card, front, face_of("back", cut.from_behind()))

    def _face(
        self, deck: Deck, card: Card, facts: Facts, read: Facts, side: str, cut: Cut
    ) -> Face | None:
        """One side of a card; None if that has no template.

        A face that no card can change, as most backs are, is laid out once a deck.
        """
        template = card.templates.get(side)
        if side == "back" and deck.kind == "standee":
            template = template or card.templates["front"]
        if not template:
            return None

        adds_otherwise = adds_as_other_python()
        size_caps = self._size_caps.get(deck.name, {})
        # What a face may go by without asking the card for a value.
        kind_of_card = card.where.file, card.untranslated, tuple(card.values.spellings)
        key = deck.name, template, cut, adds_otherwise, bool(size_caps), kind_of_card
        face = self._faces_for_every_card.get(key)
        if face:
            return face

        inputs = FaceInputs(
            template=template,
            cut=cut,
            card=CardInputs.of(self.game, deck, card),
            deck=DeckInputs.of(deck),
            game=self._game_inputs,
            size_caps=size_caps,
            refit=self._refit,
            adds_as_other_python=adds_otherwise,
        )
        laid_out = self._lay_out(inputs, self.resources, facts)
        read.update(laid_out.facts_read)
        face = laid_out.face if self._kept else self._distinct(laid_out.face)
        if laid_out.suits_every_card:
            self._faces_for_every_card[key] = face
        return face


def _printed_cards(deck: Deck) -> list[Card]:
    return [card for card in deck.cards if card.count]


def _smallest_sizes(designs: list[Design]) -> dict[ElementId, float]:
    """The smallest size that each same_size text came to."""
    smallest: dict[ElementId, float] = {}
    for design in designs:
        for face in design.faces:
            for element, size in face.even_sizes:
                smallest[element] = min(size, smallest.get(element, size))
    return smallest
