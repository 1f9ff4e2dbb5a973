"""What long work is doing, for code that is handed no `progress` function.

The command line's progress bar listens. With no listener, nothing happens.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from typing import TypeVar

Listener = Callable[[str, int, int], None]  # takes a task's name, the number done, and the total
Thing = TypeVar("Thing")

_listener: ContextVar[Listener | None] = ContextVar("listener", default=None)


@contextmanager
def listening(listener: Listener) -> Iterator[None]:
    """Within the block, tell `listener` of this thread's work."""
    token = _listener.set(listener)
    try:
        yield
    finally:
        _listener.reset(token)


def announce(task: str, done: int = 0, total: int = 0) -> None:
    """Tell how far a task has come. One that cannot be counted has no total."""
    if listener := _listener.get():
        listener(task, done, total)


def counted(task: str, things: Sequence[Thing]) -> Iterable[Thing]:
    """The things that a task works through, each announced as it is taken."""
    return things if _listener.get() is None else _counted(task, things)


def _counted(task: str, things: Sequence[Thing]) -> Iterator[Thing]:
    for done, thing in enumerate(things):
        announce(task, done, len(things))
        yield thing
    announce(task, len(things), len(things))
