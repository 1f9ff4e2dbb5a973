"""Files that are one card each: YAML, JSON, or Markdown with front matter."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence

from printpnp.editor.cards.parts import Cells, Changes, Fields, Part
from printpnp.editor.sources.documents import Document
from printpnp.editor.sources.stored_text import Splice, StoredText
from printpnp.findings import Report
from printpnp.patterns import lazy_pattern
from printpnp.places import Where
from printpnp.readers.markdown_file import MARKDOWN_SUFFIXES, markdown_card
from printpnp.readers.nodes import Map

_FRONT_MATTER = lazy_pattern(r"\s*---[ \t]*\n(?P<fields>.*?)^(?:---|\.\.\.)[ \t]*$", re.S | re.M)


class CardFilePart(Part):
    """A file that is one card. Only one that was `gathered` from a folder can get neighbours."""

    def __init__(self, name: str, stored: StoredText, card: Map, is_gathered: bool) -> None:
        super().__init__(name, Where(stored.file, 1), [card])
        self.is_one_card = is_gathered
        self._stored = stored
        self._is_markdown = name.lower().endswith(MARKDOWN_SUFFIXES)

    def with_cells(self, cells: Cells) -> Changes:
        return self._changed(self._with_fields(self._stored, cells[0]))

    def new_file(self, fields: Fields) -> bytes:
        """The content of a file like this one for another card."""
        return self._with_fields(StoredText(b"", self._stored.file), fields).data

    def with_cards(self, index: int, cards: Sequence[Fields]) -> Changes:
        raise self.refusal("a card cannot be added", "as this file is one card and not a list")

    def without_cards(self, indexes: Sequence[int]) -> Changes:
        if not self.is_one_card:
            raise self.refusal("the card cannot be deleted", "as the game names its file")
        return self._changed(None)

    def with_column(self, column: str, after: str | None) -> Changes:
        return self.with_cells({0: {column: ""}})

    def with_column_names(self, new_names: dict[str, str]) -> Changes:
        self._refuse_keyless(list(new_names), "a column cannot be renamed")
        return self._changed(self._edited(self._stored, lambda old: old.with_keys([()], new_names)))

    def without_column(self, column: str) -> Changes:
        self._refuse_keyless([column], "a column cannot be deleted")
        return self._changed(self._edited(self._stored, lambda old: old.without([column])))

    def _refuse_keyless(self, columns: list[str], what: str) -> None:
        if any(self.cards[0].place(column).key_span is None for column in columns):
            raise self.refusal(what, "as it is the file's name, heading or body")

    def _with_fields(self, stored: StoredText, fields: Fields) -> StoredText:
        fields = dict(fields)
        if self._is_markdown:
            card = markdown_card(stored.text, stored.file, Report())
            splices = []
            for column in list(fields):
                place = card.place(column)
                if column in card and place.value_span and not place.key_span:  # heading or body
                    span = place.value_span
                    splices.append(Splice(span.start, span.end, fields.pop(column)))
                elif column == "text" and column not in card and fields[column]:
                    end = len(stored.text)
                    gap = "" if stored.text[-1:] in ("", "\n") else "\n"
                    splices.append(Splice(end, end, f"{gap}{fields.pop(column)}\n"))
            stored = stored.with_splices(splices)
        if not fields:
            return stored
        if not stored.text.strip() and not self._is_markdown:
            return Document(stored).with_value((), fields).stored
        values = [([column], value) for column, value in fields.items()]
        return self._edited(stored, lambda old: old.with_values(values))

    def _edited(self, stored: StoredText, change: Callable[[Document], Document]) -> StoredText:
        """The file with a change to its map of fields."""
        if not self._is_markdown:
            return change(Document(stored)).stored
        match = _FRONT_MATTER.match(stored.text)
        start, end = match.span("fields") if match else (0, 0)
        old = Document(StoredText(stored.text[start:end].encode(), stored.file))
        if old.root is None:  # all its fields are made at once
            fields = change(Document(StoredText(b"{}", stored.file))).root
            new = old.with_value((), fields).stored.text
        else:
            new = change(old).stored.text
        fenced = new if match else f"---\n{new}---\n"
        return stored.with_text(stored.text[:start] + fenced + stored.text[end:])
