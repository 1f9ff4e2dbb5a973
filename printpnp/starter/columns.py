"""What each column of a card list seems to be for."""

from __future__ import annotations

import re
from collections.abc import Sequence
from itertools import chain
from typing import Literal

from printpnp.expressions.card_fields import TITLE_FIELDS
from printpnp.expressions.values import as_text, is_number, slug
from printpnp.game.model import Card, Deck
from printpnp.pictures.loader import PICTURE_SUFFIXES
from printpnp.tuples import NamedTuple

Role = Literal[
    "title", "cost", "kind", "picture", "stat", "fact", "list", "rules", "body", "flavour"
]

_MOST_STATS = 5
_LETTER = 1.0  # millimetres, in a stat's smallest readable label
_SHORT = 28  # characters
_LONGEST_STAT = 4  # characters

# Names that give a column its role, the likeliest first.
_COSTS = ("cost", "price", "mana", "koszt", "kosten", "coût", "coste")
_KINDS = ("type", "kind", "suit", "faction", "class", "category", "typ", "tipo")
_BODIES = ("text", "rules", "rule", "effect", "description", "ability")
_PICTURES = ("art", "artwork", "image", "img", "picture", "illustration", "photo")
_SERIALS = ("", "id", "no", "nr", "lp", "number", "code")  # the empty name is "#"
_FLAVOURS = ("flavour", "flavor", "quote", "lore")

# Names that mean something else in a template's expressions.
_RESERVED = (
    "and",
    "or",
    "not",
    "if",
    "else",
    "in",
    "is",
    "true",
    "false",
    "none",
    "card",
    "loop",
    "accent_color",
)


class Column(NamedTuple):
    """A field of a card list, and its role on the card.

    The `rules` are the main text. Any other long text is a `body`, and is labelled as a `fact` is.
    """

    name: str
    field: str  # its name in an expression
    role: Role
    values: tuple[str, ...]  # the different ones that it holds, as text, but no blank
    has_lists: bool


def with_role(columns: Sequence[Column], *roles: Role) -> list[Column]:
    """Those of the columns that have one of these roles."""
    return [column for column in columns if column.role in roles]


def field_of(name: str, names: Sequence[str]) -> str:
    """How an expression names one of the columns."""
    word = slug(name)
    is_unique = sum(slug(other) == word for other in names) <= 1
    if word.isidentifier() and word not in _RESERVED and is_unique:
        return word
    escaped = re.sub(r"(['\\])", r"\\\1", name)
    return f"card['{escaped}']"


def _has_word(name: str, words: Sequence[str]) -> bool:
    return any(word in words for word in slug(name).split("_"))


def _names_pictures(name: str, texts: Sequence[str]) -> bool:
    """Whether at least half of a column's values are pictures. The rest may say "to do"."""
    pictures = 0
    for text in texts:
        path, _, _ = text.strip().lower().partition("?")
        is_picture_link = "://" in text and _has_word(name, _PICTURES)
        if path.endswith(PICTURE_SUFFIXES) or is_picture_link:
            pictures += 1
    return pictures > 0 and pictures * 2 >= len(texts)


def _role(name: str, texts: Sequence[str], has_lists: bool) -> Role:
    """The role that a column seems to have, when it is looked at alone."""
    longest = max(map(len, texts), default=0)
    if has_lists and longest > _SHORT:
        return "list"
    if not has_lists and _names_pictures(name, texts):
        return "picture"
    if slug(name).startswith(_FLAVOURS):
        return "flavour"
    if longest > _SHORT or (longest > _LONGEST_STAT and _has_word(name, _BODIES)):
        return "body"
    if longest <= _LONGEST_STAT and any(map(is_number, texts)) and slug(name) not in _SERIALS:
        return "stat"
    return "fact"


def _column(name: str, names: Sequence[str], cards: Sequence[Card]) -> Column:
    cells = [card.fields.get(name) for card in cards]
    texts = tuple(dict.fromkeys(text for text in map(as_text, cells) if text.strip()))
    has_lists = any(isinstance(cell, list) for cell in cells)
    return Column(name, field_of(name, names), _role(name, texts, has_lists), texts, has_lists)


def _title(columns: Sequence[Column], cards: int) -> Column | None:
    """The column that is called so, or else the first whose words tell most of the cards apart."""
    with_words = [
        column for column in columns if column.values and column.role not in ("picture", "list")
    ]
    for title in TITLE_FIELDS:
        for column in with_words:
            if slug(column.name) == title:
                return column

    for column in with_role(with_words, "fact"):
        if slug(column.name) in (*_SERIALS, *_KINDS) or all(map(is_number, column.values)):
            continue
        if len(column.values) * 2 > cards:
            return column
    return None


def _crowded_out(stats: Sequence[Column], width: float) -> list[Column]:
    """The stats whose labels would not fit side by side on a card of this width."""
    row: list[Column] = []
    for stat in stats:
        if len(row) < _MOST_STATS and _labels_fit([*row, stat], width):
            row.append(stat)
    return [stat for stat in stats if stat not in row]


def _labels_fit(stats: Sequence[Column], width: float) -> bool:
    margins = 8
    gap_and_padding = 2.2
    room = (width - margins) / len(stats) - gap_and_padding
    letters = max(5, *(len(stat.name) for stat in stats))
    return letters * _LETTER <= room


def columns_of(deck: Deck) -> list[Column]:
    """Every field but the count, each with its role.

    A translation is no column: it takes its field's place by itself.
    """
    names = list(dict.fromkeys(chain.from_iterable(card.fields for card in deck.cards)))
    columns = [_column(name, names, deck.cards) for name in names]

    def give_role(role: Role, chosen: Sequence[Column]) -> None:
        for column in chosen:
            columns[columns.index(column)] = column._replace(role=role)

    title = _title(columns, len(deck.cards))
    if title:
        give_role("title", [title])
        costs = [stat for stat in with_role(columns, "stat") if slug(stat.name) in _COSTS]
        give_role("cost", costs[:1])

    facts = with_role(columns, "fact")
    kinds = [fact for fact in facts if fact.values and _has_word(fact.name, _KINDS)]
    give_role("kind", kinds[:1])

    give_role("fact", _crowded_out(with_role(columns, "stat"), deck.cut.width))

    bodies = with_role(columns, "body")
    rules = [body for body in bodies if _has_word(body.name, _BODIES)] or bodies
    give_role("rules", rules[:1])
    return columns
