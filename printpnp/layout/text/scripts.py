"""What languages and scripts ask of text: line breaks, direction, hyphens and letter case.

Places are indexes into a Python string.
"""

from __future__ import annotations

import re
from itertools import accumulate
from typing import TYPE_CHECKING

from printpnp import icu
from printpnp.files.cache import memoized
from printpnp.layout.text.break_rules import as_in_unicode_16
from printpnp.patterns import lazy_pattern
from printpnp.tuples import NamedTuple

if TYPE_CHECKING:
    from pyphen import Pyphen

Ranges = tuple[tuple[str, str], ...]  # of characters, each from its first to its last

SOFT_HYPHEN = "\xad"
ICON = "\ufffc"  # stands for an icon in a paragraph's text
BADGE_START = "\ufff9"  # these stand for a badge's padding
BADGE_END = "\ufffb"
BADGES_AS_BRACKETS = str.maketrans(BADGE_START + BADGE_END, "()")  # for finding line breaks
BADGES_AS_ISOLATES = str.maketrans(BADGE_START + BADGE_END, "\u2068\u2069")  # and directions

_RIGHT_TO_LEFT_LANGUAGES = ("ar", "ckb", "dv", "fa", "he", "ps", "sd", "ug", "ur", "yi")
_EAST_ASIAN_LANGUAGES = ("ja", "ko", "yue", "zh")
_UNHYPHENATED_LANGUAGES = (*_EAST_ASIAN_LANGUAGES, *_RIGHT_TO_LEFT_LANGUAGES)
_RIGHT_TO_LEFT: Ranges = (
    ("\u0590", "\u08ff"),
    ("\ufb1d", "\ufdff"),
    ("\ufe70", "\ufefc"),
    ("\U00010800", "\U00010fff"),
    *((control, control) for control in "\u200f\u202b\u202e\u2067"),
)
_KANA = (("\u3041", "\u30fa"),)
_HAN = (("\u3400", "\u9fff"), ("\uf900", "\ufaff"), ("\U00020000", "\U000323af"))
_UNSPACED = (("\u2e80", "\uabff"), ("\uff00", "\uffef"), *_HAN)
_HANGUL = (("\uac00", "\ud7a3"),)

# Each match ends at a place where a line may break, but should only if nothing else will serve.
_TIES = (
    rf"\d +(?={ICON})",  # 2 :coin:
    rf"{ICON}(?={ICON})",  # :coin::coin:
    rf"{ICON} +(?=[+×−-]?\d+(?:[.,;)]|$))",  # :sword: 2,
    rf"[–/](?<=[\w{ICON}].)(?=\S)",  # 1–3, +1/+1, and/or
    r" (?=[–—] )",  # a dash starts no line
)
_ONE_LETTER_WORD = r"(?<!\w)[aikosuvwzAIKOSUVWZ] +"
_TYING_ONE_LETTER_WORDS = ("cs", "pl", "sk")

# A word in which no line may break, and before which one always may if a space is there.
_LETTERS = "[0-9A-Za-z·À-ÖØ-öø-ſА-я]++"
_PLAIN_WORD = rf"[(+]?+{_LETTERS}(?:['’]{_LETTERS})*+%?+\)?+[.,:;!?]*+"
# The first group is only a quicker way to match the commonest words.
_PROSE = lazy_pattern(rf"(?:[0-9A-Za-z]++[.,]?+ )*+(?:{_PLAIN_WORD}(?: |\Z))*+(?<=.)")
# All but Latin, Greek, Cyrillic, their punctuation and icons, which are in none of the ranges.
_OF_OTHER_SCRIPTS = lazy_pattern(f"[^\\0-\u058f\u2010-\u2027{ICON}]")

_BETWEEN_ICONS = lazy_pattern(f"{ICON}(?={ICON})")

_LONGEST_WORD = 120  # that is hyphenated; each way to do so is shaped
_LONG_STEM = lazy_pattern(r"[^\W\d_]{5,}")  # enough letters in a row to hyphenate


class Directions(NamedTuple):
    """Which way a paragraph runs: each character's level, and whether the whole is right to left.

    An odd level runs right to left.
    """

    levels: list[int]
    rtl: bool


@memoized(64)
def _primary(language: str) -> str:
    """A language's code without its script or region: "zh" for "zh-Hant"."""
    return re.split("[-_]", language.lower())[0]


def _holds(text: str, ranges: Ranges) -> bool:
    """Whether any character of a text is in one of the ranges."""
    if text.isascii():
        return False
    for char in set(_OF_OTHER_SCRIPTS.findall(text)):
        for first, last in ranges:
            if first <= char <= last:
                return True
    return False


def runs_right_to_left(language: str) -> bool:
    """Whether a language is written from right to left."""
    return _primary(language) in _RIGHT_TO_LEFT_LANGUAGES


def has_ideographs(text: str) -> bool:
    """Whether a text holds Chinese or Japanese, and no Korean."""
    return _holds(text, _HAN + _KANA) and not _holds(text, _HANGUL)


def language_of(text: str, declared: str) -> str:
    """The language to shape a text in.

    Kana and hangul show which region's forms a text needs when the game's language does not.
    """
    if _primary(declared) in _EAST_ASIAN_LANGUAGES:
        return declared
    if _holds(text, _KANA):
        return "ja"
    if _holds(text, _HANGUL):
        return "ko"
    return declared


def is_unspaced(char: str) -> bool:
    """Whether it is of a script that puts no spaces between its words, such as Chinese."""
    return _holds(char, _UNSPACED)


def change_case(text: str, case: str, language: str) -> str:
    """A text in another letter case, by its language's rules."""
    return icu.change_case(text, case, language)


def prose_words(text: str) -> list[str] | None:
    """The words of a text that plainly breaks after its spaces and nowhere else. Else None."""
    return text.replace(" ", " \n").splitlines() if _PROSE.fullmatch(text) else None


def breaks(text: str, language: str) -> list[int]:
    """The places where a line may break, and the text's end."""
    # An icon clings to its neighbours like a letter.
    # A soft hyphen breaks only when its word does not fit.
    plain = text.replace(ICON, "x").replace(SOFT_HYPHEN, "x")
    if words := prose_words(plain):
        places = list(accumulate(map(len, words)))
    else:
        places = icu.line_breaks(as_in_unicode_16(plain), language)
    if ICON + ICON in text:
        between_icons = [match.end() for match in _BETWEEN_ICONS.finditer(text)]
        places = sorted({*places, *between_icons})
    return places


@memoized(64)
def _tie_pattern(one_letter_words: bool) -> re.Pattern[str]:
    patterns = list(_TIES)
    if one_letter_words:
        patterns.append(_ONE_LETTER_WORD)
    return re.compile("|".join(patterns))


def ties_one_letter_words(language: str) -> bool:
    """Whether a language keeps a word of one letter off the end of a line."""
    return _primary(language) in _TYING_ONE_LETTER_WORDS


def ties(text: str, places: list[int], language: str) -> set[int]:
    """Those of the `places` where a break would read badly."""
    one_letter_words = ties_one_letter_words(language)
    if text.isascii() and "/" not in text and not one_letter_words:
        return set()

    tied = {match.end() for match in _tie_pattern(one_letter_words).finditer(text)}
    if _holds(text, _UNSPACED + _HANGUL):
        for place in places[:-1]:
            before = text[place - 1]
            after = text[place]
            in_word = before.isalnum() and after.isalnum()
            in_korean_word = in_word and _holds(before + after, _HANGUL)
            before_counter_word = before.isdigit() and is_unspaced(after)
            if in_korean_word or before_counter_word:
                tied.add(place)
    return tied


def bidi_levels(text: str, direction: str, language: str) -> Directions | None:
    """Which way each part of a paragraph runs, or None if all of it runs left to right."""
    if direction != "rtl" and not _holds(text, _RIGHT_TO_LEFT):
        return None

    if direction == "ltr":
        base_level = 0
    elif direction == "rtl" or runs_right_to_left(language):
        base_level = 1
    else:
        base_level = None  # the first letter decides
    levels, paragraph_level = icu.bidi_levels(text, base_level)
    return Directions(levels, rtl=paragraph_level % 2 == 1)


@memoized(64)
def _hyphenator(language: str) -> Pyphen | None:
    """A language's hyphenation patterns, if there are any."""
    import pyphen

    dictionary = pyphen.language_fallback("en_US" if language == "en" else language)
    if not dictionary:
        return None
    return pyphen.Pyphen(lang=dictionary, left=2, right=3)


def lacks_hyphenation(language: str) -> bool:
    """Whether the language does hyphenate, but we have no patterns for it."""
    return _primary(language) not in _UNHYPHENATED_LANGUAGES and not _hyphenator(language)


def hyphen_places(word: str, language: str | None) -> list[int]:
    """The places where a word may break with a hyphen.

    Soft hyphens beat the language's patterns, and count even with no language.
    """
    if len(word) > _LONGEST_WORD:
        return []
    if SOFT_HYPHEN in word:
        return [match.end() for match in re.finditer(SOFT_HYPHEN, word)]
    patterns = _hyphenator(language) if language else None
    if patterns is None:
        return []

    places = []
    for stem in _LONG_STEM.finditer(word):
        for place in patterns.positions(stem[0]):
            if not place.data:  # a place with data changes the word's spelling
                places.append(stem.start() + place)
    return places
