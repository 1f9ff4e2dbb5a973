"""The pictures in a game's folder. Each is drawn as pixels, so that no SVG reaches the page."""

from __future__ import annotations

from functools import partial
from pathlib import Path

from starlette.responses import Response

from printpnp.editor.folder import GameFolder
from printpnp.editor.session import Session
from printpnp.files.finding import Files
from printpnp.findings import Problem
from printpnp.geometry import paths
from printpnp.geometry.units import INCH, Box
from printpnp.graphics.color import parse_color
from printpnp.graphics.display_list import Picture, Shape
from printpnp.pdf.document import Page
from printpnp.pictures.loader import PICTURE_SUFFIXES, PictureLoader
from printpnp.proofs.serving import LASTING, not_found
from printpnp.proofs.thumbnails import Thumbnail, ThumbnailBatch, encoded

_PIXELS = 360  # along the longer side
_GROUND = parse_color("#c9c9c9", {})  # on which both white and black icons show


def picture_names(folder: GameFolder) -> list[str]:
    """The names of the folder's pictures and PDFs."""
    return [name for name in folder.versions if name.lower().endswith(PICTURE_SUFFIXES)]


def thumbnail(session: Session, name: str) -> Response:
    """A small JPEG of one of them. The page's address for it names the file's version."""
    if name not in picture_names(session.folder):
        return not_found()
    try:
        content = session.worker("art").call(_drawn, session.folder.path / name)
    except Problem:
        return not_found()
    return Response(content, media_type="image/jpeg", headers=LASTING)


def _drawn(path: Path) -> bytes:
    art = PictureLoader(Files()).pages(path)[0]
    scale = INCH / max(art.width, art.height)
    box = Box(0, 0, max(art.width * scale, 0.2), max(art.height * scale, 0.2))
    size = box.width, box.height
    make_page = partial(Page, size, [Shape(paths.rectangle(box), _GROUND), Picture(art, box, box)])
    picture = ThumbnailBatch([Thumbnail(make_page, size, None)], _PIXELS).picture(0)
    return encoded(picture, "JPEG", quality=88)
