"""The keys of text, which keywords and our own labels take too."""

from __future__ import annotations

from printpnp.geometry.units import Length, Point
from printpnp.graphics.color import Color
from printpnp.schema import kinds
from printpnp.schema import template_kinds as special
from printpnp.schema.keys import Section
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

_FONT_SIZE = kinds.millimetres(0.1, 1000, "pt")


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
    tracking: Length = key(LENGTH, "Extra room between letters. A % is of the font size.", "0")
    case: str = key(choice("upper", "lower", "none"), "Change the letters' case.", "none")
    features: tuple[tuple[str, int], ...] | None = key(
        special.FEATURES,
        "OpenType features to turn on, such as smcp. A minus turns one off, as in -liga.",
    )
    outline: tuple[Color, float] | None = key(special.OUTLINE, "A line around the letters.")
    shadow: tuple[Color, Point] | None = key(special.SHADOW, "A hard shadow of the letters.")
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
    icon_size: Length = key(
        LENGTH, "The height of the icons in the text. A % is of the font size.", "100%"
    )
    icon_color: Color | str | None = key(
        special.ICON_COLOR,
        "The colour to tint the icons in the text. It overrides the game's icon_colors.",
    )


TEXT = TextProps.own_keys
KEYWORD_STYLE = Section(
    "a keyword",
    *(TEXT.keys[name] for name in ("color", "bold", "italic", "weight", "font", "case")),
)
