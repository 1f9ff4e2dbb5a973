"""Whether a translated document still mentions the cards and the numbers of its original."""

from __future__ import annotations

import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from itertools import accumulate

from printpnp.documents.markdown import Passage
from printpnp.findings import Report, listing
from printpnp.patterns import lazy_pattern
from printpnp.places import Where
from printpnp.tuples import NamedTuple

# 1,500 and 1 500 are one number, as are 2.5 and 2,5.
_NUMBER = lazy_pattern(r"\d{1,3}(?:[,. \u00a0\u202f]\d{3})+(?!\d)|\d+(?:[.,]\d+)?")


class _Mention(NamedTuple):
    key: object  # equal for the same card or number
    shown: str
    where: Where


def compare(translation: Sequence[Passage], original: Sequence[Passage], report: Report) -> None:
    """Warn of each passage that has other cards or numbers than its original.

    If the two have different numbers of headings, they are compared as wholes.
    """
    pairs: list[tuple[Sequence[Passage], Sequence[Passage]]] = [(translation, original)]
    if len(translation) == len(original):
        pairs = [([ours], [theirs]) for ours, theirs in zip(translation, original, strict=True)]
    kinds: dict[str, Callable[[Passage], Iterator[_Mention]]] = {
        "cards": _cards,
        "numbers": _numbers,
    }
    for ours, theirs in pairs:
        for kind, mentions_in in kinds.items():
            translated = [mention for passage in ours for mention in mentions_in(passage)]
            written = [mention for passage in theirs for mention in mentions_in(passage)]
            _warn(kind, *_differences(translated, written), ours[0].where, theirs[0].where, report)


def _differences(
    translated: list[_Mention], written: list[_Mention]
) -> tuple[list[_Mention], list[_Mention]]:
    """What only the translation mentions, and what only the original does.

    Saying one thing once more or less is a translator's right. Swapping one for another is not.
    """
    ours = Counter(mention.key for mention in translated)
    theirs = Counter(mention.key for mention in written)
    added = set(ours) - set(theirs)
    lost = set(theirs) - set(ours)
    if ours - theirs and theirs - ours:
        added = set(ours - theirs)
        lost = set(theirs - ours)
    return (
        [mention for mention in translated if mention.key in added],
        [mention for mention in written if mention.key in lost],
    )


def _warn(
    kind: str,
    added: list[_Mention],
    lost: list[_Mention],
    ours: Where,
    theirs: Where,
    report: Report,
) -> None:
    differences = []
    if added:
        differences.append(f"has {listing(dict.fromkeys(mention.shown for mention in added))}")
    if lost:
        differences.append(f"lacks {listing(dict.fromkeys(mention.shown for mention in lost))}")
    if differences:
        message = f"this translation has other {kind} than its original: it "
        original = lost[0].where if lost else theirs
        hint = f"compare it with {original}, and mend the one that is out of date"
        where = added[0].where if added else ours
        report.warn("translation-differs", message + ", and ".join(differences), where, hint)


def _cards(passage: Passage) -> Iterator[_Mention]:
    for card in passage.cards:
        yield _Mention((card.deck, card.name), f"[[{card.name}]]", card.where)


def _numbers(passage: Passage) -> Iterator[_Mention]:
    """The numbers that print, typed or worked out. Those in cards' names and addresses are none."""
    pieces = [
        piece
        for piece in passage.pieces
        if not (piece.art or "card" in piece.styles or piece.text == piece.link)
    ]
    ends = list(accumulate(len(piece.text) for piece in pieces))
    index = 0
    for match in _NUMBER.finditer("".join(piece.text for piece in pieces)):
        while ends[index] <= match.start():
            index += 1
        yield _Mention(_value(match[0]), match[0], Where(passage.where.file, pieces[index].line))


def _value(number: str) -> str:
    """A number in our digits, with a point before any decimals and nothing between thousands."""
    digits = "".join(str(unicodedata.decimal(char, ".")) for char in number)
    return re.sub(r"\.(?=\d{3}(?!\d))", "", digits)
