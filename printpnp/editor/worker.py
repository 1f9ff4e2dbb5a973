"""Slow work in a process of its own, so that it never holds up an edit's new picture."""

from __future__ import annotations

import multiprocessing
import signal
import sys
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import Any, TypeVar, cast

from printpnp.findings import PrintpnpError, Problem

_Result = TypeVar("_Result")
_BETWEEN_REPORTS = 0.1  # seconds
_TO_TIDY_UP = 2  # seconds, after which a process that is told to end is killed

# Is told what is being done, how many are done and of how many. It answers whether to go on.
Listener = Callable[[str, int, int], bool]


class Worker:
    """A process that starts at the first call, and keeps its caches from one call to the next."""

    def __init__(self) -> None:
        self._process: multiprocessing.process.BaseProcess | None = None
        self._pipe: Any = None
        self._turn = threading.Lock()
        self._starting = threading.Lock()
        self._has_ended = False

    def call(
        self, function: Callable[..., _Result], *arguments: Any, progress: Listener | None = None
    ) -> _Result:
        """Run a module's function there, after any earlier call, and raise what it raises.

        The arguments and the result are pickled.
        With `progress`, the function's last argument is a `Progress` that reports to it.
        """
        with self._turn:
            with self._starting:
                if self._has_ended:
                    raise Problem("printpnp is stopping", "start it again")
                if not (self._process and self._process.is_alive()):
                    self._start()
            try:
                self._pipe.send((function, arguments, progress is not None))
                kind, outcome = self._pipe.recv()
                while progress and kind == "progress":
                    self._pipe.send(progress(*outcome))
                    kind, outcome = self._pipe.recv()
            except (EOFError, OSError):
                raise Problem("the work was stopped before its end", "try it again") from None
        if kind == "problem":
            raise Problem(*outcome)
        if kind == "refusal":
            raise PrintpnpError(outcome)
        if kind == "fault":
            raise RuntimeError(outcome)
        return cast(_Result, outcome)

    def stop(self) -> None:
        """End the process and what it is doing. Calls that wait, and later ones, are refused."""
        with self._starting:
            self._has_ended = True
        if process := self._process:
            process.terminate()
            process.join(_TO_TIDY_UP)
            process.kill()
            process.join()

    def _start(self) -> None:
        context = multiprocessing.get_context("spawn")  # a fork would copy the threads' locks
        self._pipe, far_end = context.Pipe()
        process = context.Process(target=_serve, args=(far_end,), daemon=True)
        with _deaf_to_ctrl_c():
            process.start()
        self._process = process
        far_end.close()


@contextmanager
def _deaf_to_ctrl_c() -> Iterator[None]:
    """Keep Ctrl+C from a process that is started here, which would print a traceback."""
    if sys.platform == "win32":
        yield
    else:
        from multiprocessing import resource_tracker

        resource_tracker.ensure_running()  # starting it would lift the block
        earlier = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
        try:
            yield
        finally:
            signal.pthread_sigmask(signal.SIG_SETMASK, earlier)


class _Reporter:
    """A worker's `Progress`. Told to stop, it acts as Ctrl+C does, so that work tidies up."""

    def __init__(self, pipe: Any) -> None:
        self._pipe = pipe
        self._turn = threading.Lock()
        self._next = 0.0

    def __call__(self, what: str, done: int, total: int) -> None:
        with self._turn:
            if time.monotonic() >= self._next:
                self._pipe.send(("progress", (what, done, total)))
                if not self._pipe.recv():
                    raise KeyboardInterrupt
                self._next = time.monotonic() + _BETWEEN_REPORTS


def _serve(pipe: Any) -> None:
    import traceback

    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is for the editor, which then stops us
    signal.signal(signal.SIGTERM, lambda *_: sys.exit())  # which takes half-made files away
    with suppress(EOFError, OSError):  # the editor has gone
        while True:
            function, arguments, reports = pipe.recv()
            if reports:
                arguments += (_Reporter(pipe),)
            try:
                pipe.send(("result", function(*arguments)))
            except KeyboardInterrupt:
                pipe.send(("problem", ("you stopped it", "any earlier files are as they were")))
            except Problem as error:
                pipe.send(("problem", (error.message, error.hint, error.code, error.where)))
            except PrintpnpError as error:
                pipe.send(("refusal", error.findings))
            except Exception:
                pipe.send(("fault", traceback.format_exc()))
