"""A progress bar, shown only in a terminal and only once the work has proved long.

A timer starts it, so that it shows even while the work is in one long step.
"""

from __future__ import annotations

import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from printpnp.activity import Listener, listening

if TYPE_CHECKING:
    from rich.console import RenderableType

_PATIENCE = 0.4  # seconds
_BETWEEN_TASKS = "Working"


@contextmanager
def progress_bar(first_task: str = "Reading the game") -> Iterator[Listener]:
    """A function to call with a task's name, how many things are done, and of how many."""
    bar = _Bar(first_task)
    if not sys.stderr.isatty():
        yield bar.advance
        return

    shower = threading.Thread(target=bar.show, daemon=True)
    shower.start()
    try:
        with listening(bar.advance):
            yield bar.advance
    finally:
        bar.ended.set()
        shower.join()


class _Bar:
    """The latest news of the work, and the line that shows it."""

    def __init__(self, task: str) -> None:
        self.ended = threading.Event()
        self._news = task, 0, 0

    def advance(self, task: str, done: int, total: int) -> None:
        self._news = task, done, total

    def show(self) -> None:
        """Draw the line from when the work has proved long until it ends."""
        if self.ended.wait(_PATIENCE):
            return
        from rich.console import Console
        from rich.live import Live

        with Live(
            console=Console(stderr=True),
            get_renderable=self._line,
            refresh_per_second=8,
            transient=True,
            redirect_stdout=False,
            redirect_stderr=False,
        ):
            self.ended.wait()

    def _line(self) -> RenderableType:
        from rich.progress_bar import ProgressBar
        from rich.spinner import Spinner
        from rich.table import Table
        from rich.text import Text

        task, done, total = self._news
        if total and done >= total and not self.ended.is_set():  # a full bar would look stuck
            task, total = _BETWEEN_TASKS, 0
        spinner = Spinner("line")
        spinner.start_time = 0  # so that each line's spinner goes on from the last one's

        line = Table.grid(padding=(0, 1))
        if total:
            line.add_row(spinner, Text(task), ProgressBar(total, done, width=30), f"{done}/{total}")
        else:
            line.add_row(spinner, Text(task))
        return line
