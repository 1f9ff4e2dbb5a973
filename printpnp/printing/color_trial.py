"""A page with the same colours twice: as `--color cmyk` writes them, and as `--color rgb` does."""

from __future__ import annotations

from printpnp.documents.catalogue import catalogue_for
from printpnp.documents.flow import Document
from printpnp.geometry import paths
from printpnp.geometry.units import Box
from printpnp.graphics.color import BLACK, WHITE, Color, grey, parse_color
from printpnp.graphics.display_list import Item, Shape
from printpnp.graphics.profiles import ColorSpace
from printpnp.layout.text.labels import Labeller

_ROWS = (
    ("#ff0000", "#ff8800", "#ffee00", "#00cc33", "#00bbff", "#0033ff", "#cc00ff"),
    ("#7a1010", "#5a3a1a", "#e8b890", "#1f4d2b", "#14505a", "#101c50", "#3c1450"),
)
_ROW_HEIGHT = 14.0  # mm
_GAP = 8.0  # mm between the two halves


class MixedColors(ColorSpace):
    """Writes each colour as it is given: four inks as CMYK, and three channels as RGB."""

    def __init__(self, profile: bytes) -> None:
        super().__init__(profile, cmyk=True)
        self.key += ":mixed"

    def channels(self, color: Color, fine: bool = False) -> tuple[float, ...]:
        return color.channels


def add_color_trial(document: Document, space: ColorSpace) -> None:
    """Adds the page. Its PDF must be written in `MixedColors`; `space` converts to inks."""
    labeller = document.labeller
    tr = catalogue_for(labeller)
    document.title(tr("Compare the colours"))
    document.text(
        tr(
            "Print this page alone, on the paper that your cards will have, with the same viewer "
            "and driver settings. Let it dry, and compare the two halves in daylight. An RGB "
            "driver gets black ink alone as a dark grey (35, 31, 32), so look at the black first. "
            "Build with the flag above the half that you like better."
        ),
        after=6,
    )
    row = document.room(10 + 6 * _ROW_HEIGHT)
    width = (row.width - _GAP) / 2
    left = Box(row.x, row.y, width, row.height)
    document.add(*_half(left, "cmyk", space, labeller))
    document.add(*_half(left.moved(width + _GAP, 0), "rgb", space, labeller))


def _half(box: Box, mode: str, space: ColorSpace, labeller: Labeller) -> list[Item]:
    def written(color: Color, fine: bool = False) -> Color:
        return Color(space.inks(color, fine)) if mode == "cmyk" else color

    def row(number: int) -> Box:
        return Box(box.x, box.y + 10 + number * _ROW_HEIGHT, box.width, _ROW_HEIGHT - 1.5)

    tr = catalogue_for(labeller)
    text_black = written(BLACK, fine=True)
    items = labeller.line(f"--color {mode}", box._replace(height=8), 13, bold=True)
    sample = tr("Black text, as on a card.")
    items += labeller.line(sample, row(0)._replace(height=6), 10, color=text_black)
    items += labeller.line(sample, row(0).extended(0, -6, 0, 0), 7, color=text_black)

    blacks = ((text_black, tr("the black of text")), (written(BLACK), tr("a black background")))
    for number, (black, name) in enumerate(blacks, 1):
        items.append(Shape(paths.rectangle(row(number)), black))
        items += labeller.line(name, row(number), 9, color=written(WHITE), align="center")

    greys = [grey(step / 8) for step in range(1, 8)]
    hues = [[parse_color(code, {}) for code in codes] for codes in _ROWS]
    for number, colors in enumerate([greys, *hues], 3):
        width = box.width / len(colors)
        for column, color in enumerate(colors):
            swatch = row(number)._replace(x=box.x + column * width, width=width - 1)
            items.append(Shape(paths.rectangle(swatch), written(color)))
    return items
