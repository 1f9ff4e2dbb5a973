"""Changes to a side as a whole: its background, and which template it has."""

from __future__ import annotations

from typing import Any

from printpnp.editor.layout_view.bench import Bench
from printpnp.editor.layout_view.layers import map_at
from printpnp.editor.layout_view.origins import origin_at
from printpnp.editor.sources.documents import as_typed
from printpnp.findings import Problem, listing


def set_background(bench: Bench, value: Any) -> None:
    """Give the side a background, or with None take it away."""
    template = bench.side.written
    sharing = bench.sharing
    origin = origin_at(template, ("background",))
    old = origin and map_at(origin.source, origin.path)
    if old and "image" in old and isinstance(value, dict) and "image" in value:
        value = as_typed(old) | value  # it keeps its fit and its focus

    if origin and origin.source is not template.layers[0] and sharing.local_name(origin.source):
        place = sharing.title(origin.source)
        others = sharing.other_users(origin.source)
        reach = listing(others, 4) if others else "every layout that is built on it"
        options = {
            "here": ("Change it only here", "Only this layout changes."),
            "there": (f"Change it in {place}", f"That also changes {reach}."),
        }
        text = f"The background comes from {place}."
        if (
            bench.ask("where background", "Change it here, or everywhere?", text, options)
            == "there"
        ):
            bench.write(bench.home_of(origin.source), origin.path, value)
            return
    is_inherited = any("background" in source for source in template.layers[1:])
    if value is not None or is_inherited or not sharing.is_own(None):
        bench.write(bench.here(None), ("background",), value)
    else:
        bench.remove(bench.here(None), ("background",))


def detach(bench: Bench) -> None:
    """Give the side a template of its own, which extends the one that it shares."""
    if not bench.sharing.other_users(bench.side.written.layers[0]):
        raise Problem("no other deck has this layout", "change it as it is")
    bench.extend(bench.side.written, None)


def begin(bench: Bench) -> None:
    """Give a side that has no template a new one."""
    side = bench.side
    if side.template:
        raise Problem(f"this card has a {side.name} already", "change it as it is")
    name, home = bench.begin([side.deck.name, side.name])
    title = {"text": "{{ game }}", "box": {"inset": "12%"}, "size": 20, "bold": True}
    title |= {"color": "white", "align": "center", "valign": "middle", "fit": "shrink"}
    bench.write(home, (), {"background": "#26324a", "elements": {"title": title}})
    bench.choose(name)
