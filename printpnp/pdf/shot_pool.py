"""Taking many shots on every core.

PDFium renders one page at a time in a process. Threads pack the PNGs and write the next PDF
meanwhile, which is enough to fill two cores. Further cores get a worker each.
"""

from __future__ import annotations

import os
from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import ExitStack
from queue import SimpleQueue

from printpnp.pdf.render import Renderer
from printpnp.pdf.shots import Shot, Worker, can_start_workers
from printpnp.pictures.memory import room_for
from printpnp.tuples import NamedTuple

_OWN_THREADS = 2
_MOST_WORKERS = 6  # more would wait for the PDFs to be written
_PIXELS_A_WORKER = 20_000_000  # fewer are drawn before it has paid for its start


class _Batch(NamedTuple):
    """A PDF whose shots are being taken."""

    renderer: Renderer
    pngs: list[Future[bytes]]


def core_count() -> int:
    """How many cores this process may use."""
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def take_shots(pdfs: Iterable[tuple[bytes, Sequence[Shot]]], pixels: int) -> Iterator[bytes]:
    """The PNG of each shot of each PDF, in order. They have `pixels` in all."""
    workers = []
    if can_start_workers():
        count = min(core_count() - _OWN_THREADS, _MOST_WORKERS, pixels // _PIXELS_A_WORKER)
        workers = [Worker() for _ in range(count)]
    idle: SimpleQueue[Worker | None] = SimpleQueue()  # None stands for this process
    for worker in [None] * _OWN_THREADS + workers:
        idle.put(worker)

    def take(pdf: bytes, renderer: Renderer, shot: Shot) -> bytes:
        worker = idle.get()
        try:
            with room_for(shot.pixels_held, "a picture to export", "lower --dpi"):
                return (worker and worker.png(pdf, shot)) or shot.png(renderer)
        finally:
            idle.put(worker)

    batches: deque[_Batch] = deque()

    def finish_oldest() -> Iterator[bytes]:
        for png in batches[0].pngs:
            yield png.result()
        batches.popleft().renderer.close()

    def close_batches() -> None:
        for batch in batches:
            batch.renderer.close()

    with ExitStack() as ending:
        ending.callback(close_batches)
        for worker in workers:
            ending.callback(worker.close)
        threads = ThreadPoolExecutor(_OWN_THREADS + len(workers))
        ending.callback(threads.shutdown, cancel_futures=True)

        for pdf, shots in pdfs:
            renderer = Renderer(pdf)
            pngs = [threads.submit(take, pdf, renderer, shot) for shot in shots]
            batches.append(_Batch(renderer, pngs))
            if len(batches) > 1:
                yield from finish_oldest()
        while batches:
            yield from finish_oldest()
