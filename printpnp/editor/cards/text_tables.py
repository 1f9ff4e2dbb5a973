"""Cards in a CSV file or a Markdown table, one a row or one a column."""

from __future__ import annotations

from collections.abc import Sequence

from printpnp.editor.cards.parts import Cells, Changes, Fields, Part
from printpnp.editor.sources.stored_text import StoredText
from printpnp.editor.sources.tables import MarkdownText, TableText
from printpnp.findings import Report
from printpnp.game.options import ListOptions
from printpnp.places import Where
from printpnp.readers.tables.naming import named_table, row_card
from printpnp.readers.tables.table import Table


class TablePart(Part):
    """A table with one card a row. `table` is what the reader made of `text`."""

    is_table = True
    holds_only_text = True

    def __init__(self, name: str, text: TableText, table: Table, options: ListOptions) -> None:
        header, rows, names = named_table(table, Report(), options.columns, options.header_row)
        cards = [row_card(table, row, names) for row in rows]
        super().__init__(name, Where(table.file, 1), cards, [names[key] for key in sorted(names)])
        self._text = text
        self._table = table
        self._header = header.number
        self._numbers = [row.number for row in rows]  # of each card
        self._indexes = {name: index for index, name in names.items()}  # of each column
        self._width = max(header.width, max(names, default=0) + 1)
        self._has_given_names = bool(options.columns)

    def get_ready(self) -> None:
        if self._text.records:  # asking finds them
            self._text.stored.stored_offset(0)

    def with_cells(self, cells: Cells) -> Changes:
        triples = []
        for index, fields in cells.items():
            for column, value in fields.items():
                triples.append((*self._cell(self._numbers[index], self._indexes[column]), value))
        return self._changed(self._text.with_cells(triples).stored)

    def with_cards(self, index: int, cards: Sequence[Fields]) -> Changes:
        rows = []
        for fields in cards:
            rows.append([""] * self._width)
            for column, value in fields.items():
                rows[-1][self._indexes[column]] = value
        if index == 0 and self.cards:  # there may be no header to put them under
            text = self._text.with_rows(self._numbers[0], rows)
            lines = [line for line in text.records if line >= self._numbers[0]][: len(rows) + 1]
            return self._changed(text.with_row_order([*lines[1:], lines[0]]).stored)
        rule_lines = isinstance(self._text, MarkdownText)
        above = self._numbers[index - 1] if index else self._header + rule_lines
        return self._changed(self._text.with_rows(above, rows).stored)

    def without_cards(self, indexes: Sequence[int]) -> Changes:
        lines = [self._numbers[index] for index in indexes]
        return self._changed(self._text.without_rows(lines).stored)

    def with_order(self, indexes: Sequence[int]) -> Changes:
        lines = [self._numbers[index] for index in indexes]
        return self._changed(self._text.with_row_order(lines).stored)

    def with_column(self, column: str, after: str | None) -> Changes:
        self._refuse_given_names("a column cannot be added")
        index = self._indexes[after] + 1 if after in self._indexes else self._width
        text = self._text_for_two_columns()
        heading = text.row(self._header)
        texts = {}
        for line in self._lines():
            row = text.row(line)
            is_rule = all(cell.strip(":").startswith("-") and not cell.strip(":-") for cell in row)
            if row == heading:
                texts[line] = column
            else:
                texts[line] = "---" if is_rule and line not in self._numbers else ""
        return self._changed(text.with_column(index, texts).stored)

    def with_column_names(self, new_names: dict[str, str]) -> Changes:
        self._refuse_given_names("a column cannot be renamed")
        cells = []
        for number in self._headers():
            for old, new in new_names.items():
                cells.append((*self._cell(number, self._indexes[old]), new))
        return self._changed(self._text.with_cells(cells).stored)

    def without_column(self, column: str) -> Changes:
        self._refuse_given_names("a column cannot be deleted")
        return self._changed(self._text.without_column(self._indexes[column], self._lines()).stored)

    def _cell(self, number: int, index: int) -> tuple[int, int]:
        """The line and the column in the text of a card's value."""
        return number, index

    def _headers(self) -> list[int]:
        """The header's line, and those that repeat it."""
        heading = self._text.row(self._header)
        return [line for line in self._lines() if self._text.row(line) == heading]

    def _lines(self) -> list[int]:
        """The lines from the header on that have cells."""
        records = self._text.records
        if not isinstance(self._text, MarkdownText):
            lines = [line for line, record in records.items() if record.end > record.start]
            return [line for line in lines if line >= self._header]

        lines = []
        for line in sorted({self._header, *self._numbers}):  # only the tables that were read
            if lines and line <= lines[-1]:
                continue
            while line - 1 in records:
                line -= 1
            while line in records:
                lines.append(line)
                line += 1
        return lines

    def _text_for_two_columns(self) -> TableText:
        """A lone column shows no separator. It gets a comma, if that would split nothing."""
        text = self._text
        if text.separator not in text.stored.text and self.where.file.lower().endswith(".csv"):
            for separator in ",;":
                other = TableText(text.stored, separator)
                if all(len(record.cells) == 1 for record in other.records.values()):
                    return other
        return text

    def _refuse_given_names(self, what: str) -> None:
        if self._has_given_names:
            raise self.refusal(what, "as the game file names this table's columns")


class TurnedPart(TablePart):
    """A table with one card a column. A card's number counts columns from 1."""

    def with_cards(self, index: int, cards: Sequence[Fields]) -> Changes:
        position = self._numbers[index - 1] if index else self._header
        text = self._text
        for fields in reversed(cards):
            texts = dict.fromkeys(self._field_lines(), "")
            if isinstance(text, MarkdownText):
                texts[min(texts) + 1] = "---"
            for column, value in fields.items():
                texts[self._table.turned_lines[self._indexes[column]]] = value
            text = self._with_card(text, position, texts)
        return self._changed(text.stored)

    def without_cards(self, indexes: Sequence[int]) -> Changes:
        text = self._text
        for index in sorted(indexes, reverse=True):
            text = text.without_column(self._numbers[index] - 1, self._moved_lines(text).values())
        return self._changed(text.stored)

    def with_order(self, indexes: Sequence[int]) -> Changes:
        return self.with_cells({new: self.cards[old] for new, old in enumerate(indexes)})

    def with_column(self, column: str, after: str | None) -> Changes:
        self._refuse_given_names("a column cannot be added")
        lines = self._table.turned_lines
        above = lines[self._indexes[after]] if after in self._indexes else lines[-1]
        above += isinstance(self._text, MarkdownText) and above == lines[0]
        row = [*[""] * (self._header - 1), column]
        return self._changed(self._text.with_rows(above, [row]).stored)

    def without_column(self, column: str) -> Changes:
        self._refuse_given_names("a column cannot be deleted")
        line = self._table.turned_lines[self._indexes[column]]
        return self._changed(self._text.without_rows([line]).stored)

    def _cell(self, number: int, index: int) -> tuple[int, int]:
        return self._table.turned_lines[index], number - 1

    def _headers(self) -> list[int]:
        return [self._header]

    def _field_lines(self) -> list[int]:
        lines = self._table.turned_lines
        return [line for line in self._text.records if lines[0] <= line <= lines[-1]]

    def _moved_lines(self, text: TableText) -> dict[int, int]:
        """Where the table's lines are in a changed text, as a cell may take several."""
        moved = dict(zip(self._text.records, text.records, strict=False))
        return {line: moved[line] for line in self._field_lines()}

    def _with_card(self, text: TableText, position: int, texts: dict[int, str]) -> TableText:
        moved = self._moved_lines(text)
        return text.with_column(position, {moved[line]: cell for line, cell in texts.items()})


class BlankTablePart(Part):
    """A table's file with nothing in it yet."""

    is_table = True

    def __init__(self, name: str, stored: StoredText) -> None:
        super().__init__(name, Where(stored.file), [])
        self._stored = stored

    def with_column(self, column: str, after: str | None) -> Changes:
        heading = TableText(self._stored.with_text("name\n")).with_cells([(1, 0, column)])
        return self._changed(heading.stored)
