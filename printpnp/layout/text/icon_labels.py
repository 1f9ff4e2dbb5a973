"""`:coin(4):`: the colour and the size at which a number can be read on its icon."""

from __future__ import annotations

import math

from printpnp.files.cache import memoized
from printpnp.fonts.shaping import Shaped
from printpnp.graphics.color import BLACK, WHITE, Color
from printpnp.graphics.display_list import Art
from printpnp.layout.sums import total
from printpnp.layout.text import scripts
from printpnp.layout.text.atoms import Atom, Icon, Label, MissingOrFaked
from printpnp.layout.text.lines import visual_order
from printpnp.layout.text.style import SpanLook, TextStyle
from printpnp.layout.text.words import Segment, shape_paragraph

# Shares of the icon's box. The letters stay within an oval, as most icons are round.
_TALLEST = 0.56
_OVAL = 0.88
_SAMPLES = 32  # pixels across the icon
_MIDDLE = (9, 8, 23, 24)  # those of them that lie behind the letters
_EVEN = 0.85  # of the icon's middle: a part this large decides the colour alone


def label_for(
    text: str, icon: Icon, look: SpanLook, style: TextStyle, lacking: list[MissingOrFaked]
) -> Label:
    """What is written on an icon. What the fonts lack for it is added to `lacking`."""
    color, halo = _colors(icon, look)
    shaper = style.label_shaper(look, color)
    atoms: list[Atom] = []
    for word in shape_paragraph([Segment(text, shaper)], style.language, "ltr").words:
        atoms += word.atoms
        lacking += word.missing_or_faked

    # Any figure or capital is as high as another, so that 1 and 7 come out at one size.
    top = shaper.font.cap_height
    bottom = 0.0
    if scripts.has_ideographs(text):
        shapes = [atom.content for atom in atoms if isinstance(atom.content, Shaped)]
        top = max([top, *(shaped.ascent for shaped in shapes)])
        bottom = max([bottom, *(shaped.descent for shaped in shapes)])
    height = top + bottom
    width = total([atom.width for atom in atoms])

    in_oval = _OVAL / math.hypot(width / icon.width, height / icon.height)
    scale = min(_TALLEST * icon.height / height, in_oval)
    return Label(tuple(visual_order(atoms)), scale, (top - bottom) / 2, halo)


def _colors(icon: Icon, look: SpanLook) -> tuple[Color, Color | None]:
    """The letters' colour, and that of a line round them if the icon's middle is not plain."""
    if look.props.icon_label_color:
        return look.props.icon_label_color, None
    dark, light, clear = _shares_in_middle(icon.art)
    if icon.tint:
        painted = dark + light
        dark, light = (painted, 0.0) if _is_dark(icon.tint) else (0.0, painted)

    text_color = look.props.color
    if clear >= _EVEN:  # a ring, through which the text's own background shows
        return text_color, None
    if _is_dark(text_color):
        light += clear
    else:
        dark += clear
    color, opposite = (WHITE, BLACK) if dark > light else (BLACK, WHITE)
    return color, None if max(dark, light) >= _EVEN else opposite


def _is_dark(color: Color) -> bool:
    if color.is_cmyk:
        *inks, key = color.channels
        return _is_dark(Color(tuple((1 - ink) * (1 - key) for ink in inks)))
    red, green, blue = color.channels
    return 0.3 * red + 0.6 * green + 0.1 * blue < 0.5


@memoized(256)
def _shares_in_middle(art: Art) -> tuple[float, float, float]:
    """How much of a picture's middle is dark, how much is light, and how much is see-through."""
    from printpnp.pictures.raster import Bitmap
    from printpnp.pictures.svg import Svg

    if not isinstance(art, Bitmap | Svg):  # a PDF's page, which is taken to be busy
        return 0.5, 0.5, 0.0
    colour, alpha, _ = art.pixels((_SAMPLES, _SAMPLES), _MIDDLE)
    levels = colour.convert("L").tobytes()
    opacities = alpha.tobytes() if alpha else b"\xff" * len(levels)

    dark = light = 0
    for level, opacity in zip(levels, opacities, strict=True):
        if opacity >= 128:
            dark += level < 128
            light += level >= 128
    return dark / len(levels), light / len(levels), 1 - (dark + light) / len(levels)
