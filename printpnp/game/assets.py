"""What a game file names for its templates: colours, icons, fonts and folders of templates."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from printpnp.files.finding import Files
from printpnp.files.spellings import composed
from printpnp.findings import Problem, Report, quoted, suggest
from printpnp.game.linked import LinkedIcon, pulled_copy
from printpnp.game.options import GameOptions
from printpnp.graphics.color import Color
from printpnp.pictures.icons import IconFile, IconLook, SvgPart, svg_and_part
from printpnp.pictures.loader import PICTURE_SUFFIXES
from printpnp.places import Where
from printpnp.readers.nodes import Map, each
from printpnp.schema import kinds
from printpnp.schema.game_keys import FONT_SET
from printpnp.schema.keys import Palette
from printpnp.schema.recolor import ICON_LOOK
from printpnp.schema.template_kinds import ICON_COLOR

_BLACK = Color((0.0, 0.0, 0.0))


def _entries(node: Map | None) -> Iterator[tuple[str, Any, Where]]:
    """Each key of a map that may be left out, with its value and its place."""
    if node is not None:
        for name, value in node.items():
            yield name, value, node.place(name)


def read_palette(colors: Map | None, report: Report) -> Palette:
    """The game's named colours. Each may use those above it."""
    palette: dict[str, Color] = {}
    for name, value, where in _entries(colors):
        earlier = dict(palette)
        palette[name] = _BLACK  # so that a bad colour is reported once, not at each use
        if value is None and any(finding.where == where for finding in report):
            continue  # YAML took it for a comment, and that has been said
        with report.catching(where, f"{name}: "):
            palette[name] = kinds.COLOR.parse(value, earlier)
    return palette


def check_fonts(options: GameOptions, report: Report) -> None:
    """Report wrong keys in the fonts that are maps of files."""
    for _, font, where in _entries(options.fonts):
        if isinstance(font, Map):
            FONT_SET.read(font, where, report)


def template_folders(
    options: GameOptions, game_folder: Path, files: Files, report: Report
) -> list[Path]:
    """The folders that the game names, then its templates/, whether that is there or not."""
    folders = []
    for name in options.templates:
        with report.catching(options.place("templates")):
            folders.append(_find_folder(name, game_folder, "templates", files))
    usual = files.look_for("templates", [game_folder]) or game_folder / "templates"
    return [*folders, usual]


def _find_folder(name: str, game_folder: Path, key: str, files: Files) -> Path:
    path = files.find(name, [game_folder], f"{key} folder")
    if not path.is_dir():
        hint = "name the folder that it is in"
        raise Problem(f"{key}: {quoted(name)} is not a folder", hint, "bad-file")
    return path


def read_icons(
    options: GameOptions, game_folder: Path, files: Files, report: Report
) -> dict[str, IconFile]:
    """Each icon's file, by its name. A later entry beats an earlier one."""
    icons: dict[str, IconFile] = {}
    for entry, place in each(options.icons, options.place("icons")):
        if isinstance(entry, Map):
            for name, file, where in _entries(entry):
                icons[name] = game_folder  # so that a bad one is reported once, not at each use
                with report.catching(where):
                    icons[name] = _icon_file(kinds.single(file), game_folder, files)
        elif linked := LinkedIcon.of(entry):
            icons[linked.name] = game_folder
            with report.catching(place):
                icons[linked.name] = _icon_file(entry, game_folder, files)
        else:
            with report.catching(place):
                folder = _find_folder(kinds.single(entry), game_folder, "icons", files)
                icons |= _icons_in(folder, files)
    return icons


def _icon_file(name: str, game_folder: Path, files: Files) -> IconFile:
    """The file that an icon's entry names, or the part of one, as in `all.svg#wood`."""
    if linked := LinkedIcon.of(name):
        what = f"the icon {quoted(name)}"
        return pulled_copy(linked.file, what, game_folder, files, "missing-picture")
    file, part = svg_and_part(name)
    if not part or files.look_for(name, [game_folder]):
        return files.find(name, [game_folder], "icon", "missing-picture")
    return SvgPart(files.find(file, [game_folder], "icon", "missing-picture"), part)


def _icons_in(folder: Path, files: Files) -> dict[str, Path]:
    icons: dict[str, Path] = {}
    for path in files.inside(folder, PICTURE_SUFFIXES, needed=True):
        first = icons.setdefault(composed(path.stem), path)
        if first != path:
            message = f"{first.name} and {path.name} are both the icon {path.stem}"
            raise Problem(message, "remove or rename one")
    return icons


def read_icon_colors(
    options: GameOptions, icons: Mapping[str, IconFile], palette: Palette, report: Report
) -> dict[str, Any]:
    """The icons' tints, by an icon's name or `default`."""
    colors: dict[str, Any] = {}
    for name, value, where in _entries(options.icon_colors):
        with report.catching(where):
            if name != "default" and name not in icons:
                hint = suggest(name, icons)
                raise Problem(f"there is no icon {quoted(name)}", hint, "unknown-name")
            if isinstance(value, dict):
                look = ICON_LOOK.parse(value, palette)
                colors[name] = IconLook(look["recolor"] or (), look["tint"])
            else:
                colors[name] = ICON_COLOR.parse(value, palette)
    return colors
