"""The whole game's check, which runs in a worker while the user goes on editing."""

from __future__ import annotations

from pathlib import Path

from printpnp.editor.folder import GameFolder
from printpnp.editor.page_json import findings_json
from printpnp.editor.reading import Reading
from printpnp.files.finding import Files
from printpnp.findings import PrintpnpError
from printpnp.printing.check import run_check
from printpnp.proofs.page_json import Json


def check_game(target: Path, folder: Path) -> tuple[list[Json], set[Path]]:
    """What `printpnp check` finds, and the files that it looked at."""
    files = Files()
    try:
        reading = Reading(target, None, files)
        findings = run_check(reading.prepared).findings
    except PrintpnpError as error:
        return findings_json(error.findings, GameFolder(folder)), files.seen
    return findings_json(findings, GameFolder(folder), reading.game), files.seen
