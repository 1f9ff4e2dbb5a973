"""The parts of an SVG: its pages, and its elements by id or by label."""

from __future__ import annotations

from copy import deepcopy
from xml.etree.ElementTree import Element

from printpnp.findings import Problem, plural, quoted, suggest
from printpnp.geometry.units import Box
from printpnp.patterns import lazy_pattern
from printpnp.pictures.svg.document import NOT_DRAWN, SvgDocument
from printpnp.pictures.svg.properties import INHERITED
from printpnp.pictures.svg.source import declared_view
from printpnp.pictures.svg.values import (
    INKSCAPE,
    NAMESPACE,
    is_foreign,
    local_name,
    numbers,
)
from printpnp.tuples import NamedTuple

# Where Inkscape, Illustrator and Affinity keep the name that their list of layers shows.
_LABELS = (f"{INKSCAPE}label", "data-name", "{http://www.serif.com/}id")
_MADE_UP_ID = lazy_pattern(r"(path|rect|circle|ellipse|g|use|tspan|svg|layer|stop)\d+(-\d+)*")


class Page(NamedTuple):
    """One of Inkscape's pages, or a `view`."""

    element: Element
    box: Box

    @property
    def label(self) -> str:
        """The name that its maker gave it, if any."""
        return self.element.get(f"{INKSCAPE}label", "")


class Part(NamedTuple):
    """A document that draws only one part, and the box to show. With none, it is what is drawn."""

    document: SvgDocument
    box: Box | None
    label: str = ""


def pages_of(document: SvgDocument) -> list[Page]:
    """Inkscape's pages. A file from another program has none."""
    pages = []
    view = document.view
    for element in document.root.iter(f"{INKSCAPE}page"):
        sides = numbers(" ".join(element.get(key, "0") for key in ("x", "y", "width", "height")))
        if len(sides) == 4 and min(sides[2:]) > 1e-6:
            pages.append(Page(element, Box(*sides).moved(view.x, view.y)))
    return pages


def find_part(document: SvgDocument, name: str, file_name: str) -> Part:
    """The page with this number, or else the part with this id or label."""
    pages = pages_of(document)
    is_number = name.isdecimal() and len(name) < 7
    if is_number and 1 <= int(name) <= len(pages):
        page = pages[int(name) - 1]
        return Part(document, page.box, page.label)

    element = document.by_id.get(name)
    if element is None:
        element = _labelled(document, name, file_name)
    if element is None and name == "1" and not pages:
        return Part(document, document.view)
    if element is None:
        if is_number and pages:
            message = f"{file_name} has {plural(len(pages), 'page')}"
            raise Problem(message, f'name one of them, such as "{file_name}#1"', "missing-picture")
        names = _names(document)
        hint = suggest(name, names) if names else "give the part an id or a label in its editor"
        raise Problem(f"{file_name} has no part called {quoted(name)}", hint, "missing-picture")

    for page in pages:
        if page.element is element:
            return Part(document, page.box, page.label)
    if local_name(element) == "view" or element is document.root:
        return Part(document, declared_view(element) or document.view)
    return _alone(document, element)


def _labelled(document: SvgDocument, name: str, file_name: str) -> Element | None:
    """The one element with this label. A group beats those inside it that have the same."""
    found = [part for part in document.root.iter() if name in map(part.get, _LABELS)]
    outermost = [part for part in found if not set(document.lineage(part)[1:]) & set(found)]
    if len(outermost) > 1:
        message = f"{file_name} has {len(outermost)} parts with the label {quoted(name)}"
        raise Problem(message, "give each a label of its own, or use its id", "missing-picture")
    return outermost[0] if outermost else None


def _names(document: SvgDocument) -> list[str]:
    """The labels and the ids that a person may have given to parts."""
    names: list[str] = []
    for element in document.root.iter():
        tag = local_name(element)
        if tag in ("symbol", "view", "page") or not (tag in NOT_DRAWN or is_foreign(element)):
            names += filter(None, map(element.get, (*_LABELS, "id")))
    return [name for name in dict.fromkeys(names) if not _MADE_UP_ID.fullmatch(name)]


def _alone(document: SvgDocument, element: Element) -> Part:
    """An element without its neighbours. It shows even if it, or its layer, is hidden."""
    _, *ancestors = lineage = document.lineage(element)
    copy = deepcopy(element)
    box = None
    if local_name(element) in ("symbol", "svg"):
        box = declared_view(element)
        copy.tag = f"{{{NAMESPACE}}}g"
        if box:  # it has coordinates of its own
            copy.attrib.pop("transform", None)
            copy.attrib |= {name: document.inherited(element, name) for name in INHERITED}
            ancestors = []

    for ancestor in ancestors:
        _reveal(copy)
        is_a_view = local_name(ancestor) == "svg" and ancestor is not document.root
        outer = Element(ancestor.tag if is_a_view else f"{{{NAMESPACE}}}g", ancestor.attrib)
        outer.attrib.pop("id", None)  # a link to it means all of it
        outer.attrib.pop("background-color", None)
        outer.append(copy)
        copy = outer
    _reveal(copy)

    root = Element(f"{{{NAMESPACE}}}svg")
    definitions = Element(f"{{{NAMESPACE}}}defs")
    definitions.extend(_needed(document, element, lineage))
    root.extend([copy, definitions])
    for part in root.iter():
        part.attrib.pop("xmlns", None)
    if not element.tag.startswith("{"):  # a file that names no namespace
        _without_namespace(root)
    return Part(SvgDocument(root, box or document.view), box)


def _reveal(element: Element) -> None:
    element.attrib.pop("display", None)
    element.attrib.pop("visibility", None)


def _without_namespace(root: Element) -> None:
    for element in root.iter():
        if not is_foreign(element):
            element.tag = local_name(element)
    root.set("xmlns", NAMESPACE)


def _needed(document: SvgDocument, element: Element, lineage: list[Element]) -> list[Element]:
    """Copies of the gradients, clipping paths and the like that a part needs from outside it."""
    held = set(element.iter())
    waiting = [*element.iter(), *lineage]
    needed = []
    while waiting:
        for target in document.linked_from(waiting.pop()):
            if target not in held:
                held.update(target.iter())
                waiting += target.iter()
                copy = deepcopy(target)
                if local_name(target) in NOT_DRAWN - {"symbol"}:  # it inherits where it stands
                    copy.attrib |= {name: document.inherited(target, name) for name in INHERITED}
                    if copy.get("clip-rule") == "nonzero":
                        del copy.attrib["clip-rule"]
                needed.append(copy)
    return needed
