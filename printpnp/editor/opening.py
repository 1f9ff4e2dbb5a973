"""What `edit` makes of its GAME."""

from __future__ import annotations

from pathlib import Path

from printpnp.editor.session import Session


def open_session(game: Path) -> Session:
    """The session of a game's folder or its game file."""
    if game.is_file():
        return Session(game.parent, game)
    return Session(game)
