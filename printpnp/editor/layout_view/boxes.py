"""Moving and resizing an element in the terms, and the units, in which its box is written."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from printpnp.editor.layout_view.bench import Bench
from printpnp.editor.layout_view.layers import Layer
from printpnp.editor.layout_view.origins import origin_of
from printpnp.editor.layout_view.properties import set_property
from printpnp.editor.layout_view.written_box import ANCHOR_KEYS, KEYS, STILL, WrittenBox
from printpnp.expressions.formulas import compile_value
from printpnp.findings import Problem, quoted
from printpnp.layout.arrange.axes import edges_along, length_of


def move_edges(bench: Bench, layer: Layer, shifts: Sequence[float], repeat: int = 0) -> None:
    """Shift a layer's left, top, right and bottom edges, in its parent's millimetres."""
    if not layer.frames:
        message = f"{quoted(layer.name)} is not on this card"
        raise Problem(message, "choose a card that shows it")
    box = _MovedBox(bench, layer, min(repeat, len(layer.frames) - 1))
    box.keep_size(shifts)
    for axis in (0, 1):
        low, high = shifts[axis], shifts[axis + 2]
        if max(abs(low), abs(high)) > STILL:
            box.shift(axis, low, high)
    if box.is_changed:
        set_property(bench, layer, "box", box.value())
        if layer.element.kind == "group":
            _scale_contents(bench, layer, _scales(layer, shifts))


def own_shifts(
    bench: Bench, layer: Layer, shifts: Sequence[float], moved: Mapping[str, Sequence[float]]
) -> list[float]:
    """A layer's shifts, less what it moves anyway with the siblings that it is placed by.

    `moved` has the shifts of all that move at once, by id.
    """
    own = list(shifts)
    if len(moved) == 1 or not layer.frames:
        return own
    siblings = {each.name: moved.get(each.id) for each in bench.side.siblings(layer)}
    props = layer.frames[0].node.props
    for axis in (0, 1):
        follows, precedes = (getattr(props, key) for key in ANCHOR_KEYS[axis])
        low = theirs[axis + 2] if (theirs := siblings.get(follows)) else 0
        high = theirs[axis] if (theirs := siblings.get(precedes)) else 0
        own[axis] -= low if follows else high
        own[axis + 2] -= high if precedes else low
    return own


def _scales(group: Layer, shifts: Sequence[float]) -> list[float]:
    """By how much the room in a group grows across and down."""
    rooms = [child.frames[0].room for child in group.children if child.frames]
    if group.frames[0].node.props.sideways:
        shifts = [shifts[1], shifts[0], shifts[3], shifts[2]]
    scales = []
    for axis in (0, 1):
        room = length_of(rooms[0], axis) if rooms else 0
        growth = shifts[axis + 2] - shifts[axis]
        scales.append(max(0.0, 1 + growth / room) if room and abs(growth) > STILL else 1.0)
    return scales


def _scale_contents(bench: Bench, group: Layer, scales: Sequence[float]) -> None:
    """Stretch the boxes in a group with it. A flow, or a part, arranges its own."""
    if list(scales) == [1, 1] or group.element.used or "flow" in group.settings:
        return
    for child in group.children:
        origin = origin_of(child, "box")
        if not child.frames or (origin and isinstance(origin.value, str)):
            bench.note_once(f"{quoted(child.name)} keeps its box: a formula gives it, or hides it.")
            continue
        box = _ScaledBox(bench, child)
        box.scale(scales)
        if box.is_changed:
            set_property(bench, child, "box", box.value())
        if child.element.kind == "text":
            bench.note_once("Letters keep their size. Select a text to change that.")
        _scale_contents(bench, child, scales)


def why_fixed(layer: Layer) -> str | None:
    """Why a layer cannot be moved freely, if it cannot."""
    if not (layer.flow and layer.parent):
        return None
    flow = "hex grid" if layer.flow == "hex" else layer.flow
    return f"{quoted(layer.name)} is placed by the {flow} {quoted(layer.parent.name)}"


class _ScaledBox(WrittenBox):
    """The box of a layer whose group is stretched."""

    def scale(self, scales: Sequence[float]) -> None:
        """Multiply its fixed lengths. Shares follow the group by themselves."""
        for axis, scale in enumerate(scales):
            for key in KEYS[axis]:
                typed = self._keys.get(key)
                if scale == 1 or not typed or typed == "auto" or typed.endswith("%"):
                    continue
                if compile_value(typed):
                    self._bench.note_once(f"{quoted(self._layer.name)} keeps its formula.")
                else:
                    self._add(key, axis, self._millimetres(typed, axis) * (scale - 1))


class _MovedBox(WrittenBox):
    """The box of a layer whose edges are shifted."""

    def keep_size(self, shifts: Sequence[float]) -> None:
        """Write down each side of a picture or a shape that these shifts would change unasked.

        One with no size is as large as its room allows, and one with only a width keeps its shape.
        """
        frame = self._frame
        if frame.node.reflows or self._layer.flow:
            return
        open_axes = [axis for axis in (0, 1) if self._has_open_size(axis)]
        for axis in open_axes:
            other = 1 - axis
            is_other_resized = abs(shifts[other + 2] - shifts[other]) > STILL
            if len(open_axes) == 2 or is_other_resized or self._is_squeezed(axis):
                self._resize(axis, 0)

    def _has_open_size(self, axis: int) -> bool:
        start, end, size, centre = KEYS[axis]
        given = self._given(axis)
        if size in given:
            return bool(self._evaluated(self._keys[size]) == "auto")
        node = self._frame.node
        follows, precedes = (bool(getattr(node.props, key)) for key in ANCHOR_KEYS[axis])
        is_one_sided = (start in given or follows) != (end in given or precedes)
        if centre in given:
            return node.has_own_size()
        return is_one_sided and self._fits_content(axis)

    def _is_squeezed(self, axis: int) -> bool:
        """Whether it reaches its parent's edge, and so may be smaller than it would be."""
        ends = zip(
            edges_along(self._frame.box, axis), edges_along(self._frame.room, axis), strict=True
        )
        start, end, _, _ = KEYS[axis]
        given = self._given(axis)
        meets = [abs(own - parents) < STILL for own, parents in ends]
        return (meets[0] and start not in given) or (meets[1] and end not in given)

    def shift(self, axis: int, low: float, high: float) -> None:
        """Shift its two edges along one axis."""
        if self._layer.flow:
            self._resize_in_flow(axis, low, high)
            return
        start, end, size, centre = KEYS[axis]
        node = self._frame.node
        follows, precedes = (bool(getattr(node.props, key)) for key in ANCHOR_KEYS[axis])
        given = self._given(axis)
        from_start = start in given or follows
        from_end = end in given or precedes
        growth = high - low
        is_resized = abs(growth) > STILL

        if centre in given and (follows or precedes):
            message = f"{quoted(self._layer.name)} is placed both by {centre} and by a neighbour"
            raise Problem(message, "take one of the two away, under Placing")
        if centre in given:
            self._add(centre, axis, (low + high) / 2)
            if is_resized or (size not in given and not node.has_own_size()):
                self._resize(axis, growth)
        elif not (from_start or from_end):
            self._place(axis, low, high, size in given)
        elif size in given or (from_start != from_end and self._fits_content(axis)):
            if follows or not from_end or (from_start and not precedes):
                self._add(start, axis, low, instead_of=end)
            else:
                self._add(end, axis, -high, instead_of=start)
            if is_resized:
                self._resize(axis, growth)
        else:
            self._add(start, axis, low)
            self._add(end, axis, -high)

    def _place(self, axis: int, low: float, high: float, has_size: bool) -> None:
        """Give a place to a box that has none along this axis, as it fills or is centred."""
        start, end, _, _ = KEYS[axis]
        room_start, room_end = edges_along(self._frame.room, axis)
        box_start, box_end = edges_along(self._frame.box, axis)
        self._set(start, axis, box_start + low - room_start)
        if not has_size:
            self._set(end, axis, room_end - box_end - high)
        elif abs(high - low) > STILL:
            self._resize(axis, high - low)

    def _resize_in_flow(self, axis: int, low: float, high: float) -> None:
        start, end, _, _ = KEYS[axis]
        layer = self._layer
        hint = "move that group, or change the order in the list of layers"
        if abs(high - low) <= STILL:
            raise Problem(str(why_fixed(layer)), hint)
        is_stack = layer.flow in ("row", "column")
        if is_stack and layer.flow == ("row", "column")[axis] and self._frame.node.props.grow:
            message = f"{quoted(layer.name)} takes a share of the spare room in its {layer.flow}"
            raise Problem(message, 'change "Share of spare room", under Placing')
        if not is_stack and any("%" in (self._keys.get(key) or "") for key in KEYS[axis]):
            message = f"{why_fixed(layer)}, and its box is a share of its cell"
            raise Problem(message, 'type another share into "The box", under Placing')
        if {start, end} <= self._given(axis):
            self._add(start, axis, low)
            self._add(end, axis, -high)
        else:
            self._resize(axis, high - low)
