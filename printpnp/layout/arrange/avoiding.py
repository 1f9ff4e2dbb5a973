"""`avoid`: the siblings that a text flows round, as obstacles."""

from __future__ import annotations

from printpnp.geometry import paths
from printpnp.geometry.units import Box
from printpnp.layout.nodes import Node, turning
from printpnp.layout.paint import outline_of
from printpnp.layout.text.obstacles import Obstacle
from printpnp.schema.template_keys import OutlineProps

_GAP = (1.0, 1.0)  # mm, for a text that gives none


def obstacle_to(text: Node, sibling: Node, box: Box) -> Obstacle | None:
    """A sibling in its box as a text sees it, or None if it shows nothing on this card."""
    props = sibling.props
    if _is_empty(sibling) and not (props.fill or props.stroke):
        return None

    if props.sideways:
        box = box.centred(box.height, box.width)
    outline = paths.rectangle(box)
    if isinstance(props, OutlineProps):
        shape = getattr(props, "shape", None) or getattr(props, "clip", None) or "rect"
        outline = outline_of(shape, box, props, props.radius, sibling.context.inputs.cut)
    matrix = turning(props, box, sibling.quarter_turn())
    polygons = paths.flattened(paths.transformed(outline, matrix))
    corners = tuple(corner for polygon in polygons for corner in polygon)
    if not corners:
        return None

    across, down = text.props.gap if "gap" in text.variant.settings else _GAP
    half_stroke = props.stroke_width / 2 if props.stroke else 0.0
    return Obstacle(corners, (across + half_stroke, down + half_stroke))


def _is_empty(node: Node) -> bool:
    if node.element.children is None:
        return node.is_blank()
    for child in node.children:
        if not child.hidden and (child.props.fill or child.props.stroke or not _is_empty(child)):
            return False
    return True
