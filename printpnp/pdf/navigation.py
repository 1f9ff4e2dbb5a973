"""A PDF's bookmarks and links.

Each page carries its own, so the pages of several documents can be joined into one file.
"""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any
from urllib.parse import quote

from printpnp.geometry.units import POINT, Box
from printpnp.patterns import lazy_pattern
from printpnp.pdf.objects import Entries, PdfFile, Ref, Text
from printpnp.tuples import NamedTuple

_WEB_ADDRESS = lazy_pattern(r"https?://|mailto:", re.IGNORECASE)


class Bookmark(NamedTuple):
    """A place on a page, `y` mm from its top. A viewer lists it under the last of a lower `level`.

    A link finds it by its `anchor`. One with no title is not listed.
    """

    title: str
    level: int = 1
    y: float = 0.0
    anchor: str | None = None


class Link(NamedTuple):
    """A part of a page that leads to a web address, or to a bookmark's anchor."""

    box: Box
    target: str


def is_web_address(target: str) -> bool:
    """Whether a link's target is one that a viewer opens in a browser or a mail program."""
    return bool(_WEB_ADDRESS.match(target))


@dataclass
class _Entry:
    """A bookmark in the viewer's tree."""

    ref: Ref
    level: float
    entries: Entries
    children: list[_Entry] = field(default_factory=list)


class Navigation:
    """Gathers the bookmarks and links of a file's pages, and writes them when all are known."""

    def __init__(self, file: PdfFile) -> None:
        self._file = file
        self._bookmarks: list[tuple[Bookmark, list[Any]]] = []
        self._links: list[tuple[Ref, list[float], str]] = []

    def annotations(self, links: Iterable[Link], page_height: float) -> list[Ref]:
        """The objects that a page's links will be."""
        refs = []
        for box, target in links:
            corners = box.x, page_height - box.bottom, box.right, page_height - box.y
            refs.append(self._file.reserve())
            self._links.append((refs[-1], [edge / POINT for edge in corners], target))
        return refs

    def add_bookmarks(self, bookmarks: Iterable[Bookmark], page: Ref, page_height: float) -> None:
        """Note the bookmarks of a page that has been written."""
        for bookmark in bookmarks:
            destination = [page, "/XYZ", "null", (page_height - bookmark.y) / POINT, "null"]
            self._bookmarks.append((bookmark, destination))

    def finish(self) -> Entries:
        """Write the links and the tree of bookmarks. Returns the catalog's entries for them."""
        self._write_links()
        listed = [entry for entry in self._bookmarks if entry[0].title]
        if not listed:
            return {}

        root = _Entry(self._file.reserve(), float("-inf"), {"Type": "/Outlines"})
        parents = [root]
        for bookmark, destination in listed:
            while parents[-1].level >= bookmark.level:
                parents.pop()
            entries = {"Title": _unicode_text(bookmark.title), "Dest": destination}
            entry = _Entry(self._file.reserve(), bookmark.level, entries)
            parents[-1].children.append(entry)
            parents.append(entry)
        self._write_entry(root)
        return {"Outlines": root.ref, "PageMode": "/UseOutlines"}

    def _write_links(self) -> None:
        destinations = {bookmark.anchor: place for bookmark, place in reversed(self._bookmarks)}
        for ref, rectangle, target in self._links:
            link: Entries = {"Type": "/Annot", "Subtype": "/Link", "Rect": rectangle}
            link["Border"] = [0, 0, 0]
            if is_web_address(target):
                address = quote(target, safe="%/:?#[]@!$&'()*+,;=~")  # a PDF's is ASCII
                link["A"] = {"S": "/URI", "URI": Text(address)}
            else:
                link["Dest"] = destinations.get(target)
            self._file.add(link, ref)

    def _write_entry(self, entry: _Entry) -> int:
        """Write an entry and those under it. Returns how many those are."""
        children: Sequence[_Entry] = entry.children
        count = len(children)
        for index, child in enumerate(children):
            child.entries["Parent"] = entry.ref
            if index:
                child.entries["Prev"] = children[index - 1].ref
            if index + 1 < len(children):
                child.entries["Next"] = children[index + 1].ref
            count += self._write_entry(child)
        if children:
            entry.entries |= {"First": children[0].ref, "Last": children[-1].ref, "Count": count}
        self._file.add(entry.entries, entry.ref)
        return count


def _unicode_text(text: str) -> str:
    """A PDF string in UTF-16, which holds any script."""
    return f"<FEFF{text.encode('utf-16-be', 'replace').hex()}>"
