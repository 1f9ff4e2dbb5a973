"""The names in folders, read once however many files are looked for among them."""

from __future__ import annotations

import os
import unicodedata
from functools import cached_property
from pathlib import Path

from printpnp.files.cache import memoized
from printpnp.findings.similar import SimilarNames


@memoized(32_768)
def folded(name: str) -> str:
    """A name as a disk compares it that ignores letter case and the way accents are composed."""
    return unicodedata.normalize("NFC", name).casefold()


class Listing:
    """The names in a folder, in order. It has none if the folder cannot be read."""

    def __init__(self, folder: Path) -> None:
        try:
            self.names = sorted(os.listdir(folder))
        except (OSError, ValueError):
            self.names = []

    def spellings(self, name: str) -> list[str]:
        """The names that are this one, however it is spelt."""
        return self._by_folded.get(folded(name), [])

    def namesake(self, name: str) -> str | None:
        """The first name that is this one, as it is or with an ending added."""
        return self._by_stem_or_name.get(folded(name))

    @cached_property
    def similar(self) -> SimilarNames:
        """The names to suggest, without the ._ twin that a Mac gives each file."""
        return SimilarNames(name for name in self.names if not name.startswith("._"))

    @cached_property
    def _by_folded(self) -> dict[str, list[str]]:
        names: dict[str, list[str]] = {}
        for name in self.names:
            names.setdefault(folded(name), []).append(name)
        return names

    @cached_property
    def _by_stem_or_name(self) -> dict[str, str]:
        names: dict[str, str] = {}
        for name in self.names:
            stem, _, _ = name.rpartition(".")
            names.setdefault(folded(name), name)
            names.setdefault(folded(stem), name)
        return names


class Listings:
    """The folders that one run has listed. One that has changed since is listed again."""

    def __init__(self) -> None:
        self._listings: dict[tuple[Path, int | None], Listing] = {}

    def of(self, folder: Path) -> Listing:
        """The listing of a folder."""
        try:
            changed = os.stat(folder).st_mtime_ns
        except (OSError, ValueError):
            changed = None
        if (folder, changed) not in self._listings:
            self._listings[folder, changed] = Listing(folder)
        return self._listings[folder, changed]
