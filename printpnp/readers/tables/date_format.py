"""A date or a time as Excel shows it under a format code. A workbook stores it as days."""

from __future__ import annotations

import re
from datetime import datetime, timedelta

from printpnp.patterns import lazy_pattern
from printpnp.readers.tables.date_names import (
    BUDDHIST_YEARS_MORE,
    DateNames,
    UnknownCode,
    system_format,
)

LITERAL = r'"[^"]*"|\\.|[_*].|\[[^\]]*\]'

_TOKEN = lazy_pattern(
    rf"{LITERAL}|General|AM/PM|A/P|y+|m+|d+|h+|s+|g+|e+(?![-+][0#])|bb+|aaa+|(?<=[s\]])\.0+|.",
    re.IGNORECASE,
)
_FIELD = lazy_pattern(r"[ymdhs]+|\[(h+|m+|s+)\]", re.IGNORECASE)
_EASTERN_FIELD = lazy_pattern(r"g+|e+|bb+|aaa+", re.IGNORECASE)  # eras, their years, and weekdays
_DAY_ZERO = datetime(1899, 12, 30)
_DAYS_TO_1904 = 1462
_MOST_DAYS = 2_950_000
_AM_PM = ("AM/PM", "A/P")
_SECONDS = {"h": 3600, "m": 60, "s": 1}


def literal_text(token: str) -> str:
    """What a token that stands for no digit shows."""
    if token.startswith("[$"):  # a currency, such as [$€-407]
        return token[2:-1].partition("-")[0]
    if token.startswith("[") and len(token) > 1:  # a colour or a condition
        return ""
    if token.startswith(("_", "*")):  # padding
        return ""
    if token.startswith('"'):
        return token[1:-1]
    return token.removeprefix("\\")


def is_date_format(section: str) -> bool:
    """Whether a format has fields of a date or a time, and no digits of a number."""
    tokens = _TOKEN.findall(section)
    has_digits = any(token.lower() in ("0", "#", "general") for token in tokens)
    has_fields = any(map(_FIELD.fullmatch, tokens)) or any(map(_is_date_word, tokens))
    return not has_digits and has_fields


def _is_date_word(token: str) -> bool:
    return token.upper() in _AM_PM or bool(_EASTERN_FIELD.fullmatch(token))


def serial_of(moment: datetime) -> float:
    """A moment as a workbook's number of days."""
    return (moment.replace(tzinfo=None) - _DAY_ZERO) / timedelta(days=1)


def shown_date(days: float, section: str, from_1904: bool) -> str:
    """A number of days as a date or a time. Raises UnknownCode if it cannot be shown as one."""
    if not 0 <= days < _MOST_DAYS:
        raise UnknownCode
    section = system_format(section) or section
    names = DateNames(section)
    tokens = _TOKEN.findall(section)
    decimals = max((len(token) - 1 for token in tokens if token.startswith(".0")), default=0)
    elapsed = timedelta(seconds=round(days * 86_400, decimals))
    moment = _DAY_ZERO + elapsed
    if from_1904:
        moment += timedelta(days=_DAYS_TO_1904)
    elif days < 60:  # Excel counts a 29 February 1900 that never was
        moment += timedelta(days=1)

    twelve_hours = any(token.upper() in _AM_PM for token in tokens)
    parts = [_shown_sign(token, moment, names) for token in tokens]
    indexes = [index for index, token in enumerate(tokens) if _FIELD.fullmatch(token)]
    fields = [tokens[index].lower().strip("[]") for index in indexes]
    fields_before = ["", *fields]
    fields_after = [*fields[1:], ""]
    for index, field, before, after in zip(
        indexes, fields, fields_before, fields_after, strict=False
    ):
        if tokens[index].startswith("["):  # a duration, which does not wrap round
            units = int(elapsed.total_seconds()) // _SECONDS[field[0]]
            parts[index] = str(units).zfill(len(field))
        elif field[0] in "md" and len(field) > 2:
            has_day = "d" in fields or "dd" in fields
            parts[index] = _name(field, moment, names, has_day)
        elif field[0] == "y":
            parts[index] = _year(field, names.year(moment))
        else:
            means_minutes = before.startswith("h") or after.startswith("s")
            parts[index] = _shown_field(field, moment, twelve_hours, means_minutes)
    return "".join(parts).strip()


def _year(field: str, year: int) -> str:
    return f"{year % 100:02}" if len(field) <= 2 else str(year)


def _name(field: str, moment: datetime, names: DateNames, has_day: bool) -> str:
    """A month's or a weekday's name. Beside a day, a month may take another form: 5 maja."""
    month = "M" if has_day else "L"
    letter = month if field[0] == "m" else "E"
    name = names.word(letter * min(len(field), 4), moment)
    return name[0] if field == "mmmmm" else name


def _shown_field(field: str, moment: datetime, twelve_hours: bool, means_minutes: bool) -> str:
    """What a field of one or two digits, such as mm, shows."""
    letter = field[0]
    numbers = {
        "d": moment.day,
        "h": (moment.hour + 11) % 12 + 1 if twelve_hours else moment.hour,
        "m": moment.minute if means_minutes else moment.month,
        "s": moment.second,
    }
    return str(numbers[letter]).zfill(min(2, len(field)))


def _shown_sign(token: str, moment: datetime, names: DateNames) -> str:
    """What any other token shows: AM or PM, an era, a second's decimals, or plain text."""
    if token.upper() == "AM/PM":
        return names.word("a", moment)
    if token.upper() == "A/P":  # it keeps its letter case
        return token[0] if moment.hour < 12 else token[-1]
    if _EASTERN_FIELD.fullmatch(token):
        match token[0].lower():
            case "g":
                return names.era(len(token), moment)
            case "e":
                return str(names.year_of_era(moment)).zfill(len(token))
            case "b":
                return _year(token, moment.year + BUDDHIST_YEARS_MORE)
        return names.word("E" * min(len(token), 4), moment)
    if token.startswith(".0"):
        return f".{moment.microsecond:06}"[: len(token)]
    return literal_text(token)
