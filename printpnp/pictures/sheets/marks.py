"""The grid that crop marks show: lines that stick out past the cuts that cross them."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from itertools import groupby

from PIL import Image

from printpnp.geometry.units import Box
from printpnp.pictures.sheets.grid import SMALLEST, Grid, Span, crossed, known_size
from printpnp.pictures.sheets.view import View, column_shares

MARKS = "crop marks"

_EXACT = 0.35  # mm
_STICKS_OUT = 0.7  # mm
_WIDEST_MARK = 1.0  # mm
_BAND = 1.2  # mm of the outermost ink, in which marks are looked for among pixels


def grid_of_marks(lines: Sequence[Box]) -> Grid | None:
    """The grid between the outermost upright and level lines, if those are crop marks."""
    xs, (top, bottom) = _outermost(line for line in lines if not line.width)
    ys, (left, right) = _outermost(transposed(line) for line in lines if not line.height)
    if not xs or not ys:
        return None
    if max(ys[0] - top, bottom - ys[-1]) < _STICKS_OUT:
        return None
    if max(xs[0] - left, right - xs[-1]) < _STICKS_OUT:
        return None

    readings = []
    for columns, spare_xs in _readings(xs):
        for rows, spare_ys in _readings(ys):
            grid = Grid(crossed(columns, rows), MARKS)
            is_known = known_size(grid.size) is not None
            if spare_xs + spare_ys and not is_known:
                grid = grid._replace(doubt="some of the crop marks fit no card")
            readings.append((not is_known, spare_xs + spare_ys, grid))
    return min(readings)[2] if readings else None


def transposed(box: Box) -> Box:
    return Box(box.y, box.x, box.height, box.width)


def _outermost(upright: Iterable[Box]) -> tuple[list[float], Span]:
    """The places of the highest and of the lowest row of like lines, and how far those reach."""
    rows: dict[Span, list[float]] = {}
    for line in upright:
        rows.setdefault((round(line.y, 1), round(line.bottom, 1)), []).append(line.x)
    reaches = [reach for reach, xs in rows.items() if max(xs) - min(xs) >= SMALLEST]
    if not reaches:
        return [], (0, 0)
    top = min(start for start, _ in reaches)
    bottom = max(end for _, end in reaches)

    places: list[float] = []
    for start, end in reaches:
        if start - top < _EXACT or bottom - end < _EXACT:
            places += rows[start, end]
    distinct: list[float] = []
    for place in sorted(places):
        if not distinct or place - distinct[-1] > 0.2:
            distinct.append(place)
    return distinct, (top, bottom)


def _readings(places: list[float]) -> list[tuple[list[Span], int]]:
    """The ways to pair marks into cards of one length, each with how many marks it leaves."""
    readings = []
    for skipped in (0, 1):  # the outer ones may mark the bleed
        inner = places[skipped : len(places) - skipped]
        for end in inner[1:4]:
            spans = paired(inner, end - inner[0])
            if spans and inner[-1] - spans[-1][1] <= _EXACT:
                used = {place for span in spans for place in span}
                readings.append((spans, len(places) - len(used)))
    return readings


def paired(places: list[float], length: float) -> list[Span]:
    """Cards of one length between some of the places, with gaps that need not be even."""
    spans: list[Span] = []
    if length < SMALLEST:
        return spans
    for start in places:
        if spans and start < spans[-1][1]:
            continue
        end = min(places, key=lambda place: abs(place - start - length))
        if abs(end - start - length) <= _EXACT:
            if spans and start - spans[-1][1] > 0.8 * length:
                return []
            spans.append((start, end))
    return spans


def marks_in_pixels(view: View) -> list[Box]:
    """The thin lines with which a page's ink begins and ends, on each of its sides."""
    ink = view.ink_box
    if not ink:
        return []
    across = _thin_lines(view.ink, view, ink)
    down = _thin_lines(view.ink.transpose(Image.Transpose.TRANSPOSE), view, transposed(ink))
    return across + [transposed(line) for line in down]


def _thin_lines(mask: Image.Image, view: View, ink: Box) -> list[Box]:
    lines = []
    for top in (ink.y, ink.bottom - _BAND):
        band = mask.crop(view.pixel_box(Box(0, top, mask.width / view.scale, _BAND)))
        shares = column_shares(band)
        runs = []
        for is_inked, columns in groupby(range(len(shares)), lambda x: shares[x] > 0):  # noqa: B023
            if is_inked:
                runs.append(list(columns))
        if all(len(run) <= _WIDEST_MARK * view.scale for run in runs):
            for run in runs:
                if max(shares[x] for x in run) > 0.6:
                    lines.append(Box((run[0] + len(run) / 2) / view.scale, top, 0, _BAND))
    return lines
