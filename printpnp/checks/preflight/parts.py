"""Where the parts of a face lie, what they paint at a point, and which of them meet."""

from __future__ import annotations

import math
from collections.abc import Hashable, Iterator, Sequence
from functools import cached_property
from itertools import chain, starmap
from typing import Literal

from printpnp.files.cache import memoized
from printpnp.findings import quoted
from printpnp.fonts.shaping import FontId, Shaped
from printpnp.geometry import paths
from printpnp.geometry.box_index import BoxIndex
from printpnp.geometry.polygons import Polygons, crosses, distance, union
from printpnp.geometry.units import Box, Matrix, Point
from printpnp.graphics.color import Color
from printpnp.graphics.display_list import Group, Item, Picture, Run, Shape, colors_of
from printpnp.layout.face import Fault, Part
from printpnp.layout.purposes import SoftShadow
from printpnp.pictures.raster import Raster
from printpnp.tuples import NamedTuple

Coverage = Literal["all", "some", "none"]

_MOST_KNOWN = 2000  # parts that are kept for other faces
_THINNEST_COVER = 1.0  # mm: a thinner line may strike a word out on purpose


class Letter(NamedTuple):
    """The box around the ink of a glyph, or of an inline icon, which has no run."""

    box: Box
    run: Run | None


class Paint(NamedTuple):
    """What a part puts on one point. A picture or a gradient has no `color`."""

    color: Color | None
    is_opaque: bool


class PlacedPart:
    """A `Part`, with what the checks ask about its place and its colours.

    `bounds` and the points that it is asked about are on the face. All else is in the part's own
    coordinates.
    """

    def __init__(self, part: Part) -> None:
        self.part = part
        self.scale = part.matrix.scale
        self.is_text = bool(part.lines)

        self.runs: list[Run] = []
        self.pictures: list[Picture] = []
        self._gather(part.items)

        self.shapes: list[Shape] = []
        self._flattened_shapes: list[tuple[Shape, Polygons]] = []
        if self.is_text:  # its shapes are only its outline and its shadow
            self.local_bounds = union(part.lines)
        else:
            # What is grouped under a shape lies in the bleed.
            self.shapes = [item for item in part.items if isinstance(item, Shape)]
            boxes = [picture.window for picture in self.pictures]
            self._flattened_shapes = [(each, paths.flattened(each.outline)) for each in self.shapes]
            boxes += starmap(_bounds_with_stroke, self._flattened_shapes)
            self.local_bounds = union(boxes or [part.box])
        self.bounds = part.matrix.bounds(self.local_bounds)

        self._rounded_bounds = _in_whole_millimetres(self.bounds)
        self._coverages: dict[Box, Coverage] = {}  # by the rounded bounds of a text
        self.rough_hash = hash((part.name, self.bounds))
        self.sound_in: set[Hashable] = set()  # the circumstances in which checks found no fault

        # The colours of its letters, shapes and tints, each once.
        colors = [run.color for run in self.runs]
        for shape in self.shapes:
            colors += colors_of(shape)
        for picture in self.pictures:
            colors += colors_of(picture)
        self.colors = tuple(dict.fromkeys(colors))

    def _gather(self, items: tuple[Item, ...]) -> None:
        for item in items:
            if isinstance(item, Run):
                self.runs.append(item)
            elif isinstance(item, Picture):
                self.pictures.append(item)
            elif isinstance(item, Group):
                self._gather(item.items)

    def warnings(
        self,
        code: str,
        message: str,
        hint: str,
        box: Box | None = None,
        badness: float | None = None,
    ) -> list[Fault]:
        """One warning about this part, or none if the check is turned off for it.

        A text or a picture that a field gives is blamed on the card.
        """
        part = self.part
        if code in part.ignore:
            return []
        fault = Fault(
            "warning",
            code,
            f"{quoted(part.name)} {message}",
            hint,
            part.where,
            field=None if self.shapes else part.field,
            box=box or self.bounds,
            element=part.element,
            badness=badness,
        )
        return [fault]

    @cached_property
    def letters(self) -> list[Letter]:
        """Its glyphs and its inline icons."""
        return _letters_of(self.part.items)

    @cached_property
    def flat_colors(self) -> frozenset[Color]:
        """The colours of its shapes at its opacity, without the gradients."""
        colors = []
        for shape in self.shapes:
            if isinstance(shape.fill, Color):
                colors.append(shape.fill)
            if shape.stroke:
                colors.append(shape.stroke.color)
        return frozenset(color.faded(self.part.opacity) for color in colors)

    @cached_property
    def can_hide(self) -> bool:
        """Whether it could hide a text that lies under it."""
        if self.is_text or self.part.opacity != 1:
            return False
        for shape in self.shapes:
            if shape.fill:
                return True
            if shape.stroke and shape.stroke.width * self.scale >= _THINNEST_COVER:
                return True
        return any(map(_is_opaque, self.pictures))

    @cached_property
    def _clips(self) -> list[Polygons]:
        return [paths.flattened(clip) for clip in self.part.clips]

    def paints_at(self, point: Point) -> Iterator[Paint]:
        """What it paints at a point of the face, from the top down. Text does not count."""
        if self.is_text or not all(paths.encloses(clip, point) for clip in self._clips):
            return
        local_point = self.part.matrix.inverse().apply(point)
        opacity = self.part.opacity

        for picture in self.pictures:
            if picture.window.holds(Box(*local_point, 0, 0)):
                yield Paint(None, opacity == 1 and _is_opaque(picture))

        for shape, polygons in reversed(self._flattened_shapes):
            stroke = shape.stroke
            if (
                stroke
                and not stroke.dash
                and _on_stroke(local_point, shape, polygons, stroke.width)
            ):
                yield Paint(stroke.color.faded(opacity), stroke.color.alpha * opacity == 1)
            fill = shape.fill
            if fill and paths.encloses(polygons, local_point, shape.even_odd):
                if isinstance(fill, Color):
                    yield Paint(fill.faded(opacity), fill.alpha * opacity == 1)
                else:
                    yield Paint(None, all(color.alpha * opacity == 1 for _, color in fill.stops))

    def covers(self, text: PlacedPart) -> Coverage:
        """How much of a text it lies under or over.

        Bounds in whole millimetres are tried first, as many cards share them.
        """
        if self.is_text:
            return "none"
        rounded_bounds = text._rounded_bounds
        coverage = self._coverages.get(rounded_bounds)
        if coverage is None:
            coverage = self._coverages[rounded_bounds] = self._coverage(rounded_bounds)
        return self._coverage(text.bounds) if coverage == "some" else coverage

    def _coverage(self, box: Box) -> Coverage:
        if any(crosses(clip, box) for clip in self._clips):
            return "some"
        local_box = self.part.matrix.inverse().bounds(box)
        for picture in self.pictures:
            if picture.window.overlap(local_box) and not picture.window.holds(local_box):
                return "some"
        for shape, polygons in self._flattened_shapes:
            within_reach = local_box.grown(shape.stroke.width / 2) if shape.stroke else local_box
            if crosses(polygons, within_reach):
                return "some"
        return "all" if any(self.paints_at(box.centre)) else "none"


@memoized(1)
def _placed_parts() -> dict[int, PlacedPart]:
    """By the id of their part, which they keep alive. Many faces have the very same frame."""
    return {}


class PartIndex:
    """The parts of one face, from the bottom up. It finds those that meet a given one."""

    def __init__(self, parts: Sequence[Part]) -> None:
        known = _placed_parts()
        if len(known) > _MOST_KNOWN:
            known.clear()
        self.parts: list[PlacedPart] = []
        for part in parts:
            if part.items:
                placed = known.get(id(part)) or known.setdefault(id(part), PlacedPart(part))
                self.parts.append(placed)

        if len({placed.rough_hash for placed in self.parts}) < len(self.parts):
            self.parts = list({placed.part: placed for placed in self.parts}.values())
        self._index = BoxIndex([placed.bounds for placed in self.parts])

    def around(self, placed: PlacedPart) -> tuple[list[PlacedPart], list[PlacedPart]]:
        """The parts under it and those over it whose bounds meet its own, from the top down."""
        under: list[PlacedPart] = []
        over: list[PlacedPart] = []
        side = over
        x, y, width, height = placed.bounds
        for index in reversed(self._index.near(placed.bounds)):
            other = self.parts[index]
            if other is placed:
                side = under
                continue
            box = other.bounds
            if -height < y - box.y < box.height and -width < x - box.x < box.width:
                side.append(other)
        return under, over


def _in_whole_millimetres(box: Box) -> Box:
    """A box around this one, whose edges lie on whole millimetres."""
    x, y, width, height = box
    left = x // 1
    top = y // 1
    return Box(left, top, (x + width) // 1 + 1 - left, (y + height) // 1 + 1 - top)


def _is_opaque(picture: Picture) -> bool:
    return isinstance(picture.art, Raster) and not (picture.tint or picture.art.has_alpha)


def _bounds_with_stroke(shape: Shape, polygons: Polygons) -> Box:
    half_stroke = shape.stroke.width / 2 if shape.stroke else 0
    return Box.around([*chain(*polygons)] or [(0, 0)]).grown(half_stroke)


def _on_stroke(point: Point, shape: Shape, polygons: Polygons, width: float) -> bool:
    """Whether a point lies on a stroke of this width along the shape's flattened outline."""
    for polygon, contour in zip(polygons, paths.contours(shape.outline), strict=True):
        last_operator, *_ = contour[-1]
        is_closed = last_operator == "h"
        line = [*polygon, polygon[0]] if is_closed else polygon
        if distance(point, line) <= width / 2:
            return True
    return False


@memoized(4096)
def _glyph_ink(font_id: FontId, glyph: int) -> Box | None:
    """The box around a glyph, in ems from its origin, with y running down. A space has none."""
    font = font_id.open()
    outline = font.outline(glyph)
    if not outline:
        return None
    x, y, width, height = (side / font.units for side in paths.bounds(outline))
    return Box(x, -y - height, width, height)


def _letters_of(items: Sequence[Item]) -> list[Letter]:
    """The glyphs and icons among some items. Those on an arc are each in a group that turns it."""
    letters = []
    for item in items:
        if isinstance(item, Run):
            letters += [Letter(box, item) for box in _glyph_boxes(item)]
        elif isinstance(item, Picture) and not isinstance(item, SoftShadow):
            letters.append(Letter(item.window, None))
        elif isinstance(item, Group):
            for box, run in _letters_of(item.items):
                letters.append(Letter(_turned(box, item.matrix), run))
    return letters


def _turned(letter: Box, matrix: Matrix) -> Box:
    """The box around a turned letter, which is taken to be oval, as few fill their corners."""
    a, b, c, d, _, _ = matrix
    width = math.hypot(a * letter.width, c * letter.height)
    height = math.hypot(b * letter.width, d * letter.height)
    return Box(*matrix.apply(letter.centre), 0, 0).centred(width, height)


def _glyph_boxes(run: Run) -> Iterator[Box]:
    """The box around each glyph of a run that has any ink."""
    size = run.size
    pen = 0.0
    for piece in run.pieces:
        if not isinstance(piece, Shaped):
            pen += piece
            continue
        for glyph in piece.glyphs:
            ink = _glyph_ink(run.font, glyph.id)
            if ink:
                x = run.x + (pen + glyph.dx + ink.x) * size
                y = run.y + (ink.y - glyph.dy) * size
                yield Box(x, y, ink.width * size, ink.height * size)
            pen += glyph.advance
