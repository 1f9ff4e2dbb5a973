"""A bare TrueType font, with just the tables that a PDF needs.

It is made from HarfBuzz's outlines, which serves TTF, CFF, collections, variable fonts and faked
styles alike. fontTools' builder would do, but loading it costs a tenth of a whole build.
"""

from __future__ import annotations

import struct
from collections.abc import Sequence
from itertools import accumulate, chain
from operator import add, sub

from printpnp.files.cache import memoized
from printpnp.fonts.shaping import FontId, Placing
from printpnp.geometry.units import Point
from printpnp.tuples import NamedTuple

_FINEST_GRID = 2000  # units to the em
_COARSEST_GRID = 16  # the fewest that TrueType allows
_FARTHEST = 16_000  # units; the step between any two points must fit in 16 bits
_MOST_REMEMBERED = 8192  # glyphs; a build's PDFs have most of theirs in common

# The format's own numbers.
_VERSION = 0x10000
_HEAD_MAGIC = 0x5F0F3CF5
_CHECKSUM_MAGIC = 0xB1B0AFBA
_FILE_HEADER_BYTES = 12
_TABLE_RECORD_BYTES = 16
_CHECKSUM_PLACE = 8  # within the head table

Contour = list[tuple[float, float, bool]]  # x, y, and whether the point is on the curve


class Bounds(NamedTuple):
    """The box round some glyphs, in the new font's units."""

    left: int
    bottom: int
    right: int
    top: int


class MergedGlyph(NamedTuple):
    """Some of a font's glyphs, which become one. `width` is in ems."""

    glyphs: tuple[Placing, ...]
    width: float


class TrueTypeFont(NamedTuple):
    """A font file's bytes. `bounds` holds every glyph, in thousandths of an em."""

    data: bytes
    bounds: list[int]


class _Outline(NamedTuple):
    """A glyph's points in font units, and the index of each contour's last one."""

    xs: tuple[float, ...]
    ys: tuple[float, ...]
    on_curve: bytes
    last_points: list[int]
    reach: float  # of the farthest point, in ems
    units: int  # to the em


class _QuadraticPen:
    """Collects contours in font units, each point moved by `origin`.

    Its methods have the names of fontTools' pens, by which HarfBuzz calls them.
    """

    def __init__(self, tolerance: float) -> None:
        self.contours: list[Contour] = []
        self.origin: Point = (0, 0)
        self._last: Point = (0, 0)
        self._tolerance = tolerance

    def moveTo(self, point: Point) -> None:
        self.contours.append([])
        self.qCurveTo(point)

    def qCurveTo(self, *points: Point) -> None:
        left, up = self.origin
        contour = self.contours[-1]
        for x, y in points[:-1]:
            contour.append((x + left, y + up, False))
        x, y = self._last = points[-1]
        contour.append((x + left, y + up, True))

    lineTo = qCurveTo

    def curveTo(self, *points: Point) -> None:
        from fontTools.cu2qu import curve_to_quadratic

        _start, *rest = curve_to_quadratic((self._last, *points), self._tolerance)
        self.qCurveTo(*rest)

    def closePath(self) -> None:
        contour = self.contours[-1]
        if len(contour) > 1 and contour[-1] == contour[0]:
            contour.pop()


def true_type(font: FontId, glyphs: Sequence[MergedGlyph]) -> TrueTypeFont:
    """A new font whose glyph n is `glyphs[n]`."""
    outlines = [_outline(font, glyph.glyphs) for glyph in glyphs]
    grid = _units_to_the_em(glyphs, outlines)

    entries = []
    boxes = []
    for glyph in glyphs:
        entry, box = _glyph_entry(font, glyph.glyphs, grid)
        entries.append(entry)
        boxes.append(box)
    lefts, bottoms, rights, tops = zip(*boxes, strict=True)
    bounds = Bounds(min(lefts), min(bottoms), max(rights), max(tops))
    widths = [min(0xFFFF, round(glyph.width * grid)) for glyph in glyphs]

    tables = {
        b"glyf": b"".join(entries) or bytes(4),
        b"head": _head_table(grid, bounds),
        b"hhea": _hhea_table(bounds, widths),
        b"hmtx": _hmtx_table(widths, lefts),
        b"loca": _loca_table(entries),
        b"maxp": _maxp_table(outlines),
    }
    return TrueTypeFont(_font_file(tables), [round(1000 * edge / grid) for edge in bounds])


@memoized(_MOST_REMEMBERED)
def _outline(font_id: FontId, placings: tuple[Placing, ...]) -> _Outline:
    font = font_id.open()
    pen = _QuadraticPen(font.units / _FINEST_GRID)
    for glyph, x, y in placings:
        pen.origin = x * font.units, y * font.units
        font.draw(glyph, pen)
    if not pen.contours:
        return _Outline((), (), b"", [], 0.0, font.units)

    xs, ys, on_curve = zip(*chain.from_iterable(pen.contours), strict=True)
    last_points = [count - 1 for count in accumulate(map(len, pen.contours))]
    farthest = max(map(add, map(abs, xs), map(abs, ys)))
    return _Outline(xs, ys, bytes(on_curve), last_points, farthest / font.units, font.units)


def _units_to_the_em(glyphs: Sequence[MergedGlyph], outlines: list[_Outline]) -> int:
    """The finest grid on which the largest glyph's numbers still fit."""
    farthest = max(outline.reach for outline in outlines)
    widest = max(glyph.width for glyph in glyphs)
    reach = max(1.0, farthest, widest)
    return max(_COARSEST_GRID, min(_FINEST_GRID, int(_FARTHEST / reach)))


@memoized(_MOST_REMEMBERED)
def _glyph_entry(font: FontId, placings: tuple[Placing, ...], grid: int) -> tuple[bytes, Bounds]:
    """An entry of the glyf table, with no instructions and with every step in 16 bits."""
    outline = _outline(font, placings)
    if not outline.xs:
        return b"", Bounds(0, 0, 0, 0)
    scale = grid / outline.units
    xs = [round(x * scale) for x in outline.xs]
    ys = [round(y * scale) for y in outline.ys]
    bounds = Bounds(min(xs), min(ys), max(xs), max(ys))

    contours = len(outline.last_points)
    header = struct.pack(f">5h{contours}H", contours, *bounds, *outline.last_points)
    no_instructions = bytes(2)
    return _padded(header + no_instructions + outline.on_curve + _steps(xs) + _steps(ys)), bounds


def _steps(coordinates: list[int]) -> bytes:
    """How far each coordinate is from the one before it."""
    return struct.pack(f">{len(coordinates)}h", *map(sub, coordinates, [0, *coordinates]))


def _head_table(grid: int, bounds: Bounds) -> bytes:
    """The font's header. Its dates are left at zero, and `_font_file` fills in its checksum."""
    return struct.pack(
        ">4I2H16x4h2H3h",
        _VERSION,
        _VERSION,  # the font's revision
        0,  # the checksum
        _HEAD_MAGIC,
        3,  # flags: the baseline is at y = 0, and the left side bearing at x = 0
        grid,
        *bounds,
        0,  # neither bold nor italic
        8,  # the smallest readable size, in pixels
        2,  # the usual hint of direction
        1,  # loca has long offsets
        0,  # the format of glyf
    )


def _hhea_table(bounds: Bounds, widths: list[int]) -> bytes:
    """The header of the horizontal metrics."""
    return struct.pack(
        ">I2h2xH4x2h14xH",
        _VERSION,
        bounds.top,
        bounds.bottom,
        max(widths),
        bounds.right,
        1,  # the caret is upright
        len(widths),
    )


def _hmtx_table(widths: list[int], lefts: Sequence[int]) -> bytes:
    """Each glyph's advance and its left side bearing."""
    metrics = zip(widths, lefts, strict=True)
    return b"".join(struct.pack(">Hh", width, left) for width, left in metrics)


def _loca_table(entries: list[bytes]) -> bytes:
    """Where each glyph starts in the glyf table, and where the last one ends."""
    return struct.pack(f">{len(entries) + 1}I", 0, *accumulate(map(len, entries)))


def _maxp_table(outlines: list[_Outline]) -> bytes:
    """How many glyphs there are, and how much room the most intricate one needs."""
    most_points = max(len(outline.xs) for outline in outlines)
    most_contours = max(len(outline.last_points) for outline in outlines)
    zones = 1
    return struct.pack(">I3H4xH16x", _VERSION, len(outlines), most_points, most_contours, zones)


def _padded(data: bytes) -> bytes:
    return data + bytes(-len(data) % 4)


def _checksum(data: bytes) -> int:
    return int(sum(struct.unpack(f">{len(data) // 4}I", data))) % 2**32


def _font_file(tables: dict[bytes, bytes]) -> bytes:
    """The tables, after a directory of them. `tables` are in the order of their tags."""
    count = len(tables)
    records_size = _TABLE_RECORD_BYTES * count
    # These three help a reader's binary search of the directory.
    doublings = count.bit_length() - 1
    search_range = _TABLE_RECORD_BYTES << doublings
    range_shift = records_size - search_range
    directory = struct.pack(">I4H", _VERSION, count, search_range, doublings, range_shift)

    body = b""
    offsets = {}
    checksums = 0
    for tag, table in tables.items():
        offsets[tag] = _FILE_HEADER_BYTES + records_size + len(body)
        padded = _padded(table)
        checksum = _checksum(padded)
        checksums += checksum
        directory += struct.pack(">4s3I", tag, checksum, offsets[tag], len(table))
        body += padded

    data = bytearray(directory + body)
    adjustment = (_CHECKSUM_MAGIC - _checksum(directory) - checksums) % 2**32
    struct.pack_into(">I", data, offsets[b"head"] + _CHECKSUM_PLACE, adjustment)
    return bytes(data)
