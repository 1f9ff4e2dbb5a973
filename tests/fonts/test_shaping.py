"""A word is shaped once for both its forms, unless the space after it changes it."""

import pytest
from fontTools.feaLib.builder import addOpenTypeFeaturesFromString
from pytest import approx

from tests.fonts.made_fonts import as_bytes, bar_font
from tests.layout.text.setter import POINT, Setter, line_ends

SIZE = 20
EM = SIZE * POINT


@pytest.mark.parametrize(
    "feature",
    [
        "",
        "feature kern { pos u00041 u00020 -400; } kern;",
        "feature liga { sub u00041 u00020 by u00048; } liga;",
    ],
)
def test_the_space_after_a_word_does_not_move_it_at_the_end_of_a_line(project, feature):
    font = bar_font(300)
    addOpenTypeFeaturesFromString(font, feature)
    project.write("bars.ttf", as_bytes(font))

    paper = Setter(project).paper("HHHHA HHHHA", font="bars.ttf", size=SIZE, align="right")

    # Each letter is an em wide, and its bar ends 0.6 em before the next one.
    assert [right for _, right in line_ends(paper)] == approx([55 - 0.6 * EM] * 2, abs=0.2)
