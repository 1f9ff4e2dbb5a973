"""An element's box as it is typed: its keys, their units and their formulas."""

from __future__ import annotations

import re
from typing import Any

from printpnp.editor.layout_view.bench import Bench
from printpnp.editor.layout_view.formulas import confirm_losing, confirm_replacing
from printpnp.editor.layout_view.layers import Layer
from printpnp.editor.layout_view.origins import origin_of
from printpnp.editor.sources.documents import as_typed
from printpnp.expressions.formulas import compile_value
from printpnp.expressions.values import as_number, is_blank, plain
from printpnp.findings import Problem, quoted
from printpnp.geometry.units import Length
from printpnp.layout.arrange.axes import length_of
from printpnp.patterns import lazy_pattern
from printpnp.schema.template_kinds import BOX

_LIST_KEYS = ("left", "top", "width", "height")
KEYS = (("left", "right", "width", "center_x"), ("top", "bottom", "height", "center_y"))
ANCHOR_KEYS = (("after", "before"), ("below", "above"))
_UNIT = lazy_pattern(r'\s?(?:mm|cm|in|"|pt|px|%)$', re.IGNORECASE)
_DECIMALS = {"in": 3, '"': 3, "cm": 3, "pt": 1, "px": 1}
_ONE_FORMULA = lazy_pattern(r"\{\{((?:(?!\{\{).)*)\}\}(\s?(?:mm|cm|in|pt|px|%)?)", re.DOTALL)
_ARITHMETIC = lazy_pattern(r"(?!.*\b(?:if|or|and|not|in|is)\b)[\w\s.,+\-*/%()\[\]]+", re.DOTALL)
_LAST_TERM = lazy_pattern(r"(.*[\w)\]]) ([+-]) ([0-9]+(?:\.[0-9]+)?)", re.DOTALL)
STILL = 0.004  # mm


class WrittenBox:
    """A box's keys as they are typed. A subclass changes them for its own purpose."""

    def __init__(self, bench: Bench, layer: Layer, repeat: int = 0) -> None:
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

    def _given(self, axis: int) -> set[str]:
        """The keys that have a value along an axis, with those that `inset` stands for."""
        start, end, _, centre = KEYS[axis]
        given = {key for key in KEYS[axis] if self._has(key)}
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
        is_anchored = any(getattr(node.props, key) for key in ANCHOR_KEYS[axis])
        upright_axis = 1 - axis if node.props.sideways else axis
        return node.has_own_size() and (is_anchored or not node.uses_room(upright_axis))

    def _resize(self, axis: int, growth: float) -> None:
        size = KEYS[axis][2]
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
        if abs(by) <= STILL:
            return
        size = KEYS[axis][2]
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
                self._bench.notes.append(
                    f"It keeps its formula, so it may differ from card to card: {shifted}"
                )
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
