"""Key maps: each tiled board, small, with the names of its tiles and how to join them."""

from __future__ import annotations

from printpnp.documents.diagrams import RED, Diagram
from printpnp.documents.flow import Document
from printpnp.geometry.paths import Cut
from printpnp.geometry.units import Matrix
from printpnp.graphics.color import WHITE
from printpnp.impose.sheet import Tile
from printpnp.pdf.document import PlacedFace
from printpnp.printing.instructions.audience import Audience
from printpnp.printing.job import PrintedCard, PrintJob

_TALLEST_MAP = 105.0  # mm

# By a tile's name, the number of the sheet that each copy of the tile is on.
_TileSheets = dict[str, list[int]]


def add_key_maps(booklet: Document, job: PrintJob, audience: Audience) -> None:
    """Adds a key map for each board that is printed in tiles."""
    boards: dict[int, _TileSheets] = {}
    files: dict[int, str] = {}
    named = {output.file(): audience.file(output) for output in job.outputs}
    for file, number, piece in job.numbered_pieces():
        if piece.tile:
            tile_sheets = boards.setdefault(piece.design, {})
            tile_sheets.setdefault(piece.tile.name, []).append(number)
            files[piece.design] = named[file]
    for design, tile_sheets in boards.items():
        _add_key_map(booklet, job.printables[design], files[design], tile_sheets, audience)


def _add_key_map(
    booklet: Document, board: PrintedCard, file: str, tile_sheets: _TileSheets, audience: Audience
) -> None:
    """Adds the board itself, under its tiles' names and their first copies' sheet numbers."""
    tr = audience.tr
    deck = board.design.deck
    front = board.design.front
    tiles = [piece.tile for piece in board.pieces if piece.tile]
    copies = max(map(len, tile_sheets.values()))
    scale = min(booklet.width / front.cut.width, _TALLEST_MAP / front.cut.height)
    height = front.cut.height * scale

    title = deck.options.title or deck.name
    name = f"{title}: {board.design.card.name}" if len(deck.cards) > 1 else title
    booklet.heading(tr("Key map of {board}", board=name), keep_with=height + 25)
    booklet.text(_how_to_join(front.cut, tiles, file, copies, audience))

    box = booklet.room(height, after=3)
    to_page = Matrix(scale, 0, 0, scale, box.x, box.y)
    diagram = Diagram(booklet.labeller)
    for tile in tiles:
        window = to_page.bounds(tile.window)
        caption = tile.name
        if tile.name in tile_sheets:  # a reprint may have only some
            caption += " · " + tr("sheet {number}", number=tile_sheets[tile.name][0])
        diagram.box(window, None, RED)
        ground = window.centred(min(window.width, 22), 4)
        diagram.box(ground, WHITE, None, 1)
        diagram.words(caption, window.centre, 7.5, bold=True, room=ground.width * 0.95)
    booklet.add(PlacedFace(front, to_page), *diagram.items)


def _how_to_join(cut: Cut, tiles: list[Tile], file: str, copies: int, audience: Audience) -> str:
    tr = audience.tr
    size = audience.size(cut)
    sentences = [
        tr.plural(
            "{size} in {n} tile ({file}).",
            "{size} in {n} tiles ({file}).",
            len(tiles),
            size=size,
            file=file,
        )
    ]
    if copies > 1:
        sentences.append(
            tr("Copies: {count}. Each sheet names its tile in the margin.", count=copies)
        )
    sentences.append(tr("Cut each tile on its markers."))
    if overlap := tiles[0].overlap:
        sentences.append(
            tr(
                "Each tile repeats {overlap} mm of its neighbours to the right and below. Start "
                "at the top left, and glue each next tile over that strip, with its edge at the "
                "tips of the arrows.",
                overlap=tr.number(overlap),
            )
        )
    else:
        sentences.append(tr("Lay the tiles edge to edge, and tape them from behind."))
    return tr.sentences(*sentences)
