"""The pictures and icons of one game: which file a name means, and its tint."""

from __future__ import annotations

from pathlib import Path

from printpnp.files.finding import DATA
from printpnp.graphics.color import BLACK, Color
from printpnp.graphics.display_list import Art, Swaps
from printpnp.layout.inputs import GameInputs
from printpnp.pictures.cutouts import page_and_cutout
from printpnp.pictures.icons import IconLook, SvgPart
from printpnp.pictures.loader import PictureLoader
from printpnp.places import Where

Tinted = tuple[Art, Color | None]


class GamePictures:
    """Finds a game's pictures in one World."""

    def __init__(self, game: GameInputs, loader: PictureLoader) -> None:
        self._game = game
        self._loader = loader
        self._found: dict[tuple[str, tuple[Path, ...]], Art] = {}
        self._folders: dict[str, Path] = {}

    @property
    def asked(self) -> list[tuple[str, tuple[Path, ...]]]:
        """The arguments with which `find` has found something."""
        return list(self._found)

    def find(self, name: str, folders: tuple[Path, ...]) -> Art:
        """The icon of that name, or else the file in the first folder that has it."""
        art = self._found.get((name, folders))
        if art is None:
            if name in self._game.icons:
                art = self._icon(name)
            else:
                page, cutout = page_and_cutout(name)
                art = cutout.of(self._loader.find(page, folders))
            self._loader.verify(art)
            self._found[name, folders] = art
        return art

    def _icon(self, name: str) -> Art:
        """An icon's picture, with the colours that icon_colors swaps."""
        file = self._game.icons[name]
        if isinstance(file, SvgPart):
            art = self._loader.svg(file.path, file.name)
        else:
            art = self._loader.pages(file)[0]
        swaps = self._look(name).swaps
        return self._loader.recolored(art, swaps) if swaps else art

    def _look(self, name: str) -> IconLook:
        """What icon_colors says of an icon. One that is only given a tint keeps default's swaps."""
        colors = self._game.icon_colors
        default = colors.get("default")
        look = colors.get(name, default)
        if isinstance(look, IconLook):
            return look
        return IconLook(default.swaps if isinstance(default, IconLook) else (), look)

    def is_icon(self, name: str) -> bool:
        """Whether a name is that of one of the game's icons."""
        return name in self._game.icons

    def recolored(self, art: Art, swaps: Swaps) -> Art:
        """An SVG with these colours swapped, in place of any that icon_colors swaps."""
        return self._loader.recolored(art, swaps)

    def folder_of(self, where: Where) -> Path:
        """The folder where a picture's path starts, if it is written at this place."""
        if where.file not in self._folders:
            folder = where.folder
            # The built-in templates have no pictures, and no hint should lead there.
            is_built_in = (self._game.start / folder).resolve().is_relative_to(DATA.resolve())
            self._folders[where.file] = self._game.folder if is_built_in else folder
        return self._folders[where.file]

    def tinted(self, art: Art, name: str, tint: Color | str | None, ink: Color | None) -> Tinted:
        """A picture, and the colour to paint it in, if any.

        `tint` is a colour, "text" for the `ink`, or "own" to keep the picture's colours. Without
        one, an icon follows icon_colors, and a picture that has one colour takes the `ink`.
        """
        if not tint and name in self._game.icons:
            tint = self._look(name).tint
        if tint == "text" or (tint is None and ink and art.one_colour):
            tint = ink or BLACK
        if not isinstance(tint, Color):
            return art, None
        return self._loader.tintable(art), tint

    def icon(self, name: str, tint: Color | str | None, text_color: Color) -> Tinted:
        """An icon within a line of text, and its tint."""
        tint = tint or self._look(name).tint or "own"
        return self.tinted(self.find(name, ()), name, tint, text_color)
