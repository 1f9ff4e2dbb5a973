"""Each edition of a release, read anew and made ready for a printer that we do not know."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from printpnp.findings import Finding, PrintpnpError, Report, listing, quoted
from printpnp.game.loader import load_game
from printpnp.game.model import Game
from printpnp.game.print_settings import Printer, PrintSettings
from printpnp.game.selection import select
from printpnp.printing.prepare import Prepared, prepare
from printpnp.printing.recipes import reading_of, with_paths_from

MARGIN = 5.0  # mm; a little more than the usual inkjets and lasers leave white
_ANY_PRINTER = Printer("", (MARGIN, MARGIN, MARGIN, MARGIN), duplex=False, settings=())
_QUALITY = 85  # of JPEG pictures. The higher default serves a press's ink limit


def checked_editions(asked: Prepared, report: Report) -> list[Prepared]:
    """The edition that was asked for, or else all of them. An error in any raises PrintpnpError."""
    game = asked.game
    names = [game.edition] if game.edition else list(game.edition_titles)
    editions = []
    found_in: dict[Finding, list[str]] = {}
    for name in names:
        try:
            edition = _prepared(asked, name)
            findings = _findings(edition)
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
        return _for_strangers(asked)
    game = _read_again(asked.game, name)
    selection = select(game, asked.selection.choice)
    return _for_strangers(prepare(game, selection, asked.flags, progress=asked.progress))


def _read_again(game: Game, edition: str) -> Game:
    """The game in one of its editions, whose data is applied while it is read."""
    start = Path() if game.start == Path.cwd() else game.start
    flags = with_paths_from(reading_of(game), start / game.folder)
    language = flags.pop("lang", None)
    return load_game(start / game.path, language, {**flags, "edition": edition})


def _for_strangers(prepared: Prepared) -> Prepared:
    """The same cards, with no setting that comes from the author's printer."""
    written = {deck.name: {**deck.printing, **prepared.flags} for deck in prepared.selection.decks}
    shared = _of_the_whole_file(prepared.settings, written)
    settings = {}
    for name, own in prepared.settings.items():
        # Crosses on the corners would stay on the cards of all who have no corner punch.
        corner_marks = own.corner_marks and "corner_marks" in written[name]
        settings[name] = own._replace(corner_marks=corner_marks, **shared)
    return prepared.with_settings(settings)


def _of_the_whole_file(
    settings: Mapping[str, PrintSettings], written: Mapping[str, Mapping[str, Any]]
) -> dict[str, Any]:
    """The settings that all decks share. `written` has those that the game or a flag gives each."""

    def chosen(key: str) -> list[Any]:
        return [getattr(own, key) for name, own in settings.items() if key in written[name]]

    is_cmyk = chosen("color").count("cmyk") == len(settings)
    return {
        "printer": _ANY_PRINTER,
        "offset": (0.0, 0.0),
        "color": "cmyk" if is_cmyk else "rgb",
        # A CMYK file would hold the profile and its name. In RGB it only says how cmyk() looks.
        "profile": None if is_cmyk else next(iter(chosen("profile")), None),
        "flip": next(iter(chosen("flip")), "long"),
        "quality": max(chosen("quality"), default=_QUALITY),
    }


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
