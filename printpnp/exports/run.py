"""An export, from a game to its files."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from printpnp.exports.registry import TARGETS, load_target
from printpnp.exports.request import ExportRequest
from printpnp.exports.writer import ExportWriter
from printpnp.files import cache
from printpnp.files.output import staged
from printpnp.findings import Finding, Report, listing, quoted, suggest
from printpnp.game.model import Game
from printpnp.game.selection import Selection
from printpnp.layout.game_layout import Design, Progress
from printpnp.places import flag_place
from printpnp.printing.prepare import prepare
from printpnp.schema.game_keys import PRINT


@dataclass(frozen=True, slots=True)
class Export:
    """What an export made.

    `pieces` counts the copies that its files stand for, by deck.
    `removed` are the files of the last export that this one did not write anew.
    `skipped` names the chosen decks that the target left out.
    """

    folder: Path
    files: tuple[Path, ...]
    pieces: Mapping[str, int]
    findings: tuple[Finding, ...]
    removed: tuple[Path, ...]
    skipped: tuple[str, ...] = ()


def run_export(
    game: Game,
    selection: Selection,
    to: str,
    options: Mapping[str, Any],
    out: Path,
    progress: Progress,
) -> Export:
    """Write the files of the target called `to` into `out`, or raise PrintpnpError."""
    report = Report(game.findings)
    if to not in TARGETS:
        message = f"there is no target {quoted(to)}"
        report.error("unknown-name", message, flag_place("to"), suggest(to, TARGETS))
        report.stop_on_errors()

    target = load_target(to)
    _refuse_foreign_options(to, options, target.options, report)
    if not any(deck.pieces for deck in selection.decks):
        message = "there is nothing to export: every count is 0"
        report.error("bad-value", message, game.options.where, "raise a count")
    report.stop_on_errors()

    flags = {name: value for name, value in options.items() if name in PRINT.keys}
    prepared = prepare(game, selection, flags, progress=progress)
    request = ExportRequest(prepared, options, report)
    staging = staged(
        out,
        to,
        report,
        [prepared.world.files],
        progress=progress,
        recorded=True,
        has_own_sheets=target.has_own_sheets,
    )
    with prepared.layout.kept_on_disk(), staging as stage:
        designs = target.export(request, ExportWriter(stage))
        if not target.judges_rules:
            report.add(*prepared.rule_warnings)
    cache.trim()

    pieces = _copies_by_deck(designs)
    return Export(
        folder=out,
        files=tuple(out / name for name in stage.names),
        pieces=pieces,
        findings=tuple(report),
        removed=tuple(out / name for name in stage.removed),
        skipped=tuple(deck.name for deck in request.decks if deck.name not in pieces),
    )


def _refuse_foreign_options(
    to: str, given: Collection[str], taken: Collection[str], report: Report
) -> None:
    """Report each option that was given, and that the target does not take."""
    message = f"this has no meaning with --to {to}"
    hint = "leave it out"
    if taken:
        flags = listing(map(flag_place, taken), len(taken))
        hint = f"leave it out; {to} takes {flags}"
    for name in given:
        if name not in taken:
            report.error("bad-value", message, flag_place(name), hint)


def _copies_by_deck(designs: Iterable[Design]) -> dict[str, int]:
    copies: Counter[str] = Counter()
    for design in designs:
        copies[design.deck.name] += design.card.count
    return dict(copies)
