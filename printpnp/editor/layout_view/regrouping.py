"""Moving layers into another group, or out of theirs, while they keep their place on the card."""

from __future__ import annotations

from collections.abc import Sequence

from printpnp.editor.layout_view.bench import Bench
from printpnp.editor.layout_view.clipboard import names_in, names_read
from printpnp.editor.layout_view.entries import NAMING_KEYS, Entry, give_free_names
from printpnp.editor.layout_view.grouping import (
    PLACING_KEYS,
    UNSEEN_KEYS,
    MemberBox,
    has_keys,
    refuse_parting,
    take_out,
)
from printpnp.editor.layout_view.layers import Layer, id_of
from printpnp.editor.layout_view.ordering import names_of, put_in_order
from printpnp.editor.layout_view.origins import origin_of
from printpnp.editor.layout_view.reach import Place, here
from printpnp.editor.layout_view.structure import names_taken, naming_keys
from printpnp.editor.layout_view.written_box import ANCHOR_KEYS, STILL
from printpnp.findings import Problem, quoted
from printpnp.geometry.units import IDENTITY
from printpnp.layout.arrange.axes import edges_along
from printpnp.schema.template_keys import ANCHORS


def regroup(bench: Bench, layers: Sequence[Layer], into: Layer | None, index: int) -> list[str]:
    """Move some siblings into a group, or onto the side, at an index there. Returns their ids."""
    siblings = bench.side.siblings(layers[0])
    members = [layer for layer in siblings if layer in layers]
    others = [layer for layer in siblings if layer not in layers]
    first = members[0]
    old_groups, new_groups = _groups_from(first.parent), _groups_from(into)
    left = [group for group in old_groups if group not in new_groups]
    entered = [group for group in new_groups if group not in old_groups]
    _refuse(layers, members, left, entered, new_groups)
    hint = "select them together, or first change that under Placing"
    refuse_parting(members, others, hint)
    refuse_parting(others, members, hint)

    entries = [Entry.of(bench.side, bench.sharing, layer) for layer in members]
    for layer, entry in zip(members, entries, strict=True):
        _keep_place(bench, layer, entry, into, [*left, *entered])
        _take_names_along(bench, layer, entry, left)

    outer = (*into.path, "group") if into and into is not first.user else ("elements",)
    give_free_names(entries, names_taken(first.template.layers, outer))
    place = here(bench, first.user)
    for entry in entries:
        entry.put(bench, place.home, outer)
    order = [
        each for each in (into.children if into else bench.side.layers) if each.user is first.user
    ]
    names = names_of(order)
    names[index:index] = [entry.name for entry in entries]
    gone = _leave(bench, place, members, others, new_groups)
    if gone and gone in order:
        names.remove(gone.name)
    put_in_order(bench, place.home, place.under, outer, names)
    address = [*first.user.address, "use", *outer] if first.user else outer
    return [id_of([*address, entry.name]) for entry in entries]


def _groups_from(group: Layer | None) -> list[Layer]:
    """A group and those around it, from the innermost."""
    return [group, *_groups_from(group.parent)] if group else []


def _refuse(
    layers: Sequence[Layer],
    members: Sequence[Layer],
    left: Sequence[Layer],
    entered: Sequence[Layer],
    new_groups: Sequence[Layer],
) -> None:
    if len(members) < len(layers):
        raise Problem("these are not all in the same group", "move them one at a time")
    if not (left or entered) or any(group in members for group in new_groups):
        raise Problem("a layer cannot be moved there", "choose another group")
    for group in (*left, *entered):
        name = quoted(group.name)
        if group.element.kind != "group":
            raise Problem(f"{name} is no group", "select both, and group them")
        if group.element.used:
            raise Problem(f"{name} is a part, with a layout of its own", "cut and paste instead")
        if group.element.loop:
            raise Problem(f"{name} is repeated, with all that is in it", "cut and paste instead")
    for layer in (*members, *entered):
        if not layer.frames:
            message = f"{quoted(layer.name)} is not on this card"
            raise Problem(message, "show it, or choose a card that has it")
    for layer in members:
        if layer.element.loop and layer.flow:
            message = f"{quoted(layer.name)} is repeated, and its group places the repeats"
            raise Problem(message, "move that whole group")


def _take_names_along(bench: Bench, layer: Layer, entry: Entry, left: Sequence[Layer]) -> None:
    """Give a layer those names of its old groups that it reads."""
    needed = names_read(layer)
    for group in left:
        given = Entry.of(bench.side, bench.sharing, group).keys.get("let") or {}
        for name in reversed(given):
            own = entry.keys.get("let") or {}
            if name in needed and name not in own:
                entry.set("let", {name: given[name], **own})
                needed |= names_in(given[name])


def _leave(
    bench: Bench,
    place: Place,
    members: Sequence[Layer],
    others: Sequence[Layer],
    new_groups: Sequence[Layer],
) -> Layer | None:
    """Take layers from their group. Returns that, if nothing is left of it and it goes too."""
    group = members[0].parent
    outer = members[0].path[:-1]
    if group and not others and group not in new_groups and _is_bare(bench, group):
        take_out(bench, place, [group])
        members, outer = [group], group.path[:-1]
        others = [each for each in bench.side.siblings(group) if each is not group]
        gone = group
    else:
        take_out(bench, place, members)
        gone = None
    is_also_new_home = gone and gone.parent is next(iter(new_groups), None)
    has_behinds = any(origin_of(each, "behind") for each in (*members, *others))
    if others and has_behinds and not is_also_new_home:
        put_in_order(bench, place.home, place.under, outer, names_of(others))
    return gone


def _is_bare(bench: Bench, group: Layer) -> bool:
    """Whether a group neither shows by itself nor places another element."""
    is_named = any(naming_keys(other, group.name) for other in bench.side.siblings(group))
    return group.settings.keys() <= UNSEEN_KEYS and not is_named


def _keep_place(
    bench: Bench, layer: Layer, entry: Entry, into: Layer | None, crossed: Sequence[Layer]
) -> None:
    """Have a layer's box count from its new group. `crossed` are those that it leaves or enters."""
    frame = layer.frames[0]
    if into and "flow" in into.settings:
        _fit_into_flow(bench, layer, entry)
        return
    room, matrix, _ = into.frames[0].inside() if into else (bench.side.cut.box, IDENTITY, [])
    if any(abs(ours - theirs) > 1e-6 for ours, theirs in zip(frame.matrix, matrix, strict=True)):
        message = f"{quoted(layer.name)} would pass a group that is turned or shrunk"
        raise Problem(message, "first set that group's Turn to 0, or cut and paste instead")

    box = MemberBox(bench, layer)
    for axis in (0, 1):
        old_start, old_end = edges_along(frame.room, axis)
        start, end = edges_along(room, axis)
        low, high = old_start - start, end - old_end
        is_steady = not layer.flow and all(_is_steady(bench, group, axis) for group in crossed)
        if is_steady and max(abs(low), abs(high)) <= STILL:
            continue
        if is_steady and not box.has_shares(axis):
            box.count_from(axis, low, high)
            continue
        if not is_steady or not box.is_steady(axis):
            text = (
                f"The place of {quoted(layer.name)}, or of its group, is worked out for each card."
            )
            detail = "In its new group, it will lie on every card as it does on this one."
            bench.ask(f"pin {layer.id}", "Fix it where it is?", text, {"pin": ("Move it", detail)})
        box.pin(axis, start)
        for key in (*ANCHOR_KEYS[axis], "grow", "at"):
            entry.set(key, None)
    box.write_to(entry)


def _is_steady(bench: Bench, group: Layer, axis: int) -> bool:
    """Whether the room in a group lies the same on every card."""
    if group.flow or not group.settings.keys().isdisjoint(ANCHORS):
        return False
    if PLACING_KEYS.isdisjoint(group.settings):  # it fills its parent
        return True
    return has_keys(group) and MemberBox(bench, group).is_steady(axis)


def _fit_into_flow(bench: Bench, layer: Layer, entry: Entry) -> None:
    """A flow gives the place, so only the size is kept."""
    if layer.flow:
        entry.set("at", None)
        return
    box = MemberBox(bench, layer)
    box.keep_only_size()
    box.write_to(entry)
    for key in NAMING_KEYS:
        entry.set(key, None)
