"""What the instructions say, and in what order."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping, Sequence

from printpnp.documents.catalogue import Catalogue, catalogue_for, lacks_a_font
from printpnp.documents.flow import Document
from printpnp.geometry.units import PAPERS, Size
from printpnp.layout.text.labels import Labeller
from printpnp.pdf.document import Page
from printpnp.printing.discards import Discard
from printpnp.printing.instructions import rulebooks
from printpnp.printing.instructions.audience import Audience
from printpnp.printing.instructions.components import add_component_steps
from printpnp.printing.instructions.key_maps import add_key_maps
from printpnp.printing.instructions.method_pages import add_method_pages
from printpnp.printing.instructions.papers import add_driver_settings, add_what_to_print
from printpnp.printing.instructions.preparation import add_checks, add_needs
from printpnp.printing.instructions.rulebooks import DocumentFile
from printpnp.printing.instructions.sheet_maps import add_parts, deck_names, deck_titles
from printpnp.printing.job import PrintJob

_AMERICAN_PAPERS = [PAPERS[name] for name in ("letter", "legal", "tabloid")]


def instruction_pages(
    name: str,
    job: PrintJob,
    discards: Sequence[Discard],
    labeller: Labeller,
    *,
    documents: Sequence[DocumentFile] = (),
    first_pages: Mapping[str, int] | None = None,
    is_reprint: bool = False,
) -> list[Page]:
    """The pages of instructions.pdf for the game of this name.

    With `first_pages` they are for strangers, who get everything in one PDF. It gives the page on
    which each file starts there: every PDF of the job that is not `is_by_hand`, and each document
    or else its booklet. Such pages name no file, printer model, command, flag or offset.
    """
    audience = Audience(catalogue_for(labeller), first_pages)
    booklet = Document(office_paper(job), name, labeller)
    add_instructions(booklet, name, job, audience, documents, discards, is_reprint)
    return booklet.pages()


def office_paper(job: PrintJob) -> Size:
    """The paper for pages of text that go with a job's sheets."""
    is_american = job.printables[0].settings.paper in _AMERICAN_PAPERS
    return PAPERS["letter" if is_american else "a4"]


def add_instructions(
    booklet: Document,
    name: str,
    job: PrintJob,
    audience: Audience,
    documents: Sequence[DocumentFile] = (),
    discards: Sequence[Discard] = (),
    is_reprint: bool = False,
    *,
    lists_pages: bool = True,
) -> None:
    """Adds the instructions. Without `lists_pages`, the reader has "What to print" elsewhere."""
    tr = audience.tr
    printer = audience.printer(job.printables[0].settings.printer)

    booklet.title(tr("{game}: how to make it", game=name))
    if lacks_a_font(booklet.labeller) and not audience.is_strangers:
        booklet.text(
            "These pages are in English, as printpnp has no font for the cards' language. "
            "For Chinese, install its cjk extra."
        )
    if not job.sheets:
        booklet.text(tr("There is nothing new to print."))
    if discards:
        _add_discards(booklet, discards, tr)

    rows = rulebooks.document_rows(documents, printer, audience)
    has_maps = len(deck_names(job)) > 1
    if job.sheets:
        add_checks(booklet, job, audience)
        papers = rulebooks.document_papers(documents, audience)
        add_needs(booklet, job, audience, papers, rulebooks.document_tools(documents, audience))
        if lists_pages:
            add_what_to_print(booklet, job, audience, rows)
        _add_blanks(booklet, job, tr)
        add_driver_settings(booklet, job, audience)
        if not has_maps:
            add_parts(booklet, job, audience)
    elif rows:
        add_what_to_print(booklet, job, audience, rows)

    add_method_pages(booklet, job, audience)
    add_component_steps(booklet, job, tr)
    add_key_maps(booklet, job, audience)
    if has_maps:
        add_parts(booklet, job, audience)
    rulebooks.add_booklet_steps(booklet, documents, printer, audience)
    if job.sheets:
        _add_if_spoiled(booklet, job, audience, is_reprint)


def _add_blanks(booklet: Document, job: PrintJob, tr: Catalogue) -> None:
    blanks: Counter[str] = Counter()
    for sheet in job.sheets:
        blanks.update(job.design_of(piece).deck.name for piece in sheet.pieces if piece.blank)
    if not blanks:
        return
    titles = deck_titles(job)
    shares = [tr("{count} of {deck}", count=n, deck=titles[deck]) for deck, n in blanks.items()]
    booklet.text(
        tr.plural(
            "Spare places hold {n} blank: {shares}.",
            "Spare places hold {n} blanks: {shares}.",
            blanks.total(),
            shares=tr.list(shares),
        )
    )


def _add_discards(booklet: Document, discards: Sequence[Discard], tr: Catalogue) -> None:
    booklet.heading(tr("Throw away"))
    booklet.text(
        tr(
            "These pieces of your earlier print have changed or left the game. "
            "Take them out before you add the new ones."
        )
    )
    if any(discard.which for discard in discards):
        rows = [(old.deck, old.card, old.which, str(old.copies)) for old in discards]
        header = tr("Deck"), tr("Card"), tr("Which one"), tr("Copies")
        booklet.table((2, 2.4, 5.4, 1.3), header, rows)
    else:
        short_rows = [(old.deck, old.card, str(old.copies)) for old in discards]
        booklet.table((2, 4, 1), (tr("Deck"), tr("Card"), tr("Copies")), short_rows)


def _add_if_spoiled(booklet: Document, job: PrintJob, audience: Audience, is_reprint: bool) -> None:
    tr = audience.tr
    booklet.heading(tr("If something is spoiled"), keep_with=32)
    if audience.is_strangers or is_reprint:  # a reprint's sheets have numbers of their own
        booklet.text(tr("Print its sheet again, both sides if it has two, and make it as before."))
        return

    sheet = f"{job.outputs[0].file()}:1" if len(job.outputs) > 1 else "1"
    booklet.text(
        tr(
            "Do not build again: these commands print just what you lost, with the same settings, "
            "into the folder reprint/. GAME is your game's file or folder. Add the --lang, "
            "--edition or --out that you built with, if any."
        )
    )
    card = 'printpnp reprint GAME --card "NAME"'
    booklet.bullets(
        [
            tr("For a card, named once for each copy: {command}", command=card),
            tr(
                "For a whole sheet, by the number in its margin: {command}",
                command=f"printpnp reprint GAME --spoiled {sheet}",
            ),
        ]
    )
