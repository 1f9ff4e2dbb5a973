"""What an SVG's user should be told: its text, and whatever neither we nor resvg can draw."""

from __future__ import annotations

import re
from xml.etree.ElementTree import Element

from printpnp.graphics.display_list import ArtRemark
from printpnp.patterns import lazy_pattern
from printpnp.pictures.svg.document import SvgDocument
from printpnp.pictures.svg.flowed_text import frame_of
from printpnp.pictures.svg.properties import GEOMETRY
from printpnp.pictures.svg.source import SvgSource, is_text
from printpnp.pictures.svg.styles import UNSUPPORTED
from printpnp.pictures.svg.values import href, local_name

_AS_PICTURE = "export it as PNG or PDF"
_ELEMENTS = {
    "foreignObject": "HTML in a foreignObject, which is how Figma saves some gradients and blurs",
    "meshgradient": "a mesh gradient",
    "meshGradient": "a mesh gradient",
    "hatch": "a hatch",
    "solidColor": "a solidColor",
    "solidcolor": "a solidColor",
    "textArea": "a textArea",
    "video": "a video",
}
_LENGTHS = (*sorted(GEOMETRY - {"d"}), "x1", "y1", "x2", "y2", "stroke-width", "font-size")
_WEB_UNIT = lazy_pattern(r"[\d.]+(ch|ic|r?lh|rem|q|v[whib]|vmin|vmax)", re.IGNORECASE)
_MOST_NAMED = 3
_LONGEST_NAME = 90  # characters


def remarks_on(document: SvgDocument, source: SvgSource) -> list[ArtRemark]:
    """The remarks on an SVG that resvg draws. Each message is to follow the picture's name."""
    remarks = []
    if any(map(is_text, document.root.iter())):
        message = "holds text, which is drawn in whatever fonts this machine has"
        hint = "convert the text to outlines in your drawing program"
        remarks.append(ArtRemark("svg-text", message, hint))

    things = list(dict.fromkeys(_unsupported(document, source)))
    if things:
        named = "; ".join(thing[:_LONGEST_NAME] for thing in things[:_MOST_NAMED])
        more = "; and more" if len(things) > _MOST_NAMED else ""
        message = f"uses what cannot be drawn, and prints without it: {named}{more}"
        hint = f"turn that into plain paths in your drawing program, or {_AS_PICTURE}"
        remarks.append(ArtRemark("svg-unsupported", message, hint))
    return remarks


def _unsupported(document: SvgDocument, source: SvgSource) -> list[str]:
    things = list(source.sheets.unread)
    for element in document.drawn():
        if thing := _lacking(document, element):
            things.append(thing)
        nested = source.pictures.get(href(element.attrib))
        if isinstance(nested, SvgSource):
            things += _unsupported(nested.document, nested)
    return things


def _lacking(document: SvgDocument, element: Element) -> str | None:
    """What cannot be drawn of one element, if anything."""
    tag = local_name(element)
    if tag in _ELEMENTS and (tag != "foreignObject" or len(element)):
        return _ELEMENTS[tag]
    if tag == "flowRoot" and is_text(element) and frame_of(document, element) is None:
        return "text that flows into a shape (in Inkscape, choose Text > Convert to Text)"

    for name in _LENGTHS:
        if element is not document.root and _WEB_UNIT.fullmatch(element.get(name, "")):
            return f"the length {element.get(name)}"

    clip = element.get("clip-path", "none")
    if "(" in clip and "url(" not in clip:
        return f"clip-path: {clip}"
    is_moved = "transform" in element.attrib
    if is_moved and element.get("transform-box", "view-box") != "view-box":
        return f"transform-box: {element.get('transform-box')}"
    if tag.endswith("Gradient") and element.get("color-interpolation") == "linearRGB":
        return "color-interpolation: linearRGB"

    thing = element.get(UNSUPPORTED)
    is_unstroked = tag not in ("g", "use") and document.inherited(element, "stroke") == "none"
    if thing and thing.startswith("vector-effect") and (is_unstroked or tag == "g"):
        return None
    return thing
