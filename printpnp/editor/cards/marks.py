"""Putting findings on the cells that they are about."""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Iterable
from functools import cached_property

from printpnp.editor.cards.deck_table import DeckTable, Row
from printpnp.editor.routes import Json
from printpnp.expressions.values import as_text, slug
from printpnp.findings import quoted
from printpnp.game.field_uses import elements_in, fields_of, templates_of
from printpnp.game.model import Deck


class Marker:
    """Finds findings' cells in one table. `row_of` has the row of each card of the `deck`."""

    def __init__(self, table: DeckTable, deck: Deck | None, row_of: dict[int, int]) -> None:
        self._table = table
        self._deck = deck
        self._row_of = row_of

    def marks(self, findings: Iterable[Json]) -> list[Json]:
        """A mark for each row of each finding. Its column is None if it is about the whole card."""
        marks: dict[object, Json] = {}
        for finding in findings:
            for index in self.rows(finding):
                column = self.column(finding, self._table.rows[index])
                words = {key: finding[key] for key in ("severity", "message", "hint")}
                mark = {"row": index, "column": column, **words}
                marks.setdefault((index, column, finding["code"], finding["rule"]), mark)
        return list(marks.values())

    def rows(self, finding: Json) -> list[int]:
        """The rows of the cards that it names, or else the one that its place is in."""
        cards = [card for deck, card in finding["cards"] if deck == self._table.deck]
        if cards:
            return list(dict.fromkeys(self._row_of[card] for card in cards if card in self._row_of))
        if finding["cards"] or finding["deck"] not in (None, self._table.deck):
            return []

        starts = self._starts.get(finding["file"], [])
        line = finding["line"] or 0
        if finding["cell"]:
            rows = (index for _, index in starts)
            return [index for index in rows if self._at_cell(finding, self._table.rows[index])]
        before = starts[: bisect_right(starts, (line, len(self._table.rows)))]
        rows = (index for start, index in before if start == before[-1][0])
        here = [index for index in rows if line <= _last_line(self._table.rows[index])]
        quoting = [index for index in here if self.column(finding, self._table.rows[index])]
        return (quoting or here)[:1]

    def column(self, finding: Json, row: Row) -> str | None:
        """The column that a finding is about in one of its rows, if one stands out."""
        table = self._table
        keys = {column: table.key(row.part, column) for column in table.columns}
        message = finding["message"]
        is_in_list = finding["file"] == table.parts[row.part].name

        def is_at_its_place(key: str) -> bool:
            if not is_in_list or key not in row.card:
                return False
            place = row.card.place(key)
            return (place.line, place.cell) == (finding["line"], finding["cell"])

        def is_quoted(key: str) -> bool:
            text = as_text(row.card.get(key))
            return bool(text) and quoted(text) in message

        element_fields = self._element_fields(finding)
        candidates = list(keys)
        for test in (
            lambda key: message.startswith(f"{key}: "),
            lambda key: slug(key) in element_fields,
            is_at_its_place,
            is_quoted,
            lambda key: quoted(key) in message,
        ):
            passing = [column for column in candidates if test(keys[column])]
            if len(passing) == 1:
                return passing[0]
            candidates = passing or candidates
        read = [column for column in candidates if slug(keys[column]) in element_fields]
        return max(read, key=lambda column: len(as_text(table.value(row, column))), default=None)

    def _at_cell(self, finding: Json, row: Row) -> bool:
        return any(row.card.place(key).cell == finding["cell"] for key in row.card)

    def _element_fields(self, finding: Json) -> set[str]:
        if not finding["element"]:
            return set()
        return self._fields_by_element.get(tuple(finding["element"][1]), set())

    @cached_property
    def _fields_by_element(self) -> dict[tuple[str, ...], set[str]]:
        fields: dict[tuple[str, ...], set[str]] = {}
        for template in templates_of(self._deck) if self._deck else ():
            for element in elements_in(template.elements):
                fields.setdefault(element.id.path, set()).update(fields_of(element))
        return fields

    @cached_property
    def _starts(self) -> dict[str | None, list[tuple[int, int]]]:
        """For each file, the first line and the index of its rows."""
        starts: dict[str | None, list[tuple[int, int]]] = {}
        for index, row in enumerate(self._table.rows):
            if name := self._table.parts[row.part].name:
                starts.setdefault(name, []).append((row.card.where.line or 0, index))
        return {name: sorted(rows) for name, rows in starts.items()}


def _last_line(row: Row) -> int:
    card = row.card
    lines = [card.place(key).line or 0 for key in card]
    span = card.where.value_span
    if span:
        return max(span.line + span.text.rstrip().count("\n"), *lines)
    return max(lines, default=0) + sum(as_text(value).count("\n") for value in card.values())
