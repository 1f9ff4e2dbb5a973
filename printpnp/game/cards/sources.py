"""Telling apart what `cards:` may hold: cards themselves, or where to find them."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from printpnp.files.cache import memoized
from printpnp.findings import nearest
from printpnp.game.cards.card_lists import LIST_SUFFIXES
from printpnp.game.cards.list_files import is_pattern_or_folder
from printpnp.game.cards.structures import has_name
from printpnp.pictures.loader import PDF_SUFFIXES, PICTURE_SUFFIXES
from printpnp.places import Where
from printpnp.readers.nodes import Map, Seq, each
from printpnp.schema.game_keys import ART, SOURCE

_LINK_STARTS = ("https://docs.google.com/spreadsheets/",)  # any other may be a card's name
_ART_KEYS = ("art", "bleed", "back", "backs")  # its others, such as turn, may be a card's fields


def sources_in(value: Any, where: Where, has_front: bool) -> Iterator[Map]:
    """The sources of a deck's cards, each as a map of SOURCE's or ART's keys.

    Cards in place come under `list`. `has_front` says that the deck names a front.
    """
    if isinstance(value, str) or (isinstance(value, Map) and _is_source(value)):
        yield _as_source(value, where)
    elif isinstance(value, Seq):
        yield from _listed_sources(value, where, has_front)
    elif value is not None:
        yield Map(where, [("list", value)])


def _listed_sources(items: Seq, where: Where, has_front: bool) -> Iterator[Map]:
    """The sources in a list. Each run of cards between the others is one."""
    cards = Seq(items.where)
    for item, place in each(items, where):
        if not _is_listed_source(item, has_front):
            cards.put(item, place)
            continue
        if cards:
            yield Map(where, [("list", cards)])
            cards = Seq(items.where)
        yield _as_source(item, place)
    if cards:
        yield Map(where, [("list", cards)])


def _as_source(entry: str | Map, where: Where) -> Map:
    return Map(where, [("file", entry)]) if isinstance(entry, str) else entry


def _ends_in(value: Any, suffixes: tuple[str, ...]) -> bool:
    """Whether a value is the name of such a file, or a list of them."""
    names = value if isinstance(value, Seq) and value else [value]
    return all(isinstance(name, str) and name.strip().lower().endswith(suffixes) for name in names)


def _names_lists(value: Any) -> bool:
    """Whether a value plainly names card lists: as files, patterns, or folders that end in /."""
    if isinstance(value, Seq):
        return bool(value) and all(map(_names_lists, value))
    is_several = isinstance(value, str) and is_pattern_or_folder(value)
    return is_several or _ends_in(value, LIST_SUFFIXES)


@memoized(256)
def _means_file(key: str) -> bool:
    return nearest(key, ["file"], 0.7) is not None


def _names_a_card_list(entry: Map) -> bool:
    """Whether `file`, or a misspelling of it, names a card list."""
    return any(_names_lists(entry[key]) for key in entry if _means_file(key))


def _is_source(entry: Map) -> bool:
    """Whether the map right under `cards:` says where cards are.

    One with a misspelt key does too, so that the slip is named.
    """
    if _ends_in(entry.get("file"), LIST_SUFFIXES) or isinstance(entry.get("list"), Seq):
        return True
    if has_name(entry):
        return False

    may_be_columns = all(isinstance(value, Seq) for value in entry.values())
    may_be_keyed_cards = all(isinstance(value, Map | None) for value in entry.values())
    if may_be_columns or may_be_keyed_cards:
        return "list" in entry or _names_a_card_list(entry)
    if any(key in SOURCE.keys or key in _ART_KEYS for key in entry):
        return True
    return any(_ends_in(value, LIST_SUFFIXES) for value in entry.values())


def _is_listed_source(item: Any, has_front: bool) -> bool:
    """Whether an item of a list says where cards are.

    A map is a card, unless it plainly names a card list or finished art.
    """
    if not isinstance(item, Map):
        return isinstance(item, str) and (_names_lists(item) or item.startswith(_LINK_STARTS))
    if has_name(item):
        return False

    art = item.get("art")
    if isinstance(art, str) and item.keys() <= ART.keys.keys():
        is_one_picture = _ends_in(art, PICTURE_SUFFIXES) and not _ends_in(art, PDF_SUFFIXES)
        return not (has_front and is_one_picture)
    holds_cards = isinstance(item.get("list"), Seq | Map) and item.keys() <= SOURCE.keys.keys()
    return holds_cards or _names_a_card_list(item)
