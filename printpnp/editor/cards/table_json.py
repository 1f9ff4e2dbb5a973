"""A deck's table, in the form that data/editor/cards/types.js describes."""

from __future__ import annotations

from collections.abc import Iterable

from printpnp.editor.cards.deck_table import DeckTable, cards_by_row
from printpnp.editor.cards.marks import Marker
from printpnp.editor.cards.parts import Part
from printpnp.editor.cards.pictures import written_folders
from printpnp.editor.cards.slips import Slips
from printpnp.editor.cards.values import cell_text, form_of
from printpnp.editor.page_json import findings_json
from printpnp.editor.routes import Json
from printpnp.editor.session import Session
from printpnp.expressions.values import slug
from printpnp.findings import Problem, Report
from printpnp.game.field_uses import WHOLE_CARD, fields_read
from printpnp.game.model import Deck


class ShownTable:
    """A table beside the last good reading of its deck, which has the cards' pictures."""

    def __init__(self, session: Session, table: DeckTable) -> None:
        self._session = session
        self._table = table
        self._report = Report()
        self._kept = table.kept_rows(self._report)
        self._deck = _last_good(session, table.deck)
        made = cards_by_row(self._deck) if self._deck else []
        # While the game is refused, its rows may no longer be those of its last cards.
        self._cards = (
            dict(zip(self._kept, made, strict=True)) if len(made) == len(self._kept) else {}
        )
        row_of = {card: row for row, cards in self._cards.items() for card in cards}
        self.marker = Marker(table, self._deck, row_of)

    def json(self) -> Json:
        table = self._table
        columns = self._columns()
        texts = [table.texts(column["name"]) for column in columns]
        kept = set(self._kept)
        rows = []
        for index, row in enumerate(table.rows):
            rows.append(
                {
                    "cells": [column[index] for column in texts],
                    "part": row.part,
                    "line": row.card.where.line,
                    "cards": self._cards.get(index, []),
                    "isKept": index in kept or not kept,
                    "shared": self._shared_columns(index),
                }
            )
        return {
            "deck": table.deck,
            "columns": columns,
            "rows": rows,
            "parts": [self._part(number, part) for number, part in enumerate(table.parts)],
            "marks": [*self.marker.marks(self._findings()), *self._slips()],
            "icons": sorted(self._session.reading().game.icons) if self._deck else [],
            "unprinted": self._unprinted(),
            "repeats": list(table.game.deck(table.deck).get("for_each") or ()),
        }

    def _unprinted(self) -> str:
        """The message of the finding that the deck's cards will print without their words."""
        for finding in self._session.reading().game.findings if self._deck else ():
            if (finding.code, finding.deck) == ("unprinted-columns", self._table.deck):
                return finding.message
        return ""

    def _slips(self) -> Iterable[Json]:
        if not self._deck:
            return ()
        return Slips(self._table, self._session.reading().game, self._deck).marks()

    def _findings(self) -> list[Json]:
        session = self._session
        news = session.news.latest or {}
        own = findings_json(self._report, session.folder)
        checked = news.get("findings", []) if news.get("isChecked") else []
        return [*own, *news.get("refusal", []), *checked]

    def _columns(self) -> list[Json]:
        """The columns, with each translation right after its original."""
        table = self._table
        read = fields_read(self._deck) if self._deck else set()
        pictures = fields_read(self._deck, "image") if self._deck else set()
        words = fields_read(self._deck, "text") if self._deck else set()
        folders = written_folders(self._deck) if self._deck else {}
        translations = table.translations
        places = {column: index for index, column in enumerate(table.columns)}
        if not any(part.is_table for part in table.parts):  # such a list's fields have no order
            places[table.name_column] = -1

        def position(column: str) -> tuple[int, bool]:
            original = translations[column].field if column in translations else column
            return places.get(original, places[column]), column in translations

        columns = []
        for column in sorted(table.columns, key=position):
            translation = translations.get(column)
            keys = (table.key(number, column) for number in range(len(table.parts)))
            parts = zip(table.parts, keys, strict=True)
            columns.append(
                {
                    "name": column,
                    "form": table.form(column),
                    "isCount": column == table.count_column,
                    "isName": column == table.name_column,
                    "isWritten": any(key in part.columns for part, key in parts),
                    "isUsed": slug(column) in read,
                    "isPicture": slug(column) in pictures,
                    "isPrinted": slug(column) in words or bool(words & WHOLE_CARD),
                    "folder": folders.get(slug(column), ""),
                    "original": translation.field if translation else None,
                    "language": translation.language if translation else None,
                }
            )
        return columns

    def _shared_columns(self, index: int) -> list[str]:
        table = self._table
        row = table.rows[index]
        part = table.parts[row.part]
        if not part.may_share:
            return []
        keys = ((column, table.key(row.part, column)) for column in table.columns)
        return [column for column, key in keys if part.shared_place(row.position, key)]

    def _part(self, number: int, part: Part) -> Json:
        table = self._table
        options = table.options[number]
        defaults = {}
        for column in table.columns:
            if options.defaults and (key := table.default_key(number, column)):
                value = options.defaults[key]
                defaults[column] = cell_text(value, form_of([value, *table.values(column)]))
        return {
            "file": part.name,
            "line": part.where.line,
            "isOneCard": part.is_one_card,
            "lock": part.lock._asdict() if part.lock else None,
            "open": [column for column in table.columns if part.lock and part.can_set(column)],
            "defaults": defaults,
            "condition": options.condition.source if options.condition else None,
        }


def _last_good(session: Session, name: str) -> Deck | None:
    try:
        return session.reading().deck(name)
    except Problem:
        return None
