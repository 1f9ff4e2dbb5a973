"""Pictures in a PDF: each is prepared once, on every core, and written in a fixed order."""

from __future__ import annotations

import os
import struct
from collections import deque
from collections.abc import Mapping
from typing import TYPE_CHECKING

from zlib_ng import zlib_ng

from printpnp.activity import announce
from printpnp.files import cache
from printpnp.graphics.profiles import ColorSpace
from printpnp.pdf.objects import Entries, PdfFile, Ref
from printpnp.pictures.encoding import ImageCrop
from printpnp.tuples import NamedTuple

if TYPE_CHECKING:
    from concurrent.futures import Future, ThreadPoolExecutor

Masks = Mapping[str, bytes]  # entries of an image's dictionary, in PDF syntax

_MOST_WAITING = 64  # bounds the memory that finished pictures hold
_MOST_UNPACKED = 30_000_000  # bytes
_MOST_THREADS = 8  # each may hold a whole decoded picture
_HEADER = struct.Struct(">?I")  # of a packed picture: whether its data is a JPEG, and its length


class _Waiting(NamedTuple):
    """A picture that is yet to be written. It is `packed` already if the cache had it."""

    ref: Ref
    crop: ImageCrop
    masks: Masks
    packed: bytes | Future[bytes]


class Images:
    """The raster pictures of one PDF."""

    def __init__(self, file: PdfFile, space: ColorSpace, lossless: bool, quality: int) -> None:
        self._file = file
        self._space = space
        self._lossless = lossless
        self._quality = quality
        # A lossless PDF in RGB is only rendered. PDFium would unpack a picture for each page anew.
        self._room_for_unpacked = _MOST_UNPACKED if lossless and not space.cmyk else 0
        self._pool: ThreadPoolExecutor | None = None
        self._refs: dict[object, Ref] = {}
        self._waiting: deque[_Waiting] = deque()

    def ref(self, crop: ImageCrop, masks: Masks | None = None) -> Ref:
        """The object that will hold a crop. Two copies of a file are one picture.

        `masks` are entries of a picture from another PDF, whose masks are copied as they are.
        """
        masks = masks or {}
        key = crop.art.fingerprint, crop.size, crop.part, crop.tint, *masks.items()
        if key not in self._refs:
            self._refs[key] = self._file.reserve()
            self._waiting.append(_Waiting(self._refs[key], crop, masks, self._packed(crop)))
            self.write(keep=_MOST_WAITING)
        return self._refs[key]

    def _packed(self, crop: ImageCrop) -> bytes | Future[bytes]:
        """A crop from the cache, or else from a thread. Only the latter needs Pillow."""
        settings = crop, self._space, self._lossless, self._quality
        key = "encoded image", *settings
        if packed := cache.lookup(key):
            return packed
        from printpnp.pictures.converting import converted

        def make() -> bytes:
            data, jpeg, alpha = converted(*settings)
            packed = b"".join([_HEADER.pack(jpeg, len(data)), data, alpha])
            cache.store(key, packed)
            return packed

        self._pool = self._pool or _new_pool()
        return self._pool.submit(make)

    def write(self, keep: int = 0) -> None:
        """Write the pictures that have waited the longest, until only `keep` are waiting."""
        is_last_step = not (keep or self._lossless)  # a lossless PDF is yet to be rendered
        while len(self._waiting) > keep:
            if is_last_step:
                total = len(self._refs)
                announce("Preparing pictures", total - len(self._waiting), total)
            ref, crop, masks, packed = self._waiting.popleft()
            self._write_image(
                ref, crop, masks, packed if isinstance(packed, bytes) else packed.result()
            )

    def close(self) -> None:
        """Stop the threads, and drop the work that they have not begun."""
        if self._pool:
            self._pool.shutdown(cancel_futures=True)

    def _write_image(self, ref: Ref, crop: ImageCrop, masks: Masks, packed: bytes) -> None:
        is_jpeg, length = _HEADER.unpack_from(packed)
        data_end = _HEADER.size + length
        alpha = packed[data_end:]
        width, height = crop.pixels
        common: Entries = {
            "Type": "/XObject",
            "Subtype": "/Image",
            "Width": width,
            "Height": height,
            "BitsPerComponent": 8,
        }
        image = {
            **common,
            "ColorSpace": self._space.device,
            "Filter": "/DCTDecode" if is_jpeg else "/FlateDecode",
            **masks,
        }
        if is_jpeg and self._space.cmyk:
            image["Decode"] = [1, 0, 1, 0, 1, 0, 1, 0]  # Adobe's JPEG inverts inks
        if alpha:
            mask = {**common, "ColorSpace": "/DeviceGray", "Filter": "/FlateDecode"}
            image["SMask"] = self._file.add(mask, stream=alpha)
        data = packed[_HEADER.size : data_end]
        if not is_jpeg and 3 * width * height <= self._room_for_unpacked:
            data = zlib_ng.decompress(data)
            self._room_for_unpacked -= len(data)
            del image["Filter"]
        self._file.add(image, ref, data)


def _new_pool() -> ThreadPoolExecutor:
    from concurrent.futures import ThreadPoolExecutor

    # The one more keeps a core busy while another thread waits for the interpreter.
    return ThreadPoolExecutor(min(_MOST_THREADS, (os.cpu_count() or 1) + 1))
