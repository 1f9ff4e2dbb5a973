"""A cell's own bold, italic, colour and the like, in the form that every workbook format gives."""

from __future__ import annotations

import unicodedata
from collections.abc import Sequence

from printpnp.expressions.formatted import PLAIN, Format
from printpnp.expressions.values import CellNumber, FormattedText
from printpnp.readers.tables.worksheet import cell_text

Runs = Sequence[tuple[str, Format | None]]  # stretches of text; None is the whole cell's format


def own_color(digits: str | None) -> str | None:
    """A font's colour from its hexadecimal digits. Black is no choice, so the template's stays."""
    color = "#" + (digits or "")[-6:].lower()
    is_valid = len(color) == 7 and not color[1:].strip("0123456789abcdef")
    return color if is_valid and color != "#000000" else None


def formatted_text(runs: Runs, whole: Format) -> str:
    """A cell's text, which knows its formatting if it has any. `whole` is the cell's own."""
    typed = "".join(text for text, _ in runs)
    plain = cell_text(typed)
    if not plain or all((look or whole) == PLAIN for _, look in runs):
        return plain

    # The spaces at the cell's two ends go, whichever runs they are in.
    start = len(typed) - len(typed.lstrip())
    end = len(typed.rstrip())
    parts = []
    for text, look in runs:
        if kept := text[max(0, start) : max(0, end)]:
            parts.append((look or whole).around(kept))
        start -= len(text)
        end -= len(text)
    marked = "".join(parts).replace("\r\n", "\n").replace("\r", "\n")
    return FormattedText.of(plain, unicodedata.normalize("NFC", marked))


def formatted_value(shown: str, whole: Format) -> str:
    """A number, date or truth value, in its cell's format."""
    if whole == PLAIN or not shown:
        return shown
    if not isinstance(shown, CellNumber):
        return FormattedText.of(shown, whole.around(shown))
    cell = type(shown).of(shown, shown.number)  # the other one is shared by all equal cells
    vars(cell).update(vars(shown), marked=whole.around(shown))
    return cell
