"""The instructions say what is right for this build, this printer and this reader."""

import math
import re
from collections import defaultdict
from pathlib import Path

import pypdfium2
import pytest

import printpnp
from printpnp.documents.catalogue import catalogue_for
from printpnp.game.selection import Selection
from printpnp.graphics.profiles import color_space
from printpnp.pdf.document import pdf_bytes
from printpnp.printing.instructions.booklet import instruction_pages
from printpnp.printing.instructions.rulebooks import DocumentFile
from printpnp.printing.prepare import prepare
from tests.printing import workbench as bench
from tests.printing.test_acted_out import build
from tests.support import page_texts

CARDS = {"cards": [{"name": "Ant", "count": 9}], "back": "back"}
FLAT = {"front": {"background": "tan"}}
# Every kind of piece, so that every step is told.
KIT = {
    "cards": CARDS,
    "small": CARDS | {"size": "44x68", "corner_radius": 2.5, "print": {"blanks": True}},
    "linen": CARDS | {"print": {"stock": "linen", "flip": "short", "cut_lines": "full"}},
    "coins": FLAT | {"shape": "circle", "size": 20, "cards": [{"name": "Gold", "count": 3}]},
    "chips": FLAT | {"shape": "circle", "size": 12.5},
    "tiles": FLAT | {"shape": "hex", "size": 45, "cards": [{"name": "Wood", "count": 7}]},
    "board": FLAT | {"size": "400x300", "tile": True},
    "dice": FLAT | {"kind": "dice", "cards": [{"name": "red", "count": 2, "faces": [1, 2, 3]}]},
    "heroes": FLAT | {"kind": "standee", "size": "25x40", "base": 0},
    "box": FLAT | {"kind": "box", "holds": "cards", "thickness": 0.35},
    "crate": FLAT | {"kind": "box", "holds": "cards", "thickness": 5},
}
RULES = [
    DocumentFile("rules.pdf", 8, "A5", "rules-booklet.pdf", 4, "A4", is_trimmed=True),
    DocumentFile("sell.pdf", 1, "Letter"),
]


def said(file="out/instructions.pdf"):
    return " ".join(" ".join(page_texts(Path(file))).replace("\ufffe", "-").split())


def placed_words(file, page, pattern):
    """Each match on a page, with its middle in millimetres."""
    page = pypdfium2.PdfDocument(Path(file))[page]
    text = page.get_textpage()
    for match in re.finditer(pattern, text.get_text_range()):
        boxes = [text.get_charbox(index) for index in range(*match.span())]
        x = sum(box[0] + box[2] for box in boxes) / len(boxes) / 2
        y = page.get_height() - sum(box[1] + box[3] for box in boxes) / len(boxes) / 2
        yield match[0], (x * 25.4 / 72, y * 25.4 / 72)


def write_kit(project, method, language="en", paper="a4", decks=KIT, **keywords):
    """Writes the kit's instructions alone, as kit.pdf. Returns their catalogue."""
    project.game({"language": language, "decks": decks})
    game = printpnp.load(".")
    prepared = prepare(game, Selection(game.decks), {"method": method, "paper": paper})
    labeller = prepared.layout.labeller
    if keywords.pop("for_strangers", False):
        keywords["first_pages"] = first_pages = {"rules-booklet.pdf": 91, "sell.pdf": 95}
        page = 11
        for output in prepared.job.outputs:
            for name, pdf in output.pdfs().items():
                if not pdf.is_by_hand:
                    first_pages[name] = page
                    page += len(pdf.pages)
    pages = instruction_pages("Kit", prepared.job, [], labeller, documents=RULES, **keywords)
    Path("kit.pdf").write_bytes(pdf_bytes(pages, color_space(cmyk=False)))
    return catalogue_for(labeller)


def test_sheets_with_no_backs_stay_out_of_the_two_sided_file(project):
    build(project, {"a": CARDS, "mat": FLAT | {"size": "180x120"}}, "--method", "duplex")
    assert len(page_texts(Path("out/duplex.pdf"))) == 4
    assert len(page_texts(Path("out/duplex-backs.pdf"))) == 2
    assert len(page_texts(Path("out/fronts.pdf"))) == 1
    assert "Print them on one side only (fronts.pdf)" in said()


@pytest.mark.slow
@pytest.mark.parametrize("method", ["adhesive", "duplex", "fold", "fronts"])
def test_papers_and_driver_advice_fit_the_printer(project, method):
    build(project, {"a": CARDS}, "--method", method, "--printer", "laser")
    assert not re.search("photo|inkjet|melt|35, 31", said())

    build(project, {"a": CARDS}, "--method", method)
    assert ("Epson Premium Glossy" in said()) == (method == "adhesive")
    assert "laser" not in said() and "(35, 31, 32)" in said()

    project.write("mine.yaml", {"format": 1, "settings": "Use {tray} 2."})
    build(project, {"a": CARDS}, "--method", method, "--printer", "mine.yaml", "--color", "rgb")
    assert "melts" in said() and "Use {tray} 2." in said() and "35, 31" not in said()


@pytest.mark.slow
def test_all_that_is_needed_is_listed_before_anything_is_printed(project):
    write_kit(project, "adhesive")
    before = said("kit.pdf").split("What to print")[0]
    for need in (
        "glue stick",
        "a scoring tool",
        "2 blank dice",
        "corner punch of 2.5 mm",
        "corner punch of 5 mm",
        "each size: 12.5 mm, 20 mm",
        "plastic stand",
        "stapler",
        '"linen" stock, such as glossy photo paper, 260 g/m²',
        '"stickers" stock, such as self-adhesive',
        "at most 0.35 mm each, to fit in: box",
        "20 of them must stack no higher than 7 mm",
        "--corner-marks off",
    ):
        assert need in before
    assert "Tuck box in two parts" in said("kit.pdf")
    assert "printpnp reprint GAME --spoiled fronts.pdf:1" in said("kit.pdf")[-120:]


def test_plain_cards_need_no_glue_and_no_map(project):
    build(project, {"a": CARDS | {"corner_radius": 0}})
    assert not re.search("glue stick|scoring|blank di|corner punch|Sort the", said())
    assert "2 sheets: A4, self-adhesive" in said()


@pytest.mark.slow
@pytest.mark.parametrize("method", ["adhesive", "duplex", "fold", "fronts"])
def test_strangers_are_told_of_pages_and_never_of_printpnp(project, method):
    write_kit(project, method, for_strangers=True)
    words = said("kit.pdf")
    assert not re.search(r"printpnp|Epson|L800|--|\.pdf|\.yaml|offset|[Bb]uild|reprint/", words)
    assert "Booklet: pages 91–94" in words and "the even pages of 91–94" in words
    if method == "duplex":
        assert "Print one front on it (page 11)" in words and "Print its back (page 12)" in words


@pytest.mark.slow
def test_two_ways_of_flipping_have_different_titles(project):
    write_kit(project, "duplex")
    assert "Printing on both sides: duplex.pdf" in said("kit.pdf")
    assert "Printing on both sides: duplex-linen.pdf" in said("kit.pdf")


@pytest.mark.slow
def test_the_map_of_a_sheet_has_each_decks_letter_in_its_places(project):
    decks = {"ants": bench.dotted_deck(3), "bees": bench.dotted_deck(5)}
    build(project, decks)
    assert "A ants, B bees" in said()
    texts = page_texts(Path("out/instructions.pdf"))
    page = next(index for index, text in enumerate(texts) if "dash" in text)
    ((_, (_, top)),) = placed_words("out/instructions.pdf", page, "dash")
    ((_, (_, bottom)),) = placed_words("out/instructions.pdf", page, r"pdf, sheet 1")
    found = placed_words("out/instructions.pdf", page, r"\b[AB]\b")
    letters = sorted((round(y / 3), x, word) for word, (x, y) in found if top + 3 < y < bottom)
    pieces = sorted(bench.manifest()["pieces"], key=lambda entry: entry["box"][1::-1])
    assert [word for *_, word in letters] == [entry["deck"][0].upper() for entry in pieces]


@pytest.mark.slow
@pytest.mark.parametrize("orientation", ["pointy", "flat"])
def test_markers_with_one_number_lie_on_one_cut_of_the_hexagons(project, orientation):
    deck = FLAT | {"shape": "hex", "size": 44, "orientation": orientation}
    build(project, {"t": deck | {"cards": [{"name": "a", "count": 8}]}}, "--method", "fronts")
    game = printpnp.load(".")
    sheet = prepare(game, Selection(game.decks), {"method": "fronts"}).job.sheets[0]
    places = defaultdict(list)
    for label in sheet.sides[0].labels:
        if label.topic.isdigit():
            places[label.topic].append(label.matrix.apply((label.length / 2, 1.2)))
    assert sorted(map(int, places)) == list(range(1, len(places) + 1)) and len(places) > 12

    dark = bench.darkness(bench.printed("out/fronts.pdf", 0))
    centres = [cell.centre for cell in sheet.plan.blocks[0].cells]
    for (x, y), (far_x, far_y) in places.values():
        row, column = round(y * bench.PER_MM), round(x * bench.PER_MM)
        assert dark[row - 4 : row + 4, column - 3 : column + 3].max() > 0.4  # it is printed
        length = math.hypot(far_x - x, far_y - y)
        gaps = [abs((far_x - x) * (y - cy) - (far_y - y) * (x - cx)) / length for cx, cy in centres]
        assert min(gaps) == pytest.approx(22, abs=2.5)  # a number lies just beside its marker
    assert "The cuts of the hexagons" in said()


@pytest.mark.slow
def test_a_blank_sheets_place_has_one_number_on_both_sides(project):
    project.run("blank", "--out", "blank")
    front, back = (dict(placed_words("blank/blank-sheet.pdf", page, r"\b\d\b")) for page in (0, 1))
    assert sorted(front) == sorted(back) == list("12345678")
    for number, (x, y) in front.items():
        assert back[number] == pytest.approx((297 - x, y), abs=1.5)
    assert not list(placed_words("blank/blank-sheet-marks.pdf", 0, r"\b\d\b"))
