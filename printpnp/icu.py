"""ICU, Unicode's own library: line breaks, bidirectional levels, letter case, alphabets and dates.

icu4py brings ICU to every system, but wraps little of it, so we call that copy through its stable
C interface. The results do not vary with Python's version of Unicode.
Places are indexes into a Python string; ICU's own count in UTF-16 stays in this module.
"""

from __future__ import annotations

import ctypes
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from ctypes import POINTER, c_char_p, c_double, c_int8, c_int32, c_uint8, c_void_p
from datetime import UTC, datetime
from enum import IntEnum
from functools import cache, lru_cache, partial
from itertools import accumulate
from pathlib import Path
from typing import Any

import icu4py
from icu4py import breakers

_STATUS = POINTER(c_int32)  # a last argument, in which ICU leaves a positive number if it fails
_CASE_MAPPING = (c_int32, c_char_p, c_int32, c_char_p, c_int32, c_char_p, _STATUS)

# Each function's result, then its arguments.
_SIGNATURES: dict[str, tuple[Any, ...]] = {
    "u_getIntPropertyValue": (c_int32, c_int32, c_int32),
    "u_strToLower": _CASE_MAPPING,
    "u_strToUpper": _CASE_MAPPING,
    "ubidi_close": (None, c_void_p),
    "ubidi_getLevelAt": (c_uint8, c_void_p, c_int32),
    "ubidi_getParaLevel": (c_uint8, c_void_p),
    "ubidi_open": (c_void_p,),
    "ubidi_setPara": (None, c_void_p, c_char_p, c_int32, c_uint8, c_void_p, _STATUS),
    "ubrk_next": (c_int32, c_void_p),
    "ubrk_open": (c_void_p, c_int32, c_char_p, c_char_p, c_int32, _STATUS),
    "ubrk_setText": (None, c_void_p, c_char_p, c_int32, _STATUS),
    "udat_close": (None, c_void_p),
    "udat_format": (c_int32, c_void_p, c_double, c_char_p, c_int32, c_void_p, _STATUS),
    "udat_open": (
        *(c_void_p, c_int32, c_int32, c_char_p),
        *(c_char_p, c_int32, c_char_p, c_int32, _STATUS),
    ),
    "ulocdata_close": (None, c_void_p),
    "ulocdata_getExemplarSet": (c_void_p, c_void_p, c_void_p, c_int32, c_int32, _STATUS),
    "ulocdata_open": (c_void_p, c_char_p, _STATUS),
    "uset_contains": (c_int8, c_void_p, c_int32),
}

_BY_FIRST_LETTER = 0xFE  # in place of a paragraph's level
_MOST_CASE_GROWTH = 3  # ΐ becomes three characters, and nothing becomes more
_LINE_BREAK_PROPERTY = 0x1008
_BREAKING_LINES = 2  # as against words or sentences
_NO_MORE_BREAKS = -1
_BY_PATTERN = -2  # in place of a date's or a time's style
_LONGEST_DATE = 200  # units of UTF-16

_one_at_a_time = threading.Lock()  # a breaker holds its text


class BreakClass(IntEnum):
    """Some of Unicode's line-breaking classes, by ICU's numbers."""

    BREAK_AFTER = 4
    COMBINING_MARK = 9
    HEBREW_LETTER = 38
    JOINER = 42
    DASH = 48


@cache
def _libraries() -> list[ctypes.CDLL]:
    """The parts of ICU that icu4py has loaded."""
    package = Path(breakers.__file__).parent
    files: list[Path] = []
    for folder in (package.with_name("icu4py.libs"), package / ".dylibs"):
        for part in ("icuuc", "icuin", "icui18n"):
            files += folder.glob(f"*{part}*")
    # Built from source, icu4py uses the system's ICU, which is found through its own module.
    files = files or [Path(breakers.__file__)]
    return [ctypes.CDLL(str(file)) for file in files]


@cache
def _function(name: str) -> Any:
    """A function of ICU, ready to call. Its symbol ends in ICU's major version."""
    symbol = f"{name}_{icu4py.icu_version_info[0]}"
    for library in _libraries():
        if function := getattr(library, symbol, None):
            function.restype, *function.argtypes = _SIGNATURES[name]
            return function
    raise RuntimeError(f"icu4py's copy of ICU has no {symbol}")


def _call(name: str, *arguments: object) -> Any:
    """Calls a function of ICU, adding and checking the status if it takes one."""
    if _SIGNATURES[name][-1] is not _STATUS:
        return _function(name)(*arguments)
    status = c_int32()
    result = _function(name)(*arguments, status)
    if status.value > 0:
        raise RuntimeError(f"ICU's {name} failed with status {status.value}")
    return result


@contextmanager
def _opened(kind: str, *arguments: object) -> Iterator[int]:
    """The handle of one of ICU's objects, which is closed afterwards."""
    handle = _call(f"{kind}_open", *arguments)
    try:
        yield handle
    finally:
        _call(f"{kind}_close", handle)


def _utf16(text: str) -> bytes:
    return text.encode("utf-16-le", "surrogatepass")


def _locale(language: str) -> str:
    return language.replace("-", "_")


def _utf16_starts(text: str) -> list[int]:
    """Where each character starts in UTF-16, and then where the text ends."""
    widths = (2 if char > "\uffff" else 1 for char in text)
    return [0, *accumulate(widths)]


@cache
def _breaker(language: str) -> int:
    """A line breaker that is kept. icu4py makes one for each text, which is slower."""
    # Strict breaking keeps small kana and the long-vowel mark off the start of a Japanese line.
    locale = f"{_locale(language)}@lb=strict"
    return int(_call("ubrk_open", _BREAKING_LINES, locale.encode(), None, 0))


def line_breaks(text: str, language: str) -> list[int]:
    """The places where a line may break, and the text's end."""
    units = _utf16(text)  # kept alive here, as ICU only borrows it
    breaker = _breaker(language)
    with _one_at_a_time:
        _call("ubrk_setText", breaker, units, len(units) // 2)
        next_break = partial(_function("ubrk_next"), breaker)
        places: list[int] = list(iter(next_break, _NO_MORE_BREAKS))
    if len(units) == 2 * len(text):  # every character is one unit, so ICU's places are ours
        return places
    index_of = {start: index for index, start in enumerate(_utf16_starts(text))}
    return [index_of[place] for place in places]


@cache
def break_class(char: str) -> int:
    """The character's line-breaking class, to compare with a `BreakClass`."""
    return int(_call("u_getIntPropertyValue", ord(char), _LINE_BREAK_PROPERTY))


def bidi_levels(text: str, base: int | None) -> tuple[list[int], int]:
    """Each character's level, and the paragraph's. With no `base`, its first letter decides."""
    units = _utf16(text)  # kept alive here, as ICU only borrows it
    starts = _utf16_starts(text)[:-1]
    level = _BY_FIRST_LETTER if base is None else base
    with _opened("ubidi") as paragraph:
        _call("ubidi_setPara", paragraph, units, len(units) // 2, level, None)
        level_at = _function("ubidi_getLevelAt")
        levels = [level_at(paragraph, start) for start in starts]
        return levels, _call("ubidi_getParaLevel", paragraph)


@lru_cache(maxsize=4096)  # a deck repeats its labels
def change_case(text: str, case: str, language: str) -> str:
    """The text in `upper` or `lower` case, by the language's rules."""
    units = _utf16(text)
    count = len(units) // 2
    room = count * _MOST_CASE_GROWTH + 1
    changed = ctypes.create_string_buffer(2 * room)
    name = "u_strToUpper" if case == "upper" else "u_strToLower"
    length = _call(name, changed, room, units, count, _locale(language).encode())
    return changed.raw[: 2 * length].decode("utf-16-le", "surrogatepass")


@cache
def _alphabet(language: str) -> int:
    """ICU's set of a language's letters, which is kept for as long as the program runs."""
    new_set = None
    no_options = 0
    standard_letters = 0
    with _opened("ulocdata", _locale(language).encode()) as data:
        return int(_call("ulocdata_getExemplarSet", data, new_set, no_options, standard_letters))


def in_alphabet(char: str, language: str) -> bool:
    """Whether it is one of the language's usual small letters, syllables or ideographs."""
    return bool(_function("uset_contains")(_alphabet(language), ord(char)))


def date_text(pattern: str, moment: datetime, language: str) -> str:
    """A moment under one of ICU's patterns, such as MMMM for its month's name."""
    locale = f"{_locale(language)}@calendar=gregorian".encode()
    texts = _utf16("UTC"), len("UTC"), _utf16(pattern), len(pattern)
    milliseconds = moment.replace(tzinfo=UTC).timestamp() * 1000
    result = ctypes.create_string_buffer(2 * _LONGEST_DATE)
    with _opened("udat", _BY_PATTERN, _BY_PATTERN, locale, *texts) as formatter:
        length = _call("udat_format", formatter, milliseconds, result, _LONGEST_DATE, None)
    return result.raw[: 2 * length].decode("utf-16-le")
