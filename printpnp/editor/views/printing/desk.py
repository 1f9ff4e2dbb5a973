"""The one job that may be running, and the files that this editor's jobs have written."""

from __future__ import annotations

import io
import os
import secrets
import threading
import zipfile
from collections.abc import Iterator, Mapping
from http import HTTPStatus
from pathlib import Path
from urllib.parse import quote

from starlette.responses import FileResponse, PlainTextResponse, Response, StreamingResponse

from printpnp.editor.routes import Json
from printpnp.editor.views.printing.jobs import JOBS, Outcome, carry_out
from printpnp.editor.views.printing.orders import Order
from printpnp.editor.worker import Worker
from printpnp.files.finding import stamp
from printpnp.findings import Problem
from printpnp.tuples import NamedTuple

_GONE = "That file has been replaced or removed since it was made. Make it again.\n"


class _Written(NamedTuple):
    """A file, and its time and size when its job ended."""

    path: Path
    stamp: tuple[int, int] | None

    @property
    def is_as_written(self) -> bool:
        return not self.path.is_symlink() and stamp(self.path) == self.stamp


class _Made(NamedTuple):
    """One job's files by name, and the name of their zip."""

    files: Mapping[str, _Written]
    zip_name: str


class Desk:
    """Runs a session's jobs one at a time, and hands out what they wrote and nothing else."""

    def __init__(self) -> None:
        self._busy = threading.Lock()
        self._running: Json | None = None
        self._is_stopping = False
        self._latest: dict[str, Json] = {}  # so that a page that is reloaded has its files
        self._made: dict[str, _Made] = {}  # by a random name

    def run(self, worker: Worker, job: str, order: Order) -> Json:
        """Do a job in the worker. Its `made` is None if an error stopped it."""
        if not self._busy.acquire(blocking=False):
            raise Problem("other files are still being made", "wait for them, or stop that")
        kind = order.export_to if job == "export" else job

        def note(what: str, done: int, total: int) -> bool:
            self._running = {"kind": kind, "what": what, "done": done, "total": total}
            return not self._is_stopping

        try:
            self._is_stopping = False
            note("Reading the game", 0, 0)
            findings, outcome = worker.call(carry_out, JOBS[job], order, progress=note)
            answer = {"findings": findings, "made": outcome and self._keep(outcome)}
            self._latest[kind] = answer
            return answer
        finally:
            self._running = None
            self._busy.release()

    def status(self) -> Json:
        """The running job's progress, or else the last answer to each kind of job."""
        running = self._running
        return {"running": running, "latest": None if running else dict(self._latest)}

    def stop(self) -> None:
        """Stop the running job at its next step."""
        self._is_stopping = True

    def _keep(self, outcome: Outcome) -> Json:
        files = {}
        rows = []
        for path in outcome.files:
            name = path.relative_to(outcome.folder).as_posix()
            files[name] = _Written(path.absolute(), stamp(path))
            size = path.stat().st_size
            rows.append({"name": name, "bytes": size, "pages": outcome.pages.get(name)})
        key = secrets.token_hex(6)
        self._made[key] = _Made(files, "-".join(outcome.folder.parts[1:]) + ".zip")
        return {"id": key, "folder": os.path.abspath(outcome.folder), "files": rows, **outcome.told}

    def download(self, key: str, name: str | None) -> Response:
        """One file of a job, or all as a zip. Each is an attachment, so none runs in the page."""
        made = self._made.get(key, _Made({}, ""))
        wanted = {each: file for each, file in made.files.items() if name in (None, each)}
        if not wanted or not all(file.is_as_written for file in wanted.values()):
            return PlainTextResponse(_GONE, HTTPStatus.NOT_FOUND)
        if name is not None:
            return FileResponse(wanted[name].path, filename=wanted[name].path.name)
        headers = {"Content-Disposition": f"attachment; filename*=utf-8''{quote(made.zip_name)}"}
        return StreamingResponse(_zipped(wanted), headers=headers, media_type="application/zip")


class _Outlet(io.RawIOBase):
    """A stream whose bytes are taken away as they come."""

    def __init__(self) -> None:
        self._chunks: list[bytes] = []

    def write(self, chunk: bytes) -> int:  # type: ignore[override]
        self._chunks.append(bytes(chunk))
        return len(chunk)

    def taken(self) -> bytes:
        chunks, self._chunks = self._chunks, []
        return b"".join(chunks)


def _zipped(files: Mapping[str, _Written]) -> Iterator[bytes]:
    outlet = _Outlet()
    with zipfile.ZipFile(outlet, "w", strict_timestamps=False) as archive:
        for name, file in files.items():
            archive.write(file.path, name)
            yield outlet.taken()
    yield outlet.taken()
