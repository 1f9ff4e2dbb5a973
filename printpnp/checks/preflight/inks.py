"""Colours and lines that ink on paper cannot give."""

from __future__ import annotations

from collections.abc import Iterator

from printpnp.checks.preflight.parts import PlacedPart
from printpnp.files.cache import memoized
from printpnp.geometry.units import POINT, show
from printpnp.graphics.color import BLACK, Color
from printpnp.graphics.profiles import ColorSpace
from printpnp.layout.face import Fault

THINNEST = 0.25 * POINT
MOST_INK = 2.4
# ΔE76. Nearly every strong colour moves a little; this is where it becomes another colour.
MOST_SHIFT = 30.0


def hairline_faults(placed: PlacedPart) -> list[Fault]:
    """The fault of shapes whose stroke is too thin to print, or that are so thin themselves."""
    widths = [shape.stroke.width for shape in placed.shapes if shape.stroke]
    if not widths:
        widths = [placed.local_bounds.width, placed.local_bounds.height]
    width = min(widths) * placed.scale
    if not 0 < width < THINNEST - 0.001:
        return []

    points = show(width / POINT)
    message = f"has a line of {points} pt, which is under 0.25 pt and may break up or vanish"
    hint = "make it at least 0.1 mm wide"
    return placed.warnings("hairline", message, hint, badness=-width)


def color_faults(placed: PlacedPart, space: ColorSpace) -> Iterator[Fault]:
    """The faults of a part's colours, when they are printed in CMYK."""
    part = placed.part
    for color in placed.colors:
        fault = _color_fault(color, part.opacity, space)
        if fault and fault.code not in part.ignore:
            yield fault._replace(where=part.where, box=placed.bounds, element=part.element)


@memoized(4096)
def _color_fault(color: Color, opacity: float, space: ColorSpace) -> Fault | None:
    strength = color.alpha * opacity
    solid = Color(color.channels)
    if color.is_cmyk:
        return _too_much_ink(solid, strength, space)
    if color.is_grey or space.shift(solid) * strength < MOST_SHIFT:
        return None

    printed = Color(space.screen(Color(space.inks(solid))))
    message = f"{solid}: CMYK inks will dull this colour to about {printed}"
    hint = "choose a colour nearer to that one, give it as cmyk(), or print with color: rgb"
    return Fault("warning", "out-of-gamut", message, hint, color=solid)


def ink_limit(space: ColorSpace) -> float:
    """The most ink that paper takes, where 1 is 100 %. A profile for heavier paper allows more."""
    return max(MOST_INK, round(sum(space.inks(BLACK)), 1))


def _too_much_ink(solid: Color, strength: float, space: ColorSpace) -> Fault | None:
    ink = sum(solid.channels)
    if ink * strength <= MOST_INK + 0.005:
        return None
    limit = ink_limit(space)
    if ink * strength <= limit + 0.005:
        return None

    message = f"{solid}: {ink * 100:.0f} % of ink is over the limit of {limit * 100:.0f} %"
    hint = "it may smear or ripple the paper; take out cyan, magenta and yellow, and add black"
    return Fault("warning", "ink-limit", message, hint, color=solid)
