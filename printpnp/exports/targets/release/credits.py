"""The last pages of a release: what it is, and whom it credits."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from printpnp.documents import blocks
from printpnp.documents.catalogue import catalogue_for
from printpnp.documents.flow import Document
from printpnp.documents.game_view import GameView
from printpnp.documents.markdown import read_markdown
from printpnp.exports.targets.release.cover import Imprint
from printpnp.expressions.escapes import unescaped
from printpnp.files.finding import shown
from printpnp.findings import Report
from printpnp.geometry.paths import Cut
from printpnp.geometry.units import Box
from printpnp.graphics.display_list import Art, Picture
from printpnp.layout.credits import CREDITS_FILE, credits_of, prints_emoji
from printpnp.layout.face import Face
from printpnp.pdf.document import PlacedFace
from printpnp.pdf.navigation import is_web_address
from printpnp.places import Where
from printpnp.printing.prepare import Prepared

_PICTURE = (60.0, 20.0)  # mm; the most that a logo or a licence's badge takes


def add_credits(document: Document, edition: Prepared, imprint: Imprint, report: Report) -> None:
    """Adds the game's CREDITS.md, and the credit for its emoji if it prints any."""
    game = edition.game
    document.title(catalogue_for(document.labeller)("Credits"))
    document.text(" · ".join(filter(None, imprint)), bold=True, after=5)

    file = shown(game.folder / CREDITS_FILE)
    with report.catching(Where(file)):
        text = credits_of(game, edition.world.files, prints_emoji(_faces(edition)), report)
        if not text and "no-credits" not in game.options.ignore:
            hint = f"write who made it, and its licence, in {CREDITS_FILE} beside the game file"
            report.note("no-credits", "the release credits nobody", Where(shown(game.path)), hint)

        view = GameView(edition.layout, edition.designs, lambda expression: "", {})
        read = list(read_markdown(text, file, view, report, is_ours=False).blocks)
        if read and isinstance(read[0], blocks.Heading):
            del read[0]  # it would only say "Credits" again
        _add_blocks(document, read)


def _faces(edition: Prepared) -> Iterator[Face]:
    """All that is printed: the cards, and the documents' pages."""
    for design in edition.designs:
        yield from design.faces
    for document in edition.documents.pdfs:
        for page in document.pages:
            items = tuple(layer for layer in page.layers if not isinstance(layer, PlacedFace))
            yield Face(Cut("rect", *page.size), items)


def _add_blocks(document: Document, some: Sequence[object]) -> None:
    for block in some:
        if isinstance(block, blocks.Heading):
            document.heading(_text(block.words))
        elif isinstance(block, blocks.Words):
            document.text(_text(block))
        elif isinstance(block, blocks.Code):
            document.text("\n".join(map(_text, block.lines)))
        elif isinstance(block, blocks.Example):
            _add_blocks(document, block.blocks)
        elif isinstance(block, blocks.ItemList):
            _add_list(document, block)
        elif isinstance(block, blocks.Table):
            header, *rows = [list(map(_cell, row)) for row in (block.header, *block.rows)]
            document.table([1] * len(header), header, rows)
        elif isinstance(block, blocks.Figures):
            for figure in block.figures:
                _add_figure(document, figure)


def _add_list(document: Document, items: blocks.ItemList) -> None:
    """Adds a list. What its items hold besides their first paragraph follows each, unindented."""
    lines: list[str] = []
    for item in items.items:
        rest = list(item.blocks)
        if rest and isinstance(rest[0], blocks.Words):
            lines.append(_text(rest[0]))
            del rest[0]
        if rest:
            document.bullets(lines)
            lines = []
            _add_blocks(document, rest)
    document.bullets(lines)


def _add_figure(document: Document, figure: blocks.Figure) -> None:
    if figure.shown and not isinstance(figure.shown, Face):
        art: Art = figure.shown
        scale = min(_PICTURE[0] / art.width, _PICTURE[1] / art.height)
        box = Box(0, 0, art.width * scale, art.height * scale)
        document.room(box.height, after=2)
        document.add(Picture(art, box, box))
    if figure.caption:
        document.text(_text(figure.caption))


def _cell(cell: blocks.Cell) -> str:
    return " ".join(_text(part) for part in cell if isinstance(part, blocks.Words))


def _text(words: blocks.Words) -> str:
    """A paragraph as plain text. A link's address follows it, as licences ask for it on paper."""
    text = ""
    pieces = [piece for piece in words.pieces if not piece.art]
    for piece, following in zip(pieces, [*pieces[1:], None], strict=False):
        text += piece.text
        ends_a_link = piece.link and not (following and following.link == piece.link)
        if ends_a_link and is_web_address(address := piece.link or ""):
            address = address.removeprefix("mailto:")
            text += "" if text.endswith(address) else f" ({address})"
    return unescaped(text)
