"""Part of a face as one opaque CMYK picture.

Our renderer knows only RGB. But transparency mixes each channel by itself, so the face is rendered
twice with inks standing in for the channels: once cyan, magenta and yellow, and once black. Inks
thus mix as they would on a press, cmyk() colours keep their values, and black text stays black ink
alone.
"""

from __future__ import annotations

import threading
from dataclasses import dataclass, field

from PIL import Image, ImageChops

from printpnp.exports.rasterising import RasterJob, pixels_of, render
from printpnp.files.finding import fingerprint
from printpnp.geometry.units import Size
from printpnp.graphics.color import Color
from printpnp.graphics.display_list import Picture, leaves
from printpnp.graphics.icc import Channels
from printpnp.graphics.profiles import ColorSpace
from printpnp.layout.face import Face
from printpnp.pictures.pdf.art import PdfPage
from printpnp.pictures.pixels import PixelBox, Pixels
from printpnp.pictures.raster import Bitmap

_CYAN, _MAGENTA, _YELLOW, _BLACK = range(4)

_one_at_a_time = threading.Lock()  # a PDF's pictures are prepared in threads, and fonts are shared


class _Planes(ColorSpace):
    """Three inks of `space`, as the red, green and blue that they would take away from white."""

    def __init__(self, space: ColorSpace, planes: tuple[int, int, int]) -> None:
        super().__init__(space.profile, cmyk=False)
        self.blends_inks = True
        self._space = space
        self._planes = planes
        self.key = f"{space.key}:{planes}"

    def channels(self, color: Color, fine: bool = False) -> Channels:
        inks = self._space.channels(color, fine)
        return tuple(1 - inks[plane] for plane in self._planes)

    def picture(self, picture: Image.Image, embedded: bytes | None) -> Image.Image:
        inks = ImageChops.invert(self._space.picture(picture, embedded)).split()
        return Image.merge("RGB", [inks[plane] for plane in self._planes])


@dataclass(frozen=True, repr=False, kw_only=True)
class Flattened(Bitmap):
    """A face as a picture. It is drawn only when a PDF asks for it and the cache lacks it."""

    digest: str
    job: RasterJob = field(compare=False)

    @staticmethod
    def of(face: Face, size: Size, dpi: float, space: ColorSpace) -> Flattened:
        """The picture of a face with its bleed, `size` in all."""
        width, height = pixels_of(size, dpi)
        job = RasterJob(face, space, size, (width, height))
        digest = fingerprint(repr(("flattened", job.look)).encode())
        return Flattened(
            name="a flattened face", width=width, height=height, digest=digest, job=job
        )

    @property
    def fingerprint(self) -> str:
        return self.digest

    def pixels(self, size: tuple[int, int], part: PixelBox) -> Pixels:
        job = self.job._replace(pixels=size)
        # Another PDF's colours are not ours to swap for inks.
        picture = _in_rgb(job) if _shows_pdf_page(job.face) else _in_inks(job)
        return Pixels(picture.crop(part), None, None)


def _shows_pdf_page(face: Face) -> bool:
    pictures = (leaf for leaf in leaves(face.items) if isinstance(leaf, Picture))
    return any(isinstance(picture.art, PdfPage) for picture in pictures)


def _in_rgb(job: RasterJob) -> Image.Image:
    rgb_job = job._replace(space=ColorSpace(job.space.profile, cmyk=False))
    with _one_at_a_time:
        [picture] = render([rgb_job])
    return picture


def _in_inks(job: RasterJob) -> Image.Image:
    colored_job = job._replace(space=_Planes(job.space, (_CYAN, _MAGENTA, _YELLOW)))
    black_job = job._replace(space=_Planes(job.space, (_BLACK, _BLACK, _BLACK)))
    with _one_at_a_time:
        colored, black = render([colored_job, black_job])
    planes = (*colored.split(), black.getchannel(0))
    return ImageChops.invert(Image.merge("CMYK", planes))
