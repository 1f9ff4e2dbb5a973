"""Pictures that bring their own bleed."""

import pytest
from PIL import Image

RED, GREEN, BLUE = (255, 0, 0), (0, 160, 0), (0, 0, 255)


def frame(size=(825, 1125), bleed=38):
    """Green, in a red bleed, with a blue panel from 75, 75 to 750, 200."""
    picture = Image.new("RGB", size, RED)
    picture.paste(GREEN, (bleed - 1, bleed - 1, size[0] - bleed + 1, size[1] - bleed + 1))
    picture.paste(BLUE, (75, 75, 750, 200))
    return picture


def game(project, front, size="poker", pixels=(825, 1125)):
    project.write("frame.png", frame(pixels))
    return project.game({"decks": {"a": {"size": size, "front": front}}})


def test_a_backgrounds_bleed_lies_outside_the_cut(project):
    game(project, {"background": {"image": "frame.png", "bleed": "0.125in"}})
    paper = project.face(bleed=5, dpi=150)
    assert paper.extent(BLUE) == pytest.approx((3.175, 3.175, 60.325, 13.76), abs=0.2)
    assert paper.extent(GREEN) == pytest.approx((0, 0, 63.5, 88.9), abs=0.2)
    assert paper.at(-1, 40) == paper.at(-4.5, 40) == paper.at(30, 93) == RED


@pytest.mark.slow
def test_a_poker_frame_leaves_no_white_line_on_a_standard_card(project):
    game(project, {"elements": {"frame": {"image": "frame.png", "bleed": "0.125in"}}}, "standard")
    paper = project.face(bleed=3)
    assert paper.pixels.sum(axis=2).max() < 400


@pytest.mark.slow
def test_the_bleed_of_a_picture_within_the_piece_is_cut_off(project):
    picture = {"image": "frame.png", "bleed": 1.65, "box": [10, 10, 31.7, "auto"], "fill": "black"}
    game(project, {"elements": {"picture": picture}})
    paper = project.face()
    assert paper.extent() == pytest.approx((10, 10, 41.7, 54.43), abs=0.15)
    assert paper.extent(RED) is None


@pytest.mark.parametrize(
    ("size", "pixels", "bleed"),
    [
        ("poker", (825, 1125), "0.125in"),
        pytest.param("poker", (822, 1122), "3.05mm", marks=pytest.mark.slow),
        pytest.param("poker", (1100, 1500), "0.125in", marks=pytest.mark.slow),
        pytest.param("bridge", (750, 1125), "0.125in", marks=pytest.mark.slow),
    ],
)
def test_undeclared_bleed_is_a_warning(project, size, pixels, bleed):
    [finding] = game(project, {"background": {"image": "frame.png"}}, size, pixels).faults()
    assert (finding.severity, finding.code) == ("warning", "picture-bleed")
    assert f"bleed: {bleed} " in finding.hint


@pytest.mark.slow
@pytest.mark.parametrize(
    ("size", "pixels", "keys"),
    [
        ("poker", (750, 1050), {}),
        ("poker", (900, 1200), {}),
        ("bridge", (1024, 1536), {}),  # a photograph's 2:3 is also this card's with bleed
        ("square", (900, 900), {}),
        ("poker", (825, 1125), {"bleed": 0}),
        ("poker", (825, 1125), {"box": {"inset": "-0.125in"}}),
        ("poker", (825, 1125), {"ignore": "picture-bleed"}),
    ],
)
def test_other_pictures_get_no_warning(project, size, pixels, keys):
    assert (
        game(project, {"background": {"image": "frame.png", **keys}}, size, pixels).faults() == []
    )
