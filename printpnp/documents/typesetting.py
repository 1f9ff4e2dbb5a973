"""A game's document, from its Markdown to its pages."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from itertools import groupby
from pathlib import Path
from typing import cast
from urllib.parse import unquote

from printpnp.documents import translations
from printpnp.documents.blocks import Block, Heading
from printpnp.documents.booklet import PAGES_ON_A_SHEET, Booklet, impose_booklet
from printpnp.documents.figures import FigureSetter
from printpnp.documents.game_typefaces import GameTypefaces
from printpnp.documents.game_view import GameView
from printpnp.documents.markdown import Credits, MarkdownFile, anchor_of, read_markdown
from printpnp.documents.page_plan import PagePlan, page_plan
from printpnp.documents.pagination import drawn_page, paginate
from printpnp.documents.setter import Setter, headings_in
from printpnp.documents.strips import Layer, Strip, height_of
from printpnp.documents.templates import DocumentTemplates
from printpnp.files.cache import memoized
from printpnp.files.finding import shown
from printpnp.findings import Problem, Report, nearest, quoted
from printpnp.game.documents import GameDocument
from printpnp.game.print_settings import PrintSettings
from printpnp.geometry.paths import Cut
from printpnp.geometry.units import TOLERANCE, show
from printpnp.graphics.display_list import Item
from printpnp.layout.credits import CREDITS_FILE, credits_of, prints_emoji
from printpnp.layout.face import Face
from printpnp.layout.low_ink import with_low_ink
from printpnp.layout.text.scripts import runs_right_to_left
from printpnp.pdf.document import Page, PlacedFace
from printpnp.pdf.navigation import is_web_address
from printpnp.pictures.emoji import find_emoji
from printpnp.places import Where
from printpnp.readers.decoding import decode
from printpnp.tuples import NamedTuple


class SetDocument(NamedTuple):
    """A document's pages in reading order, with their bookmarks and links, and its booklet.

    Its anchors start with its name, so its pages can share a file with those of other documents.
    """

    document: GameDocument
    title: str
    settings: PrintSettings
    pages: list[Page]
    booklet: Booklet | None


def _language_of(document: GameDocument, view: GameView) -> str:
    is_translated = document.source != document.original
    return view.game.language if is_translated else view.game.options.language


def plan_of(document: GameDocument, settings: PrintSettings, view: GameView) -> PagePlan:
    """The plan of a document's pages. Raises Problem if they have no room for text."""
    return page_plan(document, settings.paper, runs_right_to_left(_language_of(document, view)))


def set_blocks(
    document: GameDocument,
    settings: PrintSettings,
    view: GameView,
    blocks: list[Block],
    report: Report,
) -> SetDocument:
    """Typeset what `read_blocks` gave. Its faults go to the report.

    All else that this reads is in `kept_documents`' key.
    """
    language = _language_of(document, view)
    plan = plan_of(document, settings, view)
    printed = memoized(1000)(with_low_ink) if settings.low_ink else lambda face: face
    templates = DocumentTemplates(document, plan, view, report)
    typefaces = GameTypefaces(templates, view, language, report)
    card_scale = document.options["card_scale"] or plan.card_scale
    setter = Setter(FigureSetter(typefaces, plan.area.height, card_scale, printed), plan.area)
    strips = setter.document(blocks)
    _report_too_high(strips, plan, Where(shown(document.source)), report)

    pages = [_with_own_anchors(page, document.name) for page in _pages(strips, setter, plan)]
    if settings.low_ink:
        pages = list(map(_in_low_ink, pages))
    total = len(pages)
    if plan.is_booklet:
        pages += [Page(plan.size, [])] * (-total % PAGES_ON_A_SHEET)
    pages = list(_on_template(pages, total, templates, printed))

    booklet = None
    if plan.is_booklet:
        where = document.options.place("size")
        with report.catching(where):
            booklet = impose_booklet(pages, settings.paper, plan.area.rtl, where, report)
    return SetDocument(document, templates.title, settings, pages[:total], booklet)


def read_blocks(document: GameDocument, view: GameView, report: Report) -> list[Block]:
    """What a document says, with its credits in their place."""
    game = view.game
    text, read = _read(document.source, view, report)
    if document.source != document.original:
        with report.catching(document.where):
            _, original = _read(document.original, view, Report())
            translations.compare(read.passages, original.passages, report)
    elif game.language != game.options.language:
        source = document.source
        message = f"{source.name} has no {game.language} translation"
        message += f", so it prints in {game.options.language}"
        hint = f"write it as {source.stem}.{game.language}{source.suffix}"
        report.warn("untranslated", message, document.options.place("from"), hint)

    if not text.strip():
        message = "this file is empty, so the document prints a blank page"
        hint = f"write its text, or take {quoted(document.name)} out of documents:"
        report.warn("empty-document", message, Where(shown(document.source)), hint)

    blocks: list[Block] = []
    for block in read.blocks:
        if isinstance(block, Credits):
            above = [heading.level for heading in headings_in(blocks)]
            with report.catching(block.where):
                credits = _credits(view, text, above[-1] if above else 0, report)
                if not credits:
                    message = "{{ credits }} prints nothing, as the game has no credits"
                    hint = f"write them in {CREDITS_FILE}, beside the game file"
                    report.note("no-credits", message, block.where, hint)
                blocks += credits
        else:
            blocks.append(block)
    _report_broken_links(read, blocks, report)
    return _with_title(blocks)


def _read(path: Path, view: GameView, report: Report) -> tuple[str, MarkdownFile]:
    """A Markdown file's text, and what it says."""
    where = Where(shown(path))
    try:
        data = view.layout.world.files.read(view.layout.world.files.placed(path))
        text = decode(data, where, report, language=view.game.language, keep_fences=True)
    except Problem as problem:
        problem.where = problem.where or where
        raise
    return text, read_markdown(text, where.file, view, report)


def _credits(view: GameView, text: str, under: int, report: Report) -> list[Block]:
    """The game's credits, to stand under a heading of this level in a document with this text."""
    faces = [face for design in view.designs for face in design.faces]
    has_emoji = prints_emoji(faces) or any(True for _ in find_emoji(text))
    credits = credits_of(view.game, view.layout.world.files, has_emoji, report)
    file = shown(view.game.folder / CREDITS_FILE)

    blocks: list[Block] = []
    for index, block in enumerate(read_markdown(credits, file, view, report, False).blocks):
        if isinstance(block, Heading) and under:
            if index:  # its first heading would only say "Credits" again
                level = min(6, under + max(1, block.level - 1))
                blocks.append(Heading(block.words, level, f"#credits/{index}"))
        elif not isinstance(block, Credits):
            blocks.append(block)
    return blocks


def _with_title(blocks: list[Block]) -> list[Block]:
    """A first heading that has no other of its level is the document's title."""
    headings = list(headings_in(blocks))
    if not headings or [heading.level for heading in headings].count(1) != 1:
        return blocks
    first = headings[0]
    title = first._replace(level=0) if first.level == 1 else first
    return [title if block is first else block for block in blocks]


def _anchor(target: str) -> str:
    """A link to a heading, spelt as the heading's own anchor is."""
    return target if "/" in target else f"#{anchor_of(unquote(target))}"


def _report_broken_links(read: MarkdownFile, blocks: Sequence[Block], report: Report) -> None:
    anchors = [heading.anchor or "" for heading in headings_in(blocks)]
    for target, where in read.links:
        if target.startswith("#") and target != "#" and _anchor(target) not in anchors:
            close = nearest(target, anchors)
            hint = f'did you mean "{close}"?' if close else "a heading Your turn is #your-turn"
            report.warn("broken-link", f"no heading has the address {quoted(target)}", where, hint)


def _report_too_high(strips: Sequence[Strip], plan: PagePlan, file: Where, report: Report) -> None:
    for strip in strips:
        height = height_of([*strip.header, strip])
        if height > plan.area.height + TOLERANCE:
            message = (
                f"this needs {show(height)} mm, but a column is {show(plan.area.height)} mm high"
            )
            hint = "make the picture narrower or the words fewer, or choose a larger size"
            report.error("does-not-fit", message, strip.where or file, hint)


def _pages(strips: Sequence[Strip], setter: Setter, plan: PagePlan) -> Iterator[Page]:
    """The pages with their text alone."""
    pages = paginate(strips, plan.area)
    numbers = {}
    for number, columns in enumerate(pages, 1):
        for column in columns:
            for strip, _ in column.placed:
                if strip.bookmark:
                    numbers[strip.bookmark.anchor] = number
    setter.contents.add_numbers(numbers)

    for number, columns in enumerate(pages, 1):
        margins = plan.margins_of(number)
        yield drawn_page(columns, plan.size, (margins.left, margins.top))


def _with_own_anchors(page: Page, name: str) -> Page:
    """A page whose anchors start with its document's name."""
    links = []
    for link in page.links:
        if is_web_address(link.target):
            links.append(link)
        else:
            links.append(link._replace(target=name + _anchor(link.target)))
    bookmarks = [mark._replace(anchor=f"{name}{mark.anchor}") for mark in page.bookmarks]
    return page._replace(bookmarks=bookmarks, links=links)


def _in_low_ink(page: Page) -> Page:
    """A page whose text and pictures are treated as a card's are. Its cards already have been."""
    layers: list[Layer] = []
    for is_face, run in groupby(page.layers, lambda layer: isinstance(layer, PlacedFace)):
        if is_face:
            layers += run
        else:
            items = cast("tuple[Item, ...]", tuple(run))
            layers += with_low_ink(Face(Cut("rect", *page.size), items)).items
    return page._replace(layers=layers)


def _on_template(
    pages: Sequence[Page], total: int, templates: DocumentTemplates, printed: Callable[[Face], Face]
) -> Iterator[Page]:
    """The pages, each over what its template draws. Those past `total` fill a booklet up."""
    bookmarks = [page.bookmarks for page in pages]
    for number, page in enumerate(pages, 1):
        face = printed(templates.page_face(number, total, bookmarks))
        yield page._replace(layers=[PlacedFace(face), *page.layers] if face.items else page.layers)
