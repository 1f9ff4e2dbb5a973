"""The form of a picture that is a PDF's page, or a part of one."""

from __future__ import annotations

from typing import TYPE_CHECKING, cast

from printpnp.geometry import paths
from printpnp.geometry.units import Box, Matrix
from printpnp.graphics.display_list import Art, Picture
from printpnp.pdf.canvas import Canvas
from printpnp.pdf.seams import is_icon
from printpnp.pdf.shared_objects import Form, SharedObjects

if TYPE_CHECKING:
    from printpnp.pictures.pdf.art import PdfPage
    from printpnp.pictures.pdf.page_parts import PagePart
    from printpnp.pictures.pdf.tint import Stencil

_SPECK = 0.2  # mm of a card's edge that fill a corner


def page_form(shared: SharedObjects, picture: Picture, scale: float) -> Form:
    """The form of a PDF's page, which is stored once for each tint."""
    art = picture.art
    fine = is_icon(picture, max(art.width, art.height) * scale)
    key = art.fingerprint, picture.tint, False
    if key in shared.art_forms:
        return shared.art_forms[key]

    if _is_part_of_a_page(art):
        part = cast("PagePart", art)
        whole = page_form(shared, picture._replace(art=part.whole), scale)
        on_page = Canvas(shared)
        with on_page.within(Matrix.move(-part.source.x, -part.source.y)):
            on_page.place(whole)
        if part.corner_radius:
            _fill_corners(on_page, part, whole)
        form = shared.form(on_page.content(), art.box)
    else:
        if picture.tint:
            page = cast("Stencil", art).inked(shared.space.channels(picture.tint, fine))
        else:
            page = cast("PdfPage", art).parsed()
        form = Form(shared.foreign(page.file).form(page), page.is_transparent)
    shared.art_forms[key] = form
    return form


def _fill_corners(canvas: Canvas, part: PagePart, whole: Form) -> None:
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
            canvas.place(whole)


def _is_part_of_a_page(art: Art) -> bool:
    if not art.is_pdf_page:
        return False
    from printpnp.pictures.pdf.page_parts import PagePart  # it loads pypdf

    return isinstance(art, PagePart)
