"""The memory that pictures may take at once, and the refusal of what does not fit."""

from __future__ import annotations

import mmap
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache

from printpnp import limits
from printpnp.findings import Finding, PrintpnpError
from printpnp.places import Where

BUDGET = 80_000_000  # pixels being worked on together. A larger picture is worked on alone
BAND_PIXELS = 4_000_000  # of a large picture, that are copied at a time

_SCALE_DOWN = "scale it to 300 DPI at its printed size"
_REUSED_BYTES = 16_000_000  # about four cards' pixels
_DECODER_BYTES = 16  # for each pixel, at most: WebP's decoder holds four copies


class OutOfMemory(PrintpnpError, MemoryError):
    """The refusal of a picture that does not fit.

    It is no `Problem`, which would be taken for a fault of the file and kept in the cache, though
    the next run may have more memory.
    """


class _Budget:
    """The pixels that threads are working on."""

    def __init__(self) -> None:
        self._changed = threading.Condition()
        self._by_thread: dict[int, int] = {}

    @contextmanager
    def taken(self, pixels: int) -> Iterator[None]:
        thread = threading.get_ident()
        if not pixels or thread in self._by_thread:  # it would wait for itself
            yield
            return
        try:
            with self._changed:
                self._changed.wait_for(lambda: self._has_room(pixels))
                self._by_thread[thread] = pixels
            yield
        finally:
            with self._changed:
                self._by_thread.pop(thread, None)
                self._changed.notify_all()

    def _has_room(self, pixels: int) -> bool:
        return not self._by_thread or sum(self._by_thread.values()) + pixels <= BUDGET


_budget = _Budget()


@contextmanager
def room_for(pixels: int, name: str, hint: str = _SCALE_DOWN) -> Iterator[None]:
    """Wait until a picture fits the budget. The block must not wait for another picture's thread.

    Raises OutOfMemory if it runs out all the same.
    """
    set_up_pillow()
    try:
        with _budget.taken(pixels):
            yield
    except OutOfMemory:
        raise
    except MemoryError:
        size = f" ({pixels / 1e6:,.0f} megapixels)" if pixels >= BAND_PIXELS else ""
        message = f"there is not enough memory for {name}{size}"
        advice = f"{hint}, or close other programs"
        raise OutOfMemory([Finding("error", "limit", message, Where(name), advice)]) from None


def set_up_pillow() -> None:
    """Make Pillow ready for large pictures."""
    from PIL import Image

    # We check a picture's size ourselves, and name our own limit.
    Image.MAX_IMAGE_PIXELS = max(Image.MAX_IMAGE_PIXELS or 0, limits.PIXELS)
    # Pillow takes a picture's memory in blocks. glibc keeps freed blocks of under 32 MB for the
    # thread that had them, so each thread would go on holding its last picture.
    allocator = Image.core  # type: ignore[attr-defined, unused-ignore]
    allocator.set_block_size(max(allocator.get_block_size(), 64 << 20))
    _reuse_freed_memory()


@cache
def _reuse_freed_memory() -> None:
    """Have glibc give one card's pixels the memory of the last, and not ask the system anew.

    It holds on to twice the largest block that has been freed. This block is never touched.
    """
    bytes(_REUSED_BYTES)


def verify_decoder_had_room(pixels: int) -> None:
    """Raise MemoryError if lack of it may be why a decoder failed, which they report as damage."""
    if pixels > BAND_PIXELS:
        try:
            mmap.mmap(-1, pixels * _DECODER_BYTES).close()
        except (OSError, OverflowError):
            raise MemoryError from None


def bands(width: int, top: int, bottom: int) -> Iterator[tuple[int, int]]:
    """The first row and the end of each band of a picture's rows."""
    step = max(1, BAND_PIXELS // width)
    for start in range(top, bottom, step):
        yield start, min(bottom, start + step)
