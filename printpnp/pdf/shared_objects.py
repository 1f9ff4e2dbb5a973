"""What the pages of one PDF share. Each thing is stored once, however often it is drawn."""

from __future__ import annotations

import hashlib
from collections.abc import Hashable
from typing import TYPE_CHECKING, Any, Protocol

from printpnp.files.cache import memoized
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
from printpnp.pdf.fonts import EmbeddedFont
from printpnp.pdf.objects import PdfFile, Ref, deflated
from printpnp.tuples import NamedTuple

if TYPE_CHECKING:
    from printpnp.pdf.foreign import ForeignPages
    from printpnp.pdf.images import Images

EVERYWHERE = Box(-16_000, -16_000, 32_000, 32_000)  # the largest numbers that old readers take


class Source(Protocol):
    """All that is needed to write one object into any PDF. It is a plain value."""

    @property
    def kind(self) -> str:
        """The list of resources that it belongs in, such as "Font"."""

    def add_to(self, shared: SharedObjects) -> Form:
        """Write the object."""


class Resources(NamedTuple):
    """The names that some operators use, and the source of each."""

    names: tuple[str, ...]
    sources: tuple[Source, ...]


class Content(NamedTuple):
    """The operators of a page or a form. It is also transparent if any form in it is."""

    operators: bytes
    resources: Resources
    transparent: bool


class Form(NamedTuple):
    """An object in one PDF. Most often it is a drawing, which can be placed many times."""

    ref: Ref
    transparent: bool = False

    @property
    def kind(self) -> str:
        return "XObject"

    def add_to(self, shared: SharedObjects) -> Form:
        return self


class FormHead(NamedTuple):
    """All of a form but its operators. `pairs` are entries of its dictionary, in PDF syntax."""

    pairs: str
    resources: Resources
    transparent: bool

    @staticmethod
    def of(content: Content, box: Box = EVERYWHERE, group: str | None = None) -> FormHead:
        """That of the form that draws some content, clipped at `box`.

        A `group`, of entries in PDF syntax or of none, makes it fade as a whole.
        """
        return FormHead(_form_pairs(box, group), content.resources, content.transparent)


@memoized(256)
def _form_pairs(box: Box, group: str | None) -> str:
    pairs = f"/Subtype/Form/BBox[{box.x:z.4f} {box.y:z.4f} {box.right:z.4f} {box.bottom:z.4f}]"
    return pairs if group is None else f"{pairs}/Group<</S/Transparency{group}>>"


class TextSetup(NamedTuple):
    """The operators of a run as far as its place, and its font."""

    opening: str
    font: EmbeddedFont
    name: str
    source: Source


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
        self.alike: dict[Hashable, Any] = {}  # one of each value that many faces' forms hold
        self.verified: set[Art] = set()  # pictures whose files are still as layout found them

        self._images: Images | None = None
        self._forms: dict[tuple[str, bytes], Form] = {}  # by their entries and a digest
        self._fonts: dict[FontId, EmbeddedFont] = {}
        self._foreign: dict[FileVersion, ForeignPages] = {}
        self._named: dict[str, Form] = {}  # what has been written of sources, by their names
        self._resources: dict[tuple[str, ...], Form] = {}  # by the names in them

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
            self._fonts[font] = EmbeddedFont(font, self.file.reserve())
        return self._fonts[font]

    def resources(self, resources: Resources) -> Form:
        """The dictionary of some resources. It is transparent if one of them is."""
        if resources.names not in self._resources:
            self._resources[resources.names] = self._write_resources(resources)
        return self._resources[resources.names]

    def _write_resources(self, resources: Resources) -> Form:
        by_kind: dict[str, list[str]] = {}
        transparent = False
        for name, source in zip(*resources, strict=True):
            written = self._named.get(name)
            if written is None:
                written = self._named[name] = source.add_to(self)
            transparent |= written.transparent
            by_kind.setdefault(source.kind, []).append(f"/{name} {written.ref:d} 0 R")
        kinds = "".join([f"/{kind}<<{''.join(pairs)}>>" for kind, pairs in by_kind.items()])
        return Form(self.file.add_spelled(f"<<{kinds}>>".encode(), None), transparent)

    def form(self, content: Content, box: Box = EVERYWHERE) -> Form:
        """The form that draws some content, clipped at `box`."""
        return self.packed_form(FormHead.of(content, box), deflated(content.operators))

    def packed_form(self, head: FormHead, stream: bytes) -> Form:
        """A form whose operators are compressed already."""
        key = head.pairs, hashlib.sha256(stream).digest()
        form = self._forms.get(key)
        if form is None:
            resources, has_transparent_part = self.resources(head.resources)
            pairs = b"%b/Resources %d 0 R" % (head.pairs.encode(), resources)
            ref = self.file.add_packed(pairs, stream)
            form = self._forms[key] = Form(ref, head.transparent or has_transparent_part)
        return form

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
