"""The gradients inside another PDF: whether they can be converted, and where their colours are."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from printpnp.pictures.pdf.functions import UnknownFunction, function_of, spread
from printpnp.pictures.pdf.objects import entry, numbers_in

_LATTICE, _COONS, _TENSOR = 5, 6, 7  # values of /ShadingType; 4 is a mesh of free triangles
_MESH_BITS = ("/BitsPerFlag", "/BitsPerCoordinate", "/BitsPerComponent")


def obstacle(shading: Any) -> str | None:
    """What keeps a gradient from being converted, if anything does."""
    if function := entry(shading, "/Function"):
        try:
            function_of(function)
        except UnknownFunction:
            return "a gradient whose colours a program works out"
    elif any(entry(shading, key, 0) % 8 for key in _MESH_BITS):
        return "a tightly packed gradient mesh"
    return None


def colors_along(shading: Any) -> list[list[float]]:
    """Some colours from a gradient's start to its end, or none if we cannot tell them."""
    function = entry(shading, "/Function")
    if function is None or obstacle(shading):
        return []
    return list(map(function_of(function), spread(numbers_in(shading, "/Domain", (0, 1)), 33)))


def recolored_mesh(shading: Any, recolor: Callable[[list[float]], bytes]) -> bytes:
    """An RGB mesh's data, with the bytes that `recolor` gives for each corner's colour."""
    kind = entry(shading, "/ShadingType")
    flag_bytes, coordinate_bytes, channel_bytes = (
        entry(shading, key, 0) // 8 for key in _MESH_BITS
    )
    ranges = numbers_in(shading, "/Decode")[4:]
    data = shading.get_data()
    recolored = bytearray()
    position = 0
    while position < len(data):
        has_flag = kind != _LATTICE
        continues = has_flag and bool(data[position + flag_bytes - 1] & 3)
        points, colors = _record(kind, continues)
        colors_start = position + has_flag * flag_bytes + 2 * points * coordinate_bytes
        end = colors_start + 3 * colors * channel_bytes
        if end > len(data):
            break
        recolored += data[position:colors_start]
        for start in range(colors_start, end, 3 * channel_bytes):
            recolored += recolor(_color(data[start : start + 3 * channel_bytes], ranges))
        position = end
    return bytes(recolored)


def _record(kind: int, continues: bool) -> tuple[int, int]:
    """How many points and colours a mesh gives at once. A patch may share a side with the last."""
    if kind not in (_COONS, _TENSOR):
        return 1, 1
    points = 12 if kind == _COONS else 16
    return (points - 4, 2) if continues else (points, 4)


def _color(data: bytes, ranges: list[float]) -> list[float]:
    width = len(data) // 3
    color = []
    for channel in range(3):
        share = int.from_bytes(data[channel * width : (channel + 1) * width]) / (256**width - 1)
        low, high = ranges[2 * channel : 2 * channel + 2]
        color.append(low + share * (high - low))
    return color
