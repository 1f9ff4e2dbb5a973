"""Small entries of the cache that a game's runs keep in one file, as many small files are slow.

Each drawing has three, and each colour two.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from pathlib import Path

from printpnp.files.cache import Pack, cached, lookup, store

_LARGEST = 40_000  # bytes: a larger entry is worth a file of its own

_bundle: ContextVar[Pack | None] = ContextVar("bundle", default=None)  # each thread has its own


@contextmanager
def bundling(game: Path) -> Iterator[None]:
    """Within the block, `bundled` uses the bundle of this game."""
    bundle = Pack(("bundle", game.absolute()))
    before = _bundle.set(bundle)
    try:
        yield
    finally:
        _bundle.reset(before)
        bundle.save()


def bundled(key: object, make: Callable[[], bytes]) -> bytes:
    """As `cached`, for work of which a game has much, and whose result is most often small."""
    bundle = _bundle.get()
    if bundle is None:
        return cached(key, make)

    name = repr(key)
    data: bytes | None = bundle.get(name)
    if data is not None:
        return data
    data = lookup(key)
    if data is None:
        data = make()
        if len(data) > _LARGEST:
            store(key, data)
    if len(data) <= _LARGEST:
        bundle.put(name, data)
    return data
