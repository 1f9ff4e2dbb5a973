"""The filters, tests and functions that an expression may call. There are no others.

The names of their parameters are part of the language: `sort(reverse=true)` reaches them.
"""

from __future__ import annotations

import math
import re
from collections.abc import Callable, Iterator, Sequence
from functools import reduce
from typing import Any

from printpnp import limits
from printpnp.expressions.card_fields import cell_pictures, heading
from printpnp.expressions.escapes import escaped
from printpnp.expressions.operators import COMPARISONS, Undefined, formatted, item_of, weight
from printpnp.expressions.values import (
    CellPicture,
    Number,
    Record,
    as_list,
    as_text,
    identity,
    is_blank,
    is_number,
    joined,
    number,
    records,
    truth,
)
from printpnp.findings import Problem, quoted, suggest

Function = Callable[..., Any]

_MOST_RINGS = 57  # 9,919 cells

_MARKS = r"[\u0300-\u036f\u20e3\ufe0e\ufe0f\U0001f3fb-\U0001f3ff\U000e0020-\U000e007f]*"
_SYMBOL = (
    r"\{([^{}]+)\}|\[([^][]+)\]|\(([^()]+)\)|:([^:\s]+):"  # a longer name, set apart
    r"|(?:\d+|\w)(?:/\w)+"  # a choice, as in W/U
    r"|[\U0001f1e6-\U0001f1ff]{2}"  # a flag
    rf"|(?:\d+|[^\s,;]){_MARKS}(?:\u200d.{_MARKS})*"  # a number, a letter or an emoji
)

_ROUNDINGS: dict[str, Callable[[float], float]] = {
    "ceil": math.ceil,
    "floor": math.floor,
    "common": lambda x: math.copysign(math.floor(abs(x) + 0.5), x),  # a half goes away from zero
}

# The tests that compare, each with its key in COMPARISONS.
_COMPARING = {
    "eq": "eq",
    "equalto": "eq",
    "==": "eq",
    "ne": "ne",
    "!=": "ne",
    "in": "in",
    "lt": "lt",
    "<": "lt",
    "le": "lteq",
    "<=": "lteq",
    "gt": "gt",
    ">": "gt",
    "ge": "gteq",
    ">=": "gteq",
}


def named(table: dict[str, Function], name: Any, what: str) -> Function:
    """The function of that name. `what` is the word for those in the table, such as "filter"."""
    if as_text(name) not in table:
        hint = suggest(as_text(name), table)
        raise Problem(f"there is no {what} {quoted(name)}", hint, "bad-expression")
    return table[name]


def _column(items: Any, attribute: Any = None) -> Sequence[Any]:
    """The items, or an attribute of each, which may be a path such as `cost.gold`."""
    if attribute is None:
        return as_list(items)
    path = as_text(attribute).split(".")
    return [reduce(item_of, path, item) for item in as_list(items)]


def _numbers(items: Any, attribute: Any = None) -> list[Number]:
    """A column as numbers, without its blanks."""
    return [number(value) for value in _column(items, attribute) if not is_blank(value)]


def _summary(summarise: Callable[[list[Number]], Number], name: str) -> Function:
    """A filter such as `max`, which makes one number of at least one."""

    def summary(items: Any, attribute: Any = None) -> Number:
        values = _numbers(items, attribute)
        if not values:
            message = f"there are no numbers to take the {name} of"
            raise Problem(message, "check what selects them", "bad-number")
        return summarise(values)

    return summary


def _map(items: Any, *call: Any, attribute: Any = None, default: Any = None) -> list[Any]:
    """The `map` filter. `call` is the name of a filter for each item, and then its arguments."""
    mapped = []
    size = 0
    for value in _column(items, attribute):
        if call:
            name, *arguments = call
            value = named(FILTERS, name, "filter")(value, *arguments)
            size += weight(value)
            if size > limits.VALUE_BYTES:
                raise limits.value_too_large()
        mapped.append(default if is_blank(value) and default is not None else value)
    return mapped


def _selecting(*, keep: bool, by_attribute: bool) -> Function:
    """A filter such as `selectattr`, which keeps or drops the items that pass a test."""

    def select(items: Any, *call: Any, strict: bool = False) -> list[Any]:
        attribute = None
        if by_attribute:
            attribute = call[0]
            call = call[1:]
        values = _column(items, attribute)
        name, *arguments = call or ("true",)
        if len(values) * sum(map(_steps, arguments)) > limits.COMPARISONS:
            message = "the expression compares too many values"
            limit = f"{limits.COMPARISONS:,} comparisons"
            raise limits.exceeded(message, limit, "use shorter lists")

        test = named(TESTS, name, "test")
        options = {"strict": strict} if name in _COMPARING else {}
        selected = []
        for item, value in zip(as_list(items), values, strict=True):
            if bool(test(value, *arguments, **options)) == keep:
                selected.append(item)
        return selected

    return select


def _steps(argument: Any) -> int:
    """Roughly how many comparisons it takes to test one value against this argument."""
    if isinstance(argument, list | tuple | range | dict):
        return len(argument)
    return 1 + weight(argument) // 1000


def _sort(items: Any, reverse: Any = False, attribute: Any = None) -> list[Any]:
    """The items in order: numbers by size, then words in any letter case."""
    meanings = map(identity, _column(items, attribute))
    keys = [(True, key.casefold()) if isinstance(key, str) else (False, key) for key in meanings]
    order = sorted(range(len(keys)), key=keys.__getitem__, reverse=truth(reverse))
    return [as_list(items)[index] for index in order]


def _unique(items: Any, attribute: Any = None) -> list[Any]:
    first: dict[object, Any] = {}
    for item, key in zip(as_list(items), _column(items, attribute), strict=True):
        first.setdefault(identity(key), item)
    return list(first.values())


def _replace(text: Any, old: Any, new: Any) -> str:
    text, old, new = as_text(text), as_text(old), as_text(new)
    if text.count(old) * len(new) > limits.VALUE_BYTES:
        raise limits.value_too_large()
    return str(text.replace(old, new))


def _round(value: Any, precision: Any = 0, method: Any = "common") -> float | str:
    if is_blank(value):
        return ""
    scale = 10.0 ** int(number(precision))
    step = _ROUNDINGS[method]
    scaled = round(number(value) * scale, 9)  # without the binary noise of 1.005 * 100
    return float(step(scaled)) / scale


def _entries(value: Any) -> dict[str, Any]:
    """A value that must be a map. A blank is an empty one."""
    if not (isinstance(value, dict) or is_blank(value)):
        message = f"{quoted(as_text(value))} is not a map"
        raise Problem(message, "write it as {key: value}", "bad-expression")
    return value or {}


def _literal(value: Any) -> str:
    """Text in which no emphasis, icon or span is read."""
    text = as_text(value).replace("*", "\\*")
    # A backslash would print wherever these signs start no markup.
    return re.sub(r"[]:[]", lambda sign: escaped(sign[0]), text)


def _symbols(value: Any) -> list[str]:
    """A cost such as 10FF or {2}{W/U} as a list, with one item for each symbol."""
    symbols = []
    for match in re.finditer(_SYMBOL, as_text(value)):
        symbols.append(match[match.lastindex or 0].strip())
    return symbols


def _split(value: Any, by: Any = None) -> list[str]:
    parts = as_text(value).split(as_text(by) or None)
    return [part.strip() for part in parts if part.strip()]


def _title(value: Any) -> str:
    """Text with a capital at the start of each word, but none after an apostrophe."""
    return re.sub(r"(?<![\w'’])\w", lambda letter: letter[0].upper(), as_text(value).lower())


def _listing(entries: Any, but: Any = "") -> str:
    """A map as lines of text, each headed by its key in bold."""
    lines = []
    for key, value in _entries(entries).items():
        is_left_out = key.lower() == as_text(but).lower() or isinstance(value, CellPicture)
        if not (is_left_out or is_blank(as_text(value))):
            lines.append(joined([f"**{_literal(key.strip())}:** ", value]))
    return joined(lines, "\n")


def _item_at(index: int) -> Function:
    """The filter `first` or `last`, which is blank for an empty list."""
    return lambda items: as_list(items)[index] if as_list(items) else ""


def hex_cells(rings: int) -> Iterator[tuple[int, int, int]]:
    """The axial q, r and ring of each cell, spiralling clockwise out of the centre."""
    yield 0, 0, 0
    for ring in range(1, rings + 1):
        q, r = 0, -ring
        for dq, dr in ((1, 0), (0, 1), (-1, 1), (-1, 0), (0, -1), (1, -1)):
            for _ in range(ring):
                yield q, r, ring
                q, r = q + dq, r + dr


def _hexes(rings: Any) -> list[Record]:
    count = int(number(rings))
    if count > _MOST_RINGS:
        limit = f"{limits.REPEATS:,} repeats"
        raise limits.exceeded("hexes() makes too many cells", limit, "use fewer rings")
    cells = ({"q": q, "r": r, "ring": ring, "key": f"{q},{r}"} for q, r, ring in hex_cells(count))
    return records(cells)


def _range(*ends: Any) -> range:
    if any(number(end) % 1 for end in ends):
        message = f"range() needs whole numbers, not {joined(ends, ', ')}"
        raise Problem(message, "round it with | round", "bad-number")
    if any(map(is_blank, ends)):
        return range(0)
    return range(*(int(number(end)) for end in ends))


def _numeric(convert: Function) -> Function:
    """A filter on one number. A blank stays blank, and `default` stands in for a non-number."""

    def converted(value: Any, default: Any = None) -> Any:
        if default is not None and not is_number(value):
            return default
        return "" if is_blank(value) else convert(number(value))

    return converted


def _get(holder: Any, key: Any, fallback: Any = "") -> Any:
    try:
        return _default(item_of(holder, key), fallback)
    except Undefined:
        return fallback


def _batch(items: Any, size: Any) -> list[list[Any]]:
    items = as_list(items)
    size = int(number(size))
    if size < 1:
        raise Problem("batch needs a size of 1 or more", "mend the number", "bad-number")
    return [list(items[start : start + size]) for start in range(0, len(items), size)]


def _or_arguments(summary: Function) -> Function:
    """Lets a summary take its numbers as arguments, as in `max(a, b)`, as well as in a list."""
    return lambda *values: summary(values[0] if len(values) == 1 else values)


def _default(value: Any, fallback: Any = "", boolean: Any = False) -> Any:
    """The fallback in place of a blank, and with `boolean` in place of anything false."""
    if is_blank(value) or (truth(boolean) and not truth(value)):
        return fallback
    return value


FILTERS: dict[str, Function] = {
    "abs": _numeric(abs),
    "batch": _batch,
    "capitalize": lambda value: as_text(value).capitalize(),
    "count": lambda value: len(value if isinstance(value, str | dict) else as_list(value)),
    "default": _default,
    "endswith": lambda value, end: as_text(value).endswith(as_text(end)),
    "first": _item_at(0),
    "float": _numeric(float),
    "format": formatted,
    "get": _get,
    "int": _numeric(int),
    "items": lambda value: [list(pair) for pair in _entries(value).items()],
    "join": lambda items, d="", attribute=None: joined(_column(items, attribute), as_text(d)),
    "keys": lambda value: list(_entries(value)),
    "last": _item_at(-1),
    "list": lambda value: list(as_list(value)),
    "listing": _listing,
    "heading": heading,
    "cell_pictures": cell_pictures,
    "literal": _literal,
    "lower": lambda value: as_text(value).lower(),
    "map": _map,
    "max": _summary(max, "maximum"),
    "mean": _summary(lambda values: sum(values) / len(values), "mean"),
    "min": _summary(min, "minimum"),
    "reject": _selecting(keep=False, by_attribute=False),
    "rejectattr": _selecting(keep=False, by_attribute=True),
    "replace": _replace,
    "reverse": lambda items: list(reversed(as_list(items))),
    "round": _round,
    "select": _selecting(keep=True, by_attribute=False),
    "selectattr": _selecting(keep=True, by_attribute=True),
    "signed": _numeric(lambda value: f"{value:+.12g}".replace("-", "−")),
    "sort": _sort,
    "split": _split,
    "startswith": lambda value, start: as_text(value).startswith(as_text(start)),
    "string": as_text,
    "sum": lambda items, attribute=None: sum(_numbers(items, attribute)),
    "symbols": _symbols,
    "title": _title,
    "trim": lambda value: as_text(value).strip(),
    "unique": _unique,
    "upper": lambda value: as_text(value).upper(),
    "values": lambda value: list(_entries(value).values()),
}
FILTERS |= {"d": _default, "length": FILTERS["count"], "strip": FILTERS["trim"]}
SELECTING = ("select", "reject", "selectattr", "rejectattr")


def _comparing(name: str) -> Function:
    return lambda value, other, strict=False: COMPARISONS[name](value, other, strict)


TESTS: dict[str, Function] = {
    "blank": is_blank,
    "containing": lambda holder, item: COMPARISONS["in"](item, holder, False),
    "defined": lambda value: not is_blank(value),
    "divisibleby": lambda value, by: not is_blank(value) and number(value) % number(by) == 0,
    "even": lambda value: not is_blank(value) and number(value) % 2 == 0,
    "false": lambda value: not truth(value),
    "list": lambda value: isinstance(value, list | tuple | range),
    "mapping": lambda value: isinstance(value, dict),
    "none": is_blank,
    "number": is_number,
    "odd": lambda value: number(value) % 2 == 1,
    "string": lambda value: isinstance(value, str),
    "true": truth,
    "undefined": is_blank,
    **{name: _comparing(comparison) for name, comparison in _COMPARING.items()},
}

FUNCTIONS: dict[str, Function] = {
    "range": _range,
    "hexes": _hexes,
    "abs": FILTERS["abs"],
    "int": FILTERS["int"],
    "float": FILTERS["float"],
    "len": FILTERS["length"],
    "round": _round,
    "sum": FILTERS["sum"],
    "mean": FILTERS["mean"],
    "min": _or_arguments(FILTERS["min"]),
    "max": _or_arguments(FILTERS["max"]),
}
