"""Filters whose region is far larger than the picture. resvg would work through all of it."""

from __future__ import annotations

from copy import deepcopy
from xml.etree.ElementTree import Element

from printpnp.geometry import paths
from printpnp.geometry.units import IDENTITY, Box, Matrix
from printpnp.pictures.svg.document import SvgDocument
from printpnp.pictures.svg.idle_steps import is_plainly_wired
from printpnp.pictures.svg.outlines import outline_of
from printpnp.pictures.svg.values import (
    NeedsPixels,
    href,
    local_name,
    numbers,
    parse_transform,
    pixels_in,
)

_HUGE = 4  # times the picture's area
_REGION = {"x": "-10%", "y": "-10%", "width": "120%", "height": "120%"}
# How far each attribute of a primitive carries a pixel, for each unit of its value.
_REACHES = {"stdDeviation": 3.0, "dx": 1.0, "dy": 1.0, "radius": 1.0, "scale": 1.0}
_NEED_THEIR_REGION = ("feTile", "feImage", "feConvolveMatrix")


def trim_filters(document: SvgDocument, shown: Box, rendered: Box | None = None) -> bool:
    """Cut each huge region down to what can reach `shown`. Returns whether any stays huge.

    That of a plain blur or shadow is cut down to what can reach the `rendered` part, huge or not.
    """
    if not any("filter" in element.attrib for element in document.root.iter()):
        return False
    stays_huge = False
    drawn = list(document.drawn())
    reused = {target for element in drawn for target in document.linked_from(element)}
    for number, element in enumerate(drawn):
        if "url(" not in element.get("filter", ""):
            continue
        try:
            effect = document.target(element.attrib["filter"])
            is_plain = is_plainly_wired(list(effect)) and stays_in_place(document, element)
            plain_part = rendered if is_plain else None
            visible = to_view(document, element).inverse().bounds(plain_part or shown)
            region = _region(document, effect, element)
        except (NeedsPixels, ZeroDivisionError):
            continue
        if region is None or not (plain_part or _is_huge(region, visible)):
            continue

        trimmed = region.overlap(visible.grown(_reach(effect) + visible.width / 100))
        is_elsewhere_too = not reused.isdisjoint(document.lineage(element))
        if trimmed and trimmed != region and not is_elsewhere_too and _may_be_trimmed(effect):
            copy = deepcopy(effect)
            copy.attrib |= dict(zip(_REGION, map(str, trimmed), strict=True))
            copy.attrib |= {"id": f"trimmed-filter-{number}", "filterUnits": "userSpaceOnUse"}
            document.lineage(effect)[1].append(copy)
            element.set("filter", f"url(#trimmed-filter-{number})")
            region = trimmed
        stays_huge |= bool(trimmed) and _is_huge(region, visible)
    return stays_huge


def to_view(document: SvgDocument, element: Element) -> Matrix:
    """From an element's coordinates to the picture's. Raises NeedsPixels inside another view."""
    matrix = IDENTITY
    for ancestor in document.lineage(element)[:-1]:
        if ancestor is not element and local_name(ancestor) not in ("g", "a", "switch"):
            raise NeedsPixels
        matrix = matrix.then(parse_transform(ancestor.get("transform", "")))
    return matrix


def stays_in_place(document: SvgDocument, element: Element) -> bool:
    """Whether an element shows where `to_view` puts it, and no outer filter carries it further."""
    _, *ancestors = lineage = document.lineage(element)
    return not (
        local_name(element) in ("use", "svg")  # their x and y move their clips and filters too
        or "transform" in document.root.attrib
        or any("transform-origin" in part.attrib for part in lineage)
        or any("filter" in ancestor.attrib for ancestor in ancestors)
    )


def _is_huge(region: Box, visible: Box) -> bool:
    return region.width * region.height > _HUGE * visible.width * visible.height


def _region(document: SvgDocument, effect: Element, element: Element) -> Box | None:
    sides = [effect.get(name, default) for name, default in _REGION.items()]
    if effect.get("filterUnits") == "userSpaceOnUse":
        wholes = (document.view.width, document.view.height) * 2
        return Box(*map(pixels_in, sides, wholes))
    shares = Box(*(pixels_in(side, 1) for side in sides))
    if shares.width * shares.height < _HUGE:
        return None  # as large as its shape asks for, which there is no need to measure
    return Matrix.onto(Box(0, 0, 1, 1), _bounds(document, element)).bounds(shares)


def _bounds(document: SvgDocument, element: Element) -> Box:
    """The box around a shape or a group of shapes, in its own coordinates."""
    if local_name(element) != "g":
        return paths.bounds(outline_of(local_name(element), element.attrib, document.view))
    corners = []
    for child in element:
        matrix = parse_transform(child.get("transform", ""))
        corners += list(matrix.bounds(_bounds(document, child)).corners)
    return Box.around(corners or [(0, 0)])


def _may_be_trimmed(effect: Element) -> bool:
    if href(effect.attrib) or effect.get("primitiveUnits") == "objectBoundingBox":
        return False
    for primitive in effect:
        if local_name(primitive) in _NEED_THEIR_REGION or primitive.get("stitchTiles") == "stitch":
            return False
    return True


def _reach(effect: Element) -> float:
    """How far the filter can carry a pixel."""
    reach = 0.0
    for primitive in effect:
        is_shadow = local_name(primitive) == "feDropShadow"
        for name, factor in _REACHES.items():
            values = numbers(primitive.get(name, "2" if is_shadow else "0"))
            reach += factor * max(map(abs, values), default=0)
    return reach
