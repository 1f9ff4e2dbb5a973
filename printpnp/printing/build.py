"""A build, from the prepared cards to their files."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from pathlib import Path

from printpnp.files import cache
from printpnp.files.earlier_runs import BUILD, MANIFEST
from printpnp.files.output import Stage, staged
from printpnp.findings import Finding, Problem, Report, as_warning, is_not_understood
from printpnp.layout.looks import digest_pictures
from printpnp.pictures.raster_digests import digesting_in_passing
from printpnp.places import flag_place
from printpnp.printing import manifest
from printpnp.printing.changes import Changes
from printpnp.printing.discards import Discard, discard_list, printed_discards
from printpnp.printing.instructions.kept import INSTRUCTIONS, write_instructions
from printpnp.printing.instructions.papers import paper_counts
from printpnp.printing.job import PrintJob
from printpnp.printing.job_digest import job_digest
from printpnp.printing.kept_sheets import write_kept_sheets
from printpnp.printing.manifest import Entry, Manifest
from printpnp.printing.namesakes import CardFinder
from printpnp.printing.prepare import Prepared
from printpnp.printing.recipes import recipe_of
from printpnp.printing.records import EarlierManifests
from printpnp.printing.reprint.folder import remove_stale_reprint
from printpnp.printing.savings import Saving, savings_of
from printpnp.tuples import NamedTuple


@dataclass(frozen=True, slots=True)
class Build:
    """What a build made.

    `pieces` counts the copies that were printed, by deck.
    `pages` counts each PDF's pages, by file name.
    `discard` lists the (deck, card, copies) that an earlier print has and the game no longer wants.
    `discards` lists the same copies, and says which of several cards with one name is meant.
    `removed` are the files of an earlier build that this one did not write anew.
    `earlier_manifest` is the kept copy of the manifest that this build replaced.
    `sheets` counts sheets of fronts. `paper` counts all the paper that they take, by kind.
    `savings` are the flags with which there would be fewer `sheets`.
    """

    folder: Path
    files: tuple[Path, ...]
    pieces: Mapping[str, int]
    sheets: int
    pages: Mapping[str, int]
    discard: tuple[tuple[str, str, int], ...]
    removed: tuple[Path, ...]
    findings: tuple[Finding, ...]
    discards: tuple[Discard, ...] = ()
    earlier_manifest: Path | None = None
    paper: Mapping[str, int] = field(default_factory=dict)
    savings: tuple[Saving, ...] = ()


class _PrintRun(NamedTuple):
    """What a build's PDFs hold, and how that changes the copies that the user owns."""

    job: PrintJob
    changes: Changes
    printed: list[Entry]
    discards: list[Discard]
    pages: dict[str, int]  # by file name


def run_build(prepared: Prepared, out: Path, since: Path | None, draft: bool) -> Build:
    """Write the sheets, the instructions and the manifest. On any error, write nothing."""
    report = report_on_cards(prepared, draft)

    with staged(out, BUILD, report, [prepared.world.files], progress=prepared.progress) as stage:
        # The manifest is most often this folder's, which another run may have been replacing.
        earlier = None
        with report.catching(flag_place("since")):
            earlier = manifest.read_manifest(since) if since else None
        report.stop_on_errors()

        run = _write_pdfs_or_name_damage(prepared, earlier, draft, stage, report)
        earlier_manifest = _write_manifest(prepared, run, earlier, draft, stage, report)
    removed = [out / name for name in stage.removed]
    if earlier_manifest:
        removed += remove_stale_reprint(out, prepared.world.files, report)
    cache.trim()

    discarded = Counter((entry["deck"], entry["card"]) for entry in run.changes.discarded)
    return Build(
        folder=out,
        files=tuple(out / name for name in stage.names),
        pieces=dict(Counter(entry["deck"] for entry in run.printed)),
        sheets=sum(len(output.sheets) for output in run.job.outputs),
        pages=run.pages,
        discard=tuple((deck, card, copies) for (deck, card), copies in discarded.items()),
        removed=tuple(removed),
        findings=tuple(report),
        discards=tuple(run.discards),
        earlier_manifest=earlier_manifest,
        paper=dict(paper_counts(run.job)),
        savings=tuple(savings_of(prepared, run.job, run.changes.copies)),
    )


def report_on_cards(prepared: Prepared, draft: bool) -> Report:
    """What is known to be wrong before anything is written."""
    report = Report(prepared.game.findings)
    report.add(*prepared.settings_findings)
    report.add(*_of_faces(prepared.layout_findings, draft))
    for finding in prepared.printable_findings:
        if finding.code == "missing-glyph":  # in the stamp, which is drawn on the faces
            report.add(*_of_faces([finding], draft))
        else:
            report.add(finding)
    report.add(*prepared.preflight_warnings)
    report.add(*_of_faces(prepared.documents.findings, draft))

    if report.has_errors:  # the writer will not run, and so will meet no damaged picture
        report.add(*_of_faces(prepared.picture_findings, draft))
    return report


def _of_faces(findings: Iterable[Finding], draft: bool) -> list[Finding]:
    """Findings about faces, as this build takes them.

    A draft prints a card's faults, but a file that was not understood still stops it.
    """
    if not draft:
        return list(findings)
    return [finding if is_not_understood(finding) else as_warning(finding) for finding in findings]


def _write_pdfs_or_name_damage(
    prepared: Prepared, earlier: Manifest | None, draft: bool, stage: Stage, report: Report
) -> _PrintRun:
    """Write the PDFs. If a picture is damaged, name every such one; a draft then starts again.

    Looking for damage first would decode every picture twice, and most builds have none.
    """
    try:
        return _write_pdfs(prepared, earlier, stage, report)
    except Problem:
        damage = prepared.picture_findings
        if not damage:
            raise
    report.add(*_of_faces(damage, draft))
    report.stop_on_errors()
    return _write_pdfs(prepared.with_placeholders(), earlier, stage, report)


def _write_pdfs(
    prepared: Prepared, earlier: Manifest | None, stage: Stage, report: Report
) -> _PrintRun:
    """Write the sheets of the copies that `earlier` lacks, and their instructions."""
    game = prepared.game
    labeller = prepared.layout.labeller
    faces = [face for design in prepared.designs for face in design.faces]
    unseen = [item for face in faces if not face.knows_its_look for item in face.items]

    finder = CardFinder(game)
    if earlier:
        from printpnp.printing.change_cautions import tell_of_changes
        from printpnp.printing.comparing import compare

        digest_pictures(unseen)
        changes = compare(earlier, prepared, finder)
        tell_of_changes(earlier, game, prepared.printables, changes, report)
    else:
        changes = Changes([design.card.count for design in prepared.designs])
    job = prepared.impose(changes.copies, report)
    report.stop_on_errors()
    report.add(*prepared.rule_warnings)  # a rule never blocks trying an idea
    discards = discard_list(changes.discarded, changes.kept)

    digest = job_digest(game, job.printables, changes.copies)
    with digesting_in_passing():
        pages = write_kept_sheets(prepared, job, digest, stage)
    digest_pictures(unseen)  # those that the sheets did not decode whole
    printed = manifest.entries_of(job, changes.run, finder)
    as_printed = printed_discards(changes.discarded, changes.kept, labeller)
    listed = []
    for document in prepared.documents.ready:
        pages |= document.write(stage.path)
        listed.append(document.listed)
    pages[INSTRUCTIONS] = write_instructions(
        stage.path(INSTRUCTIONS), game.name, job, digest, as_printed, listed, labeller
    )
    return _PrintRun(job, changes, printed, discards, pages)


def _write_manifest(
    prepared: Prepared,
    run: _PrintRun,
    earlier: Manifest | None,
    draft: bool,
    stage: Stage,
    report: Report,
) -> Path | None:
    """Write manifest.json. Returns where the one that it replaces is kept, if it is."""
    archive = EarlierManifests(stage)
    owned = [*run.changes.kept, *run.printed]
    start = archive.keep(earlier) if earlier and run.printed else None
    discarded = run.changes.discarded
    decks = {entry["deck"] for entry in run.printed}
    earlier_recipe = earlier.recipe if earlier else None
    recipe = recipe_of(prepared.game, prepared.settings, draft, decks, earlier_recipe)
    content = manifest.manifest_bytes(prepared.game, stage.names, start, owned, discarded, recipe)

    replaced = archive.keep_replaced(content, owned, earlier, report)
    stage.path(MANIFEST).write_bytes(content)
    return replaced
