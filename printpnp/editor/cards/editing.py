"""Setting one card's field, for the views that have no table."""

from __future__ import annotations

from printpnp.editor.cards.deck_table import cards_by_row
from printpnp.editor.cards.row_edits import RowEdit
from printpnp.editor.draft import Draft
from printpnp.expressions.values import slug
from printpnp.findings import Problem, Report


def set_field(draft: Draft, deck: str, card: int, field: str, text: str) -> None:
    """Set a field of the card at an index of a deck. A column that is missing is added.

    It may be called several times with one draft.
    """
    edit = RowEdit(draft, deck)
    table = edit.table
    column = next((each for each in table.columns if slug(each) == slug(field)), field)
    if not table.rows:
        edit.add_rows(0, [{"name": deck, column: text}])
        return
    kept = table.kept_rows(Report())
    for index, cards in zip(kept, cards_by_row(draft.reading.deck(deck)), strict=False):
        if card in cards:
            edit.set_cells({index: {column: text}})
            return
    raise Problem("that card is no longer there", "choose another")
