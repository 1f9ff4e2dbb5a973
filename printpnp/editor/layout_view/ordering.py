"""Changing the order in which elements are drawn.

Where they are all written in one map, its entries move. Inherited ones are moved with `behind`.
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from printpnp.editor.layout_view.bench import Bench, Home
from printpnp.editor.layout_view.layers import Layer, Path, map_at
from printpnp.readers.nodes import Map

Behinds = dict[str, str]  # by an element's name, the one that it is drawn just before


def drawn_order(written: Sequence[str], behinds: Mapping[str, str]) -> list[str]:
    """The order in which the parser leaves these elements."""
    order = list(written)
    for name in written:
        if behinds.get(name) in order and behinds[name] != name:
            order.remove(name)
            order.insert(order.index(behinds[name]), name)
    return order


def behinds_for(written: Sequence[str], wanted: Sequence[str]) -> Behinds:
    """The fewest keys that turn one order into another."""
    rank = {name: index for index, name in enumerate(written)}
    runs: dict[str, list[str]] = {}  # the longest that ends in each, and is in both orders
    for name in wanted:
        earlier = [run for last, run in runs.items() if rank[last] < rank[name]]
        runs[name] = [*max(earlier, key=len, default=[]), name]

    settled = set(runs[wanted[-1]])  # nothing can be put above the topmost, so that stays
    behinds = {}
    for name in written:
        if name not in settled:
            above = wanted[wanted.index(name) + 1 :]
            behinds[name] = next(other for other in above if other in settled)
            settled.add(name)
    return behinds


def put_in_order(
    bench: Bench, home: Home, sources: Sequence[Map], path: Path, wanted: Sequence[str]
) -> None:
    """Have the elements at `path` drawn in this order. `sources` are those that `home` extends."""
    inherited: dict[str, str | None] = {}  # each one's `behind`
    for source in reversed(sources):
        _lay_over(inherited, map_at(source, path) or {})
    own = bench.value(home, path) or {}
    dropped = [name for name in own if name not in wanted]
    new = [name for name in wanted if name not in inherited]
    if new:
        places = iter(new)
        order = [name if name in inherited or name in dropped else next(places) for name in own]
        document = bench.document(home.file)
        bench.put(home.file, document.with_order((*home.path, *path), order))

    present = dict(inherited)
    _lay_over(present, bench.value(home, path) or {})
    written = [name for name in present if name in wanted]
    if drawn_order(written, {name: to for name, to in present.items() if to}) == list(wanted):
        behinds = {name: to for name, to in present.items() if to in wanted}
    else:
        behinds = dict(behinds_for(written, wanted))
    for name in written:
        if behinds.get(name) == present[name]:
            continue
        if behinds.get(name) != inherited.get(name):
            bench.write(home, (*path, name, "behind"), behinds.get(name))
        elif name in inherited and len(bench.value(home, (*path, name))) == 1:
            bench.remove(home, (*path, name))
        else:
            bench.remove(home, (*path, name, "behind"))


def _lay_over(behinds: dict[str, str | None], elements: Mapping[str, object]) -> None:
    for name, keys in elements.items():
        if isinstance(keys, dict):
            behinds[name] = keys.get("behind", behinds.get(name))
        else:
            behinds.pop(name, None)


def names_of(layers: Sequence[Layer]) -> list[str]:
    return [layer.name for layer in layers]
