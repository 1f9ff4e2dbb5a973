"""How a build was made, as its manifest records it for `reprint`."""

from __future__ import annotations

import json
import os
from collections.abc import Collection, Mapping
from pathlib import Path
from typing import Any

from printpnp.findings import Problem, Report
from printpnp.game.model import Game
from printpnp.game.print_settings import Printer, PrintSettings
from printpnp.places import Where
from printpnp.readers.nodes import Map
from printpnp.schema.game_keys import PRINT, PRINTER
from printpnp.tuples import NamedTuple

Json = dict[str, Any]

_PATH_KEYS = ("back", "profile")  # recorded from the game's folder, so that it may be moved


class Recipe(NamedTuple):
    """What a reprint needs to know of a build, besides its pieces.

    `reading` holds `lang`, `edition` and the flags for a bare list or bare art, where given.
    `settings` holds each deck's keys of `print:`, with the printer's own keys under `printer`.
    """

    reading: Json
    settings: dict[str, Json]
    draft: bool

    def as_json(self) -> Json:
        """The manifest's `build`. Decks that are printed alike share an entry."""
        decks_by_text: dict[str, list[str]] = {}
        for deck, values in self.settings.items():
            decks_by_text.setdefault(json.dumps(values), []).append(deck)
        groups = [{"decks": decks, **json.loads(text)} for text, decks in decks_by_text.items()]
        return {"reading": self.reading, "draft": self.draft, "print": groups}

    @staticmethod
    def from_json(build: Any) -> Recipe | None:
        """The recipe under a manifest's `build`. None if there is none, or it is not understood."""
        try:
            settings: dict[str, Json] = {}
            for group in build["print"]:
                values = {key: value for key, value in group.items() if key != "decks"}
                values["printer"] = dict(values["printer"])
                settings |= dict.fromkeys(group["decks"], values)
            return Recipe(dict(build["reading"]), settings, bool(build["draft"]))
        except (KeyError, TypeError, ValueError, AttributeError):
            return None


def recipe_of(
    game: Game,
    settings: Mapping[str, PrintSettings],
    draft: bool,
    printed_decks: Collection[str],
    earlier: Recipe | None,
) -> Recipe:
    """A build's recipe. A deck of which it printed nothing keeps its `earlier` settings."""
    by_deck = dict(earlier.settings) if earlier else {}
    for deck, deck_settings in settings.items():
        if deck in printed_decks or deck not in by_deck:
            by_deck[deck] = _settings_json(deck_settings, game)
    return Recipe(reading_of(game), by_deck, draft)


def reading_of(game: Game) -> Json:
    """The options with which a game was read, as they are recorded."""
    return _recorded({"lang": game.translation, "edition": game.edition, **game.reading}, game)


def _settings_json(settings: PrintSettings, game: Game) -> Json:
    values = settings._asdict()
    values["printer"] = _recorded(settings.printer._asdict(), game)
    values["paper"] = "{}x{}mm".format(*settings.paper)
    return _recorded(values, game)


def _recorded(values: Mapping[str, Any], game: Game) -> Json:
    """Those that are given, as JSON would hand them back."""
    given = {key: value for key, value in values.items() if value is not None and value != ()}
    for key in given.keys() & _PATH_KEYS:
        path = game.start / given[key]
        try:
            given[key] = Path(os.path.relpath(path, game.start / game.folder)).as_posix()
        except ValueError:  # it is on another drive
            given[key] = str(path)
    return dict(json.loads(json.dumps(given, default=list)))


def with_paths_from(values: Json, folder: Path) -> Json:
    """Recorded values, with paths that start at the current folder. `folder` is the game's."""
    paths = {key: str(folder / str(values[key])) for key in values.keys() & _PATH_KEYS}
    return values | paths


def print_keys(values: Json, folder: Path, where: Where, report: Report) -> Map:
    """A deck's recorded settings as its `print:`, which names no printer."""
    values = with_paths_from(values, folder.absolute())
    known = [(key, value) for key, value in values.items() if key in PRINT.keys]
    return PRINT.read(Map(where, [item for item in known if item[0] != "printer"]), where, report)


def printer_of(values: Json, where: Where, report: Report) -> Printer:
    """The printer in a deck's recorded settings. Its file need no longer exist."""
    known = [item for item in values["printer"].items() if item[0] in Printer._fields]
    keys = PRINTER.defaults() | PRINTER.read(Map(where, known), where, report)
    if not keys["name"]:
        raise Problem("this manifest's printer has no name", "build again", "bad-file", where)
    keys["settings"] = keys["settings"] or ()
    return Printer(*(keys[name] for name in Printer._fields))
