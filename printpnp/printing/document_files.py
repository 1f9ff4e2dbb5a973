"""The PDFs that a build writes for a game's documents."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from pathlib import Path

from printpnp.documents.booklet import paper_name
from printpnp.documents.typesetting import SetDocument
from printpnp.pdf.document import About, write_pdf
from printpnp.printing.instructions.rulebooks import DocumentFile


def write_document(typeset: SetDocument, path_of: Callable[[str], Path]) -> dict[str, int]:
    """Write a document's PDFs. Returns how many pages each has, by its file's name."""
    document, title, settings, pages, booklet = typeset
    files = {document.file: (pages, About(title, document.file))}
    if booklet and (name := document.booklet_file):
        files[name] = booklet.sides, About(title, name, flip="short")

    counts = {}
    for name, (its_pages, about) in files.items():
        with path_of(name).open("wb") as file:
            write_pdf(file, its_pages, settings.space, about, quality=settings.quality)
        counts[name] = len(its_pages)
    return counts


def document_files(documents: Sequence[SetDocument]) -> list[DocumentFile]:
    """Those files, as the instructions list them."""
    files = []
    for document, _, _, pages, booklet in documents:
        file = DocumentFile(document.file, len(pages), paper_name(pages[0].size))
        if booklet:
            file = file._replace(
                booklet_file=document.booklet_file,
                booklet_pages=len(booklet.sides),
                booklet_paper=paper_name(booklet.paper),
                is_trimmed=booklet.is_trimmed,
            )
        files.append(file)
    return files
