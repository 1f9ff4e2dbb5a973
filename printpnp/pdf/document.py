"""Pages become a PDF."""

from __future__ import annotations

import io
from collections.abc import Iterable, Mapping, Sequence
from contextlib import closing
from typing import BinaryIO

from printpnp.files.cache import memoized
from printpnp.files.seals import PDF_NAME_KEY, pdf_name_value
from printpnp.geometry.paths import Cut, Outline, bleed_reach, rectangle
from printpnp.geometry.units import DPI, IDENTITY, POINT, Box, Matrix, Size
from printpnp.graphics.display_list import Item
from printpnp.graphics.profiles import ColorSpace
from printpnp.graphics.quality import JPEG_QUALITY
from printpnp.layout.face import Face
from printpnp.pdf.canvas import save_and_transform, trace
from printpnp.pdf.face_forms import face_form
from printpnp.pdf.navigation import Bookmark, Link, Navigation
from printpnp.pdf.objects import Entries, PdfFile, Ref, Text, spelled
from printpnp.pdf.painter import Painter
from printpnp.pdf.shared_objects import SharedObjects
from printpnp.tuples import NamedTuple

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
) -> str:
    """Write pages as a PDF, and return its `fingerprint`. Raises Problem for a damaged picture.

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
    return file.close(catalog, _information(about))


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


@memoized(1024)  # the same few places recur on every sheet
def _placing(matrix: Matrix, clip: Outline | None, cut: Cut, bleed: float) -> tuple[str, float]:
    """The operators that go before a face's form, and the scale at which it prints."""
    opening = save_and_transform(matrix)
    reach = bleed_reach(cut, bleed)
    clips_itself_at = rectangle(cut.box.extended(reach, reach, reach, reach))
    if clip and clip != clips_itself_at:
        opening += f" {trace(clip)} W n"
    return opening, round(matrix.scale, 4)


def _place_face(painter: Painter, placed: PlacedFace) -> None:
    face, matrix, bleed, clip, is_miniature = placed
    opening, scale = _placing(matrix, clip, face.cut, bleed)
    painter.emit(opening)
    painter.place(face_form(painter.shared, face, bleed, 1.0 if is_miniature else scale))
    painter.emit("Q")


def _to_points(height: float) -> Matrix:
    return Matrix(1 / POINT, 0, 0, -1 / POINT, 0, height / POINT)


@memoized(64)
def _page_entries(size: Size, trim: Box | None, blended_in: str | None, page_tree: Ref) -> bytes:
    """The start of a page's dictionary, which many pages have in common."""
    width, height = size
    media_box = [0, 0, width / POINT, height / POINT]
    entries: Entries = {"Type": "/Page", "Parent": page_tree, "MediaBox": media_box}
    if trim:
        trim = _to_points(height).bounds(trim)
        entries["BleedBox"] = media_box
        entries["TrimBox"] = [trim.x, trim.y, trim.right, trim.bottom]
    if blended_in:
        entries["Group"] = {"S": "/Transparency", "CS": blended_in}
    return spelled(entries).removesuffix(b">>")


def _write_page(shared: SharedObjects, page: Page, page_tree: Ref, navigation: Navigation) -> Ref:
    _, height = page.size
    painter = Painter(shared)
    with painter.within(_to_points(height)):
        painter.scale = 1.0  # a millimetre still prints as one
        for layer in page.layers:
            if isinstance(layer, PlacedFace):
                _place_face(painter, layer)
            else:
                painter.paint((layer,))
    content = painter.content()
    resources, has_transparent_part = shared.resources(content.resources)
    contents = shared.file.add_deflated({}, content.operators)

    blended_in = shared.space.device if content.transparent or has_transparent_part else None
    head = _page_entries(page.size, page.trim, blended_in, page_tree)
    if page.links:
        head += b"/Annots " + spelled(navigation.annotations(page.links, height))
    head += b"/Resources %d 0 R/Contents %d 0 R>>" % (resources, contents)
    ref = shared.file.add_spelled(head, None)
    navigation.add_bookmarks(page.bookmarks, ref, height)
    return ref
