"""The operators of one page or form, as they are written."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager

from printpnp.files.cache import memoized
from printpnp.geometry import paths
from printpnp.geometry.units import IDENTITY, Matrix
from printpnp.pdf.objects import Entries, Ref, numbers
from printpnp.pdf.shared_objects import Content, Form, Resource, SharedObjects

MOST_REMEMBERED = 5000  # paths, or pictures in their places, in one PDF's SharedObjects


class Canvas:
    """Gathers operators, and the objects that they name.

    `scale` is how large one unit prints. `reach` is how far pictures run on past the piece's edge.
    """

    def __init__(self, shared: SharedObjects, scale: float = 1.0, reach: float = 0.0) -> None:
        self.shared = shared
        self.scale = scale
        self.reach = reach
        self.transparent = False
        self._operators: list[str] = []
        self._resources: dict[Resource, None] = {}  # a set that keeps its order
        self.emit = self._operators.append

    def content(self) -> Content:
        """All that has been written."""
        operators = "\n".join(self._operators).encode()
        return Content(operators, tuple(self._resources), self.transparent)

    def name(self, kind: str, ref: Ref) -> str:
        """The name by which operators refer to an object, which thus counts as used."""
        self._resources[kind, ref] = None
        return f"/R{ref}"

    def place(self, form: Form) -> None:
        """Draw a form."""
        self.transparent |= form.transparent
        self.emit(f"{self.name('XObject', form.ref)} Do")

    def include(self, content: Content) -> None:
        """Repeat here what another canvas has written."""
        self.emit(content.operators.decode())
        self._resources.update(dict.fromkeys(content.resources))
        self.transparent |= content.transparent

    @contextmanager
    def within(
        self, matrix: Matrix = IDENTITY, clip: paths.Outline | None = None
    ) -> Iterator[None]:
        """Move and clip what is drawn in the block. `clip` is in the new coordinates."""
        outer_scale = self.scale
        self.emit(_save_and_transform(matrix))
        if clip:
            self.emit(f"{self._path(clip)} W n")
        self.scale *= matrix.scale
        yield
        self.scale = outer_scale
        self.emit("Q")

    def fade(self, fill: float, stroke: float = 1.0) -> None:
        """Set the opacity of what follows. Use it only inside `within`, which ends it."""
        if min(fill, stroke) < 1:
            self._set_transparency({"ca": round(fill, 3), "CA": round(stroke, 3)})

    def multiply(self) -> None:
        """Make what follows add its ink to that below. Use it only inside `within`."""
        self._set_transparency({"BM": "/Multiply"})

    def _set_transparency(self, state: Entries) -> None:
        """Apply a graphics state that fades or masks what follows."""
        self.transparent = True
        ref = self.shared.file.add_once(state)
        self.emit(f"{self.name('ExtGState', ref)} gs")

    def _path(self, outline: paths.Outline) -> str:
        """The operators that trace an outline. Most outlines recur on every card."""
        traced = self.shared.paths
        path = traced.get(outline)
        if path is None:
            if len(traced) > MOST_REMEMBERED:
                traced.clear()
            path = traced[outline] = _trace(outline)
        return path


def _trace(outline: paths.Outline) -> str:
    steps = []
    for operator, points in outline:
        operands = "".join([f"{x:.3f} {y:.3f} " for x, y in points])
        steps.append(operands + operator)
    return " ".join(steps).replace(".000 ", " ")


@memoized(1024)  # the same few places recur on every sheet
def _save_and_transform(matrix: Matrix) -> str:
    return "q" if matrix == IDENTITY else f"q {numbers(matrix)} cm"
