"""The one cache: all work that is kept from one call, or one run, to the next.

- `cached` keeps bytes on the disk, for later runs.
- A `Pack` keeps many plain values in one file on the disk.
- `remembered` keeps any value in memory.
- `memoized` keeps the results of a pure function of plain values, and is the quickest.

A key names the content of all that the work reads, never just a path or an object. So an entry
cannot go stale, and results are the same if the cache is empty, damaged or read-only.
"""

from __future__ import annotations

import contextlib
import functools
import hashlib
import io
import json
import os
import random
import threading
from collections import OrderedDict
from collections.abc import Callable, Hashable
from typing import Any, ParamSpec, TypeVar, cast
from weakref import WeakValueDictionary

from zlib_ng import zlib_ng

from printpnp.files.code_digest import code_digest
from printpnp.files.value_table import NotPlainError, ValueTable
from printpnp.patterns import lazy_pattern
from printpnp.tuples import NamedTuple

MOST_BYTES = 1_000_000_000  # on the disk
MOST_MEMORY = 200_000_000  # bytes, as far as the values' weights tell
_WRITTEN_BETWEEN_TRIMS = 20_000_000  # bytes, on average
_USUAL_WEIGHT = 10_000  # bytes: what a value counts for if nobody weighs it

_ENTRY_NAME = lazy_pattern(r"[0-9a-f]{32}\.pnp(\.[0-9-]+)?")  # the ending is a draft's
_CHECKSUM_BYTES = 4
_SPARE_VALUES = 100  # that a pack may hold beyond twice those of one run

Value = TypeVar("Value")
Arguments = ParamSpec("Arguments")


def memoized(most: int) -> Callable[[Callable[Arguments, Value]], Callable[Arguments, Value]]:
    """A decorator that keeps the `most` latest results of a function.

    The function must be pure, and its arguments plain values. If it reads a file, one of its
    arguments must name that file's content.
    """

    def decorate(function: Callable[Arguments, Value]) -> Callable[Arguments, Value]:
        keeping = functools.lru_cache(maxsize=most)(function)
        _memo_clearers.append(keeping.cache_clear)
        return cast("Callable[Arguments, Value]", keeping)

    return decorate


_memo_clearers: list[Callable[[], None]] = []


class _Entry(NamedTuple):
    """A value in memory, and about how many bytes it takes."""

    value: Any
    weight: int


class _Memory:
    """Values by key. Once they weigh too much, those that have gone unused the longest leave."""

    def __init__(self) -> None:
        self._lock = threading.RLock()
        self._entries: OrderedDict[Hashable, _Entry] = OrderedDict()
        self._weight = 0
        # A value that has left costs nothing to keep while its user holds it anyway. So a game
        # whose art outweighs the whole memory does not open that art again for each card.
        self._held_elsewhere: WeakValueDictionary[Hashable, Any] = WeakValueDictionary()

    def find(self, key: Hashable) -> _Entry | None:
        """The entry under a key, which thus counts as just used."""
        with self._lock:
            entry = self._entries.get(key)
            if entry is not None:
                self._entries.move_to_end(key)
                return entry
            value = self._held_elsewhere.get(key)
            return None if value is None else _Entry(value, 0)

    def add(self, key: Hashable, entry: _Entry) -> None:
        """Keep an entry, and make room for it."""
        with self._lock:
            self._held_elsewhere.pop(key, None)
            replaced = self._entries.pop(key, None)
            if replaced is not None:
                self._weight -= replaced.weight
            self._entries[key] = entry
            self._weight += entry.weight

            while self._weight > MOST_MEMORY:
                oldest_key, oldest = self._entries.popitem(last=False)
                self._weight -= oldest.weight
                with contextlib.suppress(TypeError):  # tuples and bytes cannot be held weakly
                    self._held_elsewhere[oldest_key] = oldest.value

    def clear(self) -> None:
        """Drop every entry."""
        with self._lock:
            self._entries.clear()
            self._held_elsewhere.clear()
            self._weight = 0


_memory = _Memory()


def remembered(
    key: Hashable,
    make: Callable[[], Value],
    *,
    weigh: Callable[[Value], int] | None = None,
    is_current: Callable[[Value], bool] | None = None,
) -> Value:
    """What `make` returns, kept in memory under `key`. Callers share it, and must not change it.

    `key` starts with a word for the kind of work. `weigh` tells about how many bytes a large value
    takes. `is_current` is for work that learns only on the way what it reads: the value records
    that, and is made again once `is_current` says that some of it has changed.

    An error is not kept. Two threads that ask at once may both do the work.
    """
    entry = _memory.find(key)
    if entry is not None and (is_current is None or is_current(entry.value)):
        return cast("Value", entry.value)

    value = make()
    weight = max(weigh(value), _USUAL_WEIGHT) if weigh else _USUAL_WEIGHT
    _memory.add(key, _Entry(value, weight))
    return value


def forget() -> None:
    """Empty the memory, as if the process had just started. The disk keeps its entries."""
    _memory.clear()
    for clear in _memo_clearers:
        clear()


def cached(key: object, make: Callable[[], bytes]) -> bytes:
    """The bytes that `make` returns, kept on the disk under `key`.

    The key's repr must name the content of every input and every setting that `make` uses.
    Our own code and the libraries' versions are added to it here.
    """
    data = lookup(key)
    if data is None:
        data = make()
        store(key, data)
    return data


def lookup(key: object) -> bytes | None:
    """The first half of `cached`, for work that is done in batches."""
    path = _path_of(key)
    return _read_entry(path) if path else None


_sizes_written: list[int] = []


def store(key: object, data: bytes) -> None:
    """The second half of `cached`."""
    if path := _path_of(key):
        _write_entry(path, data)
        _sizes_written.append(len(data))


_makeshifts = [0]


def note_makeshift() -> None:
    """Tell that some work goes on without a file, which another program may be holding just now.

    No pack that is open is then saved.
    """
    _makeshifts[0] += 1


class Pack:
    """Plain values by name, all in one entry on the disk, as many small files are slow.

    A name and the pack's `key` must together name all that the value was made from, or else the
    value must record that. Of two runs that save one pack at once, the later one's is kept.

    Each save adds a line of JSON: its new rows of the table, and the row of each value by its name.
    A row of bytes has its length there, and the bytes themselves follow the line.
    """

    def __init__(self, key: object) -> None:
        self._key = "pack", key
        self._makeshifts_before = _makeshifts[0]
        self._used: dict[str, Any] = {}
        self._new: dict[str, Any] = {}
        try:
            self._read(lookup(self._key) or b"")
        except Exception:  # whatever is wrong with it, it can be made again
            self._read(b"")

    def _read(self, stored: bytes) -> None:
        self._stored = stored
        self._written = 0  # values, with those that later ones have replaced
        self._most_used = 0  # by one run
        rows: list[Any] = []
        numbers: dict[str, int] = {}
        stream = io.BytesIO(stored)
        for line in stream:
            more_rows, rows_of_bytes, more_numbers, used = json.loads(line)
            for index in rows_of_bytes:
                more_rows[index] = stream.read(more_rows[index])
            rows += more_rows
            numbers.update(more_numbers)
            self._written += len(more_numbers)
            self._most_used = max(self._most_used, used)
        self._table = ValueTable(rows)
        self._values = {name: self._table.values[number] for name, number in numbers.items()}

    def get(self, name: str) -> Any:
        """The value of this name, or None. Callers share it, and must not change it."""
        if name not in self._used and name in self._values:
            self._used[name] = self._values[name]
        return self._used.get(name)

    def put(self, name: str, value: Any) -> None:
        """Give a name a value. One that is not plain is not saved."""
        self._used[name] = self._new[name] = value

    def kept(self, key: object, make: Callable[[], Value]) -> Value:
        """What `make` returns, kept under `key`, whose repr must name all that it reads."""
        name = _digest(key)
        value = self.get(name)
        if value is None:
            value = make()
            self.put(name, value)
        return cast("Value", value)

    def save(self) -> None:
        """Write the new values. A pack that is mostly outdated keeps only what this run used."""
        if not (self._new and _folder()) or _makeshifts[0] != self._makeshifts_before:
            return
        in_use = max(self._most_used, len(self._used))
        if self._written + len(self._new) > 2 * in_use + _SPARE_VALUES:
            self._read(b"")
            self._new = dict(self._used)

        start = len(self._table.rows)
        numbers = {}
        for name, value in self._new.items():
            with contextlib.suppress(NotPlainError, RecursionError):
                numbers[name] = self._table.add(value)
        self._new = {}
        rows = self._table.rows[start:]
        raw = {index: row for index, row in enumerate(rows) if type(row) is bytes}
        for index, data in raw.items():
            rows[index] = len(data)
        content = rows, list(raw), numbers, len(self._used)
        line = json.dumps(content, separators=(",", ":"), check_circular=False)
        self._stored = b"".join([self._stored, f"{line}\n".encode(), *raw.values()])
        store(self._key, self._stored)


def trim(most_bytes: int | None = None) -> None:
    """Delete the entries that have gone unused the longest, and no other file in their folder.

    Listing a full cache takes as long as a small build. So with no `most_bytes`, the chance of it
    grows with what this process has written since the last time.
    """
    written = sum(_sizes_written)
    _sizes_written.clear()
    if most_bytes is None:
        if written <= random.SystemRandom().randrange(_WRITTEN_BETWEEN_TRIMS):
            return
        most_bytes = MOST_BYTES

    folder = _folder()
    if folder is None:
        return
    with contextlib.suppress(OSError):
        entries = [entry for entry in os.scandir(folder) if _ENTRY_NAME.fullmatch(entry.name)]
        entries.sort(key=lambda entry: -entry.stat().st_mtime)
        total = 0
        for entry in entries:
            total += entry.stat().st_size
            if total > most_bytes:
                os.unlink(entry.path)


def _folder() -> str | None:
    """Where entries are kept, or None if the user has turned that off."""
    chosen = os.environ.get("PRINTPNP_CACHE")
    if chosen:
        return None if chosen.lower() == "off" else chosen
    return _usual_folder()


@memoized(1)
def _usual_folder() -> str:
    from platformdirs import user_cache_dir

    return user_cache_dir("printpnp")


def _digest(key: object) -> str:
    return hashlib.sha256(repr(key).encode()).hexdigest()[:32]


def _path_of(key: object) -> str | None:
    """Where the entry of a key is kept, if entries are. A `Path` would double a lookup's time."""
    folder = _folder()
    return folder and os.path.join(folder, f"{_digest((code_digest(), key))}.pnp")


def _checksum(path: str, data: bytes) -> bytes:
    """A checksum of an entry's name and its bytes."""
    of_name = zlib_ng.crc32(os.path.basename(path).encode())
    return zlib_ng.crc32(data, of_name).to_bytes(_CHECKSUM_BYTES, "big")


def _read_entry(path: str) -> bytes | None:
    """An entry's bytes, or None if it is missing or damaged."""
    try:
        with open(path, "rb", buffering=0) as file:
            checksum = file.read(_CHECKSUM_BYTES)
            data = file.readall()
    except OSError:
        return None
    if checksum != _checksum(path, data):
        return None
    with contextlib.suppress(OSError):
        os.utime(path)  # `trim` goes by this
    return data


def _write_draft(path: str, *parts: bytes) -> None:
    with open(path, "wb", buffering=io.DEFAULT_BUFFER_SIZE) as file:  # else it asks for a terminal
        file.writelines(parts)


def _write_entry(path: str, data: bytes) -> None:
    """Store an entry whole or not at all, as other processes may be reading the folder."""
    draft = f"{path}.{os.getpid()}-{threading.get_ident()}"
    try:
        try:
            _write_draft(draft, _checksum(path, data), data)
        except FileNotFoundError:
            os.makedirs(os.path.dirname(path), exist_ok=True)
            _write_draft(draft, _checksum(path, data), data)
        os.replace(draft, path)
    except OSError:
        with contextlib.suppress(OSError):
            os.unlink(draft)
