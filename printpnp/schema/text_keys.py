"""The keys of text, which keywords and our own labels take too."""

from __future__ import annotations

from typing import Any

from printpnp.expressions.values import as_list
from printpnp.findings import Problem, quoted
from printpnp.geometry.units import Length, parse_length
from printpnp.graphics.color import Color
from printpnp.schema import kinds
from printpnp.schema import template_kinds as special
from printpnp.schema.keys import Key, Kind, Palette, Section
from printpnp.schema.kinds import (
    COLOR,
    FLAG,
    LENGTH,
    NAME,
    choice,
    list_of,
    number_in,
)
from printpnp.schema.properties import key
from printpnp.schema.template_keys import ALIGN, VALIGN, PanelProps
from printpnp.tuples import NamedTuple

_FONT_SIZE = kinds.millimetres(0.1, 1000, "pt")


class TabStop(NamedTuple):
    """Where a tab leads, how what follows it is aligned there, and what fills it."""

    at: Length
    align: str
    leader: str | None


class Divider(NamedTuple):
    """The line that `---` becomes. With no colour it has the text's."""

    color: Color | None
    width: float


def _parse_distance(text: str) -> Length:
    length = parse_length(text)
    if length.mm < 0 or length.share < 0:
        raise Problem(f"{quoted(text)} is negative", "give a length of 0 or more")
    return length


def _parse_leader(value: Any, palette: Palette) -> str:
    """A leader's characters, with their spaces."""
    kinds.single(value)  # which refuses a list or a map
    leader = str(value)
    if len(leader) > 8 or not leader.isprintable():
        raise Problem(f"{quoted(leader)} is not a leader", 'give a few characters, as in ". "')
    return leader


_DISTANCE = kinds.scalar("length or %", _parse_distance)
TAB_STOP_KEYS = Section(
    "a tab stop",
    Key("at", _DISTANCE, "Its distance from the box's left edge. A % is of the box's width."),
    Key(
        "align",
        choice("left", "center", "right", "decimal"),
        "Which part of what follows the tab lies at the stop.",
        "left",
    ),
    Key("leader", Kind("text", _parse_leader, kinds.SCALAR), "Characters that fill the tab."),
)
DIVIDER_KEYS = Section(
    "a divider",
    Key("color", COLOR, "Its colour. By default, the text's."),
    Key("width", kinds.millimetres(0.01, 100), "How thick it is.", "0.2"),
)


def _parse_tabs(value: Any, palette: Palette) -> tuple[TabStop, ...]:
    stops = []
    for item in [value] if isinstance(value, dict) else as_list(value):
        stop = TAB_STOP_KEYS.parse(item if isinstance(item, dict) else {"at": item}, palette)
        if stop["at"] is None:
            raise Problem("a tab stop needs its place", "write {at: 50, align: right}")
        stops.append(TabStop(**stop))
    return tuple(stops)


def _parse_divider(value: Any, palette: Palette) -> Divider | None:
    if not isinstance(value, dict):
        word = kinds.single(value).lower()
        if word == "false":
            return None
        value = {} if word == "true" else {"color": value}
    return Divider(**DIVIDER_KEYS.parse(value, palette))


def _parse_arc(value: Any, palette: Palette) -> float | str:
    if value in ("top", "bottom"):
        return str(value)
    try:
        degrees: float = number_in(-360, 360).parse(value, palette)
    except Problem as problem:
        raise Problem(problem.message, "give degrees from -360 to 360, top or bottom") from None
    return degrees if abs(degrees) >= 0.01 else 0.0


def _parse_span_size(value: Any, palette: Palette) -> Length:
    if kinds.single(value).endswith("%"):
        return Length(share=number_in(0.1, 10).parse(value, palette))
    return Length(_FONT_SIZE.parse(value, palette))


_STOP = {"anyOf": [kinds.MEASURE, TAB_STOP_KEYS.schema()]}
_TABS = Kind(
    "list of lengths or {at, align, leader}",
    _parse_tabs,
    {"anyOf": [_STOP, {"type": "array", "items": _STOP}]},
)
_DIVIDER = Kind(
    "true, colour or {color, width}",
    _parse_divider,
    {"anyOf": [{"type": ["string", "boolean"]}, DIVIDER_KEYS.schema()]},
)


class TextProps(PanelProps, title="text"):
    """The properties of a text."""

    text: str | None = key(kinds.TEXT, "The words, with markup.")
    font: tuple[str, ...] | None = key(
        list_of(NAME),
        "A name from the game's fonts, an installed family or a file. "
        "In a list, later fonts supply the characters that earlier ones lack.",
    )
    size: float = key(_FONT_SIZE, "The font size, in points.", "9")
    color: Color = key(COLOR, "The letters' colour.", "black")
    bold: bool = key(FLAG, "Bold letters, which is the same as weight 700.", "false")
    italic: bool = key(
        FLAG, "Italic letters. Words that the markup makes italic then stand upright.", "false"
    )
    weight: float | None = key(
        number_in(1, 1000), "How heavy the letters are, from 100 (thin) to 900 (black)."
    )
    align: str | None = key(
        ALIGN,
        "How the lines are aligned across the box. "
        "By default, on the side where the language starts a line.",
    )
    valign: str | None = key(
        VALIGN, "Where the text lies between the box's top and bottom. By default, at the top."
    )
    fit: str = key(choice("none", "shrink"), "shrink lowers the size until the text fits.", "none")
    narrow: float = key(
        number_in(0.3, 1),
        "The least share of their width that the letters may narrow to, so that the text fits. "
        "They narrow before they shrink.",
        "100%",
    )
    min_size: float = key(
        _FONT_SIZE,
        "The smallest size that it may shrink to, by its own fit or by its group's.",
        "6",
    )
    same_size: bool = key(
        FLAG,
        "With fit: shrink, every card of the deck takes the smallest size that any of them needs.",
        "false",
    )
    wrap: bool = key(FLAG, "Break lines to fit the box.", "true")
    balance: bool = key(FLAG, "Make each paragraph's lines about equally long.", "false")
    hyphenate: bool = key(FLAG, "Break long words by the language's rules.", "false")
    leading: Length = key(
        special.LEADING,
        "The line spacing, from baseline to baseline. "
        "A bare number is a multiple of the font size.",
        "1.2",
    )
    paragraph_gap: Length = key(
        LENGTH, "Extra room at each line break. A % is of the font size.", "0"
    )
    indent: Length = key(
        _DISTANCE, "How far in each paragraph's first line starts. A % is of the font size.", "0"
    )
    hanging: Length = key(
        _DISTANCE, "How far in each paragraph's other lines start. A % is of the font size.", "0"
    )
    tabs: tuple[TabStop, ...] | None = key(
        _TABS, "Tab stops, from the box's left edge. Without them, a tab prints as a space."
    )
    divider: Divider | None = key(_DIVIDER, "Draw each line of --- in the text as a rule.")
    avoid: tuple[str, ...] | None = key(
        list_of(NAME),
        "Elements of the same group that the text flows round. "
        "It keeps its gap from them, or 1 mm if it has none.",
    )
    arc: float | str | None = key(
        Kind("degrees, top or bottom", _parse_arc, kinds.MEASURE),
        "Bend one line through so many degrees; a negative number makes it sag. "
        "top and bottom follow the largest circle in the box.",
    )
    underline: bool = key(FLAG, "A line under the words.", "false")
    strike: bool = key(FLAG, "A line through the words.", "false")
    tracking: Length = key(LENGTH, "Extra room between letters. A % is of the font size.", "0")
    case: str = key(choice("upper", "lower", "none"), "Change the letters' case.", "none")
    features: tuple[tuple[str, int], ...] | None = key(
        special.FEATURES,
        "OpenType features to turn on, such as smcp. A minus turns one off, as in -liga.",
    )
    outline: tuple[Color, float] | None = key(special.OUTLINE, "A line around the letters.")
    shadow: special.Shadow | None = key(special.SHADOW, "A shadow of the letters.")
    language: str | None = key(
        kinds.LANGUAGE, "The language of this text, when it differs from the game's."
    )
    direction: str = key(
        choice("auto", "ltr", "rtl"),
        "Whether the text runs left to right, or right to left. "
        "auto goes by the language and the first letter.",
        "auto",
    )
    markup: bool = key(
        FLAG, "Whether markup is read. With false, *, :name: and - are printed as typed.", "true"
    )
    keywords: bool = key(FLAG, "Whether the template's keywords are looked for in it.", "true")
    icon_size: Length = key(
        LENGTH, "The height of the icons in the text. A % is of the font size.", "100%"
    )
    icon_color: Color | str | None = key(
        special.ICON_COLOR,
        "The colour to tint the icons in the text. It overrides the game's icon_colors.",
    )
    icon_label_color: Color | None = key(
        COLOR,
        "The colour of what is written on an icon, as in :coin(4):. "
        "By default, black or white, whichever reads better there.",
    )


TEXT = TextProps.own_keys

# What a keyword takes from a style that it names with no map, as it always has.
PLAIN_KEYWORD_KEYS = ("color", "bold", "italic", "weight", "font", "case")
# What a span takes from a style. The last five make a badge.
SPAN_KEYS = (
    *PLAIN_KEYWORD_KEYS,
    *("size", "features", "tracking", "underline", "strike"),
    *("icon_size", "icon_color", "icon_label_color"),
    *("fill", "stroke", "stroke_width", "radius", "padding"),
)
KEYWORD_STYLE = Section(
    "a keyword",
    *(TextProps.all_keys.keys[name] for name in SPAN_KEYS),
    Key(
        "size",
        Kind("font size or %", _parse_span_size, kinds.MEASURE),
        "The font size, in points. A % is of the size of the text around it.",
    ),
    Key("style", list_of(NAME), "Styles to take all these properties from."),
    Key("icon", NAME, "An icon that takes the word's place."),
    Key("forms", list_of(NAME), "Its other forms, such as burns and burned."),
    Key("number", FLAG, "Whether a number after it takes its look, and stays on its line."),
)
