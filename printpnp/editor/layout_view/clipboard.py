"""Copying layers as text, and pasting that into any layout.

The text is a small template: the elements, and the styles, names, columns and colours that they
need.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import Any

from printpnp.editor.forms import as_line, read_value
from printpnp.editor.layout_view.belongings import note_of_lacks, recolored
from printpnp.editor.layout_view.bench import Bench
from printpnp.editor.layout_view.entries import (
    NAMING_KEYS,
    Entry,
    give_free_names,
    text_of,
    under_key,
)
from printpnp.editor.layout_view.formulas import formulas_in
from printpnp.editor.layout_view.layers import Layer, Side, every, id_of, map_at
from printpnp.editor.layout_view.origins import Sharing
from printpnp.editor.layout_view.properties import rescaled
from printpnp.editor.layout_view.scene import css_of
from printpnp.editor.layout_view.structure import lies_in, names_taken
from printpnp.editor.sources.documents import as_typed
from printpnp.editor.sources.spelling import as_document
from printpnp.expressions.values import as_list, as_number, plain, slug
from printpnp.findings import Problem, Report, listing, quoted
from printpnp.patterns import lazy_pattern
from printpnp.schema.template_keys import ANCHORS
from printpnp.templates.library import WrittenTemplate
from printpnp.templates.resolutions import Resolutions

_NAME = lazy_pattern(r"""'[^']*'|"[^"]*"|\.\w+|(\w+)""")  # but no quoted word, nor the x of a.x
_NEEDS = ("defaults", "let", "styles")


def copy(side: Side, sharing: Sharing, chosen: Sequence[Layer]) -> str:
    """The text for the clipboard."""
    layers = [each for each in every(side.layers) if each in chosen and not lies_in(each, chosen)]
    entries: list[Entry] = []
    styles: dict[str, Any] = {}
    names: set[str] = set()
    for chosen_layer in layers:
        layer, entry = _with_its_flow(side, sharing, chosen_layer)
        _set_free(side, layer, entry, layers)
        give_free_names([entry], {other.name for other in entries})
        entries.append(entry)
        styles |= _styles_of(layer)
        names |= names_read(layer)

    template = side.written
    let: dict[str, Any] = {}
    for variable in reversed(template.let):
        if variable.name in names:
            let = {variable.name: variable.source} | let
            names |= names_in(variable.source)
    known = {slug(name): value for name, value in _section(template, "defaults").items()}
    for spelling, (name, *_) in side.deck.columns.spellings.items():
        known[spelling] = plain(side.card.values.get(name)) or known.get(spelling, "")
    defaults = {name: known[name] for name in sorted(names) if name in known}

    elements = under_key("elements", entries)
    for name, keys in _section(template, "styles").items():
        if f"]{{{name}}}" in elements + as_line(let) + as_line(defaults):  # a span names it
            styles[name] = keys
    dpi = _dpi_of(layers[0].template) if "px" in elements + as_line(styles) else None
    painted = [*(entry.keys for entry in entries), *styles.values()]
    colors = {}
    for name, color in side.game.palette.items():
        if any(recolored(keys, {name: ""}) != keys for keys in painted):
            colors[name] = css_of(color)
    needs = {"dpi": dpi, "colors": colors, "defaults": defaults, "let": let, "styles": styles}
    needs = as_typed({key: value for key, value in needs.items() if value})
    return (as_document(needs) if needs else "") + elements


def paste(bench: Bench, text: str) -> list[str]:
    """Add the elements of some text above all others. Returns their ids."""
    copied = read_value(text)
    elements = map_at(copied, ["elements"])
    if not elements or not all(isinstance(keys, dict) for keys in elements.values()):
        raise Problem("the clipboard holds no elements", "select some, and copy them first")
    entries = [Entry(text_of(elements, name, with_heading=True)) for name in elements]
    needs = {key: as_typed(map_at(copied, [key]) or {}) for key in _NEEDS}
    template = bench.side.written
    home = bench.here(None)

    theirs, ours = as_number(copied.get("dpi")), _dpi_of(template)
    if theirs and not ours:
        bench.write(home, ("dpi",), copied["dpi"])
    elif theirs and ours and theirs != ours:
        needs["styles"] = rescaled(needs["styles"], ours / float(theirs))
        for entry in entries:
            for key, value in rescaled(entry.keys, ours / float(theirs)).items():
                entry.set(key, value)
    _spell_out_colors(bench, map_at(copied, ["colors"]) or {}, entries, needs["styles"])
    all_keys = [*(entry.keys for entry in entries), *needs["styles"].values()]
    if note := note_of_lacks(bench.draft.session, bench.side.game, all_keys):
        bench.notes.append(note)
    _add_needs(bench, needs)

    give_free_names(entries, names_taken(template.layers, ("elements",)))
    for entry in entries:
        entry.put(bench, home, ("elements",))
    bench.draft.label = f"Paste {listing([entry.name for entry in entries], 3)}"
    return [id_of(["elements", entry.name]) for entry in entries]


def _spell_out_colors(
    bench: Bench, colors: dict[str, Any], entries: Sequence[Entry], styles: dict[str, Any]
) -> None:
    """Write the colours that this game has no name for as their values."""
    palette = bench.side.game.palette
    lacking = {name: as_line(color) for name, color in colors.items() if name not in palette}
    if not lacking:
        return
    styles.update({name: recolored(keys, lacking) for name, keys in styles.items()})
    for entry in entries:
        for key, value in recolored(entry.keys, lacking).items():
            if value != entry.keys[key]:
                entry.set(key, value)
    names = listing(map(quoted, lacking), 4)
    bench.notes.append(f"This game has no colour {names}, so the copied shade was written in.")


def _add_needs(bench: Bench, needs: dict[str, dict[str, Any]]) -> None:
    """Add the styles and the names that this layout lacks. Those that it has are used."""
    side = bench.side
    template = side.written
    known = {*side.deck.columns.spellings, *side.game.data}
    known |= {slug(name) for key in ("defaults", "let") for name in _section(template, key)}
    missing = []
    for section, values in needs.items():
        present = _section(template, section) if section == "styles" else known
        for name, value in values.items():
            if name not in present:
                bench.write(bench.here(None), (section, name), value)
                if section == "defaults" and value:
                    missing.append(quoted(name))
    if missing:
        bench.notes.append(
            f"This deck has no column {listing(missing, 4)}, so all its cards show the copied"
            " card's value until you add one."
        )


def _with_its_flow(side: Side, sharing: Sharing, layer: Layer) -> tuple[Layer, Entry]:
    """What is copied for a layer. Repeats would lie in a pile without their group's flow."""
    entry = Entry.of(side, sharing, layer)
    group = layer.parent
    if not (layer.element.loop and layer.flow and group and group.user is layer.user):
        return layer, entry
    around = Entry.of(side, sharing, group)
    around.set("group", {entry.name: entry.keys})
    return group, around


def _set_free(side: Side, layer: Layer, entry: Entry, copied: Sequence[Layer]) -> None:
    """Rid an entry of its ties to whatever is not copied with it. It stays where it is."""
    along = {each.name for each in copied if each.parent is layer.parent}
    is_tied = layer.parent is not None
    for key in NAMING_KEYS:
        names = as_list(entry.keys.get(key))
        if not along.issuperset(names) or (layer.parent and key in ANCHORS):
            entry.set(key, None)
            is_tied |= key in ANCHORS
    if not (is_tied and layer.frames):
        return
    frame = layer.frames[0]
    x, y = frame.matrix.apply(frame.box.centre)
    width, height = frame.box.width, frame.box.height
    box = [round(length, 2) for length in (x - width / 2, y - height / 2, width, height)]
    entry.set("box", box)
    for key in ("grow", "at", *ANCHORS):
        entry.set(key, None)

    let = {}
    for name in sorted(names_read(layer) & set(_names_given(layer.parent))):
        with suppress(Problem):
            let[name] = plain(side.scopes[frame.node].find(name))
    if let:
        entry.set("let", let | (entry.keys.get("let") or {}))


def _names_given(group: Layer | None) -> Iterator[str]:
    """The names that a group, and those around it, give to what is inside."""
    while group:
        element = group.element
        yield from (variable.name for variable in element.let)
        if element.loop:
            yield from ("loop", *element.loop.names)
        if element.used:
            yield from (variable.name for variable in element.used.let)
            yield from element.used.defaults or ()
        group = group.parent


def names_read(layer: Layer) -> set[str]:
    """The names in the formulas of a layer, of its styles, and of all inside it."""
    names = names_in([map_at(layer.template.merged, layer.path), _styles_of(layer)])
    for each in every([layer]):
        element = each.element
        names |= set(element.condition.names if element.condition else ())
        names |= set(element.loop.over.names if element.loop else ())
        if isinstance(element.used, WrittenTemplate):
            names |= names_in(element.used.merged)
    return names


def names_in(value: Any) -> set[str]:
    return {name for formula in formulas_in(value) for name in _NAME.findall(formula) if name}


def _styles_of(layer: Layer) -> dict[str, Any]:
    """The styles that it, or anything in its group, may have."""
    written = _section(layer.template, "styles")
    inside = [each for each in every([layer]) if each.user is layer.user]
    return {name: written[name] for each in inside for name in _style_names(each)}


def _style_names(layer: Layer) -> list[str]:
    style = layer.element.settings.get("style")
    names = layer.element.styles if style and style.formula else layer.fixed_styles
    return [name for name in names if name != "default" and name in layer.element.styles]


def _section(template: WrittenTemplate, key: str) -> dict[str, Any]:
    return dict(as_typed(map_at(template.merged, [key]) or {}))


def _dpi_of(template: WrittenTemplate) -> float | None:
    return Resolutions.of(template.layers, None, Report()).at(template.layers[0].where)
