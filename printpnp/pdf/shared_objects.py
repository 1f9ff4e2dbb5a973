"""What the pages of one PDF share. Each thing is stored once, however often it is drawn."""

from __future__ import annotations

import hashlib
from collections.abc import Hashable
from typing import TYPE_CHECKING, NamedTuple

from printpnp.files.versions import FileVersion
from printpnp.fonts.shaping import FontId
from printpnp.geometry.paths import Outline
from printpnp.geometry.units import Box
from printpnp.graphics.color import Color
from printpnp.graphics.display_list import Art, Picture
from printpnp.graphics.icc import Channels
from printpnp.graphics.profiles import ColorSpace
from printpnp.graphics.quality import JPEG_QUALITY
from printpnp.layout.face import Face
from printpnp.pdf.fonts import EmbeddedFont, TextOperands
from printpnp.pdf.objects import Entries, PdfFile, Ref

if TYPE_CHECKING:
    from printpnp.pdf.foreign import ForeignPages
    from printpnp.pdf.images import Images

EVERYWHERE = Box(-16_000, -16_000, 32_000, 32_000)  # the largest numbers that old readers take

Resource = tuple[str, Ref]  # an object that operators name: its kind, such as "Font", and number


class Content(NamedTuple):
    """The operators of a page or a form, and the objects that they name."""

    operators: bytes
    resources: tuple[Resource, ...]
    transparent: bool


class Form(NamedTuple):
    """A drawing that is stored once, and can be placed many times."""

    ref: Ref
    transparent: bool


class TextSetup(NamedTuple):
    """The operators of a run as far as its place, the operands for its words, and its font."""

    opening: str
    operands: TextOperands
    font: Resource


class SharedObjects:
    """The forms, fonts and pictures of one PDF, and the settings that all its pages follow."""

    def __init__(
        self,
        file: PdfFile,
        space: ColorSpace,
        dpi: float,
        lossless: bool,
        quality: int = JPEG_QUALITY,
    ) -> None:
        self.file = file
        self.space = space
        self.dpi = dpi
        self._lossless = lossless
        self._quality = quality

        # What has been painted, to spare painting it again.
        self.face_forms: dict[tuple[Face, float, float], Form] = {}  # by face, bleed and scale
        self.art_forms: dict[tuple[str, Color | None, bool], Form] = {}  # by content, tint, `fine`
        self.pictures: dict[tuple[Picture, float, float], Content] = {}  # with scale and reach
        self.paths: dict[Outline, str] = {}
        self.colors: dict[tuple[Channels, bool], str] = {}  # by channels and `fine`
        self.text_setups: dict[Hashable, TextSetup] = {}
        self.verified: set[Art] = set()  # pictures whose files are still as layout found them

        self._images: Images | None = None
        self._forms: dict[bytes, Form] = {}  # by a digest of their content
        self._fonts: dict[FontId, EmbeddedFont] = {}
        self._foreign: dict[FileVersion, ForeignPages] = {}
        self._resources: dict[tuple[Resource, ...], Ref] = {}

    @property
    def images(self) -> Images:
        """The raster pictures. Their code is loaded only for a PDF that has some."""
        if self._images is None:
            from printpnp.pdf.images import Images

            self._images = Images(self.file, self.space, self._lossless, self._quality)
        return self._images

    def foreign(self, source: FileVersion) -> ForeignPages:
        """What copies the pages of another PDF into this one."""
        from printpnp.pdf.foreign import ForeignPages

        if source not in self._foreign:
            inks = (self.space, self.images) if self.space.cmyk else None
            self._foreign[source] = ForeignPages(self.file, inks)
        return self._foreign[source]

    def font(self, font: FontId) -> EmbeddedFont:
        """A font as this PDF holds it. `finish` writes it, once all its glyphs are known."""
        if font not in self._fonts:
            self._fonts[font] = EmbeddedFont(font.open(), self.file.reserve())
        return self._fonts[font]

    def resources(self, content: Content) -> Ref:
        """The dictionary of the objects that some content names."""
        if content.resources not in self._resources:
            by_kind: dict[str, list[Ref]] = {}
            for kind, ref in content.resources:
                by_kind.setdefault(kind, []).append(ref)
            self._resources[content.resources] = self.file.add_resources(by_kind)
        return self._resources[content.resources]

    def form(self, content: Content, box: Box = EVERYWHERE, group: Entries | None = None) -> Form:
        """The form that draws some content, clipped at `box`.

        `group` makes it a transparency group, which fades as a whole.
        """
        bounds = f"[{box.x:.4f} {box.y:.4f} {box.right:.4f} {box.bottom:.4f}]"
        digest = hashlib.sha256(f"{bounds}{group}".encode() + content.operators).digest()
        if digest in self._forms:
            return self._forms[digest]

        entries: Entries = {
            "Subtype": "/Form",
            "BBox": bounds,
            "Resources": self.resources(content),
        }
        if group is not None:
            entries["Group"] = {"S": "/Transparency", **group}
        ref = self.file.add_deflated(entries, content.operators)
        self._forms[digest] = Form(ref, content.transparent)
        return self._forms[digest]

    def finish(self) -> None:
        """Write the fonts, and the pictures that are still waiting."""
        for font in self._fonts.values():
            font.embed(self.file)
        if self._images:
            self._images.write()

    def close(self) -> None:
        """Stop the threads that prepare pictures."""
        if self._images:
            self._images.close()
