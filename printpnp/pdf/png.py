"""A rendered picture as a PNG file.

Pillow tries several filters on every row. One fixed filter takes a third of the time, and packs a
card as small.
"""

from __future__ import annotations

import struct
from collections.abc import Iterable, Iterator
from typing import cast

from PIL import Image, ImageChops
from zlib_ng import zlib_ng

from printpnp.geometry.units import INCH

SIGNATURE = b"\x89PNG\r\n\x1a\n"

_COLOUR_TYPES = {"RGB": 2, "RGBA": 6}
_UP = b"\2"  # the filter that stores a row as its difference from the one above
_EFFORT = 3
_BAND_BYTES = 250_000  # filtered at a time, which is few enough to stay in the processor's cache


def png_bytes(picture: Image.Image, dpi: int | None) -> bytes:
    """An RGB or RGBA picture as a PNG that is marked as sRGB, and with its resolution if any."""
    width, height = picture.size
    step = max(1, _BAND_BYTES // (width * len(picture.mode)))
    boxes = [(0, top, width, min(height, top + step)) for top in range(0, height, step)]
    strips = (memoryview(picture.crop(box).tobytes()) for box in boxes)
    return png_of_strips(strips, picture.size, picture.mode, dpi)


def png_of_strips(
    strips: Iterable[memoryview], size: tuple[int, int], mode: str, dpi: int | None
) -> bytes:
    """As `png_bytes`, for a picture's bytes, which come some whole rows at a time."""
    header = struct.pack(">IIBBBBB", *size, 8, _COLOUR_TYPES[mode], 0, 0, 0)
    chunks = [_chunk(b"IHDR", header), _chunk(b"sRGB", b"\0")]
    if dpi:
        per_metre = int(dpi * 1000 / INCH + 0.5)
        chunks.append(_chunk(b"pHYs", struct.pack(">IIB", per_metre, per_metre, 1)))

    packer = zlib_ng.compressobj(_EFFORT)
    packed = [packer.compress(band) for band in _filtered(strips, size[0] * len(mode))]
    chunks.append(_chunk(b"IDAT", b"".join([*packed, packer.flush()])))
    return b"".join([SIGNATURE, *chunks, _chunk(b"IEND", b"")])


def _filtered(strips: Iterable[memoryview], row_bytes: int) -> Iterator[bytes]:
    """A picture's rows, some at a time, each filtered and after the byte that says how."""
    step = row_bytes * max(1, _BAND_BYTES // row_bytes)
    last_row = bytes(row_bytes)  # PNG has zeros above the first
    for strip in strips:
        yield _differences(strip[:row_bytes], memoryview(last_row), row_bytes)
        for start in range(row_bytes, len(strip), step):
            rows = strip[start : start + step]
            yield _differences(rows, strip[start - row_bytes :], row_bytes)
        last_row = bytes(strip[-row_bytes:])


def _differences(rows: memoryview, above: memoryview, row_bytes: int) -> bytes:
    # Taken as grey pictures, the bytes need not be copied.
    size = row_bytes, len(rows) // row_bytes
    parts = cast("tuple[bytes, bytes]", (rows, above))  # Pillow takes any buffer
    pictures = [Image.frombuffer("L", size, part, "raw", "L", 0, 1) for part in parts]
    data = memoryview(ImageChops.subtract_modulo(*pictures).tobytes())
    lines = [data[start : start + row_bytes] for start in range(0, len(data), row_bytes)]
    return _UP.join([b"", *lines])


def _chunk(kind: bytes, data: bytes) -> bytes:
    checksum = zlib_ng.crc32(data, zlib_ng.crc32(kind))
    return b"".join([struct.pack(">I", len(data)), kind, data, struct.pack(">I", checksum)])
