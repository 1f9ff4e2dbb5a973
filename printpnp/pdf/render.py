"""A PDF's page as pixels.

pdfium ignores the output intent, so render an RGB PDF where colour matters.
"""

from __future__ import annotations

import ctypes
from collections.abc import Generator
from pathlib import Path

import pypdfium2
from PIL import Image
from pypdfium2 import raw

from printpnp.geometry.units import INCH, POINT
from printpnp.pictures.pdf.pdfium_lock import one_at_a_time

PixelBox = tuple[int, int, int, int]  # left, top, right, bottom

_WHITE = 255, 255, 255, 255
STRIP_PIXELS = 8_000_000


class Renderer:
    """Renders the pages of one PDF, which count from 0. Use it in a `with` block."""

    def __init__(self, pdf: bytes | Path) -> None:
        with one_at_a_time:
            self._document = pypdfium2.PdfDocument(pdf)

    def __enter__(self) -> Renderer:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def close(self) -> None:
        """Let go of the PDF."""
        with one_at_a_time:
            self._document.close()

    def size(self, page: int, dpi: float) -> tuple[int, int]:
        """A page's width and height in pixels."""
        with one_at_a_time:
            width, height = self._document.get_page_size(page)
        return _in_pixels(width, dpi), _in_pixels(height, dpi)

    def pixels(self, page: int, size: tuple[int, int], part: PixelBox | None = None) -> Image.Image:
        """A page on white, in RGB, stretched to exactly `size`. `part` renders only that tile."""
        left, top, right, bottom = part or (0, 0, *size)
        width = right - left
        height = bottom - top
        with one_at_a_time:
            loaded = self._document[page]
            bitmap = pypdfium2.PdfBitmap.new_native(width, height, raw.FPDFBitmap_BGRx)
            bitmap.fill_rect(_WHITE, 0, 0, width, height)
            raw.FPDF_RenderPageBitmap(bitmap, loaded, -left, -top, *size, 0, 0)
            picture = Image.frombytes("RGB", (width, height), bitmap.buffer, "raw", "BGRX")
            bitmap.close()
            loaded.close()
        return picture

    def whole(self, page: int, size: tuple[int, int]) -> Image.Image:
        """As `pixels`, but a large page is rendered in strips, to spare memory."""
        width, height = size
        if width * height <= STRIP_PIXELS:
            return self.pixels(page, size)

        picture = Image.new("RGB", size)
        step = max(1, STRIP_PIXELS // width)
        for top in range(0, height, step):
            bottom = min(height, top + step)
            picture.paste(self.pixels(page, size, (0, top, width, bottom)), (0, top))
        return picture

    def strips(self, page: int, size: tuple[int, int]) -> Generator[memoryview]:
        """The bytes of `whole`, some rows at a time. Each strip overwrites the one before."""
        width, height = size
        step = min(height, max(1, STRIP_PIXELS // width))
        strip = bytearray(3 * width * step)
        memory = (ctypes.c_ubyte * len(strip)).from_buffer(strip)
        with one_at_a_time:
            loaded = self._document[page]
        try:
            for top in range(0, height, step):
                rows = min(step, height - top)
                ctypes.memset(memory, 255, len(strip))  # white
                with one_at_a_time:
                    bitmap = pypdfium2.PdfBitmap.new_native(
                        width, rows, raw.FPDFBitmap_BGR, buffer=memory
                    )
                    as_rgb = raw.FPDF_REVERSE_BYTE_ORDER
                    raw.FPDF_RenderPageBitmap(bitmap, loaded, 0, -top, *size, 0, as_rgb)
                    bitmap.close()
                yield memoryview(strip)[: 3 * width * rows]
        finally:
            with one_at_a_time:
                loaded.close()

    def at(self, page: int, dpi: float) -> Image.Image:
        """A whole page at a resolution."""
        return self.pixels(page, self.size(page, dpi))


def _in_pixels(points: float, dpi: float) -> int:
    return max(1, round(points * POINT / INCH * dpi))
