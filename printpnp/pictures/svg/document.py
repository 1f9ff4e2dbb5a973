"""Looking things up in a styled SVG: what a link names, and what an element inherits."""

from __future__ import annotations

from collections.abc import Container, Iterator
from functools import cached_property
from xml.etree.ElementTree import Element

from printpnp.geometry.units import Box
from printpnp.patterns import lazy_pattern
from printpnp.pictures.svg.properties import EFFECTS, INHERITED, SWITCHED_OFF, names
from printpnp.pictures.svg.styles import UNSUPPORTED
from printpnp.pictures.svg.values import NeedsPixels, Style, href, is_foreign, local_name

NOT_DRAWN = names(
    "defs title desc metadata style script symbol clipPath mask filter pattern marker view "
    "linearGradient radialGradient"
)

_LINK = lazy_pattern(r"""url\(\s*["']?#(?P<in_url>[^"')]+?)["']?\s*\)|#(?P<bare>.+)""")
_URL = lazy_pattern(r"""url\(\s*["']?#([^"')]+?)["']?\s*\)""")
_ONLY_IN_PIXELS = EFFECTS | {UNSUPPORTED}


def require_no_effects(style: Style, but: Container[str] = ()) -> None:
    """Raise NeedsPixels if an element has a property that our vectors do not follow."""
    for key in _ONLY_IN_PIXELS.intersection(style):
        if style[key] not in SWITCHED_OFF and key not in but:
            raise NeedsPixels


def ids_in(root: Element) -> dict[str, Element]:
    """The elements that have an id. Of several with the same one, the first counts."""
    by_id: dict[str, Element] = {}
    for element in root.iter():
        if "id" in element.attrib:
            by_id.setdefault(element.attrib["id"], element)
    return by_id


class SvgDocument:
    """A styled SVG's elements. `view` is its view box, of which percentages are shares.

    If it `takes_equivalents`, an effect is read as the plain shapes that draw the same.
    """

    def __init__(self, root: Element, view: Box, takes_equivalents: bool = False) -> None:
        self.root = root
        self.view = view
        self.takes_equivalents = takes_equivalents

    @cached_property
    def plain(self) -> SvgDocument:
        """The same elements, read without equivalents."""
        return SvgDocument(self.root, self.view)

    @cached_property
    def by_id(self) -> dict[str, Element]:
        """The elements that have an id."""
        return ids_in(self.root)

    @cached_property
    def _parents(self) -> dict[Element, Element]:
        return {child: parent for parent in self.root.iter() for child in parent}

    def lineage(self, element: Element) -> list[Element]:
        """An element, its parent, and so on up to the root."""
        line = [element]
        while line[-1] is not self.root:
            line.append(self._parents[line[-1]])
        return line

    def inherited(self, element: Element, name: str) -> str:
        """The value of an inherited property where an element stands."""
        for ancestor in self.lineage(element):
            if name in ancestor.attrib:
                return ancestor.attrib[name].strip()
        return INHERITED.get(name, "")

    def target(self, link: str) -> Element:
        """The element that `#id` or `url(#id)` names."""
        match = _LINK.fullmatch(link.strip())
        target_id = match and (match["in_url"] or match["bare"])
        if not target_id or target_id not in self.by_id:
            raise NeedsPixels
        return self.by_id[target_id]

    def names_no_clip(self, link: str) -> bool:
        """Whether it is a `url(#id)` of no clipping path, which a browser passes over."""
        match = _URL.fullmatch(link.strip())
        if not match or "%" in link:
            return False
        return match[1] not in self.by_id or local_name(self.by_id[match[1]]) != "clipPath"

    def linked_from(self, element: Element) -> list[Element]:
        """The elements that one names, such as its gradient, or what it draws as a `use`."""
        ids = []
        for value in element.attrib.values():
            if "url(" in value:
                ids += _URL.findall(value)
        link = href(element.attrib).strip()
        if link.startswith("#") and local_name(element) != "a":
            ids.append(link[1:])
        return [self.by_id[name] for name in ids if name in self.by_id]

    def drawn(self) -> Iterator[Element]:
        """Each element that has a hand in the picture: not those that are hidden or unused."""
        seen = set()
        waiting = [self.root]
        while waiting:
            element = waiting.pop()
            if element in seen or is_foreign(element) or element.get("display") == "none":
                continue
            seen.add(element)
            yield element
            children = [child for child in element if local_name(child) not in NOT_DRAWN]
            if local_name(element) == "switch":
                children = [child for child in children if _is_a_choice(child)][:1]
            waiting += self.linked_from(element) + children[::-1]


def _is_a_choice(element: Element) -> bool:
    """Whether resvg may choose this child of a `switch`."""
    is_known = not is_foreign(element) and local_name(element) != "foreignObject"
    return is_known and {"systemLanguage", "requiredExtensions"}.isdisjoint(element.attrib)
