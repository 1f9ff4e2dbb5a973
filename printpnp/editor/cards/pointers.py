"""Cells that point at a column: with `card[stat]` in a layout, the column `stat` names others."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from typing import Any

from printpnp.editor.cards.cell_edits import TableEdit
from printpnp.editor.cards.deck_table import DeckTable
from printpnp.editor.cards.following import Follower
from printpnp.editor.cards.mentions import ColumnRename
from printpnp.expressions.values import as_list, as_text, slug
from printpnp.patterns import lazy_pattern
from printpnp.readers.nodes import Map

_LOOKUP = lazy_pattern(r"\b(?:card|original)(?:\[ *([^\W\d]\w*) *\]| *\| *get\( *([^\W\d]\w*))")
_FORMULA = lazy_pattern(r"\{\{.*?\}\}", re.DOTALL)


def rename_in_pointers(follower: Follower, deck: str, layers: Sequence[Map], new: str) -> None:
    """Put a column's new name into the cells that point at it. `layers` are the deck's layouts.

    A cell that has another use too, as when it prints, is left and told of.
    """
    rename = follower.rename
    assert isinstance(rename, ColumnRename)
    edit = TableEdit(follower.draft, deck)
    table = edit.table
    written = [*layers, *(row.card for row in table.rows)]
    code = "\n".join(_expressions_in(written))
    pointers = {slug("".join(names)) for names in _LOOKUP.findall(code)}
    if not pointers:
        return
    other_uses = set(map(slug, re.findall(r"\w+", _LOOKUP.sub("", code))))

    cells: dict[int, dict[str, str]] = {}
    for column in table.columns:
        is_read = slug(column) in other_uses
        is_pointer = slug(column) in pointers
        if not (is_pointer or (is_read and not pointers <= set(map(slug, table.columns)))):
            continue  # nor can it reach a look-up through a `let` or a `for`
        for index in _rows_naming(table, column, rename.old):
            row = table.rows[index]
            if is_read or not table.parts[row.part].can_set(column):
                why = "this cell may look the column up by its old name"
                follower.leave(row.card.place(table.key(row.part, column)), why)
            else:
                cells.setdefault(index, {})[column] = new
    edit.set_cells(cells)


def _rows_naming(table: DeckTable, column: str, name: str) -> Iterator[int]:
    """The rows whose cell is this name, or a list with it."""
    for index, value in enumerate(table.values(column)):
        items = [item for each in as_list(value) for item in re.split("[,;|]", as_text(each))]
        if name in map(slug, items):
            yield index


def _expressions_in(value: Any, key: str = "") -> Iterator[str]:
    if isinstance(value, str):
        yield from [value] if key in ("if", "for") else _FORMULA.findall(value)
    elif isinstance(value, dict):
        for name, inner in value.items():
            yield from _expressions_in(inner, name)
    elif isinstance(value, list):
        for inner in value:
            yield from _expressions_in(inner)
