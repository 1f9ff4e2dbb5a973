"""A sheet's lines, in the layers that a cutting program tells apart."""

from __future__ import annotations

from collections.abc import Sequence

from printpnp.geometry.paths import Outline
from printpnp.tuples import NamedTuple


class Layer(NamedTuple):
    """A kind of line. Cutting programs tell lines apart by layer or by colour."""

    name: str
    label: str  # in Inkscape
    svg_color: str
    dxf_color: int  # an index into AutoCAD's palette
    filled: bool = False


# inkscape-silhouette cuts every layer but those with "regmark" or "print" in their label.
MARKS = Layer("marks", "Regmarks", "#000000", 7, filled=True)
FOLD = Layer("fold", "Folds (skipped, as a Print layer is)", "#0000ff", 5)
CUT = Layer("cut", "Cut", "#ff0000", 1)

# The outlines of each layer, in the order in which the machine takes them.
Drawing = Sequence[tuple[Layer, Sequence[Outline]]]


def number_text(value: float) -> str:
    """A number as both kinds of file give it: to four places, with no zeros at its end."""
    return f"{round(value, 4) + 0:.4f}".rstrip("0").rstrip(".")  # adding 0 turns -0.0 into 0.0
