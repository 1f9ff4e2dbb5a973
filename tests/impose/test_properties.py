"""Seeded properties of imposition, over sizes, shapes, papers, bleeds, gutters and margins."""

import random
from collections import Counter
from itertools import combinations, pairwise

import pytest

from printpnp.findings import Problem
from printpnp.game.print_settings import Printer, PrintSettings
from printpnp.geometry import paths
from printpnp.geometry.paths import HEX_RATIO, Cut
from printpnp.geometry.units import CARD_SIZES, PAPERS, Box
from printpnp.impose.imposition import DeckPieces, fitted, impose
from printpnp.impose.labels import HEIGHT
from printpnp.impose.marker_numbers import DIGIT_HEIGHT
from printpnp.impose.markers import cut_lines, end_markers
from printpnp.impose.sheet import Piece
from printpnp.method_names import DEFAULT_METHOD, METHOD_NAMES


def settings(
    method="adhesive",
    paper="a4",
    bleed=3.0,
    gutter=None,
    margins=(3, 3, 3, 3),
    flip="long",
    offset=(0, 0),
):
    return PrintSettings(
        method=method,
        printer=Printer("test", margins, duplex=False, settings=()),
        paper=PAPERS[paper],
        stock=None,
        bleed=bleed,
        gutter=2 * bleed if gutter is None else gutter,
        corner_marks=True,
        cut_lines="marks",
        color="cmyk",
        profile=None,
        flip=flip,
        offset=offset,
        low_ink=False,
        blanks=False,
        stamp=None,
        quality=92,
    )


def random_cut(rng):
    side = rng.uniform(18, 58)
    return rng.choice(
        [
            Cut("rect", *rng.choice(list(CARD_SIZES.values())), 5),
            Cut("rect", rng.uniform(30, 190), rng.uniform(30, 190), 3),
            Cut("rect", side, side),
            Cut("circle", side, side),
            Cut("hex", side, side * HEX_RATIO),
            Cut("hex", side * HEX_RATIO, side),
        ]
    )


def random_job(seed):
    rng = random.Random(seed)
    printing = settings(
        rng.choice([DEFAULT_METHOD, *METHOD_NAMES]),
        rng.choice(["a4", "a4", "letter", "a5", "legal", "a3"]),
        rng.choice([0, 2, 3, 3, 4.5, 5]),
        rng.choice([None, None, 0, 1.5, 11]),
        rng.choice([(3, 3, 3, 3), (0, 0, 0, 0), (3, 4, 12, 6)]),
        rng.choice(["long", "short"]),
        rng.choice([(0, 0), (1.5, -2)]),
    )
    decks, number = [], 0
    for _ in range(rng.randint(1, 4)):
        cut, count, two_sided = random_cut(rng), rng.randint(1, 22), rng.random() < 0.8
        try:
            fitted(Piece(0, cut), printing, two_sided, None)
        except Problem:
            continue
        decks.append(
            DeckPieces(
                printing,
                two_sided,
                [Piece(number + n, cut, corner_marks=True) for n in range(count)],
            )
        )
        number += count
    return printing, decks, impose(decks)


JOBS = [random_job(seed) for seed in range(150)]


def each_side():
    return (
        (seed, printing, sheet, side)
        for seed, (printing, _, sheets) in enumerate(JOBS)
        for sheet in sheets
        for side in sheet.sides
    )


def rim(placement):
    return paths.flattened(paths.transformed(placement.clip, placement.matrix), 3)[0]


def depth_in(placement, cut, point):
    return cut._replace(radius=0).clearance(placement.matrix.inverse().apply(point))


def box_of(label):
    """The room of a label's words. A marker's number has only the height of its digits."""
    height = DIGIT_HEIGHT / label.matrix.scale if label.topic.isdigit() else HEIGHT
    return label.matrix.bounds(Box(0, (HEIGHT - height) / 2, label.length, height))


def ink_of(side):
    yield from (Box.around(rim(placement)) for placement in side.placements)
    yield from (paths.bounds(mark.outline) for mark in side.marks)
    yield from (box_of(label) for label in side.labels)


def test_every_copy_is_placed_once_and_its_back_once():
    for _, decks, sheets in JOBS:
        placed = Counter(
            (sheet.pieces[p.place].design, p.back)
            for sheet in sheets
            for s in sheet.sides
            for p in s.placements
        )
        wanted = Counter((piece.design, False) for deck in decks for piece in deck.pieces)
        for deck in decks:
            if deck.two_sided and deck.settings.method != "fronts":
                wanted.update((piece.design, True) for piece in deck.pieces)
        assert placed == wanted
        assert all(sheet.pieces for sheet in sheets)


def test_nothing_leaves_the_printable_area():
    for seed, printing, _, side in each_side():
        top, right, bottom, left = printing.printer.margins
        area = Box(0, 0, *side.size).extended(-left, -top, -right, -bottom)
        if side.size != printing.paper:  # a driver may turn a landscape page either way
            area = Box(0, 0, *side.size).extended(*(-max(top, bottom), -max(left, right)) * 2)
        assert all(map(area.holds, ink_of(side))), seed


def test_no_piece_or_bleed_reaches_into_another_piece():
    for seed, _, sheet, side in each_side():
        for pair in combinations(side.placements, 2):
            if pair[0].trim.grown(6).overlap(pair[1].trim):
                for one, other in (pair, pair[::-1]):
                    cut = sheet.pieces[other.place].cut
                    assert (
                        max(depth_in(other, cut, p) for p in (*rim(one), one.trim.centre)) < 0.01
                    ), seed


def test_markers_and_words_lie_on_bare_paper():
    for seed, _, sheet, side in each_side():
        bleeds = [(Box.around(points), [points]) for points in map(rim, side.placements)]
        words = [box_of(label) for label in side.labels]
        points = [corner for box in words for corner in (*box.corners, box.centre)]
        if sheet.method != "duplex" and side is sheet.sides[0]:
            points += [point for mark in end_markers(sheet.plan) for _, (point,) in mark.outline]
        for point in points:
            spot = Box(*point, 0, 0)
            assert not any(
                box.holds(spot) and paths.encloses(outline, point) for box, outline in bleeds
            ), seed
        assert not any(one.overlap(other) for one, other in combinations(words, 2)), seed


def test_no_straight_cut_crosses_a_piece_between_its_markers():
    for seed, (_, _, sheets) in enumerate(JOBS):
        for plan in {sheet.plan for sheet in sheets}:
            ends = [[point for _, (point,) in mark.outline] for mark in end_markers(plan)]
            assert len(ends) == 2 * sum(len(cut_lines(block)) for block in plan.blocks)
            for ((x0, y0), _), (_, (x1, y1)) in zip(ends[::2], ends[1::2], strict=True):
                along = [(x0 + (x1 - x0) * t / 30, y0 + (y1 - y0) * t / 30) for t in range(31)]
                for block in plan.blocks:
                    for cell in block.cells:
                        near = [
                            (x - cell.x, y - cell.y) for x, y in along if cell.x < x < cell.right
                        ]
                        assert all(block.cut.clearance(point) < 0.02 for point in near), seed


def test_every_side_has_its_number_and_a_ruler_and_a_back_keeps_them_in_its_rectangle():
    for seed, _, sheet, side in each_side():
        topics = [label.topic for label in side.labels]
        assert {"front", "back"} & set(topics), seed
        assert any(topic.endswith(" mm") for topic in topics), seed
        if sheet.method == "adhesive":
            frame = paths.bounds(side.marks[0].outline)
            assert frame[2:] == pytest.approx(sheet.plan.frame[2:])
            assert all(map(frame.holds, ink_of(side))), seed
            assert 3 - 1e-6 <= sheet.plan.band <= 4


def test_a_part_sheet_uses_the_places_of_a_full_one():
    for seed in range(40):
        rng = random.Random(seed)
        printing, cut = (
            settings(rng.choice(["adhesive", "duplex", "fold"])),
            Cut("rect", *rng.choice(list(CARD_SIZES.values()))),
        )
        full, *_, part = impose(
            [DeckPieces(printing, True, [Piece(n, cut) for n in range(rng.randint(26, 40))])]
        )
        for whole, some in zip(full.sides, part.sides, strict=True):
            assert {p[:4] for p in some.placements} <= {p[:4] for p in whole.placements}


@pytest.mark.parametrize(
    ("keys", "count", "landscape"),
    [
        ({}, 8, True),
        ({"bleed": 5}, 6, True),
        ({"gutter": 0}, 9, False),
        ({"gutter": 0, "paper": "letter"}, 8, True),
        ({"paper": "a3"}, 16, False),
        ({"method": "duplex"}, 8, False),
        ({"method": "fold"}, 4, True),
    ],
)
def test_the_grid_is_the_one_that_fits_most_cards(keys, count, landscape):
    sheet = impose(
        [DeckPieces(settings(**keys), True, [Piece(n, Cut("rect", 63, 88, 5)) for n in range(40)])]
    )[0]
    assert (len(sheet.pieces), sheet.sides[0].size[0] > sheet.sides[0].size[1]) == (
        count,
        landscape,
    )


def test_small_pieces_fill_the_space_that_cards_leave():
    cards, coins = (
        [Piece(n, Cut("rect", 63, 88, 5)) for n in range(5)],
        [Piece(9, Cut("circle", 20, 20))] * 12,
    )
    assert (
        len(impose([DeckPieces(settings(), True, cards), DeckPieces(settings(), True, coins)])) == 1
    )
    assert (
        len(impose([DeckPieces(settings(), True, cards), DeckPieces(settings(), False, coins)]))
        == 2
    )  # they would be laminated


def test_tiles_cover_a_board_exactly():
    for seed in range(40):
        rng = random.Random(seed)
        board, overlap = (
            Cut("rect", rng.uniform(300, 900), rng.uniform(100, 700)),
            rng.choice([0, 5, 12]),
        )
        pieces = fitted(
            Piece(0, board), printing := settings(rng.choice(["adhesive", "fold"])), True, overlap
        )
        windows = [piece.tile.window for piece in pieces]
        assert Box.around(
            corner for window in windows for corner in window.corners
        ) == pytest.approx(board.box)
        for one, other in pairwise(pieces):
            if one.tile.row == other.tile.row:
                assert one.tile.window.right - other.tile.window.x == pytest.approx(overlap)
        assert sum(
            len(sheet.pieces) for sheet in impose([DeckPieces(printing, True, pieces)])
        ) == len(pieces)
