"""Checking a game against its rules, and for what would print badly."""

from __future__ import annotations

from collections.abc import Mapping
from pathlib import Path
from typing import Any, Unpack

from printpnp.api.loading import load_and_select
from printpnp.api.options import Printing, PrintOptions, StrPath, options_of, refuse_unknown
from printpnp.checks.reports import Checked
from printpnp.files.finding import shown
from printpnp.findings import Finding, PrintpnpError
from printpnp.game.model import Game
from printpnp.layout.game_layout import Progress, no_progress
from printpnp.printing.check import run_check
from printpnp.printing.prepare import prepare


def check(
    game: Game | StrPath,
    *,
    rules: StrPath | None = None,
    progress: Progress | None = None,
    **options: Unpack[PrintOptions],
) -> list[Finding]:
    """Every finding about a game, its rules and its printing.

    No fault is raised, not even an unreadable file.
    """
    refuse_unknown(options, PrintOptions)
    return examine(game, rules, options, progress or no_progress).findings


def examine(
    game: Game | StrPath, rules: StrPath | None, options: Mapping[str, Any], progress: Progress
) -> Checked:
    """The findings of `check`, sorted by what they are about."""
    label = shown(game.path if isinstance(game, Game) else Path(game))
    try:
        game, selection = load_and_select(game, options)
    except PrintpnpError as error:
        return Checked(label, error.findings)

    prepared = prepare(game, selection, options_of(options, Printing), progress=progress)
    rules_file = None if rules is None else Path(rules)
    with prepared.layout.kept_on_disk():
        return run_check(prepared, rules_file)._replace(game=label)
