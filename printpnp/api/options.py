"""The keyword arguments that several functions share. Each means the same as its flag."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from os import PathLike
from typing import Any, Literal, TypedDict

from printpnp.findings import suggest
from printpnp.method_names import MethodName

StrPath = str | PathLike[str]


class Reading(TypedDict, total=False):
    """How a game is read. All but `lang` and `edition` are for a bare list or bare art."""

    lang: str | None
    edition: str | None
    size: str | None
    sheet: str | None
    count: str | None
    encoding: str | None
    separator: str | None
    columns: str | Sequence[str] | None
    header: int | None
    transpose: bool | None
    markup: str | Sequence[str] | None
    back: StrPath | None
    backs: Literal["first", "last", "alternate"] | None
    art_bleed: str | float | None
    grid: str | None
    origin: str | tuple[float, float] | None
    gap: str | float | tuple[float, float] | None
    pages: str | int | Sequence[int] | None
    turn: Literal[0, 90, 180, 270, "auto"] | None
    mirror: Literal["left-right", "top-bottom", "none"] | None


class Choosing(TypedDict, total=False):
    """Which cards are taken."""

    decks: Sequence[str]
    where: str | None
    one_each: bool


class Printing(TypedDict, total=False):
    """How they are printed. These beat the game's `print:`."""

    method: MethodName | None
    printer: StrPath | None
    paper: str | None
    bleed: str | float | None
    gutter: str | float | None
    corner_marks: bool | None
    cut_lines: Literal["marks", "full"] | None
    color: Literal["cmyk", "rgb"] | None
    profile: StrPath | None
    flip: Literal["long", "short"] | None
    offset: str | tuple[float, float] | None
    low_ink: bool | None
    blanks: bool | None
    stamp: str | None
    quality: int | None


class PrintOptions(Reading, Choosing, Printing, total=False):
    """All the options of a function that prints."""


def options_of(options: Mapping[str, Any], kind: type) -> dict[str, Any]:
    """Those of `options` that are given and belong to `kind`, one of the classes above."""
    given = {}
    for name, value in options.items():
        if name in kind.__annotations__ and value is not None:
            given[name] = str(value) if isinstance(value, PathLike) else value
    return given


def refuse_unknown(options: Mapping[str, Any], kind: type) -> None:
    """Raises TypeError, as Python would, for an option that `kind` does not have."""
    names = kind.__annotations__
    for name in options:
        if name not in names:
            raise TypeError(f"unexpected keyword argument {name!r}: {suggest(name, names)}")
