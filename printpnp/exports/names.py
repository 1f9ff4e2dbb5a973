"""File names made from users' words, which every system takes and tells apart."""

from __future__ import annotations

import unicodedata
from collections import Counter

from printpnp.patterns import lazy_pattern

_MOST_BYTES = 60  # Windows allows 260 characters for a whole path
_MOST_CHARACTERS_READ = 200
_DEVICES = lazy_pattern(r"con|prn|aux|nul|(com|lpt)\d")


def file_word(text: str, fallback: str, ascii_only: bool = False) -> str:
    """The letters and digits of a text, of any script, in lower case and joined by hyphens.

    It holds no dot and no separator. A text with no letter or digit gives `fallback`.
    """
    plain = unicodedata.normalize("NFKC", text[:_MOST_CHARACTERS_READ])
    plain = unicodedata.normalize("NFKC", plain.lower())
    if ascii_only:
        plain = _without_accents(plain)

    spaced = "".join(char if _is_kept(char, ascii_only) else " " for char in plain)
    word = "-".join(spaced.split())
    word = word.encode()[:_MOST_BYTES].decode(errors="ignore").rstrip("-")

    if not any(char.isalnum() for char in word):
        return fallback
    if _DEVICES.fullmatch(word):
        return f"{word}-{fallback}"
    return word


def _without_accents(text: str) -> str:
    decomposed = unicodedata.normalize("NFD", text)
    return "".join(char for char in decomposed if not unicodedata.combining(char))


def _is_kept(char: str, ascii_only: bool) -> bool:
    """Whether it is a letter, a mark or a number that the name may hold."""
    if ascii_only and not char.isascii():
        return False
    return unicodedata.category(char).startswith(("L", "M", "N"))


class Names:
    """Hands out the names of one folder. A name that is taken gets a number."""

    def __init__(self, fallback: str, ascii_only: bool = False) -> None:
        self._fallback = fallback
        self._ascii_only = ascii_only
        self._taken: set[str] = set()
        self._repeats: Counter[str] = Counter()

    def take(self, text: str) -> str:
        """A name made from the text, which this folder does not have yet."""
        word = file_word(text, self._fallback, self._ascii_only)
        name = word
        while _as_systems_compare(name) in self._taken:
            self._repeats[word] += 1
            name = f"{word}-{self._repeats[word] + 1}"
        self._taken.add(_as_systems_compare(name))
        return name


def _as_systems_compare(name: str) -> str:
    """A form that two names share if Windows or macOS takes them for one.

    Windows compares names in upper case. macOS folds their case and their accents' composition.
    """
    return unicodedata.normalize("NFD", name.upper().casefold())
