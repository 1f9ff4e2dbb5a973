"""Pictures, cards and the list of components become strips."""

from __future__ import annotations

import math
from collections.abc import Callable, Sequence

from printpnp.documents.blocks import Component, Figure
from printpnp.documents.lines import Typefaces
from printpnp.documents.strips import Frame, Layer, Strip, moved, moved_links, stacked
from printpnp.geometry import paths
from printpnp.geometry.units import DPI, INCH, TOLERANCE, Box, Matrix, Size, show
from printpnp.graphics.color import WHITE, grey
from printpnp.graphics.display_list import Shape, Stroke
from printpnp.layout.face import Face
from printpnp.layout.paint import placeholder
from printpnp.layout.purposes import Illustration
from printpnp.pdf.document import PlacedFace
from printpnp.pdf.navigation import Link
from printpnp.pictures.raster import Raster
from printpnp.tuples import NamedTuple

_EDGE = Stroke(grey(0.45), 0.15)  # or a white card would have none
_SVG_UNIT = INCH / 96
_TALLEST = 0.72  # of a column, unless a width is given: a heading and a caption must fit too

# In millimetres
_MISSING = (30.0, 20.0)
_TOKEN = 22.0  # no piece is pictured smaller than this, or than its true size


class _Drawn(NamedTuple):
    """A picture with its caption. It starts at x = 0, and its picture at y = 0."""

    width: float
    picture: Strip
    caption: Strip


class FigureSetter(NamedTuple):
    """Sets pictures. `height` is a column's, and `printed` gives a face as it prints."""

    typefaces: Typefaces
    height: float
    card_scale: float = 1.0
    printed: Callable[[Face], Face] = lambda face: face

    @property
    def _em(self) -> float:
        return self.typefaces.props("body").size

    def size_of(self, figure: Figure, room: float) -> Size:
        """How large a figure would be in a frame of this width, if nothing held it in."""
        width, height = self._natural_size(figure)
        if figure.width:
            # A share is of the room with its gap, so that two pictures of 50% make one row.
            given = figure.width.mm or max(1.0, figure.width.of(room + self._em) - self._em)
            return given, given * height / width
        return width, height

    def _natural_size(self, figure: Figure) -> Size:
        shown = figure.shown
        if shown is None:
            return _MISSING
        if isinstance(shown, Face):
            cut = shown.cut
            scale = max(self.card_scale, min(1.0, _TOKEN / max(cut.width, cut.height)))
            return cut.width * scale, cut.height * scale
        unit = INCH / DPI if isinstance(shown, Raster) else 1 if shown.is_pdf_page else _SVG_UNIT
        return shown.width * unit, shown.height * unit

    def rows(self, figures: Sequence[Figure], frame: Frame) -> list[Strip]:
        """Figures side by side, in centred rows. Pictures stand on one line, over their words."""
        gap = self._em
        rows: list[list[_Drawn]] = []
        for figure in figures:
            drawn = self._drawn(figure, frame, is_alone=len(figures) == 1)
            taken = sum(other.width + gap for other in rows[-1]) if rows else math.inf
            if taken + drawn.width > frame.width + TOLERANCE:
                rows.append([])
            rows[-1].append(drawn)

        strips = []
        for row in rows:
            used = sum(drawn.width + gap for drawn in row) - gap
            strips.append(self._row(row, frame.inset((frame.width - used) / 2), gap))
        return strips

    def _row(self, row: Sequence[_Drawn], frame: Frame, gap: float) -> Strip:
        foot = max(drawn.picture.height for drawn in row)
        words_top = foot + 0.4 * self._em
        strip = Strip(foot, before=self._em, after=self._em)
        start = 0.0
        for width, picture, caption in row:
            x = frame.part(start, width).x
            for part, y in ((picture, foot - picture.height), (caption, words_top)):
                strip.layers += moved(part.layers, x, y)
                strip.links += moved_links(part.links, x, y)
            if caption.height:
                strip.height = max(strip.height, words_top + caption.height)
            start += width + gap
        return strip

    def _drawn(self, figure: Figure, frame: Frame, is_alone: bool) -> _Drawn:
        width, height = self._fitted_size(figure, frame)
        room = frame.width if is_alone else width
        caption = Strip(0.0)
        if figure.caption:
            widest_word, _ = self.typefaces.widths(figure.caption, "caption")
            room = min(frame.width, max(room, widest_word, 6 * self._em))
            caption = stacked(self.typefaces.lines(figure.caption, Frame(0, room, "caption")))

        box = Box((room - width) / 2, 0, width, height)
        links = [Link(box, figure.link)] if figure.link else []
        return _Drawn(room, Strip(height, self._layers(figure, box), links), caption)

    def _fitted_size(self, figure: Figure, frame: Frame) -> Size:
        """A figure's size. One with no width of its own is made to fit; another is an error."""
        width, height = self.size_of(figure, frame.width)
        tallest = self.height if figure.width else self.height * _TALLEST
        scale = min(1.0, frame.width / width, tallest / height)
        if figure.width and width * (1 - scale) > TOLERANCE:
            message = f"this picture is {show(width)} mm wide, and too large for its place"
            hint = f"give it a width of {math.floor(width * scale)}mm at most, or none"
            self.typefaces.report.error("does-not-fit", message, figure.where, hint)
        return width * scale, height * scale

    def _layers(self, figure: Figure, box: Box) -> list[Layer]:
        shown = figure.shown
        if shown is None:
            return list(placeholder(box))
        if isinstance(shown, Face):
            return self._piece(shown, Matrix.onto(shown.cut.box, box))

        report = self.typefaces.report
        for remark in shown.remarks:
            report.warn(remark.code, remark.message, figure.where, remark.hint)
        inches = box.width / INCH
        if isinstance(shown, Raster) and (shown.width + 1) / inches < DPI:
            message = f"{shown.name} is printed at {shown.width / inches:.0f} DPI, under {DPI}"
            hint = (
                f"use a picture {math.ceil(inches * DPI)} pixels wide, or give it a smaller width"
            )
            report.warn("low-resolution", message, figure.where, hint)
        return [Illustration(shown, box, box)]

    def _piece(self, face: Face, matrix: Matrix) -> list[Layer]:
        """A face as it is once it is cut out."""
        outline = face.die or face.cut.outline()
        edge = paths.transformed(outline, matrix)
        placed = PlacedFace(self.printed(face), matrix, clip=outline)
        return [Shape(edge, WHITE), placed, Shape(edge, None, _EDGE)]

    def components(self, components: Sequence[Component], frame: Frame) -> list[Strip]:
        """A grid, in which each kind of piece is pictured over its count and its name."""
        gap = self._em
        words = [self.typefaces.widths(entry.caption, "component")[0] for entry in components]
        across = max(1, int((frame.width + gap) // (max([6.8 * self._em, *words]) + gap)))
        width = (frame.width + gap) / across - gap

        drawn = []
        for faces, caption in components:
            lines = self.typefaces.lines(caption, Frame(0, width, "component"))
            drawn.append(_Drawn(width, self._fan(faces, width), stacked(lines)))
        rows = [drawn[start : start + across] for start in range(0, len(drawn), across)]
        return [self._row(row, frame, gap) for row in rows]

    def _fan(self, faces: Sequence[Face], width: float) -> Strip:
        """Some faces of one size, each overlapping the last."""
        cut = faces[-1].cut
        longest = max(cut.width, cut.height)
        # Small pieces stay smaller than large ones, though not in proportion.
        length = min(longest, 6 * self._em * math.sqrt(min(1.0, longest / 88)), self.height / 2)
        spread = 1 + 0.26 * (len(faces) - 1)
        scale = min(length / longest, width / (cut.width * spread))

        strip = Strip(cut.height * scale)
        for index, face in enumerate(faces):
            x = (width - cut.width * scale * spread) / 2 + index * 0.26 * cut.width * scale
            strip.layers += self._piece(face, Matrix(scale, 0, 0, scale, x, 0))
        return strip
