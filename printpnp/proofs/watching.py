"""Noticing that a file of the game was saved."""

from __future__ import annotations

import os
import threading
import time
from collections.abc import Iterable
from pathlib import Path

from printpnp.files.finding import held_message, stamp, try_reading
from printpnp.findings import Finding, Problem

_PAUSE = 0.03  # seconds between looks
_SETTLING = 0.015  # an editor empties a file and then fills it
_IDLE_SHARE = 30  # with very many files, rest this many times as long as a look takes
_UNKNOWN = object()  # a state that differs from any other


def _is_scratch(name: str) -> bool:
    """Whether this is what an editor leaves beside a file while it saves it."""
    suffix = os.path.splitext(name)[1].lower()
    return (
        name.startswith((".", "~", "#"))
        or suffix.endswith(("~", "___"))
        or suffix in ("", ".tmp", ".swp", ".bak")
    )


def _is_content(entry: os.DirEntry[str]) -> bool:
    if entry.is_dir():
        return not entry.name.startswith(".") and entry.name != "output"
    return not _is_scratch(entry.name)


def _state(path: Path, earlier: object = None) -> object:
    """A value that changes when a file is saved, or when a folder gains or loses a file."""
    stamped = stamp(path)
    if stamped in (None, earlier) or not os.path.isdir(path):
        return stamped
    try:
        with os.scandir(path) as entries:
            return frozenset(entry.name for entry in entries if _is_content(entry))
    except OSError:
        return None


def _opens(path: Path) -> bool:
    try:
        try_reading(path)
    except Problem:
        return False
    return True


def _was_saved_since(path: Path, since: int) -> bool:
    """Whether a file was saved between then and now. A wrong clock may date one later still."""
    saved = stamp(path)
    if not saved:
        return False
    modified, *_ = saved
    return since <= modified <= time.time_ns()


class Watcher:
    """Tells which of some files have changed.

    It polls, which also works on network drives, in containers, and for files that are yet to come.
    """

    def __init__(self) -> None:
        self._states: dict[Path, object] = {}
        self._held: set[Path] = set()
        self._unread: set[Path] = set()
        self.lock = threading.RLock()  # no look is taken while another thread holds it

    def watch(
        self, paths: Iterable[Path], read_since: int, findings: Iterable[Finding] = ()
    ) -> None:
        """Watch these files from now on, and no others.

        `read_since` is when reading them began, as `time.time_ns`. One saved since has changed.
        `findings` may say that another program held a file open. That has changed once it opens.
        """
        paths = set(paths)
        self._unread = set()
        messages = "\n".join(finding.message for finding in findings)
        self._held = {path for path in paths if messages and held_message(path) in messages}
        # A missing file may come in another letter case, which only its folder shows.
        unsure = (path for path in paths if self._states.get(path) in (None, _UNKNOWN))
        paths |= {path.parent for path in unsure if not os.path.exists(path)}

        for path in self._states.keys() - paths:
            del self._states[path]
        self.add(paths, read_since)

    def add(self, paths: set[Path], read_since: int) -> None:
        """Watch these files as well."""
        for path in paths - self._states.keys():
            self._states[path] = _UNKNOWN if _was_saved_since(path, read_since) else _state(path)

    def changes(self) -> set[Path]:
        """The files that have changed since the last look."""
        with self.lock:
            changed = set()
            for path, state in self._states.items():
                if (now := _state(path, state)) != state:
                    self._states[path] = now
                    changed.add(path)

            freed = set(filter(_opens, self._held))
            self._held -= freed
            self._unread |= changed | freed
        return changed | freed

    def unread_changes(self) -> set[Path]:
        """The files that have changed since `watch`, even those that `wait` is letting settle."""
        with self.lock:
            self.changes()
            return set(self._unread)

    def wait(self, stop: threading.Event) -> set[Path]:
        """The next files to change, once they have come to rest. Empty if `stop` is set first."""
        pause = _PAUSE
        while not stop.wait(pause):
            started = time.thread_time()
            if changed := self.changes():
                return changed | self._changes_until_rest(stop)
            pause = max(_PAUSE, _IDLE_SHARE * (time.thread_time() - started))
        return set()

    def _changes_until_rest(self, stop: threading.Event) -> set[Path]:
        changed: set[Path] = set()
        while not stop.wait(_SETTLING):
            more = self.changes()
            if not more:
                break
            changed |= more
        return changed
