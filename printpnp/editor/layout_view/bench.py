"""The files of one edit to a layout, and the choice of where in them a change is written."""

from __future__ import annotations

import os
import re
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path as FilePath
from typing import Any

from printpnp.editor.cards.editing import set_field
from printpnp.editor.draft import Draft
from printpnp.editor.layout_view.layers import Layer, Path, map_at, side_of
from printpnp.editor.layout_view.origins import Sharing
from printpnp.editor.layout_view.trial import refuse_faults, template_folders_of
from printpnp.editor.routes import Json
from printpnp.editor.sources.documents import Document, as_typed
from printpnp.editor.sources.spelling import after_key, on_one_line
from printpnp.editor.sources.stored_text import Splice
from printpnp.expressions.formulas import compile_text
from printpnp.expressions.values import slug
from printpnp.findings import Problem, quoted
from printpnp.game.model import Deck
from printpnp.readers.nodes import Map
from printpnp.templates.library import BUILT_IN, WrittenTemplate
from printpnp.templates.model import Declaration
from printpnp.tuples import NamedTuple


class Question(Exception):
    """What the user must decide first. The page asks it, and sends the edit again."""

    def __init__(self, name: str, title: str, text: str, options: Mapping[str, tuple[str, str]]):
        """`options` gives each answer's label and what it does."""
        choices = [
            {"answer": answer, "label": label, "detail": detail}
            for answer, (label, detail) in options.items()
        ]
        self.json: Json = {"name": name, "title": title, "text": text, "options": choices}


class Home(NamedTuple):
    """A template that may be written to: its file, and the keys that lead to it there."""

    file: str
    path: Path = ()


class Bench:
    """An edit in the making. Nothing reaches the draft before `finish` has tried it."""

    def __init__(self, draft: Draft, asked: Json) -> None:
        self.draft = draft
        reading = draft.reading
        if asked.get("lang"):
            reading = draft.session.reading(asked["lang"])
        card = int(asked["card"])
        if draft.overrules and asked.get("cardName"):
            card = _index_of(reading.deck(asked["deck"]), asked["cardName"])
        self.side = side_of(reading, asked["deck"], card, asked["side"])
        self.sharing = Sharing(self.side, draft.session.folder)
        self.made: list[str] = []  # the templates that this edit has begun
        self.tried: list[str] = []  # the names of those that no deck has had before
        self.folder = draft.session.folder.path
        self.notes: list[str] = []  # what the user is told of it afterwards
        self._answers: dict[str, str] = asked.get("answers", {})
        self._documents: dict[str, Document] = {}
        self._cells: dict[str, str] = {}
        self._homes: dict[Layer | None, Home] = {}

    def layer(self, layer_id: str) -> Layer:
        """The layer that the page names. Raises Problem if it is in a map such as `group.ja`."""
        layer = self.side.layer(layer_id)
        keys = map_at(layer.template.merged, layer.path)
        if not isinstance(keys, Declaration) or keys.id != layer.element.id:
            message = f"{quoted(layer.name)} is in a list of elements for one language"
            raise Problem(message, "edit the layout as text")
        return layer

    # Files

    def document(self, file: str) -> Document:
        if file not in self._documents:
            self._documents[file] = self.draft.document(file)
        return self._documents[file]

    def put(self, file: str, document: Document) -> None:
        self._documents[file] = document

    def value(self, home: Home, path: Path, missing: Any = None) -> Any:
        return self.document(home.file).value((*home.path, *path), missing)

    def write(self, home: Home, path: Path, value: Any) -> None:
        before = self.document(home.file)
        after = before.with_value((*home.path, *path), value)
        if not home.path and path[:1] == ("elements",) and "elements" not in (before.root or ()):
            after = _with_elements_in_lines(before, after)
        elif path[:1] == ("elements",) and before.value((*home.path, "elements")) is None:
            after = _with_inner_elements_in_lines(after, home.path)
        self.put(home.file, after)

    def remove(self, home: Home, path: Path) -> None:
        self.put(home.file, self.document(home.file).without((*home.path, *path)))

    def set_cells(self, cells: Mapping[str, str]) -> None:
        """Give the card these fields too, once the templates are done."""
        self._cells.update(cells)

    def finish(self) -> None:
        """Hand the files to the draft. Raises Problem if a template could no longer be read."""
        changed = {self.folder / file: document for file, document in self._documents.items()}
        refuse_faults(self.side.game, changed, self.tried)
        for file, document in self._documents.items():
            self.draft.put(file, document)
        for column, text in self._cells.items():
            set_field(self.draft, self.side.deck.name, self.side.index, column, text)

    def note_once(self, note: str) -> None:
        if note not in self.notes:
            self.notes.append(note)

    # Choices

    def ask(self, name: str, title: str, text: str, options: Mapping[str, tuple[str, str]]) -> str:
        """The user's answer. Raises Question if there is none yet."""
        if self._answers.get(name) not in options:
            raise Question(name, title, text, options)
        return self._answers[name]

    # Homes

    def home_of(self, source: Map) -> Home:
        """One of a template's maps, which must lie in the game's folder."""
        file = self.draft.name_of(source.where.file)
        if self.sharing.is_in_game_file(source):
            return Home(file, self._deck_key())
        return Home(file)

    def here(self, user: Layer | None) -> Home:
        """The side's own template, or that of the part which `user` uses.

        One that is not its own gives way to a new one that extends it.
        """
        if user not in self._homes:
            template = user.element.used if user else self.side.written
            assert isinstance(template, WrittenTemplate)
            if self.sharing.is_own(user):
                self._homes[user] = self.home_of(template.layers[0])
            else:
                self._homes[user] = self.extend(template, user)
        return self._homes[user]

    def extend(self, template: WrittenTemplate, user: Layer | None) -> Home:
        """Begin a template that extends another, and put it in that one's place."""
        side = self.side
        if user:
            words = [side.deck.name, user.name]
        else:
            words = [side.deck.name, template.name if self._choice_formula() else side.name]
        name, home = self.begin(words)
        self.write(home, ("extends",), self._name_from(home, template))
        if user:
            self.write(self.here(user.user), (*user.path, "use"), name)
        else:
            self.choose(name, template.name)
        return home

    def begin(self, words: list[str]) -> tuple[str, Home]:
        """The name and the place of a new template, which hides no other."""
        folders = template_folders_of(self.side.game)
        taken = {FilePath(file).stem for file in self.made}
        for each in (*folders, BUILT_IN):
            taken |= {path.stem.lower() for path in each.glob("*.*")}
        name = unused("-".join(map(slug, words)).replace("_", "-"), taken, "-")
        self.made.append(file := self.template_file(name))
        return name, Home(file)

    def template_file(self, name: str) -> str:
        """The file in which a new template of this name is kept."""
        names = map(self.draft.session.folder.name_of, template_folders_of(self.side.game))
        return FilePath(next(filter(None, names), "templates"), f"{name}.yaml").as_posix()

    def choose(self, name: str, old_name: str = "") -> None:
        """Make the deck print this side with another template."""
        self.tried.append(name)
        if expression := self._choice_formula():  # the other cards keep theirs
            old = _literal(old_name)
            name = f"{{{{ {_literal(name)} if {expression} == {old} else {expression} }}}}"
        self.write(Home(self.game_file), self._deck_key(), name)

    @property
    def game_file(self) -> str:
        return self.draft.name_of(self.side.game.options.where.file)

    def _deck_key(self) -> Path:
        path = ("decks", self.side.deck.name)
        if self.document(self.game_file).value(path, ...) is ...:
            message = f"{self.game_file} does not list {quoted(self.side.deck.name)} under decks"
            raise Problem(message, "edit it as text, in Files")
        return (*path, self.side.name)

    def _choice_formula(self) -> str | None:
        """The expression by which each card chooses its template, if they do."""
        choice = self.side.deck.options[self.side.name]
        formula = compile_text(choice) if isinstance(choice, str) else None
        if formula is None:
            return None
        if formula.lone and re.fullmatch(r"\w+", formula.lone.source):
            return formula.lone.source
        parts = [
            _literal(part) if isinstance(part, str) else f"({part.source})"
            for part in formula.parts
        ]
        return f"({' ~ '.join(parts)})" if len(parts) > 1 else parts[0]

    def _name_from(self, home: Home, template: WrittenTemplate) -> str:
        """What a new file calls a template: its name in its folder, or else the way to it."""
        path = FilePath(os.path.abspath(template.layers[0].where.file))
        for folder in (*template_folders_of(self.side.game), BUILT_IN):
            root = os.path.abspath(folder)
            if path.is_relative_to(root):
                inner = path.relative_to(root)
                return inner.stem if inner.stem == template.name else inner.as_posix()
        start = (self.folder / home.file).parent
        return FilePath(os.path.relpath(path, start)).as_posix()


def unused(wanted: str, taken: set[str], sign: str = "_") -> str:
    """A name, with a number if it is taken."""
    name = wanted
    number = 1
    while name in taken:
        number += 1
        name = f"{wanted}{sign}{number}"
    return name


def _with_elements_in_lines(before: Document, after: Document) -> Document:
    """A template that has just gained its first element, written so that more get a line each."""
    text = before.stored.text
    lines = "" if text.endswith("\n") else "\n"
    lines += "elements:\n"
    for name, keys in as_typed(after.root["elements"]).items():
        lines += f"  {on_one_line(name)}:{after_key(keys, 2, prefers_lines=True) or ' null'}\n"
    with suppress(Problem):  # as when it is JSON, or is all in brackets
        tidy = Document(before.stored.with_splices([Splice(len(text), len(text), lines)]))
        if as_typed(tidy.root) == as_typed(after.root):
            return tidy
    return after


def _with_inner_elements_in_lines(document: Document, path: Path) -> Document:
    """The same for a template that is written in the game file, at this path."""
    template = document.value(path)
    lines = document.stored.text.split("\n")
    number = template.place("elements").line - 1
    indent, found, _ = lines[number].partition("elements: {")
    if not found or indent.strip():
        return document
    text = "elements:"
    for name, keys in as_typed(template["elements"]).items():
        written = after_key(keys, len(indent) + 2, prefers_lines=True) or " null"
        text += f"\n{indent}  {on_one_line(name)}:{written}"
    start = sum(len(line) + 1 for line in lines[:number]) + len(indent)
    splice = Splice(start, start + len(lines[number].strip()), text)
    with suppress(Problem):
        tidy = Document(document.stored.with_splices([splice]))
        if as_typed(tidy.root) == as_typed(document.root):
            return tidy
    return document


def _index_of(deck: Deck, name: str) -> int:
    """Where the card that was typed on is, now that another program has changed its list."""
    found = [index for index, card in enumerate(deck.cards) if card.name == name]
    if len(found) != 1:
        message = f"the card {quoted(name)} may no longer be where it was"
        raise Problem(message, "find it, and make the change again")
    return found[0]


def _literal(text: str) -> str:
    escaped = as_typed(text).replace("\\", "\\\\").replace("'", "\\'")
    return f"'{escaped}'"
