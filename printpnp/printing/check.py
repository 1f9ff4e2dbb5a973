"""A check: all that a build would find, with preflight and the rules. What passes here builds."""

from __future__ import annotations

from pathlib import Path

from printpnp.checks.reports import Checked
from printpnp.files.finding import shown
from printpnp.findings import Report
from printpnp.printing.prepare import Prepared


def run_check(prepared: Prepared, rules_file: Path | None = None) -> Checked:
    """Every finding of every stage. By default the rules are those beside the game file."""
    game = prepared.game
    report = Report(game.findings)
    report.add(*prepared.settings_findings)
    report.add(*prepared.printable_findings)
    if not report.has_errors:
        report.add(*prepared.job_findings)
        report.add(*prepared.font_findings)
    report.add(*prepared.face_findings)
    report.add(*prepared.documents.findings)

    pieces = [(deck.name, deck.pieces) for deck in prepared.selection.decks]
    return Checked(shown(game.path), list(report), prepared.verdicts(rules_file), pieces)
