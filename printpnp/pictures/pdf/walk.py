"""Following a PDF's content as a viewer does: what is drawn, where, and in which colours."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import Any

from printpnp.geometry.units import IDENTITY, Box, Matrix, Point
from printpnp.pictures.pdf.objects import entry, listed, numbers_in, resolved
from printpnp.pictures.pdf.operations import Operation, operations
from printpnp.pictures.pdf.spaces import CMYK, GREY, UNKNOWN, Space, space_of
from printpnp.tuples import NamedTuple

FILLS = frozenset((b"f", b"F", b"f*", b"B", b"B*", b"b", b"b*"))
STROKES = frozenset((b"S", b"s", b"B", b"B*", b"b", b"b*"))
PAINTS_PATH = FILLS | STROKES
SHOWS_TEXT = frozenset((b"Tj", b"TJ", b"'", b'"'))
SETS_COLOR = frozenset((b"g", b"rg", b"k", b"cs", b"sc", b"scn"))  # in capitals, for strokes

_BUILDS_PATH = frozenset((b"m", b"l", b"c", b"v", b"y", b"re", b"h", b"W", b"W*"))
_NOWHERE = Box(-1e9, -1e9, 0, 0)


class Paint(NamedTuple):
    """A colour: its numbers in a space, or a pattern, which may take numbers too."""

    space: Space = GREY
    numbers: tuple[float, ...] = (0,)
    pattern: str | None = None  # its name among the resources


INHERITED = Paint(UNKNOWN, ())  # in a form, when it is not known where it is used


@dataclass(slots=True)
class State:
    """The part of a viewer's state that we follow. `clip` is a box round the clip, if any."""

    matrix: Matrix = IDENTITY
    clip: Box | None = None
    fill: Paint = field(default_factory=Paint)
    stroke: Paint = field(default_factory=Paint)
    font: Any = None
    line_width: float = 1
    text_mode: int = 0
    blend_mode: str = "/Normal"

    def clipped(self, box: Box) -> Box | None:
        """What the clip leaves of a box."""
        return box.overlap(self.clip) if self.clip else box

    def inside(self, form: Any) -> State:
        """The state at the start of a form that is drawn now."""
        matrix = Matrix(*numbers_in(form, "/Matrix", IDENTITY)).then(self.matrix)
        left, bottom, right, top = numbers_in(form, "/BBox")
        box = matrix.bounds(Box.around([(left, bottom), (right, top)]))
        return replace(self, matrix=matrix, clip=self.clipped(box) or _NOWHERE)


class Step(NamedTuple):
    """An operation, and the state after it. A path is one step, that of its painting."""

    operation: Operation
    state: State  # it changes with the next step
    start: int  # of the path, or else of the operation
    box: Box | None = None  # round a path, or the point where a line of text starts


def walk(content: bytes, resources: Any, state: State) -> Iterator[Step]:
    """Each step of some content. Forms are not entered, and a malformed step changes nothing."""
    state = replace(state)
    saved: list[State] = []
    path: list[Operation] = []
    line = IDENTITY  # where the line of text starts
    for operation in operations(content):
        operator = operation.operator
        if operator in _BUILDS_PATH:
            path.append(operation)
        elif operator in PAINTS_PATH or operator == b"n":
            yield from _path_steps(path, operation, state)
            path = []
        elif operator in SHOWS_TEXT:
            start = line.then(state.matrix).apply((0, 0))
            yield Step(operation, state, operation.start, _around([start]))
        else:
            if operator == b"q":
                saved.append(replace(state))
            elif operator == b"Q":
                state = saved.pop() if saved else state
            elif operator in (b"BT", b"Tm", b"Td", b"TD"):
                line = _moved_line(line, operation)
            else:
                _follow(operation, resources, state)
            yield Step(operation, state, operation.start)


def _around(points: list[Point]) -> Box:
    return Box.around(points).grown(0.001)  # a straight line would have no area to overlap


def _path_steps(path: list[Operation], painting: Operation, state: State) -> Iterator[Step]:
    points: list[Point] = []
    for operation in path:
        numbers = operation.numbers
        if operation.operator == b"re" and len(numbers) == 4:
            x, y, width, height = numbers
            numbers = [x, y, x + width, y + height]
        points += zip(numbers[::2], numbers[1::2], strict=False)
    if not points:
        return

    box = _around(list(state.matrix.bounds(Box.around(points)).corners))
    operators = {operation.operator for operation in path}
    yield Step(painting, state, path[0].start, box)
    if b"W" in operators or b"W*" in operators:
        state.clip = state.clipped(box) or _NOWHERE


def _moved_line(line: Matrix, operation: Operation) -> Matrix:
    numbers = operation.numbers
    if len(numbers) == 2:
        return Matrix.move(*numbers).then(line)
    return Matrix(*numbers) if len(numbers) == 6 else IDENTITY


def _follow(operation: Operation, resources: Any, state: State) -> None:
    """Change the state as an operation does."""
    operator = operation.operator
    if operator in SETS_COLOR:
        state.fill = _paint(operation, state.fill, resources)
    elif operator.lower() in SETS_COLOR:
        state.stroke = _paint(operation, state.stroke, resources)
    elif operator == b"cm" and len(operation.numbers) == 6:
        state.matrix = Matrix(*operation.numbers).then(state.matrix)
    elif operator == b"w" and operation.numbers:
        state.line_width = operation.numbers[-1]
    elif operator == b"Tr" and operation.numbers:
        state.text_mode = int(operation.numbers[-1])
    elif operator == b"Tf":
        state.font = named(operation, resources, "/Font")
    elif operator == b"gs":
        settings = named(operation, resources, "/ExtGState")
        state.line_width = float(entry(settings, "/LW", state.line_width))
        mode = entry(settings, "/BM", state.blend_mode)
        state.blend_mode = resolved(mode[0]) if isinstance(mode, list) and mode else mode


def named(operation: Operation, resources: Any, kind: str) -> Any:
    """The resource that an operation names, if there is one."""
    names = operation.names
    return entry(listed(resources, kind), names[-1]) if names else None


def _paint(operation: Operation, current: Paint, resources: Any) -> Paint:
    operator = operation.operator.lower()
    numbers = tuple(operation.numbers)
    if operator == b"rg":
        return Paint(space_of("/DeviceRGB", resources), numbers)
    if operator in (b"g", b"k"):
        return Paint(GREY if operator == b"g" else CMYK, numbers)

    names = operation.names
    if operator == b"cs":
        return _first_paint(space_of(names[-1], resources)) if names else current
    space = current.space
    if current == INHERITED and len(numbers) == 3:
        space = space_of("/DeviceRGB", resources)
    return Paint(space, numbers, names[-1] if names else None)


def _first_paint(space: Space) -> Paint:
    """The colour that choosing a space sets: black, or a spot ink at full strength."""
    if space.family == "spot":
        return Paint(space, (1,) * len(space.inks))
    blacks = {"rgb": (0, 0, 0), "cmyk": (0, 0, 0, 1), "pattern": ()}
    return Paint(space, blacks.get(space.family, (0,)))
