"""proof.pdf: the findings, any changes, each card's front and back, and the documents."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from printpnp.documents.flow import Document
from printpnp.findings import Finding, plural
from printpnp.geometry import paths
from printpnp.geometry.units import PAPERS, Box, show_size
from printpnp.graphics.color import BLACK
from printpnp.graphics.display_list import Shape, Stroke
from printpnp.pdf.document import Page
from printpnp.pdf.navigation import Bookmark
from printpnp.proofs.contents import ProofCard, ProofContents
from printpnp.proofs.figures import (
    BLEED_PEN,
    QUIET,
    SAFE_PEN,
    SEVERITY_COLORS,
    TRIM_PEN,
    Figure,
    FigureSetter,
    Note,
    shortened,
)
from printpnp.proofs.source_pages import bookmarked_pages
from printpnp.proofs.versions import VersionComparison, tally
from printpnp.proofs.wording import excerpts

# In characters
_LONGEST_PARAGRAPH = 2000


def proof_pages(contents: ProofContents, comparison: VersionComparison | None) -> list[Page]:
    """The pages of proof.pdf, on letter paper if the game prints on that, and else on A4."""
    is_letter = contents.cards[0].settings.paper == PAPERS["letter"]
    title = f"{contents.game.name}: proof"
    book = Document(PAPERS["letter" if is_letter else "a4"], title, contents.labeller)
    setter = FigureSetter(book)

    book.title(shortened(title))
    _add_legend(book)
    _add_deck_table(book, contents.cards)
    _add_document_table(book, contents)
    _add_findings(book, contents.findings)

    if comparison:
        book.heading(f"{tally(comparison.changes)} since {comparison.against}", keep_with=120)
        for caveat in comparison.caveats:
            book.text(shortened(caveat, _LONGEST_PARAGRAPH), 9, 0.5)
        setter.add(_change_figures(comparison))

    for deck, figures in _figures_by_deck(contents).items():
        book.heading(shortened(deck), keep_with=setter.sized(figures[0]).height + 8)
        setter.add(figures)
    return [*book.pages(), *bookmarked_pages(contents.sources), *_document_pages(contents)]


def _add_document_table(book: Document, contents: ProofContents) -> None:
    rows = []
    for document, _, _, pages, booklet in contents.documents:
        folded = plural(len(booklet.sides) // 2, "sheet") if booklet else "none"
        rows.append((document.file, show_size(*pages[0].size), folded, str(len(pages))))
    if rows:
        book.table((4, 3, 4, 2), ("Document, after the cards", "Size", "Booklet", "Pages"), rows)


def _document_pages(contents: ProofContents) -> Iterator[Page]:
    """Each document as it prints, with its bookmarks under one that has its file's name."""
    for document, _, _, pages, _ in contents.documents:
        for index, page in enumerate(pages):
            bookmarks = [mark._replace(level=mark.level + 2) for mark in page.bookmarks]
            file = [] if index else [Bookmark(document.file, 1)]
            yield page._replace(bookmarks=[*file, *bookmarks])


def _add_legend(book: Document) -> None:
    pens = {
        "bleed": BLEED_PEN,
        "trim": TRIM_PEN,
        "safe margin": SAFE_PEN,
        "fault": Stroke(SEVERITY_COLORS["error"], 0.5),
    }
    row = book.room(5, 4)
    _, middle = row.centre
    for index, (word, pen) in enumerate(pens.items()):
        x = row.x + 32 * index
        sample = paths.polyline((x, middle), (x + 7, middle))
        book.add(Shape(sample, None, pen._replace(width=0.5)))
        book.add(*book.labeller.line(word, Box(x + 9, row.y, 22, row.height), 9))


def _add_deck_table(book: Document, cards: Sequence[ProofCard]) -> None:
    by_deck: dict[str, list[ProofCard]] = {}
    for card in cards:
        by_deck.setdefault(card.design.deck.name, []).append(card)

    rows = []
    for deck, deck_cards in by_deck.items():
        first = deck_cards[0]
        size = str(first.design.front.cut)
        designs = len(deck_cards)
        pieces = sum(card.design.card.count for card in deck_cards)
        rows.append((shortened(deck), size, first.settings.method, str(designs), str(pieces)))
    book.table((4, 3, 2, 2, 2), ("Deck", "Size", "Method", "Designs", "Pieces"), rows)


def _add_findings(book: Document, findings: Sequence[Finding]) -> None:
    book.heading(plural(len(findings), "finding") if findings else "No findings")
    gravest_first = list(SEVERITY_COLORS)
    for finding in sorted(findings, key=lambda finding: gravest_first.index(finding.severity)):
        color = SEVERITY_COLORS[finding.severity]
        book.text(f"{finding.severity} · {finding.where}", 8, 0.3, 8, bold=True, color=color)
        for line in finding.message.splitlines():
            book.text(shortened(line, _LONGEST_PARAGRAPH), 9, 0.5)
        book.text(shortened(finding.hint, _LONGEST_PARAGRAPH), 8, color=QUIET)


def _figures_by_deck(contents: ProofContents) -> dict[str, list[Figure]]:
    by_deck: dict[str, list[Figure]] = {}
    for card, indexes in zip(contents.cards, contents.findings_by_card(), strict=True):
        findings = [contents.findings[index] for index in indexes]
        by_deck.setdefault(card.design.deck.name, []).append(_card_figure(card, findings))
    return by_deck


def _card_figure(proof_card: ProofCard, findings: Sequence[Finding]) -> Figure:
    notes = []
    for finding in findings:
        headline = finding.message.splitlines()[0]
        notes.append(Note(f"{finding.severity}: {headline}", SEVERITY_COLORS[finding.severity]))
    card = proof_card.design.card
    faces = list(proof_card.named_sides.items())
    return Figure(card.name, f"×{card.count} · {card.where}", faces, notes)


def _change_figures(comparison: VersionComparison) -> Iterator[Figure]:
    """A figure for each side that has changed. A card's first one says what differs."""
    for changed in comparison.cards:
        change = changed.change
        card = changed.latest.design.card
        notes = [Note(f"{name}: {_from_to(old, new)}", BLACK) for name, old, new in change.fields]
        if change.sides and not notes:
            notes = [Note(f"Only {change.summary} differs.", BLACK)]

        source = f"{change.deck} · ×{card.count} · {card.where}"
        for pair in changed.pairs():
            yield Figure(f"{change.kind}: {card.name}", source, pair, notes)
            notes = []


def _from_to(old: str, new: str) -> str:
    """A field's two values with an arrow between, cut down to the words around each difference."""
    return " → ".join(excerpts(old, new))
