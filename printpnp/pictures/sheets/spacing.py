"""A last guess at a grid that no line shows: the steps at which a page's print repeats."""

from __future__ import annotations

from PIL import Image, ImageChops, ImageFilter, ImageStat

from printpnp.pictures.sheets.grid import Grid, Span, crossed, even_spans, known_size
from printpnp.pictures.sheets.measuring import cuts_cross_text
from printpnp.pictures.sheets.view import View

SPACING = "the spacing of the print"

_SCALE = 2  # pixels a millimetre
_SHORTEST = 38  # mm from one card to the next
_LONGEST = 150
_BESIDE = 4 * _SCALE  # pixels
_STANDS_OUT = 0.8  # a step's mismatch is at most this share of that of the steps beside it


def grid_of_spacing(view: View) -> Grid | None:
    """Butted cards round print that repeats across and down. It is always in doubt."""
    ink = view.ink_box
    if not ink or min(ink[2:]) < _SHORTEST:
        return None
    size = round(ink.width * _SCALE), round(ink.height * _SCALE)
    grey = view.picture.crop(view.pixel_box(ink)).convert("L").resize(size, Image.Resampling.BOX)
    grey = grey.filter(ImageFilter.BoxBlur(_SCALE))  # or lines of text would be what repeats

    across = _step(grey)
    down = _step(grey.transpose(Image.Transpose.TRANSPOSE))
    if not across or not down:
        return None
    across, down = known_size((across, down), 0.5) or (across, down)
    columns = _spans(ink.x, ink.width, across, view.box.width)
    rows = _spans(ink.y, ink.height, down, view.box.height)
    if len(columns) < 2 or len(rows) < 2:
        return None
    cells = crossed(columns, rows)
    if cuts_cross_text(view, cells):
        return None
    return Grid(cells, SPACING, "no outline or mark shows the cuts")


def _step(grey: Image.Image) -> float | None:
    """The millimetres by which a picture best matches itself when it is moved sideways."""
    width, height = grey.size
    mismatches = {}
    for shift in range(_SHORTEST * _SCALE, min(_LONGEST * _SCALE, round(0.7 * width))):
        left = grey.crop((0, 0, width - shift, height))
        right = grey.crop((shift, 0, width, height))
        mismatches[shift] = ImageStat.Stat(ImageChops.difference(left, right)).mean[0]

    depths = {}
    for shift, mismatch in mismatches.items():
        beside = min(mismatches.get(shift + way, 0) for way in (-_BESIDE, _BESIDE))
        if mismatch < _STANDS_OUT * beside:
            depths[shift] = 1 - mismatch / beside
    if not depths:
        return None
    # The best match may be that of every other card.
    first = min(shift for shift in depths if depths[shift] > max(depths.values()) / 2)
    near = [shift for shift in depths if shift <= first + _BESIDE]
    return min(near, key=mismatches.__getitem__) / _SCALE


def _spans(start: float, length: float, step: float, page: float) -> list[Span]:
    """Cards round some print: centred on the page if that holds the print, or else on the print."""
    count = int(length / step + 0.9)
    first = (page - count * step) / 2
    if first > start + 1 or first + count * step < start + length - 1:
        first = start + (length - count * step) / 2
    return even_spans(first, step, 0, count) if first > -1 else []
