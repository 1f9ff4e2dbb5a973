"""The small drawings in the instructions. Red is what to do, blue is a back, yellow a front."""

from __future__ import annotations

import math
from collections.abc import Callable

from printpnp.documents.catalogue import catalogue_for
from printpnp.geometry import paths
from printpnp.geometry.units import Box, Matrix, Point
from printpnp.graphics.color import BLACK, WHITE, Color, grey
from printpnp.graphics.display_list import Item, Shape, Stroke
from printpnp.layout.text.labels import Labeller
from printpnp.tuples import NamedTuple

# A step's diagram is this large, in mm.
DIAGRAM_WIDTH = 54.0
DIAGRAM_HEIGHT = 29.0

# Where such a diagram shows a sheet, and the frame around the sheet's pieces.
PAPER = Box(7, 1, 39, 27)
FRAME = PAPER.grown(-2.2)

RED = Color((0.0, 0.9, 0.85, 0.05))
FRONT = Color((0.0, 0.15, 0.55, 0.0))
BACK = Color((0.45, 0.12, 0.0, 0.0))
STEEL = grey(0.72)
PENCIL = grey(0.4)

_DASHES = (1.2, 1.0)


class Diagram:
    """A drawing in the making. Each method adds to `items`, in millimetres."""

    def __init__(self, labeller: Labeller) -> None:
        self._labeller = labeller
        self.tr = catalogue_for(labeller)
        self.items: list[Item] = []

    def shape(
        self, outline: paths.Outline, fill: Color | None = WHITE, line: Color | None = PENCIL
    ) -> None:
        """Draws a closed shape with a thin edge."""
        stroke = Stroke(line, 0.2, join="round") if line else None
        self.items.append(Shape(outline, fill, stroke, fine=True))

    def box(
        self, box: Box, fill: Color | None = WHITE, line: Color | None = PENCIL, radius: float = 0
    ) -> None:
        """Draws a rectangle with a thin edge."""
        self.shape(paths.rectangle(box, (radius,) * 4), fill, line)

    def path(
        self, outline: paths.Outline, color: Color = RED, width: float = 0.6, dashed: bool = False
    ) -> None:
        """Strokes an outline."""
        dashes = _DASHES if dashed else ()
        self.items.append(Shape(outline, None, Stroke(color, width, dashes, "butt", "round")))

    def line(
        self, *points: Point, color: Color = RED, width: float = 0.6, dashed: bool = False
    ) -> None:
        """Draws straight lines from point to point."""
        self.path(paths.polyline(*points), color, width, dashed)

    def curve(
        self, start: Point, *handles_and_end: Point, color: Color = RED, width: float = 0.6
    ) -> None:
        """Draws a Bézier curve."""
        self.path((("m", (start,)), ("c", handles_and_end)), color, width)

    def arrow(self, *points: Point, color: Color = RED) -> None:
        """Draws an arrow: straight between two points, or curved by two handles between them."""
        if len(points) == 2:
            self.line(*points, color=color, width=0.45)
        else:
            self.curve(*points, color=color, width=0.45)

        *_, (from_x, from_y), (tip_x, tip_y) = points
        heading = math.degrees(math.atan2(tip_y - from_y, tip_x - from_x))
        to_tip = Matrix.turn(heading).then(Matrix.move(tip_x, tip_y))
        head = [(1.2, 0), (-0.8, 1), (-0.8, -1)]
        self.shape(paths.polygon(map(to_tip.apply, head)), color, None)

    def knife(self, tip: Point, angle: float = -35) -> None:
        """Draws a craft knife."""
        to_tip = Matrix.turn(angle).then(Matrix.move(*tip))
        blade = [(0, 0), (1.4, -1.3), (4, -1.3), (4, 0)]
        handle = paths.rectangle(Box(4, -1.7, 7, 2.1), (0.6,) * 4)
        self.shape(paths.polygon(map(to_tip.apply, blade)), STEEL, BLACK)
        self.shape(paths.transformed(handle, to_tip), BLACK, None)

    def words(
        self,
        text: str,
        middle: Point,
        points: float = 6.5,
        color: Color = BLACK,
        bold: bool = False,
        room: float | None = None,
    ) -> None:
        """Writes one centred line. Given its `room`, a long translation is set smaller to fit."""
        if room and (width := self._labeller.width(text, points, bold=bold)) > room:
            points = math.floor(points * room / width * 4) / 4
        box = Box(*middle, 0, 0).centred(room or 60, 5)
        self.items += self._labeller.line(text, box, points, color=color, bold=bold, align="center")

    def cards(
        self, area: Box, columns: int, rows: int, color: Color, letters: str = ""
    ) -> list[Box]:
        """Draws a grid of cards, each with its letter, and returns their boxes row by row."""
        width = area.width / columns
        height = area.height / rows
        cells = []
        for row in range(rows):
            for column in range(columns):
                cell = Box(area.x + column * width, area.y + row * height, width, height)
                cells.append(cell.grown(-0.5))

        for cell in cells:
            self.box(cell, color, None)
        for cell, letter in zip(cells, letters, strict=False):
            self.words(letter, cell.centre, 7)
        return cells


class Step(NamedTuple):
    """One step of the instructions: a heading, what to do, and what draws its diagram."""

    heading: str
    words: str
    draw: Callable[[Diagram], object]


def draw_fronts(diagram: Diagram) -> list[Box]:
    """Draws a sheet with two rows of four fronts, and returns their boxes."""
    diagram.box(PAPER)
    return diagram.cards(FRAME.grown(-1.3), 4, 2, FRONT, "ABCDEFGH")
