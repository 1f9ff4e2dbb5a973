"""Pages as pictures. They are put in an RGB PDF and rendered, unless the cache has them."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from typing import TYPE_CHECKING

from printpnp.files import cache
from printpnp.graphics.display_list import Item
from printpnp.graphics.profiles import ColorSpace
from printpnp.pdf.document import Page, PlacedFace, pdf_bytes
from printpnp.tuples import NamedTuple

if TYPE_CHECKING:
    from PIL import Image

    from printpnp.pdf.shots import Shot

Pixels = tuple[int, int]  # a width and a height

_BATCH_PIXELS = 60_000_000  # bounds the PDF that is held in memory


class PagePicture(NamedTuple):
    """A page at exactly `pixels`. It is clear wherever `mask`, if it has one, is white."""

    page: Page
    space: ColorSpace  # an RGB one
    pixels: Pixels
    dpi: int
    mask: Page | None = None

    @property
    def pixel_count(self) -> int:
        width, height = self.pixels
        return width * height

    @property
    def key(self) -> object:
        """All that it is made from, for the cache."""
        mask = self.mask and _page_key(self.mask)
        return "rendered page", _page_key(self.page), self.space, self.pixels, self.dpi, mask


def _page_key(page: Page) -> object:
    return page.size, list(map(_layer_key, page.layers))


def _layer_key(layer: PlacedFace | Item) -> object:
    if isinstance(layer, PlacedFace):
        face, *placing = layer
        return face.cache_key, placing
    return layer


def pngs_of(pictures: Sequence[PagePicture]) -> Iterator[tuple[int, bytes]]:
    """Each picture's index and its PNG. Those that the cache has come first."""
    missing = []
    for index, picture in enumerate(pictures):
        png = cache.lookup(picture.key)
        if png is None:
            missing.append(index)
        else:
            yield index, png
    if not missing:
        return
    from printpnp.pdf.shot_pool import take_shots

    pdfs = map(_pdf_of, _batches(pictures[index] for index in missing))
    pixel_count = sum(pictures[index].pixel_count for index in missing)
    for index, png in zip(missing, take_shots(pdfs, pixel_count), strict=True):
        cache.store(pictures[index].key, png)
        yield index, png


def images_of(pictures: Iterable[PagePicture]) -> Iterator[Image.Image]:
    """Each picture's pixels, in order, for a caller that makes something else of them."""
    from printpnp.pdf.render import Renderer

    for pdf, shots in map(_pdf_of, _batches(pictures)):
        with Renderer(pdf) as renderer:
            for shot in shots:
                yield shot.picture(renderer)


def _batches(pictures: Iterable[PagePicture]) -> Iterator[list[PagePicture]]:
    """The pictures, in runs that can share one PDF."""
    batch: list[PagePicture] = []
    pixel_count = 0
    for picture in pictures:
        pixel_count += picture.pixel_count
        is_unlike = batch and (picture.space, picture.dpi) != (batch[0].space, batch[0].dpi)
        if batch and (is_unlike or pixel_count > _BATCH_PIXELS):
            yield batch
            batch = []
            pixel_count = picture.pixel_count
        batch.append(picture)
    if batch:
        yield batch


def _pdf_of(batch: list[PagePicture]) -> tuple[bytes, list[Shot]]:
    """A PDF of the pictures' pages, and the shot that gives each picture."""
    from printpnp.pdf.shots import Shot

    pages: list[Page] = []
    shots = []
    for picture in batch:
        mask_page = len(pages) + 1 if picture.mask else None
        shots.append(Shot(len(pages), mask_page, *picture.pixels, picture.dpi))
        pages += filter(None, (picture.page, picture.mask))
    return pdf_bytes(pages, batch[0].space, batch[0].dpi, lossless=True), shots
