"""Which paper each page goes on, and how to set the printer's driver for it."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from itertools import groupby
from typing import TYPE_CHECKING

from printpnp.documents.catalogue import ENGLISH, Catalogue, translatable
from printpnp.game.print_settings import Printer
from printpnp.impose import paper_types
from printpnp.impose.methods import METHODS
from printpnp.impose.methods.record import PdfFile, SheetSide
from printpnp.impose.paper_types import Finish
from printpnp.impose.sheet import Sheet
from printpnp.printing.instructions.audience import Audience
from printpnp.printing.job import PrintJob
from printpnp.printing.output_files import OutputFile
from printpnp.tuples import NamedTuple

if TYPE_CHECKING:
    from printpnp.documents.flow import Document

_DRIVER_TYPES: dict[Finish, str] = {
    "glossy": translatable("glossy photo paper"),
    "matte": translatable("matte paper"),
    "plain": translatable("plain paper"),
    "heavy": translatable("heavy paper or card"),
    "labels": translatable("labels"),
}
_BUILT_IN_NAMES = (translatable("inkjet printer"), translatable("laser printer"))


class PrintRow(NamedTuple):
    """A row of "What to print"."""

    file: str
    pages: str
    sheets: str
    paper: str
    driver_type: str


class _Paper(NamedTuple):
    """A paper in words: with its size and weight, and as the driver knows it."""

    words: str
    driver_type: str


def paper_counts(job: PrintJob, tr: Catalogue = ENGLISH) -> Counter[str]:
    """How many sheets of each paper a job takes, by the paper in words."""
    return papers_needed(job, Audience(tr))


def papers_needed(job: PrintJob, audience: Audience) -> Counter[str]:
    """The same, as this audience is told."""
    counts: Counter[str] = Counter()
    for sheet in job.sheets:
        for side in range(len(METHODS[sheet.method].instructions.papers)):
            counts[_paper_for(job, sheet, side, audience).words] += 1
    return counts


def _paper_for(job: PrintJob, sheet: Sheet, side: int, audience: Audience) -> _Paper:
    tr = audience.tr
    settings = sheet.settings
    printer = audience.printer(settings.printer)
    papers = METHODS[sheet.method].instructions.papers
    if side >= len(papers):  # it is printed on the rear of the front's paper
        side = 0
    advice = papers[side]
    if len(papers) == 1 and all(job.design_of(piece).deck.kind == "dice" for piece in sheet.pieces):
        advice = paper_types.SELF_ADHESIVE

    paper = advice.on(printer)
    words = tr(paper.words)
    if settings.stock and side == 0 and audience.is_strangers:
        words = tr('"{stock}" stock, such as {paper}', stock=settings.stock, paper=words)
    elif settings.stock and side == 0:
        words = tr('your "{stock}" stock, such as {paper}', stock=settings.stock, paper=words)
    return _Paper(tr.list([settings.paper_name, words]), driver_type(tr, printer, paper.finish))


def driver_type(tr: Catalogue, printer: Printer, finish: Finish) -> str:
    """The type of paper to choose in this printer's driver."""
    own_names = {"glossy": printer.glossy_setting, "matte": printer.matte_setting}
    return own_names.get(finish) or tr(_DRIVER_TYPES[finish])


def add_what_to_print(
    booklet: Document, job: PrintJob, audience: Audience, more_rows: list[PrintRow]
) -> None:
    """Adds the table of pages and their papers."""
    tr = audience.tr
    rows: list[PrintRow] = []
    for output in job.outputs:
        for name, pdf in audience.pdfs(output).items():
            rows += _print_runs(job, output, name, pdf, audience)
    rows += more_rows

    header = (tr("File"), tr("Pages"), tr("Sheets"), tr("Paper"), tr("Paper type in the driver"))
    shares = (3.1, 3.4 if audience.alternate else 1.15, 1.2, 5.6, 3)
    first = 1 if audience.is_strangers else 0
    booklet.heading(tr("What to print"))
    booklet.table(shares[first:], header[first:], [row[first:] for row in rows])


def _print_runs(
    job: PrintJob, output: OutputFile, name: str, pdf: PdfFile, audience: Audience
) -> Iterator[PrintRow]:
    """A row for each run of a file's pages that go on one kind of paper."""
    tr = audience.tr

    def paper_of(page: SheetSide) -> _Paper:
        sheet = output.sheets[page.sheet]
        paper = _paper_for(job, sheet, page.side, audience)
        words = paper.words
        if pdf.is_two_sided:
            words = tr("{paper}, on both sides", paper=words)
        elif pdf.is_by_hand and page.side:
            words = tr("the same sheets again")
        elif output.lacks_a_back_page(sheet):
            words = tr("{paper}, with no backs", paper=words)
        return paper._replace(words=words)

    first = 1
    for paper, run in groupby(pdf.pages, paper_of):
        pages = list(run)
        sheets = {page.sheet for page in pages}
        numbers = audience.page_range(name, first, first + len(pages) - 1)
        yield PrintRow(name, numbers, str(len(sheets)), *paper)
        first += len(pages)


def add_driver_settings(booklet: Document, job: PrintJob, audience: Audience) -> None:
    """Adds the advice on the driver that holds for this job's printers and colours."""
    tr = audience.tr
    printers = dict.fromkeys(audience.printer(sheet.settings.printer) for sheet in job.sheets)
    lines = [
        tr(
            'Print at "Actual size" or 100 %, never "Fit to page". Turn borderless printing off: '
            "it enlarges the page."
        ),
        tr("Set the orientation to automatic, as pages may be upright or lie on their side."),
    ]
    for printer in printers:
        lines += _advice_for(tr, printer)

    heading = tr("Driver settings")
    if not audience.is_strangers:
        names = [printer_name(tr, printer) for printer in printers]
        heading = tr("Driver settings: {printers}", printers=tr.list(names))
    booklet.heading(heading)
    booklet.bullets(list(dict.fromkeys(lines)))


def printer_name(tr: Catalogue, printer: Printer) -> str:
    """A printer's name, translated if it is one of our own words."""
    return tr(printer.name) if printer.name in _BUILT_IN_NAMES else printer.name


def _advice_for(tr: Catalogue, printer: Printer) -> list[str]:
    if printer.kind == "laser":
        advice = tr(
            "Turn toner saving off, and feed card from the manual tray. Use only paper that is "
            "made for laser printers."
        )
    else:
        advice = tr(
            "Choose the best quality. Load heavy paper a few sheets at a time, and let the ink "
            "dry before you glue or cut."
        )
    lines = [advice, *printer.settings]
    if printer.kind is None:
        lines.append(
            tr(
                "The papers above are for an inkjet. In a laser printer use laser card and laser "
                "labels instead, as inkjet photo paper melts there."
            )
        )
    return lines
