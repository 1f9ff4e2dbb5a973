"""A reprint, from what the user names to its files."""

from __future__ import annotations

import os
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from printpnp.files import cache
from printpnp.files.earlier_runs import MANIFEST
from printpnp.files.finding import shown
from printpnp.files.output import Stage, staged
from printpnp.findings import Finding, PrintpnpError, Problem, Report, quoted
from printpnp.game.model import Game
from printpnp.layout.game_layout import Progress
from printpnp.pdf.document import About, write_pdf
from printpnp.places import Where
from printpnp.printing.instructions.booklet import instruction_pages
from printpnp.printing.instructions.papers import paper_counts
from printpnp.printing.job import PrintJob
from printpnp.printing.manifest import Manifest, read_manifest
from printpnp.printing.pages import write_sheets
from printpnp.printing.prepare import Prepared
from printpnp.printing.reprint.as_built import prepare_as_built
from printpnp.printing.reprint.folder import REPRINT
from printpnp.printing.reprint.replacements import Replacements


@dataclass(frozen=True, slots=True)
class Reprint:
    """What a reprint made.

    `cards` lists the (deck, card, pieces) on its sheets. Each tile of a board is a piece.
    `spoiled` lists the (file, number) of each of the build's sheets that it replaces.
    `sheets`, `paper` and `pages` are as in a `Build`.
    """

    folder: Path
    files: tuple[Path, ...]
    cards: tuple[tuple[str, str, int], ...]
    spoiled: tuple[tuple[str, int], ...]
    sheets: int
    paper: Mapping[str, int]
    pages: Mapping[str, int]
    findings: tuple[Finding, ...]


def manifest_of_build(folder: Path) -> Manifest:
    """The manifest in a build's folder. Raises PrintpnpError if there is none to use."""
    try:
        if not os.path.lexists(folder / MANIFEST):
            hint = "give the --out, --lang or --edition that you gave to build"
            raise Problem("there is no build in this folder", hint, "bad-file")
        return read_manifest(folder / MANIFEST)
    except Problem as problem:
        raise PrintpnpError([problem.at(Where(shown(folder)))]) from None


def run_reprint(
    game: Game,
    folder: Path,
    manifest: Manifest,
    cards: Sequence[str],
    spoiled: Sequence[str],
    flags: Mapping[str, Any],
    progress: Progress,
) -> Reprint:
    """Write sheets with these cards and these sheets of the build in `folder`."""
    report = Report()
    where = Where(shown(folder / MANIFEST))
    if manifest.game != game.name:
        message = f"this build is of {quoted(manifest.game)}, not of {quoted(game.name)}"
        report.warn("other-manifest", message, where, "make sure that it is the right folder")

    with report.catching(where):
        as_built = prepare_as_built(game, manifest, folder, where, {}, progress, report)
        prepared = as_built
        if flags:
            prepared = prepare_as_built(game, manifest, folder, where, flags, progress, report)
        report.add(*(each for each in prepared.settings_findings if each.severity == "error"))
    report.stop_on_errors()
    if manifest.recipe and manifest.recipe.draft:
        as_built = as_built.with_placeholders()
        prepared = prepared.with_placeholders()

    out = folder / REPRINT
    read = [prepared.world.files]
    with staged(
        out, REPRINT, report, read, progress=progress, recorded=True, has_own_sheets=True
    ) as stage:
        replacements = Replacements(manifest, as_built, prepared, report)
        replacements.add_cards(cards)
        replacements.add_sheets(spoiled)
        job = replacements.job()
        report.stop_on_errors()
        pages = _write_pdfs(prepared, job, stage)
    cache.trim()

    return Reprint(
        folder=out,
        files=tuple(out / name for name in stage.names),
        cards=_cards_of(job),
        spoiled=tuple((file, number) for file, number in replacements.sheet_names),
        sheets=len(job.sheets),
        paper=dict(paper_counts(job)),
        pages=pages,
        findings=tuple(report),
    )


def _write_pdfs(prepared: Prepared, job: PrintJob, stage: Stage) -> dict[str, int]:
    name = prepared.game.name
    labeller = prepared.layout.labeller
    pages = write_sheets(stage.path, job, name, labeller, prepared.progress)
    booklet = instruction_pages(name, job, [], labeller, is_reprint=True)
    with stage.path("instructions.pdf").open("wb") as file:
        write_pdf(file, booklet, job.sheets[0].settings.space, About(f"{name}: instructions"))
    return pages | {"instructions.pdf": len(booklet)}


def _cards_of(job: PrintJob) -> tuple[tuple[str, str, int], ...]:
    counts: Counter[tuple[str, str]] = Counter()
    for _, _, piece in job.numbered_pieces():
        if not piece.blank:
            design = job.design_of(piece)
            counts[design.deck.name, design.card.name] += 1
    return tuple((deck, card, pieces) for (deck, card), pieces in counts.items())
