"""The colour that a display list leaves at a point, worked out without rendering the face."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property

from printpnp.files.cache import memoized
from printpnp.fonts.shaping import Shaped
from printpnp.geometry import paths
from printpnp.geometry.polygons import Polygons, distance
from printpnp.geometry.units import IDENTITY, Box, Matrix, Point
from printpnp.graphics.color import Color
from printpnp.graphics.display_list import Gradient, Group, Item, Picture, Run, Shape
from printpnp.graphics.profiles import color_space
from printpnp.layout.text.effects import run_outline
from printpnp.pictures.swatches import swatch_of
from printpnp.tuples import NamedTuple

Rgb = tuple[float, ...]
PAPER: Rgb = (1.0, 1.0, 1.0)

_THINNEST_GROUND = 0.45  # mm: a thinner line crosses what lies on it, and is no ground to it
_ASCENT = 0.8  # ems
_DESCENT = 0.2


class _Setting(NamedTuple):
    """What the groups around an item do to it. `clips` are on the face."""

    matrix: Matrix = IDENTITY
    opacity: float = 1.0
    clips: tuple[paths.Outline, ...] = ()


class Layer:
    """One shape, run or picture, as it lies on the face."""

    def __init__(self, item: Shape | Run | Picture, setting: _Setting) -> None:
        self.item = item
        self.matrix, self.opacity, self._clips = setting

    @cached_property
    def bounds(self) -> Box:
        """The box around it, on the face. A run's is that of its line."""
        return self.matrix.bounds(_bounds(self.item))

    @cached_property
    def polygons(self) -> Polygons:
        """The contours of a shape or of a run's glyphs, before its matrix."""
        item = self.item
        if isinstance(item, Picture):
            return [list(item.window.corners)]
        return paths.flattened(run_outline(item) if isinstance(item, Run) else item.outline, 3)

    @property
    def has_thick_line(self) -> bool:
        """Whether it has a stroke that is wide enough to be something's ground."""
        stroke = self.item.stroke if isinstance(self.item, Shape) else None
        return bool(stroke and stroke.width >= _THINNEST_GROUND)

    def faded(self, opacity: float) -> Layer:
        """The layer with its opacity multiplied by this one."""
        return Layer(self.item, _Setting(self.matrix, self.opacity * opacity, self._clips))

    def color_at(self, point: Point) -> Color | None:
        """What it paints at a point of the face, if anything."""
        if not (self.matrix.scale and self.bounds.holds(Box(*point, 0, 0))):
            return None
        if not all(paths.encloses(_flattened(clip), point) for clip in self._clips):
            return None
        color = self._own_color_at(self.matrix.inverse().apply(point))
        return color.faded(self.opacity) if color else None

    def _own_color_at(self, point: Point) -> Color | None:
        item = self.item
        if isinstance(item, Run):
            return item.color if paths.encloses(self.polygons, point) else None
        if isinstance(item, Picture):
            across, down = Matrix.onto(item.frame, Box(0, 0, 1, 1)).apply(point)
            return swatch_of(item.art, item.tint).at(across, down)

        stroke = item.stroke
        if stroke and self.has_thick_line:
            is_closed = item.outline[-1][0] == "h"
            for polygon in self.polygons:
                line = [*polygon, polygon[0]] if is_closed else polygon
                if distance(point, line) <= stroke.width / 2:
                    return stroke.color
        if not (item.fill and paths.encloses(self.polygons, point, item.even_odd)):
            return None
        return _along(item.fill, point) if isinstance(item.fill, Gradient) else item.fill


def layers_of(items: Iterable[Item]) -> list[Layer]:
    """All that some items draw, in the order of `leaves`."""
    return list(_layers(items, _Setting()))


def _layers(items: Iterable[Item], setting: _Setting) -> Iterator[Layer]:
    for item in items:
        if not isinstance(item, Group):
            yield Layer(item, setting)
            continue
        matrix = item.matrix.then(setting.matrix)
        clips = setting.clips
        if item.clip:
            clips += (paths.transformed(item.clip, matrix),)
        yield from _layers(item.items, _Setting(matrix, setting.opacity * item.opacity, clips))


def shown_at(point: Point, layers: Sequence[Layer]) -> Rgb:
    """The screen colour that some layers leave on white paper, at a point of the face."""
    coats = []
    for layer in reversed(layers):
        if color := layer.color_at(point):
            coats.append(color)
            if color.alpha == 1:
                break

    shown = PAPER
    for color in reversed(coats):
        shown = laid_over(color, shown)
    return shown


@memoized(4096)
def laid_over(color: Color, ground: Rgb) -> Rgb:
    """How a colour that may be see-through looks on a ground."""
    channels = color_space(cmyk=False).screen(color) if color.is_cmyk else color.channels
    pairs = zip(channels, ground, strict=True)
    return tuple(upper * color.alpha + lower * (1 - color.alpha) for upper, lower in pairs)


def _along(gradient: Gradient, point: Point) -> Color:
    """The colour of a gradient's stop that is nearest to a point."""
    here = complex(*gradient.matrix.inverse().apply(point))
    if len(gradient.geometry) == 4:
        start = complex(*gradient.geometry[:2])
        end = complex(*gradient.geometry[2:])
        share = ((here - start) / (end - start or 1)).real
    else:
        *_, x, y, radius = gradient.geometry
        share = abs(here - complex(x, y)) / (radius or 1)
    _, color = min(gradient.stops, key=lambda stop: abs(stop[0] - share))
    return color


def _bounds(item: Shape | Run | Picture) -> Box:
    if isinstance(item, Picture):
        return item.window
    if isinstance(item, Shape):
        return _outline_bounds(item.outline).grown(item.stroke.width / 2 if item.stroke else 0)
    ems = sum(piece.width if isinstance(piece, Shaped) else piece for piece in item.pieces)
    height = (_ASCENT + _DESCENT) * item.size
    return Box(item.x, item.y - _ASCENT * item.size, ems * item.size, height)


# Most of a deck's outlines are the same on every card.
_outline_bounds = memoized(2000)(paths.bounds)
_flattened = memoized(200)(paths.flattened)
