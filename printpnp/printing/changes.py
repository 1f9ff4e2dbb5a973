"""What a build prints, and what becomes of the copies that were printed before."""

from __future__ import annotations

from collections.abc import Sequence

from printpnp.printing.manifest import Entry
from printpnp.tuples import NamedTuple


class Changes(NamedTuple):
    """What to print, and what becomes of the earlier manifest's copies.

    `copies` is how many of each printable to print.
    `waiting` are the outdated among the `kept` that were chosen, but that nothing surely replaces.
    `run` numbers this build, from 1 for one that follows no other.
    `recognised` is the share of the cards that the manifest and the game have in common.
    """

    copies: list[int]
    kept: Sequence[Entry] = ()
    discarded: Sequence[Entry] = ()
    waiting: Sequence[Entry] = ()
    run: int = 1
    recognised: float = 1.0
