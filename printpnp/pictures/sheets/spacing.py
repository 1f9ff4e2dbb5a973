"""A last guess at a grid that no line shows: the steps at which a page's print repeats."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import accumulate

from PIL import Image, ImageChops, ImageFilter, ImageStat

from printpnp.geometry.units import Box
from printpnp.pictures.sheets.grid import Grid, Span, crossed, even_spans, known_size
from printpnp.pictures.sheets.measuring import cuts_cross_text
from printpnp.pictures.sheets.view import View

SPACING = "the spacing of the print"

_SCALE = 2  # pixels a millimetre
_SHORTEST = 38  # mm from one card to the next
_LONGEST = 150
_NARROWEST = 33  # mm, for cards that only alleys show
_ALLEY = 1.5  # mm of bare paper on each side of a cut
_BESIDE = 4 * _SCALE  # pixels
_STANDS_OUT = 0.8  # a step's mismatch is at most this share of that of the steps beside it


def grid_of_spacing(view: View) -> Grid | None:
    """Butted cards round print that is evenly spaced across and down. It is always in doubt."""
    ink = view.ink_box
    if not ink or min(ink[2:]) < _SHORTEST:
        return None
    cells = _repeating(view, ink) or _between_alleys(view, ink)
    return Grid(cells, SPACING, "no outline or mark shows the cuts") if cells else None


def _between_alleys(view: View, ink: Box) -> tuple[Box, ...]:
    """The most cards whose cuts all run down empty alleys, as between the words of flash cards."""
    upright = view.ink.getprojection()
    columns = _alley_spans(upright[0], view.scale, (ink.x, ink.right))
    rows = _alley_spans(upright[1], view.scale, (ink.y, ink.bottom))
    return crossed(columns, rows)


def _alley_spans(inked: Sequence[int], scale: float, ink: Span) -> list[Span]:
    length = len(inked) / scale
    before = [0, *accumulate(inked)]

    def has_ink(start: float, end: float) -> bool:
        first, last = (max(0, min(len(inked), round(place * scale))) for place in (start, end))
        return before[last] > before[first]

    def suits(spans: list[Span]) -> bool:
        if spans[0][0] < -0.1 or spans[-1][1] > length + 0.1:
            return False
        if spans[0][0] > ink[0] or spans[-1][1] < ink[1]:
            return False
        is_crossed = any(has_ink(start - _ALLEY, start + _ALLEY) for start, _ in spans[1:])
        return not is_crossed and all(has_ink(*span) for span in spans)

    for count in range(int(length / _NARROWEST), 1, -1):
        whole_page = even_spans(0, length / count, 0, count)
        if suits(whole_page):
            return whole_page
        steps = [step / 2 for step in range(2 * _NARROWEST, int(2 * length / count) + 1)]
        for middle in (length / 2, sum(ink) / 2):
            ways = [even_spans(middle - count * step / 2, step, 0, count) for step in steps]
            if suiting := list(filter(suits, ways)):
                return suiting[len(suiting) // 2]
    return []


def _repeating(view: View, ink: Box) -> tuple[Box, ...]:
    """The cards of a page that looks much the same when it is moved by one card."""
    size = round(ink.width * _SCALE), round(ink.height * _SCALE)
    grey = view.picture.crop(view.pixel_box(ink)).convert("L").resize(size, Image.Resampling.BOX)
    grey = grey.filter(ImageFilter.BoxBlur(_SCALE))  # or lines of text would be what repeats

    across = _step(grey)
    down = _step(grey.transpose(Image.Transpose.TRANSPOSE))
    if not across or not down:
        return ()
    across, down = known_size((across, down), 0.5) or (across, down)
    columns = _spans(ink.x, ink.width, across, view.box.width)
    rows = _spans(ink.y, ink.height, down, view.box.height)
    if len(columns) < 2 or len(rows) < 2:
        return ()
    cells = crossed(columns, rows)
    return () if cuts_cross_text(view, cells) else cells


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
