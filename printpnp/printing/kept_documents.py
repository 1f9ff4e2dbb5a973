"""A document, which is typeset only if its pages are asked for or would come out otherwise.

A document is always read, which works out its values and finds its cards and pictures. What it
then says is the key to its findings and its PDFs, with the fonts and icons that typesetting went
on to look up.
"""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path
from typing import Any

from printpnp.documents.blocks import Block
from printpnp.documents.game_view import GameView
from printpnp.documents.page_plan import PagePlan, document_values
from printpnp.documents.typesetting import SetDocument, plan_of, read_blocks, set_blocks
from printpnp.files import cache
from printpnp.files.finding import fingerprint
from printpnp.findings import Finding, Report
from printpnp.game.documents import GameDocument
from printpnp.game.print_settings import PrintSettings
from printpnp.graphics.display_list import Art
from printpnp.layout.face import Face
from printpnp.layout.resources import Answered
from printpnp.printing.document_files import document_files, write_document
from printpnp.printing.instructions.rulebooks import DocumentFile
from printpnp.tuples import NamedTuple

_MOST_BYTES = 50_000_000  # of one document's PDFs; larger ones would crowd the pictures out

_Pdfs = tuple[tuple[str, int, str], ...]  # each one's name, number of pages and digest


class _Entry(NamedTuple):
    """A document in a pack. Its PDFs are entries of their own, under their digests."""

    answers: tuple[Answered, ...]
    findings: tuple[Finding, ...]
    listed: DocumentFile
    pdfs: _Pdfs = ()  # none until a build has written them


class ReadyDocument:
    """A document whose faults have gone to the report. Making it raises Problem if it has no pages.

    `listed` is how the instructions list its files.
    """

    def __init__(
        self, document: GameDocument, settings: PrintSettings, view: GameView, report: Report
    ) -> None:
        plan = plan_of(document, settings, view)
        blocks = read_blocks(document, view, report)
        self._inputs = document, settings, view, blocks
        self._typeset: SetDocument | None = None
        self._pack = None if settings.low_ink else view.layout.pack  # low ink reads more of a face
        self._key = _key(document, settings, view, plan, blocks) if self._pack else ""

        entry: _Entry | None = self._pack.get(self._key) if self._pack else None
        if entry and all(map(view.resources.still_finds, entry.answers)):
            report.add(*entry.findings)
        else:
            entry = self._set_anew(view, report)
        self._entry = entry
        self.listed = entry.listed

    def _set_anew(self, view: GameView, report: Report) -> _Entry:
        own = Report()
        try:
            self._typeset = set_blocks(*self._inputs, own)
        finally:
            report.add(*own)
        if not _can_be_kept(own):
            self._pack = None

        [listed] = document_files([self._typeset])
        entry = _Entry(view.resources.all_answers() if self._pack else (), tuple(own), listed)
        if self._pack:
            self._pack.put(self._key, entry)
        return entry

    def typeset(self) -> SetDocument:
        """Its pages."""
        if self._typeset is None:
            self._typeset = set_blocks(*self._inputs, Report())  # its faults have been told
        return self._typeset

    def write(self, path_of: Callable[[str], Path]) -> dict[str, int]:
        """Write its PDFs. Returns how many pages each has, by its file's name."""
        pdfs = self._entry.pdfs
        contents = {name: cache.lookup(("document", digest)) for name, _, digest in pdfs}
        if pdfs and all(contents.values()):
            for name, data in contents.items():
                path_of(name).write_bytes(data or b"")
            return {name: pages for name, pages, _ in pdfs}

        paths: dict[str, Path] = {}
        counts = write_document(self.typeset(), lambda name: paths.setdefault(name, path_of(name)))
        if self._pack and (pdfs := _stored(paths, counts)):
            self._pack.put(self._key, self._entry._replace(pdfs=pdfs))
        return counts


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
