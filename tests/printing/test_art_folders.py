"""Folders of pictures and PDFs with a card on each page: backs, turning, corners and bleed."""

import io

import pytest
from PIL import Image, ImageDraw
from pypdf import PdfWriter
from pypdf.generic import RectangleObject
from reportlab.lib.units import mm

import printpnp
from tests.printing.laid_out import BLACK, COLORS, MAGENTA, Sheets, grown, sides

slow = pytest.mark.slow
GREEN = (0, 160, 0)
TRIM = (12, 12, 63, 88)


def cards_of(project, names, **options):
    for name in names:
        project.write(f"art/{name}.png", Image.new("RGB", (63, 88)))
    cards = printpnp.load("art", **options).decks[0].cards
    return [(card.name, card.count, card.fields["back"].removesuffix(".png")) for card in cards]


def single_cards(count, size=(63, 88)):
    sheets = Sheets(size)
    for _ in range(count):
        sheets.cards([(0, 0, *size)]).page()
    return sheets.pdf()


def game_of(project, **keys):
    return project.game({"decks": {"cards": {"cards": keys}}})


@pytest.mark.parametrize(
    ("names", "cards"),
    [
        (
            ["front_1", "front_02", "back_1", "back_2"],
            [("front_1", 1, "back_1"), ("front_02", 1, "back_2")],
        ),
        (["front-moth", "back-moth"], [("front-moth", 1, "back-moth")]),
        (["elf_front_1", "elf_back_1"], [("elf_front_1", 1, "elf_back_1")]),
        (["moth[face,3]", "moth[back]"], [("moth", 3, "moth[back]")]),
        (["Fronts/moth x2", "Backs/pond"], [("moth", 2, "../Backs/pond")]),
        (["front/a", "front/b", "back/b", "back"], [("a", 1, "../back"), ("b", 1, "../back/b")]),
        (
            ["face/a", "face/b", "back/c", "back/d"],
            [("a", 1, "../back/c"), ("b", 1, "../back/d")],
        ),
        (
            ["back door", "front door", "key"],
            [("back door", 1, ""), ("front door", 1, ""), ("key", 1, "")],
        ),
    ],
)
def test_fronts_and_backs_pair_up_as_people_name_them(project, names, cards):
    assert cards_of(project, names) == cards


def test_folders_that_do_not_pair_up_are_refused(project):
    with pytest.raises(printpnp.PrintpnpError, match="3 fronts and 2 backs"):
        cards_of(project, ["front/a", "front/b", "front/c", "back/x", "back/y"])


def test_a_folder_or_a_pdf_may_hold_a_back_for_each_front(project):
    project.write("rears/b.png", Image.new("RGB", (63, 88)))
    project.write("rears/a.png", Image.new("RGB", (63, 88)))
    project.write("backs.pdf", single_cards(2))
    project.write("fronts.pdf", single_cards(2))
    project.write("three.pdf", single_cards(3))
    assert cards_of(project, "ab", back="rears") == [("a", 1, "../rears/a"), ("b", 1, "../rears/b")]
    assert cards_of(project, "ab", back="backs.pdf")[1][2] == "../backs.pdf#2"
    backs = sides("fronts.pdf", "back", back="backs.pdf")
    assert [page for page, _ in backs] == ["backs.pdf#1", "backs.pdf#2"]
    assert "3 fronts have 2 backs" in project.run("list", "three.pdf", "--back", "backs.pdf").err


def test_backs_count_within_the_pages_that_are_chosen(project):
    project.write("cards.pdf", single_cards(6))
    backs = sides("cards.pdf", "back", pages="2-3,5-", backs="alternate")
    assert [page for page, _ in backs] == ["cards.pdf#3", "cards.pdf#6"]


@slow
@pytest.mark.parametrize("rotation", [90, 270])
def test_a_page_on_its_side_is_stood_up_by_its_text(project, rotation):
    writer = PdfWriter(clone_from=io.BytesIO(single_cards(2)))
    writer.pages[1].rotate(rotation)
    writer.write("cards.pdf")
    assert "--turn auto" in project.run("check", "cards.pdf").err
    game_of(project, art="cards.pdf", turn="auto")
    upright, turned = (project.face(card, bleed=3, faulty=True) for card in (0, 1))
    assert turned.extent(BLACK, 20) == pytest.approx(upright.extent(BLACK, 20), abs=0.2)
    assert turned.at(-2, -2) == COLORS[0]


@slow
def test_a_picture_is_turned_clockwise(project):
    picture = Image.new("RGB", (880, 630), GREEN)
    picture.paste(MAGENTA, (0, 0, 100, 100))
    project.write("card.png", picture)
    face = game_of(project, art="card.png", turn=90).face(bleed=3, faulty=True)
    assert [face.at(60, 3), face.at(64, -1), face.at(3, 3)] == [MAGENTA, MAGENTA, GREEN]


@slow
def test_round_clear_corners_are_filled_from_the_edge(project):
    picture = Image.new("RGBA", (2 * 744, 2 * 1039), (255, 255, 255, 0))
    ImageDraw.Draw(picture).rounded_rectangle((0, 0, 1487, 2077), 80, (*GREEN, 255))
    project.write("card.png", picture.reduce(2))
    face = game_of(project, art="card.png").face(bleed=3, faulty=True)
    assert abs(face.pixels[2:-2, 2:-2] - GREEN).max() <= 2


@slow
def test_a_round_token_keeps_its_clear_corners(project):
    picture = Image.new("RGBA", (744, 1039))
    ImageDraw.Draw(picture).ellipse((0, 0, 743, 1038), (*GREEN, 255))
    project.write("card.png", picture)
    assert game_of(project, art="card.png").face(faulty=True).at(1, 1) == (255, 255, 255)


@pytest.mark.parametrize(
    ("pixels", "flags"),
    [
        ((825, 1125), ["--size", "poker", "--art-bleed", "3.175mm"]),
        ((815, 1110), ["--art-bleed", "3mm"]),
        ((827, 1417), ["--size", "tarot"]),
        ((900, 1000), ["--size", "63x70mm"]),
    ],
)
@slow
def test_one_message_for_the_deck_says_what_would_fit(project, pixels, flags):
    for extra in range(3):
        project.write(f"art/{extra}.png", Image.new("RGB", (pixels[0] + extra % 2, pixels[1])))
    refused = project.run("check", "art")
    assert refused.err.count("[art-proportions]") == 1
    assert f"({' '.join(flags)})" in " ".join(refused.err.split())
    assert project.run("check", "art", *flags).status == 0


def test_a_page_that_is_a_known_size_plus_bleed_is_warned_of(project):
    project.write("card.pdf", single_cards(1, (69, 94)))
    (warning,) = printpnp.load("card.pdf").findings
    assert warning.code == "unstated-bleed" and "--art-bleed 3mm" in warning.hint
    assert not printpnp.load("card.pdf", art_bleed="3mm").findings
    assert not printpnp.load("card.pdf", size="69x94").findings


@slow
@pytest.mark.parametrize(("bleed", "color"), [(0, GREEN), (3, MAGENTA)])
def test_a_slug_and_its_marks_are_not_taken_for_bleed(project, bleed, color):
    sheets = Sheets((87, 112)).fill(grown(TRIM, bleed), color).fill(TRIM, GREEN)
    writer = PdfWriter(clone_from=io.BytesIO(sheets.marks([TRIM], max(2, bleed)).pdf()))
    writer.pages[0].trimbox = RectangleObject([side * mm for side in (12, 12, 75, 100)])
    writer.write("card.pdf")
    face = game_of(project, art="card.pdf").face(bleed=3, faulty=True)
    assert abs(face.area(-2.8, -2.8, 68, 2.6) - color).max() == 0
    assert ("made-bleed" in project.run("check", "card.pdf").err) == (not bleed)
