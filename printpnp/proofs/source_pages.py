"""The laid-out sheets that cards were cut from, with the cuts drawn on them."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from pathlib import Path

from printpnp.findings import Problem, plural
from printpnp.game.model import Game
from printpnp.geometry import paths
from printpnp.geometry.units import Box
from printpnp.graphics.color import Color, parse_color
from printpnp.graphics.display_list import Art, Item, Picture, Shape, Stroke
from printpnp.layout.text.labels import Labeller
from printpnp.pdf.document import Page
from printpnp.pdf.navigation import Bookmark
from printpnp.pictures.cutouts import page_and_cutout
from printpnp.tuples import NamedTuple
from printpnp.world import World

_COLORS = {"front": parse_color("#e6007e", {}), "back": parse_color("#0069d9", {})}
_WHITE = parse_color("#ffffff", {})
_VEIL = parse_color("#ffffffb0", {})
_TAG_HEIGHT = 5.0  # mm
_TAG_POINTS = 8
_MOST_LEFT_OUT = 20  # pages of one file that are shown though they gave no card


class SourcePage(NamedTuple):
    """One page with its cuts. `caption` says what was taken from it."""

    page: Page
    caption: str


class SourceFile(NamedTuple):
    """A PDF or a picture that cards were cut from."""

    name: str
    pages: list[SourcePage]


class _Cut(NamedTuple):
    """A place on a page, in the page's own units."""

    side: str
    box: Box


# Each page's cuts, with the names of the cards that use them.
_Cuts = dict[Art, dict[_Cut, list[str]]]


def source_files(game: Game, world: World, labeller: Labeller) -> list[SourceFile]:
    """The files that the game's cards were cut from. Pages that were left out come last."""
    files = []
    for path, cuts in _cuts_by_file(game, world).items():
        numbered = list(enumerate(world.pictures.pages(path), 1))
        used = [(number, art) for number, art in numbered if art in cuts]
        left_out = [(number, art) for number, art in numbered if art not in cuts]
        pages = []
        for number, art in used + left_out[:_MOST_LEFT_OUT]:
            if _can_be_drawn(art, world):
                pages.append(_source_page(art, number, cuts.get(art, {}), labeller))
        files.append(SourceFile(path.name, pages))
    return files


def bookmarked_pages(files: Sequence[SourceFile]) -> Iterator[Page]:
    """The pages for proof.pdf."""
    for file in files:
        for index, (page, caption) in enumerate(file.pages):
            heading = [] if index else [Bookmark(f"Cuts in {file.name}", 1)]
            yield page._replace(bookmarks=[*heading, Bookmark(caption, 2)])


def _cuts_by_file(game: Game, world: World) -> dict[Path, _Cuts]:
    by_file: dict[Path, _Cuts] = {}
    for card in (card for deck in game.decks for card in deck.cards):
        for side in _COLORS:
            name = card.fields.get(side)
            if not isinstance(name, str):
                continue
            page, cutout = page_and_cutout(name)
            if cutout.cut is None:
                continue
            try:
                art = world.pictures.find(page, [card.where.folder])
            except Problem:  # the card's findings tell of it
                continue
            file = re.sub(r"#\d+$", "", page)
            path = world.files.find(file, [card.where.folder])
            cuts = by_file.setdefault(path, {}).setdefault(art, {})
            cuts.setdefault(_Cut(side, cutout.cut), []).append(card.name)
    return by_file


def _can_be_drawn(art: Art, world: World) -> bool:
    try:
        world.pictures.verify(art)
    except Problem:
        return False
    return True


def _source_page(
    art: Art, number: int, cuts: dict[_Cut, list[str]], labeller: Labeller
) -> SourcePage:
    from printpnp.pictures.sheets.view import sheet_of

    sheet = sheet_of(art)
    whole = sheet.box
    layers: list[Item] = [Picture(art, whole, whole)]
    for cut, names in cuts.items():
        box = Box(*(length * sheet.unit for length in cut.box))
        outline = paths.rectangle(box)
        layers.append(Shape(outline, None, Stroke(_WHITE, 0.8)))
        layers.append(Shape(outline, None, Stroke(_COLORS[cut.side], 0.4)))
        words = names[0] if len(names) == 1 else plural(len(names), "card")
        words = f"back of {words}" if cut.side == "back" else words
        layers += _tag(words, box, _COLORS[cut.side], labeller)
    if not cuts:
        layers.append(Shape(paths.rectangle(whole), _VEIL))
        layers += _tag("left out", whole.grown(-10), _COLORS["front"], labeller)

    sides = [cut.side for cut in cuts]
    taken = ", ".join(plural(sides.count(side), side) for side in _COLORS if side in sides)
    caption = f"page {number}: {taken or 'left out'}"
    return SourcePage(Page((whole.width, whole.height), layers), caption)


def _tag(words: str, box: Box, color: Color, labeller: Labeller) -> list[Item]:
    """A label just inside a box's top left corner."""
    width = min(labeller.width(words, _TAG_POINTS) + 3, box.width - 4)
    tag = Box(box.x + 2, box.y + 2, max(width, 3), _TAG_HEIGHT)
    text = labeller.line(words, tag.extended(-1.5, 0, 0, 0), _TAG_POINTS, color=_WHITE)
    return [Shape(paths.rectangle(tag), color), *text]
