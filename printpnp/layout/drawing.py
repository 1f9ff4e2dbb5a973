"""Drawing an element of any kind once it has its box: its turn, its opacity and its faults."""

from __future__ import annotations

from printpnp.findings import Problem
from printpnp.geometry.units import IDENTITY
from printpnp.graphics.display_list import Group
from printpnp.layout.arrange.boxes import Placed
from printpnp.layout.drawing_state import DrawingState
from printpnp.layout.drawn import Drawn
from printpnp.layout.face import Fault
from printpnp.layout.nodes import turning
from printpnp.layout.paint import placeholder
from printpnp.layout.unseen import out_of_sight

_MOST_SHARED = 4000  # drawn elements that are kept for other cards


def draw_element(placed: Placed, state: DrawingState) -> Drawn:
    """Draw one element. Most are the same on many cards, and are drawn for the first only."""
    node = placed.node
    context = node.context
    refit = context.inputs.refit
    if refit:
        placed = placed._replace(box=refit(placed.box, node.props, placed.turn, state))

    drawing_key = node.drawing_key()
    if drawing_key is None:
        return _draw_anew(placed, state)

    shared = context.resources.drawn
    key = drawing_key, placed.box, placed.turn, state[:-1]  # its edges are slow to hash
    drawn = shared.get(key)
    if drawn is None:
        if len(shared) > _MOST_SHARED:
            shared.clear()
        drawn = shared[key] = _draw_anew(placed, state)
    elif drawn.lookups:
        node.lookups = node.lookups + drawn.lookups
        context.lookups.extend(drawn.lookups)
    return drawn


def _draw_anew(placed: Placed, state: DrawingState) -> Drawn:
    """Draw one element, and put its items under its turn and opacity."""
    props = placed.node.props
    if props.sideways:
        placed = _upright(placed)
    node, box, turn = placed
    matrix = turning(props, box, turn)
    is_grouped = matrix != IDENTITY or props.opacity < 1
    if is_grouped or props.ignore:
        state = state.within(matrix, props.opacity, props.ignore)
    canvas = node.new_canvas(box, state)
    items = canvas.drawn.items

    try:
        node.draw(canvas)
    except Problem as problem:
        if problem.where:
            canvas.drawn.faults.append(Fault.of(problem)._replace(element=node.element.id))
        else:
            canvas.add_faults(Fault.of(problem), separator=": ")
        items += placeholder(box)

    if items:
        if faults := out_of_sight(node, box, state):
            canvas.add_faults(*faults)
        if is_grouped:
            items[:] = [Group(tuple(items), matrix, None, props.opacity)]
    return canvas.drawn


def _upright(placed: Placed) -> Placed:
    """A sideways element in its box turned a quarter, with the turn that takes it back there."""
    node, box, turn = placed
    return Placed(node, box.centred(box.height, box.width), turn + node.quarter_turn())
