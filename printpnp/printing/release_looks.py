"""The hash that the first release gave a card. It serves only to read that release's manifests.

The text that is hashed is frozen. When a class or a field is renamed, change how it is read here,
never what is written: the words inside the strings are part of the format.
"""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from printpnp.files.cache import memoized
from printpnp.files.finding import fingerprint
from printpnp.fonts.shaping import FontId, Shaped
from printpnp.geometry.units import Box, Matrix
from printpnp.graphics.color import Color
from printpnp.graphics.display_list import Art, Gradient, Group, Picture, Run, Shape, Stroke
from printpnp.layout.game_layout import Design

# Fields are taken by position, so they may be renamed, and new ones may follow them.
_RECORDS: dict[type, str] = {
    Box: "Box(x={}, y={}, width={}, height={})",
    Color: "Color(channels={}, alpha={})",
    Gradient: "Gradient(geometry={}, stops={}, matrix={})",
    Matrix: "Matrix(a={}, b={}, c={}, d={}, e={}, f={})",
    Picture: "Picture(art={}, frame={}, window={}, tint={}, bleeds={})",
    Shape: "Shape(outline={}, fill={}, stroke={}, even_odd={}, fine={})",
    Stroke: "Stroke(color={}, width={}, dash={}, cap={}, join={}, miter_limit={})",
}


def release_look_of(design: Design) -> str:
    """What a manifest of the first release holds as this card's hash."""
    faces = []
    for face in design.faces:
        cut = face.cut.shape, float(face.cut.width), float(face.cut.height), float(face.cut.radius)
        lines = [_spelt(cut), *map(_spelt, face.items)]
        faces.append(fingerprint("\n".join(lines).encode()))
    return fingerprint(" ".join(faces).encode())


def _spelt(value: Any) -> str:
    """Anything in a display list, as the release wrote it."""
    if isinstance(value, Group):
        how = _spelt((value.matrix, value.clip, value.opacity))
        return f"Group({how} {' '.join(map(_spelt, value.items))})"
    if isinstance(value, Run):
        color = _spelt((value.color.channels, value.color.alpha))
        pen = f"{_font(value.font)} {value.size:.4f} {color} {value.x:.3f} {value.y:.3f}"
        return f"Run({pen} {' '.join(map(_word, value.pieces))})"
    if type(value) in _RECORDS:
        return _RECORDS[type(value)].format(*map(_spelt, value))
    if isinstance(value, tuple):
        parts = ", ".join(map(_spelt, value))
        return f"({parts},)" if len(value) == 1 else f"({parts})"
    if isinstance(value, Art):
        return _art(value)
    return repr(value)


def _word(piece: Shaped | float) -> str:
    """A word's glyphs by number and its width, or a gap's width."""
    if not isinstance(piece, Shaped):
        return f"{piece:.4f}"
    glyphs = []
    for cluster in piece.clusters:
        glyphs += [glyph for glyph, _, _ in cluster.glyphs]
    return f"{glyphs}{piece.width:.4f}"


def _font(font: FontId) -> str:
    return f"{font.file.digest}:{font.file.face}:{font.name}"


@memoized(64)
def _art(art: Art) -> str:
    """A digest of a picture: of its file's bytes or, for a PDF's page, of all that it uses."""
    from printpnp.pictures.pdf.art import PdfPage
    from printpnp.pictures.pdf.tint import Stencil

    if isinstance(art, Stencil):
        return f"stencil:{_art(art.page)}"
    if not isinstance(art, PdfPage):
        return art.fingerprint
    page = art.parsed()
    place = _spelt((page.area, page.matrix)).encode()
    resources = _pdf_parts(page.resources, seen=set())
    return fingerprint(b"\0".join([page.content, place, *resources]))


def _pdf_parts(value: Any, seen: set[int]) -> Iterator[bytes]:
    """All that one of pypdf's values holds, depth first.

    Objects may refer to each other, so each dictionary and list is visited once. They cannot be
    hashed, so `seen` holds their ids.
    """
    from pypdf.generic import NullObject, PdfObject, StreamObject

    from printpnp.pictures.pdf.objects import artwork, raw_stream

    if isinstance(value, PdfObject):
        value = value.get_object()
    if not isinstance(value, dict | list):
        yield b"NullObject" if isinstance(value, NullObject) else repr(value).encode()
        return
    if id(value) in seen:
        return
    seen.add(id(value))

    if isinstance(value, StreamObject):
        yield raw_stream(value)
    if isinstance(value, dict):
        for key in sorted(artwork(value)):
            yield from _pdf_parts(key, seen)
            yield from _pdf_parts(value[key], seen)
    else:
        for inner in value:
            yield from _pdf_parts(inner, seen)
