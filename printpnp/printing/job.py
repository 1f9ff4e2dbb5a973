"""From laid-out cards to numbered sheets, in the files that they will be printed from."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import partial
from itertools import groupby

from printpnp import limits
from printpnp.findings import Report
from printpnp.game.model import Deck, Game
from printpnp.game.pieces import side_of
from printpnp.game.print_settings import PrintSettings
from printpnp.impose.imposition import DeckPieces, count_sheets, impose
from printpnp.impose.methods import METHODS
from printpnp.impose.sheet import Piece, Sheet
from printpnp.layout.face import Face
from printpnp.layout.game_layout import Design, GameLayout
from printpnp.method_names import FRONTS_ONLY
from printpnp.printing.cautions import (
    check_butted_backs,
    check_gutter,
    check_settings,
    check_shared_files,
    tell_of_parts,
)
from printpnp.printing.deck_pieces import is_two_sided, least_gutter, parts_of, pieces_of
from printpnp.printing.output_files import OutputFile, output_files
from printpnp.tuples import NamedTuple


class PrintedCard(NamedTuple):
    """A card as it will be printed."""

    design: Design
    settings: PrintSettings
    pieces: list[Piece]  # what makes one copy of it: the card itself, tiles, or a box's parts
    parts: tuple[Face, ...] = ()  # of a box that fits no sheet in one piece

    def front_of(self, piece: Piece) -> Face:
        """The face that is printed on the front of one of its pieces."""
        return self.parts[piece.part - 1] if piece.part else self.design.front


class PrintJob(NamedTuple):
    """All that one run prints. A piece's `design` is an index into `printables`."""

    printables: list[PrintedCard]
    outputs: list[OutputFile]

    @property
    def sheets(self) -> list[Sheet]:
        """The sheets of all its files."""
        return [sheet for output in self.outputs for sheet in output.sheets]

    def design_of(self, piece: Piece) -> Design:
        """The card that a piece shows."""
        return self.printables[piece.design].design

    def numbered_pieces(self) -> Iterator[tuple[str, int, Piece]]:
        """Each piece, after the name of its main file and the number of its sheet there."""
        for output in self.outputs:
            file = output.file()
            for number, sheet in enumerate(output.sheets, 1):
                for piece in sheet.pieces:
                    yield file, number, piece


def printables_of(
    layout: GameLayout,
    designs: Sequence[Design],
    settings: Mapping[str, PrintSettings],
    report: Report,
) -> list[PrintedCard]:
    """Each design as its deck's settings will print it.

    A deck that fits no sheet is reported, and its cards have no pieces.
    """
    game = layout.game
    if not designs:
        message = "there is nothing to print: every count is 0"
        report.error("bad-value", message, game.options.where, "raise a count")

    printables: list[PrintedCard] = []
    low_ink_faces: dict[Face, Face] = {}
    for deck, group in groupby(designs, lambda design: design.deck):
        deck_designs = list(group)
        deck_settings = settings_for(game, deck, settings[deck.name])
        pieces = pieces_of(game, deck_designs[0], deck_settings, report)
        check_settings(layout, deck_designs, deck_settings, report)
        check_gutter(deck, settings[deck.name], report)
        is_in_parts = any(piece.part for piece in pieces)
        if is_in_parts:
            tell_of_parts(deck_designs[0], deck_settings, report)

        inked = partial(_inked, layout, deck_settings, low_ink_faces)
        prints_backs = METHODS[deck_settings.method].prints_backs
        for design in deck_designs:
            back = inked(design.back) if design.back and prints_backs else None
            printed = Design(deck, design.card, inked(design.front), back)
            numbered = [Piece(len(printables), *piece[1:]) for piece in pieces]
            parts = tuple(map(inked, parts_of(design))) if is_in_parts else ()
            printables.append(PrintedCard(printed, deck_settings, numbered, parts))
    return printables


def settings_for(game: Game, deck: Deck, settings: PrintSettings) -> PrintSettings:
    """The settings as a deck can follow them.

    Stickers and the like print as fronts alone, or a duplex printer would ink their liner.
    """
    settings = settings._replace(gutter=max(settings.gutter, least_gutter(deck)))
    if deck.kind != "card" and settings.stock and not is_two_sided(game, deck):
        return settings._replace(method=FRONTS_ONLY)
    return settings


def _inked(
    layout: GameLayout, settings: PrintSettings, low_ink_faces: dict[Face, Face], face: Face
) -> Face:
    """The face, or its pale form for `low_ink`.

    `low_ink_faces` keeps the pale faces, so that cards which share a face go on sharing it.
    """
    if not settings.low_ink:
        return face
    if face not in low_ink_faces:
        low_ink_faces[face] = layout.in_low_ink(face)
    return low_ink_faces[face]


def make_job(
    game: Game, printables: list[PrintedCard], copies: Sequence[int], report: Report
) -> PrintJob:
    """Lays so many `copies` of each printable on sheets, and shares the sheets out over files."""
    wanted = list(zip(printables, copies, strict=True))
    total = sum(len(printable.pieces) * count for printable, count in wanted)
    if total > limits.PIECES:
        problem = limits.too_many_pieces(f"with its tiles, the game has {total:,} pieces")
        report.add(problem.at(game.options.where))
        return PrintJob(printables, [])

    sheets = sheets_of_pieces(game, printables, _pieces_of_copies(printables, copies))
    return job_of_sheets(printables, sheets, report)


def job_of_sheets(printables: list[PrintedCard], sheets: list[Sheet], report: Report) -> PrintJob:
    """Shares sheets out over files. Those with backs must come first."""
    outputs = output_files(sheets)
    designs = [printable.design for printable in printables]
    check_shared_files(outputs, designs, report)
    check_butted_backs(outputs, designs, report)
    return PrintJob(printables, outputs)


def outputs_of(
    game: Game, printables: list[PrintedCard], copies: Sequence[int]
) -> list[OutputFile]:
    """The files of sheets that hold so many `copies` of each printable, with nothing checked."""
    return output_files(sheets_of_pieces(game, printables, _pieces_of_copies(printables, copies)))


def sheets_needed(game: Game, samples: Iterable[tuple[PrintedCard, int]]) -> int:
    """How many sheets some decks take, from one card of each and its copies in all."""
    decks = []
    for sample, copies in samples:
        pieces = sample.pieces * copies
        if pieces:
            blank = pieces[0] if _wants_blanks(sample, pieces) else None
            two_sided = is_two_sided(game, sample.design.deck)
            decks.append(DeckPieces(sample.settings, two_sided, pieces, blank))
    return count_sheets(decks)


def sheets_of_pieces(game: Game, printables: list[PrintedCard], pieces: list[Piece]) -> list[Sheet]:
    """Lays some of the printables' pieces on sheets, deck by deck."""
    return impose(_by_deck(game, printables, pieces))


def _by_deck(game: Game, printables: list[PrintedCard], pieces: list[Piece]) -> list[DeckPieces]:
    pieces_by_deck: dict[str, list[Piece]] = {}
    for piece in pieces:
        pieces_by_deck.setdefault(printables[piece.design].design.deck.name, []).append(piece)
    return [_deck_pieces(game, printables, each) for each in pieces_by_deck.values()]


def _pieces_of_copies(printables: list[PrintedCard], copies: Sequence[int]) -> list[Piece]:
    """Every piece in order. A card's copies follow one another, and so do a die's stickers."""
    pieces: list[Piece] = []
    for run in _runs(list(zip(printables, copies, strict=True))):
        if len(run) == 1:
            [(printable, count)] = run
            pieces += printable.pieces * count
            continue
        for copy in range(max(count for _, count in run)):
            for printable, count in run:
                if copy < count:
                    pieces += printable.pieces
    return pieces


def _runs(cards: list[tuple[PrintedCard, int]]) -> list[list[tuple[PrintedCard, int]]]:
    """The cards one by one, but the stickers of a die together. Their sides' numbers rise."""
    runs: list[list[tuple[PrintedCard, int]]] = []
    last_side = math.inf
    for printable, count in cards:
        design = printable.design
        side = side_of(design.card) if design.deck.kind == "dice" else 0
        if side <= last_side:
            runs.append([])
        runs[-1].append((printable, count))
        last_side = side or math.inf
    return runs


def _deck_pieces(game: Game, printables: list[PrintedCard], pieces: list[Piece]) -> DeckPieces:
    first = printables[pieces[0].design]
    blank = _blank(printables, pieces) if _wants_blanks(first, pieces) else None
    return DeckPieces(first.settings, is_two_sided(game, first.design.deck), pieces, blank)


def _wants_blanks(card: PrintedCard, pieces: list[Piece]) -> bool:
    return card.settings.blanks and card.design.deck.kind == "card" and not pieces[0].tile


def _blank(printables: list[PrintedCard], pieces: list[Piece]) -> Piece:
    """A blank piece with the back that most of these pieces have.

    Backs are told apart by their looks, as equal backs need not be one object.
    """
    backs = [printables[piece.design].design.back for piece in pieces]
    looks = [back.fingerprint if back else None for back in backs]
    copies = Counter(looks)
    usual_look = max(copies, key=lambda look: copies[look])
    return pieces[looks.index(usual_look)]._replace(blank=True)
