"""Pieces that are cut out and then folded. A standee is here, and a box in `tuck_boxes`."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace

from printpnp.geometry import paths
from printpnp.geometry.paths import Cut, Outline, Step
from printpnp.geometry.units import Box, Matrix, Point
from printpnp.graphics.color import WHITE, Color
from printpnp.graphics.display_list import Gradient, Group, Item, Picture, Shape, leaves
from printpnp.layout.face import Face
from printpnp.pictures.mean_color import mean_color
from printpnp.tuples import NamedTuple

PanelMaker = Callable[[str, Cut], Face | None]  # a side's name and size
# Gives the face that a function makes of some others. The text names all else that it depends on.
Assembler = Callable[[str, Sequence[Face], Callable[[], Face]], Face]
Fold = tuple[Point, Point]

_SPILL = 6.0  # how far a panel's picture may run on at an open edge


class Panel(NamedTuple):
    """The place of one face in a net. `open_sides` are named as they lie in the net."""

    side: str
    box: Box
    turn: int = 0
    open_sides: tuple[str, ...] = ()

    @property
    def cut(self) -> Cut:
        """Its size, as it is read."""
        if self.turn % 180:
            return Cut("rect", self.box.height, self.box.width)
        return Cut("rect", self.box.width, self.box.height)

    @property
    def to_net(self) -> Matrix:
        """What takes its face to its place."""
        cut = self.cut
        upright = self.box.centred(cut.width, cut.height)
        return Matrix.move(upright.x, upright.y).then(Matrix.turn(self.turn, self.box.centre))

    @property
    def clip(self) -> Outline:
        """Its box, with room to run on at each open side."""
        sides = ("left", "top", "right", "bottom")
        spills = [_SPILL if side in self.open_sides else 0.0 for side in sides]
        return paths.rectangle(self.box.extended(*spills))


def _flap_color(front: Face) -> Color:
    """The colour of the flaps: that of the front's background."""
    first = next(leaves(front.items), None)
    if isinstance(first, Picture) and first.window.holds(front.cut.box.grown(-0.1)):
        return first.tint or mean_color(first.art)
    if isinstance(first, Shape) and front.parts[0].name == "background":
        if isinstance(first.fill, Gradient):
            _, last_color = first.fill.stops[-1]
            return last_color
        return first.fill or WHITE
    return WHITE


def afresh(how: str, sources: Sequence[Face], make: Callable[[], Face]) -> Face:
    """The `Assembler` that reuses nothing."""
    return make()


def net(
    make: PanelMaker,
    panels: list[Panel],
    flaps: list[Box],
    die: Outline,
    folds: list[Fold],
    assembler: Assembler = afresh,
) -> Face:
    """One face that holds all the panels, on a ground that also covers the flaps."""
    faces = {}
    for panel in panels:
        if face := make(panel.side, panel.cut):
            faces[panel] = face

    def assemble() -> Face:
        ground_color = _flap_color(next(iter(faces.values()))) if faces else WHITE
        return _assembled(faces, ground_color, flaps + [panel.box for panel in panels], die, folds)

    how = repr(("net", list(faces), panels, flaps, die, folds))
    return assembler(how, list(faces.values()), assemble)


def net_from_panels(
    old: Face,
    old_panels: list[Panel],
    panels: list[Panel],
    flaps: list[Box],
    die: Outline,
    folds: list[Fold],
) -> Face:
    """Another net, whose panels show what those of the same sides do in the `old` one."""
    side_at = {panel.to_net: panel.side for panel in old_panels}
    ground, *groups = old.items
    assert isinstance(ground, Shape)

    # Its items count, not its `panels`: a draft may have put placeholders among them.
    faces_by_side = {}
    for (face, to_net), clipped in zip(old.panels, groups, strict=True):
        assert isinstance(clipped, Group)
        [placed] = clipped.items
        assert isinstance(placed, Group)
        faces_by_side[side_at[to_net]] = replace(face, items=placed.items)

    faces = {panel: faces_by_side[panel.side] for panel in panels if panel.side in faces_by_side}
    return _assembled(faces, ground.fill, flaps + [panel.box for panel in panels], die, folds)


def _assembled(
    faces: dict[Panel, Face],
    ground_color: Color | Gradient | None,
    ground_boxes: list[Box],
    die: Outline,
    folds: list[Fold],
) -> Face:
    placed: list[tuple[Face, Matrix]] = []
    items: list[Item] = []
    for panel, face in faces.items():
        placed.append((face, panel.to_net))
        items.append(Group((Group(face.items, panel.to_net),), clip=panel.clip))

    faults = []
    for face, to_net in placed:
        for fault in face.faults:
            faults.append(fault._replace(box=fault.box and to_net.bounds(fault.box)))
    even_sizes = sum((face.even_sizes for face in faces.values()), start=())

    ground: list[Step] = []
    for box in ground_boxes:
        ground += paths.rectangle(box.grown(_SPILL))

    fold_lines: list[Step] = []
    for fold in folds:
        fold_lines += paths.polyline(*fold)

    bounds = paths.bounds(die)
    return Face(
        Cut("rect", round(bounds.width, 6), round(bounds.height, 6)),
        (Shape(tuple(ground), ground_color), *items),
        faults=tuple(dict.fromkeys(faults)),
        panels=tuple(placed),
        die=die,
        folds=tuple(fold_lines),
        even_sizes=even_sizes,
    )


def standee(make: PanelMaker, figure: Cut, base: float, assembler: Assembler = afresh) -> Face:
    """A strip that folds at the figure's head.

    Its two feet fold out, or are glued one over the other.
    """
    width, height = figure.width, figure.height
    strip = Box(0, 0, width, 2 * (height + base))
    head = base + height

    creases = [head]
    front_open = ["left", "right"]
    back_open = ["left", "right"]
    if base:
        creases += [base, base + 2 * height]
    else:
        front_open.append("bottom")
        back_open.append("top")

    panels = [
        Panel("front", Box(0, head, width, height), 0, tuple(front_open)),
        Panel("back", Box(0, base, width, height), 180, tuple(back_open)),
    ]
    folds: list[Fold] = [((0, y), (width, y)) for y in creases]
    return net(make, panels, [strip], paths.rectangle(strip), folds, assembler)
