"""The note about a column that looks like a count, judged by its heading's words and its values."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence

from printpnp.expressions.values import CellTruth, as_text, identity, is_blank, slug
from printpnp.findings import nearest
from printpnp.patterns import lazy_pattern
from printpnp.readers.nodes import Map

_COUNT_TEXT = """
    count counts cnt qty qnt qnty quant quantity quantities copies copy amount amt duplication
    duplications duplicate duplicates dupes multiplicity multiples repeat repeats repetitions
    frequency freq occurrences instances pcs printcount cardcount cardscount numcards numcopies
    anzahl anz menge stück stückzahl kopien exemplare häufigkeit kartenanzahl
    quantité quantités quantite qté qte exemplaire exemplaires occurences
    cantidad cant copias copia ejemplares quantidade qtd qtde cópias quantità quantita qta qtà copie
    aantal kopieën antal antall kopior kopier määrä lukumäärä kpl
    ilość ilosc liczba sztuk szt kopie kopii egzemplarzy počet pocet množství kusů ks
    darab darabszám db mennyiség cantitate adet miktar jumlah ποσότητα
    количество кол копий копии экземпляров кількість шт
    數量 数量 張數 张数 份數 份数 枚数 個数 部数 수량 매수 장수 จำนวน כמות الكمية
"""
# These mean a count beside a word for cards, but alone they may number the cards.
_NUMBER_TEXT = "number num no nr nb nbr n nombre número numero times many"
_CARD_TEXT = """
    card cards deck decks print prints printed karte karten stapel carte cartes paquet carta cartas
    mazo baralho mazzo kaarten kort kart karet talii карт колоде
"""
_FILLER_TEXT = """
    of in per to the a how total each set pack box game base needed wanted de d du en dans par di
    nel por im der pro w в во
"""
_COUNT_WORDS = frozenset(_COUNT_TEXT.split())
_NUMBER_WORDS = frozenset(_NUMBER_TEXT.split())
_CARD_WORDS = frozenset(_CARD_TEXT.split())
_KNOWN_WORDS = _COUNT_WORDS | _NUMBER_WORDS | _CARD_WORDS | frozenset(_FILLER_TEXT.split())
_DECK_SHARES = ("in_deck", "per_deck")
_NUMBER_SIGNS = ("#", "№")
_MOST_COPIES = 500  # of one card; more is a price or a serial number
_WORD_BOUNDARY = lazy_pattern(r"(?<=[a-z])(?=[A-Z])|\d+")


def looks_like_a_count(key: str, cards: Sequence[Map]) -> bool:
    """Whether a field's name and its values both speak for a number of copies."""
    words = [_respelt(word) for word in slug(_WORD_BOUNDARY.sub(" ", key)).split("_") if word]
    # With any other word it counts something else, as "dice count" does.
    if not _KNOWN_WORDS.issuperset(words):
        return False

    has_sign = any(sign in key for sign in _NUMBER_SIGNS)
    says_number = has_sign or not _NUMBER_WORDS.isdisjoint(words)
    says_count = not _COUNT_WORDS.isdisjoint(words) or "_".join(words) in _DECK_SHARES
    if not (says_count or says_number):
        return False

    values = [card[key] for card in cards if not is_blank(card.get(key))]
    copies = [count for count in map(_copies, values) if count is not None]
    if len(copies) * 2 <= len(values):
        return False
    is_number_of_cards = not _CARD_WORDS.isdisjoint(words) and words[0] != "card"
    if says_count or is_number_of_cards:
        return True

    # Serial numbers and ranks are spread evenly, and counts are mostly one small number.
    [(usual, times)] = Counter(copies).most_common(1)
    return times > 1 and times * 4 >= len(copies) and usual < 10


def _respelt(word: str) -> str:
    """The English word for a count that this is a slip for, or else the word."""
    if word in _KNOWN_WORDS or len(word) < 5:
        return word
    if sorted(word) == sorted("count"):
        return "count"
    return nearest(word, ("quantity", "copies"), 0.85) or word.replace("copys", "copies")


def _copies(value: object) -> int | None:
    """The number of copies that a value could be. It may be written as 3x."""
    if isinstance(value, CellTruth) or as_text(value).endswith("%"):
        return None
    number = identity(value)
    if isinstance(number, str):
        number = identity(number.strip("xX× "))
    if isinstance(number, int | float) and number == int(number) and 0 <= number <= _MOST_COPIES:
        return int(number)
    return None
