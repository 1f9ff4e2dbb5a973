"""Masks that are one shape of even strength. Such a mask is a clip, and perhaps an opacity."""

from __future__ import annotations

from xml.etree.ElementTree import Element

from printpnp.geometry import paths
from printpnp.geometry.paths import Outline
from printpnp.geometry.units import Box
from printpnp.graphics.color import WHITE
from printpnp.graphics.display_list import Group, Item, Shape, colors_of, leaves
from printpnp.pictures.svg.bounds import ink_bounds
from printpnp.pictures.svg.document import SvgDocument, require_no_effects
from printpnp.pictures.svg.outlines import point, winds_twice
from printpnp.pictures.svg.values import NeedsPixels, href, local_name, numbers

_REGION = ("x", "y", "width", "height")
_USUAL_REGION = 1.2  # times the width and the height of what is masked
_TO_WHITE = [0, 0, 0, 0, 1] * 3 + [0, 0, 0, 1, 0]  # a colour matrix that keeps only the alpha


def mask_content(document: SvgDocument, mask: Element) -> tuple[Element, bool]:
    """The element whose children draw a mask, and whether only their alpha counts."""
    require_no_effects(mask.attrib)
    if (
        local_name(mask) != "mask"
        or mask.get("maskContentUnits", "userSpaceOnUse") != "userSpaceOnUse"
        or not {"transform", "opacity", "clip-path", "display"}.isdisjoint(mask.attrib)
    ):
        raise NeedsPixels
    if len(mask) == 1 and local_name(mask[0]) == "g" and set(mask[0].attrib) == {"filter"}:
        if not _makes_white(document.target(mask[0].attrib["filter"])):
            raise NeedsPixels
        return mask[0], True
    return mask, mask.get("mask-type") == "alpha"


def _makes_white(effect: Element) -> bool:
    """Whether it is the filter with which Cairo writes an opacity as a mask."""
    if local_name(effect) != "filter" or len(effect) != 1 or href(effect.attrib):
        return False
    [step] = effect
    region = [effect.get(name) for name in _REGION]
    return (
        region in (["0", "0", "1", "1"], ["0%", "0%", "100%", "100%"])
        and effect.get("filterUnits") != "userSpaceOnUse"
        and local_name(step) == "feColorMatrix"
        and step.get("type", "matrix") == "matrix"
        and step.get("in", "SourceGraphic") == "SourceGraphic"
        and step.attrib.keys().isdisjoint(_REGION)
        and numbers(step.get("values", "")) == _TO_WHITE
    )


def window(content: tuple[Item, ...], by_alpha: bool) -> tuple[Outline, float]:
    """The one outline that a mask fills, and how much it lets through there."""
    match content:
        case [Group(items, matrix, None, opacity)] if matrix.scale:
            outline, strength = window(items, by_alpha)
            return paths.transformed(outline, matrix), strength * opacity
        case [Shape(outline, fill, None, even_odd) as shape] if fill:
            colors = colors_of(shape)
            is_even = len({color.alpha for color in colors}) == 1
            is_white = all(color.channels == WHITE.channels for color in colors)
            if is_even and (by_alpha or is_white) and not (even_odd and winds_twice(outline)):
                return outline, colors[0].alpha
    raise NeedsPixels


def mask_region(mask: Element, view: Box) -> Box | None:
    """The rectangle outside which a mask hides everything. None if it goes by what is masked."""
    if mask.get("maskUnits") != "userSpaceOnUse":
        return None
    sides = {"x": "-10%", "y": "-10%", "width": "120%", "height": "120%"} | mask.attrib
    region = Box(*point(sides, "x", "y", view), *point(sides, "width", "height", view))
    if min(region.width, region.height) <= 0:
        raise NeedsPixels
    return region


def within_region(items: tuple[Item, ...], mask: Element, view: Box) -> tuple[Item, ...]:
    """The items, cut to a mask's region."""
    if region := mask_region(mask, view):
        return (Group(items, clip=paths.rectangle(region)),)
    if not mask.attrib.keys().isdisjoint(_REGION) or _may_pass_usual_region(items):
        raise NeedsPixels
    return items


def _may_pass_usual_region(items: tuple[Item, ...]) -> bool:
    """Whether lines reach out of the region that a mask has unless it names one."""
    if not any(isinstance(item, Shape) and item.stroke for item in leaves(items)):
        return False
    ink = ink_bounds(items)
    bare = ink_bounds(_without_lines(items))
    if not (ink and bare):
        return True
    return not bare.centred(bare.width * _USUAL_REGION, bare.height * _USUAL_REGION).holds(ink, 0)


def _without_lines(items: tuple[Item, ...]) -> tuple[Item, ...]:
    bare: list[Item] = []
    for item in items:
        if isinstance(item, Group):
            bare.append(item._replace(items=_without_lines(item.items)))
        elif isinstance(item, Shape):
            bare.append(item._replace(stroke=None))
    return tuple(bare)
