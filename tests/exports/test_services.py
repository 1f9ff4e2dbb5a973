"""The Game Crafter and MakePlayingCards."""

import re
import shlex
from pathlib import Path

import pytest
from PIL import Image

from tests.exports.readers import (
    BLUE,
    GREEN,
    RED,
    WHITE,
    colours,
    export,
    extent,
    listed,
    middle,
    one_deck,
    picture,
)

SERVICES = ["gamecrafter", "makeplayingcards", "drivethrucards"]
PLAIN = {"front": {"background": "red"}, "back": {"background": "blue"}}
CARDS = [{"name": "A", "colour": "red", "count": 3}, {"name": "B", "colour": "green"}]


def with_mark(box, background="red"):
    return {
        "background": background,
        "elements": {"mark": {"shape": "rect", "box": box, "fill": "blue"}},
    }


@pytest.mark.parametrize(
    ("target", "size", "pixels"),
    [
        ("gamecrafter", "poker", (825, 1125)),
        ("gamecrafter", "standard", (825, 1125)),
        ("gamecrafter", "bridge", (750, 1125)),
        ("gamecrafter", "1.75x2.5in", (600, 825)),
        ("gamecrafter", "tarot", (900, 1500)),
        ("gamecrafter", "3.5in", (1125, 1125)),
        ("makeplayingcards", "poker", (822, 1122)),
        ("makeplayingcards", "standard", (816, 1110)),
    ],
)
def test_pictures_have_the_exact_size_and_colour_to_their_edges(project, target, size, pixels):
    export(one_deck(project, size=size, **PLAIN), target)
    front, back = (picture(listed()[0][side]) for side in ("front", "back"))
    assert (front.size, back.size, front.mode) == (pixels, pixels, "RGB")
    assert (colours(front), colours(back)) == ({RED}, {BLUE})


def test_a_near_size_is_laid_out_anew_and_the_user_is_told(project):
    one_deck(
        project,
        front=with_mark({"left": 2.54, "right": 2.54, "top": 25.4, "height": 50.8}),
        back=PLAIN["back"],
    )
    outcome = export(project, "gamecrafter")
    assert "63 × 88 mm are laid out at poker (63.5 × 88.9 mm)" in outcome.err
    assert extent(picture(listed()[0]["front"]), BLUE) == pytest.approx(
        (67.5, 337.5, 757.5, 937.5), abs=0.5
    )


def test_a_card_of_the_right_size_lies_in_the_middle_unscaled_and_unremarked(project):
    one_deck(project, front=with_mark([6.1, 5.9, 50.8, 76.2]), back=PLAIN["back"])
    assert export(project, "makeplayingcards").err == ""
    assert extent(picture(listed()[0]["front"]), BLUE) == pytest.approx(
        (108, 105, 708, 1005), abs=1
    )


@pytest.mark.parametrize(
    ("box", "reach"),
    [
        ([0, 0, 63, 12], (0, 0, 825, 179)),
        ([0, 76, 63, 12], (0, 935, 825, 1125)),
        ([53, 20, 10, 10], (669, 274, 825, 392)),
    ],
)
def test_a_box_measured_to_the_old_edge_follows_the_edge_and_nothing_is_scaled(project, box, reach):
    front = {
        "background": "red",
        "elements": {"all": {"box": [0, 0, 63, 88], "group": with_mark(box)["elements"]}},
    }
    outcome = export(one_deck(project, front=front, back=PLAIN["back"]), "gamecrafter")
    assert extent(picture(listed()[0]["front"]), BLUE) == pytest.approx(reach, abs=1)
    assert "are laid out at poker" in outcome.err


@pytest.mark.parametrize(
    "deck",
    [
        {"front": {"elements": {"mark": {"image": "art/card.png", "fit": "contain"}}}},
        {
            "front": {
                "elements": {
                    "mark": {"image": "art/card.png", "box": [0, 0, 63, 88], "fit": "cover"}
                }
            }
        },
        {
            "front": {
                "elements": {
                    "mark": {
                        "shape": "rect",
                        "box": [-12.5, 12.5, 88, 63],
                        "fill": "blue",
                        "rotate": 90,
                    }
                }
            }
        },
        {"cards": {"art": "art"}},
    ],
)
def test_what_filled_the_card_still_fills_it_and_its_bleed(project, deck):
    project.write("art/card.png", Image.new("RGB", (756, 1056), BLUE))
    export(one_deck(project, size="63x88mm", **deck), "gamecrafter")
    assert colours(picture(listed()[0]["front"])) == {BLUE}


@pytest.mark.parametrize(("width", "status"), [(71.24, 0), (71.27, 1), (68.46, 0), (68.43, 1)])
def test_two_per_cent_is_the_limit(project, width, status):
    export(one_deck(project, size=f"{width}x120.65", **PLAIN), "gamecrafter", status=status)


def test_another_size_is_refused_naming_the_nearest(project):
    outcome = export(one_deck(project, size="euro"), "gamecrafter", status=1)
    assert "59 × 92 mm" in outcome.err and "the nearest is bridge (57.15 × 88.9 mm)" in outcome.err
    assert "set size: 57.15x88.9mm" in outcome.err and not Path("out").exists()
    assert "set size" not in export(one_deck(project, size="18x18mm"), "gamecrafter", status=1).err


@pytest.mark.parametrize("target", SERVICES)
def test_pieces_that_are_not_cards_are_refused_with_flags_that_work(project, target):
    others = {
        "coins": {"shape": "circle", "size": 63},
        "heroes": {"kind": "standee", "size": "poker"},
    }
    project.game({"decks": {"my cards": PLAIN, **others}})
    outcome = export(project, target, status=1)
    assert (
        "coins: only rectangular" in outcome.err and "not a 63 mm circle, nor heroes" in outcome.err
    )
    assert '--deck "my cards"' in outcome.err
    assert "1 piece" in export(project, target, "--deck", "my cards").out


@pytest.mark.parametrize(("asked", "pieces"), [((), 8), (("--where", "name != 'B'"), 4)])
def test_the_flags_in_a_refusal_can_be_added_to_the_command(project, asked, pieces):
    cards = {
        f"deck-number-{number}": {**PLAIN, "cards": [{"name": "A"}, {"name": "B"}]}
        for number in range(4)
    }
    project.game(
        {
            "decks": {
                **cards,
                "coins": {"shape": "circle", "size": 20},
                "mats": {"size": "100x150mm"},
            }
        }
    )
    flags = shlex.split(
        export(project, "gamecrafter", *asked, status=1).err.rpartition("other decks with ")[2]
    )
    assert export(project, "gamecrafter", *asked, *flags).out.startswith(f"{pieces} pieces")


@pytest.mark.parametrize("back", ["blue", "{{ colour }}"])
def test_gamecrafter_names_pair_the_sides_and_give_the_copies(project, back):
    one_deck(project, cards=CARDS, front={"background": "{{ colour }}"}, back={"background": back})
    export(project, "gamecrafter")
    found = []
    for path in sorted(Path("out/units").iterdir()):
        if face := re.fullmatch(r"(.*)\[face,(\d+)]\.png", path.name):
            found.append(
                (
                    int(face[2]),
                    *(middle(picture(f"units/{n}")) for n in (face[0], f"{face[1]}[back].png")),
                )
            )
    assert found == (
        [(3, RED, BLUE), (1, GREEN, BLUE)] if back == "blue" else [(3, RED, RED), (1, GREEN, GREEN)]
    )


def test_makeplayingcards_has_a_file_for_each_copy_in_matching_order(project):
    template = {"background": "{{ colour }}"}
    export(one_deck(project, cards=CARDS, front=template, back=template), "makeplayingcards")
    for side in ("fronts", "backs"):
        assert [
            middle(picture(path, ".")) for path in sorted(Path("out/units", side).iterdir())
        ] == [RED] * 3 + [GREEN]
    assert sum(int(row["count"]) for row in listed()) == 4


def test_a_card_with_no_back_gets_a_white_one_and_a_warning(project):
    outcome = export(one_deck(project, cards=CARDS), "makeplayingcards")
    assert "warning: units: a white back is given to 4 pieces" in outcome.err
    assert colours(picture("units/back.png")) == {WHITE}


def test_a_wide_card_is_stood_up_with_its_top_edges_behind_each_other(project):
    band = with_mark({"left": 0, "right": 0, "top": 0, "height": 10})
    export(one_deck(project, size="3.5x2.5in", front=band, back=band), "gamecrafter")
    front, back = (extent(picture(listed()[0][side]), BLUE) for side in ("front", "back"))
    assert front == pytest.approx((825 - 156, 0, 825, 1125), abs=1) and back == pytest.approx(
        (0, 0, 156, 1125), abs=1
    )
