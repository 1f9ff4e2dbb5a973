"""The version stamp at the foot of each front. It is no part of the face, so it changes no look."""

from __future__ import annotations

from collections.abc import Iterator

from printpnp.files.cache import memoized
from printpnp.geometry.paths import Cut, encloses, flattened
from printpnp.geometry.polygons import crosses
from printpnp.geometry.units import IDENTITY, Box, Matrix
from printpnp.graphics.display_list import Item
from printpnp.layout.face import Face
from printpnp.layout.text.labels import Labeller
from printpnp.printing import marks

_POINTS = 4.5
_HEIGHT = 1.9  # mm
_LIFT = 0.7  # mm from the cut
_SEARCH_STEPS = 24
_HARMLESS_OVERLAP = 0.3  # mm: the edge of a line's box holds no ink


def stamp_place(front: Face) -> tuple[Cut, Matrix]:
    """The shape that is stamped, and the transform from it to the face.

    That is a box's front panel, or else the whole piece, and so a standee's foot.
    """
    if front.panels:
        panel, to_face = front.panels[0]
        if panel.cut.width < front.cut.width - 1:
            return panel.cut, to_face
    return front.cut, IDENTITY


def draw_stamp(text: str, cut: Cut, labeller: Labeller) -> tuple[Item, ...]:
    """The stamp, at the foot of a piece of this shape."""
    return tuple(marks.tag(text, _stamp_box(cut), _POINTS, labeller))


def stamp_fits(text: str, cut: Cut, labeller: Labeller) -> bool:
    """Whether the stamp can be printed whole on a piece of this shape."""
    return labeller.width(text, _POINTS) <= _stamp_box(cut).width


def covers_text(text: str, front: Face, labeller: Labeller) -> bool:
    """Whether the stamp would lie over a line of the front's own text."""
    cut, to_face = stamp_place(front)
    ground = marks.tag_ground(text, _stamp_box(cut), _POINTS, labeller)
    covered = to_face.bounds(ground.grown(-_HARMLESS_OVERLAP))
    return any(covered.overlap(line) for line in _text_lines(front))


def _stamp_box(cut: Cut) -> Box:
    """The room for the stamp: as low as the outline allows a line of some width."""
    if cut.silhouette:
        return _lowest_room(cut)
    if cut.shape == "rect":
        lift = _LIFT
        width = cut.width - 2 * min(cut.radius, cut.width / 4) - 2
    else:
        lift = cut.height * 0.14
        width = cut.width * 0.45
    width = max(width, cut.width / 4)
    return Box((cut.width - width) / 2, cut.height - lift - _HEIGHT, width, _HEIGHT)


@memoized(64)
def _lowest_room(cut: Cut) -> Box:
    """The lowest wide place for the stamp that lies wholly inside a free outline."""
    polygons = flattened(cut.outline())
    for share in (0.45, 0.3, 0.2):
        width = cut.width * share
        for row in range(_SEARCH_STEPS, 0, -1):
            for column in sorted(
                range(_SEARCH_STEPS + 1), key=lambda n: abs(2 * n - _SEARCH_STEPS)
            ):
                x = (cut.width - width) * column / _SEARCH_STEPS
                box = Box(x, (cut.height - _HEIGHT) * row / _SEARCH_STEPS, width, _HEIGHT)
                if encloses(polygons, box.centre) and not crosses(polygons, box.grown(_LIFT)):
                    return box
    return cut.box.centred(0, _HEIGHT)  # no stamp fits, of which the user is told


def _text_lines(face: Face) -> tuple[Box, ...]:
    """The box of each line of text, on the face. They are noted, as a kept face has no parts."""
    return face.noted("text lines", lambda: tuple(_lines_in_parts(face)))


def _lines_in_parts(face: Face) -> Iterator[Box]:
    for panel, to_face in face.panels or [(face, IDENTITY)]:
        for part in panel.parts:
            for line in part.lines:
                yield part.matrix.then(to_face).bounds(line)
