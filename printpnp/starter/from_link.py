"""The files of a game that starts from a link to a card list."""

from __future__ import annotations

import tempfile
from collections.abc import Iterable, Mapping
from dataclasses import replace
from pathlib import Path, PurePosixPath
from typing import Any
from urllib.parse import urlsplit

from printpnp.files.finding import shown
from printpnp.findings import Finding, PrintpnpError, Problem, Report
from printpnp.game.cards.card_lists import LIST_SUFFIXES
from printpnp.game.loader import load_game
from printpnp.places import Where
from printpnp.remote import copies
from printpnp.remote.download import TIMEOUT
from printpnp.remote.google_sheets import SheetLink
from printpnp.remote.lists import download_list
from printpnp.starter.fitted import fitted_game


def linked_game(
    link: str, folder: Path, flags: Mapping[str, Any], back: str, report: Report
) -> dict[str, bytes]:
    """The content of each file of a game in `folder`, the list's first copy among them.

    `flags` say how to read the list, and `back` is a template for the cards' backs.
    """
    name, data = downloaded(link, flags)

    # Nothing is written into the folder until all is known to be well.
    with tempfile.TemporaryDirectory() as scratch:
        trial = Path(scratch, folder.resolve().name or "game", name)
        trial.parent.mkdir()
        trial.write_bytes(data)
        found = Report()
        try:
            bare = load_game(trial, None, flags)
            if not bare.is_bare:
                refusal = Problem("this is a game, not a card list", "link to its list", "bad-file")
                raise PrintpnpError([refusal.at(Where("--from"))])
            texts = fitted_game(bare, trial.parent, {"url": link, **flags}, back, found)
        except PrintpnpError as error:
            raise PrintpnpError(_moved(error.findings, trial, link)) from None
    report.add(*_moved(found, trial, shown(folder / name)))

    contents = {each: text.encode(errors="replace") for each, text in texts.items()}
    return {**contents, name: data, copies.RECORD: copies.record_of({name: data})}


def downloaded(link: str, flags: Mapping[str, Any]) -> tuple[str, bytes]:
    """A name for the copy of a link's list, and its content. Raises PrintpnpError."""
    try:
        suffix = _named_suffix(link, flags)
        data = download_list(link, suffix or ".csv", TIMEOUT)
    except Problem as problem:
        raise PrintpnpError([problem.at(Where("--from"))]) from None
    return "cards" + (suffix or _suffix_by_content(data)), data


def _named_suffix(link: str, flags: Mapping[str, Any]) -> str | None:
    """The kind of file that a link gives, if the link tells."""
    if SheetLink.of(link):
        return ".xlsx" if flags.get("sheet") else ".csv"
    suffix = PurePosixPath(urlsplit(link).path).suffix.lower()
    return suffix if suffix in LIST_SUFFIXES else None


def _suffix_by_content(data: bytes) -> str:
    if data.startswith(b"PK\3\4"):
        return ".ods" if b"opendocument" in data[:200] else ".xlsx"
    if data.startswith(b"\xd0\xcf\x11\xe0"):
        return ".xls"
    return ".json" if data.lstrip(b"\xef\xbb\xbf \t\r\n").startswith((b"[", b"{")) else ".csv"


def _moved(findings: Iterable[Finding], trial: Path, file: str) -> list[Finding]:
    """The findings about the trial copy, as about the file that the user knows."""
    moved = []
    for finding in findings:
        where = finding.where
        if where.file == shown(trial):
            where = Where(file, where.line, where.cell)
        moved.append(replace(finding, where=where))
    return moved
