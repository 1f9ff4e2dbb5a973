"""Finding the parts of a deck, as the game's loader does, but going on past any fault."""

from __future__ import annotations

import os
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from printpnp.editor.cards.card_files import CardFilePart
from printpnp.editor.cards.finished_art import ArtPart
from printpnp.editor.cards.parts import Lock, Part
from printpnp.editor.cards.structures import document_part
from printpnp.editor.cards.text_tables import BlankTablePart, TablePart, TurnedPart
from printpnp.editor.draft import Draft
from printpnp.editor.hints import for_the_page
from printpnp.editor.sources.documents import Document
from printpnp.editor.sources.stored_text import StoredText
from printpnp.editor.sources.tables import MarkdownText, TableText
from printpnp.files.cache import remembered
from printpnp.files.finding import Files, shown
from printpnp.findings import Problem, Report, quoted
from printpnp.game.cards.art_decks import ArtReader
from printpnp.game.cards.card_lists import WORKBOOK_STARTS, lone_card, read_card_list
from printpnp.game.cards.list_files import list_files
from printpnp.game.cards.sources import sources_in
from printpnp.game.cards.structures import document_cards, is_lone_card, structured_cards
from printpnp.game.deck_cards import read_list_options
from printpnp.game.options import ArtOptions, DeckOptions, ListOptions
from printpnp.pictures.loader import PictureLoader
from printpnp.places import Where
from printpnp.readers import markdown_file
from printpnp.readers.data_files import DOCUMENT_SUFFIXES
from printpnp.readers.nodes import Map, Seq
from printpnp.readers.tables.delimited import read_delimited
from printpnp.readers.tables.transposing import transposed
from printpnp.schema.game_keys import ART, DECK, PRINT
from printpnp.tuples import NamedTuple

_READING_KEYS = ("sheet", "encoding", "separator", "columns", "header", "transpose")
_BYTES_WHEN_PARSED = 40  # for each byte of a file


class Source(NamedTuple):
    """One entry under a deck's `cards:`, with a part for each of its lists."""

    options: ListOptions
    parts: list[Part]


def parsed(stored: StoredText, known: Document | None = None) -> Document:
    """A file as a document. Its latest content is kept, which may be `known` already."""
    return remembered(
        ("edited document", stored.file),
        lambda: known or Document(stored),
        weigh=lambda document: _BYTES_WHEN_PARSED * len(stored.data),
        is_current=lambda document: document.stored.data == stored.data,
    )


class GameFile:
    """The game file as a draft has it. Raises Problem if it cannot be parsed."""

    def __init__(self, draft: Draft) -> None:
        if draft.session.target is None:
            raise Problem("this folder has no game", "start one")
        self.draft = draft
        self.name = draft.name_of(draft.session.target)
        self.document = parsed(draft.text(self.name))
        language = self.document.value(["language"])
        self.language = language if isinstance(language, str) else "en"
        decks = self.document.value(["decks"])
        self.decks = decks if isinstance(decks, Map) else Map(Where(self.document.stored.file))

    def deck(self, name: str) -> Map:
        """A deck's keys, as typed."""
        if name not in self.decks:
            raise Problem(f"there is no deck {quoted(name)} now", "choose another")
        entry = self.decks[name]
        return entry if isinstance(entry, Map) else Map(self.decks.place(name))

    def sources(self, deck: str) -> Iterator[Source]:
        """Where a deck's cards come from. A list that cannot be read is a locked part."""
        entry = self.deck(deck)
        where = entry.place("cards")
        if not entry.get("cards"):
            path = ("decks", deck, "cards")
            yield Source(ListOptions(where), [document_part(self.name, self.document, [], path)])
            return
        for source in sources_in(entry["cards"], where, has_front="front" in entry):
            options = ListOptions(where)
            try:
                if "art" in source and "file" not in source:
                    parts: list[Part] = [self._art(source, entry)]
                else:
                    options = read_list_options(source, Report())
                    parts = list(self._lists(options))
            except Problem as problem:
                parts = [self._unread(problem, source.where, options)]
            yield Source(options, parts)

    def _art(self, source: Map, entry: Map) -> Part:
        report = Report()
        given = DECK.read(entry, entry.where, report)
        deck = DeckOptions.copy_of(Map(entry.where, DECK.defaults().items()).overlaid(given))
        keys = ArtOptions.copy_of(ART.read(source, source.where, report))
        paper = PRINT.read(self.document.value(["print"]), entry.where, report).get("paper")
        files = Files()
        folder = self.draft.session.folder.path
        reader = ArtReader(keys, given, deck, folder, paper, files, PictureLoader(files), report)
        return ArtPart(self.name, self.document, source, reader.cards())

    def _lists(self, options: ListOptions) -> Iterator[Part]:
        if options.in_place is not None:
            cards = structured_cards(options.in_place, options.where, Report())
            path = () if cards else self.document.path_of(options.place("list")) or ()
            yield document_part(self.name, self.document, cards, path)
        folder = self.draft.session.folder.path
        for name in options.files:
            paths, is_gathered = list_files(name, [folder], Files(), Report())
            for file in self._as_drafted(paths):
                try:
                    yield self._file(file, options, is_gathered)
                except Problem as problem:
                    yield self._unread(problem, Where(shown(file)), options)

    def _as_drafted(self, paths: tuple[Path, ...]) -> Iterator[Path]:
        """The files, without those that the draft has deleted."""
        deleted = {name for name, change in self.draft.edit.changes.items() if change.after is None}
        for path in paths:
            if not deleted or self.draft.session.folder.name_of(path) not in deleted:
                yield path

    def _file(self, path: Path, options: ListOptions, is_gathered: bool) -> Part:
        name = self.draft.session.folder.name_of(path)
        data = None
        with suppress(Problem):  # it leads out of the folder
            data = self.draft.content(name) if name else None
        lock = _lock(path, data, options)
        if name is None or data is None:
            return self._shown(None, path, options, is_gathered, lock)

        def read() -> tuple[bytes, Part]:
            if lock:
                return data, self._shown(name, path, options, is_gathered, lock)
            stored = self.draft.text(name, options.encoding, self.language)
            return data, text_part(name, stored, options, is_gathered)

        if self.draft.as_utf8:
            return read()[1]
        settings = (self.language, is_gathered, lock, *map(options.get, _READING_KEYS))
        return remembered(
            ("edited card list", shown(path), name, *settings),
            read,
            weigh=lambda kept: _BYTES_WHEN_PARSED * len(data),
            is_current=lambda kept: kept[0] == data,
        )[1]

    def _shown(
        self, name: str | None, path: Path, options: ListOptions, gathered: bool, lock: Lock | None
    ) -> Part:
        read = read_card_list(path, options, self.language, Files(), Report(), gathered)
        return Part(name, Where(shown(path)), read.cards, read.columns, lock)

    def _unread(self, problem: Problem, where: Where, options: ListOptions) -> Part:
        where = problem.where or where
        lock = Lock("text", problem.message, for_the_page(problem.hint))
        if options.url:
            lock = Lock("pulled", problem.message, "pull it", options.url)
        return Part(self.draft.session.folder.name_of(where.file), where, [], lock=lock)


def _lock(path: Path, data: bytes | None, options: ListOptions) -> Lock | None:
    if options.url:
        message = f"{path.name} is a copy of a linked list, so it cannot be changed here"
        return Lock("pulled", message, "edit it where the link leads, then pull it", options.url)
    if data is None:
        message = f"{shown(path)} lies outside the game's folder, so it cannot be changed here"
        return Lock("outside", message, "edit it in another program, or copy it into the folder")
    if data.startswith(WORKBOOK_STARTS):
        # One that was dropped on the page is a copy, so the whole path matters.
        place = os.path.abspath(path)
        hint = f"open {place} in your spreadsheet program; the cards follow each time you save"
        return Lock("workbook", f"{path.name} is a workbook, so it cannot be changed here", hint)
    return None


def text_part(name: str, stored: StoredText, options: ListOptions, is_gathered: bool) -> Part:
    report = Report()
    if name.lower().endswith(DOCUMENT_SUFFIXES):
        return _document_part(name, stored, options, is_gathered)
    if name.lower().endswith(markdown_file.MARKDOWN_SUFFIXES):
        is_card = is_gathered and markdown_file.has_front_matter(stored.text)
        tables = {} if is_card else markdown_file.markdown_tables(stored.text, stored.file)
        if not tables:
            card = markdown_file.markdown_card(stored.text, stored.file, report)
            return CardFilePart(name, stored, lone_card(card, Path(name)).cards[0], is_gathered)
        text: TableText = MarkdownText(stored)
        table = markdown_file.chosen_table(tables, options.sheet, report)
    else:
        text = TableText(stored, options.separator)
        table = read_delimited(stored.text, stored.file, report, text.separator)
    if not table.rows:
        return BlankTablePart(name, stored)
    if options.transpose:
        return TurnedPart(name, text, transposed(table, report), options)
    return TablePart(name, text, table, options)


def _document_part(name: str, stored: StoredText, options: ListOptions, is_gathered: bool) -> Part:
    document = parsed(stored)
    root = document.root
    are_several = isinstance(root, list) and not isinstance(root, Seq)
    documents = root if are_several else [root]
    if not options.sheet and is_lone_card(documents, is_gathered):
        return CardFilePart(name, stored, lone_card(root, Path(name)).cards[0], is_gathered)

    report = Report()
    cards = document_cards(documents, Where(stored.file), options.sheet, report)
    for finding in report:
        if finding.severity == "error" and not cards:
            raise Problem(finding.message, finding.hint, where=finding.where)
    empty_at = (options.sheet or "cards").split(".") if isinstance(root, Map) else []
    return document_part(name, document, cards, tuple(empty_at))
