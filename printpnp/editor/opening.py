"""What `edit` makes of its GAME."""

from __future__ import annotations

import os
from pathlib import Path

from printpnp.editor.session import Session
from printpnp.files.finding import Files, shown
from printpnp.findings import PrintpnpError, Problem, Report
from printpnp.game.cards.card_lists import LIST_SUFFIXES
from printpnp.game.entry_file import game_node
from printpnp.pictures.loader import PICTURE_SUFFIXES
from printpnp.places import Where
from printpnp.readers.data_files import DOCUMENT_SUFFIXES


def open_session(game: Path) -> Session:
    """The session of a game's folder or its game file. The folder need not be there yet.

    A card list or finished art opens its folder, where Start offers to make a game of it.
    """
    names_a_file = game.suffix.lower() in (*LIST_SUFFIXES, *PICTURE_SUFFIXES)
    if os.path.isdir(game) or not (names_a_file or os.path.lexists(game)):
        return Session(game)
    try:
        path = Files().find(str(game), [Path()], "game")
    except Problem as problem:
        raise PrintpnpError([problem.at(Where(shown(game)))]) from None

    if _is_game_file(path):
        return Session(path.parent, game_file=path)
    return Session(path.parent, given=path.name)


def _is_game_file(path: Path) -> bool:
    if path.suffix.lower() not in DOCUMENT_SUFFIXES:
        return False
    try:
        _, node = game_node(path, {}, Files(), Report())
    except Problem:  # it is broken, and the editor is the place to mend it
        return path.name.lower() != "rules.yaml"
    return not node.where.is_whole_file
