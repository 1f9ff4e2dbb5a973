import pytest
from PIL import Image, ImageDraw

from printpnp.pictures import line_art
from tests.layout.pieces import write_game
from tests.pictures.stored import inks


def drawing(mode="RGB", paper="white"):
    """A black bar across the middle, and thin lines."""
    picture = Image.new("RGBA", (600, 400), paper)
    pen = ImageDraw.Draw(picture)
    pen.rectangle((0, 170, 600, 230), "black")
    for x in range(0, 600, 40):
        pen.line((x, 0, x + 90, 400), "black", 3)
    return picture.resize((300, 200)).convert(mode)


def with_patch(color):
    picture = drawing()
    picture.paste(color, (20, 20, 80, 60))
    return picture


def inks_of_the_bar(project, name, picture):
    project.write(name, picture)
    return inks(write_game(project, f"a: {{image: {name}}}").face(dpi=20, cmyk=True).pdf)[80, 120]


@pytest.mark.parametrize(
    ("name", "picture"),
    [
        ("a.png", drawing()),
        ("a.png", drawing("1")),
        ("a.jpg", drawing("L")),
        ("a.png", drawing("RGBA", "#0000")),
    ],
)
def test_a_line_drawing_takes_black_ink_alone(project, name, picture):
    assert list(inks_of_the_bar(project, name, picture)) == pytest.approx([0, 0, 0, 100], abs=2)


@pytest.mark.parametrize("picture", [with_patch("gray"), with_patch("red"), drawing(paper="#222")])
def test_a_picture_with_tones_colour_or_a_dark_ground_keeps_its_deep_black(project, picture):
    assert inks_of_the_bar(project, "a.png", picture).sum() > 200


def test_a_patch_of_colour_spares_drawing_the_whole_picture_again(project, monkeypatch):
    monkeypatch.delattr(line_art, "_is_drawing")
    picture = drawing("RGBA", "#0000")
    picture.paste("navy", (20, 20, 40, 40))
    assert inks_of_the_bar(project, "a.png", picture).sum() > 200
