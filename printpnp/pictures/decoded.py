"""A picture's pixels as its file holds them, from which a band at a time can be had upright.

The largest picture allowed takes 800 MB, so none of these steps may copy all of it.
"""

from __future__ import annotations

import math

from PIL import Image

from printpnp.pictures.memory import BAND_PIXELS, bands
from printpnp.pictures.pixels import PixelBox

_Turn = Image.Transpose
# By EXIF's orientation: what makes a picture upright.
_TURNS = {
    2: _Turn.FLIP_LEFT_RIGHT,
    3: _Turn.ROTATE_180,
    4: _Turn.FLIP_TOP_BOTTOM,
    5: _Turn.TRANSPOSE,
    6: _Turn.ROTATE_270,
    7: _Turn.TRANSVERSE,
    8: _Turn.ROTATE_90,
}
SIDEWAYS = (5, 6, 7, 8)  # the orientations that swap width and height
_RIGHT_TO_LEFT = (2, 3, 7, 8)  # those whose stored columns run against the upright picture's
_BOTTOM_TO_TOP = (3, 4, 6, 7)

_PREMULTIPLIED = {"LA": "La", "RGBA": "RGBa"}  # the modes in which Pillow resamples these
_FILTER_REACH = 3  # Lanczos reads so many new pixels' worth on each side


def colour_mode(picture: Image.Image) -> str:
    """Which of L, RGB and CMYK the picture is worked on in."""
    if picture.mode in ("1", "L", "LA", "F") or picture.mode.startswith("I"):
        return "L"
    return "CMYK" if picture.mode == "CMYK" else "RGB"


class Decoded:
    """A decoded picture. What it gives out is upright, and in L, RGB or CMYK with any alpha."""

    def __init__(self, stored: Image.Image, profile: bytes | None, orientation: int = 1) -> None:
        self._stored = stored
        self._orientation = orientation
        self.profile = None if stored.mode == "LAB" else profile
        width, height = stored.size
        self.size = (height, width) if orientation in SIDEWAYS else (width, height)
        self.mode = self.part((0, 0, 1, 1)).mode

    def whole(self) -> Image.Image:
        """All of it. This is the stored picture itself if that needs no change."""
        if self._orientation not in _TURNS and self._stored.mode == self.mode:
            return self._stored
        return self.part((0, 0, *self.size))

    def part(self, box: PixelBox) -> Image.Image:
        """A copy of a part."""
        left, top, right, bottom = box
        width = right - left
        if width * (bottom - top) <= max(width, BAND_PIXELS):
            return self._small_part(box)
        picture = Image.new(self.mode, (width, bottom - top))
        for start, end in bands(width, top, bottom):
            picture.paste(self._small_part((left, start, right, end)), (0, start - top))
        return picture

    def _small_part(self, box: PixelBox) -> Image.Image:
        left, top, right, bottom = box
        if self._orientation in SIDEWAYS:
            left, top, right, bottom = top, left, bottom, right
        width, height = self._stored.size
        if self._orientation in _RIGHT_TO_LEFT:
            left, right = width - right, width - left
        if self._orientation in _BOTTOM_TO_TOP:
            top, bottom = height - bottom, height - top

        picture = self._stored.crop((left, top, right, bottom))
        if self._orientation in _TURNS:
            picture = picture.transpose(_TURNS[self._orientation])
        return _in_working_mode(picture)

    def resized(
        self, size: tuple[int, int], source: tuple[float, float, float, float]
    ) -> Image.Image:
        """The area `source` at `size`."""
        # Lanczos overshoots at edges, which in CMYK would pass the ink limit.
        method = Image.Resampling.HAMMING if self.mode == "CMYK" else Image.Resampling.LANCZOS
        width, height = self.size
        if width * height <= BAND_PIXELS:
            return self.whole().resize(size, method, source)

        # Pillow resamples across and then down. Doing the first by bands gives the same pixels.
        left, top, right, bottom = source
        new_width, new_height = size
        reach = _FILTER_REACH * max(1, (bottom - top) / new_height) + 2
        first_row = max(0, math.floor(top - reach))
        end_row = min(height, math.ceil(bottom + reach))
        mode = _PREMULTIPLIED.get(self.mode, self.mode)
        narrowed = Image.new(mode, (new_width, height))
        for start, end in bands(width, first_row, end_row):
            band = _in_mode(self._small_part((0, start, width, end)), mode)
            area = left, 0, right, band.height
            narrowed.paste(band.resize((new_width, band.height), method, area), (0, start))
        return _in_mode(narrowed.resize(size, method, (0, top, new_width, bottom)), self.mode)


def _in_mode(picture: Image.Image, mode: str) -> Image.Image:
    return picture if picture.mode == mode else picture.convert(mode)


def _in_working_mode(picture: Image.Image) -> Image.Image:
    if picture.mode.startswith("I"):  # sixteen bits of grey
        picture = picture.convert("I").point(lambda value: value / 257).convert("L")
    elif picture.mode == "LAB":
        picture = picture.convert("RGB")
    alpha = "A" if picture.has_transparency_data else ""
    return _in_mode(picture, colour_mode(picture) + alpha)
