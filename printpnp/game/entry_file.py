"""What a command's GAME is: a game file, or else a bare list or bare art, a game of one deck."""

from __future__ import annotations

import os
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from printpnp.files.finding import Files, shown
from printpnp.files.spellings import composed
from printpnp.findings import Problem, Report, listing, nearest
from printpnp.game.cards.card_lists import LIST_SUFFIXES
from printpnp.game.cards.list_files import is_folder_of_cards
from printpnp.pictures.loader import PICTURE_SUFFIXES
from printpnp.places import Where, flag_place
from printpnp.readers.data_files import DOCUMENT_SUFFIXES, YAML_SUFFIXES, only_map, read_documents
from printpnp.readers.nodes import Map

_GAME_SUFFIXES = (*YAML_SUFFIXES, ".json")
# Each flag, and the key under cards: that it stands for.
_LIST_FLAGS = {
    name: name
    for name in ("sheet", "count", "encoding", "columns", "header", "separator", "transpose")
}
_ART_FLAGS = {"art_bleed": "bleed"} | {
    name: name for name in ("back", "backs", "grid", "origin", "gap", "pages", "turn", "mirror")
}


def game_node(
    target: Path, flags: Mapping[str, Any], files: Files, report: Report
) -> tuple[Path, Map]:
    """The file or folder that was meant, and the game's map.

    For a bare list or bare art the map is made here, and its place is the whole file.
    """
    path = _find_target(target, files)
    if path.is_dir() and is_folder_of_cards(path, files):
        return path, _bare_list(path, flags)
    if path.is_dir():
        path = _meant_in(path, files)
    if path.is_dir() or path.suffix.lower() in PICTURE_SUFFIXES:
        _refuse_flags(flags, ("size", *_ART_FLAGS), "finished art", "leave it out")
        return path, _game_of_one_deck(path, "art", _ART_FLAGS, flags)

    game = _game_file(path, flags.get("encoding"), files, report)
    if game is not None:
        _refuse_flags(flags, (), "a game file", _where_to_set(flags))
        return path, game

    game = _bare_list(path, flags)
    if (path.parent / "game.yaml").is_file():
        _note_game_beside(path, report)
    return path, game


def _bare_list(path: Path, flags: Mapping[str, Any]) -> Map:
    """The game that a card list, or a folder of card files, is by itself."""
    _refuse_flags(flags, ("size", "markup", *_LIST_FLAGS), "a card list", "leave it out")
    return _game_of_one_deck(path, "file", _LIST_FLAGS, flags)


def _where_to_set(flags: Mapping[str, Any]) -> str:
    if next(iter(flags), None) == "markup":
        return "write markup: at the top of the game file"
    return "set it on the deck in the game file"


def _find_target(target: Path, files: Files) -> Path:
    try:
        return files.find(str(target), [Path()], "game")
    except Problem as problem:
        if Path("game.yaml").is_file() and not problem.hint.startswith("did you mean"):
            problem.hint = "the terminal is in a game's folder already: give . as the game"
        raise


def _meant_in(folder: Path, files: Files) -> Path:
    """A folder's game file, or the folder itself if it holds pictures."""
    for suffix in _GAME_SUFFIXES:
        if game_file := files.look_for(f"game{suffix}", [folder]):
            return game_file
    if games := sorted(path.parent for path in folder.glob("*/game.yaml")):
        hint = f"name one: {listing(map(shown, games), 4)}"
        raise Problem("this folder is no game, but holds some", hint, "bad-file")
    from printpnp.game.cards.art_files import fronts_folder

    if files.inside(folder, PICTURE_SUFFIXES, needed=True) or fronts_folder(folder):
        return folder

    if lists := files.inside(folder, LIST_SUFFIXES):
        hint = f"name a file in it: {listing(map(shown, lists), 4)}"
    else:
        hint = (
            "give a game's folder, a card list or a folder of pictures; "
            "printpnp init DIR starts a new game"
        )
    raise Problem("this folder has no game.yaml and no pictures", hint, "bad-file")


def _game_file(path: Path, encoding: str | None, files: Files, report: Report) -> Map | None:
    """The game's map, or None if the file is a card list."""
    if path.suffix.lower() not in DOCUMENT_SUFFIXES:
        return None
    data = files.read(path)
    is_called_game = path.stem.lower() == "game"
    may_be_utf16 = b"\0" in data[:9]
    if not (is_called_game or may_be_utf16 or b"decks" in data or b"format" in data):
        return None  # a long list is spared from being parsed twice

    file_report = Report()
    documents = read_documents(path, files, file_report, encoding)
    first = documents[0] if documents else None
    is_game = _has_decks(first) or (is_called_game and not isinstance(first, list))
    if not is_game:
        return None
    report.add(*file_report)
    return only_map(documents, path, "game")


def _has_decks(document: Any) -> bool:
    """Whether it has `decks`. Beside `format`, a misspelling of it counts too."""
    if not isinstance(document, Map):
        return False
    return "decks" in document or ("format" in document and bool(nearest("decks", document, 0.7)))


def _note_game_beside(path: Path, report: Report) -> None:
    """Say that the list's folder is a game, which may be what the user meant."""
    hint = f"for its templates, backs and rules, give the game's folder: {shown(path.parent)}"
    if path.name.lower() == "rules.yaml":
        raise Problem("this is a game's rules file, not a card list", hint, "bad-file")
    message = "this list is read by itself, without the game.yaml beside it"
    report.note("bare-list", message, Where(shown(path)), hint)


def _game_of_one_deck(
    path: Path, path_key: str, flag_keys: Mapping[str, str], flags: Mapping[str, Any]
) -> Map:
    """The game file that would name `path` under `path_key`, and say what the flags do."""
    where = Where(shown(path))
    cards = Map(where)
    cards.put(path_key, str(path), flag_place("game"))
    deck = Map(where, [("cards", cards)])
    game = Map(where)
    for flag, value in flags.items():
        if flag == "size":
            deck.put("size", value, flag_place(flag))
        elif flag == "markup":
            game.put("markup", value, flag_place(flag))
        else:
            cards.put(flag_keys[flag], value, flag_place(flag))

    name = composed(Path(os.path.abspath(path)).stem)
    game["decks"] = Map(where, [(name, deck)])
    return game


def _refuse_flags(flags: Mapping[str, Any], allowed: tuple[str, ...], what: str, hint: str) -> None:
    for flag in flags:
        if flag not in allowed:
            raise Problem(f"{flag_place(flag)} has no meaning for {what}", hint)
