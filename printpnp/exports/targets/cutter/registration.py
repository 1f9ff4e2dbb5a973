"""Registration marks of the Silhouette kind, by which a machine finds its place on a sheet."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from printpnp.findings import Problem, quoted
from printpnp.geometry import paths
from printpnp.geometry.paths import Outline
from printpnp.geometry.units import Box, Matrix, Size, parse_mm
from printpnp.places import flag_place
from printpnp.tuples import NamedTuple

# All in mm.
ARM = 20
THICKNESS = 0.5
_SQUARE = 5
_CLEARANCE = 3  # bare paper between the marks and all else
_LABEL_BAND = 3  # around the pieces. Beside the marks it may stand out, as it is not cut
_USUAL_INSET = 10
_LEAST_INSET = 5
_GREATEST_INSET = 50

_CORNER = paths.polygon(
    [(0, 0), (ARM, 0), (ARM, THICKNESS), (THICKNESS, THICKNESS), (THICKNESS, ARM), (0, ARM)]
)


class Registration(NamedTuple):
    """Which marks a machine reads: a square and two corners, or four corners."""

    marks: int
    inset: float  # from the paper's edges

    @staticmethod
    def asked_for(options: Mapping[str, Any]) -> Registration:
        """The marks that an export's options ask for. Raises Problem for unusable ones."""
        marks = options.get("marks", 3)
        if marks not in (3, 4):
            message = f"no machine reads {quoted(marks)} registration marks"
            raise Problem(message, "give 3, or 4 for a Cameo 5 Alpha", where=flag_place("marks"))

        typed = options.get("mark_inset", _USUAL_INSET)
        where = flag_place("mark_inset")
        hint = f"give a length from {_LEAST_INSET} to {_GREATEST_INSET} mm, such as 0.625in"
        try:
            inset = parse_mm(typed)
        except Problem as problem:
            raise Problem(problem.message, hint, where=where) from None
        if not _LEAST_INSET <= inset <= _GREATEST_INSET:
            raise Problem(f"{quoted(typed)} is not a usable inset", hint, where=where)
        return Registration(int(marks), inset)

    @property
    def margins(self) -> tuple[float, float, float, float]:
        """What upright paper keeps free at its top, right, bottom and left."""
        end = self.inset + ARM + _CLEARANCE
        side = self.inset - _LABEL_BAND
        return end, side, end, side

    def outlines(self, size: Size) -> list[Outline]:
        """A page's marks: at the top left, the top right, the bottom left, and perhaps the last."""
        left, top = self.inset, self.inset
        right, bottom = (side - self.inset for side in size)
        corners = [
            paths.transformed(_CORNER, Matrix(1, 0, 0, 1, left, top)),
            paths.transformed(_CORNER, Matrix(-1, 0, 0, 1, right, top)),
            paths.transformed(_CORNER, Matrix(1, 0, 0, -1, left, bottom)),
            paths.transformed(_CORNER, Matrix(-1, 0, 0, -1, right, bottom)),
        ]
        if self.marks == 4:
            return corners
        return [paths.rectangle(Box(left, top, _SQUARE, _SQUARE)), *corners[1:3]]
