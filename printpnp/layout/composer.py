"""Laying out one face."""

from __future__ import annotations

from printpnp.findings import Problem
from printpnp.graphics.display_list import Item
from printpnp.layout.arrange.boxes import arrange_free
from printpnp.layout.context import FaceContext, could_differ, face_scope
from printpnp.layout.drawing import draw_element
from printpnp.layout.drawing_state import whole_piece
from printpnp.layout.face import Face, Fault, Part
from printpnp.layout.facts import Facts
from printpnp.layout.inputs import FaceInputs
from printpnp.layout.lookups import Lookup
from printpnp.layout.resolver import Resolver
from printpnp.layout.resources import Resources
from printpnp.layout.sums import adding_as_other_python, adds_as_other_python
from printpnp.layout.unseen import coinciding_repeats
from printpnp.templates.model import ElementId
from printpnp.tuples import NamedTuple


class LaidOut(NamedTuple):
    """A face, and what it depends on besides its inputs."""

    face: Face
    lookups: list[Lookup]  # what it asked of the World, with repeats
    suits_every_card: bool  # it read nothing of its card, as most backs do
    facts_read: Facts


def lay_out_face(inputs: FaceInputs, resources: Resources, facts: Facts) -> LaidOut:
    """Lay out one face.

    Equal inputs give an equal face wherever its lookups find the same, and the facts that it reads
    are the same.
    """
    if inputs.adds_as_other_python != adds_as_other_python():
        with adding_as_other_python(inputs.adds_as_other_python):
            return lay_out_face(inputs, resources, facts)

    facts_read: Facts = {}
    context = FaceContext(inputs, resources, [])
    resolver = Resolver(context)
    scope = face_scope(inputs, facts, facts_read)
    nodes = resolver.template(inputs.template, scope)
    faults = resolver.faults

    state = whole_piece(inputs.cut, inputs.deck.ignore)
    try:
        children = arrange_free(nodes, inputs.cut.box).children
    except Problem as problem:
        children = []
        faults.append(Fault.of(problem, inputs.template.where))
    faults += coinciding_repeats(children, state)

    items: list[Item] = []
    parts: list[Part] = []
    even_sizes: list[tuple[ElementId, float]] = []
    for child in children:
        drawn = draw_element(child, state)
        items += drawn.items
        parts += drawn.parts
        faults += drawn.faults
        even_sizes += drawn.even_sizes

    if inputs.cut.silhouette:
        from printpnp.layout.bleed.clear_pictures import bleed_under

        if made := bleed_under(items, inputs.cut):
            items.insert(0, made)

    face = Face(
        inputs.cut,
        tuple(items),
        tuple(parts),
        tuple(dict.fromkeys(faults)),
        even_sizes=tuple(even_sizes),
    )
    suits_every_card = not (even_sizes or facts_read or could_differ(inputs.card, scope.asked))
    return LaidOut(face, context.lookups, suits_every_card, facts_read)
