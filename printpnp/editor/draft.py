"""An edit in the making: a view reads and replaces files here, and all are saved as one step."""

from __future__ import annotations

from collections.abc import Mapping
from pathlib import Path, PurePosixPath

from printpnp.editor.folder import version_of
from printpnp.editor.reading import Reading
from printpnp.editor.session import Session
from printpnp.editor.sources.documents import Document
from printpnp.editor.sources.history import Change, Clash, Edit
from printpnp.editor.sources.stored_text import StoredText
from printpnp.files.finding import folded, shown
from printpnp.findings import Problem, quoted


class Draft:
    """The files as this edit leaves them. Each is known by its name in the game's folder.

    `seen` has the versions that the page last saw: reading a file that differs raises Clash.
    With `as_utf8`, the user has agreed to store as UTF-8 the texts that this edit changes.
    """

    def __init__(
        self, session: Session, seen: Mapping[str, str] | None = None, as_utf8: bool = False
    ) -> None:
        self.session = session
        self.label = "Edit"  # what Undo will call it, such as: Move title
        self.as_utf8 = as_utf8
        self.uploads: list[str] = []  # as in Edit
        self.completes: str | None = None  # likewise
        self._seen = seen
        self._clashing: list[str] = []
        self._before: dict[str, bytes | None] = {}
        self._after: dict[str, bytes | None] = {}

    @property
    def reading(self) -> Reading:
        """The game before this edit. Raises Problem while it is broken: its places are old."""
        if self.session.refusal:
            fault = self.session.refusal[0]
            raise Problem(f"{fault.where} cannot be read", "mend that first, or undo")
        return self.session.reading()

    @property
    def overrules(self) -> bool:
        """Whether it is saved whatever others have changed, as the user may choose in a clash."""
        return self._seen is None

    def name_of(self, file: str | Path) -> str:
        """The name of a file, such as a `Where`'s. Raises Problem if it lies outside."""
        name = self.session.folder.name_of(file)
        if name is None:
            hint = "the editor changes only that folder's files: copy it there"
            message = f"{quoted(file, 200)} lies outside the game's folder"
            raise Problem(message, hint, "cannot-write")
        return name

    def content(self, name: str) -> bytes | None:
        """A file's bytes, or None if there is no such file."""
        if name not in self._before:
            content = self.session.history.content(name)
            if self._has_changed(name, content):
                self._clashing.append(name)
                raise Clash([name])
            self._before[name] = content
        return self._after.get(name, self._before[name])

    def text(self, name: str, encoding: str | None = None, language: str = "en") -> StoredText:
        """A text file, which is empty if it is missing. `encoding` is the one that is declared."""
        stored = StoredText(
            self.content(name) or b"", shown(self.session.folder.path / name), encoding, language
        )
        return stored.as_utf8() if self.as_utf8 and not _is_utf8(stored.data) else stored

    def document(self, name: str) -> Document:
        """A YAML or JSON file."""
        return Document(self.text(name))

    def put(self, name: str, content: bytes | StoredText | Document | None) -> None:
        """Give a file new content. None deletes it."""
        self.content(name)
        if isinstance(content, Document):
            content = content.stored
        self._after[name] = content.data if isinstance(content, StoredText) else content

    def add(self, name: str, content: bytes) -> str:
        """Add a file and return its name, which gains a number if another file has this one."""
        taken = {folded(each): each for each in [*self.session.folder.versions, *self._after]}
        wanted = PurePosixPath(name)
        number = 1
        while True:
            name = taken.get(folded(name), name)
            present = self._after.get(name, self.session.history.content(name))
            if present is None:
                self._before.setdefault(name, None)
                self._after[name] = content
            if present in (None, content):
                return name
            number += 1
            name = str(wanted.with_stem(f"{wanted.stem}-{number}"))

    def refuse_a_clash(self) -> None:
        """Raise Clash again if a view has met one, and has taken it for some other Problem."""
        if self._clashing:
            raise Clash(sorted(set(self._clashing)))

    @property
    def edit(self) -> Edit:
        """All that has been changed."""
        changes = {name: Change(self._before[name], after) for name, after in self._after.items()}
        return Edit(self.label, changes, self.uploads, self.completes)

    def _has_changed(self, name: str, content: bytes | None) -> bool:
        if self._seen is None:
            return False
        version = self._seen.get(name)
        if version is None or version.startswith("@"):  # not known by its content
            return version != self.session.folder.versions.get(name)
        return version != version_of(content)


def _is_utf8(data: bytes) -> bool:
    return data.decode("utf-8", "ignore").encode() == data
