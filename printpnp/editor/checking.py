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
from printpnp.templates.model import ElementId


def check_game(target: Path, folder: Path) -> tuple[list[Json], set[Path]]:
    """What `printpnp check` finds, and the files that it looked at."""
    files = Files()
    try:
        reading = Reading(target, None, files)
        findings = run_check(reading.prepared).findings
    except PrintpnpError as error:
        return findings_json(error.findings, GameFolder(folder)), files.seen
    rows = findings_json(findings, GameFolder(folder), reading.game)
    for row in rows:
        if row["element"] and row["cards"]:
            row["side"] = _side_with(row["element"], reading, *row["cards"][0])
    return rows, files.seen


def _side_with(element: ElementId, reading: Reading, deck_name: str, index: int) -> str:
    """The side of a card that has an element."""
    deck = reading.deck(deck_name)
    for side, shown in reading.sides(deck, deck.cards[index]).items():
        drawn = [part.element for part in shown.face.parts]
        if element in drawn or any(fault.element == element for fault in shown.faults):
            return side
    return "front"
