"""A Markdown file becomes blocks."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Any

from markdown_it.rules_block.table import escapedSplit
from markdown_it.token import Token
from markdown_it.tree import SyntaxTreeNode

from printpnp import limits
from printpnp.documents import blocks
from printpnp.documents.blocks import Block, Figure, Figures, Heading, Piece, Words, plain_words
from printpnp.documents.game_view import GameView
from printpnp.documents.inline import CardMention, Directive, Inline, InlineReader
from printpnp.documents.syntax import masked, parser, unmasked
from printpnp.findings import Report, quoted
from printpnp.graphics.display_list import Art
from printpnp.patterns import lazy_pattern
from printpnp.places import Where
from printpnp.tuples import NamedTuple

_BULLETS = "•–"
_LARGEST_ICON = 128  # pixels high; a larger picture among words gets a place of its own
_ALIGNMENT = "text-align:"
_QUOTE_SIGNS = lazy_pattern(r"^[ \t>]*")
_LOOKALIKES = (
    (re.compile(r"#{2,6}[^\W\d]"), "a heading", "put a space after the # signs"),
    (re.compile(r"\[\^\w+\]:"), "a footnote", "move its words into the text, or into a > box"),
    (re.compile(r"---\n\w+:"), "front matter", "delete it; a document's keys are in game.yaml"),
)


class Credits(NamedTuple):
    """The place of `{{ credits }}`, which are known only once the rest has been read."""

    where: Where


class Passage(NamedTuple):
    """A heading and what stands under it, for comparing a translation with its original."""

    where: Where
    pieces: list[Piece]
    cards: list[CardMention]


class MarkdownFile(NamedTuple):
    """A file, read. `links` are their addresses as typed."""

    blocks: list[Block | Credits]
    passages: list[Passage]
    links: list[tuple[str, Where]]


def read_markdown(
    text: str, file: str, view: GameView, report: Report, is_ours: bool = True
) -> MarkdownFile:
    """A file's blocks. In one that `is_ours`, `{{ }}` and `[[ ]]` are read too."""
    if not is_ours:
        text = re.sub(r"(?<!\\)(\{\{|\[\[)", lambda pair: f"\\{pair[0][0]}\\{pair[0][1]}", text)
    return _Reader(masked(text), file, view, report).read()


class _Reader:
    def __init__(self, source: str, file: str, view: GameView, report: Report) -> None:
        self._source = source
        self._lines = source.split("\n")
        self._file = file
        self._view = view
        self._report = report
        self._inline = InlineReader(file, view, report)
        self._passages = [Passage(Where(file, 1), [], self._inline.cards)]
        self._anchors: Counter[str] = Counter()
        self._list_depth = 0

    def read(self) -> MarkdownFile:
        found: dict[str, Any] = {}
        tokens = parser().parse(self._source, found)
        for token in tokens:
            if token.level >= limits.DEPTH:
                where = Where(self._file, token.map[0] + 1 if token.map else None)
                raise limits.too_deep("this list or example", where)
        read = self._blocks(_tree(tokens))
        self._report_unused_addresses(found)
        self._note_lookalikes(tokens)
        return MarkdownFile(read, self._passages, self._inline.links)

    def _report_unused_addresses(self, found: dict[str, Any]) -> None:
        """`[Setup]: shuffle` looks like words, but gives the address for links called Setup."""
        defined = found.get("references", {})
        unused = [entry for label, entry in defined.items() if label not in self._inline.labels]
        for entry in [*unused, *found.get("duplicate_refs", ())]:
            line = entry["map"][0]
            typed = quoted(unmasked(self._lines[line]))
            message = f"{typed} does not print: it gives a link's address, and no link uses it"
            hint = "delete the line, or put a \\ before its [ to print it"
            self._report.warn("unprinted-text", message, Where(self._file, line + 1), hint)

    def _note_lookalikes(self, tokens: Sequence[Token]) -> None:
        """Note the first line of each kind that other tools' Markdown would read otherwise."""
        numbers = [0]
        for token in tokens:
            if token.type == "paragraph_open" and token.map:
                numbers += range(*token.map)
        for pattern, what, hint in _LOOKALIKES:
            for number in numbers:
                if pattern.match("\n".join(self._lines[number : number + 2])):
                    message = f"this prints as text, though it looks like {what}"
                    self._report.note("not-markdown", message, Where(self._file, number + 1), hint)
                    break

    def _where(self, node: SyntaxTreeNode) -> Where:
        return Where(self._file, node.map[0] + 1 if node.map else None)

    def _blocks(self, parent: SyntaxTreeNode) -> list[Any]:
        read: list[Block | Credits] = []
        for node in parent.children:
            where = self._where(node)
            if node.type == "paragraph":
                read += self._paragraph(node, where, is_nested=not parent.is_root)
            elif node.type == "heading":
                read += self._heading(node, where)
            elif node.type in ("bullet_list", "ordered_list"):
                read.append(self._list(node))
            elif node.type == "blockquote":
                read.append(blocks.Example(self._blocks(node), where))
            elif node.type == "table":
                read.append(self._table(node, where))
            elif node.type == "hr":
                read.append(blocks.Rule())
            else:
                read.append(self._code(node, where))
        return read

    def _parts(self, node: SyntaxTreeNode, where: Where) -> list[Inline]:
        """What a paragraph, a heading or a cell holds, with small pictures set among its words."""
        inline = node.children[0].token
        assert inline
        parts = self._inline.read(inline.meta["parts"], where.line or 1)
        pieces = [part for part in parts if isinstance(part, Piece)]
        self._passages[-1].pieces.extend([*pieces, Piece(blocks.LINE_BREAK)])

        worded_lines = {piece.line for piece in pieces if piece.text.strip()}
        for index, part in enumerate(parts):
            if isinstance(part, Figure) and part.where.line in worded_lines and _is_icon(part):
                parts[index] = _as_icon(part)
        return parts

    def _paragraph(self, node: SyntaxTreeNode, where: Where, is_nested: bool) -> Iterator[Any]:
        for part in _grouped(self._parts(node, where), self._file):
            if not isinstance(part, Directive):
                yield part
            elif part.name == "components":
                yield self._view.components(part.where)
            elif part.name == "contents":
                yield blocks.Contents(part.where)
            elif part.name != "credits":
                yield blocks.Break("page" if part.name == "page_break" else "column")
            elif is_nested:
                self._refuse(part, "a list or an example")
            else:
                yield Credits(part.where)

    def _refuse(self, part: Directive | Figure, place: str) -> None:
        what = f"{{{{ {part.name} }}}}" if isinstance(part, Directive) else "a card's picture"
        hint = "put it on a line of its own, with blank lines around it"
        self._report.error("not-supported", f"{what} cannot stand in {place}", part.where, hint)

    def _heading(self, node: SyntaxTreeNode, where: Where) -> Iterator[Heading | Figures]:
        self._inline.cards = []
        self._passages.append(Passage(where, [], self._inline.cards))
        pieces = []
        figures = []
        for part in self._parts(node, where):
            if isinstance(part, Piece):
                pieces.append(part)
            elif isinstance(part, Figure):
                figures.append(part)
            else:
                self._refuse(part, "a heading")

        words = Words(pieces, where)
        if words.text or any(piece.art for piece in pieces):
            yield Heading(words, int(node.tag[1]), self._anchor(words.text))
        if figures:
            yield Figures(figures)

    def _anchor(self, title: str) -> str:
        anchor = anchor_of(title)
        self._anchors[anchor] += 1
        earlier = self._anchors[anchor] - 1
        return f"#{anchor}-{earlier}" if earlier else f"#{anchor}"

    def _list(self, node: SyntaxTreeNode) -> blocks.ItemList:
        items = []
        is_tight = True
        self._list_depth += node.type == "bullet_list"
        for number, item in enumerate(node.children, int(node.attrs.get("start", 1))):
            mark = _BULLETS[(self._list_depth - 1) % len(_BULLETS)]
            if node.type == "ordered_list":
                mark = f"{number}{node.markup}"
            items.append(blocks.ListItem(plain_words(mark, self._where(item)), self._blocks(item)))
            is_tight &= all(child.hidden for child in item.children if child.type == "paragraph")
        self._list_depth -= node.type == "bullet_list"
        return blocks.ItemList(items, is_tight)

    def _code(self, node: SyntaxTreeNode, where: Where) -> blocks.Code:
        first = (where.line or 1) + (node.type == "fence")
        lines = []
        for number, line in enumerate(unmasked(node.content).removesuffix("\n").split("\n"), first):
            lines.append(plain_words(line.expandtabs(4).rstrip(), Where(self._file, number)))
        return blocks.Code(lines)

    def _table(self, node: SyntaxTreeNode, where: Where) -> blocks.Table:
        header, *rows = (row for part in node.children for row in part.children)
        styles = [str(cell.attrs.get("style", "")) for cell in header.children]
        aligns = [style.removeprefix(_ALIGNMENT) or None for style in styles]
        for row in rows:
            self._refuse_spare_cells(self._where(row), len(aligns))
        return blocks.Table(self._cells(header), [self._cells(row) for row in rows], where, aligns)

    def _refuse_spare_cells(self, where: Where, columns: int) -> None:
        """Markdown drops the cells past the header's last."""
        line = _QUOTE_SIGNS.sub("", self._lines[(where.line or 1) - 1])
        spare = escapedSplit(line.removeprefix("|"))[columns:]
        if words := unmasked(" ".join(spare)).strip():
            message = f"this row has more cells than the header, so {quoted(words)} has no column"
            hint = "add a column to the header and the line under it, or write \\| for a bar"
            self._report.error("not-supported", message, where, hint)

    def _cells(self, row: SyntaxTreeNode) -> list[blocks.Cell]:
        cells: list[blocks.Cell] = []
        for node in row.children:
            cell = []
            for part in _grouped(self._parts(node, self._where(row)), self._file):
                if isinstance(part, Directive):
                    self._refuse(part, "a table")
                else:
                    cell.append(part)
            cells.append(cell)
        return cells


def _tree(tokens: Sequence[Token]) -> SyntaxTreeNode:
    """The blocks as a tree. Emphasis may nest without end, so a paragraph's parts stay a list."""
    for token in tokens:
        token.meta["parts"] = token.children or []
        token.children = None
    return SyntaxTreeNode(tokens)


def anchor_of(title: str) -> str:
    """How a link names a heading, as on GitHub: "Your turn!" is your-turn."""
    return re.sub(r"[^\w -]", "", title.lower()).replace(" ", "-")


def _is_icon(figure: Figure) -> bool:
    art = figure.shown
    if not isinstance(art, Art) or figure.width or art.is_pdf_page:
        return False
    return art.height <= _LARGEST_ICON and art.width <= 8 * art.height


def _as_icon(figure: Figure) -> Piece:
    assert isinstance(figure.shown, Art)
    return Piece(figure.shown.name, figure.where.line, link=figure.link, art=figure.shown)


def _grouped(parts: list[Inline], file: str) -> Iterator[Words | Figures | Directive]:
    """A paragraph's parts as runs of words and runs of pictures."""
    figures: list[Figure] = []
    for kind, group in groupby(parts, type):
        run: list[Any] = list(group)
        if kind is Figure:
            figures += run
            continue
        if kind is Piece and not any(piece.text.strip() for piece in run):
            continue
        if figures:
            yield Figures(figures)
            figures = []
        if kind is Piece:
            first = next(piece for piece in run if piece.text.strip())
            yield Words(run[run.index(first) :], Where(file, first.line))
        else:
            yield from run
    if figures:
        yield Figures(figures)
