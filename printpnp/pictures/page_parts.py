"""A part of a PDF's page. It stays vector: the page is stored once, and each part clips it."""

from __future__ import annotations

from dataclasses import dataclass, fields
from typing import cast

from printpnp.files.finding import fingerprint
from printpnp.geometry.units import Box
from printpnp.graphics.display_list import Art
from printpnp.pictures.pdf_art import PdfPage


@dataclass(frozen=True, repr=False, kw_only=True)
class PagePart(PdfPage):
    """What lies in `source` on the page `whole`. `parsed` gives the whole page."""

    whole: PdfPage
    source: Box

    @staticmethod
    def of(page: Art, source: Box, cut: Box) -> PagePart:
        """A part of a page, to be trimmed at `cut`."""
        values = {field.name: getattr(page, field.name) for field in fields(PdfPage)}
        values["width"] = source.width
        values["height"] = source.height
        values["trim"] = cut.moved(-source.x, -source.y)
        return PagePart(**values, whole=cast("PdfPage", page), source=source)

    @property
    def fingerprint(self) -> str:
        return fingerprint(f"{self.whole.fingerprint} {self.source}".encode())
