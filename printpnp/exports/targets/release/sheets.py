"""A release's sheets as pages: each has an odd page for its front, and the next for its back.

So the file is right on a printer that turns the paper, whatever the method. A sheet with no back
is followed by an empty page.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from printpnp.documents.strips import Layer
from printpnp.geometry.units import Matrix
from printpnp.graphics.display_list import Group
from printpnp.pdf.document import Page, PlacedFace
from printpnp.printing.job import PrintJob
from printpnp.printing.output_files import OutputFile
from printpnp.printing.pages import PageMaker
from printpnp.tuples import NamedTuple


class SheetNumbers(NamedTuple):
    """Where a build's files lie in a release, as an `Audience` takes it."""

    first_pages: dict[str, int]
    alternate: set[str]


def sheet_numbers(job: PrintJob, first: int) -> SheetNumbers:
    """The numbers of a job's pages, when its first sheet is on page `first`."""
    numbers = SheetNumbers({}, set())
    for output in job.outputs:
        for name, pdf in output.pdfs().items():
            if pdf.is_by_hand:
                continue
            sheet, side = pdf.pages[0]
            numbers.first_pages[name] = first + 2 * sheet + side
            if not pdf.is_two_sided:
                numbers.alternate.add(name)
        first += 2 * len(output.sheets)
    return numbers


def sheet_pages(maker: PageMaker, output: OutputFile, flip: str) -> Iterator[Page]:
    """Two pages for each of an output's sheets."""
    for index, sheet in enumerate(output.sheets):
        front = maker.page(output, index, 0)
        back = maker.page(output, index, 1)
        if len(sheet.sides) == 1 or output.method.prints_both_sides:
            yield from (front, back)
        else:
            yield from back_to_back(front, back, flip)


def booklet_pages(sides: Sequence[Page], flip: str) -> Iterator[Page]:
    """A booklet's sides, to be turned on the same edge as the rest of the file."""
    for front, back in zip(sides[::2], sides[1::2], strict=True):
        yield from back_to_back(front, back, flip)


def back_to_back(front: Page, back: Page, flip: str) -> tuple[Page, Page]:
    """Two pages that meet when turned like a book's, as upright ones to flip on this edge."""
    width, height = front.size
    if width > height:
        # A quarter turn of the front is, from behind, a quarter turn the other way.
        front = _moved(front, Matrix(0, 1, -1, 0, height, 0))._replace(size=(height, width))
        back = _moved(back, Matrix(0, -1, 1, 0, 0, width))._replace(size=(height, width))
    if flip == "short":
        width, height = back.size
        back = _moved(back, Matrix.turn(180, (width / 2, height / 2)))
    return front, back


def _moved(page: Page, matrix: Matrix) -> Page:
    layers: list[Layer] = []
    for layer in page.layers:
        if isinstance(layer, PlacedFace):
            layers.append(layer._replace(matrix=layer.matrix.then(matrix)))
        else:
            layers.append(Group((layer,), matrix))
    return page._replace(layers=layers)
