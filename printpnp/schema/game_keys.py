"""Every key of a game file and a printer file, declared once."""

from typing import Any

from printpnp import limits
from printpnp.expressions.values import as_list
from printpnp.geometry.units import CARD_SIZES, PAPERS
from printpnp.graphics.quality import JPEG_QUALITY
from printpnp.method_names import DEFAULT_METHOD, METHOD_NAMES
from printpnp.schema import kinds
from printpnp.schema.document_keys import DOCUMENTS
from printpnp.schema.ignorable import CODES
from printpnp.schema.keys import Key, Palette, Section
from printpnp.schema.kinds import (
    DISTANCE,
    FLAG,
    NAME,
    PATH,
    choice,
    list_of,
    map_of,
    millimetres,
    raw,
    ref,
)
from printpnp.schema.piece_shapes import SHAPE
from printpnp.schema.sheet_keys import SHEET_KEYS
from printpnp.schema.template_keys import KEYWORDS

# Keys and kinds that several sections share.
_FORMAT = Key("format", NAME, "The file format's version: 1.")
_PAPER = Key("paper", kinds.size_in(PAPERS), f"{', '.join(PAPERS)}, or WxH.", "a4")
_COLOR = Key("color", choice("cmyk", "rgb"), "Whether the PDF's colours are CMYK or RGB.", "cmyk")
_PROFILE = Key("profile", PATH, "A CMYK ICC profile to use instead of the built-in SWOP one.")
_OFFSET = Key(
    "offset",
    kinds.several(millimetres(-20, 20), "[x, y]", {2: (0, 1)}),
    "For duplex printing: how far to move the backs right and down, as you look at the back page.",
    "0, 0",
)
_FLIP = Key(
    "flip",
    choice("long", "short"),
    "For duplex printing: the edge that the sheet turns over on.",
    "long",
)
_IGNORE = Key("ignore", CODES, "The codes of checks to turn off.")
_TEMPLATE = raw("template", {"anyOf": [{"type": "string"}, ref("template")]})
_SEPARATORS = {",": ",", ";": ";", "|": "|", "tab": "\t"}


def _parse_separator(value: Any, palette: Palette) -> str:
    """The character that a separator's name stands for. A typed \\t is a tab too."""
    if value == "\\t":
        return "\t"
    name = choice(*_SEPARATORS).parse(value, palette)
    return _SEPARATORS[name]


def _parse_columns(value: Any, palette: Palette) -> tuple[str, ...]:
    """Columns' names, from a list or from one text with commas."""
    names = value.split(",") if isinstance(value, str) else as_list(value)
    return tuple(map(kinds.single, names))


_SEPARATOR = choice(*_SEPARATORS)._replace(parse=_parse_separator)
_COLUMNS = list_of(NAME)._replace(parse=_parse_columns)
_MARKUP_NAMES = list_of(choice("html", "escapes", "braces", "brackets", "cells"))


def _parse_markup(value: Any, palette: Palette) -> Any:
    """Kinds of markup, from a list or from one text with commas."""
    names = value.replace(",", " ").split() if isinstance(value, str) else value
    return _MARKUP_NAMES.parse(names, palette)


PRINT = Section(
    "print",
    Key("method", choice(*METHOD_NAMES), "How fronts and backs are joined.", DEFAULT_METHOD),
    Key("printer", NAME, "epson-l800, inkjet, laser, or a printer file.", "epson-l800"),
    _PAPER,
    Key(
        "stock",
        NAME,
        "Your name for a different kind of paper. "
        "Decks that name it get their own sheets and files.",
    ),
    Key("bleed", millimetres(0, limits.BLEED_MM), "How far colour runs past the cut.", "3mm"),
    Key(
        "gutter",
        millimetres(0, 100),
        "The distance from one piece's cut to the next. By default, twice the bleed.",
    ),
    Key(
        "corner_marks", FLAG, "Draw a cross on each corner that the corner punch will remove.", "on"
    ),
    Key(
        "cut_lines",
        choice("marks", "full"),
        "How cuts are shown: by short marks, or by a full line from end to end.",
        "marks",
    ),
    _COLOR,
    _PROFILE,
    _FLIP,
    _OFFSET,
    Key("low_ink", FLAG, "For playtests: pale fills and pictures, dark text.", "off"),
    Key("blanks", FLAG, "Fill spare places with blank pieces that carry the deck's back.", "off"),
    Key(
        "quality",
        kinds.number_in(1, 100, whole=True),
        "The JPEG quality of photographs and paintings, from 1 to 100. Lower makes smaller files.",
        str(JPEG_QUALITY),
    ),
    Key("stamp", NAME, "A version, printed small at the foot of each front."),
)
PRINTER = Section(
    "a printer",
    _FORMAT,
    Key("name", NAME, "What the printing instructions call this printer."),
    Key(
        "margins",
        kinds.SIDES,
        "The edges that the printer cannot print on, with the page upright.",
        "5",
    ),
    _PAPER,
    _OFFSET,
    _FLIP,
    _COLOR,
    _PROFILE,
    Key(
        "kind",
        choice("inkjet", "laser"),
        "Decides which papers and driver settings the instructions advise.",
    ),
    Key("glossy_setting", NAME, "What the driver calls glossy photo paper."),
    Key("matte_setting", NAME, "What the driver calls matte card."),
    Key("duplex", FLAG, "Whether the printer can turn the sheet over by itself.", "false"),
    Key(
        "settings",
        list_of(kinds.TEXT),
        "Advice on the settings of the printer's driver. Each line goes into the instructions.",
    ),
)
SOURCE = Section(
    "cards",
    Key(
        "file",
        list_of(PATH),
        "A YAML, JSON, Markdown, CSV, TSV, xlsx, xls or ods file, "
        "a folder or a pattern such as events/*.md, or several of these.",
    ),
    Key("url", NAME, "A link to a Google Sheet or to a file, which printpnp pull saves as file."),
    Key(
        "list",
        raw("list of cards", {"type": ["array", "object"]}),
        "Cards written here in the game file. Use it when they need any of the keys below.",
    ),
    Key("sheet", NAME, "A workbook's sheet, or the key that a YAML or JSON list is under."),
    Key("where", kinds.EXPRESSION, "Keep only the cards for which this is true."),
    Key("count", NAME, "The field that says how many copies of a card to print."),
    Key(
        "id",
        list_of(NAME),
        "The field that names a card in messages and comparisons, or several that do so together. "
        "By default, it is the field called name. A card with none is known by its row.",
    ),
    Key(
        "split",
        map_of("map of field: separator"),
        "Fields whose cells hold lists, each with the sign that separates its items.",
    ),
    Key("defaults", map_of("map"), "Values for fields that are absent or blank."),
    Key("encoding", NAME, "A text file's encoding."),
    Key(
        "separator",
        _SEPARATOR,
        "The sign between a text table's cells, if printpnp does not find it.",
    ),
    Key(
        "columns",
        _COLUMNS,
        "Names for the columns of a table that has no header. "
        "If you also give header, they replace the names in that row.",
    ),
    Key(
        "header",
        kinds.number_in(1, 10_000, whole=True),
        "The number of the header's row, if printpnp does not find it.",
    ),
    Key("transpose", FLAG, "The table has one card a column, and its headings down the side."),
)
ART = Section(
    "cards that are finished art",
    Key("art", PATH, "A folder of pictures, one picture, or a PDF."),
    Key(
        "bleed",
        millimetres(0, limits.BLEED_MM),
        "The bleed that the art already has. A PDF with a trim box does not need this.",
    ),
    Key(
        "back",
        PATH,
        "The back of every card that has no back picture of its own. "
        "It may also be a sheet of backs, or a PDF or a folder with a back for each front.",
    ),
    Key("backs", choice("first", "last", "alternate"), "Which of a PDF's pages are backs."),
    *SHEET_KEYS,
)
DECK = Section(
    "a deck",
    Key("title", NAME, "What a list of components calls these pieces. title.pl translates it."),
    Key(
        "cards",
        raw("list, file or map", ref("cards")),
        "The cards: a list written here, a file, several of these, or a map of settings. "
        "If you leave it out, the deck is one piece.",
    ),
    Key(
        "for_each",
        map_of("map of field: values"),
        "Repeat the whole card list once for each value. "
        "The cards of each repeat get that value as a field.",
    ),
    Key(
        "front",
        _TEMPLATE,
        "What draws the front: a template's name, a template written here, or a picture. "
        "It may use {{ }}.",
        "plain",
    ),
    Key(
        "back",
        _TEMPLATE,
        "What draws the back, written as for front. It can use the card's fields too. "
        "You may leave it out.",
    ),
    Key(
        "size",
        kinds.size_in(CARD_SIZES),
        f"WxH, one length, or {', '.join(CARD_SIZES)}.",
        "63x88mm",
    ),
    Key(
        "shape",
        SHAPE,
        "The shape of the pieces. An SVG file gives any outline. A circle's size is its diameter. "
        "A hexagon's is measured from one flat side to the opposite one.",
        "rect",
    ),
    Key("orientation", choice("pointy", "flat"), "Which way up a hexagon stands.", "pointy"),
    Key(
        "corner_radius",
        DISTANCE,
        "How round the corners are. By default, 5 mm for cards. "
        "It is 0 for pieces under 30 mm, tiled boards and the other kinds.",
    ),
    Key("safe", DISTANCE, "How far text should stay from the cut.", "3mm"),
    Key(
        "kind",
        choice("card", "dice", "standee", "box"),
        "What the deck's pieces are. For tokens and boards, use card.",
        "card",
    ),
    Key("tile", FLAG, "Spread a piece that is larger than a sheet over several sheets.", "false"),
    Key(
        "overlap",
        millimetres(0, limits.BLEED_MM),
        "How much of its neighbours each tile repeats.",
        "5mm",
    ),
    Key(
        "base",
        millimetres(0, 200),
        "For a standee: the length of each of its two feet. Give 0 if it goes in a plastic stand.",
        "10mm",
    ),
    Key("holds", list_of(NAME), "For a box: the decks that go in it, which give its size."),
    Key("thickness", millimetres(0.05, 5), "For a box: how thick one card is.", "0.4mm"),
    Key(
        "side",
        _TEMPLATE,
        "For a box: the template of its two long sides, which read along their length.",
    ),
    Key("end", _TEMPLATE, "For a box: the template of its top and bottom."),
    Key(
        "print",
        raw("print settings", PRINT.schema()),
        "Print settings for this deck alone. Each one overrides the game's.",
    ),
    _IGNORE,
)
FONT_SET = Section(
    "a font",
    *(
        Key(style, PATH, f"The {style.replace('_', ' ')} file.")
        for style in ("regular", "bold", "italic", "bold_italic")
    ),
)
EDITION_DECK = Section(
    "a deck of an edition",
    Key(
        "print",
        raw("print settings", PRINT.schema()),
        "Print settings that override the deck's own.",
    ),
)
EDITION = Section(
    "an edition",
    Key("title", NAME, "What a release's cover calls it. By default, its name."),
    Key(
        "print",
        raw("print settings", PRINT.schema()),
        "Print settings that override the game's. Flags and a deck's own settings override them.",
    ),
    Key("data", raw("map or file"), "Entries that replace those of the game's data."),
    Key(
        "decks",
        map_of("map of deck: settings", EDITION_DECK.schema()),
        "Settings for single decks, each written as {print: …}.",
    ),
)
GAME = Section(
    "a game",
    _FORMAT,
    Key(
        "name",
        NAME,
        "The game's name, for labels and instructions. By default, the folder's or file's name.",
    ),
    Key("version", NAME, "The version on the cover of a release. By default, the stamp."),
    Key("language", kinds.LANGUAGE, "The language that the cards are written in.", "en"),
    Key(
        "templates",
        list_of(PATH),
        "More folders of templates. "
        "They are searched first, then templates/ beside this file, and then the built-in "
        "templates.",
    ),
    Key(
        "icons",
        raw("folder, map of name: path, or list of these"),
        "The game's icons. "
        "Each file in a folder is an icon, named by the file's name without its extension. "
        "A path may name a part of an SVG: all.svg#wood. "
        "set:name is an icon that printpnp pull fetches.",
    ),
    Key(
        "icon_colors",
        map_of("map of icon: colour"),
        "The colour to tint each icon. The colour text means that of the text around it. "
        "An entry called default tints all the icons that are not listed. "
        "In place of a colour, a map may give recolor and tint.",
    ),
    Key(
        "fonts",
        map_of("map of name: font"),
        "Names for fonts. Each is a file, an installed family, or a map of files. "
        "The entries called default and fallback apply to all text.",
    ),
    Key("colors", map_of("map of name: colour", {"type": "string"}), "Names for colours."),
    Key(
        "data",
        raw("map or file"),
        "Tables that expressions can look up. One written as {file: x.csv} is read from there.",
    ),
    KEYWORDS,
    Key(
        "markup",
        _MARKUP_NAMES._replace(parse=_parse_markup),
        "Other tools' markup to read in text, such as <br> or {coin}.",
    ),
    Key(
        "print",
        raw("print settings", PRINT.schema()),
        "Print settings for the whole game. "
        "A command's flags and a deck's own print settings override them.",
    ),
    _IGNORE,
    Key(
        "decks",
        map_of("map of decks", ref("deck")),
        "The decks by name, in the order in which they print.",
    ),
    DOCUMENTS,
    Key(
        "editions",
        map_of("map of editions", EDITION.schema()),
        "Named sets of print settings and data. --edition chooses one.",
    ),
)
