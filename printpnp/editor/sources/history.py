"""Saving edits into a game's folder, and taking them back to the same bytes."""

from __future__ import annotations

import os
import shutil
import threading
from collections.abc import Collection, Mapping
from contextlib import suppress
from pathlib import Path

from printpnp.editor.sources.merging import Overlap, merged
from printpnp.files import windows
from printpnp.files.earlier_runs import lies_inside
from printpnp.files.finding import unreadable
from printpnp.files.output import staged
from printpnp.findings import PrintpnpError, Problem, Report, listing, quoted
from printpnp.tuples import NamedTuple

_MOST_KEPT = 300_000_000  # bytes of earlier contents


class Change(NamedTuple):
    """A file's content before an edit and after it. None is no file."""

    before: bytes | None
    after: bytes | None


class Edit(NamedTuple):
    """One thing that the user did, with its changes by each file's path in the game's folder."""

    label: str
    changes: Mapping[str, Change]
    uploads: Collection[str] = ()  # files that were just uploaded for it, and are undone with it
    completes: str | None = None  # the label of the last edit, if that only prepared this one

    def reversed(self) -> Edit:
        """The edit that undoes this one."""
        changes = {name: Change(after, before) for name, (before, after) in self.changes.items()}
        return Edit(self.label, changes)


class Clash(Problem):
    """Some files are no longer as an edit expects, since another program has changed them."""

    def __init__(self, files: list[str]) -> None:
        message = f"{listing(files)} was changed in another program or tab"
        super().__init__(message, "look at that change first", "cannot-write")
        self.files = files


class Blocked(Problem):
    """An edit cannot be undone or redone without losing what another program has changed."""


class History:
    """The edits to one game. Each is saved whole or not at all. Any thread may call."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._done: list[Edit] = []
        self._undone: list[Edit] = []
        self._lock = threading.RLock()

    @property
    def to_undo(self) -> str | None:
        """The label of the edit that `undo` would take back."""
        return self._done[-1].label if self._done else None

    @property
    def to_redo(self) -> str | None:
        """The label of the edit that `redo` would make again."""
        return self._undone[-1].label if self._undone else None

    def content(self, name: str) -> bytes | None:
        """What a file in the game's folder holds now. Raises Problem for any other path."""
        path = self.folder / name
        if not lies_inside(self.folder, name) or path.is_symlink() or ":" in name:
            hint = "the editor changes only that folder's files: copy it there"
            raise Problem(
                f"{quoted(name, 200)} lies outside the game's folder", hint, "cannot-write"
            )
        for part in Path(name).parts:
            windows.refuse_name(part, "cannot-write")
        try:
            return path.read_bytes()
        except (FileNotFoundError, NotADirectoryError):
            return None
        except OSError as error:
            raise unreadable(path, error) from None

    def save(self, edit: Edit) -> None:
        """Make an edit. Raises Clash, or another Problem, and changes nothing, if it cannot."""
        changes = {name: each for name, each in edit.changes.items() if each.before != each.after}
        if not changes:
            return
        with self._lock:
            self._write(changes)
            if self._done and _leads_to(self._done[-1], edit):
                changes = _joined(self._done.pop().changes, changes)
            while self._done and _only_adds(self._done[-1], edit.uploads):
                changes = _joined(self._done.pop().changes, changes)
            self._done.append(Edit(edit.label, changes))
            self._undone.clear()
            while len(self._done) > 1 and sum(map(_weight, self._done)) > _MOST_KEPT:
                del self._done[0]

    def undo(self) -> Edit | None:
        """Take back the last edit, if there is one, and keep what other programs have changed.

        Raises Blocked if those are in its way, and otherwise as `save` does.
        """
        return self._step(self._done, self._undone)

    def redo(self) -> Edit | None:
        """Make again the edit that was last taken back. Raises as `undo` does."""
        return self._step(self._undone, self._done)

    def skip_undo(self) -> None:
        """Leave the last edit as it is, so that `undo` reaches the one before."""
        with self._lock:
            del self._done[-1:]

    def skip_redo(self) -> None:
        """Leave out the edit that `redo` would make again."""
        with self._lock:
            del self._undone[-1:]

    def _step(self, source: list[Edit], target: list[Edit]) -> Edit | None:
        with self._lock:
            if not source:
                return None
            label, changes, *_ = source[-1].reversed()
            opposite = Edit(label, {name: self._as_now(name, changes[name]) for name in changes})
            self._write(opposite.changes)
            source.pop()
            target.append(opposite)
            return opposite

    def _as_now(self, name: str, change: Change) -> Change:
        """A change as it applies to what a file holds now."""
        before, after = change
        now = self.content(name)
        if now in (before, after):
            return Change(now, after)
        if now is None:
            raise Blocked(f"another program has since removed or renamed {name}")
        if before is None:
            raise Blocked(f"another program has since made a new {name}, which would be lost")
        if after is None:
            raise Blocked(f"another program has since changed {name}, which would be deleted")
        try:
            return Change(now, merged(name, before, after, now))
        except Overlap:
            raise Blocked(f"another program has since changed the same part of {name}") from None

    def _write(self, changes: Mapping[str, Change]) -> None:
        self._refuse_clashes(changes)
        try:
            with staged(self.folder, "edit", Report()) as stage:
                self._refuse_clashes(changes)  # again, now that no other printpnp can write
                for name, (before, after) in changes.items():
                    if after is not None:
                        stage.claim(name)
                        stage.path(name).write_bytes(after)
                        if before is not None:
                            shutil.copymode(self.folder / name, stage.path(name))
        except PrintpnpError as error:
            hint = "close it in any other program, and check that you may write to it"
            raise Problem(error.findings[-1].message, hint, "cannot-write") from None
        for name, change in changes.items():
            if change.after is None and change.before is not None:
                self._remove(name)

    def _refuse_clashes(self, changes: Mapping[str, Change]) -> None:
        changed = [name for name, change in changes.items() if self.content(name) != change.before]
        if changed:
            raise Clash(changed)

    def _remove(self, name: str) -> None:
        """Delete a file, and the folders that this leaves empty."""
        try:
            os.unlink(self.folder / name)
        except OSError as error:
            hint = "close it in any other program"
            raise Problem(
                f"{name} cannot be removed: {error.strerror}", hint, "cannot-write"
            ) from None
        with suppress(OSError):
            for parent in Path(name).parents[:-1]:
                os.rmdir(self.folder / parent)


def _joined(first: Mapping[str, Change], then: Mapping[str, Change]) -> dict[str, Change]:
    """The changes of two edits as those of one, each of which starts where the first did."""
    joined = dict(then)
    for name, change in first.items():
        joined[name] = Change(change.before, then.get(name, change).after)
    return joined


def _only_adds(edit: Edit, names: Collection[str]) -> bool:
    return all(name in names and change.before is None for name, change in edit.changes.items())


def _leads_to(first: Edit, then: Edit) -> bool:
    """Whether one edit prepared another, and no other program has come between them."""
    shared = first.changes.keys() & then.changes.keys()
    is_unbroken = all(first.changes[name].after == then.changes[name].before for name in shared)
    return first.label == then.completes and is_unbroken


def _weight(edit: Edit) -> int:
    return sum(len(content or b"") for change in edit.changes.values() for content in change)
