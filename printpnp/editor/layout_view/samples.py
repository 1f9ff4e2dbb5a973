"""What the pickers offer: fonts, icons and pictures, each drawn as a card would have it."""

from __future__ import annotations

from functools import cache
from pathlib import PurePosixPath

from starlette.responses import Response

from printpnp.editor.layout_view.layers import Side
from printpnp.editor.layout_view.trial import TrialLibrary
from printpnp.editor.routes import Json
from printpnp.editor.session import Session
from printpnp.fonts.families import FONT_SUFFIXES, InstalledFonts
from printpnp.geometry.paths import Cut
from printpnp.pictures.icons import SvgPart
from printpnp.pictures.loader import PICTURE_SUFFIXES
from printpnp.readers.nodes import Map


def fonts_json(session: Session) -> Json:
    """The game's own fonts, and those of this computer."""
    own = list(session.reading().game.options.fonts or ())
    return {"own": own + _files(session, FONT_SUFFIXES), "installed": _installed_fonts()}


def pictures_json(session: Session) -> Json:
    """The game's icons, and the other pictures in its folder."""
    icons = session.reading().game.icons
    paths = [file.path if isinstance(file, SvgPart) else file for file in icons.values()]
    of_icons = set(map(session.folder.name_of, paths))
    files = [name for name in _files(session, PICTURE_SUFFIXES) if name not in of_icons]
    return {"icons": sorted(icons), "files": files}


def sample(session: Session, side: Side, asked: Json) -> Response:
    """A small picture of a `font`, or of an `image`. An SVG reaches the page only as pixels."""
    if "font" in asked:
        cut = Cut("rect", 60, 9)
        keys = {"text": "Wild Mint 123", "font": asked["font"], "size": "17", "valign": "middle"}
        keys |= {"wrap": "false", "fit": "shrink"}
    else:
        cut = Cut("rect", 22, 22)
        keys = {"image": asked["image"], "padding": "1.5"}
    where = side.game.options.where
    elements = Map(where, [("sample", Map(where, keys.items()))])
    node = Map(where, [("background", "white" if "font" in asked else "#d4d4d4")])
    node["elements"] = elements
    template = TrialLibrary(side.game, {}).written("sample", node)
    face = side.face_of(template, cut, has_bleed=False)
    picture = session.picture("small", session.thumbnails.add_face(face))
    return Response(picture.body, picture.status_code, media_type=picture.media_type)


def _files(session: Session, suffixes: tuple[str, ...]) -> list[str]:
    names = session.folder.versions
    return [name for name in names if PurePosixPath(name).suffix.lower() in suffixes]


@cache
def _installed_fonts() -> list[str]:
    return [name for name in InstalledFonts().names if not name.startswith(".")]
