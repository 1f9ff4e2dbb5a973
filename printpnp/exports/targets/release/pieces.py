"""The game's own pieces, as pictures on a release's cover and in its list of components."""

from __future__ import annotations

import math
from collections.abc import Sequence
from itertools import groupby

from printpnp.documents.catalogue import Catalogue
from printpnp.documents.flow import Document
from printpnp.documents.game_view import deck_title, how_many
from printpnp.documents.strips import Layer
from printpnp.geometry import paths
from printpnp.geometry.units import Box, Matrix
from printpnp.graphics.color import WHITE, grey
from printpnp.graphics.display_list import Shape, Stroke
from printpnp.layout.face import Face
from printpnp.layout.game_layout import Design
from printpnp.pdf.document import Page, PlacedFace
from printpnp.printing.instructions.audience import Audience
from printpnp.printing.job import PrintJob

_EDGE = Stroke(grey(0.45), 0.15)
_FEW_DECKS = 9  # have larger pictures, in fewer columns
_CARD_HEIGHT = 0.83  # of a column's width
_STEP = 0.26  # of a piece's width, from one in a fan to the next


def decks_of(job: PrintJob) -> list[list[Design]]:
    """The printed designs, deck by deck."""
    designs = (printable.design for printable in job.printables)
    return [list(group) for _, group in groupby(designs, lambda design: design.deck)]


def outline_of(face: Face) -> paths.Outline:
    """The line along which a face is cut out."""
    return face.die or face.cut.outline()


def cut_out(face: Face, matrix: Matrix) -> list[Layer]:
    """A face as it is once it is cut out."""
    edge = paths.transformed(outline_of(face), matrix)
    placed = PlacedFace(face, matrix, clip=outline_of(face))
    return [Shape(edge, WHITE), placed, Shape(edge, None, _EDGE)]


def sharing_pictures(pages: Sequence[Page], job: PrintJob) -> list[Page]:
    """Pages whose pictures of pieces are the sheets' own, so that the file stores each once."""
    bleeds = {face: card.settings.bleed for card in job.printables for face in card.design.faces}

    def shared(layer: Layer) -> Layer:
        if not (isinstance(layer, PlacedFace) and layer.face in bleeds):
            return layer
        clip = layer.clip or outline_of(layer.face)
        return layer._replace(bleed=bleeds[layer.face], clip=clip, is_miniature=True)

    return [page._replace(layers=list(map(shared, page.layers))) for page in pages]


def add_components(document: Document, job: PrintJob, tr: Catalogue) -> None:
    """Adds a picture of each deck, over its count, its name and its size."""
    document.title(tr("Components"))
    labeller = document.labeller
    decks = decks_of(job)
    columns = 3 if len(decks) <= _FEW_DECKS else 5
    width = document.width / columns
    room = width - 3
    for start in range(0, len(decks), columns):
        row = decks[start : start + columns]
        names = [f"{how_many(cards[0].deck)}\u00a0× {deck_title(cards[0].deck)}" for cards in row]
        heights = [labeller.height(name, room, 9, bold=True) for name in names]
        fans = [_samples(cards) for cards in row]
        foot = 2 + max(fan[-1].cut.height * _scale(fan, room) for fan in fans)
        document.room(foot + max(heights) + 6, after=3)

        for column, (fan, name, height) in enumerate(zip(fans, names, heights, strict=True)):
            x = column * width + 1.5
            document.add(*_fan(fan, x + room / 2, foot, room))
            box = Box(x, foot + 1.5, room, height + 0.1)
            document.add(*labeller.draw(name, box, 9, bold=True, align="center"))
            deck = row[column][0].deck
            size = "" if deck.kind == "box" else Audience(tr).size(deck.cut)
            under = Box(x, box.bottom, room, 4)
            document.add(*labeller.line(size, under, 8, align="center", color=grey(0.35)))


def _samples(cards: Sequence[Design]) -> list[Face]:
    """A few faces that show what a deck is, the uppermost last."""
    first = cards[0]
    if first.deck.pieces == 1 or first.front.die:
        return [first.front]
    behind = [first.back] if first.back else []
    others = [design.front for design in cards[1 : 3 - len(behind)]]
    return [*behind, *reversed(others), first.front]


def _scale(fan: Sequence[Face], room: float) -> float:
    """Small pieces stay smaller than large ones, though not in proportion."""
    cut = fan[-1].cut
    longest = max(cut.width, cut.height)
    length = min(longest, _CARD_HEIGHT * room * math.sqrt(min(1.0, longest / 88)))
    return min(length / longest, room / (cut.width * (1 + _STEP * (len(fan) - 1))))


def _fan(fan: Sequence[Face], middle: float, foot: float, room: float) -> list[Layer]:
    scale = _scale(fan, room)
    width, height = fan[-1].cut.width * scale, fan[-1].cut.height * scale
    left = middle - width * (1 + _STEP * (len(fan) - 1)) / 2
    layers = []
    for index, face in enumerate(fan):
        x = left + index * _STEP * width
        layers += cut_out(face, Matrix(scale, 0, 0, scale, x, foot - height))
    return layers
