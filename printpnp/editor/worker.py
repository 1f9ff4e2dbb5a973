"""Slow work in a process of its own, so that it never holds up an edit's new picture."""

from __future__ import annotations

import multiprocessing
import signal
import threading
from collections.abc import Callable
from contextlib import suppress
from typing import Any, TypeVar, cast

from printpnp.findings import PrintpnpError, Problem

_Result = TypeVar("_Result")


class Worker:
    """A process that starts at the first call, and keeps its caches from one call to the next."""

    def __init__(self) -> None:
        self._process: multiprocessing.process.BaseProcess | None = None
        self._pipe: Any = None
        self._turn = threading.Lock()

    def call(self, function: Callable[..., _Result], *arguments: Any) -> _Result:
        """Run a module's function there, after any earlier call, and raise what it raises.

        The arguments and the result are pickled.
        """
        with self._turn:
            if not (self._process and self._process.is_alive()):
                self._start()
            try:
                self._pipe.send((function, arguments))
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
        """End the process and what it is doing. A later call starts another."""
        if process := self._process:
            process.terminate()
            process.join()

    def _start(self) -> None:
        context = multiprocessing.get_context("spawn")  # a fork would copy the threads' locks
        self._pipe, far_end = context.Pipe()
        process = context.Process(target=_serve, args=(far_end,), daemon=True)
        process.start()
        self._process = process
        far_end.close()


def _serve(pipe: Any) -> None:
    import traceback

    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is for the editor, which then stops us
    with suppress(EOFError, OSError):  # the editor has gone
        while True:
            function, arguments = pipe.recv()
            try:
                pipe.send(("result", function(*arguments)))
            except Problem as error:
                pipe.send(("problem", (error.message, error.hint, error.code, error.where)))
            except PrintpnpError as error:
                pipe.send(("refusal", error.findings))
            except Exception:
                pipe.send(("fault", traceback.format_exc()))
