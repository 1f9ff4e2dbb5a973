"""The marks that guide the knife and the punch."""

from __future__ import annotations

import math

from printpnp.geometry import paths
from printpnp.geometry.paths import Outline, bleed_reach
from printpnp.geometry.units import Box, Matrix, Point
from printpnp.impose.grids import extent, straight_edges
from printpnp.impose.sheet import Block, Mark, Plan
from printpnp.tuples import NamedTuple

# All in mm.
CLEAR_OF_BLEED = 0.4
_CROSS_ARM = 1.8
_SAFELY_PUNCHED = 0.5  # half the cross's width, and a slip of the punch
_RING_GAP = 0.5  # from a cut to the guide around it
_SAME_CUT = 0.01  # cuts that lie closer are one

_INWARDS = ((1, 1), (-1, 1), (-1, -1), (1, -1))  # from each of a box's corners

Marker = tuple[Point, Point]  # its outer end, and its inner one


class CutLine(NamedTuple):
    """A straight cut without ends: a point on it, and its direction."""

    point: Point
    direction: Point

    @property
    def runs_down(self) -> bool:
        """Whether it is anything but level."""
        _, dy = self.direction
        return dy != 0

    def span(self, box: Box) -> tuple[float, float]:
        """How far along the line it enters and leaves the box."""
        x, y = self.point
        dx, dy = self.direction
        spans = []
        if abs(dx) > 1e-9:
            spans.append(((box.x - x) / dx, (box.right - x) / dx))
        if abs(dy) > 1e-9:
            spans.append(((box.y - y) / dy, (box.bottom - y) / dy))
        return max(map(min, spans)), min(map(max, spans))

    def at(self, distance: float) -> Point:
        """The point that lies so far along the line."""
        x, y = self.point
        dx, dy = self.direction
        return x + dx * distance, y + dy * distance

    def mark(self, start: float, end: float) -> Mark:
        """The part of the line between these distances along it, to be printed."""
        return Mark("line", paths.polyline(self.at(start), self.at(end)))


def cut_lines(block: Block) -> list[CutLine]:
    """Each straight cut once, direction by direction, in order across the sheet."""
    if not block.straight:
        return []
    edges = straight_edges(block.cut)
    centres = [cell.centre for cell in block.cells]
    lines = []
    for x, y, distance in edges[: len(edges) // 2]:  # the other half lie opposite these
        offsets = []
        for centre_x, centre_y in centres:
            middle = x * centre_x + y * centre_y
            offsets += [middle - distance, middle + distance]

        previous = -math.inf
        for offset in sorted(offsets):
            if offset - previous > _SAME_CUT:
                lines.append(CutLine((x * offset, y * offset), (-y, x)))
            previous = offset
    return lines


def pieces_along(block: Block, line: CutLine, reach: float) -> Box:
    """The box around the pieces that lie within `reach` of a cut."""
    if block.cut.shape != "rect":
        return extent(block.cells)
    x, y = line.point
    reach += _SAME_CUT
    if line.runs_down:
        return extent(cell for cell in block.cells if -reach <= x - cell.x <= cell.width + reach)
    return extent(cell for cell in block.cells if -reach <= y - cell.y <= cell.height + reach)


def marker_pairs(plan: Plan, block: Block) -> list[tuple[Marker, Marker]]:
    """The two markers of each of a block's cuts, in the order of `cut_lines`."""
    reach = bleed_reach(block.cut, plan.bleed)
    clear = reach + CLEAR_OF_BLEED
    pairs = []
    for line in cut_lines(block):
        pieces = pieces_along(block, line, clear) if block.snug else block.box
        enters_bleed, leaves_bleed = map(line.at, line.span(pieces.grown(clear)))
        enters_band, leaves_band = map(line.at, line.span(pieces.grown(reach + plan.band)))
        pairs.append(((enters_band, enters_bleed), (leaves_band, leaves_bleed)))
    return pairs


def end_markers(plan: Plan) -> tuple[Mark, ...]:
    """A short line at both ends of every cut, on bare paper."""
    marks = []
    for block in plan.blocks:
        for first, second in marker_pairs(plan, block):
            marks.append(Mark("line", paths.polyline(*first)))
            marks.append(Mark("line", paths.polyline(*reversed(second))))
    return tuple(marks)


def marks_on_pieces(plan: Plan) -> tuple[Mark, ...]:
    """Corner crosses, and rings around pieces that are not rectangles."""
    marks = []
    for block in plan.blocks:
        if guides := _rings_and_crosses(block):
            marks.append(Mark("edged", guides))
    return tuple(marks)


def _rings_and_crosses(block: Block) -> Outline:
    has_rings = block.cut.shape != "rect" and block.gutter >= 2 * _RING_GAP + 0.5
    guides = []
    for cell, radius in zip(block.cells, block.radii, strict=True):
        if has_rings:
            ring = block.cut.outline(_RING_GAP)
            guides.append(paths.transformed(ring, Matrix.move(cell.x, cell.y)))
        if radius:
            guides += _cross_arms(cell, radius, block.gutter)
    return tuple(step for guide in guides for step in guide)


def _cross_arms(cell: Box, radius: float, gutter: float) -> list[Outline]:
    """The two lines of the cross at each of a piece's corners.

    Inside the trim, an arm ends where the punch still takes a safe width from the edge.
    """
    too_thin = math.sqrt(max(0.0, 2 * radius * _SAFELY_PUNCHED - _SAFELY_PUNCHED**2))
    inward = min(_CROSS_ARM, radius - too_thin)
    outward = min(_CROSS_ARM, max(inward, gutter / 2))
    if inward <= 0.2 or radius <= _SAFELY_PUNCHED:
        return []

    arms = []
    for (x, y), (dx, dy) in zip(cell.corners, _INWARDS, strict=True):
        arms.append(paths.polyline((x - dx * outward, y), (x + dx * inward, y)))
        arms.append(paths.polyline((x, y - dy * outward), (x, y + dy * inward)))
    return arms
