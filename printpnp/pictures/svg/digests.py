"""A digest of an SVG that is drawn as pixels, without its metadata, its spacing and its ids.

The document is described and not rendered, as pixels may differ between the renderer's versions.
"""

from __future__ import annotations

import json
import re
from xml.etree.ElementTree import Element

from printpnp.files.cache import cached, memoized
from printpnp.files.finding import fingerprint
from printpnp.geometry.rounding import rounded
from printpnp.patterns import lazy_pattern
from printpnp.pictures.pixel_digests import embedded_digest
from printpnp.pictures.raster import Raster
from printpnp.pictures.svg.drawing import Drawing
from printpnp.pictures.svg.embedded import as_png, contents
from printpnp.pictures.svg.source import SvgSource
from printpnp.pictures.svg.values import HREFS, is_foreign, local_name

_NOTES = ("title", "desc", "metadata", "script")
_UNSEEN = lazy_pattern("id|version|baseProfile|xmlns|role|aria-.*|data-.*")
_XML = "{http://www.w3.org/XML/1998/namespace}"
_LISTS = ("d", "points", "viewBox", "transform", "gradientTransform", "patternTransform", "values")
_TOKEN = lazy_pattern(r"[-+]?(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?|[^\s,]")
_LINK = lazy_pattern(r"""(?:^|(?<=url\())["']?#([^"')]+)["']?""")


def document_digest(drawing: Drawing) -> str:
    """A digest of what an SVG's elements draw."""
    source = drawing.source
    if drawing.is_as_written:
        return _Document(source.root, source).digest()
    digest = _Document(drawing.document.root, source).digest()
    return fingerprint(f"{digest} {rounded([*drawing.box, *drawing.document.view])}".encode())


def _linked_digest(picture: Raster) -> str:
    """A digest of a linked picture's pixels, which is the same as if it were embedded."""

    def make() -> bytes:
        size = int(picture.width), int(picture.height)
        return embedded_digest(as_png(picture, size)).encode()

    return cached(("linked pixels", picture.fingerprint), make).decode()


def _is_drawn(element: Element) -> bool:
    tag = local_name(element)
    is_empty = tag == "defs" and not len(element)
    return not (is_foreign(element) or is_empty or tag in _NOTES)


@memoized(4096)
def _css(text: str) -> str:
    """CSS without the spaces and the last semicolon, which mean nothing."""
    single_spaced = " ".join(text.split())
    return re.sub(r" ?([:;{},]) ?", r"\1", single_spaced).rstrip(";")


class _Document:
    """Describes an SVG, so that two which draw the same have the same description."""

    def __init__(self, root: Element, source: SvgSource) -> None:
        self._root = root
        self._source = source
        self._style_sheet = ""
        self._keeps_spaces = False
        for element in root.iter():
            if local_name(element) == "style":
                self._style_sheet += element.text or ""
            if element.get(f"{_XML}space") == "preserve":
                self._keeps_spaces = True

        self._places: dict[str | None, list[int]] = {}  # by id
        self._count = 0
        self._number(root)

    def _number(self, element: Element) -> None:
        """Number the elements that are drawn. A link is described by its target's number."""
        self._count += 1
        if "id" in element.attrib:
            self._places.setdefault(element.get("id"), []).append(self._count)
        for child in filter(_is_drawn, element):
            self._number(child)

    def digest(self) -> str:
        """A digest of the description."""
        description = self._element(self._root, in_text=False)
        return fingerprint(json.dumps(description, sort_keys=True).encode())

    def _element(self, element: Element, in_text: bool) -> list[object]:
        """An element's tag, attributes, text and children."""
        name = local_name(element)
        in_text = in_text or name == "text"
        described: list[object] = [name, self._attributes(element)]
        if name == "style":
            described.append(_css(element.text or ""))
        if in_text:
            described.append(self._words(element.text))
        for child in element:
            if _is_drawn(child):
                described.append(self._element(child, in_text))
            if in_text:
                described.append(self._words(child.tail))
        return described

    def _words(self, text: str | None) -> str:
        """Text with the spaces that are drawn."""
        text = text or ""
        if self._keeps_spaces:
            return text
        return re.sub(r"[ \t\r\n]+", " ", text)

    def _attributes(self, element: Element) -> dict[str, str]:
        """The attributes that can change what is drawn, each in one spelling."""
        attributes = {}
        for key, value in element.attrib.items():
            if key in HREFS:
                attributes["href"] = self._target(value.strip())
            elif key.startswith("{") and not key.startswith(_XML):  # an editor's own
                continue
            elif _UNSEEN.fullmatch(key):
                if f"#{value}" in self._style_sheet or f"[{key}" in self._style_sheet:
                    attributes[key] = value
            elif key in _LISTS:
                attributes[key] = " ".join(_TOKEN.findall(value))
            elif "url(" in value:
                attributes[key] = self._linked(_css(value))
            else:
                attributes[key] = _css(value)
        return attributes

    def _linked(self, text: str) -> str:
        """Text in which each link to an id has become its target's number."""
        return _LINK.sub(lambda link: str(self._places.get(link[1], link[0])), text)

    def _target(self, link: str) -> str:
        """A description of what a link leads to.

        Opening the SVG has checked every picture in it.
        """
        picture = self._source.pictures.get(link)
        if isinstance(picture, SvgSource):
            return _Document(picture.root, picture).digest()
        if picture:
            return _linked_digest(picture)
        if link.startswith("data:"):
            return embedded_digest(contents(link))
        return self._linked(link)
