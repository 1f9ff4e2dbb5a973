"""The keys of a template, and those that several kinds of element share.

A kind's own keys are in its module in layout/elements/. Those of text are in text_keys.py.
"""

from __future__ import annotations

from printpnp.geometry import paths
from printpnp.geometry.path_data import parse_path
from printpnp.geometry.units import Length
from printpnp.graphics.color import Color
from printpnp.schema import kinds
from printpnp.schema import template_kinds as special
from printpnp.schema.element_kinds import kind_keys_in_words
from printpnp.schema.ignorable import CODES
from printpnp.schema.keys import Key, Section
from printpnp.schema.kinds import (
    COLOR,
    DISTANCE,
    NAME,
    choice,
    list_of,
    number_in,
    ref,
)
from printpnp.schema.properties import Props, key
from printpnp.schema.template_kinds import Extent, Fade, Shadow

SHAPES = ("rect", "ellipse", "circle", "hex", "polygon", "star", "line", "path", "piece")
ANCHORS = ("after", "before", "below", "above")
ELEMENT_MAP = kinds.map_of("map of elements", ref("element"))
ALIGN = choice("left", "center", "right", "justify", "start", "end")
VALIGN = choice("top", "middle", "center", "bottom", "justify")
_LET = Key(
    "let", kinds.map_of("map"), "Names for values, each of which may use the ones before it."
)
KEYWORDS = Key(
    "keywords",
    kinds.map_of("map of word: style"),
    "Words that are styled, or become icons, wherever they occur. Give each a style's name, "
    "or a map such as {color: red, forms: [burns], number: true} or {icon: wood}.",
)


class CommonProps(Props, title="every element"):
    """What every element has. The keys with no type are the parser's, and layout reads none."""

    box: tuple[Extent, Extent] | None = key(
        special.BOX, "Where it lies in its parent. With no box, it fills the parent."
    )
    if_ = key(
        kinds.EXPRESSION,
        "Draw it only when this is true. "
        "If the element also has for, each repeat is tested separately.",
    )
    for_ = key(
        special.LOOP,
        "Repeat it for each item, as in i in range(3). "
        "Each repeat can use loop.index, loop.index0, loop.first, loop.last and loop.length.",
    )
    let = key(_LET.kind, _LET.doc)
    style: tuple[str, ...] | None = key(
        list_of(NAME),
        "Styles to take properties from. "
        "A later style overrides an earlier one, and the element's own keys override them all.",
    )
    below: str | None = key(
        NAME,
        "Place it below this element of the same group. "
        "The box's top then counts from that element's bottom edge.",
    )
    above: str | None = key(
        NAME,
        "Place it above this element of the same group. "
        "The box's bottom then counts from that element's top edge.",
    )
    after: str | None = key(
        NAME,
        "Place it to the right of this element of the same group. "
        "The box's left then counts from that element's right edge.",
    )
    before: str | None = key(
        NAME,
        "Place it to the left of this element of the same group. "
        "The box's right then counts from that element's left edge.",
    )
    behind: str | None = key(
        NAME,
        "Draw it just behind this element of the same group. "
        "Use it to add something beneath an inherited element.",
    )
    gap: tuple[float, float] = key(
        special.GAP,
        "On a group with a flow, the room between its children. "
        "On anything else, the room to the element that below, above, after or before names.",
        "0",
    )
    grow: float | None = key(number_in(0, 1000), "Its share of the spare room in a row or column.")
    at: tuple[int, int] | None = key(
        kinds.several(number_in(-999, 999, whole=True), "[a, b]", {2: (0, 1)}),
        "Its cell. In a grid, give [column, row], counted from 1. In a hex flow, give [q, r].",
    )
    rotate: float = key(
        special.ANGLE, "Turn it clockwise about its centre, by this many degrees.", "0"
    )
    sideways: str | None = key(
        choice("up", "down"),
        "Give it a quarter turn, so that it reads upwards or downwards. Its box does not turn.",
    )
    flip: str | None = key(choice("horizontal", "vertical"), "Mirror it.")
    opacity: float = key(
        special.SHARE, "How solid it is: from 0 (invisible) to 1, or a percentage.", "1"
    )
    fill: Color | Fade | None = key(
        special.PAINT, "Paints a shape, or a panel behind text, a picture or a group."
    )
    stroke: Color | None = key(COLOR, "The colour of the line around it.")
    stroke_width: float = key(DISTANCE, "The width of the line around it.", "0.3")
    dash: tuple[float, ...] | None = key(
        list_of(DISTANCE), "Make the line dashed. Give the lengths of its dashes and gaps, in turn."
    )
    cap: str = key(choice("butt", "round", "square"), "How lines end.", "butt")
    join: str = key(choice("miter", "round", "bevel"), "How lines meet.", "miter")
    radius: tuple[float, float, float, float] = key(
        special.RADII, "Rounds the corners of a rectangle, panel or picture.", "0"
    )
    box_shadow: Shadow | None = key(special.SHADOW, "A shadow of the shape or panel.")
    ignore: tuple[str, ...] | None = key(
        CODES, "The codes of checks to turn off, for it and for everything inside it."
    )


class OutlineProps(Props, title="an outline's form"):
    """The form of a shape or of a clip."""

    points: tuple[tuple[Length, Length], ...] | None = key(
        special.POINTS, "A polygon's or line's points, from the box's top left."
    )
    sides: int = key(
        number_in(3, 360, whole=True), "A regular polygon's sides or a star's points.", "5"
    )
    inner: float = key(special.SHARE, "A star's inner radius, as a share of the outer.", "0.45")
    path: paths.Outline | None = key(
        kinds.scalar("SVG path", parse_path),
        "Path data, in millimetres from the box's top left.",
    )
    view: tuple[float, float] | None = key(
        kinds.several(number_in(0.001, 1e6), "[width, height]", {2: (0, 1)}),
        "The width and height that the path was drawn for. That area is stretched to fill the box.",
    )


class BoxedProps(Props, title="text, pictures and groups"):
    """How an element's box holds its content."""

    padding: tuple[float, float, float, float] = key(
        kinds.SIDES, "Room between the box and what it holds.", "0"
    )
    clip: str | None = key(
        choice(*(shape for shape in SHAPES if shape != "line")),
        "Cut it, and its panel, to this shape.",
    )


class PanelProps(CommonProps, BoxedProps, OutlineProps, title="a panel"):
    """All that an element has whose content lies on a panel."""


# The tables of the reference.
COMMON = CommonProps.own_keys
OUTLINED = OutlineProps.own_keys
BOXED = BoxedProps.own_keys

# These decide what an element is, or whether it is there, so no style may set them.
STRUCTURAL = ("group", "use", "if", "for", "let", "style", "behind")

TEMPLATE = Section(
    "a template",
    Key("format", choice("1")._replace(schema={"enum": [1, "1"]}), "The file format's version: 1."),
    Key(
        "extends",
        NAME,
        "A template to start from. "
        "An element or a style merges with the inherited one of the same name. "
        "To drop an inherited one, write name: null.",
    ),
    Key(
        "dpi",
        number_in(10, 10_000),
        "How many pixels make an inch. With it, any length may be in pixels, such as 278px.",
    ),
    Key(
        "background",
        kinds.raw("colour, gradient or {image: …}"),
        "What lies behind all the elements. It always fills the bleed too.",
    ),
    Key(
        "defaults",
        kinds.map_of("map"),
        "Values for fields that a deck lacks, or that a card leaves blank.",
    ),
    _LET,
    Key(
        "styles",
        kinds.map_of("map of styles", ref("style")),
        "Named sets of properties. The one called default applies to all text.",
    ),
    KEYWORDS,
    Key(
        "elements",
        ELEMENT_MAP,
        f"What to draw, in this order. Each element has one of {kind_keys_in_words()}.",
    ),
)
