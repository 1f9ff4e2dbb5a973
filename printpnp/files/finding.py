"""Finding the files that a game names, however their paths were typed."""

from __future__ import annotations

import hashlib
import os
import re
import stat
import unicodedata
from collections.abc import Iterable, Iterator
from pathlib import Path

from printpnp import limits
from printpnp.files import windows
from printpnp.files.listings import Listings
from printpnp.files.listings import folded as folded
from printpnp.findings import Problem, listing, nearest, quoted

DATA = Path(__file__).parent.parent / "data"

_MOST_FOLDERS_SEARCHED = 200  # for a hint
_ALIKE = 0.8  # how like a missing file's name another must be, for a hint
_FINGERPRINT_DIGITS = 32


def _exists(path: Path) -> bool:
    """Whether there is such a file or folder.

    Raises Problem where a folder on the way is closed to us, as the file may well be there.
    """
    try:
        os.stat(path)
    except PermissionError as error:
        raise unreadable(path, error) from None
    except (OSError, ValueError):
        return False
    return True


def try_reading(path: Path) -> None:
    """Raise Problem for a file that we may not read, which its reader would call damaged."""
    try:
        if os.path.isfile(path):
            with open(path, "rb", buffering=0) as file:
                file.read(1)  # on Windows, a program may lock the contents alone
    except OSError as error:
        raise unreadable(path, error) from None


def _walk(folder: Path, name: str, listings: Listings) -> Path | None:
    """Follow `name` from `folder`, forgiving letter case and the way accents are composed."""
    as_typed = folder / name
    if _exists(as_typed):
        return as_typed

    paths = [folder]
    for part in Path(name).parts:
        if part in ("..", Path(name).anchor):
            paths = [path / part for path in paths]
        else:
            paths = list(_spellings(paths, part, listings))

    same_case = [
        path for path in paths if unicodedata.normalize("NFC", path.as_posix()).endswith(name)
    ]
    paths = same_case or paths
    if len(paths) > 1:
        message = f"{quoted(name)} could be any of {listing(map(shown, paths))}"
        raise Problem(message, "type it in the same letter case as the file", "bad-file")
    return paths[0] if paths else None


def _spellings(folders: Iterable[Path], name: str, listings: Listings) -> Iterator[Path]:
    """The entries of some folders that have this name, however it is spelt."""
    for folder in folders:
        yield from (folder / entry for entry in listings.of(folder).spellings(name))


def _similar(folders: Iterable[Path], wanted: Path, listings: Listings) -> str | None:
    """The name that is most like a file's, in the places where it was looked for."""
    best_of_each = []
    for folder in folders:
        names = listings.of(folder / wanted.parent).similar
        best_of_each.append(names.nearest(wanted.name, _ALIKE))
    return nearest(wanted.name, filter(None, best_of_each), _ALIKE)


def _namesake(folder: Path, name: str, listings: Listings) -> str | None:
    """The path of a file of this name, with any ending, in `folder` or one of its own folders."""
    entries = listings.of(folder).names[:_MOST_FOLDERS_SEARCHED]
    visible = [entry for entry in entries if not entry.startswith(".")]
    for below in ("", *visible):
        if entry := listings.of(folder / below).namesake(name):
            return Path(below, entry).as_posix()
    return None


def _hint_for_missing(name: str, folders: list[Path], listings: Listings) -> str:
    """The likeliest way to mend the path of a file that is in none of these folders."""
    if "://" in name:
        return (
            "nothing is fetched from the network in a build: save it in the game's folder;"
            " for a card list, give url: and file:, and run printpnp pull"
        )
    if re.search("[\a-\r]", name.strip()):
        return (
            "inside double quotes \\ starts an escape, such as \\n or \\t: write / between folders"
        )
    if re.match(r"[A-Za-z]:[\\/]", name) and os.name != "nt":
        return (
            "that is a path on a Windows machine:"
            " put the file in the game's folder and give its path from there"
        )

    wanted = Path(name.replace("\\", "/"))
    similar = _similar(folders, wanted, listings)
    if similar:
        return f'did you mean "{(wanted.parent / similar).as_posix()}"?'
    for folder in folders:
        namesake = _namesake(folder, wanted.name, listings)
        if namesake:
            return f'did you mean "{namesake}"?'

    places = ["the current folder" if folder == Path() else shown(folder) for folder in folders]
    return f"put it in {' or '.join(places)}, or mend the path"


class Files:
    """Finds files, and remembers each one asked for, so that the live proof can watch it."""

    def __init__(self, start: Path | None = None, seen: Iterable[Path] = ()) -> None:
        """`start` is the folder that relative paths start from, if it is not the current one."""
        has_moved = start is not None and start != Path.cwd()
        self._start = start if has_moved else None
        self.current_folder = Path.cwd() if has_moved else Path()
        self.seen = set(map(self.placed, seen))
        self._listings = Listings()

    def placed(self, path: Path) -> Path:
        """The path by which a file is opened from the current folder."""
        return self._start / path if self._start else path

    def look_for(self, name: str, folders: Iterable[Path]) -> Path | None:
        """The file of this name in the first folder that has it, or None."""
        name = name.strip().replace("\\", "/")
        if name.startswith("//"):  # Windows would ask the network for it
            message = f"{quoted(name)} is a network path"
            raise Problem(message, "copy the file into the game's folder", "bad-file")
        for folder in map(self.placed, folders):
            path = _walk(folder, name, self._listings)
            self.seen.add(path or folder / name)
            if path:
                return path
        return None

    def find(
        self, name: str, folders: Iterable[Path], what: str = "file", code: str = "bad-file"
    ) -> Path:
        """As `look_for`, but raises Problem for a file that is missing or cannot be read.

        `what` is the file's role, for the message.
        """
        folders = list(dict.fromkeys(map(self.placed, folders)))
        path = self.look_for(name, folders)
        if windows.is_device(Path(name).name):
            is_on_disk = path and (path.is_file() or path.is_dir())
            if not is_on_disk:
                windows.refuse_name(Path(name).name, code)  # or CON would wait for the keyboard
        if not path:
            message = f"the {what} {quoted(name, 200)} is missing"
            raise Problem(message, _hint_for_missing(name, folders, self._listings), code)
        try_reading(path)
        return path

    def inside(self, folder: Path, suffixes: Iterable[str], needed: bool = False) -> list[Path]:
        """A folder's files of some kinds, in natural order: 2 comes before 10.

        A folder that cannot be read has none, or is a Problem if its files are `needed`.
        """
        self.seen.add(folder)
        try:
            names = sorted(name for name in os.listdir(folder) if not name.startswith((".", "~$")))
            paths = [folder / name for name in names if Path(name).suffix.lower() in suffixes]
            return sorted(filter(Path.is_file, paths), key=natural_order)
        except OSError as error:
            if needed:
                raise unreadable(folder, error) from None
            return []

    def read(self, path: Path) -> bytes:
        """A data file's bytes. Raises Problem as `read_data` does."""
        self.seen.add(path)
        return read_data(path)


def natural_order(path: Path) -> list[str | int]:
    """A key to sort by: the name's words and numbers in turn."""
    parts = re.split(r"(\d+)", folded(path.stem))
    return [int(part) if part.isdecimal() else part for part in parts]


def read_data(path: Path) -> bytes:
    """A data file's bytes. Raises Problem if it is too large or cannot be read."""
    try:
        status = os.stat(path)
        if not stat.S_ISREG(status.st_mode):
            raise Problem(f"{shown(path)} is not a file", "name a file here", "bad-file")
        size = status.st_size
        if size > limits.FILE_BYTES:
            message = f"{shown(path)} is {size / 1e6:,.1f} MB"
            raise limits.exceeded(message, "50 MB", "split it, or remove pictures")
        with open(path, "rb", buffering=0) as file:
            return file.readall()
    except OSError as error:
        raise unreadable(path, error) from None


def held_message(path: Path) -> str:
    """What to say of a file that another program may have open."""
    return f"{shown(path)} cannot be read: {windows.HELD}"


def unreadable(path: Path, error: OSError) -> Problem:
    """The Problem for a file that could not be read."""
    if windows.may_be_held(path, error):
        return Problem(held_message(path), "close it in that program", "bad-file")
    message = f"{shown(path)} cannot be read: {error.strerror}"
    return Problem(message, "check that it is there and that you may open it", "bad-file")


def shown(path: Path) -> str:
    """A path as messages give it."""
    return os.path.normpath(path)


def stamp(path: Path) -> tuple[int, int] | None:
    """A file's time and size, which change whenever it does, or None if it is not there."""
    try:
        status = path.stat()
    except (OSError, ValueError):
        return None
    return status.st_mtime_ns, status.st_size


def fingerprint(data: bytes) -> str:
    """A checksum that tells any two contents apart."""
    return hashlib.sha256(data).hexdigest()[:_FINGERPRINT_DIGITS]


def file_fingerprint(path: Path) -> str:
    """The `fingerprint` of a file, which is never held in memory whole."""
    with open(path, "rb", buffering=0) as file:
        return hashlib.file_digest(file, "sha256").hexdigest()[:_FINGERPRINT_DIGITS]
