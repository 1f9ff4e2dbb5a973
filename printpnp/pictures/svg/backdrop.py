"""A linked photograph under all else in an SVG. Pillow places it far faster than resvg."""

from __future__ import annotations

from collections.abc import Mapping
from xml.etree.ElementTree import Element

from PIL import Image

from printpnp.files.cache import remembered
from printpnp.geometry.units import Box, Matrix
from printpnp.pictures.pixels import PixelBox
from printpnp.pictures.raster import Raster
from printpnp.pictures.svg.document import NOT_DRAWN, SvgDocument, require_no_effects
from printpnp.pictures.svg.embedded import on_screen
from printpnp.pictures.svg.filters import to_view
from printpnp.pictures.svg.outlines import point
from printpnp.pictures.svg.values import NeedsPixels, href, is_foreign, local_name
from printpnp.tuples import NamedTuple

_NOT_PLAIN = ("opacity", "clip-path", "clip", "visibility")
_SMOOTH = ("", "auto", "optimizeQuality")


class Backdrop(NamedTuple):
    """An `image` element, its picture, and the box that this fills in the document."""

    element: Element
    picture: Raster
    box: Box

    def under(self, drawing: Image.Image, to_pixels: Matrix) -> Image.Image:
        """The photograph with the rest of the drawing laid over it."""
        box = to_pixels.bounds(self.box)
        left, top = round(box.x), round(box.y)
        size = max(1, round(box.right) - left), max(1, round(box.bottom) - top)
        part: PixelBox = (
            max(0, -left),
            max(0, -top),
            min(size[0], drawing.width - left),
            min(size[1], drawing.height - top),
        )
        if part[0] >= part[2] or part[1] >= part[3]:
            return drawing
        photograph = remembered(
            ("backdrop", self.picture.fingerprint, size, part),
            lambda: on_screen(self.picture, size, part),
            weigh=lambda pixels: 4 * pixels.width * pixels.height,
        )
        ground = Image.new("RGBA", drawing.size)
        ground.paste(photograph, (max(0, left), max(0, top)))
        return Image.alpha_composite(ground, drawing)


def backdrop_of(document: SvgDocument, pictures: Mapping[str, object]) -> Backdrop | None:
    """The first thing that is drawn, if it is a linked picture that is upright and plain."""
    image = _first_drawn(document.root)
    picture = None if image is None else pictures.get(href(image.attrib))
    if image is None or not isinstance(picture, Raster) or "transform" in document.root.attrib:
        return None

    lineage = document.lineage(image)
    for element in document.root.iter():
        blends = element.get("mix-blend-mode", "normal") != "normal"
        if blends or any(target in lineage for target in document.linked_from(element)):
            return None
    try:
        for element in lineage:
            require_no_effects(element.attrib)
            if any(name in element.attrib for name in _NOT_PLAIN):
                return None
        matrix = to_view(document, image)
        corner = point(image.attrib, "x", "y", document.view)
        box = Box(*corner, *point(image.attrib, "width", "height", document.view))
    except NeedsPixels:
        return None

    is_upright = min(matrix.a, matrix.d, box.width, box.height) > 0 and not (matrix.b or matrix.c)
    fit = image.get("preserveAspectRatio", "xMidYMid").removesuffix(" meet")
    is_smooth = document.inherited(image, "image-rendering") in _SMOOTH
    if not (is_upright and is_smooth and fit in ("none", "xMidYMid")):
        return None
    if fit != "none":
        scale = min(box.width / picture.width, box.height / picture.height)
        box = box.centred(picture.width * scale, picture.height * scale)
    return Backdrop(image, picture, matrix.bounds(box))


def _first_drawn(parent: Element) -> Element | None:
    for child in parent:
        tag = local_name(child)
        if tag in NOT_DRAWN or is_foreign(child) or child.get("display") == "none":
            continue
        first = _first_drawn(child) if tag == "g" and "filter" not in child.attrib else child
        if first is not None:
            return first
    return None
