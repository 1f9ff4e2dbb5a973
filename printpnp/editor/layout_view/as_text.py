"""Editing one element as text, for what its form cannot say."""

from __future__ import annotations

import textwrap

from printpnp.editor.forms import read_value
from printpnp.editor.layout_view.bench import Bench
from printpnp.editor.layout_view.layers import Layer, map_at
from printpnp.editor.layout_view.origins import Origin, Sharing, origins_at
from printpnp.editor.routes import Json
from printpnp.editor.sources.documents import Document, as_typed
from printpnp.editor.sources.spelling import as_document
from printpnp.editor.sources.stored_text import Splice
from printpnp.findings import Problem, quoted
from printpnp.places import Where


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
    # The user's own spelling and comments go in too, wherever they give the same.
    document = bench.document(home.file)
    elements = map_at(document.root, (*home.path, *layer.path[:-1]))
    extent = elements and _extent(elements.place(layer.name))
    if extent and not home.file.lower().endswith(".json"):
        start, end, indent = extent
        lines = textwrap.indent(textwrap.dedent(text).strip(), " " * indent).lstrip()
        try:
            typed = Document(document.stored.with_splices([Splice(start, end, lines)]))
        except Problem:
            return
        if as_typed(typed.root) == as_typed(document.root):
            bench.put(home.file, typed)


def _text_of(origin: Origin) -> str:
    elements = map_at(origin.source, origin.path[:-1])
    assert elements is not None
    place = elements.place(origin.path[-1])
    extent = _extent(place)
    if extent and place.value_span:
        start, end, indent = extent
        text = textwrap.dedent(" " * indent + place.value_span.source.text[start:end]) + "\n"
        try:
            if as_typed(read_value(text)) == {origin.path[-1]: as_typed(origin.value)}:
                return text
        except Problem:
            pass  # it has an alias, whose anchor is elsewhere
    return as_document({origin.path[-1]: as_typed(origin.value)})


def _extent(place: Where) -> tuple[int, int, int] | None:
    """Where an entry starts and ends, with the comment on its last line, and its indent."""
    key, value = place.key_span, place.value_span
    if not (key and value):
        return None
    end = value.start + len(value.text.rstrip())
    rest_of_line = value.source.text[end:].partition("\n")[0]
    if rest_of_line.lstrip().startswith("#"):
        end += len(rest_of_line)
    return key.start, end, key.column - 1
