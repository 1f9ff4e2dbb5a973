"""Renaming a column, with its translations and the settings and templates that name it."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import Any

from printpnp.editor.cards.editing import TableEdit
from printpnp.editor.cards.reading import GameFile
from printpnp.editor.sources.documents import Document, Path
from printpnp.expressions.values import slug
from printpnp.findings import Problem
from printpnp.game.cards.counts import is_count_field
from printpnp.game.field_uses import elements_in, templates_of
from printpnp.game.model import Deck
from printpnp.game.options import ListOptions
from printpnp.readers.data_files import DOCUMENT_SUFFIXES

_FORMULA = re.compile(r"\{\{.*?\}\}", re.DOTALL)
# A quoted text, an attribute or a filter is passed over. Any other word is a name.
_TOKEN = re.compile(r"""'[^']*'|"[^"]*"|(?<!card)[.|]\s*\w+|(?P<name>\w+)\b(?!\()""")
_EXPRESSION_KEYS = ("if", "for", "where")


def rename_column(edit: TableEdit, old: str, new: str) -> None:
    """Rules, and templates that other lists use too, are left alone: their findings then say so."""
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
    if not edit.draft.session.refusal and slug(old) != slug(new) and slug(new).isidentifier():
        _rename_in_formulas(edit, slug(old), slug(new))


def _rename_in_formulas(edit: TableEdit, old: str, new: str) -> None:
    """Follow a field's new name in the decks whose cards all come from the changed lists."""
    draft, table = edit.draft, edit.table
    lists = {part.where.file for part in table.parts if part.name != table.game.name}
    ours: list[Deck] = []
    others: list[Deck] = []
    for deck in draft.reading.game.decks:
        is_ours = deck.name == table.deck or all(card.where.file in lists for card in deck.cards)
        (ours if is_ours else others).append(deck)

    shared = {file for deck in others for file in _template_files(deck)}
    files = {file for deck in ours for file in _template_files(deck)} - shared
    names = {draft.session.folder.name_of(file) for file in files} - {table.game.name}
    places: list[tuple[str, Path]] = [(name, ()) for name in sorted(filter(None, names))]
    places += [(table.game.name, ("decks", deck.name)) for deck in ours]
    for name, path in places:
        if name.lower().endswith(DOCUMENT_SUFFIXES):
            document = draft.document(name)
            if changes := list(_renamed_formulas(document.value(path), tuple(path), old, new)):
                draft.put(name, document.with_values(changes))


def _template_files(deck: Deck) -> set[str]:
    files = set()
    for template in templates_of(deck):
        files |= {template.where.file, *(variable.where.file for variable in template.let)}
        for element in elements_in(template.elements):
            files |= {setting.where.file for setting in element.settings.values()}
    return files


def _renamed_formulas(
    value: Any, path: tuple[Any, ...], old: str, new: str
) -> Iterator[tuple[Path, str]]:
    """The texts in a value that read a field, each with the field's new name."""

    def renamed(expression: str) -> str:
        return _TOKEN.sub(
            lambda token: new if slug(token["name"] or "") == old else token[0], expression
        )

    if isinstance(value, str):
        if "{{" not in value and path[-1] in _EXPRESSION_KEYS:
            text = renamed(value)
        else:
            text = _FORMULA.sub(lambda formula: renamed(formula[0]), value)
        if text != value:
            yield path, text
    elif isinstance(value, list):
        for index, item in enumerate(value):
            yield from _renamed_formulas(item, (*path, index), old, new)
    elif isinstance(value, dict):
        own_names = [*(value.get("let") or ()), *str(value.get("for")).split(" in ")[0].split(",")]
        if old not in map(slug, map(str, own_names)):  # or the name means something else in here
            for key, inner in value.items():
                yield from _renamed_formulas(inner, (*path, key), old, new)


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
