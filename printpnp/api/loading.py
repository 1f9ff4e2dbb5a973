"""Reading a game."""

from __future__ import annotations

from collections.abc import Mapping
from pathlib import Path
from typing import Any, Unpack

from printpnp.api.options import Choosing, Reading, StrPath, options_of, refuse_unknown
from printpnp.game.loader import load_game
from printpnp.game.model import Game
from printpnp.game.selection import Choice, Selection, select


def load(game: StrPath, **options: Unpack[Reading]) -> Game:
    """Read a game's folder, a game file, a card list or finished art.

    Raises PrintpnpError with every fault.
    """
    refuse_unknown(options, Reading)
    flags = options_of(options, Reading)
    return load_game(Path(game), flags.pop("lang", None), flags)


def load_and_select(game: Game | StrPath, options: Mapping[str, Any]) -> tuple[Game, Selection]:
    """The whole game, and the part of it that `options` choose."""
    reading = options_of(options, Reading)
    if not isinstance(game, Game):
        lang = reading.pop("lang", None)
        game = load_game(Path(game), lang, {**reading, "paper": options.get("paper")})
    elif reading:
        raise TypeError(f"this game is already read; give {', '.join(reading)} to load()")
    return game, select(game, Choice(**options_of(options, Choosing)))
