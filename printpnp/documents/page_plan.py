"""A document's page, margins, type size and colours: as its keys give them, or else to suit."""

from __future__ import annotations

from typing import Any

from printpnp.documents.pagination import TextArea
from printpnp.findings import Problem
from printpnp.game.documents import GameDocument
from printpnp.game.model import Game
from printpnp.geometry.units import PAPERS, POINT, Size, show
from printpnp.graphics.color import Color
from printpnp.schema.document_keys import PAGE_SIZES
from printpnp.tuples import NamedTuple

_ACCENT = Color((0x24 / 255, 0x40 / 255, 0x5E / 255))  # that of the built-in back
_ACCENT_NAMES = ("accent", "primary")
_HEADING_FONTS = ("heading", "headings", "display", "title")
_LIGHTEST_ACCENT = 0.42
_LEAST_HUE = 0.25  # the spread of red, green and blue in a strong colour
_LARGEST_PAGE = 5080  # mm; viewers cut off a longer one
_NARROWEST_COLUMN = 6  # ems
_LOWEST_COLUMN = 8  # ems


class Margins(NamedTuple):
    top: float
    right: float
    bottom: float
    left: float


class PagePlan(NamedTuple):
    """Where a document's text lies on its pages. Lengths are in millimetres."""

    size: Size
    margins: Margins  # of an odd page
    area: TextArea
    font_size: float
    is_booklet: bool

    def side_of(self, number: int) -> str:
        """Whether a page is on the left or the right of an open book."""
        return "right" if bool(number % 2) != self.area.rtl else "left"

    def margins_of(self, number: int) -> Margins:
        """A page's margins. A booklet's left-hand pages mirror its right-hand ones."""
        margins = self.margins
        if self.is_booklet and self.side_of(number) == "left":
            return margins._replace(left=margins.right, right=margins.left)
        return margins

    @property
    def card_scale(self) -> float:
        """The scale at which three cards, or two in a narrow column, stand side by side."""
        width = self.area.column_width
        across = 3 if width >= 105 else 2
        return min(1.0, (width - across * self.font_size) / across / 63.5)


def page_plan(document: GameDocument, paper: Size, rtl: bool) -> PagePlan:
    """The plan of a document that is printed on this paper. Raises Problem if no text would fit."""
    options = document.options
    size = options["size"] or _default_size(paper, options["booklet"])
    width, height = size
    if max(size) > _LARGEST_PAGE:
        message = f"this page is over {_LARGEST_PAGE:,} mm long, which is too long for a PDF"
        raise Problem(message, "choose a smaller size", "limit", options.place("size"))
    columns = options["columns"]
    margins = Margins(*options["margins"]) if options["margins"] else _margins(size, columns)
    area = TextArea(
        width - margins.left - margins.right,
        height - margins.top - margins.bottom,
        columns,
        options["column_gap"],
        rtl,
    )

    font_size = options["font_size"] or _points(size, area.column_width) * POINT
    is_narrow = area.column_width < _NARROWEST_COLUMN * font_size
    if is_narrow or area.height < _LOWEST_COLUMN * font_size:
        room = f"{show(max(0, area.column_width))} × {show(max(0, area.height))} mm"
        message = f"a column of this document is {room}, which is too small for its text"
        hint = "give it a larger size, smaller margins, fewer columns or a smaller font_size"
        raise Problem(message, hint, "does-not-fit", document.where)
    return PagePlan(size, margins, area, font_size, options["booklet"])


def _default_size(paper: Size, is_booklet: bool) -> Size:
    if not is_booklet:
        return paper
    width, height = paper
    return PAPERS["a5"] if paper == PAPERS["a4"] else (height / 2, width)


def _margins(size: Size, columns: int) -> Margins:
    """Margins that grow with the page. One column on a large page gets more, for shorter lines."""
    width, _ = size
    shorter = min(size)
    is_large = width > 1.2 * PAGE_SIZES["a5"][0]
    side = 0.1 * shorter
    if is_large:
        side = 0.145 * width if columns == 1 else 0.085 * shorter
    top = min(0.135 * shorter, 25.0)
    bottom = min(0.125 * shorter, 24.0)
    return Margins(*(float(round(length)) for length in (top, side, bottom, side)))


def _points(size: Size, column_width: float) -> float:
    """The size of type that gives a column lines of a length that reads well."""
    if min(size) < 80:
        return 7.5
    if min(size) < 120 or column_width < 65:
        return 9
    return 11 if column_width >= 135 else 10


def document_values(document: GameDocument, game: Game, plan: PagePlan) -> dict[str, Any]:
    """What `document` is in the document's templates."""
    options = document.options
    font = list(options["font"] or ()) or ""
    hyphenate = options["hyphenate"]
    return {
        "name": document.name,
        "title": options["title"] or game.name,
        "booklet": plan.is_booklet,
        "font": font,
        "heading_font": list(options["heading_font"] or ()) or heading_font_of(game) or font,
        "font_size": round(plan.font_size / POINT, 3),
        "color": str(options["color"]),
        "accent": str(options["accent"] or accent_of(game)),
        "align": options["align"],
        "hyphenate": options["align"] == "justify" if hyphenate is None else hyphenate,
    }


def heading_font_of(game: Game) -> list[str] | None:
    """The game's font for headings, if the name of one says so."""
    fonts = game.options.fonts or ()
    return next(([name] for name in _HEADING_FONTS if name in fonts), None)


def accent_of(game: Game) -> Color:
    """The game's colour for headings, which must read on white."""
    named = [game.palette[name] for name in _ACCENT_NAMES if name in game.palette]
    for color in [*named, *game.palette.values()]:
        rgb = color.channels
        if color.is_cmyk:
            *inks, key = color.channels
            rgb = tuple((1 - ink) * (1 - key) for ink in inks)
        red, green, blue = rgb
        is_dark = 0.3 * red + 0.6 * green + 0.1 * blue <= _LIGHTEST_ACCENT
        if is_dark and color.alpha == 1 and (color in named or max(rgb) - min(rgb) >= _LEAST_HUE):
            return color
    return _ACCENT
