"""How to print a game's documents, and how to fold and staple a booklet."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence

from printpnp.documents.catalogue import Catalogue
from printpnp.documents.diagrams import FRONT, PENCIL, Diagram, Step
from printpnp.documents.flow import Document
from printpnp.game.print_settings import Printer
from printpnp.geometry.units import Box
from printpnp.graphics.color import BLACK
from printpnp.impose import paper_types
from printpnp.impose.turning import reloading_step, trial_steps
from printpnp.printing.instructions.audience import Audience, span
from printpnp.printing.instructions.method_pages import add_steps
from printpnp.printing.instructions.papers import PrintRow, driver_type
from printpnp.tuples import NamedTuple


class DocumentFile(NamedTuple):
    """A document's PDF in reading order, and the one that is imposed as a booklet, if there is one.

    Each of a booklet's pages has two of the document's. `flip` is the edge to turn its sheets on.
    """

    file: str
    pages: int
    paper_name: str
    booklet_file: str | None = None
    booklet_pages: int = 0
    booklet_paper: str = ""
    flip: str = "short"
    is_trimmed: bool = False  # the booklet is cut at its marks, once it is folded

    @property
    def sheets(self) -> int:
        """The sheets of paper that it takes. Of the two files, only a booklet is printed."""
        return (self.booklet_pages + 1) // 2 if self.booklet_file else self.pages


def _paper(document: DocumentFile, audience: Audience) -> str:
    size = document.booklet_paper if document.booklet_file else document.paper_name
    return audience.tr.list([size, audience.tr(paper_types.OFFICE.inkjet.words)])


def document_papers(documents: Sequence[DocumentFile], audience: Audience) -> Counter[str]:
    """How many sheets of each paper the documents take."""
    counts: Counter[str] = Counter()
    for document in documents:
        counts[_paper(document, audience)] += document.sheets
    return counts


def document_tools(documents: Sequence[DocumentFile], audience: Audience) -> list[str]:
    """The tools that the documents need."""
    tr = audience.tr
    has_staples = any(document.booklet_file and document.sheets > 1 for document in documents)
    return [tr("a long-reach stapler")] if has_staples else []


def document_rows(
    documents: Sequence[DocumentFile], printer: Printer, audience: Audience
) -> list[PrintRow]:
    """The documents' rows of "What to print"."""
    tr = audience.tr
    rows = []
    for document in documents:
        file, pages, paper = document.file, document.pages, _paper(document, audience)
        if document.booklet_file:
            file, pages = document.booklet_file, document.booklet_pages
            paper = tr("{paper}, on both sides", paper=paper)
        numbers = span(audience.page_number(file, 1), audience.page_number(file, pages))
        setting = driver_type(tr, printer, "plain")
        rows.append(PrintRow(file, numbers, str(document.sheets), paper, setting))
    return rows


def add_booklet_steps(
    booklet: Document, documents: Sequence[DocumentFile], printer: Printer, audience: Audience
) -> None:
    """Adds the steps for each document that is a booklet."""
    tr = audience.tr
    for document in documents:
        if not (file := document.booklet_file):
            continue
        pages = audience.pages(file, range(1, document.booklet_pages + 1))
        both_sides = _both_sides(tr, document.flip, pages)
        if printer.duplex:
            opening = ""
            steps = [Step(tr("Print both sides"), both_sides, _draw_short_turn)]
        else:
            skip = tr("Does your printer turn sheets over by itself? Then leave out steps 1 to 4.")
            opening = tr.sentences(skip, both_sides)
            steps = _by_hand(file, document, audience)

        fold = tr(
            "Lay the first sheet down with the cover underneath, and each next one on top, so "
            "that the page numbers follow on. Fold them together, and staple twice in the fold."
        )
        trim = tr("Then trim the edges at the marks.") if document.is_trimmed else ""
        steps.append(Step(tr("Fold and staple"), tr.sentences(fold, trim), _draw_stapling))
        add_steps(booklet, tr("Booklet: {pages}", pages=pages), opening, steps)


def _both_sides(tr: Catalogue, flip: str, pages: str) -> str:
    if flip == "long":
        return tr(
            "Print {pages} on both sides, at actual size, flipping on the long edge. Leave the "
            "viewer's own booklet setting off.",
            pages=pages,
        )
    return tr(
        "Print {pages} on both sides, at actual size, flipping on the short edge. Leave the "
        "viewer's own booklet setting off.",
        pages=pages,
    )


def _by_hand(file: str, document: DocumentFile, audience: Audience) -> list[Step]:
    tr = audience.tr
    last = document.booklet_pages
    if audience.is_strangers:
        fronts = audience.pages(file, range(1, last + 1, 2))
        backs = audience.pages(file, range(2, last + 1, 2))
    else:
        fronts = tr("the odd pages of {pages}", pages=file)
        backs = tr("the even pages of {pages}", pages=file)
    print_fronts = tr(
        "If the trial sheet, folded, reads like a book, print one side of all the sheets "
        "({pages}). Turn the driver's reverse order off, and keep them in one stack.",
        pages=fronts,
    )
    print_backs = tr(
        "Print the backs ({pages}): one alone at first, and the rest if it matches the trial "
        "sheet.",
        pages=backs,
    )
    return [
        *trial_steps(tr, document.flip, audience.page(file, 1), audience.page(file, 2)),
        Step(tr("Print the fronts"), print_fronts, _draw_sheet),
        reloading_step(tr, document.flip, print_backs),
    ]


def _draw_short_turn(diagram: Diagram) -> None:
    _draw_sheet(diagram)
    diagram.arrow((44, 10), (52, 10), (52, 20), (45, 20))


def _draw_sheet(diagram: Diagram) -> None:
    sheet = Box(11, 3, 31, 22)
    diagram.box(sheet)
    diagram.cards(sheet.grown(-1.5), 2, 1, FRONT, " 1")


def _draw_stapling(diagram: Diagram) -> None:
    for y in (0, 2, 4):
        diagram.line((10, 10 - y), (27, 24 - y), (44, 10 - y), color=PENCIL, width=0.35)
    diagram.line((25.5, 17.5), (25.5, 25.5), (28.5, 25.5), (28.5, 17.5), color=BLACK, width=0.4)
    diagram.arrow((9, 19), (14, 16))
    diagram.arrow((45, 19), (40, 16))
