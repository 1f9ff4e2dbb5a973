"""Where an icon's grey meets the same grey around it.

An icon's greys take black ink alone, so that no fringe shows. A broad shape's take four inks. Where
the two meet, the icon's outline would show, so there it takes four inks too.
"""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, cast

from printpnp.files.cache import cached, memoized
from printpnp.geometry import paths
from printpnp.geometry.units import IDENTITY, Matrix, Point
from printpnp.graphics.color import Color
from printpnp.graphics.display_list import Group, Item, Picture, Shape
from printpnp.tuples import NamedTuple

if TYPE_CHECKING:
    from printpnp.pictures.svg.picture import Svg

Greys = frozenset[float]  # lightnesses
NO_GREYS: Greys = frozenset()

_ICON = 12.0  # mm: up to this size, a drawing's greys are details that four inks would blur
_BESIDE = 0.1  # mm outside an icon, where its surroundings are looked at


class _Placed(NamedTuple):
    """A shape or a picture, and the matrix that takes it to the face."""

    item: Shape | Picture
    matrix: Matrix


def is_icon(picture: Picture, longest_side: float) -> bool:
    """Whether a drawing that prints so many millimetres long has its greys in black ink alone."""
    return bool(picture.tint) or longest_side <= _ICON


def joined_greys(items: tuple[Item, ...], scale: float) -> dict[Picture, Greys]:
    """A face's icons that lie on or beside a grey of their own, with those greys."""
    if not _has_greys(items):  # as with most faces
        return {}
    layers = list(_placed(items, IDENTITY))
    icons = []
    broad: set[float] = set()
    for layer in layers:
        item = layer.item
        if isinstance(item, Shape):
            if not item.fine and (lightness := _lightness(item.fill)) is not None:
                broad.add(lightness)
        elif greys := _greys_of(item):
            if _is_placed_icon(item, layer.matrix, scale):
                icons.append((item, layer.matrix, greys))
            else:
                broad |= greys

    joined: dict[Picture, Greys] = {}
    for icon, matrix, greys in icons:
        if broad.isdisjoint(greys):
            continue
        box = matrix.bounds(icon.window).grown(_BESIDE)
        x, y = box.centre
        points = (x, y), (box.x, y), (box.right, y), (x, box.y), (x, box.bottom)
        found = greys.intersection(_broad_grey_at(point, layers, scale) for point in points)
        if found:
            joined[icon] = found | joined.get(icon, NO_GREYS)
    return joined


def _has_greys(items: tuple[Item, ...]) -> bool:
    """Whether any picture among the items has a grey."""
    for item in items:
        if isinstance(item, Picture):
            if _greys_of(item):
                return True
        elif isinstance(item, Group) and _has_greys(item.items):
            return True
    return False


def _placed(items: tuple[Item, ...], matrix: Matrix) -> Iterator[_Placed]:
    for item in items:
        if isinstance(item, Shape | Picture):
            yield _Placed(item, matrix)
        elif isinstance(item, Group) and item.opacity and item.matrix.scale:
            yield from _placed(item.items, item.matrix.then(matrix))


def _lightness(paint: object) -> float | None:
    """That of a screen grey. White takes no ink either way."""
    if isinstance(paint, Color) and paint.is_screen_grey:
        return paint.channels[0]
    return None


def _greys_of(picture: Picture) -> Greys:
    """The greys in which a picture's vectors print."""
    if not getattr(picture.art, "is_vector", False):
        return NO_GREYS
    if picture.tint:
        lightness = _lightness(picture.tint)
        return NO_GREYS if lightness is None else frozenset([lightness])
    return cast("Svg", picture.art).greys


def _is_placed_icon(picture: Picture, matrix: Matrix, scale: float) -> bool:
    frame = picture.frame
    return is_icon(picture, max(frame.width, frame.height) * matrix.scale * scale)


def _broad_grey_at(point: Point, layers: list[_Placed], scale: float) -> float | None:
    """The grey in four inks that shows at a point, not counting icons and thin shapes."""
    for item, matrix in reversed(layers):
        x, y = inner = matrix.inverse().apply(point)
        if isinstance(item, Shape):
            is_solid = item.fill and getattr(item.fill, "alpha", 1) == 1
            if is_solid and not item.fine and paths.encloses(_polygons(item.outline), inner):
                return _lightness(item.fill)
            continue

        window = item.window
        is_inside = window.x <= x <= window.right and window.y <= y <= window.bottom
        if is_inside and not _is_placed_icon(item, matrix, scale):
            if not getattr(item.art, "is_vector", False):
                return None
            in_art = Matrix.onto(item.frame, item.art.box).apply(inner)
            fill = _fill_in(cast("Svg", item.art), in_art)
            if fill != b"clear":
                return float(fill) if fill else None
    return None


@memoized(1024)
def _polygons(outline: paths.Outline) -> list[list[Point]]:
    return paths.flattened(outline)


@memoized(4096)
def _fill_in(svg: Svg, point: Point) -> bytes:
    """At a point of an SVG: the lightness of a grey, nothing for another colour, or "clear"."""

    def look() -> bytes:
        from printpnp.pictures.svg.bounds import fill_at

        fill = fill_at(svg.drawing().items or (), point)
        if fill is None:
            return b"clear"
        lightness = _lightness(fill)
        return b"" if lightness is None else repr(lightness).encode()

    return cached(("svg fill", svg.fingerprint, point), look)
