"""Laid-out sheets for tests, drawn in millimetres from the top left."""

import io

from reportlab.lib.units import mm
from reportlab.pdfgen.canvas import Canvas

import printpnp
from printpnp.pdf.render import Renderer
from printpnp.pictures.cutouts import page_and_cutout

A4 = (210, 297)
POKER = (63.5, 88.9)
WHITE, BLACK, MAGENTA = (255, 255, 255), (0, 0, 0), (255, 0, 255)
COLORS = [(40 + 90 * (n % 3), 30 + 90 * (n // 3), 200 - 20 * n) for n in range(9)]


def places(columns=3, rows=3, size=POKER, gap=(0, 0), origin=None, paper=A4):
    """The boxes of a grid in reading order. It is centred unless it has an origin."""
    width, height = size
    across, down = width + gap[0], height + gap[1]
    x, y = origin or (
        (paper[0] - columns * across + gap[0]) / 2,
        (paper[1] - rows * down + gap[1]) / 2,
    )
    return [
        (x + column * across, y + row * down, width, height)
        for row in range(rows)
        for column in range(columns)
    ]


def mirrored(boxes, paper=A4):
    return [(paper[0] - x - width, y, width, height) for x, y, width, height in boxes]


def grown(box, by):
    return box[0] - by, box[1] - by, box[2] + 2 * by, box[3] + 2 * by


class Sheets:
    """A PDF that is being drawn. Each method returns it, so that calls can follow one another."""

    def __init__(self, paper=A4):
        self.paper = paper
        self._file = io.BytesIO()
        self.canvas = Canvas(self._file, (paper[0] * mm, paper[1] * mm))

    def _rect(self, box):
        x, y, width, height = box
        return x * mm, (self.paper[1] - y - height) * mm, width * mm, height * mm

    def fill(self, box, color, radius=0):
        self.canvas.setFillColorRGB(*(level / 255 for level in color))
        if radius:
            self.canvas.roundRect(*self._rect(box), radius * mm, 0, 1)
        else:
            self.canvas.rect(*self._rect(box), 0, 1)
        return self

    def line(self, x, y, to_x, to_y, width=0.2):
        self.canvas.setLineWidth(width * mm)
        self.canvas.line(x * mm, (self.paper[1] - y) * mm, to_x * mm, (self.paper[1] - to_y) * mm)
        return self

    def outlines(self, boxes, radius=3):
        self.canvas.setLineWidth(0.3 * mm)
        for box in boxes:
            self.canvas.roundRect(*self._rect(box), radius * mm, 1, 0)
        return self

    def words(self, boxes, letter="F", turn=0):
        """F1, F2, … in the middle of each box, turned clockwise."""
        self.canvas.setFillColorRGB(0, 0, 0)
        for number, box in enumerate(boxes, 1):
            x, y, width, height = self._rect(box)
            self.canvas.saveState()
            self.canvas.translate(x + width / 2, y + height / 2)
            self.canvas.rotate(-turn)
            self.canvas.setFont("Helvetica", 30)
            self.canvas.drawCentredString(0, 10 * mm, f"{letter}{number}")
            self.canvas.restoreState()
        return self

    def cards(self, boxes, letter="F", turn=0, radius=0):
        for box, color in zip(boxes, COLORS, strict=False):
            self.fill(box, color, radius)
        return self.words(boxes, letter, turn)

    def _cuts(self, boxes):
        xs = sorted({round(x, 3) for box in boxes for x in (box[0], box[0] + box[2])})
        ys = sorted({round(y, 3) for box in boxes for y in (box[1], box[1] + box[3])})
        return xs, ys

    def marks(self, boxes, offset=1, length=4):
        xs, ys = self._cuts(boxes)
        for x in xs:
            self.line(x, ys[0] - offset, x, ys[0] - offset - length)
            self.line(x, ys[-1] + offset, x, ys[-1] + offset + length)
        for y in ys:
            self.line(xs[0] - offset, y, xs[0] - offset - length, y)
            self.line(xs[-1] + offset, y, xs[-1] + offset + length, y)
        return self

    def crosses(self, boxes):
        xs, ys = self._cuts(boxes)
        for x in xs:
            for y in ys:
                self.line(x - 2, y, x + 2, y).line(x, y - 2, x, y + 2)
        return self

    def ruled(self, boxes):
        xs, ys = self._cuts(boxes)
        for x in xs:
            self.line(x, 0, x, self.paper[1])
        for y in ys:
            self.line(0, y, self.paper[0], y)
        return self

    def rules(self):
        self.canvas.setFont("Helvetica", 11)
        for line in range(40):
            words = "Shuffle the deck and deal five cards to each player. " * 3
            self.canvas.drawString(20 * mm, (270 - 6 * line) * mm, words[line % 17 :][:95])
        return self.page()

    def board(self):
        self.fill((10, 10, 190, 277), (90, 160, 90))
        for step in range(9):
            self.canvas.setFillColorRGB(0.9, 0.8, 0.1 * step)
            self.canvas.circle((30 + 19 * step) * mm, (40 + 27 * step) * mm, (9 + step) * mm, 0, 1)
        return self.page()

    def page(self):
        self.canvas.showPage()
        return self

    def pdf(self):
        self.canvas.save()
        return self._file.getvalue()

    def picture(self, dpi=150):
        with Renderer(self.pdf()) as renderer:
            return renderer.at(0, dpi)


def sides(art, side="front", **options):
    """Each card's page, as it is named, and its cutout. A card without this side has None."""
    cards = printpnp.load(art, **options).decks[0].cards
    return [page_and_cutout(card.fields[side]) if card.fields[side] else None for card in cards]


def worst_cut(found, boxes, unit=1):
    """The millimetres by which the worst of the cuts misses its place."""
    assert len(found) == len(boxes)
    misses = []
    for (_, cutout), (x, y, width, height) in zip(found, boxes, strict=True):
        cut = cutout.cut
        wanted = x, y, x + width, y + height
        for side, right in zip((cut.x, cut.y, cut.right, cut.bottom), wanted, strict=True):
            misses.append(abs(side * unit - right))
    return max(misses)
