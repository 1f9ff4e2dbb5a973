"""The kinds of value that only templates take: boxes, paints, loops and the like."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable
from typing import Any

from printpnp.expressions.formulas import Expression, compile_expression
from printpnp.expressions.values import as_list, as_number, as_text, is_blank
from printpnp.findings import Problem, quoted
from printpnp.geometry.units import Length, Point, parse_length, parse_mm
from printpnp.graphics.color import Color
from printpnp.schema import kinds
from printpnp.schema.keys import Key, Kind, Palette, Section
from printpnp.schema.kinds import COLOR, LENGTH, MEASURE, POINT, single
from printpnp.tuples import NamedTuple

AUTO = Length(-1.0, -1.0)  # a size that is the content's; told from others by `is`


class Extent(NamedTuple):
    """What a box says along one axis. `size` may be AUTO: that of the content."""

    start: Length | None = None
    end: Length | None = None
    size: Length | None = None
    centre: Length | None = None


class Fade(NamedTuple):
    """A gradient, before it has a box."""

    stops: tuple[tuple[float, Color], ...]
    radial: bool
    angle: float
    centre: tuple[Length, Length]
    radius: Length


class Shadow(NamedTuple):
    """A shadow. One with no `blur` is hard."""

    color: Color
    offset: Point
    blur: float


class Loop(NamedTuple):
    """A parsed `for`: the names that each item is given, and what gives the items."""

    names: tuple[str, ...]
    over: Expression


SHARE = kinds.number_in(0, 1)
ANGLE = kinds.number_in(-3600, 3600)


def _parse_size(text: str) -> Length:
    """A box's width or height."""
    if text == "auto":
        return AUTO
    length = parse_length(text)
    if length.mm < 0 or length.share < 0:
        raise Problem(f"{quoted(text)} is a negative size", "give a width or height of 0 or more")
    return length


_SIZE = kinds.scalar("length, % or auto", _parse_size)
BOX_KEYS = Section(
    "a box",
    Key("left", LENGTH, "Distance from the parent's left edge."),
    Key("right", LENGTH, "Distance from the parent's right edge."),
    Key("top", LENGTH, "Distance from the parent's top edge."),
    Key("bottom", LENGTH, "Distance from the parent's bottom edge."),
    Key(
        "inset", LENGTH, "Distance from each of the parent's edges that the other keys leave open."
    ),
    Key("width", _SIZE, "The width. auto makes it as wide as its content."),
    Key("height", _SIZE, "The height. auto makes it as tall as its content."),
    Key("center_x", LENGTH, "Where the middle lies, from the parent's left edge."),
    Key("center_y", LENGTH, "Where the middle lies, from the parent's top edge."),
)


def _parse_box(value: Any, palette: Palette) -> tuple[Extent, Extent]:
    """What a box says across, and what it says down."""
    if not isinstance(value, dict):
        value = _box_list_as_map(value)
    box = BOX_KEYS.parse(value, palette)
    across = _extent(box, "left", "right", "width", "center_x")
    down = _extent(box, "top", "bottom", "height", "center_y")
    return across, down


def _box_list_as_map(value: Any) -> dict[str, Any]:
    items = as_list(value)
    if len(items) != 4 or any(map(is_blank, items)):
        hint = (
            "write [x, y, width, height], or a map such as {left: 4, right: 4, top: 10, height: 20}"
        )
        raise Problem(f"{quoted(as_text(value))} is not a box", hint)
    return dict(zip(("left", "top", "width", "height"), items, strict=True))


def _extent(box: dict[str, Any], start: str, end: str, size: str, centre: str) -> Extent:
    """What a box says along the axis whose four keys have these names."""
    given = {name: box[name] for name in (start, end, size, centre) if box[name] is not None}
    has_side = start in given or end in given
    if len(given) > 2 or (centre in given and has_side):
        message = f"{', '.join(given)} cannot all be set"
        raise Problem(message, f"give two of {start}, {end} and {size}")

    if box["inset"] and centre not in given:
        for side in (start, end):
            if len(given) < 2:
                given.setdefault(side, box["inset"])
    return Extent(given.get(start), given.get(end), given.get(size), given.get(centre))


_BOX_LIST = {"type": "array", "items": MEASURE, "minItems": 4, "maxItems": 4}
BOX = Kind("box", _parse_box, {"anyOf": [_BOX_LIST, BOX_KEYS.schema()]})


def _parse_stops(value: Any, palette: Palette) -> tuple[tuple[float, Color], ...]:
    """A gradient's colours, each after its place. Those with no place are spread evenly."""
    stops = [as_list(item) for item in as_list(value)]
    if len(stops) < 2 or not all(len(stop) in (1, 2) for stop in stops):
        hint = "write [red, blue] or [red, [white, 30%], blue]"
        raise Problem("a gradient needs two colours or more", hint)

    places = []
    for index, (_, *place) in enumerate(stops):
        if place:
            places.append(SHARE.parse(place[0], palette))
        else:
            places.append(index / (len(stops) - 1))
    if places != sorted(places):
        hint = "give each colour a place: [[red, 0%], [blue, 40%]]"
        raise Problem("a gradient's places must rise", hint)

    colors = [COLOR.parse(color, palette) for color, *_ in stops]
    for index, color in enumerate(colors):
        if not color.alpha:  # fade out in the neighbour's colour, not through white
            neighbour = colors[index - 1] if index else colors[1]
            colors[index] = neighbour.faded(0)
    return tuple(zip(places, colors, strict=True))


_STOPS = Kind("list of colours", _parse_stops, {"type": "array", "minItems": 2})
GRADIENT_KEYS = Section(
    "a gradient",
    Key("linear", _STOPS, "Colours along a line. Each may be [colour, place], as in [white, 30%]."),
    Key("radial", _STOPS, "Colours from the centre outwards."),
    Key("angle", ANGLE, "The direction of a linear gradient: 0 is up, and 90 is right.", "180"),
    Key("center", POINT, "A radial gradient's centre.", "50%, 50%"),
    Key(
        "radius",
        LENGTH,
        "How far a radial gradient reaches. With a %, it takes the proportions of the box.",
        "50%",
    ),
)


def _parse_paint(value: Any, palette: Palette) -> Color | Fade:
    if not isinstance(value, dict):
        color: Color = COLOR.parse(value, palette)
        return color

    gradient = GRADIENT_KEYS.parse(value, palette)
    is_radial = bool(gradient["radial"])
    if bool(gradient["linear"]) == is_radial or gradient["radius"].of(1) <= 0:
        message = "a gradient is either linear, or radial with a radius"
        raise Problem(message, "write {linear: [red, blue], angle: 90}")
    stops = gradient["linear"] or gradient["radial"]
    return Fade(stops, is_radial, gradient["angle"], gradient["center"], gradient["radius"])


PAINT = Kind("colour or gradient", _parse_paint, {"anyOf": [COLOR.schema, GRADIENT_KEYS.schema()]})


def _parse_loop(text: str) -> Loop:
    match = re.fullmatch(r"(?P<names>\w+(?: *, *\w+)*) +in +(?P<over>.+)", text, re.DOTALL)
    if not match:
        hint = 'write it like "i in range(cost)" or "goal in goals"'
        raise Problem(f"{quoted(text)} is not a loop", hint)
    names = tuple(name.strip() for name in match["names"].split(","))
    return Loop(names, compile_expression(match["over"]))


def _parse_leading(text: str) -> Length:
    """A length, or a bare number that is a multiple of the font size."""
    times = as_number(text)
    if times is None:
        return Length(max(0.1, parse_mm(text)))
    if not 0.5 <= times <= 4:
        message = f"a bare {text} means {text} times the font size"
        raise Problem(message, f"write 1.2, or add a unit: {text}pt")
    return Length(share=times)


def _parse_features(value: Any, palette: Palette) -> tuple[tuple[str, int], ...]:
    features = []
    for item in as_list(value):
        for word in single(item).replace(",", " ").split():
            features.append(_parse_feature(word))
    return tuple(features)


def _parse_feature(word: str) -> tuple[str, int]:
    """An OpenType feature's tag, and its value: 0 turns it off."""
    match = re.fullmatch(r"(?P<sign>[-+]?)(?P<tag>[a-z0-9]{4})(?:=(?P<value>[0-9]{1,3}))?", word)
    if not match:
        hint = "write four-letter tags: [smcp, tnum, -liga]"
        raise Problem(f"{quoted(word)} is not an OpenType feature", hint)
    if match["sign"] == "-":
        return match["tag"], 0
    return match["tag"], int(match["value"] or 1)


_FOCUS_WORDS = {"left", "right", "top", "bottom", "center"}
_FOCUS_SHARES = kinds.several(SHARE, '[x%, y%] or words such as "top left"', {2: (0, 1)})


def _parse_focus(value: Any, palette: Palette) -> tuple[float, float]:
    """A point of a picture, as shares of its width and height."""
    if isinstance(value, str):
        words = set(single(value).replace("centre", "center").split())
        if words and words <= _FOCUS_WORDS:
            return _share_in_words(words, "left", "right"), _share_in_words(words, "top", "bottom")
    x, y = _FOCUS_SHARES.parse(value, palette)
    return x, y


def _share_in_words(words: set[str], start: str, end: str) -> float:
    """0 for the word `start`, 1 for `end`, and a half for neither or both."""
    if (start in words) == (end in words):
        return 0.5
    return 1.0 if end in words else 0.0


def _parse_icon_color(value: Any, palette: Palette) -> Any:
    if value in ("text", "own"):
        return value
    return COLOR.parse(value, palette)


def _effect(section: Section, make: Callable[[Iterable[Any]], tuple[Any, ...]] = tuple) -> Kind:
    """The kind of an outline or a shadow: a map of a few keys, or just its colour."""

    def parse(value: Any, palette: Palette) -> tuple[Any, ...]:
        keys = value if isinstance(value, dict) else {"color": value}
        return make(section.parse(keys, palette).values())

    schema = {"anyOf": [COLOR.schema, section.schema()]}
    return Kind(f"colour or {section.kind().name}", parse, schema)


LOOP = kinds.scalar("name in expression", _parse_loop, {"type": "string"})
LEADING = kinds.scalar("multiple or length", _parse_leading)
FEATURES = Kind("list of tags", _parse_features, kinds.list_of(kinds.NAME).schema)
FOCUS = Kind("[x%, y%] or words", _parse_focus, {"type": ["string", "array"]})
POINTS = Kind("list of [x, y]", kinds.list_of(POINT).parse, {"type": "array"})
RADII = kinds.several(
    kinds.DISTANCE, "length, or four from the top left", {1: (0, 0, 0, 0), 4: (0, 1, 2, 3)}
)
GAP = kinds.several(kinds.millimetres(-1000), "length or [x, y]", {1: (0, 0), 2: (0, 1)})
ICON_COLOR = Kind("colour, text or own", _parse_icon_color, COLOR.schema)
OUTLINE_KEYS = Section(
    "an outline",
    Key("color", COLOR, "Its colour.", "black"),
    Key("width", kinds.DISTANCE, "How far it reaches out from the letters.", "0.25"),
)
SHADOW_KEYS = Section(
    "a shadow",
    Key("color", COLOR, "Its colour.", "black"),
    Key("offset", kinds.OFFSET, "How far right and down it falls.", "0.3, 0.3"),
    Key("blur", kinds.millimetres(0, 50), "How far its edge fades, inwards and outwards.", "0"),
)
OUTLINE = _effect(OUTLINE_KEYS)
SHADOW = _effect(SHADOW_KEYS, Shadow._make)
