"""How the parts of an xlsx file refer to each other."""

from __future__ import annotations

import posixpath
from collections.abc import Iterator
from xml.etree.ElementTree import Element
from zipfile import ZipFile

from printpnp.readers.tables.worksheet import elements, local_name


def links(archive: ZipFile, part: str) -> dict[str, str]:
    """The parts that one links to, by each link's id and by the last word of its type."""
    folder, name = posixpath.split(part)
    spelling = {entry.lower(): entry for entry in archive.namelist()}
    relationships = spelling.get(posixpath.join(folder, "_rels", f"{name}.rels").lower())
    if not relationships:
        return {}

    found = {}
    for _, link in elements(archive, relationships, "Relationship"):
        path = posixpath.normpath(posixpath.join(folder, link.attrib["Target"]))
        if target := spelling.get(path.lstrip("/").lower()):
            link_type = link.attrib["Type"].rpartition("/")[2]
            found[link.attrib["Id"]] = target
            found[link_type] = target
    return found


def inside(element: Element, tag: str) -> Iterator[Element]:
    """The elements of that tag at any depth, in any namespace."""
    return (inner for inner in element.iter() if local_name(inner.tag) == tag)


def attribute(element: Element, name: str) -> str:
    """An attribute in any namespace, or "" if there is none."""
    return next((value for key, value in element.items() if local_name(key) == name), "")
