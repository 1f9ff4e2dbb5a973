"""What a document says, before it has a width: paragraphs, lists, tables and pictures."""

from __future__ import annotations

from collections.abc import Sequence

from printpnp.documents.strips import Start
from printpnp.geometry.units import Length
from printpnp.graphics.display_list import Art
from printpnp.layout.face import Face
from printpnp.places import Where
from printpnp.tuples import NamedTuple

LINE_BREAK = "\n"


class Piece(NamedTuple):
    """A stretch of words in one style, a LINE_BREAK, or a picture within a line.

    A `literal` piece is not searched for icons, spans and keywords.
    """

    text: str
    line: int | None = None
    bold: bool = False
    italic: bool = False
    styles: tuple[str, ...] = ()
    link: str | None = None
    literal: bool = False
    art: Art | None = None


class Words(NamedTuple):
    """A paragraph. Without a `style` it takes that of what it is in."""

    pieces: Sequence[Piece]
    where: Where
    style: str | None = None

    @property
    def text(self) -> str:
        """The words alone, on one line."""
        return " ".join("".join(piece.text for piece in self.pieces if not piece.art).split())


def plain_words(text: str, where: Where, style: str | None = None) -> Words:
    """A paragraph that prints just as it is given."""
    return Words([Piece(text, where.line, literal=True)], where, style)


class Heading(NamedTuple):
    """A heading. Level 0 is a document's title. Links find it by its `anchor`."""

    words: Words
    level: int
    anchor: str | None = None


class Figure(NamedTuple):
    """A picture or a card's face, with a caption. Without a `width` it is sized to suit."""

    shown: Art | Face | None  # None if it is missing
    where: Where
    caption: Words | None = None
    width: Length | None = None
    link: str | None = None


class Figures(NamedTuple):
    """Pictures side by side, in as many rows as they need."""

    figures: Sequence[Figure]


class Component(NamedTuple):
    """One kind of piece in a list of components: a few of its faces, and what it is."""

    faces: Sequence[Face]
    caption: Words


class Components(NamedTuple):
    """The list of a game's pieces."""

    components: Sequence[Component]


class Contents(NamedTuple):
    """The place of a table of contents."""

    where: Where


class Break(NamedTuple):
    """What follows starts a new page or column."""

    starts: Start


class Rule(NamedTuple):
    """A line across the column."""


class Code(NamedTuple):
    """Lines that keep their breaks and their spaces."""

    lines: Sequence[Words]


class Example(NamedTuple):
    """Blocks in a tinted box."""

    blocks: Sequence[Block]
    where: Where


class ListItem(NamedTuple):
    """One item of a list. `mark` is its bullet or its number."""

    mark: Words
    blocks: Sequence[Block]


class ItemList(NamedTuple):
    """A list. A tight one has less room between its items than paragraphs have."""

    items: Sequence[ListItem]
    is_tight: bool = True


Cell = Sequence[Words | Figures]


class Table(NamedTuple):
    """A table. Its columns divide the width by their `shares`, or else by what they hold."""

    header: Sequence[Cell]
    rows: Sequence[Sequence[Cell]]
    where: Where
    aligns: Sequence[str | None] = ()
    shares: Sequence[float] = ()
    least_rows: int = 2  # on each side of a column's end


Block = (
    Words
    | Heading
    | Figures
    | Components
    | Contents
    | Break
    | Rule
    | Code
    | Example
    | ItemList
    | Table
)
