"""The release: for each edition, one PDF that a stranger can make the game from."""

from __future__ import annotations

from collections.abc import Callable, Iterator

from printpnp.exports.names import Names, file_word
from printpnp.exports.rasterising import counter
from printpnp.exports.request import ExportRequest
from printpnp.exports.target import Target
from printpnp.exports.targets.release.book import Book
from printpnp.exports.targets.release.editions import checked_editions
from printpnp.exports.writer import ExportWriter
from printpnp.files.finding import shown
from printpnp.layout.game_layout import Design
from printpnp.pdf.document import About, Page, write_pdf
from printpnp.places import Where


def export(request: ExportRequest, writer: ExportWriter) -> list[Design]:
    """Write each edition's PDF. Returns the cards of the first."""
    report = request.report
    game = request.game
    books = [Book(edition, report) for edition in checked_editions(request.prepared, report)]
    report.withdraw("emoji-credit")  # the release has that credit
    if not all(book.imprint.version for book in books):
        hint = "write version: 1.0 in the game file, or give --stamp"
        report.note("no-version", "the cover names no version", Where(shown(game.path)), hint)
    report.stop_on_errors()

    stem = "-".join(filter(None, (file_word(game.stem, "game"), game.translation)))
    endings = Names("edition")
    count_one = counter(request.progress, "Writing pages", sum(book.page_count for book in books))
    for book in books:
        settings = book.settings
        about = About(" · ".join(filter(None, book.imprint)))
        name = f"{stem}-{endings.take(book.edition.game.edition or '')}.pdf"
        with writer.path(name).open("wb") as file:
            pages = _counted(book.pages(), count_one)
            write_pdf(file, pages, settings.space, about, quality=settings.quality)
    return books[0].edition.designs


def _counted(pages: Iterator[Page], count_one: Callable[[], None]) -> Iterator[Page]:
    for page in pages:
        yield page
        count_one()


TARGET = Target(
    export,
    options=(
        *("method", "bleed", "gutter", "corner_marks", "cut_lines"),
        *("color", "flip", "blanks", "stamp", "quality"),
    ),
    next_step="read one through, and upload them. Each has all that a player needs.",
    judges_rules=True,
    is_download=True,
)
