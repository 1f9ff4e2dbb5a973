"""The parts of one edition's PDF, in their order, and the page on which each starts.

Each part starts on an odd page, so that none is printed on the rear of another.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from printpnp.documents.catalogue import catalogue_for, translatable
from printpnp.documents.flow import Document
from printpnp.documents.game_view import deck_title
from printpnp.exports.targets.release.cover import Imprint, cover_page
from printpnp.exports.targets.release.credits import add_credits
from printpnp.exports.targets.release.guide import Entry, add_guide
from printpnp.exports.targets.release.pieces import add_components, sharing_pictures
from printpnp.exports.targets.release.sheets import booklet_pages, sheet_numbers, sheet_pages
from printpnp.findings import Report
from printpnp.game.model import Deck
from printpnp.pdf.document import Page
from printpnp.pdf.navigation import Bookmark
from printpnp.printing.document_files import document_files
from printpnp.printing.instructions.audience import Audience
from printpnp.printing.instructions.booklet import add_instructions, office_paper
from printpnp.printing.pages import PageMaker
from printpnp.printing.prepare import Prepared
from printpnp.tuples import NamedTuple

_BUILT_IN_TITLES = (
    translatable("A4, colour"),
    translatable("Letter, colour"),
    translatable("A4, low ink"),
    translatable("Letter, low ink"),
)


class _Lengths(NamedTuple):
    """How many pages the parts have whose words name pages."""

    guide: int = 1
    steps: int = 1


class _Plan(NamedTuple):
    """The number of each part's first page, by the part's anchor, and how the steps name pages."""

    starts: dict[str, int]
    total: int
    audience: Audience


class Book:
    """One edition's PDF. What is wrong in its credits goes to the report."""

    def __init__(self, edition: Prepared, report: Report) -> None:
        self.edition = edition
        self._job = edition.job
        self._labeller = edition.layout.labeller
        self._tr = catalogue_for(self._labeller)
        self.settings = self._job.printables[0].settings  # of which all decks share the file's
        self.imprint = self._imprint()
        self._documents = [
            each for each in edition.documents.pdfs if each.document.options["release"]
        ]
        listed = document_files(self._documents)
        self._listed = [file._replace(flip=self.settings.flip) for file in listed]

        self._components = self._new_document()
        add_components(self._components, self._job, self._tr)
        self._credits = self._new_document()
        add_credits(self._credits, edition, self.imprint, report)
        self._plan, self._guide, self._steps = self._settled()
        self.page_count = self._plan.total

    def _imprint(self) -> Imprint:
        tr = self._tr
        game = self.edition.game
        stamps = (card.settings.stamp for card in self._job.printables)
        version = game.options.version or next(filter(None, stamps), "")
        if version[:1].isdigit():  # "v2" and "Playtest 3" speak for themselves
            version = tr("Version {version}", version=version)
        title = game.edition_titles[game.edition or ""]
        return Imprint(game.name, version, tr(title) if title in _BUILT_IN_TITLES else title)

    def _new_document(self) -> Document:
        footer = " · ".join(filter(None, self.imprint))
        return Document(office_paper(self._job), footer, self._labeller)

    # Numbering

    def _settled(self) -> tuple[_Plan, Document, Document]:
        """The plan, the guide and the steps. Their lengths and the numbers in them must agree."""
        lengths = _Lengths()
        while True:
            plan = self._planned(lengths)
            guide = self._new_document()
            add_guide(guide, self._entries(plan), self._job, plan.audience, self._listed)
            steps = self._new_document()
            name = self.imprint.name
            add_instructions(steps, name, self._job, plan.audience, self._listed, lists_pages=False)

            # A part that has become shorter keeps its pages, or this might never end.
            needed = _Lengths(*map(max, lengths, (len(guide.pages()), len(steps.pages()))))
            if needed == lengths:
                return plan, guide, steps
            lengths = needed

    def _planned(self, lengths: _Lengths) -> _Plan:
        counts = {"cover": 1 + lengths.guide, "components": len(self._components.pages())}
        counts |= {each.document.file: len(each.pages) for each in self._documents}
        counts |= {"steps": lengths.steps, "sheets": 2 * len(self._job.sheets)}
        for file in self._listed:
            if file.booklet_file:
                counts[file.booklet_file] = file.booklet_pages

        starts = {}
        page = 1
        for anchor, count in counts.items():
            starts[anchor] = page
            page += count + count % 2
        starts["credits"] = page

        first_pages, alternate = sheet_numbers(self._job, starts["sheets"])
        audience = Audience(self._tr, starts | first_pages, alternate)
        return _Plan(starts, page - 1 + len(self._credits.pages()), audience)

    def _entries(self, plan: _Plan) -> list[Entry]:
        titles = self._titles()
        return [Entry(titles[key], page, key) for key, page in plan.starts.items() if key in titles]

    def _titles(self) -> dict[str, str]:
        """What the contents and the bookmarks call each part, by its anchor."""
        tr = self._tr
        titles = {
            "components": tr("Components"),
            "steps": tr("How to assemble"),
            "sheets": tr("The sheets"),
            "credits": tr("Credits"),
        }
        for each in self._documents:
            name = each.document.name
            words = name.replace("-", " ").replace("_", " ")
            is_rules = words.casefold() in ("rules", "rulebook")
            usual = tr("Rules") if is_rules else words[:1].upper() + words[1:]
            title = each.document.options["title"] or usual
            titles[each.document.file] = title
            if file := each.document.booklet_file:
                titles[file] = tr("{title}, to fold and staple", title=title)
        return titles

    # The pages

    def pages(self) -> Iterator[Page]:
        """Every page, with an empty one wherever the next part would start too early."""
        number = 1
        size = office_paper(self._job)
        titles = self._titles()
        for anchor, pages in self._parts():
            start = self._plan.starts[anchor]
            yield from [Page(size, [])] * (start - number)
            number = start
            for page in pages:
                if anchor in titles:
                    page = _within_part(page, titles[anchor], anchor, is_first=number == start)
                yield page
                size = page.size
                number += 1

    def _parts(self) -> Iterator[tuple[str, Sequence[Page] | Iterator[Page]]]:
        job = self._job
        starts, total, _ = self._plan
        cover = cover_page(self.edition.game, job, self.imprint, office_paper(job), self._labeller)
        yield "cover", sharing_pictures([cover, *self._guide.pages(2, total)], job)
        components = self._components.pages(starts["components"], total)
        yield "components", sharing_pictures(_untitled(components), job)
        for each in self._documents:
            yield each.document.file, sharing_pictures(_untitled(each.pages, level=0), job)
        yield "steps", sharing_pictures(_untitled(self._steps.pages(starts["steps"], total)), job)
        yield "sheets", self._sheets()
        for each in self._documents:
            if each.booklet and (file := each.document.booklet_file):
                sides = sharing_pictures(each.booklet.sides, job)
                yield file, booklet_pages(sides, self.settings.flip)
        yield "credits", _untitled(self._credits.pages(starts["credits"], total))

    def _sheets(self) -> Iterator[Page]:
        """The sheets' pages. Each deck has a bookmark at its first sheet."""
        job = self._job
        maker = PageMaker(job, self.imprint.name, self._labeller)
        marked: set[Deck] = set()
        for output in job.outputs:
            for index, page in enumerate(sheet_pages(maker, output, self.settings.flip)):
                pieces = output.sheets[index // 2].pieces
                decks = dict.fromkeys(job.design_of(piece).deck for piece in pieces)
                marks = [Bookmark(deck_title(deck)) for deck in decks if deck not in marked]
                marked.update(decks)
                yield page._replace(bookmarks=marks)


def _untitled(pages: Sequence[Page], level: int = 1) -> list[Page]:
    """The pages, with no entry among the bookmarks for their title: their part has one."""

    def unlisted(mark: Bookmark) -> Bookmark:
        return mark._replace(title="") if mark.level <= level else mark

    return [page._replace(bookmarks=list(map(unlisted, page.bookmarks))) for page in pages]


def _within_part(page: Page, title: str, anchor: str, is_first: bool) -> Page:
    """A page whose bookmarks are listed under that of its part."""
    marks = [mark._replace(level=mark.level + 1) for mark in page.bookmarks]
    if is_first:
        marks.insert(0, Bookmark(title, anchor=anchor))
    return page._replace(bookmarks=marks)
