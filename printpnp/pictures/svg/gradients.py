"""An SVG's linear and radial gradients."""

from __future__ import annotations

import math
from xml.etree.ElementTree import Element

from printpnp.geometry import paths
from printpnp.geometry.units import Box, Matrix
from printpnp.graphics.color import CLEAR, Color
from printpnp.graphics.display_list import Gradient
from printpnp.pictures.svg.colors import color_of
from printpnp.pictures.svg.document import SvgDocument
from printpnp.pictures.svg.styles import UNSUPPORTED
from printpnp.pictures.svg.values import (
    NeedsPixels,
    Style,
    fraction,
    href,
    local_name,
    parse_transform,
    pixels_in,
)

_LONGEST_CHAIN = 8  # gradients that inherit from each other, which may do so in a loop


def read_gradient(
    document: SvgDocument, element: Element, outline: paths.Outline, opacity: float
) -> Color | Gradient:
    """The gradient that fills an outline. One that has no extent is its last colour."""
    chain = _inheritance_chain(document, element)
    attributes: Style = {}
    for gradient in reversed(chain):
        if not local_name(gradient).endswith("Gradient") or "transform-origin" in gradient.attrib:
            raise NeedsPixels
        attributes |= gradient.attrib
    stops = _stops(document, chain, opacity)

    tag = local_name(element)
    repeats = attributes.get("spreadMethod", "pad") != "pad"
    blends_in_srgb = attributes.get("color-interpolation") != "linearRGB"
    if not stops or repeats or not blends_in_srgb:
        raise NeedsPixels

    matrix = parse_transform(attributes.get("gradientTransform", ""))
    space = document.view
    if attributes.get("gradientUnits") != "userSpaceOnUse":
        space = Box(0, 0, 1, 1)
        bounds = paths.bounds(outline)
        if not (bounds.width and bounds.height):
            return CLEAR
        matrix = matrix.then(Matrix.onto(space, bounds))
    if not matrix.scale:
        raise NeedsPixels

    if tag == "linearGradient":
        geometry = _two_points(attributes, space)
    else:
        geometry = _two_circles(attributes, space)
    if geometry is None or len(stops) == 1:
        _, last_color = stops[-1]
        return last_color
    return Gradient(geometry, tuple(stops), matrix)


def _inheritance_chain(document: SvgDocument, element: Element) -> list[Element]:
    """A gradient, the one that it links to, and so on."""
    chain = [element]
    while len(chain) < _LONGEST_CHAIN:
        link = href(chain[-1].attrib)
        if not link:
            break
        chain.append(document.target(link))
    return chain


def _stops(
    document: SvgDocument, chain: list[Element], opacity: float
) -> list[tuple[float, Color]]:
    """The offsets and colours of the first gradient in the chain that has any."""
    elements: list[Element] = []
    for gradient in chain:
        elements = elements or [child for child in gradient if local_name(child) == "stop"]
    stops = []
    offset = 0.0
    for element in elements:
        style = element.attrib
        offset = max(fraction(style.get("offset", "0")), offset)
        name = style.get("stop-color", "black")
        color = color_of(document.inherited(element, "color") if name == "currentColor" else name)
        if color is None or UNSUPPORTED in style:
            raise NeedsPixels
        stop_opacity = fraction(style.get("stop-opacity", "1"))
        stops.append((offset, color.faded(opacity * stop_opacity)))
    return stops


def _two_points(attributes: Style, space: Box) -> tuple[float, ...] | None:
    """A linear gradient's start and end, or None if they are the same."""
    x1 = pixels_in(attributes.get("x1", "0"), space.width)
    y1 = pixels_in(attributes.get("y1", "0"), space.height)
    x2 = pixels_in(attributes.get("x2", "100%"), space.width)
    y2 = pixels_in(attributes.get("y2", "0"), space.height)
    if (x1, y1) == (x2, y2):
        return None
    return x1, y1, x2, y2


def _two_circles(attributes: Style, space: Box) -> tuple[float, ...] | None:
    """A radial gradient's focus and outer circle, or None if that has no radius."""
    diagonal = math.hypot(space.width, space.height) / math.sqrt(2)
    cx = attributes.get("cx", "50%")
    cy = attributes.get("cy", "50%")

    focus_x = pixels_in(attributes.get("fx", cx), space.width)
    focus_y = pixels_in(attributes.get("fy", cy), space.height)
    focus_radius = pixels_in(attributes.get("fr", "0"), diagonal)

    x = pixels_in(cx, space.width)
    y = pixels_in(cy, space.height)
    radius = pixels_in(attributes.get("r", "50%"), diagonal)
    if min(radius, focus_radius) < 0 or focus_radius >= radius > 0:
        raise NeedsPixels
    if not radius:
        return None
    return focus_x, focus_y, focus_radius, x, y, radius
