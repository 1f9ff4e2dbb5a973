"""Elements that were asked for and that nobody would see."""

from __future__ import annotations

from itertools import pairwise

from printpnp.files.cache import memoized
from printpnp.findings import quoted
from printpnp.geometry import paths
from printpnp.geometry.paths import Cut
from printpnp.geometry.units import IDENTITY, Box
from printpnp.layout.arrange.boxes import Placed
from printpnp.layout.drawing_state import DrawingState
from printpnp.layout.face import Fault
from printpnp.layout.nodes import Node

_HAIR = 0.01  # mm that give a line's box an area
_NEAR_PIECE = 1.5  # mm beyond the cut within which an element is not lost


def out_of_sight(node: Node, box: Box, state: DrawingState) -> list[Fault]:
    """The fault of an element that was drawn wholly outside the piece, or outside a clip."""
    if not state.clips and state.matrix == IDENTITY:
        x, y, width, height = box
        if 0 <= x <= x + width <= state.cut.width and 0 <= y <= y + height <= state.cut.height:
            return []
    on_face = state.matrix.bounds(box.grown(_HAIR))
    if not state.clips:
        if not _surroundings(state.cut).overlap(on_face):
            message = "lies wholly outside the piece"
            hint = f"check its box; the piece is {state.cut}"
            return [Fault("error", "off-piece", message, hint, blames_template=True)]
    elif not node.may_be_clipped_away:
        for clip in state.clips:
            if not paths.bounds(clip).overlap(on_face):
                message = "lies wholly outside its group's clip"
                return [Fault("error", "off-piece", message, "check its box", blames_template=True)]
    return []


@memoized(64)
def _surroundings(cut: Cut) -> Box:
    """The box of the piece and of what is near it."""
    return cut.box.grown(_NEAR_PIECE)


def coinciding_repeats(children: list[Placed], state: DrawingState) -> list[Fault]:
    """The faults of like repeats in one box, which would print as one."""
    faults = []
    for first, second in pairwise(children):
        element = first.node.element
        is_repeat = element is second.node.element
        if is_repeat and first.box == second.box and are_alike(first.node, second.node):
            message = f"{quoted(element.name)} has repeats that lie exactly on one another"
            hint = "put it in a group with flow: row, or make its box depend on loop.index"
            fault = Fault("error", "group-overflow", message, hint, element.where)
            faults.append(fault._replace(element=element.id))
    return [] if "group-overflow" in state.ignore else faults


def are_alike(first: Node, second: Node) -> bool:
    """Whether two nodes show the same thing, and their designer has not said that they may."""
    if first.props != second.props or "group-overflow" in (first.props.ignore or ()):
        return False
    return first.prints_like(second)
