"""What a game says of an icon, where a file and a tint are not all."""

from __future__ import annotations

from pathlib import Path

from printpnp.graphics.color import Color
from printpnp.graphics.display_list import Swaps
from printpnp.tuples import NamedTuple


class SvgPart(NamedTuple):
    """The part of an SVG file with this id, label or page number."""

    path: Path
    name: str


class IconLook(NamedTuple):
    """An icon's swapped colours, and the tint that it then takes."""

    swaps: Swaps
    tint: Color | str | None


IconFile = Path | SvgPart
IconColors = Color | str | IconLook


def svg_and_part(name: str) -> tuple[str, str]:
    """`all.svg#wood` as the file's name and the part's. The part is empty if none is named."""
    start = name.lower().find(".svg#")
    if start < 0:
        return name, ""
    end = start + len(".svg")
    return name[:end], name[end + 1 :]
