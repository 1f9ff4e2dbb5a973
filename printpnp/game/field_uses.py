"""Which fields a deck's templates read."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from printpnp.expressions.values import slug
from printpnp.game.model import Deck
from printpnp.templates.model import Element, Template

# Names through which a template may read any field.
WHOLE_CARD = frozenset({"card", "fields", "original"})


def templates_of(deck: Deck) -> list[Template]:
    """A deck's templates, with those that their elements use."""
    return with_used(_sides_of(deck))


def with_used(users: Iterable[Template]) -> list[Template]:
    """Some templates, and then those that their elements use."""
    templates = list(users)
    for template in templates:
        for element in elements_in(template.elements):
            if element.used and element.used not in templates:
                templates.append(element.used)
    return templates


def _sides_of(deck: Deck) -> list[Template]:
    return list({template: None for card in deck.cards for template in card.templates.values()})


def elements_in(elements: Iterable[Element]) -> Iterator[Element]:
    """These elements, and those inside them."""
    for element in elements:
        yield element
        yield from elements_in(element.children or ())


def fields_of(element: Element) -> set[str]:
    """The slugs of the names that an element itself reads."""
    names = [name for setting in element.settings.values() for name in setting.names]
    names += [name for variable in element.let for name in variable.reads]
    if element.condition:
        names += element.condition.names
    if element.loop:
        names += element.loop.over.names
    return set(map(slug, names))


def fields_read(deck: Deck, kind: str | None = None) -> set[str]:
    """The slugs of the names that a deck's templates read, or only their elements of one kind."""
    known: dict[Template, set[str]] = {}
    return {name for template in _sides_of(deck) for name in _read(template, kind, known)}


def fields_read_by(template: Template) -> set[str]:
    """The slugs of the names that one template reads, with those that it uses."""
    return _read(template, None, {})


def _read(template: Template, kind: str | None, known: dict[Template, set[str]]) -> set[str]:
    if template in known:
        return known[template]
    names = known[template] = set()
    made_of = {variable.name: set(map(slug, variable.reads)) for variable in template.let}
    for element in elements_in(template.elements):
        if kind is None:
            names |= fields_of(element)
        elif setting := element.settings.get(kind):
            names.update(map(slug, setting.names))
        for name in _read(element.used, kind, known) if element.used else ():
            names |= made_of.get(name, {name})
    if kind is None:
        names.update(*made_of.values())
    return names
