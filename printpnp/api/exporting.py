"""Exporting a game for other tools."""

from __future__ import annotations

from typing import Unpack

from printpnp.api.loading import load_and_select
from printpnp.api.options import Printing, PrintOptions, StrPath, options_of, refuse_unknown
from printpnp.exports.run import Export, run_export
from printpnp.game.model import Game
from printpnp.layout.game_layout import Progress, no_progress
from printpnp.printing.folders import output_folder


def export(
    game: Game | StrPath,
    to: str,
    out: StrPath | None = None,
    *,
    dpi: int | None = None,
    rounded: bool = False,
    base_url: str | None = None,
    skip_unsold: bool = False,
    one_order: bool = False,
    product: str | None = None,
    marks: int | None = None,
    mark_inset: str | float | None = None,
    progress: Progress | None = None,
    **options: Unpack[PrintOptions],
) -> Export:
    """Write a game's files for another tool. `to` is one of the choices of `--to`.

    Raises PrintpnpError, and writes nothing, on any error.
    """
    refuse_unknown(options, PrintOptions)
    game, selection = load_and_select(game, options)

    given = options_of(options, Printing)
    own = {
        "dpi": dpi,
        "rounded": rounded or None,
        "base_url": base_url,
        "skip_unsold": skip_unsold or None,
        "one_order": one_order or None,
        "product": product,
        "marks": marks,
        "mark_inset": mark_inset,
    }
    given |= {name: value for name, value in own.items() if value is not None}

    folder = output_folder(game, out, below=to)
    return run_export(game, selection, to, given, folder, progress or no_progress)
