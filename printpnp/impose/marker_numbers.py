"""Numbers for hexagons' markers. Their cuts slant, so a marker's mate is hard to find by eye."""

from __future__ import annotations

import math
from collections.abc import Iterable, Iterator

from printpnp.geometry import paths
from printpnp.geometry.units import Box, Matrix, Point
from printpnp.impose.grids import extent
from printpnp.impose.labels import HEIGHT, overlap
from printpnp.impose.markers import Marker, cut_lines, marker_pairs
from printpnp.impose.sheet import Block, Label, Mark, Plan

_SCALE = 0.85  # of a label's usual size
# All in mm.
_DIGIT_WIDTH = 0.92
DIGIT_HEIGHT = 1.25
_CLEAR = 0.25  # of markers, of other numbers and of the band's edges
_MARKER_STEP = 0.3  # between the points at which a marker is tested
_AROUND = 6.0  # a marker's number, with the room that it wants, lies this close to it
_NEAR = 20.0  # no marker further off can be in a number's way


def first_number(plan: Plan, block: Block) -> int:
    """The number of a block's first cut. The hexagons of one sheet are numbered through."""
    before = plan.blocks[: plan.blocks.index(block)]
    return 1 + sum(len(cut_lines(other)) for other in before if other.cut.shape == "hex")


def marker_numbers(plan: Plan) -> tuple[list[Label], list[Mark]]:
    """Each cut's number beside both of its markers, and the outlines of the room that they take."""
    labels = []
    taken: list[Box] = []
    for block in plan.blocks:
        if block.cut.shape != "hex":
            continue
        pairs = marker_pairs(plan, block)
        pieces = extent(block.cells) if block.snug else block.box
        inner = pieces.grown(paths.bleed_reach(block.cut, plan.bleed))
        points = {marker: _points_on(marker) for pair in pairs for marker in pair}
        for number, pair in enumerate(pairs, first_number(plan, block)):
            for marker in pair:
                places = _places(marker, len(str(number)) * _DIGIT_WIDTH, inner, plan.band)
                near = [other for other in points if math.dist(other[0], marker[0]) < _NEAR]
                others = [point for other in near if other != marker for point in points[other]]
                box = _least_crowded(places, Box.around(marker).grown(_AROUND), others, taken)
                taken.append(box)
                labels.append(_label(number, box))
    return labels, [Mark("line", paths.rectangle(box)) for box in taken]


def _points_on(marker: Marker) -> list[Point]:
    (x, y), (inner_x, inner_y) = marker
    steps = max(1, round(math.dist(*marker) / _MARKER_STEP))
    shares = [step / steps for step in range(steps + 1)]
    return [(x + (inner_x - x) * share, y + (inner_y - y) * share) for share in shares]


def _places(marker: Marker, width: float, inner: Box, band: float) -> Iterator[Box]:
    """The boxes that touch a marker, from its outer end inwards. Bare paper is preferred."""
    (x, y), (inner_x, inner_y) = marker
    length = math.dist(*marker) or 1.0
    normal_x, normal_y = (inner_y - y) / length, (x - inner_x) / length
    away = (abs(normal_x) * width + abs(normal_y) * DIGIT_HEIGHT) / 2 + _CLEAR + 0.02

    outer = inner.grown(band - _CLEAR)
    others = []
    has_bare_paper = False
    for point_x, point_y in _points_on(marker):
        for side in (away, -away):
            middle = Box(point_x + side * normal_x, point_y + side * normal_y, 0, 0)
            box = middle.centred(width, DIGIT_HEIGHT)
            if outer.holds(box) and not overlap(box, inner):
                has_bare_paper = True
                yield box
            else:
                others.append(box)
    if not has_bare_paper:
        yield from others


def _least_crowded(
    places: Iterable[Box], near: Box, marker_points: list[Point], numbers: list[Box]
) -> Box:
    """The first place that is clear of other numbers and markers, or else the least crowded."""
    points = _inside(near, marker_points)
    neighbours = [number for number in numbers if overlap(near, number)]

    ranked = []
    for place in places:
        clear = place.grown(_CLEAR)
        on_numbers = sum(overlap(clear, number) for number in neighbours)
        on_markers = len(_inside(place.grown(_CLEAR - 0.1), points))
        # Beside two markers, it might be either's.
        beside_others = len(_inside(place.grown(1.0), points))
        if not (on_numbers or on_markers or beside_others):
            return place
        ranked.append(((on_numbers, on_markers, beside_others), place))
    _, best = min(ranked, key=lambda candidate: candidate[0])
    return best


def _inside(box: Box, points: list[Point]) -> list[Point]:
    left, top, right, bottom = box.x, box.y, box.right, box.bottom
    return [(x, y) for x, y in points if left < x < right and top < y < bottom]


def _label(number: int, box: Box) -> Label:
    _, middle = box.centre
    matrix = Matrix(_SCALE, 0, 0, _SCALE, box.x, middle - HEIGHT * _SCALE / 2)
    return Label(str(number), matrix, box.width / _SCALE)
