"""The shapes of cards in YAML and JSON: a list, a map keyed by name, columns, or documents."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any

from printpnp.expressions.card_fields import TITLE_FIELDS
from printpnp.expressions.values import slug
from printpnp.findings import Problem, Report, listing, quoted, suggest
from printpnp.places import Where
from printpnp.readers.nodes import Map, Seq, each

_LIST_HINT = "write one card a line, such as: - {name: Runner, cost: 2}"
_PICK_HINT = "pick one with sheet: under cards: (--sheet for a bare list)"
_HEADINGS = {"name", "title", "id", "text", "count"}
_PRIVATE = ("_", ".", "x-")  # how the keys start that are not meant to be read
_NAMES_FOR_DEFAULTS = ("default", "defaults", "base", "common", "template")


def has_name(node: Map) -> bool:
    """Whether a map has a name that is text, as a card does."""
    return any(slug(key) == "name" and isinstance(value, str) for key, value in node.items())


def _has_name_key(node: Map) -> bool:
    return "name" in node or "name" in map(slug, node)


def document_cards(
    documents: list[Any], where: Where, key: str | None, report: Report
) -> list[Map]:
    """The cards of a file. `key` is the one that they are under, if the user named it."""
    cards = []
    for document in documents:
        with report.catching(where):
            if not isinstance(document, Map):
                cards += structured_cards(document, where, report)
            elif len(documents) > 1 and not key and _is_one_card(document):
                cards.append(document)
            else:
                cards += structured_cards(_part_with_cards(document, key, report), where, report)
    return cards


def is_lone_card(documents: list[Any], gathered: bool) -> bool:
    """Whether a file is one card. One that was `gathered` from a folder is expected to be."""
    if len(documents) != 1 or not isinstance(documents[0], Map):
        return False
    [document] = documents
    if not _is_one_card(document):
        return False

    words = {slug(key) for key, value in document.items() if isinstance(value, str)}
    is_titled = not words.isdisjoint((*TITLE_FIELDS, "id", "text"))
    if gathered:
        has_cards = any(slug(key) == "cards" and _is_group(document[key]) for key in document)
        return not has_cards and (is_titled or not _keys_with_cards(document))
    return is_titled and not has_name(document) and not _keys_with_cards(document)


def _is_card_list(value: Any) -> bool:
    return isinstance(value, Seq) and any(isinstance(item, Map) for item in value)


def _is_one_card(document: Map) -> bool:
    if any(slug(key) == "cards" and _is_card_list(value) for key, value in document.items()):
        return False
    return any(isinstance(value, str) for value in document.values())


def _part_with_cards(document: Map, wanted: str | None, report: Report) -> Any:
    """The value of the key that the cards are under, or the document if they are under none."""
    if wanted:
        return _under(document, wanted)

    keys = _keys_with_cards(document)
    if not keys:
        return document
    if len(keys) > 1:
        lists = [key for key in document if key in keys or _is_word_list(document[key])]
        message = f"the file holds several lists: {listing(lists, 12)}"
        hint = f"{_PICK_HINT}, or list them as decks in a game.yaml"
        raise Problem(message, hint, "bad-file", document.where)

    [cards_key] = keys
    for key, value in document.items():
        if key in (cards_key, "format", "$schema") or key.startswith(_PRIVATE):
            continue
        if not _holds_anchors(value):
            message = f"{quoted(key)} is not read; the cards are those under {quoted(cards_key)}"
            hint = "settings belong in a game.yaml, under decks:"
            if _is_word_list(value) or _is_card_list(value):
                hint = f"each list may be a deck: {_PICK_HINT}"
            report.warn("unread-key", message, document.place(key), hint)
    return document[cards_key]


def _under(document: Map, wanted: str) -> Any:
    """The value of a key. Dots lead further in, as in data.cards."""
    if wanted in document:
        return document[wanted]
    outer, _, inner = wanted.partition(".")
    if inner and isinstance(document.get(outer), Map):
        return _under(document[outer], inner)
    raise Problem(f"there is no list {quoted(wanted)}", suggest(wanted, document), "unknown-name")


def _is_word_list(value: Any) -> bool:
    return isinstance(value, Seq) and bool(value) and all(isinstance(item, str) for item in value)


def _keys_with_cards(document: Map) -> list[str]:
    """`cards`; or else, unless the document is a card itself, each key with a list of maps."""
    keys = [key for key in document if slug(key) == "cards" and not isinstance(document[key], str)]
    if keys or _has_name_key(document):
        return keys
    public_keys = [key for key in document if not key.startswith(_PRIVATE)]
    return [key for key in public_keys if _is_card_list(document[key])]


def _holds_anchors(value: Any) -> bool:
    """Whether a value is there for its anchors: it, or a map right inside it, has one."""
    inside: Iterable[Any] = ()
    if isinstance(value, Map):
        inside = value.values()
    elif isinstance(value, Seq):
        inside = value
    return any(isinstance(node, Map) and node.anchored for node in (value, *inside))


def structured_cards(node: Any, where: Where, report: Report) -> list[Map]:
    """The cards in a value of any shape."""
    if node is None:
        return []
    if isinstance(node, Seq):
        return _listed_cards(node, report)
    if not isinstance(node, Map):
        raise Problem("this is not a list of cards", _LIST_HINT, "bad-file", where)

    has_headings = any(slug(key) in _HEADINGS for key in node)
    if has_headings and all(map(_is_numbered, node.values())):  # columns, as pandas writes them
        columns = [(key, column.as_list()) for key, column in node.items()]
        return _column_cards(Map(node.where, columns))
    if _all_maps(node):
        return _keyed_cards(node, report)
    if all(map(_is_card_list, node.values())):
        message = f"these are groups of cards, not cards: {listing(node)}"
        hint = "make them one list, or give each a deck of its own in a game.yaml"
        raise Problem(message, hint, "bad-file", node.where)
    if all(isinstance(value, Seq) for value in node.values()):
        return _column_cards(node)
    if has_name(node):
        note_cards_inside(node, report)
        return [Map.copy_of(node)]

    odd_key = next(key for key, value in node.items() if not isinstance(value, Map | None))
    message = f"{quoted(odd_key)} is not a card with fields"
    if lists := [key for key, value in node.items() if _is_word_list(value)]:
        hint = f"if the cards are a list in it ({listing(lists)}), {_PICK_HINT}"
        raise Problem(message, hint, "bad-file", node.place(odd_key))
    raise Problem(message, _LIST_HINT, "bad-file", node.place(odd_key))


def note_cards_inside(card: Map, report: Report, fewest: int = 1) -> None:
    """Note the first field of a lone card that looks like the cards that were meant."""
    for key, value in card.items():
        if slug(key) == "csv" and isinstance(value, str):  # another tool's project file
            hint = "if the cards are in it, export them from that tool as a CSV file"
        elif (_is_card_list(value) or _is_group(value)) and len(value) >= fewest:
            hint = f"if the cards are under {quoted(key)}, rename it cards"
        else:
            continue
        message = f"this is read as one card, and {quoted(key)} as a field of it"
        report.note("one-card", message, card.where, hint)
        return


def _all_maps(node: Map) -> bool:
    return all(value is None or isinstance(value, Map) for value in node.values())


def _is_group(value: Any) -> bool:
    """Whether it looks like cards keyed by name, and not like one card's fields."""
    return isinstance(value, Map) and _all_maps(value) and any(value.values())


def _is_numbered(value: Any) -> bool:
    """Whether it is a map with the keys 0, 1, 2 and so on."""
    if not isinstance(value, Map) or not value:
        return False
    return all(key == str(index) for index, key in enumerate(value))


def _listed_cards(items: Seq, report: Report) -> list[Map]:
    """The cards in a list: `- {name: Runner}`, or just `- Runner`."""
    cards = []
    if _is_list_of_keyed_cards(items):
        for item in items:
            cards += _keyed_cards(item, report)
        return cards

    first_keys = [next(iter(item), "") for item in items if isinstance(item, Map)]
    all_start_unlike = len(items) > 1 and len(set(first_keys)) == len(first_keys)
    for item, where in each(items, items.where):
        if isinstance(item, Map):
            card = Map.copy_of(_unwrapped(item))
            card.where = where  # an alias is a card where it is used
            _warn_of_lost_name(card, all_start_unlike, report)
            _warn_of_shared_fields(card, report)
            cards.append(card)
        elif isinstance(item, str):
            cards.append(Map(where, [("name", item)]))
        else:
            what = "empty" if item is None else "a list"
            report.error("bad-file", f"this item is {what}, not a card", where, _LIST_HINT)
    return cards


def _unwrapped(item: Map) -> Map:
    """The card in `- card: {name: Runner}`, or else the item itself."""
    if len(item) == 1:
        [inner] = item.values()
        if isinstance(inner, Map) and has_name(inner):
            return inner
    return item


def _is_list_of_keyed_cards(items: Seq) -> bool:
    """Whether its items are like `- Runner: {cost: 2}`."""
    if not all(isinstance(item, Map) and len(item) == 1 and _all_maps(item) for item in items):
        return False
    names = set().union(*items)
    has_fields = any(any(item.values()) for item in items)
    return has_fields and (len(names) > 1 or len(items) == 1)


def _warn_of_shared_fields(card: Map, report: Report) -> None:
    """Warn of an item like `- base: &base {cost: 1}`, which is there only for its anchor."""
    if len(card) != 1:
        return
    [(key, fields)] = card.items()
    if slug(key) in _NAMES_FOR_DEFAULTS and isinstance(fields, Map) and fields.anchored:
        hint = f"if it only lends its fields, move it to a key _{key}, and the list under cards:"
        report.warn("yaml-key", f"{quoted(key)} is printed as a card", card.where, hint)


def _warn_of_lost_name(card: Map, all_start_unlike: bool, report: Report) -> None:
    """Warn of the two slips that make a card's name into its first key."""
    if not card or _has_name_key(card):
        return
    key, *other_keys = card
    if not key:
        return

    if all_start_unlike and not other_keys and isinstance(card[key], str):
        message = f"{quoted(key)} is read as a field's name, because a colon follows it"
        hint = "put the whole line in quotes, or write {name: …, count: …}"
        report.warn("yaml-key", message, card.where, hint)
    elif other_keys and card[key] is None:
        only_it_has_a_capital = key[0].isupper() and all(
            other[:1].islower() for other in other_keys
        )
        if only_it_has_a_capital:
            message = f"{quoted(key)} is read as an empty field, not as the card's name"
            report.warn("yaml-key", message, card.where, f"write name: {key}")


def _keyed_cards(node: Map, report: Report) -> list[Map]:
    """The cards in a map keyed by name: `Runner: {cost: 2}`."""
    cards = []
    for key, value in node.items():
        where = node.place(key)
        fields = value or Map(node.where)
        if key.startswith(_PRIVATE) and _holds_anchors(fields):
            continue

        if fields.anchored and slug(key) in _NAMES_FOR_DEFAULTS:
            hint = f"if it only lends its fields to others, call it _{key}"
            report.warn("yaml-key", f"{quoted(key)} is printed as a card", where, hint)
        elif _is_group(fields) or _is_card_list(fields.get("cards")):
            message = f"{quoted(key)} is read as one card, though it looks like a group of cards"
            hint = f"if it is a group, {_PICK_HINT}"
            if _is_card_list(fields.get("cards")):
                hint += f"; its cards are {key}.cards"
            report.warn("yaml-key", message, where, hint)

        taken = {slug(name) for name in fields}
        name_field = next((name for name in ("name", "id") if name not in taken), "key")
        card = Map(where)
        card.put(name_field, key, where.key_as_value())
        cards.append(card.overlaid(fields))
    return cards


def _column_cards(columns: Map) -> list[Map]:
    """The cards in a map of lists: `name: [Runner, Brute]`."""
    if len({len(column) for column in columns.values()}) > 1:
        lengths = listing((f"{key} has {len(column)}" for key, column in columns.items()), 12)
        hint = f'fill the gaps with ""; if these are separate lists, {_PICK_HINT}'
        raise Problem(f"the columns differ in length: {lengths}", hint, "bad-file", columns.where)

    first_column = next(iter(columns.values()))
    cards = []
    for index in range(len(first_column)):
        card = Map(first_column.place(index))
        for key, column in columns.items():
            card.take_item(key, column, index)
        cards.append(card)
    return cards
