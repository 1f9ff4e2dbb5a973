"""--to pdf and --to sheets."""

from pathlib import Path

import numpy as np
import pytest
from PIL import Image
from pypdf import PdfReader

from tests.exports.readers import BLUE, GREEN, RED, WHITE, contents, export, inks, one_deck, picture
from tests.support import Paper

CARDS = [{"name": "A", "colour": "red", "count": 2}, {"name": "B", "colour": "green"}]
TWO_SIDED = {
    "cards": CARDS,
    "front": {"background": "{{ colour }}"},
    "back": {"background": "blue"},
}
PDF = Path("out/units.pdf")


def millimetres(box):
    return [round(float(side) * 25.4 / 72, 2) for side in box]


def page_colours(path):
    """Each page's one colour, which must reach its corners."""
    found = []
    for number in range(len(PdfReader(path).pages)):
        pixels = Paper(path, number, dpi=30).pixels[:-1, :-1]
        [colour] = {tuple(map(int, pixel)) for pixel in pixels.reshape(-1, 3)}
        found.append(colour)
    return found


def test_each_copy_s_front_is_followed_by_its_back_at_the_trimmed_size(project):
    one_deck(project, print={"bleed": "4mm"}, **TWO_SIDED)
    assert export(project, "pdf", "--color", "rgb").out.startswith("3 pieces")
    assert page_colours(PDF) == [RED, BLUE, RED, BLUE, GREEN, BLUE]
    reader = PdfReader(PDF)
    assert millimetres(reader.pages[0].mediabox) == [0, 0, 63, 88]
    marked = [(mark.title, reader.get_destination_page_number(mark)) for mark in reader.outline]
    assert marked == [("A", 0), ("B", 4)]


def test_bleed_runs_past_the_trim_box(project):
    export(one_deck(project, **TWO_SIDED), "pdf", "--color", "rgb", "--bleed", 3, "--one-each")
    page = PdfReader(PDF).pages[0]
    assert millimetres(page.mediabox) == [0, 0, 69, 94]
    assert millimetres(page.trimbox) == [3, 3, 66, 91]
    assert page_colours(PDF) == [RED, BLUE, GREEN, BLUE]


@pytest.mark.slow
def test_a_missing_back_is_white_only_among_cards_that_have_one(project):
    project.write("templates/blue.yaml", {"background": "blue"})
    red = {"background": "red"}
    some = {"cards": [{"name": "A"}, {"name": "B", "rear": "blue"}], "back": "{{ rear }}"}
    project.game({"decks": {"some": {**some, "front": red}, "none": {"front": red}}})
    assert "a white back is given to 1 piece" in export(project, "pdf", "--color", "rgb").err
    assert page_colours(Path("out/some.pdf")) == [RED, WHITE, RED, BLUE]
    assert page_colours(Path("out/none.pdf")) == [RED]


@pytest.mark.slow
def test_the_pdf_is_cmyk_by_default(project):
    export(one_deck(project, front={"background": "cmyk(0, 100, 0, 0)"}), "pdf")
    assert inks(PDF, 0, dpi=20)[5, 5] == pytest.approx([0, 100, 0, 0], abs=1)


@pytest.mark.slow
def test_a_lower_quality_makes_a_smaller_file(project):
    noise = np.random.default_rng(1).integers(0, 255, (260, 186, 3), np.uint8)
    Image.fromarray(noise).resize((744, 1040), Image.BICUBIC).save("photo.jpg", quality=98)
    one_deck(project, front={"elements": {"it": {"image": "photo.jpg"}}})
    sizes = []
    for quality in (95, 40):
        outcome = export(project, "pdf", "--quality", quality, "--color", "rgb")
        sizes.append(PDF.stat().st_size)
        assert f"units.pdf  ({round(sizes[-1] / 1000)} kB)" in outcome.out
    assert sizes[1] < sizes[0] / 2


@pytest.mark.slow
def test_a_board_too_long_for_a_page_is_refused(project):
    one_deck(project, size="5050x100", tile=True)
    assert "too long for a PDF" in export(project, "pdf", "--bleed", 25, status=2).err


@pytest.mark.slow
@pytest.mark.parametrize(
    ("method", "pages"),
    [
        ("adhesive", {"fronts": 2, "backs": 2}),
        ("duplex", {"duplex": 4}),
        ("fold", {"fold": 3}),
        ("fronts", {"fronts": 2}),
    ],
)
def test_the_pictures_are_the_pages_of_the_build(project, method, pages):
    cards = [{**card, "count": 5} for card in CARDS]
    one_deck(project, **{**TWO_SIDED, "cards": cards})
    flags = "--method", method, "--stamp", "v2", "--color", "rgb"
    assert project.run("build", "game.yaml", "--out", "built", *flags).status == 0
    export(project, "sheets", "--dpi", 50, *flags)

    names = []
    for stem, total in pages.items():
        for number in range(total):
            names.append(f"{stem}-{number + 1:02}.png")
            ours = np.asarray(picture(names[-1])).astype(int)
            built = Paper(Path(f"built/{stem}.pdf"), number, dpi=50).pixels
            assert np.abs(np.subtract(ours.shape, built.shape)).max() <= 1
            rows, columns, _ = np.minimum(ours.shape, built.shape)
            differ = np.abs(ours[:rows, :columns] - built[:rows, :columns]).max(axis=2) > 100
            assert differ.mean() < 0.025  # edges, as two renderers smooth them
    assert sorted(name for name in contents() if name.endswith(".png")) == sorted(names)


@pytest.mark.slow
def test_sheets_have_300_dpi_and_say_so(project):
    export(one_deck(project, front={"background": "red"}), "sheets")
    sheet = picture("fronts-01.png")
    assert (sorted(sheet.size), round(sheet.info["dpi"][0])) == ([2480, 3508], 300)
    assert RED in {colour for _, colour in sheet.getcolors(1 << 20)}


@pytest.mark.parametrize(
    ("flags", "words"),
    [(("--color", "cmyk"), "a PNG cannot be CMYK"), (("--dpi", 2400), "lower --dpi")],
)
def test_sheets_that_cannot_be_pictures_are_refused(project, flags, words):
    assert words in export(one_deck(project), "sheets", *flags, status=2).err
    assert not Path("out").exists()
