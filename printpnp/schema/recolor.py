"""The `recolor` key, which pictures and icons share."""

from __future__ import annotations

from typing import Any

from printpnp.findings import Problem, quoted
from printpnp.graphics.color import Color
from printpnp.graphics.display_list import Swaps
from printpnp.schema.keys import Key, Kind, Palette, Section
from printpnp.schema.kinds import COLOR
from printpnp.schema.template_kinds import ICON_COLOR

_EXAMPLE = 'write it like recolor: {"#fff": none, "#000": red}, with the quotes'


def _parse_swaps(value: Any, palette: Palette) -> Swaps:
    if not isinstance(value, dict):
        raise Problem("recolor is not a map of colours", _EXAMPLE)
    swaps: dict[Color, Color] = {}
    for name, replacement in value.items():
        if not replacement:  # as when a # without quotes starts a comment
            raise Problem(f"recolor gives no colour for {quoted(name)}", _EXAMPLE)
        old = Color(_own_color(name, palette).channels)
        if old in swaps:
            raise Problem(f"recolor names the colour {old} twice", "remove one")
        swaps[old] = COLOR.parse(replacement, palette)
    return tuple(sorted(swaps.items()))


def _own_color(name: str, palette: Palette) -> Color:
    """A colour of the SVG's. There, `black` is black, whatever the game calls black."""
    try:
        color: Color = COLOR.parse(name, {})
    except Problem:
        color = COLOR.parse(name, palette)
    if not color.alpha:
        raise Problem(f"recolor cannot swap {quoted(name)}", "name a colour that the SVG paints")
    return color


RECOLOR = Kind(
    "map of colour: colour", _parse_swaps, {"type": "object", "additionalProperties": COLOR.schema}
)
RECOLOR_DOC = "Swaps an SVG's colours, before any tint. none takes a colour out."
ICON_LOOK = Section(
    "an icon's colours",
    Key("recolor", RECOLOR, RECOLOR_DOC),
    Key("tint", ICON_COLOR, "Paint it in one colour, or in that of the text."),
)
