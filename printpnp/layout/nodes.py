"""An element as it is on one card, and all that its kind can say about it."""

from __future__ import annotations

from collections.abc import Hashable, Sequence
from typing import Any, ClassVar

from printpnp.findings import Problem
from printpnp.geometry.units import IDENTITY, Box, Length, Matrix, Size
from printpnp.layout.context import FaceContext
from printpnp.layout.drawing_state import DrawingState
from printpnp.layout.drawn import ElementCanvas
from printpnp.layout.lookups import Lookup
from printpnp.layout.text.obstacles import Obstacle
from printpnp.layout.variants import LayoutKind, Variant
from printpnp.places import Where
from printpnp.schema.template_keys import CommonProps
from printpnp.schema.template_kinds import Extent
from printpnp.templates.model import Element

# Across and down: whether a parent will take the size of its children, and only asks what that is.
Loose = tuple[bool, bool]

_NO_BOX = (Extent(), Extent())


def extents(props: CommonProps) -> tuple[Extent, Extent]:
    """What an element's box says across and down."""
    return props.box or _NO_BOX


def turning(props: CommonProps, box: Box, turn: float) -> Matrix:
    """The matrix that flips and turns an element about its centre, by `turn` more than it says."""
    matrix = IDENTITY
    if props.flip:
        x, y = box.centre
        matrix = Matrix.left_to_right(x) if props.flip == "horizontal" else Matrix.top_to_bottom(y)
    angle = props.rotate + turn
    if angle:
        matrix = matrix.then(Matrix.turn(angle, box.centre))
    return matrix


class Node(LayoutKind):
    """An element with every property's value for one card. Each kind of element is a subclass.

    A kind sets `props_class` and gives `draw`. The rest suits a square symbol until it is
    overridden. An `axis` is 0 for across and 1 for down.
    """

    reflows: ClassVar[bool] = False  # its content can take a narrower or a wider box
    shows_without_area: ClassVar[bool] = False  # as a line does, so it always keeps its place
    reports_lack_of_room: ClassVar[bool] = False  # else a box that is inside out is refused
    may_be_clipped_away: ClassVar[bool] = False  # it is no fault if its group's clip hides it all

    def __init__(
        self, element: Element, variant: Variant, props: CommonProps, context: FaceContext
    ) -> None:
        self.element = element
        self.variant = variant
        self.props = props
        self.context = context
        self.look: tuple[Hashable, ...] = ()  # equal for nodes that differ in content at most
        self.content: Hashable = None  # what a formula gave for the `content_key`
        self.hidden = False  # it only holds a place for its siblings
        self.children: Sequence[Node] = ()
        self.keywords: tuple[tuple[str, dict[str, Any]], ...] = ()
        self.span_styles: dict[str, dict[str, Any]] | None = None  # if its text may have spans
        self.lookups: list[Lookup] = []
        self._sizes: dict[tuple[Box, Loose], Size] = {}

    # Drawing.

    def draw(self, canvas: ElementCanvas) -> None:
        """Draw it upright in `canvas.box`. A Problem becomes a fault and a placeholder."""
        raise NotImplementedError

    def new_canvas(self, box: Box, state: DrawingState) -> ElementCanvas:
        """An empty canvas to draw it on."""
        return ElementCanvas(self.element, self.variant.field, box, state, self.lookups)

    def drawing_key(self) -> Hashable | None:
        """Equal for nodes that are drawn alike in the same box; None if each is drawn anew.

        A kind that reads more of its card than its props must add that.
        """
        return self.look, self.content

    def note(self, lookup: Lookup) -> None:
        """Record a question to the World. A kind calls this before it asks one."""
        self.lookups.append(lookup)
        self.context.lookups.append(lookup)

    # Measuring.

    def content_size(self, room: Box, loose: Loose) -> Size:
        """The size of its content. By default, the largest in `room` that has its proportions."""
        ratio = self.proportions()
        if not ratio:
            return 0.0, 0.0
        loose_across, loose_down = loose
        if loose_across and loose_down:
            width = min(room.width, room.height * ratio)
        elif loose_across:
            width = room.height * ratio
        else:
            width = room.width
        return width, width / ratio

    def proportions(self) -> float | None:
        """Its width over its height; None if it takes no room."""
        return 1.0

    def content_box(self, box: Box) -> Box:
        """The part of its box that its content may take."""
        return box

    def measure(self, width: float | None, height: float | None, room: Size) -> Size:
        """Its size. A side that is None is that of its content, with any padding."""
        if width is not None and height is not None:
            return width, height
        if self.props.sideways:
            return self._upright_size(height, width, room[::-1])[::-1]
        return self._upright_size(width, height, room)

    def _upright_size(self, width: float | None, height: float | None, room: Size) -> Size:
        """As `measure`, before a sideways element is turned."""
        room_width, room_height = room
        outer_width = room_width if width is None else width
        outer_height = room_height if height is None else height
        outer = Box(0, 0, outer_width, outer_height)
        loose = width is None, height is None
        if (outer, loose) in self._sizes:
            return self._sizes[outer, loose]

        inner = self.content_box(outer)
        try:
            across, down = self.content_size(inner, loose)
        except Problem:  # drawing it reports the fault
            across = down = min(room)
        if across or down:  # with no content, there is no padding either
            across = across + outer.width - inner.width
            down = down + outer.height - inner.height

        if width is not None:
            across = width
        if height is not None:
            down = height
        self._sizes[outer, loose] = across, down
        return across, down

    # What its parent asks when it places it.

    def has_own_size(self) -> bool:
        """Whether it has a size, or at least proportions, when its box gives none."""
        return True

    def uses_room(self, axis: int) -> bool:
        """Whether a box that gives one side reaches the far edge, whatever its content's size."""
        return False

    def anchor_gap(self, axis: int) -> float:
        """The room between it and a sibling that it is placed by."""
        return self.props.gap[axis]

    def avoided(self) -> tuple[str, ...]:
        """The names of the siblings that its content flows round."""
        return ()

    def flow_round(self, obstacles: Sequence[Obstacle], box: Box) -> None:
        """Take note of those siblings, and of where its own box lies among them."""

    def quarter_turn(self) -> float:
        """The degrees by which `sideways` turns it."""
        if not self.props.sideways:
            return 0
        return 90 if self.props.sideways == "down" else -90

    def is_blank(self) -> bool:
        """Whether this card gives it nothing to show."""
        return False

    def is_filler(self) -> bool:
        """Whether it takes what room is left in a row or a column, having no size there."""
        return False

    def is_line(self) -> bool:
        """Whether it has a length and no thickness."""
        return False

    def shrinks(self) -> bool:
        """Whether its content gets smaller to fit."""
        return False

    def prints_like(self, other: Node) -> bool:
        """Whether it shows something, and the same as a node that has the same props."""
        return not self.is_blank()

    # Its keys.

    def place(self, key: str) -> Where:
        """Where a key was written."""
        setting = self.variant.settings.get(key)
        return setting.where if setting else self.element.where

    def is_sized_zero(self) -> bool:
        """Whether its box asks for no width or no height."""
        return any(extent.size == Length() for extent in extents(self.props))
