"""What would stop the PDF writer, found without writing a PDF.

`check` and `proof` ask here. A build does not, as the writer meets the same faults by itself.
"""

from __future__ import annotations

import io
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from functools import cache
from itertools import chain
from typing import TYPE_CHECKING, cast

from printpnp import limits
from printpnp.files.cache import remembered
from printpnp.findings import Finding, Problem
from printpnp.fonts.shaping import FontId, Shaped
from printpnp.game.model import Game
from printpnp.game.print_settings import PrintSettings
from printpnp.geometry.paths import bleed_reach
from printpnp.geometry.units import DPI, IDENTITY, Matrix
from printpnp.graphics.display_list import Group, Item, Picture, Run, leaves
from printpnp.impose.methods.record import SheetSide
from printpnp.layout.face import Face, Fault, Part
from printpnp.layout.faults import CardFault
from printpnp.layout.game_layout import Design
from printpnp.layout.glyph_counts import rough_glyph_count
from printpnp.layout.paint import placeholder
from printpnp.pictures.encoding import crops_of, with_bleed
from printpnp.pictures.in_parallel import decode_ahead
from printpnp.pictures.raster import Raster
from printpnp.pictures.svg.picture import Svg
from printpnp.printing.job import PrintJob
from printpnp.printing.output_files import OutputFile
from printpnp.tuples import NamedTuple

if TYPE_CHECKING:
    from printpnp.pictures.pdf.art import PdfPage


class _PlacedPicture(NamedTuple):
    """A picture, the part that drew it, and the matrix that takes it to the face."""

    picture: Picture
    part: Part
    to_face: Matrix


def picture_failures(
    designs: Sequence[Design], settings: Mapping[str, PrintSettings]
) -> Iterator[CardFault]:
    """An error for each picture of each card that cannot be drawn."""
    pictures = {face: list(_pictures(face)) for design in designs for face in design.faces}
    arts = [placed.picture.art for placed in chain.from_iterable(pictures.values())]
    decode_ahead(arts, _decode)
    problem_of = cache(_picture_problem)  # many cards place one picture alike
    for design in designs:
        bleed = settings[design.deck.name].bleed
        for face in design.faces:
            for fault in _failures(pictures[face], bleed_reach(face.cut, bleed), problem_of):
                yield CardFault(design.deck, design.card, fault)


def face_failures(face: Face, settings: PrintSettings) -> list[Fault]:
    """An error for each of the face's pictures that cannot be drawn."""
    return _failures(_pictures(face), bleed_reach(face.cut, settings.bleed), _picture_problem)


def _failures(
    pictures: Iterable[_PlacedPicture],
    reach: float,
    problem_of: Callable[[Picture, float, float], Problem | None],
) -> list[Fault]:
    faults = []
    for picture, part, to_face in pictures:
        problem = problem_of(picture, to_face.scale, reach)
        if problem:
            fault = Fault.of(problem)._replace(
                where=part.where,
                field=part.field,
                box=to_face.bounds(picture.window),
                element=part.element,
            )
            faults.append(fault)
    return faults


def _picture_problem(picture: Picture, scale: float, reach: float) -> Problem | None:
    """Why a picture cannot be drawn at this scale, with `reach` mm of bleed, if it cannot."""
    art = picture.art
    if not scale or (isinstance(art, Svg) and art.is_vector):
        return None
    try:
        if isinstance(art, Raster):
            art.verify_pixels()
            if not picture.tint:
                art.verify_profile()
        if isinstance(art, Raster | Svg):
            shown = with_bleed(picture, reach / scale)
            crops_of(art, picture.frame, shown, None, DPI * scale)
        elif not picture.tint:
            remembered(("page can be copied", art), lambda: _copy_page(cast("PdfPage", art)))
    except Problem as problem:
        return problem
    return None


def without_failing_pictures(
    items: Sequence[Item], reach: float, scale: float = 1.0
) -> tuple[Item, ...]:
    """The items, with a placeholder for each picture that cannot be drawn."""
    kept: list[Item] = []
    for item in items:
        if isinstance(item, Group):
            inner = without_failing_pictures(item.items, reach, scale * item.matrix.scale)
            kept.append(item._replace(items=inner))
        elif isinstance(item, Picture) and _picture_problem(item, scale, reach):
            kept += placeholder(item.window)
        else:
            kept.append(item)
    return tuple(kept)


def _copy_page(page: PdfPage) -> None:
    """Copy a PDF's page as a build would, but into no file."""
    from printpnp.pdf.foreign import ForeignPages
    from printpnp.pdf.objects import PdfFile

    ForeignPages(PdfFile(io.BytesIO(), "1.6")).form(page.parsed())


def _pictures(face: Face) -> tuple[_PlacedPicture, ...]:
    """The pictures of a face and of its panels. They are noted, as a kept face has no parts."""
    return face.noted("pictures", lambda: tuple(_in_parts(face)))


def _in_parts(face: Face) -> Iterator[_PlacedPicture]:
    for panel, panel_to_face in ((face, IDENTITY), *face.panels):
        for part in panel.parts:
            for item in leaves(part.items):
                if isinstance(item, Picture):
                    yield _PlacedPicture(item, part, part.matrix.then(panel_to_face))


def _decode(raster: Raster) -> None:
    """Decode a picture. The cache keeps the verdict, which is reported with the picture's cards."""
    with suppress(Problem):
        raster.verify_pixels()


def font_failures(game: Game, job: PrintJob) -> Iterator[Finding]:
    """An error for each font of which one file would need more glyphs than a PDF can number."""
    for output in job.outputs:
        for pdf in output.pdfs().values():
            faces = _faces_on(pdf.pages, output, job)
            if rough_glyph_count(faces) <= limits.GLYPHS / 6:
                continue  # far under the limit, so no face's items are needed
            for font, words in _words_by_font(faces).items():
                problem = _glyph_problem(font, words)
                if problem:
                    yield problem.at(game.options.where)


def _faces_on(pages: Sequence[SheetSide], output: OutputFile, job: PrintJob) -> set[Face]:
    """The faces that are printed on these pages."""
    faces = set()
    for sheet_index, side_index in pages:
        sheet = output.sheets[sheet_index]
        for placement in sheet.sides[side_index].placements:
            design = job.design_of(sheet.pieces[placement.place])
            face = design.back if placement.back else design.front
            if face:
                faces.add(face)
    return faces


def _words_by_font(faces: set[Face]) -> dict[FontId, list[Shaped]]:
    """The distinct words that the faces print in each font."""
    pieces_by_font: dict[FontId, set[Shaped | float]] = {}
    for face in faces:
        for item in leaves(face.items):
            if isinstance(item, Run):
                pieces_by_font.setdefault(item.font, set()).update(item.pieces)

    words_by_font = {}
    for font, pieces in pieces_by_font.items():
        words_by_font[font] = [piece for piece in pieces if isinstance(piece, Shaped)]
    return words_by_font


def _glyph_problem(font: FontId, words: list[Shaped]) -> Problem | None:
    """Why one PDF cannot hold all these words in this font, if it cannot."""
    from printpnp.pdf.glyph_codes import GlyphCodes

    operands = GlyphCodes(font).operands
    try:
        for word in words:
            operands[word]  # asking for a word numbers its glyphs
    except Problem as problem:
        return problem
    return None
