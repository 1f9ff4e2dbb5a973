"""The keys of a document, such as a rulebook."""

from printpnp.geometry.units import PAPERS, Size
from printpnp.schema import kinds
from printpnp.schema.ignorable import CODES
from printpnp.schema.keys import Key, Section
from printpnp.schema.kinds import COLOR, FLAG, NAME, PATH, choice, list_of, map_of, raw, ref
from printpnp.schema.template_keys import KEYWORDS, TEMPLATE

PAGE_SIZES: dict[str, Size] = {**PAPERS, "a6": (105, 148), "half-letter": (139.7, 215.9)}

DOCUMENT = Section(
    "a document",
    Key("from", PATH, "The Markdown file. With --lang pl, RULES.md stands for RULES.pl.md."),
    Key(
        "title",
        NAME,
        "The name in the running head and in a viewer's title bar. By default, the game's.",
    ),
    Key(
        "size",
        kinds.size_in(PAGE_SIZES),
        f"The page: {', '.join(PAGE_SIZES)}, or WxH. "
        "By default it is the paper that you print on, or half of that for a booklet.",
    ),
    Key("columns", kinds.number_in(1, 6, whole=True), "How many columns a page has.", "1"),
    Key("column_gap", kinds.millimetres(0, 100), "The room between two columns.", "7mm"),
    Key(
        "margins",
        kinds.SIDES,
        "The room around the text. By default it suits the page. "
        "A booklet's left-hand pages swap left and right.",
    ),
    Key("booklet", FLAG, "Also write the pages two to a side, to fold and staple.", "false"),
    Key("release", FLAG, "Whether a release holds it. Say false for a private one.", "true"),
    Key(
        "template",
        raw("template", {"anyOf": [{"type": "string"}, ref("template")]}),
        "What draws each page's background, running head and number: "
        "a template's name, or a template written here.",
        "rulebook-page",
    ),
    Key(
        "background",
        TEMPLATE.keys["background"].kind,
        "A colour, a gradient or {image: file}, in place of the template's background.",
    ),
    Key("font", list_of(NAME), "The font of the text. By default, the game's default font."),
    Key(
        "heading_font",
        list_of(NAME),
        "The font of the headings. "
        "By default, the game's font called heading, display or title, or else the text's.",
    ),
    Key(
        "font_size",
        kinds.millimetres(1, 30, "pt"),
        "The size of the text, in points. All other sizes follow it. By default it suits the page.",
    ),
    Key("color", COLOR, "The colour of the text.", "black"),
    Key(
        "accent",
        COLOR,
        "The colour of headings, links, boxes and tables. By default, the game's colour called "
        "accent, or else the first of its colours that is dark and strong.",
    ),
    Key("align", choice("start", "justify"), "justify makes both edges straight.", "start"),
    Key("hyphenate", FLAG, "Break long words by the language's rules. Justified text does."),
    Key(
        "card_scale",
        kinds.number_in(0.05, 4),
        "How large a pictured card is, where 1 is its true size. By default it suits the column.",
    ),
    Key(
        "styles",
        map_of("map of styles", ref("style")),
        "Changes to the built-in styles, such as h2 or example, and your own styles for spans.",
    ),
    KEYWORDS._replace(doc="Keywords of this document alone. They add to the game's."),
    Key(
        "print",
        raw("print settings"),
        "Print settings for this document alone. "
        "It heeds paper, color, profile, quality and low_ink.",
    ),
    Key("ignore", CODES, "The codes of checks to turn off."),
)

DOCUMENTS = Key(
    "documents",
    map_of("map of documents", {"anyOf": [{"type": "string"}, DOCUMENT.schema()]}),
    "Rulebooks and other documents, written in Markdown. Each name is that of its PDF.",
)
