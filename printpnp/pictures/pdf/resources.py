"""The resources that a PDF's page uses, and what they hold."""

from __future__ import annotations

from typing import Any

from pypdf.generic import DictionaryObject, NameObject, StreamObject

from printpnp.patterns import lazy_pattern
from printpnp.pictures.pdf.objects import artwork, has_several_spellings, raw_stream, resolved

_RGB_OPERATOR = lazy_pattern(rb"[\d.]\s+(?:rg|RG)(?![A-Za-z])|/DeviceRGB|/RGB\b")
_NAME = lazy_pattern(rb"/[^\s/\[\]<>(){}%]+")
_PRUNED = ("/XObject", "/Font", "/Pattern", "/Shading", "/ExtGState")
_OPAQUE = {"/ca": 1, "/CA": 1, "/SMask": "/None", "/BM": "/Normal"}


def used_resources(resources: Any, content: bytes) -> Any:
    """A page's resources without those that its content never names.

    Some programs list the whole file's pictures on every page, where a change to one would change
    all. Every resource is kept if we cannot tell which are used.
    """
    listed = resolved(resources)
    if not isinstance(listed, DictionaryObject):
        return None
    spellings = set(_NAME.findall(content))
    if any(map(has_several_spellings, spellings)):
        return resources
    names = sorted(map(bytes.decode, spellings))

    used = DictionaryObject(dict.items(listed))
    for kind in _PRUNED:
        entries = resolved(listed.get(kind))
        if not isinstance(entries, DictionaryObject):
            continue
        used_names = [name for name in names if name in entries]
        if any(_borrows_resources(entries[name]) for name in used_names):
            return resources
        used_entries = {NameObject(name): entries.raw_get(name) for name in used_names}
        used[NameObject(kind)] = DictionaryObject(used_entries)
    return used


def _borrows_resources(entry: object) -> bool:
    """Whether it is a form or a font that draws with the page's resources."""
    if not isinstance(entry, DictionaryObject):
        return False
    return entry.get("/Subtype") in ("/Form", "/Type3") and "/Resources" not in entry


class Inventory:
    """All that a page's resources lead to, and whether it has transparency or may have RGB.

    `parts` holds every value and stream that was met. A digest of them does not change with the
    file's other pages.
    """

    def __init__(self, content: bytes, resources: Any) -> None:
        self.parts: list[bytes] = []
        self.holds_rgb = bool(_RGB_OPERATOR.search(content))
        self.is_transparent = False
        self._seen: set[int] = set()  # by id, as objects may refer to each other in a loop
        self._add(resources)

    def _add(self, value: Any) -> None:
        value = resolved(value)
        if not isinstance(value, dict | list):
            self.parts.append(repr(value).encode())
            self.holds_rgb |= value in ("/DeviceRGB", "/CalRGB", "/JPXDecode", "/Type3")
            return
        if id(value) in self._seen:
            return
        self._seen.add(id(value))

        if isinstance(value, list):
            for item in value:
                self._add(item)
            return

        if isinstance(value, StreamObject):
            self.parts.append(raw_stream(value))
            self.holds_rgb |= _is_rgb(value)
        self.is_transparent |= _sets_transparency(value)
        for key in sorted(artwork(value)):
            self._add(key)
            self._add(value[key])


def _is_rgb(stream: StreamObject) -> bool:
    """Whether it is a profile with three channels, or a form or pattern that draws in RGB."""
    if stream.get("/N") == 3:
        return True
    return "/BBox" in stream and bool(_RGB_OPERATOR.search(stream.get_data()))


def _sets_transparency(entries: dict[str, Any]) -> bool:
    return any(entries.get(key, opaque) != opaque for key, opaque in _OPAQUE.items())
