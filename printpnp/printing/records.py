"""Keeping the manifests that builds replace, as each may be the only record of a printed game."""

from __future__ import annotations

import os
import re
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from printpnp.files.earlier_runs import MANIFEST
from printpnp.files.finding import shown
from printpnp.files.output import Stage
from printpnp.findings import Problem, Report, plural
from printpnp.patterns import lazy_pattern
from printpnp.places import Where
from printpnp.printing.manifest import Entry, Manifest, read_manifest, starts_as_ours

FOLDER = "earlier-manifests"
_NUMBERED = lazy_pattern(r"manifest-(?P<number>\d{1,9})\.json", re.IGNORECASE)


class EarlierManifests:
    """The earlier manifests of a build's folder. Each is kept once, under the next number."""

    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self._added: dict[str, bytes] = {}
        folder = stage.folder / FOLDER
        names = os.listdir(folder) if folder.is_dir() else []
        self._numbers: dict[str, int] = {}  # by each copy's name within the build's folder
        for name in names:
            if match := _NUMBERED.fullmatch(name):
                self._numbers[f"{FOLDER}/{name}"] = int(match["number"])

    def keep(self, manifest: Manifest) -> str:
        """Keep a copy of a manifest. Returns its name, within the build's folder."""
        for name in sorted(self._numbers):
            if self._holds(name, manifest.content):
                return name
        number = 1 + max(self._numbers.values(), default=0)
        name = f"{FOLDER}/manifest-{number:03}.json"
        self._stage.archive(name, manifest.content)
        self._numbers[name] = number
        self._added[name] = manifest.content
        return name

    def _holds(self, name: str, content: bytes) -> bool:
        if name in self._added:
            return self._added[name] == content
        path = self._stage.folder / name
        if not path.is_file() or path.stat().st_size != len(content):
            return False
        return path.read_bytes() == content

    def keep_replaced(
        self, content: bytes, pieces: Sequence[Entry], since: Manifest | None, report: Report
    ) -> Path | None:
        """Keep the folder's manifest, which `content` is about to replace, and say what is lost.

        `pieces` are the new manifest's. Returns the copy, if one was needed.
        """
        path = self._stage.folder / MANIFEST
        if not path.is_file():
            return None
        old_content = path.read_bytes()
        if old_content == content:
            return None

        is_since = since is not None and since.content == old_content
        try:
            replaced = since if since and is_since else read_manifest(path)
        except Problem:
            if not starts_as_ours(old_content):
                return None  # it is the user's own file, which the stage keeps
            replaced = Manifest(None, None, [], old_content)  # of a later printpnp, or damaged

        name = self.keep(replaced)
        copy = self._stage.folder / name
        if is_since:
            self._tell_of_dropped_sheets(replaced, name, report)
        elif lost := _lost_pieces(replaced.pieces, pieces):
            message = f"the new manifest leaves out {plural(lost, 'piece')} of the last one"
            hint = f"if you hold them, give {shown(copy)} to --since from now on"
            report.note("smaller-record", message, Where(shown(path)), hint)
        return copy

    def _tell_of_dropped_sheets(self, replaced: Manifest, copy: str, report: Report) -> None:
        """Note that a reprint takes the last build to be printed, and replaces its sheets.

        Nothing is said of a folder's only build: the user could mean no other record.
        """
        last_run = max((entry["run"] for entry in replaced.pieces), default=1)
        others = [name for name in self._numbers if name != copy]
        if not replaced.has_sheets or (last_run == 1 and not others):
            return
        if replaced.since in others:
            mend = f"give {shown(self._stage.folder / replaced.since)} to --since"
        else:
            mend = "give --since the manifest of what you did print"
            if others:
                newest = max(others, key=self._numbers.__getitem__)
                mend += f", such as {shown(self._stage.folder / newest)}"
        pieces = plural(sum(entry["run"] == last_run for entry in replaced.pieces), "piece")
        message = f"the last build ({pieces}) counts as printed, and its sheets are replaced"
        hint = f"if you have not printed them, build again and {mend}"
        report.note("dropped-sheets", message, Where(shown(self._stage.folder / MANIFEST)), hint)


def _lost_pieces(before: Sequence[Entry], after: Sequence[Entry]) -> int:
    """How many pieces are no longer listed, or only as playtest prints. An edit loses none."""
    tallies = zip(_tallies(before), _tallies(after), strict=True)
    return max((then - now).total() for then, now in tallies)


def _tallies(entries: Sequence[Entry]) -> list[Counter[str]]:
    """Copies by deck: all of them, those in full ink, and those with a back."""
    in_full_ink = [entry for entry in entries if not entry.get("low_ink")]
    backed = [entry for entry in entries if entry.get("back")]
    return [Counter(entry["deck"] for entry in kind) for kind in (entries, in_full_ink, backed)]
