"""Editing one element as text, for what its form cannot say."""

from __future__ import annotations

from printpnp.editor.forms import read_value
from printpnp.editor.layout_view.bench import Bench
from printpnp.editor.layout_view.entries import respell, text_of
from printpnp.editor.layout_view.layers import Layer, map_at
from printpnp.editor.layout_view.origins import Origin, Sharing, origins_at
from printpnp.editor.routes import Json
from printpnp.editor.sources.documents import as_typed
from printpnp.editor.sources.spelling import as_document
from printpnp.findings import Problem, quoted


def texts_json(sharing: Sharing, layer: Layer) -> Json:
    """What the side's own template says of an element, and what it inherits from each other."""
    own = as_document({layer.name: {}})
    inherited = []
    for origin in origins_at(layer.template, layer.path):
        if sharing.is_here(layer, origin):
            own = _text_of(origin)
        else:
            inherited.append({"title": sharing.title(origin.source), "text": _text_of(origin)})
    if own == as_document({layer.name: {}}):
        own = own.replace(" {}\n", "\n  ")
    return {"own": own, "inherited": inherited}


def set_text(bench: Bench, layer: Layer, text: str) -> None:
    """Put a text in the place of what the side's own template says of an element."""
    entry = read_value(text)
    if not isinstance(entry, dict) or list(entry) != [layer.name]:
        message = f"this must hold only {quoted(layer.name)}"
        raise Problem(message, f"keep the line {layer.name}: and indent its keys under it")
    keys = as_typed(entry[layer.name])
    if not isinstance(keys, dict | None):
        raise Problem(f"{quoted(layer.name)} needs keys", "write them as key: value, one a line")

    origins = list(origins_at(layer.template, layer.path))
    is_written_here = bool(origins) and bench.sharing.is_here(layer, origins[0])
    if not keys:
        if is_written_here and len(origins) == 1:
            raise Problem(f"{quoted(layer.name)} needs keys", "to remove it, use Delete")
        if is_written_here:
            bench.remove(bench.here(layer.user), layer.path)
        return

    home = bench.here(layer.user)
    bench.write(home, layer.path, keys)
    respell(bench, home, layer.path, text)


def _text_of(origin: Origin) -> str:
    elements = map_at(origin.source, origin.path[:-1])
    assert elements is not None
    return text_of(elements, origin.path[-1])
