"""One PDF for each deck, with one face a page: for a print shop, or a tool that makes sheets."""

from __future__ import annotations

from collections.abc import Callable, Iterator

from printpnp import limits
from printpnp.exports.names import Names
from printpnp.exports.rasterising import counter
from printpnp.exports.request import ExportRequest, by_deck
from printpnp.exports.target import Target
from printpnp.exports.writer import ExportWriter
from printpnp.game.model import Deck
from printpnp.geometry.units import show_size
from printpnp.layout.game_layout import Design
from printpnp.pdf.document import About, Page, face_page, write_pdf
from printpnp.pdf.navigation import Bookmark


def export(request: ExportRequest, writer: ExportWriter) -> list[Design]:
    """Write the PDFs. Their pages end at the cut, unless a bleed is asked for."""
    settings = request.settings()
    designs = request.checked(request.prepared.designs)
    for deck, cards in by_deck(designs):
        _refuse_too_large(request, deck, cards[0], request.bleed_of(deck))
    request.report.stop_on_errors()

    stems = Names("deck")
    count_one = counter(request.progress, "Writing pages", len(designs))
    for deck, cards in by_deck(designs):
        # One card with no back would put all later fronts on the rear of a sheet.
        if any(design.back for design in cards):
            cards = request.with_backs(cards, "note")
        own = settings[deck.name]
        pages = _pages(cards, request.bleed_of(deck), count_one)
        about = About(f"{request.game.name}: {deck.name}")
        with writer.path(f"{stems.take(deck.name)}.pdf").open("wb") as file:
            write_pdf(file, pages, own.space, about, quality=own.quality)
    return designs


def _refuse_too_large(request: ExportRequest, deck: Deck, design: Design, bleed: float) -> None:
    page = design.front.cut.box.grown(bleed)
    if max(page.width, page.height) > limits.PAGE_MM:
        message = f"a page of {show_size(page.width, page.height)} is too long for a PDF"
        hint = "build prints it in tiles" + request.leaving_out([deck.name])
        problem = limits.exceeded(message, f"{limits.PAGE_MM:,} mm", hint)
        request.tell("error", problem.code, deck, problem.message, problem.hint)


def _pages(designs: list[Design], bleed: float, count_one: Callable[[], None]) -> Iterator[Page]:
    """Each copy's front, and then its back. A card's first page has a bookmark."""
    for design in designs:
        pages = [face_page(face, bleed) for face in design.faces] * design.card.count
        yield pages[0]._replace(bookmarks=[Bookmark(design.card.name)])
        yield from pages[1:]
        count_one()


TARGET = Target(export, options=("bleed", "color", "profile", "quality"), is_download=True)
