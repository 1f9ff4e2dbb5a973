"""The page flow: every word once and in its place, and nothing left alone in a column."""

import random
from itertools import count, groupby, pairwise

import pytest

from printpnp.documents.flow import Document
from printpnp.geometry.units import PAPERS
from printpnp.graphics.profiles import color_space
from printpnp.layout.text.labels import Labeller
from printpnp.layout.text.shapers import Shapers
from printpnp.pdf.document import pdf_bytes
from tests.documents.reading import rulebook, words_of
from tests.support import Paper

MARGIN = 12
GAP = 6


class Author:
    """Writes Markdown in which no word occurs twice, and remembers what each word is part of."""

    def __init__(self, seed):
        self.random = random.Random(seed)
        self._numbers = count()
        self.words = []
        self.paragraphs = []
        self.headings = []
        self.cells = set()
        self.header_cells = set()

    def phrase(self, most, least=1):
        words = []
        for _ in range(self.random.randint(least, most)):
            words.append(f"{'aeo'[: self.random.randint(0, 3)]}w{next(self._numbers)}")
        self.words += words
        marks = ["{}"] * 12 + ["*{}*", "**{}**", "`{}`", "[{}](https://example.org)", "[{}]{{red}}"]
        return words, " ".join(self.random.choice(marks).format(word) for word in words)

    def paragraph(self, depth):
        words, text = self.phrase(self.random.choice([4, 25, 90]))
        self.paragraphs.append(words)
        return text

    def heading(self, depth):
        words, text = self.phrase(5)
        self.headings.append(words)
        return f"{'#' * self.random.randint(1, 4)} {text}\n\n{self.paragraph(depth)}"

    def list(self, depth):
        mark = self.random.choice(["- ", "1. "])
        items = [self.blocks(self.random.randint(1, 2), depth + 1) for _ in range(3)]
        return "\n".join(mark + item.replace("\n", "\n" + " " * len(mark)) for item in items)

    def example(self, depth):
        return "> " + self.blocks(self.random.randint(1, 3), depth + 1).replace("\n", "\n> ")

    def code(self, depth):
        lines = [" ".join(self.phrase(4)[0]) for _ in range(self.random.randint(1, 8))]
        return "\n".join(["~~~", *lines, "~~~"])

    def row(self, most, cells):
        phrases = [self.phrase(most) for _ in range(2)]
        cells.update(word for words, _ in phrases for word in words)
        return f"| {' | '.join(text for _, text in phrases)} |"

    def table(self, depth):
        rows = [self.row(1, self.header_cells), "|---|--:|"]
        for _ in range(self.random.choice([1, 3, 25])):
            rows.append(self.row(self.random.choice([2] * 20 + [8] * 5 + [120]), self.cells))
        return "\n".join(rows)

    def figure(self, depth):
        return f"![[Runner|{' '.join(self.phrase(3)[0])}]]"

    def page_break(self, depth):
        return f"{{{{ page_break }}}}\n\n{self.paragraph(depth)}"

    def blocks(self, how_many, depth=0):
        kinds = [self.paragraph] * 8
        if depth < 2:
            kinds += [self.list, self.example, self.code, self.figure]
        if not depth:
            kinds += [self.heading] * 5 + [self.table] * 2 + [self.page_break]
        first = self.paragraph(depth)
        return "\n\n".join(
            [first, *(self.random.choice(kinds)(depth) for _ in range(how_many - 1))]
        )


def check_flow(project, seed, blocks):
    author = Author(seed)
    width, height, columns = author.random.choice(
        [(148, 210, 1), (105, 148, 1), (210, 148, 2), (210, 297, 2), (297, 210, 3)]
    )
    keys = {"size": f"{width}x{height}", "columns": columns, "margins": MARGIN, "column_gap": GAP}
    book = rulebook(project, "Start\n\n" + author.blocks(blocks), **keys)
    assert book.found == []

    places = {}
    for word in book.words:
        if "w" in word.text:
            assert word.text not in places or word.text in author.header_cells
            places.setdefault(word.text, word)
            assert MARGIN - 0.1 < word.x < word.right < width - MARGIN + 0.1
            assert MARGIN < word.bottom < height - MARGIN + 1

    # A row that runs over a column's end is read cell by cell on each side of it.
    assert set(places) == set(author.words)
    in_order = [word for word in author.words if word not in author.cells]
    assert [word for word in places if word not in author.cells] == in_order

    def column(text):
        word = places[text]
        return word.page, int((word.x - MARGIN + 0.5) // ((width - 2 * MARGIN + GAP) / columns))

    for words in author.paragraphs:
        for one, other in pairwise(words):
            first, second = places[one], places[other]
            is_beside = abs(first.bottom - second.bottom) < 1 and first.right <= second.x
            is_below = second.bottom > first.bottom + 3
            assert column(one) < column(other) or is_beside or is_below
        parts = [list(part) for _, part in groupby(words, column)]
        for part in parts if len(parts) > 1 else ():
            assert places[part[-1]].bottom > places[part[0]].bottom + 3, "a line is stranded"

    for words in author.headings:
        following = author.words[author.words.index(words[-1]) + 1]
        assert places[following].page == places[words[0]].page
        assert places[following].bottom > places[words[-1]].bottom, "a heading ends a column"


def test_every_word_prints_once_in_reading_order(project):
    check_flow(project, seed=1, blocks=25)


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(2, 22))
def test_every_word_prints_once_in_many_documents(project, seed):
    check_flow(project, seed, blocks=45)


@pytest.mark.slow
def test_a_long_table_repeats_its_header_and_keeps_its_rows_in_order(project):
    rows = "".join(f"| r{number} | v{number} |\n" for number in range(70))
    book = rulebook(project, f"| Name | Value |\n|---|---|\n{rows}")
    pages = [[word.text for word in page] for _, page in groupby(book.words, lambda w: w.page)]
    assert len(pages) > 1
    assert all(page[:2] == ["Name", "Value"] for page in pages)
    cells = [word for page in pages for word in page[2:]]
    assert cells == [f"{kind}{number}" for number in range(70) for kind in "rv"]


@pytest.mark.slow
def test_a_row_that_is_taller_than_a_page_is_read_cell_by_cell(project):
    left, right = (" ".join(f"{side}{number}" for number in range(500)) for side in "ab")
    book = rulebook(project, f"| A | B |\n|---|---|\n| {left} | {right} |")
    assert book.found == [] and len(book.set.pages) > 1
    for _, page in groupby(book.words, lambda word: word.page):
        cells = [side for side, _ in groupby(word.text[0] for word in page)]
        assert cells == ["A", "B", "a", "b"]


def test_breaks_start_a_page_or_a_column_and_leave_none_blank(project):
    text = "\\newpage\n\n> one {{ column_break }}\n\n"
    text += "two\n{{ page_break }}\n\n\\newpage\nthree \\newpage"
    book = rulebook(project, text, columns=2)
    assert [(word.page, word.x > 74) for word in book.words] == [(0, 0), (0, 1), (1, 0)]
    assert len(book.set.pages) == 2


@pytest.mark.slow
def test_a_title_and_a_wide_table_span_the_columns_which_end_level(project):
    paragraph = " ".join(["word"] * 30)
    table = "|" + "Unbreakable|" * 5 + "Last|\n|" + "-|" * 6
    book = rulebook(
        project, "\n\n".join(["# Title", *[paragraph] * 4, "## Over", table]), columns=2
    )
    assert book.found == []
    body = [word for word in book.words if word.text == "word"]
    ends = [max(word.bottom for word in body if (word.x > 74) == side) for side in (False, True)]
    assert abs(ends[0] - ends[1]) < 1
    assert book.word("Last").x > 100
    assert book.word("Last").bottom > book.word("Over").bottom > max(ends)


@pytest.mark.slow
def test_an_example_is_boxed_on_each_page_that_it_reaches(project):
    book = rulebook(project, "> " + "word " * 800, styles={"example": {"fill": "#ffff00"}})
    for page, words in groupby(book.words, lambda word: word.page):
        words = list(words)
        left, top, right, bottom = Paper(book.pdf, page, dpi=50).extent((255, 255, 0))
        assert left < words[0].x and right > max(word.right for word in words)
        assert top < words[0].bottom - 4 and words[-1].bottom < bottom < words[-1].bottom + 4
    assert page == 1


@pytest.mark.slow
def test_a_right_to_left_rulebook_starts_on_the_right(project):
    text = "- first\n\n{{ column_break }}\n\nsecond"
    book = rulebook(project, text, {"language": "he"}, columns=2)
    assert book.word("second").x < 74 < book.word("first").x < book.word("•").x


@pytest.mark.slow
def test_our_own_tables_repeat_their_header_and_leave_three_rows_at_least():
    for rows in (47, 48, 49):
        document = Document(PAPERS["a4"], "foot", Labeller(Shapers(), "en"))
        document.table((1, 1), ("Head", "More"), [("row", "x")] * rows)
        words = words_of(pdf_bytes(document.pages(), color_space(cmyk=False)))
        last = [word.text for word in words if word.page == 1]
        assert last[:2] == ["Head", "More"] and last.count("row") >= 3
