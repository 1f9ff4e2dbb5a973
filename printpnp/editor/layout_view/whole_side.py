"""Changes to a side as a whole: its background, its defaults, and which template it has."""

from __future__ import annotations

from typing import Any

from printpnp.editor.layout_view.bench import Bench
from printpnp.editor.layout_view.formulas import confirm_losing
from printpnp.editor.layout_view.layers import Path, map_at
from printpnp.editor.layout_view.origins import origin_at, origins_at
from printpnp.editor.layout_view.properties import remove_entry
from printpnp.editor.layout_view.reach import chosen_there
from printpnp.editor.sources.documents import as_typed
from printpnp.findings import Problem
from printpnp.graphics.color import parse_color


def set_background(bench: Bench, value: Any, is_typed: bool) -> None:
    """Give the side a background, or with None take it away."""
    origin = origin_at(bench.side.written, ("background",))
    old = origin and map_at(origin.source, origin.path)
    if old and "image" in old and isinstance(value, dict) and "image" in value:
        value = as_typed(old) | value  # it keeps its fit and its focus
    if origin and not is_typed:
        confirm_losing(bench, "The background", origin.value, value)
    _set(bench, ("background",), value, "The background")


def set_default(bench: Bench, name: str, text: str) -> None:
    """Change one of the template's `defaults`. A blank takes this layout's own value away."""
    origin = origin_at(bench.side.written, ("defaults", name))
    palette = bench.side.game.palette
    try:
        was_color = bool(origin and parse_color(origin.value, palette))
    except Problem:
        was_color = False
    if text.strip() and was_color:
        parse_color(text, palette)
    if text.strip():
        _set(bench, ("defaults", name), text.strip(), f"The usual {name}")
    elif origin and origin.source is bench.side.written.layers[0] and bench.sharing.is_own(None):
        if len(list(origins_at(bench.side.written, origin.path))) > 1:
            remove_entry(bench, bench.here(None), bench.side.written, origin)
        else:
            bench.write(bench.here(None), origin.path, "")


def _set(bench: Bench, path: Path, value: Any, what: str) -> None:
    """Change a value of the template itself: where it is written, or only here."""
    template = bench.side.written
    sharing = bench.sharing
    origins = list(origins_at(template, path))
    source = origins[0].source if origins else template.layers[0]
    if origins and (there := chosen_there(bench, None, origins[0], what)):
        bench.write(there.home, path, value)
        return
    is_only_here = len(origins) == 1 and source is template.layers[0] and sharing.is_own(None)
    if value is None and is_only_here:
        bench.remove(bench.here(None), path)
    elif value is not None or origins:
        bench.write(bench.here(None), path, value)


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
