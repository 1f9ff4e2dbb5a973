"""The one way in which a command writes files.

with staged(folder, "build", report, [world.files]) as stage:
    stage.path("fronts.pdf").write_bytes(...)

The files take their places together, when the block ends without an error.
"""

from __future__ import annotations

import errno
import os
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from os import PathLike
from pathlib import Path

from printpnp.files import windows
from printpnp.files.earlier_runs import BUILD, record_name, record_text
from printpnp.files.finding import Files, file_fingerprint, shown
from printpnp.files.lock import LOCK_FILE, LONGEST_WAIT, locked
from printpnp.files.sources import Sources
from printpnp.files.swap import DRAFT, Draft, notice_name
from printpnp.files.swap_plan import SwapPlan, tell_of_kept
from printpnp.findings import PrintpnpError, Problem, Report
from printpnp.places import Where


def named_folder(out: str | PathLike[str] | None, default: Path) -> Path:
    """The folder that --out names. An empty name is most often a script's unset variable."""
    if out is None:
        return default
    if not os.fspath(out).strip():
        hint = "name a folder, give . for the current one, or leave --out out"
        raise PrintpnpError([Problem("the folder's name is empty", hint).at(Where("--out"))])
    return Path(out)


class Stage:
    """A run's files on their way into a folder. Names are relative to it, and may hold folders."""

    def __init__(self, folder: Path, command: str, draft: Draft) -> None:
        self.folder = folder
        self.removed: list[str] = []  # earlier runs' files that are gone, once the run is over
        self.fingerprints: dict[str, str] = {}  # of files whose writers have worked them out
        self._names: dict[str, None] = {}
        self._command = command
        self._draft = draft
        self._archived: list[str] = []
        self._claimed: set[str] = set()

    @property
    def names(self) -> list[str]:
        """The run's files so far, in the order of their making."""
        return list(self._names)

    def path(self, name: str) -> Path:
        """Where to write the file that will become `name`."""
        self._names[name] = None
        self.fingerprints.pop(name, None)
        return self._new(name)

    def archive(self, name: str, content: bytes) -> None:
        """Add a file, under a name that is free, that later runs leave alone."""
        self._archived.append(name)
        self._new(name).write_bytes(content)

    def claim(self, name: str) -> None:
        """Vouch that the folder's file of this name, which has no seal, is ours and unchanged."""
        self._claimed.add(name)

    def _new(self, name: str) -> Path:
        path = self._draft.new(name)
        path.parent.mkdir(parents=True, exist_ok=True)
        return path

    def commit(self, sources: Sources, *, recorded: bool, has_own_sheets: bool) -> Report:
        """Put the files in place. Returns warnings about those that had to make way."""
        written = {}
        for name in self.names:
            written[name] = self.fingerprints.get(name) or file_fingerprint(self._draft.new(name))
        for name in (*written, *self._archived):
            self._refuse_obstacles(name, sources)

        plan = SwapPlan(self.folder, self._command, written, sources, has_own_sheets)
        for name in written:
            plan.make_way(name, is_claimed=name in self._claimed)
        plan.clear_stale_files()
        if recorded:
            record = self._new(record_name(self._command))
            record.write_text(record_text(written), "ascii")
            plan.add_record(record.name, file_fingerprint(record))
        plan.moves.added = [name for name in self._archived if not plan.is_there(name)]

        self._draft.swap(plan.moves)
        self.removed = plan.removed
        return plan.warnings

    def _refuse_obstacles(self, name: str, sources: Sources) -> None:
        """Raise an error if a file that the run has read, or a folder, has this name."""
        path = self.folder / name
        if sources.include(path):
            message = "nothing was written: this is one of the game's own files"
            hint = "choose another folder with --out, or give your file another name"
            raise Problem(message, hint, "cannot-write", Where(shown(path)))
        if path.is_dir():
            raise IsADirectoryError(errno.EISDIR, f"a folder is called {name}")


@contextmanager
def staged(
    folder: Path,
    command: str,
    report: Report,
    read: Sequence[Files] = (),
    *,
    progress: Callable[[str, int, int], None] | None = None,
    recorded: bool = False,
    has_own_sheets: bool = False,
) -> Iterator[Stage]:
    """Lock a folder, and give a Stage to write into.

    `command` is the command's name, or an export's target.
    `read` know the files that the run has read, which are never written.
    `recorded` adds a hidden list of the files, for those that carry no seal.
    `has_own_sheets` says that its files serve only with its sheets, as a build's always do.
    Warnings go into `report`. A refusal is a PrintpnpError that starts with its findings.
    """

    def waiting(seconds: int) -> None:
        if progress:
            progress("Waiting for another printpnp in this folder", seconds, LONGEST_WAIT)

    has_own_sheets = has_own_sheets or command == BUILD
    new_folders = [path for path in (folder, *folder.parents) if not os.path.lexists(path)]
    try:
        _refuse_bad_names(folder)
        with locked(folder, waiting):
            _tidy_after_killed_runs(folder, report)
            draft = Draft.start(folder)
            try:
                stage = Stage(folder, command, draft)
                yield stage
                sources = Sources(read)
                warnings = stage.commit(sources, recorded=recorded, has_own_sheets=has_own_sheets)
            finally:
                draft.close()
            report.add(*warnings)
    except OSError as error:
        problem = _cannot_write(error, folder, command)
        raise PrintpnpError([*report, problem.at(Where(shown(folder)))]) from None
    except Problem as problem:
        raise PrintpnpError([*report, problem.at(Where(shown(folder)))]) from None
    except PrintpnpError as error:
        raise PrintpnpError(Report([*report, *error.findings])) from None
    finally:
        for path in new_folders:
            with suppress(OSError, ValueError):
                path.rmdir()  # only if nothing came of the run


def _refuse_bad_names(folder: Path) -> None:
    """Raise Problem if a folder that has to be made has a name that the system refuses."""
    for path in (folder, *folder.parents):
        if not os.path.isdir(path):
            windows.refuse_name(path.name, "cannot-write")


def _tidy_after_killed_runs(folder: Path, report: Report) -> None:
    for draft in Draft.left_in(folder):
        kept = draft.close(was_killed=True)
        for name, other_name in kept.items():
            tell_of_kept(folder, name, other_name, report)


def _file_at_fault(error: OSError) -> Path | None:
    """The file that an error is about, unless that is one of our own drafts or the lock."""
    for name in (error.filename, error.filename2):
        if not isinstance(name, str):
            continue
        path = Path(name)
        if not any(part.startswith((DRAFT, LOCK_FILE)) for part in path.parts):
            return path
    return None


def _is_too_long(error: OSError) -> bool:
    """Whether an error comes of a path's length. Windows says only that the path is not there."""
    if error.errno == errno.ENAMETOOLONG:
        return True
    length = len(os.path.abspath(str(error.filename)))
    return windows.IS_WINDOWS and length > windows.LONGEST_FOLDER


def _cannot_write(error: OSError, folder: Path, command: str) -> Problem:
    """The system's error in our words, with a way to mend it."""
    reason = error.strerror or str(error)
    hint = "choose a folder that you may read and write, with --out"
    path = _file_at_fault(error)
    file_in_the_way = next(filter(os.path.isfile, (folder, *folder.parents)), None)
    if file_in_the_way:
        reason = f"{shown(file_in_the_way)} is a file"
        hint = "name a folder, which need not exist yet"
    elif error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG):
        hint = "free some disk space, or choose another folder with --out"
    elif error.errno in (errno.EISDIR, errno.ENOTDIR, errno.EEXIST):
        hint = "move it away, or choose another folder with --out"
    elif path and windows.may_be_held(path, error):
        reason = f"{shown(path)}: {windows.HELD}"
        hint = (
            "close it in your PDF viewer or that other program, or choose another folder with --out"
        )
    elif path and isinstance(error, PermissionError):
        reason = f"{shown(path)}: {reason}"
    elif _is_too_long(error):
        reason = "the path is too long"
        hint = "choose a folder with a shorter path, with --out"

    if os.path.lexists(folder / notice_name(command)):
        return Problem(f"do not print this folder's files: {reason}", hint, "cannot-write")
    return Problem(f"nothing was written: {reason}", hint, "cannot-write")
