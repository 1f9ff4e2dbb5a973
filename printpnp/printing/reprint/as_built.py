"""The game, prepared with the settings of an earlier build."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

from printpnp.findings import Report
from printpnp.game.model import Game
from printpnp.game.selection import EVERYTHING, select
from printpnp.geometry.units import PAPERS, POINT
from printpnp.layout.game_layout import Progress
from printpnp.places import Where
from printpnp.printing import recipes
from printpnp.printing.manifest import Entry, Manifest
from printpnp.printing.prepare import Prepared, prepare
from printpnp.readers.nodes import Map
from printpnp.schema.game_keys import PRINT

_IN_EVERY_ENTRY = ("method", "stock", "low_ink", "color")  # the release lacks the last
_SAME_PAPER = 0.5  # mm


def prepare_as_built(
    game: Game,
    manifest: Manifest,
    folder: Path,
    where: Where,
    flags: Mapping[str, Any],
    progress: Progress,
    report: Report,
) -> Prepared:
    """The whole game with the build's settings, whatever its file says now. `flags` beat them."""
    recorded = manifest.recipe.settings if manifest.recipe else {}
    newest = {entry["deck"]: entry for entry in manifest.pieces}
    if not manifest.recipe:
        message = (
            "an earlier printpnp made this build, and did not record all of its settings: "
            "the printer, bleed, gutter, offset and stamp are now the game's own"
        )
        hint = "if you gave that build flags for them, give the same ones now"
        report.note("old-manifest", message, where, hint)

    decks = []
    for deck in game.decks:
        printing = deck.printing
        if deck.name in recorded:
            printing = recipes.print_keys(recorded[deck.name], game.folder, where, report)
        elif deck.name in newest:
            printing = printing.overlaid(_told_by(newest[deck.name], folder, where, report))
        decks.append(replace(deck, printing=printing))
    report.stop_on_errors()

    game = replace(game, decks=tuple(decks))
    prepared = prepare(game, select(game, EVERYTHING), flags, progress=progress)
    if "printer" in flags:
        return prepared
    settings = {}
    for name in recorded.keys() & prepared.settings.keys():
        printer = recipes.printer_of(recorded[name], where, report)
        settings[name] = prepared.settings[name]._replace(printer=printer)
    return prepared.with_settings(settings)


def _told_by(entry: Entry, folder: Path, where: Where, report: Report) -> Map:
    """The settings that a piece's entry and its PDF show, for a build that left no recipe."""
    values = {key: entry[key] for key in _IN_EVERY_ENTRY if entry.get(key) is not None}
    if paper := _paper_of(folder / Path(entry["file"]).name):
        values["paper"] = paper
    return PRINT.read(Map(where, values.items()), where, report)


def _paper_of(pdf: Path) -> str | None:
    """The size of a PDF's first page, as `paper` takes it. None if the file cannot be read."""
    import pypdfium2

    try:
        document = pypdfium2.PdfDocument(pdf.read_bytes())
        width, height = sorted(side * POINT for side in document.get_page_size(0))
        document.close()
    except (OSError, ValueError, pypdfium2.PdfiumError):
        return None
    for name, (named_width, named_height) in PAPERS.items():
        if max(abs(width - named_width), abs(height - named_height)) < _SAME_PAPER:
            return name
    return f"{width:.2f}x{height:.2f}mm"
