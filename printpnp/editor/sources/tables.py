"""Edits to a CSV file or its kin. A row goes by its first line, and a column by its index."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterable, Mapping, Sequence
from functools import cached_property

from printpnp.editor.sources.documents import as_typed
from printpnp.editor.sources.stored_text import Splice, StoredText
from printpnp.findings import Problem
from printpnp.patterns import lazy_pattern
from printpnp.readers.tables.delimited import cell_pattern, separator_of
from printpnp.tuples import NamedTuple

_MARKDOWN_CELL = lazy_pattern(r"(?:\\\||[^|\n])*(?P<quoted>(?!))?")  # it is never quoted


class Record(NamedTuple):
    """One row as it is written."""

    start: int
    end: int  # before its line break
    cells: list[re.Match[str]]


class TableText:
    """A text table. Each edit gives a new one. `separator` is found if it is not given."""

    def __init__(self, stored: StoredText, separator: str | None = None) -> None:
        self.stored = stored
        self.separator = separator or separator_of(stored.text, stored.file)

    @cached_property
    def records(self) -> dict[int, Record]:
        """Its rows, by line."""
        records = {}
        text = self.stored.text
        pattern = cell_pattern(self.separator)
        line = 1
        start = 0
        while start < len(text):
            cells: list[re.Match[str]] = []
            position = start
            while cell := pattern.match(text, position):
                cells.append(cell)
                position = cell.end() + 1
                if not text.startswith(self.separator, cell.end()):
                    break
            records[line] = Record(start, cells[-1].end(), cells)
            line += text.count("\n", start, position)
            start = position
        return records

    def row(self, line: int) -> list[str]:
        """A row's cells, as the reader gives them."""
        return list(map(self._value, self._record(line).cells))

    def with_cells(self, cells: Iterable[tuple[int, int, str]]) -> TableText:
        """The table with each (line, column, text) set. A row that is too short gains cells."""
        by_line: dict[int, dict[int, str]] = {}
        for line, column, text in cells:
            by_line.setdefault(line, {})[column] = as_typed(text).strip()

        splices = []
        for line, texts in by_line.items():
            record = self._record(line)
            for column, text in texts.items():
                if column < len(record.cells) and text != self._value(record.cells[column]):
                    splices.append(self._replacing(record.cells[column], text))
            last = max((column for column, text in texts.items() if text), default=0)
            more = [texts.get(column, "") for column in range(len(record.cells), last + 1)]
            if more:
                end = record.cells[-1].end()
                splices.append(Splice(end, end, self.separator + self._joined(more)))
        return self._with(splices)

    def with_rows(self, after_line: int, rows: Sequence[Sequence[str]]) -> TableText:
        """The table with new rows under the one on that line, and at least as wide.

        printpnp passes over a row that is all blank, so a new card needs something in it.
        """
        above = self._record(after_line)
        quotes_all = all(cell["quoted"] is not None for cell in above.cells)
        lines = []
        for row in rows:
            texts = [as_typed(text).strip() for text in row]
            texts += [""] * (len(above.cells) - len(texts))
            lines.append("\n" + self._line(texts, quotes_all))
        return self._with([Splice(above.end, above.end, "".join(lines))])

    def without_rows(self, lines: Collection[int]) -> TableText:
        """The table without the rows on these lines."""
        text = self.stored.text
        splices: list[Splice] = []
        for line in sorted(set(lines)):
            record = self._record(line)
            start = (
                splices.pop().start if splices and splices[-1].end == record.start else record.start
            )
            if record.end == len(text):  # the file ends with no line break, and still will
                splices.append(Splice(max(0, start - 1), record.end, ""))
            else:
                splices.append(Splice(start, record.end + 1, ""))
        return self._with(splices)

    def with_row_order(self, lines: Sequence[int]) -> TableText:
        """The table with these rows in this order, in the places that they have between them."""
        splices = []
        for place, line in zip(sorted(set(lines)), lines, strict=True):
            old, new = self._record(place), self._record(line)
            if place != line:
                splices.append(Splice(old.start, old.end, self.stored.text[new.start : new.end]))
        return self._with(splices)

    def with_column(self, index: int, texts: Mapping[int, str]) -> TableText:
        """The table with a new column at that index. `texts` has its cells, by line."""
        splices = []
        for line, text in texts.items():
            record = self._record(line)
            quotes = all(cell["quoted"] is not None for cell in record.cells)
            text = as_typed(text).strip()
            if index < len(record.cells):
                start = record.cells[index].start()
                splices.append(Splice(start, start, self._cell(text, quotes) + self.separator))
            else:
                gap = self.separator * (index - len(record.cells) + 1)
                end = record.cells[-1].end()
                splices.append(Splice(end, end, gap + self._cell(text, quotes)))
        return self._with(splices)

    def without_column(self, index: int, lines: Iterable[int]) -> TableText:
        """The table without a column's cells on these lines."""
        splices = []
        for cells in (self._record(line).cells for line in lines):
            if index + 1 < len(cells):
                splices.append(Splice(cells[index].start(), cells[index + 1].start(), ""))
            elif index < len(cells):
                splices.append(Splice(cells[index].start() - bool(index), cells[index].end(), ""))
        return self._with(splices)

    def _record(self, line: int) -> Record:
        if line not in self.records:
            raise Problem(f"{self.stored.file} has no row on line {line}", "load the page again")
        return self.records[line]

    def _with(self, splices: list[Splice]) -> TableText:
        return type(self)(self.stored.with_splices(splices), self.separator)

    def _replacing(self, cell: re.Match[str], text: str) -> Splice:
        """The splice that gives a cell another text, inside the spaces that pad it."""
        written = cell[0]
        start = cell.start() + len(written) - len(written.lstrip(" "))
        end = max(start, cell.start() + len(written.rstrip(" ")))
        return Splice(start, end, self._cell(text, cell["quoted"] is not None).strip(" "))

    def _line(self, texts: Sequence[str], quotes_all: bool) -> str:
        return self._joined(texts, quotes_all)

    def _joined(self, texts: Sequence[str], quotes_all: bool = False) -> str:
        return self.separator.join(self._cell(text, quotes_all) for text in texts)

    def _cell(self, text: str, in_quotes: bool) -> str:
        # While a table has one column, any sign might be taken for its separator.
        signs = self.separator if self.separator in self.stored.text else ",;|\t"
        if in_quotes or any(sign in text for sign in f'{signs}"\n'):
            return '"' + text.replace('"', '""') + '"'
        return text

    def _value(self, cell: re.Match[str]) -> str:
        text: str = cell["bare"] if cell["quoted"] is None else cell["quoted"].replace('""', '"')
        return text.strip()


class MarkdownText(TableText):
    """The tables of a Markdown file. Each line with a bar is a row."""

    def __init__(self, stored: StoredText, separator: str | None = None) -> None:
        super().__init__(stored, "|")

    @cached_property
    def records(self) -> dict[int, Record]:
        records = {}
        text = self.stored.text
        for number, line in enumerate(re.finditer(r"(?m)^[ \t]*\|?(.*)", text), 1):
            if "|" not in line[0]:
                continue
            cells = []
            position = line.start(1)
            while position <= line.end() and (cell := _MARKDOWN_CELL.match(text, position)):
                cells.append(cell)
                position = cell.end() + 1
            if len(cells) > 1 and not cells[-1][0].strip():
                cells.pop()
            records[number] = Record(line.start(), line.end(), cells)
        return records

    def _line(self, texts: Sequence[str], quotes_all: bool) -> str:
        return f"|{self._joined(texts)}|"

    def _cell(self, text: str, in_quotes: bool) -> str:
        if "\n" in text:
            raise Problem("a cell of a Markdown table has only one line", "join its lines")
        return " " + text.replace("|", "\\|") + " "

    def _value(self, cell: re.Match[str]) -> str:
        return cell[0].strip().replace("\\|", "|")
