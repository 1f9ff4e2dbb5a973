"""What the page shows of one side, in the forms that data/editor/layout/types.js describes."""

from __future__ import annotations

from contextlib import suppress
from typing import Any

from printpnp.editor.forms import as_line
from printpnp.editor.hints import for_the_page
from printpnp.editor.layout_view.boxes import why_fixed
from printpnp.editor.layout_view.labels import parts_of
from printpnp.editor.layout_view.layers import Frame, Layer, Side, id_of, map_at
from printpnp.editor.layout_view.origins import Origin, Sharing, origin_at, origin_of, origins_at
from printpnp.editor.layout_view.structure import is_hidden
from printpnp.editor.routes import Json
from printpnp.editor.session import Session
from printpnp.expressions.values import as_number, as_text, is_blank, slug
from printpnp.findings import Problem
from printpnp.graphics.color import Color, parse_color
from printpnp.graphics.profiles import color_space
from printpnp.layout.nodes import turning
from printpnp.proofs.page_json import rounded
from printpnp.schema.template_kinds import Fade
from printpnp.templates.library import WrittenTemplate

_BOLD_WEIGHT = 600  # and above
_MOST_SAMPLED = 100  # cards
_STRUCTURE = ("if", "for", "let", "use")


def scene_json(session: Session, side: Side) -> Json:
    """A side's picture and layers, and what its forms can choose from."""
    scene: Json = {"side": side.name, "sides": list(side.cuts)}
    if not isinstance(side.template, WrittenTemplate):
        return scene | {"lack": "finished" if side.template else "side"}

    sharing = Sharing(side, session.folder)
    own = side.template.layers[0]
    background = origin_at(side.template, ("background",))
    palette = side.game.palette
    return scene | {
        "face": session.face(side.face),
        "safe": side.deck.options.safe,
        "layers": [_layer_json(sharing, side, layer) for layer in side.layers],
        "background": _background_json(sharing, side, background),
        "template": {
            "title": sharing.title(own),
            "file": sharing.local_name(own),
            "line": own.where.line,
            "others": sharing.other_users(own),
        },
        "defaults": _defaults_json(sharing, side),
        "lookColors": _look_colors(side),
        "columns": _columns_json(side),
        "icons": list(side.game.icons),
        "palette": {name: css_of(color) for name, color in palette.items()},
    }


def css_of(paint: Any) -> str | None:
    """A colour or a gradient as CSS. None for any other value."""
    if isinstance(paint, Fade):
        stops = ", ".join(f"{css_of(color)} {place:.0%}" for place, color in paint.stops)
        if paint.radial:
            return f"radial-gradient({stops})"
        return f"linear-gradient({paint.angle:g}deg, {stops})"
    if not isinstance(paint, Color):
        return None
    channels = color_space().screen(paint) if paint.is_cmyk else paint.channels
    levels = [*channels, paint.alpha] if paint.alpha < 1 else channels
    return "#" + "".join(f"{round(level * 255):02x}" for level in levels)


def _css_of_text(side: Side, value: Any) -> str | None:
    """The CSS of a value, if it is a colour."""
    with suppress(Problem):
        return css_of(parse_color(value, side.game.palette)) if isinstance(value, str) else None
    return None


def _defaults_json(sharing: Sharing, side: Side) -> list[Json]:
    """The template's values for the cards that give none, such as a look's main colour."""
    defaults = []
    for name, value in (map_at(side.written.merged, ["defaults"]) or {}).items():
        if isinstance(value, str) and value and "." not in name:
            own = side.card.values.get(name) or side.card.values.get(slug(name))
            css = _css_of_text(side, value)
            default = {"name": name, "text": value, "css": css, "isIdle": not is_blank(own)}
            defaults.append(
                default | _lender(sharing, side, origin_at(side.written, ("defaults", name)))
            )
    return defaults


def _look_colors(side: Side) -> dict[str, str]:
    """The colours that the template's `let` works out, as they are on this card."""
    nodes = [frame.node for layer in side.layers for frame in layer.frames]
    colors = {}
    for variable in side.written.let if nodes else ():
        with suppress(Problem):
            if css := _css_of_text(side, variable.evaluate(side.scopes[nodes[0]])):
                colors[variable.name] = css
    return colors


def _columns_json(side: Side) -> list[Json]:
    """The deck's columns, each with this card's value."""
    columns = []
    for spelling, (name, *_) in side.deck.columns.spellings.items():
        value = side.card.values.get(name)
        is_cell = isinstance(value, str | None) and name not in (side.deck.options.for_each or ())
        if spelling.isidentifier():
            sample = as_text(value)
            texts = (as_text(card.values.get(name)) for card in side.deck.cards[:_MOST_SAMPLED])
            example = sample or next(filter(None, texts), "")  # it tells what the column holds
            column = {"name": name, "spelling": spelling, "sample": sample, "example": example}
            columns.append(column | {"isCell": is_cell})
    return columns


def _layer_json(sharing: Sharing, side: Side, layer: Layer) -> Json:
    values = {}
    for key in (*layer.settings, *_STRUCTURE):
        if origin := origin_of(layer, key):
            values[key] = _value_json(sharing, layer, key, origin)
    if weight := as_number(values.get("weight", {}).get("result")):  # it beats `bold`
        values["bold"] = values["weight"] | {"text": as_line(weight >= _BOLD_WEIGHT), "result": ""}
    origins = origins_at(layer.template, layer.path)
    inherited = next((each for each in origins if not sharing.is_here(layer, each)), None)
    return {
        "id": layer.id,
        "name": layer.name,
        "kind": layer.element.kind,
        "element": layer.element.id,
        "holder": id_of(layer.address[:-1]),
        "from": sharing.title(inherited.source) if inherited else None,
        "isHidden": is_hidden(layer),
        "flow": layer.flow,
        "whyFixed": why_fixed(layer),
        "frames": list(map(_frame_json, layer.frames)),
        "values": values,
        "faults": [
            {"severity": fault.severity, "message": fault.message, "hint": for_the_page(fault.hint)}
            for fault in side.face.faults
            if fault.element == layer.element.id
        ],
        "children": [_layer_json(sharing, side, child) for child in layer.children],
    }


def _frame_json(frame: Frame) -> Json:
    node = frame.node
    props = node.props
    is_painted = props.fill.alpha if isinstance(props.fill, Color) else props.fill
    is_hollow = node.element.kind == "shape" and props.stroke and not node.is_line()
    return {
        "box": rounded(frame.box),
        "room": rounded(frame.room),
        "matrix": list(frame.matrix),
        "turned": list(turning(props, frame.box, frame.turn)),
        "rotate": props.rotate,
        "isSolid": bool(is_painted or not (is_hollow or node.element.kind == "group")),
        "isBlank": node.is_blank() and not is_painted,
    }


def _value_json(sharing: Sharing, layer: Layer, key: str, origin: Origin) -> Json:
    value: Json = {"text": as_line(origin.value)}
    if not sharing.is_here(layer, origin):
        place = sharing.title(origin.source)
        value["from"] = f"the style {origin.style}, in {place}" if origin.style else place
        value["style"] = origin.style
    if origin.path[-1] != key:
        value["language"] = origin.path[-1].partition(".")[2]
    setting = layer.settings.get(key)
    parsed = getattr(layer.frames[0].node.props, key, None) if layer.frames else None
    if parsed is None and setting and not setting.formula:
        parsed = setting.value
    if isinstance(parsed, str | bool | int | float):
        value["result"] = as_line(parsed)[:200]
    value["css"] = css_of(parsed)
    if parts_of(key):
        parts = origin.value if isinstance(origin.value, dict) else {"color": origin.value}
        value["parts"] = {name: {"text": as_line(part)} for name, part in parts.items()}
        if "color" in parts and isinstance(parsed, tuple):
            value["parts"]["color"]["css"] = css_of(parsed[0])
    elif isinstance(parsed, Fade) and isinstance(origin.value, dict):
        value["gradient"] = origin.value
    return value


def _lender(sharing: Sharing, side: Side, origin: Origin | None) -> Json:
    """Where a value of the whole side is `from`, if not from its own template."""
    if origin is None or (origin.source is side.written.layers[0] and sharing.is_own(None)):
        return {}
    return {"from": sharing.title(origin.source)}


def _background_json(sharing: Sharing, side: Side, origin: Origin | None) -> Json:
    if origin is None or origin.value is None:
        return {"text": ""}
    value: Json = {"text": as_line(origin.value)} | _lender(sharing, side, origin)
    picture = map_at(origin.source, origin.path)
    if picture and "image" in picture:
        return value | {"image": as_line(picture["image"])}
    value["css"] = css_of(side.background and side.background.props.fill)
    if picture:
        value["gradient"] = picture
    return value
