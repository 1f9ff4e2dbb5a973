"""Markdown as cards: one card with front matter, or tables.

Cells and bodies stay as typed, and a cell too many is reported. A Markdown parser does neither.
"""

from __future__ import annotations

import re
from collections.abc import Iterator

from printpnp.findings import Problem, Report, listing, quoted, suggest
from printpnp.patterns import lazy_pattern
from printpnp.places import NOWHERE, Marks, SourceText, Where
from printpnp.readers.nodes import Map
from printpnp.readers.tables.table import Row, Table, filled
from printpnp.readers.yaml_file import read_yaml

MARKDOWN_SUFFIXES = (".md", ".markdown")

_OPENING = lazy_pattern(r"\s*(---|\+\+\+)[ \t]*\n")
_CLOSING = lazy_pattern(r"^(?:---|\.\.\.)[ \t]*$", re.MULTILINE)
_TITLE = lazy_pattern(r"\s*# +(?P<title>[^\n]*[^\s#])[ #]*(?:\n|\Z)")
_HEADING = lazy_pattern(r" {0,3}#{1,6} +(.*[^\s#])")
_RULE_CELL = lazy_pattern(r":?-+:?")
_BAR = lazy_pattern(r"(?<!\\)\|")


def has_front_matter(text: str) -> bool:
    """Whether the text starts with fields between two lines of ---."""
    return bool(_OPENING.match(text))


def markdown_card(text: str, file: str, report: Report) -> Map:
    """The fields of the front matter, and the body as the field `text`.

    A card with no name or title takes a `# Heading` that starts the body as its name.
    """
    card = Map(Where(file, 1))
    start = 0
    if opening := _OPENING.match(text):
        card, start = _front_matter(text, opening, file, report)
    source = SourceText(file, text)
    spelling = {key.lower(): key for key in card}

    title = _TITLE.match(text, start)
    if title and not spelling.keys() & {"name", "title"}:
        name = Map(card.where)
        name.put("name", title["title"], _marks(source, *title.span("title")))
        card = name.overlaid(card)
        start = title.end()

    if body := text[start:].strip():
        start = text.index(body, start)
        key = spelling.get("text", "text")
        if card.get(key):
            message = f"{quoted(key)} is given twice: here, and by the file's body"
            report.error("bad-file", message, card.place(key), "rename this field, or remove it")
        card.put(key, body, _marks(source, start, start + len(body)))
    return card


def _marks(source: SourceText, start: int, end: int) -> Marks:
    return Marks(source, source.text.count("\n", 0, start) + 1, NOWHERE, (start, end))


def _front_matter(text: str, opening: re.Match[str], file: str, report: Report) -> tuple[Map, int]:
    """The fields, and where the body starts."""
    where = Where(file, text.count("\n", 0, opening.end()))
    hint = "write its fields as key: value, between two lines of ---"
    if opening[1] == "+++":
        raise Problem("this front matter is TOML, which is not read", hint, "bad-file", where)
    closing = _CLOSING.search(text, opening.end())
    if not closing:
        raise Problem("this front matter is never closed", hint, "bad-file", where)

    # All that comes before the fields is kept, so that their places are those in the file.
    [fields] = read_yaml(text[: closing.start()], file, report)[:1] or [Map(where)]
    if not isinstance(fields, Map):
        raise Problem("this front matter holds no fields", hint, "bad-file", where)
    return fields, closing.end()


def markdown_tables(text: str, file: str) -> dict[str, Table]:
    """Each table, by the heading above it. Those under one heading are joined."""
    rows_under: dict[str, list[Row]] = {}
    for heading, row in _table_rows(text):
        rows_under.setdefault(heading, []).append(row)
    return {heading: Table(file, filled(rows)) for heading, rows in rows_under.items()}


def chosen_table(tables: dict[str, Table], wanted: str | None, report: Report) -> Table:
    """The table under the heading that is `wanted`; or else the first, and all with its header."""
    if wanted:
        for heading, table in tables.items():
            if heading.casefold() == wanted.casefold():
                return table
        message = f"there is no table under a heading {quoted(wanted)}"
        raise Problem(message, suggest(wanted, tables), "unknown-name")

    first, *later = tables
    file = tables[first].file
    rows = tables[first].rows
    others = []
    for heading in later:
        more = tables[heading].rows
        if rows and more and more[0].cells == rows[0].cells:
            rows = rows + more[1:]
        else:
            others.append(quoted(heading))
    if others:
        message = f"the first table was read; the file also has others, under {listing(others)}"
        hint = "name the heading that you want with sheet: under cards: (--sheet for a bare list)"
        report.warn("sheet", message, Where(file), hint)
    return Table(file, rows)


def _table_rows(text: str) -> Iterator[tuple[str, Row]]:
    """Each row of each table, with the heading that it stands under."""
    lines = text.split("\n")
    heading = ""
    in_code = False
    header_number = 0  # 0 outside a table
    for number, line in enumerate(lines, 1):
        if line.lstrip().startswith(("```", "~~~")):
            in_code = not in_code
        if in_code or "|" not in line:
            header_number = 0
            if not in_code and (match := _HEADING.match(line)):
                heading = match[1]
            continue

        if not header_number and number < len(lines) and _is_rule(lines[number]):
            header_number = number
        if header_number and number != header_number + 1:
            cells = _cells(line)
            values = {column: cell for column, cell in enumerate(cells) if cell}
            yield heading, Row(number, values, len(cells))


def _is_rule(line: str) -> bool:
    return "|" in line and all(map(_RULE_CELL.fullmatch, _cells(line)))


def _cells(line: str) -> list[str]:
    cells = _BAR.split(line.strip().removeprefix("|"))
    if len(cells) > 1 and not cells[-1]:
        cells.pop()
    return [cell.strip().replace("\\|", "|") for cell in cells]
