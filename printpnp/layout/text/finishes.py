"""From a span's properties to its finish: its size, its height on the line, its lines and badge."""

from __future__ import annotations

from printpnp.layout.text.atoms import Badge, Finish
from printpnp.layout.text.span_styles import Changes
from printpnp.layout.text.spans import SUB, SUP
from printpnp.schema.text_keys import TextProps

_SCRIPT_SCALE = 0.65
_SCRIPT_RISES = {SUP: 0.35, SUB: -0.15}  # ems

# A badge's own measures, in ems of its letters.
_SIDE_PADDING = 0.3
_END_PADDING = 0.07  # it lies in the room between two lines, and pushes none apart
_RADIUS = 0.25


def finish_of(
    props: TextProps, changes: Changes, styles: tuple[str, ...], em: float, middle: float
) -> Finish | None:
    """The finish of a span, or None if it needs none.

    `props` include its `changes`. `em` is the whole text's size, and `middle` the height of the
    line's middle above the baseline, in ems.
    """
    scale = props.size / em
    above = below = 0.0
    if scale > 1:
        above = scale / 2 + middle * (scale - 1)
        below = scale / 2 - middle * (scale - 1)

    has_badge = bool(changes.get("fill") or changes.get("stroke"))
    rise = 0.0
    if has_badge and scale < 1:  # a small badge is centred on the line, as an icon is
        rise = middle * (1 - scale)
    badge = None
    if has_badge:
        badge = _badge(props, changes, em, rise + middle * (scale - 1))
        if changes.get("padding") or scale > 1:
            above, below = badge.above, badge.below

    for name in styles:
        if name in _SCRIPT_RISES:
            rise += _SCRIPT_RISES[name] * scale
            scale *= _SCRIPT_SCALE

    underline = props.color if props.underline else None
    strike = props.color if props.strike else None
    lift = rise + middle * (scale - 1)
    finish = Finish(scale, rise, lift, above, below, underline, strike, badge)
    return None if finish == Finish() else finish


def _badge(props: TextProps, changes: Changes, em: float, lift: float) -> Badge:
    """A span's badge. It takes nothing from the panel of the text around it."""
    scale = props.size / em
    top = bottom = _END_PADDING * scale
    left = right = _SIDE_PADDING * scale
    if changes.get("padding"):
        top, right, bottom, left = (side / em for side in changes["padding"])

    radii: tuple[float, ...] = (_RADIUS * scale,) * 4
    if changes.get("radius"):
        radii = tuple(radius / em for radius in changes["radius"])

    stroke_width = changes.get("stroke_width", 0.2) / em
    above = scale / 2 + lift + top
    below = scale / 2 - lift + bottom
    fill = changes.get("fill")
    return Badge(fill, changes.get("stroke"), stroke_width, radii, above, below, left, right)
