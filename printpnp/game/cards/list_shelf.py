"""The card lists of one reading of a game. One that many decks share is read once."""

from __future__ import annotations

from collections.abc import Hashable, Sequence
from functools import partial
from pathlib import Path

from printpnp import limits
from printpnp.files.finding import Files, shown
from printpnp.findings import Report, quoted
from printpnp.game.cards.card_lists import CardList, read_card_list
from printpnp.game.cards.list_files import list_files
from printpnp.game.cards.structures import structured_cards
from printpnp.game.kept_steps import Steps
from printpnp.game.linked import pulled_copy
from printpnp.game.options import ListOptions
from printpnp.places import Where

_READING_KEYS = ("url", "sheet", "encoding", "separator", "columns", "header", "transpose")


class ListShelf:
    """Reads card lists, and keeps them for the next deck. Nobody may change what it gives."""

    def __init__(self, folder: Path, language: str, files: Files, steps: Steps) -> None:
        self._folder = folder
        self._language = language
        self._files = files
        self._steps = steps
        self._read: dict[Hashable, tuple[CardList, Report]] = {}

    def cards(self, options: ListOptions, report: Report) -> CardList:
        """The cards in place, then those of each file."""
        if options.in_place is not None:
            return self._gathered(options, report)

        where = options.place("file")
        key = where.file, tuple(options.files), *map(options.get, _READING_KEYS)
        if key in self._read:
            card_list, found = self._read[key]
        else:
            found = Report()
            card_list = self._gathered(options, found)
            if all(finding.where != where for finding in found):  # or the next deck has its own
                self._read[key] = card_list, found
        report.add(*found)
        return card_list

    def _gathered(self, options: ListOptions, report: Report) -> CardList:
        whole = CardList(structured_cards(options.in_place, options.where, report), [])
        where = options.place("file")
        for name in options.files:
            with report.catching(where):
                if options.url:
                    pulled_copy(name, f"the card list {quoted(name)}", self._folder, self._files)
                folders = [where.folder, self._folder]
                paths, gathered = list_files(name, folders, self._files, report)
                self._add_files(paths, gathered, options, whole, report)
            if len(whole.cards) > limits.PIECES:
                raise limits.too_many_pieces("the deck has too many cards")
        return whole

    def _add_files(
        self,
        paths: Sequence[Path],
        gathered: bool,
        options: ListOptions,
        whole: CardList,
        deck_report: Report,
    ) -> None:
        """Add the cards of some files, each of which must have some."""
        key = self._language, gathered, *map(options.get, _READING_KEYS)
        for path in paths:
            report = Report()
            where = Where(shown(path))
            more = CardList([], [])
            with report.catching(where):
                read = partial(self._read_file, path, options, gathered)
                more = self._steps.of_file(key, path, report, read)

            if not more.cards and not report.has_errors:
                fault = "has a header but no cards" if more.columns else "has no cards"
                hint = "add some, or leave the file out"
                report.error("bad-file", f"the file {fault}", where, hint)
            deck_report.add(*report)
            whole.extend(more)
            if len(whole.cards) > limits.PIECES:
                return

    def _read_file(
        self, path: Path, options: ListOptions, gathered: bool, report: Report
    ) -> CardList:
        return read_card_list(path, options, self._language, self._files, report, gathered)
