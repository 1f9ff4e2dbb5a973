"""Duplex by hand, acted out as the printed steps say, on every way that a printer can feed.

A pose is a pair of signs: whether a sheet's x and y run as the tray's do. With one sign changed,
the sheet lies on its other side. The end with the least y goes in first.
"""

from itertools import product
from pathlib import Path
from typing import NamedTuple

import pytest

from printpnp.geometry.units import Matrix
from tests.printing import workbench as bench
from tests.printing.test_acted_out import CARD, build
from tests.support import page_texts

POSES = AS_IT_LIES, SIDEWAYS, END_TO_END, HALF_ROUND = (1, 1), (-1, 1), (1, -1), (-1, -1)


def times(one, other):
    return one[0] * other[0], one[1] * other[1]


def is_face_up(pose):
    return pose[0] == pose[1]


class Printer(NamedTuple):
    page_pose: tuple  # how a page lands in the tray: on either side, and either end first
    exit_turn: tuple
    reverses_stack: bool

    def run(self, stack, pages):
        """Print pages on a stack of (pose, {page: its pose on the sheet}), from the top."""
        out = []
        for (pose, inks), page in zip(stack, pages, strict=True):
            out.append((times(pose, self.exit_turn), inks | {page: times(self.page_pose, pose)}))
        return out[::-1] if self.reverses_stack else out


PRINTERS = [Printer(*feed) for feed in product(POSES, POSES, (False, True))]


def choice(words, meanings):
    """What the one phrase that the steps use tells the maker to do."""
    (meaning,) = [meaning for phrase, meaning in meanings.items() if phrase in words]
    return meaning


def follow(words, printer, sheets):
    """The trial sheet's inks, and then each real sheet's."""
    # The cross is on the side that is seen, at the end that goes in first.
    ((_, trial),) = printer.run([(AS_IT_LIES, {})], [("front", 0)])
    front_on_trial = trial["front", 0]
    assert "on the side with the cross, your printer is type A. If not, it is type B" in words
    printer_type = "A" if is_face_up(front_on_trial) else "B"
    turn = choice(words, {"over sideways": SIDEWAYS, "over end to end": END_TO_END})
    ((_, trial),) = printer.run([(turn, trial)], [("back", 0)])

    stack = printer.run([(AS_IT_LIES, {})] * sheets, [("front", n) for n in range(sheets)])
    sights = {
        "A": {"Type A: load the stack with a blank side in": False},
        "B": {"Type B: with the print in sight": True},
    }
    print_in_sight = choice(words, sights[printer_type])
    cross_first = choice(
        words, {"trial sheet goes in first": True, "trial sheet goes in last": False}
    )

    def is_loaded_rightly(turn):
        pose, inks = next(sheet for sheet in stack if ("front", 0) in sheet[1])
        front = times(times(pose, turn), inks["front", 0])
        crossed_end_leads = front[1] == front_on_trial[1]
        return is_face_up(front) == print_in_sight and crossed_end_leads == cross_first

    (turn,) = filter(is_loaded_rightly, POSES)  # the words leave just one way
    stack = [(times(pose, turn), inks) for pose, inks in stack]
    if not is_face_up(turn):
        stack.reverse()
    if ("front", 0) not in stack[0][1]:
        assert "If sheet 1 is now at the bottom, deal the sheets one by one" in words
        stack.reverse()
    finished = printer.run(stack, [("back", n) for n in range(sheets)])
    return [trial, *(inks for _, inks in finished)]


def ways_behind(words, sheets):
    """Each (front's page, back's page, the back's pose behind the front) that any printer gives."""
    ways = set()
    for printer in PRINTERS:
        for inks in follow(words, printer, sheets):
            ((_, front), front_pose), ((_, back), back_pose) = inks.items()
            ways.add((front, back, times(front_pose, back_pose)))
    return ways


def steps_in(file):
    return " ".join(" ".join(page_texts(Path(file))).split())


def cut_all(words):
    """The numbers on both sides of each card, for all printers."""
    numbers = set()
    for front_page, back_page, (x, y) in ways_behind(words, sheets=2):
        front = bench.printed("out/duplex-fronts.pdf", front_page)
        back = bench.printed("out/duplex-backs.pdf", back_page)
        behind = Matrix(x, 0, 0, y, 210 * (x < 0), 297 * (y < 0))
        for entry in bench.manifest()["pieces"]:
            if entry["sheet"] == front_page + 1:
                numbers.add(
                    bench.cut_piece(front, back, CARD, bench.onto_page(entry, CARD), behind)
                )
    return numbers


@pytest.mark.slow
@pytest.mark.parametrize("flip", ["long", "short"])
def test_the_steps_put_each_back_behind_its_front_on_every_printer(project, flip):
    build(project, {"cards": bench.dotted_deck(10)}, "--method", "duplex", "--flip", flip)
    words = steps_in("out/instructions.pdf")
    assert cut_all(words) == {(n, n) for n in range(10)}
    assert words.index("Hold it to the light") < words.index("Load the card")

    right, wrong = ("first", "last") if flip == "long" else ("last", "first")
    with pytest.raises(AssertionError):
        cut_all(words.replace(f"trial sheet goes in {right}", f"trial sheet goes in {wrong}"))


@pytest.mark.slow
@pytest.mark.parametrize(("flip", "turn"), [("long", "sideways"), ("short", "end to end")])
def test_calibrate_has_the_same_steps_for_turning(project, flip, turn):
    build(project, {"cards": bench.dotted_deck(1)}, "--method", "duplex", "--flip", flip)
    project.run("calibrate", "--flip", flip, "--out", "cal")

    def turning(file):
        words = steps_in(file)
        return words[words.index("Lay the sheet in the tray") : words.index("Print its back")]

    assert turning("cal/calibration.pdf") == turning("out/instructions.pdf")
    assert turn in turning("cal/calibration.pdf")
