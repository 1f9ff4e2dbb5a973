"""Renaming a column, with its translations and the settings that name it."""

from __future__ import annotations

from typing import Any

from printpnp.editor.cards.editing import TableEdit
from printpnp.editor.cards.reading import GameFile
from printpnp.editor.sources.documents import Document
from printpnp.expressions.values import slug
from printpnp.findings import Problem
from printpnp.game.cards.counts import is_count_field
from printpnp.game.options import ListOptions


def rename_column(edit: TableEdit, old: str, new: str) -> None:
    """Templates, `where` and rules are left as they are, and their findings then say so."""
    table = edit.table
    table.require(old)
    new = " ".join(new.split())
    is_named = all(options.count_field for options in table.options)
    if old == table.count_column and not is_count_field(new) and not is_named:
        message = "this column gives the number of copies, which its name says"
        raise Problem(message, "call it count, qty, quantity or copies")

    names = {old: new}
    for key, translation in table.translations.items():
        if translation.field == old:
            names[key] = f"{new}.{key.rpartition('.')[2]}"
    edit.rename_columns(names)

    for number in range(len(edit.table.sources)):
        game = GameFile(edit.draft)
        options = list(game.sources(table.deck))[number].options
        edit.draft.put(game.name, _with_settings(game.document, options, old, new))


def _with_settings(document: Document, options: ListOptions, old: str, new: str) -> Document:
    """The game file with the new name in a source's `count`, `id`, `split` and `defaults`."""
    keys = [key for key in ("count", "id", "split", "defaults") if key in options]
    paths = [document.path_of(options.place(key).anchor_as_value()) for key in keys]

    def renamed(name: Any) -> Any:
        return new if slug(str(name)) == slug(old) else name

    for path in filter(None, paths):
        value = document.value(path)
        if isinstance(value, dict):
            document = document.with_keys([path], {key: renamed(key) for key in value})
        elif isinstance(value, list):
            document = document.with_value(path, list(map(renamed, value)))
        else:
            document = document.with_value(path, renamed(value))
    return document
