"""Which sheets go into which file."""

from __future__ import annotations

import re
from collections.abc import Sequence

from printpnp.files.finding import fingerprint
from printpnp.impose.methods import METHODS
from printpnp.impose.methods.record import Method, PdfFile, pages_of_side
from printpnp.impose.sheet import Sheet
from printpnp.tuples import NamedTuple


class OutputFile(NamedTuple):
    """Sheets that are numbered together: a main PDF, and any others with their backs."""

    stem: str  # a method's `file_stem`, or that of sheets which stay out of a two-sided file
    stock: str | None
    sheets: list[Sheet]

    @property
    def method(self) -> Method:
        """The method that says which files there are. Sheets with backs come first."""
        return METHODS[self.sheets[0].settings.method]

    def file(self, stem: str = "") -> str:
        """The name of the main PDF, or of the one with this stem."""
        stem = stem or self.stem
        if self.stock:
            return f"{stem}-{_file_word(self.stock)}.pdf"
        return f"{stem}.pdf"

    def pdfs(self) -> dict[str, PdfFile]:
        """Its PDFs, by file name. One with no pages, as when no deck has backs, is left out."""
        return {name: pdf for name, pdf in self.with_stand_ins().items() if not pdf.is_stand_in}

    def with_stand_ins(self) -> dict[str, PdfFile]:
        """The same, with those that nobody needs to print, but that a build has always written."""
        files = self.method.files(self.sheets)
        if self.stem != files[0].stem:
            files = [PdfFile(self.stem, pages_of_side(self.sheets, 0))]
        return {self.file(pdf.stem): pdf for pdf in files if pdf.pages}

    def lacks_a_back_page(self, sheet: Sheet) -> bool:
        """Whether this sheet has no second page though others do, which a user must be told."""
        return len(sheet.sides) < len(self.sheets[0].sides)


def output_files(sheets: Sequence[Sheet]) -> list[OutputFile]:
    """Shares sheets out over files. Those with backs must come first."""
    asked_for = {_output_of(sheet).file() for sheet in sheets}
    with_backs = {_output_of(sheet).file() for sheet in sheets if len(sheet.sides) > 1}

    outputs: dict[str, OutputFile] = {}
    for sheet in sheets:
        output = _output_of(sheet)
        method = METHODS[sheet.settings.method]
        # In a two-sided file, two sheets with no backs would print back to back.
        if method.prints_both_sides and len(sheet.sides) == 1:
            fronts = output._replace(stem=METHODS[sheet.method].file_stem)
            if output.file() not in with_backs:
                output = output._replace(stem=method.files([sheet])[0].stem)
            elif fronts.file() in asked_for:  # by decks whose colours or printer may differ
                output = output._replace(stem=f"{output.stem}-one-sided")
            else:
                output = fronts
        outputs.setdefault(output.file(), output).sheets.append(sheet)
    return list(outputs.values())


def _output_of(sheet: Sheet) -> OutputFile:
    """The output of the method that a sheet's decks asked for, as yet with no sheets."""
    return OutputFile(METHODS[sheet.settings.method].file_stem, sheet.settings.stock, [])


def _file_word(stock: str) -> str:
    """A stock's name as a part of a file's name."""
    word = re.sub(r"[^\w-]+", "-", stock.lower()).strip("-")[:40]
    return word or fingerprint(stock.encode())[:6]
