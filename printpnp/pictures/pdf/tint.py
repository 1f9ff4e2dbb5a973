"""PDF art in one colour. Its colour operators are replaced, so it stays vector."""

from __future__ import annotations

import copy
from dataclasses import dataclass
from typing import Any

from pypdf.generic import ContentStream, DecodedStreamObject, FloatObject, NameObject

from printpnp.files.cache import remembered
from printpnp.findings import Problem
from printpnp.graphics.display_list import Art
from printpnp.pictures.pdf.art import ParsedPage, PdfPage
from printpnp.pictures.pdf.page_parts import PagePart

Operation = tuple[Any, bytes]  # operands, and their operator

# An operator in capitals is for strokes.
_COLORS = (b"g", b"rg", b"k", b"sc", b"scn")
_PAINTING = (b"f", b"f*", b"b", b"b*", b"s", b"tj")
_NOT_FLAT = (b"Do", b"sh", b"INLINE IMAGE")
_RGB_WHITE = (1, 1, 1)
_CMYK_WHITE = (0, 0, 0, 0)
_OPERATION_BYTES = 500  # about what one parsed operation takes in memory


@dataclass(frozen=True, repr=False, kw_only=True)
class Stencil(Art):
    """The id of a page of flat shapes and text that takes a tint."""

    page: PdfPage

    @staticmethod
    def of(page: PdfPage) -> Stencil:
        """The stencil of a page. Raises Problem for one that cannot be tinted."""
        if isinstance(page, PagePart):
            raise Problem(f"a card that is cut from {page.name} cannot be tinted", "leave tint out")
        _flat_page(page)
        return Stencil(
            name=page.name, width=page.width, height=page.height, remarks=page.remarks, page=page
        )

    @property
    def fingerprint(self) -> str:
        return f"stencil:{self.page.fingerprint}"

    def verify_unchanged(self) -> None:
        self.page.verify_unchanged()

    def inked(self, channels: tuple[float, ...]) -> ParsedPage:
        """The page in one colour, RGB or CMYK. As in an SVG, white details stay white."""
        return _flat_page(self.page).inked(channels)


def _flat_page(page: PdfPage) -> _FlatPage:
    """A page's operations, from the cache if they are there."""
    return remembered(
        ("flat page", page), lambda: _FlatPage(page.parsed()), weigh=lambda flat: flat.weight
    )


class _FlatPage:
    """A page's operations, none of which draws a picture, a gradient or a nested drawing."""

    def __init__(self, page: ParsedPage) -> None:
        self._page = page
        self._operations = _flat_operations(page)
        self._keeps_white = not _is_all_white(self._operations)
        self.weight = _OPERATION_BYTES * len(self._operations)

    def inked(self, channels: tuple[float, ...]) -> ParsedPage:
        """A copy of the page that draws in one colour."""
        white = _CMYK_WHITE if len(channels) == 4 else _RGB_WHITE
        operations = [_set_color(channels, stroking=False), _set_color(channels, stroking=True)]
        for operands, operator in self._operations:
            if operator.lower() in _COLORS:
                stays_white = self._keeps_white and _is_white(operands, operator)
                color = white if stays_white else channels
                operations.append(_set_color(color, stroking=operator.isupper()))
            elif operator.lower() != b"cs":
                operations.append((operands, operator))

        stream = ContentStream(None, None)
        stream.operations = operations
        page = copy.copy(self._page)
        page.content = stream.get_data()
        page.holds_rgb = False
        return page


def _flat_operations(page: ParsedPage) -> list[Operation]:
    """A page's operations. Raises Problem if one of them cannot be tinted."""
    stream = DecodedStreamObject()
    stream.set_data(page.content)
    try:
        operations = ContentStream(stream, None).operations
    except MemoryError:
        raise
    except Exception as error:  # pypdf raises errors of every kind on a damaged file
        message = f"{page.name} cannot be read: {error}"
        raise Problem(message, "export it again", "bad-picture") from None

    for operands, operator in operations:
        if operator in _NOT_FLAT or _sets_pattern(operands, operator):
            message = (
                f"{page.name} cannot be tinted, "
                "as it holds a picture, a gradient or a nested drawing"
            )
            raise Problem(message, "export it as SVG or PNG, or set tint: own", "bad-picture")
    return operations


def _sets_pattern(operands: Any, operator: bytes) -> bool:
    if operator.lower() != b"scn":
        return False
    return any(isinstance(operand, NameObject) for operand in operands)


def _set_color(channels: tuple[float, ...], stroking: bool) -> Operation:
    """The operation that sets the colour of fills, or of strokes."""
    operator = b"k" if len(channels) == 4 else b"rg"
    if stroking:
        operator = operator.upper()
    return [FloatObject(round(channel, 4)) for channel in channels], operator


def _is_all_white(operations: list[Operation]) -> bool:
    has_color = False  # a page starts out black
    for operands, operator in operations:
        if operator.lower() in _COLORS:
            has_color = True
            if not _is_white(operands, operator):
                return False
        elif operator.lower() in _PAINTING and not has_color:
            return False
    return True


def _is_white(operands: Any, operator: bytes) -> bool:
    channels = tuple(operands)
    is_white_grey = operator.lower() == b"g" and channels == (1,)
    return is_white_grey or channels in (_RGB_WHITE, _CMYK_WHITE)
