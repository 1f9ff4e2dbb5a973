"""How a value is written in YAML or JSON, in the manner of what was there before."""

from __future__ import annotations

import json
import re
import textwrap
from typing import Any

from printpnp.patterns import lazy_pattern

_NUMBER = lazy_pattern(r"true|false|-?(0|[1-9]\d*)(\.\d+)?")
_UNPRINTABLE = lazy_pattern("[\0-\b\v-\x1f\x7f-\x9f\u2028\u2029\ufeff\ufffe\uffff]")
_NOT_PLAIN = lazy_pattern(r"""^[\s,\[\]{}#&*!|>'"%@`]|^[-?:](\s|$)|:(\s|$)|\s#|[\t\n]|\s$""")
_NOT_PLAIN_IN_BRACKETS = lazy_pattern(r"[,\[\]{}?]|^:")
_RESERVED = ("", "~", "null", "<<", "---", "...")
_LONGEST_IN_BRACKETS = 72  # characters


def as_json(value: Any, was: str = "0") -> str:
    """A value in JSON. A number is bare, unless the value that it replaces `was` quoted."""
    if isinstance(value, dict):
        pairs = [f"{_in_double_quotes(key)}: {as_json(inner)}" for key, inner in value.items()]
        return f"{{{', '.join(pairs)}}}"
    if isinstance(value, list):
        return f"[{', '.join(map(as_json, value))}]"
    if value is None:
        return "null"
    return value if _NUMBER.fullmatch(value) and was[:1] != '"' else _in_double_quotes(value)


def _in_double_quotes(text: str) -> str:
    quoted = json.dumps(text, ensure_ascii=False)
    return _UNPRINTABLE.sub(lambda sign: f"\\u{ord(sign[0]):04x}", quoted)


def on_one_line(value: Any, was: str = "", in_brackets: bool = False) -> str:
    """A value in YAML, on one line. Text keeps the quotes of the value that it `was`."""
    if isinstance(value, dict):
        pairs = [
            f"{on_one_line(key, '', True)}: {on_one_line(inner, '', True)}"
            for key, inner in value.items()
        ]
        return f"{{{', '.join(pairs)}}}"
    if isinstance(value, list):
        return f"[{', '.join(on_one_line(item, '', True) for item in value)}]"
    if value is None:
        return "null"

    if was[:1] == '"' or "\n" in value or _UNPRINTABLE.search(value):
        return _in_double_quotes(value)
    if was[:1] == "'":
        return "'" + str(value).replace("'", "''") + "'"
    needs_quotes = value in _RESERVED or _NOT_PLAIN.search(value)
    if needs_quotes or (in_brackets and _NOT_PLAIN_IN_BRACKETS.search(value)):
        return _in_double_quotes(value)
    return str(value)


def as_text_block(text: str, was: str, indent: int) -> str | None:
    """Text as a block like the one that it `was`, which starts with | or >, if it can be one."""
    body = text.removesuffix("\n")
    lines = body.split("\n")
    is_awkward = any(line != line.strip() for line in lines) or not (lines[0] and lines[-1])
    if is_awkward or _UNPRINTABLE.search(text):
        return None

    header, _, old_body = was.partition("\n")
    comment = header.lstrip("|>+-0123456789")
    old_lines = [line for line in old_body.split("\n") if line.strip()]
    if old_lines:
        indent = len(old_lines[0]) - len(old_lines[0].lstrip(" "))
    if was[0] == ">":
        width = max([80, *map(len, old_lines)]) - indent
        body = re.sub(r"\n+", "\\g<0>\n", "\n".join(_folded(line, width) for line in lines))
        body = body.replace("\0", "\n")
    sign = was[0] + ("" if text.endswith("\n") else "-")
    return f"{sign}{comment}\n" + textwrap.indent(body, " " * indent, lambda line: line != "\n")


def _folded(line: str, width: int) -> str:
    """A line with \\0 in place of each lone space at which it is folded."""
    folded = ""
    length = 0
    for word in re.split(r"(?<=\S) (?=\S)", line):
        if length and length + 1 + len(word) > width:
            folded += f"\0{word}"
            length = len(word)
        else:
            folded += f" {word}" if length else word
            length += len(word) + bool(length)
    return folded


def after_key(value: Any, indent: int, prefers_lines: bool = False) -> str:
    """What follows the colon of a key that is so far indented. A long value takes more lines."""
    if value is None:
        return ""
    if not _takes_lines(value, prefers_lines):
        return " " + on_one_line(value)
    return "\n" + " " * (indent + 2) + _as_lines(value, indent + 2)


def after_dash(value: Any, indent: int, prefers_lines: bool = False) -> str:
    """What follows the dash of a list's item that is so far indented."""
    if not _takes_lines(value, prefers_lines):
        return " " + on_one_line(value)
    return " " + _as_lines(value, indent + 2)


def _takes_lines(value: Any, prefers_lines: bool) -> bool:
    if not value or not isinstance(value, dict | list):
        return False
    return prefers_lines or len(on_one_line(value)) > _LONGEST_IN_BRACKETS


def _as_lines(value: dict[str, Any] | list[Any], indent: int) -> str:
    """A map or a list with an entry on each line. The first line is not indented."""
    if isinstance(value, dict):
        lines = [f"{on_one_line(key)}:{after_key(inner, indent)}" for key, inner in value.items()]
    else:
        lines = [f"-{after_dash(item, indent)}" for item in value]
    return ("\n" + " " * indent).join(lines)


def as_document(value: dict[str, Any] | list[Any]) -> str:
    """The whole text of a new YAML file."""
    return (_as_lines(value, 0) if value else on_one_line(value)) + "\n"
