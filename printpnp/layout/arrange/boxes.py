"""Placing elements by their own boxes, and beside one another."""

from __future__ import annotations

from collections.abc import Sequence

from printpnp.findings import Problem, quoted
from printpnp.geometry.units import TOLERANCE, Box, Point, Size, show
from printpnp.layout.arrange.avoiding import obstacle_to
from printpnp.layout.arrange.axes import ACROSS, DOWN, edges_along, length_of
from printpnp.layout.nodes import Loose, Node, extents
from printpnp.layout.text.obstacles import Obstacle
from printpnp.schema.template_kinds import AUTO
from printpnp.tuples import NamedTuple

FIRM: Loose = (False, False)

# For each axis, the key that names the sibling to follow, and the key that names the next one.
_ANCHOR_KEYS = (("after", "before"), ("below", "above"))
_MOST_TRIALS = 8  # at the height of a text whose top depends on it
_LONGEST_CHAIN = 100  # of siblings that each wait for a later one


class Placed(NamedTuple):
    """A node in its box. `turn` is what its flow adds to its own rotation, in degrees."""

    node: Node
    box: Box
    turn: float = 0.0


class Arrangement(NamedTuple):
    """Children in their boxes. `size` is the room that they need."""

    children: list[Placed]
    size: Size


class _Slot(NamedTuple):
    """The room that a node has along one axis."""

    low: float
    high: float
    size: float | None  # None for that of the content
    lean: float  # 0 to the start, 1 to the end
    margins: float | None  # what it needs beside its size; None if it takes what its parent has

    @property
    def room(self) -> float:
        return max(0.0, self.high - self.low)

    def start(self, size: float) -> float:
        """Where a node of this size begins."""
        return self.low + (self.high - self.low - size) * self.lean


def place_one(node: Node, parent: Box) -> Box:
    """The box of a node that has no siblings."""
    across = _slot(node, ACROSS, parent, {}, loose=False)
    down = _slot(node, DOWN, parent, {}, loose=False)
    return _box_in(node, across, down)


def arrange_free(nodes: Sequence[Node], parent: Box, loose: Loose = FIRM) -> Arrangement:
    """Place children by their own boxes and anchors, as in a group with no flow."""
    siblings = _Siblings(nodes, parent, loose)
    placed = [Placed(node, siblings.box_of(node)) for node in nodes if not node.hidden]
    for node, box, _ in placed:
        if node.avoided():
            node.flow_round(siblings.obstacles_to(node), box)
    width, height = siblings.needed_size
    return Arrangement(placed, (width, height))


def _slot(node: Node, axis: int, parent: Box, anchors: dict[str, Box], loose: bool) -> _Slot:
    """The room that a node's box and anchors leave it along one axis.

    `anchors` holds the boxes of the siblings that it names, by the key that names each.
    """
    extent = extents(node.props)[axis]
    parent_start, parent_end = edges_along(parent, axis)
    parent_length = length_of(parent, axis)

    low, high = parent_start, parent_end
    previous = following = None
    if anchors:
        previous, following = map(anchors.get, _ANCHOR_KEYS[axis])
        if previous:
            _, previous_end = edges_along(previous, axis)
            low = previous_end + node.anchor_gap(axis)
        if following:
            following_start, _ = edges_along(following, axis)
            high = following_start - node.anchor_gap(axis)
        states_no_place = extent.start is None and extent.end is None and extent.centre is None
        if states_no_place and not (previous or following):  # it lines up with its neighbour
            neighbour = next(iter(anchors.values()))
            low, high = edges_along(neighbour, axis)
    is_anchored = bool(previous or following)

    start_margin = extent.start.of(parent_length) if extent.start else 0.0
    end_margin = extent.end.of(parent_length) if extent.end else 0.0
    low += start_margin
    high -= end_margin
    is_inside_out = 0 < parent_length < start_margin + end_margin - TOLERANCE
    if is_inside_out and not (extent.size or loose or node.hidden or node.reports_lack_of_room):
        raise _inside_out(node, axis, parent_length)

    if extent.centre:
        middle = parent_start + extent.centre.of(parent_length)
        reach = min(abs(middle - low), abs(high - middle))
        low, high = middle - reach, middle + reach

    from_start = bool(previous or extent.start)
    from_end = bool(following or extent.end)
    if from_start != from_end:
        lean = 1.0 if from_end else 0.0
    elif is_anchored and extent.size:
        lean = 0.0 if previous else 1.0
    else:
        lean = 0.5

    room_before = low - parent_start if from_start else 0.0
    room_after = parent_end - high if from_end else 0.0
    margins = room_before + room_after

    if extent.size:
        size = None if extent.size is AUTO else extent.size.of(parent_length)
        return _Slot(low, high, size, lean, margins)
    if node.has_own_size():
        upright_axis = 1 - axis if node.props.sideways else axis
        one_sided = from_start != from_end and (is_anchored or not node.uses_room(upright_axis))
        if extent.centre or one_sided or (loose and node.reflows):
            return _Slot(low, high, None, lean, margins)
    return _Slot(low, high, max(0.0, high - low), lean, None)


def _inside_out(node: Node, axis: int, parent_length: float) -> Problem:
    """The error for two opposite sides that pass each other."""
    sides = "top and bottom" if axis == DOWN else "left and right"
    name = quoted(node.element.name)
    message = f"{name}: its {sides} add up to more than its parent's {show(parent_length)} mm"
    return Problem(message, "each counts inwards from its own edge", where=node.place("box"))


def _box_in(node: Node, across: _Slot, down: _Slot) -> Box:
    """A node's box in its two slots. Its content gives any size that they leave open."""
    width, height = across.size, down.size
    if width is None or height is None:
        content_width = content_height = 0.0
        if not node.hidden:
            content_width, content_height = node.measure(width, height, (across.room, down.room))
        if width is None:
            width = min(content_width, across.room)
        if height is None:
            height = min(content_height, down.room)
    return Box(across.start(width), down.start(height), width, height)


def _anchor_name(node: Node, side: str) -> str:
    """The sibling that one of the keys after, before, below and above names, if any."""
    return getattr(node.props, side) or ""


class _Siblings:
    """Children being placed. Each is placed when first asked for, so it may name a later one."""

    def __init__(self, nodes: Sequence[Node], parent: Box, loose: Loose) -> None:
        self._nodes = nodes
        self._parent = parent
        self._loose = loose
        self._boxes: dict[Node, Box] = {}
        self._by_name: dict[str, tuple[Node, Box]] = {}
        self.needed_size = [0.0, 0.0]  # along each loose axis

    def box_of(self, node: Node, waiting: tuple[Node, ...] = ()) -> Box:
        """A child's box. `waiting` are the siblings that cannot be placed until it is."""
        if node in self._boxes:
            return self._boxes[node]
        settled = node.variant.settled_boxes if self._loose == FIRM else None
        if settled and self._parent in settled:
            return settled[self._parent]

        anchors = {}
        for side in node.variant.anchors:
            if _anchor_name(node, side):
                anchors[side] = self._anchor(node, side, waiting)
        across = _slot(node, ACROSS, self._parent, anchors, self._loose[ACROSS])
        down = _slot(node, DOWN, self._parent, anchors, self._loose[DOWN])
        if node.avoided() and not node.hidden:
            box = self._box_round_obstacles(node, across, down, waiting)
        else:
            box = _box_in(node, across, down)
        self._boxes[node] = box

        for axis, slot in enumerate((across, down)):
            if self._loose[axis] and slot.margins is not None and not node.hidden:
                outer_length = length_of(box, axis) + slot.margins
                self.needed_size[axis] = max(self.needed_size[axis], outer_length)
        if settled is not None and across.size is not None and down.size is not None:
            settled[self._parent] = box
        return box

    def obstacles_to(self, node: Node, waiting: tuple[Node, ...] = ()) -> list[Obstacle]:
        """The siblings that a child avoids. Each repeat of one is an obstacle of its own."""
        obstacles = []
        for name in filter(None, node.avoided()):
            repeats = [sibling for sibling in self._nodes if sibling.element.name == name]
            if not repeats or node in waiting or node in repeats:
                fault = "leads round in a loop" if repeats else "is no element of this group"
                hint = "give the text a height of its own" if repeats else "name another element"
                raise Problem(f"avoid: {quoted(name)} {fault}", hint, where=node.place("avoid"))
            for sibling in repeats:
                if sibling.hidden:
                    continue
                if obstacle := obstacle_to(node, sibling, self.box_of(sibling, (*waiting, node))):
                    obstacles.append(obstacle)
        return obstacles

    def _box_round_obstacles(
        self, node: Node, across: _Slot, down: _Slot, waiting: tuple[Node, ...]
    ) -> Box:
        """The box of a child that avoids others. It takes all its room across."""
        width = across.room if across.size is None else across.size
        across = across._replace(size=width)
        if down.size is not None:
            return _box_in(node, across, down)

        obstacles = self.obstacles_to(node, waiting)
        box = Box(across.start(width), down.start(0.0), width, 0.0)
        for _ in range(_MOST_TRIALS):
            node.flow_round(obstacles, box)
            needed = _box_in(node, across, down)
            if needed.height <= box.height + TOLERANCE:
                break
            box = needed
        return box

    def _named(self, node: Node, side: str, waiting: tuple[Node, ...]) -> tuple[Node, Box]:
        """The sibling that `side` names, and the box around all its repeats."""
        name = _anchor_name(node, side)
        if name in self._by_name:
            return self._by_name[name]

        repeats = [sibling for sibling in self._nodes if sibling.element.name == name]
        if not repeats or node in waiting or len(waiting) > _LONGEST_CHAIN:
            fault = "leads round in a loop" if repeats else "is no element of this group"
            message = f"{side}: {quoted(name)} {fault}"
            raise Problem(message, "name another element", where=node.place(side))

        corners: list[Point] = []
        for repeat in repeats:
            corners += self.box_of(repeat, (*waiting, node)).corners
        self._by_name[name] = repeats[0], Box.around(corners)
        return self._by_name[name]

    def _anchor(self, node: Node, side: str, waiting: tuple[Node, ...]) -> Box:
        """The box that a node counts from, on the side where it names a sibling."""
        sibling, box = self._named(node, side, waiting)
        axis = DOWN if side in _ANCHOR_KEYS[DOWN] else ACROSS
        if not sibling.hidden and (length_of(box, axis) or sibling.shows_without_area):
            return box

        # What is left out, or is empty, takes no room, and nor does the gap that led to it.
        gap_owner = sibling if _anchor_name(sibling, side) else node
        gap = gap_owner.anchor_gap(axis)
        start, end = edges_along(box, axis)
        edge = start - gap if side in ("after", "below") else end + gap
        if axis == DOWN:
            return Box(box.x, edge, box.width, 0)
        return Box(edge, box.y, 0, box.height)
