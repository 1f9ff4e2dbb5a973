"""A build's documents, which are typeset anew only when they would come out otherwise.

A document is always read, which works out its values and finds its cards and pictures. What it
then says is the key to its PDFs, with the fonts and icons that typesetting went on to look up.
"""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path
from typing import Any, NamedTuple

from printpnp.documents.blocks import Block
from printpnp.documents.game_view import GameView
from printpnp.documents.page_plan import PagePlan, document_values
from printpnp.documents.typesetting import plan_of, read_blocks, set_blocks
from printpnp.files import cache
from printpnp.files.finding import fingerprint
from printpnp.findings import Finding, Report
from printpnp.game.documents import GameDocument
from printpnp.game.print_settings import PrintSettings
from printpnp.graphics.display_list import Art
from printpnp.layout.face import Face
from printpnp.layout.resources import Answered
from printpnp.printing.document_files import BuiltDocument, document_files, write_documents
from printpnp.printing.instructions.rulebooks import DocumentFile

_MOST_BYTES = 50_000_000  # of one document's PDFs; larger ones would crowd the pictures out

_Pdfs = tuple[tuple[str, int, str], ...]  # each one's name, number of pages and digest


class _Entry(NamedTuple):
    """A document in a pack. Its PDFs are entries of their own, under their digests."""

    answers: tuple[Answered, ...]
    findings: tuple[Finding, ...]
    listed: DocumentFile
    pdfs: _Pdfs


def built_document(
    document: GameDocument, settings: PrintSettings, view: GameView, report: Report
) -> BuiltDocument:
    """A document that is ready to be written. Its faults go to the report."""
    plan = plan_of(document, settings, view)
    blocks = read_blocks(document, view, report)
    pack = None if settings.low_ink else view.layout.pack  # low ink reads more of a face
    key = _key(document, settings, view, plan, blocks) if pack else ""

    entry: _Entry | None = pack.get(key) if pack else None
    if entry and all(map(view.resources.still_finds, entry.answers)) and (kept := _kept(entry)):
        report.add(*entry.findings)
        return kept

    own = Report()
    try:
        typeset = set_blocks(document, settings, view, blocks, own)
    finally:
        report.add(*own)
    [listed] = document_files([typeset])

    def write(path_of: Callable[[str], Path]) -> dict[str, int]:
        paths: dict[str, Path] = {}
        counts = write_documents([typeset], lambda name: paths.setdefault(name, path_of(name)))
        if pack and _can_be_kept(own) and (pdfs := _stored(paths, counts)):
            pack.put(key, _Entry(view.resources.all_answers(), tuple(own), listed, pdfs))
        return counts

    return BuiltDocument(listed, write)


def _can_be_kept(report: Report) -> bool:
    """A lookup that failed is not recorded, and nor is the search for a missing glyph."""
    return not any(each.severity == "error" or each.code == "missing-glyph" for each in report)


def _stored(paths: dict[str, Path], page_counts: dict[str, int]) -> _Pdfs:
    """Put written PDFs into the cache, unless they are too large."""
    if sum(path.stat().st_size for path in paths.values()) > _MOST_BYTES:
        return ()
    pdfs = []
    for name, path in paths.items():
        data = path.read_bytes()
        digest = fingerprint(data)
        cache.store(("document", digest), data)
        pdfs.append((name, page_counts[name], digest))
    return tuple(pdfs)


def _kept(entry: _Entry) -> BuiltDocument | None:
    """The document of an entry, unless the cache has dropped one of its PDFs."""
    contents = {name: cache.lookup(("document", digest)) for name, _, digest in entry.pdfs}
    if not all(contents.values()):
        return None

    def write(path_of: Callable[[str], Path]) -> dict[str, int]:
        for name, data in contents.items():
            path_of(name).write_bytes(data or b"")
        return {name: pages for name, pages, _ in entry.pdfs}

    return BuiltDocument(entry.listed, write)


def _key(
    document: GameDocument,
    settings: PrintSettings,
    view: GameView,
    plan: PagePlan,
    blocks: list[Block],
) -> str:
    """A digest of all that typesetting reads, apart from its lookups."""
    game = view.game
    options = {**document.options, "ignore": sorted(document.ignore)}
    places = document.where, document.options.places, document.source, document.original
    templates = document.page_template.digest, document.text_template.digest
    of_game = game.name, game.options.language, game.options.keywords, view.inputs.digest
    printing = settings, settings.space.key, view.printing
    values = document.name, document_values(document, game, plan), plan
    key = options, places, templates, of_game, printing, values, _by_content(blocks)
    return "document " + fingerprint(repr(key).encode())


def _by_content(value: Any) -> Any:
    """Blocks, with a short name for each face and picture."""
    if isinstance(value, Face):
        return value.exact_key, value.die, value.folds
    if isinstance(value, Art):
        return value.fingerprint, value.name
    if isinstance(value, list | tuple):
        return type(value).__name__, *map(_by_content, value)
    return value
