"""Colours as users write them."""

from __future__ import annotations

from collections.abc import Mapping

from printpnp.findings import Problem, nearest, quoted
from printpnp.patterns import lazy_pattern
from printpnp.tuples import NamedTuple

_CURLY_QUOTES = "“”„‘’«»"
_LONGEST = 400  # characters, which also bounds how deeply mix() nests
_FADED = lazy_pattern(r"(?P<color>.*[^\s,%]) (?P<percent>\d{1,3}(?:\.\d+)?)%")
_CALL = lazy_pattern(r"(?P<function>mix|contrast) ?\((?P<inside>.*)\)")
_CMYK = lazy_pattern(r"cmyk ?\((?P<inside>.*)\)")
_RGBA = lazy_pattern(r"rgba\((?P<channels>.*), *(?P<alpha>[01]|0?\.\d+|1\.0+) *\)")
_HEX = lazy_pattern(r"#(?:[0-9a-fA-F]{3,4}|[0-9a-fA-F]{6}|[0-9a-fA-F]{8})")
_PERCENTAGE = lazy_pattern(r"(?P<percent>\d+(?:\.\d+)?)%")


class Color(NamedTuple):
    """Three sRGB channels or four inks, each from 0 to 1."""

    channels: tuple[float, ...]
    alpha: float = 1.0

    @property
    def is_cmyk(self) -> bool:
        """Whether its channels are inks."""
        return len(self.channels) == 4

    @property
    def is_grey(self) -> bool:
        """Whether it is neutral on screen, or black ink alone."""
        if self.is_cmyk:
            cyan, magenta, yellow, _ = self.channels
            return not (cyan or magenta or yellow)
        return len(set(self.channels)) == 1

    @property
    def is_screen_grey(self) -> bool:
        """Whether it could print either in four inks or in black ink alone. White takes none."""
        channels = self.channels
        return len(channels) == 3 and channels[0] == channels[1] == channels[2] < 1

    def faded(self, opacity: float) -> Color:
        """The colour with its alpha multiplied by `opacity`."""
        return Color(self.channels, self.alpha * opacity)

    def __str__(self) -> str:
        if self.is_cmyk:
            percentages = ", ".join(f"{ink * 100:g}" for ink in self.channels)
            return f"cmyk({percentages})"
        return "#" + "".join(f"{round(channel * 255):02x}" for channel in self.channels)


BLACK = Color((0.0, 0.0, 0.0))
WHITE = Color((1.0, 1.0, 1.0))
CLEAR = Color((1.0, 1.0, 1.0), 0.0)
_USUAL_NAMES = {"black": BLACK, "white": WHITE}


def grey(lightness: float) -> Color:
    """A neutral colour, from 0 for black to 1 for white."""
    return Color((lightness,) * 3)


def parse_color(value: object, palette: Mapping[str, Color]) -> Color:
    """The colour that a user wrote. Raises Problem if it is none.

    It may be `#rrggbb`, `cmyk()`, `rgb()`, a CSS name, a palette's name, `mix()` or `contrast()`.
    A percentage after it fades it, as in `black 40%`.
    """
    text = str(value).strip()
    if text in palette:
        return palette[text]
    if len(text) > _LONGEST:
        raise Problem(f"{quoted(text)} is not a colour", "it is far too long for one")

    faded = _FADED.fullmatch(text)
    if faded and float(faded["percent"]) <= 100:
        opacity = float(faded["percent"]) / 100
        return parse_color(faded["color"], palette).faded(opacity)

    if call := _CALL.fullmatch(text):
        if call["function"] == "mix":
            return _mix(call["inside"], palette)
        return _contrasting(parse_color(call["inside"], palette))

    lower = text.lower()
    if lower in ("none", "transparent"):
        return CLEAR
    if cmyk := _CMYK.fullmatch(lower):
        return _parse_inks(cmyk["inside"], text)
    if rgba := _RGBA.fullmatch(lower):
        opaque = parse_color(f"rgb({rgba['channels']})", {})
        return opaque.faded(float(rgba["alpha"]))
    return _parse_css(text, palette)


def _parse_css(text: str, palette: Mapping[str, Color]) -> Color:
    """A colour in any of the spellings that Pillow reads. `palette` only serves the hint."""
    # The usual ones are read here, so that a run without pictures need not load Pillow.
    if text in _USUAL_NAMES:
        return _USUAL_NAMES[text]
    if _HEX.fullmatch(text):
        digits = text[1:] if len(text) > 5 else "".join(2 * digit for digit in text[1:])
        red, green, blue, *alpha = (level / 255 for level in bytes.fromhex(digits))
        return Color((red, green, blue), *alpha)
    from PIL import ImageColor

    try:
        levels = ImageColor.getrgb(text.lower())
        if max(levels) > 255:
            raise ValueError
    except ValueError:
        hint = _spelling_hint(text, [*ImageColor.colormap, *palette])
        raise Problem(f"{quoted(text)} is not a colour", hint) from None
    red, green, blue, *alpha = (level / 255 for level in levels)
    return Color((red, green, blue), *alpha)


def _spelling_hint(text: str, names: list[str]) -> str:
    if text.startswith(tuple(_CURLY_QUOTES)):
        return (
            f'write it in straight quotes, "{text.strip(_CURLY_QUOTES)}", '
            "and turn smart quotes off in your editor"
        )
    if match := nearest(text, names):
        return f'did you mean "{match}"?'
    return 'write "#rrggbb", cmyk(c, m, y, k), or a name from colors:'


def _parse_inks(inside: str, text: str) -> Color:
    """The colour that `text` gives as `cmyk(inside)`."""
    percentages = inside.replace("%", " ").replace(",", " ").split()
    try:
        inks = tuple(float(percentage) / 100 for percentage in percentages)
    except ValueError:
        inks = ()
    if len(inks) != 4 or not all(0 <= ink <= 1 for ink in inks):
        hint = 'give four percentages from 0 to 100, in quotes: "cmyk(10, 100, 100, 20)"'
        raise Problem(f"{quoted(text)} is not a CMYK colour", hint)
    return Color(inks)


def _arguments(inside: str) -> list[str]:
    """Split at the commas that are in no brackets."""
    arguments = [""]
    depth = 0
    for char in inside:
        if char == "(":
            depth += 1
        elif char == ")":
            depth -= 1

        if char == "," and not depth:
            arguments.append("")
        else:
            arguments[-1] += char
    return [argument.strip() for argument in arguments]


def _mix(inside: str, palette: Mapping[str, Color]) -> Color:
    """The colour that `mix(inside)` gives."""
    arguments = _arguments(inside)
    if len(arguments) == 2:
        arguments.append("50%")
    share = _PERCENTAGE.fullmatch(arguments[-1])
    if len(arguments) != 3 or not share or float(share["percent"]) > 100:
        text = f"mix({inside})"
        hint = 'give two colours and how much of the second, in quotes: "mix(red, white, 30%)"'
        raise Problem(f"{quoted(text)} is not a colour", hint)
    percent = float(share["percent"])

    first, second = (parse_color(argument, palette) for argument in arguments[:2])
    if first.is_cmyk or second.is_cmyk:
        first = _as_inks(first)
        second = _as_inks(second)

    def between(start: float, end: float) -> float:
        return round(start + (end - start) * percent / 100, 4)

    channels = tuple(map(between, first.channels, second.channels))
    return Color(channels, between(first.alpha, second.alpha))


def _as_inks(color: Color) -> Color:
    """A colour in CMYK. Of the screen colours, only a grey has inks without a profile."""
    if color.is_cmyk:
        return color
    if not color.is_grey:
        message = f"a cmyk() colour cannot be mixed with {color}"
        raise Problem(message, "write both as cmyk(), or mix with a grey")
    lightness = color.channels[0]
    return Color((0.0, 0.0, 0.0, 1 - lightness), color.alpha)


def _contrasting(color: Color) -> Color:
    """Black or white, whichever reads better on it."""
    channels = color.channels
    if color.is_cmyk:
        from printpnp.graphics.icc import DEFAULT_PROFILE, press_profile

        channels = press_profile(DEFAULT_PROFILE).screen(channels)
    red, green, blue = (channel**2.2 for channel in channels)
    luminance = 0.2126 * red + 0.7152 * green + 0.0722 * blue
    return BLACK if luminance > 0.25 else WHITE
