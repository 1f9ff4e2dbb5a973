"""What an SVG draws: vectors where we can draw them faithfully, or else what resvg renders."""

from __future__ import annotations

from copy import deepcopy
from functools import cached_property
from typing import TYPE_CHECKING

from printpnp.files.finding import fingerprint
from printpnp.geometry.units import Box, Matrix
from printpnp.graphics.color import WHITE, Color
from printpnp.graphics.display_list import ArtRemark, Group, Item, Swaps
from printpnp.pictures.svg.bounds import ink_bounds, within
from printpnp.pictures.svg.document import SvgDocument
from printpnp.pictures.svg.paints import colors_in
from printpnp.pictures.svg.source import SvgSource, no_size
from printpnp.pictures.svg.values import NeedsPixels
from printpnp.pictures.svg.vectors import to_vectors
from printpnp.pictures.svg.xml_tree import SAVE_AGAIN, refusal

if TYPE_CHECKING:
    from PIL import Image

    from printpnp.pictures.pixels import PixelBox, Pixels

_PROBE = 600  # pixels a side, in which a part with effects is looked for
_MOST_LISTED = 8  # colours


class Drawing:
    """An SVG, or the `part` of it with a name, with any colours swapped.

    `items` is None when it needs features that only resvg draws right. `box` is what shows of the
    document's coordinates. The message of each of its `remarks` is to follow its name.
    """

    def __init__(self, source: SvgSource, part: str = "", swaps: Swaps = ()) -> None:
        self.source = source
        self.name = f"{source.name}#{part}" if part else source.name
        self.is_as_written = not (part or swaps)
        self.fingerprint = source.fingerprint
        if not self.is_as_written:
            self.fingerprint = fingerprint(repr((source.fingerprint, part, swaps)).encode())
        self.remarks: list[ArtRemark] = []
        self.label = ""
        self._swaps = swaps
        self.document = source.document

        box: Box | None = source.document.view
        if part:
            from printpnp.pictures.svg.parts import find_part

            self.document, box, self.label = find_part(source.document, part, source.name)
        elif not source.has_size:
            raise no_size(source.name)

        shapes = self._vectors(is_whole=not part)
        self.box = box or self._measure(shapes)  # before any swap, so that none resizes it
        if swaps:
            self._swap(swaps)
            shapes = self._vectors(is_whole=not part)
        if shapes is not None and part:
            shapes = within(shapes, self.box)

        self.items: tuple[Item, ...] | None = None
        if shapes is None:
            self._check_pixels()
        else:
            self.items = (Group(shapes, Matrix.move(-self.box.x, -self.box.y)),)

    def _vectors(self, is_whole: bool) -> tuple[Item, ...] | None:
        sheets = self.source.sheets
        # A whole file with more CSS than classes has always printed as pixels, and keeps that look.
        if sheets.unread or (is_whole and not sheets.is_plain):
            return None
        try:
            return to_vectors(self.document)
        except NeedsPixels:
            return None

    @cached_property
    def stand_in(self) -> tuple[Item, ...] | None:
        """Shapes that print in place of its pixels, if each of its effects has an equivalent.

        Only the PDF takes them. Its look, its size and its tints stay those of the pixels, so
        that no card changes or is reprinted when we learn another equivalent.
        """
        if self.items is not None or self.source.sheets.unread:
            return None
        if any(new.is_cmyk for _, new in self._swaps):  # as pixels, those are screen colours
            return None
        document = SvgDocument(self.document.root, self.document.view, takes_equivalents=True)
        try:
            shapes = to_vectors(document)
        except (NeedsPixels, RecursionError):
            return None
        if not self.is_as_written:
            shapes = within(shapes, self.box)
        return (Group(shapes, Matrix.move(-self.box.x, -self.box.y)),)

    def _swap(self, swaps: Swaps) -> None:
        from printpnp.pictures.svg.recolor import Recoloring

        recoloring = Recoloring(self.document, swaps)
        self.document = recoloring.document
        if not recoloring.changes_any:
            own = ", ".join(map(str, recoloring.own[:_MOST_LISTED]))
            hint = f"it has {own}" if own else "recolor changes shapes, and not pictures among them"
            message = "has none of the colours that recolor swaps"
            self.remarks.append(ArtRemark("recolor-unused", message, hint))

    def _measure(self, shapes: tuple[Item, ...] | None) -> Box:
        """The box around what a part draws."""
        box = self._rendered_bounds() if shapes is None else ink_bounds(shapes)
        if box is None or min(box.width, box.height) <= 1e-6:
            raise refusal(self.name, "draws nothing", "name a shape, a group, a layer or a symbol")
        return box

    def _rendered_bounds(self) -> Box | None:
        """Find a part on the page or beside it, and then look more closely."""
        view = self.document.view
        for times in (3, 30):
            wide = view.centred(view.width * times, view.height * times)
            found = self._ink_in(wide)
            if found and wide.grown(-min(wide.width, wide.height) / _PROBE / 2).holds(found, 0):
                break
        return found and self._ink_in(found.centred(found.width * 1.2, found.height * 1.2))

    def _ink_in(self, box: Box) -> Box | None:
        whole = 0, 0, _PROBE, _PROBE
        ink = self._render(box, (_PROBE, _PROBE), whole).getchannel("A").getbbox()
        return ink and Matrix.onto(Box(*whole), box).bounds(Box.around([ink[:2], ink[2:]]))

    def _check_pixels(self) -> None:
        """Raise now for what resvg refuses, and remark on what it would leave out."""
        from printpnp.pictures.svg.filters import trim_filters
        from printpnp.pictures.svg.remarks import remarks_on

        if self.stand_in is None:  # it refuses no shapes that we can read
            self._render(self.box, (8, 8), (0, 0, 8, 8))
        self.remarks += remarks_on(self.document, self.source)
        if trim_filters(SvgDocument(deepcopy(self.document.root), self.document.view), self.box):
            message = "has a filter far larger than the picture, which is slow to draw"
            hint = "make the filter's region smaller, or export it as PNG"
            self.remarks.append(ArtRemark("svg-slow", message, hint))

    def _render(self, shown: Box, size: tuple[int, int], part: PixelBox) -> Image.Image:
        from printpnp.pictures.svg.rendering import render

        try:
            return render(self.document, self.source.pictures, shown, size, part)
        except ValueError as error:
            hint = f"{SAVE_AGAIN}, or as PNG"
            raise refusal(self.name, f"cannot be drawn: {error}", hint) from None

    def pixels(self, size: tuple[int, int], part: PixelBox) -> Pixels:
        """`part` of the picture as it would be at `size`."""
        from printpnp.pictures.pixels import split

        return split(self._render(self.box, size, part))

    @cached_property
    def colors(self) -> set[Color]:
        """The colours of its shapes, if it is drawn as vectors."""
        return colors_in(self.items or ())

    @cached_property
    def one_colour(self) -> bool:
        """Whether all of its shapes have the same colour."""
        return len({color.channels for color in self.colors}) == 1

    def recolor(self, color: Color, tint: Color | None) -> Color:
        """One of its colours under a tint. White details on a darker icon stay white."""
        if tint is None or (color.channels == WHITE.channels and not self.one_colour):
            return color
        return Color(tint.channels, color.alpha)
