"""The lines that a proof lays over a face, and the room around it for its bleed."""

from __future__ import annotations

from printpnp.geometry import paths
from printpnp.geometry.paths import Outline, bleed_reach
from printpnp.geometry.units import IDENTITY, Box, Matrix
from printpnp.layout.face import Face
from printpnp.pdf.document import PlacedFace
from printpnp.printing.marks import NET_LINE_REACH, net_lines
from printpnp.tuples import NamedTuple


class Guides(NamedTuple):
    """Where a face is cut, how far it bleeds, and the margin that its text should keep."""

    trim: Outline
    bleed: Outline
    safe: Outline


def extent(face: Face, bleed: float) -> Box:
    """The box around all of a face that prints."""
    return face.cut.box.grown(bleed_reach(face.cut, bleed))


def guides_of(face: Face, bleed: float, safe: float) -> Guides:
    """A face's guides. On a box or a standee, each panel that is large enough has a margin."""
    margins: Outline = ()
    for panel, matrix in face.panels or [(face, IDENTITY)]:
        if 2 * safe < min(panel.cut.width, panel.cut.height):
            margins += paths.transformed(panel.cut.outline(-safe), matrix)
    return Guides(face.die or face.cut.outline(), _bleed_outline(face, bleed), margins)


def _bleed_outline(face: Face, bleed: float) -> Outline:
    return face.cut._replace(radius=0).outline(bleed)


def printed_layers(face: Face, bleed: float, matrix: Matrix) -> list[PlacedFace]:
    """The face with its bleed and, for a box or a standee, the lines that a sheet prints on it."""
    layers = [PlacedFace(face, matrix, bleed, _bleed_outline(face, bleed))]
    if face.die:
        layers.append(PlacedFace(Face(face.cut, net_lines(face)), matrix, NET_LINE_REACH))
    return layers
