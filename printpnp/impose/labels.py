"""Finding room for words and a ruler in the band around the pieces, between the markers."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Literal

from printpnp.geometry import paths
from printpnp.geometry.units import Box, Matrix
from printpnp.impose.sheet import Label, Mark
from printpnp.tuples import NamedTuple

Edge = Literal["top", "bottom", "left", "right"]

# All in mm.
HEIGHT = 2.4  # of a label
_INSET = 0.35  # from the band's outer edge
_CLEAR_OF_MARKS = 1.0
_CLEAR_OF_CORNERS = 3.2
_BETWEEN_LABELS = 2
_ARROW_ROOM = 3
_RULER_WORDS = 9.0  # the room for "100 mm"


class _Stretch(NamedTuple):
    """A free part of one edge, measured along that edge."""

    edge: Edge
    start: float
    end: float

    @property
    def length(self) -> float:
        return self.end - self.start


class _Slot(NamedTuple):
    """Room that was handed out. It runs `length` from the origin of `matrix`."""

    matrix: Matrix
    length: float


class Margin:
    """Hands out the free stretches along the inside of a frame, and gathers what goes there.

    Words on the left and right read upwards. What finds no room is left out.
    """

    def __init__(self, frame: Box, obstacles: Iterable[Mark]) -> None:
        self.marks: list[Mark] = []
        self.labels: list[Label] = []

        upwards = Matrix.turn(-90)
        far = _INSET + HEIGHT
        self._origins: dict[Edge, Matrix] = {
            "top": Matrix.move(frame.x, frame.y + _INSET),
            "bottom": Matrix.move(frame.x, frame.bottom - far),
            "left": upwards.then(Matrix.move(frame.x + _INSET, frame.bottom)),
            "right": upwards.then(Matrix.move(frame.right - far, frame.bottom)),
        }

        boxes = [paths.bounds(mark.outline) for mark in obstacles]
        self._free: list[_Stretch] = []
        for edge, origin in self._origins.items():
            length = frame.width if edge in ("top", "bottom") else frame.height
            band = origin.bounds(Box(0, 0, length, HEIGHT)).grown(_CLEAR_OF_CORNERS)
            along_edge = map(origin.inverse().bounds, [box for box in boxes if overlap(box, band)])
            self._free += _free_stretches(edge, length, along_edge)

    def add_label(
        self, topic: str, *edges: Edge, least: float, most: float = 70, from_end: bool = False
    ) -> None:
        """Adds a label on the first of `edges` that has room."""
        if slot := self._take(edges, least, most, from_end):
            self.labels.append(Label(topic, slot.matrix, slot.length))

    def add_title(self, topic: str) -> None:
        """Adds the sheet's title, with an arrow to the top of the page."""
        edges: list[Edge] = ["top", "left", "right", "bottom"]
        slot = self._take(edges, least=30, most=48) or self._take(edges, least=10, most=48)
        if slot is None:
            return

        x, y = slot.matrix.apply((HEIGHT / 2, HEIGHT / 2))
        arrow = paths.polygon([(x, y - 1), (x + 1.1, y + 1), (x - 1.1, y + 1)])
        self.marks.append(Mark("solid", arrow))

        after_arrow = Matrix.move(_ARROW_ROOM, 0).then(slot.matrix)
        self.labels.append(Label(topic, after_arrow, slot.length - _ARROW_ROOM))

    def add_ruler(self) -> None:
        """Adds a ruler of whole centimetres. It shows when a driver has scaled the page."""
        edges: list[Edge] = ["bottom", "right", "left", "top"]
        for least in (50, 30, 10):
            if slot := self._take(edges, least + _RULER_WORDS, 100 + _RULER_WORDS):
                break
        else:
            return

        length = int((slot.length - _RULER_WORDS + 1e-6) // 10 * 10)
        self.marks.append(Mark("line", paths.transformed(_ruler(length), slot.matrix)))

        after_ruler = Matrix.move(length + 0.8, 0).then(slot.matrix)
        self.labels.append(Label(f"{length} mm", after_ruler, _RULER_WORDS - 0.8))

    def _take(
        self, edges: Iterable[Edge], least: float, most: float, from_end: bool = False
    ) -> _Slot | None:
        """Takes up to `most` of the longest stretch, on the first edge that has `least` free."""

        def merit(stretch: _Stretch) -> tuple[int, float]:
            return round(stretch.length), stretch.start if from_end else -stretch.start

        for edge in edges:
            stretches = [free for free in self._free if free.edge == edge and free.length >= least]
            if not stretches:
                continue

            best = max(stretches, key=merit)
            length = min(most, best.length)
            if from_end:
                start = best.end - length
                rest = best._replace(end=start - _BETWEEN_LABELS)
            else:
                start = best.start
                rest = best._replace(start=start + length + _BETWEEN_LABELS)
            self._free.remove(best)
            self._free.append(rest)
            return _Slot(Matrix.move(start, 0).then(self._origins[edge]), length)
        return None


def overlap(one: Box, other: Box) -> bool:
    """Whether two boxes meet. Unlike for `Box.overlap`, one may be just a line."""
    x, y, width, height = one
    left, top, other_width, other_height = other
    across = x < left + other_width and left < x + width
    return across and y < top + other_height and top < y + height


def _free_stretches(edge: Edge, length: float, obstacles: Iterable[Box]) -> list[_Stretch]:
    """The parts of an edge between its obstacles, whose boxes are measured along the edge."""
    start = _CLEAR_OF_CORNERS
    end = length - _CLEAR_OF_CORNERS
    in_the_way = sorted(box for box in obstacles if box.y < HEIGHT and box.bottom > 0)
    far_corner = Box(end + _CLEAR_OF_MARKS, 0, 0, 0)

    stretches = []
    for box in [*in_the_way, far_corner]:
        stretches.append(_Stretch(edge, start, min(box.x - _CLEAR_OF_MARKS, end)))
        start = max(start, box.right + _CLEAR_OF_MARKS)
    return stretches


def _ruler(length: int) -> paths.Outline:
    """A line with a tick every 5 mm, and a longer one every 10."""
    outline = paths.polyline((0, 1.8), (length, 1.8))
    for x in range(0, length + 1, 5):
        tip = 1.1 if x % 10 else 0.5
        outline += paths.polyline((x, 1.8), (x, tip))
    return outline
