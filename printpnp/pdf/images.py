"""Pictures in a PDF: each is prepared once, on every core, and written in a fixed order."""

from __future__ import annotations

import os
from collections import deque
from collections.abc import Mapping
from concurrent.futures import Future, ThreadPoolExecutor

from printpnp.activity import announce
from printpnp.graphics.profiles import ColorSpace
from printpnp.pdf.objects import Entries, PdfFile, Ref
from printpnp.pictures.encoding import EncodedImage, ImageCrop, encode

Masks = Mapping[str, bytes]  # entries of an image's dictionary, in PDF syntax

_MOST_WAITING = 64  # bounds the memory that finished pictures hold
_MOST_THREADS = 8  # each may hold a whole decoded picture


class Images:
    """The raster pictures of one PDF."""

    def __init__(self, file: PdfFile, space: ColorSpace, lossless: bool, quality: int) -> None:
        self._file = file
        self._space = space
        self._lossless = lossless
        self._quality = quality
        # The one more keeps a core busy while another thread waits for the interpreter.
        threads = (os.cpu_count() or 1) + 1
        self._pool = ThreadPoolExecutor(min(_MOST_THREADS, threads))
        self._refs: dict[object, Ref] = {}
        self._waiting: deque[tuple[Ref, ImageCrop, Masks, Future[EncodedImage]]] = deque()

    def ref(self, crop: ImageCrop, masks: Masks | None = None) -> Ref:
        """The object that will hold a crop. Two copies of a file are one picture.

        `masks` are entries of a picture from another PDF, whose masks are copied as they are.
        """
        masks = masks or {}
        key = crop.art.fingerprint, crop.size, crop.part, crop.tint, *masks.items()
        if key not in self._refs:
            self._refs[key] = self._file.reserve()
            future = self._pool.submit(encode, crop, self._space, self._lossless, self._quality)
            self._waiting.append((self._refs[key], crop, masks, future))
            self.write(keep=_MOST_WAITING)
        return self._refs[key]

    def write(self, keep: int = 0) -> None:
        """Write the pictures that have waited the longest, until only `keep` are waiting."""
        is_last_step = not (keep or self._lossless)  # a lossless PDF is yet to be rendered
        while len(self._waiting) > keep:
            if is_last_step:
                total = len(self._refs)
                announce("Preparing pictures", total - len(self._waiting), total)
            ref, crop, masks, future = self._waiting.popleft()
            self._write_image(ref, crop, masks, future.result())

    def close(self) -> None:
        """Stop the threads, and drop the work that they have not begun."""
        self._pool.shutdown(cancel_futures=True)

    def _write_image(self, ref: Ref, crop: ImageCrop, masks: Masks, encoded: EncodedImage) -> None:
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
            "Filter": "/DCTDecode" if encoded.jpeg else "/FlateDecode",
            **masks,
        }
        if encoded.jpeg and self._space.cmyk:
            image["Decode"] = [1, 0, 1, 0, 1, 0, 1, 0]  # Adobe's JPEG inverts inks
        if encoded.alpha:
            mask = {**common, "ColorSpace": "/DeviceGray", "Filter": "/FlateDecode"}
            image["SMask"] = self._file.add(mask, stream=encoded.alpha)
        self._file.add(image, ref, encoded.data)
