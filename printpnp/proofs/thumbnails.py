"""The page's pictures.

Each is a page of a real PDF, rasterised, and is named after all that decides its look.
"""

from __future__ import annotations

import io
import threading
from collections.abc import Callable, Sequence
from itertools import product
from pathlib import Path
from typing import Any

from PIL import Image

from printpnp.files.finding import fingerprint
from printpnp.geometry.units import DPI, INCH, Matrix, Size
from printpnp.graphics.profiles import color_space
from printpnp.pdf.document import Page, PlacedFace, pdf_bytes
from printpnp.pdf.render import Renderer
from printpnp.proofs.contents import ProofFace
from printpnp.proofs.guides import extent, printed_layers
from printpnp.tuples import NamedTuple

_READING_DPI = 130
_TABLE_STEPS = 18  # 255 / 17 is whole, so each step is an exact level
_drawing = threading.Lock()  # pages share their fonts and their words


class Thumbnail(NamedTuple):
    """A picture of a face, a sheet's side or a document's page, before it is drawn."""

    make_page: Callable[[], Page]
    size: Size
    profile: Path | None
    is_sheet: bool = False
    is_document: bool = False


class Resolutions(NamedTuple):
    """How sharp a page's pictures are."""

    face_dpi: float
    sheet_dpi: float
    most_pixels: int  # on one side, for which a board is drawn at less than `face_dpi`

    def dpi(self, thumbnail: Thumbnail) -> int:
        """The resolution of one picture."""
        wanted = self.sheet_dpi if thumbnail.is_sheet else self.face_dpi
        if thumbnail.is_document:
            wanted = _READING_DPI
        highest = self.most_pixels * INCH / max(thumbnail.size)
        return max(1, int(min(wanted, highest)))


class ThumbnailIndex:
    """The pictures that a page names, and how to draw each."""

    def __init__(self) -> None:
        self.by_name: dict[str, Thumbnail] = {}
        self.ink_tables: dict[str, Path | None] = {}  # each one's profile, by name
        self._ink_table_names: dict[Path | None, str] = {}

    def add(self, look: object, thumbnail: Thumbnail) -> str:
        """Add a picture, and return its name. The repr of `look` spells all that is on it."""
        name = _name_of((look, self.add_ink_table(thumbnail.profile)))
        self.by_name[name] = thumbnail
        return name

    def add_face(self, side: ProofFace) -> str:
        """Add the picture of a face with its bleed, and return its name."""
        face = side.face
        box = extent(face, side.bleed)
        size = (box.width, box.height)

        def make_page() -> Page:
            return Page(size, printed_layers(face, side.bleed, Matrix.move(-box.x, -box.y)))

        look = (face.cache_key, side.bleed, face.die, face.folds)
        return self.add(look, Thumbnail(make_page, size, side.profile))

    def add_page(self, page: Page, profile: Path | None) -> str:
        """Add the picture of a document's page, and return its name."""
        layers = [
            (layer.face.cache_key, *layer[1:]) if isinstance(layer, PlacedFace) else layer
            for layer in page.layers
        ]
        plain = Page(page.size, page.layers)
        thumbnail = Thumbnail(lambda: plain, page.size, profile, is_document=True)
        return self.add((page.size, layers), thumbnail)

    def add_ink_table(self, profile: Path | None) -> str:
        """Add a profile's `ink_table`, and return its name."""
        if profile not in self._ink_table_names:
            name = _name_of(color_space(profile))
            self._ink_table_names[profile] = name
            self.ink_tables[name] = profile
        return self._ink_table_names[profile]


def _name_of(look: object) -> str:
    return fingerprint(repr(look).encode())[:16]


class ThumbnailBatch:
    """Thumbnails with one profile, as the pages of one PDF.

    The PDF is written when the first picture is wanted.
    """

    def __init__(self, thumbnails: Sequence[Thumbnail], dpi: int) -> None:
        self._thumbnails = thumbnails
        self._dpi = dpi
        self._pdf = b""

    def picture(self, index: int) -> Image.Image:
        """Draw one of the thumbnails. Any thread may call it."""
        with _drawing:
            if not self._pdf:
                self._pdf = self._write_pdf()
        # Opened anew each time, as it would keep every picture that it has decoded.
        with Renderer(self._pdf) as renderer:
            return renderer.at(index, self._dpi)

    def _write_pdf(self) -> bytes:
        # At the print's own resolution its pictures are in the cache; far below, they are wasted.
        dpi = DPI if self._dpi >= 0.6 * DPI else 1.25 * self._dpi
        space = color_space(self._thumbnails[0].profile, cmyk=False)
        return pdf_bytes((thumbnail.make_page() for thumbnail in self._thumbnails), space, dpi)


def ink_table(profile: Path | None) -> bytes:
    """A PNG of how a cube of screen colours prints, as data/proof/soft-proof.js reads it."""
    levels = range(0, 256, 255 // (_TABLE_STEPS - 1))
    cube = bytearray()
    for blue, green, red in product(levels, repeat=3):
        cube.extend((red, green, blue))

    space = color_space(profile)
    on_screen = Image.frombytes("RGB", (_TABLE_STEPS**3, 1), bytes(cube))
    printed = space.preview(space.separate(on_screen))
    table = Image.frombytes("RGB", (_TABLE_STEPS, _TABLE_STEPS**2), printed.tobytes())
    return encoded(table, "PNG")


def encoded(picture: Image.Image, form: str, **options: Any) -> bytes:
    """A picture as the bytes of a file. `form` and `options` are Pillow's."""
    buffer = io.BytesIO()
    picture.save(buffer, form, **options)
    return buffer.getvalue()
