"""Outlines and pictures that say what they are for, so that low ink and the checks can tell.

To all other code, each is a plain outline or picture.
"""

from __future__ import annotations

from printpnp.geometry.paths import Outline, Step
from printpnp.graphics.color import Color
from printpnp.graphics.display_list import Picture

_DARK = 0.3  # the lightness up to which a grey is a shadow, and no glow


class TextEffect(tuple[Step, ...]):
    """The outline or the hard shadow of some letters."""

    __slots__ = ()


class Lettering(tuple[Step, ...]):
    """A filled shape that is read as text is, such as an underline. Low ink keeps it dark."""

    __slots__ = ()


class QrModules(Lettering):
    """The dark squares of a QR code. Each contour is one of them high."""

    __slots__ = ()


class MadeBleed(tuple[Step, ...]):
    """A line along the cut, which gives bleed to a picture that stops there."""

    __slots__ = ()


class Illustration(Picture):
    """A picture in a document. It may be a diagram, whose words must stay readable."""

    __slots__ = ()


class SoftShadow(Picture):
    """A blurred outline, in the colour of its tint."""

    __slots__ = ()

    @staticmethod
    def of(outline: Outline, color: Color, blur: float, spread: float = 0.0) -> SoftShadow:
        """The shadow of an outline that a line widens by `spread`."""
        from printpnp.pictures.blurring import blurred  # it loads Pillow

        art, frame = blurred(outline, blur, spread)
        return SoftShadow(art, frame, frame, color)

    @property
    def darkens(self) -> bool:
        """Whether it adds its ink to those below.

        Black ink that replaced them would leave a grey halo, and would lighten a dark ground.
        """
        color = self.tint
        if not (color and color.is_grey):
            return False
        lightness = 1 - color.channels[3] if color.is_cmyk else color.channels[0]
        return lightness <= _DARK
