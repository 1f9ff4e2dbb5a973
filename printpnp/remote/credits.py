"""Adding icons' credits to CREDITS.md. Nothing that the file holds is ever changed."""

from __future__ import annotations

import codecs
import re
from collections.abc import Sequence

from printpnp.game.linked import LinkedIcon
from printpnp.patterns import lazy_pattern
from printpnp.remote.iconify import GAME_ICONS, IconSet

_MARKDOWN_SIGN = lazy_pattern(r"[\\`*_\[\]<>{}&:|]")
_PLAIN_ADDRESS = lazy_pattern(r"https?://[^\s<>(){}\\]+")
_UTF_16 = {codecs.BOM_UTF16_LE: "utf-16-le", codecs.BOM_UTF16_BE: "utf-16-be"}


def _encoding_of(data: bytes) -> str:
    """An encoding in which to add to a file. ASCII suits every code page."""
    if data[:2] in _UTF_16:
        return _UTF_16[data[:2]]
    try:
        data.decode()
    except UnicodeDecodeError:
        return "ascii"
    return "utf-8"


def is_credited(icon: LinkedIcon, written: bytes) -> bool:
    """Whether a line of the file names both the icon and its set."""
    for line in written.decode(_encoding_of(written), "replace").splitlines():
        words = re.findall(r"[a-z0-9-]+", line)
        if icon.icon_set in words and icon.name in words:
            return True
    return False


def with_credit(written: bytes, icon_set: IconSet, names: Sequence[str]) -> bytes:
    """The file with one more line, for these icons of a set."""
    author = _linked(icon_set.author, icon_set.author_url)
    licence = _linked(icon_set.licence, icon_set.licence_url)
    line = (
        f"- Icons from {_escaped(icon_set.name)} ({icon_set.prefix}), by {author}, "
        f"under {licence}: {', '.join(names)}."
    )
    if icon_set.prefix == GAME_ICONS:
        line += " Each one's artist is named at [game-icons.net](https://game-icons.net)."

    encoding = _encoding_of(written)
    text = written.decode(encoding, "replace")
    last_line = text.rstrip().rpartition("\n")[2]
    gap = "" if not text or text.endswith("\n") else "\n"
    if last_line and not last_line.startswith("- "):
        gap += "\n"
    added = f"{gap}{line}\n".replace("\n", "\r\n" if "\r\n" in text else "\n")
    return written + added.encode(encoding, "xmlcharrefreplace")


def _escaped(text: str) -> str:
    return _MARKDOWN_SIGN.sub(r"\\\g<0>", text)


def _linked(text: str, address: str) -> str:
    return f"[{_escaped(text)}]({address})" if _PLAIN_ADDRESS.fullmatch(address) else _escaped(text)
