"""The cards that a print service sells."""

from __future__ import annotations

import math
from typing import Literal

from printpnp.exports.rasterising import Pixels, RasterJob
from printpnp.geometry.paths import HEX_RATIO, Cut
from printpnp.geometry.units import INCH, Size, parse_size
from printpnp.graphics.profiles import ColorSpace
from printpnp.layout.game_layout import Design
from printpnp.tuples import NamedTuple

DPI = 300  # at which every service gives its figures
# How far a deck's size may be from a product's, as a share of the product's.
_CLOSE_ENOUGH = 0.02 + 1e-9


class Product(NamedTuple):
    """A size of card, in the figures that its service publishes."""

    name: str
    size: str  # once it is cut. A hexagon's is across its flats
    pixels: tuple[float, float]  # with its bleed. They are whole where it is sold as pictures
    shape: Literal["rect", "circle", "hex"] = "rect"
    most_cards: float = math.inf  # in one order
    # It is nearly another's size, and is taken only where that will not do, or by --product.
    is_second_choice: bool = False

    @property
    def trim(self) -> Cut:
        """The card, lying as it does in the service's pictures."""
        width, height = parse_size(self.size, {})
        if self.shape == "hex":
            width *= HEX_RATIO
        return Cut(self.shape, width, height)

    @property
    def page(self) -> Size:
        """The size of its picture, in millimetres."""
        width, height = self.pixels
        pixel = INCH / DPI
        return width * pixel, height * pixel

    def __str__(self) -> str:
        return f"{self.name} ({self.trim})"

    def _is_across(self, cut: Cut) -> bool:
        """Whether a cut lies a quarter turn from the way that the service has it."""
        return _is_wide(cut) != _is_wide(self.trim)

    def cut_for(self, cut: Cut) -> Cut:
        """This size, lying the way that `cut` does."""
        width, height = self.trim.width, self.trim.height
        if self._is_across(cut):
            width, height = height, width
        radius = min(cut.radius, width / 2, height / 2)
        return cut._replace(width=width, height=height, radius=radius)

    def distance(self, cut: Cut) -> float:
        """The share by which a cut's width or height differs from this size, whichever is more."""
        if cut.shape != self.shape:
            return math.inf
        sold = self.cut_for(cut)
        return max(abs(cut.width / sold.width - 1), abs(cut.height / sold.height - 1))

    def suits(self, cut: Cut) -> bool:
        """Whether a deck is near enough to this size to be laid out at it."""
        return self.distance(cut) <= _CLOSE_ENOUGH

    def raster_jobs(self, design: Design, space: ColorSpace) -> tuple[RasterJob, RasterJob]:
        """The pictures of a card's front and back.

        A card that lies on its side is stood up so that, turned like a page, its back is upright.
        """
        front, back = design.faces
        turn = 90 if self._is_across(front.cut) else 0
        width, height = self.pixels
        pixels: Pixels = round(width), round(height)
        return (
            RasterJob(front, space, self.page, pixels, turn),
            RasterJob(back, space, self.page, pixels, -turn),
        )


def _is_wide(cut: Cut) -> bool:
    return cut.width > cut.height


class Service(NamedTuple):
    """A firm that prints cards. `name` is as messages give it."""

    name: str
    products: tuple[Product, ...]

    def nearest(self, cut: Cut) -> Product:
        """The product whose size is most like a cut's."""
        return min(self.products, key=lambda product: product.distance(cut))

    def product_for(self, cut: Cut, wanted: str | None = None) -> Product | None:
        """The product that a deck is made as, if any suits it. That of the name `wanted` wins."""
        suitable = [product for product in self.products if product.suits(cut)]
        return min(
            suitable,
            key=lambda one: (one.name != wanted, one.is_second_choice, one.distance(cut)),
            default=None,
        )
