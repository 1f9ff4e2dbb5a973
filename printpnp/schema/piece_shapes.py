"""The value of a deck's `shape`: a name, or an SVG file with an optional #id."""

from __future__ import annotations

import re

from printpnp.findings import Problem
from printpnp.schema.kinds import choice, scalar

_NAMED = choice("rect", "circle", "hex")
_SVG_FILE = r"^(.+?\.[sS][vV][gG])(?:#(.+))?$"


def svg_file_and_part(shape: str) -> tuple[str, str | None] | None:
    """The file that a shape names, and any id after it. None if it names no file."""
    match = re.match(_SVG_FILE, shape)
    return (match[1], match[2]) if match else None


def _parse(text: str) -> str:
    if svg_file_and_part(text):
        return text
    try:
        return str(_NAMED.parse(text, {}))
    except Problem as problem:
        raise Problem(f"{problem.message}, nor an SVG file", problem.hint) from None


_SCHEMA = {"anyOf": [_NAMED.schema, {"type": "string", "pattern": _SVG_FILE}]}
SHAPE = scalar(f"{_NAMED.name} | SVG file", _parse, _SCHEMA)
