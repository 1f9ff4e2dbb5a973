"""instructions.pdf, which is set anew only when it would read otherwise."""

from __future__ import annotations

import io
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from printpnp.files.cache import cached
from printpnp.layout.text.labels import Labeller
from printpnp.pdf.document import About, write_pdf
from printpnp.printing.discards import Discard
from printpnp.printing.job import PrintJob

if TYPE_CHECKING:
    from printpnp.printing.instructions.rulebooks import DocumentFile

INSTRUCTIONS = "instructions.pdf"


def write_instructions(
    path: Path,
    name: str,
    job: PrintJob,
    digest: str,
    discards: Sequence[Discard],
    documents: Sequence[DocumentFile],
    labeller: Labeller,
) -> int:
    """Write a build's instructions, and return how many pages they have. `digest` is the job's."""

    def make() -> bytes:
        from printpnp.printing.instructions.booklet import instruction_pages

        pages = instruction_pages(name, job, discards, labeller, documents=documents)
        pdf = io.BytesIO()
        about = About(f"{name}: instructions", INSTRUCTIONS)
        write_pdf(pdf, pages, job.printables[0].settings.space, about)
        return b"%d %b" % (len(pages), pdf.getvalue())

    key = "instructions", name, digest, discards, documents, labeller.digest
    page_count, _, pdf = cached(key, make).partition(b" ")
    path.write_bytes(pdf)
    return int(page_count)
