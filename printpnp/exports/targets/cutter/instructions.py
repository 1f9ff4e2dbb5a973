"""The instructions for a cutting machine. Up to the knife, they are those of a build."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from functools import partial
from itertools import groupby

from printpnp.documents.catalogue import Catalogue, catalogue_for
from printpnp.documents.diagrams import BACK, FRONT, PENCIL, RED, STEEL, Diagram, Step
from printpnp.documents.flow import Document
from printpnp.exports.targets.cutter.registration import ARM, THICKNESS, Registration
from printpnp.exports.writer import numbered_stem
from printpnp.geometry import paths
from printpnp.geometry.units import INCH, Box, Size
from printpnp.graphics.color import BLACK, Color
from printpnp.impose.sheet import Sheet
from printpnp.layout.text.labels import Labeller
from printpnp.pdf.document import Page
from printpnp.printing.instructions.audience import Audience
from printpnp.printing.instructions.booklet import office_paper
from printpnp.printing.instructions.components import add_component_steps
from printpnp.printing.instructions.key_maps import add_key_maps
from printpnp.printing.instructions.method_pages import add_method_pages, add_steps
from printpnp.printing.instructions.papers import add_driver_settings, add_what_to_print
from printpnp.printing.instructions.preparation import add_checks, add_needs
from printpnp.printing.instructions.sheet_maps import add_parts
from printpnp.printing.job import PrintJob

_SHEET = Box(17.5, 2, 19, 26)  # in a diagram
_BLUE = Color((1.0, 0.6, 0.0, 0.0))


def instruction_pages(
    name: str, job: PrintJob, registration: Registration, labeller: Labeller
) -> list[Page]:
    """The pages of instructions.pdf for the game of this name."""
    tr = catalogue_for(labeller)
    audience = Audience(tr)
    booklet = Document(office_paper(job), name, labeller)
    booklet.title(tr("{game}: how to make it", game=name))

    add_checks(booklet, job, audience)
    machine = tr("a cutting machine that reads Silhouette's registration marks")
    add_needs(booklet, job, audience, Counter(), [machine], by_machine=True)
    add_what_to_print(booklet, job, audience, [])
    add_driver_settings(booklet, job, audience)
    add_method_pages(booklet, job, audience, by_machine=True)

    opening = tr(
        "Each sheet has two cut files with its number: an SVG and a DXF. Try the first on a "
        "sheet of plain paper."
    )
    has_folds = any(printable.design.front.folds for printable in job.printables)
    add_steps(booklet, tr("Cut with the machine"), opening, _steps(tr, registration, has_folds))
    booklet.heading(tr("Cut files"), keep_with=25)
    header = tr("File"), tr("Page size"), tr('The "top" arrow points')
    booklet.table((4, 4.4, 3), header, list(_file_rows(job, tr)))
    booklet.heading(tr("If something is spoiled"))
    booklet.text(tr("Print its sheet again, both sides if it has two, and make it as before."))

    add_component_steps(booklet, job, tr, by_machine=True)
    add_key_maps(booklet, job, audience)
    add_parts(booklet, job, audience)
    return booklet.pages()


def _page_of(sheet: Sheet) -> tuple[Size, bool]:
    """The size of a sheet's front, and whether its pieces lie turned on it, as in duplex."""
    size = sheet.sides[0].size
    return size, size != sheet.plan.room.size


def _file_rows(job: PrintJob, tr: Catalogue) -> Iterator[tuple[str, str, str]]:
    """A row for each run of sheets that lie alike on the mat."""
    for output in job.outputs:
        total = len(output.sheets)
        first = 1
        for (size, is_turned), run in groupby(output.sheets, _page_of):
            last = first + len(list(run)) - 1
            stems = [numbered_stem(output.file(), number, total) for number in (first, last)]
            arrow = tr("to the right") if is_turned else tr("up")
            yield " … ".join(dict.fromkeys(stems)), _in_both_units(tr, *size), arrow
            first = last + 1


def _in_both_units(tr: Catalogue, *lengths: float) -> str:
    """A length or a size, also in inches, which is how Silhouette's program starts out."""
    millimetres = " × ".join(map(tr.number, lengths))
    decimal_mark = tr.number(0.5)[1]
    inches = " × ".join(f"{round(length / INCH, 3):g}" for length in lengths)
    return f"{millimetres}\u00a0mm ({inches.replace('.', decimal_mark)}\u00a0in)"


def _steps(tr: Catalogue, registration: Registration, has_folds: bool) -> list[Step]:
    has_four = registration.marks == 4
    setting = tr(
        'In the machine\'s program, set the page size that "Cut files" gives, and turn '
        "registration marks on: {marks}. They lie {inset} from each edge, and are {length} long "
        "and {thickness} thick.",
        marks=tr("four corners") if has_four else tr("a square and two corners"),
        inset=_in_both_units(tr, registration.inset),
        length=_in_both_units(tr, ARM),
        thickness=_in_both_units(tr, THICKNESS),
    )
    studio = tr(
        'Silhouette Studio: first choose "As-Is" for the import of DXF files in its preferences, '
        "or it changes their size. Open the DXF. Move all its lines together until its black "
        "marks lie on the program's own, and set the black marks not to be cut."
    )
    inkscape = tr(
        "Inkscape with inkscape-silhouette: open the SVG. On the Regmarks tab, tick that the "
        "document has marks and that they are searched for. Set all four distances to 0."
    )
    four = tr('Also tick "Use 4 registration marks".') if has_four else ""
    loading = tr(
        'Lay it on the mat face up, with its "top" arrow pointing as "Cut files" says. The edge '
        "that is now at the top goes into the machine first."
    )
    scoring = tr(
        "If the file has blue lines, send only those, with a scoring tool or a shallow blade. "
        "Leave the sheet in the machine. In Inkscape, select those lines first, and set "
        '"Position After Cutting" to "Start Position".'
    )
    cutting = tr(
        "Send only the red lines. In Inkscape, select nothing: it then skips the marks and the "
        "folds. Bend the mat away from the pieces, so that they do not curl."
    )

    sheet = partial(_draw_sheet, registration.marks)
    opening = f"{studio}\n{tr.sentences(inkscape, four)}"
    steps = [
        Step(tr("Set the registration marks"), setting, partial(_draw_inset, registration.marks)),
        Step(tr("Open the cut file"), opening, partial(sheet, None, RED)),
        Step(tr("Load the sheet"), loading, partial(_draw_loading, registration.marks)),
    ]
    if has_folds:
        steps.append(Step(tr("Score the folds"), scoring, partial(_draw_folds, registration.marks)))
    return [*steps, Step(tr("Cut the outlines"), cutting, partial(sheet, FRONT, RED))]


def _pieces() -> list[Box]:
    """Where a diagram's sheet has its four pieces."""
    return [Box(_SHEET.x + x, _SHEET.y + y, 6, 7.5) for y in (5, 13.5) for x in (3, 10)]


def _draw_sheet(marks: int, fill: Color | None, line: Color | None, diagram: Diagram) -> None:
    diagram.box(_SHEET)
    inwards = ((1, 1), (-1, 1), (-1, -1), (1, -1))
    for corner, (dx, dy) in zip(_SHEET.grown(-1.5).corners, inwards, strict=True):
        x, y = corner
        if marks == 4 or dx != dy:
            diagram.line((x + 2.5 * dx, y), corner, (x, y + 2.5 * dy), color=BLACK, width=0.35)
        elif dx == 1:
            diagram.box(Box(x, y, 1.3, 1.3), BLACK, None)
    for piece in _pieces():
        diagram.box(piece, fill, line, 1)


def _draw_inset(marks: int, diagram: Diagram) -> None:
    _draw_sheet(marks, FRONT, None, diagram)
    x, y, _, _ = _SHEET
    diagram.path(paths.ellipse(Box(x - 1, y - 1, 6, 6)), width=0.35)


def _draw_loading(marks: int, diagram: Diagram) -> None:
    diagram.box(Box(_SHEET.x - 1, _SHEET.y - 1, 28, 28), BACK, PENCIL, 1)
    _draw_sheet(marks, FRONT, None, diagram)
    diagram.box(Box(10, 0, 41, 1.2), STEEL, BLACK)
    diagram.arrow((12, 16), (12, 5))


def _draw_folds(marks: int, diagram: Diagram) -> None:
    _draw_sheet(marks, FRONT, None, diagram)
    for piece in _pieces():
        _, y = piece.centre
        diagram.line((piece.x, y), (piece.right, y), color=_BLUE, width=0.45)
