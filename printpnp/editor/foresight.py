"""Work that a page is about to ask for, begun while it is still reading the last answer."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable
from contextlib import suppress

from printpnp.findings import PrintpnpError, Problem

_Work = Callable[[], object]


class Foresight:
    """The work only fills what a reading keeps anyway, so no answer depends on it."""

    def __init__(self) -> None:
        self._due: deque[_Work] = deque()
        self._after_edit: _Work | None = None

    @property
    def has_work(self) -> bool:
        return bool(self._due)

    def after_answer(self, work: _Work) -> None:
        """Do something once the answer that is being made has gone."""
        self._due.append(work)

    def after_edit(self, work: _Work) -> None:
        """Do something once the next edit is answered, in place of what was planned for then."""
        self._after_edit = work

    def note_edit(self) -> None:
        if work := self._after_edit:
            self._after_edit = None
            self.after_answer(work)

    def work(self) -> None:
        """Do what is due. What is refused is left for the page to hear of, when it asks."""
        while True:
            try:
                work = self._due.popleft()
            except IndexError:
                return
            with suppress(Problem, PrintpnpError, OSError):
                work()
