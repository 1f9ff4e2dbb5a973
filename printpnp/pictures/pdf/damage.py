"""Finding damage in a PDF's page. pypdf and viewers read what they can of it, and say nothing."""

from __future__ import annotations

import io
import warnings
import zlib
from collections.abc import Iterator
from typing import Any

from PIL import Image, UnidentifiedImageError
from pypdf import PageObject
from pypdf.filters import ASCII85Decode, ASCIIHexDecode
from pypdf.generic import DictionaryObject, IndirectObject, NullObject, StreamObject

from printpnp import limits
from printpnp.files.cache import cached
from printpnp.files.finding import fingerprint
from printpnp.pictures.memory import set_up_pillow
from printpnp.pictures.pdf.objects import artwork, filters_of, raw_stream, resolved

_NEVER_DRAWN = ("/ToUnicode", "/CIDSet")
_FONT_FILES = ("/FontFile", "/FontFile2", "/FontFile3")
_NEEDED = (*_FONT_FILES, "/DescendantFonts", "/FontDescriptor", "/ColorSpace", "/SMask")
_DESCRIPTIONS = {
    "/XObject": "a picture in it",
    "/Font": "a font in it",
    "/Pattern": "a pattern in it",
    "/Shading": "a gradient in it",
}
_CHANNELS = {"/DeviceRGB": 3, "/DeviceCMYK": 4}
_FLUSHED = b"\0\0\xff\xff"  # some programs end a stream so, with no last block
_ZLIB_HEADER = 2  # bytes
_JPEG_START = b"\xff\xd8"
_JPEG_END = b"\xff\xd9"
_STEP = 1 << 16  # bytes inflated at a time, which bounds the memory
_WORTH_CACHING = 100_000  # bytes


def damaged_part(page: PageObject, resources: Any) -> str | None:
    """What is damaged, in a designer's words, if anything is.

    `resources` are those that the page uses.
    """
    try:
        if not all(map(_is_whole, _contents(page))):
            return "its drawing"
        for kind, description in _DESCRIPTIONS.items():
            if _lists_a_lost_object(resources, kind):
                return description
        for key, stream in _streams(resources):
            if not _is_whole(stream):
                return _described(key, stream)
    except MemoryError:
        raise
    except Exception:  # pypdf raises errors of every kind on a damaged file
        return "a part of it"
    return None


def _lists_a_lost_object(resources: Any, kind: str) -> bool:
    if not resources or kind not in resources:
        return False
    listed = resources[kind]
    return isinstance(listed, dict) and any(map(_is_lost, dict.values(listed)))


def _described(key: str, stream: StreamObject | None) -> str:
    """What a designer would call the stream under a key."""
    if "Font" in key:
        return _DESCRIPTIONS["/Font"]
    if stream is not None and stream.get("/Subtype") == "/Image":
        return _DESCRIPTIONS["/XObject"]
    return "a part of it"


def _is_lost(value: Any) -> bool:
    """Whether it refers to an object that the file does not have."""
    return isinstance(value, IndirectObject) and value.get_object() is None


def _contents(page: PageObject) -> list[Any]:
    """The streams that hold a page's drawing. None stands for one that is lost."""
    contents = dict.get(page, "/Contents")
    if contents is None:
        return []
    contents = resolved(contents)
    parts = contents if isinstance(contents, list) else [contents]
    return [part for part in map(resolved, parts) if not isinstance(part, NullObject)]


def _streams(resources: Any) -> Iterator[tuple[str, StreamObject | None]]:
    """Each stream that the resources lead to, with its key. None stands for a part that is lost."""
    waiting: list[tuple[str, Any]] = [("", resources)]
    seen: set[int] = set()
    while waiting:
        key, value = waiting.pop()
        if key in _NEEDED and _is_lost(value):
            yield key, None

        value = resolved(value)
        if key in _NEVER_DRAWN or not isinstance(value, dict | list) or id(value) in seen:
            continue
        seen.add(id(value))

        if isinstance(value, StreamObject):
            yield key, value
        if isinstance(value, dict):
            waiting += artwork(value).items()
        else:
            waiting += ((key, inner) for inner in value)


def _is_whole(stream: Any) -> bool:
    """Whether it is a stream, and all of its data can be read."""
    if not isinstance(stream, StreamObject):
        return False
    data = raw_stream(stream)
    filters = [str(name.get_object()) for name in filters_of(stream)]
    least = _least_bytes(stream)
    if len(data) < _WORTH_CACHING:
        return _decodes(data, filters, least)

    def verdict() -> bytes:
        return b"whole" if _decodes(data, filters, least) else b""

    key = "whole stream", fingerprint(data), filters, least
    return cached(key, verdict) == b"whole"


def _least_bytes(stream: DictionaryObject) -> int:
    """The fewest bytes that a picture can take. A missing last row would never be seen."""
    if stream.get("/Subtype") != "/Image":
        return 0
    entries: dict[str, Any] = {key: stream[key] for key in stream}
    space = entries.get("/ColorSpace")
    channels = _CHANNELS.get(space, 1) if isinstance(space, str) else 1
    row_bits = entries.get("/Width", 0) * channels * entries.get("/BitsPerComponent", 1)
    rows = entries.get("/Height", 0) - 1
    return int(row_bits // 8 * rows)


def _decodes(data: bytes, filters: list[str], least: int) -> bool:
    """Whether the data is all there. That of a rare filter, such as a fax's, is taken on trust."""
    if not filters:
        return len(data) >= least
    first, *others = filters
    if first == "/ASCII85Decode":
        return _decodes(ASCII85Decode.decode(data), others, least)
    if first == "/ASCIIHexDecode":
        return _decodes(ASCIIHexDecode.decode(data), others, least)
    if first == "/FlateDecode":
        length = _inflated_length(data)
        enough = min(least, limits.UNPACKED_BYTES)  # counting stops there
        return length is not None and (bool(others) or length >= enough)
    if first == "/DCTDecode":
        return _is_whole_jpeg(data)
    return True


def _inflated_length(data: bytes) -> int | None:
    """How many bytes deflated data holds, or None if it is damaged.

    Programs that write no checksum, or a zero, are forgiven.
    """
    if not data.strip():
        return 0

    inflater = zlib.decompressobj(-zlib.MAX_WBITS)
    length = 0
    checksum = zlib.adler32(b"")
    for start in range(_ZLIB_HEADER, len(data), _STEP):
        try:
            piece = inflater.decompress(data[start : start + _STEP])
        except zlib.error:
            return None
        length += len(piece)
        checksum = zlib.adler32(piece, checksum)
        if length > limits.UNPACKED_BYTES:
            return length

    if inflater.eof:
        stored = inflater.unused_data.rstrip(b"\r\n")[:4]
        is_sound = len(stored) < 4 or int.from_bytes(stored) in (0, checksum)
    else:
        is_sound = data.rstrip(b"\r\n").endswith(_FLUSHED)
    return length if is_sound else None


def _is_whole_jpeg(data: bytes) -> bool:
    set_up_pillow()
    padded = io.BytesIO(data + bytes(16))  # forgives a missing end marker
    try:
        with (
            warnings.catch_warnings(action="ignore"),
            Image.open(padded, formats=["JPEG"]) as picture,
        ):
            picture.draft(None, (1, 1))
            picture.load()
    except (UnidentifiedImageError, Image.DecompressionBombError):
        return _JPEG_START in data[:1024] and _JPEG_END in data  # a kind that only viewers read
    except OSError:
        return False
    return True
