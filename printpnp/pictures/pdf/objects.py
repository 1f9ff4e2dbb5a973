"""Reading pypdf's objects: following references, and picking the entries that print."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from pypdf.generic import DecodedStreamObject, IndirectObject, NameObject, NullObject, StreamObject

PACKING = ("/Filter", "/DecodeParms", "/DL")  # the keys that say how a stream is compressed
_ABOUT_A_STREAM = ("/PieceInfo", "/Metadata", "/StructParent", "/StructParents", "/Length")
_DOCUMENT_TYPES = ("/Page", "/Pages", "/Catalog", "/StructElem")


def resolved(value: Any) -> Any:
    """The object that a reference leads to. Any other value is itself."""
    return value.get_object() if isinstance(value, IndirectObject) else value


def artwork(entries: dict[str, Any]) -> dict[str, Any]:
    """A dictionary without an editor's private data and what leads back into its document.

    A key alone does not tell: /P is a parent in one dictionary, and the letter P in a font's.
    """
    private = _ABOUT_A_STREAM if isinstance(entries, StreamObject) else ()
    return {
        key: value
        for key, value in dict.items(entries)
        if key not in private and not _leads_back(value)
    }


def _leads_back(value: Any) -> bool:
    target = resolved(value)
    return isinstance(target, dict) and target.get("/Type") in _DOCUMENT_TYPES


def raw_stream(stream: StreamObject) -> bytes:
    """A stream's bytes, still compressed. pypdf has no public name for them."""
    return bytes(stream._data)


def filters_of(stream: dict[Any, Any]) -> list[Any]:
    """The filters that decode a stream, in order. Each is a name, or a reference to one."""
    filters = resolved(stream.get("/Filter", []))
    return filters if isinstance(filters, list) else [filters]


def has_several_spellings(name: bytes) -> bool:
    """Whether a name in a page's content may be spelt another way among its resources."""
    return b"#" in name or not name.isascii()


def entry(entries: Any, key: str, missing: Any = None) -> Any:
    """A dictionary's value. pypdf's own `get` does not follow a reference."""
    entries = resolved(entries)
    if not isinstance(entries, dict):
        return missing
    value = resolved(dict.get(entries, key))
    return missing if value is None or isinstance(value, NullObject) else value


def listed(resources: Any, kind: str) -> dict[str, Any]:
    """The resources of one kind, such as /Font, by name."""
    named = entry(resources, kind)
    return named if isinstance(named, dict) else {}


def numbers_in(entries: Any, key: str, missing: Sequence[float] = ()) -> list[float]:
    """A dictionary's array of numbers."""
    return [float(resolved(number)) for number in entry(entries, key, missing)]


def stream_of(entries: dict[str, Any], data: bytes) -> StreamObject:
    """A new stream that has a stream's entries, and other data that is not compressed."""
    stream = DecodedStreamObject()
    for key, value in dict.items(entries):
        if key not in PACKING:
            stream[NameObject(key)] = value
    stream.set_data(data)
    return stream
