"""The finding for cards that print without their words, as their template reads other columns.

A template with `defaults` takes a missing column for a blank one, so nothing else would tell.
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from printpnp.expressions.values import Record, as_text, is_blank, slug
from printpnp.findings import Finding, Report, Severity, plural, quoted
from printpnp.game.cards.headings import likeness
from printpnp.game.field_uses import WHOLE_CARD, elements_in, fields_read
from printpnp.game.model import Card, Deck
from printpnp.templates.model import Template

_CODE = "unprinted-columns"
_SAME_AS = {"name": ("name", "title"), "text": ("text", "description")}
_SENTENCE = 5  # words


def warn_of_blank_cards(decks: Sequence[Deck], report: Report) -> None:
    """Tell of each deck whose front prints a name or a text that no card has."""
    for deck in decks:
        fronts: dict[Template, list[Card]] = {}
        for card in deck.cards if _CODE not in deck.ignore else ():
            front = card.templates.get("front")
            if card.count and front and front.defaults:
                fronts.setdefault(front, []).append(card)
        for template, cards in fronts.items():
            if finding := _finding(deck, template, cards):
                report.add(finding)


def _finding(deck: Deck, template: Template, cards: list[Card]) -> Finding | None:
    printed = _printed_names(template)
    places = [field for field in _SAME_AS if field in printed and _may_be_absent(field, template)]
    empty = []
    for field in places:
        if not any(_is_filled(cards, name) for name in _SAME_AS[field] if name in printed):
            empty.append(field)
    if not empty:
        return None

    read = fields_read(deck)
    if read & WHOLE_CARD:
        return None
    columns = list(dict.fromkeys(key for card in cards for key in card.fields))
    unread = [column for column in columns if slug(column) not in read]
    unread = [column for column in unread if _has_words_to_print(column, cards)]
    shows_something = any(slug(column) in read and _is_filled(cards, column) for column in columns)
    is_card = "text" in places
    if not unread or (shows_something and not is_card):
        return None  # a token may well be just its icon or its colour

    meant: dict[str, str] = {}
    for field in empty:
        others = [column for column in unread if column not in meant.values()]
        if column := _plainly_meant(field, others):
            meant[field] = column
    severity: Severity = "warning" if meant or not shows_something else "note"
    for field in empty:
        others = [column for column in unread if column not in meant.values()]
        if field not in meant and (column := _perhaps_meant(field, others, cards)):
            meant[field] = column
    if not meant and shows_something:
        return None
    meant = meant or {empty[0]: unread[0]}

    lacking = " and no ".join(meant)
    outcome = f"with no {lacking}" if shows_something else "blank"
    message = (
        f"the deck {quoted(deck.name)} has {plural(len(cards), 'card')} that will print {outcome}: "
        f"its front reads {' and '.join(map(quoted, meant))}, "
        f"but the list has {' and '.join(map(quoted, meant.values()))}"
    )
    return Finding(
        severity, _CODE, message, deck.options.place("front"), _hint(meant), deck=deck.name
    )


def _hint(meant: dict[str, str]) -> str:
    entries = ", ".join(f'{field}: "{{{{ {slug(column)} }}}}"' for field, column in meant.items())
    return (
        "match the columns under Look in the editor's Cards view, "
        f"rename them, or extend the template with let: {{{entries}}}"
    )


def _printed_names(template: Template) -> set[str]:
    """The slugs of the names that a template's own texts are made from."""
    names: set[str] = set()
    for element in elements_in(template.elements):
        if setting := element.settings.get("text"):
            names.update(map(slug, setting.names))
    return names


def _may_be_absent(field: str, template: Template) -> bool:
    defaults = template.defaults or Record()
    return field in defaults and is_blank(defaults[field])


def _is_filled(cards: Iterable[Card], column: str) -> bool:
    """Whether any of the cards has something in a column."""
    wanted = slug(column)
    for card in cards:
        for key in card.values.spellings.get(wanted, ()):
            if as_text(card.values.get(key)).strip():
                return True
    return False


def _values(cards: Sequence[Card], column: str) -> list[str]:
    texts = (as_text(card.fields.get(column)).strip() for card in cards)
    return [text for text in texts if text]


def _has_words_to_print(column: str, cards: Sequence[Card]) -> bool:
    """Notes and serial numbers are for the designer."""
    if likeness(column, "notes") or likeness(column, "serial"):
        return False
    return any(letter.isalpha() for text in _values(cards, column) for letter in text)


def _plainly_meant(field: str, columns: Sequence[str]) -> str | None:
    """The column whose heading says that it is this field."""
    best = max(columns, key=lambda column: likeness(column, field), default=None)
    return best if best and likeness(best, field) else None


def _perhaps_meant(field: str, columns: Sequence[str], cards: Sequence[Card]) -> str | None:
    """The first column that has a sentence, or else a name of its own, on most cards."""
    for column in columns:
        values = _values(cards, column)
        sentences = [text for text in values if len(text.split()) >= _SENTENCE]
        fitting = sentences if field == "text" else set(values) - set(sentences)
        if len(fitting) * 2 > len(cards):
            return column
    return None
