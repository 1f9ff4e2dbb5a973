"""Each method, acted out on rendered pages."""

import random
from itertools import pairwise, product

import numpy as np
import pytest

from printpnp.geometry.paths import HEX_RATIO, Cut
from printpnp.geometry.units import Box, Matrix
from tests.printing import workbench as bench
from tests.support import page_texts

CARD = Cut("rect", 63, 88, 5)


def build(project, decks, *flags):
    outcome = project.game({"decks": decks}).run("build", ".", "--out", "out", *flags)
    assert outcome.status == 0, outcome.err


def adhesive_cards(project, seed):
    """Print askew, register by the rectangles alone, cut on the markers and punch.

    Returns each card's two numbers.
    """
    rng, cards = random.Random(seed), []
    for page in range(len(page_texts(project.folder / "out/fronts.pdf"))):
        front, back = (
            bench.printed(
                f"out/{file}.pdf",
                page,
                (rng.uniform(-2, 2), rng.uniform(-2, 2)),
                rng.uniform(-0.5, 0.5),
            )
            for file in ("fronts", "backs")
        )
        to_sheet, size = bench.rectangle_of(front)
        behind, cuts = bench.stuck_together(front, back), bench.cuts_of(front, to_sheet, size)
        across, down = ([(a, b) for a, b in pairwise(at) if b - a > 20] for at in cuts)
        for (top, bottom), (left, right) in product(down, across):
            assert (right - left, bottom - top) == pytest.approx((63, 88), abs=0.15)
            to_front = Matrix.move(left, top).then(to_sheet)
            if bench.darkness(bench.resampled(front, (63, 88), to_front)).mean() > 0.1:
                cards.append(bench.cut_piece(front, back, CARD, to_front, behind))
    return cards


@pytest.mark.parametrize(
    ("count", "flags"),
    [
        (13, []),
        (7, ["--bleed", "5", "--color", "rgb"]),
        (5, ["--paper", "letter", "--gutter", "2", "--color", "rgb"]),
    ],
)
def test_the_adhesive_method_gives_every_card_its_own_back(project, count, flags):
    build(project, {"cards": bench.dotted_deck(count)}, *flags)
    assert adhesive_cards(project, count) == [(n, n) for n in range(count)]


def test_the_acted_out_method_fails_when_the_mirroring_is_taken_out(project, monkeypatch):
    monkeypatch.setattr(Box, "mirrored", lambda box, about: box)
    build(project, {"cards": bench.dotted_deck(8)})
    cards = adhesive_cards(project, 1)
    assert len(cards) == 8
    assert all(front != back for front, back in cards)


def test_a_card_left_unpunched_keeps_its_crosses_unless_they_are_off(project):
    square = CARD._replace(radius=0)
    for flags, clean in (([], False), (["--corner-marks", "off"], True)):
        build(project, {"cards": bench.dotted_deck(1)}, *flags)
        card = bench.resampled(
            bench.printed("out/fronts.pdf", 0),
            (63, 88),
            bench.onto_page(bench.manifest()["pieces"][0], square),
        )
        if clean:
            assert bench.inspect(card, square) == 0
        else:
            with pytest.raises(AssertionError, match=r"marker|dot lies"):
                bench.inspect(card, square)


PIECES = {
    "cards": (CARD, 9, {}),
    "tight corners": (Cut("rect", 44, 68, 2), 2, {"corner_radius": 2}),
    "pointy": (Cut("hex", 40, 40 * HEX_RATIO), 6, {"shape": "hex"}),
    "flat": (Cut("hex", 30 * HEX_RATIO, 30), 3, {"shape": "hex", "orientation": "flat"}),
    "coins": (Cut("circle", 20, 20), 7, {"shape": "circle"}),
    "chits": (Cut("rect", 18, 18), 4, {}),
}


def layers_of(method, flip, sheet):
    """The front sheet, the back sheet, and the way from the one to the other."""
    if method == "adhesive":
        front, back = (
            bench.printed("out/fronts.pdf", sheet),
            bench.printed("out/backs.pdf", sheet, (1.5, -2), 0.4),
        )
        return front, back, bench.stuck_together(front, back)
    front = bench.printed(f"out/{method}.pdf", sheet * (2 if method == "duplex" else 1))
    width, height = (side / bench.PER_MM for side in front.size)
    sideways, head_over = Matrix(-1, 0, 0, 1, width, 0), Matrix(1, 0, 0, -1, 0, height)
    if method == "duplex":
        assert height > width
        return (
            front,
            bench.printed("out/duplex.pdf", 2 * sheet + 1),
            sideways if flip == "long" else head_over,
        )
    dark = bench.darkness(front)
    middle = dark[:, dark.shape[1] // 2 - 1 : dark.shape[1] // 2 + 2].max(axis=1) > 0.3
    return (
        front,
        front,
        sideways if np.count_nonzero(np.diff(middle)) > 80 else head_over,
    )  # along the dashes


@pytest.mark.parametrize(
    ("method", "flip", "paper"),
    [
        ("adhesive", "long", "a4"),
        ("duplex", "long", "a4"),
        ("duplex", "short", "letter"),
        ("fold", "long", "a4"),
        ("fold", "long", "215x330"),
    ],
)
@pytest.mark.slow
def test_every_shape_has_its_own_back_behind_it_upright(project, method, flip, paper):
    decks = {
        name: bench.dotted_deck(count, cut[1:3], **keys)
        for name, (cut, count, keys) in PIECES.items()
    }
    build(project, decks, "--method", method, "--flip", flip, "--paper", paper, "--color", "rgb")
    found, layers = {name: [] for name in PIECES}, {}
    for entry in bench.manifest()["pieces"]:
        if entry["sheet"] not in layers:
            layers = {entry["sheet"]: layers_of(method, flip, entry["sheet"] - 1)}
        (front, back, behind), cut = layers[entry["sheet"]], PIECES[entry["deck"]][0]
        numbers = bench.cut_piece(front, back, cut, bench.onto_page(entry, cut), behind)
        assert numbers == (int(entry["card"][1:]),) * 2
        found[entry["deck"]].append(numbers[0])
    assert {name: sorted(numbers) for name, numbers in found.items()} == {
        name: list(range(count)) for name, (_, count, _) in PIECES.items()
    }


def test_fronts_alone_are_cut_clean_on_their_places(project):
    build(project, {"cards": bench.dotted_deck(9)}, "--method", "fronts", "--gutter", "0")
    sheet, entries = bench.printed("out/fronts.pdf", 0), bench.manifest()["pieces"]
    cards = [bench.resampled(sheet, (63, 88), bench.onto_page(entry, CARD)) for entry in entries]
    # With no gutter, the two pixels along a cut hold some of both cards.
    assert [bench.inspect(card, CARD, rim_width=0.3) for card in cards] == list(range(9))
    assert not (project.folder / "out/backs.pdf").exists()


@pytest.mark.parametrize("flip", ["long", "short"])
def test_an_offset_cancels_a_printers_slip_of_just_that_much(project, flip):
    build(
        project,
        {"cards": bench.dotted_deck(3)},
        "--method",
        "duplex",
        "--flip",
        flip,
        "--offset",
        "1.5,-0.75",
    )
    front, straight, behind = layers_of("duplex", flip, 0)
    slipped = bench.printed("out/duplex-backs.pdf", 0, (-1.5, 0.75))
    for number, entry in enumerate(bench.manifest()["pieces"]):
        assert bench.cut_piece(front, slipped, CARD, bench.onto_page(entry, CARD), behind) == (
            number,
            number,
        )
    with pytest.raises(AssertionError):
        assert bench.cut_piece(front, straight, CARD, bench.onto_page(entry, CARD), behind) == (
            number,
            number,
        )


def test_a_card_with_no_back_shifts_no_other(project):
    deck = bench.dotted_deck(6)
    project.write("templates/dotted.yaml", deck["back"])
    build(project, {"cards": deck | {"back": "{{ 'dotted' if n != 1 else '' }}"}})
    front, back, behind = layers_of("adhesive", "long", 0)
    for number, entry in enumerate(bench.manifest()["pieces"]):
        if number == 1:
            with pytest.raises(AssertionError, match="bare paper"):
                bench.cut_piece(front, back, CARD, bench.onto_page(entry, CARD), behind)
        else:
            assert bench.cut_piece(front, back, CARD, bench.onto_page(entry, CARD), behind) == (
                number,
                number,
            )
