"""The outlines of an SVG's shapes and clipping paths."""

from __future__ import annotations

from itertools import pairwise
from xml.etree.ElementTree import Element

from printpnp.files.cache import memoized
from printpnp.geometry import paths
from printpnp.geometry.path_data import read_path
from printpnp.geometry.paths import Outline
from printpnp.geometry.units import Box, Matrix, Point
from printpnp.patterns import lazy_pattern
from printpnp.pictures.svg.document import SvgDocument, require_no_effects
from printpnp.pictures.svg.values import (
    HREFS,
    NeedsPixels,
    Style,
    href,
    local_name,
    numbers,
    parse_transform,
    pixels_in,
)

_ONLY_NUMBERS = lazy_pattern(r"[-+\d.eE\s,]*")
_SCANLINES = 97
_SHORT_PATH = 2000  # characters
_MOST_USES = 3  # that lead from a clipping path to its shape
_ONLY_NAMING = frozenset([*HREFS, "id", "class", "overflow", "fill"])


def point(style: Style, x_key: str, y_key: str, view: Box) -> tuple[float, float]:
    """Two attributes as a length across and a length down. Percentages are shares of `view`."""
    x = pixels_in(style.get(x_key, "0"), view.width)
    y = pixels_in(style.get(y_key, "0"), view.height)
    return x, y


def outline_of(tag: str, style: Style, view: Box) -> Outline:
    """The outline of a path or a basic shape. It is empty if the shape has no size."""
    if tag == "path":
        data = style.get("d", "")
        return _short_path(data) if len(data) < _SHORT_PATH else _path(data)
    if tag == "line":
        return paths.polyline(point(style, "x1", "y1", view), point(style, "x2", "y2", view))
    if tag in ("polygon", "polyline"):
        return _through_points(style, is_closed=tag == "polygon")

    # Either radius stands in for the other.
    rx = pixels_in(style.get("rx") or style.get("ry", "0"))
    ry = pixels_in(style.get("ry") or style.get("rx", "0"))
    if min(rx, ry) < 0:  # browsers and resvg differ on it
        raise NeedsPixels
    if tag == "circle":
        radius = pixels_in(style.get("r", "0"))
        return _ellipse(point(style, "cx", "cy", view), radius, radius)
    if tag == "ellipse":
        return _ellipse(point(style, "cx", "cy", view), rx, ry)
    if tag == "rect":
        box = Box(*point(style, "x", "y", view), *point(style, "width", "height", view))
        return _rectangle(box, rx, ry)
    raise NeedsPixels


def _path(data: str) -> Outline:
    try:
        return read_path(data)
    except ValueError:  # resvg draws up to the mistake
        raise NeedsPixels from None


_short_path = memoized(1024)(_path)  # letters recur by `use`, and a game's drawings share parts


def _through_points(style: Style, is_closed: bool) -> Outline:
    text = style.get("points", "")
    if not _ONLY_NUMBERS.fullmatch(text):
        raise NeedsPixels
    coordinates = numbers(text)
    points = list(zip(coordinates[::2], coordinates[1::2], strict=False))
    if not points:
        return ()
    return paths.polygon(points) if is_closed else paths.polyline(*points)


def _ellipse(centre: tuple[float, float], rx: float, ry: float) -> Outline:
    if min(rx, ry) <= 0:
        return ()
    x, y = centre
    return paths.ellipse(Box(x - rx, y - ry, 2 * rx, 2 * ry))


def _rectangle(box: Box, rx: float, ry: float) -> Outline:
    if min(box.width, box.height) <= 0:
        return ()
    rx = min(rx, box.width / 2)
    ry = min(ry, box.height / 2)
    if min(rx, ry) <= 0:
        return paths.rectangle(box)

    # The corners are drawn as circles with a radius of 1, and then stretched.
    unstretched = Box(0, 0, box.width / rx, box.height / ry)
    outline = paths.rectangle(unstretched, (1, 1, 1, 1))
    return paths.transformed(outline, Matrix.onto(unstretched, box))


def from_svgs_start(tag: str, outline: Outline) -> Outline:
    """The same outline, begun where SVG begins it, which is where its dashes start."""
    if tag in ("circle", "ellipse"):
        skipped = 2  # ours begin at the left, and SVG's at the right
    elif tag == "rect" and outline[1][0] == "c":
        skipped = 1  # ours begin before the first corner, and SVG's after it
    else:
        return outline
    (_, start), *steps, close = outline
    if tag == "rect":
        steps.append(("l", start))
    _, last_skipped = steps[skipped - 1]
    return (("m", last_skipped[-1:]), *steps[skipped:], *steps[:skipped], close)


def clip_outline(document: SvgDocument, link: str) -> Outline:
    """The outline of the clipping path that a link names."""
    clip_path = document.target(link)
    # The union of several outlines is not one outline.
    if local_name(clip_path) != "clipPath" or len(clip_path) != 1:
        raise NeedsPixels
    [shape] = clip_path
    if document.takes_equivalents and local_name(shape) == "use":
        return _used_clip_outline(document, clip_path, shape)
    return _clip_outline(document, clip_path, shape)


def _used_clip_outline(document: SvgDocument, clip_path: Element, use: Element) -> Outline:
    """That of a clipping path which names its shape, as Illustrator writes it.

    In Iconify's files it may name another `use`. That is not valid, but resvg follows it.
    """
    shape = use
    for _ in range(_MOST_USES):
        if local_name(shape) == "use" and _ONLY_NAMING.issuperset(shape.attrib):
            shape = document.target(href(shape.attrib))
    if local_name(shape) == "use":
        raise NeedsPixels
    return _clip_outline(document, clip_path, shape, place=use)


def _clip_outline(
    document: SvgDocument, clip_path: Element, shape: Element, place: Element | None = None
) -> Outline:
    """That of a clipping path of one shape, which inherits from its `place` if it has another."""
    place = shape if place is None else place
    style = clip_path.attrib | shape.attrib
    require_no_effects(style)
    if (
        "clip-path" in style
        or style.get("clip-rule") == "evenodd"
        or style.get("clipPathUnits") == "objectBoundingBox"
        or style.get("display") == "none"
        or shape.get("visibility", "visible").strip() != "visible"
        or document.inherited(place, "visibility") != "visible"
        or local_name(shape) == "line"
    ):
        raise NeedsPixels

    shape_matrix = parse_transform(shape.get("transform", ""))
    clip_matrix = parse_transform(clip_path.get("transform", ""))
    matrix = shape_matrix.then(clip_matrix)
    outline = outline_of(local_name(shape), shape.attrib, document.view)
    if len(outline) < 2 or not matrix.scale:
        raise NeedsPixels
    # Affinity sets this rule for a whole file, and it changes few outlines.
    if document.inherited(place, "clip-rule") == "evenodd" and winds_twice(outline):
        raise NeedsPixels
    return paths.transformed(outline, matrix)


def winds_twice(outline: Outline) -> bool:
    """Whether it goes twice round some area, of which the even-odd rule makes a hole."""
    polygons = paths.flattened(outline)
    whole = paths.bounds(outline)
    heights = {whole.y + whole.height * (row + 0.5) / _SCANLINES for row in range(_SCANLINES)}
    edges: list[tuple[Point, Point]] = []
    for polygon in polygons:
        heights.add(Box.around(polygon).centre[1])
        edges += pairwise([*polygon, polygon[0]])
    if len(heights) * len(edges) > 1_000_000:  # resvg is quicker than finding out
        return True

    for y in heights:
        crossings = []
        for (x0, y0), (x1, y1) in edges:
            if (y0 <= y) != (y1 <= y):
                crossings.append((x0 + (y - y0) * (x1 - x0) / (y1 - y0), 1 if y1 > y0 else -1))
        winding = 0
        for (x, turn), (next_x, _) in pairwise(sorted(crossings)):
            winding += turn
            if abs(winding) > 1 and next_x - x > whole.width * 1e-4:
                return True
    return False
