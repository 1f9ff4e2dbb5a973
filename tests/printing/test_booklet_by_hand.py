"""A booklet's steps for a printer with no duplex unit, acted out on its rendered sheets."""

from pathlib import Path

import numpy as np
import pytest

import printpnp
from tests.documents.reading import write_game
from tests.documents.test_booklet import DPI, assert_reads_in_order
from tests.printing.test_turning_by_hand import END_TO_END, SIDEWAYS, steps_in, ways_behind
from tests.support import Paper

pytestmark = pytest.mark.slow
PAGES = "\n\n\\newpage\n\n".join("> ## Part\n\n" * number for number in range(1, 8))


def leaves_by_hand(words):
    """The pages that a reader turns to, once the odd and the even pages are printed and folded."""
    ways = sorted(ways_behind(words, sheets=2))
    assert len(ways) == 2, "printers differ in what they make"
    near, far = [], []
    for front_page, back_page, pose in ways:
        front = Paper(Path("out/rules-booklet.pdf"), 2 * front_page, DPI).pixels
        back = Paper(Path("out/rules-booklet.pdf"), 2 * back_page + 1, DPI).pixels
        # The pages lie on their side, so the tray's length runs across them.
        inside = {END_TO_END: back, SIDEWAYS: np.rot90(back, 2)}[pose]
        half = front.shape[1] // 2
        near += [front[:, -half:], inside[:, :half]]
        far = [inside[:, -half:], front[:, :half], *far]
    return near + far


def test_the_steps_give_a_booklet_that_reads_in_order_on_every_printer(project):
    write_game(project, PAGES, booklet=True)
    printpnp.build(".", "out")
    words = steps_in("out/instructions.pdf").partition("Booklet: ")[2]
    assert "sheets (the odd pages of" in words and "backs (the even pages of" in words
    assert_reads_in_order(leaves_by_hand(words), Path("out/rules.pdf"), 7)

    wrong = words.replace("end to end", "sideways").replace("goes in last", "goes in first")
    with pytest.raises(AssertionError):
        assert_reads_in_order(leaves_by_hand(wrong), Path("out/rules.pdf"), 7)
