"""Each kind of piece as an object of Tabletop Simulator's save format."""

from __future__ import annotations

import math
from collections.abc import Sequence
from itertools import count
from typing import Any

from printpnp.exports.names import Names
from printpnp.exports.rasterising import RasterJob
from printpnp.exports.request import size_of
from printpnp.exports.targets.tts.dice import DIE_GRID, SIX_SIDED, die_cells, rotation_values
from printpnp.exports.targets.tts.images import (
    ONE_CELL,
    Grid,
    Texture,
    Textures,
    best_grid,
    cell_pixels,
    most_cells,
)
from printpnp.geometry.units import INCH, Size
from printpnp.graphics.profiles import ColorSpace
from printpnp.layout.face import Face
from printpnp.layout.game_layout import Design
from printpnp.tuples import NamedTuple

# An object as the saved JSON has it, but with a Texture in place of each address.
TableObject = dict[str, Any]

# In the table's units, at scale 1. The makers do not publish these; they are what authors of mods
# have measured.
_CARD_HEIGHT = 3.1
_TILE_HEIGHT = 2.0
_TOKEN_SIDE = 3.6  # a guess, as the simulator sizes a token by its picture
MM_PER_UNIT = 28.7  # so that a poker card has scale 1

_DEFAULT_DPI = 300  # at most; a full grid holds fewer
_FACING_THE_PLAYER = 180  # degrees
_FACE_DOWN = 180  # degrees
_IDS_A_TEXTURE = 100  # a card's id is its texture's key, followed by two digits for its cell
_ROUNDED_CARD = 0
_SQUARE_CORNERED_CARD = 1
_TILE_TYPES = {"rect": 0, "hex": 1, "circle": 2, "rounded": 3}


def table_object(
    kind: str, name: str, scale: float = 1.0, turn: int = 0, **entries: Any
) -> TableObject:
    """An object of any kind. `entries` are keys of the save format, to add or to replace."""
    return {
        "GUID": "",
        "Name": kind,
        "Transform": {
            "posX": 0.0,
            "posY": 1.5,
            "posZ": 0.0,
            "rotX": 0,
            "rotY": (_FACING_THE_PLAYER + turn) % 360,
            "rotZ": 0,
            "scaleX": round(scale, 4),
            "scaleY": 1.0,
            "scaleZ": round(scale, 4),
        },
        "Nickname": name,
        "Description": "",
        "ColorDiffuse": {"r": 1.0, "g": 1.0, "b": 1.0},
        "Locked": False,
        "Grid": True,
        "Snap": True,
        "Autoraise": True,
        "Sticky": True,
        "Tooltip": True,
        "Hands": False,
        "HideWhenFaceDown": False,
        **entries,
    }


def _copies(
    design: Design, kind: str, scale: float = 1.0, turn: int = 0, **entries: Any
) -> list[TableObject]:
    """An object for each copy of a card."""
    card = design.card
    return [table_object(kind, card.name, scale, turn, **entries) for _ in range(card.count)]


def _custom_image(front: Texture, back: Texture | None = None, **entries: Any) -> dict[str, Any]:
    return {
        "ImageURL": front,
        "ImageSecondaryURL": back or "",
        "ImageScalar": 1.0,
        "WidthScale": 0.0,
        **entries,
    }


def _square_around(size: Size) -> Size:
    return max(size), max(size)


class _CardLook(NamedTuple):
    """The fingerprints of a card's two faces."""

    front: str
    back: str


class _CardCell(NamedTuple):
    """Where a card's pictures lie."""

    card_id: int
    custom_deck: dict[str, Any]  # its textures' entry, under their key


class ObjectMaker:
    """Makes objects, and collects their pictures in `textures`."""

    def __init__(self, asked_dpi: int | None, spaces: dict[str, ColorSpace]) -> None:
        self.textures = Textures()
        self.lowest_dpi: dict[str, int] = {}  # that each deck's pictures came to, by its name
        self._asked_dpi = asked_dpi
        self._dpi = asked_dpi or _DEFAULT_DPI
        self._spaces = spaces
        self._stems = Names("piece", ascii_only=True)
        self._texture_keys = count(1)

    def deck(self, designs: Sequence[Design]) -> TableObject:
        """A pile, face down, or else a lone card. Every design must have a back."""
        deck = designs[0].deck
        scale = designs[0].front.cut.height / MM_PER_UNIT / _CARD_HEIGHT
        kind = "CardCustom" if deck.pieces == 1 else "Card"
        cards: list[TableObject] = []
        custom_deck: dict[str, Any] = {}
        for design, cell in zip(designs, self._card_cells(designs), strict=True):
            custom_deck |= cell.custom_deck
            cards += _copies(
                design,
                kind,
                scale,
                CardID=cell.card_id,
                CustomDeck=cell.custom_deck,
                Hands=True,
                HideWhenFaceDown=True,
                SidewaysCard=False,
            )
        if len(cards) == 1:
            return cards[0]

        pile = table_object(
            "DeckCustom",
            deck.name,
            scale,
            HideWhenFaceDown=True,
            SidewaysCard=False,
            DeckIDs=[card["CardID"] for card in cards],
            CustomDeck=custom_deck,
            ContainedObjects=cards,
        )
        pile["Transform"]["rotZ"] = _FACE_DOWN
        return pile

    def tiles(self, design: Design) -> list[TableObject]:
        """An object for each copy of a token, a tile or a board. It must have a back."""
        cut = design.front.cut
        if cut.silhouette:
            return self._tokens(design)
        size = size_of(cut)
        turn = 0
        if cut.shape == "hex":  # the simulator's has a flat top, and lies in a square picture
            size = _square_around(size)
            turn = 90 if cut.height > cut.width else 0

        front_face, back_face = design.faces
        name = design.card.name
        front = self._texture(design, name, [front_face], size, turn=turn)
        back = self._texture(design, f"{name} back", [back_face], size, turn=-turn)
        tile = {
            "Type": _TILE_TYPES["rounded" if cut.radius else cut.shape],
            "Thickness": 0.1,
            "Stackable": False,
            "Stretch": cut.shape == "rect",
        }
        image = _custom_image(front, back, CustomTile=tile)

        _, height = size
        scale = height / MM_PER_UNIT / _TILE_HEIGHT
        return _copies(
            design, "Custom_Tile", scale, -turn, HideWhenFaceDown=True, CustomImage=image
        )

    def _tokens(self, design: Design) -> list[TableObject]:
        """Pieces with a free outline. The simulator cuts a token where its picture is clear."""
        size = size_of(design.front.cut)
        front = self._texture(design, design.card.name, [design.front], size, cut_out=True)
        token = {"Thickness": 0.1, "MergeDistancePixels": 5.0, "Stackable": False}
        scale = max(size) / MM_PER_UNIT / _TOKEN_SIDE
        image = _custom_image(front, CustomToken=token)
        return _copies(design, "Custom_Token", scale, CustomImage=image)

    def figurines(self, design: Design) -> list[TableObject]:
        """An object for each copy of a standee."""
        (front_face, _), (back_face, _) = design.front.panels
        name = design.card.name
        front = self._texture(design, f"{name} front", [front_face], size_of(front_face.cut))
        back = self._texture(design, f"{name} back", [back_face], size_of(back_face.cut))
        return _copies(design, "Figurine_Custom", CustomImage=_custom_image(front, back))

    def dice(self, stickers: Sequence[Design]) -> list[TableObject]:
        """An object for each copy of a die with these six stickers."""
        first = stickers[0]
        cells = die_cells(stickers, self._spaces[first.deck.name])
        stem = self._stems.take(f"{first.deck.name} {first.card.name}")
        texture = self.textures.add(stem, DIE_GRID, cells)
        image = _custom_image(texture, CustomDice={"Type": SIX_SIDED})
        values = rotation_values(stickers)
        return _copies(first, "Custom_Dice", CustomImage=image, RotationValues=values)

    def _card_cells(self, designs: Sequence[Design]) -> list[_CardCell]:
        """Spread a deck's cards evenly over textures. Cards that look the same share a cell."""
        looks = [_CardLook(*(face.fingerprint for face in design.faces)) for design in designs]
        design_of = dict(zip(looks, designs, strict=True))
        distinct = list(design_of)
        backs_differ = len({look.back for look in looks}) > 1

        first = designs[0]
        size = size_of(first.front.cut)
        # With no one back to hide a card in a hand, a texture's last cell is kept for that.
        reserved = 1 if backs_differ else 0
        texture_count = math.ceil(len(distinct) / (most_cells(size, self._asked_dpi) - reserved))
        per_texture = math.ceil(len(distinct) / texture_count)
        grid = ONE_CELL
        if first.deck.pieces > 1:
            grid = best_grid(per_texture + reserved, size, self._dpi)

        shared_back = None
        if not backs_differ:
            _, back_face = first.faces
            shared_back = self._texture(first, "back", [back_face], size)

        cells: dict[_CardLook, _CardCell] = {}
        for start in range(0, len(distinct), per_texture):
            batch = distinct[start : start + per_texture]
            fronts, backs = zip(*(design_of[look].faces for look in batch), strict=True)
            entry = {
                "FaceURL": self._texture(first, "fronts", fronts, size, grid),
                "BackURL": shared_back or self._texture(first, "backs", backs, size, grid),
                "NumWidth": grid.columns,
                "NumHeight": grid.rows,
                "BackIsHidden": not backs_differ,
                "UniqueBack": backs_differ,
                "Type": _ROUNDED_CARD if first.front.cut.radius else _SQUARE_CORNERED_CARD,
            }
            key = next(self._texture_keys)
            for index, look in enumerate(batch):
                cells[look] = _CardCell(key * _IDS_A_TEXTURE + index, {str(key): entry})
        return [cells[look] for look in looks]

    def _texture(
        self,
        design: Design,
        label: str,
        faces: Sequence[Face],
        size: Size,
        grid: Grid = ONE_CELL,
        turn: int = 0,
        cut_out: bool = False,
    ) -> Texture:
        """A picture of some faces, which is named after the design's deck and `label`."""
        deck = design.deck.name
        pixels = cell_pixels(size, self._dpi, grid)
        dpi = round((max(pixels) + 0.5) / max(size) * INCH)
        self.lowest_dpi[deck] = min(dpi, self.lowest_dpi.get(deck, self._dpi))

        space = self._spaces[deck]
        cells = [RasterJob(face, space, size, pixels, turn, cut_out) for face in faces]
        return self.textures.add(self._stems.take(f"{deck} {label}"), grid, cells)
