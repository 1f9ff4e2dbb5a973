"""Each edition of a release, read anew and checked."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from printpnp.exports.targets.release.settings import MARGIN, for_strangers
from printpnp.findings import Finding, PrintpnpError, Report, listing, quoted
from printpnp.game.loader import load_game
from printpnp.game.model import Game
from printpnp.game.selection import select
from printpnp.printing.prepare import Prepared, prepare
from printpnp.printing.recipes import reading_of, with_paths_from


def checked_editions(asked: Prepared, report: Report) -> list[Prepared]:
    """The edition that was asked for, or else all of them. An error in any raises PrintpnpError."""
    game = asked.game
    names = [game.edition] if game.edition else list(game.edition_titles)
    editions = []
    found_in: dict[Finding, list[str]] = {}
    for name in names:
        try:
            findings = Report()
            edition = for_strangers(_prepared(asked, name), findings)
            findings.add(*_findings(edition))
            editions.append(edition)
        except PrintpnpError as error:
            findings = Report(error.findings)
        for finding in findings:
            found_in.setdefault(finding, []).append(name)

    report.add(*_naming_editions(found_in, names))
    report.stop_on_errors()
    return editions


def _prepared(asked: Prepared, name: str) -> Prepared:
    if asked.game.edition:
        return asked
    game = _read_again(asked.game, name)
    selection = select(game, asked.selection.choice)
    return prepare(game, selection, asked.flags, progress=asked.progress)


def _read_again(game: Game, edition: str) -> Game:
    """The game in one of its editions, whose data is applied while it is read."""
    start = Path() if game.start == Path.cwd() else game.start
    flags = with_paths_from(reading_of(game), start / game.folder)
    language = flags.pop("lang", None)
    return load_game(start / game.path, language, {**flags, "edition": edition})


def _findings(edition: Prepared) -> Report:
    """What a build would find, and the rules at their true severity."""
    report = Report(edition.game.findings)
    report.add(*edition.settings_findings)
    if report.has_errors:
        return report
    report.add(*edition.layout_findings, *edition.printable_findings)
    if not report.has_errors:
        report.add(*edition.job_findings)
    report.add(*edition.picture_findings, *edition.preflight_warnings)
    report.add(*edition.documents.findings)
    for verdict in edition.verdicts():
        report.add(*verdict.findings)
    return report


def _naming_editions(
    found_in: Mapping[Finding, list[str]], every: Sequence[str]
) -> Iterator[Finding]:
    """The findings. One that only some editions have says which."""
    for finding, names in found_in.items():
        message = finding.message
        if len(names) < len(every):
            which = "edition" if len(names) == 1 else "editions"
            message += f" (in the {which} {listing(map(quoted, names))})"
        hint = finding.hint
        if finding.code == "does-not-fit" and "printer's margins" in message:
            hint += f"; a release keeps margins of {MARGIN:g} mm, to suit any printer"
        yield replace(finding, message=message, hint=hint)
