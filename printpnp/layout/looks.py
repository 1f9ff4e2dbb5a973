"""The look of a display list: a text that names what it prints, and nothing else.

Manifests store hashes of this text. A change to what is written here reprints every card.
Places are given on the face, in micrometres, so it does not matter which groups led there.
"""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING, cast

from printpnp.files.bundles import bundled
from printpnp.files.cache import memoized
from printpnp.files.finding import fingerprint
from printpnp.fonts.shaping import Cluster, Font, FontId, Shaped
from printpnp.geometry.paths import Cut, Outline
from printpnp.geometry.rounding import rounded, rounded_points
from printpnp.geometry.units import IDENTITY, Box, Matrix, Point
from printpnp.graphics.color import Color
from printpnp.graphics.display_list import (
    Art,
    Group,
    Item,
    Picture,
    Run,
    Shape,
    pictures_among,
)
from printpnp.layout.paint_looks import FINE, color_look, paint_look
from printpnp.layout.purposes import SoftShadow

if TYPE_CHECKING:
    from printpnp.pictures.pdf.art import PdfPage
    from printpnp.pictures.pdf.tint import Stencil
    from printpnp.pictures.svg.picture import Svg

_MOST_REMEMBERED = 5000


def outline_look(outline: Outline, matrix: Matrix = IDENTITY) -> str:
    """An outline's steps, then its points.

    A line back to the start is left out, as closing draws it.
    """
    steps: list[str] = []
    places: list[Point] = []
    start = 0  # where in `places` the current contour begins
    for step, points in outline:
        if step == "m":
            start = len(places)
        elif step == "h" and steps[-1:] == ["l"]:
            last, first = places[-1], places[start]
            if last == first or rounded(matrix.apply(last)) == rounded(matrix.apply(first)):
                del steps[-1], places[-1]
        steps.append(step)
        places += points
    return "".join(steps) + rounded_points(places, matrix)


@memoized(64)
def edges_look(cut: Cut, die: Outline, folds: Outline) -> str:
    """Where a face is cut and creased."""
    size = rounded((cut.width, cut.height, cut.radius))
    look = f"{cut.shape} {size} {outline_look(die)} {outline_look(folds)}"
    return f"{look} {outline_look(cut.outline())}" if cut.silhouette else look


def items_look(items: Iterable[Item], matrix: Matrix = IDENTITY) -> str:
    """One line for each thing that is painted. It is empty if nothing is."""
    lines = []
    for item in items:
        if isinstance(item, Run):
            lines.append(_run(item, matrix))
        elif isinstance(item, Group):
            lines.append(_group(item, matrix))
        elif isinstance(item, Shape):
            lines.append(_shape(item, matrix))
        else:
            lines.append(_picture(item, matrix))
    return "".join(lines)


def has_unread_picture(items: tuple[Item, ...], look: str) -> bool:
    """Whether the items' `look` names a picture by its bytes, as it could not be decoded.

    Such a look must not be kept: another program may have been holding the file just then.
    """
    # A shadow has no file, and vectors need no decoding.
    arts = {each.art for each in pictures_among(items) if not isinstance(each, SoftShadow)}
    arts = {art for art in arts if not getattr(art, "is_vector", False)}
    return any(f"picture {art.fingerprint.partition(' ')[0]} " in look for art in arts)


def digest_pictures(items: Iterable[Item]) -> None:
    """Decode on several cores the pictures that these items' looks will need."""
    arts = {picture.art for picture in pictures_among(items)}
    if len(arts) < 2:
        return
    from printpnp.pictures.in_parallel import decode_ahead
    from printpnp.pictures.raster_digests import raster_digest

    decode_ahead(arts, raster_digest)


def _group(group: Group, outer: Matrix) -> str:
    """A group's items. The group itself shows only if it fades or clips them."""
    if not (group.opacity and group.matrix.scale):
        return ""
    matrix = group.matrix.then(outer)
    look = items_look(group.items, matrix)
    if not look or (group.opacity == 1 and not group.clip):
        return look
    clip = outline_look(group.clip or (), matrix)
    return f"begin {rounded([group.opacity])} {clip}\n{look}end\n"


@memoized(_MOST_REMEMBERED)  # most of a deck's shapes are the same on every card
def _shape(shape: Shape, matrix: Matrix) -> str:
    if not shape.outline:
        return ""
    return paint_look(shape, fingerprint(outline_look(shape.outline, matrix).encode()), matrix)


class _Lettering(dict[Shaped | float, str]):
    """The look of each word or gap in one font: its glyphs' outlines and places, in ems."""

    def __init__(self, font: Font) -> None:
        self._font = font
        self._glyphs: dict[int, str] = {}
        self._clusters: dict[Cluster, str] = {}

    def __missing__(self, piece: Shaped | float) -> str:
        if len(self) > 10 * _MOST_REMEMBERED:
            self.clear()
        if isinstance(piece, Shaped):
            kept = self._clusters.get
            look = "".join([kept(cluster) or self._cluster(cluster) for cluster in piece.clusters])
        else:
            look = f">{rounded([piece], FINE)} "
        self[piece] = look
        return look

    def _cluster(self, cluster: Cluster) -> str:
        """Each glyph that has ink, with its place, and then the step to the next cluster."""
        look = ""
        for glyph, x, y in cluster.glyphs:
            if self._font.outline(glyph):
                look += f"{self._glyph(glyph)}@{rounded((x, y), FINE)} "
        look += f">{rounded([cluster.advance], FINE)} "
        self._clusters[cluster] = look
        return look

    def _glyph(self, glyph: int) -> str:
        """A digest of a glyph's outline, which does not depend on its number in the font."""
        if glyph not in self._glyphs:
            to_ems = Matrix(a=1 / self._font.units, d=1 / self._font.units)
            outline = outline_look(self._font.outline(glyph), to_ems)
            self._glyphs[glyph] = fingerprint(outline.encode())[:12]
        return self._glyphs[glyph]


@memoized(64)
def _lettering(font: FontId) -> _Lettering:
    return _Lettering(font.open())


@memoized(1024)
def _pen(size: float, color: Color, axes: tuple[float, ...]) -> str:
    """How large a run's em is on the face and which way it is turned, and its colour."""
    return f"{rounded([size * part for part in axes], FINE)} {color_look(color)}"


@memoized(_MOST_REMEMBERED)  # a deck's lines start at few places
def _opening(size: float, color: Color, x: float, y: float, matrix: Matrix) -> str:
    """All of a run's look but its words."""
    axes = matrix[:4]  # all but the shift
    return f"text {rounded(matrix.apply((x, y)))} {_pen(size, color, axes)}"


def _run(run: Run, matrix: Matrix) -> str:
    font, size, color, x, y, pieces = run
    if not color.alpha:
        return ""
    words = "".join(map(_lettering(font).__getitem__, pieces))
    return f"{_opening(size, color, x, y, matrix)} {words}\n"


def _picture(picture: Picture, matrix: Matrix) -> str:
    content = _art(picture.art, tinted=picture.tint is not None)
    placing = _placing(picture.frame, picture.window, picture.tint, picture.bleeds, matrix)
    return f"picture {content} {placing}\n"


@memoized(_MOST_REMEMBERED)
def _placing(
    frame: Box, window: Box, tint: Color | None, bleeds: tuple[bool, ...], matrix: Matrix
) -> str:
    """Where a picture lies, and in which colour."""
    corners: list[float] = []
    for corner in (*frame.corners, *window.corners):
        corners += matrix.apply(corner)
    colour = color_look(tint) if tint else "own"
    return f"{rounded(corners)} {colour} {rounded(bleeds, 1)}"


def _art(art: Art, tinted: bool) -> str:
    """A digest of a picture's content. The code for each kind is loaded only when it is needed."""
    from printpnp.pictures.svg.picture import Svg

    if isinstance(art, Svg):
        return _svg(art, tinted)
    from printpnp.pictures.raster import Bitmap
    from printpnp.pictures.raster_digests import raster_digest

    if isinstance(art, Bitmap):
        return raster_digest(art)
    from printpnp.pictures.pdf.digests import page_digest

    return page_digest(cast("PdfPage | Stencil", art))


@memoized(_MOST_REMEMBERED)
def _svg(svg: Svg, tinted: bool) -> str:
    """An SVG's digest, which is kept on the disk."""

    def make() -> bytes:
        from printpnp.layout.drawing_looks import drawing_digest

        return drawing_digest(svg, tinted).encode()

    return bundled(("drawing digest", svg.fingerprint, tinted), make).decode()
