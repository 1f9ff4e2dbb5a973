"""How marks are drawn: on sheets, on nets and on a board's tiles. All are black ink alone."""

from __future__ import annotations

from collections.abc import Iterable

from printpnp.documents.catalogue import catalogue_for
from printpnp.geometry import paths
from printpnp.geometry.paths import Outline, Step
from printpnp.geometry.units import Box, Point
from printpnp.graphics.color import BLACK, WHITE
from printpnp.graphics.display_list import Group, Item, Shape, Stroke
from printpnp.impose.sheet import Mark, Tile
from printpnp.layout.face import Face
from printpnp.layout.text.labels import Labeller

NET_LINE_REACH = 3.0  # mm by which the marks for a fold pass its piece's bounding box

_LINE = Stroke(BLACK, 0.15)
_WHITE_LINE = Stroke(WHITE, 0.15)
_WHITE_EDGE = Stroke(WHITE, 0.45)
_PENS = {
    "line": (_LINE,),
    "white": (_WHITE_LINE,),
    "dashed": (_LINE._replace(dash=(2.0, 1.5)),),
    "edged": (_WHITE_EDGE, _LINE),
    "chequered": (_WHITE_LINE, _LINE._replace(dash=(1.0, 1.0))),
}
# Half of each of these is clipped away, which leaves a black line and then a white one.
_DIE_PENS = (Stroke(WHITE, 0.7, join="round"), Stroke(BLACK, 0.3, join="round"))
_FOLD_GUIDE_PENS = (Stroke(WHITE, 0.8, (0.8, 0.5)), Stroke(BLACK, 0.2, (0.8, 0.5)))
_ON_FOLD_PENS = [pen._replace(dash=(0.8, 3.2)) for pen in _PENS["edged"]]  # sparse, as they stay
_ARROW_EDGE = Stroke(WHITE, 0.3, join="round")


def drawn(marks: Iterable[Mark]) -> tuple[Item, ...]:
    """Marks as shapes."""
    items: list[Item] = []
    for style, outline in marks:
        if style == "solid":
            items.append(Shape(outline, BLACK, fine=True))
        else:
            items += [Shape(outline, None, pen) for pen in _PENS[style]]
    return tuple(items)


def net_lines(face: Face, is_tiled: bool = False) -> tuple[Item, ...]:
    """The lines around a box or a standee: solid where it is cut, dashed in line with each fold.

    All lie outside the piece. Tiles are trimmed before they are scored and would lose such dashes,
    so a net that `is_tiled` has a few on the folds themselves.
    """
    around = face.cut.box.grown(NET_LINE_REACH)
    guides = _fold_guides(face.folds, around)
    lines = [Shape(guides, None, pen) for pen in _FOLD_GUIDE_PENS]
    lines += [Shape(face.die, None, pen) for pen in _DIE_PENS]
    waste = paths.polygon(around.corners[::-1]) + face.die  # a die runs clockwise
    on_folds = [Shape(face.folds, None, pen) for pen in _ON_FOLD_PENS if is_tiled]
    return Group(tuple(lines), clip=waste), *on_folds


def _fold_guides(folds: Outline, around: Box) -> Outline:
    """Each fold's line across the whole box, in two halves, so that both ends start with a dash."""
    middle_x, middle_y = around.centre
    halves = []
    for (x, y), (end_x, _) in paths.flattened(folds):
        if x == end_x:
            halves += [((x, edge), (x, middle_y)) for edge in (around.y, around.bottom)]
        else:
            halves += [((edge, y), (middle_x, y)) for edge in (around.x, around.right)]

    steps: list[Step] = []
    for half in dict.fromkeys(halves):  # several folds may lie in one line
        steps += paths.polyline(*half)
    return tuple(steps)


def joining_marks(tile: Tile, labeller: Labeller) -> tuple[Item, ...]:
    """Arrows on the strips of a tile that its neighbours will cover.

    Their tips show where the neighbour's edge goes.
    """
    depth = min(tile.overlap - 0.6, 3.0)
    if depth < 0.5:
        return ()
    width = tile.window.width
    height = tile.window.height
    has_tile_on_right = tile.column + 1 < tile.columns
    has_tile_below = tile.row + 1 < tile.rows

    arrows = []
    if has_tile_on_right:
        arrows += _arrows_pointing_left(width - tile.overlap, height, depth)
    if has_tile_below:
        for arrow in _arrows_pointing_left(height - tile.overlap, width, depth):
            arrows.append([(y, x) for x, y in arrow])  # now it points up
    items: list[Item] = [
        Shape(paths.polygon(arrow), BLACK, _ARROW_EDGE, fine=True) for arrow in arrows
    ]

    if has_tile_below and tile.overlap >= 3:
        below = tile._replace(row=tile.row + 1)
        box = Box(width * 0.2, height - tile.overlap / 2 - 1.2, 24, 2.4)
        tr = catalogue_for(labeller)
        items += tag(tr("glue {tile} over this", tile=below.name), box, 6, labeller)
    return tuple(items)


def _arrows_pointing_left(seam_x: float, length: float, depth: float) -> list[list[Point]]:
    """Three triangles along an upright seam."""
    tip = seam_x + 0.2
    arrows = []
    for share in (0.1, 0.5, 0.9):
        y = length * share
        arrows.append([(tip, y), (tip + depth, y - depth / 2), (tip + depth, y + depth / 2)])
    return arrows


def tag(text: str, box: Box, points: float, labeller: Labeller) -> list[Item]:
    """Words on a white ground, so that they read on any colour."""
    ground = paths.rectangle(tag_ground(text, box, points, labeller), (0.4,) * 4)
    return [Shape(ground, WHITE), *labeller.line(text, box, points, align="center")]


def tag_ground(text: str, box: Box, points: float, labeller: Labeller) -> Box:
    """The part of `box` that a tag's white ground covers."""
    return box.centred(min(box.width, labeller.width(text, points) + 1), box.height)
