"""A card list's file, of any format, becomes one map a card."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from itertools import chain
from pathlib import Path

from printpnp.expressions.card_fields import title_field
from printpnp.expressions.values import slug
from printpnp.files.finding import Files, shown
from printpnp.files.spellings import composed
from printpnp.findings import Finding, Problem, Report, Severity
from printpnp.game.cards.filtering import CardFilter
from printpnp.game.cards.structures import document_cards, is_lone_card, note_cards_inside
from printpnp.game.options import ListOptions
from printpnp.places import Where
from printpnp.readers.data_files import DOCUMENT_SUFFIXES, read_documents
from printpnp.readers.decoding import decode
from printpnp.readers.markdown_file import (
    MARKDOWN_SUFFIXES,
    chosen_table,
    has_front_matter,
    markdown_card,
    markdown_tables,
)
from printpnp.readers.nodes import Map
from printpnp.readers.tables.delimited import read_delimited
from printpnp.readers.tables.naming import table_cards
from printpnp.readers.tables.table import NO_SAVED_VALUE, BadCell, Table
from printpnp.readers.tables.transposing import transposed, warn_if_transposed

_ZIPPED_SUFFIXES = (".xlsx", ".xlsm", ".ods")
_TEXT_TABLE_SUFFIXES = (".csv", ".tsv", ".tab", ".psv", ".txt")
DATA_SUFFIXES = (*DOCUMENT_SUFFIXES, *_TEXT_TABLE_SUFFIXES, ".xls", *_ZIPPED_SUFFIXES)
LIST_SUFFIXES = (*DATA_SUFFIXES, *MARKDOWN_SUFFIXES)
_TABLE_OPTIONS = ("columns", "header", "separator", "transpose")

_MORE_THAN_ABILITIES = 10  # a list so long inside a card is likely to be cards itself
WORKBOOK_STARTS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_WEB_PAGE_STARTS = ("<html", "<!doctype", "<?xml", "<table", "<meta")
_EXPORT_HINT = "export it from your spreadsheet program as CSV, xlsx or ods"


@dataclass(eq=False)
class CardList:
    """One map a card. `columns` are a table's fields, which exist even if it has no rows.

    In the files that are `titled`, a card with no name goes by its title.
    """

    cards: list[Map]
    columns: list[str]
    titled: set[str] = field(default_factory=set)
    filter: CardFilter | None = None  # made by the first `where:`, and kept for the next

    def extend(self, other: CardList) -> None:
        """Add another list's cards. That must come before `keys` or `faulty` is asked for."""
        self.cards += other.cards
        self.columns += other.columns
        self.titled |= other.titled

    @cached_property
    def keys(self) -> list[str]:
        """The fields of all its cards."""
        return list(dict.fromkeys(chain(self.columns, *self.cards)))

    @cached_property
    def faulty(self) -> list[int]:
        """The indexes of the cards that have a workbook's cell with no value to print."""
        cards = enumerate(self.cards)
        return [index for index, card in cards if card.where.cell and any(bad_cells(card))]


def read_card_list(
    path: Path,
    options: ListOptions,
    language: str,
    files: Files,
    report: Report,
    gathered: bool = False,
) -> CardList:
    """The cards in a file. `language` helps to tell an encoding that is not named.

    A file that was `gathered` from a folder is likely to be one card.
    """
    where = Where(shown(path))
    suffix = path.suffix.lower()
    try:
        if suffix in DOCUMENT_SUFFIXES:
            _refuse_options(options, _TABLE_OPTIONS, "a YAML or JSON file")
            documents = read_documents(path, files, report, options.encoding, language)
            if not options.sheet and is_lone_card(documents, gathered):
                note_cards_inside(documents[0], report, _MORE_THAN_ABILITIES)
                return lone_card(documents[0], path)
            return CardList(document_cards(documents, where, options.sheet, report), [])
        if suffix in MARKDOWN_SUFFIXES:
            text = decode(files.read(path), where, report, options.encoding, language)
            return _markdown_cards(text, path, options, gathered, report)
        if suffix and suffix not in LIST_SUFFIXES:
            raise Problem(f"{suffix} files cannot be read as cards", _EXPORT_HINT, "bad-file")
        table = _table(files.read(path), suffix, where, options, language, report)
        return _table_cards(table, options, report)
    except Problem as problem:
        problem.where = problem.where or where
        raise


def read_table(path: Path, data: bytes) -> Table:
    """The rows of a file that is a table, before any is taken for its header."""
    where, suffix = Where(shown(path)), path.suffix.lower()
    if suffix in MARKDOWN_SUFFIXES:
        tables = markdown_tables(decode(data, where, Report(), None, "en"), where.file)
        return chosen_table(tables, None, Report()) if tables else Table(where.file, [])
    return _table(data, suffix, where, ListOptions(where), "en", Report())


def lone_card(card: Map, path: Path) -> CardList:
    """The card that a whole file is. If nothing in it could name it, the file's name does."""
    if not title_field(card) and "id" not in map(slug, card):
        name = Map(card.where)
        name.put("name", composed(path.stem), card.where.whole_file)
        card = name.overlaid(card)
    return CardList([card], [], {card.where.file})


def _markdown_cards(
    text: str, path: Path, options: ListOptions, gathered: bool, report: Report
) -> CardList:
    """The rows of a file's table, or else the one card that the file is."""
    file = shown(path)
    is_card = has_front_matter(text)
    tables = {} if gathered and is_card else markdown_tables(text, file)
    if tables:
        card_list = _table_cards(chosen_table(tables, options.sheet, report), options, report)
        card_list.titled.add(file)
        return card_list

    if not (is_card or gathered):
        hint = "write a table with a line of |---|---| under its header, or fields between two ---"
        raise Problem("this Markdown file has no table and no front matter", hint, "bad-file")
    _refuse_options(options, ("sheet", *_TABLE_OPTIONS), "a file that is one card")
    return lone_card(markdown_card(text, file, report), path)


def _table_cards(table: Table, options: ListOptions, report: Report) -> CardList:
    if options.transpose:
        table = transposed(table, report)
    elif options.transpose is None and not options.columns:
        warn_if_transposed(table, report)
    return CardList(*table_cards(table, report, options.columns, options.header_row))


def _table(
    data: bytes, suffix: str, where: Where, options: ListOptions, language: str, report: Report
) -> Table:
    """The table in a file, by its content: many an .xls is text, and many a .csv a workbook."""
    if data.startswith(WORKBOOK_STARTS):
        from printpnp.readers.tables.workbook import read_workbook

        return read_workbook(data, where.file, options.sheet, report)
    if suffix in _ZIPPED_SUFFIXES:
        fault = f"not really {suffix.removeprefix('.')}" if data else "empty"
        raise Problem(f"this file is {fault}", _EXPORT_HINT, "bad-file")

    _refuse_options(options, ("sheet",), "a text file")
    text = decode(data, where, report, options.encoding, language)
    if text[:200].lstrip().lower().startswith(_WEB_PAGE_STARTS):
        raise Problem("this is a web page or XML, not a table", _EXPORT_HINT, "bad-file")
    return read_delimited(text, where.file, report, options.separator)


def _refuse_options(options: ListOptions, keys: tuple[str, ...], what: str) -> None:
    for key in keys:
        if options.get(key):
            raise Problem(f"{key} has no meaning for {what}", f"remove {key}")


def bad_cells(row: Map, severity: Severity = "error") -> Iterator[Finding]:
    """A finding for each of a workbook's cells in this row that has no value to print."""
    code = "bad-file" if severity == "error" else "error-cell"
    for key, value in row.items():
        cell = value[0] if isinstance(value, list) and value else value  # split: makes lists
        if cell is NO_SAVED_VALUE:
            fault = "a formula with no saved value"
            hint = "open it in a spreadsheet program, recalculate, and save"
        elif isinstance(cell, BadCell):
            fault = f"the error {cell}"
            hint = "mend its formula; type ' before text that starts with +, - or ="
        else:
            continue
        yield Finding(severity, code, f"this cell holds {fault}", row.place(key), hint)
