"""Pages of a PDF (or a PDF-compatible Illustrator file) as artwork that stays vector."""

from __future__ import annotations

import logging
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

from pypdf import PageObject
from pypdf.generic import RectangleObject

from printpnp.files.cache import remembered
from printpnp.files.finding import fingerprint
from printpnp.files.versions import FileVersion
from printpnp.findings import Problem
from printpnp.geometry.units import POINT, Box, Matrix
from printpnp.graphics.display_list import Art, ArtRemark
from printpnp.pictures.pdf.damage import damaged_part
from printpnp.pictures.pdf.layers import Layers
from printpnp.pictures.pdf.passwords import opened
from printpnp.pictures.pdf.resources import Inventory, used_resources

# pypdf's repairs are no concern of a designer's.
logging.getLogger("pypdf").addHandler(logging.NullHandler())

_UNSEEN_ANNOTATIONS = ("/Link", "/Popup")


@dataclass(frozen=True, repr=False, kw_only=True)
class PdfPage(Art):
    """The id of one page of a PDF. `number` counts from 1, and sizes are in millimetres."""

    file: FileVersion
    number: int
    trim: Box | None

    @property
    def fingerprint(self) -> str:
        return self.parsed().fingerprint

    @property
    def is_pdf_page(self) -> bool:
        return True

    @property
    def trim_box(self) -> Box | None:
        return self.trim

    def verify_unchanged(self) -> None:
        self.file.verify("bad-picture")

    def parsed(self) -> ParsedPage:
        """The page itself. Raises Problem if its file has to be read again, and has changed."""
        return parsed_pdf(self.file).pages[self.number - 1]


class ParsedPage:
    """A page's content and all that it uses.

    `area` is all that it shows, bleed included, in its own space. `matrix` takes that space to
    millimetres from the area's top left. `hidden_layers` names what was taken out of it.
    """

    def __init__(self, page: PageObject, file: FileVersion, number: int, layers: Layers) -> None:
        self.file = file
        self.name = f"{file.name}#{number}"
        self._page = page

        contents = page.get_contents()
        content = contents.get_data() if contents is not None else b""
        self.content, self.hidden_layers = layers.shown_of(content, page.get("/Resources"))
        self.resources: Any = used_resources(page.get("/Resources"), self.content)
        self.group: Any = page.get("/Group")

        has_trim = "/TrimBox" in page  # asking pypdf for the box puts one there
        scale = POINT * float(page.user_unit)
        upright = Matrix(scale, 0, 0, -scale).then(Matrix.turn(page.rotation))
        media = _box(page.mediabox)
        bleed = _box(page.bleedbox)
        trim = _box(page.trimbox)

        self.area = bleed.overlap(media) or media  # nothing shows outside the media box
        upright_area = upright.bounds(self.area)
        self.matrix = upright.then(Matrix.move(-upright_area.x, -upright_area.y))
        self.width = upright_area.width
        self.height = upright_area.height
        if min(self.width, self.height) <= 0:
            raise ValueError("a page has no size")
        self.trim = self.matrix.bounds(trim) if has_trim else None

        inventory = Inventory(self.content, self.resources)
        self.holds_rgb = inventory.holds_rgb
        self.is_transparent = inventory.is_transparent
        self._parts = [self.content, repr((self.area, self.matrix)).encode(), *inventory.parts]
        self.remarks = self._remarks()

    def _remarks(self) -> tuple[ArtRemark, ...]:
        remarks = []
        if _has_comments(self._page):
            message = f"{self.name} has comments or form fields, which are not printed"
            hint = "flatten them into the page when you export it"
            remarks.append(ArtRemark("pdf-annotations", message, hint))
        return tuple(remarks)

    def verify(self) -> None:
        """Raise if a part of this page is damaged. The file's other pages may still be used."""
        if part := self._damaged_part:
            message = f"{self.name} is damaged: {part} cannot be read"
            raise Problem(message, "export it again, or get the file again", "bad-picture")

    @cached_property
    def _damaged_part(self) -> str | None:
        return damaged_part(self._page, self.resources)

    @cached_property
    def fingerprint(self) -> str:
        """A digest of this page alone, which does not change with the file's other pages."""
        return fingerprint(b"\0".join(self._parts))


def _box(rectangle: RectangleObject) -> Box:
    corner = float(rectangle.left), float(rectangle.bottom)
    opposite = float(rectangle.right), float(rectangle.top)
    return Box.around([corner, opposite])


def _has_comments(page: PageObject) -> bool:
    """Whether it has annotations that a viewer shows."""
    for annotation in page.annotations or ():
        if annotation.get_object().get("/Subtype") not in _UNSEEN_ANNOTATIONS:
            return True
    return False


@dataclass(frozen=True)
class ParsedPdf:
    """A PDF's pages, and about how many bytes of memory they take."""

    pages: list[ParsedPage]
    weight: int


def read_pages(path: Path) -> tuple[PdfPage, ...]:
    """The ids of a PDF's pages. It is parsed again only if it has changed."""
    file = FileVersion.of(path)
    return tuple(
        PdfPage(
            name=page.name,
            width=page.width,
            height=page.height,
            remarks=page.remarks,
            file=file,
            number=number,
            trim=page.trim,
        )
        for number, page in enumerate(parsed_pdf(file).pages, 1)
    )


def parsed_pdf(file: FileVersion) -> ParsedPdf:
    """One version of a PDF, from the cache if it is there."""
    return remembered(("pdf", file), lambda: _parse(file), weigh=lambda pdf: pdf.weight)


def _parse(file: FileVersion) -> ParsedPdf:
    data = file.read("bad-picture")
    try:
        reader = opened(data, file.name)
        layers = Layers(reader.root_object)
        numbered = enumerate(reader.pages, 1)
        pages = [ParsedPage(page, file, number, layers) for number, page in numbered]
    except (Problem, MemoryError):
        raise
    except Exception as error:  # pypdf raises errors of every kind on a damaged file
        message = f"{file.name} cannot be read as a PDF: {error}"
        hint = 'export it again; Illustrator needs "Create PDF Compatible File"'
        raise Problem(message, hint, "bad-picture") from None

    if not pages:
        raise Problem(f"{file.name} has no pages", "export it again", "bad-picture")

    # pypdf holds the file, and a copy of each stream in it.
    weight = 2 * len(data) + sum(len(page.content) for page in pages)
    return ParsedPdf(pages, weight)
