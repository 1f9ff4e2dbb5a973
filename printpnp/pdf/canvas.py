"""The operators of one page or form, as they are written."""

from __future__ import annotations

from printpnp.files.cache import memoized
from printpnp.geometry import paths
from printpnp.geometry.units import IDENTITY, Matrix
from printpnp.pdf.objects import numbers
from printpnp.pdf.shared_objects import Content, Form, Resources, SharedObjects, Source
from printpnp.pdf.sources import Dictionary, name_for

MOST_REMEMBERED = 5000  # paths, or pictures in their places, in one PDF's SharedObjects

_POINT = "%.3f %.3f "
_STEPS = {"m": f"{_POINT}m", "l": f"{_POINT}l", "c": f"{_POINT * 3}c", "h": "h"}


class Canvas:
    """Gathers operators, and the sources of the objects that they name. It writes into no PDF.

    `scale` is how large one unit prints. `reach` is how far pictures run on past the piece's edge.
    """

    def __init__(self, shared: SharedObjects, scale: float = 1.0, reach: float = 0.0) -> None:
        self.shared = shared
        self.scale = scale
        self.reach = reach
        self.transparent = False
        self._operators: list[str] = []
        self._sources: dict[str, Source] = {}  # by name
        self._outer_scales: list[float] = []
        self.emit = self._operators.append

    def content(self) -> Content:
        """All that has been written."""
        operators = "\n".join(self._operators).encode()
        resources = Resources(tuple(self._sources), tuple(self._sources.values()))
        return Content(operators, resources, self.transparent)

    def use(self, name: str, source: Source, operator: str) -> None:
        """Write an operator that takes an object's name."""
        self._sources[name] = source
        self.emit(f"/{name} {operator}")

    def place(self, form: Form) -> None:
        """Draw a form that is written already. The content then suits only that PDF."""
        self.use(f"R{form.ref:d}", form, "Do")

    def include(self, content: Content) -> None:
        """Repeat here what another canvas has written."""
        self.emit(content.operators.decode())
        self._sources.update(zip(*content.resources, strict=True))
        self.transparent |= content.transparent

    def within(self, matrix: Matrix = IDENTITY, clip: paths.Outline | None = None) -> Canvas:
        """Move and clip what is drawn in a `with` block. `clip` is in the new coordinates."""
        self.emit(save_and_transform(matrix))
        if clip:
            self.emit(f"{self._path(clip)} W n")
        self._outer_scales.append(self.scale)
        self.scale *= matrix.scale
        return self

    def __enter__(self) -> None:
        pass

    def __exit__(self, *error: object) -> None:
        self.scale = self._outer_scales.pop()
        self.emit("Q")

    def fade(self, fill: float, stroke: float = 1.0) -> None:
        """Set the opacity of what follows. Use it only inside `within`, which ends it."""
        if min(fill, stroke) < 1:
            self._set_transparency(*_opacity(round(fill, 3), round(stroke, 3)))

    def multiply(self) -> None:
        """Make what follows add its ink to that below. Use it only inside `within`."""
        self._set_transparency("Multiply", Dictionary.of("ExtGState", {"BM": "/Multiply"}))

    def _set_transparency(self, name: str, state: Source) -> None:
        """Apply a graphics state that fades or masks what follows."""
        self.transparent = True
        self.use(name, state, "gs")

    def _path(self, outline: paths.Outline) -> str:
        """The operators that trace an outline. Most outlines recur on every card."""
        traced = self.shared.paths
        path = traced.get(outline)
        if path is None:
            if len(traced) > MOST_REMEMBERED:
                traced.clear()
            path = traced[outline] = trace(outline)
        return path


def trace(outline: paths.Outline) -> str:
    """The operators that trace an outline."""
    template = " ".join([_STEPS[operator] for operator, _ in outline])
    values = [value for _, points in outline for point in points for value in point]
    # Equal outlines must be written alike, whatever the signs of their zeros.
    return (template % tuple(values)).replace(".000 ", " ").replace("-0 ", "0 ")


@memoized(1024)  # the same few places recur on every sheet
def save_and_transform(matrix: Matrix) -> str:
    """The operators that begin a block in other coordinates."""
    return "q" if matrix == IDENTITY else f"q {numbers(matrix)} cm"


@memoized(1024)
def _opacity(fill: float, stroke: float) -> tuple[str, Dictionary]:
    state = Dictionary.of("ExtGState", {"ca": fill, "CA": stroke})
    return name_for(state), state
