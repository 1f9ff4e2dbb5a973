"""Listed cards become Cards: repeated, named, and put into the language that prints."""

from __future__ import annotations

import re
from collections import Counter
from itertools import chain
from typing import Any

from printpnp.expressions.values import Record, as_text, records, slug
from printpnp.findings import Report, nearest, quoted
from printpnp.game.cards.repeats import repeats_of
from printpnp.game.cards.rows import ListedCard
from printpnp.game.model import Card
from printpnp.readers.nodes import Map
from printpnp.schema.languages import (
    Missing,
    Picked,
    Translations,
    Translator,
    has_words,
    report_untranslated,
    split_key,
)
from printpnp.tuples import NamedTuple

_MOST_FIELDS = 500  # with more, looking for misspelt ones would take too long


class _Draft(NamedTuple):
    """One card to make: a listed one, with the fields that `for_each` adds in one repeat."""

    listed: ListedCard
    row: int
    repeat: Map | None
    fields: Map  # both together, in every language


def make_cards(
    listed: list[ListedCard],
    keys: list[str],
    for_each: Map | None,
    to_original: Translator,
    to_printed: Translator,
    report: Report,
) -> tuple[list[Card], Record]:
    """The cards, and a record with every field blank. `keys` are the listed cards' fields."""
    drafts = _drafts(listed, keys, for_each)
    keys = [*keys, *(for_each or ())]
    translations = to_original.translations(keys)
    names = [translations[key].field if key in translations else key for key in keys]

    in_original = [_in_language(draft.fields, translations, to_original).node for draft in drafts]
    *originals, columns = records([*in_original, {}], names)
    cards = []
    for draft, fields, original in zip(drafts, in_original, originals, strict=True):
        card = Card(
            name=_name(draft, original),
            count=draft.listed.copies,
            fields=_without_count(fields, draft.listed),
            where=draft.listed.fields.where,
            values=original,
            original=original,
            row=draft.row,
            written=_without_count(draft.fields, draft.listed),
        )
        cards.append(card)

    if to_printed.translating:
        _translate(cards, drafts, translations, names, to_printed, report)
    _warn_of_misspelt_fields(listed, report)
    return cards, columns


def _drafts(listed: list[ListedCard], keys: list[str], for_each: Map | None) -> list[_Draft]:
    if not for_each:
        return [_Draft(card, row, None, card.fields) for row, card in enumerate(listed)]
    drafts = []
    for repeat in repeats_of(for_each, keys, len(listed)):
        for row, card in enumerate(listed):
            drafts.append(_Draft(card, row, repeat, card.fields.overlaid(repeat)))
    return drafts


def _translate(
    cards: list[Card],
    drafts: list[_Draft],
    translations: Translations,
    names: list[str],
    translator: Translator,
    report: Report,
) -> None:
    """Put the cards into the language that prints, and report what is not translated."""
    missing: Missing = []
    picks = [_in_language(draft.fields, translations, translator, missing) for draft in drafts]
    all_values = records([picked.node for picked in picks], names)
    # The fields that the list has in this language, on one card at least.
    begun = {slug(key.field) for key in translations.values() if translator.accepts(key.language)}

    for card, draft, picked, values in zip(cards, drafts, picks, all_values, strict=True):
        card.fields = _without_count(picked.node, draft.listed)
        card.values = values

        untranslated = set()
        for key, value in card.fields.items():
            if key in picked.translated or not has_words(value):
                continue
            if slug(key) in begun:
                if card.count:
                    missing.append((picked.node, key))
            elif isinstance(value, str):
                # It may be a code or a path, so it is reported only if a template prints it.
                untranslated.add(slug(key))
        card.untranslated = frozenset(untranslated)
    report_untranslated(missing, translator, report)


def _in_language(
    fields: Map, translations: Translations, translator: Translator, missing: Missing | None = None
) -> Picked:
    """A card's fields in one language, at every depth."""
    picked = translator.pick(fields, translations)
    nested = [key for key, value in picked.node.items() if not isinstance(value, str)]
    if not nested:
        return picked
    fields = Map.copy_of(picked.node)
    for key in nested:
        fields[key] = translator.deep(fields[key], missing)
    return Picked(fields, picked.translated)


def _without_count(fields: Map, listed: ListedCard) -> Map:
    fields = Map.copy_of(fields)
    if listed.count_field is not None:
        fields.pop(listed.count_field, None)
    return fields


def _name(draft: _Draft, values: Record) -> str:
    """A card's name in messages. A repeat has its values after it: "Pawn (red)"."""
    parts = []
    for id_field in draft.listed.id_fields:
        for key, value in values.items():
            if slug(key) == id_field:
                parts.append(_label(value))
                break
    name = " ".join(filter(None, parts)) or draft.listed.fallback_name

    if draft.repeat:
        labels = [_label(value) for key, value in draft.repeat.items() if not split_key(key)]
        name += f" ({', '.join(labels)})"
    return name


def _label(value: Any) -> str:
    """A value as one line of text. A map goes by its name, or else by its first value."""
    if isinstance(value, dict):
        first = next(iter(value.values()), "")
        value = value.get("name", first)
    return " ".join(as_text(value).split())


def _warn_of_misspelt_fields(listed: list[ListedCard], report: Report) -> None:
    """Warn of a rare field that is spelt nearly like one that its cards lack.

    A field that only some cards have is blank on the others, so a slip would vanish unseen.
    """
    usage = Counter(chain.from_iterable(card.fields for card in listed))
    if len(usage) > _MOST_FIELDS:
        return
    # Without their digits, as goal1 is no slip for goal2.
    stems = {key: re.sub(r"\d", "", slug(key)) for key in usage if "." not in key}

    for rare in stems:
        if usage[rare] * 2 > len(listed):
            continue
        holders = [card.fields for card in listed if rare in card.fields]
        held = set().union(*holders)
        lacked = [key for key in stems if key not in held and stems[key] != stems[rare]]
        as_common = [key for key in lacked if usage[key] >= usage[rare]]
        if meant := nearest(rare, as_common, 0.8):
            message = (
                f"{quoted(rare)} is close to {quoted(meant)}, "
                "which other cards have and this one lacks"
            )
            hint = f'did you mean "{meant}"?'
            report.warn("similar-field", message, holders[0].place(rare), hint)
