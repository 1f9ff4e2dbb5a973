"""A number as Excel shows it under a format code, in English conventions."""

from __future__ import annotations

import operator
import re
from decimal import ROUND_HALF_UP, Context, Decimal

from printpnp.expressions.values import CellNumber, CellTruth
from printpnp.files.cache import memoized
from printpnp.patterns import lazy_pattern
from printpnp.readers.tables.date_format import LITERAL, is_date_format, literal_text, shown_date
from printpnp.readers.tables.date_names import UnknownCode, refuse_other_numerals
from printpnp.readers.tables.fraction_format import shown_fraction

# These follow the machine that opens the file, so the file does not say how they looked.
LOCAL_FORMATS = {
    **dict.fromkeys((14, *range(27, 32), 36, *range(50, 59)), "yyyy-mm-dd"),
    **dict.fromkeys(range(32, 36), "h:mm"),
    22: "yyyy-mm-dd h:mm",
}
# The formats that a file gives only by number.
BUILT_IN_FORMATS = {
    0: "General",
    1: "0",
    2: "0.00",
    3: "#,##0",
    4: "#,##0.00",
    5: "$#,##0;($#,##0)",
    6: "$#,##0;($#,##0)",
    7: "$#,##0.00;($#,##0.00)",
    8: "$#,##0.00;($#,##0.00)",
    9: "0%",
    10: "0.00%",
    11: "0.00E+00",
    12: "# ?/?",
    13: "# ??/??",
    15: "d-mmm-yy",
    16: "d-mmm",
    17: "mmm-yy",
    18: "h:mm AM/PM",
    19: "h:mm:ss AM/PM",
    20: "h:mm",
    21: "h:mm:ss",
    37: "#,##0;(#,##0)",
    38: "#,##0;(#,##0)",
    39: "#,##0.00;(#,##0.00)",
    40: "#,##0.00;(#,##0.00)",
    41: "#,##0;(#,##0);-",
    42: "$#,##0;$(#,##0);$-",
    43: "#,##0.00;(#,##0.00);-",
    44: "$#,##0.00;$(#,##0.00);$-",
    45: "mm:ss",
    46: "[h]:mm:ss",
    47: "mm:ss.0",
    48: "##0.0E+0",
    49: "@",
    **LOCAL_FORMATS,
}

_SECTION = lazy_pattern(rf"(?:^|;)((?:{LITERAL}|[^;])*)")
_TOKEN = lazy_pattern(rf"{LITERAL}|General|E[-+][0#]+|.", re.IGNORECASE)
_CONDITION = lazy_pattern(r"\[(?P<sign><>|[<>]=?|=)(?P<bound>-?[\d.]+)\]")
_COMPARE = {
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
    "=": operator.eq,
    "<>": operator.ne,
}
_DIGITS = ("0", "#", "?")


class UnknownFormat(CellNumber):
    """A number whose format `code` we cannot follow. Its text is a plain stand-in."""

    code: str


def shown_text(text: str, code: str) -> str:
    """A text under a format code, whose part with @ may add words to it."""
    if not text or code in ("General", "@"):
        return text
    sections = _SECTION.findall(code)[:4]
    tokens = _TOKEN.findall(sections[-1])
    if len(sections) == 4:
        tokens = ["@" if token.lower() == "general" else token for token in tokens]
    if "@" not in tokens and (len(sections) < 4 or not tokens):
        return text  # even where the format hides it: a card's words are never dropped
    return (
        "".join(text if token == "@" else literal_text(token) for token in tokens).strip() or text
    )


def shown_truth(value: bool, text: str = "") -> str:
    """A true or false cell. `text` is how the file shows it, if it says."""
    return CellTruth.of(text or str(value).upper(), value)


@memoized(4096)
def shown_number(value: float, code: str, from_1904: bool = False) -> str:
    """A number's text under a format code. Unless it is a date, it keeps its exact value."""
    try:
        return _shown_number(value, code, from_1904)
    except UnknownCode:
        stand_in = UnknownFormat(_stand_in(value, code, from_1904))
        vars(stand_in).update(number=CellNumber.of("", value).number, code=code)
        return stand_in


def _shown_number(value: float, code: str, from_1904: bool) -> str:
    section, needs_minus = _section(value, _SECTION.findall(code))
    refuse_other_numerals(section)
    if is_date_format(section):
        return shown_date(value, section, from_1904)

    text = shown_fraction(abs(value), section) if "/" in section else None
    if text is None:
        text = _filled_in(abs(value), _TOKEN.findall(section))
    text = text.strip()
    if needs_minus and re.search("[1-9]", text):
        text = "-" + text
    return CellNumber.of(text, value)


def _stand_in(value: float, code: str, from_1904: bool) -> str:
    """A number's text under its code without the parts in brackets, or else under General."""
    try:
        plainer = re.sub(r"\[(?![<>=]|[hms]+\]|\$[^-])[^\]]*\]|^B2", "", code)
        return _shown_number(value, plainer, from_1904)
    except UnknownCode:
        return _shown_number(value, "General", from_1904)


def _section(value: float, sections: list[str]) -> tuple[str, bool]:
    """The part of the code that applies, and whether it still needs a minus sign.

    With no conditions, the parts are for positive numbers, negative ones and zero.
    """
    sections = [section for section in sections[:3] if "@" not in _TOKEN.findall(section)]
    sections = sections or ["General"]
    if any(map(_CONDITION.search, sections)):
        return _section_by_condition(value, sections)
    if value < 0 and len(sections) > 1:
        return sections[1], False
    if value == 0 and len(sections) > 2:
        return sections[2], False
    return sections[0], value < 0


def _section_by_condition(value: float, sections: list[str]) -> tuple[str, bool]:
    for section in sections:
        condition = _CONDITION.search(section)
        if not condition:
            return section, value < 0
        bound = float(condition["bound"])
        if _COMPARE[condition["sign"]](value, bound):
            # Only a part that has others beside it stands for the sign, as brackets may.
            is_for_negatives = condition["sign"].startswith("<") and bound <= 0
            is_for_negatives &= len(sections) > 1
            return section, value < 0 and not is_for_negatives
    return "General", value < 0


def _filled_in(size: float, tokens: list[str]) -> str:
    """A section's text, for a number with no sign."""
    parts = [literal_text(token) for token in tokens]
    for index, token in enumerate(tokens):
        if token.lower() in ("general", "@"):
            parts[index] = _general(size)
            break
        if token == "/" and "?" in tokens[index:]:
            raise UnknownCode  # a fraction of an odd form, which spreadsheets disagree on
    else:
        _fill_in_digits(size, tokens, parts)
    return "".join(parts)


def _fill_in_digits(size: float, tokens: list[str], parts: list[str]) -> None:
    """Write the number into `parts`, which hold what each token shows.

    A slot is the index of a token that stands for a digit.
    """
    exponents = (index for index, token in enumerate(tokens) if re.match("[Ee][-+]", token))
    end = next(exponents, len(tokens))
    point = tokens.index(".") if "." in tokens[:end] else end
    whole_slots = [index for index in range(point) if tokens[index] in _DIGITS]
    decimal_slots = [index for index in range(point, end) if tokens[index] in _DIGITS]
    slots = whole_slots + decimal_slots
    if not slots:
        return

    exact = Decimal(f"{size:.15g}")  # Excel keeps 15 digits
    exact = exact.scaleb(2 * tokens.count("%"))
    groups_thousands = False
    for index in range(slots[0], end):
        if tokens[index] == "," and tokens[index - 1] in (*_DIGITS, ","):
            parts[index] = ""
            if index < slots[-1]:
                groups_thousands = True
            else:
                exact = exact.scaleb(-3)  # a comma at the end means thousands
    if end < len(tokens):
        exact, parts[end] = _scientific(exact, tokens[end], len(whole_slots), len(decimal_slots))

    whole, _, decimals = format(_rounded(exact, len(decimal_slots)), "f").partition(".")
    whole_mask = "".join(tokens[index] for index in whole_slots)
    whole = whole.lstrip("0")
    whole = "0" * whole_mask[: max(0, len(whole_mask) - len(whole))].count("0") + whole
    if groups_thousands:
        whole = re.sub(r"(?<=\d)(?=(\d{3})+$)", ",", whole)
    decimal_mask = "".join(tokens[index] for index in decimal_slots)
    decimals = decimals.rstrip("0").ljust(len(decimal_mask.rstrip("#?")), "0")

    for place, index in enumerate(decimal_slots):
        parts[index] = decimals[place : place + 1]
    for index in reversed(whole_slots[1:]):
        parts[index] = whole[-1:]
        whole = whole[:-1]
    if whole_slots:
        parts[whole_slots[0]] = whole  # the first slot takes all that is left
    else:
        parts[point] = whole + "."
    if decimal_slots and not decimals:  # 0.## shows 3, as LibreOffice has it
        parts[point] = parts[point].removesuffix(".")


def _rounded(exact: Decimal, places: int) -> Decimal:
    return exact.quantize(Decimal(1).scaleb(-places), ROUND_HALF_UP, Context(prec=1000))


def _general(size: float) -> str:
    """A number in the format General."""
    if size == int(size) or size >= 1e10:
        return f"{size:.15G}"
    if size > 1e-10:
        return format(Decimal(f"{size:.10g}"), "f")
    return f"{size:.6G}"


def _scientific(
    exact: Decimal, mask: str, whole_places: int, decimal_places: int
) -> tuple[Decimal, str]:
    """The mantissa, and the exponent's text under a mask such as E+00."""
    step = max(1, whole_places)
    power = exact.adjusted() // step * step if exact else 0
    if _rounded(exact.scaleb(-power), decimal_places) >= 10**step:
        power += step

    letter = mask[0]
    plus = "+" if "+" in mask else ""
    sign = "-" if power < 0 else plus
    digits = str(abs(power)).zfill(mask.count("0"))
    return exact.scaleb(-power), letter + sign + digits
