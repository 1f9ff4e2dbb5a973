"""The warnings for markup and formatting that a game's cards have, and `markup:` does not read."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from printpnp.expressions.formatted import MarkReader, marked
from printpnp.expressions.values import slug
from printpnp.findings import Report, plural, quoted
from printpnp.game.cards import markup_signs as signs
from printpnp.game.model import Card, Deck
from printpnp.patterns import lazy_pattern
from printpnp.places import Where
from printpnp.templates.model import Element, Template
from printpnp.tuples import NamedTuple

_KINDS = ("html", "escapes", "braces", "brackets", "cells")
_MAY_HOLD_MARKUP = lazy_pattern(r"[<&\\]")
_MAY_HOLD_ICONS_TOO = lazy_pattern(r"[<&\\{\[]")
_SIGN = lazy_pattern(
    "|".join((signs.TAG, signs.ENTITY, signs.ESCAPE, signs.BRACES, signs.BRACKETS))
)
_PATH = lazy_pattern(r"^[A-Za-z]:\\|\\[^\\]*\w\.[A-Za-z]{3,4}$")  # art\toad.png holds no tab
_REWRITES = lazy_pattern(r"\| *(replace|split)\b")
_ALL_FIELDS = frozenset({"_fields", "fields"})
_MEANINGFUL = {"strike": "struck out", "sup": "raised", "sub": "lowered"}


class _Sighting(NamedTuple):
    """The first place where one kind of markup prints unread."""

    example: str
    where: Where


class _Printed(NamedTuple):
    """The slugs of the fields that a template prints as they are."""

    names: set[str]
    names_with_markup: set[str]

    def has(self, field: str, kind: str) -> bool:
        names = self.names if kind == "cells" else self.names_with_markup
        return slug(field) in names or not _ALL_FIELDS.isdisjoint(names)


class _Unread(NamedTuple):
    """The first sighting of each kind of markup, and the cards that each warning is about."""

    first: dict[str, _Sighting]
    cards: dict[str, set[Card]]  # by the warning's code

    def kinds_with(self, markup: Sequence[str]) -> list[str]:
        return [kind for kind in _KINDS if kind in self.first or kind in markup]


def _find_unread(decks: Sequence[Deck], markup: Sequence[str], icons: Iterable[str]) -> _Unread:
    """Look through the fields that print. A column of notes may hold anything."""
    icon_names = signs.IconNames(icons)
    printed: dict[Template, _Printed] = {}
    unread = _Unread({}, {"foreign-markup": set(), "cell-formatting": set()})
    for deck in decks:
        for card, field, kind, example in _signs_in_deck(deck, icon_names):
            code = "cell-formatting" if kind == "cells" else "foreign-markup"
            if kind in markup or code in deck.ignore:
                continue
            for template in card.templates.values():
                if template not in printed:
                    printed[template] = _printed_by(template)
                if printed[template].has(field, kind):
                    unread.first.setdefault(kind, _Sighting(example, card.fields.place(field)))
                    unread.cards[code].add(card)
    return unread


def needed_markup(decks: Sequence[Deck], markup: Sequence[str], icons: Iterable[str]) -> list[str]:
    """The kinds in `markup`, and those that the cards need besides."""
    return _find_unread(decks, markup, icons).kinds_with(markup)


def warn_of_unread_markup(
    decks: Sequence[Deck], markup: Sequence[str], icons: Iterable[str], report: Report
) -> None:
    """Give one warning for other tools' markup, and one for a workbook's formatting."""
    unread = _find_unread(decks, markup, icons)
    first, cards = unread
    kinds = unread.kinds_with(markup)
    hint = (
        f"write markup: [{', '.join(kinds)}] at the top of game.yaml "
        f"(--markup {','.join(kinds)} for a bare list)"
    )
    if cell := first.pop("cells", None):
        on_cards = plural(len(cards["cell-formatting"]), "card")
        message = f"{cell.example} in the workbook; such text prints plain, on {on_cards}"
        report.warn("cell-formatting", message, cell.where, f"to keep the formatting, {hint}")
    if first:
        examples = " and ".join(sighting.example for sighting in first.values())
        on_cards = plural(len(cards["foreign-markup"]), "card")
        message = f"another tool's markup prints as typed, on {on_cards}: {examples}"
        where = next(iter(first.values())).where
        report.warn("foreign-markup", message, where, f"to have it read, {hint}")


def _signs_in_deck(deck: Deck, icons: signs.IconNames) -> Iterator[tuple[Card, str, str, str]]:
    """Each card and field with markup, then the kind of markup and an example."""
    first_signs = _MAY_HOLD_ICONS_TOO if icons else _MAY_HOLD_MARKUP
    for card in deck.cards:
        if not card.count:
            continue
        for field, value in card.fields.items():
            if type(value) is str and not first_signs.search(value):
                continue
            for text in _texts_in(value):
                for kind, example in _signs_in(text, icons):
                    yield card, field, kind, example


def _texts_in(value: Any) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, list | dict):
        for inner in value.values() if isinstance(value, dict) else value:
            yield from _texts_in(inner)


def _signs_in(text: str, icons: signs.IconNames) -> Iterator[tuple[str, str]]:
    """The kind of each piece of markup in a text, and an example."""
    if (with_marks := marked(text)) is not text:
        for run, look in MarkReader().runs(with_marks):
            for switch, meaning in _MEANINGFUL.items():
                if getattr(look, switch) and run.strip():
                    yield "cells", f"{quoted(run, 30)} is {meaning}"

    position = 0
    while match := _SIGN.search(text, position):
        position = match.start() + 1  # brackets that name no icon may hold other markup
        kind = match.lastgroup or ""
        if kind == "tag":
            # A lone <B> or <U> is more likely a symbol than a tag.
            tag = match["tag"].lower()
            if tag in ("br", "hr", "li") or match["closes"]:
                yield "html", f"<{tag}>"
        elif kind == "entity":
            if signs.entity_text(match["entity"]):
                yield "html", match[0]
        elif kind == "escape":
            position = match.end()
            if len(match["escape"]) == 1 and not _PATH.search(text):
                yield "escapes", match[0]
        elif icons.named_by(match, kind):
            yield kind, match[0]


def _printed_by(template: Template) -> _Printed:
    printed = _Printed(set(), set())
    _add_printed(template.elements, _rewritten(template), printed)
    return printed


def _rewritten(holder: Template | Element) -> frozenset[str]:
    """The fields that a `let` or a `for` rewrites, which is how a template mends markup itself."""
    names: set[str] = set()
    for variable in holder.let:
        if _REWRITES.search(str(variable.source)):
            names.update(variable.reads)
    if isinstance(holder, Element) and holder.loop and _REWRITES.search(holder.loop.over.source):
        names.update(holder.loop.over.names)
    return frozenset(names)


def _add_printed(elements: Iterable[Element], rewritten: frozenset[str], printed: _Printed) -> None:
    for element in elements:
        inside = rewritten | _rewritten(element)
        _add_printed(element.children or (), inside, printed)
        if element.used:
            _add_printed(element.used.elements, inside | _rewritten(element.used), printed)

        text = element.settings.get("text")
        if not text or _REWRITES.search(str(text.value)):
            continue
        names = {slug(name) for name in text.printed if name not in inside}
        names |= _ALL_FIELDS.intersection(text.names)
        printed.names.update(names)
        reads_markup = element.settings.get("markup")
        if not reads_markup or reads_markup.value:
            printed.names_with_markup.update(names)
