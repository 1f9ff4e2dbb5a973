import subprocess
import sys

from printpnp.geometry.units import Box
from printpnp.graphics.profiles import color_space
from printpnp.layout.text.labels import Labeller
from printpnp.layout.text.shapers import Shapers
from printpnp.pdf.document import Page, pdf_bytes
from tests.layout.text.setter import in_box
from tests.support import Paper

BOX = Box(5, 5, 40, 5)


def label(text):
    items = Labeller(Shapers(), "en").line(text, BOX, 8)
    return Paper(pdf_bytes([Page((60, 15), items)], color_space(cmyk=False)))


def test_a_name_in_a_label_is_never_markup():
    assert label("*a* :coin: **b**").text == "*a* :coin: **b**"


def test_a_label_spells_out_a_glyph_that_no_font_has():
    assert label("go \U00013000").text == "go U+13000"


def test_a_label_that_is_too_long_visibly_gives_up_its_end():
    paper = label("Deck of " + "very " * 30)
    assert paper.text.startswith("Deck of very") and paper.text.endswith("…") and in_box(paper, BOX)


def test_no_line_breaks_inside_a_flag():
    block = Labeller(Shapers(), "en").block("give it --back-offset", 10)
    for width in range(21, 31):
        lines = block.fit(width, 100).lines
        assert "--back-offset" in "".join(word.text for word in lines[-1].words)


def test_a_line_break_opens_no_spare_font():
    script = """
import sys
from printpnp.layout.text.labels import Labeller
from printpnp.layout.text.shapers import Shapers

sys.addaudithook(lambda event, arguments: event == "open" and print(arguments[0]))
Labeller(Shapers(), "en").height("één\\ntwee", 50, 9)
"""
    command = [sys.executable, "-X", "utf8", "-c", script]
    opened = subprocess.run(command, capture_output=True, encoding="utf-8", check=True).stdout
    assert "SourceSans3" in opened
    assert "Noto" not in opened
