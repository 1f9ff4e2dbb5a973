"""Strips: the slices of a document that are never parted, such as a line or a table's row."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from enum import IntEnum
from itertools import pairwise
from typing import Literal

from printpnp.geometry import paths
from printpnp.geometry.units import Box, Matrix
from printpnp.graphics.color import Color
from printpnp.graphics.display_list import Group, Item, Run, Shape, Stroke
from printpnp.pdf.document import PlacedFace
from printpnp.pdf.navigation import Bookmark, Link
from printpnp.places import Where
from printpnp.tuples import NamedTuple

Layer = PlacedFace | Item
Start = Literal["column", "page"]

_BAR = 0.8  # mm


class Keep(IntEnum):
    """How much a strip wants to stay in one column with the next."""

    NO = 0
    RATHER = 1  # unless that would leave much of a column empty
    ALWAYS = 2  # unless no column could hold them both


class Frame(NamedTuple):
    """The part of a column's width that a block fills, and the style of its text."""

    x: float
    width: float
    style: str = "body"
    rtl: bool = False

    def inset(self, start: float, end: float = 0.0) -> Frame:
        """A narrower frame. `start` comes off the side where lines start."""
        x = self.x + (end if self.rtl else start)
        return self._replace(x=x, width=self.width - start - end)

    def part(self, start: float, width: float) -> Frame:
        """A stretch of the frame, from the side where lines start."""
        return self.inset(start, self.width - start - width)


@dataclass(frozen=True, eq=False)
class Panel:
    """A tinted box behind some strips. It closes at a column's foot, and opens in the next."""

    x: float
    width: float
    padding: float  # above and below
    fill: Color | None
    bar: Color | None = None  # a thick line down the side where lines start
    rtl: bool = False

    def shapes(self, top: float, bottom: float) -> list[Item]:
        """The box, between two heights."""
        shapes: list[Item] = []
        if self.fill:
            box = Box(self.x, top, self.width, bottom - top)
            shapes.append(Shape(paths.rectangle(box), self.fill))
        if self.bar:
            x = self.x + self.width - _BAR if self.rtl else self.x
            shapes.append(Shape(paths.rectangle(Box(x, top, _BAR, bottom - top)), self.bar))
        return shapes


@dataclass(eq=False, slots=True)
class Strip:
    """A slice of a column. It draws from its own top and from the column's left.

    Between two strips lies the larger of the first's `after` and the second's `before`.
    """

    height: float
    layers: list[Layer] = field(default_factory=list)
    links: list[Link] = field(default_factory=list)
    where: Where | None = None
    baseline: float | None = None  # of its first line of text
    before: float = 0.0
    after: float = 0.0
    keep: Keep = Keep.NO
    continues: bool = False  # it is a later line of its paragraph
    needs: float = 0.0  # the room that must be left under it
    starts: Start | None = None
    is_wide: bool = False  # it runs across all the columns
    bookmark: Bookmark | None = None
    panels: tuple[Panel, ...] = ()  # those that it lies on, the outermost first
    header: Sequence[Strip] = ()  # repeated above it at the top of a column
    # A slice of a tall row has each cell's layers here, so that they are read cell by cell.
    cells: Sequence[list[Layer]] = ()


def moved(layers: Iterable[Layer], dx: float, dy: float) -> list[Layer]:
    """Layers, shifted right and down."""
    shift = Matrix.move(dx, dy)
    shifted: list[Layer] = []
    for layer in layers:
        if isinstance(layer, Run):
            shifted.append(layer._replace(x=layer.x + dx, y=layer.y + dy))
        elif isinstance(layer, PlacedFace):
            shifted.append(layer._replace(matrix=layer.matrix.then(shift)))
        else:
            shifted.append(Group((layer,), shift))
    return shifted


def rule(frame: Frame, top: float, thickness: float, color: Color) -> Shape:
    """A level line across a frame."""
    y = top + thickness / 2
    line = paths.polyline((frame.x, y), (frame.x + frame.width, y))
    return Shape(line, None, Stroke(color, thickness))


def moved_links(links: Iterable[Link], dx: float, dy: float) -> list[Link]:
    """Links, shifted right and down."""
    return [link._replace(box=link.box.moved(dx, dy)) for link in links]


def distance(above: Strip | None, below: Strip | None) -> float:
    """The room between two strips, with their panels' padding. None is a column's end."""
    closing = above.panels if above else ()
    opening = below.panels if below else ()
    room = max(above.after, below.before) if above and below else 0.0
    if closing != opening:
        room += sum(panel.padding for panel in set(closing) ^ set(opening))
    return room


def height_of(strips: Sequence[Strip]) -> float:
    """How high some strips are, one under another."""
    gaps = sum(distance(above, below) for above, below in pairwise([None, *strips, None]))
    return gaps + sum(strip.height for strip in strips)


def stacked(strips: Sequence[Strip]) -> Strip:
    """Strips that lie on no panel, as one."""
    whole = Strip(0.0)
    for above, strip in zip([None, *strips], strips, strict=False):
        top = whole.height + distance(above, strip)
        whole.layers += moved(strip.layers, 0, top)
        whole.links += moved_links(strip.links, 0, top)
        if above is None:
            whole.baseline = strip.baseline
        whole.height = top + strip.height
    return whole


def keep_together(strips: Sequence[Strip], keep: Keep) -> None:
    """Have these strips stay in one column, at least so firmly."""
    for strip in strips[:-1]:
        strip.keep = max(strip.keep, keep)


def strand_none(strips: Sequence[Strip], least: int = 2) -> None:
    """Have a column's end leave at least so many of these strips on each side."""
    keep_together(strips[:least], Keep.ALWAYS)
    keep_together(strips[-least:], Keep.ALWAYS)
