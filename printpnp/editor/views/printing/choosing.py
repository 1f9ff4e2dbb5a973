"""What the page offers when only some cards are to be taken."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence

from printpnp.editor.routes import Json
from printpnp.expressions.values import as_text
from printpnp.game.model import Card, Deck, Game

_MOST_VALUES = 60  # of a column that sorts the cards into kinds
_LONGEST_VALUE = 100  # letters
_LONGEST_DETAIL = 40  # beside a name


def keys_of(cards: Sequence[Card]) -> list[str]:
    """What each of a deck's cards is ticked as: its name, numbered from its second use on."""
    seen: Counter[str] = Counter()
    keys = []
    for card in cards:
        seen[card.name] += 1
        keys.append(card.name if seen[card.name] == 1 else f"{card.name}\n{seen[card.name]}")
    return keys


def choices_json(game: Game) -> Json:
    """Each deck's cards that print, and the `kinds` that narrow them down, by column."""
    rows = {deck.name: [_texts(card) for card in deck.cards] for deck in game.decks}
    kinds = _kinds([texts for each in rows.values() for texts in each])
    decks = []
    for deck in game.decks:
        cards = _cards_json(deck, rows[deck.name], kinds)
        decks.append({"name": deck.name, "title": deck.options.title or deck.name, "cards": cards})
    return {"decks": decks, "kinds": list(kinds.items())}


def _texts(card: Card) -> dict[str, str]:
    simple = {key: value for key, value in card.fields.items() if not isinstance(value, dict)}
    return {key: " ".join(as_text(value).split()) for key, value in simple.items()}


def _kinds(rows: list[dict[str, str]]) -> dict[str, list[str]]:
    """The values of the columns that have only a few short ones, such as a set or a faction."""
    columns: dict[str, list[str]] = {}
    for texts in rows:
        for column, text in texts.items():
            if text:
                columns.setdefault(column, []).append(text)
    kinds = {}
    for column, cells in columns.items():
        values = sorted(set(cells), key=lambda text: (text.isdecimal() and len(text), text))
        are_few = 1 < len(values) <= min(_MOST_VALUES, len(cells) / 2)
        if are_few and max(map(len, values)) <= _LONGEST_VALUE:
            kinds[column] = values
    return kinds


def _cards_json(deck: Deck, rows: list[dict[str, str]], kinds: dict[str, list[str]]) -> list[Json]:
    namesakes: dict[str, list[dict[str, str]]] = {}
    for card, texts in zip(deck.cards, rows, strict=True):
        namesakes.setdefault(card.name, []).append(texts)
    telling = {name: _telling_column(each) for name, each in namesakes.items()}

    cards = []
    for card, key, texts in zip(deck.cards, keys_of(deck.cards), rows, strict=True):
        detail = texts.get(telling[card.name], "")[:_LONGEST_DETAIL]
        label = f"{card.name} · {detail}" if detail else card.name
        values = {column: texts.get(column, "") for column in kinds}
        if card.count:
            cards.append({"key": key, "label": label, "count": card.count, "values": values})
    return cards


def _telling_column(namesakes: list[dict[str, str]]) -> str:
    """The column that best tells some cards of one name apart, if any does."""
    spread = {column: len({each.get(column) for each in namesakes}) for column in namesakes[0]}
    return max(
        (column for column in spread if spread[column] > 1), key=spread.__getitem__, default=""
    )
