"""Named values, in place or in files: a game's `data`, and a rules file's `facts`."""

from __future__ import annotations

from pathlib import Path
from typing import Any

from printpnp.files.finding import Files, shown
from printpnp.findings import Problem, Report, quoted
from printpnp.game.cards.card_lists import DATA_SUFFIXES, bad_cells, read_card_list
from printpnp.game.cards.structures import document_cards
from printpnp.game.linked import pulled_copy
from printpnp.game.options import ListOptions
from printpnp.places import Where
from printpnp.readers.data_files import DOCUMENT_SUFFIXES, read_documents, read_map
from printpnp.readers.nodes import Map, each
from printpnp.schema.game_keys import SOURCE
from printpnp.schema.keys import not_a_map
from printpnp.schema.languages import Translator

_TABLE_KEYS = ("file", "url", "sheet", "encoding", "separator", "columns", "header", "transpose")


def read_tables(value: Any, where: Where, language: str, files: Files, report: Report) -> Map:
    """The named values in some maps or files, merged in order. One of `{file: …}` is read too."""
    tables = Map(where)
    for entry, place in each(value, where):
        with report.catching(place):
            if isinstance(entry, str):
                path = files.find(entry, [place.folder])
                entry = _named_values(path, language, files, report)
            if not isinstance(entry, Map):
                raise not_a_map(entry, "it")
            tables = tables.overlaid(entry)

    for name, table in tables.items():
        if isinstance(table, Map) and _names_a_file(table):
            with report.catching(table.where):
                tables[name] = _table_file(table, language, files, report)
    return tables


def _names_a_file(table: Map) -> bool:
    file = table.get("file")
    return isinstance(file, str) and file.lower().endswith(DATA_SUFFIXES)


def _rows(
    path: Path, options: ListOptions, language: str, files: Files, report: Report
) -> tuple[list[Map], list[str]]:
    """A table's rows and columns. A cell with no value to print is an error."""
    table = read_card_list(path, options, language, files, report)
    for row in table.cards:
        report.add(*bad_cells(row))
    return table.cards, table.columns


def _named_values(path: Path, language: str, files: Files, report: Report) -> Map:
    """A YAML or JSON map; or a table, whose first column names the rest of each row."""
    if path.suffix.lower() in DOCUMENT_SUFFIXES:
        return read_map(path, files, report, "data")

    where = Where(shown(path))
    # Its first column is meant to hold names such as title and cost.
    options = ListOptions(where, [("transpose", False)])
    rows, columns = _rows(path, options, language, files, report)
    value_columns = columns[1:]
    translations = Translator(language).translations(value_columns)
    has_one_value = len(value_columns) - len(translations) == 1

    values = Map(where)
    for row in rows:
        name = row[columns[0]]
        if name in values:
            hint = "remove one; for a list of rows, write name: {file: …}"
            report.error("bad-file", f"{quoted(name)} is given twice", row.where, hint)
        if not has_one_value:
            values.put(name, row, row.where)
            continue
        for column in value_columns:
            # word.pl beside word makes name.pl beside name.
            suffix = f".{translations[column].language}" if column in translations else ""
            values.put(name + suffix, row[column], row.where)
    return values


def _table_file(entry: Map, language: str, files: Files, report: Report) -> Any:
    """What the file of an entry `{file: …}` holds. A table of one column is a list of values."""
    options = ListOptions.copy_of(SOURCE.read(entry, entry.where, report))
    for key in options:
        if key not in _TABLE_KEYS:
            message = f"{key} has no meaning for a table of data"
            raise Problem(message, "remove it", where=entry.place(key))

    folder = entry.place("file").folder
    if options.url:
        pulled_copy(entry["file"], f"the table {quoted(entry['file'])}", folder, files)
    path = files.find(entry["file"], [folder])
    if path.suffix.lower() in DOCUMENT_SUFFIXES:
        documents = read_documents(path, files, report, options.encoding, language)
        if options.sheet is not None:
            return document_cards(documents, entry.where, options.sheet, report)
        return documents[0] if len(documents) == 1 else documents

    options.transpose = bool(options.transpose)  # its rows are not meant to look like cards
    rows, columns = _rows(path, options, language, files, report)
    if len(columns) == 1:
        return [row[columns[0]] for row in rows]
    return rows
