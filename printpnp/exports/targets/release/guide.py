"""The page after a release's cover: what the file holds, and what to print on what."""

from __future__ import annotations

from collections.abc import Sequence

from printpnp.documents.flow import Document
from printpnp.documents.strips import Frame, rule
from printpnp.geometry.units import Box
from printpnp.graphics.color import grey
from printpnp.impose.methods import METHODS
from printpnp.pdf.navigation import Link
from printpnp.printing.instructions.audience import Audience
from printpnp.printing.instructions.papers import add_what_to_print
from printpnp.printing.instructions.rulebooks import DocumentFile, document_rows
from printpnp.printing.job import PrintJob
from printpnp.tuples import NamedTuple

_LINE = 7.0  # mm
_NUMBER_WIDTH = 15.0


class Entry(NamedTuple):
    """A line of the contents. It leads to the bookmark that has its `anchor`."""

    title: str
    page: int
    anchor: str


def add_guide(
    document: Document,
    entries: Sequence[Entry],
    job: PrintJob,
    audience: Audience,
    documents: Sequence[DocumentFile],
) -> None:
    """Adds the contents, the table of pages and papers, and how to choose those pages."""
    tr = audience.tr
    document.title(tr("In this file"))
    for entry in entries:
        _add_entry(document, entry)

    settings = job.printables[0].settings
    add_what_to_print(document, job, audience, document_rows(documents, settings.printer, audience))

    lines = [
        tr(
            "Page numbers are those that your PDF viewer shows. Only the pages in this table need "
            "printing."
        ),
        tr(
            'Print at "Actual size" or 100 %, never "Fit to page". Turn borderless printing off: '
            "it enlarges the page."
        ),
    ]
    if audience.alternate:
        lines.append(
            tr("If your viewer cannot choose the odd or even pages of a range, type their numbers.")
        )
    if settings.flip == "long":
        edge = tr("To print on both sides, start at an odd page and flip on the long edge.")
    else:
        edge = tr("To print on both sides, start at an odd page and flip on the short edge.")
    kept = tr(
        "The empty pages keep each front on a sheet of its own, with only its back behind it."
    )
    lines.append(tr.sentences(edge, kept))
    if any(len(METHODS[sheet.method].instructions.papers) > 1 for sheet in job.sheets):
        lines.append(
            tr(
                "With no self-adhesive paper, print fronts and backs on the two sides of card "
                "instead, and go straight to cutting. Try one sheet first: the sides meet less "
                "exactly."
            )
        )
    document.bullets(lines)


def _add_entry(document: Document, entry: Entry) -> None:
    labeller = document.labeller
    box = document.room(_LINE)
    title = box._replace(width=box.width - _NUMBER_WIDTH)
    number = Box(title.right, box.y, _NUMBER_WIDTH, box.height)
    document.add(*labeller.line(entry.title, title, 11))
    document.add(*labeller.line(str(entry.page), number, 11, align="right", bold=True))
    document.add(rule(Frame(0, box.width), box.bottom - 0.1, 0.1, grey(0.75)))
    document.link(Link(box, entry.anchor))
