"""An SVG with its CSS worked out, so that our reader and resvg see the same plain attributes."""

from __future__ import annotations

import re
from xml.etree.ElementTree import Element

from printpnp.files.cache import memoized
from printpnp.patterns import lazy_pattern
from printpnp.pictures.svg import properties
from printpnp.pictures.svg.colors import plain_paint
from printpnp.pictures.svg.css import Declaration, StyleSheets
from printpnp.pictures.svg.values import (
    NeedsPixels,
    Style,
    is_foreign,
    local_name,
    parse_transform,
    plain_transform,
)

# An attribute of ours, which names something on an element that cannot be drawn.
UNSUPPORTED = "unsupported"

_VARIABLE = lazy_pattern(
    r"var\(\s*(?P<name>--[\w-]+)\s*(?:,(?P<fallback>(?:[^()]|\([^()]*\))*))?\)"
)
_LONGEST_VARIABLE = 1000  # characters, as one may repeat another
_NAME = lazy_pattern(r"[a-z][a-z-]*")
_CSS_PATH = lazy_pattern(r"""path\(\s*["']([^"']*)["']\s*\)""")
_UNKNOWN_FUNCTION = lazy_pattern(r"\b(calc|min|max|clamp|env|attr)\(")
_NEWER_COLOR = lazy_pattern(r"(color|color-mix|light-dark|calc|gradient)\(|\(from ")
_ENGLISH = lazy_pattern(r"(^|,)\s*en\b")
_KEYWORDS = lazy_pattern(r"[A-Za-z]+")
_RESETS = ("initial", "unset", "revert")
_RESET = lazy_pattern("(?i)" + "|".join(_RESETS))
_DRAWN = frozenset(
    [*properties.INHERITED, *properties.NOT_INHERITED, *properties.GEOMETRY, *properties.EFFECTS]
)
_CHECKED_ATTRIBUTES = properties.COLORS | properties.ONLY_IN_CSS | {"vector-effect"}


def styled(root: Element, sheets: StyleSheets) -> Element:
    """A copy of an SVG in which every style is an attribute, and every colour is spelt plainly."""
    return _styled(root, sheets, parent={}, variables={})


def _styled(element: Element, sheets: StyleSheets, parent: Style, variables: Style) -> Element:
    style: Style = {}
    for name, value in element.attrib.items():
        if name in _CHECKED_ATTRIBUTES or "(" in value or value in _RESETS:
            if name in properties.ONLY_IN_CSS:
                continue
            if name in _DRAWN or name == "vector-effect":
                _set(style, name, _substituted(value.strip(), variables))
                continue
        style[name] = value

    if "style" in style or "class" in style or not sheets.is_plain:
        style.pop("style", None)
        declared = sheets.declared(element)
        attributes = _as_attributes(declared, local_name(element))
        if attributes is not None:
            style |= attributes
        else:
            variables = _apply(style, declared, variables, local_name(element))

    if "systemLanguage" in style and _ENGLISH.search(style["systemLanguage"]):
        del style["systemLanguage"]  # we draw as an English browser does
    if "inherit" in style.values():
        _inherit(style, parent)
    copy = Element(element.tag, style)
    copy.text = element.text
    copy.tail = element.tail
    for child in element:
        if local_name(child) != "style" or is_foreign(child):
            copy.append(_styled(child, sheets, style, variables))
    return copy


@memoized(4096)  # drawing programs write the same long style on many shapes
def _as_attributes(declared: tuple[Declaration, ...], tag: str) -> Style | None:
    """The attributes that declarations set, or None if they do more or have variables."""
    style: Style = {}
    for name, value, _ in declared:
        if name == "font" or name.startswith("--") or "var(" in value or _RESET.search(value):
            return None
        _declare(style, name, value, tag)
    return style


def _apply(style: Style, declared: tuple[Declaration, ...], variables: Style, tag: str) -> Style:
    """Apply any declarations to an element's attributes. Returns its children's variables."""
    for name, value, _ in declared:
        if name.startswith("--"):
            variables = variables | {name: _substituted(value, variables)[:_LONGEST_VARIABLE]}
    for name, value, _ in declared:
        if not name.startswith("--"):
            _declare(style, name, _substituted(value, variables), tag)
    return variables


def _substituted(value: str, variables: Style) -> str:
    """A value with each var() replaced. With one that is not defined, the property is unset."""
    if "var(" not in value:
        return value

    def replacement(use: re.Match[str]) -> str:
        fallback = _substituted((use["fallback"] or "unset").strip(), variables)
        return variables.get(use["name"], fallback)

    return _VARIABLE.sub(replacement, value)


def _declare(style: Style, name: str, value: str, tag: str) -> None:
    """Apply a declaration of CSS to an element's attributes."""
    if name == "marker":
        for place in ("start", "mid", "end"):
            _set(style, f"marker-{place}", value)
    elif name in ("background", "background-color"):
        if tag == "svg" and value not in properties.SWITCHED_OFF:
            style["background-color"] = plain_paint(value) or "none"
            if "(" in value and not plain_paint(value):
                style[UNSUPPORTED] = "a CSS background"
    elif name == "transform":
        _declare_transform(style, value, tag)
    elif name in properties.GEOMETRY:
        if tag in ("rect", "circle", "ellipse", "path", "image") and value != "auto":
            _set(style, name, _CSS_PATH.sub(r"\1", value))
    elif name in _DRAWN or name in properties.UNSUPPORTED:
        _set(style, name, value.lower() if _KEYWORDS.fullmatch(value) else value)
    elif not properties.NOT_FOR_SHAPES.fullmatch(name):
        if value not in properties.SWITCHED_OFF:
            style["unknown-property"] = name
    elif _NAME.fullmatch(name):
        if name == "font":  # it resets those that it stands for
            for longhand in [key for key in style if key.startswith("font-")]:
                del style[longhand]
        style[name] = value


def _declare_transform(style: Style, value: str, tag: str) -> None:
    name = "transform"
    if tag.endswith("Gradient"):
        name = "gradientTransform"
    elif tag == "pattern":
        name = "patternTransform"
    try:
        plain = plain_transform(value)
        parse_transform(plain)
    except NeedsPixels:
        style[UNSUPPORTED] = f"the transform {value}"
    else:
        style[name] = plain


def _set(style: Style, name: str, value: str) -> None:
    """Set a property. As in a browser, a colour that is none leaves it as it was."""
    if value in _RESETS:
        is_inherited = value != "initial" or name not in properties.INHERITED
        if is_inherited:
            style.pop(name, None)
        else:
            style[name] = properties.INHERITED[name]
    elif name in properties.COLORS:
        plain = plain_paint(value)
        if plain:
            style[name] = "inherit" if (name, plain) == ("color", "currentColor") else plain
        elif _NEWER_COLOR.search(value):
            style[UNSUPPORTED] = f"the colour {value}"
    elif name in properties.UNSUPPORTED:
        if value not in properties.SWITCHED_OFF:
            style[UNSUPPORTED] = f"{name}: {value}"
    elif "(" in value and _UNKNOWN_FUNCTION.search(value):
        style[UNSUPPORTED] = f"{name}: {value}"
    else:
        style[name] = value


def _inherit(style: Style, parent: Style) -> None:
    """Replace each `inherit`. Most properties are inherited once they are left out."""
    for name in [name for name, value in style.items() if value == "inherit" and name != "id"]:
        if name in properties.NOT_INHERITED and name in parent:
            style[name] = parent[name]
        elif name == "overflow":
            style[name] = "visible"
        else:
            del style[name]
