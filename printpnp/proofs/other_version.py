"""Reading the version of a game that a proof is compared with."""

from __future__ import annotations

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from printpnp.files.finding import Files
from printpnp.findings import PrintpnpError
from printpnp.game.loader import load_game
from printpnp.game.model import Game
from printpnp.places import flag_place


def other_version(
    path: Path, lang: str | None, flags: Mapping[str, Any], files: Files | None = None
) -> Game:
    """The game to compare with.

    It may be older than the edition or the translation, and is then read without that.
    """
    try:
        return load_game(path, lang, flags, files)
    except PrintpnpError as error:
        places = [finding.where for finding in error.findings]
        if flags.get("edition") and flag_place("edition") in places:
            return other_version(path, lang, {**flags, "edition": None}, files)
        if lang and flag_place("lang") in places:
            return other_version(path, None, flags, files)
        raise
