"""Giving a deck another look. Its lists stay as they are: the front's `let` names the columns."""

from __future__ import annotations

import heapq
from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import Any

from printpnp.editor.cards.decks import with_source_keys
from printpnp.editor.cards.matching import PLACES, Matcher, Matching, places_of
from printpnp.editor.cards.reading import GameFile
from printpnp.editor.draft import Draft
from printpnp.editor.layout_view.trial import TrialLibrary
from printpnp.editor.looks import LOOKS, Look
from printpnp.editor.routes import Json
from printpnp.editor.sources.documents import as_typed
from printpnp.expressions.values import slug
from printpnp.findings import Problem, quoted
from printpnp.game.field_uses import WHOLE_CARD, fields_read_by
from printpnp.game.model import Card
from printpnp.pictures.loader import PICTURE_SUFFIXES
from printpnp.proofs.contents import ProofFace
from printpnp.readers.nodes import Map
from printpnp.starter.card_template import HEAD
from printpnp.templates.model import Template
from printpnp.tuples import NamedTuple

_TRIED = 6  # the wordiest cards, which are laid out to see whether a look holds them
_MOST_OWN = 6
_MATCHING_KEYS = {"extends", "let"}  # a front with any other is a layout of its own
_EVERY_COLUMN = ("Every column", "A plain layout that leaves nothing out")

Front = dict[str, Any]  # a template in place, as typed


class Choice(NamedTuple):
    """A look for a deck. With no `front`, each card keeps the one that it has."""

    name: str
    label: str
    description: str
    front: Front | None
    look: Look | None = None
    is_present: bool = False


class Restyling:
    """The looks that one deck may take."""

    def __init__(self, draft: Draft, deck: str) -> None:
        self._draft = draft
        self._file = GameFile(draft)
        self._game = draft.reading.game
        self._deck = draft.reading.deck(deck)
        self._path = ("decks", deck, "front")
        self._matcher = Matcher(self._game, self._deck)

    # The choices

    @cached_property
    def choices(self) -> dict[str, Choice]:
        """By name: the deck's own front, the game's other fronts, and then the looks."""
        return {choice.name: choice for choice in self._choices()}

    def _choices(self) -> Iterator[Choice]:
        written = as_typed(self._file.deck(self._deck.name).get("front") or "plain")
        front = written if isinstance(written, dict) else {"extends": written}
        base = str(front.get("extends", ""))
        if "{{" in base or base.lower().partition("#")[0].endswith(PICTURE_SUFFIXES):
            yield Choice("present", "As it is", "The present front", None, is_present=True)
            base = ""
        elif not front.keys() <= _MATCHING_KEYS:
            yield Choice("present", "Your layout", "The present front", front, is_present=True)
            base = ""

        others = dict(self._named_choices())
        present = others.pop(base, None)
        if base and not present:
            present = Choice("present", "Your layout", "The present front", front)
        if present and not present.look:
            yield present._replace(front=front, is_present=True)
        elif present:
            others[base] = present._replace(front=front, is_present=True)

        yield from (choice for choice in others.values() if not choice.look)
        for look in LOOKS:
            alike = [choice for choice in others.values() if choice.look is look]
            yield max(alike, key=lambda choice: choice.is_present)

    def _named_choices(self) -> Iterator[tuple[str, Choice]]:
        """The game's own fronts and the looks, each with the name that a deck calls it by."""
        folder = self._game.folder / "templates"
        backs = {str(self._file.deck(name).get("back")) for name in self._file.decks}
        own = {path.stem: path.read_bytes() for path in sorted(folder.glob("*.yaml"))}
        fitted = [stem for stem, data in own.items() if data.startswith(HEAD.encode())]
        copies = {look.template.read_bytes(): look for look in LOOKS if not look.is_built_in}
        for stem, data in own.items():
            if look := copies.get(data):
                yield stem, _choice_of(look, stem)
            elif stem not in backs:
                words = (f"Your “{stem}”", "A layout of this game")
                label, description = _EVERY_COLUMN if stem in fitted else words
                yield stem, Choice(f"own {stem}", label, description, {"extends": stem})
        if "plain" not in own and not fitted:
            yield "plain", Choice("plain", *_EVERY_COLUMN, {"extends": "plain"})
        for look in LOOKS:
            is_named = look.is_built_in and look.name not in own
            name = look.name if is_named else look.template.as_posix()
            yield name, _choice_of(look, name)

    def _knows_the_columns(self, choice: Choice) -> bool:
        try:
            face = self.face(self._template(choice.front), 0)
        except Problem:
            return False
        return all(fault.code != "unknown-name" for fault in face.faults)

    def choice(self, name: str) -> Choice:
        if name not in self.choices:
            raise Problem(f"there is no look {quoted(name)} now", "choose another")
        return self.choices[name]

    def choices_json(self) -> Json:
        """The choices, and the columns with a value of each."""
        choices: list[Json] = []
        for choice in self.choices.values():
            is_other = not choice.look and not choice.is_present
            if is_other and (len(choices) > _MOST_OWN or not self._knows_the_columns(choice)):
                continue
            words = {"name": choice.name, "label": choice.label, "text": choice.description}
            choices.append({**words, "isOwn": not choice.look, "isPresent": choice.is_present})
        columns = []
        for column in self._matcher.columns.values():
            columns.append({"name": column.name, "example": next(iter(column.values), "")[:60]})
        present = self.choices.get("present")
        is_in_place = bool(present and present.front and present.front.keys() - _MATCHING_KEYS)
        return {"choices": choices, "columns": columns, "isInPlace": is_in_place}

    # Matching

    def first_matching(self, choice: Choice, known: Matching | None) -> Matching:
        """What a choice prints to begin with. `known` is what the user has settled for another."""
        template = self._template(choice.front)
        if template is None:
            return Matching({})
        places = places_of(template)
        if choice.look and not choice.is_present:
            return self._matcher.guess(places, known or self._present_matching())

        present = self._matcher.present(template)
        guess = self._matcher.guess(places, present)
        if self._matcher.stale(template):
            return guess
        is_set = {variable.name for variable in template.let}
        for place in {"name", "text"} - is_set:
            if guess.columns.get(place) != present.columns.get(place):
                return guess  # its cards lack their words now
        return present

    def _present_matching(self) -> Matching:
        """The columns that the present front was told to print."""
        template = self._deck.cards[0].templates["front"]
        columns, extras = self._matcher.present(template)
        is_set = {variable.name for variable in template.let}
        return Matching({place: columns[place] for place in is_set & columns.keys()}, extras)

    def front(self, choice: Choice, matching: Matching) -> Front | None:
        """A choice's front with the `let` for a matching. What is matched so already is kept."""
        template = self._template(choice.front)
        if choice.front is None or template is None:
            return None
        for column in filter(None, (*matching.columns.values(), *matching.extras)):
            if column not in self._matcher.columns:
                raise Problem(f"there is no column {quoted(column)} now", "choose another")
        places = places_of(template)
        if choice.is_present or not choice.look:
            present = self._matcher.present(template)
            changed = {place for place in places if matching.of(place) != present.of(place)}
            places = [place for place in places if place in changed | self._matcher.stale(template)]
        if not places:
            return choice.front

        let = dict(choice.front.get("let") or {})
        others = {name: value for name, value in let.items() if name not in places}
        bare = self._template({**choice.front, "let": others})
        assert bare
        for place in places:
            formula = self._matcher.formula(place, matching, bare)
            if formula is None:
                let.pop(place, None)
            else:
                let[place] = formula
        let |= as_typed(self._matcher.strays(matching, bare))
        front = {**choice.front, "let": let}
        return {key: value for key, value in front.items() if key != "let" or let}

    def _template(self, front: Front | None) -> Template | None:
        if front is None:
            return None
        node = self._file.document.with_value(self._path, front).value(self._path)
        assert isinstance(node, Map)
        library = TrialLibrary(self._game, {})
        template = library.written(f"{self._deck.name} front", node)
        for finding in library.report:
            if finding.severity == "error":
                raise Problem(finding.message, finding.hint, finding.code)
        return template

    # Trying and saving

    def take_shape(self, choice: Choice) -> None:
        """Give the deck the cut of a look that is no card, such as the round tokens."""
        if choice.look and not choice.look.is_card:
            self._deck = replace(self._deck, cut=choice.look.cut)

    def face(self, template: Template | None, index: int) -> ProofFace:
        """The front of a card in a template."""
        reading = self._draft.reading
        card = reading.card(self._deck, index)
        if template:
            card = replace(card, templates={"front": template})
        return reading.sides(self._deck, card)["front"]

    def trial_json(self, choice: Choice, matching: Matching, index: int) -> Json:
        """A card in a look, what fills its places, and the columns that it does not print."""
        template = self._template(self.front(choice, matching))
        places = places_of(template) if template else []
        return {
            "face": self._draft.session.face(self.face(template, index)),
            "places": [{"name": place, "label": PLACES[place]} for place in places],
            "columns": {place: matching.columns.get(place, "") for place in places},
            "extras": list(matching.extras),
            "unprinted": self._unprinted(template, matching) if template and places else [],
        }

    def _unprinted(self, template: Template, matching: Matching) -> list[str]:
        read = fields_read_by(template) - set(PLACES)
        if back := self._deck.cards[0].templates.get("back"):
            read |= fields_read_by(back) - WHOLE_CARD
        matched = {*matching.columns.values(), *matching.extras}
        filled = [name for name, column in self._matcher.columns.items() if column.values]
        return [name for name in filled if name not in matched and slug(name) not in read]

    def first_fault(self, choice: Choice, matching: Matching) -> Json | None:
        """The first error that a look gives one of the wordiest cards, with that card."""
        template = self._template(self.front(choice, matching))
        printed = [*matching.columns.values(), *matching.extras] or list(self._matcher.columns)

        def length(entry: tuple[int, Card]) -> int:
            return sum(len(str(entry[1].fields.get(column) or "")) for column in printed)

        for index, _ in heapq.nlargest(_TRIED, enumerate(self._deck.cards), key=length):
            for fault in self.face(template, index).faults:
                if fault.severity == "error":
                    return {"card": index, "message": fault.message}
        return None

    def save(self, choice: Choice, matching: Matching) -> None:
        """Write the deck's front. A look that is not built in is copied into templates/."""
        front = self.front(choice, matching)
        if front is None:
            return
        self._template(front)
        if choice.look and front["extends"] == choice.look.template.as_posix():
            front = {**front, "extends": self._copied(choice.look)}
        document = self._file.document
        document = document.with_value(self._path, front if len(front) > 1 else _named(front))
        if choice.look and self._deck.cut != self._draft.reading.deck(self._deck.name).cut:
            for key, value in choice.look.shape_keys.items():
                document = document.with_value((*self._path[:2], key), value)
        self._draft.put(self._file.name, document)
        if title := matching.columns.get("name"):
            self._name_cards_by(title)

    def make_printable(self) -> list[str]:
        """Take from a new deck each side that does not suit its list, and name those sides.

        The front becomes the plain one.
        """
        name = self._deck.name
        found = {(finding.code, finding.deck) for finding in self._game.findings}
        unsuited = {"front"} if ("unprinted-columns", name) in found else set()
        for card in self._deck.cards[:_TRIED]:
            for side, face in self._draft.reading.sides(self._deck, card).items():
                if any(fault.code == "unknown-name" for fault in face.faults):
                    unsuited.add(side)
        if self.first_fault(Choice("present", "", "", None), Matching({})):
            unsuited.add("front")

        document, keys = self._file.document, self._file.deck(name)
        if keys.get("front", "plain") == "plain":
            unsuited.discard("front")
        if "front" in unsuited:
            document = document.with_value(self._path, "plain")
        if "back" in unsuited:
            document = document.without(("decks", name, "back"))
        self._draft.put(self._file.name, document)
        return sorted(unsuited, reverse=True)

    def _name_cards_by(self, column: str) -> None:
        """Cards that are known only by their rows take their titles as their names."""
        for number in range(len(list(self._file.sources(self._deck.name)))):
            game = GameFile(self._draft)
            options, parts = list(game.sources(self._deck.name))[number]
            headings = {slug(heading) for part in parts for heading in part.columns}
            is_nameless = "name" not in headings and "id" not in options
            if options.files and is_nameless and slug(column) in headings:
                document = with_source_keys(game.document, options, {"id": column})
                self._draft.put(game.name, document)

    def _copied(self, look: Look) -> str:
        """The name of a new copy of a look's template."""
        content = look.template.read_bytes()
        if look.is_built_in:
            hint = f"rename templates/{look.name}.yaml in Files"
            raise Problem(f"this game has a layout of its own called {look.name}", hint)
        return Path(self._draft.add(f"templates/{look.name}.yaml", content)).stem


def _choice_of(look: Look, template: str) -> Choice:
    return Choice(look.name, look.label, look.description, {"extends": template}, look)


def _named(front: Front) -> Any:
    return front.get("extends", front)
