"""What a printing method tells the rest of printpnp about itself."""

from __future__ import annotations

from collections.abc import Callable, Collection, Hashable, Mapping, Sequence
from typing import Literal

from printpnp.documents.catalogue import Catalogue, translatable
from printpnp.documents.diagrams import Step
from printpnp.game.print_settings import PrintSettings
from printpnp.geometry.paths import Cut
from printpnp.geometry.units import Box, Matrix
from printpnp.impose.paper_types import PaperAdvice
from printpnp.impose.sheet import Plan, Room, Sheet, Side
from printpnp.tuples import NamedTuple

# Tools that several methods and components need.
GLUE = translatable("a glue stick or spray glue")
SCORING_TOOL = translatable("a scoring tool (a bone folder or an empty ballpoint pen)")


class SheetSide(NamedTuple):
    """A page of a PDF, as the index of a sheet and the index of one of its sides."""

    sheet: int
    side: int


class PdfFile(NamedTuple):
    """One PDF that a method writes. Its name is the `stem`, and then the stock if there is one."""

    stem: str
    pages: list[SheetSide]
    is_two_sided: bool = False  # the printer turns each sheet over between two pages
    is_by_hand: bool = False  # it repeats pages of a two-sided file, to turn the sheets by hand
    # It is written only for the scripts that open it. The sides that its sheets lack are empty.
    is_stand_in: bool = False


def pages_of_side(sheets: Sequence[Sheet], side: int) -> list[SheetSide]:
    """That side of every sheet that has it: 0 is the front, and 1 the back."""
    return [SheetSide(index, side) for index, sheet in enumerate(sheets) if side < len(sheet.sides)]


class Wording(NamedTuple):
    """What a label in the margin says. The first of `texts` that fits is printed.

    They are English messages, marked as `translatable`.
    """

    texts: tuple[str, ...]
    align: Literal["left", "right"] = "left"


class Mating(NamedTuple):
    """Where a sheet's backs come to lie once the method has done its work.

    The `kept` part of the page with the backs goes, by `matrix`, behind the `front` part of the
    first page. `story` says so in words. A method works this out from the paper and not from the
    placements, so that a back in the wrong place shows in the wrong place on the light table.
    """

    front: Box
    kept: Box
    matrix: Matrix
    story: str


class StepFacts(NamedTuple):
    """What a method's steps may speak of. Pages are in words, such as "backs.pdf, page 1"."""

    tr: Catalogue
    settings: PrintSettings
    for_strangers: bool  # they have the PDF alone: no printpnp, and a printer that we do not know
    pages: tuple[str, ...]  # for each side of a sheet, all its pages
    first_page: tuple[str, ...]  # for each side, that of sheet 1
    two_sided_pages: str  # those for a printer that turns the sheet by itself, if there are any


class Instructions(NamedTuple):
    """A method's page in the instructions. The steps for the knife and the punch are added.

    Its plain strings are English messages, marked as `translatable`.
    """

    title: str
    papers: tuple[PaperAdvice, ...]  # for each side of a sheet that takes a new piece of paper
    steps: Callable[[StepFacts], Sequence[Step]]  # those before the knife
    opening: Callable[[StepFacts], str] = lambda facts: ""  # a paragraph above the steps
    before_cutting: str = ""  # a sentence on how to lay the sheet for the knife
    tools: tuple[str, ...] = ()  # besides the knife, the ruler, the mat and the punch
    mentions_square_corners: bool = False  # the step for corners stays when none is round
    last_steps: Callable[[Catalogue, Collection[Cut]], Sequence[Step]] = lambda tr, cuts: ()
    # Sheets whose settings differ in this get a page each.
    variant: Callable[[PrintSettings], Hashable] = lambda settings: None


class Method(NamedTuple):
    """A way of printing, as all that imposition, files, checks and proofs need to know of it."""

    # The pages that fronts may be laid out on. Of those that hold the most, the first is taken.
    rooms: Callable[[PrintSettings], list[Room]]
    # A sheet's pages, with their fronts, backs, marks and labels.
    sides: Callable[[Plan, PrintSettings], tuple[Side, ...]]
    # Where a sheet's backs come to lie. None for a method that prints no backs.
    mating: Callable[[Sheet], Mating] | None
    # The main file's stem. Sheets with the same stem and stock are numbered together.
    file_stem: str
    # The PDFs for such a run of sheets, the main one first.
    files: Callable[[Sequence[Sheet]], list[PdfFile]]
    instructions: Instructions
    # What its own labels say, by their topic.
    margin_words: Mapping[str, Wording] = {}
    # The settings that one file's decks must share, besides colours, printer and stock.
    must_agree: tuple[str, ...] = ()
    # Whether its file goes on both sides of the paper. Sheets with no backs then stay out of it.
    prints_both_sides: bool = False
    # Describes the paper when a piece does not fit, with {} for the paper's name.
    paper_words: str = "{} paper"
    # Why a cutting machine cannot take its sheets, if it cannot.
    cutter_refusal: str | None = None

    @property
    def prints_backs(self) -> bool:
        """Whether a deck's backs are printed at all."""
        return self.mating is not None
