"""Our own documents, such as the instructions and the proof, built a block at a time."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from printpnp.documents import blocks
from printpnp.documents.blocks import Block, Words, plain_words
from printpnp.documents.catalogue import catalogue_for
from printpnp.documents.diagrams import DIAGRAM_HEIGHT, DIAGRAM_WIDTH, RED, Diagram, Step
from printpnp.documents.figures import FigureSetter
from printpnp.documents.lines import Typefaces
from printpnp.documents.pagination import TextArea, drawn_page, paginate
from printpnp.documents.setter import Setter
from printpnp.documents.strips import Frame, Keep, Layer, Strip, keep_together, moved, stacked
from printpnp.findings import Report
from printpnp.geometry.units import Box, Matrix, Size
from printpnp.graphics.color import grey
from printpnp.graphics.display_list import Group
from printpnp.layout.text.block import TextBlock
from printpnp.layout.text.labels import Labeller
from printpnp.pdf.document import Page
from printpnp.pdf.navigation import Bookmark, Link
from printpnp.places import Where
from printpnp.schema.text_keys import TextProps

_MARGIN = 16.0  # mm
_BODY_POINTS = 10
_OURS = Where("")

# Each kind of text: its size in points, and other keys of a text element.
_STYLES: dict[str, tuple[float, dict[str, Any]]] = {
    "body": (_BODY_POINTS, {}),
    "bullet": (_BODY_POINTS, {}),
    "table": (9, {"stroke": grey(0.75)}),
    "table_head": (9, {"stroke": grey(0.4), "bold": True}),
}


class _Labels(Typefaces):
    """Plain text in our own font. Any word may break, so nothing is ever reported."""

    def __init__(self, labeller: Labeller) -> None:
        super().__init__(Report(), rtl=False)
        self._labeller = labeller
        self._styles = dict(_STYLES)
        self._props: dict[str, TextProps] = {}

    def style(self, points: float, properties: dict[str, Any]) -> str:
        """The name of the style that has this size and these keys."""
        name = repr((points, properties))
        self._styles[name] = points, properties
        return name

    def props(self, style: str) -> TextProps:
        if style not in self._props:
            self._props[style] = self.block(plain_words("", _OURS), style).style.props
        return self._props[style]

    def block(self, words: Words, style: str, align: str | None = None) -> TextBlock:
        points, properties = self._styles[style]
        if align:
            properties = {**properties, "align": align}
        text = "".join(piece.text for piece in words.pieces)
        return self._labeller.block(text, points, **properties)


class Document:
    """A document in the making. Each block goes under the last one, or on a new page."""

    def __init__(self, size: Size, footer: str, labeller: Labeller) -> None:
        page_width, page_height = size
        self.size = size
        self.width = page_width - 2 * _MARGIN  # between the margins
        self.labeller = labeller
        self._footer = footer
        self._area = TextArea(self.width, page_height - 2 * _MARGIN)
        self._frame = Frame(0, self.width)
        self._labels = _Labels(labeller)
        self._setter = Setter(FigureSetter(self._labels, self._area.height), self._area)
        self._strips: list[Strip] = []
        self._starts_page = False

    def pages(self, first: int = 1, total: int | None = None) -> list[Page]:
        """The finished pages, each with its number, the footer and its headings' bookmarks.

        Pages that are part of a larger file are numbered from `first`, of its `total`.
        """
        tr = catalogue_for(self.labeller)
        foot = Box(_MARGIN, self.size[1] - 11, self.width, 3)
        filled = paginate(self._strips, self._area)
        pages = []
        for number, columns in enumerate(filled, first):
            page = drawn_page(columns, self.size, (_MARGIN, _MARGIN))
            words = tr("page {number} of {total}", number=number, total=total or len(filled))
            footer = self.labeller.line(f"{words} · {self._footer}", foot, 7, color=grey(0.4))
            pages.append(page._replace(layers=[*page.layers, *footer]))
        return pages

    def _append(self, strips: Sequence[Strip], after: float, keep_with: float = 0) -> None:
        if not strips:
            return
        if self._starts_page:
            strips[0].starts = "page"
            self._starts_page = False
        strips[-1].after = after
        strips[-1].needs = keep_with
        if keep_with:
            keep_together(strips, Keep.ALWAYS)
            strips[-1].keep = Keep.ALWAYS
        self._strips += strips

    def add(self, *layers: Layer) -> None:
        """Draws within the box that `room` last gave."""
        self._strips[-1].layers += layers

    def link(self, link: Link) -> None:
        """Makes a part of the box that `room` last gave lead somewhere."""
        self._strips[-1].links.append(link)

    def new_page(self) -> None:
        """Goes to the top of a new page, unless the current one is still empty."""
        self._starts_page = True

    def room(self, height: float, after: float = 0, keep_with: float = 0) -> Box:
        """Takes the next stretch of the page, to `add` to, and leaves a gap of `after` under it.

        It goes on a new page unless `keep_with` more would fit under it. Its box is not yet where
        it will be on the page, so only what is placed by that box moves with it.
        """
        self._append([Strip(height)], after, keep_with)
        return Box(0, 0, self.width, height)

    def _lines(self, words: str, frame: Frame, points: float, **style: Any) -> list[Strip]:
        name = self._labels.style(points, style)
        return self._labels.lines(plain_words(words, _OURS, name), frame)

    def text(
        self,
        words: str,
        points: float = _BODY_POINTS,
        after: float = 2.5,
        keep_with: float = 0,
        **style: object,
    ) -> None:
        """Adds a paragraph. `style` holds keys of a template's text, such as bold."""
        lines = self._lines(words, self._frame, points, **style) or [Strip(0.0)]
        self._append(lines, max(0.0, after - 0.07 * points), keep_with)

    def title(self, words: str) -> None:
        """Starts a page with a title."""
        self.new_page()
        self._heading(words, Bookmark(words, 1), 20, keep_with=0)

    def heading(self, words: str, keep_with: float = 16) -> None:
        """Adds a heading, on a page that has `keep_with` mm left under it."""
        self._heading(words, Bookmark(words, 2), 13, keep_with)

    def _heading(self, words: str, bookmark: Bookmark, points: float, keep_with: float) -> None:
        lines = self._lines(words, self._frame, points, bold=True) or [Strip(0.0)]
        lines[0].bookmark = bookmark
        lines[0].before = 6
        self._append(lines, 1.8, keep_with)

    def _block(self, block: Block) -> None:
        strips = self._setter.strips([block], self._frame)
        if strips:
            strips[0].before = 0
        self._append(strips, after=2.5)

    def bullets(self, lines: Sequence[str]) -> None:
        """Adds a list."""
        bullet = plain_words("•", _OURS)
        items = [blocks.ListItem(bullet, [plain_words(line, _OURS)]) for line in lines]
        if items:
            self._block(blocks.ItemList(items))

    def table(
        self, shares: Sequence[float], header: Sequence[str], rows: Sequence[Sequence[str]]
    ) -> None:
        """Adds a table, whose columns divide the width in proportion to `shares`."""
        cells = [[[plain_words(text, _OURS)] for text in row] for row in (header, *rows)]
        self._block(blocks.Table(cells[0], cells[1:], _OURS, shares=shares, least_rows=3))

    def step(self, step: Step, number: int | None = None) -> None:
        """Adds a step, with its diagram on the left and its words on the right."""
        diagram = Diagram(self.labeller)
        step.draw(diagram)

        frame = self._frame.inset(DIAGRAM_WIDTH + 13)
        heading = stacked(self._lines(step.heading, frame, 11, bold=True))
        heading.after = 1
        words = stacked([heading, *self._lines(step.words, frame, _BODY_POINTS)])
        box = self.room(max(DIAGRAM_HEIGHT, words.height + 1), after=3.5)

        self.add(Group(tuple(diagram.items), Matrix.move(box.x, box.y)))
        if number:
            place = Box(frame.x - 8, 0.3, 8, box.height)
            self.add(*self.labeller.draw(str(number), place, 17, bold=True, color=RED))
        self.add(*moved(words.layers, 0, 1))
