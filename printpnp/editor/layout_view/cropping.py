"""Cropping a picture. One card's crop is kept in two columns, which the template then reads."""

from __future__ import annotations

from collections.abc import Sequence

from printpnp.editor.forms import as_line, from_line
from printpnp.editor.layout_view.bench import Bench, unused
from printpnp.editor.layout_view.formulas import confirm_replacing
from printpnp.editor.layout_view.layers import Layer, Side, map_at
from printpnp.editor.layout_view.origins import origin_of
from printpnp.editor.layout_view.properties import override, set_property
from printpnp.editor.routes import Json
from printpnp.editor.session import Session
from printpnp.editor.sources.documents import as_typed
from printpnp.expressions.formulas import compile_value
from printpnp.expressions.values import is_blank, slug
from printpnp.findings import Problem, quoted
from printpnp.geometry.paths import Cut
from printpnp.geometry.units import Box
from printpnp.graphics.display_list import Picture, leaves
from printpnp.layout.elements.image import ImageNode, ImageProps
from printpnp.layout.face import Face
from printpnp.patterns import lazy_pattern
from printpnp.proofs.page_json import rounded

_COLUMN = lazy_pattern(r"\{\{\s*(\w+)\s*\}\}")
_LONGEST_SIDE = 90  # mm, at which the whole picture is drawn


def crop_json(session: Session, side: Side, layer: Layer) -> Json:
    """The whole picture of a layer, and how it now lies in its box."""
    parts = [part for part in side.face.face.parts if part.element == layer.element.id]
    items = leaves(tuple(item for part in parts for item in part.items))
    picture = next((item for item in items if isinstance(item, Picture)), None)
    node = layer.frames[0].node if layer.frames else None
    if picture is None or not isinstance(node, ImageNode):
        message = f"{quoted(layer.name)} has no picture on this card"
        raise Problem(message, "choose a picture, or another card")

    frame = picture.frame
    scale = _LONGEST_SIDE / max(frame.width, frame.height)
    whole = Box(0, 0, frame.width * scale, frame.height * scale)
    face = Face(
        Cut("rect", whole.width, whole.height), (Picture(picture.art, whole, whole, picture.tint),)
    )
    props = node.props
    window = node.content_box(layer.frames[0].box).grown(props.bleed or 0)
    return {
        "picture": session.thumbnails.add_face(side.face._replace(face=face, bleed=0.0)),
        "size": rounded((frame.width / props.zoom, frame.height / props.zoom)),
        "window": rounded((window.width, window.height)),
        "focus": props.focus,
        "zoom": props.zoom,
        "repeats": sum(card.row == side.card.row for card in side.deck.cards) - 1,
    }


def crop(bench: Bench, layer: Layer, focus: Sequence[float], zoom: float, is_for_all: bool) -> None:
    """Crop a layer's picture, on the bench's card or on all."""
    texts = {
        "focus": ", ".join(f"{as_typed(round(100.0 * share, 1))}%" for share in focus),
        "zoom": as_typed(round(float(zoom), 2)),
    }
    for key, text in texts.items():
        from_line(ImageProps.all_keys.keys[key], text)
    write = _crop_all if is_for_all else _crop_one
    bench.set_cells(write(bench, layer, texts))


def _crop_all(bench: Bench, layer: Layer, texts: dict[str, str]) -> dict[str, str]:
    """Give this crop to every card that has none of its own. Returns this card's cells."""
    cells = {}
    for key, text in texts.items():
        value = text.split(", ") if key == "focus" else text
        if column := _column_of(bench, layer, key):
            bench.write(bench.here(layer.user), ("defaults", column), text)
            if not is_blank(bench.side.card.values.get(column)):
                cells[column] = text
        elif origin_of(layer, key) or text not in ("1", "50%, 50%"):
            confirm_replacing(bench, layer, key)
            set_property(bench, layer, key, value)
    return cells


def _crop_one(bench: Bench, layer: Layer, texts: dict[str, str]) -> dict[str, str]:
    """Have a layer read its focus and its zoom from columns. Returns this card's cells."""
    cells = {}
    for key, text in texts.items():
        column = _column_of(bench, layer, key)
        if column is None:
            confirm_replacing(bench, layer, key)
            origin = origin_of(layer, key)
            old = origin.value if origin and not compile_value(origin.value) else ""
            if isinstance(old, list):
                old = ", ".join(as_typed(old))
            taken = set(map(slug, _defaults(layer))) | set(bench.side.game.data)
            column = unused(slug(f"{layer.name} {key}"), taken)
            if not column.isidentifier():
                column = f"picture_{column}"
            # The other cards, and the decks that lack this column, keep what they had.
            bench.write(bench.here(layer.user), ("defaults", column), as_line(old))
            override(bench, layer, key, f"{{{{ {column} }}}}", origin)
        cells[column] = text
    return cells


def _column_of(bench: Bench, layer: Layer, key: str) -> str | None:
    """The column that gives a key its value, if one does."""
    origin = origin_of(layer, key)
    match = _COLUMN.fullmatch(as_line(origin.value)) if origin else None
    known = {*bench.side.deck.columns.names(), *map(slug, _defaults(layer))}
    return match[1] if match and match[1] in known else None


def _defaults(layer: Layer) -> list[str]:
    return list(map_at(layer.template.merged, ["defaults"]) or ())
