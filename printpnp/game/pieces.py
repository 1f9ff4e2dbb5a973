"""What a deck's kind and shape make of it: its cut, a die's stickers, a box's size."""

from __future__ import annotations

from dataclasses import replace

from printpnp.expressions.values import as_text, slug
from printpnp.findings import Problem, quoted, suggest
from printpnp.game.cards.rows import ListedCard
from printpnp.game.model import Card, Deck
from printpnp.game.options import DeckOptions
from printpnp.geometry.paths import HEX_RATIO, Cut
from printpnp.readers.nodes import Map

_CARD_RADIUS = 5.0  # mm
_SMALLEST_CARD = 30  # mm; a 5 mm punch would take too much from anything smaller


def stickers(dice: list[ListedCard]) -> list[ListedCard]:
    """One card for each face of each die."""
    cards = []
    for die in dice:
        key = next((key for key in die.fields if slug(key) == "faces"), "")
        faces = die.fields.get(key)
        if not isinstance(faces, list) or not faces:
            hint = "give it a list, such as faces: [1, 1, 2, 2, 3, skull]; in a table, use split:"
            raise Problem("this die has no faces", hint, where=die.fields.where)
        for side, face in enumerate(faces, 1):
            added = Map(die.fields.place(key), [("face", face), ("side", str(side))])
            cards.append(die._replace(fields=die.fields.overlaid(added)))
    return cards


def side_of(sticker: Card) -> int:
    """A sticker's place among the faces of its die, counted from 1."""
    return int(as_text(sticker.fields["side"]))


def cut_of(options: Map, given: Map) -> Cut:
    """The outline of a deck's pieces. `options` are its keys with defaults, and `given` without."""
    deck = DeckOptions.copy_of(options)
    if deck.shape != "rect":
        return _circle_or_hexagon(deck)

    shorter_side = min(deck.size)
    is_card = deck.kind == "card" and not deck.tile and shorter_side >= _SMALLEST_CARD
    radius = deck.corner_radius
    if radius is None:
        radius = _CARD_RADIUS if is_card else 0.0
    if radius > shorter_side / 2:
        message = "corner_radius is more than half the piece"
        raise Problem(message, "make it smaller", where=given.place("corner_radius"))
    return Cut("rect", *deck.size, radius)


def _circle_or_hexagon(deck: DeckOptions) -> Cut:
    width, height = deck.size
    if width != height or deck.kind in ("standee", "box") or deck.tile:
        hint = (
            "give it one length, such as size: 20mm; "
            "standees, boxes and tiled boards are rectangles"
        )
        raise Problem(f"this deck cannot be a {deck.shape} of that size and kind", hint)

    if deck.shape == "circle":
        return Cut("circle", width, width)
    if deck.orientation == "pointy":
        return Cut("hex", width, width * HEX_RATIO)
    return Cut("hex", width * HEX_RATIO, width)


def sized_box(box: Deck, decks: list[Deck]) -> Deck:
    """A tuck box, with the size of the decks that it holds."""
    options = DeckOptions.copy_of(box.options)
    where = options.place("holds")
    if not options.holds:
        hint = "add holds: with a deck's name, or a list of them"
        raise Problem("a box must say what it holds", hint, where=where)

    by_name = {slug(deck.name): deck for deck in decks if deck.kind != "box"}
    for name in options.holds:
        if slug(name) not in by_name:
            hint = suggest(name, (deck.name for deck in by_name.values()))
            raise Problem(f"holds: there is no deck {quoted(name)}", hint, "unknown-name", where)
    held = [by_name[slug(name)] for name in options.holds]

    width = max(deck.cut.width for deck in held)
    height = max(deck.cut.height for deck in held)
    depth = sum(deck.pieces for deck in held) * options.thickness
    options.put("depth", depth, where)
    return replace(box, cut=Cut("rect", width, height), options=options)
