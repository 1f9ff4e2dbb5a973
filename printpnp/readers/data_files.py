"""Opening a YAML or JSON file."""

from __future__ import annotations

import re
from collections.abc import Callable
from pathlib import Path
from typing import Any

from printpnp.files.cache import remembered
from printpnp.files.finding import Files, shown
from printpnp.findings import Problem, Report
from printpnp.patterns import lazy_pattern
from printpnp.places import Where
from printpnp.readers.decoding import decode
from printpnp.readers.json_file import read_json
from printpnp.readers.nodes import Map
from printpnp.readers.yaml_file import read_yaml

YAML_SUFFIXES = (".yaml", ".yml")
JSON_SUFFIXES = (".json", ".jsonl")
DOCUMENT_SUFFIXES = (*YAML_SUFFIXES, *JSON_SUFFIXES)
FORMAT = 1

_STATED_LANGUAGE = lazy_pattern(rb"^language: *[\"']?([A-Za-z-]+)", re.MULTILINE)
_BYTES_A_CHARACTER = 15  # about what a file takes once it is read

_Read = Callable[[str, str, Report], list[Any]]


def read_documents(
    path: Path, files: Files, report: Report, encoding: str | None = None, language: str = "en"
) -> list[Any]:
    """The values that a file holds. Callers share them, and must not change them.

    `language` helps to tell an encoding that is not named.
    """
    where = Where(shown(path))
    read = read_json if path.suffix.lower() in JSON_SUFFIXES else read_yaml
    try:
        data = files.read(path)
        if stated := _STATED_LANGUAGE.search(data[:4000]):  # a game file hints at its own encoding
            language = stated[1].decode()
        text = decode(data, where, report, encoding, language)
        return _read_once(read, text, where.file, report)
    except Problem as problem:
        problem.where = problem.where or where
        raise


def _read_once(read: _Read, text: str, file: str, report: Report) -> list[Any]:
    """A text's values. Many templates extend one file, and a page reads all again at each edit."""

    def read_anew() -> tuple[list[Any], Report]:
        findings = Report()
        try:
            return read(text, file, findings), findings
        except Problem:
            report.add(*findings)
            raise

    weight = _BYTES_A_CHARACTER * len(text)
    documents, findings = remembered(("documents", file, text), read_anew, weigh=lambda _: weight)
    report.add(*findings)
    return documents


def only_map(documents: list[Any], path: Path, what: str) -> Map:
    """The one map of a game, template, rules or printer file, if we know its format."""
    if len(documents) != 1 or not isinstance(documents[0], Map):
        fault = "must hold one map of keys and values" if documents else "is empty"
        hint = "write each setting as key: value, with no --- between them"
        raise Problem(f"the {what} file {fault}", hint, "bad-file", Where(shown(path), 1))

    document: Map = documents[0]
    stated_format = document.get("format", str(FORMAT))
    if stated_format != str(FORMAT):
        message = f"this printpnp reads format {FORMAT}, not {stated_format or 'an empty one'}"
        hint = f"upgrade printpnp, or write format: {FORMAT}"
        raise Problem(message, hint, "bad-file", document.place("format"))
    return document


def read_map(path: Path, files: Files, report: Report, what: str) -> Map:
    """The one map that a file holds. `what` names the kind of file in messages."""
    return only_map(read_documents(path, files, report), path, what)
