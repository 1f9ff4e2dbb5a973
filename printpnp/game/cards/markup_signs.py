"""What other tools' markup looks like. The warning and the reading both go by these."""

from __future__ import annotations

import re
from collections.abc import Iterable

from printpnp.expressions.formatted import Switch
from printpnp.patterns import lazy_pattern

STYLE_TAGS: dict[str, Switch] = {
    "b": "bold",
    "strong": "bold",
    "i": "italic",
    "em": "italic",
    "u": "underline",
    "s": "strike",
    "sup": "sup",
    "sub": "sub",
}
_TAG_NAMES = "|".join([*STYLE_TAGS, "br", "hr", "ul", "li"])
_ATTRIBUTE = r"""\s+[\w-]+=(?:"[^"<>]*"|'[^'<>]*'|[^\s<>"']+)"""

TAG = rf"<(?P<closes>/?)(?P<tag>(?i:{_TAG_NAMES}))(?:{_ATTRIBUTE})*+ */?>"
ENTITY = r"&(?P<entity>#\d{1,7}|#[xX][0-9A-Fa-f]{1,6}|[A-Za-z][A-Za-z0-9]{1,31});"
ESCAPE = r"\\(?P<escape>\\?[nt])"  # with the backslash doubled, it stands for itself
BRACES = r"\{(?P<braces>[^{}\n]{1,80})\}"
BRACKETS = r"\[(?P<brackets>[^\[\]\n]{1,80})\]"

_STYLE_AFTER = lazy_pattern(BRACES)


def entity_text(name: str) -> str | None:
    """What `&name;` stands for, or None if it is no entity."""
    import html
    import html.entities

    if name.startswith("#"):
        return html.unescape(f"&{name};")
    return html.entities.html5.get(f"{name};")


class IconNames:
    """A game's icons, found in any letter case. The exact spelling wins."""

    def __init__(self, icons: Iterable[str]) -> None:
        self._exact = {name: name for name in icons}
        self._folded = {name.casefold(): name for name in self._exact}

    def __len__(self) -> int:
        return len(self._exact)

    def named_by(self, match: re.Match[str], kind: str) -> str | None:
        """The icon that a match of BRACES or BRACKETS names. `kind` says which."""
        style = _STYLE_AFTER.match(match.string, match.end())
        if kind == "brackets" and style and not self._find(style["braces"]):
            return None  # [coin]{red} is a word in a style
        return self._find(match[kind])

    def _find(self, name: str) -> str | None:
        return self._exact.get(name) or self._folded.get(name.casefold())
