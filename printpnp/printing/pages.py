"""A sheet's side becomes a page: its faces, its marks and its words."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterator
from pathlib import Path

from printpnp.documents.catalogue import Catalogue, catalogue_for
from printpnp.geometry import paths
from printpnp.geometry.paths import Cut
from printpnp.geometry.units import Matrix
from printpnp.graphics.display_list import Item
from printpnp.impose.methods.record import PdfFile
from printpnp.impose.sheet import Piece, Placement, Sheet, Side
from printpnp.layout.face import Face
from printpnp.layout.facts import prints_stamp
from printpnp.layout.game_layout import Progress
from printpnp.layout.text.labels import Labeller
from printpnp.pdf.document import About, Page, PlacedFace, write_pdf
from printpnp.pdf.face_forms import painted_form
from printpnp.printing import marks
from printpnp.printing.job import PrintedCard, PrintJob
from printpnp.printing.margin_text import MarginText
from printpnp.printing.output_files import OutputFile
from printpnp.printing.stamp import draw_stamp, stamp_place
from printpnp.tuples import NamedTuple

_OWN_TOPICS = ("front", "back", "decks")  # of the labels that may differ on every sheet


class PageMaker:
    """Makes the pages of one job's sheets."""

    def __init__(self, job: PrintJob, title: str, labeller: Labeller) -> None:
        self._job = job
        self._title = title
        self._labeller = labeller
        self._tr = catalogue_for(labeller)
        self._overlays: dict[Hashable, Face] = {}
        self._lists: dict[tuple[str, ...], tuple[str, ...]] = {}  # by the names on a sheet
        self._margin_text = MarginText(labeller)

    def page(self, output: OutputFile, index: int, side_index: int) -> Page:
        """One side of the output's sheet at `index`. A side that it lacks is an empty page."""
        sheet = output.sheets[index]
        if side_index >= len(sheet.sides):
            return Page(sheet.sides[0].size, [])
        side = sheet.sides[side_index]

        layers: list[PlacedFace | Item] = []
        for placement in side.placements:
            layers += self._piece_layers(sheet, placement)
        layers.append(PlacedFace(self._marks(sheet, side)))

        tr = self._tr
        for label in side.labels:
            if label.topic not in _OWN_TOPICS:
                continue
            if label.topic == "decks":
                texts = self._deck_names(sheet)
            else:
                contents = tr("fronts") if label.topic == "front" else tr("backs")
                texts = _titles(tr, output, index, contents)
            layers.append(self._margin_text.draw(label, sheet, {label.topic: texts}))
        return Page(side.size, layers)

    def faces_read(self, output: OutputFile, pdf: PdfFile) -> list[object] | None:
        """All that a file's pages take from their faces. None if one has not been painted yet."""
        space = output.sheets[0].settings.space
        facts: list[object] = []
        for index, side_index in pdf.pages:
            sheet = output.sheets[index]
            for side in sheet.sides[side_index : side_index + 1]:
                for place, is_back, _, _, _ in side.placements:
                    piece = sheet.pieces[place]
                    printable = self._job.printables[piece.design]
                    face = _face_of(printable, piece, is_back)
                    form = face and painted_form(face, space, sheet.plan.bleed)
                    if face and not form:
                        return None
                    facts.append(form)
                    if face and face.die:
                        facts += face.die, face.folds
                    if face and (text := printable.settings.stamp):
                        facts.append(prints_stamp(face, text))
        return facts

    def _overlay(self, key: Hashable, cut: Cut, draw: Callable[[], tuple[Item, ...]]) -> Face:
        """Marks of our own as one face for each `key`, so that the PDF stores them once."""
        if key not in self._overlays:
            self._overlays[key] = Face(cut, draw())
        return self._overlays[key]

    def _marks(self, sheet: Sheet, side: Side) -> Face:
        """The marks and the words that all sheets with this side have in common."""

        def draw() -> tuple[Item, ...]:
            labels = [label for label in side.labels if label.topic not in _OWN_TOPICS]
            words = [self._margin_text.draw(label, sheet, {}) for label in labels]
            return *marks.drawn(side.marks), *words

        # By identity: the job keeps its sides, and hashing thousands of marks a page is slow.
        return self._overlay(id(side), Cut("rect", *side.size), draw)

    def _piece_layers(self, sheet: Sheet, placement: Placement) -> Iterator[PlacedFace]:
        """A piece's face and, on a front, its net's lines, its tile's arrows and its stamp."""
        piece = sheet.pieces[placement.place]
        printable = self._job.printables[piece.design]
        face = _face_of(printable, piece, placement.back)
        if face is None:
            return

        tile = piece.tile
        clip = placement.clip
        to_page = placement.matrix
        if tile:
            window = tile.window.mirrored(face.cut.width / 2) if placement.back else tile.window
            clip = paths.transformed(clip, Matrix.move(window.x, window.y))
            to_page = Matrix.move(-window.x, -window.y).then(to_page)
        yield PlacedFace(face, to_page, sheet.plan.bleed, clip)
        if placement.back:
            return

        labeller = self._labeller
        if face.die:
            is_tiled = bool(tile)
            key = face, is_tiled
            lines = self._overlay(key, face.cut, lambda: marks.net_lines(face, is_tiled))
            yield PlacedFace(lines, to_page, marks.NET_LINE_REACH, clip if tile else None)
        if tile:
            arrows = self._overlay(tile, piece.cut, lambda: marks.joining_marks(tile, labeller))
            yield PlacedFace(arrows, placement.matrix)
        text = printable.settings.stamp
        has_front_panel = piece.part < 2  # a box's second part has none
        if text and has_front_panel and not prints_stamp(face, text):
            cut, to_face = stamp_place(face)
            stamp = self._overlay((text, cut), cut, lambda: draw_stamp(text, cut, labeller))
            yield PlacedFace(stamp, to_face.then(to_page), 0, clip if tile else None)

    def _deck_names(self, sheet: Sheet) -> tuple[str, ...]:
        """Ways to say what is on a sheet, longest first."""
        names = tuple(dict.fromkeys(map(self._deck_name, sheet.pieces)))
        if names not in self._lists:
            some = self._tr.list(names, most=4)
            self._lists[names] = f"{self._title}: {some}", some, self._tr.list(names, most=1)
        return self._lists[names]

    def _deck_name(self, piece: Piece) -> str:
        name = self._job.design_of(piece).deck.name
        if piece.tile:
            return self._tr("{deck}, tile {tile}", deck=name, tile=piece.tile.name)
        if piece.part:
            return self._tr("{deck}, part {number}", deck=name, number=piece.part)
        return name


def _face_of(printable: PrintedCard, piece: Piece, is_back: bool) -> Face | None:
    if is_back:
        return printable.design.back
    return None if piece.blank else printable.front_of(piece)


def _titles(tr: Catalogue, output: OutputFile, index: int, contents: str) -> tuple[str, ...]:
    """Ways to say which page this is, longest first. `contents` is fronts or backs."""
    if output.lacks_a_back_page(output.sheets[index]):
        contents = tr("no backs")
    number = tr("sheet {number} of {total}", number=index + 1, total=len(output.sheets))
    top = f"{tr('top')} · {number}"
    title = f"{top} · {contents}"
    with_stock = f"{title} · {output.stock}" if output.stock else title
    return with_stock, title, top, number, f"{index + 1}/{len(output.sheets)}"


class SheetsFile(NamedTuple):
    """One of a job's PDFs. `pages_before` are those of the files that are written before it."""

    name: str
    output: OutputFile
    pdf: PdfFile
    pages_before: int


class SheetWriter:
    """Writes a job's PDFs. A later build removes those that are `of_build`, once they are stale."""

    def __init__(
        self, job: PrintJob, title: str, labeller: Labeller, progress: Progress, of_build: bool
    ) -> None:
        self.maker = PageMaker(job, title, labeller)
        self.files: list[SheetsFile] = []
        self._title = title
        self._progress = progress
        self._of_build = of_build
        self._total = 0
        for output in job.outputs:
            for name, pdf in output.with_stand_ins().items():
                self.files.append(SheetsFile(name, output, pdf, self._total))
                self._total += len(pdf.pages)

    @property
    def page_counts(self) -> dict[str, int]:
        """Each file's number of pages, by its name."""
        return {file.name: len(file.pdf.pages) for file in self.files}

    def write(self, file: SheetsFile, path: Path) -> str:
        """Write one of the files, and return its fingerprint."""
        settings = file.output.sheets[0].settings
        flip = settings.flip if file.pdf.is_two_sided else None
        about = About(f"{self._title}: {file.name}", file.name if self._of_build else None, flip)
        with path.open("wb") as target:
            pages = self._pages(file)
            return write_pdf(target, pages, settings.space, about, quality=settings.quality)

    def tell_of_pages(self, file: SheetsFile, written: int) -> None:
        """Show that so many of a file's pages are written."""
        self._progress("Writing pages", file.pages_before + written, self._total)

    def _pages(self, file: SheetsFile) -> Iterator[Page]:
        for number, (sheet, side) in enumerate(file.pdf.pages, 1):
            yield self.maker.page(file.output, sheet, side)
            self.tell_of_pages(file, number)


def write_sheets(
    path_of: Callable[[str], Path],
    job: PrintJob,
    title: str,
    labeller: Labeller,
    progress: Progress,
) -> dict[str, int]:
    """Write the PDFs of a job that is not a build's, and return each one's number of pages."""
    writer = SheetWriter(job, title, labeller, progress, of_build=False)
    for file in writer.files:
        writer.write(file, path_of(file.name))
    return writer.page_counts
