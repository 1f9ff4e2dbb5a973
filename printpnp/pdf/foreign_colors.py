"""Another PDF's RGB colours and gradients, as inks."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from printpnp.graphics.color import Color
from printpnp.graphics.conversion import convert_row
from printpnp.graphics.icc import Channels, channels_of, levels_of
from printpnp.graphics.profiles import ColorSpace
from printpnp.pdf.objects import numbers
from printpnp.pictures.pdf import shadings
from printpnp.pictures.pdf.functions import SAMPLED, STITCHED, function_of, spread
from printpnp.pictures.pdf.objects import entry, numbers_in, resolved, stream_of
from printpnp.pictures.pdf.spaces import Space

_SAMPLES = 64  # of each stretch of a gradient, as inks do not blend the way that light does
_MOST_SAMPLES = 1024
_EACH_INK = [0, 1] * 4


class ForeignColors:
    """Converts colours through one profile.

    What it gives is for `ForeignPages` to write. There, bytes are PDF syntax.
    """

    def __init__(self, target: ColorSpace) -> None:
        self._target = target

    def on_screen(self, space: Space, channels: Sequence[float]) -> Color:
        """An RGB colour in sRGB."""
        red, green, blue = (min(max(channel, 0), 1) for channel in [*channels, 0, 0, 0][:3])
        if space.profile is None:
            return Color((red, green, blue))
        levels = levels_of((red, green, blue))
        converted = channels_of(convert_row(levels, "RGB", space.profile, "sRGB", "RGB"))
        if red == green == blue:  # rounding must not tinge a grey
            return Color((converted[1],) * 3)
        return Color(converted)

    def inks(self, space: Space, channels: Sequence[float], fine: bool = False) -> Channels:
        """The inks of an RGB colour. A `fine` grey takes black ink alone."""
        return self._target.channels(self.on_screen(space, channels), fine)

    def _levels(self, space: Space, channels: Sequence[float]) -> bytes:
        return bytes(round(255 * ink) for ink in self.inks(space, channels))

    def space(self, space: Space) -> bytes:
        """The CMYK space that takes the place of one that holds RGB."""
        if space.base is None:
            return b"/DeviceCMYK"
        if space.family == "pattern":
            return b"[/Pattern/DeviceCMYK]"

        palette = b""
        for start in range(0, min(len(space.palette), 3 * 256) - 2, 3):
            channels = [level / 255 for level in space.palette[start : start + 3]]
            palette += self._levels(space.base, channels)
        return b"[/Indexed/DeviceCMYK %d<%b>]" % (len(palette) // 4 - 1, palette.hex().encode())

    def shading(self, shading: Any, space: Space) -> Any:
        """An RGB gradient that has no obstacle, in inks."""
        changes: dict[str, Any] = {"/ColorSpace": b"/DeviceCMYK"}
        if background := numbers_in(shading, "/Background"):
            changes["/Background"] = _array(self.inks(space, background))
        if function := entry(shading, "/Function"):
            changes["/Function"] = self._function(function, space)
            return Changed(shading, changes)

        data = shadings.recolored_mesh(shading, lambda color: self._levels(space, color))
        changes["/BitsPerComponent"] = b"8"
        changes["/Decode"] = _array([*numbers_in(shading, "/Decode")[:4], *_EACH_INK])
        return Changed(stream_of(shading, data), changes)

    def _function(self, function: Any, space: Space) -> Any:
        """A function of RGB as one of inks. Stitches are kept, and so is a gradient's hard edge."""
        function = resolved(function)
        if entry(function, "/FunctionType") == STITCHED:
            stretches = [self._function(each, space) for each in entry(function, "/Functions")]
            return Changed(function, {"/Functions": stretches, "/Range": _array(_EACH_INK)})

        first = function[0] if isinstance(function, list) else function
        domain = numbers_in(first, "/Domain")
        count = int(min(max([_SAMPLES, *numbers_in(first, "/Size")]), _MOST_SAMPLES))
        if isinstance(function, list):  # its channels may have stitches in different places
            count = _MOST_SAMPLES
        colors = map(function_of(function), spread(domain, count))
        entries = {
            "/FunctionType": b"%d" % SAMPLED,
            "/Domain": _array(domain),
            "/Range": _array(_EACH_INK),
            "/Size": _array([count]),
            "/BitsPerSample": b"8",
        }
        samples = b"".join(self._levels(space, color) for color in colors)
        return Changed(stream_of({}, samples), entries)


class Changed:
    """An object of the other PDF with some entries replaced. It is written once, by itself."""

    def __init__(self, original: Any, changes: dict[str, Any]) -> None:
        self.original = original
        self.changes = changes  # None removes an entry


def _array(values: Sequence[float]) -> bytes:
    return f"[{numbers(values)}]".encode()
