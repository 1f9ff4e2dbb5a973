"""A part of a deck: the cards that one list gives, and the changes that it can take."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any

from printpnp.editor.sources.documents import Document
from printpnp.editor.sources.stored_text import StoredText
from printpnp.findings import Problem
from printpnp.places import Where
from printpnp.readers.nodes import Map
from printpnp.tuples import NamedTuple

Fields = dict[str, Any]
Cells = Mapping[int, Fields]  # new values, by the index of their card
Changes = dict[str, StoredText | Document | None]  # by the file's name in the game's folder


class Lock(NamedTuple):
    """Why a list cannot be changed here, and where it can be."""

    kind: str  # workbook, pulled, outside, art or text
    message: str
    hint: str
    link: str | None = None


class Part:
    """Cards that are only shown. The subclasses can change theirs.

    `name` is the file's in the game's folder, and `columns` are as the list spells them.
    """

    is_table = False  # whether each card has every column
    holds_only_text = False
    may_share = False  # whether a card may take values from an anchor
    is_one_card = False  # whether the file is the card

    def __init__(
        self,
        name: str | None,
        where: Where,
        cards: list[Map],
        columns: Sequence[str] = (),
        lock: Lock | None = None,
    ) -> None:
        self.name = name
        self.where = where
        self.cards = cards
        self.columns = list(dict.fromkeys([*columns, *(key for card in cards for key in card)]))
        self.lock = lock

    def can_set(self, column: str) -> bool:
        """Whether the cells of a column can be typed in."""
        return self.lock is None

    def shared_place(self, index: int, column: str) -> Where | None:
        """Where a value is written, if the card takes it from somewhere else."""
        return None

    def get_ready(self) -> None:
        """Do beforehand the slow part of the first change to a cell."""

    def with_cells(self, cells: Cells) -> Changes:
        """Set values. A column that the list lacks is added."""
        raise self.refusal("a cell cannot be changed")

    def as_added(self, cards: Sequence[Fields]) -> Sequence[Fields]:
        """New cards as this list can hold them."""
        return cards

    def with_cards(self, index: int, cards: Sequence[Fields]) -> Changes:
        """Add cards before the one at that index."""
        raise self.refusal("a card cannot be added")

    def without_cards(self, indexes: Sequence[int]) -> Changes:
        raise self.refusal("a card cannot be deleted")

    def with_order(self, indexes: Sequence[int]) -> Changes:
        """Put all the cards into this order."""
        raise self.refusal("the cards cannot be moved")

    def with_column(self, column: str, after: str | None) -> Changes:
        raise self.refusal("a column cannot be added")

    def with_column_names(self, new_names: dict[str, str]) -> Changes:
        raise self.refusal("a column cannot be renamed")

    def without_column(self, column: str) -> Changes:
        raise self.refusal("a column cannot be deleted")

    def refusal(self, what: str, why: str = "because of the way the list is written") -> Problem:
        """The error for a change that cannot be made. Its place opens the text."""
        if self.lock:
            return Problem(self.lock.message, self.lock.hint)
        return Problem(f"{what} here, {why}", "edit the file as text", where=self.where)

    def _changed(self, content: StoredText | Document | None) -> Changes:
        assert self.name is not None
        return {self.name: content}
