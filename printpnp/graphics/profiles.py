"""Turning colours and pictures into what a PDF holds: the inks of an ICC profile, or sRGB."""

from __future__ import annotations

from collections.abc import Iterable
from functools import cached_property
from itertools import chain
from pathlib import Path
from typing import TYPE_CHECKING

from printpnp.files.bundles import bundled
from printpnp.files.cache import memoized
from printpnp.graphics.color import Color, grey
from printpnp.graphics.icc import (
    DEFAULT_PROFILE,
    Channels,
    channels_of,
    is_for_mode,
    levels_of,
    press_of,
    press_profile,
)

if TYPE_CHECKING:
    from PIL import Image


class ColorSpace:
    """The colours of one PDF. Conversion is relative colorimetric, with black-point compensation.

    Spaces with the same `key` convert alike, and are equal. A subclass adds its settings to it.
    """

    def __init__(self, profile: bytes, cmyk: bool) -> None:
        self.profile = profile
        self.cmyk = cmyk
        self._press = press_of(profile)
        self.key = f"{'cmyk' if cmyk else 'rgb'}:{self._press.digest}"
        self.blends_inks = cmyk  # whether a viewer blends inks between a gradient's stops
        self._converted: dict[tuple[Channels, bool], Channels] = {}
        self._separated: dict[Channels, Channels] = {}  # the inks of screen colours

    def __repr__(self) -> str:
        return self.key

    def __eq__(self, other: object) -> bool:
        return isinstance(other, ColorSpace) and self.key == other.key

    def __hash__(self) -> int:
        return hash(self.key)

    @property
    def device(self) -> str:
        """Its name in a PDF."""
        return "/DeviceCMYK" if self.cmyk else "/DeviceRGB"

    @property
    def description(self) -> str:
        """The name that its profile gives itself."""
        return self._press.description

    def channels(self, color: Color, fine: bool = False) -> Channels:
        """A colour in this space.

        `fine` marks text and thin lines, whose greys take black ink alone so that no fringe shows.
        """
        key = color.channels, fine
        if key not in self._converted:
            self._converted[key] = self.inks(color, fine) if self.cmyk else self.screen(color)
        return self._converted[key]

    def inks(self, color: Color, fine: bool = False) -> Channels:
        """The four inks that print a colour. White takes none, and a `fine` grey only black."""
        if color.is_cmyk:
            return color.channels
        lightness = color.channels[0]
        if color.is_grey and (fine or lightness == 1):
            greys = self._press.greys
            black = min(range(256), key=lambda ink: abs(greys[ink] - lightness))
            return 0.0, 0.0, 0.0, black / 255
        if color.channels not in self._separated:
            levels = levels_of(color.channels)
            inks = bundled(
                ("inks", self._press.digest, levels), lambda: self._press.separate(levels)
            )
            self._separated[color.channels] = channels_of(inks)
        return self._separated[color.channels]

    def prepare(self, colors: Iterable[Color]) -> None:
        """Convert many colours at once, which costs little more than converting one."""
        if self.cmyk:
            wanted = {color.channels for color in colors if not color.is_cmyk}
            self._separate([channels for channels in wanted if channels not in self._separated])

    def _separate(self, colors: list[Channels]) -> None:
        """Find the inks of screen colours, as one row of pixels."""
        if not colors:
            return
        inks = channels_of(self._press.separate(levels_of(chain.from_iterable(colors))))
        for index, channels in enumerate(colors):
            self._separated[channels] = inks[4 * index : 4 * index + 4]

    def screen(self, color: Color) -> Channels:
        """How a colour looks on screen."""
        return self._press.screen(color.channels) if color.is_cmyk else color.channels

    def preview(self, inks: Image.Image) -> Image.Image:
        """How inks look on screen."""
        return _convert(inks, self.profile, "sRGB", "RGB")

    def separate(self, picture: Image.Image) -> Image.Image:
        """An sRGB picture in four inks."""
        return _convert(picture, "sRGB", self.profile, "CMYK")

    def in_black_ink(self, picture: Image.Image) -> Image.Image:
        """A grey picture as a CMYK one that takes black ink alone."""
        from PIL import Image

        no_ink = Image.new("L", picture.size)
        black = picture.convert("L").point(self._black_ink)
        return Image.merge("CMYK", (no_ink, no_ink, no_ink, black))

    @cached_property
    def _black_ink(self) -> list[int]:
        """The amount of black ink for each screen grey, both from 0 to 255."""
        amounts = []
        for level in range(256):
            *_, black = self.inks(grey(level / 255), fine=True)
            amounts.append(round(black * 255))
        return amounts

    def picture(self, picture: Image.Image, embedded: bytes | None) -> Image.Image:
        """An L, RGB or CMYK picture in this space. `embedded` is the profile that it holds.

        CMYK with no profile of its own is taken to be in ours.
        """
        if picture.mode == "L" and not (embedded and is_for_mode(embedded, "L")):
            picture = picture.convert("RGB")

        # A profile for another mode is a leftover from before the picture's mode was changed.
        source: bytes | str = "sRGB"
        if embedded and is_for_mode(embedded, picture.mode):
            source = embedded
        elif picture.mode == "CMYK":
            source = self.profile

        target: bytes | str = self.profile if self.cmyk else "sRGB"
        if source == target:
            return picture
        mode = "CMYK" if self.cmyk else "RGB"
        return _convert(picture, source, target, mode)

    def shift(self, color: Color) -> float:
        """How far a screen colour moves on its way to paper, in ΔE76."""
        key = "shift", self.key, color.channels
        return float(bundled(key, lambda: repr(self._shift(color)).encode()))

    def _shift(self, color: Color) -> float:
        from printpnp.graphics.conversion import lab_of

        screen_l, screen_a, screen_b = lab_of(levels_of(color.channels))
        paper_l, paper_a, paper_b = lab_of(self._press.preview(levels_of(self.inks(color))))
        lightness = (screen_l - paper_l) / 2.55
        squared = lightness**2 + (screen_a - paper_a) ** 2 + (screen_b - paper_b) ** 2
        return float(squared**0.5)


def _convert(
    picture: Image.Image, source: bytes | str, target: bytes | str, mode: str
) -> Image.Image:
    from printpnp.graphics.conversion import convert

    return convert(picture, source, target, mode)


def color_space(profile: Path | None = None, cmyk: bool = True) -> ColorSpace:
    """The colours of the profile that is in a file now, or of our own."""
    return _color_space(press_profile(profile or DEFAULT_PROFILE).data, cmyk)


@memoized(8)
def _color_space(profile: bytes, cmyk: bool) -> ColorSpace:
    return ColorSpace(profile, cmyk)
