"""Tabletop Simulator: one saved object that holds the whole game, and the pictures it loads."""

from __future__ import annotations

import json
import math
from collections.abc import Iterator

from printpnp.exports.names import file_word
from printpnp.exports.request import ExportRequest, by_deck, in_rgb, size_of
from printpnp.exports.target import Target
from printpnp.exports.targets.tts.images import LONGEST_SIDE, checked_base_url
from printpnp.exports.targets.tts.objects import MM_PER_UNIT, ObjectMaker, TableObject, table_object
from printpnp.exports.targets.tts.table import Footprint, spread
from printpnp.exports.writer import ExportWriter
from printpnp.findings import Severity
from printpnp.game.model import Deck
from printpnp.game.pieces import side_of
from printpnp.layout.game_layout import Design

# In millimetres. A smaller or a larger rectangle is a tile, and cannot be held in a hand.
_SHORTEST_CARD_SIDE = 30
_LONGEST_CARD_SIDE = 155

_SOFT_DPI = 120  # under which small print is hard to read
_BAG_COLOR = {"r": 0.7, "g": 0.37, "b": 0.0}
_BLANK_KEYS = ("GameMode", "Date", "Table", "Sky", "Note", "LuaScript", "LuaScriptState", "XmlUI")


def export(request: ExportRequest, writer: ExportWriter) -> list[Design]:
    """Write the pictures, and the JSON file that has an object for each deck."""
    dpi = request.dpi
    base_url = None
    if request.base_url is not None:
        base_url = checked_base_url(request.base_url)
    decks = _without_boxes(request)

    maker = ObjectMaker(dpi, request.rgb_spaces())
    designs = request.checked(request.prepared.laid_out(decks), in_rgb)
    footprints = [_deck_object(request, maker, deck, cards) for deck, cards in by_deck(designs)]
    for deck in decks:
        _tell_of_few_pixels(request, deck, maker.lowest_dpi.get(deck.name, math.inf))

    spread(footprints)
    objects = [footprint.table_object for footprint in footprints]
    for number, numbered in enumerate(_with_contents(objects), 1):
        numbered["GUID"] = f"{number:06x}"

    maker.textures.write(writer, base_url, request.progress)
    _write_saved_object(request.game.name, objects, writer)
    return designs


def _without_boxes(request: ExportRequest) -> list[Deck]:
    """The chosen decks but for tuck boxes, of which the user is told."""
    decks = [deck for deck in request.decks if deck.kind != "box"]
    severity: Severity = "note" if decks else "error"
    message = "a tuck box has no use on a virtual table, and is left out"
    for deck in request.decks:
        if deck.kind == "box":
            request.tell(severity, "not-exported", deck, message, key="kind")
    return decks


def _tell_of_few_pixels(request: ExportRequest, deck: Deck, dpi: float) -> None:
    if dpi >= (request.dpi or _SOFT_DPI):
        return
    message = f"its pictures have {dpi} DPI, as none may be over {LONGEST_SIDE} pixels a side"
    hint = ""
    if _is_held(deck) and not request.dpi:
        hint = "--dpi 200 spreads a deck over more sheets"
    request.tell("note", "fewer-pixels", deck, message, hint)


def _is_held(deck: Deck) -> bool:
    """Whether its pieces are cards, which are shuffled as a pile and held in a hand."""
    if deck.kind != "card" or deck.cut.shape != "rect" or deck.options.tile:
        return False
    return all(_SHORTEST_CARD_SIDE <= side <= _LONGEST_CARD_SIDE for side in size_of(deck.cut))


def _deck_object(
    request: ExportRequest, maker: ObjectMaker, deck: Deck, designs: list[Design]
) -> Footprint:
    """A deck as one object: a pile of cards, a lone piece, or a bag of pieces."""
    width = deck.cut.width / MM_PER_UNIT
    depth = deck.cut.height / MM_PER_UNIT
    if _is_held(deck):
        return Footprint(maker.deck(request.with_backs(designs, "note")), width, depth)

    pieces: list[TableObject] = []
    if deck.kind == "standee":
        for design in designs:
            pieces += maker.figurines(design)
    elif deck.kind == "dice":
        for stickers in _by_die(designs):
            pieces += _dice(request, maker, deck, stickers)
    else:
        pieces = _tiles(request, maker, designs)
    if deck.cut.silhouette and any(design.back for design in designs):
        message = "a token with a free outline shows its front on both sides, so backs are left out"
        request.tell("note", "not-exported", deck, message, key="shape")

    if len(pieces) > 1:
        bag = table_object("Bag", deck.name, ColorDiffuse=_BAG_COLOR, ContainedObjects=pieces)
        return Footprint(bag)
    if deck.kind == "card":
        return Footprint(pieces[0], width, depth)
    return Footprint(pieces[0])


def _tiles(request: ExportRequest, maker: ObjectMaker, designs: list[Design]) -> list[TableObject]:
    tiles = []
    for design in request.with_backs(designs, None):
        tiles += maker.tiles(design)
    return tiles


def _dice(
    request: ExportRequest, maker: ObjectMaker, deck: Deck, stickers: list[Design]
) -> list[TableObject]:
    """The copies of one die, or its stickers as tiles if it has not six."""
    if [side_of(sticker.card) for sticker in stickers] == [1, 2, 3, 4, 5, 6]:
        return maker.dice(stickers)
    message = "only six faces make a die here, so those of other dice become tiles"
    request.tell("note", "dice-as-tiles", deck, message, key="kind")
    return _tiles(request, maker, stickers)


def _by_die(stickers: list[Design]) -> list[list[Design]]:
    """The stickers of each die. A die starts where the sides' numbers stop rising."""
    dice: list[list[Design]] = []
    previous_side = math.inf
    for sticker in stickers:
        if side_of(sticker.card) <= previous_side:
            dice.append([])
        dice[-1].append(sticker)
        previous_side = side_of(sticker.card)
    return dice


def _with_contents(objects: list[TableObject]) -> Iterator[TableObject]:
    """Each object, followed by all that it holds."""
    for container in objects:
        yield container
        yield from _with_contents(container.get("ContainedObjects", []))


def _write_saved_object(name: str, objects: list[TableObject], writer: ExportWriter) -> None:
    saved = {
        "SaveName": name,
        **dict.fromkeys(_BLANK_KEYS, ""),
        "TabStates": {},
        "ObjectStates": objects,
    }
    text = json.dumps(saved, indent=1, default=lambda texture: texture.url)
    writer.path(f"{file_word(name, 'game')}.json").write_text(text + "\n", "ascii")


TARGET = Target(
    export,
    options=("dpi", "base_url", "profile"),
    next_step="copy the .json file into Tabletop Simulator/Saves/Saved Objects.",
)
