"""The two functions that use the network: pulling a game's links, and searching for icons."""

from __future__ import annotations

from pathlib import Path

from printpnp.api.options import StrPath
from printpnp.findings import PrintpnpError, Problem
from printpnp.game.model import Game
from printpnp.places import Where
from printpnp.remote import iconify
from printpnp.remote.download import TIMEOUT
from printpnp.remote.iconify import Icon
from printpnp.remote.pulling import Pull, run_pull


def pull(game: Game | StrPath, *, timeout: float = TIMEOUT) -> Pull:
    """Save local copies of a game's linked card lists and icons.

    Raises PrintpnpError if any link fails. The others are saved all the same.
    """
    result = run_pull(game.path if isinstance(game, Game) else Path(game), timeout)
    if any(finding.severity == "error" for finding in result.findings):
        raise PrintpnpError(result.findings)
    return result


def icons(word: str, *, limit: int = 48, timeout: float = TIMEOUT) -> list[Icon]:
    """The public icons that match a word, game-icons' first. Raises PrintpnpError on any error."""
    try:
        if not word.strip():
            raise Problem("there is no word to look for", "give one, such as sword")
        return iconify.search(word, limit, timeout)
    except Problem as problem:
        raise PrintpnpError([problem.at(Where("printpnp icons"))]) from None
