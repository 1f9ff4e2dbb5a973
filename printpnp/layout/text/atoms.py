"""What shaping gives: the smallest things on a line, and what the fonts lacked for them."""

from __future__ import annotations

from printpnp.fonts.shaping import Font, FontId, Shaped
from printpnp.graphics.color import Color
from printpnp.graphics.display_list import Art
from printpnp.schema.template_kinds import Fade
from printpnp.tuples import NamedTuple


class MissingGlyph(NamedTuple):
    """A character that no font in use has, and how to get a font for it."""

    char: str
    hint: str


# A character that is missing, or a font whose bold or italic is faked.
MissingOrFaked = MissingGlyph | Font

Pen = tuple[FontId, Color]  # what glyphs are drawn with


class Label(NamedTuple):
    """What is written on an icon: its atoms, at `scale` of the text's size.

    `halo` is the colour of a line round the letters, where the icon is too busy to read them on.
    """

    atoms: tuple[Atom, ...]
    scale: float
    drop: float  # of its baseline below the icon's middle, in its own ems
    halo: Color | None


class Icon(NamedTuple):
    """A picture within a text. `height` is in ems."""

    art: Art
    tint: Color | None
    height: float
    label: Label | None = None

    @property
    def width(self) -> float:
        """In ems."""
        return self.height * self.art.width / self.art.height


class Gap(NamedTuple):
    """Room within a line, in ems: a badge's padding, or a tab that a `leader` may fill."""

    width: float
    leader: tuple[Atom, ...] = ()


class Badge(NamedTuple):
    """A panel behind some words. Lengths are in ems of the text around it.

    `above` and `below` count from the line's middle. `number` tells it from its neighbours.
    """

    fill: Color | Fade | None
    stroke: Color | None
    stroke_width: float
    radii: tuple[float, ...]
    above: float
    below: float
    left: float
    right: float
    number: int = 0


class Finish(NamedTuple):
    """How a span is set, besides its font and colour. Lengths are in ems of the text around it.

    `above` and `below` are the room that it asks for, from the line's middle.
    """

    scale: float = 1.0
    rise: float = 0.0  # of its baseline
    lift: float = 0.0  # of its middle
    above: float = 0.0
    below: float = 0.0
    underline: Color | None = None
    strike: Color | None = None
    badge: Badge | None = None
    link: str | None = None


class Atom(NamedTuple):
    """The smallest thing on a line: glyphs in one font and direction, an icon, or a gap.

    An icon has no `pen`. `width` is in ems of the whole text, whatever the `finish`. An odd `level`
    runs right to left.
    """

    width: float
    level: int
    pen: Pen | None
    content: Shaped | Icon | Gap | float
    finish: Finish | None = None
