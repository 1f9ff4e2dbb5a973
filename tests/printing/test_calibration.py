"""The calibration sheet, simulated against a light."""

from pathlib import Path

import numpy as np
import pypdfium2
import pytest
from PIL import ImageOps

from tests.printing import workbench as bench
from tests.support import page_texts


def label_near(x, y):
    """The number that is printed at a spot on the back."""
    page = pypdfium2.PdfDocument(Path("cal/calibration.pdf"))[1]
    x, y = x / 25.4 * 72, page.get_height() - y / 25.4 * 72
    return float(page.get_textpage().get_text_bounded(x - 9, y - 4, x + 9, y + 4))


def aligned(front, back):
    """Where the back has the tick that best runs on into one of the front's."""
    front, back = bench.markers_in(front), bench.markers_in(back)
    assert len(front) == len(back) == 25
    return back[int(np.argmin([min(abs(at - other) for other in front) for at in back]))]


@pytest.mark.parametrize(
    ("flip", "slip", "already"),
    [("long", (1.25, -0.5), (0, 0)), ("short", (-2.75, 2), (0, 0)), ("long", (4, 0.25), (-2, 1))],
)
def test_the_ticks_that_line_up_give_the_offset_that_cancels_the_slip(project, flip, slip, already):
    assert (
        project.run(
            "calibrate", "--flip", flip, "--offset", "{},{}".format(*already), "--out", "cal"
        ).status
        == 0
    )
    through = (ImageOps.mirror if flip == "long" else ImageOps.flip)(
        bench.printed("cal/calibration.pdf", 0)
    )
    front, back = (
        bench.darkness(through),
        bench.darkness(bench.printed("cal/calibration.pdf", 1, slip)),
    )

    def part(dark, left, top, right, bottom):
        return dark[
            tuple(
                slice(*(round(side * bench.PER_MM) for side in ends))
                for ends in ((top, bottom), (left, right))
            )
        ]

    x = 15 + aligned(part(front, 15, 76, 196, 78), part(back, 15, 67, 199, 69)) - slip[0]
    y = 80 + aligned(part(front, 109, 80, 111, 266).T, part(back, 100, 80, 102, 266).T) - slip[1]
    assert (label_near(x, 60 + already[1]), label_near(92 + already[0], y)) == (-slip[0], -slip[1])


def test_the_printer_file_takes_the_reading_and_is_never_overwritten(project):
    project.run("calibrate", "--printer", "laser", "--out", "cal")
    assert "150 mm" in page_texts(Path("cal/calibration.pdf"))[0]
    file = Path("cal/my-printer.yaml")
    file.write_text(edited := file.read_text().replace("offset: [0, 0]", "offset: [0.5, 1.25]"))
    project.run("calibrate", "--out", "cal")
    assert file.read_text() == edited
    project.game({"decks": {"a": bench.dotted_deck(1)}})
    assert (
        project.run("build", ".", "--method", "duplex", "--printer", file, "--out", "out").status
        == 0
    )
    entry = bench.manifest()["pieces"][0]
    assert entry["back"]["box"][1] - entry["box"][1] == pytest.approx(1.25)


def test_a_paper_that_is_too_small_is_refused(project):
    assert project.run("calibrate", "--paper", "a5").status == 2


@pytest.mark.slow
@pytest.mark.parametrize("skew", [0, 0.5])
def test_the_left_and_right_scales_differ_by_the_skew(project, skew):
    project.run("calibrate", "--out", "cal")
    front = bench.darkness(ImageOps.mirror(bench.printed("cal/calibration.pdf", 0)))
    back = bench.darkness(bench.printed("cal/calibration.pdf", 1, (0, 1), skew))

    def band(dark, left):
        top, bottom, left, right = (round(mm * bench.PER_MM) for mm in (82, 266, left, left + 2))
        return dark[top:bottom, left:right].T

    readings = []
    for x in (105 - 62, 105 + 62):
        y = 82 + aligned(band(front, x + 3), band(back, x - 5))
        readings.append(label_near(x - 13, y - 1))
    left, right = readings
    assert left - right == pytest.approx(124 * np.radians(skew), abs=0.26)


@pytest.mark.slow
def test_the_colour_page_has_black_ink_beside_rgb_black(project):
    project.run("calibrate", "--out", "cal")
    page = np.asarray(bench.printed("cal/calibration.pdf", 3))
    left, right = (
        {tuple(pixel) for pixel in page[:, round(x * bench.PER_MM)].tolist()} for x in (20, 113)
    )
    assert (35, 31, 32) in left and (255, 0, 0) not in left
    assert {(0, 0, 0), (255, 0, 0)} <= right


def test_a_language_with_no_catalogue_is_refused(project):
    outcome = project.run("calibrate", "--lang", "tlh")
    assert outcome.status == 2 and "zh-Hant" in outcome.err
