"""A card's fields in every language, for showing and for comparing."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import Any

from printpnp.expressions.values import as_text, slug
from printpnp.game.model import Card
from printpnp.readers.nodes import Map
from printpnp.schema.languages import Translator, split_key
from printpnp.tuples import NamedTuple

FieldChange = tuple[str, str, str]  # a name, and its text before and after


def fields_json(fields: Mapping[str, Any]) -> list[tuple[str, Any]]:
    """The fields that are not blank, with their lists and maps. Translations follow their field."""
    groups: dict[str, list[tuple[str, Any]]] = {}
    for name, value in fields.items():
        if as_text(value):
            key = split_key(str(name))
            group = groups.setdefault(slug(key.field if key else str(name)), [])
            group.append((str(name), _value_json(value)))
    return [field for group in groups.values() for field in group]


def _value_json(value: Any) -> Any:
    if isinstance(value, dict):
        return {"fields": fields_json(value)}
    if isinstance(value, list):
        return {"items": [_value_json(item) for item in value]}
    return as_text(value)


class _Translation(NamedTuple):
    """One translated value, anywhere in a card."""

    field: str  # the slug of the card's own field that it is, or is in
    language: str
    text: str


class CardTexts:
    """A card's fields as text: as they print, in the game's own language, and translated."""

    def __init__(self, card: Card, translator: Translator) -> None:
        self.translator = translator
        self.printed = _texts(card.fields)
        self.original = self.printed
        written = Map(card.where, card.written.items())
        if translator.translating:
            self.original = _texts(Translator(translator.original).deep(written))
        self.translations = dict(self._translations(written, "", ""))

    def _translations(self, value: Any, path: str, top: str) -> Iterator[tuple[str, _Translation]]:
        """By their paths, such as `text.pl` or `goals[2].text.pl`."""
        if isinstance(value, list):
            for number, item in enumerate(value, 1):
                yield from self._translations(item, f"{path}[{number}]", top)
        elif isinstance(value, dict):
            keys = self.translator.translations(value)
            for name, inner in value.items():
                inner_path = f"{path}.{name}" if path else name
                key = keys.get(name)
                if key is None:
                    yield from self._translations(inner, inner_path, top or slug(name))
                elif text := as_text(inner):
                    yield inner_path, _Translation(top or slug(key.field), key.language, text)


def _texts(fields: Mapping[str, Any]) -> dict[str, str]:
    texts = {name: as_text(value) for name, value in fields.items()}
    return {name: text for name, text in texts.items() if text}


def field_changes(old: CardTexts, new: CardTexts) -> list[FieldChange]:
    """All that differs, once. A name with no language is in the language that prints."""
    translator = new.translator
    changes = _differences(old.printed, new.printed)
    told = {slug(name) for name, _, _ in changes}
    in_original = _differences(old.original, new.original)
    told_in_original = {slug(name) for name, _, _ in in_original}
    for name, before, after in in_original:
        if (name, before, after) not in changes:
            changes.append((f"{name}.{translator.original}", before, after))

    to_original = Translator(translator.original)
    for path, (field, language, _) in (old.translations | new.translations).items():
        if translator.accepts(language) and field in told:
            continue
        if to_original.accepts(language) and field in told_in_original:
            continue
        before, after = (_translated(texts, path) for texts in (old, new))
        if before != after:
            changes.append((path, before, after))
    return changes


def _translated(texts: CardTexts, path: str) -> str:
    translation = texts.translations.get(path)
    return translation.text if translation else ""


def _differences(old: dict[str, str], new: dict[str, str]) -> list[FieldChange]:
    changes = []
    for name in new | old:
        if old.get(name) != new.get(name):
            changes.append((name, old.get(name, ""), new.get(name, "")))
    return changes
