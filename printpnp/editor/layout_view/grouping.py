"""Putting layers into a group and taking them out, so that every card looks as it did."""

from __future__ import annotations

import textwrap
from collections.abc import Sequence
from typing import Any

from printpnp.editor.layout_view.bench import Bench, unused
from printpnp.editor.layout_view.boxes import why_fixed
from printpnp.editor.layout_view.entries import Entry, give_free_names, remove_heading, under_key
from printpnp.editor.layout_view.labels import label_of
from printpnp.editor.layout_view.layers import Layer, id_of
from printpnp.editor.layout_view.ordering import names_of, put_in_order
from printpnp.editor.layout_view.origins import origin_of
from printpnp.editor.layout_view.properties import in_own_pixels, override
from printpnp.editor.layout_view.reach import Place, here
from printpnp.editor.layout_view.structure import is_in, names_taken, naming_keys
from printpnp.editor.layout_view.written_box import ANCHOR_KEYS, KEYS, STILL, WrittenBox
from printpnp.editor.sources.documents import as_typed
from printpnp.editor.sources.spelling import on_one_line
from printpnp.expressions.formulas import compile_value
from printpnp.expressions.values import as_list
from printpnp.findings import Problem, listing, quoted
from printpnp.layout.arrange.axes import edges_along, length_of
from printpnp.layout.arrange.flows import GroupProps
from printpnp.schema.template_keys import ANCHORS

_AXES = (0, 1)
PLACING_KEYS = {"box", "style", "gap", "padding", *ANCHORS, *GroupProps.own_keys.keys}
UNSEEN_KEYS = {"behind", *PLACING_KEYS}


def group(bench: Bench, layers: Sequence[Layer]) -> str:
    """Put layers into a new group, in the place of the topmost. Returns its id."""
    siblings = bench.side.siblings(layers[0])
    members = [layer for layer in siblings if layer in layers]
    if len(members) < len(layers):
        raise Problem("these are not all in the same group", "select the groups themselves")
    _refuse_in_flow(members[0])
    others = [layer for layer in siblings if layer not in members]

    entries = [Entry.of(bench.side, bench.sharing, layer) for layer in members]
    box = _close_around(bench, members, entries)
    hint = "group them together, or first change that under Placing"
    refuse_parting(members, others, hint)
    refuse_parting(others, members, hint, but="avoid" if len(box) == 4 else "")
    top = members[-1]
    outer = top.path[:-1]
    name = unused("group", names_taken(top.template.layers, outer))
    keys = (f"box: {on_one_line(as_typed(box))}\n" if box else "") + under_key("group", entries)

    place = here(bench, top.user)
    Entry(f"{name}:\n{textwrap.indent(keys, '  ')}").put(bench, place.home, outer)
    take_out(bench, place, members)
    _flow_round(bench, others, names_of(members), [name])
    order = [name if layer is top else layer.name for layer in siblings if layer in (top, *others)]
    put_in_order(bench, place.home, place.under, outer, order)
    return id_of([*top.address[:-1], name])


def ungroup(bench: Bench, layer: Layer) -> list[str]:
    """Put a group's children in its place. Returns their ids."""
    name = quoted(layer.name)
    if layer.element.used or not layer.children:
        raise Problem(f"{name} is no group of elements", "select a group")
    if layer.element.loop or (layer.frames and any(_repeats_in_flow(layer))):
        raise Problem(f"{name} places things that are repeated", "edit it as text")
    _refuse_in_flow(layer)
    siblings = bench.side.siblings(layer)
    refuse_parting(siblings, [layer], "first change that under Placing", but="avoid")
    if lost := [label_of("group", key) for key in layer.settings if key not in UNSEEN_KEYS]:
        text = f"{name} has something of its own, which only a group can have: {listing(lost)}."
        options = {"lose": ("Ungroup it", "The cards will look different.")}
        bench.ask(f"lose {layer.id}", "Ungroup it all the same?", text, options)

    entries = [Entry.of(bench.side, bench.sharing, child) for child in layer.children]
    own_keys = Entry.of(bench.side, bench.sharing, layer).keys
    for child, entry in zip(layer.children, entries, strict=True):
        _leave(bench, layer, child, entry)
        _hand_down(own_keys, entry)
    outer = layer.path[:-1]
    give_free_names(entries, names_taken(layer.template.layers, outer))

    place = here(bench, layer.user)
    for entry in entries:
        entry.put(bench, place.home, outer)
    take_out(bench, place, [layer], keeps_headings=True)
    _flow_round(bench, siblings, [layer.name], [entry.name for entry in entries])
    order = names_of(siblings)
    index = order.index(layer.name)
    order[index : index + 1] = [entry.name for entry in entries]
    put_in_order(bench, place.home, place.under, outer, order)
    return [id_of([*layer.address[:-1], entry.name]) for entry in entries]


def _refuse_in_flow(layer: Layer) -> None:
    if layer.parent and "flow" in layer.parent.settings:
        message = why_fixed(layer) or f"{quoted(layer.name)} is placed by its group"
        raise Problem(message, "edit that group as text")


def refuse_parting(
    layers: Sequence[Layer], others: Sequence[Layer], hint: str, but: str = ""
) -> None:
    """Refuse to part layers from others that they are placed by, with any key `but` one."""
    for layer in layers:
        for other in others:
            if set(naming_keys(layer, other.name)) - {but}:
                raise Problem(f"{quoted(layer.name)} is placed by {quoted(other.name)}", hint)


def _flow_round(bench: Bench, texts: Sequence[Layer], old: list[str], new: list[str]) -> None:
    """Have the texts that avoid some elements avoid those that take their place."""
    for text in texts:
        origin = origin_of(text, "avoid")
        avoided = as_list(as_typed(origin.value)) if origin else []
        kept = [name for name in avoided if name not in old]
        if kept != avoided:
            override(bench, text, "avoid", [*kept, *new], origin)
            bench.notes.append(
                f"{quoted(text.name)} now flows round {listing(list(map(quoted, new)))}."
            )


def _repeats_in_flow(layer: Layer) -> list[bool]:
    return ["flow" in layer.settings and bool(child.element.loop) for child in layer.children]


def take_out(
    bench: Bench, place: Place, layers: Sequence[Layer], keeps_headings: bool = False
) -> None:
    for layer in layers:
        if is_in(place.under, layer.path):
            bench.write(place.home, layer.path, None)
            continue
        if not keeps_headings:
            remove_heading(bench, place.home, layer.path)
        bench.remove(place.home, layer.path)


def _close_around(
    bench: Bench, members: Sequence[Layer], entries: Sequence[Entry]
) -> dict[str, float]:
    """The box of a new group, from which the entries' boxes then count.

    Along an axis on which a member's place differs between cards, it is as large as its parent.
    """
    if not all(map(has_keys, members)):
        return {}
    boxes = [MemberBox(bench, layer) for layer in members]
    around: dict[str, float] = {}
    for axis in _AXES:
        if not all(box.is_steady(axis) and box.needs_no_room(axis) for box in boxes):
            continue
        edges = [edge for layer in members for edge in edges_along(layer.frames[0].box, axis)]
        start, end = edges_along(members[0].frames[0].room, axis)
        low, high = round(min(edges) - start, 2), round(end - max(edges), 2)
        around |= {KEYS[axis][0]: low, KEYS[axis][1]: high}
        for box in boxes:
            box.count_from(axis, -low, -high)
    for box, entry in zip(boxes, entries, strict=True):
        box.write_to(entry)
    return around


def _leave(bench: Bench, parent: Layer, child: Layer, entry: Entry) -> None:
    """Have a child's box count from its group's parent."""
    if PLACING_KEYS.isdisjoint(parent.settings):  # it fills its parent
        return
    if not child.frames:
        message = f"{quoted(child.name)} is not on this card"
        raise Problem(message, "show it, or choose a card that has it")
    box = MemberBox(bench, child)
    has_flow = "flow" in parent.settings
    is_free = not has_flow and parent.settings.keys().isdisjoint(ANCHORS)
    around = MemberBox(bench, parent) if has_keys(parent) and is_free else None
    for axis in _AXES:
        start, end = edges_along(parent.frames[0].room, axis)
        inner_start, inner_end = edges_along(child.frames[0].room, axis)
        low, high = inner_start - start, end - inner_end
        is_steady = around and around.is_steady(axis)
        if is_steady and max(abs(low), abs(high)) <= STILL:
            continue
        if is_steady and not box.has_shares(axis):
            box.count_from(axis, low, high)
            continue
        text = f"The places in {quoted(parent.name)} are worked out for each card."
        options = {"pin": ("Ungroup it", "They will lie on every card as they do on this one.")}
        bench.ask(f"pin {parent.id}", "Fix them where they are?", text, options)
        box.pin(axis, start)
        for key in (*ANCHOR_KEYS[axis], *(("grow", "at") if has_flow else ())):
            entry.set(key, None)
    box.write_to(entry)


def _hand_down(keys: dict[str, Any], entry: Entry) -> None:
    """Give a child its group's condition and names."""
    own = entry.keys
    if keys.get("let"):
        entry.set("let", keys["let"] | (own.get("let") or {}))
    if keys.get("if"):
        entry.set("if", f"({keys['if']}) and ({own['if']})" if own.get("if") else keys["if"])


def has_keys(layer: Layer) -> bool:
    """Whether it is on this card once, and its box is not all one formula."""
    origin = origin_of(layer, "box")
    return len(layer.frames) == 1 and not (origin and isinstance(origin.value, str))


class MemberBox(WrittenBox):
    """The box of a layer that gets another parent."""

    def is_steady(self, axis: int) -> bool:
        """Whether it lies the same on every card."""
        typed = self._typed_along(axis)
        style = self._layer.element.settings.get("style")
        if compile_value(typed) or "auto" in typed or (style and style.formula):
            return False
        given = self._given(axis)
        if any(key in self._layer.settings for key in ANCHORS):
            return KEYS[axis][2] in given and self._shows_with_its_anchors()
        return len(given) != 1 or KEYS[axis][2] in given

    def _shows_with_its_anchors(self) -> bool:
        """Whether those that it is placed by, which join the group too, are on the same cards."""
        anchors = [getattr(self._frame.node.props, key) for key in ANCHORS]
        conditions = set()
        for layer in self._bench.side.siblings(self._layer):
            if layer is self._layer or layer.name in anchors:
                origin = origin_of(layer, "if")
                conditions.add(origin and str(origin.value))
        return len(conditions) == 1

    def needs_no_room(self, axis: int) -> bool:
        """Whether its own numbers give both its place and its size."""
        return len(self._given(axis)) == 2 and not self.has_shares(axis)

    def has_shares(self, axis: int) -> bool:
        return any("%" in text for text in self._typed_along(axis))

    def count_from(self, axis: int, low: float, high: float) -> None:
        """Count from edges that lie this much further out."""
        start, end, size, centre = KEYS[axis]
        given = self._given(axis)
        props = self._frame.node.props
        follows, precedes = (bool(getattr(props, key)) for key in ANCHOR_KEYS[axis])
        from_start, from_end = start in given or follows, end in given or precedes
        if centre in given:
            self._add(centre, axis, low)
        elif not (from_start or from_end) and any(getattr(props, key) for key in ANCHORS):
            return  # it lines up with its neighbour
        elif not (from_start or from_end) and size in given:
            room_start, _ = edges_along(self._frame.room, axis)
            box_start, _ = edges_along(self._frame.box, axis)
            self._set(start, axis, box_start - room_start + low)
        else:
            reaches_edge = size not in given and not (
                from_start != from_end and self._fits_content(axis)
            )
            if not follows and (from_start or reaches_edge):
                self._add(start, axis, low)
            if not precedes and (from_end or reaches_edge):
                self._add(end, axis, high)

    def pin(self, axis: int, parent_start: float) -> None:
        """Write down where it lies on this card."""
        start, _, size, _ = KEYS[axis]
        for key in KEYS[axis]:
            self._keys.pop(key, None)
        box_start, _ = edges_along(self._frame.box, axis)
        self._set(start, axis, box_start - parent_start)
        self._set(size, axis, length_of(self._frame.box, axis))

    def keep_only_size(self) -> None:
        """Drop its place. A size that its place gave is written down."""
        sizes = {KEYS[axis][2]: self._keys.get(KEYS[axis][2]) for axis in _AXES}
        for key, typed in self._keys.items():
            if key not in sizes and compile_value(typed):
                self._confirm_replacing(key)
        self._keys, self._is_list, self.is_changed = {}, False, True
        for axis, (key, typed) in enumerate(sizes.items()):
            if typed and "%" not in typed:
                self._keys[key] = typed
            else:
                self._set(key, axis, length_of(self._frame.box, axis))

    def write_to(self, entry: Entry) -> None:
        if self.is_changed:
            origin = origin_of(self._layer, "box")
            entry.set("box", in_own_pixels(self._layer, self.value(), origin))

    def _typed_along(self, axis: int) -> list[str]:
        return [self._keys[key] for key in (*KEYS[axis], "inset") if self._keys.get(key)]
