"""The colours in an SVG. resvg paints black for a spelling that it does not know."""

from __future__ import annotations

import math
import re
from operator import mul

from printpnp.files.cache import memoized
from printpnp.findings import Problem
from printpnp.graphics.color import Color, parse_color
from printpnp.graphics.contrast import linear
from printpnp.patterns import lazy_pattern

_WHOLE = r" *\d+ *"
_SHARE = r" *(?:\d?\d|100)% *"
# What both `parse_color` and resvg read as a browser does. Our own cmyk() keeps its inks.
_PLAIN = lazy_pattern(
    rf"#[0-9a-f]+|[a-z]+|cmyk ?\(.*\)( [\d.]+%)?|rgb\({_WHOLE},{_WHOLE},{_WHOLE}\)"
    rf"|rgb\({_SHARE},{_SHARE},{_SHARE}\)|hsl\({_WHOLE},{_SHARE},{_SHARE}\)"
    rf"|rgba\({_WHOLE},{_WHOLE},{_WHOLE}, *([01]|0?\.\d+|1\.0+) *\)"
)
_PRINTERS_COLOR = lazy_pattern(r"\s+(icc-color|icc-named-color|device-cmyk)\(.*\)$")
_DISPLAY_P3 = lazy_pattern(r"color\(display-p3" + r" ([01]|[01]?\.[0-9]+)" * 3 + r"\)")
_P3_TO_SRGB = (
    (1.22494017628056, -0.22494017628056, 0.0),
    (-0.04205695470969, 1.04205695470969, 0.0),
    (-0.01963755459033, -0.07863604555063, 1.09827360014096),
)
_LINK = lazy_pattern(r"(?P<link>url\([^)]*\))\s*(?P<fallback>.*)", re.DOTALL)
_KEYWORDS = {
    "none": "none",
    "inherit": "inherit",
    "currentcolor": "currentColor",
    "context-fill": "context-fill",
    "context-stroke": "context-stroke",
}


@memoized(4096)
def plain_paint(text: str) -> str | None:
    """A colour or a paint in a spelling that all our code reads, or None if it is neither."""
    if linked := _LINK.fullmatch(text):
        if not linked["fallback"]:
            return text
        fallback = plain_paint(linked["fallback"])
        return fallback and f"{linked['link']} {fallback}"

    lower = _PRINTERS_COLOR.sub("", text.lower())  # browsers use the colour before it
    if lower in _KEYWORDS:
        return _KEYWORDS[lower]
    if color_of(lower):
        return lower
    return _converted(lower) if "(" in lower else None


@memoized(4096)
def color_of(plain: str) -> Color | None:
    """The colour that a plain spelling gives. It is None for a keyword or a link."""
    if not _PLAIN.fullmatch(plain):
        return None
    try:
        return parse_color(plain, {})
    except Problem:
        return None


def spelt(color: Color) -> str:
    """A colour as resvg reads it. Inks become their look on screen."""
    channels = color.channels
    if color.is_cmyk:
        from printpnp.graphics.profiles import color_space

        channels = color_space(cmyk=False).screen(color)
    levels = ", ".join(str(round(channel * 255)) for channel in channels)
    return f"rgba({levels}, {color.alpha:.4f})"


def _converted(text: str) -> str | None:
    """Any of CSS's colours, such as oklch() or Figma's display-p3, in sRGB."""
    if figmas := _DISPLAY_P3.fullmatch(text):  # loading coloraide takes a tenth of a second
        return spelt(_from_display_p3([float(share) for share in figmas.groups()]))
    import coloraide

    try:
        color = coloraide.Color(text)
        if color.space() == "hsl":
            color.set("saturation", min(1.0, color.get("saturation")))
        color = color.convert("srgb").clip()
    except (ValueError, ArithmeticError):
        return None
    return spelt(Color(tuple(color.coords(nans=False)), color.alpha(nans=False)))


def _from_display_p3(channels: list[float]) -> Color:
    """The nearest colour in sRGB, channel by channel. The two share their curve."""
    lights = [linear(channel) for channel in channels]
    mixed = [sum(map(mul, row, lights)) for row in _P3_TO_SRGB]
    return Color(tuple([_encoded(min(1.0, max(0.0, light))) for light in mixed]))


def _encoded(light: float) -> float:
    """The channel of sRGB that gives so much light."""
    return 12.92 * light if light <= 0.0031308 else 1.055 * math.pow(light, 1 / 2.4) - 0.055
