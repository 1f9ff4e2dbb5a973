"""A release's cover: the game's name over a hand of its own cards."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from printpnp.documents.catalogue import catalogue_for
from printpnp.documents.page_plan import accent_of, heading_font_of
from printpnp.documents.strips import Layer
from printpnp.exports.targets.release.pieces import cut_out, decks_of, outline_of
from printpnp.game.model import Game
from printpnp.geometry import paths
from printpnp.geometry.units import Box, Matrix, Size
from printpnp.graphics.color import BLACK, WHITE, Color
from printpnp.graphics.display_list import Gradient, Item, Shape, Stroke
from printpnp.layout.face import Face
from printpnp.layout.text.labels import Labeller
from printpnp.pdf.document import Page
from printpnp.pdf.navigation import Bookmark
from printpnp.printing.job import PrintJob
from printpnp.tuples import NamedTuple

_BORDER = 10.0  # mm of white, as no printer reaches the edge
_HAND = 5  # cards
_CARD = (60.0, 84.0)  # mm; the most room that one takes
_FAN_RADIUS = 150.0  # mm from a card's middle to the point that the hand turns about
_FAN_DEGREES = 9.0
_TITLE_POINTS = (72, 62, 54, 46, 40, 34, 28, 22, 16, 12)


class Imprint(NamedTuple):
    """What a release calls itself, in the words that print."""

    name: str
    version: str  # empty if it has none
    edition: str


def cover_page(game: Game, job: PrintJob, imprint: Imprint, size: Size, labeller: Labeller) -> Page:
    """The cover. That of a low-ink edition is white, with a thin frame."""
    tr = catalogue_for(labeller)
    is_low_ink = 2 * sum(card.settings.low_ink for card in job.printables) > len(job.printables)
    accent = accent_of(game)
    ink = accent if is_low_ink else WHITE
    panel = Box(0, 0, *size).grown(-_BORDER)
    middle, _ = panel.centre
    text = panel.grown(-14)

    layers: list[Layer] = [] if is_low_ink else [_ground(panel, accent)]
    frame = paths.rectangle(panel.grown(-4), (2, 2, 2, 2))
    layers.append(Shape(frame, None, Stroke(ink.faded(0.6), 0.3)))

    font = heading_font_of(game)
    style: dict[str, Any] = {"color": ink, "align": "center"}
    title_style = style | {"bold": True} | ({"font": tuple(font)} if font else {})
    layers += _fitted(labeller, imprint.name, text._replace(height=56), title_style)
    kind = Box(text.x, text.y + 60, text.width, 8)
    layers += labeller.line(tr("Print and play"), kind, 17, **style)

    hand = _hand(job)
    layers += _fanned(hand, middle, panel.y + panel.height * 0.555, has_shadows=not is_low_ink)

    line = Box(text.x, text.bottom - 18, text.width, 8)
    layers += labeller.line(imprint.version, line, 17, bold=True, **style)
    layers += labeller.line(imprint.edition, line.moved(0, 9), 13, **style)
    return Page(size, layers, bookmarks=[Bookmark(tr("Cover"))])


def _ground(panel: Box, accent: Color) -> Shape:
    """The game's colour behind the cards, which deepens towards the edges."""
    x, y = panel.centre[0], panel.y + panel.height * 0.555
    stops = (0.0, accent), (1.0, _deepened(accent))
    glow = Gradient((x, y, 20, x, y, panel.height * 0.62), stops)
    return Shape(paths.rectangle(panel, (4, 4, 4, 4)), glow)


def _deepened(color: Color) -> Color:
    if color.is_cmyk:
        *inks, key = color.channels
        return Color((*inks, 1 - (1 - key) * 0.3))
    return Color(tuple(level * 0.3 for level in color.channels))


def _fitted(labeller: Labeller, name: str, box: Box, style: dict[str, Any]) -> list[Item]:
    """The name at the foot of the box, as large as it fits with its words whole."""
    for points in _TITLE_POINTS:
        widest = max((labeller.width(word, points, **style) for word in name.split()), default=0)
        if widest <= box.width and labeller.height(name, box.width, points, **style) <= box.height:
            break
    return labeller.draw(name, box, points, valign="bottom", **style)


def _hand(job: PrintJob) -> list[Face]:
    """Some faces that show the game off, the best first: cards, of as many decks as there are."""
    decks = decks_of(job)
    of_cards = [cards for cards in decks if _is_card(cards[0].front)]
    decks = sorted(of_cards or decks, key=len, reverse=True)[:_HAND]
    faces: dict[Face, None] = {}
    for turn in range(_HAND):
        for cards in decks:
            faces[cards[turn * len(cards) // _HAND].front] = None
    hand = list(faces)[:_HAND]
    if len(hand) < _HAND and (back := decks[0][0].back) and back not in faces:
        hand.append(back)
    return hand


def _is_card(face: Face) -> bool:
    cut = face.cut
    return cut.shape == "rect" and not face.die and 40 <= cut.width < cut.height <= 130


def _fanned(hand: Sequence[Face], x: float, y: float, has_shadows: bool) -> list[Layer]:
    """The faces in a fan about this point. The first lies uppermost, in the middle."""
    places = [0, 1, -1, 2, -2][: len(hand)]
    lean = sum(places) / len(places)
    degrees = _FAN_DEGREES * (1 if len(hand) > 3 else 1.6)
    layers: list[Layer] = []
    for face, place in reversed(list(zip(hand, places, strict=True))):
        cut = face.cut
        width, height = _CARD if len(hand) > 1 else (140, 110)
        scale = min(width / cut.width, height / cut.height)
        upright = Matrix(scale, 0, 0, scale, x - cut.width * scale / 2, y - cut.height * scale / 2)
        matrix = upright.then(Matrix.turn((place - lean) * degrees, (x, y + _FAN_RADIUS)))
        if has_shadows:
            layers += _shadow(paths.transformed(outline_of(face), matrix.then(Matrix.move(0, 0.8))))
        layers += cut_out(face, matrix)
    return layers


def _shadow(outline: paths.Outline) -> list[Shape]:
    """A soft edge, made of faint lines that grow wider."""
    faint = BLACK.faded(0.07)
    return [Shape(outline, None, Stroke(faint, 0.7 * n, join="round")) for n in range(1, 8)]
