"""QR codes that a phone would not read: too fine, too faint, or with no clear border."""

from __future__ import annotations

import math
from collections.abc import Iterator

from printpnp.checks.preflight.parts import PlacedPart
from printpnp.geometry import paths
from printpnp.geometry.units import Box, Point, show
from printpnp.graphics.contrast import contrast_ratio
from printpnp.layout.face import Face, Fault
from printpnp.layout.purposes import QrModules

_SMALLEST_MODULE = 0.3  # mm, which is under four dots of a home printer
_LEAST_CONTRAST = 3.0
_LEAST_QUIET_ZONE = 2  # modules. The standard asks for 4, and phones manage with these
_FINDER = 7  # modules: the side of the target in each of three corners


def has_code(placed: PlacedPart) -> bool:
    """Whether a part draws a QR code."""
    return QrModules in [type(shape.outline) for shape in placed.shapes]


def qr_faults(placed: PlacedPart, face: Face) -> Iterator[Fault]:
    """The faults of any QR code that a part of the face draws."""
    for shape in placed.shapes:
        if isinstance(shape.outline, QrModules):
            box = paths.bounds(shape.outline)
            module = paths.bounds(next(paths.contours(shape.outline))).height
            faults = _size_faults(placed, module) or _ground_faults(placed, face, box, module)
            for fault in faults:
                yield fault._replace(field=placed.part.field)


def _size_faults(placed: PlacedPart, module: float) -> list[Fault]:
    printed = module * placed.scale
    if printed >= _SMALLEST_MODULE - 0.001:
        return []
    box = placed.part.box
    side = math.ceil(min(box.width, box.height) * _SMALLEST_MODULE / module)
    message = f"has squares of {show(printed)} mm, under the {_SMALLEST_MODULE} mm that scan well"
    hint = f"make it {side} mm wide and high ({placed.part.where}), or shorten what it holds"
    return placed.warnings("qr-code", message, hint, badness=-printed)


def _ground_faults(placed: PlacedPart, face: Face, box: Box, module: float) -> list[Fault]:
    """The fault of a code that does not stand out from its ground, or from what is around it."""
    from printpnp.layout.backdrop import layers_of, shown_at  # it loads the fonts

    around = placed.part.matrix.bounds(box.grown(_LEAST_QUIET_ZONE * module))
    layers = [layer for layer in layers_of(face.items) if layer.bounds.overlap(around)]
    to_face = placed.part.matrix.apply
    where = placed.part.where

    contrasts = []
    for x, y in _finder_middles(box, module):
        dark = shown_at(to_face((x, y)), layers)
        light = shown_at(to_face((x + 2 * module, y)), layers)
        contrasts.append(contrast_ratio(dark, light))
    if min(contrasts) < _LEAST_CONTRAST:
        message = "is too faint against its ground to scan, or one of its corners is covered"
        hint = f"give it a dark color on a light fill ({where}), and keep other things off it"
        return placed.warnings("qr-code", message, hint)

    for point in map(to_face, _quiet_zone(box, module)):
        is_cut_off = face.cut.clearance(point) < 0
        if is_cut_off or contrast_ratio(dark, shown_at(point, layers)) < _LEAST_CONTRAST:
            message = "lacks the clear border that a scanner needs around it"
            hint = f"give it quiet_zone: 4 ({where}), and keep other things and the cut off it"
            return placed.warnings("qr-code", message, hint)
    return []


def _finder_middles(box: Box, module: float) -> list[Point]:
    top_left, top_right, _, bottom_left = box.grown(-module * _FINDER / 2).corners
    return [top_left, top_right, bottom_left]


def _quiet_zone(box: Box, module: float) -> Iterator[Point]:
    """The middle of each square of the border that a code cannot do without."""
    for ring in range(_LEAST_QUIET_ZONE):
        around = box.grown((ring + 0.5) * module)
        for step in range(round(around.width / module) + 1):
            x = around.x + step * module
            y = around.y + step * module
            yield from ((x, around.y), (x, around.bottom), (around.x, y), (around.right, y))
