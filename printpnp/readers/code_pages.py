"""Which legacy encoding a file most likely has."""

from __future__ import annotations

import re
import unicodedata
from itertools import pairwise

from printpnp.patterns import lazy_pattern
from printpnp.tuples import NamedTuple


class CodePage(NamedTuple):
    """A legacy encoding, and the codes of the languages that are written in it."""

    name: str
    codec: str  # Python's name for Windows' superset of it
    languages: str


# In order of preference, when two read equally well.
CODE_PAGES = (
    CodePage("windows-1252", "cp1252", "en fr de es pt it nl sv da no nb fi is ca"),
    CodePage("windows-1250", "cp1250", "pl cs sk hu ro hr sl"),
    CodePage("windows-1251", "cp1251", "ru uk bg sr be"),
    CodePage("windows-1253", "cp1253", "el"),
    CodePage("windows-1254", "cp1254", "tr"),
    CodePage("windows-1257", "cp1257", "lt lv et"),
    CodePage("euc-kr", "cp949", "ko"),
    CodePage("big5", "cp950", "zh-Hant"),
    CodePage("gb18030", "gb18030", "zh"),
    CodePage("shift_jis", "cp932", "ja"),
    CodePage("windows-1255", "cp1255", "he"),
    CodePage("windows-1256", "cp1256", "ar fa"),
    CodePage("windows-874", "cp874", "th"),
    CodePage("windows-1258", "cp1258", "vi"),
    CodePage("euc-jp", "euc_jp", "ja"),
    CodePage("iso-8859-2", "iso8859_2", "pl cs"),
    CodePage("mac-roman", "mac_roman", "fr de es pt it"),
    # Those of DOS, which Excel's "CSV (MS-DOS)" still writes.
    CodePage("cp850", "cp850", "fr de es pt it nl sv da no nb fi ca"),
    CodePage("cp437", "cp437", "fr de es it sv fi"),
    CodePage("cp852", "cp852", "pl cs sk hu ro hr sl"),
    CodePage("cp857", "cp857", "tr"),
    CodePage("cp866", "cp866", "ru uk bg be"),
)
_RARE = ("euc-jp", "iso-8859-2", "mac-roman", "cp850", "cp437", "cp852", "cp857", "cp866")
_CYRILLIC_AND_GREEK = ("cp1251", "cp1253")
_PUNCTUATION = "‘’‚“”„‹›†‡‰–—…•«»€£°×·¡¿©®™½¼¾²³§±→←★\xa0\u3000、。，：；！？（）「」『』・ー，،؟"
# A sign or a final letter inside a word; a bullet at its end; or Š, which is DOS's è, by itself.
_MISPLACED = lazy_pattern(r"\w[¡¿©®£°·§±½¼¾²³«™€•„“‚‹›†‡‰]\w|[ךםןףץς]\w|\w[•‚]$|^Š$")
# ASCII letters and all beyond ASCII. It is negated because a wide range compiles slowly.
_WORD = lazy_pattern(r"[^\0-@\[-`{-\x7f]+")


def likeliest(data: bytes, language: str) -> CodePage:
    """The code page that makes the text most like one of its languages.

    The game's `language` tips the scale.
    """
    lines = [line for line in data[:2_000_000].splitlines() if not line.isascii()]
    sample = b"\n".join(lines[:200])
    favoured = _favoured_language(language)

    scores: dict[CodePage, float] = {}
    for rank, page in enumerate(CODE_PAGES):
        try:
            words = _words_beyond_ascii(sample.decode(page.codec))
        except UnicodeDecodeError:
            continue
        languages = page.languages.split()
        bonus = 0.3 if favoured in languages else 0.0
        if page.name in _RARE:
            bonus -= 0.1
        bonus -= 0.002 * rank
        if page.codec in _CYRILLIC_AND_GREEK and "".join(words).islower():
            bonus -= 0.05  # Hebrew can pass for small Cyrillic
        scores[page] = max(_plausibility(words, tag) for tag in languages) + bonus
    return max(scores, key=lambda page: scores[page])


def telling_word(data: bytes, page: CodePage) -> str:
    """A word as this page reads it, which would look wrong if the page were.

    That is the first with a letter beyond ASCII and some length, or else the nearest to that.
    """
    words = _words_beyond_ascii(data[:2_000_000].decode(page.codec, "replace"), 2_000_000)

    def merit(word: str) -> tuple[bool, int]:
        has_odd_letter = any(char.isalpha() and not char.isascii() for char in word)
        return has_odd_letter or _is_odd(word), min(len(word), 4)

    return max(words, key=merit, default="")


def _favoured_language(language: str) -> str | None:
    """The game's language as CODE_PAGES spell it. A game that names none has en, so that is out."""
    if re.match(r"zh-(hant|tw|hk|mo)", language, re.IGNORECASE):
        return "zh-Hant"
    code = language.partition("-")[0]
    return None if code == "en" else code


def _words_beyond_ascii(text: str, most_characters: int = 20_000) -> list[str]:
    words = _WORD.findall(unicodedata.normalize("NFC", text[:most_characters]))
    return [word[:200] for word in words if not word.isascii()][:300]


def _plausibility(words: list[str], language: str) -> float:
    """The share of non-ASCII characters that are the language's, in words that could be words."""
    good = 0.0
    total = 0
    for word in words:
        beyond_ascii = [char for char in word if not char.isascii()]
        fitting = sum(char in _PUNCTUATION or _is_common(char, language) for char in beyond_ascii)
        weight = 0.3 if _is_odd(word) else 1
        good += fitting * weight
        total += len(beyond_ascii)
    return good / total if total else 0.0


def _is_common(char: str, language: str) -> bool:
    """Whether the language often uses this character."""
    from printpnp.icu import in_alphabet

    if language == "ko":
        # Its alphabet has every possible syllable. Those in use have two bytes in EUC-KR.
        return in_alphabet(char, language) and len(char.encode("euc_kr", "ignore")) == 2
    return in_alphabet(char.lower()[0], language) or (char == "İ" and language == "tr")


def _is_odd(word: str) -> bool:
    """Whether a word looks like the work of a wrong code page.

    That mixes scripts and letter cases, or makes a Latin word of nothing but accented letters.
    """
    for first, second in pairwise(word):
        if first.islower() and second.isupper() and not (first + second).isascii():
            return True
    if _MISPLACED.search(word):
        return True

    letters = [char for char in word if not char.isascii() and _is_letter_or_accent(char)]
    has_ascii = any(char.isascii() for char in word)
    is_latin = all(char < "\u0250" or "Ḁ" <= char <= "ỿ" for char in letters)
    if is_latin:
        return len(letters) > 3 and not has_ascii
    return has_ascii


def _is_letter_or_accent(char: str) -> bool:
    return unicodedata.category(char).startswith(("L", "M"))
