"""What a build would give, and what the last one gave. These run in a worker, and write nothing."""

from __future__ import annotations

import os
from collections import Counter
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from printpnp.editor.folder import GameFolder
from printpnp.editor.page_json import findings_json
from printpnp.editor.routes import Json
from printpnp.editor.views.printing.orders import Order, records_in
from printpnp.editor.worker_pictures import offer
from printpnp.files.earlier_runs import MANIFEST
from printpnp.findings import Problem, Report
from printpnp.game.model import Game
from printpnp.game.print_settings import PrintSettings
from printpnp.game.selection import EVERYTHING, select
from printpnp.geometry.units import show
from printpnp.printing.build import report_on_cards
from printpnp.printing.change_cautions import tell_of_changes
from printpnp.printing.changes import Changes
from printpnp.printing.comparing import compare
from printpnp.printing.discards import discard_list
from printpnp.printing.folders import output_folder
from printpnp.printing.instructions.papers import paper_counts
from printpnp.printing.manifest import read_manifest
from printpnp.printing.namesakes import CardFinder
from printpnp.printing.prepare import Prepared, prepare
from printpnp.printing.reprint.wanted import PrintedCards, sheets_of
from printpnp.printing.savings import savings_of
from printpnp.proofs.contents import ProofContents
from printpnp.proofs.page_data import PageData

_MOST_SHEETS = 1000  # that are pictured


def preview(order: Order) -> Json:
    """The sheets of an order, their paper, and what is wrong. Raises PrintpnpError."""
    game = order.game()
    answer: Json = {
        "own": _own_settings(game, order),
        "records": _records_json(output_folder(game, None)),
        "sheets": [],
    }
    report = Report()
    with report.catching(game.options.where):
        selection = order.selection(game)
        prepared = prepare(game, selection, order.settings, remember=True)
        report.add(*prepared.settings_findings)
        if not report.has_errors:
            report.add(*report_on_cards(prepared, order.is_draft), *prepared.rule_warnings)
            answer |= _sheets_json(prepared.with_placeholders(), order, report)
    findings = findings_json(dict.fromkeys(report), GameFolder(order.game_folder), game)
    return answer | {"findings": findings}


def _sheets_json(prepared: Prepared, order: Order, report: Report) -> Json:
    game = prepared.game
    changes = Changes([design.card.count for design in prepared.designs])
    if since := order.since_file(game):
        earlier = read_manifest(since)
        changes = compare(earlier, prepared, CardFinder(game))
        tell_of_changes(earlier, game, prepared.printables, changes, report)
    job = prepared.impose(changes.copies, report)

    contents = ProofContents(game, [], [], [], job, prepared.layout.labeller)
    data = PageData(contents, most_sheets=_MOST_SHEETS)
    offer(data.thumbnails)
    savings = [] if report.has_errors else savings_of(prepared, job, changes.copies)
    return {
        **{key: data.json[key] for key in ("sheets", "sheetCount", "layouts")},
        "pieces": sum(changes.copies),
        "paper": list(paper_counts(job).items()),
        "savings": [saving._asdict() for saving in savings],
        "discards": [each._asdict() for each in discard_list(changes.discarded, changes.kept)],
    }


def own_settings(order: Order) -> Json:
    """The settings of an order that leaves them all alone. Raises PrintpnpError."""
    return _own_settings(order.game(), order)


def _own_settings(game: Game, order: Order) -> Json:
    """What the game's files give each setting, as a flag would. It is None where decks differ.

    The printer is "" if they name none, so that the page can say whose margins it takes.
    """
    given = {"printer": order.settings["printer"]} if "printer" in order.settings else {}
    settings = prepare(game, select(game, EVERYTHING), given).settings
    spelt = []
    for deck in game.decks:
        spelt.append(_as_flags(settings[deck.name]))
        for key in ("printer", "profile"):  # the settings hold what these name
            spelt[-1][key] = deck.printing.get(key) or ""
    return {key: _common(each[key] for each in spelt) for key in spelt[0]}


def _as_flags(settings: PrintSettings) -> Json:
    return settings._asdict() | {
        "paper": settings.paper_name.lower().replace(" × ", "x").replace(" ", ""),
        "bleed": f"{show(settings.bleed)}mm",
        "gutter": f"{show(settings.gutter)}mm",
        "offset": ",".join(map(show, settings.offset)),
        "stamp": settings.stamp or "",
    }


def _common(values: Iterable[object]) -> object:
    first, *others = values
    return first if all(other == first for other in others) else None


def _records_json(folder: Path) -> list[Json]:
    rows = []
    for name, path in records_in(folder).items():
        row = {"name": name, "time": path.stat().st_mtime, "pieces": None}
        if name == MANIFEST:
            with suppress(Problem):  # choosing it says what is wrong
                row["pieces"] = len(read_manifest(path).pieces)
        rows.append(row)
    return rows


def printed(order: Order) -> Json | None:
    """The cards and the sheets of the last build, or None if there was none."""
    game = order.game()
    path = output_folder(game, None) / MANIFEST
    if not os.path.lexists(path):
        return None
    manifest = read_manifest(path)

    sheets = []
    for name, spots in sorted(sheets_of(manifest).items()):
        names = Counter(spot.entry["card"] for spot in spots)
        sheets.append({"file": name.file, "number": name.number, "cards": list(names)})
    cards = []
    for text, entry, which in PrintedCards(manifest, game).listed():
        cards.append({"id": text, "deck": entry["deck"], "name": entry["card"], "which": which})
    return {"time": path.stat().st_mtime, "sheets": sheets, "cards": cards}
