"""Soft shadows, on the screen and in inks."""

import shutil
import subprocess

import numpy as np
import pypdf
import pytest
from PIL import Image

import printpnp
from printpnp.layout.game_layout import GameLayout

SHADOW = {"offset": [0, 0], "blur": 2}
PANEL = {"shape": "rect", "box": [10, 10, 20, 20], "fill": "white", "box_shadow": SHADOW}
needs_ghostscript = pytest.mark.skipif(not shutil.which("gs"), reason="needs Ghostscript")


def game(project, element, background="white"):
    front = {"background": background, "elements": {"it": element}}
    return project.game({"decks": {"a": {"size": "poker", "front": front, "back": "back"}}})


def inks(pdf, page=1):
    """A page's inks in per cent, at 10 pixels to the millimetre."""
    options = ["-q", "-sDEVICE=tiff32nc", "-r254", f"-sPageList={page}", "-o", "inks.tif"]
    subprocess.run(["gs", *options, str(pdf)], check=True)
    with Image.open("inks.tif") as picture:
        return np.asarray(picture) / 2.55


def test_a_shadow_fades_as_a_browsers_does(project):
    paper = game(project, PANEL).face()
    darkness = [1 - paper.at(30 + distance, 20)[0] / 255 for distance in (0.15, 1, 2, 3.3)]
    assert darkness == pytest.approx([0.44, 0.16, 0.02, 0], abs=0.03)
    assert paper.at(20, 20) == (255, 255, 255)


@pytest.mark.slow
def test_a_texts_shadow_follows_its_letters_and_adds_no_words(project):
    text = {"text": "O", "box": [10, 10, 40, 40], "size": 90, "color": "none"}
    hard = game(project, {**text, "shadow": {"offset": [2, 1]}}).face()
    soft = game(project, {**text, "color": "white", "shadow": {"offset": [2, 1], "blur": 0.5}})
    paper = soft.face()
    left, top, right, bottom = hard.extent()
    assert paper.extent(tolerance=127)[2:] == pytest.approx((right, bottom), abs=0.15)
    assert paper.at((left + right) / 2, (top + bottom) / 2) == (255, 255, 255)
    assert paper.text == "O"


@pytest.mark.slow
def test_a_shadow_runs_on_into_the_bleed(project):
    paper = game(project, {**PANEL, "box": {"top": 0, "height": 20}}).face(bleed=5)
    assert paper.at(-4.8, 20.5) == paper.at(30, 20.5) == paper.at(68, 20.5) < (200, 200, 200)


@pytest.mark.slow
def test_a_look_goes_by_the_blur(project):
    looks = []
    for blur in (1, "1mm", 1.1, 0):
        game(project, {**PANEL, "box_shadow": {"blur": blur}})
        looks.append(GameLayout(printpnp.load("game.yaml")).designs()[0].front.fingerprint)
    assert looks[0] == looks[1] and len(set(looks)) == 3


@pytest.mark.slow
def test_a_shadow_hides_no_fault_and_makes_none(project):
    text = {"text": "Faint", "box": [8, 8, 30, 9], "color": "#eee", "fill": "white"}
    game(project, {**text, "box_shadow": {"blur": 6}})
    assert [finding.code for finding in printpnp.check("game.yaml")] == ["low-contrast"]


@pytest.mark.slow
@needs_ghostscript
@pytest.mark.parametrize("is_for_press", [False, True])
def test_a_black_shadow_adds_black_ink_and_takes_none_away(project, is_for_press):
    game(project, PANEL, "cmyk(0, 80, 60, 0)")
    if is_for_press:
        [pdf] = printpnp.export("game.yaml", to="drivethrucards", out="out").files
        page = inks(pdf, 2)
    else:
        printpnp.build("game.yaml", out="out", method="fronts")
        page = inks("out/fronts.pdf")
    shaded = page[(page[..., 3] > 10) & (page[..., 1] > 20)]
    assert len(shaded) > 5000
    assert np.percentile(np.abs(shaded[:, :3] - (0, 80, 60)), 95) < 2


@pytest.mark.slow
@needs_ghostscript
def test_pdf_x_has_no_transparency_and_keeps_its_ink_limit(project):
    game(project, PANEL, "cmyk(80, 80, 75, 0)")
    [pdf] = printpnp.export("game.yaml", to="drivethrucards", out="out").files
    reader = pypdf.PdfReader(pdf)
    objects = [repr(reader.get_object(number)) for number in range(1, reader.trailer["/Size"])]
    assert not [one for one in objects if "/SMask" in one or "/BM" in one or "/Group" in one]
    page = inks(pdf, 2)
    assert page[..., 3].max() > 35 and page.sum(axis=2).max() <= 240.5
