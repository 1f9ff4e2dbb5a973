"""The questions that laying out a face asks of the World."""

from __future__ import annotations

from pathlib import Path

from printpnp.places import Where
from printpnp.tuples import NamedTuple


class PictureLookup(NamedTuple):
    """Which picture or icon has this name?"""

    name: str
    folders: tuple[Path, ...]


class FontLookup(NamedTuple):
    """Which families does this `font:` lead to?"""

    names: tuple[str, ...]
    where: Where


class UndeclaredIconsLookup(NamedTuple):
    """Which pictures lie in the game's icons folder, and are not among its icons?"""


Lookup = PictureLookup | FontLookup | UndeclaredIconsLookup
