"""Cards that are finished art. Only their counts can be typed, and go under `counts:`."""

from __future__ import annotations

from printpnp.editor.cards.parts import Cells, Changes, Lock, Part
from printpnp.editor.sources.documents import Document
from printpnp.readers.nodes import Map

_LOCK = Lock(
    "art",
    "these cards are finished pictures, so only their counts can be changed",
    "to add or remove a card, change the pictures' folder, or the pages in Art",
)


class ArtPart(Part):
    """The cards of one `art:`. `source` is its map in the game file."""

    def __init__(self, name: str, game_file: Document, source: Map, cards: list[Map]) -> None:
        counts = source.get("counts")
        for card in cards:
            if isinstance(counts, Map) and card["name"] in counts:
                card.take("count", counts, card["name"])  # as typed, even if it is no number
        super().__init__(name, source.where, cards, ["name", "count", "front", "back"], _LOCK)
        self._document = game_file
        self._source = source

    def can_set(self, column: str) -> bool:
        return column == "count"

    def with_cells(self, cells: Cells) -> Changes:
        source = self._document.path_of(self._source.place("art")) or ()
        path = (*source[:-1], "counts")
        counts = {}
        for index, fields in cells.items():
            if list(fields) != ["count"]:
                raise self.refusal("")
            counts[self.cards[index]["name"]] = fields["count"]

        document = self._document
        if typed := {name: count for name, count in counts.items() if count}:
            document = document.with_value(path, {**(document.value(path) or {}), **typed})
        document = document.without_keys([path], counts.keys() - typed.keys())
        return self._changed(document if document.value(path) else document.without(path))
