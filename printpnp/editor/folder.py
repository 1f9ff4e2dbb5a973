"""The files in a game's folder, by the names and the versions that the page knows them by."""

from __future__ import annotations

import os
from collections.abc import Iterator
from pathlib import Path

from printpnp.files.finding import fingerprint, stamp

TEXT_SUFFIXES = frozenset(
    {".yaml", ".yml", ".json", ".jsonl", ".md", ".markdown", ".svg", ".po"}
    | {".csv", ".tsv", ".tab", ".psv", ".txt"}
)
_MOST_ENTRIES = 5000  # the editor may have been opened in a whole home folder
_MOST_HASHED = 5_000_000  # bytes
_MOST_KEPT = 30_000_000  # bytes of texts, by which a clash shows what has changed


def version_of(content: bytes | None) -> str | None:
    """What the page knows a text file's content by. None is no file."""
    return None if content is None else fingerprint(content)[:12]


class GameFolder:
    """A game's folder. A file's name is its path from there, with / between folders."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.versions: dict[str, str] = {}  # by name, as of the last `scan`
        self.entries: set[Path] = set()  # its files and folders, as of then
        self._stamps: dict[str, object] = {}
        self._paths: dict[str, Path] = {}  # by name, since making one takes longer than its stamp
        self._texts: dict[str, bytes] = {}  # by version, the oldest first

    def name_of(self, file: str | Path) -> str | None:
        """The name of a file, such as a `Where`'s. None if it lies outside, or is built in."""
        try:
            path = Path(os.path.abspath(file)).relative_to(os.path.abspath(self.path))
        except ValueError:
            return None
        return path.as_posix()

    def scan(self) -> None:
        """Look at the folder again."""
        versions = {}
        stamps: dict[str, object] = {}
        paths = {}
        for name, is_folder in self._walk():
            path = paths[name] = self._paths.get(name) or self.path / name
            if is_folder:
                continue
            stamps[name] = stamp(path)
            if stamps[name] == self._stamps.get(name) and name in self.versions:
                versions[name] = self.versions[name]
            else:
                versions[name] = self._version(path, stamps[name])
        self.versions = dict(sorted(versions.items()))
        self._forget_old_texts()
        self._stamps = stamps
        self._paths = paths
        self.entries = {self.path, *paths.values()}

    def text_at(self, version: str) -> bytes | None:
        """What a text file held at a version that was scanned, if that is still known."""
        return self._texts.get(version)

    def forget(self, name: str) -> None:
        """Read a file at the next `scan`, as a coarse clock may not show that it was written."""
        self._stamps.pop(name, None)

    def _walk(self) -> Iterator[tuple[str, bool]]:
        """What is in the folder, the nearest first, without what is hidden or was built."""
        folders = [("", self.path)]
        count = 0
        for prefix, folder in folders:
            try:
                entries = sorted(os.scandir(folder), key=lambda entry: entry.name)
            except OSError:
                continue
            for entry in entries:
                name = prefix + entry.name
                if entry.name.startswith((".", "~$")) or name == "output" or entry.is_symlink():
                    continue
                count += 1
                if count > _MOST_ENTRIES:
                    return
                if entry.is_dir():
                    folders.append((f"{name}/", folder / entry.name))
                yield name, entry.is_dir()

    def _version(self, path: Path, stamped: object) -> str:
        """A text is known by its content, so that saving it unchanged is no change."""
        try:
            if path.suffix.lower() in TEXT_SUFFIXES and path.stat().st_size <= _MOST_HASHED:
                content = path.read_bytes()
                version = str(version_of(content))
                self._texts.pop(version, None)
                self._texts[version] = content
                return version
        except OSError:
            pass  # reading the game will say why
        return f"@{version_of(repr(stamped).encode())}"

    def _forget_old_texts(self) -> None:
        """Those that a file still holds go last."""
        excess = sum(map(len, self._texts.values())) - _MOST_KEPT
        present = set(self.versions.values())
        for version in sorted(self._texts, key=present.__contains__):
            if excess <= 0:
                return
            excess -= len(self._texts.pop(version))
