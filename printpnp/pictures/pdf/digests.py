"""A digest of what a PDF's page draws, without its compression, spacing and resource names.

The page is described and not rendered, as pixels may differ between the renderer's versions.
"""

from __future__ import annotations

import io
import re
from collections.abc import Collection
from typing import Any

from pypdf.generic import (
    BooleanObject,
    ByteStringObject,
    NullObject,
    StreamObject,
    TextStringObject,
    read_string_from_stream,
)

from printpnp.files.cache import cached, remembered
from printpnp.files.finding import fingerprint
from printpnp.geometry.rounding import rounded
from printpnp.patterns import lazy_pattern
from printpnp.pictures.pdf.art import ParsedPage, PdfPage
from printpnp.pictures.pdf.objects import (
    PACKING,
    artwork,
    filters_of,
    has_several_spellings,
    listed,
    raw_stream,
    resolved,
)
from printpnp.pictures.pdf.page_parts import PagePart
from printpnp.pictures.pdf.tint import Stencil

_TOKENS = (
    rb"[^\s/\[\]<>(){}%]+",  # a number or an operator
    rb"/[^\s/\[\]<>(){}%]*",  # a name
    rb"\((?:\\.|[^\\()]|\((?:\\.|[^\\()])*+\))*+\)",  # a string, with brackets in it one deep
    rb"<<|<[0-9A-Fa-f\s]*+>",  # a dictionary's start, or a string in hexadecimal
    rb"%[^\r\n]*",  # a comment
    rb"\S",
)
_TOKEN = lazy_pattern(b"|".join(_TOKENS), re.DOTALL)
_NUMBER = lazy_pattern(rb"[-+]?(?:\d+\.?\d*|\.\d+)")
_KINDS = ("/ColorSpace", "/ExtGState", "/Font", "/Pattern", "/Shading", "/XObject")
_DEFAULT_SPACES = ("/DefaultGray", "/DefaultRGB", "/DefaultCMYK")
_UNSEEN = {"/Type", "/Name", "/ToUnicode", "/ProcSet", "/LastModified", "/FormType", "/Length1"}
_LOSSLESS = {"/FlateDecode", "/LZWDecode", "/ASCII85Decode", "/ASCIIHexDecode", "/RunLengthDecode"}
_SUBSET_TAG = lazy_pattern(r"^/[A-Z]{6}\+")
_FONT_STARTS = (b"\0\1\0\0", b"true", b"OTTO")


def page_digest(art: PdfPage | Stencil) -> str:
    """A digest of what a page draws. One that is damaged goes by its bytes."""
    page_id = art.page if isinstance(art, Stencil) else art
    if isinstance(page_id, PagePart):
        return fingerprint(f"{page_digest(page_id.whole)} {rounded(page_id.source)}".encode())
    return remembered(("page digest", page_id), lambda: _page_digest(page_id.parsed()))


def _page_digest(page: ParsedPage) -> str:
    def make() -> bytes:
        return _Describer().content(page.content, page.resources).encode()

    try:
        drawn = cached(("page digest", page.fingerprint), make).decode()
        blending = _Describer().value(page.group, None) if page.is_transparent else ""
    except MemoryError:
        raise
    except Exception:  # pypdf raises errors of every kind on a damaged file
        return page.fingerprint
    place = f"{rounded(page.area)} {rounded(page.matrix)}"
    return fingerprint(f"{drawn} {place} {blending}".encode())


def _number(value: float) -> str:
    return f"{value:z.9g}"


class _Describer:
    """Describes a PDF's objects, so that two which draw the same have the same description."""

    def __init__(self) -> None:
        # By id, as dictionaries and arrays do not hash. Each is held, so its id is not used again.
        self._digests: dict[int, str] = {}
        self._held: list[object] = []

    def content(self, data: bytes, resources: Any) -> str:
        """A digest of operators and operands, with each resource's digest in place of its name."""
        resources = resolved(resources)
        tokens = _TOKEN.findall(data)
        distinct = dict.fromkeys(tokens)
        if not _tokens_tell_all(distinct):
            return fingerprint(data + self.value(resources, None).encode())

        spellings = {token: self._token(token, resources) for token in distinct}
        spaces = listed(resources, "/ColorSpace")
        defaults = " ".join(self.value(spaces.get(name), None) for name in _DEFAULT_SPACES)
        words = filter(None, map(spellings.get, tokens))
        return fingerprint(b" ".join([defaults.encode(), *words]))

    def _token(self, token: bytes, resources: Any) -> bytes:
        """A token in the one spelling that we give it. A comment is empty."""
        if _NUMBER.fullmatch(token):
            return _number(float(token)).encode()
        if token.startswith(b"("):
            string = read_string_from_stream(io.BytesIO(token))
            return self.value(string, None).encode()
        if token.startswith(b"<") and token.endswith(b">"):
            digits = b"".join(token[1:-1].lower().split())
            if len(digits) % 2:
                digits += b"0"
            return b"<" + digits + b">"
        if token.startswith(b"/"):
            return self._named(token.decode(), resources).encode() or token
        if token.startswith(b"%"):
            return b""
        return token

    def _named(self, name: str, resources: Any) -> str:
        """A description of every resource that has a name."""
        descriptions = []
        for kind in _KINDS:
            named = listed(resources, kind)
            if name in named:
                descriptions.append(kind + self.value(named[name], resources))
        return "".join(descriptions)

    def value(self, value: Any, resources: Any) -> str:
        """A description of any object. A form that has no resources borrows `resources`."""
        value = resolved(value)
        if value is None or isinstance(value, NullObject):
            return "null"
        if isinstance(value, BooleanObject):
            return "true" if value.value else "false"
        if isinstance(value, TextStringObject | ByteStringObject):
            return f"<{value.original_bytes.hex()}>"
        if isinstance(value, int | float):
            return _number(float(value))
        if not isinstance(value, dict | list):
            return _SUBSET_TAG.sub("/", str(value))

        if id(value) not in self._digests:
            self._held.append(value)
            self._digests[id(value)] = "itself"  # for a loop
            if isinstance(value, list):
                items = " ".join(self.value(item, resources) for item in value)
                text = f"[{items}]"
            else:
                text = self._dictionary(value, resources)
            self._digests[id(value)] = fingerprint(text.encode(errors="replace"))
        return self._digests[id(value)]

    def _dictionary(self, value: dict[str, Any], resources: Any) -> str:
        """A description of a dictionary's entries, and of its data if it is a stream."""
        entries = {key: entry for key, entry in artwork(value).items() if key not in _UNSEEN}
        if entries.get("/Subtype") == "/Type3":
            entries.setdefault("/Resources", resources)

        body = ""
        if isinstance(value, StreamObject):
            body = self._stream(value, entries, resources)
        pairs = [f"{key} {self.value(entries[key], resources)}" for key in sorted(entries)]
        return f"<<{' '.join(pairs)}>>{body}"

    def _stream(self, stream: StreamObject, entries: dict[str, Any], resources: Any) -> str:
        """A digest of a stream's data. The `entries` that it makes needless are removed."""
        if not _LOSSLESS.issuperset(map(resolved, filters_of(stream))):
            return fingerprint(raw_stream(stream))
        for key in PACKING:
            entries.pop(key, None)

        data = stream.get_data()
        if "/BBox" in entries:  # a form or a pattern
            return self.content(data, entries.pop("/Resources", resources))
        if "/Length1" in stream:  # a font
            return fingerprint(_undated(data))
        return fingerprint(data)


def _tokens_tell_all(tokens: Collection[bytes]) -> bool:
    """Not so with an inline picture, a deeply bracketed string or a name of several spellings."""
    if b"BI" in tokens or b"(" in tokens:
        return False
    names = [token for token in tokens if token.startswith(b"/")]
    return not any(map(has_several_spellings, names))


def _undated(font: bytes) -> bytes:
    """A TrueType font's tables, without its names and the day on which it was embedded."""
    if not font.startswith(_FONT_STARTS):
        return font
    from fontTools.ttLib.sfnt import SFNTReader

    reader = SFNTReader(io.BytesIO(font))
    tables = {tag: reader[tag] for tag in sorted(reader.tables) if tag != "name"}
    head = tables.get("head", b"")
    tables["head"] = head[18:20] + head[36:]  # the units of an em, and all after the dates
    return b"".join(tag.encode() + table for tag, table in tables.items())
