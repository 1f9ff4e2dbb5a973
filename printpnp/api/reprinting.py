"""Replacing spoiled cards and sheets."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, Unpack

from printpnp.api.loading import load
from printpnp.api.options import Printing, Reading, StrPath, options_of, refuse_unknown
from printpnp.files.earlier_runs import MANIFEST
from printpnp.files.output import named_folder
from printpnp.files.windows import folder_name
from printpnp.findings import PrintpnpError, Problem, quoted
from printpnp.game.model import Game
from printpnp.layout.game_layout import Progress, no_progress
from printpnp.places import flag_place
from printpnp.printing.folders import output_folder
from printpnp.printing.manifest import Manifest
from printpnp.printing.recipes import reading_of, with_paths_from
from printpnp.printing.reprint.run import Reprint, manifest_of_build, run_reprint

_CHOICES = ("lang", "edition")  # these choose the build, where other options only help to read it


class ReprintOptions(Reading, Printing, total=False):
    """The options of `reprint`. Each that is left out is as the build had it."""


def reprint(
    game: Game | StrPath,
    out: StrPath | None = None,
    *,
    cards: str | Sequence[str] = (),
    spoiled: int | str | Sequence[int | str] = (),
    progress: Progress | None = None,
    **options: Unpack[ReprintOptions],
) -> Reprint:
    """Write sheets that replace some of a build's, into reprint/ inside its folder `out`.

    `cards` has a name for each copy. `spoiled` has sheets' numbers, such as 3 or "duplex.pdf:3".
    Raises PrintpnpError, and writes nothing, on any error.
    """
    refuse_unknown(options, ReprintOptions)
    names = [cards] if isinstance(cards, str) else list(cards)
    sheets = [str(sheet) for sheet in ([spoiled] if isinstance(spoiled, int | str) else spoiled)]
    if not names and not sheets:
        hint = "give --card NAME for each copy, or --spoiled N for a whole sheet"
        raise PrintpnpError([Problem("nothing is named to reprint", hint).at(flag_place("card"))])

    reading = options_of(options, Reading)
    if isinstance(game, Game) and reading:
        raise TypeError(f"this game is already read; give {', '.join(reading)} to load()")
    if isinstance(game, Game):
        folder = output_folder(game, out)
    elif out is None:
        game, folder = _with_usual_folder(Path(game), reading)
    else:
        folder = named_folder(out, Path())

    manifest = manifest_of_build(folder)
    game = _read_as_built(game, reading, manifest)
    flags = options_of(options, Printing)
    return run_reprint(game, folder, manifest, names, sheets, flags, progress or no_progress)


def _with_usual_folder(path: Path, reading: Mapping[str, Any]) -> tuple[Game | Path, Path]:
    """The game, and the folder that a build with no `out` takes."""
    try:
        game = load(path, **reading)
    except PrintpnpError:
        # A bare list or bare art may be unreadable without the flags that its build recorded.
        name = path.absolute().name if path.is_dir() else path.stem
        folder = Path("output", folder_name(name), reading.get("lang", ""))
        if "edition" in reading or not (folder / MANIFEST).is_file():
            raise
        return path, folder
    return game, output_folder(game, None)


def _read_as_built(game: Game | StrPath, given: Mapping[str, Any], manifest: Manifest) -> Game:
    """The game in the build's language and edition. A bare list or bare art is read as it was."""
    path = game.start / game.path if isinstance(game, Game) else Path(game)
    if not manifest.recipe:
        game = game if isinstance(game, Game) else load(path, **given)
        if isinstance(manifest.language, str) and manifest.language != game.language:
            return load(path, **{**game.reading, "lang": manifest.language})
        return game

    recorded = options_of(manifest.recipe.reading, Reading)
    if isinstance(game, Game):
        if reading_of(game) == recorded:
            return game
        given = {key: value for key, value in reading_of(game).items() if key in _CHOICES}
    for key in _CHOICES:
        if key in recorded and str(given.get(key, recorded[key])).lower() != recorded[key].lower():
            message = f"that build was made with --{key} {quoted(recorded[key])}"
            problem = Problem(message, f"leave --{key} out, or give another folder with --out")
            raise PrintpnpError([problem.at(flag_place(key))])
    folder = path if path.is_dir() else path.parent
    return load(path, **{**given, **with_paths_from(recorded, folder)})
