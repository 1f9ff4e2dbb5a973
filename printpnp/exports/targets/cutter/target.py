"""A cutting machine: sheets with registration marks, and for each sheet the lines to cut."""

from __future__ import annotations

import math
from dataclasses import replace

from printpnp.exports.request import ExportRequest
from printpnp.exports.target import Target
from printpnp.exports.targets.cutter.dxf import dxf_text
from printpnp.exports.targets.cutter.instructions import instruction_pages
from printpnp.exports.targets.cutter.layers import CUT, FOLD, MARKS, Drawing
from printpnp.exports.targets.cutter.registration import Registration
from printpnp.exports.targets.cutter.svg import svg_text
from printpnp.exports.writer import ExportWriter, numbered_stem
from printpnp.findings import Finding
from printpnp.game.model import Deck
from printpnp.game.print_settings import PrintSettings
from printpnp.geometry import paths
from printpnp.geometry.paths import Outline
from printpnp.geometry.units import show
from printpnp.impose.methods import METHODS
from printpnp.impose.sheet import Mark, Sheet, Side
from printpnp.layout.game_layout import Design
from printpnp.pdf.document import About, write_pdf
from printpnp.printing.deck_pieces import is_two_sided
from printpnp.printing.job import PrintedCard, PrintJob, make_job
from printpnp.printing.output_files import OutputFile
from printpnp.printing.pages import write_sheets
from printpnp.schema.game_keys import PRINT

_FOR_A_HAND = ("corner_marks", "cut_lines")


def export(request: ExportRequest, writer: ExportWriter) -> list[Design]:
    """Write the sheets as PDFs, an SVG and a DXF file for each sheet, and the instructions."""
    registration = Registration.asked_for(request.options)
    settings = {}
    for deck in request.decks:
        settings[deck.name] = _for_a_machine(request, deck, registration)
    designs = request.checked(request.prepared.designs)

    prepared = request.prepared.with_settings(settings)
    _tell_of_fit(request, prepared.printable_findings)
    request.report.stop_on_errors()
    printables = [_in_a_honeycomb(printable) for printable in prepared.printables]
    copies = [design.card.count for design in designs]
    job = make_job(request.game, printables, copies, request.report)
    request.report.stop_on_errors()

    labeller = prepared.layout.labeller
    title = f"{request.game.name}, for a cutter"
    printed = _as_printed(job, registration)
    write_sheets(writer.path, printed, title, labeller, request.progress)
    _write_cut_files(job, registration, writer)

    booklet = instruction_pages(request.game.name, job, registration, labeller)
    with writer.path("instructions.pdf").open("wb") as file:
        write_pdf(file, booklet, job.sheets[0].settings.space, About(f"{title}: instructions"))
    return designs


def _for_a_machine(request: ExportRequest, deck: Deck, registration: Registration) -> PrintSettings:
    """A deck's settings with the paper's ends kept for the marks, and no guide on the pieces."""
    settings = request.settings()[deck.name]
    printer = settings.printer
    refusal = METHODS[settings.method].cutter_refusal
    if refusal and is_two_sided(request.game, deck):
        hint = "export with --method duplex or --method adhesive"
        request.tell("error", "bad-value", deck, refusal, hint, key="print")
    if max(printer.margins) > registration.inset:
        message = (
            f"the {printer.name} cannot print registration marks"
            f" {show(registration.inset)} mm from the paper's edge"
        )
        hint = f"give --mark-inset {math.ceil(max(printer.margins))}mm, or choose another printer"
        request.tell("error", "does-not-fit", deck, message, hint, key="print")

    top, right, bottom, left = map(max, printer.margins, registration.margins)
    printer = printer._replace(margins=(top, right, bottom, left))
    return settings._replace(printer=printer, corner_marks=False, cut_lines="marks")


def _in_a_honeycomb(printable: PrintedCard) -> PrintedCard:
    """A card whose pieces, if they are hexagons, lie edge to edge. No ruler need pass them."""
    if printable.design.front.cut.shape != "hex":
        return printable
    return printable._replace(pieces=[piece._replace(straight=False) for piece in printable.pieces])


def _tell_of_fit(request: ExportRequest, found: list[Finding]) -> None:
    """Pass on what was found, with a hint of our own for a piece that fits no sheet."""
    misfits = [finding for finding in found if finding.code == "does-not-fit"]
    hint = "registration marks take room too: choose a larger paper, such as --paper a3"
    hint += request.leaving_out([finding.deck for finding in misfits if finding.deck])
    for finding in found:
        request.report.add(replace(finding, hint=hint) if finding in misfits else finding)


def _write_cut_files(job: PrintJob, registration: Registration, writer: ExportWriter) -> None:
    for output in job.outputs:
        for number, sheet in enumerate(output.sheets, 1):
            stem = numbered_stem(output.file(), number, len(output.sheets))
            size = sheet.sides[0].size
            drawing = [(MARKS, registration.outlines(size)), *_lines_of(sheet, job)]
            writer.path(f"{stem}.svg").write_bytes(svg_text(size, drawing).encode())
            writer.path(f"{stem}.dxf").write_bytes(dxf_text(size, drawing).encode())


def _lines_of(sheet: Sheet, job: PrintJob) -> Drawing:
    """A sheet's folds and cuts. Folds come first, as a piece that is cut loose may move."""
    front = sheet.sides[0]
    cuts: list[Outline] = []
    folds: list[Outline] = []
    for placement in front.placements:
        piece = sheet.pieces[placement.place]
        face = job.printables[piece.design].front_of(piece)
        if face.die and not piece.tile:
            cuts.append(paths.transformed(face.die, placement.matrix))
            folds += paths.contours(paths.transformed(face.folds, placement.matrix))
        else:
            outline = paths.transformed(piece.cut.outline(), placement.matrix)
            cuts += reversed(list(paths.contours(outline)))  # holes first, while the piece is held

    return [(FOLD, folds), (CUT, cuts)] if folds else [(CUT, cuts)]


def _as_printed(job: PrintJob, registration: Registration) -> PrintJob:
    """The job with the marks that a machine needs, and without those that only a hand does."""
    printables = [_without_net_lines(printable) for printable in job.printables]
    outputs = [_with_marks(output, registration) for output in job.outputs]
    return PrintJob(printables, outputs)


def _without_net_lines(printable: PrintedCard) -> PrintedCard:
    """A box or a standee with no printed line, as a machine would leave some of it on the piece.

    The tiles of a net keep theirs, since they are cut by hand.
    """
    design = printable.design
    if not design.front.die or printable.pieces[0].tile:
        return printable
    front = replace(design.front, die=(), folds=())
    parts = tuple(replace(part, die=(), folds=()) for part in printable.parts)
    return printable._replace(design=design._replace(front=front), parts=parts)


def _with_marks(output: OutputFile, registration: Registration) -> OutputFile:
    # Sheets that share a side go on sharing it, as the PDF stores one object once.
    marked: dict[int, Side] = {}
    sheets = []
    for sheet in output.sheets:
        front, *backs = sheet.sides
        if id(front) not in marked:
            marked[id(front)] = _marked(front, registration)
        sheets.append(sheet._replace(sides=(marked[id(front)], *backs)))
    return output._replace(sheets=sheets)


def _marked(front: Side, registration: Registration) -> Side:
    """A front with the registration marks, and without the rings that guide a punch."""
    kept = [mark for mark in front.marks if mark.style != "edged"]
    added = [Mark("solid", outline) for outline in registration.outlines(front.size)]
    return front._replace(marks=(*kept, *added))


TARGET = Target(
    export,
    options=(
        "marks",
        "mark_inset",
        *(key for key in PRINT.keys if key not in (*_FOR_A_HAND, "stock")),
    ),
    next_step="read instructions.pdf. Each sheet has an SVG and a DXF file with its number.",
    has_own_sheets=True,
)
