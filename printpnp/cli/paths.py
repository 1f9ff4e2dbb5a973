"""Paths on the command line. Windows's shells leave to us what other shells do themselves.

click's own way would expand every argument, so `--stamp "~v3"` would print a folder's name.
"""

from __future__ import annotations

import os
import re
from typing import Any

import click

from printpnp.files import windows
from printpnp.patterns import lazy_pattern

_SHORTHAND = lazy_pattern(r"(?P<folder>~|%(?P<variable>\w+)%)(?=[\\/]|\Z)")


class TypedPath(click.Path):
    """A path as it was typed, with shell completion. The file's reader says what is wrong."""

    def __init__(self) -> None:
        super().__init__(readable=False)

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        if windows.IS_WINDOWS and isinstance(value, str):
            if '"' in value:
                message = f'Windows read the \\" at the end of this path as a part of it: {value}'
                hint = 'leave out the last backslash, as in "my game"'
                self.fail(f"{message}\n  hint: {hint}", param, ctx)
            value = _spelled_out(value)
        return super().convert(value, param, ctx)


def _spelled_out(path: str) -> str:
    """The path with its first folder in full, if that is ~ or a %VARIABLE%."""
    start = _SHORTHAND.match(path)
    if not start or os.path.lexists(start["folder"]):
        return path
    if start["variable"]:
        folder = os.environ.get(start["variable"], start["folder"])
    else:
        folder = os.path.expanduser("~")
    return folder + path[start.end() :]


def _matches(game: str) -> list[str]:
    """The paths that * and ? stand for. Brackets are no wildcards, as names often hold them."""
    if not windows.IS_WINDOWS or not re.search(r"[*?]", game) or os.path.lexists(game):
        return [game]
    import glob

    return sorted(glob.glob(game.replace("[", "[[]"), recursive=True)) or [game]


def all_games(
    ctx: click.Context, param: click.Parameter, games: tuple[str, ...]
) -> tuple[str, ...]:
    """The callback of an argument that takes many games: it expands their wildcards."""
    paths = []
    for game in games:
        paths += _matches(game)
    return tuple(paths)


def one_game(ctx: click.Context, param: click.Parameter, game: str | None) -> str | None:
    """The callback of an argument that takes one game: a wildcard must stand for only one."""
    if game is None:
        return None
    matches = _matches(game)
    if len(matches) > 1:
        from printpnp.findings import listing

        raise click.BadParameter(f"{game} could be any of {listing(matches, 4)}\n  hint: name one")
    return matches[0]
