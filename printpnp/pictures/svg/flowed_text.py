"""Inkscape's flowed text, which no browser draws, as lines of plain SVG text."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING
from xml.etree.ElementTree import Element, SubElement

from printpnp.geometry.units import Box
from printpnp.pictures.svg.document import SvgDocument
from printpnp.pictures.svg.outlines import point
from printpnp.pictures.svg.values import NeedsPixels, Style, href, local_name, pixels_in
from printpnp.tuples import NamedTuple

if TYPE_CHECKING:
    from PIL import Image

# Gives the opacity of what some elements draw, in a picture of so many pixels.
Render = Callable[[Element, tuple[int, int]], "Image.Image"]

_KEEP_SPACES = {"{http://www.w3.org/XML/1998/namespace}space": "preserve"}
_PARAGRAPHS = ("flowPara", "flowDiv")
_FONT = ("font-family", "font-weight", "font-style", "font-stretch", "font-variant")
_ANCHORS = {"center": "middle", "end": "end", "right": "end"}
_SHARES = {"start": 0.0, "middle": 0.5, "end": 1.0}
_EM = 48  # pixels, at which words are measured
_BATCH = 200  # words that are measured in one picture


class _Run(NamedTuple):
    """A word or a space, and the attributes of the spans that it is in."""

    text: str
    attributes: Style
    font: tuple[str, ...]
    size: float


def frame_of(document: SvgDocument, flow: Element) -> Box | None:
    """The rectangle that a flowRoot fills. It is None for any other shape, or for several."""
    shapes = [shape for part in flow if local_name(part) == "flowRegion" for shape in part]
    try:
        [shape] = shapes
        if local_name(shape) == "use" and "transform" not in shape.attrib:
            shape = document.target(href(shape.attrib))
        if local_name(shape) != "rect" or "transform" in shape.attrib:
            return None
        corner = point(shape.attrib, "x", "y", document.view)
        return Box(*corner, *point(shape.attrib, "width", "height", document.view))
    except (ValueError, NeedsPixels):
        return None


def set_flowed_text(document: SvgDocument, flow: Element, render: Render) -> None:
    """Turn a flowRoot into a group of lines. Those that pass its frame's foot are drawn too."""
    frame = frame_of(document, flow)
    if frame is None:
        return
    namespace = flow.tag.removesuffix("flowRoot")
    paragraphs = [part for part in flow.iter() if local_name(part) == "flowPara"]
    paragraphs = paragraphs or [part for part in flow if local_name(part) in _PARAGRAPHS]
    runs = {paragraph: list(_runs(document, paragraph, {})) for paragraph in paragraphs}
    widths = _measured([run for each in runs.values() for run in each], render)

    texts = []
    top = frame.y
    for paragraph in paragraphs:
        align = document.inherited(paragraph, "text-align")
        anchor = _ANCHORS.get(align, "start")
        x = frame.x + frame.width * _SHARES[anchor]
        for line in _lines(runs[paragraph], widths, frame.width):
            size = max((run.size for run in line), default=_size(document, paragraph))
            height = _line_height(document.inherited(paragraph, "line-height"), size)
            baseline = top + height / 2 + 0.3 * size
            top += height
            place = {"x": str(x), "y": str(baseline), "text-anchor": anchor}
            text = Element(f"{namespace}text", place | _KEEP_SPACES)
            for run in line:
                attributes = run.attributes | {"font-size": str(run.size), "text-anchor": anchor}
                SubElement(text, f"{namespace}tspan", attributes).text = run.text
            texts.append(text)
    flow.tag = f"{namespace}g"
    flow[:] = texts


def _runs(document: SvgDocument, element: Element, outer: Style) -> Iterator[_Run]:
    attributes = outer | {key: value for key, value in element.items() if key != "id"}
    font = tuple(document.inherited(element, name) for name in _FONT)
    size = _size(document, element)

    def split(text: str | None) -> Iterator[_Run]:
        for word in re.findall(r"[^ \t\r\n]+|[ \t\r\n]", text or ""):
            yield _Run(word.strip(" \t\r\n") or " ", attributes, font, size)

    yield from split(element.text)
    for child in element:
        yield from _runs(document, child, attributes)
        yield from split(child.tail)


def _size(document: SvgDocument, element: Element) -> float:
    size = 16.0
    for ancestor in reversed(document.lineage(element)):
        size = _in_ems(ancestor.get("font-size", ""), size) or size
    return size


def _in_ems(text: str, em: float) -> float | None:
    """A length that may be a share of the font's size, or None if it is no length."""
    try:
        return pixels_in(text[:-2]) * em if text.endswith("em") else pixels_in(text, em)
    except NeedsPixels:
        return None


def _line_height(text: str, size: float) -> float:
    if re.fullmatch(r"[\d.]+", text):
        text += "em"
    return _in_ems(text, size) or 1.25 * size


def _measured(runs: list[_Run], render: Render) -> dict[tuple[str, tuple[str, ...]], float]:
    """Each word's width in ems. resvg chooses the fonts, so it draws the words to be measured."""
    words = list(dict.fromkeys([(text, run.font) for run in runs for text in (run.text, "")]))
    ends = {}
    for start in range(0, len(words), _BATCH):
        batch = words[start : start + _BATCH]
        group = Element("g", {"font-size": str(_EM)} | _KEEP_SPACES)
        for row, (word, font) in enumerate(batch):
            style = {name: value for name, value in zip(_FONT, font, strict=True) if value}
            text = SubElement(group, "text", style, y=str(_EM * (2 * row + 1.3)))
            text.text = f"|{word}|"  # the bars show where its spaces and margins end
        width = _EM * min(60, max(len(word) for word, _ in batch) + 3)
        picture = render(group, (width, 2 * _EM * len(batch)))
        for row, key in enumerate(batch):
            box = picture.crop((0, 2 * _EM * row, width, 2 * _EM * (row + 1))).getbbox()
            ends[key] = box[2] if box else 0
    return {(word, font): (end - ends["", font]) / _EM for (word, font), end in ends.items()}


def _lines(
    runs: list[_Run], widths: dict[tuple[str, tuple[str, ...]], float], room: float
) -> list[list[_Run]]:
    """A paragraph, broken at its spaces."""
    lines: list[list[_Run]] = [[]]
    for run in runs:
        line = lines[-1]
        line.append(run)
        spaces = [index for index, part in enumerate(line) if part.text == " "]
        width = sum(widths[part.text, part.font] * part.size for part in line)
        if run.text != " " and spaces and width > room:
            lines.append(line[spaces[-1] + 1 :])
            del line[spaces[-1] :]
    return lines
