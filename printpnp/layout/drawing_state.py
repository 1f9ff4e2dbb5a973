"""What an element inherits from the groups around it."""

from __future__ import annotations

from collections.abc import Iterable

from printpnp.files.cache import memoized
from printpnp.geometry.paths import Cut, Outline
from printpnp.geometry.units import IDENTITY, Matrix
from printpnp.layout.bleed.edges import Edge, edges_of
from printpnp.tuples import NamedTuple


class DrawingState(NamedTuple):
    """The piece, and the turns, clips and opacity under which an element is drawn on it."""

    cut: Cut
    matrix: Matrix  # from the element's coordinates to the face
    opacity: float
    clips: tuple[Outline, ...]  # on the face
    ignore: frozenset[str]  # the checks that are turned off
    edges: tuple[Edge, ...]  # the piece's, in the element's coordinates: they follow from the rest

    def within(
        self, matrix: Matrix, opacity: float = 1.0, ignore: Iterable[str] | None = None
    ) -> DrawingState:
        """The state inside an element that adds these."""
        inside = self
        if matrix != IDENTITY:
            matrix = matrix.then(self.matrix)
            inside = inside._replace(matrix=matrix, edges=edges_of(self.cut, matrix))
        if ignore or opacity < 1:
            inside = inside._replace(
                ignore=self.ignore.union(ignore or ()), opacity=self.opacity * opacity
            )
        return inside


@memoized(64)
def whole_piece(cut: Cut, ignore: frozenset[str]) -> DrawingState:
    """The state of an element that is in no group."""
    return DrawingState(cut, IDENTITY, 1.0, (), ignore, edges_of(cut, IDENTITY))
