"""Proofs: seeing the cards before they are printed."""

from __future__ import annotations

from collections.abc import Mapping
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, Unpack

from printpnp.api.loading import load_and_select
from printpnp.api.options import (
    Choosing,
    Printing,
    PrintOptions,
    Reading,
    StrPath,
    options_of,
    refuse_unknown,
)
from printpnp.game.loader import load_game
from printpnp.game.model import Game
from printpnp.game.selection import Choice
from printpnp.layout.game_layout import Progress, no_progress
from printpnp.printing.folders import output_folder
from printpnp.printing.prepare import prepare
from printpnp.proofs.other_version import other_version
from printpnp.proofs.run import Proof, run_proof

if TYPE_CHECKING:
    from printpnp.proofs.live import LiveProof


def proof(
    game: Game | StrPath,
    out: StrPath | None = None,
    *,
    against: Game | StrPath | None = None,
    progress: Progress | None = None,
    **options: Unpack[PrintOptions],
) -> Proof:
    """Write proof.pdf and index.html, also for a game with faults.

    Raises PrintpnpError if the game cannot be read.
    """
    refuse_unknown(options, PrintOptions)
    game, selection = load_and_select(game, options)
    if against is not None and not isinstance(against, Game):
        reading = {"edition": game.edition, **options_of(options, Reading)}
        against = other_version(Path(against), reading.pop("lang", game.translation), reading)
    folder = output_folder(game, out)

    prepared = prepare(
        game, selection, options_of(options, Printing), progress=progress or no_progress
    )
    return run_proof(prepared, against, folder)


def live_proof(
    game: StrPath, against: StrPath | None, port: int, options: Mapping[str, Any]
) -> LiveProof:
    """The server that `proof --serve` runs."""
    from printpnp.proofs.live import LiveProof

    reading = options_of(options, Reading)
    lang = reading.pop("lang", None)
    reading["paper"] = options.get("paper")
    read_game = partial(load_game, Path(game), lang, reading)
    read_other = None if against is None else partial(other_version, Path(against), lang, reading)
    choice = Choice(**options_of(options, Choosing))
    return LiveProof(read_game, read_other, choice, options_of(options, Printing), port)
