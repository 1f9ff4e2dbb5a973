"""What earlier runs wrote into a folder, and whether each file is still as they left it."""

from __future__ import annotations

import json
import os
import re
from collections import defaultdict
from collections.abc import Mapping
from pathlib import Path

from printpnp.files import seals
from printpnp.files.finding import file_fingerprint, folded
from printpnp.files.lock import LOCK_FILE
from printpnp.patterns import lazy_pattern

BUILD = "build"
MANIFEST = "manifest.json"

_RECORD = ".printpnp-"
# The PDFs that are looked into even if no manifest lists them.
_USUAL_SHEETS = lazy_pattern(r"(fronts|backs|duplex|fold|instructions)(-.*)?\.pdf")
_MANIFEST_FILES = lazy_pattern(rb'"printpnp":.*?"files": *(\[.*?\])', re.DOTALL)
_MANIFEST_HEAD = 100_000  # bytes


def record_name(command: str) -> str:
    """The hidden file in which an export lists its files, as pictures carry no seal."""
    return _RECORD + command


def record_text(fingerprints: Mapping[str, str]) -> str:
    """What a record holds: each file's name and fingerprint."""
    return json.dumps(fingerprints, indent=1) + "\n"


def lies_inside(folder: Path, name: str) -> bool:
    """Whether a name that was read from a file stays in the folder, and follows no link there."""
    try:
        root = folder.resolve()
        parent = (root / name).parent
        if Path(name).anchor or ".." in Path(name).parts or "\0" in name:
            return False
        return parent.is_relative_to(root) and parent.resolve() == parent
    except (OSError, ValueError, RuntimeError):
        return False


class EarlierRuns:
    """The files of a folder that a build or an export wrote."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._closed_records: dict[str, OSError] = {}  # by command
        self._names: dict[str, list[str]] = {}  # by command
        # For each folded name, the fingerprint that each export recorded.
        self._recorded: defaultdict[str, dict[str, str]] = defaultdict(dict)

        entries = sorted(os.listdir(folder))
        for entry in entries:
            # A draft's folder is named alike, and Windows denies permission to read a folder.
            if entry.startswith(_RECORD) and entry != LOCK_FILE and os.path.isfile(folder / entry):
                self._read_record(entry.removeprefix(_RECORD))
        listed = self._listed_in_manifest()
        self._names[BUILD] = [name for name in entries if self._is_of_build(name, listed)]

    @property
    def commands(self) -> list[str]:
        """A build, and each export whose record we could read."""
        return list(self._names)

    def refuse_closed_records(self) -> None:
        """Raise PermissionError if there is a record that we may not read."""
        for error in self._closed_records.values():
            raise error

    def files_of(self, command: str) -> list[str]:
        """A command's files that are still there, changed or not. A manifest is never among them.

        Raises PermissionError if we may not read its record.
        """
        if command in self._closed_records:
            raise self._closed_records[command]
        names = self._names.get(command, [])
        return [name for name in names if os.path.isfile(self._folder / name)]

    def writer_of(self, name: str, command: str) -> str | None:
        """The command that wrote the file as it now is, or None if it is the user's."""
        path = self._folder / name
        if path.is_symlink() or not path.is_file():
            return None
        exporters = self._exporters(name)
        if exporters:
            return command if command in exporters else exporters[0]
        if not seals.is_intact(path):
            return None
        return BUILD if name in self._names[BUILD] else command

    def _exporters(self, name: str) -> list[str]:
        """The exports whose record has this very file."""
        recorded = self._recorded.get(folded(name))
        if not recorded:
            return []
        found = file_fingerprint(self._folder / name)
        return [command for command, wanted in recorded.items() if wanted == found]

    def _read_record(self, command: str) -> None:
        try:
            record = dict(json.loads((self._folder / record_name(command)).read_bytes()))
        except PermissionError as error:
            self._closed_records[command] = error
            return
        except (OSError, ValueError, TypeError, RecursionError):
            return
        names = [name for name in record if isinstance(name, str)]
        self._names[command] = [name for name in names if lies_inside(self._folder, name)]
        for name in names:
            self._recorded[folded(name)][command] = record[name]

    def _listed_in_manifest(self) -> list[object]:
        """The names of the files that the folder's manifest lists."""
        try:
            with (self._folder / MANIFEST).open("rb") as file:
                found = _MANIFEST_FILES.search(file.read(_MANIFEST_HEAD))
            return list(json.loads(found[1])) if found else []
        except (OSError, ValueError, RecursionError):
            return []

    def _is_of_build(self, name: str, listed: list[object]) -> bool:
        """Whether a build wrote this PDF, though it may have been changed since.

        A viewer that saves notes may drop the PDF's own name, so the manifest is asked too.
        """
        path = self._folder / name
        has_usual_name = bool(_USUAL_SHEETS.fullmatch(name))
        is_listed = name.endswith(".pdf") and name in listed
        if not (has_usual_name or is_listed) or not os.path.isfile(path):
            return False
        try:
            if has_usual_name and is_listed:
                return not self._exporters(name)
            return seals.names_itself(path)
        except OSError:
            return True  # it may be a stale sheet, so a build must stop at it
