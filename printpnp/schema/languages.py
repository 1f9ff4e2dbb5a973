"""Translations: the key `text.pl` is `text` in Polish."""

from __future__ import annotations

import re
from collections.abc import Iterable
from itertools import chain
from typing import Any

from printpnp.expressions.values import as_list, is_blank, slug
from printpnp.findings import Report, listing, quoted
from printpnp.patterns import lazy_pattern
from printpnp.places import Where
from printpnp.readers.nodes import Map
from printpnp.schema.kinds import LANGUAGE_TAG
from printpnp.tuples import NamedTuple

_TRANSLATED_KEY = lazy_pattern(rf"(?P<field>.+)\.(?P<language>{LANGUAGE_TAG})", re.IGNORECASE)
# ISO 639-1, and languages that have only a longer code. hp.max and art.png are ordinary fields.
_CODES = """
    aa ab ae af ak am an ar as av ay az ba be bg bi bm bn bo br bs ca ce ch co cr cs cu cv cy da de
    dv dz ee el en eo es et eu fa ff fi fj fo fr fy ga gd gl gn gu gv ha he hi ho hr ht hu hy hz ia
    id ie ig ii ik io is it iu ja jv ka kg ki kj kk kl km kn ko kr ks ku kv kw ky la lb lg li ln lo
    lt lu lv mg mh mi mk ml mn mr ms mt my na nb nd ne ng nl nn no nr nv ny oc oj om or os pa pi pl
    ps pt qu rm rn ro ru rw sa sc sd se sg si sk sl sm sn so sq sr ss st su sv sw ta te tg th ti tk
    tl tn to tr ts tt tw ty ug uk ur uz ve vi vo wa wo xh yi yo za zh zu ast ceb ckb cmn csb fil grc
    gsw hak haw hsb kab nan nds sco szl tlh yue
"""
_LANGUAGES = frozenset(_CODES.split())
_MARKUP_OR_EXPRESSION = lazy_pattern(r":[\w-]+(?:\([^()]*\))?:|\]\{[^{}]*\}|\{\{.*?\}\}")
_WORD = lazy_pattern(r"[^\W\d_]{2}|[\u3040-\u9fff]")


class TranslatedKey(NamedTuple):
    """The two parts of a key such as `text.pl`."""

    field: str
    language: str


class Picked(NamedTuple):
    """A map in one language, and those of its keys whose values are translations."""

    node: Map
    translated: set[str]


Translations = dict[str, TranslatedKey]  # the keys that are translations
Missing = list[tuple[Map, str]]  # maps, each with a key that lacks a translation


def split_key(key: str) -> TranslatedKey | None:
    """A key's field and language, if it ends in a language."""
    match = _TRANSLATED_KEY.fullmatch(key) if "." in key else None
    if not match:
        return None
    language = _normal_tag(match["language"])
    code, _, _region = language.partition("-")
    return TranslatedKey(match["field"], language) if code in _LANGUAGES else None


def has_words(value: Any) -> bool:
    """Whether there is anything to translate: letters, outside markup and expressions."""
    if isinstance(value, dict):
        return any(map(has_words, value.values()))
    if isinstance(value, list):
        return any(map(has_words, value))
    return isinstance(value, str) and bool(_WORD.search(_MARKUP_OR_EXPRESSION.sub("", value)))


def _has_words_outside_maps(value: Any) -> bool:
    """Like `has_words`. A map is left out, as its own keys translate its words."""
    return any(isinstance(item, str) and has_words(item) for item in as_list(value))


def _normal_tag(language: str) -> str:
    return language.lower().replace("_", "-")


def _serves(tag: str, language: str) -> bool:
    """Whether a key's language will do for another: `pt` also serves for `pt-BR`."""
    return f"{_normal_tag(language)}-".startswith(f"{tag}-")


class Translator:
    """Picks one language's values from a game that is written in `original`.

    `seen` gathers the languages that it comes across. Several translators may share it.
    """

    def __init__(
        self, original: str, language: str | None = None, seen: set[str] | None = None
    ) -> None:
        self.original = original
        self.language = language or original
        self.translating = _normal_tag(self.language) != _normal_tag(original)
        self.seen = set() if seen is None else seen

    def accepts(self, tag: str) -> bool:
        """Whether a key with this language is picked."""
        return _serves(tag, self.language)

    def has_seen_its_language(self) -> bool:
        """Whether anything that was read so far is in the language that it picks."""
        return not self.translating or any(map(self.accepts, self.seen))

    def translations(self, keys: Iterable[str]) -> Translations:
        """Which keys are translations, and of what. `card.no` is none if there is no `card`."""
        keys = list(keys)
        candidates = {key: parts for key in keys if (parts := split_key(key))}
        if not candidates:
            return {}

        spellings = {}
        for field, language in candidates.values():
            if _serves(language, self.original):  # text.en stands for text
                spellings[slug(field)] = field
        spellings |= {slug(key): key for key in keys if key not in candidates}

        translations = {}
        for key, (field, language) in candidates.items():
            if slug(field) in spellings:
                translations[key] = TranslatedKey(spellings[slug(field)], language)
                self.seen.add(language)
        return translations

    def pick(self, node: Map, translations: Translations | None = None) -> Picked:
        """One level of a map in our language. Maps of one kind may share their `translations`."""
        if translations is None:
            translations = self.translations(node)
        if not translations:
            return Picked(node, set())

        spellings = {slug(key): key for key in node if key not in translations}
        picked = Map(node.where)
        for key in node:
            if key not in translations:
                picked.take(key, node, key)
                continue
            field, language = translations[key]
            if _serves(language, self.original) and slug(field) not in spellings:
                picked.take(field, node, key)  # text.en, and no text

        translated = set()
        offered = [key for key in node if key in translations]
        offered.sort(key=lambda key: (len(translations[key].language), key))  # pt-BR beats pt
        for key in offered:
            field, language = translations[key]
            if self.accepts(language) and not is_blank(node[key]):
                if field not in node:
                    field = spellings.get(slug(field), field)
                picked.take(field, node, key)
                translated.add(field)
        return Picked(picked, translated)

    def deep(self, value: Any, missing: Missing | None = None) -> Any:
        """A value in our language at every depth.

        `missing` gathers the keys that only a sibling, or another language, translates.
        """
        if not isinstance(value, list | Map):
            return value
        if missing is not None and self.translating:
            missing += self._lacking(value.values() if isinstance(value, Map) else value)
        if isinstance(value, list):
            return [self.deep(item, missing) for item in value]

        picked = Map.copy_of(self.pick(value).node)
        for key, inner in picked.items():
            if not isinstance(inner, str):
                picked[key] = self.deep(inner, missing)
        return picked

    def _lacking(self, items: Iterable[Any]) -> Missing:
        """What the maps among these items lack, of the fields that any of them translates."""
        siblings = [item for item in items if isinstance(item, Map)]
        translations = self.translations(dict.fromkeys(chain.from_iterable(siblings)))
        fields = dict.fromkeys(key.field for key in translations.values())

        lacking = []
        for sibling in siblings:
            translated = self.pick(sibling, translations).translated
            for field in fields:
                if field not in translated and _has_words_outside_maps(sibling.get(field)):
                    lacking.append((sibling, field))
        return lacking


def report_untranslated(missing: Missing, translator: Translator, report: Report) -> None:
    """Warn of what is not translated, once for each field of each file."""
    places_of: dict[tuple[str, str], list[Where]] = {}
    for node, key in missing:
        place = node.place(key)
        places_of.setdefault((key, place.file), []).append(place)

    language = translator.language
    for (key, _file), places in places_of.items():
        first, *others = dict.fromkeys(places)
        message = f"{quoted(key)} has no {language} translation here"
        if others:
            names = (place.cell or f"line {place.line}" for place in others)
            message += f" (nor at {listing(names)})"
        message += f", so it prints in {translator.original}"
        report.warn("untranslated", message, first, f"fill in {key}.{language}")
