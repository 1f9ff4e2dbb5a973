"""`:coin(4):`: the place, the size and the colour in which a number can be read on its icon."""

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
from printpnp.layout.text.shapers import Shaper
from printpnp.layout.text.style import SpanLook, TextStyle
from printpnp.layout.text.words import Segment, shape_paragraph
from printpnp.tuples import NamedTuple

# Shares of the icon's box. The letters stay within an oval, as most icons are round.
_TALLEST = 0.54
_OVAL = 0.86
_REDUCTIONS = (1.0, 0.92, 0.85, 0.78)  # tried in turn, until the letters lie on a plain part

_SAMPLES = 32  # pixels across and down the icon
_CLEARANCE = 0.1  # of its width, beside the letters
_MOSTLY = 0.94  # of those behind the letters
# The lightness of a ground, from 0 to 1.
_DARKEST_UNDER_BLACK = 0.4
_LIGHTEST_UNDER_WHITE = 0.55


class _Setting(NamedTuple):
    """How letters go on an icon. With no `color`, its middle is empty, as a ring's is.

    `reduction` is of their largest size, and `drop` is a share of its height.
    """

    reduction: float
    drop: float
    color: Color | None
    halo: Color | None = None


def label_for(
    text: str, icon: Icon, look: SpanLook, style: TextStyle, lacking: list[MissingOrFaked]
) -> Label:
    """What is written on an icon. What the fonts lack for it is added to `lacking`."""
    shaper = style.label_shaper(look, BLACK)
    atoms = _atoms(text, shaper, style.language, lacking)

    # Any figure or capital is as high as another, so that 1 and 7 come out at one size.
    top = shaper.font.cap_height
    bottom = 0.0
    if scripts.has_ideographs(text):
        shapes = [atom.content for atom in atoms if isinstance(atom.content, Shaped)]
        top = max([top, *(shaped.ascent for shaped in shapes)])
        bottom = max([bottom, *(shaped.descent for shaped in shapes)])
    height = (top + bottom) / icon.height
    width = total([atom.width for atom in atoms]) / icon.width
    scale = min(_TALLEST / height, _OVAL / math.hypot(width, height))

    reduction, drop, color, halo = _setting(icon.art, icon.tint, width * scale, height * scale)
    if look.props.icon_label_color:
        color = look.props.icon_label_color
        halo = None
    atoms = _atoms(text, style.label_shaper(look, color or look.props.color), style.language, [])
    scale *= reduction
    return Label(atoms, scale, (top - bottom) / 2 + drop * icon.height / scale, halo)


def _atoms(
    text: str, shaper: Shaper, language: str, lacking: list[MissingOrFaked]
) -> tuple[Atom, ...]:
    atoms: list[Atom] = []
    for word in shape_paragraph([Segment(text, shaper)], language, "ltr").words:
        atoms += word.atoms
        lacking += word.missing_or_faked
    return tuple(visual_order(atoms))


@memoized(1024)
def _setting(art: Art, tint: Color | None, width: float, height: float) -> _Setting:
    """How letters go on an icon, if at their largest they take these shares of it."""
    tones = _tones(art, tint)
    if not tones:
        return _Setting(1.0, 0.0, BLACK, WHITE)
    if set(_behind(tones, width * 0.7, height * 0.7, 0.0)) <= {None}:
        return _Setting(_REDUCTIONS[1], 0.0, None)

    # A shield is widest above its middle, and a triangle below.
    rows = [index // _SAMPLES for index, tone in enumerate(tones) if tone is not None]
    drop = round((sum(rows) / len(rows) + 0.5) / _SAMPLES - 0.5, 2)
    for reduction in _REDUCTIONS:
        behind = _behind(tones, width * reduction + _CLEARANCE, height * reduction, drop)
        painted = [tone for tone in behind if tone is not None]
        shows_black = sum(tone >= _DARKEST_UNDER_BLACK for tone in painted)
        shows_white = sum(tone <= _LIGHTEST_UNDER_WHITE for tone in painted)
        is_dark = (shows_white, 0.5 * len(painted)) > (shows_black, sum(painted))
        if max(shows_black, shows_white) >= _MOSTLY * len(behind):
            return _Setting(reduction, drop, WHITE if is_dark else BLACK)
    return _Setting(1.0, drop, WHITE, BLACK) if is_dark else _Setting(1.0, drop, BLACK, WHITE)


def _pixels_across(share: float, shift: float = 0.0) -> range:
    """The rows or the columns that a centred stretch touches."""
    start = math.floor((0.5 + shift - share / 2) * _SAMPLES)
    end = math.ceil((0.5 + shift + share / 2) * _SAMPLES)
    return range(max(0, start), min(_SAMPLES, end))


def _behind(
    tones: tuple[float | None, ...], width: float, height: float, drop: float
) -> list[float | None]:
    """The tones behind letters that take these shares of the icon."""
    columns = _pixels_across(width)
    behind: list[float | None] = []
    for row in _pixels_across(height, drop):
        behind += tones[row * _SAMPLES + columns.start : row * _SAMPLES + columns.stop]
    return behind


@memoized(256)
def _tones(art: Art, tint: Color | None) -> tuple[float | None, ...]:
    """The lightness of each pixel of an icon, or None where it is clear. A PDF's page has none."""
    from printpnp.pictures.raster import Bitmap
    from printpnp.pictures.svg.picture import Svg

    if not isinstance(art, Bitmap | Svg):
        return ()
    colour, alpha, _ = art.pixels((_SAMPLES, _SAMPLES), (0, 0, _SAMPLES, _SAMPLES))
    levels = colour.convert("L").tobytes()
    opacities = alpha.tobytes() if alpha else b"\xff" * len(levels)

    tones: list[float | None] = []
    for level, opacity in zip(levels, opacities, strict=True):
        tone = _lightness(tint) if tint else level / 255
        tones.append(tone if opacity >= 128 else None)
    return tuple(tones)


def _lightness(color: Color) -> float:
    if color.is_cmyk:
        *inks, key = color.channels
        red, green, blue = ((1 - ink) * (1 - key) for ink in inks)
    else:
        red, green, blue = color.channels
    return 0.3 * red + 0.6 * green + 0.1 * blue
