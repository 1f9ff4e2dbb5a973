"""Changing one property of a layer: where it is written, or only here."""

from __future__ import annotations

from typing import Any

from printpnp.editor.forms import as_line
from printpnp.editor.layout_view.bench import Bench, Home
from printpnp.editor.layout_view.labels import label_of
from printpnp.editor.layout_view.layers import Layer, Path, map_at
from printpnp.editor.layout_view.origins import Origin, origin_at, origin_of
from printpnp.editor.layout_view.reach import chosen_there
from printpnp.editor.sources.documents import as_typed
from printpnp.findings import Problem, Report, quoted
from printpnp.patterns import lazy_pattern
from printpnp.schema.element_kinds import KIND_OF_KEY, keys_by_kind
from printpnp.schema.languages import has_words
from printpnp.templates.library import WrittenTemplate
from printpnp.templates.resolutions import Resolutions

_PIXELS = lazy_pattern(r"(-?[0-9.]+) ?px")


def set_property(bench: Bench, layer: Layer, key: str, value: Any) -> None:
    """Give a layer's key a value. It may raise the question of where."""
    origin = origin_of(layer, key)
    if origin and as_typed(origin.value) == as_typed(value):
        return
    what = f"{label_of(layer.element.kind, key)} of {quoted(layer.name)}"
    language = bench.side.game.translation
    if key == "text" and language and origin and origin.path[-1] == key and has_words(value):
        # Words that are typed while a translation is shown are that translation's.
        there = chosen_there(bench, layer, origin, what)
        home, path = (
            (there.home, origin.path[:-1]) if there else (bench.here(layer.user), layer.path)
        )
        bench.write(home, (*path, f"text.{language}"), value)
        return

    holder = origin or origin_at(layer.template, layer.path)
    if origin is None and layer.user is None:  # a new key is nobody else's
        holder = None
    if holder and (there := chosen_there(bench, layer, holder, what)):
        if origin and not bench.sharing.local_name(origin.source):
            _write_over(bench, there.home, layer, origin.path, value, origin)
        else:
            bench.write(there.home, origin.path if origin else (*layer.path, key), value)
    elif origin and bench.sharing.is_here(layer, origin):
        bench.write(bench.here(layer.user), origin.path, value)
    else:
        override(bench, layer, key, value, origin)


def with_part(layer: Layer, key: str, part: str, value: Any) -> Any:
    """A layer's shadow or outline with one part changed. With no colour, there is none."""
    if part == "color" and value in (None, "none"):
        return None
    origin = origin_of(layer, key)
    old = as_typed(origin.value) if origin else {}
    parts = (old if isinstance(old, dict) else {"color": old}) | {part: value}
    parts = {name: each for name, each in parts.items() if each is not None}
    return (
        parts["color"] if list(parts) == ["color"] and not isinstance(old, dict) else parts or None
    )


def override(bench: Bench, layer: Layer, key: str, value: Any, origin: Origin | None) -> None:
    """Write a value on the element itself, in the side's own template."""
    path = (*layer.path, origin.path[-1] if origin else key)
    _write_over(bench, bench.here(layer.user), layer, path, value, origin)


def _write_over(
    bench: Bench, home: Home, layer: Layer, path: Path, value: Any, origin: Origin | None
) -> None:
    """Write a value that hides the one at `origin`."""
    bench.write(home, path, in_own_pixels(layer, value, origin))
    *element, key = path
    if "." in key or key == "text":
        return
    # A key hides its translations, in a style or in a parent. That suits only new words.
    holder = origin.path[:-1] if origin else layer.path
    for other, translated in (map_at(layer.template.merged, holder) or {}).items():
        if other.startswith(f"{key}.") and bench.value(home, (*element, other), ...) is ...:
            bench.write(home, (*element, other), translated)


def clear_property(bench: Bench, layer: Layer, key: str) -> None:
    """Take a key off a layer, which then has what it inherits, or else the default."""
    origin = origin_of(layer, key)
    if origin is None:
        return
    declared = keys_by_kind()[layer.element.kind].keys[key]
    what = f"{label_of(layer.element.kind, key)} of {quoted(layer.name)}"
    if key in KIND_OF_KEY and not _inherits(layer.template, origin):
        set_property(bench, layer, key, "")  # without it, it would be no element
    elif bench.sharing.is_here(layer, origin):
        remove_entry(bench, bench.here(layer.user), layer.template, origin)
    elif there := chosen_there(bench, layer, origin, what):
        if bench.sharing.local_name(origin.source):
            remove_entry(bench, there.home, layer.template, origin)
        else:
            bench.write(there.home, origin.path, "" if key in KIND_OF_KEY else None)
    elif not origin.style:
        override(bench, layer, key, "" if key in KIND_OF_KEY else None, origin)
    elif declared.default or key in ("fill", "stroke"):  # a blank would leave the style's
        override(bench, layer, key, declared.default or "none", origin)
    else:
        message = f"{what} comes from the style {quoted(origin.style)}"
        raise Problem(message, "give it another value, or take that style off the element")


def remove_entry(bench: Bench, home: Home, template: WrittenTemplate, origin: Origin) -> None:
    """Remove a key, and the maps around it that only changed an inherited element."""
    path: Path = origin.path
    while len(path) > 1 and len(bench.value(home, path[:-1])) == 1:
        if not _inherits(template, origin._replace(path=path[:-1])):
            break
        path = path[:-1]
    bench.remove(home, path)


def _inherits(template: WrittenTemplate, origin: Origin) -> bool:
    """Whether a template that lies under an entry's own has that entry too."""
    depth = next(n for n, source in enumerate(template.layers) if source is origin.source)
    lower = template.layers[depth + 1 :]
    return any(origin.path[-1] in (map_at(source, origin.path[:-1]) or ()) for source in lower)


def in_own_pixels(layer: Layer, value: Any, origin: Origin | None) -> Any:
    """A value from another file, with its pixels at the resolution of the side's own template."""
    if origin is None or "px" not in as_line(value) or origin.path[-1] in KIND_OF_KEY:
        return value
    sources = layer.template.layers
    resolutions = Resolutions.of(sources, None, Report())
    theirs, ours = resolutions.at(origin.source.where), resolutions.at(sources[0].where)
    return rescaled(value, ours / theirs) if theirs and ours and theirs != ours else value


def rescaled(value: Any, scale: float) -> Any:
    """A value with each length in pixels multiplied. Words and file names stay."""
    if isinstance(value, dict):
        return {
            key: inner if key in KIND_OF_KEY and isinstance(inner, str) else rescaled(inner, scale)
            for key, inner in value.items()
        }
    if isinstance(value, list):
        return [rescaled(item, scale) for item in value]
    if value is None:
        return None
    return _PIXELS.sub(lambda found: f"{as_typed(round(float(found[1]) * scale, 2))}px", value)
