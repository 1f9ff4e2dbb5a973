"""Saving what was downloaded into a game's folder, without losing what was edited by hand."""

from __future__ import annotations

import json
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path

from printpnp.files.finding import fingerprint
from printpnp.files.output import staged
from printpnp.findings import Finding, PrintpnpError, Report

RECORD = ".pulled.json"  # each copy's fingerprint, as it was pulled


def _fingerprint(data: bytes) -> str:
    return fingerprint(data.replace(b"\r\n", b"\n"))  # git changes line ends between systems


def is_same(one: bytes, other: bytes) -> bool:
    """Whether two copies differ in no more than their line ends."""
    return _fingerprint(one) == _fingerprint(other)


def record_of(copies: Mapping[str, bytes], earlier: Mapping[str, str] | None = None) -> bytes:
    """The record's content, once these copies are saved."""
    record = {**(earlier or {}), **{name: _fingerprint(data) for name, data in copies.items()}}
    return (json.dumps(record, indent=1, sort_keys=True) + "\n").encode()


def stored(path: Path) -> bytes | None:
    """A file's content, if it is there and can be read."""
    try:
        return path.read_bytes() if path.is_file() else None
    except OSError:
        return None


def _read_record(folder: Path) -> dict[str, str]:
    try:
        record = json.loads(stored(folder / RECORD) or b"{}")
    except (ValueError, RecursionError):
        return {}
    return record if isinstance(record, dict) else {}


def save(
    folder: Path, copies: Mapping[str, bytes], additions: Mapping[str, bytes], report: Report
) -> None:
    """Write copies of lists, and `additions`, which are new files or add to what a file holds."""
    warnings = Report()
    try:
        with staged(folder, "pull", warnings) as stage:
            record = _read_record(folder)
            for name, data in copies.items():
                old = stored(folder / name)
                if old is not None and is_same(old, data):
                    continue
                if old is not None and record.get(name) == _fingerprint(old):
                    stage.claim(name)
                stage.path(name).write_bytes(data)

            for name, data in additions.items():
                if data.startswith(stored(folder / name) or b""):
                    stage.claim(name)
                stage.path(name).write_bytes(data)

            if copies and record_of(copies, record) != stored(folder / RECORD):
                stage.claim(RECORD)
                stage.path(RECORD).write_bytes(record_of(copies, record))
    except PrintpnpError as error:
        raise PrintpnpError([*report, *map(_in_pulls_words, error.findings)]) from None
    report.add(*map(_in_pulls_words, warnings))


def _in_pulls_words(finding: Finding) -> Finding:
    """A finding about an output folder, with a hint that suits a game's own."""
    if finding.code == "replaced-file":
        return replace(finding, hint="make those edits where the link leads, and pull again")
    if "--out" in finding.hint:
        hint = "close it in any other program, and check that you may write to the game's folder"
        return replace(finding, hint=hint)
    return finding
