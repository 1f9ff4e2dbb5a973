"""Building sheets to print."""

from __future__ import annotations

from pathlib import Path
from typing import Unpack

from printpnp.api.loading import load_and_select
from printpnp.api.options import Printing, PrintOptions, StrPath, options_of, refuse_unknown
from printpnp.game.model import Game
from printpnp.layout.game_layout import Progress, no_progress
from printpnp.printing.build import Build, run_build
from printpnp.printing.folders import output_folder
from printpnp.printing.prepare import prepare


def build(
    game: Game | StrPath,
    out: StrPath | None = None,
    *,
    since: StrPath | None = None,
    draft: bool = False,
    progress: Progress | None = None,
    **options: Unpack[PrintOptions],
) -> Build:
    """Write a game's sheets, instructions and manifest.

    Raises PrintpnpError, and writes nothing, on any error.
    """
    refuse_unknown(options, PrintOptions)
    game, selection = load_and_select(game, options)
    folder = output_folder(game, out)
    manifest = None if since is None else Path(since)

    prepared = prepare(
        game, selection, options_of(options, Printing), progress=progress or no_progress
    )
    with prepared.layout.kept_on_disk():
        return run_build(prepared, folder, manifest, draft)
