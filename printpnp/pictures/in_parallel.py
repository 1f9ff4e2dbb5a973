"""Decoding pictures on several cores, ahead of the code that will ask about them."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterable

from printpnp.activity import counted
from printpnp.graphics.display_list import Art
from printpnp.pictures.raster import Raster

_MOST_THREADS = 4  # each holds a whole decoded picture
_MOST_PIXELS = 20_000_000  # a larger picture is left to be decoded alone


def decode_ahead(arts: Iterable[Art], work: Callable[[Raster], object]) -> None:
    """Do `work` for each different raster among `arts`. It must leave its result in the cache."""
    rasters = []
    for art in set(arts):
        if isinstance(art, Raster) and art.width * art.height <= _MOST_PIXELS:
            rasters.append(art)
    if len(rasters) < 2:
        return
    from concurrent.futures import ThreadPoolExecutor

    with ThreadPoolExecutor(min(_MOST_THREADS, os.cpu_count() or 1)) as pool:
        results = pool.map(work, rasters)
        for _ in counted("Reading pictures", rasters):
            next(results)
