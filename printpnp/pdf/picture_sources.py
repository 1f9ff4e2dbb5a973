"""The pictures that operators name, as plain values that belong to no one PDF.

Adding one to a PDF raises Problem if it is damaged, or has changed since it was laid out.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from printpnp.graphics.color import Color
from printpnp.graphics.display_list import Art, Picture
from printpnp.pdf.seams import Greys
from printpnp.pdf.shared_objects import Form, SharedObjects
from printpnp.tuples import NamedTuple

if TYPE_CHECKING:
    from printpnp.pictures.encoding import ImageCrop
    from printpnp.pictures.svg.picture import Svg


class CropSource(NamedTuple):
    """Pixels of a bitmap, or of an SVG that has to be rendered."""

    crop: ImageCrop

    @property
    def kind(self) -> str:
        return "XObject"

    def add_to(self, shared: SharedObjects) -> Form:
        _verify(shared, self.crop.art)
        return Form(shared.images.ref(self.crop))


class SvgSource(NamedTuple):
    """An SVG that stays vector. `scale` is how large one of its units prints."""

    art: Svg
    tint: Color | None
    scale: float
    joined: Greys

    @property
    def kind(self) -> str:
        return "XObject"

    def add_to(self, shared: SharedObjects) -> Form:
        from printpnp.pdf.svg_forms import svg_form

        _verify(shared, self.art)
        return svg_form(shared, self.art, self.tint, self.scale, self.joined)


class PageSource(NamedTuple):
    """A PDF's page, or a part of one. `scale` is how large one of its units prints."""

    art: Art
    tint: Color | None
    scale: float

    @property
    def kind(self) -> str:
        return "XObject"

    def add_to(self, shared: SharedObjects) -> Form:
        from printpnp.pdf.page_forms import page_form

        _verify(shared, self.art)
        return page_form(shared, _whole(self.art, self.tint), self.scale)


def _whole(art: Art, tint: Color | None) -> Picture:
    return Picture(art, art.box, art.box, tint)


def _verify(shared: SharedObjects, art: Art) -> None:
    if art not in shared.verified:
        art.verify_unchanged()
        shared.verified.add(art)
