"""Faces as sRGB pictures: they are put in an RGB PDF, which is then rendered."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import count
from typing import TYPE_CHECKING

from printpnp.activity import announce
from printpnp.exports.page_pictures import PagePicture, images_of, pngs_of
from printpnp.exports.page_pictures import Pixels as Pixels
from printpnp.exports.writer import ExportWriter
from printpnp.geometry.units import INCH, Box, Matrix, Size
from printpnp.graphics.color import BLACK
from printpnp.graphics.display_list import Shape
from printpnp.graphics.profiles import ColorSpace
from printpnp.layout.face import Face
from printpnp.layout.game_layout import Progress
from printpnp.pdf.document import Page, PlacedFace
from printpnp.tuples import NamedTuple

if TYPE_CHECKING:
    from PIL import Image

# Millimetres that are drawn beyond a picture, so that no paper blends into its outermost pixels.
_PAST_THE_EDGE = 0.3


class RasterJob(NamedTuple):
    """A face in the middle of a picture that is `size` millimetres and exactly `pixels` large."""

    face: Face
    space: ColorSpace
    size: Size
    pixels: Pixels
    turn: int = 0  # degrees clockwise
    cut_out: bool = False  # transparent outside the cut

    @property
    def dpi(self) -> int:
        """The picture's resolution, as a whole number."""
        pixels_across, _ = self.pixels
        width, _ = self.size
        return max(1, round(pixels_across / width * INCH))

    @property
    def look(self) -> object:
        """A key that is equal for jobs that give the same picture."""
        return self.face.fingerprint, self.space, self.size, self.pixels, self.turn, self.cut_out

    @property
    def picture(self) -> PagePicture:
        """The page that shows it, and the mask of its cut if it ends there."""
        mask = None
        if self.cut_out:
            cut = self.face.cut
            silhouette = Face(cut, (Shape(self.face.die or cut.outline(), BLACK),))
            mask = centred_page(silhouette, self.size, self.turn)
        page = centred_page(self.face, self.size, self.turn)
        return PagePicture(page, self.space, self.pixels, self.dpi, mask)


def pixels_of(size: Size, dpi: float) -> Pixels:
    """The pixels of a picture of `size` millimetres. It has at least one each way."""
    width, height = size
    return max(1, round(width / INCH * dpi)), max(1, round(height / INCH * dpi))


def centred_page(face: Face, size: Size, turn: int = 0) -> Page:
    """A page with the face in its middle. All that lies around the face is its bleed."""
    page = Box(0, 0, *size)
    middle = page.centred(face.cut.width, face.cut.height)
    matrix = Matrix.move(middle.x, middle.y).then(Matrix.turn(turn, page.centre))
    trim = matrix.bounds(face.cut.box)
    bleed = round(max(trim.x, trim.y, 0) + _PAST_THE_EDGE, 3)
    return Page(size, [PlacedFace(face, matrix, bleed)], trim)


def render(jobs: Sequence[RasterJob]) -> Iterator[Image.Image]:
    """Each job's picture, in order."""
    return images_of(job.picture for job in jobs)


def counter(progress: Progress, task: str, total: int) -> Callable[[], None]:
    """A function to call as each of `total` things is done."""
    done = count(1)
    announce(task, 0, total)
    return lambda: progress(task, next(done), total)


def write_pictures(
    files: Iterable[tuple[str, RasterJob]], writer: ExportWriter, progress: Progress
) -> None:
    """Write each job as a PNG file of its name. Files that look the same are drawn once."""
    jobs_by_look: dict[object, RasterJob] = {}
    names_by_look: dict[object, list[str]] = {}
    for name, job in dict(files).items():  # many cards may name one back
        jobs_by_look.setdefault(job.look, job)
        names_by_look.setdefault(job.look, []).append(name)

    pictures = [job.picture for job in jobs_by_look.values()]
    count_one = counter(progress, "Drawing pictures", len(pictures))
    write_pngs(pictures, list(names_by_look.values()), writer, count_one)


def write_pngs(
    pictures: Sequence[PagePicture],
    names: Sequence[Sequence[str]],
    writer: ExportWriter,
    count_one: Callable[[], None],
) -> None:
    """Write each picture under each of its `names`."""
    # The writer lists its files as they are asked for, which must not depend on the cache.
    paths = [list(map(writer.path, own_names)) for own_names in names]
    for index, png in pngs_of(pictures):
        for path in paths[index]:
            path.write_bytes(png)
        count_one()
