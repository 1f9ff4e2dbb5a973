"""One file's several names, on disks that ignore letter case or store accents apart."""

from __future__ import annotations

import os
import unicodedata
from contextlib import suppress
from pathlib import Path

from printpnp.files.finding import folded


def composed(name: str) -> str:
    """A name from the disk, with its accents joined to their letters as in a game's own text."""
    return unicodedata.normalize("NFC", name)


def stored_name(path: Path) -> str:
    """The name under which its folder lists a file, however the path to it was typed."""
    try:
        names = os.listdir(path.parent)
    except OSError:
        return path.name
    if path.name in names:
        return path.name
    return next((name for name in names if folded(name) == folded(path.name)), path.name)


def same_place(first: Path, second: Path) -> bool:
    """Whether two paths that exist lead to one file or folder.

    `Path.resolve` keeps the typed spelling on macOS, and `samefile` may take one file for two on
    a memory stick or a network drive.
    """
    with suppress(OSError):
        if first.stat().st_size != second.stat().st_size:  # which is far quicker to tell
            return False
    first = first.resolve()
    second = second.resolve()
    if first == second:
        return True
    if folded(str(first)) != folded(str(second)):
        return False
    with suppress(OSError):
        if first.samefile(second):  # which spares listing a large folder for each of its files
            return True
    steps = zip((first, *first.parents), (second, *second.parents), strict=True)
    return all(stored_name(left) == stored_name(right) for left, right in steps)
