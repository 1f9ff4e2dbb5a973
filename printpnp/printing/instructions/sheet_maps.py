"""The table of parts, and a map of each sheet that says which deck each cut piece goes to."""

from __future__ import annotations

from collections import Counter
from itertools import groupby

from printpnp.documents.diagrams import Diagram
from printpnp.documents.flow import Document
from printpnp.geometry import paths
from printpnp.geometry.paths import Cut
from printpnp.geometry.units import Box, Matrix
from printpnp.graphics.color import BLACK, WHITE, Color
from printpnp.graphics.display_list import Group, Item
from printpnp.impose.sheet import Piece, Plan, Sheet
from printpnp.printing.instructions.audience import Audience, span, spans
from printpnp.printing.job import PrintJob
from printpnp.printing.output_files import OutputFile
from printpnp.tuples import NamedTuple

_MAPS_IN_A_ROW = 4
_MAP_HEIGHT = 42.0  # mm at most
_CAPTION_POINTS = 7
_SMALLEST_LETTER = 3.5  # points
_MOST_NAMED = 6  # decks under one map; the table of parts has every letter
_BLANK = "–"
_LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
_TINTS = [
    Color(inks)
    for inks in (
        (0.0, 0.1, 0.4, 0.0),
        (0.3, 0.06, 0.0, 0.0),
        (0.0, 0.28, 0.1, 0.0),
        (0.28, 0.0, 0.35, 0.0),
        (0.2, 0.25, 0.0, 0.0),
        (0.0, 0.0, 0.0, 0.16),
    )
]


class _PartsRow(NamedTuple):
    """What one row of the table of parts is about."""

    deck: str
    cut: Cut
    file: str


class _Contents(NamedTuple):
    """All that a sheet's map shows: its places, and the deck in each. A blank has none."""

    plan: Plan
    decks: tuple[str | None, ...]


def deck_names(job: PrintJob) -> list[str]:
    """The decks that are printed, in the order in which they come off the sheets."""
    indexes = [piece.design for sheet in job.sheets for piece in sheet.pieces if not piece.blank]
    return list(dict.fromkeys([job.printables[index].design.deck.name for index in indexes]))


def deck_titles(job: PrintJob) -> dict[str, str]:
    """What the instructions call each deck: its title in the printed language, or its name."""
    decks = (printable.design.deck for printable in job.printables)
    return {deck.name: deck.options.title or deck.name for deck in decks}


def _letter(index: int) -> str:
    """A, B and so on, then AA."""
    more, last = divmod(index, len(_LETTERS))
    return (_letter(more - 1) if more else "") + _LETTERS[last]


def add_parts(booklet: Document, job: PrintJob, audience: Audience) -> None:
    """Adds the table of each deck's pieces and their sheets. With several decks, maps follow."""
    tr = audience.tr
    sheet_numbers: dict[_PartsRow, set[int]] = {}
    times_placed: Counter[Piece] = Counter()
    for file, number, piece in job.numbered_pieces():
        if piece.blank:
            continue
        printable = job.printables[piece.design]
        deck = printable.design.deck.name
        times_placed[piece] += 1
        row = _PartsRow(deck, printable.design.front.cut, file)
        sheet_numbers.setdefault(row, set()).add(number)

    # A board counts once, however many of its tiles are printed.
    copies: Counter[str] = Counter()
    for printable in job.printables:
        copies[printable.design.deck.name] += max(times_placed[one] for one in printable.pieces)

    order = {deck: index for index, deck in enumerate(deck_names(job))}
    files = {output.file(): audience.file(output) for output in job.outputs}
    titles = deck_titles(job)
    rows = []
    for row, numbers in sheet_numbers.items():
        sheets = f"{files[row.file]}: {spans(numbers)}"
        if audience.is_strangers:  # two ranges in a row would be hard to tell apart
            sheets = f"{spans(numbers)} ({files[row.file]})"
        pieces = str(copies[row.deck])
        letter = _letter(order[row.deck])
        rows.append((letter, titles[row.deck], pieces, audience.size(row.cut), sheets))

    header = ("", tr("Deck"), tr("Pieces"), tr("Size"), tr("Sheets"))
    shares = (0.6, 3.2, 1.1, 2.8, 4)
    has_maps = len(order) > 1
    first = 0 if has_maps else 1
    booklet.heading(tr("Parts"), keep_with=25)
    booklet.table(shares[first:], header[first:], [row[first:] for row in rows])
    if has_maps:
        _Maps(booklet, job, audience, order).add()


class _Maps:
    """Draws the maps of one job's sheets. Like sheets that follow one another share a map."""

    def __init__(
        self, booklet: Document, job: PrintJob, audience: Audience, order: dict[str, int]
    ) -> None:
        self._booklet = booklet
        self._job = job
        self._audience = audience
        self._order = order
        self._titles = deck_titles(job)
        self._pieces: dict[tuple[Cut, float, str | None], tuple[Item, ...]] = {}

    def add(self) -> None:
        tr = self._audience.tr
        self._booklet.heading(tr("Sort the pieces"), keep_with=_MAP_HEIGHT + 25)
        self._booklet.text(
            tr(
                'Hold a sheet with its fronts towards you and its "top" arrow pointing up. The '
                "letter in each place is that piece's deck. A dash is a blank."
            ),
            after=4,
        )
        maps = [one for output in self._job.outputs for one in self._maps_of(output)]
        for start in range(0, len(maps), _MAPS_IN_A_ROW):
            self._add_row(maps[start : start + _MAPS_IN_A_ROW])

    def _contents(self, sheet: Sheet) -> _Contents:
        design_of = self._job.design_of
        decks = (None if piece.blank else design_of(piece).deck.name for piece in sheet.pieces)
        return _Contents(sheet.plan, tuple(decks))

    def _maps_of(self, output: OutputFile) -> list[tuple[_Contents, str]]:
        """What each of a file's maps shows, and its caption."""
        tr = self._audience.tr
        file = self._audience.file(output)
        maps = []
        first = 1
        for contents, run in groupby(output.sheets, self._contents):
            count = len(list(run))
            if count == 1:
                sheets = tr("sheet {number}", number=first)
            else:
                sheets = tr("sheets {numbers}", numbers=span(first, first + count - 1))
            decks = dict.fromkeys(deck for deck in contents.decks if deck is not None)
            names = [f"{_letter(self._order[deck])}\u00a0{self._titles[deck]}" for deck in decks]
            maps.append((contents, f"{tr.list([file, sheets])}\n{tr.list(names, _MOST_NAMED)}"))
            first += count
        return maps

    def _add_row(self, maps: list[tuple[_Contents, str]]) -> None:
        labeller = self._booklet.labeller
        pitch = self._booklet.width / _MAPS_IN_A_ROW
        width = pitch - 3
        style = {"fit": "shrink"}
        papers = [contents.plan.room.area.grown(4) for contents, _ in maps]
        scales = [min(width / paper.width, _MAP_HEIGHT / paper.height) for paper in papers]
        height = max(paper.height * scale for paper, scale in zip(papers, scales, strict=True))
        captions = max(labeller.height(words, width, _CAPTION_POINTS, **style) for _, words in maps)

        row = self._booklet.room(height + 1 + captions, after=4)
        for column, (contents, words) in enumerate(maps):
            paper, scale = papers[column], scales[column]
            left = row.x + column * pitch
            top = row.y + height - paper.height * scale
            place = Box(left, top, paper.width * scale, paper.height * scale)
            self._booklet.add(*self._map(contents, place, Matrix.onto(paper, place)))
            caption = Box(left, row.y + height + 1, width, captions)
            self._booklet.add(*labeller.draw(words, caption, _CAPTION_POINTS, **style))

    def _map(self, contents: _Contents, place: Box, to_map: Matrix) -> list[Item]:
        diagram = Diagram(self._booklet.labeller)
        diagram.box(place)
        x, y = place.x + 2, place.y
        diagram.shape(paths.polygon([(x, y - 1.3), (x + 1, y), (x - 1, y)]), BLACK, None)

        cells = [(block.cut, cell) for block in contents.plan.blocks for cell in block.cells]
        for (cut, cell), deck in zip(cells, contents.decks, strict=True):
            corner = Matrix.move(*to_map.apply((cell.x, cell.y)))
            diagram.items.append(Group(self._piece(cut, to_map.scale, deck), corner))
        return diagram.items

    def _piece(self, cut: Cut, scale: float, deck: str | None) -> tuple[Item, ...]:
        """A piece's outline, with its deck's tint and letter."""
        key = cut, scale, deck
        if key not in self._pieces:
            tint, letter = WHITE, _BLANK
            if deck is not None:
                index = self._order[deck]
                tint, letter = _TINTS[index % len(_TINTS)], _letter(index)
            diagram = Diagram(self._booklet.labeller)
            shrink = Matrix(scale, 0, 0, scale, 0, 0)
            box = shrink.bounds(cut.box)
            diagram.shape(paths.transformed(cut.outline(), shrink), tint, None if deck else BLACK)
            points = min(9.0, round(2.6 * min(box.width / len(letter), box.height) * 2) / 2)
            diagram.words(letter, box.centre, max(points, _SMALLEST_LETTER))
            self._pieces[key] = tuple(diagram.items)
        return self._pieces[key]
