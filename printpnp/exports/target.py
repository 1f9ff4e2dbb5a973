"""What the rest of printpnp needs to know of an export target."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from printpnp.exports.request import ExportRequest
from printpnp.exports.writer import ExportWriter
from printpnp.layout.game_layout import Design


@dataclass(frozen=True, slots=True)
class Target:
    """A tool or a service that a game can be exported to."""

    # Writes the files, and returns the cards that they stand for.
    export: Callable[[ExportRequest, ExportWriter], Sequence[Design]]
    # The arguments of `export()` that it takes, besides those that read and choose cards.
    options: tuple[str, ...] = ()
    # What the command tells the user to do with the files.
    next_step: str = ""
    # Whether it writes sheets as a build does, and its other files serve only with those.
    has_own_sheets: bool = False
    # Whether it judges the rules itself. They are otherwise added as warnings.
    judges_rules: bool = False
    # Whether its files are for downloading, so that the command says how large each is.
    is_download: bool = False
