"""Finding the pictures that a column of a card list names, and how large they may print."""

from __future__ import annotations

import math
from pathlib import Path

from printpnp.findings import Problem
from printpnp.game.model import Game
from printpnp.geometry.units import DPI, INCH
from printpnp.graphics.display_list import Art
from printpnp.pictures.raster import Raster
from printpnp.starter.columns import Column
from printpnp.tuples import NamedTuple

_PIXEL = INCH / DPI  # millimetres, at the least resolution that check accepts
USUAL_FOLDERS = ("art", "images", "img", "pictures", "icons", "assets")


class Pictures(NamedTuple):
    """The pictures that one column names."""

    prefix: str  # the folder that the list leaves out of their paths
    found: tuple[Art, ...]
    absent: tuple[str, ...]  # the values that name no picture

    @property
    def sharp_size(self) -> tuple[float, float]:
        """The width and the height, in millimetres, up to which none is blurred."""
        rasters = [art for art in self.found if isinstance(art, Raster)]
        width = min((art.width for art in rasters), default=math.inf)
        height = min((art.height for art in rasters), default=math.inf)
        return width * _PIXEL, height * _PIXEL

    @property
    def are_landscapes(self) -> bool:
        """Whether each is clearly wider than it is tall."""
        return all(art.width >= 1.25 * art.height for art in self.found)


def find_pictures(column: Column, game: Game, folder: Path) -> Pictures:
    """A column's pictures, from the folder that has most of them.

    `game` is the bare list, and `folder` is where its game will be.
    """
    world = game.new_world()

    def under(prefix: str) -> Pictures:
        found = []
        absent = []
        for value in column.values:
            try:
                found.append(world.pictures.find(prefix + value.strip(), [game.folder, folder]))
            except Problem:
                absent.append(value)
        return Pictures(prefix, tuple(found), tuple(absent))

    prefixes = [f"{name}/" for name in USUAL_FOLDERS if world.files.look_for(name, [game.folder])]
    candidates = [under(prefix) for prefix in ("", *prefixes)]
    return max(candidates, key=lambda pictures: len(pictures.found))
