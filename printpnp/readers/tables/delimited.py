"""CSV and its kin.

Python's csv module either refuses or silently drops the quotes in `"Run!" she said`, which Google
Sheets writes as it is in TSV. It also lets a quote that never closes swallow the rows under it.
So cells are split here.
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from itertools import islice

from printpnp import limits
from printpnp.files.cache import memoized
from printpnp.findings import Problem, Report, quoted
from printpnp.patterns import lazy_pattern
from printpnp.places import Where
from printpnp.readers.tables.header import has_headings, header_index, sure_words
from printpnp.readers.tables.table import Row, Table, filled
from printpnp.tuples import NamedTuple

_SEPARATORS = "\t;,|"  # in order of preference, when two fit equally well
_STATED_SEPARATOR = lazy_pattern(r'"?sep=([^\n"])"?[^\w\n]*\n', re.IGNORECASE)
_ERROR = lazy_pattern(r"#(REF!|NAME\?|VALUE!|DIV/0!|N/A|NUM!|NULL!|ERROR!|SPILL!)|Err:5\d\d")
_QUOTING_HINT = (
    'put the whole cell in double quotes, and write a quote inside it twice: "a ""big"" one"'
)


def read_delimited(text: str, file: str, report: Report, separator: str | None = None) -> Table:
    """The table in a text. With no `separator`, it is the one that is stated, or the likeliest."""
    separator = separator or separator_of(text, file)
    if stated := _STATED_SEPARATOR.match(text):
        text = "\n" + text[stated.end() :]  # the rows keep their numbers

    table = Table(file, filled(_Splitter(text, separator, file, report).rows()))
    if _has_unsplit_rows(table):
        hint = (
            "split it into columns (Data, Text to Columns) in your spreadsheet program, "
            "and save it again"
        )
        raise Problem("each whole row is in one cell", hint, "bad-file", table.where(table.rows[0]))
    if "#" in text or "Err:" in text:
        _warn_of_error_cells(table, report)
    return table


def separator_of(text: str, file: str) -> str:
    """The separator that a text states, or else the likeliest."""
    if stated := _STATED_SEPARATOR.match(text):
        return stated[1]
    return _likeliest_separator(text[:100_000], file)


@memoized(32)  # a page reads each list again at every edit
def _likeliest_separator(sample: str, file: str) -> str:
    return max(_SEPARATORS, key=lambda candidate: _merit(sample, candidate, file))


def cell_pattern(separator: str) -> re.Pattern[str]:
    """What one cell is: the group `quoted`, inside its quotes, or else the group `bare`."""
    sign = re.escape(separator)
    quoted_cell = rf' *"(?P<quoted>(?:[^"]++|"")*+)" *(?={sign}|\n|\Z)'
    return re.compile(rf"{quoted_cell}|(?P<bare>[^{sign}\n]*)")


def _has_unsplit_rows(table: Table) -> bool:
    """Whether each row is one cell.

    A spreadsheet that expects another separator opens a file so, and saves each row in quotes.
    """
    if not table.rows or any(len(row.cells) != 1 for row in table.rows[:2]):
        return False
    headings = re.split(r"[,;\t](?! )", table.rows[0].first)
    return len(headings) > 1 and sure_words(Row(0, dict(enumerate(headings)))) > 0


def _warn_of_error_cells(table: Table, report: Report) -> None:
    hint = "mend the formula and export again; type ' before text that starts with +, - or ="
    for row in table.rows:
        for cell in filter(_ERROR.fullmatch, row.cells.values()):
            message = f"{quoted(cell)} is a spreadsheet's error, and prints"
            report.warn("error-cell", message, table.where(row), hint)


class _Splitter:
    """Splits a text into rows and cells at one separator."""

    def __init__(self, text: str, separator: str, file: str, report: Report) -> None:
        self.text = text
        self.separator = separator
        self.file = file
        self.report = report

        self.cell_pattern = cell_pattern(separator)
        self.content_pattern = re.compile(rf"[^\s{re.escape(separator)}]")

    def rows(self) -> Iterator[Row]:
        """Each row that holds more than spaces and separators."""
        text = self.text
        line = 1
        position = 0
        while content := self.content_pattern.search(text, position):
            start = max(position, text.rfind("\n", position, content.start()) + 1)
            line += text.count("\n", position, start)
            cells, position = self.row_at(start, line)
            if len(cells) > limits.COLUMNS:
                limit = f"{limits.COLUMNS:,} columns"
                where = Where(self.file, line)
                raise limits.exceeded("this row has too many cells", limit, "delete some", where)

            values = {column: cell for column, cell in enumerate(map(str.strip, cells)) if cell}
            yield Row(line, values, len(cells))
            line += text.count("\n", start, position)

    def row_at(self, start: int, line: int) -> tuple[list[str], int]:
        """A row's cells, and where it ends."""
        end = self.text.find("\n", start)
        if end < 0:
            end = len(self.text)
        first_line = self.text[start:end]
        if '"' in first_line:
            return self.quoted_row_at(start, line)
        return first_line.split(self.separator, limits.COLUMNS), end

    def quoted_row_at(self, start: int, line: int) -> tuple[list[str], int]:
        """The same for a row with quotes, which may run over several lines."""
        text = self.text
        cells: list[str] = []
        position = start
        while len(cells) <= limits.COLUMNS and (cell := self.cell_pattern.match(text, position)):
            if cell["quoted"] is not None:
                cells.append(cell["quoted"].replace('""', '"'))
            else:
                cells.append(cell["bare"])
                if fault := _quote_fault(cell["bare"].strip(), self.separator):
                    where = Where(self.file, line + text.count("\n", start, position))
                    self.report.error("bad-file", fault, where, _QUOTING_HINT)
            position = cell.end()
            if not text.startswith(self.separator, position):
                break
            position += 1

        if _swallows_rows(text[start:position], self.separator, len(cells)):
            message = (
                "a quote opens here and closes in a later line, "
                "so what looks like several rows is one card"
            )
            self.report.warn("long-cell", message, Where(self.file, line), _QUOTING_HINT)
        return cells, position


def _quote_fault(cell: str, separator: str) -> str | None:
    """What is wrong with a cell that is not properly quoted. Speech at its start is only text."""
    if not cell.startswith('"'):
        return None
    if cell.count('"') % 2:
        return "a quote opens in this row and does not close at the end of its cell"
    if cell.endswith('"') and separator != "\t":
        return "a quote inside a quoted cell is not doubled"
    return None


def _swallows_rows(source: str, separator: str, width: int) -> bool:
    """Whether each line of one row would be a whole row by itself."""
    if width < 2 or "\n" not in source:
        return False
    unspaced = re.compile(re.escape(separator) + "(?! )")  # in prose, a space follows a comma
    return all(len(unspaced.findall(line)) == width - 1 for line in source.split("\n"))


class _Merit(NamedTuple):
    """How well a separator splits a text. The greater is the better, field by field."""

    sure_headings: int = 0
    splits_most_rows: bool = False
    fit: float = 0  # the share of rows that are as wide as the header
    columns: int = 0


def _merit(sample: str, separator: str, file: str) -> _Merit:
    """Judge a separator. A likely one gives well-known headings, and rows of as many cells."""
    first_rows = islice(_Splitter(sample, separator, file, Report()).rows(), 60)
    rows = [row for row in first_rows if row.cells]
    if not rows:
        return _Merit()

    titles = header_index(rows) if separator in sample else 0
    rows = rows[titles:]
    header = rows[0]
    whole = sum(row.width == header.width for row in rows)
    ragged = sum(1 < row.width != header.width and max(row.cells) < header.width for row in rows)
    fit = round((whole + ragged / 2) / len(rows), 1)

    # The first row of a one-column list must not become a title because those under it hold commas.
    in_prose = sample.count(f"{separator} ") * 2 > sample.count(separator)
    believable = not titles or has_headings(header, rows[1:]) or (fit > 0.7 and not in_prose)
    if not believable:
        return _Merit(sure_words(header))
    if header.width == 1:
        return _Merit(sure_words(header), fit=fit)
    return _Merit(sure_words(header), fit >= 0.5, fit, header.width)
