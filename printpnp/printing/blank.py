"""An empty piece and an empty sheet, with guides, to draw on by hand or in a drawing program."""

from __future__ import annotations

from collections.abc import Mapping
from functools import reduce
from pathlib import Path
from typing import Any

from PIL import Image, ImageChops, ImageFilter

from printpnp.files import seals
from printpnp.files.finding import Files
from printpnp.files.output import staged
from printpnp.findings import Report
from printpnp.game.pieces import cut_of
from printpnp.game.print_settings import PrintSettings, read_flags, settings_from_flags
from printpnp.geometry.paths import Cut
from printpnp.geometry.units import DPI, INCH, Box, show
from printpnp.graphics.color import Color
from printpnp.graphics.display_list import Group, Item, Shape, Stroke
from printpnp.graphics.profiles import color_space
from printpnp.impose.imposition import DeckPieces, fitted, gutter_of, impose
from printpnp.impose.methods import METHODS
from printpnp.impose.packing import best_room
from printpnp.impose.sheet import Piece, Placement, Sheet
from printpnp.layout.face import Face
from printpnp.layout.text.labels import Labeller
from printpnp.layout.text.shapers import Shapers
from printpnp.pdf.document import About, Page, PlacedFace, face_page, pdf_bytes, write_pdf
from printpnp.pdf.render import Renderer
from printpnp.places import flag_place
from printpnp.printing import marks
from printpnp.printing.margin_text import MarginText
from printpnp.readers.nodes import Map
from printpnp.schema.game_keys import DECK

_CUT = Stroke(Color((0.0, 0.7, 0.0, 0.0)), 0.15)
_SAFE = Stroke(Color((0.6, 0.0, 0.0, 0.0)), 0.15, (1.2, 1.0))
_BLEED = Color((0.0, 0.07, 0.0, 0.0))
_COLOUR_SHIFT = 16  # of 255

_CARD_PDF = "blank-card.pdf"
_CARD_PNG = "blank-card.png"


def write_blanks(
    deck: Mapping[str, Any], flags: Mapping[str, Any], out: Path, report: Report
) -> tuple[list[Path], str]:
    """Writes the blank card and sheet. Returns the files, and the piece in words.

    `deck` holds keys of a deck, and `flags` those of `print:`.
    """
    files = Files()
    given = read_flags(deck, report, DECK)
    options = Map(given.where, DECK.defaults().items()).overlaid(given)
    settings = settings_from_flags(flags, files, report)
    with report.catching(flag_place("size")):
        piece = Piece(0, cut_of(options, given), corner_marks=settings.corner_marks)
        fitted(piece, settings, two_sided=True, overlap=None)
    report.stop_on_errors()

    face = _guides(piece.cut, options["safe"], settings.bleed)
    card = face_page(face, settings.bleed)
    sheet = _full_sheet(piece, settings)
    documents = {
        _CARD_PDF: [card],
        "blank-sheet.pdf": _sheet_pages(sheet, face),
        "blank-sheet-marks.pdf": _sheet_pages(sheet, None),
    }

    with staged(out, "blank", report, [files]) as stage:
        if _is_unpainted(out / _CARD_PNG, out / _CARD_PDF):
            stage.claim(_CARD_PNG)
        for name, pages in documents.items():
            with stage.path(name).open("wb") as file:
                write_pdf(file, pages, settings.space, About(f"Blank {piece.cut}"))
        with Renderer(pdf_bytes([card], color_space(cmyk=False))) as renderer:
            renderer.at(0, DPI).save(stage.path(_CARD_PNG), dpi=(DPI, DPI))

    pixels = " × ".join(str(round(side / INCH * DPI)) for side in card.size)
    description = f"{piece.cut} with {show(settings.bleed)} mm of bleed ({pixels} px)"
    return [out / name for name in stage.names], description


def _guides(cut: Cut, safe: float, bleed: float) -> Face:
    """A face that shows only its bleed, its cut and its safe margin."""
    bleed_ring = cut._replace(radius=0).outline(bleed) + cut.outline()
    shapes = (
        Shape(bleed_ring, _BLEED, even_odd=True),
        Shape(cut.outline(), None, _CUT),
        Shape(cut.outline(-safe), None, _SAFE),
    )
    return Face(cut, shapes)


def _full_sheet(piece: Piece, settings: PrintSettings) -> Sheet:
    """A sheet with as many of this piece as it holds."""
    rooms = METHODS[settings.method].rooms(settings)
    grid = best_room(rooms, piece.cut, gutter_of(piece.cut, settings), settings.bleed)
    return impose([DeckPieces(settings, two_sided=True, pieces=[piece] * len(grid.cells))])[0]


def _sheet_pages(sheet: Sheet, face: Face | None) -> list[Page]:
    """The sheet with `face` in every place. With none, only the marks, to lay over finished art."""
    labeller = Labeller(Shapers(), "en")
    margin_text = MarginText(labeller)
    texts = {
        "front": ("top · fronts",),
        "back": ("top · backs",),
        "decks": (str(sheet.pieces[0].cut),),
    }
    pages = []
    for side in sheet.sides:
        layers: list[PlacedFace | Item] = []
        if face:
            for placement in side.placements:
                layers.append(PlacedFace(face, placement.matrix, sheet.plan.bleed, placement.clip))
                layers.append(_place_number(placement, labeller))
        layers += marks.drawn(side.marks)
        layers += [margin_text.draw(label, sheet, texts) for label in side.labels]
        pages.append(Page(side.size, layers))
    return pages


def _place_number(placement: Placement, labeller: Labeller) -> Item:
    """A place's number, upright as its art must be. A back has the number of its front."""
    box = Box(0, 0, *placement.size)
    points = min(28.0, min(placement.size))
    number = str(placement.place + 1)
    items = labeller.line(number, box, points, align="center", color=_SAFE.color)
    return Group(tuple(items), placement.matrix)


def _is_unpainted(picture: Path, card: Path) -> bool:
    """Whether the picture still shows just the guides of the blank card beside it.

    The two differ a little in the guides' colours, as only the picture is in RGB.
    """
    try:
        if not (picture.is_file() and card.is_file() and seals.is_intact(card)):
            return False
        with Renderer(card.read_bytes()) as renderer:
            guides = renderer.at(0, DPI)
        with Image.open(picture, formats=["PNG"]) as found:
            if (found.size, found.mode) != (guides.size, guides.mode):
                return False
            difference = ImageChops.difference(found, guides)
    except (OSError, ValueError, SyntaxError, Image.DecompressionBombError):
        return False

    # Bare paper must be unchanged. On a guide, and next to one, the colour may shift.
    change = reduce(ImageChops.lighter, difference.split())
    darkest = reduce(ImageChops.darker, guides.split()).filter(ImageFilter.MinFilter(3))
    allowed = darkest.point(lambda level: 0 if level == 255 else _COLOUR_SHIFT)
    return ImageChops.subtract(change, allowed).getbbox() is None
