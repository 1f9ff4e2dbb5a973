"""The `group` element, which `use` also makes. Its flows and their keys are in layout/arrange/."""

from __future__ import annotations

from collections.abc import Hashable, Mapping, Sequence
from typing import Any

from printpnp.findings import Problem
from printpnp.geometry.units import IDENTITY, TOLERANCE, Box, Matrix, Size, show_size
from printpnp.graphics.display_list import Group, Item
from printpnp.layout.arrange.boxes import FIRM, Arrangement, Placed, arrange_free
from printpnp.layout.arrange.cells import arrange_grid, arrange_hexes, arrange_ring, arrange_track
from printpnp.layout.arrange.flows import GroupProps
from printpnp.layout.arrange.stacks import arrange_stack
from printpnp.layout.drawing import draw_element
from printpnp.layout.drawing_state import DrawingState
from printpnp.layout.drawn import ElementCanvas
from printpnp.layout.face import Fault
from printpnp.layout.lookups import Lookup
from printpnp.layout.nodes import Loose, Node
from printpnp.layout.panel import PanelNode
from printpnp.layout.unseen import are_alike, coinciding_repeats

_FLOWS = {
    "row": arrange_stack,
    "column": arrange_stack,
    "grid": arrange_grid,
    "ring": arrange_ring,
    "track": arrange_track,
    "hex": arrange_hexes,
}
_STACKS = ("row", "column")
_SMALLEST_SCALE = 0.5


class GroupNode(PanelNode):
    """Elements that are placed, turned and clipped together."""

    props: GroupProps
    props_class = GroupProps
    reflows = True
    may_be_clipped_away = True

    @staticmethod
    def idle_key(written: Mapping[str, Any]) -> tuple[str, Problem] | None:
        """A key that needs another flow. A forgotten flow would leave the children in a pile."""
        flow = written.get("flow")
        for name in written:
            if flow is None and name in GroupProps.own_keys.keys:
                message = f"{name} has no meaning in a group with no flow"
                hint = "remove it, or write flow: row, column, grid, ring, track or hex"
                return name, Problem(message, hint)
            if flow in _STACKS and name in ("columns", "rows"):
                message = f"{name} has no meaning in a {flow}"
                return name, Problem(message, "remove it, or write flow: grid")
        return None

    def new_canvas(self, box: Box, state: DrawingState) -> ElementCanvas:
        canvas = ElementCanvas(self.element, self.variant.field, box, state, [])
        canvas.blamed_field = ""  # the card, as any of its fields may fill the group
        return canvas

    def drawing_key(self) -> Hashable | None:
        keys = [child.variant if child.hidden else child.drawing_key() for child in self.children]
        return None if None in keys else (self.look, *keys)

    def draw(self, canvas: ElementCanvas) -> None:
        try:
            super().draw(canvas)
        finally:  # another face that takes this drawing depends on all of these too
            _add_lookups(self.children, canvas.drawn.lookups)

    def draw_content(self, canvas: ElementCanvas, box: Box, state: DrawingState) -> list[Item]:
        canvas.record([], canvas.state)
        scale, box = self._shrunk(box)
        children, (width, height) = self._arrange(box)
        if children and (width > box.width + TOLERANCE or height > box.height + TOLERANCE):
            canvas.add_faults(self._overflow((width, height), box, scale))
            if "group-overflow" not in state.ignore:
                # That its children leave the piece is the same fault.
                state = state.within(IDENTITY, ignore=["off-piece"])
        if not self.props.flow:
            canvas.drawn.faults.extend(coinciding_repeats(children, state))

        matrix = _scaling(scale, box)
        inside = state.within(matrix)
        items: list[Item] = []
        for child in children:
            drawn = draw_element(child, inside)
            items += drawn.items
            canvas.adopt(drawn)
        return items if scale == 1 else [Group(tuple(items), matrix)]

    def inside(self, box: Box) -> tuple[Matrix, Box, list[Placed]]:
        """For its own box: how its children are scaled, the room that they have, and where."""
        scale, room = self._shrunk(self.content_box(box))
        return _scaling(scale, room), room, self._arrange(room).children

    def _overflow(self, needed: Size, box: Box, scale: float) -> Fault:
        """The fault of children that need more room than `box`."""
        width, height = needed
        room = show_size(box.width, box.height)
        message = f"needs {show_size(width, height)} for its children but has {room}"
        hint = f"make them smaller, or enlarge its box ({self.element.where})"
        if self.props.flow in _STACKS and scale == 1:
            hint += ", or set wrap: true or fit: shrink"
        excess = max(width - box.width, height - box.height)
        return Fault("error", "group-overflow", message, hint, badness=excess)

    def _arrange(self, box: Box, loose: Loose = FIRM) -> Arrangement:
        """Give each child its box."""
        flow = self.props.flow
        if flow not in ("grid", "hex"):
            for child in self.children:
                if child.props.at:
                    message = "at has no meaning outside a grid or a hex flow"
                    hint = "remove it, or give the group flow: grid or flow: hex"
                    raise Problem(message, hint, where=child.place("at"))
        if not flow:
            return arrange_free(self.children, box, loose)

        children = _shown_children(self)
        if self.props.reverse:
            children.reverse()
        for child in children:
            for side in child.variant.anchors:
                hint = "remove it, or the group's flow"
                raise Problem(f"{side} has no meaning inside a flow", hint, where=child.place(side))
        if not children:
            return Arrangement([], (0, 0))
        return _FLOWS[flow](self.props, children, box, loose)

    def _shrunk(self, box: Box) -> tuple[float, Box]:
        """The scale at which a row or column fits, and the larger box that it is laid out in."""
        if not self.shrinks() or self.props.flow not in _STACKS or min(box.width, box.height) <= 0:
            return 1.0, box
        is_row = self.props.flow == "row"
        width, height = self._arrange(box, (is_row, not is_row)).size
        room = box.width if is_row else box.height
        needed = width if is_row else height
        scale = max(_SMALLEST_SCALE, room / (needed or room))
        if scale >= 1:
            return 1.0, box
        larger_height = box.height if is_row else box.height / scale
        return scale, box.centred(box.width / scale, larger_height)

    def content_size(self, room: Box, loose: Loose) -> Size:
        return self._arrange(room, loose).size

    def uses_room(self, axis: int) -> bool:
        if self.props.flow not in _STACKS:
            return True
        is_along_flow = axis == _STACKS.index(self.props.flow)
        if is_along_flow and any(child.props.grow for child in self.children):
            return True
        return bool(self.props.alignment(axis))

    def anchor_gap(self, axis: int) -> float:
        """With a flow, `gap` is the room between its children."""
        return 0 if self.props.flow else self.props.gap[axis]

    def shrinks(self) -> bool:
        return self.props.fit == "shrink"

    def prints_like(self, other: Node) -> bool:
        children = _shown_children(self)
        other_children = _shown_children(other)
        if not children or len(children) != len(other_children):
            return False
        return all(map(are_alike, children, other_children))


def _add_lookups(nodes: Sequence[Node], lookups: list[Lookup]) -> None:
    """Add what some nodes and all their descendants have asked of the World."""
    for node in nodes:
        lookups += node.lookups
        if node.children:
            _add_lookups(node.children, lookups)


def _scaling(scale: float, box: Box) -> Matrix:
    x, y = box.centre
    return Matrix(scale, 0, 0, scale, x * (1 - scale), y * (1 - scale))


def _shown_children(group: Node) -> list[Node]:
    return [child for child in group.children if not child.hidden]


KIND = GroupNode
