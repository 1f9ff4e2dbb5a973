"""Downloading a card list, and making sure that it is one before it replaces anything."""

from __future__ import annotations

import csv
import io
from pathlib import Path

from printpnp.files.finding import Files, shown
from printpnp.findings import Problem, Report
from printpnp.game.cards.card_lists import read_card_list
from printpnp.game.options import ListOptions
from printpnp.readers.data_files import DOCUMENT_SUFFIXES, read_documents
from printpnp.readers.nodes import Map
from printpnp.remote.download import Reply, checked_address, download, failure, status_failure
from printpnp.remote.google_sheets import SheetLink

_PAGE_SIGNS = (b"<!doctype html", b"<html", b"<head", b"<body", b"<script", b"<meta", b"<form")
_SEPARATORS = {".csv": ",", ".tsv": "\t"}


def download_address(link: str, suffix: str) -> str:
    """The address that gives a link's list as such a file. Raises Problem if there is none."""
    checked_address(link)
    sheet = SheetLink.of(link)
    return sheet.download_address(suffix) if sheet else link.strip()


def download_list(link: str, suffix: str, timeout: float) -> bytes:
    """A link's list as such a file. Raises Problem, with the cause and its remedy."""
    sheet = SheetLink.of(link)
    reply = download(download_address(link, suffix), timeout)
    if reply.status in (401, 403) or _is_web_page(reply.data):
        raise _private(reply, sheet)
    if reply.status in (404, 410) or (sheet and reply.status == 400):
        what = "this sheet, or its tab," if sheet else "this file"
        message = f"{what} was not found: the server answered {reply.status}"
        raise failure(message, "it may have been deleted or moved: copy its link again")
    if reply.status != 200:
        raise status_failure(reply.status)
    if not reply.data.removeprefix(b"\xef\xbb\xbf").strip():
        raise failure("the reply is empty", "check that the link leads to the tab with the cards")
    if not reply.gave_length and _ends_mid_row(reply.data, suffix):
        raise failure("the reply was cut short, in the middle of a row", "try again in a while")
    return reply.data


def _is_web_page(data: bytes) -> bool:
    start = data[:2000].removeprefix(b"\xef\xbb\xbf").lstrip().lower()
    return start.startswith(b"<") and any(sign in start for sign in _PAGE_SIGNS)


def _private(reply: Reply, sheet: SheetLink | None) -> Problem:
    if sheet:
        answer = "a sign-in page" if reply.data else reply.status
        message = f"this sheet is private: the server answered with {answer}"
        return failure(message, sheet.sharing_hint)
    if reply.data:
        hint = "give the public address of the file itself, as a Raw or Download button has it"
        return failure("the reply is a web page, such as a sign-in page, and not a list", hint)
    message = f"this file is private: the server answered {reply.status}"
    return failure(message, "share it with anyone who has the link")


def _ends_mid_row(data: bytes, suffix: str) -> bool:
    """Whether a table's last line has no end, and fewer cells than the line above."""
    separator = _SEPARATORS.get(suffix.lower())
    if not separator or data.endswith((b"\n", b"\r")):
        return False
    try:
        rows = list(csv.reader(io.StringIO(data.decode("latin-1"), ""), delimiter=separator))
    except csv.Error:
        return False  # the table's own reader judges it
    return len(rows) > 1 and len(rows[-1]) < len(rows[-2])


class Unsaved(Files):
    """Files of which one is read from memory, whatever the disk has under its name."""

    def __init__(self, path: Path, data: bytes) -> None:
        super().__init__()
        self._path = path
        self._data = data

    def read(self, path: Path) -> bytes:
        return self._data if path == self._path else super().read(path)


def cards_in(data: bytes, path: Path, options: ListOptions, language: str) -> list[Map]:
    """The cards that a file would have with this content. Raises Problem if it has none."""
    report = Report()
    cards: list[Map] = []
    with report.catching(options.where):
        cards = read_card_list(path, options, language, Unsaved(path, data), report).cards
    _refuse_unreadable(report, path)
    if not cards:
        raise failure("the reply has no cards", "check that the link leads to the right tab")
    return cards


def table_rows(data: bytes, path: Path, options: ListOptions, language: str) -> list[Map]:
    """The same for a table of data. YAML and JSON may hold anything, and so have no rows."""
    if path.suffix.lower() not in DOCUMENT_SUFFIXES:
        return cards_in(data, path, options, language)
    report = Report()
    with report.catching(options.where):
        read_documents(path, Unsaved(path, data), report, options.encoding, language)
    _refuse_unreadable(report, path)
    return []


def _refuse_unreadable(report: Report, path: Path) -> None:
    for finding in report:
        if finding.severity == "error":
            is_in_reply = finding.line and finding.file == shown(path)
            place = f" at line {finding.line}" if is_in_reply else ""
            message = f"the reply cannot be read{place}: {finding.message}"
            raise failure(message, finding.hint or "mend it where the link leads")
