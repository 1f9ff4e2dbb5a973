"""Drawing an SVG as pixels, with resvg, and making up for what that gets wrong."""

from __future__ import annotations

import io
import math
from collections.abc import Mapping
from copy import deepcopy
from itertools import islice, pairwise
from typing import TYPE_CHECKING
from xml.etree.ElementTree import Element, tostring

from printpnp.geometry import paths
from printpnp.geometry.units import Box, Matrix
from printpnp.pictures.svg.colors import color_of, spelt
from printpnp.pictures.svg.document import SvgDocument
from printpnp.pictures.svg.filters import to_view, trim_filters
from printpnp.pictures.svg.flowed_text import set_flowed_text
from printpnp.pictures.svg.frames import take_off_frames
from printpnp.pictures.svg.idle_steps import drop_idle_steps
from printpnp.pictures.svg.outlines import outline_of, point
from printpnp.pictures.svg.properties import COLORS, ONLY_IN_CSS
from printpnp.pictures.svg.source import SvgSource, is_text
from printpnp.pictures.svg.values import HREFS, NAMESPACE, NeedsPixels, local_name, pixels_in

if TYPE_CHECKING:
    from PIL import Image

    from printpnp.pictures.pixels import PixelBox
    from printpnp.pictures.raster import Raster

    Pictures = Mapping[str, Raster | SvgSource]

_DPI = 96  # SVG's own, by which a length in millimetres becomes one in pixels
_LAYERS_MARGIN = 10  # pixels, as resvg adds two around each layer
_MAKE_A_LAYER = ("opacity", "clip-path", "mask", "filter", "style")  # a blend mode is in `style`
_MAY_HOLD_LAYERS = ("svg", "use", "pattern", "marker", "image", "feImage")


def render(
    document: SvgDocument, pictures: Pictures, shown: Box, size: tuple[int, int], part: PixelBox
) -> Image.Image:
    """`part` of the box `shown`, as that would be at `size`. Raises ValueError if resvg fails."""
    left, top, right, bottom = part
    width, height = size
    across = width / shown.width
    down = height / shown.height
    view = document.view

    backdrop = None
    if pictures:
        from printpnp.pictures.svg.backdrop import backdrop_of

        document = SvgDocument(deepcopy(document.root), view)
        backdrop = backdrop_of(document, pictures)
        if backdrop:
            document.lineage(backdrop.element)[1].remove(backdrop.element)

    visible = Matrix.onto(Box(0, 0, *size), shown).bounds(Box.around([part[:2], part[2:]]))
    drawing = _mended(document, pictures, shown, max(across, down), visible)
    frames = take_off_frames(SvgDocument(drawing, view), visible)
    _respell_all(drawing)

    def viewport(x: int, y: int) -> dict[str, str]:
        """What places the drawing on a canvas that begins at this pixel.

        It keeps its own viewport, so that its percentages mean the same in every tile.
        """
        return {
            "x": str((view.x - shown.x) * across - x),
            "y": str((view.y - shown.y) * down - y),
            "width": str(view.width * across),
            "height": str(view.height * down),
            "viewBox": " ".join(map(str, view)),
            "preserveAspectRatio": "none",
            "overflow": "visible",
        }

    x, y = _safe_corner(drawing, part)
    drawing.attrib |= viewport(x, y)
    drawn = _drawn(drawing, (right - x, bottom - y))
    if (x, y) != (left, top):
        drawn = drawn.crop((left - x, top - y, right - x, bottom - y))
    for outline in frames:
        _cut(drawn, outline, viewport(left, top))
    if backdrop:
        return backdrop.under(drawn, Matrix.onto(shown, Box(-left, -top, width, height)))
    return drawn


def _cut(picture: Image.Image, outline: paths.Outline, viewport: dict[str, str]) -> None:
    """Make a picture clear outside an outline."""
    from PIL import ImageChops

    steps = []
    for step, points in outline:
        steps += ["Z" if step == "h" else step.upper(), *(f"{x},{y}" for x, y in points)]
    frame = Element("svg", viewport)
    frame.append(Element("path", d=" ".join(steps)))
    inside = _drawn(frame, picture.size).getchannel("A")
    picture.putalpha(ImageChops.multiply(picture.getchannel("A"), inside))


def _safe_corner(drawing: Element, part: PixelBox) -> tuple[int, int]:
    """Where to begin rendering, so that all of `part` is drawn.

    resvg loses layers within layers that begin more than two canvases to the left or above, and
    shifts filters that do.
    """
    left, top, right, bottom = part
    has_filter = any("filter" in element.attrib for element in drawing.iter())
    if not (has_filter or _may_nest_layers(drawing)):
        return left, top
    farthest_x, farthest_y = (max(0, 2 * end // 3 - _LAYERS_MARGIN) for end in (right, bottom))
    return min(left, farthest_x), min(top, farthest_y)


def _may_nest_layers(drawing: Element) -> bool:
    """Whether any of resvg's layers may lie within another, as it stands or by a link."""
    layers = [element for element in drawing.iter() if _is_layer(element)]
    if len(layers) < 2:
        return False
    if any(local_name(element) in _MAY_HOLD_LAYERS for element in islice(drawing.iter(), 1, None)):
        return True
    for layer in layers:
        _, *inside = layer.iter()
        if "mask" in layer.attrib or any(map(_is_layer, inside)):
            return True
    return False


def _is_layer(element: Element) -> bool:
    return any(element.get(name, "1") not in ("1", "none") for name in _MAKE_A_LAYER)


def _drawn(element: Element, size: tuple[int, int]) -> Image.Image:
    from PIL.PngImagePlugin import PngImageFile  # `Image.open` would load four more formats

    body = tostring(element, "unicode")
    source = f'<svg xmlns="{NAMESPACE}" width="{size[0]}" height="{size[1]}">{body}</svg>'
    try:
        png = _as_png(source, has_text=any(map(is_text, element.iter())))
    except BaseException as error:
        if type(error).__name__ != "PanicException":  # Rust's, which has no module to import
            raise
        raise ValueError("the renderer fails on one of its effects") from None
    return PngImageFile(io.BytesIO(png)).convert("RGBA")


def _as_png(source: str, has_text: bool) -> bytes:
    import resvg_py

    if not has_text:
        return resvg_py.svg_to_bytes(source, dpi=_DPI, skip_system_fonts=True)

    from printpnp.fonts.families import DEFAULT_FAMILY, family_named

    return resvg_py.svg_to_bytes(
        source,
        dpi=_DPI,
        skip_system_fonts=False,
        font_files=[str(file.path) for file in family_named(DEFAULT_FAMILY)],
        font_family=DEFAULT_FAMILY,
        serif_family=DEFAULT_FAMILY,
        sans_serif_family=DEFAULT_FAMILY,
    )


def _mended(
    original: SvgDocument,
    pictures: Pictures,
    shown: Box,
    scale: float | None = None,
    visible: Box | None = None,
) -> Element:
    """A copy of an SVG that resvg draws as a browser would.

    `scale` is its pixels to a unit, and `visible` the part of `shown` that will be rendered.
    """
    root = deepcopy(original.root)
    root.tail = None
    document = SvgDocument(root, original.view)
    trim_filters(document, shown, visible)
    document = SvgDocument(root, original.view)  # it may have new elements
    if pictures:
        _take_in_pictures(document, pictures, scale)

    for element in list(root.iter()):
        if "id" in element.attrib and document.by_id[element.attrib["id"]] is not element:
            del element.attrib["id"]
        if "clip-path" in element.attrib and document.names_no_clip(element.attrib["clip-path"]):
            del element.attrib["clip-path"]  # resvg would draw nothing
        if local_name(element) == "filter":
            drop_idle_steps(element)
        if "pathLength" in element.attrib:
            _scale_dashes(document, element)
    for flow in [part for part in root.iter() if local_name(part) == "flowRoot" and is_text(part)]:
        set_flowed_text(document, flow, lambda words, size: _drawn(words, size).getchannel("A"))

    if background := root.attrib.pop("background-color", None):
        sides = dict(zip(("x", "y", "width", "height"), map(str, shown), strict=True))
        root.insert(0, Element("rect", sides, fill=background, stroke="none", xmlns=NAMESPACE))
    return root


def _respell_all(root: Element) -> None:
    for element in root.iter():
        _respell(element)


def _respell(element: Element) -> None:
    """Write an element's colours and properties where and how resvg reads them."""
    style = element.attrib
    for name in COLORS.intersection(style):
        if color := color_of(style[name]):
            style[name] = spelt(color)
    names = sorted(ONLY_IN_CSS.intersection(style))
    if "font" in style:  # these came after it
        names += [name for name in style if name.startswith("font-") and name not in names]
    if names:
        style["style"] = ";".join(f"{name}:{style.pop(name)}" for name in names)


def _scale_dashes(document: SvgDocument, element: Element) -> None:
    """Give a shape's dashes in its own units, as resvg knows no pathLength."""
    try:
        outline = outline_of(local_name(element), element.attrib, document.view)
        length = 0.0
        for contour in paths.contours(outline):
            [points] = paths.flattened(contour, 64)
            if contour[-1][0] == "h":
                points.append(points[0])
            length += sum(math.dist(*side) for side in pairwise(points))
        factor = length / pixels_in(element.attrib["pathLength"])
        for name in ("stroke-dasharray", "stroke-dashoffset"):
            words = document.inherited(element, name).replace(",", " ").split()
            element.set(name, " ".join(str(pixels_in(word) * factor) for word in words) or "0")
    except (NeedsPixels, ZeroDivisionError):
        return


def _take_in_pictures(document: SvgDocument, pictures: Pictures, scale: float | None) -> None:
    """Put each linked picture into the document, with no more pixels than will show."""
    from printpnp.pictures.svg.embedded import as_link, data_link

    reused = {target for part in document.root.iter() for target in document.linked_from(part)}
    for element in document.root.iter():
        for attribute in HREFS:
            picture = pictures.get(element.get(attribute, ""))
            if isinstance(picture, SvgSource):
                nested = _mended(picture.document, pictures, picture.document.view)
                _respell_all(nested)
                element.set(attribute, data_link("svg+xml", tostring(nested)))
            elif picture:
                share = 1.0
                if scale and reused.isdisjoint(document.lineage(element)):
                    share = _share_needed(document, element, picture, scale)
                element.set(attribute, as_link(picture, share))


def _share_needed(document: SvgDocument, image: Element, picture: Raster, scale: float) -> float:
    """How large a picture is drawn, as a share of its own size. It is 1 if that is not known."""
    try:
        a, b, c, d, _, _ = to_view(document, image)
        width, height = point(image.attrib, "width", "height", document.view)
    except NeedsPixels:
        return 1.0
    if min(width, height) <= 0 or "transform" in document.root.attrib:
        return 1.0
    stretch = max(math.hypot(a, b), math.hypot(c, d))
    return scale * stretch * max(width / picture.width, height / picture.height)
