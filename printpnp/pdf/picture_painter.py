"""Drawing a picture of any kind, with the bleed that it needs."""

from __future__ import annotations

import math

from printpnp.geometry import paths
from printpnp.geometry.units import Box, Matrix
from printpnp.graphics.color import Color
from printpnp.graphics.display_list import Picture
from printpnp.pdf.canvas import Canvas
from printpnp.pdf.objects import numbers
from printpnp.pdf.picture_sources import CropSource, PageSource, SvgSource
from printpnp.pdf.seams import Greys
from printpnp.pdf.shared_objects import Source
from printpnp.pdf.sources import name_for
from printpnp.pictures.encoding import crops_of, with_bleed
from printpnp.pictures.raster import Bitmap
from printpnp.pictures.svg.picture import Svg

_SEAM = 0.06  # mm by which a reflection tucks under its picture, so that no hairline shows
_MOST_REFLECTIONS = 20  # on each side of a picture


def paint_picture(canvas: Canvas, picture: Picture, joined: Greys) -> None:
    """Draw a picture. The `joined` greys of an SVG are to match those around it."""
    art = picture.art
    needed = with_bleed(picture, canvas.reach / canvas.scale)
    scale = Matrix.onto(art.box, picture.frame).scale * canvas.scale
    if isinstance(art, Bitmap) or (isinstance(art, Svg) and _is_rendered(art, picture.tint)):
        _paint_pixels(canvas, art, picture, needed)
        return

    name = name_for(art.fingerprint, _tint_words(picture.tint), scale, sorted(joined))
    if isinstance(art, Svg):
        _paint_vectors(canvas, picture, needed, name, SvgSource(art, picture.tint, scale, joined))
    else:
        _paint_vectors(canvas, picture, needed, name, PageSource(art, picture.tint, scale))


def _is_rendered(svg: Svg, tint: Color | None) -> bool:
    """Whether an SVG prints as pixels."""
    return not (svg.is_vector or (svg.has_stand_in and tint is None))


def _paint_pixels(canvas: Canvas, art: Bitmap | Svg, picture: Picture, needed: Box) -> None:
    """Cover `needed` with crops of a bitmap, or of an SVG that has to be rendered."""
    frame = picture.frame
    tint = picture.tint
    if tint or isinstance(art, Svg) or art.has_alpha:
        canvas.transparent = True

    with canvas.within(clip=paths.rectangle(needed)):
        if tint:
            canvas.fade(tint.alpha)
        dpi = canvas.shared.dpi * canvas.scale
        for crop in crops_of(art, frame, needed, tint, dpi):
            x, y, width, height = crop.place(frame)
            matrix = numbers((width, 0, 0, -height, x, y + height))
            name = name_for(art.fingerprint, _tint_words(tint), crop.size, crop.part)
            canvas.emit(f"q {matrix} cm")
            canvas.use(name, CropSource(crop), "Do Q")


def _tint_words(tint: Color | None) -> str:
    """Equal for equal tints, whether or not their numbers are whole."""
    return numbers((*tint.channels, tint.alpha)) if tint else ""


def _paint_vectors(
    canvas: Canvas, picture: Picture, needed: Box, name: str, source: Source
) -> None:
    """Cover `needed` with an SVG or a PDF's page, and with its reflections."""
    frame = picture.frame
    tint = picture.tint
    onto_frame = Matrix.onto(picture.art.box, frame)

    clip = None if needed == frame else paths.rectangle(needed)
    with canvas.within(clip=clip):
        if tint and not isinstance(picture.art, Svg):  # an SVG's form fades itself
            canvas.fade(tint.alpha, tint.alpha)
        for reflection in _reflections(frame, needed):
            with canvas.within(onto_frame.then(reflection)):
                canvas.use(name, source, "Do")


def _reflections(frame: Box, needed: Box) -> list[Matrix]:
    """Where to draw a picture so that it covers `needed`. The picture itself comes last."""
    columns = _tiles(frame.x, frame.width, needed.x, needed.width)
    rows = _tiles(frame.y, frame.height, needed.y, needed.height)
    matrices = []
    for y_scale, y_shift in rows:
        for x_scale, x_shift in columns:
            matrices.append(Matrix(x_scale, 0, 0, y_scale, x_shift, y_shift))
    return matrices


def _tiles(
    start: float, length: float, needed_start: float, needed_length: float
) -> list[tuple[float, float]]:
    """Along one axis, the scale and the shift of each copy of a picture, the farthest first.

    Every other copy is mirrored, so that neighbours meet along the same edge.
    """
    first = math.floor((needed_start - start + 0.001) / length)
    last = math.ceil((needed_start + needed_length - start - 0.001) / length)
    steps = {0, *range(max(first, -_MOST_REFLECTIONS), min(last, _MOST_REFLECTIONS))}

    tiles: list[tuple[float, float]] = []
    for step in sorted(steps, key=abs, reverse=True):
        if step % 2:
            tiles.append((-1, 2 * start + (step + 1) * length - step * _SEAM))
        else:
            tiles.append((1, step * (length - _SEAM)))
    return tiles
