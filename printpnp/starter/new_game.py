"""Writing a new game's files. Nothing is ever overwritten."""

from __future__ import annotations

import os
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from printpnp.files.finding import DATA, Files, shown
from printpnp.files.output import staged
from printpnp.findings import Finding, PrintpnpError, Problem, Report, listing
from printpnp.game.cards.card_lists import LIST_SUFFIXES
from printpnp.game.cards.list_files import is_folder_of_cards
from printpnp.game.loader import load_game
from printpnp.game.model import Game
from printpnp.pictures.loader import PICTURE_SUFFIXES
from printpnp.places import Where, flag_place
from printpnp.starter.art_game import art_game
from printpnp.starter.fitted import fitted_game
from printpnp.tuples import NamedTuple

_EXAMPLE = DATA / "starter"
_TOLD_ONLY_NOW = ("no-cards", "left-out")  # the new game names its pages, and so leaves none out


class NewGame(NamedTuple):
    """What `init` wrote.

    `findings` tell what was chosen for the user, which a check of the game will not say again.
    """

    files: list[Path]
    findings: list[Finding]


def _example() -> dict[str, str]:
    """The text of each of the example game's files."""
    paths = sorted(path for path in _EXAMPLE.rglob("*") if path.is_file())
    return {path.relative_to(_EXAMPLE).as_posix(): path.read_text("utf-8") for path in paths}


def _bare_game(source: str, flags: Mapping[str, Any]) -> Game:
    """The card list or the finished art that --from names, read as a game of one deck."""
    try:
        path = Files().find(source, [Path()], "card list")
        if path.is_file() or is_folder_of_cards(path, Files()):
            game = load_game(path, None, flags)
            if game.is_bare:
                return game
        hint = (
            "give a CSV, xlsx, ods, YAML, JSON or Markdown list, or a PDF of cards;"
            " a game or a folder of pictures builds as it is"
        )
        raise Problem("this is a game or a folder, not a card list", hint, "bad-file")
    except Problem as problem:
        raise PrintpnpError([problem.at(Where("--from"))]) from None


def _refuse_a_file(folder: Path, report: Report) -> None:
    if folder.is_file():
        hint = "give a new folder's name"
        if folder.suffix.lower() in LIST_SUFFIXES:
            hint = f'to start from this list, write: printpnp init my-game --from "{folder}"'
        report.error("cannot-write", "this is a file, not a folder", Where(shown(folder)), hint)


def game_contents(
    folder: Path, source: str | None, flags: Mapping[str, Any], report: Report
) -> dict[str, bytes]:
    """The content of each of a new game's files."""
    texts = _example()
    back = texts["templates/back.yaml"]
    if source and "://" in source:
        from printpnp.starter.from_link import linked_game  # loads the network's libraries

        return linked_game(source, folder, flags, back, report)

    if source:
        bare = _bare_game(source, flags)
        if bare.path.suffix.lower() in PICTURE_SUFFIXES:
            texts = art_game(bare, folder, flags)
            report.add(*(found for found in bare.findings if found.code in _TOLD_ONLY_NOW))
        else:
            texts = fitted_game(bare, folder, flags, back, report)
    return {name: text.encode(errors="replace") for name, text in texts.items()}


def start_game(folder: Path, source: str | None, flags: Mapping[str, Any]) -> NewGame:
    """Write the example game into a folder, or else a game for a list, art or link.

    `flags` say how to read that. Raises PrintpnpError, and writes nothing, on any error.
    """
    report = Report()
    _refuse_a_file(folder, report)
    if not source:
        for flag in map(flag_place, flags):
            report.error("bad-value", f"{flag} has no meaning without --from", flag, "leave it out")
    report.stop_on_errors()

    contents = game_contents(folder, source, flags, report)
    with staged(folder, "init", report) as stage:
        names = (*contents, "game.yml", "game.json")
        taken = [name for name in names if os.path.lexists(folder / name)]
        if taken:
            hint = "init overwrites nothing: choose another folder, or move those away"
            raise Problem(f"this folder already has {listing(taken, 4)}", hint, "cannot-write")
        for name, content in contents.items():
            stage.path(name).write_bytes(content)
    shown_names = [name for name in contents if not name.startswith(".")]
    return NewGame([folder / name for name in shown_names], list(report))
