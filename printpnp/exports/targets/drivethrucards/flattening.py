"""Taking the transparency out of a face, while keeping as much of it vector as can be."""

from __future__ import annotations

from collections.abc import Callable

from printpnp.exports.targets.drivethrucards.separations import Flattened
from printpnp.fonts.shaping import Shaped
from printpnp.geometry import paths
from printpnp.geometry.units import IDENTITY, Box, Matrix, Point, Size
from printpnp.graphics.display_list import Art, Group, Item, Picture, Run, Shape, colors_of
from printpnp.graphics.profiles import ColorSpace
from printpnp.layout.face import Face
from printpnp.pictures.raster import Bitmap
from printpnp.pictures.svg.picture import Svg

_OVERHANG = 0.25  # ems by which a glyph may reach past its advance
_FAR = 1e6  # mm: further than any bleed

Items = tuple[Item, ...]


class Flattener:
    """Makes faces opaque.

    `may_stay` says whether a page of another PDF can go into the file as it is.
    """

    def __init__(self, space: ColorSpace, dpi: float, may_stay: Callable[[Art], bool]) -> None:
        self._space = space
        self._dpi = dpi
        self._may_stay = may_stay
        self._verdicts: dict[Art, bool] = {}  # whether each vector picture must be flattened

    def flattened(self, face: Face, page: Size) -> Face:
        """A face with no transparency. `page` is its size with its bleed.

        All up to the last transparent item becomes one picture, but for text that nothing in that
        picture covers.
        """
        below, above = self._split(face.items, IDENTITY, [])
        if not below:
            return face
        art = Flattened.of(Face(face.cut, below), page, self._dpi, self._space)
        frame = face.cut.box.centred(*page)
        return Face(face.cut, (Picture(art, frame, frame), *above))

    def _split(self, items: Items, to_face: Matrix, covered: list[Box]) -> tuple[Items, Items]:
        """The items that go into the picture, and those that stay as they are above it.

        They are sorted from the top down. `covered` gathers where those in the picture lie.
        """
        below: list[Item] = []
        above: list[Item] = []
        for item in reversed(items):
            if isinstance(item, Group) and item.opacity == 1:
                inner_to_face = item.matrix.then(to_face)
                inner_below, inner_above = self._split(item.items, inner_to_face, covered)
                if inner_below:
                    below.append(item._replace(items=inner_below))
                if inner_above:
                    above.append(item._replace(items=inner_above))
            elif self._must_flatten(item) or _is_buried(item, to_face, covered):
                below.append(item)
                covered.append(to_face.bounds(_reach(item)))
            else:
                above.append(item)
        return tuple(reversed(below)), tuple(reversed(above))

    def _must_flatten(self, item: Item) -> bool:
        """Whether an item is transparent, or is art that cannot go into the file as it is."""
        if isinstance(item, Group):
            return item.opacity < 1 or any(map(self._must_flatten, item.items))
        if any(color.alpha < 1 for color in colors_of(item)):
            return True
        if not isinstance(item, Picture):
            return False

        art = item.art
        if isinstance(art, Bitmap):
            return bool(art.has_alpha or item.tint)
        if art not in self._verdicts:
            self._verdicts[art] = self._must_flatten_vectors(art)
        return self._verdicts[art]

    def _must_flatten_vectors(self, art: Art) -> bool:
        if isinstance(art, Svg):
            items = art.drawing().items
            return items is None or any(map(self._must_flatten, items))
        return not self._may_stay(art)


def _is_buried(item: Item, to_face: Matrix, covered: list[Box]) -> bool:
    """Whether an opaque item goes into the picture, because of what is above it there."""
    if not covered:
        return False
    if not isinstance(item, Run):
        return True
    box = to_face.bounds(_reach(item))
    return any(map(box.overlap, covered))


def _reach(item: Item) -> Box:
    """A box that holds all that the item may draw."""
    if isinstance(item, Run):
        return _reach_of_run(item)
    if isinstance(item, Shape):
        stroke = item.stroke
        longest_mitre = stroke.width * stroke.miter_limit / 2 if stroke else 0
        return paths.bounds(item.outline).grown(0.1 + longest_mitre)
    if isinstance(item, Picture):
        margins = [_FAR if bleeds else 0.0 for bleeds in item.bleeds]
        return item.window.extended(*margins)

    corners: list[Point] = []
    for inner in item.items:
        corners += _reach(inner).corners
    return item.matrix.bounds(Box.around(corners or [(0, 0)]))


def _reach_of_run(run: Run) -> Box:
    words = [piece for piece in run.pieces if isinstance(piece, Shaped)]
    width = sum(piece.width if isinstance(piece, Shaped) else piece for piece in run.pieces)
    ascent = max((word.ascent for word in words), default=0)
    descent = max((word.descent for word in words), default=0)

    box = Box(run.x, run.y - ascent * run.size, width * run.size, (ascent + descent) * run.size)
    overhang = _OVERHANG * run.size
    return box.extended(overhang, 0.05, overhang, 0.05)
