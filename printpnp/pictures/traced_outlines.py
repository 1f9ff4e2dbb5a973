"""The outline that an SVG's shapes make together. Their colours and effects do not count."""

from __future__ import annotations

import math
from collections.abc import Iterator
from xml.etree.ElementTree import Element

from printpnp.findings import Problem
from printpnp.geometry import paths, regions
from printpnp.geometry.paths import Outline
from printpnp.geometry.units import IDENTITY, INCH, Box, Matrix
from printpnp.pictures.svg.document import SvgDocument
from printpnp.pictures.svg.outlines import clip_outline, outline_of, point
from printpnp.pictures.svg.parts import find_part
from printpnp.pictures.svg.picture import Svg
from printpnp.pictures.svg.values import (
    NeedsPixels,
    Style,
    href,
    is_foreign,
    local_name,
    parse_transform,
    pixels_in,
)
from printpnp.tuples import NamedTuple

_SHAPES = ("path", "rect", "circle", "ellipse", "polygon", "polyline")
_INHERITED = {"fill": "black", "stroke": "none", "fill-rule": "nonzero", "visibility": "visible"}
_REAL_UNITS = ("mm", "cm", "in", "pt", "pc")
_MM_PER_PIXEL = INCH / 96
_WORKING_SIZE = 100.0  # the shapes are joined at about the size of a piece, whatever their units
_SPECK = 1e-4  # of the whole area: a smaller part or hole is a slip of the pen
_NEARLY = 0.01  # of a shape's size
_MOST_STEPS = 5000


class Traced(NamedTuple):
    """An outline in millimetres, as large as its file draws it.

    Unless it `has_real_size`, the file gives pixels, which are taken as 96 to the inch.
    """

    outline: Outline
    has_real_size: bool


class _Shape(NamedTuple):
    """One of an SVG's shapes and the paths that clip it, in the coordinates of the view box."""

    outline: Outline
    even_odd: bool
    clips: tuple[Outline, ...]
    id: str | None


def traced(svg: Svg, part: str | None) -> Traced:
    """The one piece that an SVG draws, or its `part` with that id or label."""
    source = svg.drawing().source
    whole_file = document = source.document
    view = whole_file.view
    if part:
        document = find_part(whole_file, part, svg.name).document
    try:
        if source.sheets.unread:
            raise NeedsPixels
        shapes = list(_shapes_in(document, document.root, _INHERITED, IDENTITY, ()))
    except NeedsPixels:
        hint = "keep only the outline in it, as a plain path with no mask"
        raise Problem(f"{svg.name} is drawn in a way that gives no outline", hint) from None

    shapes = _without_page(shapes, view)
    if not shapes:
        hint = "draw the outline as a closed path; pictures, text and open lines do not count"
        raise Problem(f"{svg.name} has no closed shape to cut along", hint)
    if sum(len(shape.outline) for shape in shapes) > _MOST_STEPS:
        hint = "keep only the outline in it, and simplify that path"
        raise Problem(f"{svg.name} has over {_MOST_STEPS:,} points, too many to cut along", hint)

    bounds = paths.bounds(tuple(step for shape in shapes for step in shape.outline))
    scale = _WORKING_SIZE / max(bounds.width, bounds.height)
    to_working = Matrix.move(-bounds.x, -bounds.y).then(Matrix(a=scale, d=scale))
    whole = regions.union(_region_of(shape, to_working) for shape in shapes)
    outline = _one_piece(whole, shapes, svg.name)

    mm_per_unit, has_real_size = _units(whole_file.root, view)
    to_mm = Matrix(a=mm_per_unit / scale, d=mm_per_unit / scale)
    return Traced(paths.transformed(outline, to_mm), has_real_size)


def _shapes_in(
    document: SvgDocument,
    element: Element,
    inherited: Style,
    matrix: Matrix,
    clips: tuple[Outline, ...],
) -> Iterator[_Shape]:
    """The closed shapes that an element and its children show."""
    tag = local_name(element)
    if is_foreign(element) or tag not in ("svg", "g", "a", "switch", "use", *_SHAPES):
        return
    declared = element.attrib
    if declared.get("display") == "none":
        return
    if declared.get("mask", "none") != "none" or (tag == "svg" and element is not document.root):
        raise NeedsPixels

    style = {key: declared.get(key, value) for key, value in inherited.items()}
    matrix = parse_transform(declared.get("transform", "")).then(matrix)
    if declared.get("clip-path", "none") != "none":
        clips += (paths.transformed(clip_outline(document, declared["clip-path"]), matrix),)

    children = list(element)
    if tag == "use":
        children = [document.target(href(declared))]
        matrix = Matrix.move(*point(declared, "x", "y", document.view)).then(matrix)
        if local_name(children[0]) == "symbol":
            raise NeedsPixels
    if tag not in _SHAPES:
        for child in children:
            yield from _shapes_in(document, child, style, matrix, clips)
    elif style["visibility"] == "visible":
        outline = paths.transformed(outline_of(tag, declared, document.view), matrix)
        if outline := _with_an_inside(outline, is_filled=style["fill"] != "none"):
            yield _Shape(outline, style["fill-rule"] == "evenodd", clips, element.get("id"))


def _with_an_inside(outline: Outline, is_filled: bool) -> Outline:
    """The contours that are filled, or that end where they began."""
    kept: Outline = ()
    for contour in paths.contours(outline):
        [points] = paths.flattened(contour)
        box = Box.around(points)
        gap = 0 if contour[-1][0] == "h" else math.dist(points[0], points[-1])
        if min(box.width, box.height) > 0 and (is_filled or gap <= _NEARLY * box.width):
            kept += contour
    return kept


def _without_page(shapes: list[_Shape], view: Box) -> list[_Shape]:
    """The shapes, without a first one that is just the page behind the others."""
    if len(shapes) < 2:
        return shapes
    [polygon, *holes] = paths.flattened(shapes[0].outline)
    near_corners = view.grown(-_NEARLY * min(view.width, view.height)).corners
    is_page = not holes and all(paths.encloses([polygon], corner) for corner in near_corners)
    return shapes[1:] if is_page else shapes


def _region_of(shape: _Shape, matrix: Matrix) -> Outline:
    region = regions.region(paths.transformed(shape.outline, matrix), shape.even_odd)
    for clip in shape.clips:
        region = regions.intersection(region, paths.transformed(clip, matrix))
    return region


def _one_piece(whole: Outline, shapes: list[_Shape], file: str) -> Outline:
    """A region without its specks. It is refused if it would fall apart."""
    areas = {contour: regions.area(contour) for contour in paths.contours(whole)}
    least = _SPECK * max(areas.values(), default=0.0)
    pieces = [contour for contour, area in areas.items() if area > least]
    holes = [contour for contour, area in areas.items() if area < -least]
    if not pieces:
        raise Problem(f"the shapes of {file} cover nothing", "draw the outline as a closed path")
    if len(pieces) > 1:
        hint = "join them, or delete all but one"
        ids = [shape.id for shape in shapes if shape.id]
        if len(set(ids)) > 1:
            hint += f', or name one by its id, such as "{file}#{ids[0]}"'
        raise Problem(f"{file} has {len(pieces)} separate parts, and a piece has one", hint)
    return tuple(step for contour in pieces + holes for step in contour)


def _units(root: Element, view: Box) -> tuple[float, bool]:
    """The millimetres in one unit of the view box, and whether the file states a real size."""
    scales = []
    has_real_size = False
    for key, length in (("width", view.width), ("height", view.height)):
        stated = root.get(key, "").strip()
        try:
            scales.append(pixels_in(stated) / length)
        except NeedsPixels:  # it is missing, or a percentage
            continue
        has_real_size |= stated.endswith(_REAL_UNITS)
    return min(scales, default=1.0) * _MM_PER_PIXEL, has_real_size
