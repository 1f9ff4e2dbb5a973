"""The grids that long straight edges make, in a page's pixels or among its lines."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import groupby, product

from PIL import Image

from printpnp.geometry.units import Box
from printpnp.pictures.sheets.grid import SMALLEST, Grid, Span, crossed, even_spans, known_size
from printpnp.pictures.sheets.marks import paired, transposed
from printpnp.pictures.sheets.view import View, column_shares, unlike
from printpnp.tuples import NamedTuple

EDGES = "edges"
LINES = "cutting lines"

_RUN = 5.0  # mm: an edge counts where it runs on unbroken for so long
_ONE_LINE = 0.9  # mm: edges that are no further apart are the two sides of a line
_NEAR = 0.4  # mm
_MOST_ACROSS = 28
_MOST_EDGES = 120  # along one side; a page with more is a pattern
_MOST_READINGS = 9  # along one side


class _Reading(NamedTuple):
    """Columns or rows. They are `inferred` if their cuts do not show, but what they hold does."""

    spans: list[Span]
    inferred: bool = False


def grids_of_lines(lines: Sequence[Box], page: Box) -> list[Grid]:
    """The grids that a PDF's long lines rule, even dashed or pale ones."""
    xs = _ruled(line for line in lines if not line.width)
    ys = _ruled(transposed(line) for line in lines if not line.height)
    return _grids(xs, ys, page, LINES)


def grids_of_edges(view: View) -> list[Grid]:
    """The grids whose cuts lie on edges that can be seen."""
    xs = _upright_edges(view.picture, view)
    ys = _upright_edges(view.picture.transpose(Image.Transpose.TRANSPOSE), view)
    return _grids(xs, ys, view.box, EDGES)


def _ruled(upright: Iterable[Box]) -> list[float]:
    lengths: Counter[float] = Counter()
    for line in upright:
        lengths[round(line.x, 2)] += round(line.height)
    least = max(SMALLEST, 0.2 * max(lengths.values(), default=0))
    return _merged(sorted(x for x, length in lengths.items() if length >= least))


def _upright_edges(picture: Image.Image, view: View) -> list[float]:
    width, height = picture.size
    if width < 3:
        return []
    left = picture.crop((0, 0, width - 2, height))
    right = picture.crop((2, 0, width, height))
    runs = unlike(left, right, view.least_step).reduce((1, max(1, round(_RUN * view.scale))))
    shares = column_shares(runs.point([0] * 230 + [255] * 26))
    least = max(0.8 * SMALLEST * view.scale / height, 0.2 * max(shares))

    edges = []
    for is_edge, run in groupby(range(len(shares)), lambda x: shares[x] >= least):
        if is_edge:
            columns = list(run)
            middle = sum(x * shares[x] for x in columns) / sum(shares[x] for x in columns)
            edges.append((middle + 1.5) / view.scale)
    return _merged(edges)


def _merged(places: list[float]) -> list[float]:
    groups: list[list[float]] = []
    for place in places:
        if groups and place - groups[-1][0] <= _ONE_LINE:
            groups[-1].append(place)
        else:
            groups.append([place])
    return [(group[0] + group[-1]) / 2 for group in groups]


def _grids(xs: list[float], ys: list[float], page: Box, evidence: str) -> list[Grid]:
    grids = []
    for columns, rows in product(_readings(xs, page.width), _readings(ys, page.height)):
        grid = Grid(crossed(columns.spans, rows.spans), evidence)
        is_inferred = columns.inferred or rows.inferred
        if is_inferred and max(grid.gap) > _NEAR:  # frames on one axis, and cards on the other
            continue
        if is_inferred and not known_size(grid.size):
            grid = grid._replace(doubt="no line shows where one card ends and the next begins")
        if max(grid.size) < 6 * min(grid.size):
            grids.append(grid)
    return grids


def _readings(edges: list[float], length: float) -> list[_Reading]:
    """The ways in which equal cards fit between some of the edges, the widest first."""
    if not edges or len(edges) > _MOST_EDGES:
        return []
    edges = _merged([0.0, *edges, length])
    edges[0], edges[-1] = 0.0, length

    readings: list[_Reading] = []
    for first, last in product(edges[:4], edges[:-5:-1]):
        for spans in _lattices(edges, first, last):
            if len(spans) > 1 or 0 < first < last < length:
                readings.append(_Reading(spans))
    inner = edges[1:-1]
    for end in inner[1:2]:
        spans = paired(inner, end - inner[0])
        if len(spans) > 1 and len({place for span in spans for place in span}) == len(inner):
            readings.append(_Reading(spans))
    for reading in readings[:]:
        readings += _around(reading.spans, edges)

    distinct: dict[tuple[int, ...], _Reading] = {}
    for reading in readings:
        start, end = reading.spans[0]
        distinct.setdefault((len(reading.spans), round(2 * start), round(2 * end)), reading)
    ranked = sorted(distinct.values(), key=lambda each: -round(sum(b - a for a, b in each.spans)))
    several = [reading for reading in ranked if len(reading.spans) > 1]
    single = [reading for reading in ranked if len(reading.spans) == 1]
    return several[:_MOST_READINGS] + single[:2]


def _lattices(edges: list[float], first: float, last: float) -> Iterable[list[Span]]:
    """Evenly spaced cards from `first` to `last`, with an edge at each side of each."""
    whole = last - first
    if whole >= SMALLEST:
        yield [(first, last)]
    for count in range(2, min(_MOST_ACROSS, int(whole / SMALLEST)) + 1):
        butted = whole / count
        shorter = [edge - first for edge in edges if 0.65 * butted < edge - first < butted - _NEAR]
        for size in [butted, *reversed(shorter)]:
            spans = even_spans(first, size, (whole - count * size) / (count - 1), count)
            if size >= SMALLEST and all(_is_near(end, edges) for span in spans for end in span):
                yield spans
                break


def _around(frames: list[Span], edges: list[float]) -> list[_Reading]:
    """Butted cards round spans that may be only their frames, as with borders of one colour."""
    if len(frames) < 2:
        return []
    pitch = frames[1][0] - frames[0][0]
    border = (frames[1][0] - frames[0][1]) / 2
    if border < _NEAR:
        return []
    spans = even_spans(frames[0][0] - border, pitch, 0, len(frames))
    if spans[0][0] < -_NEAR or spans[-1][1] > edges[-1] + _NEAR:
        return []
    ends_show = _is_near(spans[0][0], edges[1:-1]) and _is_near(spans[-1][1], edges[1:-1])
    return [_Reading(spans, inferred=not ends_show)]


def _is_near(place: float, edges: list[float]) -> bool:
    return any(abs(place - edge) <= _NEAR for edge in edges)
