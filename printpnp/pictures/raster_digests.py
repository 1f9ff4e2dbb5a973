"""A digest of a picture's pixels, whatever its file's format, compression and metadata."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from printpnp.files.cache import cached, remembered
from printpnp.findings import Problem
from printpnp.pictures.blurring import Blurred
from printpnp.pictures.raster import Bitmap, Raster, whole_picture_watchers

if TYPE_CHECKING:
    from printpnp.pictures.decoded import Decoded


def raster_digest(raster: Bitmap) -> str:
    """A digest of a picture's pixels.

    One that cannot be decoded goes by its bytes. Printing it is what reports the fault.
    """
    if isinstance(raster, Blurred):  # it goes by its outline, as nothing is rendered for a look
        return raster.digest
    key = "pixels", raster.fingerprint

    def decode() -> bytes:
        from printpnp.pictures.pixel_digests import bitmap_digest

        return bitmap_digest(raster)

    def make() -> str:
        try:
            return cached(key, decode).decode()
        except Problem as problem:
            if problem.code == "bad-file":
                raise
            raster.verify_unchanged()
            return raster.fingerprint

    try:
        return remembered(key, make)
    except Problem:  # the file is held or has changed, which says nothing about this content
        return raster.fingerprint


@contextmanager
def digesting_in_passing() -> Iterator[None]:
    """Within the block, a picture that is decoded whole gets its digest at once.

    A build needs both its pixels and its digest, and so decodes it once for the two.
    """
    whole_picture_watchers.append(_keep_digest)
    try:
        yield
    finally:
        whole_picture_watchers.remove(_keep_digest)


def _keep_digest(raster: Raster, decoded: Decoded) -> None:
    from printpnp.pictures.pixel_digests import decoded_digest

    key = "pixels", raster.fingerprint
    remembered(key, lambda: cached(key, lambda: decoded_digest(decoded)).decode())
