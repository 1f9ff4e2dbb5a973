"""A booklet's rendered sheets, stacked and folded as its instructions say."""

from pathlib import Path

import numpy as np
import pypdf
import pytest

from printpnp.pdf.document import pdf_bytes
from tests.documents.reading import Rulebook, write_game
from tests.support import Paper, page_texts

DPI = 254 / 4  # 2.5 pixels a millimetre, so that an A5 page is a whole number of them


def chapters(count):
    return "\n\n\\newpage\n\n".join(
        f"## Part {'I' * number}\n\nWords." for number in range(1, count + 1)
    )


def folded(pdf, sides, opens_from_right=True):
    """The pictures of the pages, in the order in which a reader turns to them."""
    near, far = [], []
    for outside in range(0, sides, 2):
        front = Paper(pdf, outside, DPI).pixels
        # Turned on its short edge, the back's left lies behind the front's right.
        behind = np.fliplr(Paper(pdf, outside + 1, DPI).pixels)
        half = front.shape[1] // 2
        leaves = [
            (front[:, cut], np.fliplr(behind[:, cut])) for cut in (np.s_[-half:], np.s_[:half])
        ]
        (first_out, first_in), (last_out, last_in) = leaves[:: 1 if opens_from_right else -1]
        near += [first_out, first_in]
        far = [last_in, last_out, *far]
    return near + far


def ink(pixels):
    """A coarse map of where a page's ink is."""
    dark = 255 - pixels[:520, :360].mean(axis=2)
    return dark.reshape(26, 20, 18, 20).mean(axis=(1, 3))


def assert_reads_in_order(leaves, reading, count):
    pages = [ink(Paper(reading, number, DPI).pixels) for number in range(count)]
    for number, leaf in enumerate(leaves[:count]):
        distances = [np.abs(ink(leaf) - page).sum() for page in pages]
        assert np.argmin(distances) == number
    assert all(leaf.min() == 255 for leaf in leaves[count:])


def booklet_of(book):
    sides = book.set.booklet.sides
    return pdf_bytes(sides, book.set.settings.space), len(sides)


@pytest.mark.parametrize(
    ("count", "language"),
    [
        (5, "en"),
        *(pytest.param(count, "en", marks=pytest.mark.slow) for count in (1, 4, 11)),
        pytest.param(6, "he", marks=pytest.mark.slow),
    ],
)
def test_the_folded_sheets_read_in_order(project, count, language):
    text = "\n\n\\newpage\n\n".join("> ## Part\n\n" * number for number in range(1, count + 1))
    write_game(project, text, {"language": language}, booklet=True)
    book = Rulebook()
    leaves = folded(*booklet_of(book), opens_from_right=language == "en")
    assert book.found == [] and len(leaves) == count + -count % 4
    assert_reads_in_order(leaves, book.pdf, count)


@pytest.mark.slow
def test_a_build_writes_both_files_and_says_how_to_fold_them(project):
    write_game(project, chapters(5), booklet=True)
    assert project.run("build", ".", "--out", "out").status == 0
    assert len(page_texts("out/rules.pdf")) == 5
    booklet = pypdf.PdfReader("out/rules-booklet.pdf")
    assert len(booklet.pages) == 4
    assert booklet.trailer["/Root"]["/ViewerPreferences"]["/Duplex"] == "/DuplexFlipShortEdge"
    instructions = " ".join(" ".join(page_texts("out/instructions.pdf")).split())
    assert all(words in instructions for words in ("rules-booklet.pdf", "odd", "staple"))

    write_game(project, chapters(5))
    assert project.run("build", ".", "--out", "out").status == 0
    assert not Path("out/rules-booklet.pdf").exists()


@pytest.mark.slow
@pytest.mark.parametrize(
    ("size", "paper", "sheet", "note"),
    [
        (None, "letter", (279.4, 215.9), None),
        ("a5", "letter", (279.4, 215.9), "at 94 % of their size"),
        ("a4", "a4", (420, 297), "is for A3 paper"),
        ("a6", "a4", (297, 210), None),
    ],
)
def test_the_pages_suit_the_paper_or_a_note_says_what_was_done(project, size, paper, sheet, note):
    write_game(project, chapters(2), booklet=True, size=size)
    book = Rulebook(paper=paper)
    assert book.set.booklet.sides[0].size == sheet
    assert [note in finding.message for finding in book.findings] == [True] * bool(note)
    left, *_ = Paper(booklet_of(book)[0], dpi=100).extent(tolerance=30)
    has_marks = left < sheet[0] / 2
    assert has_marks == book.set.booklet.is_trimmed == (size == "a6")
