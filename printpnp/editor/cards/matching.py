"""Which column of a list fills each place of a look, and the `let` that says so."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence

from printpnp.editor.cards.pictures import found_folder
from printpnp.expressions.values import Record, as_text, is_number, slug
from printpnp.findings import Problem
from printpnp.game.cards.headings import likeness
from printpnp.game.field_uses import fields_read_by
from printpnp.game.model import Deck, Game
from printpnp.graphics.color import parse_color
from printpnp.patterns import lazy_pattern
from printpnp.starter.columns import Column, columns_of, with_role
from printpnp.starter.yaml_text import literal
from printpnp.templates.model import Template
from printpnp.templates.sources import expressions_in
from printpnp.tuples import NamedTuple

# The fields that looks print, in the order of the form, each as the user is told of it.
PLACES = {
    "name": "Title",
    "text": "Text",
    "art": "Picture",
    "cost": "Cost",
    "type": "Type",
    "category": "Category",
    "level": "Level",
    "school": "School",
    "casting_time": "Casting time",
    "range": "Range",
    "components": "Components",
    "duration": "Duration",
    "classes": "Classes",
    "attack": "Attack",
    "health": "Health",
    "value": "Value",
    "points": "Points",
    "flavor": "Flavour",
    "rarity": "Rarity",
    "artist": "Artist",
    "color": "Colour",
    "icon": "Icon",
}
_OTHER_SPELLINGS = {"text": "description", "flavor": "flavour", "color": "colour"}
_BUILT_IN_NAMES = ("card", "deck", "fields", "game", "icons", "lang", "original", "piece", "print")
_FIGURES = ("level", "attack", "health", "value", "points")
_LONGEST_FIGURE = 5  # characters
_LONGEST_LABEL = 40
_SYMBOL = lazy_pattern(r"\{[^{}]+\}|:[^:\s]+:")
_LABELLED = "('**{label}:** ' ~ {field}) if {field} is not blank"


class Matching(NamedTuple):
    """The column of each place, which is blank for none, and those that follow the text."""

    columns: Mapping[str, str]
    extras: Sequence[str] = ()

    def of(self, place: str) -> list[str]:
        """All the columns that a place prints, the main one first."""
        return [self.columns.get(place, ""), *(self.extras if place == "text" else ())]


def places_of(template: Template) -> list[str]:
    """The places that a template has. One that gives no `defaults` names its columns itself."""
    filled = fields_read_by(template) | {variable.name for variable in template.let}
    return [place for place in PLACES if place in (template.defaults or ()) and place in filled]


class Matcher:
    """Matches one deck's columns to templates."""

    def __init__(self, game: Game, deck: Deck) -> None:
        self._game = game
        self._deck = deck
        self.columns = {column.name: column for column in columns_of(deck)}
        self._by_slug = {slug(name): name for name in self.columns}

    # Reading a template

    def present(self, template: Template) -> Matching:
        """What a template prints as it is written."""
        sources = {variable.name: variable.source for variable in template.let}
        columns = {}
        extras: list[str] = []
        for place in places_of(template):
            if place not in sources:
                spellings = [place, *self._other_spelling(place, template)]
                named = [self._by_slug[each] for each in spellings if each in self._by_slug]
                columns[place] = next((name for name in named if name not in sources), "")
                continue
            read = self._read_by(sources[place])
            if place == "text":
                extras = [name for name in read if self._labelled(name) in str(sources[place])]
            main = [name for name in read if place != "text" or name not in extras]
            columns[place] = next(iter(main), "")
        return Matching(columns, extras)

    def stale(self, template: Template) -> set[str]:
        """The places that are fed from a column which the list does not have, or no longer."""
        known = {*self._deck.columns.spellings, *self._game.data.spellings, *_BUILT_IN_NAMES}
        known |= {*(template.defaults or ()), *(variable.name for variable in template.let)}
        fed = (variable for variable in template.let if variable.name in PLACES)
        return {variable.name for variable in fed if set(map(slug, variable.reads)) - known}

    def _read_by(self, source: object) -> list[str]:
        names: list[str] = []
        for expression in expressions_in(source):
            names += [*expression.names, *(key for of, key in expression.keys if of == "card")]
        found = (name if name in self.columns else self._by_slug.get(slug(name)) for name in names)
        return list(dict.fromkeys(filter(None, found)))

    def _other_spelling(self, place: str, template: Template) -> list[str]:
        other = _OTHER_SPELLINGS.get(place, "")
        return [other] if other in (template.defaults or ()) else []

    # Guessing

    def guess(self, places: Sequence[str], known: Matching) -> Matching:
        """The likeliest column for each place that is not `known`. No column is taken twice."""
        columns = {place: known.columns.get(place, "") for place in places}
        extras = list(known.extras) if "text" in places else []

        def take(place: str, column: Column) -> None:
            is_free = column.name not in (*columns.values(), *extras)
            if place in places and not columns[place] and is_free and self._suits(column, place):
                columns[place] = column.name

        pairs = [(place, column) for place in places for column in self.columns.values()]
        pairs.sort(key=lambda pair: -_score(pair[1], pair[0]))
        for place, column in pairs:
            if _score(column, place):
                take(place, column)

        # Where no heading tells, what the cells hold does.
        listed = [each for each in self.columns.values() if not likeness(each.name, "notes")]
        for column in with_role(listed, "title"):
            take("name", column)
        for column in with_role(listed, "picture"):
            take("art", column)
        for column in [*with_role(listed, "rules"), *with_role(listed, "body")]:
            take("text" if "text" in places else "name", column)

        if columns.get("text") and not known.columns.get("text"):  # Effect 2 follows Effect 1
            alike = [name for name in self.columns if _stem(name) == _stem(columns["text"])]
            extras += [name for name in alike if name not in (*columns.values(), *extras)]
        return Matching(columns, extras)

    def _suits(self, column: Column, place: str) -> bool:
        """Whether a place can print what a column holds."""
        values = [value.strip() for value in column.values]
        if not values:
            return slug(column.name) == place
        if place == "art":
            return column.role == "picture" and self._folder(column) is not None
        if place == "icon":
            return all(value in self._game.icons for value in values)
        if place == "color":
            return all(map(self._is_color, values))
        if column.role == "picture":
            return False
        longest = max(len(_SYMBOL.sub("*", value)) for value in values)
        if place in _FIGURES or place == "cost":
            return longest <= _LONGEST_FIGURE + 3 * (place == "cost")
        if place in ("text", "flavor"):
            return not all(map(is_number, values))
        return longest <= _LONGEST_LABEL or slug(column.name) == place or place == "name"

    def _is_color(self, text: str) -> bool:
        try:
            parse_color(text, self._game.palette)
        except Problem:
            return False
        return True

    def _folder(self, column: Column) -> str | None:
        return found_folder(column.values, self._game, self._deck)

    # Writing

    def formula(self, place: str, matching: Matching, template: Template) -> str | None:
        """What a `let` over a template gives for a place. None if it needs no entry."""
        main, *extras = matching.of(place)
        usual = as_text((template.defaults or Record()).get(place))
        is_set = any(variable.name == place for variable in template.let)
        if not main and not extras:
            return usual if is_set or place in self._by_slug else None

        field = self._field(main, template) if main else ""
        folder = main and place == "art" and self._folder(self.columns[main])
        if extras:
            lines = [field] * bool(main) + [self._labelled(name, template) for name in extras]
            return f"{{{{ [{', '.join(lines)}] | reject('blank') | join('\\n') }}}}"
        if folder:
            return f"{{{{ ('{folder}' ~ {field}) if {field} }}}}"
        is_other = slug(main) in self._other_spelling(place, template)
        if not is_set and (slug(main) == place or (is_other and place not in self._by_slug)):
            return None
        return f"{{{{ {field} or '{usual}' }}}}" if usual else f"{{{{ {field} }}}}"

    def strays(self, matching: Matching, template: Template) -> dict[str, object]:
        """The usual value of each setting of a look that a column would take over by its name."""
        meant = [place for place, column in matching.columns.items() if column]
        kept = set(PLACES) | {variable.name for variable in template.let}
        for place in meant:
            if slug(matching.columns[place]) == _OTHER_SPELLINGS.get(place):
                kept.add(_OTHER_SPELLINGS[place])
        defaults = template.defaults or Record()
        return {name: defaults[name] for name in defaults if name in self._by_slug.keys() - kept}

    def _field(self, name: str, template: Template | None) -> str:
        """How a formula spells a column. With a capital, it is hidden by no name of a `let`."""
        field = self.columns[name].field
        own = {variable.name for variable in template.let} if template else set()
        if field in own or field in PLACES or field in _OTHER_SPELLINGS.values():
            return field.capitalize()
        return field

    def _labelled(self, name: str, template: Template | None = None) -> str:
        """The formula of a line with a column's heading. With no template, only its start."""
        label = re.sub(r"(['\\])", r"\\\1", literal(name))
        whole = _LABELLED.format(label=label, field=self._field(name, template))
        return whole if template else whole.partition(" ~ ")[0]


def _score(column: Column, place: str) -> float:
    """How likely a column is meant for a place. Of two alike, one with sentences is the text."""
    score = likeness(column.name, place)
    if place == "text" and score and score < 0.6 and column.role not in ("rules", "body"):
        return score / 2
    if place == "name" and score < 0.6 and column.role == "stat":
        return 0
    return score


def _stem(heading: str) -> str:
    return re.sub(r"[\d_]", "", slug(heading))
