"""An SVG file, read and checked, with the pictures that it links to."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING
from urllib.parse import unquote
from xml.etree.ElementTree import Element

from printpnp import limits
from printpnp.files.finding import Files, fingerprint, shown
from printpnp.files.versions import FileVersion
from printpnp.findings import quoted
from printpnp.geometry.units import Box
from printpnp.patterns import lazy_pattern
from printpnp.pictures.svg.css import StyleSheets
from printpnp.pictures.svg.document import SvgDocument, ids_in
from printpnp.pictures.svg.styles import styled
from printpnp.pictures.svg.values import HREFS, NeedsPixels, local_name, numbers, pixels_in
from printpnp.pictures.svg.xml_tree import SAVE_AGAIN, parse_xml, refusal
from printpnp.tuples import NamedTuple

if TYPE_CHECKING:
    from printpnp.pictures.raster import Raster

_ADDRESS_OR_ABSOLUTE_PATH = lazy_pattern(r"[a-zA-Z]+:|[/\\]")
_MOST_ELEMENTS = 1_000_000
_PARSED_SIZE = 20  # about how many bytes of memory one byte of shapes takes


class Link(NamedTuple):
    """A link to another file: what it says, and what it led to.

    `via` is the link to the SVG in which it stands. It is empty for the outermost one.
    """

    via: str
    target: str
    file: FileVersion


class SvgSource:
    """An SVG's elements: `root` has them as they are written, and `document` with CSS worked out.

    The link of each file or SVG inside it has become a key of `pictures`, so the renderer opens no
    file or address. `weight` is about how many bytes of memory it takes.
    """

    def __init__(
        self, path: Path, name: str, data: bytes, files: Files, is_nested: bool = False
    ) -> None:
        """`data` is the file at `path`, or an SVG which that file embeds."""
        self.name = name
        self.links: list[Link] = []
        self.pictures: dict[str, Raster | SvgSource] = {}
        self.weight = _PARSED_SIZE * len(data)
        self._is_nested = is_nested
        self.root = parse_xml(data, name)

        digests = ""
        for element in self.root.iter():
            for attribute in HREFS:
                if attribute in element.attrib:
                    digests += self._take_in(element, attribute, path, files)
        self.fingerprint = fingerprint(data.replace(b"\r\n", b"\n") + digests.encode())
        self._element_count: int = self._count(self.root, ids_in(self.root), counts={}, depth=0)

        view = self._view_box()
        if is_nested and any(map(is_text, self.root.iter())):  # the renderer would leave it out
            fault = "holds text, which is not drawn inside another SVG"
            raise refusal(name, fault, "convert the text to outlines")
        try:
            self.sheets = StyleSheets(self.root)
            self.document = SvgDocument(styled(self.root, self.sheets), view)
        except RecursionError:
            raise refusal(name, "has CSS that is nested too deeply", SAVE_AGAIN) from None

    def _take_in(self, element: Element, attribute: str, svg_path: Path, files: Files) -> str:
        """Check the picture that a link names. Returns its digest, unless our bytes cover it."""
        link = element.attrib[attribute].strip()
        if link.startswith("#") or local_name(element) == "a":
            return ""

        picture: Raster | SvgSource
        if link.startswith("data:"):
            from printpnp.pictures.svg.embedded import checked, contents

            if not link.lower().startswith("data:image/svg"):
                element.set(attribute, checked(link, self.name))
                return ""
            name = f"an SVG in {shown(svg_path)}"
            picture = self._nest(svg_path, name, contents(link), files, via="")
        elif local_name(element) != "image" or _ADDRESS_OR_ABSOLUTE_PATH.match(link):
            fault = f"links to {quoted(link)}, which is never loaded"
            raise refusal(self.name, fault, "embed it in the SVG")
        else:
            picture = self._linked_file(unquote(link), svg_path.parent, files)

        key = f"picture:{picture.fingerprint}"
        self.pictures[key] = picture
        element.set(attribute, key)
        return picture.fingerprint

    def _linked_file(self, target: str, folder: Path, files: Files) -> Raster | SvgSource:
        """Open the file that a link names, and record the link."""
        from printpnp.pictures.raster import Raster

        path = files.find(target, [folder], f"picture that {self.name} links to,", "bad-picture")
        if path.suffix.lower() == ".svg":
            data = files.read(path)
            file = FileVersion(path.absolute(), shown(path), fingerprint(data))
            self.links.append(Link("", target, file))
            return self._nest(path, file.name, data, files, via=target)

        picture = Raster(path)
        picture.verify_profile()
        picture.verify_pixels()
        self.links.append(Link("", target, picture.file))
        return picture

    def _nest(self, path: Path, name: str, data: bytes, files: Files, via: str) -> SvgSource:
        """Take in another SVG. It has the same checks, and the renderer gets only what passed."""
        if self._is_nested:
            fault = "is inside an SVG and holds yet another"
            raise refusal(self.name, fault, "paste that one in as shapes")

        nested = SvgSource(path, name, data, files, is_nested=True)
        self.links += [link._replace(via=via) for link in nested.links]
        self.pictures |= nested.pictures
        self.weight += nested.weight
        return nested

    def _count(
        self, element: Element, by_id: dict[str, Element], counts: dict[Element, int], depth: int
    ) -> int:
        """Count elements as `use` multiplies them. Raises Problem if they pass a limit."""
        if depth > limits.DEPTH:
            raise limits.too_deep(self.name)
        if not len(element) and element.attrib.keys().isdisjoint(HREFS):
            return 1
        if element in counts:
            return counts[element]

        count = 1
        children = list(element)
        for attribute in HREFS:
            link = element.get(attribute)
            if link is None:
                continue
            picture = self.pictures.get(link)
            if isinstance(picture, SvgSource):
                count = picture._element_count
            elif local_name(element) == "use" and link.strip()[1:] in by_id:
                children.append(by_id[link.strip()[1:]])
        for child in children:
            count += self._count(child, by_id, counts, depth + 1)
        if count > _MOST_ELEMENTS:
            message = f"{self.name} draws too many elements"
            raise limits.exceeded(message, f"{_MOST_ELEMENTS:,}", "export it as PNG")
        counts[element] = count
        return count

    def _view_box(self) -> Box:
        view = declared_view(self.root)
        if view is None and any(local_name(part) == "symbol" for part in self.root.iter()):
            self.has_size = False
            return Box(0, 0, 100, 100)  # a sheet of symbols, of which each has its own
        if view is None:
            raise no_size(self.name)
        self.has_size = True
        return view


def no_size(name: str) -> Exception:
    """The error for an SVG whose proportions are not known."""
    return refusal(name, "has no size", "give its <svg> a viewBox, or a width and a height")


def is_text(element: Element) -> bool:
    """Whether an element sets text. Inkscape leaves empty frames for flowed text behind."""
    tag = local_name(element)
    return tag == "text" or (tag == "flowRoot" and bool("".join(element.itertext()).strip()))


def declared_view(element: Element) -> Box | None:
    """An element's view box, or else its width and height. It is None if those are no size."""
    corner_and_size = numbers(element.get("viewBox", ""))
    try:
        if len(corner_and_size) == 4:
            view = Box(*corner_and_size)
        else:
            width = pixels_in(element.get("width", "0"))
            view = Box(0, 0, width, pixels_in(element.get("height", "0")))
    except NeedsPixels:
        return None
    return view if 1e-6 < view.width < 1e9 and 1e-6 < view.height < 1e9 else None
