"""The files that a run has read, known under any spelling of their paths."""

from __future__ import annotations

import os
from collections.abc import Iterable
from functools import cache
from pathlib import Path

from printpnp.files.finding import Files, folded


class Sources:
    """The files that a run has read, which it must never replace or remove."""

    def __init__(self, read: Iterable[Files]) -> None:
        # What two paths to one file share, here or on a disk that ignores letter case.
        self._identities: set[object] = set()
        of_folder = cache(_identity)
        for files in read:
            for path in filter(os.path.isfile, files.seen):
                self._identities.add((of_folder(path.parent), folded(path.name)))
                self._identities.add(_identity(path))

    def include(self, path: Path) -> bool:
        """Whether the path leads to one of them."""
        if (_identity(path.parent), folded(path.name)) in self._identities:
            return True
        return os.path.exists(path) and _identity(path) in self._identities


def _identity(path: Path) -> object:
    """A file's or a folder's number on its disk, or else its full path."""
    try:
        status = path.stat()
    except OSError:
        return os.path.abspath(path)
    if status.st_ino:
        return status.st_dev, status.st_ino
    return os.path.normcase(os.path.realpath(path))  # some network drives number no files
