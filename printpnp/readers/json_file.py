"""JSON, with numbers kept as typed and every value's place. The standard parser gives neither."""

from __future__ import annotations

import json
import sys
import unicodedata
from contextlib import suppress
from typing import Any

from printpnp import limits
from printpnp.findings import Problem, Report, quoted
from printpnp.patterns import lazy_pattern
from printpnp.places import NOWHERE, Marks, SourceText, Where
from printpnp.readers.nodes import Map, Seq

# Spaces and comments, which editors allow in JSON, and then a token. The last token is empty.
_TOKEN = lazy_pattern(r'\s*+(?://.*+\s*+)*+("[^"\\\n]*+(?:\\.[^"\\\n]*+)*+"|[-+.\w]+|\S|\Z)')
_BARE = lazy_pattern(r"true|false|-?\d+(\.\d+)?([eE][-+]?\d+)?")
_PYTHON_WORDS = ("NaN", "Infinity", "None", "True", "False")


def read_json(text: str, file: str, report: Report) -> list[Any]:
    """Each value in the file that is not null. JSON Lines has several."""
    return _Reader(SourceText(file, text), report).documents()


class _Reader:
    """Reads one text, a token at a time. A method that reads a value stops at its last token."""

    def __init__(self, source: SourceText, report: Report) -> None:
        self.source = source
        self.report = report
        self.matches = _TOKEN.finditer(source.text)
        self.token = ""  # empty at the end of the file
        self.extent = 0, 0  # of the token
        self.counted_lines = 1
        self.counted_to = 0

    def documents(self) -> list[Any]:
        documents = []
        while self.advance():
            line = self.line()
            documents.append(self.value(0))
            if len(documents) > limits.PIECES:
                raise limits.too_many_pieces("the file has too many records", self.where(line))
        return [document for document in documents if document is not None]

    def advance(self) -> str:
        """Move to the next token, and return it."""
        match = next(self.matches)
        self.extent = match.span(1)
        self.token = match[1]
        return self.token

    def line(self) -> int:
        """The token's line."""
        start, _ = self.extent
        self.counted_lines += self.source.text.count("\n", self.counted_to, start)
        self.counted_to = start
        return self.counted_lines

    def where(self, line: int) -> Where:
        return Where(self.source.file, line)

    def value(self, depth: int) -> Any:
        token = self.token
        if token[:1] == '"':
            return self.text()
        if token in ("[", "{"):
            return self.collection(depth)
        if token == "null":
            return None
        if not _BARE.fullmatch(token):
            raise self.unexpected("text in double quotes")
        return token

    def text(self) -> str:
        token = self.token
        if token[:1] == '"':
            if token != '"' and "\\" not in token:
                return token[1:-1]
            with suppress(ValueError):
                text = unicodedata.normalize("NFC", json.loads(token, strict=False))
                return text.encode().decode()  # refuses half of a surrogate pair
        raise self.unexpected("text in double quotes")

    def collection(self, depth: int) -> Map | Seq:
        line = self.line()
        start, _ = self.extent
        where = self.where(line)
        if depth >= limits.DEPTH:
            raise limits.too_deep("the file", where)

        node = Seq(where) if self.token == "[" else Map(where)
        closing = "]" if self.token == "[" else "}"
        while self.advance() != closing:
            if isinstance(node, Seq):
                self.add_item(node, depth + 1)
            else:
                self.add_entry(node, depth + 1)
            if len(node) > limits.PIECES:
                raise limits.too_many_pieces("this list is too long", where)
            if self.advance() == closing:
                break
            if self.token != ",":
                raise self.unexpected(f'"," or "{closing}"')

        _, end = self.extent
        node.where = Marks(self.source, line, NOWHERE, (start, end)).where()
        return node

    def add_item(self, items: Seq, depth: int) -> None:
        line = self.line()
        start, _ = self.extent
        value = self.value(depth)
        if isinstance(value, Map):
            items.put(value, value.where)
        else:
            _, end = self.extent
            items.put(value, Marks(self.source, line, NOWHERE, (start, end)))

    def add_entry(self, entries: Map, depth: int) -> None:
        key = sys.intern(self.text())  # the cards of a list share their keys
        line = self.line()
        key_extent = self.extent
        if self.advance() != ":":
            raise self.unexpected('":"')
        if key in entries:
            message = f"{quoted(key)} is given twice"
            self.report.error("bad-file", message, self.where(line), "remove or rename one")

        self.advance()
        start, _ = self.extent
        value = self.value(depth)
        _, end = self.extent
        entries.put(key, value, Marks(self.source, line, key_extent, (start, end)))

    def unexpected(self, wanted: str) -> Problem:
        token = self.token
        found = quoted(token) if token else "the end of the file"
        message = f"this is not valid JSON: expected {wanted}, found {found}"
        if token.lstrip("-") in _PYTHON_WORDS:
            hint = (
                "write null for a blank, true or false in lower case, and put text in double quotes"
            )
        elif token.startswith('"') and "\\" in token and wanted.startswith("text"):
            hint = "in JSON \\ starts an escape: write it twice, or / in a path"
        else:
            hint = "check the commas, brackets and double quotes here and on the line before"
        return Problem(message, hint, "bad-file", self.where(self.line()))
