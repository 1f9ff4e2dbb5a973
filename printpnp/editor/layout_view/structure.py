"""Adding, copying, removing, renaming, hiding and reordering layers."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import Any

from printpnp.editor.layout_view.bench import Bench, unused
from printpnp.editor.layout_view.entries import NAMING_KEYS, Entry, give_free_names, whole
from printpnp.editor.layout_view.layers import Layer, Path, id_of, map_at
from printpnp.editor.layout_view.ordering import names_of, put_in_order
from printpnp.editor.layout_view.origins import origin_of, origins_at
from printpnp.editor.layout_view.properties import (
    clear_property,
    override,
    set_property,
)
from printpnp.editor.layout_view.reach import Place, chosen_there, here
from printpnp.editor.sources.documents import as_typed
from printpnp.expressions.values import as_list, slug
from printpnp.findings import Problem, listing, quoted
from printpnp.patterns import lazy_pattern
from printpnp.readers.nodes import Map

_HIDDEN = lazy_pattern(r"false(?: and \((.*)\))?", re.DOTALL)


def is_hidden(layer: Layer) -> bool:
    """Whether it is turned off for every card."""
    condition = layer.element.condition
    return bool(condition and _HIDDEN.fullmatch(condition.source))


def set_hidden(bench: Bench, layer: Layer, hidden: bool) -> None:
    """Turn a layer off or on. A condition of its own is kept."""
    condition = layer.element.condition
    if hidden == is_hidden(layer):
        return
    if hidden:
        set_property(
            bench, layer, "if", f"false and ({condition.source})" if condition else "false"
        )
        return
    assert condition
    match = _HIDDEN.fullmatch(condition.source)
    own = match[1] if match else None
    nearest, *lower = origins_at(layer.template, (*layer.path, "if"))
    inherited = lower[0].value if lower else None
    if own == inherited or not (own or bench.sharing.is_here(layer, nearest)):
        clear_property(bench, layer, "if")
    else:
        set_property(bench, layer, "if", own or "true")


def add(bench: Bench, name: str, keys: dict[str, Any], group: Layer | None) -> str:
    """Add an element above all others, on the side or in a group. Returns its id."""
    path: Path = (*group.path, "group") if group else ("elements",)
    template = group.template if group else bench.side.written
    home = bench.here(group.user if group else None)
    taken = names_taken(template.layers, path) | set(bench.value(home, path) or ())
    name = unused(slug(name) or "element", taken)
    bench.write(home, (*path, name), keys)
    return id_of([*group.address, "group", name] if group else [*path, name])


def duplicate(bench: Bench, layers: Sequence[Layer]) -> list[str]:
    """Add a copy of each layer, just above the topmost of its group. Returns their ids."""
    ids = []
    for siblings in dict.fromkeys(tuple(bench.side.siblings(layer)) for layer in layers):
        originals = [each for each in siblings if each in layers and not lies_in(each, layers)]
        if not originals:
            continue
        top = originals[-1]
        outer = top.path[:-1]
        copies = [Entry.of(bench.side, bench.sharing, layer) for layer in originals]
        give_free_names(copies, names_taken(top.template.layers, outer))
        place = here(bench, top.user)
        for copy in copies:
            copy.put(bench, place.home, outer)
        order = names_of(siblings)
        index = order.index(top.name) + 1
        order[index:index] = [copy.name for copy in copies]
        put_in_order(bench, place.home, place.under, outer, order)
        ids += [id_of([*top.address[:-1], copy.name]) for copy in copies]
    return ids


def remove(bench: Bench, layers: Sequence[Layer]) -> None:
    """Take layers off the card. An inherited one is dropped by its name."""
    for layer in layers:
        if lies_in(layer, layers):
            continue
        siblings = [other for other in bench.side.siblings(layer) if other not in layers]
        if needy := [other.name for other in siblings if naming_keys(other, layer.name)]:
            message = f"{listing(list(map(quoted, needy)))} is placed by {quoted(layer.name)}"
            raise Problem(message, "hide it instead, or first change that under Placing")

        place = _where_declared(bench, layer)
        if is_in(place.under, layer.path):
            bench.write(place.home, layer.path, None)
        else:
            bench.remove(place.home, layer.path)
        if siblings and any(origin_of(each, "behind") for each in (layer, *siblings)):
            own = place if layer.user else here(bench, layer.user)
            put_in_order(bench, own.home, own.under, layer.path[:-1], names_of(siblings))


def rename(bench: Bench, layer: Layer, typed: str) -> str:
    """Give a layer another name, also where its siblings name it. Returns its id."""
    name = as_typed(typed).strip()
    outer = layer.path[:-1]
    if name == layer.name:
        return layer.id
    if not name or "{{" in name:
        raise Problem("an element needs a name of plain words", "type one")
    if name in names_taken(layer.template.layers, outer):
        raise Problem(f"there is a {quoted(name)} here already", "choose another name")

    place = here(bench, layer.user)
    if is_in(place.under, layer.path):  # the inherited one gives way to a copy
        bench.write(place.home, (*outer, name), whole(bench.side, bench.sharing, layer))
        bench.write(place.home, layer.path, None)
    else:
        document = bench.document(place.home.file)
        bench.put(place.home.file, document.with_key((*place.home.path, *layer.path), name))

    siblings = bench.side.siblings(layer)
    for other in siblings:
        for key in naming_keys(other, layer.name):
            origin = origin_of(other, key)
            assert origin
            names = [name if each == layer.name else each for each in as_list(origin.value)]
            override(bench, other, key, names if isinstance(origin.value, list) else name, origin)
    order = [name if other is layer else other.name for other in siblings]
    put_in_order(bench, place.home, place.under, outer, order)
    return id_of([*layer.address[:-1], name])


def reorder(bench: Bench, layer: Layer, index: int) -> None:
    """Move a layer to this index among its siblings, counted from the lowest."""
    before = names_of(bench.side.siblings(layer))
    order = [name for name in before if name != layer.name]
    order.insert(max(0, index), layer.name)
    if order != before:
        place = _where_declared(bench, layer) if layer.user else here(bench, layer.user)
        put_in_order(bench, place.home, place.under, layer.path[:-1], order)


def _where_declared(bench: Bench, layer: Layer) -> Place:
    """The template that brings in a layer, if the user would change that. Else the side's own."""
    origin = next(origins_at(layer.template, layer.path), None)
    there = origin and chosen_there(bench, layer, origin, quoted(layer.name))
    return there or here(bench, layer.user)


def names_taken(sources: Sequence[Map], path: Path) -> set[str]:
    """The names in a map of elements, with those that are dropped."""
    return {name for source in sources for name in map_at(source, path) or ()}


def is_in(sources: Sequence[Map], path: Path) -> bool:
    """Whether the nearest of these maps that speaks of an element has it."""
    for source in sources:
        elements = map_at(source, path[:-1])
        if elements and path[-1] in elements:
            return elements[path[-1]] is not None
    return False


def lies_in(layer: Layer, others: Sequence[Layer]) -> bool:
    return bool(layer.parent and (layer.parent in others or lies_in(layer.parent, others)))


def naming_keys(layer: Layer, name: str) -> list[str]:
    """The keys by which a layer is placed by the sibling of this name."""
    settings = layer.settings
    return [key for key in NAMING_KEYS if key in settings and name in as_list(settings[key].value)]
