"""Drawing a picture of any kind, with the bleed that it needs."""

from __future__ import annotations

import math
from typing import TYPE_CHECKING, cast

from printpnp.geometry import paths
from printpnp.geometry.units import Box, Matrix
from printpnp.graphics.display_list import Art, Picture
from printpnp.pdf.canvas import Canvas
from printpnp.pdf.objects import numbers
from printpnp.pdf.seams import Greys, is_icon
from printpnp.pdf.shared_objects import Form
from printpnp.pdf.svg_forms import PaintShapes, svg_form
from printpnp.pictures.encoding import crops_of, with_bleed
from printpnp.pictures.raster import Bitmap
from printpnp.pictures.svg.picture import Svg

if TYPE_CHECKING:
    from printpnp.pictures.pdf.art import PdfPage
    from printpnp.pictures.pdf.page_parts import PagePart
    from printpnp.pictures.pdf.tint import Stencil

_SEAM = 0.06  # mm by which a reflection tucks under its picture, so that no hairline shows
_SPECK = 0.2  # mm of a card's edge that fill a corner
_MOST_REFLECTIONS = 20  # on each side of a picture


def paint_picture(canvas: Canvas, picture: Picture, joined: Greys, paint: PaintShapes) -> None:
    """Draw a picture. Raises Problem if it is damaged, or has changed since it was laid out.

    The `joined` greys of an SVG are to match those around it.
    """
    art = picture.art
    if art not in canvas.shared.verified:
        art.verify_unchanged()
        canvas.shared.verified.add(art)

    needed = with_bleed(picture, canvas.reach / canvas.scale)
    if isinstance(art, Bitmap) or (isinstance(art, Svg) and not art.is_vector):
        _paint_pixels(canvas, art, picture, needed)
        return

    scale = Matrix.onto(art.box, picture.frame).scale * canvas.scale
    if isinstance(art, Svg):
        form = svg_form(canvas.shared, picture, scale, joined, paint)
    else:
        form = _page_form(canvas, picture, scale)
    _paint_vectors(canvas, picture, needed, form)


def _paint_pixels(canvas: Canvas, art: Bitmap | Svg, picture: Picture, needed: Box) -> None:
    """Cover `needed` with crops of a bitmap, or of an SVG that has to be rendered."""
    frame = picture.frame
    tint = picture.tint
    if tint or isinstance(art, Svg) or art.has_alpha:
        canvas.transparent = True

    with canvas.within(clip=paths.rectangle(needed)):
        if tint:
            canvas.fade(tint.alpha)
        dpi = canvas.shared.dpi * canvas.scale
        for crop in crops_of(art, frame, needed, tint, dpi):
            x, y, width, height = crop.place(frame)
            matrix = numbers((width, 0, 0, -height, x, y + height))
            name = canvas.name("XObject", canvas.shared.images.ref(crop))
            canvas.emit(f"q {matrix} cm {name} Do Q")


def _paint_vectors(canvas: Canvas, picture: Picture, needed: Box, form: Form) -> None:
    """Cover `needed` with an SVG or a PDF's page, and with its reflections."""
    frame = picture.frame
    tint = picture.tint
    onto_frame = Matrix.onto(picture.art.box, frame)

    clip = None if needed == frame else paths.rectangle(needed)
    with canvas.within(clip=clip):
        if tint and not isinstance(picture.art, Svg):  # an SVG's form fades itself
            canvas.fade(tint.alpha, tint.alpha)
        for reflection in _reflections(frame, needed):
            with canvas.within(onto_frame.then(reflection)):
                canvas.place(form)


def _page_form(canvas: Canvas, picture: Picture, scale: float) -> Form:
    """The form of a PDF's page, which is stored once for each tint."""
    art = picture.art
    shared = canvas.shared
    fine = is_icon(picture, max(art.width, art.height) * scale)
    key = art.fingerprint, picture.tint, False
    if key in shared.art_forms:
        return shared.art_forms[key]

    if _is_part_of_a_page(art):
        part = cast("PagePart", art)
        page_form = _page_form(canvas, picture._replace(art=part.whole), scale)
        on_page = Canvas(shared)
        with on_page.within(Matrix.move(-part.source.x, -part.source.y)):
            on_page.place(page_form)
        if part.corner_radius:
            _fill_corners(on_page, part, page_form)
        form = shared.form(on_page.content(), art.box)
    else:
        if picture.tint:
            page = cast("Stencil", art).inked(shared.space.channels(picture.tint, fine))
        else:
            page = cast("PdfPage", art).parsed()
        form = Form(shared.foreign(page.file).form(page), page.is_transparent)
    shared.art_forms[key] = form
    return form


def _fill_corners(canvas: Canvas, part: PagePart, page_form: Form) -> None:
    """Cover a card's bare corners with a speck of its edge, enlarged, so that the inks agree."""
    from printpnp.pictures.pdf.page_parts import PAST_THE_ARC, corners_of, inside_corner

    radius = part.corner_radius
    inside = inside_corner(radius)
    scale = radius / _SPECK
    arc = paths.rectangle(part.box.grown(-PAST_THE_ARC), [radius - PAST_THE_ARC] * 4)
    outside = paths.rectangle(part.box) + paths.reversed_outline(arc)
    for (x, y), (across, down) in corners_of(part.box):
        square = Box.around([(x, y), (x + across * radius, y + down * radius)])
        speck = Matrix.move(
            -part.source.x - x - across * inside, -part.source.y - y - down * inside
        )
        enlarged = speck.then(Matrix(scale, 0, 0, scale, *square.centre))
        with (
            canvas.within(clip=paths.rectangle(square)),
            canvas.within(clip=outside),
            canvas.within(enlarged),
        ):
            canvas.place(page_form)


def _is_part_of_a_page(art: Art) -> bool:
    if not art.is_pdf_page:
        return False
    from printpnp.pictures.pdf.page_parts import PagePart  # it loads pypdf

    return isinstance(art, PagePart)


def _reflections(frame: Box, needed: Box) -> list[Matrix]:
    """Where to draw a picture so that it covers `needed`. The picture itself comes last."""
    columns = _tiles(frame.x, frame.width, needed.x, needed.width)
    rows = _tiles(frame.y, frame.height, needed.y, needed.height)
    matrices = []
    for y_scale, y_shift in rows:
        for x_scale, x_shift in columns:
            matrices.append(Matrix(x_scale, 0, 0, y_scale, x_shift, y_shift))
    return matrices


def _tiles(
    start: float, length: float, needed_start: float, needed_length: float
) -> list[tuple[float, float]]:
    """Along one axis, the scale and the shift of each copy of a picture, the farthest first.

    Every other copy is mirrored, so that neighbours meet along the same edge.
    """
    first = math.floor((needed_start - start + 0.001) / length)
    last = math.ceil((needed_start + needed_length - start - 0.001) / length)
    steps = {0, *range(max(first, -_MOST_REFLECTIONS), min(last, _MOST_REFLECTIONS))}

    tiles: list[tuple[float, float]] = []
    for step in sorted(steps, key=abs, reverse=True):
        if step % 2:
            tiles.append((-1, 2 * start + (step + 1) * length - step * _SEAM))
        else:
            tiles.append((1, step * (length - _SEAM)))
    return tiles
