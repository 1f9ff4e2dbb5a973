"""Downloaded sheets: finding their cards, pairing the backs, and what then prints."""

import io
import re
import shlex
from pathlib import Path

import pytest
from PIL import Image
from pypdf import PdfReader, PdfWriter, Transformation
from pypdf.generic import StreamObject

import printpnp
from tests.printing.laid_out import (
    A4,
    BLACK,
    COLORS,
    MAGENTA,
    WHITE,
    Sheets,
    grown,
    mirrored,
    places,
    sides,
    worst_cut,
)
from tests.support import page_texts

slow = pytest.mark.slow
NINE = places()
SPACED = places(size=(59, 85), gap=(6, 7))
OFF_CENTRE = places(size=(57, 82), gap=(4, 1.5), origin=(6, 9))
SIDEWAYS = places(2, 4, (88.9, 63.5), (3, 3))


def two_sided(boxes=NINE):
    return Sheets().cards(boxes).page().cards(mirrored(boxes), "B").page()


def with_bleed(boxes, bleed):
    sheets = Sheets()
    for box in boxes:
        sheets.fill(grown(box, bleed), MAGENTA)
    return sheets.cards(boxes)


def black_borders(boxes):
    sheets = Sheets().fill((*boxes[0][:2], 3 * 63.5, 3 * 88.9), BLACK)
    return sheets.cards([grown(box, -3) for box in boxes])


def messages(art, code, **options):
    return [found.message for found in printpnp.load(art, **options).findings if found.code == code]


def game(project, sheets, size=None, **keys):
    project.write("deck.pdf", sheets.pdf())
    deck = {"cards": {"art": "deck.pdf", **keys}} | ({"size": size} if size else {})
    return project.game({"decks": {"cards": deck}})


def rim_colors(face, width, height):
    """The colours from just inside the cut to the end of the bleed, all round a card."""
    strips = [(-2.9, -2.9, width + 5.8, 3.9), (-2.9, height - 1, width + 5.8, 3.9)]
    strips += [(-2.9, 0, 3.9, height), (width - 1, 0, 3.9, height)]
    rows = [row for strip in strips for row in face.area(*strip).tolist()]
    return {tuple(pixel) for row in rows for pixel in row}


LAYOUTS = {
    "butted": (NINE, lambda boxes: Sheets().cards(boxes)),
    "uneven gaps, off centre": (OFF_CENTRE, lambda boxes: Sheets().cards(boxes)),
    "white, with marks": (NINE, lambda boxes: Sheets().words(boxes).marks(boxes)),
    "white, gaps and marks": (SPACED, lambda boxes: Sheets().words(boxes).marks(boxes)),
    "white, with crosses": (NINE, lambda boxes: Sheets().words(boxes).crosses(boxes)),
    "white, ruled": (NINE, lambda boxes: Sheets().words(boxes).ruled(boxes)),
    "round outlines": (OFF_CENTRE, lambda boxes: Sheets().words(boxes).outlines(boxes)),
    "round cards": (SPACED, lambda boxes: Sheets().cards(boxes, radius=4)),
    "bleed and marks": (SPACED, lambda boxes: with_bleed(boxes, 3).marks(boxes, 3)),
    "black borders": (NINE, black_borders),
    "on their side": (SIDEWAYS, lambda boxes: Sheets().cards(boxes, turn=90)),
    "on a flood": (SPACED, lambda boxes: Sheets().fill((0, 0, *A4), (230, 220, 180)).cards(boxes)),
}


@slow
@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize("form", ["vector", "picture"])
def test_cuts_are_found_within_a_third_of_a_millimetre(project, layout, form):
    boxes, draw = LAYOUTS[layout]
    if form == "vector":
        project.write("deck.pdf", draw(boxes).pdf())
    else:
        draw(boxes).picture(254).save("deck.pdf", resolution=254, quality=92)
    assert worst_cut(sides("deck.pdf"), boxes) < (0.1 if form == "vector" else 0.3)


def test_each_card_is_backed_by_the_place_behind_it_and_its_page_is_stored_once(project):
    project.write("deck.pdf", two_sided().pdf())
    outcome = project.run("build", "deck.pdf", "--backs", "alternate", "--out", "out")
    assert outcome.status == 0
    assert "9 cards of 63.5 × 88.9 mm on page 1, in a grid of 3 × 3" in outcome.err
    assert worst_cut(sides("deck.pdf", "back", backs="alternate"), mirrored(NINE)) < 0.02

    written = PdfReader("out/fronts.pdf")
    objects = [written.get_object(number) for number in written.xref[0] if number]
    streams = [each.get_data() for each in objects if isinstance(each, StreamObject)]
    assert sum(b"(F1)" in stream for stream in streams) == 1
    assert not any(page.images for page in written.pages)


@slow
@pytest.mark.parametrize("marking", ["marks", "crosses", "ruled"])
def test_no_neighbour_or_mark_gets_into_the_bleed(project, marking):
    game(project, getattr(Sheets().cards(NINE), marking)(NINE))
    for card in (0, 4):
        face = project.face(card, bleed=3, faulty=True)
        assert rim_colors(face, 63.5, 88.9) == {COLORS[card]}


@slow
def test_a_cards_own_bleed_is_used_as_far_as_its_marks(project):
    game(project, with_bleed(SPACED, 3).marks(SPACED, offset=2))
    for card in (0, 4):
        face = project.face(card, bleed=3)
        assert {face.at(x, 40) for x in (-2.5, -0.3, 59.3, 61.5)} == {MAGENTA}
        assert face.at(0.3, 40) == COLORS[card]
        assert face.area(-2.9, -2.9, 64, 2.6).min(axis=(0, 1)).tolist() == list(MAGENTA)


@slow
def test_paper_between_cards_is_not_taken_for_bleed(project):
    game(project, Sheets().cards(SPACED))
    assert rim_colors(project.face(4, bleed=3, faulty=True), 59, 85) == {COLORS[4]}


@slow
def test_pages_without_cards_are_named_and_a_grid_may_shift(project):
    shifted = places(origin=(4, 22))[:4]
    sheets = Sheets().rules().cards(NINE).page().cards(mirrored(NINE), "B").page().board()
    project.write("deck.pdf", sheets.cards(shifted).page().cards(mirrored(shifted)).page().pdf())
    fronts = sides("deck.pdf", backs="alternate")
    backs = sides("deck.pdf", "back", backs="alternate")
    assert worst_cut(fronts, NINE + shifted) < 0.02
    assert worst_cut(backs, mirrored(NINE + shifted)) < 0.02
    assert [page for page, _ in backs] == ["deck.pdf#3"] * 9 + ["deck.pdf#6"] * 4
    assert "pages 1,4" in messages("deck.pdf", "no-cards", backs="alternate")[0]


@slow
@pytest.mark.parametrize("count", [1, 4])
def test_empty_places_are_not_cards(project, count):
    sheets = Sheets().words(SPACED).outlines(SPACED).marks(SPACED).page()
    project.write("deck.pdf", sheets.words(SPACED[:count]).outlines(SPACED).marks(SPACED).pdf())
    assert worst_cut(sides("deck.pdf"), SPACED + SPACED[:count]) < 0.02


@slow
def test_cards_inside_forms_on_a_turned_page_are_found(project):
    inner = PdfReader(io.BytesIO(Sheets().cards(NINE).pdf())).pages[0]
    writer = PdfWriter()
    page = writer.add_blank_page(inner.mediabox.width, inner.mediabox.height)
    page.merge_transformed_page(inner, Transformation().translate(-72 / 25.4 * 5, 0))
    page.rotate(90)
    writer.write("deck.pdf")
    found = sides("deck.pdf", turn="auto")
    assert worst_cut(found, places(3, 3, (88.9, 63.5), origin=(15.15, 4.75))) < 0.02
    assert {cutout.turn for _, cutout in found} == {270}


@slow
@pytest.mark.parametrize("order", ["first", "last", "file"])
def test_one_flooded_page_of_backs_serves_many_of_fronts(project, order):
    def flood(sheets):
        sheets.fill((0, 0, *A4), (20, 30, 90))
        for box in mirrored(OFF_CENTRE):
            sheets.fill(grown(box, -20), WHITE, radius=8)
        return sheets.page()

    sheets = flood(Sheets()) if order == "first" else Sheets()
    sheets.cards(OFF_CENTRE).page().cards(OFF_CENTRE[:2]).page()
    project.write("deck.pdf", (flood(sheets) if order == "last" else sheets).pdf())
    project.write("backs.pdf", flood(Sheets()).pdf())
    options = {"back": "backs.pdf"} if order == "file" else {"backs": order}
    backs = sides("deck.pdf", "back", **options)
    assert worst_cut(backs, mirrored(OFF_CENTRE + OFF_CENTRE[:2])) < 0.02


@slow
def test_one_picture_backs_every_card_of_a_sheet(project):
    project.write("deck.pdf", Sheets().cards(NINE).pdf())
    project.write("back.png", Image.new("RGB", (750, 1050), MAGENTA))
    backs = sides("deck.pdf", "back", back="back.png")
    assert {(page, cutout.cut) for page, cutout in backs} == {("back.png", None)}


@slow
def test_backs_that_are_not_mirrored_stop_the_build_until_that_is_said(project):
    project.write("deck.pdf", Sheets().cards(NINE[:4]).page().cards(NINE[:4], "B").pdf())
    outcome = project.run("check", "deck.pdf", "--backs", "alternate")
    assert outcome.status == 2 and "--mirror none" in outcome.err
    backs = sides("deck.pdf", "back", backs="alternate", mirror="none")
    assert worst_cut(backs, NINE[:4]) < 0.02


@slow
def test_backs_for_the_other_flip_come_from_the_other_end_upside_down(project):
    project.write("deck.pdf", two_sided().pdf())
    backs = sides("deck.pdf", "back", backs="alternate", mirror="top-bottom")
    assert worst_cut(backs, NINE[6:] + NINE[3:6] + NINE[:3]) < 0.02
    assert {cutout.turn for _, cutout in backs} == {180}


@slow
def test_a_grid_off_centre_on_both_pages_is_still_paired(project):
    boxes = places(2, 2, origin=(5, 5))
    project.write("deck.pdf", Sheets().cards(boxes).page().cards(boxes, "B").pdf())
    backs = sides("deck.pdf", "back", backs="alternate")
    assert worst_cut(backs, [boxes[1], boxes[0], boxes[3], boxes[2]]) < 0.02


@slow
@pytest.mark.parametrize("keys", [{"turn": "auto"}, {"turn": 270}, {"size": "poker"}])
def test_cards_on_their_side_are_stood_up_and_so_are_their_backs(project, keys):
    sheets = Sheets().cards(SIDEWAYS, turn=90).page().cards(mirrored(SIDEWAYS), "B", 270)
    game(project, sheets, backs="alternate", **keys)
    for side in ("front", "back"):
        face = project.face(2, side, dpi=100, faulty=True)
        assert face.image.height > face.image.width and face.at(5, 5) == COLORS[2]
        _, top, _, bottom = face.extent(BLACK, tolerance=20)
        assert 24 < top < bottom < 36


@slow
def test_weak_evidence_stops_with_flags_that_work(project):
    boxes = places(size=(60, 86))
    sheets = Sheets().words(boxes)
    for x, y, width, _ in boxes:
        sheets.fill((x + 8, y + 50, width - 16, 25), (200, 90, 20))
        sheets.fill((x + 8, y + 8, width - 16, 4), (20, 90, 200))
    project.write("deck.pdf", sheets.pdf())
    outcome = project.run("build", "deck.pdf", "--out", "out")
    assert outcome.status == 2 and "not clear" in outcome.err and not Path("out").exists()

    flags = shlex.split(re.search(r"with (--grid.*?), and", " ".join(outcome.err.split()))[1])
    options = {flag[2:]: value for flag, value in zip(flags[::2], flags[1::2], strict=True)}
    assert worst_cut(sides("deck.pdf", **options), boxes) < 0.3


@slow
def test_words_with_no_outlines_stop_with_a_guess(project):
    boxes = places(4, 5, (52.5, 59.4))
    sheets = Sheets()
    for number, box in enumerate(boxes):
        sheets.words([box], "Mi" * (number % 3))
    project.write("deck.pdf", sheets.pdf())
    assert "--grid 4x5" in project.run("check", "deck.pdf").err


@slow
def test_a_table_is_not_taken_for_cards_unasked(project):
    squares = places(5, 5, (36, 30))
    sheets = Sheets().words([(x, y + 12, width, height) for x, y, width, height in squares])
    for step in range(6):
        sheets.line(15 + 36 * step, 73.5, 15 + 36 * step, 223.5)
        sheets.line(15, 73.5 + 30 * step, 195, 73.5 + 30 * step)
    project.write("deck.pdf", sheets.pdf())
    assert "may be a table" in project.run("check", "deck.pdf").err
    assert worst_cut(sides("deck.pdf", grid="5x5"), squares) < 0.1


@slow
def test_cards_of_another_size_are_not_left_out_in_silence(project):
    small = places(4, 2, (41, 63), (2, 2))
    project.write("deck.pdf", Sheets().cards(NINE).page().cards(small).pdf())
    assert "41 × 63 mm on page 2" in messages("deck.pdf", "left-out")[0]
    assert worst_cut(sides("deck.pdf", pages="2"), small) < 0.02


@slow
def test_cards_that_include_bleed_are_not_cut_at_its_edge(project):
    boxes = places(2, 2, (69, 94))
    project.write("deck.pdf", Sheets().cards(boxes).pdf())
    outcome = project.run("check", "deck.pdf")
    assert outcome.status == 2 and "--size 63x88mm" in outcome.err
    trimmed = [grown(box, -3) for box in boxes]
    assert worst_cut(sides("deck.pdf", size="63x88mm"), trimmed) < 0.02
    assert worst_cut(sides("deck.pdf", art_bleed="3mm"), trimmed) < 0.02


@slow
@pytest.mark.parametrize(
    ("options", "boxes"),
    [
        ({"grid": "3x3", "size": "poker"}, NINE),
        ({"grid": "3x3", "size": "57x82", "origin": "6,9", "gap": "4,1.5"}, OFF_CENTRE),
        ({"size": "57x82", "origin": (6, 9), "gap": (4, 1.5)}, OFF_CENTRE),
        ({"grid": "3x3", "origin": "9.75,15.15"}, NINE),
        ({"grid": "2x4", "size": "poker", "gap": 3, "turn": 90}, SIDEWAYS),
    ],
)
def test_a_grid_can_be_given_by_hand(project, options, boxes):
    project.write("deck.pdf", Sheets().rules().words(boxes).pdf())
    assert worst_cut(sides("deck.pdf", pages="2", **options), boxes) < 0.02


@slow
def test_a_picture_of_a_sheet_is_noted_and_cut_only_when_asked(project):
    sheet = Sheets((189, 264)).cards(places(size=(63, 88), paper=(189, 264))).picture(300)
    project.write("sheet.png", sheet)
    assert len(sides("sheet.png")) == 1
    assert "3 × 3" in messages("sheet.png", "looks-like-sheet")[0]
    project.game({"decks": {"cards": {"cards": {"art": "sheet.png", "grid": "3x3"}}}})
    assert rim_colors(project.face(4, bleed=3, faulty=True), 63, 88) == {COLORS[4]}


@slow
@pytest.mark.parametrize("options", [{}, {"size": "57x82", "origin": "6,9", "gap": "4,1.5"}])
def test_a_scan_is_measured_by_its_resolution(project, options):
    Sheets().cards(OFF_CENTRE).picture(200).save("scan.jpg", dpi=(200, 200))
    found = sides("scan.jpg", grid="3x3", **options)
    assert worst_cut(found, OFF_CENTRE, unit=25.4 / 200) < 0.3


@slow
@pytest.mark.parametrize(
    "deck", [{"tile": True}, {"size": "210x297"}, {"size": "148x210"}, {"print": {"paper": "a3"}}]
)
def test_a_page_that_prints_whole_is_only_noted(project, deck):
    project.write("board.pdf", Sheets().cards(NINE).pdf())
    project.game({"decks": {"board": {"cards": {"art": "board.pdf"}, **deck}}})
    assert len(sides("game.yaml")) == 1 and messages("game.yaml", "looks-like-sheet")


@slow
def test_a_page_that_fits_the_papers_flag_is_not_cut(project):
    project.write("board.pdf", Sheets().cards(NINE).pdf())
    assert "1 piece" in project.run("check", "board.pdf", "--paper", "a3").out
    assert not messages("board.pdf", "looks-like-sheet", grid="off")


@slow
@pytest.mark.parametrize(
    ("flags", "words"),
    [
        (["--grid", "3by3"], "is not a grid"),
        (["--grid", "5x5", "--size", "poker"], "run off"),
        (["--pages", "2-9"], "no page 9"),
        (["--pages", "3-1"], "not a page"),
        (["--turn", "45"], "not a turn"),
        (["--gap", "1,2,3"], "wrong number"),
        (["--grid", "3x3", "--origin", "200,290"], "run off"),
        (["--pages", "1", "--backs", "alternate"], "no page of backs"),
    ],
)
def test_keys_that_cannot_be_followed_are_refused(project, flags, words):
    project.write("deck.pdf", two_sided().pdf())
    outcome = project.run("check", "deck.pdf", *flags)
    assert outcome.status == 2 and words in outcome.err


@slow
def test_init_writes_the_grid_into_a_game_whose_counts_can_be_set(project):
    project.write("deck.pdf", two_sided(OFF_CENTRE).rules().pdf())
    assert project.run("init", "mine", "--from", "deck.pdf", "--backs", "alternate").status == 0
    text = Path("mine/game.yaml").read_text("utf-8")
    for line in ("size: 57x82mm", "grid: 3x3", "origin: 6,9", "gap: 4,1.5", "pages: 1-2"):
        assert line in text
    assert worst_cut(sides("mine", "back"), mirrored(OFF_CENTRE)) < 0.02

    project.write(
        "mine/game.yaml", text.replace('1-2": 1', '1-2": 4').replace('1-9": 1', '1-9": 0')
    )
    assert printpnp.load("mine").decks[0].pieces == 11
    project.write("mine/game.yaml", text.replace('1-2":', '1-22":'))
    assert "there is no card" in project.run("check", "mine").err


@slow
def test_init_states_no_origin_for_a_grid_that_shifts(project):
    shifted = places(origin=(4, 22))
    project.write("deck.pdf", Sheets().cards(NINE).page().cards(shifted).pdf())
    assert project.run("init", "mine", "--from", "deck.pdf").status == 0
    assert worst_cut(sides("mine"), NINE + shifted) < 0.02


@slow
def test_the_proof_draws_the_cuts_on_the_source_pages(project):
    project.write("deck.pdf", Sheets().cards(NINE[:2]).page().rules().pdf())
    assert project.run("proof", "deck.pdf", "--out", "out").status == 0
    *_, cut, left_out = page_texts(Path("out/proof.pdf"))
    assert "deck 1-2" in cut and "left out" in left_out
    assert "page 1: 2 fronts" in Path("out/index.html").read_text("utf-8")


@slow
def test_each_card_of_a_page_has_a_look_of_its_own(project):
    game(project, Sheets().cards(NINE))
    assert len({design.front.fingerprint for design in project._designs()}) == 9
