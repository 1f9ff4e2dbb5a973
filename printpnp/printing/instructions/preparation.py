"""What to check and what to have at hand, before any paper is spent."""

from __future__ import annotations

from collections import Counter

from printpnp.documents.catalogue import Catalogue
from printpnp.documents.flow import Document
from printpnp.game.model import Deck
from printpnp.game.pieces import side_of
from printpnp.impose.methods import METHODS
from printpnp.impose.methods.record import GLUE, SCORING_TOOL
from printpnp.printing.instructions.audience import Audience
from printpnp.printing.instructions.papers import papers_needed
from printpnp.printing.job import PrintJob

_STACK = 20  # cards, which are thick enough together to measure with a ruler


def add_checks(booklet: Document, job: PrintJob, audience: Audience) -> None:
    """Adds all that might call for another build or another setting."""
    tr = audience.tr
    lines = [
        tr(
            "Read the steps first. Then print one page on plain paper, and measure the ruler in "
            "its margin. If it is short or long, the driver has scaled the page."
        )
    ]
    if any(piece.marked_radius for sheet in job.sheets for piece in sheet.pieces):
        crosses = tr("Each rounded corner has a small cross, which only a corner punch removes.")
        mend = tr("If you have no punch, build again now with --corner-marks off.")
        lines.append(tr.sentences(crosses, "" if audience.is_strangers else mend))
    boxes = _boxes_by_thickness(job)
    for thickness, names in boxes.items():
        which = f"({tr.list(names)})" if len(boxes) > 1 else ""
        lines.append(tr.sentences(which, _box_check(thickness, audience)))
    if not audience.is_strangers and any(
        sheet.settings.color == "cmyk" and sheet.settings.printer.kind != "laser"
        for sheet in job.sheets
    ):
        lines.append(
            tr(
                "These files are CMYK. A driver that takes RGB, as an inkjet's does, gets their "
                "black ink as a dark grey (35, 31, 32). For full black and the brightest colours, "
                "build with --color rgb. To compare the two on your paper, run printpnp calibrate."
            )
        )
    booklet.heading(tr("Before you print"))
    booklet.bullets(lines)


def _box_check(thickness: float, audience: Audience) -> str:
    tr = audience.tr
    measure = tr(
        "Make the cards before you print a box: {count} of them must stack no higher than "
        "{height} mm.",
        count=_STACK,
        height=tr.number(_STACK * thickness),
    )
    if audience.is_strangers:
        return measure
    mend = tr(
        "If yours are thicker, divide their height by {count}, write that as the box's "
        '"thickness", and build again.',
        count=_STACK,
    )
    return tr.sentences(measure, mend)


def _decks(job: PrintJob) -> list[Deck]:
    """The decks that have a piece on some sheet."""
    pieces = (piece for sheet in job.sheets for piece in sheet.pieces)
    return list(dict.fromkeys(job.design_of(piece).deck for piece in pieces))


def _boxes_by_thickness(job: PrintJob) -> dict[float, list[str]]:
    """The names of the boxes, by the thickness of card that they assume."""
    boxes: dict[float, list[str]] = {}
    for deck in _decks(job):
        if deck.kind == "box":
            boxes.setdefault(deck.options.thickness, []).append(deck.options.title or deck.name)
    return boxes


def add_needs(
    booklet: Document,
    job: PrintJob,
    audience: Audience,
    more_papers: Counter[str],
    more_tools: list[str],
    by_machine: bool = False,
) -> None:
    """Adds the list of papers, tools and materials. Cutting `by_machine` takes fewer tools."""
    tr = audience.tr
    lines = []
    for paper, count in (papers_needed(job, audience) + more_papers).items():
        lines.append(tr.plural("{n} sheet: {paper}", "{n} sheets: {paper}", count, paper=paper))
    lines.append(tr.list(dict.fromkeys([*_tools(job, tr, by_machine), *more_tools])))
    if not by_machine:
        lines += _punches(job, tr)
    lines += _blank_dice(job, tr)
    for thickness, names in _boxes_by_thickness(job).items():
        lines.append(
            tr(
                "finished cards of at most {thickness} mm each, to fit in: {boxes}",
                thickness=tr.number(thickness),
                boxes=tr.list(names),
            )
        )
    booklet.heading(tr("You need"))
    booklet.bullets(lines)


def _tools(job: PrintJob, tr: Catalogue, by_machine: bool) -> list[str]:
    tools = [tr("a snap-off knife"), tr("a steel ruler"), tr("a cutting mat")]
    joins_papers = any(len(METHODS[sheet.method].instructions.papers) > 1 for sheet in job.sheets)
    if by_machine and not joins_papers:
        tools.clear()
    for method in dict.fromkeys(sheet.method for sheet in job.sheets):
        tools += map(tr, METHODS[method].instructions.tools)

    pieces = [piece for sheet in job.sheets for piece in sheet.pieces]
    overlaps = {piece.tile.overlap for piece in pieces if piece.tile}
    decks = _decks(job)
    if any(deck.kind in ("standee", "box") for deck in decks):
        tools += [tr(SCORING_TOOL), tr(GLUE)]
    if any(overlaps):
        tools.append(tr(GLUE))
    if 0 in overlaps:
        tools.append(tr("sticky tape"))
    if not by_machine and any(piece.cut.shape == "outline" for piece in pieces):
        tools.append(tr("small scissors"))
    if any(deck.kind == "standee" and not deck.options.base for deck in decks):
        tools.append(tr("a plastic stand for each standee"))
    return tools


def _punches(job: PrintJob, tr: Catalogue) -> list[str]:
    pieces = [piece for sheet in job.sheets for piece in sheet.pieces]
    cuts = {piece.cut for piece in pieces}
    lines = []
    for radius in sorted({cut.radius for cut in cuts if cut.radius}):
        lines.append(tr("a corner punch of {radius} mm radius", radius=tr.number(radius)))
    if sizes := sorted({cut.width for cut in cuts if cut.shape == "circle"}):
        listed = tr.list(f"{tr.number(size)} mm" for size in sizes)
        lines.append(tr("scissors, or a round punch for each size: {sizes}", sizes=listed))
    return lines


def _blank_dice(job: PrintJob, tr: Catalogue) -> list[str]:
    pieces = [piece for sheet in job.sheets for piece in sheet.pieces]
    lines = []
    # A reprint may hold only some of a die's faces, so each die is counted by its commonest.
    stickers: Counter[tuple[float, object]] = Counter()
    for piece in pieces:
        design = job.design_of(piece)
        if design.deck.kind == "dice":
            stickers[max(piece.cut.width, piece.cut.height), side_of(design.card)] += 1
    dice: dict[float, int] = {}
    for (size, _), count in stickers.items():
        dice[size] = max(count, dice.get(size, 0))
    for size, count in sorted(dice.items()):
        lines.append(
            tr.plural(
                "{n} blank die, with flat faces of at least {size} mm",
                "{n} blank dice, with flat faces of at least {size} mm",
                count,
                size=tr.number(size),
            )
        )
    return lines
