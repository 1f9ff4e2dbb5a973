"""From a picture's name or path to its id."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, cast

from printpnp.files.finding import Files, shown, try_reading
from printpnp.files.versions import FileVersion
from printpnp.findings import Problem, plural
from printpnp.graphics.display_list import Art, Swaps
from printpnp.patterns import lazy_pattern
from printpnp.pictures.icons import svg_and_part

if TYPE_CHECKING:
    from printpnp.pictures.pdf.art import PdfPage
    from printpnp.pictures.svg.picture import SvgFile

PDF_SUFFIXES = (".pdf", ".ai")
PICTURE_SUFFIXES = (
    ".png",
    ".jpg",
    ".jpeg",
    ".webp",
    ".tif",
    ".tiff",
    ".gif",
    ".bmp",
    ".svg",
    *PDF_SUFFIXES,
)
_IN_WORKBOOK = lazy_pattern(r"(?P<book>.+\.(?i:xlsx|xlsm|xls|ods))#(?P<part>[^#/]+/.+)")


class PictureLoader:
    """The pictures of one run. It looks at each file once, so the run sees one version of it."""

    def __init__(self, files: Files) -> None:
        self._files = files
        self._opened: dict[Path, Sequence[Art] | Problem] = {}
        self._workbooks: dict[Path, FileVersion] = {}
        self._svgs: dict[Path, SvgFile] = {}  # by absolute path
        # The cache keeps finding what is held here, however heavy a game's drawings are.
        self._in_use: list[object] = []

    def pages(self, path: Path) -> Sequence[Art]:
        """The pictures in a file. A PDF or an SVG has one for each page, and any other has one."""
        path = self._files.placed(path)
        if path not in self._opened:
            self._files.seen.add(path)
            try:
                self._opened[path] = self._open(path)
            except Problem as problem:
                self._opened[path] = problem

        opened = self._opened[path]
        if isinstance(opened, Problem):
            raise opened.with_traceback(None)
        return opened

    def _open(self, path: Path) -> Sequence[Art]:
        if path.suffix.lower() == ".svg":
            return self._svg_file(path).pages()

        _require_file(path)
        try_reading(path)
        if path.suffix.lower() in PDF_SUFFIXES:
            from printpnp.pictures.pdf.art import parsed_pdf, read_pages

            pages = read_pages(path)
            self._in_use.append(parsed_pdf(pages[0].file))
            return pages

        from printpnp.pictures.raster import Raster

        return (Raster(path),)

    def _svg_file(self, path: Path) -> SvgFile:
        from printpnp.pictures.svg.picture import SvgFile

        absolute = path.absolute()
        if absolute not in self._svgs:
            self._files.seen.add(path)
            _require_file(path)
            self._svgs[absolute] = SvgFile(path, self._files)
        return self._svgs[absolute]

    def svg(self, path: Path, part: str = "") -> Art:
        """An SVG as a browser shows it, or the part with this id, label or page number."""
        return self._svg_file(self._files.placed(path)).picture(part)

    def recolored(self, art: Art, swaps: Swaps) -> Art:
        """An SVG with its own colours swapped. Any other picture stays as it is."""
        from printpnp.pictures.svg.picture import Svg

        if not isinstance(art, Svg):
            return art
        return self._svg_file(art.file.path).picture(art.part, swaps)

    def verify(self, art: Art) -> None:
        """Raise Problem for a PDF's page whose damage would print as a gap."""
        if art.is_pdf_page:
            cast("PdfPage", art).parsed().verify()

    def tintable(self, art: Art) -> Art:
        """The picture in a form that takes a tint. Only a PDF's page needs another."""
        if not art.is_pdf_page:
            return art
        from printpnp.pictures.pdf.tint import Stencil

        return Stencil.of(cast("PdfPage", art))

    def _in_workbook(self, book: str, part: str, folders: Sequence[Path]) -> Art:
        from printpnp.pictures.raster import Raster

        path = self._files.find(book, folders, "workbook", "missing-picture")
        if path not in self._workbooks:
            self._workbooks[path] = FileVersion.of(path)
        file = self._workbooks[path]
        return Raster(file._replace(name=f"{file.name}#{part}", part=part))

    def find(self, name: str, folders: Sequence[Path]) -> Art:
        """The picture that a name gives, in one of the folders. `cards.pdf#3` is a third page."""
        if inside := _IN_WORKBOOK.fullmatch(name):
            return self._in_workbook(inside["book"], inside["part"], folders)
        file, part = svg_and_part(name)
        if part and not self._files.look_for(name, folders):
            return self.svg(self._files.find(file, folders, "picture", "missing-picture"), part)

        file, number = _file_and_page(name)
        path = self._files.find(file, folders, "picture", "missing-picture")
        if path.suffix.lower() == ".svg":
            return self.svg(path)
        pages = self.pages(path)
        if number is None and len(pages) == 1:
            return pages[0]
        if number is not None and 1 <= number <= len(pages):
            return pages[number - 1]

        message = f"{file} has {plural(len(pages), 'page')}"
        hint = f'name one of them, such as "{file}#1"'
        raise Problem(message, hint, "missing-picture")


def _require_file(path: Path) -> None:
    """Raise Problem unless a path is that of a file."""
    if not path.is_file():
        message = f"{shown(path)} is not a picture file"
        raise Problem(message, "name a file in it", "missing-picture")


def _file_and_page(name: str) -> tuple[str, int | None]:
    """A picture's name as that of its file, and the number of any page that it asks for."""
    file, _, page = name.rpartition("#")
    if file.lower().endswith(PDF_SUFFIXES) and page.isdecimal() and len(page) < 7:
        return file, int(page)
    return name, None
