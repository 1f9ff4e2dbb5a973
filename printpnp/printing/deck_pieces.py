"""What a deck asks of its sheets: whether they need backs, and which pieces make a card."""

from __future__ import annotations

from dataclasses import replace

from printpnp.findings import Problem, Report
from printpnp.game.model import Deck, Game
from printpnp.game.print_settings import PrintSettings
from printpnp.impose.grids import PUNCH_ROOM
from printpnp.impose.imposition import fitted
from printpnp.impose.sheet import Piece
from printpnp.layout.face import Face
from printpnp.layout.game_layout import Design
from printpnp.printing.marks import NET_LINE_REACH


def is_two_sided(game: Game, deck: Deck) -> bool:
    """Whether a deck has backs to print.

    The whole deck is asked, not just its chosen cards, so that a reprinted card is as thick as
    the others.
    """
    if deck.kind in ("standee", "box"):
        return False
    whole_deck = next(other for other in game.decks if other.name == deck.name)
    return any("back" in card.templates for card in whole_deck.cards if card.count)


def least_gutter(deck: Deck) -> float:
    """The room that the guides around a deck's pieces need between two of them."""
    if deck.kind in ("standee", "box"):
        return NET_LINE_REACH + 0.5
    return PUNCH_ROOM if deck.cut.shape in ("circle", "outline") else 0.0


def parts_of(design: Design) -> tuple[Face, ...]:
    """The two parts in which a box is printed when it fits no sheet."""
    from printpnp.layout.tuck_boxes import box_parts

    deck = design.deck
    return box_parts(design.front, deck.cut, deck.options.depth or 0.0)


def pieces_of(game: Game, design: Design, settings: PrintSettings, report: Report) -> list[Piece]:
    """The pieces that this card, and any other of its deck, is printed as.

    If it fits no sheet, there are none, and that is reported.
    """
    deck = design.deck
    try:
        return fitting_pieces(design, settings, is_two_sided(game, deck))
    except Problem as problem:
        finding = problem.at(deck.options.place("size"), f"{deck.name}: ")
        report.add(replace(finding, deck=deck.name))
        return []


def fitting_pieces(design: Design, settings: PrintSettings, two_sided: bool) -> list[Piece]:
    """A card whole, a board's tiles or a box's two parts. Raises Problem if none of these fits."""
    deck = design.deck
    is_box = deck.kind == "box"
    piece = Piece(0, design.front.cut, straight=not is_box, corner_marks=settings.corner_marks)
    overlap = deck.options.overlap if deck.options.tile else None
    try:
        return fitted(piece, settings, two_sided, overlap)
    except Problem:
        if not is_box:
            raise

    pieces = []
    try:
        for number, part in enumerate(parts_of(design), 1):
            pieces += fitted(piece._replace(cut=part.cut, part=number), settings, two_sided, None)
    except Problem as problem:
        hint = "choose a larger paper, or share the cards out over two boxes"
        raise Problem(f"even in two parts, {problem.message}", hint, problem.code) from None
    return pieces
