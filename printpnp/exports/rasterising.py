"""Faces as sRGB pictures: they are put in an RGB PDF, which is then rendered."""

from __future__ import annotations

import io
import os
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from itertools import count, groupby
from typing import NamedTuple

from PIL import Image, ImageOps, PngImagePlugin

from printpnp.exports.writer import ExportWriter
from printpnp.geometry.units import INCH, Box, Matrix, Size
from printpnp.graphics.color import BLACK
from printpnp.graphics.display_list import Shape
from printpnp.graphics.profiles import ColorSpace
from printpnp.layout.face import Face
from printpnp.layout.game_layout import Progress
from printpnp.pdf.document import Page, PlacedFace, pdf_bytes
from printpnp.pdf.render import Renderer

Pixels = tuple[int, int]  # a width and a height

# Millimetres that are drawn beyond a picture, so that no paper blends into its outermost pixels.
_PAST_THE_EDGE = 0.3
_BATCH_PIXELS = 60_000_000  # bounds the PDF that is held in memory
_WAITING_PIXELS = 30_000_000  # bounds the pictures that wait to be compressed
_STRIP_PIXELS = 8_000_000  # bounds what is rendered at once
_PNG_EFFORT = 4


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
    for batch in _batches(jobs):
        pages = (centred_page(job.face, job.size, job.turn) for job in batch)
        first = batch[0]
        with Renderer(pdf_bytes(pages, first.space, first.dpi, lossless=True)) as renderer:
            for page, job in enumerate(batch):
                picture = _render_in_strips(renderer, page, job.pixels)
                if job.cut_out:
                    picture.putalpha(_mask_of_cut(job))
                yield picture


def render_pages(pages: Sequence[Page], space: ColorSpace, dpi: int) -> Iterator[Image.Image]:
    """Whole pages as pictures, in order. `space` must be an RGB one."""
    sizes = [pixels_of(page.size, dpi) for page in pages]
    step = max(1, _BATCH_PIXELS // max(width * height for width, height in sizes))
    for start in range(0, len(pages), step):
        with Renderer(
            pdf_bytes(pages[start : start + step], space, dpi, lossless=True)
        ) as renderer:
            for page, pixels in enumerate(sizes[start : start + step]):
                yield _render_in_strips(renderer, page, pixels)


def _batches(jobs: Sequence[RasterJob]) -> Iterator[list[RasterJob]]:
    """The jobs, in runs that can share one PDF."""
    for _, group in groupby(jobs, lambda job: (job.space, job.dpi, job.pixels)):
        alike = list(group)
        width, height = alike[0].pixels
        step = max(1, _BATCH_PIXELS // (width * height))
        for start in range(0, len(alike), step):
            yield alike[start : start + step]


def _render_in_strips(renderer: Renderer, page: int, pixels: Pixels) -> Image.Image:
    width, height = pixels
    if width * height <= _STRIP_PIXELS:
        return renderer.pixels(page, pixels)

    picture = Image.new("RGB", pixels)
    step = max(1, _STRIP_PIXELS // width)
    for top in range(0, height, step):
        bottom = min(height, top + step)
        picture.paste(renderer.pixels(page, pixels, (0, top, width, bottom)), (0, top))
    return picture


def _mask_of_cut(job: RasterJob) -> Image.Image:
    """A picture that is white inside the job's cut, and black outside."""
    cut = job.face.cut
    outline = job.face.die or cut.outline()
    silhouette = Face(cut, (Shape(outline, BLACK),))
    [picture] = render([job._replace(face=silhouette, cut_out=False)])
    return ImageOps.invert(picture.getchannel(0))


def _png_bytes(picture: Image.Image, dpi: int | None) -> bytes:
    info = PngImagePlugin.PngInfo()
    info.add(b"sRGB", b"\0")
    resolution = (dpi, dpi) if dpi else None
    buffer = io.BytesIO()
    picture.save(buffer, "PNG", pnginfo=info, dpi=resolution, compress_level=_PNG_EFFORT)
    return buffer.getvalue()


class _Compression(NamedTuple):
    """A picture that is being compressed."""

    pixel_count: int
    png: Future[bytes]


def compressed(pictures: Iterable[tuple[Image.Image, int | None]]) -> Iterator[bytes]:
    """Each picture, with its resolution, as a PNG.

    Other cores compress while this one draws the next.
    """
    waiting: deque[_Compression] = deque()

    def holds_too_much() -> bool:
        return sum(compression.pixel_count for compression in waiting) > _WAITING_PIXELS

    with ThreadPoolExecutor(os.cpu_count()) as pool:
        for picture, dpi in pictures:
            png = pool.submit(_png_bytes, picture, dpi)
            waiting.append(_Compression(picture.width * picture.height, png))
            del picture
            while waiting and (waiting[0].png.done() or holds_too_much()):
                yield waiting.popleft().png.result()
        for compression in waiting:
            yield compression.png.result()


def counter(progress: Progress, task: str, total: int) -> Callable[[], None]:
    """A function to call as each of `total` things is done."""
    done = count(1)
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

    jobs = list(jobs_by_look.values())
    count_one = counter(progress, "Drawing pictures", len(jobs))
    pictures = zip(render(jobs), (job.dpi for job in jobs), strict=True)
    for names, png in zip(names_by_look.values(), compressed(pictures), strict=True):
        for name in names:
            writer.path(name).write_bytes(png)
        count_one()
