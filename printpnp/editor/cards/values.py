"""A field's value as a cell's text, and back."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any, Literal

from printpnp.editor.sources.documents import as_typed
from printpnp.editor.sources.spelling import on_one_line
from printpnp.findings import Problem, Report, quoted
from printpnp.readers.yaml_file import read_yaml

# Text; a list with commas; a list with an item on each line; anything deeper, in brackets.
Form = Literal["text", "list", "lines", "nested"]


def form_of(values: Iterable[Any]) -> Form:
    """How the lists and maps of a column are shown."""
    form: Form = "text"
    for value in values:
        if isinstance(value, dict):
            return "nested"
        if isinstance(value, list):
            if not all(isinstance(item, str) and item and "\n" not in item for item in value):
                return "nested"
            form = "lines" if form == "lines" or any("," in item for item in value) else "list"
    return form


def cell_text(value: Any, form: Form) -> str:
    if isinstance(value, str):
        return value.strip()
    if value is None:
        return ""
    if form == "nested":
        return on_one_line(value)
    return (", " if form == "list" else "\n").join(value)


def typed_value(text: str, form: Form, old: Any, usual: Any = None) -> Any:
    """The value for a cell's new text. It stays of the kind of the `old` one.

    A blank cell follows the `usual` value of its column.
    """
    text = as_typed(text).strip()
    like = usual if old in (None, "") else old
    if form == "nested" and text.startswith(("[", "{")) and not (old and isinstance(old, str)):
        return _parsed(text)
    if isinstance(like, list) and form in ("list", "lines"):
        items = text.replace(",", "\n") if form == "list" else text
        return [item.strip() for item in items.split("\n") if item.strip()]
    is_block = text and isinstance(old, str) and old.endswith("\n")
    return f"{text}\n" if is_block else text


def _parsed(text: str) -> Any:
    report = Report()
    try:
        [value] = read_yaml(text, "the cell", report)
    except (Problem, ValueError):
        value = None
    if value is None or report.has_errors:
        hint = "close each bracket, and put quotes around words that hold a comma or a colon"
        raise Problem(f"{quoted(text)} cannot be read as a list", hint)
    return as_typed(value)
