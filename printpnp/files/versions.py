"""Naming a file by its content, so that what was made from it can tell when it has changed."""

from __future__ import annotations

import time
from pathlib import Path

from printpnp.files.cache import remembered
from printpnp.files.finding import file_fingerprint, fingerprint, read_data, shown, unreadable
from printpnp.findings import Problem
from printpnp.places import Where
from printpnp.tuples import NamedTuple

# Some disks keep times to two seconds, so a file this new may change again under the same stamp.
_SETTLING_NS = 2_500_000_000


class Stamp(NamedTuple):
    """What a disk tells of a file without reading it. Times are in nanoseconds.

    A program can put `modified` back, but not `changed`. On Windows that is the time of creation.
    """

    size: int
    modified: int
    changed: int
    inode: int


def stamp_of(path: Path) -> Stamp:
    """A file's stamp. Raises OSError if it has gone."""
    status = path.stat()
    return Stamp(status.st_size, status.st_mtime_ns, status.st_ctime_ns, status.st_ino)


def digest_of(path: Path, trust_stamp: bool = True) -> str:
    """A digest of a file's bytes. Raises OSError if it cannot be read.

    With `trust_stamp`, a file is not read again while its stamp stays the same.
    """
    stamp = stamp_of(path)
    if _is_fresh(stamp):
        return file_fingerprint(path)
    key = _digest_key(path, stamp)
    return remembered(key, lambda: file_fingerprint(path), is_current=lambda _: trust_stamp)


def _digest_key(path: Path, stamp: Stamp) -> tuple[object, ...]:
    return "file digest", path.absolute(), stamp


def _is_fresh(stamp: Stamp) -> bool:
    return time.time_ns() - max(stamp.modified, stamp.changed) < _SETTLING_NS


class FileVersion(NamedTuple):
    """A file as it was when it was read. `path` is absolute, and `name` is how messages give it.

    A picture in a workbook is the `part` of that zipped file.
    In the methods, `code` is the finding's code if the file has changed since.
    """

    path: Path
    name: str
    digest: str
    part: str = ""

    @staticmethod
    def of(path: Path) -> FileVersion:
        """The file as it is now. Raises Problem if it cannot be read."""
        try:
            digest = digest_of(path, trust_stamp=False)
        except OSError as error:
            raise unreadable(path, error) from None
        return FileVersion(path.absolute(), shown(path), digest)

    def read(self, code: str) -> bytes:
        """The bytes of this version. Raises Problem if the file no longer holds them."""
        try:
            data = self.path.read_bytes()
        except OSError as error:
            raise self.failure(error, code) from None
        self.verify(code)
        return data

    def verify(self, code: str) -> None:
        """Raise Problem if the file is no longer this version."""
        try:
            digest = digest_of(self.path)
        except OSError as error:
            raise self.failure(error, code) from None
        if digest != self.digest:
            raise self.changed(code)

    def changed(self, code: str) -> Problem:
        """The error for a file that was saved, moved or deleted in the middle of a run."""
        message = f"{self.name} changed while it was being read"
        return Problem(message, "run the command again", code, Where(self.name))

    def failure(self, error: OSError, code: str) -> Problem:
        """The error for a file that could be read before, and now cannot."""
        if isinstance(error, FileNotFoundError):
            return self.changed(code)
        problem = unreadable(Path(self.name), error)
        problem.where = Where(self.name)
        return problem


def read_version(path: Path) -> tuple[FileVersion, bytes]:
    """A data file as it is now, and its bytes. Verifying it then need not read it again."""
    try:
        stamp = stamp_of(path)
    except OSError as error:
        raise unreadable(path, error) from None
    is_fresh = _is_fresh(stamp)
    data = read_data(path)
    file = FileVersion(path.absolute(), shown(path), fingerprint(data))
    if not is_fresh:
        remembered(_digest_key(file.path, stamp), lambda: file.digest, is_current=lambda _: False)
    return file, data
