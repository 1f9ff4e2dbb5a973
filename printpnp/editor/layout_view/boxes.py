"""Moving and resizing an element in the terms, and the units, in which its box is written."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import Any

from printpnp.editor.layout_view.bench import Bench
from printpnp.editor.layout_view.formulas import confirm_losing, confirm_replacing
from printpnp.editor.layout_view.layers import Layer
from printpnp.editor.layout_view.origins import origin_of
from printpnp.editor.layout_view.properties import set_property
from printpnp.editor.sources.documents import as_typed
from printpnp.expressions.formulas import compile_value
from printpnp.expressions.values import as_number, is_blank, plain
from printpnp.findings import Problem, quoted
from printpnp.geometry.units import Length
from printpnp.layout.arrange.axes import edges_along, length_of
from printpnp.schema.template_kinds import BOX

_LIST_KEYS = ("left", "top", "width", "height")
_KEYS = (("left", "right", "width", "center_x"), ("top", "bottom", "height", "center_y"))
_ANCHORS = (("after", "before"), ("below", "above"))
_UNIT = re.compile(r'\s?(?:mm|cm|in|"|pt|px|%)$', re.IGNORECASE)
_DECIMALS = {"in": 3, '"': 3, "cm": 3, "pt": 1, "px": 1}
_ONE_FORMULA = re.compile(r"\{\{((?:(?!\{\{).)*)\}\}(\s?(?:mm|cm|in|pt|px|%)?)", re.DOTALL)
_ARITHMETIC = re.compile(r"(?!.*\b(?:if|or|and|not|in|is)\b)[\w\s.,+\-*/%()\[\]]+", re.DOTALL)
_LAST_TERM = re.compile(r"(.*[\w)\]]) ([+-]) ([0-9]+(?:\.[0-9]+)?)", re.DOTALL)
_STILL = 0.004  # mm


def move_edges(bench: Bench, layer: Layer, shifts: Sequence[float], repeat: int = 0) -> None:
    """Shift a layer's left, top, right and bottom edges, in its parent's millimetres."""
    if not layer.frames:
        message = f"{quoted(layer.name)} is not on this card"
        raise Problem(message, "choose a card that shows it")
    box = _WrittenBox(bench, layer, min(repeat, len(layer.frames) - 1))
    box.keep_size(shifts)
    for axis in (0, 1):
        low, high = shifts[axis], shifts[axis + 2]
        if max(abs(low), abs(high)) > _STILL:
            box.shift(axis, low, high)
    if box.is_changed:
        set_property(bench, layer, "box", box.value())


def why_fixed(layer: Layer) -> str | None:
    """Why a layer cannot be moved freely, if it cannot."""
    if not (layer.flow and layer.parent):
        return None
    flow = "hex grid" if layer.flow == "hex" else layer.flow
    return f"{quoted(layer.name)} is placed by the {flow} {quoted(layer.parent.name)}"


class _WrittenBox:
    """A box's keys as they are typed."""

    def __init__(self, bench: Bench, layer: Layer, repeat: int) -> None:
        self._bench = bench
        self._layer = layer
        self._frame = layer.frames[repeat]
        self._scope = bench.side.scopes[self._frame.node]
        self.is_changed = False

        origin = origin_of(layer, "box")
        typed = as_typed(origin.value) if origin else {}
        if isinstance(typed, str):  # one formula gives the whole box
            confirm_replacing(bench, layer, "box")
            typed = plain(self._evaluated(typed)) or {}
        self._is_list = isinstance(typed, list)
        self._keys: dict[str, Any] = (
            dict(zip(_LIST_KEYS, typed, strict=True)) if self._is_list else typed
        )
        self._kind = layer.settings["box"].key.kind if origin else BOX  # it knows a pixel's size
        fixed = [text for text in self._keys.values() if text and text not in ("0", "auto")]
        self._usual_unit = next((_unit_of(text) for text in fixed if "%" not in text), "")

    def value(self) -> Any:
        return [self._keys[key] for key in _LIST_KEYS] if self._is_list else self._keys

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
            is_other_resized = abs(shifts[other + 2] - shifts[other]) > _STILL
            if len(open_axes) == 2 or is_other_resized or self._is_squeezed(axis):
                self._resize(axis, 0)

    def _has_open_size(self, axis: int) -> bool:
        start, end, size, centre = _KEYS[axis]
        given = self._given(axis)
        if size in given:
            return bool(self._evaluated(self._keys[size]) == "auto")
        node = self._frame.node
        follows, precedes = (bool(getattr(node.props, key)) for key in _ANCHORS[axis])
        is_one_sided = (start in given or follows) != (end in given or precedes)
        if centre in given:
            return node.has_own_size()
        return is_one_sided and self._fits_content(axis)

    def _is_squeezed(self, axis: int) -> bool:
        """Whether it reaches its parent's edge, and so may be smaller than it would be."""
        ends = zip(
            edges_along(self._frame.box, axis), edges_along(self._frame.room, axis), strict=True
        )
        start, end, _, _ = _KEYS[axis]
        given = self._given(axis)
        meets = [abs(own - parents) < _STILL for own, parents in ends]
        return (meets[0] and start not in given) or (meets[1] and end not in given)

    def shift(self, axis: int, low: float, high: float) -> None:
        """Shift its two edges along one axis."""
        if self._layer.flow:
            self._resize_in_flow(axis, low, high)
            return
        start, end, size, centre = _KEYS[axis]
        node = self._frame.node
        follows, precedes = (bool(getattr(node.props, key)) for key in _ANCHORS[axis])
        given = self._given(axis)
        from_start = start in given or follows
        from_end = end in given or precedes
        growth = high - low
        is_resized = abs(growth) > _STILL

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

    def _given(self, axis: int) -> set[str]:
        """The keys that have a value along an axis, with those that `inset` stands for."""
        start, end, _, centre = _KEYS[axis]
        given = {key for key in _KEYS[axis] if self._has(key)}
        if self._has("inset") and centre not in given:
            for side in (start, end):
                if len(given) < 2:
                    given.add(side)
        return given

    def _has(self, key: str) -> bool:
        return not is_blank(self._evaluated(self._keys.get(key)))

    def _fits_content(self, axis: int) -> bool:
        """Whether its content gives its size, when only one side is set."""
        node = self._frame.node
        is_anchored = any(getattr(node.props, key) for key in _ANCHORS[axis])
        upright_axis = 1 - axis if node.props.sideways else axis
        return node.has_own_size() and (is_anchored or not node.uses_room(upright_axis))

    def _place(self, axis: int, low: float, high: float, has_size: bool) -> None:
        """Give a place to a box that has none along this axis, as it fills or is centred."""
        start, end, _, _ = _KEYS[axis]
        room_start, room_end = edges_along(self._frame.room, axis)
        box_start, box_end = edges_along(self._frame.box, axis)
        self._set(start, axis, box_start + low - room_start)
        if not has_size:
            self._set(end, axis, room_end - box_end - high)
        elif abs(high - low) > _STILL:
            self._resize(axis, high - low)

    def _resize_in_flow(self, axis: int, low: float, high: float) -> None:
        start, end, _, _ = _KEYS[axis]
        layer = self._layer
        hint = "move that group, or change the order in the list of layers"
        if abs(high - low) <= _STILL:
            raise Problem(str(why_fixed(layer)), hint)
        is_stack = layer.flow in ("row", "column")
        if is_stack and layer.flow == ("row", "column")[axis] and self._frame.node.props.grow:
            message = f"{quoted(layer.name)} takes a share of the spare room in its {layer.flow}"
            raise Problem(message, 'change "Share of spare room", under Placing')
        if not is_stack and any("%" in (self._keys.get(key) or "") for key in _KEYS[axis]):
            message = f"{why_fixed(layer)}, and its box is a share of its cell"
            raise Problem(message, 'type another share into "The box", under Placing')
        if {start, end} <= self._given(axis):
            self._add(start, axis, low)
            self._add(end, axis, -high)
        else:
            self._resize(axis, high - low)

    def _resize(self, axis: int, growth: float) -> None:
        size = _KEYS[axis][2]
        if self._has(size) and self._evaluated(self._keys[size]) != "auto":
            self._add(size, axis, growth)
        else:
            self._set(size, axis, max(0.0, length_of(self._frame.box, axis) + growth))

    def _set(self, key: str, axis: int, millimetres: float) -> None:
        if compile_value(self._keys.get(key)):
            self._confirm_replacing(key)
        self._write(key, self._spelt(millimetres, self._usual_unit, axis))

    def _add(self, key: str, axis: int, by: float, instead_of: str | None = None) -> None:
        """Lengthen a distance. A box that would then say too much loses the idle one."""
        if abs(by) <= _STILL:
            return
        size = _KEYS[axis][2]
        if instead_of and not self._has(key) and self._has(instead_of) and self._has(size):
            self._confirm_replacing(instead_of)
            del self._keys[instead_of]
        if not self._has(key) and key not in self._given(axis):
            self._set(key, axis, by)
            return

        typed = self._keys[key if self._has(key) else "inset"]
        now = str(plain(self._evaluated(typed)))
        unit = self._usual_unit if now == "0" else _unit_of(now)
        if compile_value(typed):
            if shifted := self._shifted(typed, by, axis):
                self._write(key, shifted)
                self._bench.notes.append(f"Its {key} is still worked out for each card: {shifted}")
                return
            self._confirm_replacing(key)
        length = self._millimetres(now, axis) + by
        text = self._spelt(max(0.0, length) if key == size else length, unit, axis)
        self._write(key, text.replace(".", ",") if "," in now else text)

    def _write(self, key: str, text: str) -> None:
        self.is_changed |= self._keys.get(key) != text
        self._keys[key] = text

    def _shifted(self, typed: str, by: float, axis: int) -> str | None:
        """A formula with a distance added to it; None if it gives no plain number."""
        match = _ONE_FORMULA.fullmatch(typed)
        if not match:
            return None
        expression, unit = match[1].strip(), match[2]
        result = str(plain(self._evaluated(f"{{{{ {expression} }}}}")))
        if _unit_of(result) or as_number(result) is None:
            return None
        amount = float(self._spelt(by, unit, axis).removesuffix(unit))
        last = _LAST_TERM.fullmatch(expression)
        is_bracketed = last and last[1].startswith("(") and _closes_at_end(last[1])
        if last and (is_bracketed or _ARITHMETIC.fullmatch(expression)):
            expression = last[1]
            amount += float(last[2] + last[3])
        elif not _ARITHMETIC.fullmatch(expression):
            expression = f"({expression})"
        if round(amount, 4):
            expression += f" {'+' if amount > 0 else '-'} {as_typed(round(abs(amount), 4))}"
        return f"{{{{ {expression} }}}}{unit}"

    def _confirm_replacing(self, key: str) -> None:
        typed = self._keys.get(key) or self._keys.get("inset")
        confirm_losing(self._bench, f"The {key} of {quoted(self._layer.name)}", typed)

    def _evaluated(self, typed: Any) -> Any:
        formula = compile_value(typed)
        return formula(self._scope) if formula else typed

    def _millimetres(self, text: str, axis: int) -> float:
        across, _ = self._kind.parse({"left": text}, {})
        length: Length = across.start
        return length.of(length_of(self._frame.room, axis))

    def _spelt(self, millimetres: float, unit: str, axis: int) -> str:
        one = self._millimetres(f"1{unit}", axis)
        if not one:
            message = f"{quoted(self._layer.name)} is placed by shares of a group that has no size"
            raise Problem(message, "give that group a size first")
        decimals = _DECIMALS.get(unit.strip().lower(), 2)
        return f"{as_typed(round(millimetres / one, decimals))}{unit}"


def _unit_of(text: str) -> str:
    """The unit as it is typed, with any space before it."""
    found = _UNIT.search(text)
    return found[0] if found else ""


def _closes_at_end(text: str) -> bool:
    """Whether the bracket that opens a text is the one that ends it."""
    depth = 0
    for index, sign in enumerate(text):
        depth += {"(": 1, ")": -1}.get(sign, 0)
        if depth == 0:
            return index == len(text) - 1
    return False
