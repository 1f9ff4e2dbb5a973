"""What lies where on a sheet, in millimetres from the page's top left."""

from __future__ import annotations

from typing import Literal

from printpnp.files.cache import memoized
from printpnp.game.print_settings import PrintSettings
from printpnp.geometry import paths
from printpnp.geometry.paths import Cut, Outline
from printpnp.geometry.units import Box, Matrix, Point, Size
from printpnp.tuples import NamedTuple


class Tile(NamedTuple):
    """A part of a board that is printed as a piece of its own.

    `window` is on the board, and takes in the `overlap` to its right and below.
    """

    window: Box
    column: int
    row: int
    columns: int
    rows: int
    overlap: float

    @property
    def name(self) -> str:
        """Its row and column as a user counts them, such as 1-2."""
        return f"{self.row + 1}-{self.column + 1}"


class Piece(NamedTuple):
    """One thing to cut out."""

    design: int  # the caller's own number for its look
    cut: Cut
    straight: bool = True  # false for a box, and for a hexagon that a machine cuts
    corner_marks: bool = False
    tile: Tile | None = None
    blank: bool = False  # it has only its back
    part: int = 0  # of a box in two parts: 1 has its front and 2 its back. Else 0

    @property
    def marked_radius(self) -> float:
        """The radius of its corners if they get a mark, else 0."""
        return self.cut.radius if self.corner_marks else 0.0


class Placement(NamedTuple):
    """The front or the back of one piece, on a page."""

    place: int  # the index of the piece among the sheet's
    back: bool
    trim: Box  # where the knife goes
    turn: int  # quarter turns, clockwise
    clip: Outline  # how far it may bleed, measured on the piece

    @property
    def size(self) -> Size:
        """The size of the piece, upright."""
        if self.turn % 2:
            return self.trim.height, self.trim.width
        return self.trim.width, self.trim.height

    @property
    def matrix(self) -> Matrix:
        """The transform from the piece to the page."""
        if not self.turn:
            return Matrix.move(self.trim.x, self.trim.y)
        upright = self.trim.centred(*self.size)
        turn = Matrix.turn(90 * self.turn, self.trim.centre)
        return Matrix.move(upright.x, upright.y).then(turn)

    def behind(self) -> Placement:
        """The back, in this very place. A method then moves it."""
        width, _ = self.size
        clip = _mirrored(self.clip, width)
        return Placement(self.place, back=True, trim=self.trim, turn=-self.turn % 4, clip=clip)

    def back_mirrored(self, about: float) -> Placement:
        """The back, in the mirror image of this place in the upright line at x = `about`."""
        return self.behind()._replace(trim=self.trim.mirrored(about))

    def moved(self, matrix: Matrix, turn: int) -> Placement:
        """This placement after `matrix`, which gives it `turn` quarter turns."""
        return self._replace(trim=matrix.bounds(self.trim), turn=(self.turn + turn) % 4)


@memoized(256)  # a sheet's pieces share a few clips; this depends on numbers alone
def _mirrored(clip: Outline, width: float) -> Outline:
    """A clip as seen from behind. One that is symmetrical, as most are, stays as it is."""
    mirrored = paths.transformed(clip, Matrix.left_to_right(width / 2))
    return clip if _rounded_points(clip) == _rounded_points(mirrored) else mirrored


def _rounded_points(outline: Outline) -> set[Point]:
    return {(round(x, 6), round(y, 6)) for _, points in outline for x, y in points}


class Mark(NamedTuple):
    """A printed guide.

    Two styles read on any colour: `edged` is black on white, and `chequered` is each by turns.
    """

    style: Literal["line", "white", "dashed", "edged", "chequered", "solid"]
    outline: Outline

    def moved(self, matrix: Matrix) -> Mark:
        """This mark after `matrix`."""
        return Mark(self.style, paths.transformed(self.outline, matrix))


class Label(NamedTuple):
    """Room for words about a `topic`. It runs `length` from the origin of `matrix`."""

    topic: str
    matrix: Matrix
    length: float


class Side(NamedTuple):
    """One page of a sheet."""

    size: Size
    placements: tuple[Placement, ...]
    marks: tuple[Mark, ...]
    labels: tuple[Label, ...]

    def moved(self, matrix: Matrix, turn: int = 0) -> Side:
        """This side after `matrix`, which shifts it or gives it `turn` quarter turns."""
        return Side(
            self.size[::-1] if turn % 2 else self.size,
            tuple(placement.moved(matrix, turn) for placement in self.placements),
            tuple(mark.moved(matrix) for mark in self.marks),
            tuple(label._replace(matrix=label.matrix.then(matrix)) for label in self.labels),
        )


class Room(NamedTuple):
    """A page, and the part of it that fronts, their bleed and their markers may take."""

    size: Size
    area: Box


class Block(NamedTuple):
    """Pieces of one size on one grid.

    Its markers lie around `box`. If it is `snug`, because other blocks share the sheet, they lie
    just past each cut's last piece.
    """

    cut: Cut
    gutter: float
    box: Box
    cells: tuple[Box, ...]
    radii: tuple[float, ...]  # each piece's `marked_radius`
    straight: bool
    snug: bool = False


class Plan(NamedTuple):
    """A sheet's fronts, before a method gives them marks and backs."""

    room: Room
    blocks: tuple[Block, ...]
    bleed: float
    band: float  # the width of the strip outside the bleed, for markers and labels
    frame: Box  # that strip's outer edge


class Sheet(NamedTuple):
    """The pieces that are printed and cut together, and their pages."""

    method: str  # for pieces with no backs it may be `FRONTS_ONLY`, whatever the settings say
    settings: PrintSettings
    plan: Plan
    pieces: tuple[Piece, ...]
    sides: tuple[Side, ...]

    @property
    def page(self) -> Box:
        """The whole of its first page."""
        return Box(0, 0, *self.sides[0].size)
