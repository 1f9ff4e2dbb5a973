"""Hints for the faults of a built-in template, which its user cannot edit."""

from __future__ import annotations

from collections.abc import Iterable
from pathlib import Path

from printpnp.game.model import Card, Deck
from printpnp.layout.face import Fault
from printpnp.templates.library import BUILT_IN
from printpnp.templates.model import Element, ElementId


def hint_for(fault: Fault, deck: Deck, card: Card) -> str:
    """A fault's hint. In place of a line of a built-in template, it says how to extend that."""
    place = f" ({fault.where})"
    if not (fault.element and place in fault.hint and _is_built_in(fault.where.file)):
        return fault.hint
    hint = fault.hint.replace(place, "")

    for side, template in card.templates.items():
        names = _names_to(fault.element, template.elements)
        if not names:
            continue
        keys = "{…}"
        for name in reversed(names[1:]):
            keys = f"{{group: {{{name}: {keys}}}}}"
        elements = f"elements: {{{names[0]}: {keys}}}"
        if not _is_built_in(template.where.file):
            return f"{hint}; its keys are inherited, so set them with {elements} ({template.where})"
        extended = f"{side}: {{extends: {Path(template.where.file).stem}, {elements}}}"
        if deck.where.is_whole_file:
            start = "start a game with printpnp init --from, and give its deck"
            return f"{hint}; to change the built-in template, {start} {extended}"
        return f"{hint}; to change the built-in template, give the deck {extended}"
    return f"{hint}; to change a built-in template, write one of your own that extends it"


def _is_built_in(file: str) -> bool:
    return Path(file).is_relative_to(BUILT_IN)


def _names_to(wanted: ElementId, elements: Iterable[Element]) -> list[str]:
    """The names of the groups around an element, and its own. Empty, if it is not among these."""
    for element in elements:
        if element.id == wanted:
            return [element.name]
        if inner := _names_to(wanted, element.children or ()):
            return [element.name, *inner]
    return []
