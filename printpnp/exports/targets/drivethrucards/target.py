"""DriveThruCards: one PDF/X-1a file for each size. Each card's back is followed by its front."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterator
from datetime import UTC, datetime
from typing import cast

from printpnp.exports.names import file_word
from printpnp.exports.products import DPI, Product, Service
from printpnp.exports.rasterising import RasterJob, centred_page, counter
from printpnp.exports.request import ExportRequest, by_deck
from printpnp.exports.services import SERVICE_OPTIONS, sold_decks
from printpnp.exports.target import Target
from printpnp.exports.targets.drivethrucards.flattening import Flattener
from printpnp.exports.targets.drivethrucards.foreign_pages import obstacle
from printpnp.exports.targets.drivethrucards.inks import LimitedInks, ink_faults
from printpnp.exports.writer import ExportWriter
from printpnp.files.finding import DATA, Files
from printpnp.findings import Report
from printpnp.game.print_settings import PrintSettings
from printpnp.graphics.display_list import Art
from printpnp.graphics.profiles import ColorSpace, color_space
from printpnp.layout.face import Face, Fault
from printpnp.layout.faults import CardFault, findings_of
from printpnp.layout.game_layout import Design
from printpnp.pdf.document import About, Page, write_pdf
from printpnp.pictures.pdf.art import PdfPage
from printpnp.pictures.pdf.tint import Stencil
from printpnp.places import Where

_STANDARD = "PDF/X-1a:2003"
_PDF_VERSION = "1.4"
_INK_LIMIT = 240  # per cent
_BLACK_INK = (0, 0, 0, 1)
_MOST_EPOCH_DIGITS = 11  # a longer number may be past the last year that a date can have

# The pixels give the page, with 1/8 in of bleed all round. The manual says where they are from.
SERVICE = Service(
    "DriveThruCards",
    (
        Product("poker", "2.5x3.5in", (825, 1125)),
        Product("euro-poker", "63x88mm", (819, 1113), is_second_choice=True),
        Product("mini", "1.625x2.5in", (562.5, 825)),
        Product("tarot", "2.75x4.75in", (900, 1500)),
        Product("tile", "6in", (1875, 1875)),
        Product("page", "8x10in", (2475, 3075)),
        Product("letter", "8.5x11in", (2625, 3375)),
        Product("poster", "12x18in", (3675, 5475)),
    ),
)


def export(request: ExportRequest, writer: ExportWriter) -> list[Design]:
    """Write a PDF for each product. Decks of one size share it."""
    designs: list[Design] = []
    by_product: dict[Product, list[Design]] = {}
    for sold in sold_decks(request, SERVICE, _in_swop):
        designs += sold.designs
        by_product.setdefault(sold.product, []).extend(sold.designs)
    _tell_of_replaced_profiles(request)
    _check_inks(request.report, designs)

    space = LimitedInks(color_space().profile, _INK_LIMIT)
    flattener = Flattener(space, DPI, lambda art: _may_keep_vectors(art, request.report))
    count_one = counter(request.progress, "Writing pages", len(designs))
    stem = file_word(request.game.name, "game")
    entries = _pdf_x_entries(_date_of(request.prepared.world.files))
    for product, cards in by_product.items():
        title = f"{request.game.name}: {product.name} cards"
        about = About(title, version=_PDF_VERSION, info=entries)
        pages = _pages(product, cards, space, flattener, count_one)
        with writer.path(f"{stem}-{product.name}.pdf").open("wb") as file:
            write_pdf(file, pages, space, about, dpi=DPI, lossless=True)
    return designs


def _in_swop(settings: PrintSettings) -> PrintSettings:
    """The settings with the service's colours, which are those of the built-in profile."""
    return settings._replace(color="cmyk", profile=None)


def _tell_of_replaced_profiles(request: ExportRequest) -> None:
    message = (
        f"{SERVICE.name} prints to SWOP, so the built-in profile is used and not the deck's own"
    )
    settings = request.settings()
    for deck in request.decks:
        if settings[deck.name].profile:
            request.tell("note", "profile-replaced", deck, message, key="print")


def _check_inks(report: Report, designs: list[Design]) -> None:
    """Report the colours that take more ink than the service allows, and stop on an error."""
    report.withdraw("ink-limit")  # preflight's limit is a home printer's
    report.add(*findings_of(_card_ink_faults(designs)))
    report.stop_on_errors()


def _card_ink_faults(designs: list[Design]) -> Iterator[CardFault]:
    space = color_space()
    for deck, cards in by_deck(designs):
        faults: dict[Face, list[Fault]] = {}
        for design in cards:
            for face in design.faces:
                if face not in faults:
                    found = ink_faults(face, space, _INK_LIMIT, SERVICE.name, deck.where)
                    faults[face] = list(found)
                for fault in faults[face]:
                    yield CardFault(deck, design.card, fault)


def _may_keep_vectors(art: Art, report: Report) -> bool:
    """Whether a page of the user's PDF meets the standard. If not, they are warned."""
    if isinstance(art, Stencil):  # its colours are ours, so flattening it costs no black
        return obstacle(art.inked(_BLACK_INK), _INK_LIMIT) is None

    reason = obstacle(cast("PdfPage", art), _INK_LIMIT)
    if reason:
        message = (
            f"this PDF has {reason}, so it becomes a picture, in which black takes all four inks"
        )
        hint = (
            "to keep its vectors, export it as PDF/X-1a"
            f" with flat CMYK colours of at most {_INK_LIMIT} % ink"
        )
        file, _, _ = art.name.rpartition("#")
        report.warn("flattened-art", message, Where(file), hint)
    return reason is None


def _pages(
    product: Product,
    designs: list[Design],
    space: ColorSpace,
    flattener: Flattener,
    count_one: Callable[[], None],
) -> Iterator[Page]:
    """A back and a front for each copy. A face that cards share is flattened once."""
    width, height = product.page
    pages: dict[tuple[Face, int], Page] = {}

    def page_of(job: RasterJob) -> Page:
        key = job.face, job.turn
        if key not in pages:
            size = (height, width) if job.turn else (width, height)
            opaque = flattener.flattened(job.face, size)
            pages[key] = centred_page(opaque, product.page, job.turn)
        return pages[key]

    for design in designs:
        front, back = map(page_of, product.raster_jobs(design, space))
        for _ in range(design.card.count):
            yield back
            yield front
        count_one()


def _pdf_x_entries(time: datetime) -> dict[str, str]:
    """What PDF/X asks for in a file's information: its version, its trapping and its dates."""
    date = time.strftime("D:%Y%m%d%H%M%S+00'00'")
    return {
        "GTS_PDFXVersion": _STANDARD,
        "Trapped": "/False",
        "CreationDate": date,
        "ModDate": date,
    }


def _date_of(files: Files) -> datetime:
    """When the game's files last changed, so that an unchanged game gives the same bytes.

    SOURCE_DATE_EPOCH overrules it, as a copy of the files has other times.
    """
    fixed = os.environ.get("SOURCE_DATE_EPOCH", "")
    if fixed.isdecimal() and len(fixed) <= _MOST_EPOCH_DIGITS:
        return datetime.fromtimestamp(int(fixed), UTC)

    times = []
    for path in files.seen:
        if os.path.isfile(path) and not path.is_relative_to(DATA):
            times.append(os.path.getmtime(path))
    now = datetime.now(UTC).timestamp()
    latest = max(times, default=now)
    return datetime.fromtimestamp(latest if 0 <= latest <= now else now, UTC)


TARGET = Target(export, options=SERVICE_OPTIONS)
