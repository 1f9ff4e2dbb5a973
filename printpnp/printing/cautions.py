"""What a user must know of their print settings before they print."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from printpnp.findings import Finding, Problem, Report, listing, plural, quoted
from printpnp.game.model import Deck
from printpnp.game.print_settings import PrintSettings
from printpnp.geometry.units import show
from printpnp.impose.methods import METHODS
from printpnp.impose.sheet import Block, Sheet
from printpnp.layout.facts import prints_stamp
from printpnp.layout.game_layout import Design, GameLayout
from printpnp.layout.text.faults import font_faults
from printpnp.layout.text.labels import Labeller
from printpnp.places import flag_place
from printpnp.printing.deck_pieces import is_two_sided, least_gutter
from printpnp.printing.output_files import OutputFile
from printpnp.printing.stamp import covers_text, stamp_fits, stamp_place

_BUTTED = 1.0  # mm of gutter, under which a slip of the knife shows the neighbour
# In one file, whatever its method.
_MUST_AGREE = ("color", "profile", "printer", "stock", "quality")


def check_settings(
    layout: GameLayout, designs: Sequence[Design], settings: PrintSettings, report: Report
) -> None:
    """Reports where a setting cannot be followed to the letter. `designs` are one deck's."""
    game = layout.game
    deck = designs[0].deck
    if not METHODS[settings.method].prints_backs and is_two_sided(game, deck):
        message = f"the {settings.method} method prints no backs"
        game_file = game.options.where._replace(line=None)
        report.note("no-backs", message, game_file, "choose another method for them")

    if text := settings.stamp:
        stamped = [design for design in designs if not prints_stamp(design.front, text)]
        if stamped:
            _check_stamp_text(text, stamped[0], layout.labeller, report)
            _check_under_stamp(text, stamped, layout.labeller, report)


def check_gutter(deck: Deck, asked: PrintSettings, report: Report) -> None:
    """Reports a gutter that is widened, as the deck's pieces need more room."""
    least = least_gutter(deck)
    if asked.gutter >= least:
        return
    pieces, purpose = "its pieces", "the lines around them"
    if deck.cut.shape == "circle":
        pieces, purpose = "round pieces", "a punch"
    message = f"{deck.name}: {pieces} are kept {show(least)} mm apart, to leave room for {purpose}"
    report.note("punch-room", message, deck.where)


def tell_of_parts(box: Design, settings: PrintSettings, report: Report) -> None:
    """Reports that a box is printed in two parts."""
    deck = box.deck
    message = (
        f"{deck.name}: the box is {box.front.cut} when flat, too large for {settings.paper_name} "
        "paper, so it is printed in two parts to glue together"
    )
    report.note("box-in-parts", message, deck.where, "a larger paper takes it in one piece")


def _check_stamp_text(text: str, design: Design, labeller: Labeller, report: Report) -> None:
    """Reports a stamp that has letters which no font has, or that is too long."""
    deck = design.deck
    cut, _ = stamp_place(design.front)
    if lacking := labeller.lacking(text):
        is_from_file = deck.printing.get("stamp") == text
        where = deck.printing.place("stamp") if is_from_file else flag_place("stamp")
        for fault in font_faults(lacking):
            report.error("missing-glyph", f"the stamp {fault.message}", where, fault.hint)
    elif not stamp_fits(text, cut, labeller):
        message = (
            f"{deck.name}: the stamp {quoted(text)} is too long for a piece of {cut}, "
            "and is cut short"
        )
        report.warn("long-stamp", message, deck.where, "shorten it, such as v3")


def _check_under_stamp(
    text: str, designs: Sequence[Design], labeller: Labeller, report: Report
) -> None:
    """Reports the cards whose text the stamp would cover."""
    covered = [design.card for design in designs if covers_text(text, design.front, labeller)]
    if not covered:
        return
    deck = designs[0].deck
    names = listing([card.name for card in covered], 3)
    message = f"{deck.name}: the stamp covers text on {plural(len(covered), 'card')}: {names}"
    hint = "keep text clear of the piece's foot, or set stamp in the print: of the other decks only"
    report.warn("stamp-over-text", message, covered[0].where, hint)


def check_shared_files(
    outputs: Sequence[OutputFile], designs: Sequence[Design], report: Report
) -> None:
    """Reports decks that cannot share their file, and stocks whose files get one name."""
    taken_names: set[str] = set()
    for output in outputs:
        decks = {sheet.settings: designs[sheet.pieces[0].design].deck for sheet in output.sheets}
        report.add(*_disagreements(output, decks))

        first_deck = next(iter(decks.values()))
        for name in output.pdfs():
            if name in taken_names:
                problem = Problem(f"two stocks would both be written to {name}", "rename one")
                report.add(problem.at(first_deck.where))
            taken_names.add(name)


def _disagreements(output: OutputFile, decks: dict[PrintSettings, Deck]) -> Iterator[Finding]:
    """One file has one colour space, one printer, and whatever else its method asks."""
    (first_settings, first_deck), *others = decks.items()
    for settings, deck in others:
        for key in (*_MUST_AGREE, *output.method.must_agree):
            if getattr(settings, key) == getattr(first_settings, key):
                continue
            message = (
                f"{quoted(first_deck.name)} and {quoted(deck.name)} share {output.file()} "
                f"but differ in {key}"
            )
            hint = (
                f"give them the same {key}, "
                "or give one a file of its own with print: {stock: NAME}"
            )
            yield Finding("error", "bad-value", message, deck.where, hint, deck.name)


def check_butted_backs(
    outputs: Sequence[OutputFile], designs: Sequence[Design], report: Report
) -> None:
    """Warns, once, if backs that differ touch one another."""
    decks: dict[str, Deck] = {}
    for output in outputs:
        for sheet in output.sheets:
            for deck in _decks_with_butted_backs(sheet, designs):
                if "butted-backs" not in deck.ignore:
                    decks[deck.name] = deck
    if not decks:
        return

    message = (
        f"unlike backs meet with no gutter in {listing(decks)}, "
        "so a slip of the knife would mark those cards"
    )
    hint = "leave the gutter at twice the bleed, or print each deck by itself with --deck"
    first = next(iter(decks.values()))
    report.add(Finding("warning", "butted-backs", message, first.where, hint, first.name))


def _decks_with_butted_backs(sheet: Sheet, designs: Sequence[Design]) -> Iterator[Deck]:
    """The deck of each piece whose back touches another that looks different."""
    has_butted_pieces = any(block.gutter < _BUTTED for block in sheet.plan.blocks)
    if not (has_butted_pieces and METHODS[sheet.method].prints_backs):
        return
    placed = [designs[piece.design] for piece in sheet.pieces]
    looks = [design.back.fingerprint if design.back else None for design in placed]
    if len(set(looks)) == 1:
        return

    first_place = 0
    for block in sheet.plan.blocks:
        for place, neighbour in _butted_places(block, first_place):
            if looks[place] != looks[neighbour]:
                yield placed[place].deck
                yield placed[neighbour].deck
        first_place += len(block.cells)


def _butted_places(block: Block, first_place: int) -> Iterator[tuple[int, int]]:
    """The places on the sheet of each two of a block's pieces that touch."""
    if block.gutter >= _BUTTED:
        return
    for index, cell in enumerate(block.cells):
        near = cell.grown(_BUTTED)
        # Cells are in reading order, so a cell's next one and those below it are close behind.
        for later in range(index + 1, len(block.cells)):
            if block.cells[later].y > near.bottom:
                break
            if abs(block.cells[later].x - cell.x) < cell.width + _BUTTED:
                yield first_place + index, first_place + later
