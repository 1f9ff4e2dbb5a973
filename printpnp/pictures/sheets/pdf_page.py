"""A PDF's page through pdfium: the boxes and lines that it draws, and its pixels."""

from __future__ import annotations

import ctypes
import math
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import Any

import pypdfium2
from PIL import Image
from pypdfium2 import raw

from printpnp.findings import Problem
from printpnp.geometry.units import Box, Matrix, Point
from printpnp.pictures.pdf.art import PdfPage
from printpnp.pictures.pdf.pdfium_lock import one_at_a_time
from printpnp.pictures.sheets.grid import SMALLEST
from printpnp.tuples import NamedTuple

_THIN = 0.8  # mm: a shape that is no thicker is a line
_THICK_STROKE = 1.0  # mm: a stroke that is thicker is a border, and may end where the card does
_MOST_STEPS = 150_000  # objects and points that are read on one page
_MOST_POINTS = 3000  # in one path
_DEEPEST = 12  # forms within forms


class Drawing(NamedTuple):
    """What a page draws, in millimetres. A line is a box with no width or no height.

    `letters` measures its text, by the clockwise turn that would stand it up.
    """

    boxes: list[Box]
    lines: list[Box]
    letters: Counter[int]


@contextmanager
def _opened(page: PdfPage) -> Iterator[pypdfium2.PdfPage]:
    with one_at_a_time:
        try:
            document = pypdfium2.PdfDocument(page.file.path)
            try:
                yield document[page.number - 1]
            finally:
                document.close()
        except (pypdfium2.PdfiumError, OSError):
            page.verify_unchanged()
            hint = "export it again, or get the file again"
            raise Problem(f"{page.name} cannot be drawn", hint, "bad-picture") from None
    page.verify_unchanged()


def rendered(page: PdfPage, scale: float) -> Image.Image:
    """A page on white, at `scale` pixels a millimetre."""
    to_page = page.parsed().matrix
    size = max(1, round(page.width * scale)), max(1, round(page.height * scale))
    with _opened(page) as opened:
        left, bottom, right, top = opened.get_bbox()
        shown = to_page.bounds(Box(left, bottom, right - left, top - bottom))
        place = [round(length * scale) for length in shown]
        bitmap = pypdfium2.PdfBitmap.new_native(*size, raw.FPDFBitmap_BGRx)
        bitmap.fill_rect((255, 255, 255, 255), 0, 0, *size)
        raw.FPDF_RenderPageBitmap(bitmap, opened, *place, 0, 0)
        picture: Image.Image = bitmap.to_pil().convert("RGB")
        bitmap.close()
    return picture


def states_its_bleed(page: PdfPage) -> bool:
    """Whether a page has a bleed box that is not just the whole page."""
    with _opened(page) as opened:
        return opened.get_bleedbox(fallback_ok=False) not in (None, opened.get_mediabox())


def drawing_of(page: PdfPage) -> Drawing:
    """The bounds of a page's pictures, forms, clips and shapes, also those inside forms."""
    to_page = page.parsed().matrix
    reader = _Reader()
    with _opened(page) as opened:
        count = raw.FPDFPage_CountObjects(opened)
        objects = map(partial(raw.FPDFPage_GetObject, opened), range(count))
        reader.read(objects, to_page, page.box, 0)
    return reader.drawing


class _Contour(NamedTuple):
    """A path from one move to the next."""

    points: list[Point]
    straight: list[Box]  # its straight steps


class _Reader:
    """Gathers a page's drawing. On a very intricate page it stops early."""

    def __init__(self) -> None:
        self.drawing = Drawing([], [], Counter())
        self._steps = 0

    def read(self, objects: Iterable[Any], to_page: Matrix, window: Box, depth: int) -> None:
        for item in objects:
            self._steps += 1
            if self._steps > _MOST_STEPS:
                return
            kind = raw.FPDFPageObj_GetType(item)
            bounds = to_page.bounds(_bounds(item))
            if kind == raw.FPDF_PAGEOBJ_TEXT:
                self._text(_matrix(item).then(to_page), bounds)
            elif max(bounds[2:]) >= SMALLEST or min(bounds[2:]) <= 2 * _THIN:
                self._graphic(item, kind, bounds, to_page, window, depth)

    def _text(self, matrix: Matrix, bounds: Box) -> None:
        runs_at = math.degrees(math.atan2(matrix.b, matrix.a))
        turn = -round(runs_at / 90) * 90 % 360
        self.drawing.letters[turn] += math.ceil(max(bounds[2:]))

    def _graphic(
        self, item: Any, kind: int, bounds: Box, to_page: Matrix, window: Box, depth: int
    ) -> None:
        if min(bounds[2:]) >= SMALLEST:
            for clip in self._clips(item, to_page):
                self._add_box(clip, window)
                window = window.overlap(clip) or window

        if kind == raw.FPDF_PAGEOBJ_PATH:
            self._path(item, _matrix(item).then(to_page), window)
            return
        if kind != raw.FPDF_PAGEOBJ_FORM:
            self._add_box(bounds, window)
        elif depth < _DEEPEST:
            count = raw.FPDFFormObj_CountObjects(item)
            inner = map(partial(raw.FPDFFormObj_GetObject, item), range(count))
            self.read(inner, _matrix(item).then(to_page), window, depth + 1)

    def _clips(self, item: Any, to_page: Matrix) -> Iterator[Box]:
        clip = raw.FPDFPageObj_GetClipPath(item)
        for index in range(raw.FPDFClipPath_CountPaths(clip) if clip else 0):
            count = raw.FPDFClipPath_CountPathSegments(clip, index)
            step = partial(raw.FPDFClipPath_GetPathSegment, clip, index)
            contours = self._contours(step, count, to_page)
            if points := [point for contour in contours for point in contour.points]:
                yield Box.around(points)

    def _path(self, item: Any, to_page: Matrix, window: Box) -> None:
        fill, stroked, width = ctypes.c_int(), ctypes.c_int(), ctypes.c_float()
        raw.FPDFPath_GetDrawMode(item, fill, stroked)
        raw.FPDFPageObj_GetStrokeWidth(item, width)
        stroke = width.value * to_page.scale if stroked.value else 0.0

        step = partial(raw.FPDFPath_GetPathSegment, item)
        for contour in self._contours(step, raw.FPDFPath_CountSegments(item), to_page):
            box = Box.around(contour.points)
            if min(box[2:]) <= _THIN:
                self._add_line(box)
                continue
            if stroked.value and contour.points[0] != contour.points[-1]:
                for line in contour.straight:
                    self._add_line(line)
            if len(contour.points) > 3:
                self._add_box(box, window)
                if stroke > _THICK_STROKE:
                    self._add_box(box.grown(stroke / 2), window)

    def _contours(self, step: Callable[[int], Any], count: int, to_page: Matrix) -> list[_Contour]:
        contours: list[_Contour] = []
        if count > _MOST_POINTS:
            return contours
        self._steps += count
        x, y = ctypes.c_float(), ctypes.c_float()
        for segment in map(step, range(count)):
            raw.FPDFPathSegment_GetPoint(segment, x, y)
            point = to_page.apply((x.value, y.value))
            kind = raw.FPDFPathSegment_GetType(segment)
            if kind == raw.FPDF_SEGMENT_MOVETO or not contours:
                contours.append(_Contour([], []))
            elif kind == raw.FPDF_SEGMENT_LINETO:
                contours[-1].straight.append(Box.around([contours[-1].points[-1], point]))
            contours[-1].points.append(point)
        return contours

    def _add_box(self, box: Box, window: Box) -> None:
        shown = box.overlap(window)
        if shown and min(shown[2:]) >= SMALLEST:
            self.drawing.boxes.append(shown)

    def _add_line(self, box: Box) -> None:
        if min(box[2:]) > _THIN or max(box[2:]) < max(1.0, 3 * min(box[2:])):
            return
        if box.width < box.height:
            self.drawing.lines.append(box.centred(0, box.height))
        else:
            self.drawing.lines.append(box.centred(box.width, 0))


def _bounds(item: Any) -> Box:
    sides = [ctypes.c_float() for _ in range(4)]
    raw.FPDFPageObj_GetBounds(item, *sides)
    left, bottom, right, top = (side.value for side in sides)
    return Box(left, bottom, right - left, top - bottom)


def _matrix(item: Any) -> Matrix:
    matrix = raw.FS_MATRIX()
    if not raw.FPDFPageObj_GetMatrix(item, matrix):
        return Matrix()
    return Matrix(matrix.a, matrix.b, matrix.c, matrix.d, matrix.e, matrix.f)
