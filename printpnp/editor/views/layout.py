"""The Layout view. Each route is asked about one `side` of a `card` of a `deck`."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from starlette.responses import Response

from printpnp.editor.draft import Draft
from printpnp.editor.forms import from_line
from printpnp.editor.layout_view import (
    as_text,
    boxes,
    clipboard,
    cropping,
    grouping,
    own_icons,
    properties,
    regrouping,
    samples,
    structure,
    whole_side,
)
from printpnp.editor.layout_view.bench import Bench, Question
from printpnp.editor.layout_view.formulas import confirm_replacing
from printpnp.editor.layout_view.labels import forms_json, label_of, parts_of
from printpnp.editor.layout_view.layers import Layer, Side, side_of
from printpnp.editor.layout_view.origins import Sharing
from printpnp.editor.layout_view.scene import scene_json
from printpnp.editor.routes import Json, Routes
from printpnp.editor.session import Session
from printpnp.findings import listing
from printpnp.schema.element_kinds import keys_by_kind
from printpnp.schema.template_keys import TEMPLATE

routes = Routes()

_Change = Callable[[Bench, Json], Any]


def _side(session: Session, asked: Json) -> Side:
    reading = session.reading(asked.get("lang"))
    return side_of(reading, asked["deck"], int(asked["card"]), asked.get("side", "front"))


@routes.get("scene")
def scene(session: Session, asked: Json) -> Json:
    shown = scene_json(session, _side(session, asked))
    session.follow(asked, shown.get("face"))
    return shown


@routes.get("forms")
def forms(session: Session, asked: Json) -> Json:
    return forms_json()


@routes.get("fonts")
def fonts(session: Session, asked: Json) -> Json:
    return samples.fonts_json(session)


@routes.get("pictures")
def pictures(session: Session, asked: Json) -> Json:
    return samples.pictures_json(session)


@routes.get("sample")
def sample(session: Session, asked: Json) -> Response:
    return samples.sample(session, _side(session, asked), asked)


@routes.get("texts")
def texts(session: Session, asked: Json) -> Json:
    side = _side(session, asked)
    return as_text.texts_json(Sharing(side, session.folder), side.layer(asked["id"]))


@routes.get("copy")
def copy(session: Session, asked: Json) -> str:
    side = _side(session, asked)
    return clipboard.copy(side, Sharing(side, session.folder), list(map(side.layer, asked["ids"])))


@routes.get("whole-picture")
def whole_picture(session: Session, asked: Json) -> Json:
    side = _side(session, asked)
    return cropping.crop_json(session, side, side.layer(asked["id"]))


@routes.slow("search-icons")
def search_icons(session: Session, asked: Json) -> list[Json]:
    from printpnp.editor.layout_view import icons  # it loads httpx

    return icons.search_json(asked["words"])


@routes.slow("fetch-icon")
def fetch_icon(session: Session, asked: Json) -> None:
    from printpnp.editor.layout_view import icons

    icons.fetch(asked["name"])


@routes.get("simple-icons")
def simple_icons(session: Session, asked: Json) -> list[Json]:
    return own_icons.simple_json()


@routes.edit("add-own-icon")
def add_own_icon(draft: Draft, asked: Json) -> Json:
    """Take in the simple icon with this `name`, or a `file` of the game's folder."""
    if "file" in asked:
        return {"name": own_icons.add_file(draft, asked["file"])}
    return {"name": own_icons.add_simple(draft, asked["name"])}


@routes.edit("add-icon")
def add_icon(draft: Draft, asked: Json) -> Json:
    from printpnp.editor.layout_view import icons

    return icons.add(draft, asked["name"])


def _change(path: str) -> Callable[[_Change], _Change]:
    """Add an edit that may first need the user's `answers`. Then it gives only a `question`."""

    def add(change: _Change) -> _Change:
        @routes.edit(path)
        def edit(draft: Draft, asked: Json) -> Json:
            bench = Bench(draft, asked)
            try:
                value = change(bench, asked)
            except Question as question:
                return {"question": question.json}
            bench.finish()
            if bench.made:
                bench.notes.append(f"Your changes are kept in {listing(bench.made)}.")
            return {"value": value, "notes": bench.notes}

        return change

    return add


def _layers(bench: Bench, ids: list[str], verb: str) -> list[Layer]:
    """The layers that an edit is about, after which Undo names it."""
    layers = list(map(bench.layer, ids))
    bench.draft.label = f"{verb} {listing([layer.name for layer in layers], 3)}"
    return layers


@_change("set")
def set_key(bench: Bench, asked: Json) -> None:
    """Give a `key`, or a `part` of it, a `text`. Unless that `isTyped`, a formula asks first."""
    layer = bench.layer(asked["id"])
    kind = layer.element.kind
    key = keys_by_kind()[kind].key(asked["key"])
    bench.draft.label = f"Change {layer.name}: {label_of(kind, key.name).lower()}"
    palette = bench.side.game.palette
    if (parts := parts_of(key.name)) and asked.get("part"):
        part = parts.key(asked["part"])
        typed = from_line(part, asked["text"], palette)
        value = properties.with_part(layer, key.name, part.name, typed)
    else:
        value = from_line(key, asked["text"], palette)

    if key.name == "bold" and asked["text"] in ("true", "false") and "weight" in layer.settings:
        # A weight beats `bold`, so the tick would do nothing.
        key = keys_by_kind()[kind].key("weight")
        value = "700" if asked["text"] == "true" else "400"

    if not asked.get("isTyped"):
        confirm_replacing(bench, layer, key.name, value)
    if value is None:
        properties.clear_property(bench, layer, key.name)
    else:
        properties.set_property(bench, layer, key.name, value)


@_change("cell")
def set_cell(bench: Bench, asked: Json) -> None:
    """Give the card's own `column` a `text`. Words are those of the translation that is shown."""
    column = asked["column"]
    language = bench.side.game.translation
    if language and asked.get("isWords"):
        column = f"{column}.{language}"
    bench.draft.label = f"Change the {column} of {bench.side.card.name}"
    bench.set_cells({column: asked["text"]})


@_change("move")
def move(bench: Bench, asked: Json) -> None:
    """Shift the edges of some layers. Each of the `moves` has an `id`, `shifts` and a `repeat`."""
    moves = asked["moves"]
    left, top, right, bottom = moves[0]["shifts"]
    verb = "Move" if abs(right - left) + abs(bottom - top) < 0.001 else "Resize"
    layers = _layers(bench, [each["id"] for each in moves], verb)
    moved = {each["id"]: each["shifts"] for each in moves}
    for layer, each in zip(layers, moves, strict=True):
        shifts = boxes.own_shifts(bench, layer, each["shifts"], moved)
        boxes.move_edges(bench, layer, shifts, each.get("repeat", 0))


@_change("add")
def add(bench: Bench, asked: Json) -> list[str]:
    """Add `elements`, each with a `name` and `keys`, to the side or `into` a group."""
    elements = asked["elements"]
    bench.draft.label = f"Add {listing([each['name'] for each in elements], 3)}"
    into = bench.layer(asked["into"]) if asked.get("into") else None
    return [structure.add(bench, each["name"], each["keys"], into) for each in elements]


@_change("duplicate")
def duplicate(bench: Bench, asked: Json) -> list[str]:
    return structure.duplicate(bench, _layers(bench, asked["ids"], "Duplicate"))


@_change("paste")
def paste(bench: Bench, asked: Json) -> list[str]:
    return clipboard.paste(bench, asked["text"])


@_change("group")
def group(bench: Bench, asked: Json) -> list[str]:
    return [grouping.group(bench, _layers(bench, asked["ids"], "Group"))]


@_change("ungroup")
def ungroup(bench: Bench, asked: Json) -> list[str]:
    (layer,) = _layers(bench, [asked["id"]], "Ungroup")
    return grouping.ungroup(bench, layer)


@_change("regroup")
def regroup(bench: Bench, asked: Json) -> list[str]:
    """Move layers `into` another group, or with None onto the side, at an `index` there."""
    layers = _layers(bench, asked["ids"], "Move")
    into = bench.layer(asked["into"]) if asked["into"] else None
    return regrouping.regroup(bench, layers, into, asked["index"])


@_change("remove")
def remove(bench: Bench, asked: Json) -> None:
    structure.remove(bench, _layers(bench, asked["ids"], "Delete"))


@_change("rename")
def rename(bench: Bench, asked: Json) -> str:
    (layer,) = _layers(bench, [asked["id"]], "Rename")
    return structure.rename(bench, layer, asked["name"])


@_change("hide")
def hide(bench: Bench, asked: Json) -> None:
    (layer,) = _layers(bench, [asked["id"]], "Hide" if asked["isHidden"] else "Show")
    structure.set_hidden(bench, layer, asked["isHidden"])


@_change("reorder")
def reorder(bench: Bench, asked: Json) -> None:
    (layer,) = _layers(bench, [asked["id"]], "Reorder")
    structure.reorder(bench, layer, asked["index"])


@_change("set-text")
def set_text(bench: Bench, asked: Json) -> None:
    (layer,) = _layers(bench, [asked["id"]], "Edit")
    as_text.set_text(bench, layer, asked["text"])


@_change("crop")
def crop(bench: Bench, asked: Json) -> None:
    """Give a picture a `focus` and a `zoom`, on this card or, with `isForAll`, on all."""
    (layer,) = _layers(bench, [asked["id"]], "Crop")
    cropping.crop(bench, layer, asked["focus"], asked["zoom"], bool(asked.get("isForAll")))


@_change("background")
def background(bench: Bench, asked: Json) -> None:
    """Give the side a colour as `text`, or an `image`."""
    bench.draft.label = "Change the background"
    typed = from_line(TEMPLATE.keys["background"], asked.get("text", ""))
    value = {"image": asked["image"]} if "image" in asked else typed
    whole_side.set_background(bench, value, bool(asked.get("isTyped")))


@_change("default")
def default(bench: Bench, asked: Json) -> None:
    bench.draft.label = f"Change the usual {asked['name']}"
    whole_side.set_default(bench, asked["name"], asked["text"])


@_change("detach")
def detach(bench: Bench, asked: Json) -> None:
    bench.draft.label = f"Give {bench.side.deck.name} its own layout"
    whole_side.detach(bench)


@_change("begin")
def begin(bench: Bench, asked: Json) -> None:
    bench.draft.label = f"Add a {bench.side.name}"
    whole_side.begin(bench)
