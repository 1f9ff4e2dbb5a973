"""Text that prints as typed: each sign of markup in it gives way to a stand-in until it is set.

The stand-ins are Unicode's noncharacters, which no font prints.
"""

from __future__ import annotations

from printpnp.patterns import lazy_pattern

_SIGNS = "*:[]{}\\-–•.)"
# From the first plane that is past the ideographs, or a text would be taken for Chinese.
_STAND_INS = "".join(chr(0x3FFFF + 0x10000 * plane) for plane in range(len(_SIGNS)))
_HIDE = str.maketrans(_SIGNS, _STAND_INS)
_SHOW = str.maketrans(_STAND_INS, _SIGNS)
_HIDDEN = lazy_pattern(f"[{_STAND_INS}]")


def escaped(text: str) -> str:
    """A text that prints as it is, wherever it is put among markup."""
    return text.translate(_HIDE)


def has_escapes(text: str) -> bool:
    """Whether `escaped` gave any part of a text."""
    return not text.isascii() and bool(_HIDDEN.search(text))


def unescaped(text: str) -> str:
    """A text with its signs put back."""
    return text.translate(_SHOW)
