"""A build's sheets. A file is written anew only if the job or one of its faces has changed.

Most edits leave the backs as they were, and the decks that have files of their own.
"""

from __future__ import annotations

from pathlib import Path

from printpnp.files import cache
from printpnp.files.finding import fingerprint
from printpnp.files.output import Stage
from printpnp.printing.job import PrintJob
from printpnp.printing.pages import SheetsFile, SheetWriter
from printpnp.printing.prepare import Prepared
from printpnp.tuples import NamedTuple

_MOST_BYTES = 5_000_000  # a larger file is mostly pictures, which the cache holds already


class _Entry(NamedTuple):
    """A file in a pack: what it took from its faces, and the fingerprint of its bytes."""

    faces_read: list[object]
    fingerprint: str


def write_kept_sheets(
    prepared: Prepared, job: PrintJob, digest: str, stage: Stage
) -> dict[str, int]:
    """Write a job's PDFs, and return each one's number of pages. `digest` is the job's."""
    title = prepared.game.name
    labeller = prepared.layout.labeller
    pack = prepared.layout.pack
    writer = SheetWriter(job, title, labeller, prepared.progress, of_build=True)
    for file in writer.files:
        path = stage.path(file.name)
        if pack:
            key = f"sheets {digest} {labeller.digest} {(title, file.name)!a}"
            stage.fingerprints[file.name] = _copy_or_write(writer, file, path, pack, key)
        else:
            stage.fingerprints[file.name] = writer.write(file, path)
    return writer.page_counts


def _copy_or_write(
    writer: SheetWriter, file: SheetsFile, path: Path, pack: cache.Pack, key: str
) -> str:
    """Put a file at `path`, and return its fingerprint."""
    entry: _Entry | None = pack.get(key)
    if entry and entry.faces_read == writer.maker.faces_read(file.output, file.pdf):
        data = cache.lookup(key)
        if data and fingerprint(data) == entry.fingerprint:  # another game may have this key
            path.write_bytes(data)
            writer.tell_of_pages(file, len(file.pdf.pages))
            return entry.fingerprint

    written = writer.write(file, path)
    if path.stat().st_size <= _MOST_BYTES:
        faces_read = writer.maker.faces_read(file.output, file.pdf)
        if faces_read is not None:
            cache.store(key, path.read_bytes())
            pack.put(key, _Entry(faces_read, written))
    return written
