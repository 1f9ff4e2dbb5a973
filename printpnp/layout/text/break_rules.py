"""Keeps lines breaking by the rules of Unicode 16, so that a newer ICU moves no one's text.

Unicode 17 ties a dash to the word that it starts, and lets a bar or a thin space part from the
Hebrew word before it. Each character that it treats anew gives way to one with its old behaviour.
"""

from __future__ import annotations

from printpnp.icu import BreakClass, break_class
from printpnp.patterns import lazy_pattern

_RECLASSED = {0x034F: "\xa0", 0x2800: "x"}  # the grapheme joiner, and the blank of Braille
_HYPHENS = "-\u2010"
_MARKS = (BreakClass.COMBINING_MARK, BreakClass.JOINER)

# The characters whose presence can move a break.
_AFFECTED = lazy_pattern(
    r"[\u034f\u2800"  # the two that are reclassed
    r"\u05be-\u05f2\ufb1d-\ufb4f"  # Hebrew
    r"\u058a\u1400\u2012\u2013\u2e17\u2e40\u2e5d\U00010d6e\U00010ead]"  # the dashes
)


def as_in_unicode_16(text: str) -> str:
    """A text of the same length, which ICU breaks where Unicode 16 breaks the given one."""
    if not _AFFECTED.search(text):
        return text

    chars = list(text.translate(_RECLASSED))
    # A mark goes with the character before it, so it is nobody's neighbour.
    places = [place for place, char in enumerate(chars) if break_class(char) not in _MARKS]
    classes = [None, *(break_class(chars[place]) for place in places), None]
    for index, place in enumerate(places):
        before, current, after = classes[index : index + 3]
        if chars[place] in _HYPHENS:
            if after == BreakClass.HEBREW_LETTER:
                chars[place] = "|"
        elif current in (BreakClass.BREAK_AFTER, BreakClass.DASH):
            if before == BreakClass.HEBREW_LETTER and chars[place] != "\u3000":
                chars[place] = "–"
            elif current == BreakClass.DASH:
                chars[place] = "|"
    return "".join(chars)
