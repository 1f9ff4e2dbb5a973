"""A blurred outline as a picture, which a tint makes a soft shadow."""

from __future__ import annotations

import io
import math
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from printpnp.files.finding import fingerprint
from printpnp.geometry import paths
from printpnp.geometry.paths import Outline
from printpnp.geometry.rounding import rounded
from printpnp.geometry.units import DPI, INCH, Box, Matrix
from printpnp.pictures.raster import Bitmap

if TYPE_CHECKING:
    from PIL import Image

    from printpnp.pictures.pixels import PixelBox, Pixels

_DEVIATION = 0.5  # of the blur, as in CSS
_REACH = 3 * _DEVIATION  # of the blur: beyond this, nothing of a shadow shows
_PIXELS_IN_BLUR = 24  # enough that no steps show where a viewer does not smooth
_MOST_PIXELS = 6_000_000
_SVG_STEPS = {"m": "M", "l": "L", "c": "C", "h": "Z"}


@dataclass(frozen=True, repr=False, kw_only=True)
class Blurred(Bitmap):
    """A blurred outline, which is drawn only when a PDF asks for it and the cache lacks it.

    `outline` is filled, widened by `spread` and blurred within `size`, all in millimetres.
    """

    digest: str
    outline: Outline = field(compare=False)
    spread: float
    blur: float
    size: tuple[float, float]

    @property
    def fingerprint(self) -> str:
        return self.digest

    @property
    def has_alpha(self) -> bool:
        return True

    def pixels(self, size: tuple[int, int], part: PixelBox) -> Pixels:
        from PIL import Image, ImageFilter

        from printpnp.pictures.pixels import Pixels

        width, height = size
        deviations = (
            self.blur * _DEVIATION * width / self.size[0],
            self.blur * _DEVIATION * height / self.size[1],
        )
        alpha = self._sharp(size).filter(ImageFilter.GaussianBlur(deviations)).crop(part)
        return Pixels(Image.new("L", alpha.size), alpha, None)

    def _sharp(self, size: tuple[int, int]) -> Image.Image:
        """The mask of the outline, before it is blurred."""
        import resvg_py
        from PIL import Image

        steps = []
        for step, points in self.outline:
            steps.append(_SVG_STEPS[step] + " ".join(f"{x:.4f},{y:.4f}" for x, y in points))
        document = (
            f'<svg xmlns="http://www.w3.org/2000/svg" width="{size[0]}" height="{size[1]}" '
            f'viewBox="0 0 {self.size[0]} {self.size[1]}" preserveAspectRatio="none">'
            f'<path d="{"".join(steps)}" stroke="black" stroke-width="{2 * self.spread}" '
            'stroke-linejoin="round"/></svg>'
        )
        png = resvg_py.svg_to_bytes(document, skip_system_fonts=True)
        return Image.open(io.BytesIO(png)).convert("RGBA").getchannel("A")


def blurred(outline: Outline, blur: float, spread: float) -> tuple[Blurred, Box]:
    """The picture of an outline that is widened by `spread` and blurred, and where it lies."""
    frame = paths.bounds(outline).grown(spread + _REACH * blur + 0.1)
    within = paths.transformed(outline, Matrix.move(-frame.x, -frame.y))
    width, height = _pixels_of(frame, blur)

    steps = [
        step + rounded(value for point in points for value in point) for step, points in within
    ]
    measures = rounded((frame.width, frame.height, spread, blur))
    art = Blurred(
        name="a soft shadow",
        width=width,
        height=height,
        digest=fingerprint(f"shadow {measures} {' '.join(steps)}".encode()),
        outline=within,
        spread=spread,
        blur=blur,
        size=(frame.width, frame.height),
    )
    return art, frame


def _pixels_of(frame: Box, blur: float) -> tuple[int, int]:
    """How many pixels a shadow needs across and down. A softer one needs fewer."""
    most = math.sqrt(_MOST_PIXELS / (frame.width * frame.height))
    per_mm = min(DPI / INCH, _PIXELS_IN_BLUR / blur, most)
    return math.ceil(frame.width * per_mm), math.ceil(frame.height * per_mm)
