"""A document's pages, two to a side, in the order that folding and stapling puts right."""

from __future__ import annotations

from collections.abc import Sequence

from printpnp.documents.strips import Layer
from printpnp.findings import Problem, Report
from printpnp.geometry import paths
from printpnp.geometry.units import PAPERS, TOLERANCE, Box, Matrix, Size, show_size
from printpnp.graphics.color import BLACK
from printpnp.graphics.display_list import Group, Item, Shape, Stroke
from printpnp.pdf.document import Page, PlacedFace
from printpnp.places import Where
from printpnp.tuples import NamedTuple

PAGES_ON_A_SHEET = 4
_LEAST_SCALE = 0.88  # such as A5 on Letter; smaller type would be another design
_MARK = Stroke(BLACK, 0.15)

# In millimetres
_WORTH_TRIMMING = 12.0
_MARK_GAP = 2.0
_MARK_LENGTH = 5.0


class Booklet(NamedTuple):
    """The sides of a booklet's sheets: the outermost sheet's outside, its inside, and so on.

    Each is upright when its sheet is turned over on the short edge. `paper` is upright.
    """

    sides: list[Page]
    paper: Size
    is_trimmed: bool  # its pages are much smaller than the folded sheet, and have marks


def paper_name(paper: Size) -> str:
    """A paper in words: its name if it has one, or else its size."""
    names = {size: name for name, size in PAPERS.items()}
    return names[paper].capitalize() if paper in names else show_size(*paper)


def impose_booklet(
    pages: Sequence[Page], paper: Size, rtl: bool, where: Where, report: Report
) -> Booklet:
    """Pages of one size, which are a multiple of four, as a booklet on this paper if it can be.

    Raises Problem if they fit no paper. With `rtl` it opens from the left.
    """
    width, height = pages[0].size
    spread = Box(0, 0, 2 * width, height)
    paper, scale = _paper_and_scale(spread, paper, where, report)
    sheet = Box(0, 0, paper[1], paper[0])
    place = sheet.centred(spread.width * scale, spread.height * scale)
    is_trimmed = scale == 1 and max(place.x, place.y) >= _WORTH_TRIMMING

    sides = []
    for index in range(len(pages) // 2):
        pair = [pages[-1 - index], pages[index]]
        if bool(index % 2) != rtl:
            pair.reverse()
        layers: list[Layer] = []
        for half, page in enumerate(pair):
            matrix = Matrix.move(half * width, 0).then(Matrix.onto(spread, place))
            layers += [_transformed(layer, matrix) for layer in page.layers]
        if is_trimmed and index == 0:
            layers += _trim_marks(place)
        sides.append(Page((sheet.width, sheet.height), layers))
    return Booklet(sides, paper, is_trimmed)


def _scale_on(paper: Size, spread: Box) -> float:
    short, long = paper
    if spread.width <= long + TOLERANCE and spread.height <= short + TOLERANCE:
        return 1.0
    return min(long / spread.width, short / spread.height)


def _paper_and_scale(spread: Box, paper: Size, where: Where, report: Report) -> tuple[Size, float]:
    """The paper for two pages side by side, and their scale on it."""
    scale = _scale_on(paper, spread)
    if scale == 1:
        return paper, scale

    size = show_size(spread.width / 2, spread.height)
    misfit = f"two pages of {size} do not fit on {paper_name(paper)} paper"
    hint = "leave out size, and the pages are half of the paper"
    if scale >= _LEAST_SCALE:
        message = f"{misfit}, so the booklet has them at {scale * 100:.0f} % of their size"
        report.note("booklet-paper", message, where, hint)
        return paper, scale

    fitting = [other for other in PAPERS.values() if _scale_on(other, spread) == 1]
    if not fitting:
        raise Problem(f"{misfit}, nor on any usual paper", hint, "does-not-fit", where)
    larger = min(fitting, key=lambda other: other[0] * other[1])
    message = f"{misfit}, so the booklet is for {paper_name(larger)} paper"
    report.note("booklet-paper", message, where, hint)
    return larger, 1.0


def _transformed(layer: Layer, matrix: Matrix) -> Layer:
    if isinstance(layer, PlacedFace):
        return layer._replace(matrix=layer.matrix.then(matrix))
    return Group((layer,), matrix)


def _trim_marks(spread: Box) -> list[Item]:
    """Marks beside the corners of the cover, by which the folded booklet is trimmed."""
    middle_x, middle_y = spread.centre
    marks: list[Item] = []
    for x, y in spread.corners:
        for dx, dy in ((1 if x > middle_x else -1, 0), (0, 1 if y > middle_y else -1)):
            ends = [(x + dx * far, y + dy * far) for far in (_MARK_GAP, _MARK_GAP + _MARK_LENGTH)]
            marks.append(Shape(paths.polyline(*ends), None, _MARK))
    return marks
