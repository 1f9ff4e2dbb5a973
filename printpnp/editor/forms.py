"""A form's fields, made from the one declaration of each key. data/editor/key-field.js shows them.

A field holds one line of text. A list or a map is written in it as YAML.
"""

from __future__ import annotations

from typing import Any

from printpnp.editor.sources.documents import as_typed
from printpnp.editor.sources.spelling import on_one_line
from printpnp.expressions.formulas import compile_value
from printpnp.findings import Problem, Report
from printpnp.geometry.units import pixels_at
from printpnp.readers.yaml_file import read_yaml
from printpnp.schema import kinds
from printpnp.schema.keys import Json, Key, Palette, parse_key

_UNITS = {"length": "mm", "font size": "pt"}  # by the start of a kind's name


def key_json(key: Key) -> Json:
    """What the page needs to make a key's field."""
    kind = key.kind
    choices = [] if kind is kinds.FLAG else list(map(str, kind.schema.get("enum", ())))
    if kind is kinds.FLAG:
        control = "flag"
    elif choices:
        control = "choice"
    elif kind is kinds.TEXT:
        control = "words"
    elif kind.name.startswith("colour"):
        control = "color"
    else:
        control = "line"
    units = [unit for start, unit in _UNITS.items() if kind.name.startswith(start)]
    return {
        "name": key.name,
        "label": key.name.replace("_", " ").capitalize(),
        "doc": key.doc,
        "takes": kind.name,
        "default": key.default,
        "control": control,
        "choices": choices or kind.schema.get("examples", []),
        "unit": units[0] if units else None,
    }


def as_line(value: Any) -> str:
    """A value as its field shows it."""
    if isinstance(value, dict | list | tuple):
        return on_one_line(as_typed(value))
    return as_typed(value) or ""


def from_line(key: Key, text: str, palette: Palette | None = None) -> Any:
    """The value that was typed into a key's field; None for a blank.

    Raises Problem if the key refuses it. A formula's result is known only on a card.
    """
    if not text.strip():
        return None
    value: Any = text
    if key.kind is not kinds.TEXT:
        value = text = text.strip()
        opens_collection = text.startswith(("[", "{")) and not text.startswith("{{")
        if opens_collection and key.kind is not kinds.EXPRESSION:
            value = as_typed(read_value(text))
    if key.kind is kinds.EXPRESSION or compile_value(value) is None:
        with pixels_at(300):  # whether it may be in pixels is for its file to say
            parse_key(key, value, palette or {})
    return value


def read_value(text: str) -> Any:
    """The one value of some YAML. Raises Problem if it cannot be read."""
    report = Report()
    try:
        documents = read_yaml(text, "what you typed", report)
    except Problem as problem:
        raise Problem(problem.message, problem.hint, problem.code) from None
    for finding in report:
        if finding.severity == "error":
            raise Problem(finding.message, finding.hint, finding.code)
    if len(documents) > 1:
        raise Problem("that is more than one value", "remove the line with ---")
    return next(iter(documents), None)
