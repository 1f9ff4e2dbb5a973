"""Pictures that are made from a file of pixels: a part of it, or it with its corners filled."""

from __future__ import annotations

import math
from dataclasses import dataclass, fields
from typing import Any, TypeVar, cast

from PIL import Image

from printpnp.files.cache import cached, remembered
from printpnp.files.finding import fingerprint
from printpnp.findings import Problem
from printpnp.geometry.units import Box
from printpnp.graphics.display_list import Art
from printpnp.pictures.decoded import Decoded
from printpnp.pictures.pixels import PixelBox
from printpnp.pictures.raster import Raster

_LARGEST_CORNER = 0.16  # of the shorter side
_OPAQUE = 250
_TO_TOP_LEFT = (
    None,
    Image.Transpose.FLIP_LEFT_RIGHT,
    Image.Transpose.FLIP_TOP_BOTTOM,
    Image.Transpose.ROTATE_180,
)

Made = TypeVar("Made", bound=Raster)


def _made_from(kind: type[Made], whole: Raster, **changes: Any) -> Made:
    made = object.__new__(kind)
    values = {field.name: getattr(whole, field.name) for field in fields(Raster)}
    for name, value in {**values, **changes}.items():
        object.__setattr__(made, name, value)
    return made


@dataclass(frozen=True, repr=False, init=False)
class RasterPart(Raster):
    """The pixels of a picture that lie in `source`."""

    source: PixelBox
    trim: Box

    @staticmethod
    def of(whole: Art, source: Box, cut: Box) -> RasterPart:
        """A part of a picture, to be trimmed at `cut`."""
        if not isinstance(whole, Raster):
            raise Problem(f"{whole.name} cannot be cut into cards", "export it as a PDF")
        left = math.ceil(source.x - 0.01)
        top = math.ceil(source.y - 0.01)
        right = max(left + 1, math.floor(source.right + 0.01))
        bottom = max(top + 1, math.floor(source.bottom + 0.01))
        return _made_from(
            RasterPart,
            whole,
            width=right - left,
            height=bottom - top,
            source=(left, top, right, bottom),
            trim=cut.moved(-left, -top),
        )

    @property
    def fingerprint(self) -> str:
        return fingerprint(f"{self.file.digest} {self.source}".encode())

    @property
    def trim_box(self) -> Box | None:
        return self.trim

    def decoded(self, at_least: tuple[int, int]) -> Decoded:
        whole_size = self._header.width, self._header.height
        sheet = remembered(
            ("decoded sheet", self.file),
            lambda: Raster.decoded(self, whole_size),
            weigh=lambda _: 4 * math.prod(whole_size),
        )
        return Decoded(sheet.part(self.source), sheet.profile)


@dataclass(frozen=True, repr=False, init=False)
class SquaredRaster(Raster):
    """A card whose round, clear corners are filled from its edge. Each is `corner` pixels long."""

    corner: int

    @property
    def fingerprint(self) -> str:
        return fingerprint(f"{self.file.digest} squared".encode())

    def decoded(self, at_least: tuple[int, int]) -> Decoded:
        card = Raster.decoded(self, (int(self.width), int(self.height)))
        picture = card.whole()
        for index, flip in enumerate(_TO_TOP_LEFT):
            left = picture.width - self.corner if index % 2 else 0
            top = picture.height - self.corner if index > 1 else 0
            corner = picture.crop((left, top, left + self.corner, top + self.corner))
            filled = _flipped(_filled(_flipped(corner, flip)), flip)
            picture.paste(filled, (left, top))
        return Decoded(picture, card.profile)


def with_square_corners(art: Raster) -> Raster:
    """The picture with its corners filled, if they are round and clear; or else as it is."""
    if type(art) is not Raster or not art.has_alpha:
        return art
    key = "round corners", art.fingerprint

    def make() -> bytes:
        with art.room():
            alpha = art.decoded((int(art.width), int(art.height))).whole().getchannel("A")
            return b"%d" % _corner_length(alpha)

    try:
        corner = int(remembered(key, lambda: cached(key, make)))
    except Problem:  # printing it is what reports the fault
        return art
    return _made_from(SquaredRaster, art, corner=corner) if corner else art


def _flipped(picture: Image.Image, flip: Image.Transpose | None) -> Image.Image:
    return picture if flip is None else picture.transpose(flip)


def _corner_length(alpha: Image.Image) -> int:
    """The side of a square that holds any clear corner. It is 0 unless all four are round."""
    most = int(_LARGEST_CORNER * min(alpha.size))
    if most < 4:
        return 0
    width, height = alpha.size
    edges = [(most, y, width - most, y + 1) for y in (1, height - 2)]
    edges += [(x, most, x + 1, height - most) for x in (1, width - 2)]
    if any(min(alpha.crop(edge).tobytes()) < _OPAQUE for edge in edges):
        return 0

    longest = 0
    for flip in _TO_TOP_LEFT:
        turned = _flipped(alpha, flip)
        diagonal = [cast("int", turned.getpixel((step, step))) for step in range(most)]
        clear = next((step for step, level in enumerate(diagonal) if level >= _OPAQUE), most)
        if not 0 < clear < most / 2:
            return 0
        longest = max(longest, clear)
    # A quarter circle leaves 0.29 of its radius clear along the diagonal.
    return min(most, math.ceil(longest / 0.29) + 3)


def _filled(corner: Image.Image) -> Image.Image:
    """A top left corner in which each clear pixel has the colour of the edge nearest to it."""
    filled = corner.copy()
    alpha = corner.getchannel("A").tobytes()
    side = corner.width
    for index, level in enumerate(alpha):
        if level == 255:
            continue
        y, x = divmod(index, side)
        steps = max(side - 1 - x, side - 1 - y, 1)
        opaque = []
        for step in range(1, steps + 1):
            at = x + (side - 1 - x) * step // steps, y + (side - 1 - y) * step // steps
            if alpha[at[1] * side + at[0]] >= _OPAQUE:
                opaque.append(at)
                if len(opaque) == 2:  # the very first may be blended with a matte
                    break
        if opaque:
            filled.putpixel((x, y), cast("tuple[int, ...]", corner.getpixel(opaque[-1])))
    return filled
