"""What a game names that lives elsewhere, and where `pull` saves its local copy."""

from __future__ import annotations

from pathlib import Path
from typing import Any

from printpnp.files.finding import Files, shown
from printpnp.findings import Problem, quoted
from printpnp.patterns import lazy_pattern
from printpnp.tuples import NamedTuple

_WORD = r"[a-z0-9]+(?:-[a-z0-9]+)*"
_ICON_NAME = lazy_pattern(f"({_WORD}):({_WORD})")


class LinkedIcon(NamedTuple):
    """An icon of Iconify's, written as set:name."""

    icon_set: str
    name: str

    @staticmethod
    def of(value: Any) -> LinkedIcon | None:
        """The icon that a value names, if it names one."""
        match = _ICON_NAME.fullmatch(value.strip()) if isinstance(value, str) else None
        return LinkedIcon(match[1], match[2]) if match else None

    @property
    def file(self) -> str:
        """Its copy's path in the game's folder."""
        return f"iconify/{self.icon_set}/{self.name}.svg"

    def __str__(self) -> str:
        return f"{self.icon_set}:{self.name}"


def pulled_copy(file: str, what: str, folder: Path, files: Files, code: str = "bad-file") -> Path:
    """The local copy of something linked. Raises Problem if it has not been pulled."""
    if not files.look_for(file, [folder]):
        game = shown(folder)
        hint = f"run: printpnp pull {quoted(game, 200) if ' ' in game else game}"
        raise Problem(f"{what} has not been downloaded yet", hint, code)
    return files.find(file, [folder], code=code)
