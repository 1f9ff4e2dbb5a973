"""The sheets of a build as PNG pictures, for a photo kiosk or a program that opens no PDF."""

from __future__ import annotations

from printpnp import limits
from printpnp.exports.page_pictures import PagePicture
from printpnp.exports.rasterising import counter, pixels_of, write_pngs
from printpnp.exports.request import ExportRequest, in_rgb
from printpnp.exports.target import Target
from printpnp.exports.writer import ExportWriter, numbered_stem
from printpnp.findings import Problem
from printpnp.impose.methods.record import PdfFile
from printpnp.layout.game_layout import Design
from printpnp.places import flag_place
from printpnp.printing.job import PrintJob
from printpnp.printing.output_files import OutputFile
from printpnp.printing.pages import PageMaker
from printpnp.schema.game_keys import PRINT

_DEFAULT_DPI = 300


def export(request: ExportRequest, writer: ExportWriter) -> list[Design]:
    """Write a picture of each page that a build would write, named after its PDF."""
    dpi = request.dpi or _DEFAULT_DPI
    job = _job_in_rgb(request)
    _refuse_too_many_pixels(job, dpi)

    files: list[tuple[OutputFile, str, PdfFile]] = []
    for output in job.outputs:
        # The files for turning sheets by hand only repeat the pages of the main one.
        files += [(output, name, pdf) for name, pdf in output.pdfs().items() if not pdf.is_by_hand]

    maker = PageMaker(job, request.game.name, request.prepared.layout.labeller)
    total = sum(len(pdf.pages) for _, _, pdf in files)
    count_one = counter(request.progress, "Drawing sheets", total)
    for output, name, pdf in files:
        pages = [maker.page(output, sheet, side) for sheet, side in pdf.pages]
        space = output.sheets[0].settings.space
        pictures = [PagePicture(page, space, pixels_of(page.size, dpi), dpi) for page in pages]
        stems = [numbered_stem(name, index + 1, len(pages)) for index in range(len(pages))]
        write_pngs(pictures, [[f"{stem}.png"] for stem in stems], writer, count_one)
    return request.prepared.designs


def _job_in_rgb(request: ExportRequest) -> PrintJob:
    """The job of `build --color rgb`. What would stop that build stops the export."""
    settings = {name: in_rgb(own) for name, own in request.settings().items()}
    if str(request.options.get("color", "rgb")).lower() != "rgb":
        hint = "leave it out; for CMYK sheets, use the PDFs of build"
        raise Problem("a PNG cannot be CMYK", hint, where=flag_place("color"))

    prepared = request.prepared.with_settings(settings)
    report = request.report
    report.add(*prepared.settings_findings, *prepared.layout_findings)
    report.add(*prepared.printable_findings, *prepared.preflight_warnings)
    report.stop_on_errors()
    report.add(*prepared.job_findings)
    report.stop_on_errors()
    return prepared.job


def _refuse_too_many_pixels(job: PrintJob, dpi: int) -> None:
    for paper in {sheet.settings.paper for sheet in job.sheets}:
        width, height = pixels_of(paper, dpi)
        if width * height > limits.PIXELS:
            message = f"a sheet's picture would be {width:,} × {height:,}"
            problem = limits.exceeded(message, "200 megapixels", "lower --dpi")
            raise Problem(problem.message, problem.hint, problem.code, where=flag_place("dpi"))


TARGET = Target(
    export,
    options=("dpi", *(key for key in PRINT.keys if key not in ("stock", "quality"))),
    next_step='print them at their own resolution or "actual size", and measure a margin\'s ruler.',
)
