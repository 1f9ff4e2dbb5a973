"""How the keys of elements are laid out in a form: plain labels, and the common ones first."""

from __future__ import annotations

from functools import cache

from printpnp.editor.forms import key_json
from printpnp.editor.routes import Json
from printpnp.schema import template_kinds
from printpnp.schema.element_kinds import keys_by_kind
from printpnp.schema.keys import Key, Section

# By key, or by kind and key. Any other key is labelled with its own name.
_LABELS = {
    "box": "The box",
    "if": "Show only if",
    "for": "Repeat for",
    "let": "Named values",
    "after": "To the right of",
    "before": "To the left of",
    "at": "Cell",
    "grow": "Share of spare room",
    "rotate": "Turn",
    "flip": "Mirror",
    "fill": "Background",
    "shape fill": "Fill",
    "stroke": "Border",
    "shape stroke": "Line",
    "stroke_width": "Border width",
    "shape stroke_width": "Line width",
    "dash": "Dashes",
    "cap": "Line ends",
    "join": "Line corners",
    "radius": "Rounding",
    "box_shadow": "Drop shadow",
    "ignore": "Checks to turn off",
    "clip": "Cut to a shape",
    "inner": "Star's inner radius",
    "view": "Path's area",
    "color": "Colour",
    "align": "Align across",
    "valign": "Align down",
    "text fit": "If it is too long",
    "group fit": "If they are too long",
    "narrow": "Narrow down to",
    "min_size": "Smallest size",
    "same_size": "Same size on all cards",
    "text wrap": "Break lines",
    "balance": "Even out the lines",
    "leading": "Line spacing",
    "tracking": "Letter spacing",
    "hanging": "Hanging indent",
    "avoid": "Flow round",
    "arc": "Bend",
    "strike": "Strike through",
    "case": "Capitals",
    "features": "Font features",
    "outline": "Letters' outline",
    "shadow": "Letters' shadow",
    "icon_color": "Icons' colour",
    "icon_label_color": "Colour of icons' labels",
    "image": "Picture",
    "image bleed": "Its own bleed",
    "recolor": "Swap colours",
    "tint": "Paint it in",
    "ink": "Plain icons' colour",
    "qr": "Address or text",
    "use": "Part",
    "flow": "Arrange as",
    "turn": "Turn with the ring",
    "order": "Filling order",
    "cell": "Size of a cell",
    "start": "Ring's start",
    "sweep": "Ring's sweep",
    "blur": "Softness",
}
_CHOICES = {
    "fit": {"none": "Report it", "shrink": "Shrink to fit"},
    "image fit": {"cover": "Fill and crop", "contain": "Show it whole"},
    "case": {"upper": "ALL CAPITALS", "lower": "all small", "none": "As typed"},
    "shape": {"rect": "Rectangle", "hex": "Hexagon", "piece": "The card's outline"},
    "clip": {"rect": "Rectangle", "hex": "Hexagon", "piece": "The card's outline"},
    "align": {"center": "Centre"},
}
_FIRST = {
    "text": "text font size color bold italic align valign fit case",
    "image": "image fit tint",
    "shape": "shape fill stroke stroke_width radius opacity",
    "qr": "qr color correction",
    "group": "flow gap align valign",
}
# Each key goes into the first section that names it. All the others go under More.
_SECTIONS = {
    "Spacing": "leading tracking paragraph_gap indent hanging min_size narrow wrap balance "
    "hyphenate same_size",
    "Background and border": "fill stroke stroke_width radius padding dash clip opacity",
    "Effects": "outline shadow box_shadow arc underline strike",
    "Placing": "box rotate flip sideways below above after before gap grow at",
    "When to show": "if for style",
}
_PICKERS = {"font": "font", "image": "picture"}
_PARTS = {
    "outline": template_kinds.OUTLINE_KEYS,
    "shadow": template_kinds.SHADOW_KEYS,
    "box_shadow": template_kinds.SHADOW_KEYS,
}
_NOT_IN_FORMS = ("group", "behind")  # the list of layers shows these


def label_of(kind: str, key: str) -> str:
    """What the form calls a key of an element."""
    plain = key.replace("_", " ").capitalize()
    return _LABELS.get(f"{kind} {key}") or _LABELS.get(key) or plain


def parts_of(key: str) -> Section | None:
    """The keys of a value that the form shows as several fields, as it does a shadow."""
    return _PARTS.get(key)


@cache
def forms_json() -> Json:
    """For each kind of element, its form's sections. The first has no title."""
    forms = {}
    for kind, section in keys_by_kind().items():
        left = {name: key for name, key in section.keys.items() if name not in _NOT_IN_FORMS}
        titled = {"": _FIRST.get(kind, kind), **_SECTIONS, "More": " ".join(left)}
        sections = []
        for title, names in titled.items():
            keys = [_field_json(kind, left.pop(name)) for name in names.split() if name in left]
            if keys:
                sections.append({"title": title, "keys": keys})
        forms[kind] = sections
    return forms


def _field_json(kind: str, key: Key) -> Json:
    field = key_json(key) | {"label": label_of(kind, key.name)}
    field["control"] = _PICKERS.get(key.name, field["control"])
    field["labels"] = _CHOICES.get(f"{kind} {key.name}") or _CHOICES.get(key.name, {})
    if parts := parts_of(key.name):
        field["parts"] = [_field_json(kind, part) for part in parts.keys.values()]
    return field
