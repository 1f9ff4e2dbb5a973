"""The figures of proof.pdf: a card's faces side by side, with their guides, faults and notes."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import Any

from printpnp.documents.flow import Document
from printpnp.geometry import paths
from printpnp.geometry.units import Box, Matrix
from printpnp.graphics.color import WHITE, Color, grey
from printpnp.graphics.display_list import Group, Item, Shape, Stroke
from printpnp.layout.face import Face
from printpnp.pdf.document import PlacedFace
from printpnp.proofs.contents import ProofFace
from printpnp.proofs.guides import extent, guides_of, printed_layers
from printpnp.tuples import NamedTuple

TRIM_PEN = Stroke(Color((0.9, 0.0, 0.49)), 0.15)
BLEED_PEN = Stroke(Color((0.03, 0.57, 0.7)), 0.15)
SAFE_PEN = Stroke(Color((0.07, 0.58, 0.24)), 0.15, (1.2, 0.9))
SEVERITY_COLORS = {  # the gravest first
    "error": Color((0.85, 0.08, 0.08)),
    "warning": Color((0.8, 0.45, 0.0)),
    "note": Color((0.2, 0.4, 0.72)),
}
QUIET = grey(0.38)

# In millimetres
_GAP = 3.0  # between a figure's faces; figures are twice as far apart
_NARROWEST = 42.0  # a figure with notes is twice as wide
_TALLEST = 200.0
_HEADING_HEIGHT = 8.5  # for a card's name and its line in the source
_CAPTION_HEIGHT = 4.0

_MOST_NOTES = 4
_LONGEST_NOTE = 260  # characters
_NOTE_POINTS = 7.5


class Note(NamedTuple):
    """Some words under a figure."""

    text: str
    color: Color


class Figure(NamedTuple):
    """Faces side by side under a name and a source, each with a caption, and then notes."""

    name: str
    source: str
    faces: Sequence[tuple[str, ProofFace]]
    notes: Sequence[Note]


class SizedFigure(NamedTuple):
    """A figure, the scale of its faces, and the room that it takes."""

    figure: Figure
    scale: float
    width: float
    height: float


def shortened(text: str, most: int = _LONGEST_NOTE) -> str:
    """The text on one line, cut short after `most` characters."""
    text = " ".join(text.split())
    return text if len(text) <= most else f"{text[:most]}…"


class FigureSetter:
    """Sets figures in rows.

    A face is at its true size, unless the page is too small for that; then its caption says so.
    """

    def __init__(self, book: Document) -> None:
        self._book = book
        self._labeller = book.labeller
        self._guide_faces: dict[object, Face] = {}

    def sized(self, figure: Figure) -> SizedFigure:
        """Measure a figure, without any notes that are too many to print."""
        if len(figure.notes) > _MOST_NOTES + 1:
            more = f"and {len(figure.notes) - _MOST_NOTES} more, which index.html shows"
            figure = figure._replace(notes=[*figure.notes[:_MOST_NOTES], Note(more, QUIET)])

        boxes = [extent(side.face, side.bleed) for _, side in figure.faces]
        gaps = _GAP * (len(boxes) - 1)
        across = sum(box.width for box in boxes)
        down = max(box.height for box in boxes)
        scale = min(1.0, (self._book.width - gaps) / across, _TALLEST / down)

        narrowest = 2 * _NARROWEST if figure.notes else _NARROWEST
        source_width = self._labeller.width(figure.source, 7) + 0.1
        width = min(self._book.width, max(across * scale + gaps, narrowest, source_width))
        notes_height = sum(self._note_height(note, width) for note in figure.notes)
        height = _HEADING_HEIGHT + down * scale + _CAPTION_HEIGHT + notes_height
        return SizedFigure(figure, scale, width, height)

    def add(self, figures: Iterable[Figure]) -> None:
        """Add figures to the booklet, starting on a new row."""
        for row in self._rows(figures):
            room = self._book.room(max(sized.height for sized in row), after=_GAP)
            x = room.x
            for sized in row:
                self._draw(sized, x, room.y)
                x += sized.width + 2 * _GAP

    def _rows(self, figures: Iterable[Figure]) -> list[list[SizedFigure]]:
        rows: list[list[SizedFigure]] = []
        for sized in map(self.sized, figures):
            if not rows or not self._has_room(rows[-1], sized):
                rows.append([])
            rows[-1].append(sized)
        return rows

    def _has_room(self, row: list[SizedFigure], sized: SizedFigure) -> bool:
        taken = sum(other.width + 2 * _GAP for other in row)
        return taken + sized.width <= self._book.width

    def _note_height(self, note: Note, width: float) -> float:
        return self._labeller.height(shortened(note.text), width, _NOTE_POINTS) + 0.5

    def _draw(self, sized: SizedFigure, x: float, y: float) -> None:
        figure, scale, width, _ = sized
        self._draw_line(figure.name, Box(x, y, width, 4.2), 9.5, bold=True)
        self._draw_line(figure.source, Box(x, y + 4.2, width, 3.2), 7, color=QUIET)

        left = x
        bottom = y
        for caption, side in figure.faces:
            box = extent(side.face, side.bleed)
            place = Box(left, y + _HEADING_HEIGHT, box.width * scale, box.height * scale)
            self._draw_face(side, Matrix.onto(box, place))
            if scale != 1:
                caption += f", at {scale * 100:.0f} % of its size"
            caption_box = Box(left, place.bottom + 0.3, max(place.width, 14), 3)
            self._draw_line(caption, caption_box, 6.5, color=QUIET)
            left = place.right + _GAP
            bottom = max(bottom, place.bottom + _CAPTION_HEIGHT)

        for note in figure.notes:
            box = Box(x, bottom, width, self._note_height(note, width))
            words = self._labeller.draw(shortened(note.text), box, _NOTE_POINTS, color=note.color)
            self._book.add(*words)
            bottom += box.height

    def _draw_line(self, text: str, box: Box, points: float, **style: Any) -> None:
        self._book.add(*self._labeller.line(text, box, points, **style))

    def _draw_face(self, side: ProofFace, matrix: Matrix) -> None:
        """Draw a face, its guides, and a frame around each of its faults."""
        scale = matrix.scale
        self._book.add(*printed_layers(side.face, side.bleed, matrix))
        self._book.add(PlacedFace(self._guide_face(side, scale), matrix, side.bleed + 1 / scale))

        printed = extent(side.face, side.bleed)
        for fault in side.faults:
            visible = fault.box and fault.box.grown(0.01).overlap(printed)
            if visible:
                pen = Stroke(SEVERITY_COLORS[fault.severity], 0.5)
                self._book.add(Group(_edged(paths.rectangle(visible), pen, scale), matrix))

    def _guide_face(self, side: ProofFace, scale: float) -> Face:
        """A face's guides as a face of their own, so that the PDF stores them once."""
        face = side.face
        key = (face.cut, face.die, side.bleed, side.safe, round(scale, 6))
        if key not in self._guide_faces:
            guides = guides_of(face, side.bleed, side.safe)
            lines = (
                *_edged(guides.bleed, BLEED_PEN, scale),
                *_edged(guides.trim, TRIM_PEN, scale),
                *_edged(guides.safe, SAFE_PEN, scale),
            )
            self._guide_faces[key] = Face(face.cut, lines)
        return self._guide_faces[key]


def _edged(outline: paths.Outline, pen: Stroke, scale: float) -> tuple[Item, ...]:
    """A line on white, so that it reads on any colour. It is as thick at any scale."""
    dash = tuple(length / scale for length in pen.dash)
    pen = pen._replace(width=pen.width / scale, dash=dash)
    edge = pen._replace(color=WHITE, width=pen.width + 0.15 / scale)
    return Shape(outline, None, edge), Shape(outline, None, pen)
