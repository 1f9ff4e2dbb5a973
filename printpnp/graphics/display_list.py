"""The display list: all that can be drawn, in millimetres from the top left.

Items are plain values: they hash, compare and pickle, and name their fonts and pictures by id.
An item's repr names the content of all that it is drawn from, so it serves in a key on the disk.
What it prints is described in `looks`.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, fields
from functools import cached_property
from typing import TYPE_CHECKING
from zlib import crc32

from printpnp.geometry.paths import Outline
from printpnp.geometry.units import IDENTITY, Box, Matrix
from printpnp.graphics.color import Color
from printpnp.tuples import NamedTuple

if TYPE_CHECKING:
    from printpnp.fonts.shaping import FontId, Shaped

FINE_LINE = 2.0  # mm: a grey that is no thicker than this takes black ink alone

Swaps = tuple[tuple[Color, Color], ...]  # colours of an SVG, each with the one that replaces it


class ArtRemark(NamedTuple):
    """Something that a picture's user should know. `code` is that of the finding to be made."""

    code: str
    message: str
    hint: str


@dataclass(frozen=True, repr=False, kw_only=True)
class Art:
    """The id of a picture of any kind: what layout needs to know, and enough to open it again.

    Its size is in its own units, and gives its proportions. `one_colour` is known only of vectors.

    Two ids are equal if they name the same content in the same file. Copies of a file differ, as
    messages name them, but they share a `fingerprint`.
    """

    name: str
    width: float
    height: float
    remarks: tuple[ArtRemark, ...] = ()
    one_colour: bool = False

    @property
    def fingerprint(self) -> str:
        """A digest of its content."""
        raise NotImplementedError

    @cached_property
    def rough_hash(self) -> int:
        """A hash of its texts and numbers, which is the same in every process. It reads no file."""
        samples: list[object] = []
        for value in [getattr(self, field.name) for field in fields(self) if field.compare]:
            if isinstance(value, str):
                samples.append(crc32(value.encode("utf-8", "replace")))
            elif isinstance(value, tuple):  # such as the part of a sheet that it shows
                samples += [part for part in value if isinstance(part, (int, float))]
            elif isinstance(value, (int, float)):
                samples.append(value)
        return hash(tuple(samples))

    @property
    def box(self) -> Box:
        """The whole picture, in its own units."""
        return Box(0, 0, self.width, self.height)

    @property
    def is_pdf_page(self) -> bool:
        """Whether it is a PDF's page in its own colours, whose size is then in millimetres."""
        return False

    @property
    def trim_box(self) -> Box | None:
        """Where a PDF's page says that it is to be cut, if it does."""
        return None

    def verify_unchanged(self) -> None:
        """Raise Problem if a file that it was read from has changed since."""

    def __repr__(self) -> str:
        return self.fingerprint


class Gradient(NamedTuple):
    """A fill whose colour changes. `geometry` is a PDF shading's: two points, or two circles."""

    geometry: tuple[float, ...]
    stops: tuple[tuple[float, Color], ...]
    matrix: Matrix = IDENTITY


class Stroke(NamedTuple):
    """How an outline is drawn as a line. `dash` holds the lengths of dashes and gaps."""

    color: Color
    width: float
    dash: tuple[float, ...] = ()
    cap: str = "butt"
    join: str = "miter"
    miter_limit: float = 4.0


class Shape(NamedTuple):
    """An outline that is filled, stroked or both.

    `fine` says that the fill is too thin to be printed in four inks if it is grey.
    """

    outline: Outline
    fill: Color | Gradient | None = None
    stroke: Stroke | None = None
    even_odd: bool = False
    fine: bool = False


class Run(NamedTuple):
    """Glyphs in one font along a baseline. A number among the `pieces` is a gap, in ems."""

    font: FontId
    size: float
    color: Color
    x: float
    y: float
    pieces: tuple[Shaped | float, ...]

    def __repr__(self) -> str:
        font, size, color, x, y, pieces = self
        looks = [
            f"{piece:.4f}" if isinstance(piece, int | float) else piece.look for piece in pieces
        ]
        return f"Run({font!r} {size:.4f} {color[:]} {x:.3f} {y:.3f} {' '.join(looks)})"


class Picture(NamedTuple):
    """A placed picture. All of `art` lies in `frame`, and `window` is what shows of it.

    `bleeds` says which of its left, top, right and bottom sides run on into the bleed.
    """

    art: Art
    frame: Box
    window: Box
    tint: Color | None = None
    bleeds: tuple[bool, ...] = (False,) * 4


class Group(NamedTuple):
    """Items that are moved, clipped or faded as one. `clip` is in the items' own coordinates."""

    items: tuple[Item, ...]
    matrix: Matrix = IDENTITY
    clip: Outline | None = None
    opacity: float = 1.0


Item = Shape | Run | Picture | Group


def leaves(items: tuple[Item, ...]) -> Iterator[Shape | Run | Picture]:
    """The items that draw, out of their groups, in the order in which they are drawn."""
    for item in items:
        if isinstance(item, Group):
            yield from leaves(item.items)
        else:
            yield item


def pictures_among(items: Iterable[Item]) -> list[Picture]:
    """Those of the `leaves` that are pictures."""
    pictures = []
    for item in items:
        if isinstance(item, Picture):
            pictures.append(item)
        elif isinstance(item, Group):
            pictures += pictures_among(item.items)
    return pictures


def colors_of(item: Shape | Run | Picture) -> list[Color]:
    """The colours that an item names. Those in a picture's file are not among them."""
    if isinstance(item, Run):
        return [item.color]
    if isinstance(item, Picture):
        return [item.tint] if item.tint else []

    colors = []
    if isinstance(item.fill, Gradient):
        colors = [color for _, color in item.fill.stops]
    elif item.fill:
        colors.append(item.fill)
    if item.stroke:
        colors.append(item.stroke.color)
    return colors


def recolored(items: tuple[Item, ...], change: Callable[[Color], Color]) -> tuple[Item, ...]:
    """The items with every shape's colours changed."""
    return tuple(_recolored_item(item, change) for item in items)


def _recolored_item(item: Item, change: Callable[[Color], Color]) -> Item:
    if isinstance(item, Group):
        return item._replace(items=recolored(item.items, change))
    if not isinstance(item, Shape):
        return item

    stroke = item.stroke
    if stroke:
        stroke = stroke._replace(color=change(stroke.color))

    fill = item.fill
    if isinstance(fill, Gradient):
        stops = tuple((offset, change(color)) for offset, color in fill.stops)
        fill = fill._replace(stops=stops)
    elif fill:
        fill = change(fill)
    return item._replace(fill=fill, stroke=stroke)
