"""What a value means.

A value is text, and prints as typed. It computes as a number or a truth value when asked to.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import chain
from typing import Any

from printpnp import limits
from printpnp.findings import Problem, listing, quoted
from printpnp.patterns import lazy_pattern

Number = int | float

MISSING: Any = object()  # what is found for a key that no record has

_NUMBER = lazy_pattern(
    r"([-+]?)"  # the sign
    r"(\d{1,30}|(?=[.,]\d))"  # the whole part, which .5 leaves out
    r"(?:([.,])(\d{0,30}))?"  # the decimal mark and the fraction
    r"([eE][-+]?\d{1,2})?"  # the power of ten
    r" ?(%?)"
)
_ZERO = lazy_pattern(r"[-+−]?(?:[0０]+(?:[.,]0*)?|[.,]0+) ?%?")
_TOO_LONG_FOR_A_NUMBER = 80  # characters
ITEM_BYTES = 8  # the least that an item of a list counts towards the limit on a value's size


class FormattedText(str):
    """A workbook's text that has formatting. It is its plain words to all but a text element.

    `marked` has the formatting too, as `formatted.py` writes it.
    """

    marked: str

    @classmethod
    def of(cls, text: str, marked: str) -> FormattedText:
        cell = cls(text)
        cell.marked = marked
        return cell

    def __repr__(self) -> str:
        return f"FormattedText.of({str(self)!r}, {self.marked!r})"


class CellPicture(str):
    """A picture in a workbook's cell. Its text is its path: cards.xlsx#xl/media/image1.png."""


class CellNumber(str):
    """A workbook's number as its cell shows it, which may be rounded or grouped."""

    number: Number
    marked: str | None = None  # as a FormattedText has it

    @classmethod
    def of(cls, text: str, number: Number) -> CellNumber:
        """The `text` that a cell shows for its `number`."""
        cell = cls(text)
        cell.number = int(number) if number == int(number) else number
        return cell

    def __repr__(self) -> str:
        return f"{type(self).__name__}.of({self.marked or str(self)!r}, {self.number})"


class CellTruth(CellNumber):
    """A workbook's TRUE or FALSE, in whatever language it is shown."""


def is_blank(value: Any) -> bool:
    """Whether a value is absent, or text with nothing but spaces."""
    return value is None or (isinstance(value, str) and not value.strip())


@lru_cache(maxsize=4096)
def _parse_number(text: str) -> Number | None:
    match = _NUMBER.fullmatch(text.strip().replace("−", "-"))
    if not match:
        return None
    sign, whole, mark, fraction, power, percent = match.groups("")
    if mark == "," and len(fraction) == 3 and whole.strip("0") and len(whole) <= 3:
        hint = f"write {whole}{fraction} or {whole}.{fraction}"
        raise Problem(f"{quoted(text)} could be a thousands or a decimal comma", hint, "bad-number")

    if not (mark or power or percent):
        return int(sign + whole)
    parsed = float(f"{sign}{whole or 0}.{fraction or 0}{power}")
    return parsed / 100 if percent else parsed


def as_number(value: Any) -> Number | None:
    """The number that a value means, or None if it is not one."""
    if not isinstance(value, str):
        return value if isinstance(value, int | float) else None
    if isinstance(value, CellNumber):
        return value.number
    return _parse_number(value) if len(value) < _TOO_LONG_FOR_A_NUMBER else None


def is_number(value: Any) -> bool:
    """Whether a value is a number. 1,200 is one, though which one cannot be told."""
    try:
        return as_number(value) is not None
    except Problem:
        return True


def number(value: Any) -> Number:
    """The value for arithmetic, where a blank counts as 0, as it does in a spreadsheet."""
    parsed = as_number(value)
    if parsed is not None:
        return parsed
    if is_blank(value):
        return 0
    if isinstance(value, list | tuple):
        message = f"a list of {len(value)} is used as a number"
        raise Problem(message, "count it with | length", "bad-number")
    message = f"{quoted(as_text(value))} is used as a number but is not one"
    raise Problem(message, "mend the value, or test it first with: is number", "bad-number")


def truth(value: Any) -> bool:
    """Whether a value counts as true. Blank, no, false and zero do not."""
    if isinstance(value, CellNumber):
        return bool(value.number)
    if isinstance(value, str):
        word = value.strip().lower()
        return word not in ("", "no", "false") and not _ZERO.fullmatch(word)
    return bool(value)


def as_text(value: Any) -> str:
    """A value as it prints."""
    if isinstance(value, str):
        return value
    if value is None:
        return ""
    if isinstance(value, bool):
        return "true" if value else "false"
    if isinstance(value, int | float):
        if isinstance(value, int) or (abs(value) < 1e15 and value == int(value)):
            return str(int(value))
        return f"{value:.12g}"  # twelve digits hide the binary noise of 0.1 + 0.2
    if isinstance(value, dict):
        return joined((f"{key}: {as_text(inner)}" for key, inner in value.items()), ", ")
    return joined(as_list(value), ", ")


def joined(values: Iterable[Any], between: str = "") -> str:
    """The values' texts run together, within the limit on a value's size."""
    parts = []
    size = 0
    has_formatting = False
    for value in values:
        text = as_text(value)
        parts.append(text)
        size += len(text) + len(between)
        if size > limits.VALUE_BYTES:
            raise limits.value_too_large()
        if type(text) is not str and getattr(text, "marked", None):
            has_formatting = True

    if has_formatting:
        marked = [getattr(part, "marked", None) or part for part in parts]
        return FormattedText.of(between.join(parts), between.join(marked))
    return between.join(parts)


def as_list(value: Any) -> Sequence[Any]:
    """A value's items. A blank has none, and a single value is its own only item."""
    if (
        isinstance(value, range)
        and len(value[: limits.VALUE_BYTES]) * ITEM_BYTES > limits.VALUE_BYTES
    ):
        raise limits.value_too_large()
    if isinstance(value, list | tuple | range):
        return value
    return () if is_blank(value) else (value,)


def identity(value: Any) -> object:
    """A key that is equal for values that mean the same, such as 1 and "1.0"."""
    try:
        parsed = as_number(value)
    except Problem:
        parsed = None
    return as_text(value).strip() if parsed is None else parsed


def plain(value: Any) -> Any:
    """A value as ordinary lists, dicts and text, which JSON takes."""
    if isinstance(value, dict):
        return {key: plain(inner) for key, inner in value.items()}
    if isinstance(value, list):
        return [plain(inner) for inner in value]
    return str(as_text(value))


@lru_cache(maxsize=32_768)
def slug(name: str) -> str:
    """How an expression spells a field or a deck: lower case, with _ for spaces and punctuation."""
    letters = "".join(char if f"a{char}".isidentifier() else " " for char in name.lower())
    return "_".join(letters.replace("_", " ").split())


class Record(dict[str, Any]):
    """A map in an expression.

    A key that only its siblings have is blank here. One that none has is MISSING.
    """

    __slots__ = ("spellings",)

    spellings: dict[str, list[str]]  # for each slug, the siblings' keys that have it

    def find(self, name: str) -> Any:
        """The value of a key, which may be spelt in any way that has the same slug."""
        if name in self:
            return self[name]
        keys = self.spellings.get(slug(name) or name)
        if keys is None:
            return MISSING
        present = [key for key in keys if key in self]
        if len(present) > 1:
            message = f"{quoted(name)} could be any of {listing(present)}"
            hint = f'pick one by its exact name: card["{present[0]}"]'
            raise Problem(message, hint, "unknown-name")
        return self[present[0]] if present else ""

    def names(self) -> Iterator[str]:
        """The slugs of its keys and of its siblings' keys."""
        return iter(self.spellings)


def records(siblings: Iterable[dict[str, Any]], also_known: Iterable[str] = ()) -> list[Record]:
    """Maps of one kind, such as a deck's cards, made ready for expressions.

    So are the maps inside them. The keys in `also_known` are blank where no sibling has them.
    """
    rows = [Record(sibling) for sibling in siblings]
    spellings: dict[str, list[str]] = {}
    for key in dict.fromkeys(chain(*rows, also_known)):
        spellings.setdefault(slug(key) or key, []).append(key)

    # The cells that hold more than text, by column. All those of a lone map make one column.
    columns: dict[str, list[tuple[Record, str]]] = {}
    for row in rows:
        row.spellings = spellings
        for key, value in row.items():
            if not isinstance(value, str):
                column = slug(key) if len(rows) > 1 else ""
                columns.setdefault(column, []).append((row, key))

    for cells in columns.values():
        values = _with_records([row[key] for row, key in cells])
        for (row, key), value in zip(cells, values, strict=True):
            row[key] = value
    return rows


def record(entries: dict[str, Any]) -> Record:
    """A map whose entries have nothing to do with each other, unlike the rows of a table."""
    [result] = records([dict.fromkeys(entries, "")])
    for key, value in entries.items():
        [result[key]] = _with_records([value])
    return result


def _with_records(column: list[Any]) -> list[Any]:
    """The values of one field, with each map made a record and each None a blank.

    The maps among them are each other's siblings, and so are those in their lists.
    """
    maps = iter(records(filter(_is_plain_map, column)))
    listed: list[Any] = []
    for value in column:
        if isinstance(value, list):
            listed += value
    items = iter(_with_records(listed) if listed else ())

    values: list[Any] = []
    for value in column:
        if isinstance(value, list):
            values.append([next(items) for _ in value])
        elif _is_plain_map(value):
            values.append(next(maps))
        else:
            values.append("" if value is None else value)
    return values


def _is_plain_map(value: Any) -> bool:
    return isinstance(value, dict) and not isinstance(value, Record)
