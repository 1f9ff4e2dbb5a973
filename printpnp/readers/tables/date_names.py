"""The language and calendar that a date's format names, as in [$-407]d. mmmm yyyy."""

from __future__ import annotations

import re
from datetime import datetime

from printpnp.patterns import lazy_pattern

# After any currency's sign comes a language's tag, or a hexadecimal number.
# From the left, its bytes give the numerals, the calendar, and (two of them) the language.
_LOCALE = lazy_pattern(r"\[\$[^\]-]*-(?P<name>[^\]]+)\]")
_OTHER_NUMERALS = lazy_pattern(r"\[(DBNum|NatNum|~|HIJ|JPN|TWN|THA|KOR)|^B2", re.IGNORECASE)
_GREGORIAN = (0, 1, 2)
_JAPANESE = 3
_THAI = 7
# These follow the machine, so they are given as an English one shows them.
_SYSTEM_FORMATS = {
    **dict.fromkeys(("f800", "x-sysdate"), "dddd, mmmm d, yyyy"),
    **dict.fromkeys(("f400", "x-systime"), "h:mm:ss AM/PM"),
}
# Each of Japan's eras: its first day, its letter and its name.
_ERAS = (
    (datetime(2019, 5, 1), "R", "令和"),
    (datetime(1989, 1, 8), "H", "平成"),
    (datetime(1926, 12, 25), "S", "昭和"),
    (datetime(1912, 7, 30), "T", "大正"),
    (datetime(1868, 1, 1), "M", "明治"),
)
_YEARS_BEFORE_TAIWANS = 1911
BUDDHIST_YEARS_MORE = 543


class UnknownCode(Exception):
    """A format code asks for something that we cannot show."""


def system_format(section: str) -> str | None:
    """The code that stands in for the machine's own long date or time, if the section is one."""
    locale = _LOCALE.search(section)
    return _SYSTEM_FORMATS.get(locale["name"].lower()) if locale else None


def refuse_other_numerals(section: str) -> None:
    """Raise UnknownCode for a format that shows other digits than 0 to 9, or another calendar."""
    locale = _LOCALE.search(section)
    number = _number_of(locale["name"]) if locale else None
    if _OTHER_NUMERALS.search(section) or (number and number >> 24 > 1):
        raise UnknownCode


def _number_of(name: str) -> int | None:
    return int(name, 16) if re.fullmatch(r"[0-9A-Fa-f]{1,8}", name) else None


class DateNames:
    """The words of a date under one format. A method raises UnknownCode if it has none."""

    def __init__(self, section: str) -> None:
        locale = _LOCALE.search(section)
        name = locale["name"] if locale else "en"
        number = _number_of(name)
        self._calendar = (number or 0) >> 16 & 0xFF
        if "," in name or self._calendar not in (*_GREGORIAN, _JAPANESE, _THAI):
            raise UnknownCode
        self._tag = name.partition("-x-")[0].replace("-", "_")
        if number is not None:
            from locale import windows_locale

            language = number & 0xFFFF
            self._tag = windows_locale.get(language, "") if language else "en"

    def word(self, pattern: str, moment: datetime) -> str:
        """The name of a month, a weekday or a half of the day, by its pattern in ICU."""
        from printpnp.icu import date_text

        if not re.fullmatch(r"[A-Za-z]{2,3}(_\w+)?", self._tag, re.ASCII):
            raise UnknownCode
        # Only American English shortens every month to three letters, as a spreadsheet does.
        tag = "en" if self._tag.startswith("en") else self._tag
        return date_text(pattern, moment, tag)

    def year(self, moment: datetime) -> int:
        """The year in the format's calendar."""
        if self._calendar == _JAPANESE:
            return self.year_of_era(moment)
        return moment.year + (BUDDHIST_YEARS_MORE if self._calendar == _THAI else 0)

    def year_of_era(self, moment: datetime) -> int:
        """The year of Japan's or Taiwan's era, in their languages. In any other, the year."""
        if self._tag.startswith("ja"):
            return moment.year - _era(moment)[0].year + 1
        if self._tag != "zh_TW":
            return moment.year
        if moment.year <= _YEARS_BEFORE_TAIWANS:
            raise UnknownCode
        return moment.year - _YEARS_BEFORE_TAIWANS

    def era(self, length: int, moment: datetime) -> str:
        """What g, gg or ggg shows."""
        if not self._tag.startswith("ja"):
            raise UnknownCode
        _, letter, name = _era(moment)
        return (letter, name[0], name)[min(length, 3) - 1]


def _era(moment: datetime) -> tuple[datetime, str, str]:
    return next(era for era in _ERAS if era[0] <= moment)
