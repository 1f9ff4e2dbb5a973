"""Text that the knife or the corner punch could reach."""

from __future__ import annotations

from printpnp.checks.preflight.parts import PlacedPart
from printpnp.files.cache import memoized
from printpnp.geometry.paths import Cut, encloses
from printpnp.geometry.polygons import Polygons, crosses, distance
from printpnp.geometry.units import TOLERANCE, Box, Point, show
from printpnp.layout.face import Fault

_SLACK = 0.25  # mm by which any text may reach into the margin
_ACCENT_SLACK = 0.75  # mm by which an accent or a tail may reach out of a box that keeps the margin
_PUNCH_SLIP = 1.0  # mm
# Of a letter's box. Letters seldom fill its corners, which is all that a curved edge would take.
_EMPTY_CORNER = 0.15


def margin_faults(text: PlacedPart, cut: Cut, safe: float) -> list[Fault]:
    """The faults of a text that comes within `safe` of the cut, or near a rounded corner."""
    if _is_well_inside(text, cut, safe):
        return []
    return _edge_faults(text, cut, safe) + _corner_faults(text, cut, safe)


def notch_faults(text: PlacedPart, die: Polygons, safe: float) -> list[Fault]:
    """The fault of a text on a panel that its box's outline cuts into, as a thumb notch does."""
    if not crosses(die, text.bounds.grown(safe)) and encloses(die, text.bounds.centre):
        return []

    points = _outermost_points(text, straight_edge=False)
    hint = f"move its box ({text.part.where}) clear of the notch"
    if not all(encloses(die, point) for point in points):
        warnings = text.warnings("off-piece", "is cut by the box's notch", hint)
        return [warning._replace(severity="error") for warning in warnings]

    gap = safe
    for polygon in die:
        closed_line = [*polygon, polygon[0]]
        for point in points:
            gap = min(gap, distance(point, closed_line))
    return _too_near(text, gap, safe, hint) if gap < safe - _SLACK else []


def _is_well_inside(text: PlacedPart, cut: Cut, safe: float) -> bool:
    """A quick test that spares most texts the look at each letter."""
    if cut.silhouette:  # it may be concave, so the text's corners are not enough to tell
        is_near_edge = crosses(cut.silhouette.polygons, text.bounds.grown(safe))
        return not is_near_edge and cut.clearance(text.bounds.centre) > 0
    if cut.shape != "rect":
        return min(map(cut.clearance, text.bounds.corners)) >= safe
    return _safe_box(cut, safe).holds(text.bounds, _SLACK)


@memoized(64)
def _safe_box(cut: Cut, safe: float) -> Box:
    """The part of a rectangular piece that neither the knife nor the punch could reach."""
    return cut.box.grown(-max(safe, _PUNCH_SLIP + cut.radius * 0.3))


def _edge_faults(text: PlacedPart, cut: Cut, safe: float) -> list[Fault]:
    """The fault of letters in the safe margin, as it would be if no corner were rounded."""
    square = cut._replace(radius=0)
    box = text.part.matrix.bounds(text.part.box)
    box_keeps_margin = min(map(square.clearance, box.corners)) >= safe - TOLERANCE
    slack = max(_SLACK, min(_ACCENT_SLACK, safe / 4)) if box_keeps_margin else _SLACK

    points = _outermost_points(text, straight_edge=cut.shape == "rect")
    gap = min(map(square.clearance, points), default=safe)
    if cut.silhouette and gap < 0:  # layout looks only at a line's corners, and misses a notch
        hint = f"move its box ({text.part.where}) inside the outline"
        warnings = text.warnings("off-piece", "is cut by the piece's outline", hint)
        return [warning._replace(severity="error") for warning in warnings]
    if not 0 <= gap < safe - slack:
        return []
    hint = f"move its box ({text.part.where}) inwards, or lower the deck's safe:"
    return _too_near(text, gap, safe, hint)


def _corner_faults(text: PlacedPart, cut: Cut, safe: float) -> list[Fault]:
    """The fault of letters that the punch for a rounded corner could reach."""
    square = cut._replace(radius=0)
    gaps = []
    for point in _outermost_points(text, straight_edge=False):
        to_square_edge = square.clearance(point)
        to_rounded_edge = cut.clearance(point)
        # Only in a corner is the rounded edge nearer than the square one.
        if to_square_edge >= 0 and to_square_edge > to_rounded_edge + 1e-6:
            gaps.append(to_rounded_edge)
    gap = min(gaps, default=safe)
    if gap >= min(safe, _PUNCH_SLIP):
        return []

    verb = "is cut by" if gap < 0 else f"comes within {show(round(gap, 1))} mm of"
    message = f"{verb} a corner that is rounded to {show(cut.radius)} mm"
    hint = f"move its box ({text.part.where}) inwards, or lower corner_radius"
    return text.warnings("rounded-corner", message, hint, badness=-gap)


def _too_near(text: PlacedPart, gap: float, safe: float, hint: str) -> list[Fault]:
    margin = f"the safe margin of {show(safe)} mm"
    message = f"comes within {show(round(gap, 1))} mm of the cut, inside {margin}"
    return text.warnings("safe-margin", message, hint, badness=-gap)


def _outermost_points(text: PlacedPart, straight_edge: bool) -> list[Point]:
    """On the face, the points of each letter that an edge would meet first."""
    matrix = text.part.matrix
    is_slanted = matrix.a * matrix.b != 0
    points: list[Point] = []
    for letter in text.letters:
        if straight_edge and not is_slanted:
            points += letter.box.corners[::2]  # two opposite corners
        else:
            points += _octagon(letter.box)
    return [matrix.apply(point) for point in points]


def _octagon(box: Box) -> tuple[Point, ...]:
    """The middles of a box's sides, and its corners drawn in."""
    x, y = box.centre
    inner = box.grown(-_EMPTY_CORNER * min(box.width, box.height))
    return (*inner.corners, (box.x, y), (box.right, y), (x, box.y), (x, box.bottom))
