"""A sheet's lines as an SVG file."""

from __future__ import annotations

from itertools import chain

from printpnp.exports.targets.cutter.layers import MARKS, Drawing, Layer, number_text
from printpnp.geometry.paths import Outline
from printpnp.geometry.units import Size

_COMMANDS = {"m": "M", "l": "L", "c": "C", "h": "Z"}
_NAMESPACES = (
    'xmlns="http://www.w3.org/2000/svg"'
    ' xmlns:inkscape="http://www.inkscape.org/namespaces/inkscape"'
    ' xmlns:sodipodi="http://sodipodi.sourceforge.net/DTD/sodipodi-0.dtd"'
)
# By these, inkscape-silhouette measures where the marks are.
_MARK_IDS = ("regmark-tl", "regmark-tr", "regmark-bl", "regmark-br")


def svg_text(size: Size, drawing: Drawing) -> str:
    """The file, which is in millimetres and as large as the page."""
    width, height = map(number_text, size)
    lines = [
        '<?xml version="1.0" encoding="UTF-8"?>',
        f'<svg {_NAMESPACES} width="{width}mm" height="{height}mm" viewBox="0 0 {width} {height}">',
    ]
    for layer, outlines in drawing:
        lines.append(f'<g id="{layer.name}" {_as_inkscape_layer(layer)} {_paint(layer)}>')
        for index, outline in enumerate(outlines):
            name = f' id="{_MARK_IDS[index]}"' if layer == MARKS else ""
            lines.append(f'<path{name} d="{_path_data(outline)}"/>')
        lines.append("</g>")
    lines.append("</svg>\n")
    return "\n".join(lines)


def _as_inkscape_layer(layer: Layer) -> str:
    """The marks are locked, since a selected line is cut whatever its layer."""
    lock = ' sodipodi:insensitive="true"' if layer == MARKS else ""
    return f'inkscape:groupmode="layer" inkscape:label="{layer.label}"{lock}'


def _paint(layer: Layer) -> str:
    if layer.filled:
        return f'fill="{layer.svg_color}"'
    return f'fill="none" stroke="{layer.svg_color}" stroke-width="0.1"'


def _path_data(outline: Outline) -> str:
    segments = []
    for operator, points in outline:
        numbers = " ".join(map(number_text, chain.from_iterable(points)))
        segments.append(_COMMANDS[operator] + numbers)
    return " ".join(segments)
