"""From the names in `font:` and a game's `fonts:` to families."""

from __future__ import annotations

from pathlib import Path
from typing import Any

from printpnp.expressions.values import as_text, is_blank
from printpnp.files.finding import Files
from printpnp.findings import Problem, nearest, quoted, suggest
from printpnp.fonts.families import (
    DEFAULT_FAMILY,
    FONT_SUFFIXES,
    Family,
    InstalledFonts,
    closest,
    family_in,
)
from printpnp.fonts.font_files import FontFile
from printpnp.places import Where
from printpnp.readers.nodes import Map, each
from printpnp.schema.game_keys import FONT_SET
from printpnp.tuples import NamedTuple

_FILE_SUFFIXES = (*FONT_SUFFIXES, ".woff", ".woff2")


class FontStack(NamedTuple):
    """The families that a text tries, in order. Equal stacks set every text alike.

    Each file carries a digest of its content, and `spares_digest` stands for the families that
    are tried after these.
    """

    families: tuple[Family, ...]
    spares_digest: str


class FontStacks:
    """The fonts that one game's texts name, as one run finds them."""

    def __init__(
        self, declared: Map | None, folder: Path, files: Files, installed: InstalledFonts
    ) -> None:
        self._declared = declared
        self._folder = folder
        self._files = files
        self._installed = installed
        self._names = list(declared or ())
        self._stacks: dict[tuple[tuple[str, ...], Where], FontStack] = {}

    @property
    def asked(self) -> list[tuple[tuple[str, ...], Where]]:
        """The arguments with which `stack` has found something."""
        return list(self._stacks)

    def stack(self, names: tuple[str, ...], where: Where) -> FontStack:
        """The named fonts, then the game's default and fallback ones, then ours."""
        key = names, where
        if key not in self._stacks:
            families = self._families(names, where)
            self._stacks[key] = FontStack(families, self._installed.spares_digest)
        return self._stacks[key]

    def _families(self, names: tuple[str, ...], where: Where) -> tuple[Family, ...]:
        bundled = self._installed.family_named(DEFAULT_FAMILY)
        families = []
        for name in names:
            families += self._named(name, where)
        families += self._of_game("default")
        if not families:
            families.append(bundled)  # a fallback is never the first choice
        families += self._of_game("fallback")
        families.append(bundled)
        return tuple(dict.fromkeys(families))

    def _named(self, name: str, where: Where) -> list[Family]:
        """What a name in `font:` stands for: an entry of the game's `fonts:`, or one family."""
        if name in self._names:
            return self._of_game(name)
        try:
            return [self._family(name, where)]
        except Problem as problem:
            if match := nearest(name, self._names):
                problem.hint = f"did you mean {quoted(match)}?"
            raise

    def _of_game(self, name: str) -> list[Family]:
        """The families that the game's `fonts:` lists under a name, if any."""
        if self._declared is None or name not in self._declared:
            return []
        entries = each(self._declared[name], self._declared.place(name))
        return [self._family(entry, where) for entry, where in entries if not is_blank(entry)]

    def _family(self, entry: Any, where: Where) -> Family:
        """The family for one entry: a map of styles, a file, or an installed family's name."""
        try:
            if isinstance(entry, Map):
                return self._by_style(entry, where)
            return self._by_name(as_text(entry), where)
        except Problem as problem:
            problem.where = problem.where or where
            raise

    def _by_name(self, name: str, where: Where) -> Family:
        path = name
        face = ""
        if "#" in name and not _is_file(name):  # one face of a collection
            path, _, face = name.rpartition("#")

        is_path = _is_file(path) or "/" in path or "\\" in path
        if not is_path:
            return self._installed.family_named(name)
        file = self._files.find(path, [where.folder, self._folder], "font", "missing-font")
        return family_in(file, face)

    def _by_style(self, entries: Map, where: Where) -> Family:
        for style in entries:
            if style not in FONT_SET.keys:
                message = f"{quoted(style)} is not a style of a font"
                hint = suggest(style, FONT_SET.keys)
                raise Problem(message, hint, "unknown-key", entries.place(style))

        files = []
        for style, entry in entries.items():
            if not is_blank(entry):
                family = self._family(entry, entries.place(style))
                files.append(_as_style(family, style))
        if not files:
            hint = "write regular: and the path of its file"
            raise Problem("this font names no file", hint, where=where)
        return tuple(files)


def _is_file(name: str) -> bool:
    return name.lower().endswith(_FILE_SUFFIXES)


def _as_style(family: Family, style: str) -> FontFile:
    """The file of a family that serves as a style.

    A file that is given as the bold one is bold, whatever it says of itself. A variable one keeps
    its range.
    """
    weight = 700 if "bold" in style else 400
    italic = "italic" in style
    file = closest(family, weight, italic)
    lightest, boldest = file.weights
    if lightest < boldest:
        return file
    return file._replace(weights=(weight, weight), italic=italic)
