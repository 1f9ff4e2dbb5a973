"""Bleed for art that lacks it where mirroring alone would not do: round corners and outlines."""

import io

import pytest
from PIL import Image, ImageDraw
from reportlab.pdfgen.canvas import Canvas

pytestmark = pytest.mark.slow

MM = 72 / 25.4
BLUE = (20, 60, 160)
RED = (200, 30, 30)
DIAMOND = """
    <svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">
      <path d="M50 0L100 50L50 100L0 50Z"/>
    </svg>
"""


def is_near(color, wanted):
    return max(abs(one - other) for one, other in zip(color, wanted, strict=True)) < 12


def sheet_pdf(radius):
    data = io.BytesIO()
    canvas = Canvas(data, (146 * MM, 108 * MM))
    for left in (10, 73):
        canvas.setFillColorRGB(*(level / 255 for level in BLUE))
        canvas.roundRect(left * MM, 10 * MM, 63 * MM, 88 * MM, radius * MM, stroke=0, fill=1)
        canvas.setFillColorRGB(1, 1, 0)
        canvas.rect((left + 3) * MM, 13 * MM, 57 * MM, 82 * MM, stroke=0, fill=1)
    canvas.save()
    return data.getvalue()


def sheet_png(radius):
    picture = Image.new("RGB", (1460, 1080), "white")
    draw = ImageDraw.Draw(picture)
    for left in (100, 730):
        draw.rounded_rectangle((left, 100, left + 629, 979), 10 * radius, BLUE)
        draw.rectangle((left + 30, 130, left + 599, 949), "yellow")
    data = io.BytesIO()
    picture.save(data, "PNG", dpi=(254, 254))
    return data.getvalue()


@pytest.mark.parametrize("radius", [2.5, 4])
@pytest.mark.parametrize(("name", "sheet"), [("a.pdf", sheet_pdf), ("a.png", sheet_png)])
def test_a_sheets_round_corners_leave_no_white_star(project, name, sheet, radius):
    project.write(name, sheet(radius))
    cards = {"art": name, "grid": "2x1", "origin": "10,10", "gap": 0}
    project.game({"decks": {"d": {"size": "63x88mm", "cards": cards}}})
    paper = project.face(bleed=3, dpi=150, faulty=True)
    for x in (-2, 61):
        for y in (-2, 86):
            assert abs(paper.area(x, y, 4, 4) - BLUE).max() < 30
    assert is_near(paper.at(3.5, 3.5), (255, 255, 0))


def diamond_game(project, **deck):
    picture = Image.new("RGBA", (400, 400))
    draw = ImageDraw.Draw(picture)
    draw.polygon([(200, 0), (200, 400), (0, 200)], BLUE)
    draw.polygon([(200, 0), (400, 200), (200, 400)], RED)
    project.write("figure.png", picture)
    project.write("diamond.svg", DIAMOND)
    project.game({"decks": {"d": {"shape": "diamond.svg", "size": "30mm", **deck}}})


@pytest.mark.parametrize(
    "deck",
    [
        {"cards": {"art": "figure.png"}},
        {"cards": ["A"], "front": {"elements": {"figure": {"image": "figure.png"}}}},
    ],
)
def test_a_clear_picture_gets_the_colours_of_its_edge_as_bleed(project, deck):
    diamond_game(project, **deck)
    paper = project.face(bleed=3, faulty=True)
    assert paper.area(6, 6, 3, 3)[..., 0].max() < 40  # no pale seam runs along the cut
    for outside in (0.2, 1.5):
        assert is_near(paper.at(7.5 - outside, 7.5 - outside), BLUE)
        assert is_near(paper.at(22.5 + outside, 22.5 + outside), RED)


def test_a_background_stays_the_bleed_of_a_clear_picture(project):
    front = {"background": "#00ff00", "elements": {"figure": {"image": "figure.png"}}}
    diamond_game(project, cards=["A"], front=front)
    assert is_near(project.face(bleed=3).at(6, 6), (0, 255, 0))


def test_same_back_says_that_it_cannot_compare_a_sheets_backs(project):
    project.write("a.pdf", sheet_pdf(0))
    cards = {"art": "a.pdf", "back": "a.pdf", "grid": "2x1", "origin": "10,10", "gap": 0}
    project.game({"decks": {"d": {"size": "63x88mm", "cards": cards}}})
    project.write("rules.yaml", {"rules": [{"name": "One back", "deck": "d", "same_back": True}]})
    outcome = project.run("check", ".")
    assert "such backs are not compared" in outcome.out + outcome.err
    assert "template" not in outcome.out + outcome.err
