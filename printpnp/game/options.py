"""The keys of a game file as typed attributes, once schema/game_keys.py has parsed them."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, Generic, TypeVar, cast

from printpnp.expressions.formulas import Expression
from printpnp.readers.nodes import Map

Value = TypeVar("Value")


class Option(Generic[Value]):
    """An attribute that gives one key of its map, or `missing` if the key is not there."""

    def __init__(self, key: str, missing: Value | None = None) -> None:
        self.key = key
        self.missing = missing

    def __get__(self, options: Map, owner: type) -> Value:
        return cast(Value, options.get(self.key, self.missing))

    def __set__(self, options: Map, value: Value) -> None:
        options[self.key] = value


class GameOptions(Map):
    """The keys at the top of a game file. `Any` is a value that is still as it was typed."""

    __slots__ = ()

    name = Option[str | None]("name")
    version = Option[str | None]("version")
    language = Option[str]("language", "en")
    templates = Option[Sequence[str]]("templates", ())
    icons = Option[Any]("icons")
    icon_colors = Option[Map | None]("icon_colors")
    fonts = Option[Map | None]("fonts")
    colors = Option[Map | None]("colors")
    data = Option[Any]("data")
    keywords = Option[Map | None]("keywords")
    markup = Option[Sequence[str]]("markup", ())
    printing = Option[Any]("print")
    ignore = Option[Sequence[str]]("ignore", ())
    decks = Option[Map | None]("decks")
    documents = Option[Map | None]("documents")
    editions = Option[Map | None]("editions")


class DeckOptions(Map):
    """A deck's keys, with their defaults. Lengths are in millimetres."""

    __slots__ = ()

    title = Option[str | None]("title")
    cards = Option[Any]("cards")
    for_each = Option[Map | None]("for_each")
    front = Option[Any]("front")
    size = Option[tuple[float, float]]("size")
    shape = Option[str]("shape")  # rect, circle, hex or an SVG file
    orientation = Option[str]("orientation")
    corner_radius = Option[float | None]("corner_radius")
    safe = Option[float]("safe")
    kind = Option[str]("kind")
    tile = Option[bool]("tile")
    overlap = Option[float]("overlap")
    base = Option[float]("base")
    holds = Option[Sequence[str] | None]("holds")
    thickness = Option[float]("thickness")
    printing = Option[Any]("print")
    ignore = Option[Sequence[str] | None]("ignore")

    # These two are worked out, not typed.
    art_bleed = Option[float | None]("art_bleed")  # the bleed that finished art already has
    depth = Option[float | None]("depth")  # of a box


class ListOptions(Map):
    """The keys under `cards:` that say where a card list is, and how to read it."""

    __slots__ = ()

    files = Option[Sequence[str]]("file", ())
    url = Option[str | None]("url")
    in_place = Option[Any]("list")
    sheet = Option[str | None]("sheet")
    condition = Option[Expression | None]("where")
    count_field = Option[str | None]("count")
    id_fields = Option[Sequence[str]]("id", ())
    split = Option[Map | None]("split")
    defaults = Option[Map | None]("defaults")
    encoding = Option[str | None]("encoding")
    separator = Option[str | None]("separator")
    columns = Option[Sequence[str] | None]("columns")
    header_row = Option[int | None]("header")
    transpose = Option[bool | None]("transpose")


class ArtOptions(Map):
    """The keys under `cards:` for finished art."""

    __slots__ = ()

    art = Option[str | None]("art")
    bleed = Option[float | None]("bleed")
    back = Option[str | None]("back")
    back_pages = Option[str | None]("backs")
    grid = Option[str | tuple[int, int]]("grid", "auto")
    origin = Option[tuple[float, float] | None]("origin")
    gap = Option[tuple[float, float] | None]("gap")
    pages = Option[Sequence[tuple[int, int | None]] | None]("pages")
    turn = Option[str | int | None]("turn")
    mirror = Option[str]("mirror", "left-right")
    counts = Option[Map | None]("counts")
