"""Following a new name into a game's templates, rules and rulebooks."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from typing import Any

from printpnp.checks.rules import rules_file
from printpnp.editor.cards.mentions import (
    ColumnRename,
    DeckRename,
    Decks,
    Rename,
    Surroundings,
    decks_in,
)
from printpnp.editor.cards.reading import GameFile
from printpnp.editor.draft import Draft
from printpnp.editor.routes import Json
from printpnp.editor.sources.documents import Document
from printpnp.editor.sources.stored_text import Splice
from printpnp.expressions.values import as_list, slug
from printpnp.files.finding import Files
from printpnp.findings import Problem
from printpnp.patterns import lazy_pattern
from printpnp.places import Where
from printpnp.readers.nodes import Map, Seq

_FORMULA = lazy_pattern(r"\{\{(.*?)\}\}", re.DOTALL)
# Nothing is read in code, or after a backslash.
_IN_MARKDOWN = lazy_pattern(
    r"(?P<ticks>`+).*?(?P=ticks)|\\.|\{\{(?P<formula>.*?)\}\}|\[\[\s*(?P<deck>[^][|/\n]+?)\s*/",
    re.DOTALL,
)
_EXPRESSION_KEYS = ("if", "for", "where", "each", "assert", "match")
_FIELD_KEYS = ("per", "unique", "composition", "refers")  # of a rule; a map's keys are fields
_UNSURE = {
    ColumnRename: "this reads the column in other decks too, where it has its old name",
    DeckRename: "this looks something up by the deck's name",
}

Steps = tuple[Any, ...]


class Changes:
    """New values and new keys for one file."""

    def __init__(self) -> None:
        self.values: list[tuple[Steps, str]] = []
        self.keys: list[tuple[Steps, str]] = []

    def __bool__(self) -> bool:
        return bool(self.values or self.keys)

    def made_in(self, document: Document) -> Document:
        if self.values:
            document = document.with_values(self.values)
        for path, key in reversed(self.keys):
            document = document.with_key(path, key)
        return document


class Follower:
    """Puts a new name into a draft's files. `left` has the places that it could not change."""

    def __init__(self, draft: Draft, rename: Rename) -> None:
        self.draft = draft
        self.rename = rename
        self.left: list[Json] = []
        self._facts = Surroundings()

    def leave(self, where: Where, why: str) -> None:
        name = self.draft.session.folder.name_of(where.file)
        place = {"file": name or where.file, "line": where.line, "isInside": bool(name), "why": why}
        if place not in self.left:
            self.left.append(place)

    def change(self, name: str, find: Callable[[Document, Changes], None]) -> None:
        """Make the changes that are found in a file, or else tell of the file."""
        try:
            document = self.draft.document(name)
            changes = Changes()
            find(document, changes)
            if changes:
                self.draft.put(name, changes.made_in(document))
        except Problem as problem:
            if type(problem) is not Problem:  # a clash or an encoding is put to the user
                raise
            where = problem.where or Where(str(self.draft.session.folder.path / name))
            self.leave(where, problem.message)

    def text(self, text: str, around: Surroundings, where: Where, is_bare: bool = False) -> str:
        """A text with the new name in its `{{ }}`. With `is_bare`, it may leave the braces out."""

        def rewritten(expression: str) -> str:
            outcome = self.rename.rewritten(expression, around)
            if outcome.is_unsure:
                self.leave(where, _UNSURE[type(self.rename)])
            return outcome.text

        if is_bare and "{{" not in text:
            return rewritten(text)
        return _FORMULA.sub(lambda formula: f"{{{{{rewritten(formula[1])}}}}}", text)

    def formulas(self, holder: Any, path: Steps, around: Surroundings, changes: Changes) -> None:
        """Find the changes to the formulas in the entry of `holder` that a path ends in."""
        key = path[-1]
        value = holder[key]
        if isinstance(value, str):
            is_printed = key == "text" and isinstance(self.rename, DeckRename)
            if is_printed:  # the new name is to print
                around = replace(around, card_of=frozenset())
            text = self.text(value, around, holder.place(key), key in _EXPRESSION_KEYS)
            if text != value:
                changes.values.append((path, text))
        elif isinstance(value, Seq):
            for index in range(len(value)):
                self.formulas(value, (*path, index), around, changes)
        elif isinstance(value, Map):
            self.template(value, path, around, changes)

    def template(self, node: Map, path: Steps, around: Surroundings, changes: Changes) -> None:
        """The same for a whole map, such as a template or one of its elements."""
        if isinstance(node.get("for"), str):
            names, _, _ = node["for"].partition(" in ")
            for name in names.split(","):
                around = around.holding(name.strip(), frozenset())
        around = self._names(node.get("let"), (*path, "let"), around, changes)
        for key in node:
            if key != "let":
                self.formulas(node, (*path, key), around, changes)

    def _names(
        self, entries: Any, path: Steps, around: Surroundings, changes: Changes
    ) -> Surroundings:
        """Follow a `let` or some facts. Each name is known to those after it."""
        for name in entries if isinstance(entries, Map) else ():
            self.formulas(entries, (*path, name), around, changes)
            formulas = _FORMULA.findall(str(entries[name]))
            around = around.holding(name, decks_in(" ".join(formulas), around))
        return around

    # Rules

    def rules_and_rulebooks(self) -> None:
        game = self.draft.session.reading().game
        if path := rules_file(game, Files()):
            self.change(self.draft.name_of(path), self._rules)
        for name in self._rulebooks():
            self._rulebook(name)

    def _rules(self, document: Document, changes: Changes) -> None:
        root = document.root
        if not isinstance(root, Map):
            return
        facts = root.get("facts")
        for index, entries in enumerate(facts) if isinstance(facts, Seq) else ():
            self._facts = self._names(entries, ("facts", index), self._facts, changes)
        self._facts = self._names(facts, ("facts",), self._facts, changes)
        for index, rule in enumerate(as_list(root.get("rules"))):
            if isinstance(rule, Map):
                self._rule(rule, ("rules", index), changes)

    def _rule(self, rule: Map, path: Steps, changes: Changes) -> None:
        decks: Decks = frozenset(slug(str(name)) for name in as_list(rule.get("deck")))
        # A card's field hides a fact of its name.
        around = Surroundings(decks, {**self._facts.lists, "cards": decks})
        around = self._names(rule.get("let"), (*path, "let"), around, changes)
        for key in [key for key in rule if key not in ("let", "name", "hint")]:
            if key == "deck":
                self._deck_names(rule, (*path, key), changes)
            elif key in _FIELD_KEYS:
                self._fields(rule, (*path, key), around, changes)
            else:
                self.formulas(rule, (*path, key), around, changes)

    def _fields(self, rule: Map, path: Steps, around: Surroundings, changes: Changes) -> None:
        """Follow a rule's key that names a field, a list of them, or a map by them."""
        key = path[-1]
        value = rule[key]
        if not isinstance(value, Map):
            for steps, text, where in _items(rule, path):
                if (new := self._field(text, around, where)) != text:
                    changes.values.append((steps, new))
            return
        for name in value:
            if (new := self._field(name, around, value.place(name))) != name:
                changes.keys.append(((*path, name), new))
            self.formulas(value, (*path, name), around, changes)
            if name == "deck":
                self._deck_names(value, (*path, name), changes)
            elif key != "composition" and isinstance(value[name], str):
                self._reference(value, (*path, name), changes)

    def _field(self, text: str, around: Surroundings, where: Where) -> str:
        """A rule may spell a field as its column is, or give an expression in its place."""
        rename = self.rename
        is_heading = isinstance(rename, ColumnRename) and slug(text) == rename.old
        new = self.text(slug(text) if is_heading else text, around, where, is_bare=True)
        return text if is_heading and new == slug(text) else new

    def _reference(self, holder: Map, path: Steps, changes: Changes) -> None:
        """Follow a list that is given as deck.field."""
        deck, dot, column = holder[path[-1]].partition(".")
        rename = self.rename
        if not dot or "{{" in deck + column or deck in self._facts.lists:
            return
        if isinstance(rename, DeckRename) and slug(deck) == slug(rename.old):
            changes.values.append((path, f"{slug(rename.new)}.{column}"))
        is_ours = isinstance(rename, ColumnRename) and slug(deck) in rename.decks
        if is_ours and slug(column) == rename.old:
            changes.values.append((path, f"{deck}.{rename.new}"))

    def _deck_names(self, holder: Map, path: Steps, changes: Changes) -> None:
        """Follow a deck's name, a list of them, or a map by them."""
        rename = self.rename
        if not isinstance(rename, DeckRename):
            return
        if isinstance(holder[path[-1]], Map):
            names = [name for name in holder[path[-1]] if slug(name) == slug(rename.old)]
            changes.keys += [((*path, name), rename.new) for name in names]
        for steps, text, _ in _items(holder, path):
            if slug(text) == slug(rename.old):
                changes.values.append((steps, rename.new))

    def boxes_and_editions(self, document: Document, changes: Changes) -> None:
        for name, deck in document.value(["decks"]).items():
            if isinstance(deck, Map) and "holds" in deck:
                self._deck_names(deck, ("decks", name, "holds"), changes)
        for name, edition in (document.value(["editions"]) or {}).items():
            if isinstance(edition, Map) and "decks" in edition:
                self._deck_names(edition, ("editions", name, "decks"), changes)

    # Rulebooks

    def _rulebooks(self) -> list[str]:
        """The Markdown files of the documents, in every language."""
        folder = self.draft.session.folder
        named: list[str] = []
        for entry in (GameFile(self.draft).document.value(["documents"]) or {}).values():
            keys = entry if isinstance(entry, Map) else {"from": entry}
            named += [str(keys[key]) for key in keys if key.partition(".")[0] == "from"]
        names: list[str] = []
        for file in named:
            path = Files().look_for(file, [folder.path])
            name = path and folder.name_of(path)
            if not name:
                self.leave(Where(str(path or file)), "the editor changes only the game's folder")
                continue
            stem, dot, suffix = name.rpartition(".")
            pattern = re.compile(rf"{re.escape(stem)}(\.[\w-]+)?{re.escape(dot + suffix)}")
            names += filter(pattern.fullmatch, folder.versions)
        return list(dict.fromkeys(names))

    def _rulebook(self, name: str) -> None:
        stored = self.draft.text(name)
        rename = self.rename
        old_deck = slug(rename.old) if isinstance(rename, DeckRename) else None
        splices = []
        for match in _IN_MARKDOWN.finditer(stored.text):
            if match["formula"]:
                where = Where(stored.file, stored.text.count("\n", 0, match.start()) + 1)
                if (new := self.text(match[0], self._facts, where)) != match[0]:
                    splices.append(Splice(match.start(), match.end(), new))
            elif match["deck"] and slug(match["deck"]) == old_deck:
                splices.append(Splice(*match.span("deck"), rename.new))
        if splices:
            self.draft.put(name, stored.with_splices(splices))


def _items(holder: Map, path: Steps) -> Iterator[tuple[Steps, str, Where]]:
    """The text at a path, or each of a list there, with its own path and its place."""
    value = holder[path[-1]]
    if isinstance(value, str):
        yield path, value, holder.place(path[-1])
    items: Sequence[Any] = value if isinstance(value, Seq) else ()
    for index, item in enumerate(items):
        if isinstance(item, str):
            yield (*path, index), item, value.place(index)
