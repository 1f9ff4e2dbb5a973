"""The part of SVG that maps exactly onto our display list. Anything else raises NeedsPixels.

It reads a styled tree, in which all CSS has become attributes.
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from itertools import groupby
from typing import cast
from xml.etree.ElementTree import Element

from printpnp.files.cache import memoized
from printpnp.geometry.paths import Outline
from printpnp.geometry.units import IDENTITY, Matrix
from printpnp.graphics.color import BLACK, Color
from printpnp.graphics.display_list import Gradient, Group, Item, Shape, Stroke
from printpnp.pictures.svg.colors import color_of
from printpnp.pictures.svg.document import NOT_DRAWN, SvgDocument, require_no_effects
from printpnp.pictures.svg.gradients import read_gradient
from printpnp.pictures.svg.outlines import clip_outline, from_svgs_start, outline_of, point
from printpnp.pictures.svg.properties import INHERITED, SWITCHED_OFF, names
from printpnp.pictures.svg.values import (
    NeedsPixels,
    Style,
    fraction,
    href,
    is_foreign,
    local_name,
    parse_transform,
    pixels_in,
)

_KEYWORDS = {
    "fill-rule": re.compile("nonzero|evenodd"),
    "stroke-linecap": re.compile("butt|round|square"),
    "stroke-linejoin": re.compile("miter|round|bevel"),
    "stroke-miterlimit": re.compile(r"0*[1-9]\d*(\.\d*)?([eE]\+?\d+)?"),
    "visibility": re.compile("visible|hidden|collapse"),
    "paint-order": re.compile(r"normal|(?:(fill|stroke|markers)(?!.*\1) *)+"),
}
_GROUPING = frozenset(["transform", "opacity", "clip-path"])
_WITH_EQUIVALENTS = ("mask", "stroke-dashoffset")
_FIRST_STYLE = INHERITED | {"stroke-dashoffset": "0"}
_CONDITIONS = names("systemLanguage requiredExtensions requiredFeatures display")
_SHAPES_AND_GROUPS = names("g path rect circle ellipse line polyline polygon")


def to_vectors(document: SvgDocument) -> tuple[Item, ...]:
    """All that an SVG draws, in the coordinates of its view box."""
    if parse_transform(document.root.get("transform", "")) != IDENTITY:
        raise NeedsPixels  # it acts outside the view box
    if document.takes_equivalents and "mask" in document.root.attrib:
        raise NeedsPixels  # so does that
    return _items(document, document.root, _FIRST_STYLE)


def _items(document: SvgDocument, element: Element, inherited: Style) -> tuple[Item, ...]:
    """What an element and its children draw."""
    tag = local_name(element)
    declared = element.attrib
    if tag in NOT_DRAWN or is_foreign(element) or declared.get("display") == "none":
        return ()
    takes_equivalents = document.takes_equivalents
    require_no_effects(declared, but=_WITH_EQUIVALENTS if takes_equivalents else ())
    style = _style(declared, inherited)

    items: list[Item] = []
    if tag in ("g", "a") or element is document.root:
        for child in element:
            items += _items(document, child, style)
        items = _with_groups_joined(items)
    elif tag == "use":
        items.append(_used(document, declared, style))
    elif tag == "switch" and takes_equivalents:
        items += _items(document, _chosen(element), style)
    else:
        outline = outline_of(tag, declared, document.view)
        if style["stroke"] != "none" and outline and _dash(style["stroke-dasharray"]):
            is_shifted = takes_equivalents and pixels_in(style["stroke-dashoffset"])
            if is_shifted or "pathLength" in declared:
                raise NeedsPixels
            outline = from_svgs_start(tag, outline)
        items += _shapes(document, outline, style)

    if items and takes_equivalents and declared.get("mask", "none") not in SWITCHED_OFF:
        return _grouped(document, _masked(document, tuple(items), element), declared)
    return _grouped(document, tuple(items), declared)


def _with_groups_joined(items: list[Item]) -> list[Item]:
    """Neighbours that are only moved, and alike, as one group. Tracers move each path itself."""
    joined: list[Item] = []
    for matrix, run in groupby(items, _only_move):
        if matrix is None:
            joined += run
        else:
            groups = cast("Iterator[Group]", run)
            joined.append(Group(tuple([item for group in groups for item in group.items]), matrix))
    return joined


def _only_move(item: Item) -> Matrix | None:
    """The matrix of a group that neither clips nor fades."""
    if isinstance(item, Group) and item.opacity == 1 and item.clip is None:
        return item.matrix
    return None


def _style(declared: Style, inherited: Style) -> Style:
    """The inherited properties as they are on an element."""
    style = inherited.copy()
    for key in declared.keys() & inherited.keys():
        value = style[key] = declared[key].strip()
        if key in _KEYWORDS and not _KEYWORDS[key].fullmatch(value):
            raise NeedsPixels
    return style


def _chosen(switch: Element) -> Element:
    """The child of a `switch` that is drawn. Illustrator puts its own data before the drawing."""
    for child in switch:
        if child.get("requiredExtensions", "").startswith("http://ns.adobe.com/"):
            continue
        is_drawn = local_name(child) in _SHAPES_AND_GROUPS and not is_foreign(child)
        if is_drawn and _CONDITIONS.isdisjoint(child.attrib):
            return child
        break
    raise NeedsPixels


def _masked(document: SvgDocument, items: tuple[Item, ...], element: Element) -> tuple[Item, ...]:
    """An element's items, clipped as its mask would hide them."""
    from printpnp.pictures.svg.masks import within_region

    outline, strength = mask_window(document, element)
    shown = within_region(items, document.target(element.attrib["mask"]), document.view)
    return (Group(shown, clip=outline, opacity=strength),)


def mask_window(document: SvgDocument, element: Element) -> tuple[Outline, float]:
    """The one outline that an element's mask fills, and how much it lets through there."""
    from printpnp.pictures.svg import masks

    mask = document.target(element.attrib["mask"])
    parent, by_alpha = masks.mask_content(document, mask)
    is_moved = local_name(element) == "use" and any(point(element.attrib, "x", "y", document.view))
    if is_moved:
        raise NeedsPixels

    style = _FIRST_STYLE
    for ancestor in reversed(document.lineage(mask)):
        style = _style(ancestor.attrib, style)
    content: list[Item] = []
    for child in parent:
        content += _items(document.plain, child, style)  # so no mask can lead back to itself
    return masks.window(tuple(content), by_alpha)


def _used(document: SvgDocument, declared: Style, style: Style) -> Group:
    """What a `use` element draws."""
    target = document.target(href(declared))
    if local_name(target) == "symbol" or "clip-path" in declared:
        raise NeedsPixels
    items = _items(document, target, style)
    x, y = point(declared, "x", "y", document.view)
    return Group(items, Matrix.move(x, y))


def _grouped(document: SvgDocument, items: tuple[Item, ...], declared: Style) -> tuple[Item, ...]:
    """An element's items, in a group if it has a transform, a clipping path or an opacity."""
    if _GROUPING.isdisjoint(declared):
        return items
    matrix = parse_transform(declared.get("transform", ""))
    opacity = fraction(declared.get("opacity", "1"))
    clip = None
    link = declared.get("clip-path", "none")
    if link != "none" and not (document.takes_equivalents and document.names_no_clip(link)):
        clip = clip_outline(document, link)

    if items and (matrix != IDENTITY or clip or opacity < 1):
        return (Group(items, matrix, clip, opacity),)
    return items


def _shapes(document: SvgDocument, outline: Outline, style: Style) -> tuple[Shape, ...]:
    """An outline, filled and stroked. It takes two shapes if the stroke lies under the fill."""
    if len(outline) < 2 or style["visibility"] != "visible":
        return ()
    fill = _paint(document, outline, style, "fill")
    even_odd = style["fill-rule"] == "evenodd"
    if style["stroke"] == "none":
        return (Shape(outline, fill, None, even_odd),) if fill else ()

    line_paint = _paint(document, outline, style, "stroke")
    if isinstance(line_paint, Gradient) and document.takes_equivalents:
        filled = (Shape(outline, fill, None, even_odd),) if fill else ()
        line = _gradient_line(outline, line_paint, style)
        return line + filled if _is_stroked_first(style) else filled + line

    stroke = _stroke(line_paint, style)
    if not fill and not stroke:
        return ()
    if fill and stroke and _is_stroked_first(style):
        return Shape(outline, None, stroke), Shape(outline, fill, None, even_odd)
    return (Shape(outline, fill, stroke, even_odd),)


def _gradient_line(outline: Outline, gradient: Gradient, style: Style) -> tuple[Shape, ...]:
    """The area that a line covers, filled with a gradient."""
    from printpnp.geometry.strokes import stroked

    line = _stroke(BLACK, style)
    if line is None:
        return ()
    if line.dash:
        raise NeedsPixels
    area = stroked(outline, line.width, line.cap, line.join, line.miter_limit)
    return (Shape(area, gradient),) if area else ()


def _is_stroked_first(style: Style) -> bool:
    order = style["paint-order"].replace("markers", "").split()
    return order[:1] == ["stroke"]


def _paint(
    document: SvgDocument, outline: Outline, style: Style, key: str
) -> Color | Gradient | None:
    """The paint that `fill` or `stroke` names, or None if it is clear."""
    value = style[key]
    if value == "none":
        return None
    opacity = fraction(style[f"{key}-opacity"])
    if value.startswith("url"):
        return read_gradient(document, document.target(value), outline, opacity)
    return _plain_paint(style["color"] if value == "currentColor" else value, opacity)


@memoized(4096)
def _plain_paint(value: str, opacity: float) -> Color | None:
    color = color_of(value)
    if color is None:
        raise NeedsPixels
    color = color.faded(opacity)
    return color if color.alpha else None


def _stroke(paint: Color | Gradient | None, style: Style) -> Stroke | None:
    """A line in that paint, or None if none would show."""
    join = style["stroke-linejoin"]
    if isinstance(paint, Gradient):
        raise NeedsPixels
    if paint is None:
        return None
    width = pixels_in(style["stroke-width"])
    if width < 0:
        raise NeedsPixels
    if not width:
        return None

    dash = _dash(style["stroke-dasharray"])
    miter_limit = max(1.0, pixels_in(style["stroke-miterlimit"]))
    return Stroke(paint, width, dash, style["stroke-linecap"], join, miter_limit)


def _dash(text: str) -> tuple[float, ...]:
    """The lengths of dashes and gaps. A solid line has none."""
    if text == "none":
        return ()
    lengths = tuple(map(pixels_in, text.replace(",", " ").split()))
    if any(lengths) and min(lengths) >= 0:
        if not all((lengths * 2)[1::2]):  # viewers differ on a gap of no length
            raise NeedsPixels
        return lengths
    return ()
