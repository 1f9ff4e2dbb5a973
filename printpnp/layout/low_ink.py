"""A face for playtests: pale fills and pictures under dark text."""

from __future__ import annotations

from dataclasses import replace

from printpnp.geometry import paths
from printpnp.graphics.color import BLACK, Color
from printpnp.graphics.display_list import (
    Gradient,
    Group,
    Item,
    Picture,
    Run,
    Shape,
    Stroke,
    leaves,
)
from printpnp.layout.face import Face
from printpnp.layout.purposes import Illustration, Lettering, MadeBleed, SoftShadow, TextEffect

# The share of its ink that each kind of thing keeps.
_FILL_STRENGTH = 0.12
_PICTURE_STRENGTH = 1.5 * _FILL_STRENGTH
_SYMBOL_STRENGTH = 0.3
_THICK_LINE_STRENGTH = 0.3
_ART_STRENGTH = 0.5
_ILLUSTRATION_STRENGTH = 0.7

_LIGHTEST = 0.6  # of a colour that reads on white
_HUED = 0.35  # the spread of red, green and blue from which a colour is more than a shade of white
_SYMBOL = 12.0  # mm: a picture or a shape up to this size tells something, and must stay readable
_THICK_LINE = 0.45  # mm
_SYMBOL_OUTLINE = 0.15  # mm


def _with_channels(color: Color, channels: list[float]) -> Color:
    return Color(tuple(round(channel, 4) for channel in channels), color.alpha)


def _pale(color: Color, strength: float) -> Color:
    """A colour with only a share of its ink."""
    if color.is_cmyk:
        return _with_channels(color, [ink * strength for ink in color.channels])
    return _with_channels(color, [1 - (1 - level) * strength for level in color.channels])


def _dark(color: Color) -> Color:
    """A colour, made readable on white.

    A hue stays, as it may be all that tells two symbols apart.
    """
    if color.is_cmyk:
        *inks, key = color.channels
        rgb = [(1 - ink) * (1 - key) for ink in inks]
    else:
        rgb = list(color.channels)

    red, green, blue = rgb
    lightness = 0.3 * red + 0.6 * green + 0.1 * blue
    if lightness <= _LIGHTEST:
        return color
    if max(rgb) - min(rgb) < _HUED:
        return BLACK

    shade = _LIGHTEST / lightness
    if color.is_cmyk:
        return _with_channels(color, [*inks, 1 - (1 - key) * shade])
    return _with_channels(color, [level * shade for level in rgb])


def _low_ink_stroke(stroke: Stroke) -> Stroke:
    """A line that shows on white. A light one was drawn on a dark ground, which is gone."""
    color = _dark(stroke.color)._replace(alpha=stroke.color.alpha)
    strength = 1 if stroke.width < _THICK_LINE else _THICK_LINE_STRENGTH
    return stroke._replace(color=_pale(color, strength))


def _low_ink_shape(shape: Shape) -> Shape:
    """A shape with a pale, flat fill. A symbol gets an outline if it has none."""
    fill = shape.fill
    if isinstance(fill, Gradient):
        _, fill = fill.stops[0]
    if fill and isinstance(shape.outline, Lettering):
        return shape._replace(fill=_dark(fill))
    bounds = paths.bounds(shape.outline)
    is_symbol = max(bounds.width, bounds.height) <= _SYMBOL

    stroke = None
    if shape.stroke:
        stroke = _low_ink_stroke(shape.stroke)
    elif fill and is_symbol:
        stroke = Stroke(_dark(fill), _SYMBOL_OUTLINE)

    if fill:
        fill = _pale(fill, _SYMBOL_STRENGTH if is_symbol else _FILL_STRENGTH)
    return Shape(shape.outline, fill, stroke, shape.even_odd, fine=True)


def _low_ink_picture(picture: Picture) -> Item:
    """A picture that is faded, unless it is small enough to be a symbol."""
    largest_symbol = 2 * _SYMBOL if picture.tint else _SYMBOL
    if max(picture.window.width, picture.window.height) <= largest_symbol:
        return picture._replace(tint=picture.tint and _dark(picture.tint))
    strength = _ILLUSTRATION_STRENGTH if isinstance(picture, Illustration) else _PICTURE_STRENGTH
    return Group((picture,), opacity=strength)


def _low_ink_item(item: Item) -> Item:
    if isinstance(item, Group):
        return item._replace(items=tuple(map(_low_ink_item, item.items)))
    if isinstance(item, Run):
        return item._replace(color=_dark(item.color))
    if isinstance(item, Shape):
        return _low_ink_shape(item)
    return _low_ink_picture(item)


def _without_effects(items: tuple[Item, ...]) -> tuple[Item, ...]:
    """The items without soft shadows, made bleed, and the outlines and shadows of text."""
    kept = []
    for item in items:
        if isinstance(item, Group):
            item = item._replace(items=_without_effects(item.items))
        is_effect = isinstance(item, Shape) and isinstance(item.outline, TextEffect | MadeBleed)
        if not (is_effect or isinstance(item, SoftShadow)):
            kept.append(item)
    return tuple(kept)


def _edged_items(face: Face) -> set[Item]:
    """All that is drawn by the texts that have an outline or a shadow, on a face and its panels."""
    items: set[Item] = set()
    for part in face.parts:
        if part.edged:
            items.update(leaves(part.items))
    for panel, _ in face.panels:
        items |= _edged_items(panel)
    return items


def with_low_ink(face: Face, unstamped: Face | None = None) -> Face:
    """The face in little ink. Text loses its outline and shadow, which would clog it when dark.

    `unstamped` is its own `unstamped` in little ink, if the caller has that already.
    """
    from printpnp.layout.low_ink_reading import made_legible  # it loads the fonts and Pillow

    if face.unstamped:
        face = replace(face, unstamped=unstamped or with_low_ink(face.unstamped))
    drawn = [item for item in leaves(face.items) if not isinstance(item[0], MadeBleed)]
    is_finished_art = [type(item) for item in drawn] == [Picture]
    if is_finished_art:  # its words must stay readable
        return replace(face, items=(Group(face.items, opacity=_ART_STRENGTH),))
    plain = _without_effects(face.items)
    pale = tuple(map(_low_ink_item, plain))
    return replace(face, items=made_legible(pale, plain, _edged_items(face)))
