"""A cutting machine: sheets with registration marks, and for each sheet the lines to cut."""

from __future__ import annotations

from dataclasses import replace

from printpnp.exports.request import ExportRequest
from printpnp.exports.target import Target
from printpnp.exports.targets.cutter.dxf import dxf_text
from printpnp.exports.targets.cutter.layers import CUT, FOLD, MARKS, Drawing
from printpnp.exports.targets.cutter.svg import svg_text
from printpnp.exports.writer import ExportWriter
from printpnp.findings import Finding
from printpnp.game.model import Deck
from printpnp.game.print_settings import PrintSettings
from printpnp.geometry import paths
from printpnp.geometry.paths import Outline
from printpnp.geometry.units import Box, Matrix, Size, show
from printpnp.impose.methods import METHODS
from printpnp.impose.sheet import Mark, Sheet, Side
from printpnp.layout.game_layout import Design
from printpnp.printing.deck_pieces import is_two_sided
from printpnp.printing.job import PrintedCard, PrintJob
from printpnp.printing.output_files import OutputFile
from printpnp.printing.pages import write_sheets
from printpnp.schema.game_keys import PRINT

# Registration marks of the Silhouette kind, in millimetres: a square at the top left, and corners
# at the top right and bottom left.
_INSET = 10  # from the paper's edges
_SQUARE = 5
_ARM = 20
_THICKNESS = 0.5
_CLEARANCE = 3  # bare paper between the marks and all else
_SIDE_MARGIN = 7  # along the paper's long sides, between the marks
_END_MARGIN = _INSET + _ARM + _CLEARANCE


def export(request: ExportRequest, writer: ExportWriter) -> list[Design]:
    """Write the sheets as PDFs, and an SVG and a DXF file for each sheet."""
    by_hand = request.settings()
    settings = {
        deck.name: _for_a_machine(request, deck, by_hand[deck.name]) for deck in request.decks
    }
    designs = request.checked(request.prepared.designs)

    prepared = request.prepared.with_settings(settings)
    _tell_of_fit(request, prepared.printable_findings)
    request.report.stop_on_errors()
    request.report.add(*prepared.job_findings)
    request.report.stop_on_errors()

    job = prepared.job
    labeller = prepared.layout.labeller
    title = f"{request.game.name}, for a cutter"
    write_sheets(writer.path, _as_printed(job), title, labeller, request.progress, of_build=False)
    _write_cut_files(job, writer)
    return designs


def _for_a_machine(request: ExportRequest, deck: Deck, settings: PrintSettings) -> PrintSettings:
    """A deck's settings with the paper's ends kept for the marks, and no guide on the pieces."""
    printer = settings.printer
    refusal = METHODS[settings.method].cutter_refusal
    if refusal and is_two_sided(request.game, deck):
        hint = "export with --method duplex or --method adhesive"
        request.tell("error", "bad-value", deck, refusal, hint, key="print")
    if max(printer.margins) > _INSET:
        message = (
            f"the {printer.name} cannot print registration marks"
            f" {show(_INSET)} mm from the paper's edge"
        )
        hint = "choose a printer with narrower margins"
        request.tell("error", "does-not-fit", deck, message, hint, key="print")

    top, right, bottom, left = printer.margins
    margins = (
        max(top, _END_MARGIN),
        max(right, _SIDE_MARGIN),
        max(bottom, _END_MARGIN),
        max(left, _SIDE_MARGIN),
    )
    return settings._replace(
        printer=printer._replace(margins=margins), corner_marks=False, cut_lines="marks"
    )


def _tell_of_fit(request: ExportRequest, found: list[Finding]) -> None:
    """Pass on what was found, with a hint of our own for a piece that fits no sheet."""
    misfits = [finding for finding in found if finding.code == "does-not-fit"]
    hint = "registration marks take room too: choose a larger paper, such as --paper a3"
    hint += request.leaving_out([finding.deck for finding in misfits if finding.deck])
    for finding in found:
        request.report.add(replace(finding, hint=hint) if finding in misfits else finding)


def _registration_marks(size: Size) -> list[Outline]:
    frame = Box(0, 0, *size).grown(-_INSET)
    corner = paths.polygon(
        [
            (0, 0),
            (_ARM, 0),
            (_ARM, _THICKNESS),
            (_THICKNESS, _THICKNESS),
            (_THICKNESS, _ARM),
            (0, _ARM),
        ]
    )
    to_top_right = Matrix(-1, 0, 0, 1, frame.right, frame.y)
    to_bottom_left = Matrix(1, 0, 0, -1, frame.x, frame.bottom)
    return [
        paths.rectangle(Box(frame.x, frame.y, _SQUARE, _SQUARE)),
        paths.transformed(corner, to_top_right),
        paths.transformed(corner, to_bottom_left),
    ]


def _write_cut_files(job: PrintJob, writer: ExportWriter) -> None:
    for output in job.outputs:
        digits = max(2, len(str(len(output.sheets))))
        for number, sheet in enumerate(output.sheets, 1):
            stem = f"{output.file().removesuffix('.pdf')}-{number:0{digits}}"
            size = sheet.sides[0].size
            drawing = _lines_of(sheet, job)
            writer.path(f"{stem}.svg").write_bytes(svg_text(size, drawing).encode())
            writer.path(f"{stem}.dxf").write_bytes(dxf_text(size, drawing).encode())


def _lines_of(sheet: Sheet, job: PrintJob) -> Drawing:
    """A sheet's marks, folds and cuts. Folds come first, as a piece that is cut loose may move."""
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

    drawing = [(MARKS, _registration_marks(front.size))]
    if folds:
        drawing.append((FOLD, folds))
    drawing.append((CUT, cuts))
    return drawing


def _as_printed(job: PrintJob) -> PrintJob:
    """The job with the marks that a machine needs, and without those that only a hand does."""
    printables = [_without_net_lines(printable) for printable in job.printables]
    outputs = [_with_registration_marks(output) for output in job.outputs]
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


def _with_registration_marks(output: OutputFile) -> OutputFile:
    # Sheets that share a side go on sharing it, as the PDF stores one object once.
    marked: dict[int, Side] = {}
    sheets = []
    for sheet in output.sheets:
        front, *backs = sheet.sides
        if id(front) not in marked:
            marked[id(front)] = _marked(front)
        sheets.append(sheet._replace(sides=(marked[id(front)], *backs)))
    return output._replace(sheets=sheets)


def _marked(front: Side) -> Side:
    """A front with the registration marks, and without the rings that guide a punch."""
    kept = [mark for mark in front.marks if mark.style != "edged"]
    added = [Mark("solid", outline) for outline in _registration_marks(front.size)]
    return front._replace(marks=(*kept, *added))


TARGET = Target(
    export,
    options=tuple(key for key in PRINT.keys if key not in ("corner_marks", "cut_lines", "stock")),
    next_step=(
        "print the PDFs at actual size; each sheet has an SVG and a DXF file with its number."
    ),
    has_own_sheets=True,
)
