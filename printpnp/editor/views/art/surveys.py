"""Finished art as the game cuts it, or else with the best guess. It runs in a worker."""

from __future__ import annotations

from contextlib import suppress
from functools import partial
from pathlib import Path

from printpnp.editor.folder import GameFolder
from printpnp.editor.page_json import findings_json
from printpnp.editor.routes import Json
from printpnp.editor.views.art.sources import SheetSource, source_at
from printpnp.editor.worker_pictures import offer
from printpnp.expressions.values import as_list, as_text
from printpnp.files.finding import Files
from printpnp.findings import Problem, Report
from printpnp.game.cards.art_decks import ArtReader
from printpnp.game.cards.art_pages import Page, chosen_pages, pages_of
from printpnp.game.cards.sheet_grids import GridChooser
from printpnp.game.entry_file import game_node
from printpnp.game.options import ArtOptions, DeckOptions
from printpnp.geometry.units import CARD_SIZES, Box, Size
from printpnp.graphics.display_list import Art, Picture
from printpnp.pdf.document import Page as PdfPage
from printpnp.pictures.cutouts import page_and_cutout
from printpnp.pictures.loader import PictureLoader
from printpnp.pictures.sheets.finding import find_grids
from printpnp.pictures.sheets.grid import Grid, crossed, even_spans, known_size
from printpnp.pictures.sheets.view import sheet_of
from printpnp.proofs.page_json import rounded
from printpnp.proofs.thumbnails import Thumbnail, ThumbnailIndex
from printpnp.readers.nodes import Map
from printpnp.schema.game_keys import ART, DECK, PRINT
from printpnp.tuples import NamedTuple

_MOST_GUESSED = 12  # pages that are searched for a guess


class _Cut(NamedTuple):
    """A side of a card on its page. `box` is in millimetres."""

    side: str
    name: str
    box: Box
    turn: int
    is_whole_page: bool


def survey(game_file: Path, deck: str, index: int | None) -> Json:
    """A source's pages, their cuts and their grids. Raises Problem if its file cannot be read."""
    files = Files()
    _, game = game_node(game_file, {}, files, Report())
    source = source_at(game, deck, index)
    report = Report()
    reader = _reader(game, source, game_file.parent, files, report)
    size = reader.deck.size if "size" in reader.given else None
    path = files.find(source.file, [game_file.parent], "art")
    paths = [front.path for front in reader.art_files().fronts] if path.is_dir() else [path]

    cuts: dict[Art, list[_Cut]] = {}
    cards: list[Map] = []
    with report.catching(source.keys.where):
        cards = reader.cards()
        cuts = _cuts_by_page(cards, reader.pictures)
    fronts = [cut for each in cuts.values() for cut in each if cut.side == "front"]
    turn = fronts[0].turn if fronts else reader.keys.turn
    is_cut = any(not cut.is_whole_page for cut in fronts)

    pictures = ThumbnailIndex()
    rows: list[Json] = []
    grids: dict[int, Grid] = {}
    for each in paths:
        pages = chosen = pages_of(each, each.parent, reader.pictures)
        with suppress(Problem):  # reading the cards has told of it
            chosen = chosen_pages(pages, reader.keys)
        if is_cut or not grids:  # one guess serves a whole folder
            grids = _grids(chosen or pages, reader.keys, size, is_cut)
        fullest = max(grids.values(), key=lambda grid: len(grid.cells))
        for page in pages:
            row = _page_json(page.art, cuts.pop(page.art, []), pictures)
            row |= {"number": len(rows) + 1, "isChosen": page in chosen}
            rows.append(row | {"grid": _grid_json(grids.get(page.number, fullest), fullest)})
    for art, its_cuts in cuts.items():  # of a file of backs
        rows.append(_page_json(art, its_cuts, pictures))
    offer(pictures)
    return {
        "pages": rows,
        "mode": _mode(source, reader.keys),
        "isPdf": source.is_pdf,
        "isFolder": source.is_folder,
        "cards": len(cards),
        "isCut": is_cut,
        "size": rounded(reader.deck.size),
        "turn": turn if isinstance(turn, int) else 0,
        "written": {key: _as_typed(value) for key, value in source.keys.items()},
        "findings": findings_json(report, GameFolder(game_file.parent)),
    }


def card_names(game: Map, source: SheetSource, folder: Path) -> set[str]:
    """The names of the cards that a source gives. There are none if it cannot be cut."""
    reader = _reader(game, source, folder, Files(), Report())
    with suppress(Problem):
        return {card["name"] for card in reader.cards()}
    return set()


def _as_typed(value: object) -> str:
    return ",".join(map(as_text, as_list(value)))


def _reader(
    game: Map, source: SheetSource, folder: Path, files: Files, report: Report
) -> ArtReader:
    where = source.deck_keys.where
    given = DECK.read(source.deck_keys, where, report)
    deck = DeckOptions.copy_of(Map(where, DECK.defaults().items()).overlaid(given))
    keys = ArtOptions.copy_of(ART.read(source.keys, source.keys.where, report))
    paper = PRINT.read(game.get("print"), where, Report()).get("paper")
    return ArtReader(keys, given, deck, folder, paper, files, PictureLoader(files), report)


def _mode(source: SheetSource, keys: ArtOptions) -> str:
    if keys.grid == "off" or not (source.is_pdf or source.has_grid):
        return "whole"
    return "auto" if keys.origin is None else "hand"


def _cuts_by_page(cards: list[Map], pictures: PictureLoader) -> dict[Art, list[_Cut]]:
    cuts: dict[Art, list[_Cut]] = {}
    for card in cards:
        for side in ("front", "back"):
            if not card[side]:
                continue
            name, cutout = page_and_cutout(card[side])
            art = pictures.find(name, [card.where.folder])
            unit = sheet_of(art).unit
            box = Box(*(length * unit for length in cutout.cut or art.trim_box or art.box))
            on_page = cuts.setdefault(art, [])
            if not any(other.box == box for other in on_page):  # cards may share a back
                on_page.append(_Cut(side, card["name"], box, cutout.turn, cutout.cut is None))
    return cuts


def _grids(pages: list[Page], keys: ArtOptions, size: Size | None, is_cut: bool) -> dict[int, Grid]:
    """The grids by page number, of which there is always one to start from."""
    if size and keys.turn in (90, 270):
        size = size[1], size[0]
    if is_cut and keys.grid != "off":
        with suppress(Problem):
            plan = GridChooser(pages, keys, size).plan()
            if plan and plan.grids:
                return plan.grids
    if size and keys.origin is not None and isinstance(keys.grid, tuple):
        return {0: _even_grid(keys.origin, size, keys.gap or (0, 0), keys.grid)}

    guesses = {}
    for page in pages[:_MOST_GUESSED]:
        with suppress(Problem):
            grids = find_grids(sheet_of(page.art)).grids
            if grids and len(grids[0].cells) > 1 and grids[0].share > 0.5:
                guesses[page.number] = grids[0]
    return guesses or {0: _centred(sheet_of(pages[0].art).box, size or CARD_SIZES["poker"])}


def _even_grid(origin: Size, size: Size, gap: Size, shape: tuple[int, int]) -> Grid:
    columns, rows = (even_spans(*axis) for axis in zip(origin, size, gap, shape, strict=True))
    return Grid(crossed(columns, rows), "")


def _centred(page: Box, size: Size) -> Grid:
    size = min(size[0], page.width), min(size[1], page.height)
    shape = int(page.width // size[0]), int(page.height // size[1])
    area = page.centred(shape[0] * size[0], shape[1] * size[1])
    return _even_grid((area.x, area.y), size, (0, 0), shape)


def _grid_json(grid: Grid, fullest: Grid) -> Json:
    """A page's grid. A partly filled page has the fullest one's, as a drag moves them all."""
    if grid.shape != fullest.shape:
        grid = fullest
    return {
        "count": grid.shape,
        "origin": rounded(grid.hull[:2]),
        "size": rounded(known_size(grid.size, 0.05) or grid.size),
        "gap": rounded(grid.gap),
    }


def _page_json(art: Art, cuts: list[_Cut], pictures: ThumbnailIndex) -> Json:
    whole = sheet_of(art).box
    size = whole.width, whole.height
    make_page = partial(PdfPage, size, [Picture(art, whole, whole)])
    return {
        "name": Path(art.name).name,
        "picture": "art:" + pictures.add(sheet_of(art).key, Thumbnail(make_page, size, None)),
        "size": rounded(size),
        "cuts": [{"side": cut.side, "name": cut.name, "box": rounded(cut.box)} for cut in cuts],
    }
