"""The pictures that Tabletop Simulator loads: single faces, and grids of them."""

from __future__ import annotations

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import quote, urlsplit

from PIL import Image

from printpnp.exports.rasterising import Pixels, RasterJob, counter, pixels_of, render
from printpnp.exports.writer import ExportWriter
from printpnp.files import cache
from printpnp.files.finding import fingerprint
from printpnp.findings import Problem, quoted
from printpnp.geometry.units import INCH, Size
from printpnp.layout.game_layout import Progress
from printpnp.pdf.png import png_bytes
from printpnp.places import flag_place
from printpnp.tuples import NamedTuple

LONGEST_SIDE = 4096  # pixels, of any picture
_FEWEST_CELLS = 2  # across and down a deck's picture
_EMPTY = (128, 128, 128)  # also what other players see of a card in a hand, when backs differ


class Grid(NamedTuple):
    """How a picture is divided into cells."""

    columns: int
    rows: int

    @property
    def cells(self) -> int:
        """How many cells it has."""
        return self.columns * self.rows


ONE_CELL = Grid(1, 1)
_LARGEST_GRID = Grid(10, 7)


def cell_pixels(size: Size, dpi: float, grid: Grid) -> Pixels:
    """The pixels of one cell: at `dpi`, or else as many as the longest side allows."""
    width, height = size
    dpi_across = (LONGEST_SIDE // grid.columns) / width * INCH
    dpi_down = (LONGEST_SIDE // grid.rows) / height * INCH
    return pixels_of(size, min(dpi, dpi_across, dpi_down))


def best_grid(cells: int, size: Size, dpi: float) -> Grid:
    """The grid that gives so many cells most pixels, and of those the smallest."""
    grids = []
    for columns in range(_FEWEST_CELLS, _LARGEST_GRID.columns + 1):
        rows = max(_FEWEST_CELLS, math.ceil(cells / columns))
        if rows <= _LARGEST_GRID.rows:
            grids.append(Grid(columns, rows))
    return max(grids, key=lambda grid: (cell_pixels(size, dpi, grid), -grid.cells, grid.columns))


def most_cells(size: Size, dpi: float | None) -> int:
    """The most cells that a picture can have, or the most that keep `dpi`."""
    if dpi is None:
        return _LARGEST_GRID.cells
    width, height = pixels_of(size, dpi)
    columns = min(_LARGEST_GRID.columns, LONGEST_SIDE // width)
    rows = min(_LARGEST_GRID.rows, LONGEST_SIDE // height)
    return max(_FEWEST_CELLS, columns) * max(_FEWEST_CELLS, rows)


def checked_base_url(url: str) -> str:
    """A web folder's address, ready for a file's name to be added. Raises Problem for any other."""
    if not _is_web_folder(url):
        message = f"{quoted(url)} is not a web folder's address"
        hint = (
            "give the address of a folder, such as https://example.com/my-game/;"
            " each file's name is added to it"
        )
        raise Problem(message, hint, where=flag_place("base_url"))
    escaped = quote(url.strip(), safe="%/:@!$&'()*+,;=[]~", errors="replace")
    return escaped.rstrip("/") + "/"


def _is_web_folder(url: str) -> bool:
    if "?" in url or "#" in url:
        return False
    try:
        parts = urlsplit(url.strip())
    except ValueError:
        return False
    return parts.scheme in ("http", "https") and bool(parts.netloc)


def _file_url(path: Path) -> str:
    """A file's address as the simulator's own saves have it: the path as it is, with no escapes."""
    return f"file:///{path.resolve()}"


@dataclass
class Texture:
    """A picture that an object loads."""

    stem: str
    grid: Grid
    cells: Sequence[RasterJob | None]  # in reading order, and all with the same pixels
    url: str = ""  # known once the picture is drawn

    @property
    def jobs(self) -> list[RasterJob]:
        """The cells that are not empty."""
        return list(filter(None, self.cells))

    def png(self, count_one: Callable[[], None]) -> bytes:
        """Its file, from the cache if it is there. `count_one` is called for each of `jobs`."""
        key = "texture", self.grid, [cell and cell.picture.key for cell in self.cells]
        png = cache.lookup(key)
        if png is None:
            png = png_bytes(self._drawn(count_one), None)
            cache.store(key, png)
        else:
            for _ in self.jobs:
                count_one()
        return png

    def _drawn(self, count_one: Callable[[], None]) -> Image.Image:
        jobs = self.jobs
        columns, rows = self.grid
        width, height = jobs[0].pixels
        mode = "RGBA" if any(job.cut_out for job in jobs) else "RGB"
        whole = Image.new(mode, (columns * width, rows * height), _EMPTY)
        indexes = [index for index, cell in enumerate(self.cells) if cell]
        for index, picture in zip(indexes, render(jobs), strict=True):
            row, column = divmod(index, columns)
            whole.paste(picture, (column * width, row * height))
            count_one()
        return whole


class Textures:
    """Collects the pictures that objects need, and draws them all at the end."""

    def __init__(self) -> None:
        self._by_look: dict[object, Texture] = {}

    def add(self, stem: str, grid: Grid, cells: Sequence[RasterJob | None]) -> Texture:
        """The texture with these cells: a new one, or an earlier one that looks the same."""
        look = grid, tuple(cell.look if cell else None for cell in cells)
        return self._by_look.setdefault(look, Texture(stem, grid, cells))

    def write(self, writer: ExportWriter, base_url: str | None, progress: Progress) -> None:
        """Draw and write every texture, and give each its address."""
        textures = self._by_look.values()
        total = sum(len(texture.jobs) for texture in textures)
        count_one = counter(progress, "Drawing pictures", total)
        for texture in textures:
            png = texture.png(count_one)
            # The simulator keeps what it has loaded from an address, so a changed picture needs a
            # new name.
            name = f"{texture.stem}-{fingerprint(png)[:8]}.png"
            writer.path(name).write_bytes(png)
            if base_url:
                texture.url = base_url + name
            else:
                texture.url = _file_url(Path(writer.folder, name))
