"""Swapping an SVG's colours."""

from __future__ import annotations

from copy import deepcopy
from xml.etree.ElementTree import Element

from printpnp.graphics.color import BLACK, Color
from printpnp.graphics.display_list import Swaps
from printpnp.pictures.svg.colors import color_of, spelt
from printpnp.pictures.svg.document import SvgDocument
from printpnp.pictures.svg.properties import COLORS
from printpnp.pictures.svg.values import local_name

_SHAPES = ("path", "rect", "circle", "ellipse", "polygon", "polyline", "text", "flowRoot")


def _levels(color: Color) -> tuple[int, ...]:
    return tuple(round(channel * 255) for channel in color.channels)


class Recoloring:
    """An SVG with its colours swapped, all at once. `own` lists the colours that it had."""

    def __init__(self, document: SvgDocument, swaps: Swaps) -> None:
        self._swaps = {_levels(old): new for old, new in swaps}
        self._own: dict[tuple[int, ...], Color] = {}

        root = deepcopy(document.root)
        self.document = SvgDocument(root, document.view)
        for element in document.drawn():
            self._note_colors(document, element)
        for element in root.iter():
            tag = local_name(element)
            if tag == "mask":  # its colours say what shows, so it keeps them
                for name in ("fill", "stroke", "color"):
                    element.set(name, self.document.inherited(element, name))
            elif tag == "stop":
                element.attrib.setdefault("stop-color", "black")
        root.attrib.setdefault("fill", "black")
        root.attrib.setdefault("color", "black")
        self._swap(root)

    @property
    def own(self) -> list[Color]:
        """The colours that the SVG had."""
        return list(self._own.values())

    @property
    def changes_any(self) -> bool:
        """Whether it had any of the colours that are swapped."""
        return not self._swaps.keys().isdisjoint(self._own)

    def _note_colors(self, document: SvgDocument, element: Element) -> None:
        names = [element.get(name, "none") for name in sorted(COLORS)]
        if local_name(element) in _SHAPES:
            names.append(document.inherited(element, "fill"))
        for name in names:
            color = BLACK if name == "currentColor" else color_of(name)
            if color and color.alpha:
                self._own.setdefault(_levels(color), color)

    def _swap(self, element: Element) -> None:
        if local_name(element) == "mask":
            return
        for name in (COLORS | {"background-color"}).intersection(element.attrib):
            old = color_of(element.attrib[name])
            new = old and self._swaps.get(_levels(old))
            if old and new:
                element.set(name, _exactly(new.faded(old.alpha) if new.alpha else _gone(old)))
        for child in element:
            self._swap(child)


def _gone(color: Color) -> Color:
    """The colour made clear. A gradient that fades to it keeps its hue."""
    return color.faded(0)


def _exactly(color: Color) -> str:
    """A colour as an attribute that keeps its inks."""
    if not color.is_cmyk:
        return spelt(color)
    return f"{color} {color.alpha * 100:.2f}%"
