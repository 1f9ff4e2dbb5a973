"""The settings under `cards:` at work on a card list: defaults, split, where, count and id."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import chain, groupby

from printpnp.expressions.card_fields import title_field
from printpnp.expressions.values import FormattedText, Record, as_text, is_blank, slug
from printpnp.findings import Problem, Report, Severity, quoted, suggest
from printpnp.game.cards.card_lists import CardList, bad_cells
from printpnp.game.cards.counts import is_count_field, note_likely_counts, read_counts
from printpnp.game.cards.filtering import CardFilter
from printpnp.game.options import ListOptions
from printpnp.places import Where
from printpnp.readers.nodes import Map
from printpnp.schema.languages import Translations, Translator
from printpnp.tuples import NamedTuple


class ListedCard(NamedTuple):
    """A card as its list gives it, before its repeats and translation.

    It is named by the fields whose slugs are `id_fields`, or else by `fallback_name`.
    """

    fields: Map
    copies: int = 1
    count_field: str | None = None
    id_fields: tuple[str, ...] = ("name",)
    fallback_name: str = ""


def listed_cards(
    source: CardList, options: ListOptions, translator: Translator, data: Record, report: Report
) -> tuple[list[ListedCard], list[str]]:
    """The cards that the options keep, and the fields of all cards."""
    if options.defaults is not None or options.split:  # other decks may share the list
        defaults = options.defaults or Map(options.where)
        copies = [_with_defaults(card, defaults) for card in source.cards]
        source = CardList(copies, source.columns, source.titled)
    cards = source.cards
    keys = source.keys
    from_table = bool(source.columns)
    if not cards:
        return [], keys

    def spellings(option: str, name: str) -> list[str]:
        with report.catching(options.place(option), f"{option}: "):
            return _spellings(name, keys, cards)
        return []

    for name, separator in (options.split or {}).items():
        _split(cards, spellings("split", name), as_text(separator), translator.translations(keys))
    named_counts = None
    if options.count_field is not None:
        named_counts = spellings("count", options.count_field)
    id_fields = tuple(slug(name) for name in options.id_fields if spellings("id", name))

    indexes: Sequence[int] = range(len(cards))
    if options.condition is not None:
        source.filter = source.filter or CardFilter(cards, keys, translator)
        where = options.place("where")
        indexes = source.filter.kept_indexes(options.condition, where, data, report)
    kept = [cards[index] for index in indexes]
    _report_bad_cells(source, set(indexes), report)

    count_keys = list(filter(is_count_field, keys)) if named_counts is None else named_counts
    _note_files_without_counts(kept, count_keys, named_counts, source, report)
    counts = read_counts(kept, count_keys, from_table, report)

    listed = []
    for index, card, count in zip(indexes, kept, counts, strict=True):
        fallback = _fallback_name(card, index, source, bool(options.transpose))
        listed.append(ListedCard(card, count.copies, count.field, id_fields or ("name",), fallback))
    return listed, keys


def _fallback_name(card: Map, index: int, source: CardList, is_transposed: bool) -> str:
    """What a card with no name goes by."""
    if card.where.file in source.titled:
        title = as_text(card.get(title_field(card) or "id"))
        if title.strip():
            return " ".join(title.split())
    if is_transposed and card.where.cell:
        return "column " + card.where.cell.rpartition("!")[2].rstrip("0123456789")
    return f"row {card.where.line if source.columns else index + 1}"


def _spellings(wanted: str, keys: Sequence[str], cards: list[Map]) -> list[str]:
    """How the cards spell a field, as several files may differ in that.

    Where one card has two spellings, the exact one wins.
    """
    alike = [key for key in keys if key == wanted or slug(key) == slug(wanted) != ""]
    if not alike:
        raise Problem(f"there is no field {quoted(wanted)}", suggest(wanted, keys), "unknown-name")

    def is_beside_exact(key: str) -> bool:
        return key != wanted and any(wanted in card and key in card for card in cards)

    return [key for key in alike if not is_beside_exact(key)]


def _with_defaults(card: Map, defaults: Map) -> Map:
    """A copy of a card, with defaults in its blank fields, however it spells those."""
    filled = Map.copy_of(card)
    spelling = {_meaning(key): key for key in card}
    for name in defaults:
        key = name if name in card else spelling.get(_meaning(name), name)
        if is_blank(card.get(key)):
            filled.take(key, defaults, name)
    return filled


def _meaning(key: str) -> str:
    """What all spellings of a field have in common."""
    if is_count_field(key):
        return "count"
    return slug(key) or key


def _split(cards: list[Map], keys: list[str], separator: str, translations: Translations) -> None:
    """Turn these fields, and their translations, into lists."""
    translated_keys = [key for key in translations if translations[key].field in keys]
    for card in cards:
        # A blank translation stays blank, so that it falls back.
        filled_in = [key for key in translated_keys if not is_blank(card.get(key))]
        for key in keys + filled_in:
            value = card.get(key)
            if isinstance(value, str) and type(value) in (str, FormattedText):
                parts = map(str.strip, value.split(separator or None))
                card[key] = [part for part in parts if part]
            elif isinstance(value, str):  # a workbook's number, whose comma separates nothing
                card[key] = [value]


def _report_bad_cells(source: CardList, kept_indexes: set[int], report: Report) -> None:
    """Report a workbook's cells that have no value to print.

    One in a row that is left out only warns: it does not print, but may be why the row is left out.
    """
    for index in source.faulty:
        severity: Severity = "error" if index in kept_indexes else "warning"
        report.add(*bad_cells(source.cards[index], severity))


def _note_files_without_counts(
    cards: list[Map],
    count_keys: list[str],
    named_counts: list[str] | None,
    source: CardList,
    report: Report,
) -> None:
    """Note a file that lacks the count field, or may have one by another name.

    Each of a deck's lists is looked at by itself, as one may have the field and the next not.
    Files that are one card each are looked at together.
    """

    def list_of(card: Map) -> str:
        return "" if card.where.file in source.titled else card.where.file

    for _, group in groupby(cards, key=list_of):
        file_cards = list(group)
        file = file_cards[0].where.file
        keys = list(dict.fromkeys(chain.from_iterable(file_cards)))
        if any(key in keys for key in count_keys):
            continue
        if named_counts is None:
            note_likely_counts(file_cards, keys, report)
        elif named_counts:
            field = quoted(named_counts[0])
            message = f"this file has no field {field}, so each of its cards is printed once"
            hint = "add it, or list this file apart under cards:"
            report.note("count-column", message, Where(file), hint)
