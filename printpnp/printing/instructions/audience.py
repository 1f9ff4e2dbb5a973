"""Who reads the instructions, and so how they name the pages to print."""

from __future__ import annotations

from collections.abc import Collection, Mapping, Sequence

from printpnp.documents.catalogue import Catalogue
from printpnp.game.print_settings import Printer
from printpnp.geometry.paths import Cut
from printpnp.impose.methods.record import PdfFile
from printpnp.printing.output_files import OutputFile
from printpnp.tuples import NamedTuple


class Audience(NamedTuple):
    """The maker, who has a build's files; or strangers, who have one PDF that holds them all.

    For strangers, `first_pages` gives the page of that PDF on which each file starts. The
    files that `alternate` take only every other page from there on.
    """

    tr: Catalogue
    first_pages: Mapping[str, int] | None = None
    alternate: Collection[str] = ()

    @property
    def is_strangers(self) -> bool:
        """Whether to leave out printers' models, commands, flags, paths and offsets."""
        return self.first_pages is not None

    def printer(self, printer: Printer) -> Printer:
        """As much as may be assumed of the reader's printer."""
        return Printer("", printer.margins, False, ()) if self.is_strangers else printer

    def pdfs(self, output: OutputFile) -> dict[str, PdfFile]:
        """The files to print. Of two ways to print the same sheets, only one is given."""
        pdfs = output.pdfs()
        by_hand = {name: pdf for name, pdf in pdfs.items() if pdf.is_by_hand}
        if self.is_strangers:
            return {name: pdf for name, pdf in pdfs.items() if name not in by_hand}
        return by_hand or pdfs

    def page_number(self, file: str, page: int) -> int:
        """The number by which the reader finds a page of a file."""
        if self.first_pages is None:
            return page
        step = 2 if file in self.alternate else 1
        return self.first_pages[file] + (page - 1) * step

    def page(self, file: str, page: int) -> str:
        """One page of a file, in words."""
        words = self.tr("page {number}", number=self.page_number(file, page))
        return words if self.is_strangers else self.tr.list([file, words])

    def pages(self, file: str, pages: Sequence[int]) -> str:
        """All of a file's pages, or every other one, in words. The maker knows it by its name."""
        tr = self.tr
        numbers = [self.page_number(file, page) for page in pages]
        if not self.is_strangers:
            return file
        if len(numbers) == 1:
            return self.page(file, pages[0])
        first, second, last = numbers[0], numbers[1], numbers[-1]
        if second == first + 1:
            return tr("pages {pages}", pages=span(first, last))
        if first % 2:
            return tr("the odd pages of {pages}", pages=span(first, last))
        # Some viewers count odd and even from the start of the range, so that is odd.
        return tr("the even pages of {pages}", pages=span(first - 1, last))

    def page_range(self, file: str, first: int, last: int) -> str:
        """Some of a file's pages in a row, for a table."""
        if file in self.alternate and last > first:
            return self.pages(file, range(first, last + 1))
        return span(self.page_number(file, first), self.page_number(file, last))

    def file(self, output: OutputFile) -> str:
        """An output's main file, in words."""
        name = output.file()
        return self.pages(name, range(1, len(output.pdfs()[name].pages) + 1))

    def size(self, cut: Cut) -> str:
        """A piece's size, and its shape if that is round or a hexagon."""
        tr = self.tr
        across = tr.number(min(cut.width, cut.height))
        if cut.shape == "circle":
            return tr("{size} mm circle", size=across)
        if cut.shape == "hex":
            return tr("{size} mm hexagon", size=across)
        return f"{tr.number(cut.width)} × {tr.number(cut.height)} mm"


def span(first: int, last: int) -> str:
    """A range, such as 1–3."""
    return str(first) if first == last else f"{first}–{last}"


def spans(numbers: set[int]) -> str:
    """Numbers as ranges, such as "1–3, 7"."""
    firsts = sorted(number for number in numbers if number - 1 not in numbers)
    lasts = sorted(number for number in numbers if number + 1 not in numbers)
    return ", ".join(map(span, firsts, lasts))
