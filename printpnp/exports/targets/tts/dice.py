"""A six-sided die, as the simulator's own template lays it out."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from printpnp.exports.rasterising import RasterJob
from printpnp.exports.targets.tts.images import Grid
from printpnp.expressions.values import as_text
from printpnp.graphics.profiles import ColorSpace
from printpnp.layout.game_layout import Design

SIX_SIDED = 1
DIE_GRID = Grid(3, 3)

_CELLS = (None, None, None, 2, 4, 5, 1, 3, 6)  # the side that lies in each cell
_UPSIDE_DOWN = (1, 6)
_CELL_PIXELS = (400, 400)
_FACE_SHARE = 0.93  # of a cell's width. The rest lies on the die's edges, and gets the bleed
# The degrees about x and about z that bring each side to the top.
_ROTATIONS = ((-90, 0), (0, 0), (0, -90), (0, 90), (0, -180), (90, 0))
_LONGEST_VALUE = 20  # characters; a longer face is no name for the player to read


def die_cells(stickers: Sequence[Design], space: ColorSpace) -> list[RasterJob | None]:
    """The cells of a die's picture, from its six stickers in the order of their sides."""
    cut = stickers[0].front.cut
    width = max(cut.width, cut.height) / _FACE_SHARE
    jobs = {}
    for side, sticker in enumerate(stickers, 1):
        turn = 180 if side in _UPSIDE_DOWN else 0
        jobs[side] = RasterJob(sticker.front, space, (width, width), _CELL_PIXELS, turn)
    return [jobs[side] if side else None for side in _CELLS]


def rotation_values(stickers: Sequence[Design]) -> list[dict[str, Any]]:
    """What the simulator calls a roll: its entry in `faces`, or else its side's number."""
    values = []
    for side, (sticker, (x, z)) in enumerate(zip(stickers, _ROTATIONS, strict=True), 1):
        face = sticker.card.fields.get("face")
        name = as_text(face) if isinstance(face, str | int | float) else ""
        is_readable = 0 < len(name) <= _LONGEST_VALUE
        value = name if is_readable else str(side)
        values.append({"Value": value, "Rotation": {"x": x, "y": 0, "z": z}})
    return values
