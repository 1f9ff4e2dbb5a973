"""A rendered picture as a PNG file.

Pillow tries several filters on every row. One fixed filter takes a third of the time, and packs a
card as small.
"""

from __future__ import annotations

import struct
from collections.abc import Iterator

from PIL import Image, ImageChops
from zlib_ng import zlib_ng

from printpnp.geometry.units import INCH

SIGNATURE = b"\x89PNG\r\n\x1a\n"

_COLOUR_TYPES = {"RGB": 2, "RGBA": 6}
_UP = b"\2"  # the filter that stores a row as its difference from the one above
_EFFORT = 3
_BAND_PIXELS = 100_000  # filtered at a time, which is few enough to stay in the processor's cache


def png_bytes(picture: Image.Image, dpi: int | None) -> bytes:
    """An RGB or RGBA picture as a PNG that is marked as sRGB, and with its resolution if any."""
    header = struct.pack(">IIBBBBB", *picture.size, 8, _COLOUR_TYPES[picture.mode], 0, 0, 0)
    chunks = [_chunk(b"IHDR", header), _chunk(b"sRGB", b"\0")]
    if dpi:
        per_metre = int(dpi * 1000 / INCH + 0.5)
        chunks.append(_chunk(b"pHYs", struct.pack(">IIB", per_metre, per_metre, 1)))

    packer = zlib_ng.compressobj(_EFFORT)
    packed = [packer.compress(band) for band in _filtered(picture)]
    chunks.append(_chunk(b"IDAT", b"".join([*packed, packer.flush()])))
    return b"".join([SIGNATURE, *chunks, _chunk(b"IEND", b"")])


def _filtered(picture: Image.Image) -> Iterator[bytes]:
    """The picture's rows, some at a time, each filtered and after the byte that says how."""
    width, height = picture.size
    row_bytes = width * len(picture.mode)
    step = max(1, _BAND_PIXELS // width)
    for top in range(0, height, step):
        bottom = min(height, top + step)
        rows = picture.crop((0, top, width, bottom))
        above = picture.crop((0, top - 1, width, bottom - 1))  # zeros above the first, as PNG has
        data = memoryview(ImageChops.subtract_modulo(rows, above).tobytes())
        lines = [data[start : start + row_bytes] for start in range(0, len(data), row_bytes)]
        yield _UP.join([b"", *lines])


def _chunk(kind: bytes, data: bytes) -> bytes:
    checksum = zlib_ng.crc32(data, zlib_ng.crc32(kind))
    return b"".join([struct.pack(">I", len(data)), kind, data, struct.pack(">I", checksum)])
