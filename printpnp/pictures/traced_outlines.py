"""The outline that an SVG's shapes make together. Their colours and effects do not count."""

from __future__ import annotations

import math
from collections.abc import Iterator
from copy import deepcopy
from typing import NamedTuple
from xml.etree.ElementTree import Element

from printpnp.findings import Problem, quoted, suggest
from printpnp.geometry import paths, regions
from printpnp.geometry.paths import Outline
from printpnp.geometry.units import IDENTITY, INCH, Box, Matrix
from printpnp.pictures.svg import Svg
from printpnp.pictures.svg_document import Style, SvgDocument
from printpnp.pictures.svg_outlines import clip_outline, outline_of, point
from printpnp.pictures.svg_values import (
    NeedsPixels,
    href,
    is_foreign,
    local_name,
    numbers,
    parse_transform,
    pixels_in,
)

_LABEL = "{http://www.inkscape.org/namespaces/inkscape}label"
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
    names: tuple[str, ...]  # its own ids and labels, then those of the groups around it


def traced(svg: Svg, part: str | None) -> Traced:
    """The one piece that an SVG draws, or its `part` with that id or Inkscape label."""
    root = svg.drawing().root
    corner = numbers(root.get("viewBox", ""))[:2]
    x, y = corner if len(corner) == 2 else (0.0, 0.0)
    view = Box(x, y, svg.width, svg.height)
    try:
        shapes = list(_shapes_in(_document(root, view), root, _INHERITED, IDENTITY, (), ()))
    except NeedsPixels:
        hint = "keep only the outline in it, as a plain path with no mask"
        raise Problem(f"{svg.name} is drawn in a way that gives no outline", hint) from None

    shapes = _part_of(shapes, part, svg.name) if part else _without_page(shapes, view)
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

    mm_per_unit, has_real_size = _units(root, view)
    to_mm = Matrix(a=mm_per_unit / scale, d=mm_per_unit / scale)
    return Traced(paths.transformed(outline, to_mm), has_real_size)


def _document(root: Element, view: Box) -> SvgDocument:
    try:
        return SvgDocument(root, view)
    except NeedsPixels:  # a style sheet that we cannot follow, which matters only if it hides
        root = deepcopy(root)
        for element in root.iter():
            if local_name(element) == "style" and "display" not in (element.text or ""):
                element.text = ""
        return SvgDocument(root, view)


def _shapes_in(
    document: SvgDocument,
    element: Element,
    inherited: Style,
    matrix: Matrix,
    clips: tuple[Outline, ...],
    names: tuple[str, ...],
) -> Iterator[_Shape]:
    """The closed shapes that an element and its children show."""
    tag = local_name(element)
    if is_foreign(element) or tag not in ("svg", "g", "a", "switch", "use", *_SHAPES):
        return
    declared = document.style_of(element)
    if declared.get("display") == "none":
        return
    if declared.get("mask", "none") != "none" or (tag == "svg" and element is not document.root):
        raise NeedsPixels

    style = {key: declared.get(key, value) for key, value in inherited.items()}
    matrix = parse_transform(declared.get("transform", "")).then(matrix)
    names = (*filter(None, (element.get("id"), element.get(_LABEL))), *names)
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
            yield from _shapes_in(document, child, style, matrix, clips, names)
    elif style["visibility"] == "visible":
        outline = paths.transformed(outline_of(tag, declared, document.view), matrix)
        if outline := _with_an_inside(outline, is_filled=style["fill"] != "none"):
            yield _Shape(outline, style["fill-rule"] == "evenodd", clips, names)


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


def _part_of(shapes: list[_Shape], part: str, file: str) -> list[_Shape]:
    chosen = [shape for shape in shapes if part in shape.names]
    if not chosen:
        names = dict.fromkeys(name for shape in shapes for name in shape.names)
        message = f"{file} has no closed shape called {quoted(part)}"
        raise Problem(message, suggest(part, names), "unknown-name")
    return chosen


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
        own_names = [shape.names[0] for shape in shapes if shape.names]
        if len(set(own_names)) > 1:
            hint += f', or name one by its id, such as "{file}#{own_names[0]}"'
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
