"""The entries of a game file that take cards from a file or a folder of finished art."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any

from printpnp.findings import Problem
from printpnp.pictures.loader import PDF_SUFFIXES, PICTURE_SUFFIXES
from printpnp.readers.nodes import Map
from printpnp.schema.game_keys import ART


@dataclass(frozen=True, slots=True)
class SheetSource:
    """One `art:`. `index` is its place in a list under `cards:`, or None if it is all there is."""

    deck: str
    index: int | None
    deck_keys: Map
    keys: Map

    @property
    def file(self) -> str:
        """The art's file or folder, as it is written."""
        return str(self.keys["art"]).strip()

    @property
    def is_folder(self) -> bool:
        """Whether it names a folder, each of whose pictures is a card or a sheet."""
        return not self.file.lower().endswith(PICTURE_SUFFIXES)

    @property
    def is_pdf(self) -> bool:
        """Only a PDF is searched for cards unasked."""
        return self.file.lower().endswith(PDF_SUFFIXES)

    @property
    def has_grid(self) -> bool:
        """Whether its keys say how to cut it."""
        is_counted = self.keys.get("grid", "auto") not in ("auto", "off")
        return is_counted or "origin" in self.keys or "gap" in self.keys

    @property
    def path(self) -> list[str | int]:
        """The way to its keys in the game file."""
        return ["decks", self.deck, "cards", *([] if self.index is None else [self.index])]

    @property
    def is_the_whole_deck(self) -> bool:
        """Whether nothing else depends on the deck's size."""
        is_alone = self.index is None or len(self.deck_keys["cards"]) == 1
        return is_alone and "front" not in self.deck_keys


def sheet_sources(root: Any) -> list[SheetSource]:
    """Those of a game file. An SVG is none, as it cannot be cut."""
    decks = root.get("decks") if isinstance(root, Map) else None
    sources = []
    for name, deck in decks.items() if isinstance(decks, Map) else ():
        if not isinstance(deck, Map):
            continue
        cards = deck.get("cards")
        entries = list(enumerate(cards)) if isinstance(cards, list) else [(None, cards)]
        for index, entry in entries:
            if isinstance(entry, Map) and _is_sheet(entry):
                sources.append(SheetSource(name, index, deck, entry))
    return sources


def _is_sheet(entry: Map) -> bool:
    # A card may have a field called art, and then has others that ART lacks.
    if not entry.keys() <= ART.keys.keys():
        return False
    name = str(entry.get("art", "")).strip().lower()
    return bool(name) and not name.endswith(".svg")


def source_at(root: Any, deck: str, index: int | None) -> SheetSource:
    """The source that the page names. Raises Problem if it has gone."""
    for source in sheet_sources(root):
        if (source.deck, source.index) == (deck, index):
            return source
    raise Problem("that art is no longer in the game", "choose another")
