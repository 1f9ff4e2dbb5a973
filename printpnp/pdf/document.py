"""Pages become a PDF."""

from __future__ import annotations

import io
from collections.abc import Iterable, Mapping, Sequence
from contextlib import closing
from typing import BinaryIO, NamedTuple

from printpnp.files.cache import memoized
from printpnp.files.seals import PDF_NAME_KEY, pdf_name_value
from printpnp.geometry.paths import Cut, Outline, bleed_reach, rectangle
from printpnp.geometry.units import DPI, IDENTITY, POINT, Box, Matrix, Size
from printpnp.graphics.display_list import Item
from printpnp.graphics.profiles import ColorSpace
from printpnp.graphics.quality import JPEG_QUALITY
from printpnp.layout.face import Face
from printpnp.pdf.navigation import Bookmark, Link, Navigation
from printpnp.pdf.objects import Entries, PdfFile, Ref, Text
from printpnp.pdf.painter import Painter
from printpnp.pdf.shared_objects import SharedObjects

_DUPLEX_BY_FLIP = {"long": "/DuplexFlipLongEdge", "short": "/DuplexFlipShortEdge"}


class PlacedFace(NamedTuple):
    """A face on a page. `matrix` takes it there, and `clip` is in the face's own coordinates.

    With no clip, the face shows as far as its bounding box and its bleed.
    """

    face: Face
    matrix: Matrix = IDENTITY
    bleed: float = 0.0
    clip: Outline | None = None
    is_miniature: bool = False  # it shares the pictures of the face at its true size


class Page(NamedTuple):
    """What a page shows, from the bottom up. `trim` is for one piece with its bleed."""

    size: Size
    layers: Sequence[PlacedFace | Item]
    trim: Box | None = None
    bookmarks: Sequence[Bookmark] = ()
    links: Sequence[Link] = ()


class About(NamedTuple):
    """What a PDF says of itself.

    `file_name` marks it as a build's own. `flip` tells a viewer how to print both sides.
    """

    title: str = ""
    file_name: str | None = None
    flip: str | None = None
    version: str = "1.6"
    info: Mapping[str, str] | None = None  # further entries of the document information dictionary


def write_pdf(
    target: BinaryIO,
    pages: Iterable[Page],
    space: ColorSpace,
    about: About = About(),  # noqa: B008
    *,
    dpi: float = DPI,
    lossless: bool = False,
    quality: int = JPEG_QUALITY,
) -> None:
    """Write pages as a PDF. Raises Problem for a picture that proves damaged.

    `pages` are taken one at a time, so they need not all be in memory.
    """
    file = PdfFile(target, about.version)
    shared = SharedObjects(file, space, dpi, lossless, quality)
    page_tree = file.reserve()
    navigation = Navigation(file)
    with closing(shared):
        kids = [_write_page(shared, page, page_tree, navigation) for page in pages]
        shared.finish()
    file.add({"Type": "/Pages", "Kids": kids, "Count": len(kids)}, page_tree)

    catalog: Entries = {"Type": "/Catalog", "Pages": page_tree, **navigation.finish()}
    if about.version >= "1.6":
        duplex = _DUPLEX_BY_FLIP.get(about.flip or "")
        catalog["ViewerPreferences"] = {"PrintScaling": "/None", "Duplex": duplex}
    if space.cmyk:
        catalog["OutputIntents"] = [_output_intent(file, space)]
    file.close(catalog, _information(about))


def pdf_bytes(
    pages: Iterable[Page], space: ColorSpace, dpi: float = DPI, lossless: bool = False
) -> bytes:
    """Pages as a PDF in memory."""
    buffer = io.BytesIO()
    write_pdf(buffer, pages, space, dpi=dpi, lossless=lossless)
    return buffer.getvalue()


def face_page(face: Face, bleed: float = 0.0) -> Page:
    """A page that is just this face and its bleed."""
    size = face.cut.width + 2 * bleed, face.cut.height + 2 * bleed
    placed = PlacedFace(face, Matrix.move(bleed, bleed), bleed)
    return Page(size, [placed], trim=face.cut.box.moved(bleed, bleed))


def _information(about: About) -> Entries:
    """The document information dictionary."""
    texts = {"Title": about.title, "Creator": "printpnp", "Producer": "printpnp"}
    texts.update(about.info or {})

    entries: Entries = {}
    for key, value in texts.items():
        is_name = key == "Trapped"
        entries[key] = value if is_name else Text(value)
    if about.file_name:
        entries[PDF_NAME_KEY] = pdf_name_value(about.file_name)
    return entries


def _output_intent(file: PdfFile, space: ColorSpace) -> Entries:
    """The entry that says which press profile the inks are for."""
    return {
        "Type": "/OutputIntent",
        "S": "/GTS_PDFX",
        "OutputConditionIdentifier": Text("Custom"),
        "Info": Text(space.description),
        "DestOutputProfile": file.add({"N": 4}, stream=space.profile),  # it hardly compresses
    }


@memoized(256)
def _form_bounds(cut: Cut, bleed: float) -> tuple[float, Outline]:
    """How far a face's form reaches past the piece, and the outline at which it clips itself."""
    reach = bleed_reach(cut, bleed)
    return reach, rectangle(cut.box.extended(reach, reach, reach, reach))


def _place_face(painter: Painter, placed: PlacedFace) -> None:
    """Draw a face on a page. Its form is painted once, however many copies there are."""
    face, matrix, bleed, clip, is_miniature = placed
    shared = painter.shared
    scale = 1.0 if is_miniature else round(matrix.scale, 4)
    reach, bounds = _form_bounds(face.cut, bleed)

    key = face, bleed, scale
    form = shared.face_forms.get(key)
    if form is None:
        content = Painter(shared, scale, reach * scale).paint(face.items).content()
        form = shared.face_forms[key] = shared.form(content, face.cut.box.grown(reach))

    if clip == bounds:
        clip = None  # the form clips itself there
    with painter.within(matrix, clip):
        painter.place(form)


def _write_page(shared: SharedObjects, page: Page, page_tree: Ref, navigation: Navigation) -> Ref:
    width, height = page.size
    to_points = Matrix(1 / POINT, 0, 0, -1 / POINT, 0, height / POINT)
    painter = Painter(shared)
    with painter.within(to_points):
        painter.scale = 1.0  # a millimetre still prints as one
        for layer in page.layers:
            if isinstance(layer, PlacedFace):
                _place_face(painter, layer)
            else:
                painter.paint((layer,))
    content = painter.content()

    media_box = [0, 0, width / POINT, height / POINT]
    entries: Entries = {"Parent": page_tree, "MediaBox": media_box}
    if page.trim:
        trim = to_points.bounds(page.trim)
        entries["BleedBox"] = media_box
        entries["TrimBox"] = [trim.x, trim.y, trim.right, trim.bottom]
    if content.transparent:
        entries["Group"] = {"S": "/Transparency", "CS": shared.space.device}
    if page.links:
        entries["Annots"] = navigation.annotations(page.links, height)

    resources = shared.resources(content)
    contents = shared.file.add_deflated({}, content.operators)
    ref = shared.file.add_page(entries, resources, contents)
    navigation.add_bookmarks(page.bookmarks, ref, height)
    return ref
