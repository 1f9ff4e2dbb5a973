"""Which decks a print service makes, at which size, and in which order."""

from pathlib import Path

import pytest
from pypdf import PdfReader

import printpnp
from printpnp.exports.targets import gamecrafter, makeplayingcards
from printpnp.exports.targets.drivethrucards import target as drivethrucards
from tests.exports.readers import (
    BLUE,
    GREEN,
    RED,
    colours,
    export,
    extent,
    listed,
    middle,
    one_deck,
    picture,
)

SERVICES = {
    "gamecrafter": gamecrafter.SERVICE,
    "makeplayingcards": makeplayingcards.SERVICE,
    "drivethrucards": drivethrucards.SERVICE,
}


def deck(front="red", back="blue", count=1, **more):
    cards = [{"name": "Card", "count": count}]
    return {"cards": cards, "front": {"background": front}, "back": {"background": back}, **more}


def test_every_size_has_a_likely_bleed_and_can_be_chosen():
    for service in SERVICES.values():
        for product in service.products:
            width, height = product.page
            for bleed in ((width - product.trim.width) / 2, (height - product.trim.height) / 2):
                assert 2.9 < bleed < 5.8, product
            assert service.product_for(product.trim, product.name) == product


@pytest.mark.slow
@pytest.mark.parametrize(
    ("target", "size", "pixels"),
    [
        ("gamecrafter", "square", (900, 900)),
        ("gamecrafter", "56x87", (750, 1125)),
        ("makeplayingcards", "euro", (768, 1146)),
        ("makeplayingcards", "mini-us", (555, 816)),
        ("makeplayingcards", "mini-euro", (591, 864)),
        ("makeplayingcards", "square", (897, 897)),
        ("makeplayingcards", "tarot", (897, 1497)),
        ("makeplayingcards", "bridge", (747, 1122)),
    ],
)
def test_our_own_sizes_are_sold(project, target, size, pixels):
    export(one_deck(project, **deck(size=size)), target)
    front = picture(listed()[0]["front"])
    assert (front.size, colours(front)) == (pixels, {RED})


@pytest.mark.slow
def test_drivethrucards_gets_a_file_for_each_size(project):
    decks = {"a": deck(size="mini-us"), "b": deck(size="tarot"), "c": deck(size="mini-us", count=2)}
    export(project.game({"name": "Test", "decks": decks}), "drivethrucards")
    for name, page, trim, count in (
        ("mini", (1.875, 2.75), (1.625, 2.5), 6),
        ("tarot", (3, 5), (2.75, 4.75), 2),
    ):
        pages = PdfReader(f"out/test-{name}.pdf").pages
        assert len(pages) == count
        for box, inches in ((pages[0].mediabox, page), (pages[0].trimbox, trim)):
            assert (box.width / 72, box.height / 72) == pytest.approx(inches, abs=0.001)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("shape", "size", "pixels", "inside"),
    [("hex", "3.25in", (1200, 1050), (1066, 915)), ("circle", "3.5in", (1125, 1125), (990, 990))],
)
def test_round_and_six_sided_cards_lie_as_the_service_has_them(
    project, shape, size, pixels, inside
):
    box = {"left": 2.54, "right": 2.54, "top": 2.54, "bottom": 2.54}
    front = {"background": "red", "elements": {"it": {"shape": "rect", "box": box, "fill": "blue"}}}
    export(one_deck(project, **deck(shape=shape, size=size) | {"front": front}), "gamecrafter")
    written = picture(listed()[0]["front"])
    left, top, right, bottom = extent(written, BLUE)
    assert written.size == pixels
    # The blue runs on into the bleed only where it crosses the cut.
    assert right - left >= inside[0] - 2 and bottom - top >= inside[1] - 2
    assert (left + right, top + bottom) == pytest.approx(pixels, abs=2)


@pytest.mark.slow
def test_a_second_choice_is_taken_only_when_it_is_named(project):
    one_deck(project, **deck())
    assert "laid out at poker" in export(project, "gamecrafter").err
    assert export(project, "gamecrafter", "--product", "euro-poker").err == ""
    outcome = export(project, "gamecrafter", "--product", "europoker", status=2)
    assert 'did you mean "euro-poker"' in outcome.err
    outcome = export(project, "gamecrafter", "--product", "tarot", status=2)
    assert "no deck is within 2 % of tarot" in outcome.err


@pytest.mark.parametrize(
    "target", [pytest.param(name, marks=pytest.mark.slow) for name in SERVICES]
)
def test_unsold_decks_are_skipped_and_listed(project, target):
    unsold = {"coins": deck(shape="circle", size=20), "mat": deck(size="260x90")}
    project.game({"decks": {"units": deck(count=2), **unsold}})
    assert "add --skip-unsold" in export(project, target, status=1).err
    outcome = export(project, target, "--skip-unsold")
    assert outcome.out.startswith("2 pieces") and "Left out 2 decks: coins, mat" in outcome.out
    assert "error" not in outcome.err and "note: mat: 260 × 90 mm is not" in outcome.err

    exported = printpnp.export("game.yaml", target, "api", skip_unsold=True)
    assert (exported.pieces, exported.skipped) == ({"units": 2}, ("coins", "mat"))
    export(project, target, "--skip-unsold", "--deck", "mat", status=1)


def test_decks_of_one_size_share_an_order_and_keep_their_backs(project):
    decks = {"a": deck(count=2), "small": deck(size="mini-us"), "b": deck("green", "red")}
    export(project.game({"decks": decks}), "makeplayingcards", "--one-order")
    fronts, backs = (sorted(Path("out/standard", side).iterdir()) for side in ("fronts", "backs"))
    pairs = [
        tuple(middle(picture(path, ".")) for path in pair)
        for pair in zip(fronts, backs, strict=True)
    ]
    assert pairs == [(RED, BLUE), (RED, BLUE), (GREEN, RED)]
    assert Path("out/mini-us/back.png").exists()


@pytest.mark.slow
def test_an_order_holds_no_more_than_the_service_takes(project):
    decks = {
        name: deck(size="mini-us", count=count)
        for name, count in (("a", 200), ("b", 71), ("c", 70))
    }
    export(project.game({"decks": decks}), "makeplayingcards", "--one-order")
    folders = {(row["deck"], row["front"].split("/")[0]) for row in listed()}
    assert folders == {("a", "mini-us"), ("c", "mini-us"), ("b", "mini-us-2")}


@pytest.mark.slow
def test_namesakes_in_one_order_keep_their_own_files(project):
    project.game({"decks": {"a": deck(count=2), "b": deck("green")}})
    export(project, "gamecrafter", "--one-order")
    fronts = {row["front"]: middle(picture(row["front"])) for row in listed()}
    assert fronts == {"poker/a-card[face,2].png": RED, "poker/b-card[face,1].png": GREEN}
