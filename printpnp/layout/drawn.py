"""What an element adds to its face."""

from __future__ import annotations

from printpnp.findings import quoted
from printpnp.geometry.units import Box
from printpnp.graphics.display_list import Item
from printpnp.layout.drawing_state import DrawingState
from printpnp.layout.face import Fault, Part
from printpnp.layout.lookups import Lookup
from printpnp.layout.purposes import SoftShadow
from printpnp.templates.model import Element, ElementId
from printpnp.tuples import NamedTuple


class Drawn(NamedTuple):
    """One element's things to draw, the record of them for the checks, and its faults."""

    items: list[Item]
    parts: list[Part]
    faults: list[Fault]
    even_sizes: list[tuple[ElementId, float]]  # the sizes that same_size texts came to
    lookups: list[Lookup]


class ElementCanvas:
    """What one element is drawn on, in `box`. `field` is the card's that gives its content."""

    def __init__(
        self,
        element: Element,
        field: str | None,
        box: Box,
        state: DrawingState,
        lookups: list[Lookup],
    ) -> None:
        self.element = element
        self.field = field
        self.box = box
        self.state = state
        self.drawn = Drawn([], [], [], [], lookups)
        self.blamed_field = field  # for a fault in its content
        self.names_element = True  # whether such a fault's message starts with its name

    def record(
        self,
        items: list[Item],
        state: DrawingState,
        lines: tuple[Box, ...] = (),
        edged: bool = False,
    ) -> None:
        """Tell the checks of these items, as one `Part`. A soft shadow is nothing to them."""
        part = Part(
            self.element.name,
            self.element.where,
            self.box,
            state.matrix,
            tuple([item for item in items if not isinstance(item, SoftShadow)]),
            lines,
            self.field,
            state.ignore,
            state.opacity,
            state.clips,
            edged,
            self.element.id,
        )
        self.drawn.parts.append(part)

    def paint(self, items: list[Item]) -> None:
        """Draw and record these items."""
        if items:
            self.drawn.items.extend(items)
            self.record(items, self.state)

    def adopt(self, child: Drawn) -> None:
        """Take all of a child but its items, which may yet be clipped or scaled."""
        self.drawn.parts.extend(child.parts)
        self.drawn.faults.extend(child.faults)
        self.drawn.even_sizes.extend(child.even_sizes)

    def add_faults(self, *faults: Fault, separator: str = " ") -> None:
        """Make these the element's faults, unless their checks are turned off.

        The element's name goes before each message. A whole sentence wants ": " as `separator`.
        """
        for fault in faults:
            if fault.code in self.state.ignore:
                continue
            message = fault.message
            if self.names_element or fault.blames_template:
                message = quoted(self.element.name) + separator + message
            located = fault._replace(
                message=message,
                where=self.element.where,
                field=None if fault.blames_template else self.blamed_field,
                box=self.state.matrix.bounds(self.box),
                element=self.element.id,
            )
            self.drawn.faults.append(located)
