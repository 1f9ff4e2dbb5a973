"""A build, a reprint and an export, each as its command does it. These run in a worker."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from pathlib import Path

from printpnp.editor.folder import GameFolder
from printpnp.editor.page_json import findings_json
from printpnp.editor.routes import Json
from printpnp.editor.views.printing.orders import Order
from printpnp.exports.registry import TARGETS, load_target
from printpnp.exports.run import run_export
from printpnp.findings import Finding, PrintpnpError, Problem, plural, quoted
from printpnp.game.model import Game
from printpnp.layout.game_layout import Progress
from printpnp.printing.build import run_build
from printpnp.printing.folders import output_folder
from printpnp.printing.prepare import prepare
from printpnp.printing.reprint.run import manifest_of_build, run_reprint
from printpnp.tuples import NamedTuple


class Outcome(NamedTuple):
    """The files that a job wrote in its folder, and what the page is to say of them."""

    folder: Path
    files: tuple[Path, ...]
    pages: Mapping[str, int]
    told: Json


class Done(NamedTuple):
    """A job's findings for the page, and its outcome unless an error stopped it."""

    findings: list[Json]
    outcome: Outcome | None


_Made = tuple[Outcome, Iterable[Finding]]
Job = Callable[[Order, Game, Progress], _Made]


def carry_out(job: Job, order: Order, progress: Progress) -> Done:
    """Do a job. Its findings name their cards, so that the page can lead to them."""
    game = outcome = None
    try:
        game = order.game()
        outcome, findings = job(order, game, progress)
    except PrintpnpError as error:
        findings = error.findings
    return Done(findings_json(findings, GameFolder(order.game_folder), game), outcome)


def _build(order: Order, game: Game, progress: Progress) -> _Made:
    prepared = prepare(game, order.selection(game), order.settings, progress=progress)
    with prepared.layout.kept_on_disk():
        folder = order.build_folder(game)
        built = run_build(prepared, folder, order.since_file(game), order.is_draft)
    told = {
        "summary": _on_sheets(sum(built.pieces.values()), built.sheets),
        "paper": list(built.paper.items()),
        "discards": [discard._asdict() for discard in built.discards],
        "next": _READ_FIRST,
    }
    files = tuple(path for path in built.files if path.suffix == ".pdf")
    return Outcome(built.folder, files, built.pages, told), built.findings


def _reprint(order: Order, game: Game, progress: Progress) -> _Made:
    if not order.copies and not order.spoiled:
        raise Problem("nothing is chosen to print again", "add a card or a sheet")
    folder = output_folder(game, None)
    manifest = manifest_of_build(folder)
    made = run_reprint(
        game, folder, manifest, order.copies, order.spoiled, order.settings, progress
    )
    told = {
        "summary": _on_sheets(sum(pieces for *_, pieces in made.cards), made.sheets),
        "paper": list(made.paper.items()),
        "next": _READ_FIRST,
    }
    return Outcome(made.folder, made.files, made.pages, told), made.findings


def _export(order: Order, game: Game, progress: Progress) -> _Made:
    to = order.export_to
    if to not in TARGETS:  # it is about to name a folder
        raise Problem(f"there is no export {quoted(to)}", "choose one from the list")
    folder = output_folder(game, None, below=to)
    made = run_export(game, order.selection(game), to, order.settings, folder, progress)
    summary = f"{plural(sum(made.pieces.values()), 'piece')} in {plural(len(made.files), 'file')}"
    told = {"summary": summary, "skipped": made.skipped, "next": load_target(to).next_step}
    return Outcome(made.folder, made.files, {}, told), made.findings


def _on_sheets(pieces: int, sheets: int) -> str:
    if not pieces:
        return "Nothing new to print"
    return f"{plural(pieces, 'piece')} on {plural(sheets, 'sheet')}"


_READ_FIRST = 'read instructions.pdf first. Print at "Actual size", never "Fit to page".'
JOBS: dict[str, Job] = {"build": _build, "reprint": _reprint, "export": _export}
