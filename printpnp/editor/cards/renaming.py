"""Renaming a column or a deck, with all that names it."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any

from printpnp.editor.cards.cell_edits import TableEdit
from printpnp.editor.cards.column_edits import ColumnEdit
from printpnp.editor.cards.decks import free_name, with_source_keys
from printpnp.editor.cards.following import Changes, Follower
from printpnp.editor.cards.mentions import ColumnRename, DeckRename, Surroundings
from printpnp.editor.cards.pointers import rename_in_pointers
from printpnp.editor.cards.reading import GameFile
from printpnp.editor.draft import Draft
from printpnp.editor.routes import Json
from printpnp.editor.sources.documents import Document, as_typed
from printpnp.editor.sources.stored_text import StoredText
from printpnp.expressions.values import Record, as_text, slug
from printpnp.files.finding import read_data
from printpnp.findings import Problem, quoted
from printpnp.game.cards.counts import is_count_field
from printpnp.game.field_uses import templates_of, with_used
from printpnp.game.model import Deck
from printpnp.game.options import ListOptions
from printpnp.patterns import lazy_pattern
from printpnp.places import Where
from printpnp.readers.nodes import Map
from printpnp.starter.columns import field_of
from printpnp.templates.library import BUILT_IN, WrittenTemplate
from printpnp.templates.model import Template

_SIDES = ("front", "back", "side", "end")
_WHOLE_CARD = lazy_pattern(r"\b(card|original)(\[\w| *\}\}| *\|)")  # card[stat], or {{ card }}


def rename_deck(draft: Draft, old: str, new: str) -> Json:
    """Gives the new `name`, and what was `left`."""
    file = GameFile(draft)
    file.deck(old)
    new = free_name(file, new, old)
    follower = Follower(draft, DeckRename(old, new))
    game = draft.reading.game
    follower.change(file.name, follower.boxes_and_editions)
    for deck in game.decks:
        hidden = frozenset({"deck"} & deck.columns.spellings.keys())
        around = Surroundings(frozenset({slug(deck.name)}), hidden=hidden)
        _follow_into(follower, [deck], _files_of([deck]), around)
    follower.rules_and_rulebooks()
    draft.put(file.name, draft.document(file.name).with_key(["decks", old], new))
    return {"name": new, "left": follower.left}


def rename_column(draft: Draft, deck: str, old: str, new: str) -> Json:
    """It takes its translations along. Gives what was `left`."""
    edit = ColumnEdit(draft, deck)
    table = edit.table
    table.require(old)
    new = " ".join(new.split())
    is_named = all(options.count_field for options in table.options)
    if old == table.count_column and not is_count_field(new) and not is_named:
        message = "this column gives the number of copies, which its name says"
        raise Problem(message, "call it count, qty, quantity or copies")
    if slug(old) == "faces" != slug(new) and table.game.deck(deck).get("kind") == "dice":
        raise Problem("this column gives a die's sides, which its name says", "keep that name")

    lists = {part.where.file for part in table.parts if part.name != table.game.name}
    ours: list[Deck] = []  # those whose cards all come from the changed lists
    others: list[Deck] = []
    for each in draft.reading.game.decks:
        is_ours = each.name == deck or all(card.where.file in lists for card in each.cards)
        (ours if is_ours else others).append(each)

    names = {old: new}
    for key, translation in table.translations.items():
        if translation.field == old:
            names[key] = f"{new}.{key.rpartition('.')[2]}"
    edit.rename_columns(names)

    field = field_of(new, [])
    templates = [template for each in ours for template in templates_of(each)]
    if any(field == variable.name for template in templates for variable in template.let):
        field = field.capitalize()  # so spelt, no name of a `let` hides it
    decks = frozenset(slug(each.name) for each in ours)
    follower = Follower(draft, ColumnRename(slug(old), slug(new), field, decks))
    if slug(old) == slug(new):
        return {"left": []}
    for each in ours:
        _rename_in_settings(follower, each, old, new)
    _rename_in_templates(follower, ours, others)
    _rename_in_cells(follower, deck, Surroundings(decks))
    rename_in_pointers(follower, deck, _layers(with_used(templates)), new)
    if slug(old) != "count":  # in a rule that is the copies, whatever their heading
        follower.rules_and_rulebooks()
    for each in others:
        if any(card.where.file in lists for card in each.cards):
            why = f"the deck {quoted(each.name)} has other lists too, which keep the old name"
            follower.leave(each.where, why)
    return {"left": follower.left}


# Templates


def _layers(templates: Iterable[Template]) -> list[Map]:
    written = (each for each in templates if isinstance(each, WrittenTemplate))
    return [layer for template in written for layer in template.layers]


def _files_of(decks: Iterable[Deck]) -> set[str]:
    """The files of the decks' templates, without the built-in ones."""
    layers = [layer for deck in decks for layer in _layers(templates_of(deck))]
    return {each.where.file for each in layers if not each.where.folder.is_relative_to(BUILT_IN)}


def _follow_into(
    follower: Follower, decks: Sequence[Deck], files: set[str], around: Surroundings
) -> set[str]:
    """Change the decks' entries and some templates' files. Gives those that could be changed."""
    draft = follower.draft
    game = GameFile(draft)
    rename = follower.rename

    def in_template(node: Map, path: tuple[str, ...], changes: Changes) -> None:
        follower.template(node, path, around, changes)
        defaults = node.get("defaults")
        if isinstance(rename, ColumnRename) and isinstance(defaults, Map):
            keys = [key for key in defaults if slug(key) == rename.old]
            if rename.new not in map(slug, defaults):
                changes.keys += [((*path, "defaults", key), rename.new) for key in keys]

    def in_file(document: Document, changes: Changes) -> None:
        in_template(document.root, (), changes)

    def in_decks(document: Document, changes: Changes) -> None:
        for deck in decks:
            entry = document.value(("decks", deck.name))
            for key in entry if isinstance(entry, Map) else ():
                path = ("decks", deck.name, key)
                if key in _SIDES and isinstance(entry[key], Map):
                    in_template(entry[key], path, changes)
                else:
                    follower.formulas(entry, path, around, changes)

    follower.change(game.name, in_decks)
    changed = {game.document.stored.file}
    for file in sorted(files):
        name = draft.session.folder.name_of(file)
        if name and name != game.name:
            follower.change(name, in_file)
        if name:
            changed.add(file)
    return changed


def _rename_in_templates(follower: Follower, ours: list[Deck], others: list[Deck]) -> None:
    """A template that is built in, or that other lists use, is fed the column by a `let`."""
    rename = follower.rename
    assert isinstance(rename, ColumnRename)
    around = Surroundings(rename.decks)
    game = GameFile(follower.draft)
    files = _files_of(ours) - (_files_of(others) - {game.document.stored.file})
    changed = _follow_into(follower, ours, files, around)

    def in_keywords(document: Document, changes: Changes) -> None:
        if "keywords" in document.root:
            every_deck = rename.decks | {slug(deck.name) for deck in others}
            follower.formulas(document.root, ("keywords",), Surroundings(every_deck), changes)

    follower.change(game.name, in_keywords)
    for deck in ours:
        for side in _SIDES:
            templates = {card.templates[side] for card in deck.cards if side in card.templates}
            for template in templates:
                if _still_reads(template, changed, Follower(follower.draft, rename)):
                    _feed(follower, deck, side, template)
    _tell_of_lookups(follower, ours, rename.old)


def _tell_of_lookups(follower: Follower, decks: list[Deck], old: str) -> None:
    """Where a template hands the whole card on, any `.old` or `'old'` may be the column."""
    layers = [layer for deck in decks for layer in _layers(templates_of(deck))]
    files = _files_of(decks)
    own = [layer for layer in layers if layer.where.file in files]
    if not any(_WHOLE_CARD.search(str(layer)) for layer in own):
        return
    mention = re.compile(rf"(?<!card)\.{re.escape(old)}\b|'{re.escape(old)}'", re.IGNORECASE)
    for file in sorted(files):
        name = follower.draft.session.folder.name_of(file)
        stored = follower.draft.text(name) if name else StoredText(read_data(Path(file)), file)
        for number, line in enumerate(stored.text.split("\n"), 1):
            if mention.search(line) and not line.lstrip().startswith("#"):
                follower.leave(Where(file, number), "this may look the column up by its old name")


def _still_reads(template: Template, changed: set[str], trial: Follower) -> bool:
    """Whether a part of a template that is left as it is reads the column by its old name."""
    rename = trial.rename
    assert isinstance(rename, ColumnRename)
    for variable in template.let:
        if variable.name == rename.old and variable.where.file in changed:
            return False
    for layer in _layers(with_used([template])):
        if layer.where.file not in changed:
            changes = Changes()
            trial.template(layer, (), Surroundings(rename.decks), changes)
            if changes:
                return True
    return False


def _feed(follower: Follower, deck: Deck, side: str, template: Template) -> None:
    rename = follower.rename
    assert isinstance(rename, ColumnRename)
    usual = as_text((template.defaults or Record()).get(rename.old)).replace("'", "\\'")
    formula = f"{{{{ {rename.field} or '{usual}' }}}}" if usual else f"{{{{ {rename.field} }}}}"

    game = GameFile(follower.draft)
    written = as_typed(game.deck(deck.name).get(side)) or template.name
    if isinstance(written, str) and "{{" in written:  # each card names its own template
        why = f"the layout {quoted(template.name)} is built in or shared, and reads the old name"
        follower.leave(deck.options.place(side), why)
        return
    front = written if isinstance(written, dict) else {"extends": written}
    front["let"] = {rename.old: formula, **(front.get("let") or {})}
    follower.draft.put(game.name, game.document.with_value(("decks", deck.name, side), front))


def _rename_in_cells(follower: Follower, deck: str, around: Surroundings) -> None:
    """A card's own text may hold a formula, for the filter `expand`."""
    edit = TableEdit(follower.draft, deck)
    table = edit.table
    cells: dict[int, dict[str, str]] = {}
    for column in table.columns:
        for index, text in enumerate(table.texts(column)):
            where = table.rows[index].card.where
            if "{{" in text and (new := follower.text(text, around, where)) != text:
                cells.setdefault(index, {})[column] = new
    edit.set_cells(cells)


# The settings of a list


def _rename_in_settings(follower: Follower, deck: Deck, old: str, new: str) -> None:
    draft = follower.draft
    for number in range(len(list(GameFile(draft).sources(deck.name)))):
        game = GameFile(draft)
        options = list(game.sources(deck.name))[number].options
        document = _with_settings(game.document, options, old, new)
        if slug(old) == "name" and "id" not in options:
            document = with_source_keys(document, options, {"id": new})
        draft.put(game.name, document)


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
