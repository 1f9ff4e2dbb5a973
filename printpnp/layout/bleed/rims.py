"""Running paint on past a free outline.

Such a piece may be concave, so nothing can be pushed straight out: it would land on another part
of the piece. Paint is added instead, outside the cut and near the stretch that it follows.
"""

from __future__ import annotations

import math
from itertools import groupby, pairwise

from printpnp.geometry import paths, regions
from printpnp.geometry.paths import FreeOutline, Outline
from printpnp.geometry.units import Box, Matrix, Point
from printpnp.layout.bleed.edges import REACH, Rim

# All in mm.
_ON_THE_CUT = 0.1
_STEP = 1.0  # between the points at which a line is compared with the cut
_SHORTEST_STRETCH = 1.5  # what follows the cut for less only crosses it
_STRETCH_REACH = 5.0  # further out, it would colour the bleed of other edges
_SEAM = 0.05


def fill_run_on(outline: Outline, rim: Rim) -> Outline:
    """A filled outline, widened outside the piece wherever it follows the cut."""
    outside = paint_outside(outline, rim, 0.0)
    if not outside:
        return outline
    on_face = [paths.transformed(region, rim.to_face) for region in (outline, outside)]
    return paths.transformed(regions.union(on_face), rim.to_face.inverse())


def paint_outside(outline: Outline, rim: Rim, half_width: float) -> Outline:
    """The region that carries a line of some width on from the cut. It may be empty."""
    silhouette = rim.silhouette
    near = half_width * rim.to_face.scale + _ON_THE_CUT
    stretches = []
    for contour in paths.contours(paths.transformed(outline, rim.to_face)):
        is_closed = not half_width or contour[-1][0] == "h"
        stretches += _stretches(_points_along(contour, is_closed), silhouette, near)
    if not stretches:
        return ()

    closed = [stretch for stretch in stretches if stretch[0] == stretch[-1]]
    if len(closed) == len(silhouette.polygons):  # it goes all the way round
        reached = paths.rectangle(paths.bounds(silhouette.outline).grown(REACH))
    else:
        reached = regions.band(stretches, _STRETCH_REACH + near)
    outside = regions.difference(reached, silhouette.grown(-_SEAM))
    return paths.transformed(outside, rim.to_face.inverse())


def _points_along(contour: Outline, is_closed: bool) -> list[Point]:
    [corners] = paths.flattened(contour, 16)
    if is_closed:
        corners.append(corners[0])
    points = corners[:1]
    for start, end in pairwise(corners):
        (x0, y0), (x1, y1) = start, end
        count = min(math.ceil(math.dist(start, end) / _STEP), 1000)
        for step in range(1, count):
            points.append((x0 + (x1 - x0) * step / count, y0 + (y1 - y0) * step / count))
        points.append(end)
    return points


def _stretches(points: list[Point], silhouette: FreeOutline, near: float) -> list[list[Point]]:
    """The runs of these points that stay near the cut."""
    stretches = []
    for is_near, run in groupby(points, lambda point: silhouette.distance(point, near) < near):
        stretch = list(run)
        length = sum(math.dist(start, end) for start, end in pairwise(stretch))
        if is_near and length >= _SHORTEST_STRETCH + 2 * near:
            stretches.append(stretch)
    return stretches


def inset_piece(silhouette: FreeOutline, piece: Box, box: Box) -> Outline:
    """The piece's outline for an element's box.

    A box that is evenly inset gives the line at that distance from the cut. Any other gives a copy
    of the outline, as large as fits.
    """
    across = (piece.width - box.width) / 2
    down = (piece.height - box.height) / 2
    if abs(across - down) < 0.01 and math.dist(box.centre, piece.centre) < 0.01:
        return silhouette.grown(-round(across, 4))
    scale = min(box.width / piece.width, box.height / piece.height)
    copy = box.centred(piece.width * scale, piece.height * scale)
    return paths.transformed(silhouette.outline, Matrix.onto(piece, copy))
