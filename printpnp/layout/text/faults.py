"""The faults of a text, in words. Each message follows the name of the text's element."""

from __future__ import annotations

import math
import unicodedata
from collections.abc import Iterable

from printpnp.findings import listing, quoted
from printpnp.fonts.families import InstalledFonts
from printpnp.geometry.units import POINT, TOLERANCE, Box, show
from printpnp.layout.face import Fault
from printpnp.layout.text.atoms import MissingGlyph, MissingOrFaked
from printpnp.layout.text.fitted import Fitted
from printpnp.layout.text.lines import Line
from printpnp.layout.text.scripts import BADGE_END, BADGE_START, ICON, SOFT_HYPHEN
from printpnp.places import Where
from printpnp.schema.text_keys import TextProps

_AS_QUOTED = str.maketrans(ICON + "\t", "□ ", SOFT_HYPHEN + BADGE_START + BADGE_END)


def font_faults(shortfalls: Iterable[MissingOrFaked | str]) -> list[Fault]:
    """The faults of faked styles and missing glyphs. A bare character is a missing one."""
    installed = InstalledFonts()
    faults = []
    missing: dict[str, list[str]] = {}  # by the hint that would mend them
    for shortfall in dict.fromkeys(shortfalls):
        if isinstance(shortfall, str):
            missing.setdefault(installed.how_to_get(shortfall), []).append(shortfall)
        elif isinstance(shortfall, MissingGlyph):
            missing.setdefault(shortfall.hint, []).append(shortfall.char)
        else:
            family = shortfall.file.family
            message = f"has a faked {shortfall.faked}, as {family} has no such style"
            hint = "under fonts:, give the font's files as {regular:, bold:, italic:, bold_italic:}"
            faults.append(Fault("note", "faked-style", message, hint, blames_template=True))

    for hint, chars in missing.items():
        message = f"has {listing(map(_described, chars), 4)}, which no font in use has"
        faults.append(Fault("error", "missing-glyph", message, hint))
    return faults


def _described(char: str) -> str:
    """A character as a message names it, such as: ★ U+2605 BLACK STAR."""
    shown = char if char.isprintable() else ""
    code_point = f"U+{ord(char):04X}"
    name = unicodedata.name(char, "")
    return " ".join(filter(None, [shown, code_point, name]))


def no_hyphenation(language: str) -> Fault:
    """The fault of a text that asks for hyphens in a language that has no patterns."""
    message = f"is not hyphenated, as there are no patterns for {quoted(language)}"
    hint = "put soft hyphens in long words"
    return Fault("warning", "no-hyphenation", message, hint, blames_template=True)


def undeclared_icon(name: str) -> Fault:
    """The fault of a text that names an icon from a folder that the game does not declare."""
    message = f"has :{name}:, which prints as typed, as the game does not name its icons folder"
    return Fault("warning", "unknown-icon", message, "add icons: icons to game.yaml")


def tabs_without_stops() -> Fault:
    """The fault of a text that has tabs between its words, and no tab stops."""
    hint = "for columns, give it tab stops, as in tabs: [20, {at: 50, align: right}]"
    message = "has tabs, which print as single spaces"
    return Fault("note", "no-tab-stop", message, hint, blames_template=True)


def too_few_stops(tabs: int, stops: int) -> Fault:
    """The fault of a line that has more tabs than its text has stops."""
    message = f"has {tabs} tabs in a line but stops for {stops}, so the others print as spaces"
    return Fault("note", "no-tab-stop", message, "add stops to its tabs")


def overflow(fitted: Fitted, box: Box, where: Where, props: TextProps) -> Fault:
    """The fault of a text that is too high or too wide for its box."""
    if props.fit == "shrink":
        even_at = f" even at {show(fitted.size / POINT)} pt"
        cure = "lower min_size"
    else:
        even_at = ""
        cure = "set fit: shrink"
    box_height = f"its box is {_rounded_down(box.height)} mm high"

    if fitted.size > box.height + TOLERANCE:  # no card's text could fit
        message = f"needs {_rounded_up(fitted.size)} mm for one line{even_at} but {box_height}"
        hint = f"lower its size, enlarge the box ({where}), or {cure}"
        excess = fitted.size - box.height
        return Fault("error", "text-overflow", message, hint, badness=excess, blames_template=True)

    if fitted.overrun:
        message = f"has {quoted(fitted.overrun, 30)}, which passes its tab stop{even_at}"
        hint = f"shorten it, move the stop ({where}), or {cure}"
        return Fault("error", "text-overflow", message, hint)

    if fitted.width <= box.width + TOLERANCE:
        way = " to pass what it avoids" if fitted.top is not None else ""
        way = " for its arc" if fitted.radius else way
        message = f"needs {_rounded_up(fitted.height)} mm{way}{even_at} but {box_height}"
        hint = f"shorten the text, enlarge the box ({where}), or {cure}"
        return Fault("error", "text-overflow", message, hint, badness=fitted.height - box.height)

    words = quoted(words_of(max(fitted.lines, key=lambda line: line.width)), 30)
    box_width = f"its box is {_rounded_down(box.width)} mm wide"
    message = f"needs {_rounded_up(fitted.width)} mm for {words}{even_at} but {box_width}"
    could_hyphenate = props.wrap and not (props.hyphenate or props.arc)
    hyphenate = "set hyphenate: true, " if could_hyphenate else ""
    hint = f"shorten it, widen the box ({where}), {hyphenate}or {cure}"
    return Fault("error", "text-overflow", message, hint, badness=fitted.width - box.width)


def words_of(line: Line) -> str:
    """The words of a line, with a square for each icon."""
    return "".join(word.text for word in line.words).translate(_AS_QUOTED)


def scaled_too_far(size: float, min_size: float, where: Where) -> Fault:
    """The fault of a text that a shrinking group takes under its `min_size`."""
    message = (
        f"shrinks with its group to {_rounded_down(size / POINT)} pt, "
        f"under its min_size of {show(min_size / POINT)} pt"
    )
    hint = f"put less in the group, enlarge it, or lower min_size ({where})"
    return Fault("error", "text-overflow", message, hint, badness=min_size - size)


# Needs and room are rounded apart, so that a message never says that 27 mm does not fit in 27 mm.
def _rounded_up(length: float) -> str:
    return show(math.ceil(length * 10 - 1e-6) / 10)


def _rounded_down(length: float) -> str:
    return show(math.floor(max(0.0, length) * 10 + 1e-6) / 10)
