"""Where a game's output goes."""

from __future__ import annotations

from os import PathLike
from pathlib import Path

from printpnp.files.output import named_folder
from printpnp.files.windows import folder_name
from printpnp.game.model import Game


def output_folder(game: Game, out: str | PathLike[str] | None, below: str = "") -> Path:
    """`out`, or else output/<game>/<language>/edition-<name>/<below>."""
    language = game.translation or ""
    edition = folder_name(f"edition-{game.edition}") if game.edition else ""
    return named_folder(out, Path("output", folder_name(game.stem), language, edition, below))
